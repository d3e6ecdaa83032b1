package fight

import (
	"iter"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// eachPower yields u's powers, each with its part of the stat block that they were just read from.
func eachPower(block *doc.Node, u unit) iter.Seq2[*power.Power, *doc.Node] {
	return func(yield func(*power.Power, *doc.Node) bool) {
		list := block.Get("powers")
		if list.IsEmpty() {
			return
		}
		for i, node := range schema.Items(list) {
			if i >= len(u.Powers) || !yield(&u.Powers[i], node) {
				return
			}
		}
	}
}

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
}
