package forecast

import (
	"math"
	"math/rand/v2"
	"testing"

	"engage/combat/view"
)

// searched runs a search on a made-up fight, which has a mean length and is won or not at each value.
func searched(t *testing.T, target float64, seed uint64, fight func(value float64) (rounds float64, won bool)) *search {
	t.Helper()
	s := &search{goal: view.Goal{Measure: view.RoundsMeasure, Target: target}, start: 100, rungs: dial{now: 100, least: 1, most: 25600}.rungs()}
	s.play = func(into *trial, runs int) error {
		noise := rand.New(rand.NewPCG(seed, uint64(into.value<<20+into.runs)))
		mean, won := fight(float64(into.value))
		for range runs {
			rounds := mean + noise.NormFloat64()
			into.runs, into.rounds, into.squares = into.runs+1, into.rounds+rounds, into.squares+rounds*rounds
			if won {
				into.won++
			}
		}
		return nil
	}
	for more := true; more; {
		var err error
		more, err = s.step()
		if err != nil {
			t.Fatal(err)
		}
	}
	if s.spent() > 1+mostRuns/2.0/runBudget {
		t.Errorf("it spent %.2f of its budget", s.spent())
	}
	return s
}

func TestTheSearchFindsItsWayOnAnyCurve(t *testing.T) {
	peak := func(v float64) (float64, bool) { return max(6-math.Abs(v-250)/50, 1), v <= 250 }
	for _, tt := range []struct {
		name      string
		fight     func(value float64) (rounds float64, won bool)
		target    float64
		low, high int
		reached   bool
	}{
		{"rising", func(v float64) (float64, bool) { return 1 + v/70, true }, 4, 203, 217, true},
		{"far above the start", func(v float64) (float64, bool) { return 1 + v/3000, true }, 4, 8700, 9300, true},
		{"falling", func(v float64) (float64, bool) { return 1 + 200/(v+20), true }, 4, 44, 49, true},
		{"a long plateau first", func(v float64) (float64, bool) { return 2 + max(v-500, 0)/20, true }, 3, 517, 523, true},
		{"stairs", func(v float64) (float64, bool) { return 1 + math.Floor(v/60), true }, 3, 119, 180, true},
		{"the winning side of a peak", peak, 4, 145, 155, true},
		{"the winning side, when that is the far one", func(v float64) (float64, bool) {
			rounds, won := peak(v)
			return rounds, !won
		}, 4, 345, 355, true},
		{"a peak between two rungs", peak, 5.7, 228, 272, true},
		{"a peak too low", peak, 8, 230, 270, false},
		{"flat", func(float64) (float64, bool) { return 2, true }, 3, 1, 25600, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			for seed := range uint64(20) {
				s := searched(t, tt.target, seed, tt.fight)
				if got := s.nearest().value; got < tt.low || got > tt.high || s.reached() != tt.reached {
					t.Errorf("seed %d: got %d, reached %t", seed, got, s.reached())
				}
			}
		})
	}
}
