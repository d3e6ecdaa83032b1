package combat

import (
	"context"

	"engage/combat/internal/forecast"
	"engage/combat/view"
)

// MaxRuns is the most fights that one forecast plays.
const MaxRuns = 1_000_000

// Forecast plays the fight out from s, runs times, on all cores and by the policy of docs/forecast.md.
// The result follows from s, runs and seed alone, and tells nothing of the fight's own dice.
//
// Progress, unless it is nil, is told how many fights are done: from any goroutine, but one call at a
// time and in rising order. A cancelled forecast returns ctx's error, and a fight that has nothing
// left to decide a *view.Refusal.
func Forecast(ctx context.Context, s Snapshot, runs int, seed uint64, progress func(done int)) (view.Forecast, error) {
	if runs < 1 || runs > MaxRuns {
		return view.Forecast{}, refuse("forecast.runs", view.Number(MaxRuns))
	}
	return forecast.Run(ctx, s.state, runs, seed, progress)
}
