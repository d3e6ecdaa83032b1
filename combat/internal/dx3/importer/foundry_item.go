package importer

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/rules/dice"
)

// An item is anything that a Foundry actor owns, or that is applied to it.
type item struct {
	name, kind  string
	data, flags *doc.Node
	// These are its modifiers to the roll that it is part of, to its user, and to its target.
	rolled, own, given []*modifier
	power              *entry // the power that was made of it, if it is an effect
}

var effectKinds = []string{"effect", "psionic", "spell"}

func (it *item) text(path ...string) string { return text(it.data, path...) }

func (it *item) isEffect() bool { return slices.Contains(effectKinds, it.kind) }

func (it *item) isConstant() bool { return it.isEffect() && means(it.text("timing"), "constant") }

func (it *item) level() int {
	level, _ := words.Number(it.text("level", "init"))
	return min(max(level, 1), maxNumber)
}

// risesWithErosion reports whether erosion adds to the item's level.
func (it *item) risesWithErosion() bool { return isSet(it.data, "level", "upgrade") }

var htmlMarkup = lazy.Regexp(`<[a-zA-Z/][^<>]*>`)

func (it *item) description() string {
	plain := html.UnescapeString(htmlMarkup().ReplaceAllString(it.text("description"), " "))
	return strings.Join(strings.Fields(plain), " ")
}

// A quantity is what a modifier changes, by its field in a grant.
type quantity string

const (
	ofDice       quantity = "dice"
	ofScore      quantity = "score"
	ofCritical   quantity = "critical"
	ofFloor      quantity = "critical_floor"
	ofAttack     quantity = "attack"
	ofGuard      quantity = "guard"
	ofReduce     quantity = "reduce"
	ofArmor      quantity = "armor"
	ofInitiative quantity = "initiative"
	ofMove       quantity = "move"
	ofMaxHP      quantity = "max_hp"
	ofPiercing   quantity = "ignore_armor"
)

// quantities has Foundry's keys in small letters, without what limits them to an action, stat or skill.
var quantities = map[string]quantity{
	"dice": ofDice, "add": ofScore, "critical": ofCritical, "critical_min": ofFloor, "attack": ofAttack, "guard": ofGuard,
	"reduce": ofReduce, "armor": ofArmor, "init": ofInitiative, "battlemove": ofMove, "hp": ofMaxHP, "penetrate": ofPiercing,
	"damage_roll": ofAttack, "guard_roll": ofGuard, "reduce_roll": ofReduce,
}

var actions = []string{"major", "reaction", "dodge"}

// A modifier is one number that an item changes.
type modifier struct {
	key, raw string   // as on the sheet
	of       quantity // empty if the tracker has no counterpart
	only     string   // the action, stat or skill to which it is limited
	raises   bool     // it is an increase of that stat or skill itself
	d10s     bool     // it counts dice

	values map[int]value // cached by level bonus, because every combo asks for them again
}

// A value is what a modifier comes to for one actor.
type value struct {
	dice.Pool
	partial bool
}

// formula returns the modifier as a sum, still in the sheet's notation.
func (m *modifier) formula() string {
	if !m.d10s || readAmount(m.raw, withAnything).rolled {
		return m.raw
	}
	return "(" + m.raw + ")D10"
}

// isInTotals reports whether the modifier is part of a combatant's own fields while its item is switched on.
func (m *modifier) isInTotals() bool {
	return m.raises || m.of == ofMaxHP || m.of == ofInitiative || m.of == ofArmor
}

func (f *foundry) newItem(n *doc.Node) *item {
	it := &item{name: withoutReading(text(n, "name")), kind: words.Fold(text(n, "type")), data: cmp.Or(foundryData(n), n), flags: child(n, "flags")}
	it.own, it.given = f.modifiers(items(it.data, "attributes")), f.modifiers(items(it.data, "effect", "attributes"))
	if !it.isEffect() {
		return it
	}
	for _, key := range []string{"add", "attack"} {
		it.rolled = f.appendModifier(it.rolled, key, "", firstOf(it.text(key), it.text(key, "value")))
	}
	for _, n := range limitRows(f.draft, items(it.data, "skills")) {
		if isSet(n, "apply") {
			it.own = f.appendModifier(it.own, "stat_bonus", n.Key, text(n, "add"))
			it.own = f.appendModifier(it.own, "stat_dice", n.Key, text(n, "dice"))
		}
	}
	return it
}

// modifiers reads a map whose keys are either the modifiers' own, or random ids.
func (f *foundry) modifiers(entries []*doc.Node) (all []*modifier) {
	for _, n := range limitRows(f.draft, entries) {
		key := n.Key
		if child(n, "key") != nil {
			key = text(n, "key")
		}
		all = f.appendModifier(all, key, text(n, "label"), cmp.Or(text(n, "value"), text(n)))
	}
	return all
}

// appendModifier adds a modifier to a list, unless it is a row left empty.
func (f *foundry) appendModifier(list []*modifier, key, label, raw string) []*modifier {
	if isBlank(key) || nonZero(raw) == "" {
		return list
	}
	m := &modifier{key: key, raw: raw}
	key = strings.ToLower(key)
	limit, rest, _ := strings.Cut(key, "_")
	switch {
	case quantities[key] != "":
		m.of, m.d10s = quantities[key], rest == "roll"
		if s, ok := f.skillNamed(label); ok && m.of == ofAttack {
			m.only = string(s)
		}
	case slices.Contains(actions, limit):
		m.of, m.only = quantities[cmp.Or(rest, "add")], limit
	case limit == "stat":
		m.key += " " + label
		m.limitTo(f, label, rest)
	case rest != "":
		m.limitTo(f, limit, rest)
	}
	return append(list, m)
}

// limitTo makes m a modifier of one stat or skill.
func (m *modifier) limitTo(f *foundry, name, key string) {
	s, ok := f.skillNamed(name)
	if !ok {
		return
	}
	m.of, m.only, m.raises = quantities[key], string(s), key == "bonus" || key == "value"
	if m.raises && slices.Contains(stats, stat(s)) {
		m.of = ofDice
	} else if m.raises {
		m.of = ofScore
	}
}

// valueOf works a modifier out, and reports to e what it cannot read.
func (f *foundry) valueOf(e *entry, it *item, m *modifier, levelBonus int) dice.Pool {
	if !it.risesWithErosion() {
		levelBonus = 0
	}
	v, known := m.values[levelBonus]
	if !known {
		allowed := plainNumber
		if m.of == ofAttack {
			allowed = withDice
		}
		a := readAmount(f.atStats(atLevel(m.formula(), it.level()+levelBonus)), allowed)
		v = value{a.pool(), a.partial}
		if m.values == nil {
			m.values = map[int]value{}
		}
		m.values[levelBonus] = v
	}
	if v.partial {
		e.partlyRead(m.key, m.raw, nonZero(strconv.Itoa(v.Bonus)))
	}
	return v.Pool
}

// switchedOn adds up the modifiers that pass a test, of all the items that are switched on.
func (f *foundry) switchedOn(test func(*modifier) bool) int {
	total := 0
	for _, it := range f.active {
		for _, m := range it.own {
			if test(m) {
				total += f.valueOf(f.entry, it, m, 0).Bonus
			}
		}
	}
	return total
}

// raised returns how far the items that are switched on raise a stat or a skill.
func (f *foundry) raised(name string) int {
	return f.switchedOn(func(m *modifier) bool { return m.raises && m.only == name })
}
