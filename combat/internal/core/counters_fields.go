package core

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// countersField reads "qi: 6" as a full counter, and "qi: 2/6" as one that has been drawn on.
func countersField() schema.Field[Unit] {
	shape := schema.Examples("savings 6, ammo 2/12")
	shape.Key = "counters"
	return schema.Field[Unit]{
		Shape: shape,
		Read: func(r *schema.Reader, n *doc.Node, u *Unit) {
			sheet, condition := u.Sheet.Common(), u.Condition.Common()
			sheet.Counters, condition.Drawn = nil, nil
			for _, pair := range counterPairs(r, n) {
				left, most, drawnOn := strings.Cut(strings.ReplaceAll(pair.Text, "／", "/"), "/")
				if !drawnOn {
					most = left
				}
				full := Quantity{pair.Key, readFigure(r, pair, most, schema.MaxNumber)}
				sheet.Counters = append(sheet.Counters, full)
				if drawnOn {
					condition.setDrawn(full.Counter, full.N-readFigure(r, pair, left, full.N))
				}
			}
		},
		Write: func(u *Unit) *doc.Node {
			n := writeQuantities(u.Sheet.Common().Counters)
			for i, counter := range u.Counters() {
				if counter.Now < counter.Max {
					n.Items[i].Text = fmt.Sprintf("%d/%d", counter.Now, counter.Max)
				}
			}
			return n
		},
	}
}

// Spends is the codec of what a power or a weapon spends.
func Spends() schema.Codec[[]Quantity] {
	return schema.Codec[[]Quantity]{
		Shape: schema.Examples("ammo 1, qi 2"),
		Read: func(r *schema.Reader, n *doc.Node) (spends []Quantity) {
			for _, pair := range counterPairs(r, n) {
				spends = append(spends, Quantity{pair.Key, readFigure(r, pair, pair.Text, schema.MaxNumber)})
			}
			return spends
		},
		Write: writeQuantities,
	}
}

func readFigure(r *schema.Reader, at *doc.Node, text string, most int) int {
	n, complaint := schema.ParseInt(strings.TrimSpace(text), 0, most)
	r.FaultOn(at, complaint)
	return n
}

func writeQuantities(amounts []Quantity) *doc.Node {
	if len(amounts) == 0 {
		return nil
	}
	n := doc.NewMap()
	for _, one := range amounts {
		n.Set(one.Counter, doc.Int(one.N))
	}
	return n
}

var typedCounter = regexp.MustCompile(`^(.+?)[\s　:：=]*([-+]?[0-9０-９]+(?:[/／][0-9０-９]+)?)$`)

// counterPairs returns the names and figures of a map, or of text such as "qi 2, ammo 6", in their order.
func counterPairs(r *schema.Reader, n *doc.Node) (pairs []*doc.Node) {
	if n.IsEmpty() {
		return nil
	}
	put := func(at *doc.Node, typed, figure string) {
		name, complaint := schema.ParseName(typed)
		switch {
		case !complaint.IsZero():
			r.FaultOn(at, complaint)
		case name == "" || figure == "":
			r.Fault(at, "counter.want_figure")
		case slices.ContainsFunc(pairs, func(pair *doc.Node) bool { return Quantity{Counter: name}.isOf(pair.Key) }):
			r.Fault(at, "file.twice_named", view.Text(name))
		default:
			pairs = append(pairs, &doc.Node{Line: at.Line, Key: name, Text: figure})
		}
	}
	for _, item := range schema.Items(n) {
		if item.Kind == doc.Map {
			for _, pair := range item.Items {
				put(pair, pair.Key, pair.Text)
			}
		} else if typed := typedCounter.FindStringSubmatch(item.Text); typed != nil {
			put(item, typed[1], typed[2])
		} else {
			r.Fault(item, "counter.want_figure")
		}
	}
	return pairs
}

// CheckSpends reports each counter that an item of one of u's lists spends, and that u lacks.
func CheckSpends(r *schema.Reader, block *doc.Node, u Unit, list string, index int, spends []Quantity) {
	for _, one := range spends {
		if u.counter(one.Counter).Name != "" {
			continue
		}
		at := block
		if n := block.Get(list); n != nil && index < len(schema.Items(n)) {
			at = schema.Items(n)[index]
		}
		r.Fault(at, "counter.unlisted", view.Text(one.Counter))
	}
}
