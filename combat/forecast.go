package combat

import (
	"context"

	"engage/combat/internal/forecast"
	"engage/combat/view"
)

// MaxRuns is the most fights that one forecast plays.
const MaxRuns = 1_000_000

// Forecast plays the fight out from s, and every planned scene after it, runs times,
// on all cores and by the policy of docs/forecast.md.
// The result follows from s, runs and seed alone, and tells nothing of the fight's own dice.
//
// Progress, unless it is nil, is told how many fights are done: from any goroutine, but one call at a
// time and in rising order. A cancelled forecast returns ctx's error, and a fight that has nothing
// left to decide a *view.Refusal.
func Forecast(ctx context.Context, s Snapshot, runs int, seed uint64, progress func(done int)) (view.Forecast, error) {
	return runForecast(ctx, s, forecast.Options{Runs: runs, Seed: seed, Progress: progress})
}

// ForecastOptions say how ForecastWith plays.
type ForecastOptions struct {
	Runs  int
	Seed  uint64
	Focus bool // enemies pile on the best target instead of spreading their attacks

	// SoFar, unless it is nil, gets the figures so far, soon and then now and again: from any goroutine, but one call
	// at a time and with ever more runs. Unlike the result, they depend on timing.
	SoFar func(view.Forecast)
}

// ForecastWith is Forecast with more options.
func ForecastWith(ctx context.Context, s Snapshot, o ForecastOptions) (view.Forecast, error) {
	return runForecast(ctx, s, forecast.Options{Runs: o.Runs, Seed: o.Seed, Focus: o.Focus, SoFar: o.SoFar})
}

func runForecast(ctx context.Context, s Snapshot, o forecast.Options) (view.Forecast, error) {
	if o.Runs < 1 || o.Runs > MaxRuns {
		return view.Forecast{}, refuse("forecast.runs", view.Number(MaxRuns))
	}
	return forecast.Run(ctx, s.state, o)
}
