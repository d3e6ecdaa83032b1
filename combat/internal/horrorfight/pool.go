package horrorfight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// A pool is a check being put together, with the words for its parts when someone will read them.
type pool struct {
	horror.Check
	who   fighter
	again int
	// card says that only the table knows the pool, so that its result is final.
	card bool
	// secret says that the roller may not know of the roll, so it ends no modifier, which would tell.
	secret bool
	worded bool
	parts  []view.Message
}

// barePool starts a pool that has no attribute or skill in it.
func barePool(who fighter, worded bool) pool {
	return pool{who: who, again: who.Again, card: who.IsCard(), worded: worded}
}

// skillPool starts the check of an attribute and a skill (1.1). With no skill it is the attribute alone.
func skillPool(who fighter, a attribute, s skill, worded bool) pool {
	p := barePool(who, worded)
	_, category := s.basis()
	if s == "" {
		category = ""
	}
	p.Check = horror.NewCheck(who.attribute(a), who.Skills[s], category)
	if worded && !p.card {
		p.wordBasis(a, s)
	}
	p.addMods()
	return p
}

func (p *pool) wordBasis(a attribute, s skill) {
	p.parts = append(p.parts, view.Say("label.ranked", view.Term("field", a), view.Number(p.who.attribute(a))))
	if s != "" {
		p.parts = append(p.parts, view.Say("label.ranked", s.said(), view.Number(p.who.Skills[s])))
	}
	p.note(p.Bonus > 0, "horror.part_bonus", p.Bonus)
	p.note(p.Penalty > 0, "horror.part_untrained", p.Penalty)
	p.note(p.Fails, "horror.part_fails", 0)
}

func (s skill) said() view.Message {
	if slices.Contains(skills, s) {
		return view.Term("value", s)
	}
	return view.Text(string(s))
}

func (p *pool) addMods() {
	p.add(p.who.Mod(diceMod), "horror.part_mod")
	p.addBonus(p.who.Mod(successesMod), "horror.part_mod_bonus")
}

// note words a part, if it applies. Its phrase may show n.
func (p *pool) note(applies bool, key string, n int) {
	if applies && p.worded {
		p.parts = append(p.parts, view.Say(key, view.Number(n)))
	}
}

func (p *pool) add(dice int, key string) {
	p.Dice += dice
	p.note(dice != 0, key, dice)
}

func (p *pool) addBonus(successes int, key string) {
	p.Bonus += successes
	p.note(successes != 0, key, successes)
}

// useAgain takes an item's again value if it is the better one.
func (p *pool) useAgain(again int) {
	if again != 0 {
		p.again = min(cmp.Or(p.again, again), again)
	}
}

// dice is what is rolled. It leaves the bonus out, since a table announces its rolled successes.
func (p *pool) dice() dice.Pool {
	return dice.Pool{Kind: dice.WW, Count: core.Clamp(p.Dice), Critical: p.again}
}

// check is what stands between the rolled successes and the result: for a card, nothing.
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
	rolled := c.Roll(core.Request{Who: p.who.id, Purpose: purpose, Pool: p.dice(), Unknown: p.card, Modifiers: p.parts})
	if !p.secret {
		c.Expire(p.who.id, core.UntilCheck)
	}
	return rolled
}

// said words a roll of the pool with its dice, and what was made of them.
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

// outcomes calls visit with each number of successes that the pool can roll, and its chance.
func (p *pool) outcomes(visit func(rolled int, chance float64)) {
	odds := p.dice().Odds()
	for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
		visit(rolled, odds.Chance(rolled))
	}
}

// chanceOf is the chance of at least this many successes.
func (p *pool) chanceOf(successes int) float64 {
	sum := 0.0
	p.outcomes(func(rolled int, chance float64) {
		if p.successes(rolled) >= successes {
			sum += chance
		}
	})
	return sum
}

// chanceToBeat is the chance of more successes than the other pool, by at least margin.
func (p *pool) chanceToBeat(other *pool, margin int) float64 {
	theirs, sum := other.dice().Odds(), 0.0
	// Successes never fall as the roll rises, so one pass over both finds what each roll beats.
	unbeaten := theirs.Min()
	p.outcomes(func(rolled int, chance float64) {
		for unbeaten <= theirs.Max() && other.successes(unbeaten)+margin <= p.successes(rolled) {
			unbeaten++
		}
		sum += chance * (1 - theirs.AtLeast(unbeaten))
	})
	return sum
}
