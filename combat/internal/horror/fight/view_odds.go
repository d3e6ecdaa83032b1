package fight

import (
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

func (k *strike) blastOdds(dive *pool) attackOdds {
	var o attackOdds
	track, odds, met := dive.who.track(), k.dice().Odds(), k.meets(dive.who)
	against := func(saved int, chance float64) {
		for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
			o.add(track, met.Left(k.damage(rolled)-saved), chance*odds.Chance(rolled))
		}
	}
	if dive.who.awake() {
		dive.outcomes(func(rolled int, chance float64) { against(dive.successes(rolled), chance) })
	} else {
		against(0, 1)
	}
	return o
}

func (k *contest) oddsKnown() bool { return !k.seeker.card && !k.hider.card }

func (k *contest) chanceToWin() float64 { return k.seeker.chanceToBeat(&k.hider, 1) }

func (k *contest) showOdds(c *core.Call) {
	switch {
	case !c.Previewing || !k.oddsKnown():
	case k.pinpoints:
		precise := k.seeker.chanceToBeat(&k.hider, horror.PinpointMargin)
		c.Odds("horror.odds_pinpoint", core.Chance(k.chanceToWin()), core.Chance(precise))
	default:
		c.Odds("horror.odds_wins", core.Chance(k.chanceToWin()))
	}
}

// sayChance words the chance of an active contest, where the numbers are known.
func (m method) sayChance(w watch) view.Message {
	if w.locked(m) {
		return view.Say("horror.odds_locked")
	}
	if k := newContest(w, m, nil, false); k.oddsKnown() && w.inRange(m) && w.location() != horror.Precise {
		return view.Say("horror.odds_wins", core.Chance(k.chanceToWin()))
	}
	return view.Message{}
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
	return p.chanceToBeatBy(new(p.dice().Odds()), other, new(other.dice().Odds()), margin)
}

// chanceToBeatBy is chanceToBeat for a caller that has both pools' distributions.
func (p *pool) chanceToBeatBy(own *dice.Distribution, other *pool, theirs *dice.Distribution, margin int) (sum float64) {
	// Successes never fall as the roll rises, so one pass over both finds what each roll beats.
	unbeaten := theirs.Min()
	for rolled := own.Min(); rolled <= own.Max(); rolled++ {
		for unbeaten <= theirs.Max() && other.successes(unbeaten)+margin <= p.successes(rolled) {
			unbeaten++
		}
		sum += own.Chance(rolled) * (1 - theirs.AtLeast(unbeaten))
	}
	return sum
}

// An attackOdds sums up what an attack may do to one target.
type attackOdds struct{ hit, damage, down float64 }

func (o *attackOdds) add(track horror.Track, damage int, chance float64) {
	if damage <= 0 {
		return
	}
	o.hit += chance
	o.damage += chance * float64(damage)
	if damage >= track.Intact() {
		o.down += chance
	}
}

func (o attackOdds) said() view.Message {
	return view.Say("horror.odds_attack", core.Chance(o.hit), view.Text(strconv.FormatFloat(o.damage, 'f', 1, 64)), core.Chance(o.down))
}

// odds words the strike's chances, given the chance that it gets as far as its roll.
// It is empty where a card's numbers are unknown.
func (k *strike) odds(chanceToRoll float64) view.Message {
	if k.card || k.assumedDefence || k.target.id == 0 {
		return view.Message{}
	}
	var o attackOdds
	track, met := k.target.track(), k.meets(k.target)
	k.outcomes(func(rolled int, chance float64) { o.add(track, met.Left(k.damage(rolled)), chance*chanceToRoll) })
	return o.said()
}

func (k *strike) showOdds(c *core.Call, chanceToRoll float64) {
	if !c.Previewing {
		return
	}
	if m := k.odds(chanceToRoll); !m.IsZero() {
		c.Odds(m.Text, m.Args...)
	}
}
