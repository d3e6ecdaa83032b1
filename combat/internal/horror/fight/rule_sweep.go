package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// sweep looks for everyone within range at once (7.6). The observer always rolls, so that the players
// cannot tell an empty room from one in which nobody was found.
func (f fight) sweep(c *core.Call, observer unit, m method, given []circumstance) {
	var contests []*contest
	sought := f.sought(observer, m)
	for _, w := range sought {
		if !w.locked(m) {
			contests = append(contests, newContest(w, m, given, explains(c)))
		}
	}
	passOverLocked(c, sought, m, len(contests)+max(countSeekerPools(contests), 1))
	if len(contests) == 0 {
		seeker := seekerPool(observer, m, given, explains(c))
		rolled := seeker.roll(c, m.purpose())
		c.LogGM("sweep.log_nobody", observer.Said(), seeker.said(rolled, seeker.successes(rolled.Total)))
		return
	}

	least := slices.MinFunc(contests, func(a, b *contest) int { return a.seeker.Dice - b.seeker.Dice })
	shared := least.rollSeeker(c)
	hiderRolls := make([]core.Rolled, len(contests))
	for i, k := range contests {
		hiderRolls[i] = k.hider.roll(c, "horror.roll_hide")
	}
	seekerRolls := map[int]core.Rolled{least.seeker.Dice: shared}
	for i, k := range contests {
		seekerRoll, done := seekerRolls[k.seeker.Dice]
		if !done {
			seekerRoll = k.rollExtraDice(c, least.seeker.Dice, shared)
			seekerRolls[k.seeker.Dice] = seekerRoll
		}
		const mostOdds = 4
		if c.Previewing && k.oddsKnown() && i < mostOdds {
			c.Odds("label.aimed", k.target.Said(), view.Say("horror.odds_wins", core.Chance(k.chanceToWin())))
		}
		k.seeker.allowFor(core.Rolled{Told: shared.Told})
		f.decide(c, k, seekerRoll, hiderRolls[i])
	}
}

// sought lists the opponents whom the observer has not located precisely, and whom this way of looking reaches.
func (f fight) sought(observer unit, m method) (watches []watch) {
	for u := range f.all {
		if !u.Alive() || !u.opposes(observer) {
			continue
		}
		w := f.watch(observer, u)
		if _, sensed := w.bestSense(); (sensed || m != searching) && w.inRange(m) && w.location() != horror.Precise {
			watches = append(watches, w)
		}
	}
	return watches
}

func countSeekerPools(contests []*contest) int {
	sizes := map[int]bool{}
	for _, k := range contests {
		sizes[k.seeker.Dice] = true
	}
	return len(sizes)
}

// passOverLocked tells the GM of the hiders who have already beaten the observer (4.4). They do not roll. If the command
// gives more rolls than are needed, the rolls in their positions are ignored.
func passOverLocked(c *core.Call, sought []watch, m method, rollsNeeded int) {
	spare, place := c.RollsGiven() > rollsNeeded, 1
	for _, w := range sought {
		if !w.locked(m) {
			place++
			continue
		}
		if spare {
			c.IgnoreRoll(place)
		}
		logLocked(c, owedContest{Observer: w.observer.id, Target: w.target.id})
	}
}

// rollExtraDice adds to the observer's shared roll the dice that it has against this hider alone.
// A result announced at the table stays as it is, unless the command goes on to give these dice.
func (k *contest) rollExtraDice(c *core.Call, sharedDice int, shared core.Rolled) core.Rolled {
	extra := k.seeker.Dice - max(sharedDice, 0)
	if extra <= 0 || shared.Announced && !c.RollGiven() && !c.Previewing {
		return shared
	}
	p := pool{Check: horror.Check{Dice: extra}, who: k.observer, again: k.seeker.again, explained: explains(c)}
	more := p.roll(c, "sweep.roll_extra")
	c.LogGM("horror.log_more_dice", k.observer.Said(), more.Said())
	if sharedDice > 0 { // real dice take the place of a chance die
		more.Total += shared.Total
	}
	more.Faces = nil
	return more
}
