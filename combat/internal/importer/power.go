package importer

import (
	"strconv"
	"strings"
)

// usage is what effects and combos have in common, as it was typed.
type usage struct{ name, timing, skill, target, reach, cost, restriction, note string }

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
	level := e.setNumber("level", rawLevel, 1).value
	skills, whole := d.readSkills(u.skill)
	setList(e, "skill", skills)
	if !whole {
		e.unreadable("skill", u.skill)
	}
	e.setUsage(u, max(level, 1), withLevel|withDice)
	return e
}

func (d *draft) startPower(u usage) *entry {
	e := d.add(&d.powers, u.name)
	e.note(u.note)
	timings, whole := readTimings(u.timing)
	setList(e, "timing", timings)
	if !whole {
		e.partlyRead("timing", u.timing, strings.Join(timings, ", "))
	}
	return e
}

func (e *entry) setUsage(u usage, level int, cost allowance) {
	if isSwapped(u.target, u.reach) {
		u.target, u.reach = u.reach, u.target
	}
	target, whole := readTarget(u.target, level)
	e.set("target", target)
	if !whole {
		e.partlyRead("target", u.target, target)
	}
	reach, ok := readRange(u.reach)
	e.set("range", reach)
	if !ok {
		e.unreadable("range", u.reach)
	}
	e.set("cost", e.amount("cost", u.cost, cost, 0).formula)
	if needs, ok := readThreshold(u.restriction); ok {
		e.set("needs", strconv.Itoa(needs))
	}
	if u.restriction != e.get("needs")+"%" {
		e.note(u.restriction)
	}
	e.set("uses", readUses(u.restriction+" "+u.note))
}

// isSwapped reports whether the target and the range were typed into each other's fields.
func isSwapped(target, reach string) bool {
	asTarget, _ := readTarget(target, 1)
	_, asRange := readRange(target)
	other, _ := readTarget(reach, 1)
	return asTarget == "" && asRange && other != ""
}
