package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// attributes lists those that a named save rolls (8.6).
func (s save) attributes() []attribute {
	switch s {
	case fortitude:
		return []attribute{stamina}
	case reflex:
		return []attribute{dexterity}
	case will:
		return []attribute{resolve, composure}
	}
	return nil
}

// purpose is the key that names the roll.
func (s save) purpose() string {
	switch s {
	case fortitude:
		return "points.roll_fortitude"
	case reflex:
		return "points.roll_reflex"
	case will:
		return "points.roll_will"
	}
	return "points.roll_save"
}

// rolls reports whether the unit gets this save.
func (u unit) rolls(s save) bool { return s != noSave && (s != reflex || u.awake()) }

// savePool puts one of the three named saves together (8.6).
func savePool(u unit, s save, explained bool) (p pool) {
	switch s {
	case fortitude:
		p = specialtyPool(u, stamina, survival, saveSpecialty, explained)
	case reflex:
		p = specialtyPool(u, dexterity, athletics, saveSpecialty, explained)
	default:
		p = willPool(u, explained)
	}
	p.add(u.Saves[s], "points.part_save")
	p.addBonus(u.SaveBonus[s], "horror.part_bonus")
	return p
}

func willPool(u unit, explained bool) pool {
	p := barePool(u, explained)
	for _, a := range will.attributes() {
		p.Dice += u.attribute(a)
		p.Bonus += u.legendary(a)
		p.noteAttribute(a)
	}
	p.addOwn(horror.LegendaryWill(u.attribute(resolve), u.attribute(composure)), "horror.part_legendary")
	p.note(p.Bonus > 0 && !p.card, "horror.part_bonus", p.Bonus)
	p.addMods()
	p.hinder(fromWill)
	return p
}

// divePool is the reflex save against an area (6.7, 8.10).
func divePool(u unit, explained bool) pool {
	p := savePool(u, reflex, explained)
	if u.Is(prone) {
		p.add(horror.ProneDice, "points.part_prone")
	}
	return p
}

// poolAgainst is the save against a kind of points: the one named, or else the lower key + survival (8.7).
func poolAgainst(u unit, kind *pointKind, s save, explained bool) pool {
	if s != "" {
		return savePool(u, s, explained)
	}
	lower := slices.MinFunc(kind.keys, func(a, b attribute) int { return u.attribute(a) - u.attribute(b) })
	p := specialtyPool(u, lower, survival, saveSpecialty, explained)
	if explained && p.card {
		p.parts = slices.Insert(p.parts, 0, view.Say("points.part_lower_key", sayAttributes(kind.keys)))
	}
	return p
}

// saveAgainst rolls a save, and returns the points that are left: each success cancels one (8.7).
func saveAgainst(c *core.Call, u unit, given dose, d delivery) (left int) {
	s := d.Save
	p, what := poolAgainst(u, kindOfPoints(given.Kind), s, explains(c)), given.status().Said()
	if c.Previewing {
		p.parts = append(p.parts, view.Say("points.part_against", what))
		if d.diceless && !p.card { // an attack shows its own odds
			c.Odds("points.odds_shrugs", u.Said(), what, core.Chance(p.chanceOf(given.Points)))
		}
	}
	rolled := p.roll(c, s.purpose())
	successes := p.successes(rolled.Total)
	left = max(given.Points-successes, 0)
	if !c.Quiet {
		c.LogAbout(u.id, view.Say("points.log_saves", u.Said(), view.Say(s.purpose()), what, p.said(rolled, successes), view.Number(left)), view.Message{})
		c.Mark(view.RollEvent, u.id, 0, successes)
	}
	return left
}

// rollSave is the guard of the verb save, which works like check but takes only the three saves.
func (f fight) rollSave(c *core.Call) core.Effect {
	u := f.checker(c)
	return checkSave(c, u, core.OneOf(c, saves...))
}

func checkSave(c *core.Call, u unit, s save) core.Effect {
	requireAttributes(c, u, s.attributes()...)
	c.Require(s != reflex || !u.Is(unconscious), "8.7", "points.no_reflex", u.Said())
	needed := readNeeded(c)
	return func() {
		p := savePool(u, s, explains(c))
		p.showChance(c, needed)
		p.rollAgainst(c, s.purpose(), view.Term("value", s), needed)
	}
}
