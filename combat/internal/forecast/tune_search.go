package forecast

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"engage/combat/view"
)

const (
	// A value is first played firstRuns times. That is doubled, up to mostRuns, while it might be the answer.
	firstRuns, mostRuns = 32, 2048
	// The search ends when it has used either budget. Neither is a time, so that a seed always gives the same answer.
	runBudget, workBudget = 7000, 250_000
	// A value counts as lying on one side of the goal when it is more than sure standard errors from it.
	sure = 2.5
	// peakProbes is how many values are tried around the nearest, in case the curve reaches the goal between two rungs.
	peakProbes = 6
)

// A search finds where a noisy curve meets a goal. It climbs a ladder of values until the curve crosses the goal,
// and then narrows that crossing. Each step is chosen afresh from all that is known, so a crossing that turns out
// to be noise is simply left.
type search struct {
	goal  view.Goal
	start int   // the value now, which wins a tie
	rungs []int // still to be tried, rising
	play  func(into *trial, runs int) error

	trials  []*trial // by rising value
	refused map[int]bool
	probes  int
}

// step plays some more fights, and reports false once there is nothing left to do.
func (s *search) step() (more bool, err error) {
	below, above := s.crossing()
	switch {
	case s.climbing(below, above):
		value := s.rungs[0]
		s.rungs = s.rungs[1:]
		return true, s.try(value)
	case s.spent() >= 1:
		return false, nil
	case below != nil:
		return s.narrow(below, above)
	}
	return s.approach()
}

// climbing reports whether the next rung is worth a try. One is tried beyond a crossing, to show how the curve goes on.
func (s *search) climbing(below, above *trial) bool {
	n := len(s.trials)
	switch {
	case len(s.rungs) == 0:
		return false
	case n < 3:
		return true
	case s.spent() >= 1:
		return false
	case below != nil && (s.goal.Measure == view.LostMeasure || winnable(below, above)):
		return above == s.trials[n-1] && s.rungs[0] <= 2*above.value
	}
	return !s.settled(s.trials[n-3:])
}

// settled reports whether the party has stopped winning, and the curve has stopped moving.
func (s *search) settled(last []*trial) bool {
	first, firstErr := last[0].measure(s.goal.Measure)
	return s.trials[0].won > 0 && !slices.ContainsFunc(last, func(t *trial) bool {
		mean, stdErr := t.measure(s.goal.Measure)
		return t.won > 0 || math.Abs(mean-first) > sure*math.Hypot(firstErr, stdErr)
	})
}

func winnable(a, b *trial) bool { return a.won/float64(a.runs)+b.won/float64(b.runs) >= 1 }

// crossing returns two neighbours that have the goal between them, or nils. A fight can be short because the party
// wins or because it loses, so the first crossing at which it mostly wins comes before any other.
func (s *search) crossing() (below, above *trial) {
	for i := 1; i < len(s.trials); i++ {
		a, b := s.trials[i-1], s.trials[i]
		switch {
		case (s.miss(a) < 0) == (s.miss(b) < 0):
		case winnable(a, b):
			return a, b
		case below == nil:
			below, above = a, b
		}
	}
	return below, above
}

// narrow makes sure of both ends of a crossing, and then tries the value that a straight line between them suggests.
func (s *search) narrow(below, above *trial) (more bool, err error) {
	nearest := s.nearest()
	for _, t := range []*trial{below, above} {
		if t.runs < mostRuns && s.errorsOff(t) < sure {
			return true, s.play(t, t.runs)
		}
	}
	if gap := above.value - below.value; gap > 1 && (nearest.runs < mostRuns || s.errorsOff(nearest) > 0.5) {
		part := s.miss(below) / (s.miss(below) - s.miss(above))
		part = min(max(part, 0.15), 0.85) // otherwise a plateau at one end would make the search very slow
		if value := below.value + min(max(int(math.Round(part*float64(gap))), 1), gap-1); !s.refused[value] {
			return true, s.try(value)
		}
	}
	// Where one step of the value changes the result a lot, either neighbour may be the nearer to the goal.
	for _, t := range []*trial{below, above} {
		if t.runs < mostRuns/4 && above.value-below.value == 1 {
			return true, s.play(t, t.runs)
		}
	}
	return false, nil
}

// approach looks more closely at the value that came nearest, and on each side of it.
func (s *search) approach() (more bool, err error) {
	nearest := s.nearest()
	if nearest.runs < mostRuns/8 || nearest.runs < mostRuns && s.errorsOff(nearest) < sure {
		return true, s.play(nearest, nearest.runs)
	}
	i := slices.Index(s.trials, nearest)
	before, after := s.trials[max(i-1, 0)], s.trials[min(i+1, len(s.trials)-1)]
	farther := before
	if after.value-nearest.value > nearest.value-before.value {
		farther = after
	}
	value := (nearest.value + farther.value) / 2
	if s.probes == peakProbes || s.reached() || value == nearest.value || value == farther.value || s.refused[value] {
		return false, nil
	}
	s.probes++
	return true, s.try(value)
}

// try plays a new value. One that the field cannot have is passed over, unless no value at all will do.
func (s *search) try(value int) error {
	t := &trial{value: value}
	err := s.play(t, firstRuns)
	if _, refused := errors.AsType[*view.Refusal](err); refused && len(s.trials)+len(s.rungs) > 0 {
		if s.refused == nil {
			s.refused = map[int]bool{}
		}
		s.refused[value] = true
		return nil
	}
	if err == nil {
		s.trials = append(s.trials, t)
		slices.SortFunc(s.trials, func(a, b *trial) int { return a.value - b.value })
	}
	return err
}

// nearest returns the best answer so far.
func (s *search) nearest() *trial {
	candidates := s.trials
	if below, above := s.crossing(); below != nil {
		candidates = []*trial{below, above}
	}
	distance := func(t *trial) int { return max(t.value-s.start, s.start-t.value) }
	return slices.MinFunc(candidates, func(a, b *trial) int {
		return cmp.Or(cmp.Compare(math.Abs(s.miss(a)), math.Abs(s.miss(b))), distance(a)-distance(b))
	})
}

func (s *search) reached() bool {
	below, _ := s.crossing()
	return below != nil || s.errorsOff(s.nearest()) <= 2
}

func (s *search) miss(t *trial) float64 {
	mean, _ := t.measure(s.goal.Measure)
	return mean - s.goal.Target
}

func (s *search) errorsOff(t *trial) float64 {
	mean, stdErr := t.measure(s.goal.Measure)
	return math.Abs(mean-s.goal.Target) / stdErr
}

// spent returns the share of the budget that is gone.
func (s *search) spent() float64 {
	var runs, work float64
	for _, t := range s.trials {
		runs, work = runs+float64(t.runs), work+t.work
	}
	return max(runs/runBudget, work/workBudget)
}
