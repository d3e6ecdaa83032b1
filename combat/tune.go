package combat

import (
	"context"

	"engage/combat/internal/forecast"
	"engage/combat/view"
)

// TuneOptions say what Tune varies, and to what end.
type TuneOptions struct {
	Vary  string // NAME.FIELD, as in docs/forecast.md
	Goal  view.Goal
	Seed  uint64
	Focus bool // as in ForecastOptions

	// SoFar, unless it is nil, gets the curve each time that it has grown, on the goroutine that called Tune.
	SoFar func(view.Tuning)
}

// Tune forecasts the fight at many values of one field, to find the one that meets a goal. The result follows from
// s and the options alone. A goal that no value meets is no error: see the result's Reached.
//
// A cancelled search returns ctx's error. A wrong name, field or goal, or a fight that cannot be forecast, is a
// *view.Refusal.
func Tune(ctx context.Context, s Snapshot, o TuneOptions) (view.Tuning, error) {
	return forecast.Tune(ctx, s.state, o.Vary, o.Goal, forecast.Options{Seed: o.Seed, Focus: o.Focus}, o.SoFar)
}

// ParseGoal reads a number of rounds such as 3.5, or a share such as 0.2 or 20%.
func ParseGoal(measure view.Measure, text string) (view.Goal, error) {
	return forecast.ParseGoal(measure, text)
}

// Dials lists the numbers of the enemies that a GM is likely to tune: those of the selected one first, and then of
// the toughest. Tune takes others too.
func (s Snapshot) Dials(selected view.ID) []view.Dial { return forecast.Dials(s.state, selected) }
