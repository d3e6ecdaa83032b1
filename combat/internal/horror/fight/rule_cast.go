package fight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

func (f fight) cast(c *core.Call) core.Effect {
	f.requireFight(c)
	caster := f.ableDoer(c)
	pay := f.afford(c, caster, standardAction)
	p := readPower(c, caster)
	aimed := f.readAim(c, caster, &p)
	p.Grade = cmp.Or(readGrade(c), p.Grade)
	readCardTypes(c, caster, &p.impact)
	if c.Previewing && p.isArea() {
		f.showArea(c, caster, aimed, p.radius())
	}
	metres := aimed.metresFrom(caster)
	c.Require(p.Range == 0 || metres <= float64(p.Range), "6.7", "horror.out_of_reach", aimed.said(), sayMetres(metres), view.Number(p.Range))
	f.requireLine(c, caster, aimed.at)
	c.RequireUnbroken(f.Unit(caster.id).Shortfall(p.Spends))
	return func() {
		c.Log("horror.log_casts", caster.Said(), view.Text(p.Name), aimed.said())
		f.Spend(caster.id, p.Spends)
		if p.Note != "" {
			c.LogGM("log.note", view.Text(p.Note))
		}
		if p.isArea() {
			f.blast(c, caster, p, aimed)
		} else {
			f.castAt(c, caster, p, aimed)
		}
		pay()
		f.afterAttack(caster.id)
	}
}

// readPower reads one of the caster's powers. A card accepts any name.
func readPower(c *core.Call, caster unit) power {
	if caster.IsCard() {
		return power{Name: c.Label(), Dice: new(0)}
	}
	if len(caster.Powers) == 0 {
		c.Fail("horror.no_powers", caster.Said())
	}
	return caster.Powers[c.Name(view.Say("horror.what_power"), namesOf(caster.Powers))]
}

// readAim reads "on TARGET" or "at PLACE", and a radius, which makes a card's power an area.
func (f fight) readAim(c *core.Call, caster unit, p *power) aim {
	var target unit
	var at view.Point
	if core.OneOf(c, "on", "at") == "at" {
		at = c.Place()
	} else {
		target = f.who(c.Who())
		requirePresent(c, target)
		at = target.At
	}
	if c.Keyword("radius") {
		c.Require(caster.IsCard(), "6.7", "horror.own_radius", view.Text(p.Name))
		p.Target, p.Radius = area, new(c.Int(0))
	}
	switch {
	case p.isArea():
		if f.IsStandIn(target.id) && f.Game.Placed(&f.State, target.id) != view.Precise {
			c.Fail("name.unlocated", target.Said()) // in the true fight, the name would centre the area on the target's exact place
		}
		return aim{target: target, at: at, guessed: target.id == 0}
	case target.id != 0:
		return f.aimAtTarget(c, caster, target)
	}
	c.Require(caster.IsCard(), "3.4", "horror.needs_target", view.Text(p.Name))
	return f.aimAtPlace(caster, at)
}

func powerStrike(caster unit, p power, explained bool) *strike {
	base := barePool(caster, explained)
	base.useAgain(p.Again)
	base.fixed = p.Damage
	base.add(schema.Or(p.Dice, 0), "horror.part_power")
	base.addBonus(p.Bonus, "horror.part_bonus")
	base.addMods()
	k := newStrike(base, p.grade(), p.impact, noCap)
	k.ranged, k.points = true, p.delivery()
	k.noteCap()
	k.markOwnPool()
	return k
}

// castAt resolves a targeted power. Against a vague target it may go astray, but is not halved (3.3).
func (f fight) castAt(c *core.Call, caster unit, p power, aimed aim) {
	const half = 0.5
	chanceToRoll := 1.0
	if aimed.location != horror.Precise {
		chanceToRoll = half
		if !findsTarget(c, caster) && !c.Previewing {
			c.IgnoreRolls()
			return
		}
	}
	if !p.harms() {
		f.bewitch(c, p, aimed.target)
		return
	}
	k := powerStrike(caster, p, explains(c))
	k.guessed = aimed.guessed
	if aimed.target.id != 0 {
		f.addDefence(k, aimed.target)
	}
	k.showOdds(c, chanceToRoll)
	f.resolveStrike(c, k, "horror.roll_power")
}

func findsTarget(c *core.Call, caster unit) bool {
	request := core.Request{Who: caster.id, Purpose: "horror.roll_vague", Pool: dice.D10(1, 0)}
	if c.Previewing {
		request.Modifiers = []view.Message{view.Say("horror.part_needs", view.Number(horror.VagueSpellFace))}
		request.Wanted.What = view.Say("wanted.face")
	}
	face := c.Roll(request).Total
	if face < horror.VagueSpellFace {
		c.LogAbout(caster.id, view.Say("horror.log_astray", caster.Said(), view.Number(face)), view.Say("horror.log_misses", caster.Said()))
		return false
	}
	c.LogAbout(caster.id, view.Say("horror.log_finds", caster.Said(), view.Number(face)), view.Message{})
	return true
}

// inArea lists everyone inside an area, located or not, friends too, but nobody behind a wall (3.4, 7.1).
func (f fight) inArea(centre aim, radius int) []unit {
	return f.where(func(u unit) bool {
		return u.Alive() && centre.metresFrom(u) <= float64(radius) && !f.isCut(centre.at, u.At)
	})
}

// blast resolves an area power: the caster rolls once, and each target who is awake rolls
// to dive clear, which takes successes off the damage (6.7).
func (f fight) blast(c *core.Call, caster unit, p power, centre aim) {
	if !p.harms() {
		f.bewitch(c, p, f.inArea(centre, p.radius())...)
		return
	}
	k := powerStrike(caster, p, explains(c))
	k.note(true, "wanted.part_dives", 0)
	k.nudge = f.strikeNudge(k, "horror.roll_power")
	rolled := k.roll(c, "horror.roll_power")
	k.logRoll(c, rolled)
	for _, target := range f.inArea(centre, p.radius()) {
		dive := divePool(target, explains(c))
		if c.Previewing && !k.card && !dive.card {
			c.Odds("label.aimed", target.Said(), k.blastOdds(&dive).said())
		}
		damage := k.damage(rolled.Total)
		if target.awake() {
			damage -= dive.diveClear(c)
		}
		points := k.points.towards(target, k.byChance || dive.byChance)
		if damage > 0 {
			points.lands = f.land(k, target, damage) > 0
		} else {
			f.logIfLocated(target, view.Say("horror.log_unharmed", target.Said()))
		}
		f.inflict(c, points)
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
