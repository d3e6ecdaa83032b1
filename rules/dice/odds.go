package dice

import (
	"math"
	"slices"
)

// Odds computes the distribution of the pool's total. A pool past the limits cannot be rolled, and
// has the zero Distribution.
func (p Pool) Odds() Distribution {
	switch {
	case p.checkLimits() != nil || p.isEmptyCheck():
		return Distribution{}
	case p.Kind == DX:
		return p.checkOdds()
	case p.Kind == WW && p.Count <= 0:
		return p.chanceDieOdds()
	case p.Kind == WW:
		return p.successOdds()
	}
	return sumOdds([]term{{count: max(p.Count, 0), sides: p.Sides, sign: 1}}, p.Bonus)
}

// Odds computes the distribution of the expression's total. The error is for a roll that is too
// large to compute, which nothing within the present limits is.
func (e Expr) Odds() (Distribution, error) {
	if e.terms == nil {
		return e.pool.Odds(), nil
	}
	return sumOdds(e.terms, e.pool.Bonus), nil
}

// checkOdds sees each die as a chain that gains 10 for each critical and ends on a lower face. The
// roll is the highest chain, so its chance of staying at or under a value is one chain's to the
// power of the count.
func (p Pool) checkOdds() Distribution {
	highestPlain := min(p.again()-1, ten)
	critical := float64(ten-highestPlain) / ten
	waves := 1
	if critical > 0 {
		waves = int(math.Ceil(math.Log(tailCut/float64(p.Count)) / math.Log(critical)))
	}
	chances := make([]float64, waves*ten) // from a roll of 1
	reached, under := 1.0, 0.0
	for wave := range waves {
		for face := 1; face <= highestPlain; face++ {
			atOrUnder := power(1-reached*float64(ten-face)/ten, p.Count)
			chances[wave*ten+face-1] = max(atOrUnder-under, 0)
			under = atOrUnder
		}
		reached *= critical
	}
	// A total of 1 is a fumble.
	return newDistribution(2+p.Bonus, chances[1:], chances[0])
}

// power is several times faster than math.Pow for small whole exponents.
func power(base float64, exponent int) float64 {
	result := 1.0
	for ; exponent > 1; exponent >>= 1 {
		if exponent&1 == 1 {
			result *= base
		}
		base *= base
	}
	return result * base
}

func (p Pool) successOdds() Distribution {
	rolled := p.rolledSuccesses(p.Count)
	chances := make([]float64, p.withBonusSuccesses(len(rolled)-1)+1)
	for successes, chance := range rolled {
		chances[p.withBonusSuccesses(successes)] += chance
	}
	return newDistribution(0, chances, 0)
}

func (p Pool) chanceDieOdds() Distribution {
	const oneFace = 0.1
	lucky, botching := min(p.Luck, ten-1), max(1-p.Luck, 0) // numbers of faces
	chances := []float64{float64(ten-1-lucky-botching) / ten}
	for _, chance := range p.rolledSuccesses(p.earnedByTen()) {
		chances = append(chances, oneFace*chance)
	}
	chances[1] += float64(lucky) / ten
	return newDistribution(0, chances, float64(botching)/ten)
}

// rolledSuccesses is the chance of each number of successes on count ordinary dice, from none.
func (p Pool) rolledSuccesses(count int) []float64 {
	// Even at 8-again, no pool has a chance near tailCut of this many more successes than dice.
	const headroom = 48
	lowestAgain := min(p.again(), ten+1)
	miss := float64(lowestSuccess-1) / ten
	hit := float64(lowestAgain-lowestSuccess) / ten
	again := float64(ten+1-lowestAgain) / ten

	chances := make([]float64, count+headroom)
	chances[0] = 1
	for range count {
		// Add one die. It misses, or hits and stops, or hits and is rolled again like a new die.
		var oneFewerWithout, oneFewerWith float64
		for i, without := range chances {
			chances[i] = miss*without + hit*oneFewerWithout + again*oneFewerWith
			oneFewerWithout, oneFewerWith = without, chances[i]
		}
	}
	if again == 0 {
		return chances
	}
	last := len(chances) - 1
	for tail := chances[last]; tail < tailCut; tail += chances[last] {
		last--
	}
	return chances[:last+1]
}

// sumOdds adds one die at a time. A subtracted die has the same distribution as an added one, shifted down.
func sumOdds(terms []term, bonus int) Distribution {
	// Dropping the negligible ends of a distribution this wide makes 1000d1000 six times narrower.
	const wide, negligible = 20_000, 1e-20
	lowest := bonus
	chances := []float64{1}
	var spare []float64
	// Multiplied dice come last, since a window that slid over their gaps would leave rounding errors in them.
	for _, t := range slices.SortedStableFunc(slices.Values(terms), func(a, b term) int { return a.factor - b.factor }) {
		lowest += t.count * max(t.factor, 1) * min(t.sign, t.sign*t.sides)
		for range t.count {
			if t.factor > 0 {
				chances = addMultipliedDie(chances, t.sides, t.factor)
				continue
			}
			chances, spare = addDie(spare, chances, t.sides), chances
			if len(chances) > wide {
				cut := slices.IndexFunc(chances, func(chance float64) bool { return chance > negligible })
				chances, lowest = chances[cut:len(chances)-cut], lowest+cut
			}
		}
	}
	return newDistribution(lowest, chances, 0)
}

// addDie returns the chances after one more die, in buffer if that has room. Each is the average of
// a sliding window. The result is symmetric, so only its rising half is computed, where the window
// loses no precision to cancellation.
func addDie(buffer, chances []float64, sides int) []float64 {
	size := len(chances) + sides - 1
	next := slices.Grow(buffer[:0], size)[:size]
	window, share := 0.0, 1/float64(sides)
	for i := range (size + 1) / 2 {
		change := 0.0
		if i < len(chances) {
			change = chances[i]
		}
		if i >= sides {
			change -= chances[i-sides]
		}
		window += change
		next[i], next[size-1-i] = window*share, window*share
	}
	return next
}

// addMultipliedDie returns the chances after one more die whose faces are factor apart.
func addMultipliedDie(chances []float64, sides, factor int) []float64 {
	next := make([]float64, len(chances)+(sides-1)*factor)
	for i, chance := range chances {
		if chance == 0 {
			continue
		}
		share := chance / float64(sides)
		for face := range sides {
			next[i+face*factor] += share
		}
	}
	return next
}
