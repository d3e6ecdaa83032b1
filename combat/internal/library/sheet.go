package library

import (
	"regexp"
	"slices"
	"strconv"

	"engage/combat/internal/doc"
	"engage/combat/internal/importer"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// usageKeys are the fields that say when and on whom a power is used. The others are its mechanics.
var usageKeys = []string{"name", "aliases", "timing", "level", "skill", "target", "range", "cost", "uses", "needs", "note"}

func isMechanic(n *doc.Node) bool { return !slices.Contains(usageKeys, n.Key) }

// HasMechanics reports whether a power does more than charge its cost.
func HasMechanics(power *doc.Node) bool { return slices.ContainsFunc(power.Items, isMechanic) }

// Describe gives an imported character's effects the mechanics that the library has for them, and its
// combos their members' outcomes. What does not fit stays as the sheet has it, with a note.
func (s Scope) Describe(c importer.Character) (notes view.Problems) {
	powers := items(c.Block.Get("powers"))
	var described []*entry
	for _, effect := range powers {
		name := effect.Get("name")
		if _, isCombo := c.Members[text(name)]; isCombo || effect.Get("combine") != nil {
			continue
		}
		if e, _ := s.find(text(name)); e == nil {
			continue
		}
		known, faults := s.take(name)
		if faults == nil {
			faults = s.try(c.Block, effect, merged(effect, known))
		}
		if faults != nil {
			notes = append(notes, unfit(effect, faults))
		} else {
			described = append(described, &entry{node: effect})
			notes = append(notes, doubtTotals(effect)...)
		}
	}
	effects := newShelf(described)
	for _, combo := range powers {
		whole := clone(combo)
		for _, name := range c.Members[text(combo.Get("name"))] {
			if found := append(effects.named(name), effects.related(name)...); len(found) > 0 {
				addOutcomes(whole, found[0].node)
			} else if e, _ := s.find(name); e != nil {
				if member, ok := s.Power(name); ok {
					addOutcomes(whole, member)
				}
			}
		}
		if size(whole) == size(combo) {
			continue
		}
		if faults := s.try(c.Block, combo, whole); faults != nil {
			notes = append(notes, unfit(combo, faults))
		}
	}
	return notes
}

// doubtTotals points out a constant effect that adds to a total which the player may have raised by hand already.
func doubtTotals(effect *doc.Node) (notes view.Problems) {
	grants := effect.Get("grants")
	if grants.IsEmpty() || !spells(text(effect.Get("timing")), "constant") {
		return nil
	}
	for _, key := range []string{"max_hp", "initiative", "armor"} {
		if !field(grants, key).IsEmpty() {
			notes = append(notes, view.Problem{Message: view.Say("library.in_total", view.Text(text(effect.Get("name"))), view.Term("field", key))})
		}
	}
	return notes
}

func unfit(power *doc.Node, faults view.Problems) view.Problem {
	return view.Problem{Message: view.Say("library.unfit", view.Text(text(power.Get("name"))), faults[0].Message)}
}

// try gives one of a block's powers new fields, unless that would stop the block from being read.
func (s Scope) try(block, power, changed *doc.Node) view.Problems {
	before := power.Items
	power.Items = changed.Items
	faults := s.check(power).Problems
	if faults == nil && (power.Get("combine") != nil || power.Get("weapon") != nil) {
		faults = s.checkBlock(clone(block)).Problems
	}
	if faults != nil {
		power.Items = before
	}
	return faults
}

// merged returns the library's power with the sheet's name, level, cost and note, and with whatever else the
// sheet says of its use and the library does not. The sheet's own numbers give way, or they would count twice.
func merged(effect, known *doc.Node) *doc.Node {
	replaces := HasMechanics(known)
	for _, own := range effect.Items {
		wins := slices.Contains([]string{"name", "level", "cost", "note"}, own.Key)
		if wins || known.Get(own.Key) == nil && (!replaces || !isMechanic(own)) {
			known.Set(own.Key, own)
		}
	}
	return known
}

// addOutcomes gives a combo the tags and outcomes of a member, at the member's level.
func addOutcomes(combo, member *doc.Node) {
	tags := items(combo.Get("tags"))
	for _, tag := range items(member.Get("tags")) {
		if !slices.ContainsFunc(tags, func(t *doc.Node) bool { return words.Fold(t.Text) == words.Fold(tag.Text) }) {
			tags = append(tags, tag)
		}
	}
	outcomes := items(combo.Get("then"))
	for _, outcome := range append(shorthands(combo, member), items(member.Get("then"))...) {
		outcome = clone(outcome)
		raiseLevel(outcome, level(member)-level(combo))
		outcomes = append(outcomes, outcome)
	}
	if len(tags) > 0 {
		combo.Set("tags", doc.NewList(tags...))
	}
	if len(outcomes) > 0 {
		combo.Set("then", doc.NewList(outcomes...))
	}
}

// shorthands returns as outcomes those fields of a member that stand for one, unless the sheet gave the
// combo that field itself.
func shorthands(combo, member *doc.Node) (outcomes []*doc.Node) {
	for _, key := range []string{"inflicts", "grants", "heal", "revive"} {
		value := member.Get(key)
		if value.IsEmpty() || combo.Get(key) != nil || spells(text(member.Get("timing")), "constant") {
			continue
		}
		outcome, value := doc.NewMap(), clone(value)
		switch self := field(value, "self"); {
		case spells(text(self), "true"):
			remove(value, self.Key)
			outcome.Set("who", doc.Text("self"))
		case combo.Get("attack") == nil:
		case key == "inflicts":
			outcome.Set("when", doc.Text("hit")).Set("when", member.Get("inflicts_on"))
		case key == "grants":
			outcome.Set("when", doc.Text("hit"))
		}
		outcomes = append(outcomes, outcome.Set(key, value))
	}
	return outcomes
}

func level(power *doc.Node) int {
	if n, ok := words.Number(text(power.Get("level"))); ok {
		return n
	}
	return 1
}

var levelInFormula = regexp.MustCompile(`(^|[^a-z])lv(d\d*\b|x|[^a-z]|$)`)

// raiseLevel rewrites the formulas under n to read LV as so much higher. Erosion still raises it further.
func raiseLevel(n *doc.Node, by int) {
	if by == 0 || spells(n.Key, "name") || spells(n.Key, "note") || spells(n.Key, "powers") {
		return
	}
	if folded := words.Fold(n.Text); levelInFormula.MatchString(folded) {
		offset := strconv.Itoa(by)
		if by > 0 {
			offset = "+" + offset
		}
		n.Text = levelInFormula.ReplaceAllString(folded, "${1}(LV"+offset+")${2}")
	}
	for _, item := range n.Items {
		raiseLevel(item, by)
	}
}
