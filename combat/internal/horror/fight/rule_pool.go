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

// barePool starts a pool that has no attribute or skill in it.
func barePool(who unit, explained bool) pool {
	return pool{who: who, again: who.Again, card: who.IsCard(), explained: explained}
}

// skillPool starts the check of an attribute and a skill (1.1). With no skill it is the attribute alone.
func skillPool(who unit, a attribute, s skill, explained bool) pool {
	p := barePool(who, explained)
	_, category := s.basis()
	if s == "" {
		category = ""
	}
	p.Check = horror.NewCheck(who.attribute(a), who.Skills[s], category)
	if explained && !p.card {
		p.explainBasis(a, s)
	}
	p.addMods()
	p.hinder(rollOf(a, s, category))
	return p
}

func (p *pool) explainBasis(a attribute, s skill) {
	p.parts = append(p.parts, view.Say("label.ranked", view.Term("field", a), view.Number(p.who.attribute(a))))
	if s != "" {
		p.parts = append(p.parts, view.Say("label.ranked", s.said(), view.Number(p.who.Skills[s])))
	}
	p.note(p.Bonus > 0, "horror.part_bonus", p.Bonus)
	p.note(p.Penalty > 0, "horror.part_untrained", p.Penalty)
	p.note(p.Fails, "horror.part_fails", 0)
}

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

// markOwnPool notes that the roller knows of every die added so far. It does nothing for a card.
func (p *pool) markOwnPool() {
	if !p.card {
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
	return dice.Pool{Kind: dice.WW, Count: core.Clamp(p.Dice), Critical: p.again}
}

// check returns the adjustments that turn rolled successes into the result. A card has none.
func (p *pool) check() horror.Check {
	if p.card {
		return horror.Check{Dice: 1}
	}
	return p.Check
}

func (p *pool) successes(rolled int) int { return core.Clamp(p.check().Successes(rolled)) }

// roll rolls the pool, and ends what lasted until the roller's next check.
func (p *pool) roll(c *core.Call, purpose string) core.Rolled {
	p.note(p.Dice <= 0 && !p.card, "horror.part_chance", 0)
	p.byChance = !c.Typed()
	rolled := c.Roll(p.request(purpose))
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
