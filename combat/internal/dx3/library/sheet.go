package library

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// usageKeys are the fields that say when and on whom a power is used. The others are its mechanics.
var usageKeys = []string{"name", "aliases", "timing", "level", "skill", "target", "range", "cost", "uses", "needs", "requires", "note", "read", "unread"}

func isMechanic(n *doc.Node) bool { return !slices.Contains(usageKeys, n.Key) }

// HasMechanics reports whether a power does more than charge its cost.
func HasMechanics(power *doc.Node) bool { return slices.ContainsFunc(power.Items, isMechanic) }

// Describe gives an imported character's effects the mechanics that the library has for them, and its
// combos their members. What does not fit stays as the sheet has it, with a note.
func (s Scope) Describe(c importer.Character) view.Problems {
	notes := s.setAside(c.Block)
	s.addListed(c)
	var effects []*entry
	for _, power := range schema.Items(c.Block.Get("powers")) {
		if _, isCombo := c.Members[power.TextAt("name")]; !isCombo && power.Get("combine") == nil {
			effects = append(effects, &entry{node: power})
			notes = append(notes, s.describeEffect(c, power)...)
		}
	}
	own := newShelf(effects)
	for _, power := range schema.Items(c.Block.Get("powers")) {
		notes = append(notes, s.joinMembers(c, power, own)...)
	}
	return notes
}

// addListed gives a character those of the effects that it only names which the library knows.
func (s Scope) addListed(c importer.Character) {
	for _, effect := range c.Listed {
		name, powers := effect.TextAt("name"), schema.Items(c.Block.Get("powers"))
		_, known := s.nameInLibrary(c, name)
		if known && !slices.ContainsFunc(powers, func(p *doc.Node) bool { return key(p.TextAt("name")) == key(name) }) {
			c.Block.Set("powers", doc.NewList(append(powers, effect.Clone())...))
		}
	}
}

// setAside moves into its note any field that would stop an imported power from being read, so that no sheet is
// refused for what the importer made of it.
func (s Scope) setAside(block *doc.Node) (notes view.Problems) {
	if s.checkBlock(block.Clone()).Problems == nil {
		return nil
	}
	for _, power := range schema.Items(block.Get("powers")) {
		if s.check(power).Problems == nil {
			continue
		}
		name, sound := power.TextAt("name"), doc.NewMap().Set("name", power.Get("name"))
		note := power.TextAt("note")
		for _, item := range power.Items {
			if s.check(sound.Clone().Set(item.Key, item)).Problems == nil {
				sound.Set(item.Key, item)
				continue
			}
			note = strings.TrimPrefix(note+"; "+item.Key+": "+doc.Flow(item), "; ")
			unreadable := view.Say("sheet.unreadable", view.Text(item.Key), view.Text(doc.Flow(item)))
			notes = append(notes, view.Problem{Message: view.Say("sheet.about", view.Text(name), unreadable)})
		}
		power.Items = sound.Set("note", doc.Text(note)).Items
	}
	return notes
}

// nameInLibrary returns the name under which the library has one of a character's effects, if it does.
func (s Scope) nameInLibrary(c importer.Character, name string) (string, bool) {
	for _, spelling := range []string{name, stem(name, c.Syndromes...)} {
		if e, _ := s.find(spelling); e != nil {
			return spelling, true
		}
	}
	return "", false
}

func (s Scope) describeEffect(c importer.Character, effect *doc.Node) view.Problems {
	name, ok := s.nameInLibrary(c, effect.TextAt("name"))
	ok = ok && !slices.Contains(c.Settled, effect.TextAt("name"))
	switch {
	case !ok && slices.Contains(c.FromText, effect.TextAt("name")):
		return keepTotals(c.Block, effect)
	case !ok:
		return nil
	}
	known, faults := s.take(doc.Text(name))
	if faults == nil {
		faults = s.try(c.Block, effect, merged(effect, known))
	}
	if faults != nil {
		return view.Problems{unfit(effect, faults)}
	}
	return keepTotals(c.Block, effect)
}

// joinMembers lists in a combo the effects that the sheet names for it, from which the rules take its limits and
// outcomes.
func (s Scope) joinMembers(c importer.Character, combo *doc.Node, own *shelf) (notes view.Problems) {
	name, members := combo.TextAt("name"), doc.NewList()
	for _, typed := range c.Members[name] {
		member, ok := s.member(c, typed, own)
		if !ok {
			if near, found := words.Nearest(typed, own.names()); found {
				notes = append(notes, view.Problem{Message: view.Say("library.no_member", view.Text(name), view.Text(typed), view.Text(near))})
			}
		} else if !slices.ContainsFunc(members.Items, func(n *doc.Node) bool { return n.Text == member }) {
			members.Items = append(members.Items, doc.Text(member))
		}
	}
	if len(members.Items) > 0 && !words.Means(combo.TextAt("timing"), "constant") {
		combo.Set("members", members)
		leaveToMembers(combo, own)
	}
	return notes
}

// leaveToMembers removes from a combo what its note repeats of its members, so that it does not happen twice.
func leaveToMembers(combo *doc.Node, own *shelf) {
	if combo.Get("read") == nil {
		return
	}
	has := func(power *doc.Node, keys []string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return power.Get(key) != nil })
	}
	for _, kind := range [][]string{{"then", "heal", "revive", "grants", "extra_turn"}, {"hp_cost"}, {"reduce"}} {
		for _, name := range combo.Get("members").Items {
			if slices.ContainsFunc(own.byKey[key(name.Text)], func(member *entry) bool { return has(member.node, kind) }) {
				combo.Remove(kind...)
			}
		}
	}
}

// member returns the name of the character's effect that a combo means. One that only the library has, as for a
// token, is given to the character.
func (s Scope) member(c importer.Character, typed string, own *shelf) (string, bool) {
	short := stem(typed, c.Syndromes...)
	if found := slices.Concat(own.named(typed), own.related(typed), own.named(short), own.inOtherScript(typed)); len(found) > 0 {
		return found[0].name(), true
	}
	inLibrary, ok := s.nameInLibrary(c, typed)
	if !ok {
		return "", false
	}
	power, ok := s.Power(inLibrary)
	if !ok {
		return "", false
	}
	name, powers := power.TextAt("name"), c.Block.Get("powers")
	if len(own.byKey[key(name)]) > 0 {
		return own.byKey[key(name)][0].name(), true
	}
	for _, unused := range []string{name, "《" + name + "》"} { // a combo may be named after its only effect
		power.Set("name", doc.Text(unused))
		if s.checkBlock(c.Block.Clone().Set("powers", doc.NewList(append(powers.Clone().Items, power.Clone())...))).Problems == nil {
			powers.Items = append(powers.Items, power)
			own.byKey[key(name)] = []*entry{{node: power}}
			return unused, true
		}
	}
	return "", false
}

// keepTotals stops a constant effect from adding to a total that the sheet has above what its stats give, since
// that is where a player counts such an effect.
func keepTotals(block, effect *doc.Node) (notes view.Problems) {
	grants := effect.Get("grants")
	if grants.IsEmpty() || !words.Means(effect.TextAt("timing"), "constant") {
		return nil
	}
	number := func(key string) int {
		n, _ := words.Number(block.TextAt(key))
		return n
	}
	for _, total := range []struct {
		key  string
		bare int
	}{{"max_hp", dx3.MaxHP(number("body"), number("mind"))}, {"initiative", dx3.Initiative(number("sense"), number("mind"))}, {"armor", 0}} {
		if added := field(grants, total.key); !added.IsEmpty() && number(total.key) > total.bare {
			grants.Remove(added.Key)
			notes = append(notes, view.Problem{Message: view.Say("library.in_total", view.Text(effect.TextAt("name")), view.Term("field", total.key))})
		}
	}
	if notes != nil && len(grants.Items) == 0 {
		effect.Remove("grants")
	}
	return notes
}

func unfit(power *doc.Node, faults view.Problems) view.Problem {
	return view.Problem{Message: view.Say("library.unfit", view.Text(power.TextAt("name")), faults[0].Message)}
}

// try gives one of a block's powers new fields, unless that would stop the block from being read.
func (s Scope) try(block, power, changed *doc.Node) view.Problems {
	before := power.Items
	power.Items = changed.Items
	faults := s.check(power).Problems
	if faults == nil && refersToOwner(power) {
		faults = s.checkBlock(block.Clone()).Problems
	}
	if faults != nil {
		power.Items = before
	}
	return faults
}

// merged returns the library's power with the sheet's name, level, cost and note, and with whatever else the
// sheet says of its use and the library does not. The sheet's own numbers are dropped, so that they do not count twice.
func merged(effect, known *doc.Node) *doc.Node {
	replaces := HasMechanics(known)
	if replaces { // The library wins over a reading of the effect's text (13.2).
		effect = effect.Clone()
		effect.Remove("read", "unread", "requires")
	}
	for _, own := range effect.Items {
		wins := slices.Contains([]string{"name", "level", "cost", "note"}, own.Key)
		if wins || known.Get(own.Key) == nil && (!replaces || !isMechanic(own)) {
			known.Set(own.Key, own)
		}
	}
	return known
}
