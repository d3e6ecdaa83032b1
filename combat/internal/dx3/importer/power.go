package importer

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
)

// usage is what effects and combos have in common, as it was typed.
type usage struct{ name, timing, skill, difficulty, target, reach, cost, restriction, note string }

// A namedEffect is a power under the sheet's name for it, without the number that a namesake gets.
type namedEffect struct {
	sheetName string
	*entry
}

// addEffect adds a power and returns it for the caller to give it numbers. Resurrect is a field of
// the combatant instead, and gives nil.
func (d *draft) addEffect(u usage, rawLevel string) *entry {
	if strings.ContainsAny(rawLevel, "★☆") {
		rawLevel = "1"
	}
	if means(strings.Trim(u.name, "《》"), "resurrect") {
		d.setNumber("resurrect", firstOf(rawLevel, "1"), 0)
		return nil
	}
	e := d.startPower(u)
	d.effects = append(d.effects, namedEffect{cleanName(u.name), e})
	e.setNumber("level", rawLevel, 1)
	skills, whole := d.readSkills(u.skill)
	setList(e, "skill", skills)
	if !whole {
		e.unreadable("skill", u.skill)
	}
	e.setUsage(u, withAnything)
	return e
}

func (d *draft) startPower(u usage) *entry {
	e := d.add(&d.powers, u.name)
	e.confirms = d.confirms
	e.note(u.note)
	timings, whole := readTimings(u.timing)
	setList(e, "timing", timings)
	if !whole {
		e.partlyRead("timing", u.timing, strings.Join(timings, ", "))
	}
	return e
}

func (e *entry) hasTiming(timing string) bool { return slices.Contains(e.list("timing"), timing) }

func (e *entry) isPartOfRoll() bool { return e.hasTiming("major") || e.hasTiming("reaction") }

func (e *entry) isConstant() bool { return e.get("timing") == "constant" }

// setUnlessConstant writes a field that matters only to a power that is declared.
func (e *entry) setUnlessConstant(field, value string) {
	if e.isConstant() {
		e.unapplied(field, nonZero(value))
	} else {
		e.set(field, value)
	}
}

func (e *entry) then(outcomes ...*doc.Node) {
	e.fields.Set("then", doc.NewList(append(items(e.fields, "then"), outcomes...)...))
}

// setUsage writes whom a power is for and what it takes. Allowed says what its cost may hold, and with that
// whether it has a level.
func (e *entry) setUsage(u usage, allowed allowance) {
	if isSwapped(u.target, u.reach) {
		u.target, u.reach = u.reach, u.target
	}
	if !e.isConstant() {
		e.setAim(u, allowed&withNames != 0)
	}
	e.setUnlessConstant("cost", e.amount("cost", u.cost, allowed, 0).formula)
	if needs, ok := readThreshold(u.restriction); ok {
		e.set("needs", strconv.Itoa(needs))
	}
	if u.restriction != e.get("needs")+"%" {
		e.note(u.restriction)
	}
	e.readRestriction(u.restriction, allowed&withNames != 0)
}

func (e *entry) setAim(u usage, hasLevel bool) {
	target, ok := readTarget(u.target)
	if !ok {
		e.unreadable("target", u.target)
	} else if !hasLevel && strings.Contains(target, "LV") {
		target, _ = readTarget(atLevel(target, 1))
		e.partlyRead("target", u.target, target)
	}
	e.set("target", target)
	read := readRange
	if hasLevel {
		read = readRangeFormula
	}
	reach, ok := read(u.reach)
	e.set("range", reach)
	if !ok {
		e.unreadable("range", u.reach)
	}
}

// override makes a combo's target and range win over those of whatever is used with it (8.6).
func (e *entry) override() {
	overrides := doc.NewMap()
	for _, field := range []string{"target", "range"} {
		overrides.Set(field, e.fields.Get(field))
		e.remove(field)
	}
	if len(overrides.Items) > 0 {
		e.fields.Set("overrides", overrides)
	}
}

// isSwapped reports whether the target and the range were typed into each other's fields.
func isSwapped(target, reach string) bool {
	asTarget, _ := readTarget(target)
	_, asRange := readRange(target)
	other, _ := readTarget(reach)
	return asTarget == "" && asRange && other != ""
}
