package fight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// A pool is a check being put together, part by part.
type pool struct {
	horror.Check
	who   unit
	again int
	// card is set when the roller is a card: the pool is unknown, so the typed result is used as it is.
	card bool
	// final is set when a weapon gives the whole pool, so that even a card's dice are known (12.5).
	final bool
	// fixed, if it is set, is the result, and nothing is rolled (12.9).
	fixed *int
	// secret is set when the roller must not learn of the roll. It then ends no "until check" modifier,
	// since the player would notice.
	secret bool
	// is holds the kinds of roll that this counts as, which decide the points that hinder it (8.7).
	is hindered
	// byChance is set once the program, and not the table, has rolled it.
	byChance bool
	// explained is set when someone will read the pool. Only then are its parts listed.
	explained bool
	parts     []view.Message
	// shift is the dice added since the roller last knew the pool. For a card, that is all that the tracker adds.
	shift int
	// nudge asks the player for the roll, in a preview of an attack.
	nudge *view.Nudge
}

// explains reports whether anyone will read a command's pools: in a preview, or in the log.
func explains(c *core.Call) bool { return c.Previewing || !c.Quiet }

// barePool starts a pool that has no attribute or skill in it.
func barePool(who unit, explained bool) pool {
	return pool{who: who, again: who.Again, card: who.IsCard(), explained: explained}
}

// skillPool starts a check that names no specialty (1.1). With no skill it is the attribute alone.
func skillPool(who unit, a attribute, s skill, explained bool) pool {
	return specialtyPool(who, a, s, "", explained)
}

// specialtyPool starts the check of an attribute and a skill, with every term that the sheet gives it (12.1, 12.3, 12.9).
func specialtyPool(who unit, a attribute, s skill, named specialty, explained bool) pool {
	p, level := barePool(who, explained), who.Skills[s]
	p.Check = horror.NewCheck(who.attribute(a), level, s.category())
	p.noteAttribute(a)
	if a == strength {
		p.addOwn(who.legendary(a), "horror.part_legendary")
	}
	if s != "" {
		p.addSkill(s, named)
	}
	p.note(p.Bonus > 0 && !p.card, "horror.part_bonus", p.Bonus)
	p.note(p.Penalty > 0 && !p.card, "horror.part_untrained", p.Penalty)
	p.note(p.Fails && !p.card, "horror.part_fails", 0)
	p.addMods()
	p.hinder(rollOf(a, s, s.category()))
	return p
}

// addSkill lists the skill, and applies its specialty and its extra dice. Saves are never halved (12.3).
func (p *pool) addSkill(s skill, named specialty) {
	level, has := p.who.Skills[s], p.who.hasSpecialty(s, named)
	if !has && level > 0 && named != "" && named != saveSpecialty && len(p.who.Specialties) > 0 {
		p.Check = p.Unspecialized(level)
		if p.explained && !p.card {
			p.parts = append(p.parts, view.Say("horror.part_unspecialized", s.said(), view.Number(level/2), view.Number(level), named.said()))
		}
	} else if p.explained {
		p.noteRank(s.said(), level)
	}
	if has {
		p.addOwn(horror.SpecialtyDice, "horror.part_specialty")
	}
	p.addOwn(p.who.ExtraDice[boosted(s)], "horror.part_extra")
}

// finalPool starts the roll of a weapon whose pool is given whole. Only what is not on the sheet changes it (12.5).
func finalPool(who unit, w weapon, explained bool) pool {
	p := barePool(who, explained)
	p.Dice, p.final = *w.Pool, true
	p.note(true, "horror.part_final", p.Dice)
	p.addMods()
	p.hinder(rollOf(w.attribute(), w.skill(), w.skill().category()))
	return p
}

func (p *pool) noteAttribute(a attribute) {
	if p.explained {
		p.noteRank(view.Term("field", a), p.who.attribute(a))
	}
}

// noteRank lists an attribute or a skill of the sheet.
func (p *pool) noteRank(name view.Message, rank int) {
	if !p.card {
		p.parts = append(p.parts, view.Say("label.ranked", name, view.Number(rank)))
	}
}

// addOwn adds dice that the sheet gives. A card's player has counted them already.
func (p *pool) addOwn(dice int, key string) {
	p.Dice += dice
	p.note(dice != 0 && !p.card, key, dice)
}

// unknown reports whether the tracker cannot tell how many dice are rolled.
func (p *pool) unknown() bool { return p.card && !p.final }

func (p *pool) addMods() {
	p.add(p.who.Mod(diceMod), "horror.part_mod")
	p.addBonus(p.who.Mod(successesMod), "horror.part_mod_bonus")
}

// note lists a part of the pool, if it applies. The key's phrase takes n as its argument.
func (p *pool) note(applies bool, key string, n int) {
	if applies && p.explained {
		p.parts = append(p.parts, view.Say(key, view.Number(n)))
	}
}

func (p *pool) add(dice int, key string) {
	p.Dice += dice
	p.shift += dice
	p.note(dice != 0, key, dice)
}

// markOwnPool notes that the roller knows of every die added so far. It does nothing for a card's unknown pool.
func (p *pool) markOwnPool() {
	if !p.unknown() {
		p.shift = 0
	}
}

func (p *pool) addBonus(successes int, key string) {
	p.Bonus += successes
	p.note(successes != 0, key, successes)
}

// useAgain uses an item's threshold for rolling a die again, if it is better than the pool's.
func (p *pool) useAgain(again int) {
	if again != 0 {
		p.again = min(cmp.Or(p.again, again), again)
	}
}

// dice is what is rolled. It leaves the bonus out, since players announce only the successes rolled.
func (p *pool) dice() dice.Pool {
	if p.fixed != nil {
		return dice.Pool{Bonus: *p.fixed}
	}
	rolled := dice.Pool{Kind: dice.WW, Count: core.Clamp(p.Dice), Critical: p.again}
	if p.Dice <= 0 {
		rolled.Luck = p.who.legendary(presence)
	}
	return rolled
}

// check returns the adjustments that turn rolled successes into the result. A card has none, nor has a fixed result.
func (p *pool) check() horror.Check {
	if p.card || p.fixed != nil {
		return horror.Check{Dice: 1}
	}
	return p.Check
}

func (p *pool) successes(rolled int) int { return core.Clamp(p.check().Successes(rolled)) }

// roll rolls the pool, and ends what lasted until the roller's next check.
func (p *pool) roll(c *core.Call, purpose string) core.Rolled {
	if p.fixed != nil {
		return core.Rolled{Result: dice.Result{Total: *p.fixed}}
	}
	if p.Dice <= 0 && !p.unknown() {
		p.note(true, "horror.part_chance", 0)
		p.note(p.dice().Luck > 0, "horror.part_luck", p.dice().Luck)
	}
	p.byChance = !c.Typed()
	p.logSum(c, purpose)
	rolled := c.Roll(p.request(purpose))
	if p.final && !rolled.Announced { // only a card's number is final, and not its dice
		p.card = false
	}
	if rolled.Total < 0 {
		c.Fail("horror.negative_successes", view.Number(rolled.Total))
	}
	rolled = p.allowFor(rolled)
	if !p.secret {
		c.Expire(p.who.id, core.UntilCheck)
	}
	return rolled
}

// said words a roll of the pool: its dice, and the adjustments that led to the result.
func (p *pool) said(rolled core.Rolled, successes int) view.Message {
	m := rolled.Said()
	if rolled.Fumble {
		return view.Say("horror.botch")
	}
	if successes == rolled.Total {
		return m
	}
	check := p.check()
	var changes []view.Message
	change := func(applies bool, key string, n int) {
		if applies {
			changes = append(changes, view.Say(key, view.Number(n)))
		}
	}
	change(check.Fails, "horror.part_fails", 0)
	change(check.Halved, "horror.sum_halved", 0)
	change(check.Penalty > 0, "horror.sum_penalty", check.Penalty)
	change(check.Bonus != 0 && successes > 0 && check.Dice > 0, "horror.part_bonus", check.Bonus)
	if len(changes) == 0 {
		return m
	}
	return view.Say("horror.sum", m, view.List(changes...), view.Number(successes))
}
