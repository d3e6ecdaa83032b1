package forecast

import (
	"math"

	"engage/combat/view"
)

// A trial sums the forecasts of the fight at one value.
type trial struct {
	value, runs              int
	rounds, squares          float64
	won, defeats, casualties float64 // in fights
	work                     float64 // combatants times rounds, which stands in for the time taken
	caveats                  []view.Message
}

// add counts a forecast, whose fight of interest lasted these rounds.
func (t *trial) add(f view.Forecast, rounds view.Histogram, combatants int) {
	n := float64(f.Runs)
	for _, bin := range rounds.Bins {
		t.rounds += float64(bin.Count * bin.Value)
		t.squares += float64(bin.Count * bin.Value * bin.Value)
	}
	for _, pc := range f.PCs {
		gone := pc.Dies.Value
		if pc.Backtrack != nil {
			gone += pc.Backtrack.Lost
		}
		t.casualties += gone * n / float64(len(f.PCs))
	}
	t.won += math.Round(f.Won.Value * n)
	t.defeats += math.Round(f.Lost.Value * n)
	t.work += rounds.Mean * n * float64(combatants)
	t.runs, t.caveats = t.runs+f.Runs, f.Caveats
}

// measure returns a mean and its standard error. The error is never 0, for a few fights that all went alike prove
// little. A share is taken to vary as a coin does, which is the most that it can.
func (t *trial) measure(m view.Measure) (mean, stdErr float64) {
	n := float64(t.runs)
	mean = t.rounds / n
	variance := t.squares/n - mean*mean
	if m == view.LostMeasure {
		mean = min(max(t.defeats, t.casualties)/n, 1)
		variance = mean * (1 - mean)
	}
	return mean, math.Sqrt((max(variance, 0) + 1/n) / n)
}

func (t *trial) view() view.Trial {
	estimate := func(m view.Measure, least, most float64) view.Estimate {
		mean, stdErr := t.measure(m)
		return view.Estimate{Mean: mean, Low: max(mean-2*stdErr, min(least, mean)), High: min(mean+2*stdErr, most)}
	}
	n := float64(t.runs)
	return view.Trial{
		Value: t.value, Runs: t.runs, Won: t.won / n, Defeat: t.defeats / n, Casualties: t.casualties / n,
		Rounds: estimate(view.RoundsMeasure, 1, math.Inf(1)), Lost: estimate(view.LostMeasure, 0, 1),
	}
}
