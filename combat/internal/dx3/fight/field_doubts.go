package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// doubtBlock warns of a filter's word that is no action, skill or stat, and the tag of no power in the fight (8.4).
func doubtBlock(r *schema.Reader, s *core.State, block *doc.Node, u core.Unit) {
	var known []string
	var visit func(n *doc.Node)
	visit = func(n *doc.Node) {
		for _, item := range n.Items {
			visit(item)
		}
		if n.Key != "only" || n.IsEmpty() {
			return
		}
		if known == nil {
			known = unitOf(u).withTags(filterWords(s))
		}
		for _, typed := range schema.Items(n) {
			if word := power.FilterWord(typed.Text); strings.HasPrefix(word, core.TagMark) && !slices.Contains(known, word) {
				r.Warn(typed, view.Say("doc.unknown_filter", view.Text(typed.Text)))
			}
		}
	}
	visit(block)
	doubtNames(r, s, block, unitOf(u))
}

// doubtNames warns of a name in a condition, or in restores, that nothing in the fight answers to (8.10).
func doubtNames(r *schema.Reader, s *core.State, block *doc.Node, u unit) {
	isKnown := func(name string) bool {
		for other := range read(s).all {
			if other.mentions(name) {
				return true
			}
		}
		return u.mentions(name)
	}
	for p, node := range eachPower(block, u) {
		var names []string
		gather := func(c power.Condition) bool {
			for choice := range c.Choices {
				if choice.IsName() {
					names = append(names, choice.Name)
				}
			}
			return true
		}
		for t := range p.AllTraits {
			t.Requires.All(gather)
			for _, o := range t.Then {
				o.Given.All(gather)
				names = append(names, o.Restores...)
				names = append(names, slices.DeleteFunc(slices.Clone(o.Ends), func(name string) bool { return name == power.EveryPower })...)
			}
		}
		slices.Sort(names)
		for _, name := range slices.DeleteFunc(slices.Compact(names), isKnown) {
			r.Warn(node, view.Say("doc.unknown_name", view.Text(p.Name), view.Text(name)))
		}
	}
}

// mentions reports whether u has a power, tag or item of this name, or bears or inflicts such a marker.
func (u unit) mentions(name string) bool {
	names := slices.Concat(u.itemNames(), u.armorNames(), u.creatable(), u.weaponLabels())
	for _, a := range u.Armors {
		names = append(names, a.Tags...)
	}
	for _, status := range u.Statuses {
		names = append(names, string(status.Name))
	}
	for i := range u.Powers {
		if answersTo(&u.Powers[i], name) {
			return true
		}
		for t := range u.Powers[i].AllTraits {
			inflicted := slices.Clone(t.Inflicts)
			for _, o := range t.Then {
				inflicted = append(inflicted, o.Inflicts...)
			}
			for _, status := range inflicted {
				names = append(names, string(status.Name))
			}
		}
	}
	return slices.ContainsFunc(names, func(own string) bool { return words.Same(own, name) })
}

// doubtChecks warns of each "check: 10dx+4 @100" under n, whose comment looks like a critical value and is none.
func doubtChecks(r *schema.Reader, n *doc.Node) {
	for _, item := range n.Items {
		doubtChecks(r, item)
	}
	if n.Key != "check" {
		return
	}
	if expr, err := dice.Parse(core.JoinCritical(n.Text)); err == nil && strings.HasPrefix(words.Fold(expr.Comment()), "@") {
		r.Warn(n, view.Say("doc.spaced_critical", view.Text(n.Text)))
	}
}
