package horrorfight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

func cast(c *core.Call) core.Effect {
	requireFight(c)
	caster := doer(c)
	pay := afford(c, caster, standardAction)
	p := readPower(c, caster)
	m := readMark(c, caster, &p)
	p.Grade = cmp.Or(readGrade(c), p.Grade)
	c.Require(p.Range == 0 || caster.At.To(m.at) <= float64(p.Range), "6.7", "horror.out_of_reach",
		m.said(), view.Number(caster.At.Metres(m.at)), view.Number(p.Range))
	return func() {
		c.Log("horror.log_casts", caster.Said(), view.Text(p.Name), m.said())
		if p.Note != "" {
			c.LogGM("log.note", view.Text(p.Note))
		}
		if p.isArea() {
			blast(c, caster, p, m.at)
		} else {
			castAt(c, caster, p, m)
		}
		pay()
		giveAway(c.Draft, caster.id)
	}
}

// readPower takes one of the caster's powers. For a card any name is a label.
func readPower(c *core.Call, caster fighter) power {
	if caster.IsCard() {
		return power{Name: c.Label(), Dice: new(0)}
	}
	if len(caster.Powers) == 0 {
		c.Fail("horror.no_powers", caster.Said())
	}
	return caster.Powers[c.Name(view.Say("horror.what_power"), names(caster.Powers))]
}

// readMark takes "on TARGET" or "at PLACE", and a radius, which makes a card's power an area.
func readMark(c *core.Call, caster fighter, p *power) mark {
	var target fighter
	var at view.Point
	if core.OneOf(c, "on", "at") == "at" {
		at = c.Place()
	} else {
		target = get(&c.State, c.Who())
		requirePresent(c, target)
		at = target.At
	}
	if c.Keyword("radius") {
		c.Require(caster.IsCard(), "6.7", "horror.own_radius", view.Text(p.Name))
		p.Target, p.Radius = area, new(c.Int(0))
	}
	switch {
	case p.isArea():
		return mark{target: target, at: at, guessed: target.id == 0}
	case target.id != 0:
		return markTarget(c, caster, target)
	}
	c.Require(caster.IsCard(), "3.4", "horror.needs_target", view.Text(p.Name))
	return markPlace(&c.State, caster, at)
}

func powerStrike(caster fighter, p power, worded bool) *strike {
	base := barePool(caster, worded)
	base.useAgain(p.Again)
	base.add(*p.Dice, "horror.part_power")
	base.addBonus(p.Bonus, "horror.part_bonus")
	base.addMods()
	return newStrike(base, p.grade())
}

// castAt resolves a targeted power. One that finds a vague target works in full (3.3).
func castAt(c *core.Call, caster fighter, p power, m mark) {
	const half = 0.5
	reaches := 1.0
	if m.location != horror.Precise {
		reaches = half
		if !findsTarget(c, caster) && !c.Previewing {
			c.IgnoreRolls()
			return
		}
	}
	if p.Dice == nil {
		return
	}
	k := powerStrike(caster, p, c.Previewing)
	k.guessed = m.guessed
	if m.target.id != 0 {
		k.against(&c.State, m.target, weapon{})
	}
	k.showOdds(c, reaches)
	k.resolve(c, "horror.roll_power")
}

func findsTarget(c *core.Call, caster fighter) bool {
	request := core.Request{Who: caster.id, Purpose: "horror.roll_vague", Pool: dice.D10(1, 0)}
	if c.Previewing {
		request.Modifiers = []view.Message{view.Say("horror.part_needs", view.Number(horror.VagueSpellFace))}
	}
	face := c.Roll(request).Total
	if face < horror.VagueSpellFace {
		c.LogAbout(caster.id, view.Say("horror.log_astray", caster.Said(), view.Number(face)), view.Say("horror.log_misses", caster.Said()))
		return false
	}
	c.LogAbout(caster.id, view.Say("horror.log_finds", caster.Said(), view.Number(face)), view.Message{})
	return true
}

// caught lists everyone inside an area, located or not, friends too (3.4).
func caught(s *core.State, at view.Point, radius int) []fighter {
	return everyone(s, func(f fighter) bool { return f.Alive() && f.At.To(at) <= float64(radius) })
}

// blast resolves an area power: one roll, less each target's own (6.7). The downed cannot dive clear.
func blast(c *core.Call, caster fighter, p power, at view.Point) {
	if p.Dice == nil {
		return
	}
	k := powerStrike(caster, p, c.Previewing)
	rolled := k.roll(c, "horror.roll_power")
	k.logRoll(c, rolled)
	for _, target := range caught(&c.State, at, p.radius()) {
		dive := skillPool(target, dexterity, athletics, c.Previewing)
		if c.Previewing && !k.card && !dive.card {
			c.Odds("label.aimed", target.Said(), k.blastOdds(&dive).said())
		}
		damage := k.score(rolled.Total)
		if target.up() {
			damage -= dive.diveClear(c)
		}
		if damage > 0 {
			harm{by: caster.id, points: damage, grade: k.grade}.land(c.Draft, target.id)
		} else {
			tell(c.Draft, target, view.Say("horror.log_unharmed", target.Said()))
		}
	}
}

func (p *pool) diveClear(c *core.Call) int {
	rolled := p.roll(c, "horror.roll_dive")
	successes := p.successes(rolled.Total)
	if !c.Quiet {
		c.LogAbout(p.who.id, view.Say("horror.log_dives", p.who.Said(), p.said(rolled, successes)), view.Message{})
		c.Mark(view.RollEvent, p.who.id, 0, successes)
	}
	return successes
}

func (k *strike) blastOdds(dive *pool) outlook {
	var f outlook
	track, odds := dive.who.track(), k.dice().Odds()
	against := func(saved int, chance float64) {
		for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
			f.add(track, k.score(rolled)-saved, chance*odds.Chance(rolled))
		}
	}
	if dive.who.up() {
		dive.outcomes(func(rolled int, chance float64) { against(dive.successes(rolled), chance) })
	} else {
		against(0, 1)
	}
	return f
}
