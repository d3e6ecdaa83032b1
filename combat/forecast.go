package combat

import (
	"context"

	"engage/combat/internal/forecast"
	"engage/combat/view"
)

// MaxRuns is the most fights that one forecast plays.
const MaxRuns = 1_000_000

// ForecastOptions say how Forecast plays.
type ForecastOptions struct {
	Runs  int
	Seed  uint64
	Focus bool // enemies pile on the best target instead of spreading their attacks

	// SoFar, unless it is nil, gets the figures so far, soon and then now and again: from any goroutine, but one call
	// at a time and with ever more runs. Unlike the result, they depend on timing.
	SoFar func(view.Forecast)
}

// Forecast plays the fight out from s, and every planned scene after it, on all cores and by the policy of
// docs/forecast.md. The result follows from s and the options alone, and tells nothing of the fight's own dice.
//
// A cancelled forecast returns ctx's error, and a fight that has nothing left to decide a *view.Refusal.
func Forecast(ctx context.Context, s Snapshot, o ForecastOptions) (view.Forecast, error) {
	if o.Runs < 1 || o.Runs > MaxRuns {
		return view.Forecast{}, refuse("forecast.runs", view.Number(MaxRuns))
	}
	return forecast.Run(ctx, s.state, forecast.Options(o))
}
