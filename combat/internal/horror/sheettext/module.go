package sheettext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/view"
)

// startsSum matches what a module prints after 攻击 or 防御: terms with their total, or the total alone.
var startsSum = lazy.Regexp(`^[^,。:【]*\d[^,。:【]*= *\d|^\d+ *(?:DP)? *(?:\( *\+ *\d+ *\))?$`)

// readTotal reads one of a module's printed totals (12.8).
func (m *monster) readTotal(label, text phrase) {
	var parrying phrase
	// A defence may go on to the total with parrying, as in 8(+1)+4格挡=12(+1).
	if found := text.find(secondTotal()); found != nil && parts.key(label.plain) == "defences" {
		text, parrying = text.slice(0, found[1].to), text.slice(found[1].from, len(text.plain))
	}
	s, ok := readFormula(text)
	roll, isRoll := rollLabelled(label)
	if !ok || s.total.melee < 0 {
		m.fault("bestiary.bad_figure", view.Text(label.said), view.Text(text.said))
		return
	}
	m.checkSum(label, s)
	switch {
	case isRoll:
		m.readExcess(label, roll, s)
	case parts.key(label.plain) == "attacks":
		a := m.armFor(label, s)
		a.prose = append(a.prose, m.line.said)
		m.readPool(a, s)
		a.fields.Set("bonus", doc.Int(s.bonus))
		for _, clause := range s.rest.split(clauseEnds) {
			m.describe([]*arm{a}, clause, false)
		}
		return
	case m.found.Get("final_defence") != nil:
		m.keepAs(m.line.phrase, true)
		return
	default:
		s.rest = m.readDefence(label, s, parrying)
	}
	if s.rest.plain != "" {
		m.readLater(s.rest, aList)
	}
}

var (
	secondTotal = lazy.Regexp(`= *(\d+(?:/\d+)? *(?:\( *\+ *\d+ *\))?) *\+[^=]*=`)
	splitArmor  = lazy.Regexp(`(\d+/\d+) *点?[盔护]甲`)
)

// readDefence reads a defence's parts and total, and returns the text that follows them.
func (m *monster) readDefence(label phrase, s sum, parrying phrase) (rest phrase) {
	byField := map[string]pair{}
	var order []string
	for _, a := range s.addends {
		path := defenceField(a.label)
		if gear := m.gearArmor(); path == "armor" && gear.melee == a.value.melee && a.value.melee == a.value.ranged && s.total.melee == s.total.ranged {
			// The sum is the one for melee, and the gear gives the armor against shots.
			s.total.ranged, a.value = max(s.total.ranged+gear.ranged-gear.melee, 0), gear
		}
		byField[path], order = byField[path].plus(a.value), append(order, path)
	}
	for _, path := range order {
		if value := byField[path]; path == "defence" || value != (pair{}) {
			m.setDefence(path, value)
		}
	}
	m.set("final_defence", s.total.String())
	m.setNumber("defence_bonus", s.bonus)
	if s.addends != nil {
		m.counted = append(m.counted, "protection.", "armor", "defence")
	}
	if parrying.plain == "" {
		return s.rest
	}
	parried, ok := readFormula(parrying)
	if !ok || parried.total.melee < s.total.melee {
		return parrying
	}
	m.checkSum(label, parried)
	m.set("parry", strconv.Itoa(parried.total.melee-s.total.melee))
	return parried.rest
}

func (m *monster) gearArmor() (armor pair) {
	for _, p := range m.passages {
		if found := p.text.find(splitArmor()); found != nil && p.kind == aList {
			armor, _ = readPair(found[1].plain)
		}
	}
	return armor
}

// defenceField is the field for a part of a printed defence.
func defenceField(label phrase) string {
	kind := label.slice(0, len(strings.TrimSuffix(label.plain, "防御")))
	switch {
	case kind.plain == "基础":
		return "defence"
	case kind.plain == "盔甲" || kind.plain == "护甲":
		return "armor"
	case !bareLabel().MatchString(kind.plain) || !isName(kind):
		return "protection." + otherDefence
	}
	return "protection." + cmp.Or(defenceKinds.key(kind.plain), kind.said)
}

func (r *reader) setDefence(path string, value pair) {
	switch {
	case path == "defence":
		r.set(path, strconv.Itoa(max(value.melee, 0)))
	case path != "armor" || min(value.melee, value.ranged) >= 0:
		r.set(path, value.String())
	}
}

func isWeaponAddend(a addend) bool {
	return strings.HasPrefix(a.label.plain, "武器") || strings.HasPrefix(a.label.plain, "天生")
}

// armFor returns the weapon that a printed attack is made with: the one with its damage, or else the first without a pool.
func (m *monster) armFor(label phrase, s sum) *arm {
	free := slices.DeleteFunc(slices.Clone(m.arms), func(a *arm) bool { return a.fields.Get("pool") != nil })
	if len(free) == 0 {
		return m.addArm(label)
	}
	damage := addUp(slices.DeleteFunc(slices.Clone(s.addends), func(a addend) bool { return !isWeaponAddend(a) }))
	return free[max(slices.IndexFunc(free, func(a *arm) bool { return a.fields.TextAt("damage") == damage.String() }), 0)]
}

// readPool gives a weapon its printed pool (12.5), and what the terms say of it.
func (r *reader) readPool(a *arm, s sum) {
	damage := 0
	for _, term := range s.addends {
		skill := skillNamed(term.label)
		switch {
		case attributes.key(term.label.plain) != "":
			put(a.fields, "attribute", doc.Text(attributes.key(term.label.plain)))
		case isWeaponAddend(term):
			damage += term.value.melee
		case skill != "":
			own := r.number("skills." + skill)
			if own != term.value.melee {
				r.doubt("bestiary.other_level", view.Text(r.Name), view.Text(term.label.said), view.Number(term.value.melee), view.Number(own))
			}
			// A sum that was copied from another NPC may name the wrong skill beside the right level.
			if own == term.value.melee || r.number("skills."+r.kindOf(a).skill) != term.value.melee {
				put(a.fields, "skill", doc.Text(skill))
			}
		}
	}
	if damage > 0 {
		a.fields.Set("damage", doc.Int(damage))
	}
	a.fields.Set("pool", doc.Int(s.total.melee))
}
