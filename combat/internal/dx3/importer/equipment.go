package importer

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/rules/dx3"
)

// A weapon holds a sheet's fields as they were typed, like the other rows.
type weapon struct {
	name, kind, skill, accuracy, attack, guard, reach, note string

	stowed bool
}

// addWeapon adds a weapon once for each skill that can wield it.
func (d *draft) addWeapon(w weapon) {
	skills, whole := d.readSkills(w.skill)
	if len(skills) == 0 {
		skills, _ = d.readSkills(w.kind)
	}
	skills = slices.DeleteFunc(skills, func(s skill) bool { return slices.Contains(stats, stat(s)) })
	reach, ok := readRange(w.reach)
	if !ok || reach == "weapon" {
		reach = ""
	}
	if len(skills) == 0 {
		skills = []skill{skillByRange(reach)}
	}
	for _, s := range limitRows(d, skills) {
		e := d.add(&d.weapons, w.name)
		e.note(w.note)
		e.set("skill", string(d.specific(s)))
		if !whole {
			e.partlyRead("skill", w.skill, e.get("skill"))
		}
		e.setModifier("accuracy", w.accuracy, signed)
		e.setNumber("attack", w.attack, signed)
		e.setModifier("guard", w.guard, 0)
		e.set("range", reach)
		if reach == "" {
			e.unreadable("range", w.reach)
		}
		if s == "ranged" && notClose().MatchString(w.note) {
			e.set("not_close", "true")
		}
		if w.stowed {
			e.set("equipped", "false")
		}
	}
}

func skillByRange(reach string) skill {
	if reach == "" || reach == "close" {
		return "melee"
	}
	return "ranged"
}

// attackSkill turns a bare stat into a skill that the tracker could choose for an attack with it, whose level
// would otherwise count twice.
func (d *draft) attackSkill(s skill) skill {
	if s == "body" {
		return "melee"
	}
	if i := slices.IndexFunc(d.weapons, func(w *entry) bool { return skill(w.get("skill")).stat() == stat(s) }); i >= 0 {
		return skill(d.weapons[i].get("skill"))
	}
	return s
}

// setWeaponRange spells out "weapon" for a combo that has the weapon's numbers worked in already.
func (d *draft) setWeaponRange(e *entry, s skill) {
	i := slices.IndexFunc(d.weapons, func(w *entry) bool { return w.get("skill") == string(s) && w.get("range") != "" })
	switch {
	case i >= 0:
		e.set("range", d.weapons[i].get("range"))
	case s == "melee" || s.stat() == "body":
		e.set("range", "close")
	default:
		e.set("range", "sight")
		e.warn(view.Say("sheet.no_weapon_range"))
	}
}

type armor struct {
	name, value, dodge, initiative, note string

	stowed bool
}

func (d *draft) addArmor(a armor) *entry {
	e := d.add(&d.armors, a.name)
	e.note(a.note)
	e.setNumber("armor", a.value, signed)
	e.setModifier("dodge", a.dodge, signed)
	e.setModifier("initiative", a.initiative, signed)
	if a.stowed {
		e.set("equipped", "false")
	}
	return e
}

type vehicle struct{ name, skill, attack, armor, initiative, dash, note string }

func (d *draft) addVehicle(v vehicle) {
	e := d.add(&d.vehicles, v.name)
	e.note(v.note)
	s := skill("ride")
	if skills, _ := d.readSkills(v.skill); len(skills) > 0 && !slices.Contains(stats, stat(skills[0])) {
		s = skills[0]
	} else {
		e.unreadable("skill", v.skill)
	}
	e.set("skill", string(d.specific(s)))
	e.setNumber("attack", v.attack, signed)
	e.setModifier("armor", v.armor, 0)
	e.setModifier("initiative", v.initiative, signed)
	e.setModifier("dash", v.dash, 0)
}

// giveVehiclesMoves writes a combat move for each vehicle that is quicker at it than its rider (5.11).
func (d *draft) giveVehiclesMoves() {
	initiative, err := strconv.Atoi(d.get("initiative"))
	if err != nil {
		initiative = dx3.Initiative(d.stat("sense"), d.stat("mind"))
	}
	for _, e := range d.vehicles {
		dash, _ := strconv.Atoi(e.get("dash")) // 0 where there is none
		if move := dx3.VehicleMove(dash); move > dx3.CombatMove(initiative) {
			e.set("move", strconv.Itoa(move))
		}
	}
}
