package combat_test

import (
	"errors"
	"os"
	"slices"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// Random play leaves a fight in odd corners, and the policy must find its way on from each.
func TestAForecastGoesOnFromAnyMoment(t *testing.T) {
	t.Parallel()
	for _, system := range combat.Systems() {
		file, err := os.ReadFile("testdata/encounters/" + string(system) + ".yaml")
		noError(t, err)
		f, rng, played := combat.Start(opening(t, string(file))), seeded(1), 0
		for step := range uint64(60) {
			forecast, err := combat.Forecast(t.Context(), playOn(t, f, rng, 3, fightingLines).Now(), combat.ForecastOptions{Runs: 2, Seed: step})
			if _, refused := errors.AsType[*view.Refusal](err); refused {
				continue
			}
			noError(t, err)
			played++
			if slices.ContainsFunc(forecast.Caveats, func(m view.Message) bool { return m.Text == "forecast.stuck" }) {
				t.Fatalf("%s is stuck after %d steps", system, f.Len())
			}
		}
		if played < 10 {
			t.Errorf("%s: only %d moments could be forecast", system, played)
		}
	}
}
