package clause

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
)

// write turns the effects into a power's fields. It gives each clause its own, and marks as unread those whose
// effect has no certain place in such a power.
func (g *grammar) write(clauses []Clause) *doc.Node {
	p := g.newPlacer()
	all := doc.NewMap()
	for _, i := range g.faulty {
		clauses[i].State = Unread
	}
	for _, e := range g.effects {
		if fields := p.place(e); fields == nil || !merge(all, fields.Clone()) {
			for _, i := range e.clauses {
				clauses[i].State = Unread
			}
		} else {
			c := &clauses[e.clauses[0]]
			c.Fields = cmp.Or(c.Fields, doc.NewMap())
			merge(c.Fields, fields)
			c.NeedsTags = c.NeedsTags || slices.ContainsFunc(e.only, isTag) || e.value == archetype
		}
	}
	all = doc.NewMap()
	for i := range clauses {
		switch c := &clauses[i]; {
		case c.State != Understood:
			c.Fields, c.NeedsTags = nil, false
		case c.Fields != nil:
			merge(all, c.Fields.Clone())
		case slices.ContainsFunc(g.effects, func(e *effect) bool { return slices.Contains(e.clauses, i) }):
			c.Fields = doc.NewMap()
		default:
			c.State = Flavour
		}
	}
	if outcomes := all.Get("then"); outcomes != nil { // A move comes last, so that it has what the power grants (8.17).
		slices.SortStableFunc(outcomes.Items, func(a, b *doc.Node) int { return cmp.Compare(isMove(a), isMove(b)) })
	}
	if g.fixedLevel && g.about.Level > 0 {
		fixLevel(all, g.about.Level)
	}
	return shorten(all)
}

func isMove(outcome *doc.Node) int {
	if outcome.Get("move") == nil {
		return 0
	}
	return 1
}

// fixLevel writes a level that erosion does not raise into the formulas.
func fixLevel(n *doc.Node, level int) {
	if among(n.Key, "name requires if only ends restores while") {
		return
	}
	n.Text = strings.ReplaceAll(n.Text, "LV", strconv.Itoa(level))
	for _, item := range n.Items {
		fixLevel(item, level)
	}
}

// fieldsOf builds a map from keys and values in turn. A value is text, a list of texts or a node.
func fieldsOf(pairs ...any) *doc.Node {
	n := doc.NewMap()
	for pair := range slices.Chunk(pairs, 2) {
		key, _ := pair[0].(string)
		switch value := pair[1].(type) {
		case string:
			n.Set(key, doc.Text(value))
		case *doc.Node:
			n.Set(key, value)
		case []string:
			if len(value) > 0 {
				n.Set(key, doc.Texts(value))
			}
		}
	}
	return n
}

// merge adds fields to a map. It reports false if the two give one field different values.
func merge(into, fields *doc.Node) bool {
	for _, field := range fields.Items {
		switch old := into.Get(field.Key); {
		case old == nil:
			into.Items = append(into.Items, field)
		case old.Kind == doc.Map:
			if !merge(old, field) {
				return false
			}
		case old.Kind == doc.List:
			for _, item := range field.Items {
				if !join(old, item) {
					return false
				}
			}
		case old.Text != field.Text:
			return false
		}
	}
	return true
}

// join adds an item to a list, or to the item there that is about the same thing.
func join(list, item *doc.Node) bool {
	for _, old := range list.Items {
		if subject(list.Key, old) == subject(list.Key, item) {
			return old.Text == item.Text && merge(old, item)
		}
	}
	list.Items = append(list.Items, item)
	return true
}

// subject is what two items of a list share if they must be one: a limit's period, or an outcome's frame.
func subject(list string, item *doc.Node) string {
	switch list {
	case "uses":
		return item.Text[strings.LastIndexByte(item.Text, '/'):]
	case "then":
		s := doc.Flow(item.Get("when")) + doc.Flow(item.Get("who")) + doc.Flow(item.Get("if")) + doc.Flow(item.Get("choose"))
		if grants := item.Get("grants"); grants != nil {
			return s + doc.Flow(grants.Get("until")) + doc.Flow(grants.Get("only")) + doc.Flow(grants.Get("while"))
		}
		return s + item.Items[len(item.Items)-1].Key
	}
	return item.Text
}

// shorten writes a list of one limit, timing, skill or end as that one, as people do.
func shorten(n *doc.Node) *doc.Node {
	for _, item := range n.Items {
		if item.Kind == doc.List && len(item.Items) == 1 && slices.Contains([]string{"uses", "timing", "skill", "until"}, item.Key) {
			item.Kind, item.Text, item.Items = doc.Scalar, item.Items[0].Text, nil
		}
		shorten(item)
	}
	return n
}
