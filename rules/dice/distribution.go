package dice

import "slices"

// tailCut is the chance below which the endless tail of exploding dice is left out.
const tailCut = 1e-12

// Distribution is the chance of each total of a roll: exact, but for a tail of less than 1e-12.
// A fumble counts as a total of 0, and is tracked apart because it fails whatever it is up against.
// The zero Distribution is that of a DX check without dice, which always fails.
type Distribution struct {
	lowest  int       // the total that index 0 stands for
	exactly []float64 // the chance of each total, fumbles aside
	orMore  []float64 // the sum of exactly from each index on
	fumble  float64
}

// newDistribution takes over chances, which holds the chance of lowest and each total after it.
func newDistribution(lowest int, chances []float64, fumble float64) Distribution {
	first := slices.IndexFunc(chances, func(chance float64) bool { return chance > 0 })
	chances = chances[first:]
	for chances[len(chances)-1] == 0 {
		chances = chances[:len(chances)-1]
	}
	orMore := make([]float64, len(chances))
	tail := 0.0
	for i, chance := range slices.Backward(chances) {
		tail += chance
		orMore[i] = tail
	}
	return Distribution{lowest: lowest + first, exactly: chances, orMore: orMore, fumble: fumble}
}

// failure is the chance of failing outright, with a total of 0.
func (d Distribution) failure() float64 {
	if d.exactly == nil {
		return 1
	}
	return d.fumble
}

// Min is the lowest total.
func (d Distribution) Min() int {
	if d.failure() > 0 {
		return min(d.lowest, 0)
	}
	return d.lowest
}

// Max is the highest total before the tail is cut.
func (d Distribution) Max() int {
	highest := d.lowest + len(d.exactly) - 1
	if d.failure() > 0 {
		return max(highest, 0)
	}
	return highest
}

// Chance is the chance of exactly this total.
func (d Distribution) Chance(total int) float64 {
	chance := 0.0
	if total == 0 {
		chance = d.failure()
	}
	if d.lowest <= total && total < d.lowest+len(d.exactly) {
		chance += d.exactly[total-d.lowest]
	}
	return chance
}

// AtLeast is the chance of this total or a higher one. It takes constant time.
func (d Distribution) AtLeast(total int) float64 {
	switch {
	case total <= d.Min():
		return 1
	case total <= 0:
		return min(d.Succeeds(total)+d.failure(), 1)
	}
	return d.Succeeds(total)
}

// Mean is the expected total.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for i, chance := range d.exactly {
		mean += float64(d.lowest+i) * chance
	}
	return mean
}

// Fumble is the chance of a DX fumble or a WW botch.
func (d Distribution) Fumble() float64 { return d.fumble }

// Succeeds is the chance of reaching a difficulty. A fumble and a DX check without dice fail.
func (d Distribution) Succeeds(difficulty int) float64 {
	switch {
	case difficulty <= d.lowest:
		return 1 - d.failure()
	case difficulty >= d.lowest+len(d.orMore):
		return 0
	}
	// Rounding can push a long sum slightly above the most that is possible.
	return min(d.orMore[difficulty-d.lowest], 1-d.fumble)
}

// Beats is the chance that the acting side, d, wins an opposed roll. The reacting side wins ties. A side that
// fumbles or has no DX dice loses; if both do, the reacting side wins.
func (d Distribution) Beats(other Distribution) float64 {
	wins := 0.0
	for i, chance := range d.exactly {
		if chance > 0 {
			wins += chance * (1 - other.Succeeds(d.lowest+i))
		}
	}
	return min(wins, 1)
}

// Plus returns the distribution of a check to which another roll is added. A check that fails outright gains nothing.
func (d Distribution) Plus(other Distribution) Distribution {
	if len(d.exactly) == 0 || len(other.exactly) == 0 {
		return d
	}
	chances := make([]float64, len(d.exactly)+len(other.exactly)-1)
	for i, own := range d.exactly {
		for j, added := range other.exactly {
			chances[i+j] += own * added
		}
	}
	return newDistribution(d.lowest+other.lowest, chances, d.fumble)
}
