package forecast_test

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

// Ann fells anyone with one blow, which costs her 3, and nobody can hurt her.
const evening = `{system: dx3, combatants: [
  {name: Ann, side: pc, initiative: 99, mind: 30, armor: 999, erosion: 30, lois: 3,
   powers: [{name: Jab, check: 20dx+99, attack: 99, cost: 3, range: sight, no_dodge: true}]},
  {name: Rival, body: 1, max_hp: 9999}],
 scenes: [{title: Pier}, {title: Hold, combatants: [{name: Rat, body: 1}]},
  {title: Deck, combatants: [{name: Ogre, body: 1}, {name: Imp, body: 1, reserve: true}]}]}`

func TestAScenarioIsPlayedFromWhereverItStands(t *testing.T) {
	const entry, impulse, blow = 5.5, 11, 3
	hold := []string{"scene with all = 1", "scene with all = 1", "remove Rival"}
	deck := append(hold[:3:3], "scene with all = 1")
	for _, test := range []struct {
		name    string
		lines   []string
		scenes  string
		erosion float64
	}{
		{"before the first scene", nil, "Pier Hold Deck", 30 + 3*entry + impulse + 3*blow},
		{"in a quiet scene", hold[:1], "Hold Deck", 31 + 2*entry + impulse + 3*blow},
		{"before a fight", hold, "Hold Deck", 32 + entry + impulse + 3*blow},
		{"in a fight", append(hold[:3:3], "fight", "next"), "Hold Deck", 32 + entry + impulse + 3*blow},
		{"after a fight", append(hold[:3:3], "fight", "end"), "Deck", 32 + entry + impulse + 2*blow},
		{"before the climax", deck, "", 33 + impulse + 2*blow},
		{"after the impulse check", append(deck[:4:4], "Ann: impulse = 20, 2"), "", 35 + 2*blow},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := forecast(t, after(t, evening, test.lines...), 300, 1)
			var titles []string
			for _, scene := range f.Scenes {
				titles = append(titles, scene.Title)
			}
			if got := strings.Join(titles, " "); got != test.scenes {
				t.Errorf("scenes %q, want %q", got, test.scenes)
			}
			if got := f.PCs[0].Erosion.Mean; f.Won.Value != 1 || f.Rounds.Mean != 2 || math.Abs(got-test.erosion) > 1.2 {
				t.Errorf("won %v in %v rounds at %v%%, want 1 in 2 at %v%%", f.Won.Value, f.Rounds.Mean, got, test.erosion)
			}
		})
	}
}

func TestAScenarioSaysWhatItLeftOut(t *testing.T) {
	got := fmt.Sprint(forecast(t, after(t, evening), 5, 1).Caveats)
	for _, want := range []string{"forecast.between_fights", "forecast.absent([Rival])", "forecast.reserves([Imp], 2)"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestOneDefeatLosesAScenario(t *testing.T) {
	for system, test := range map[view.System]struct {
		ann, ogre string
		lastWon   float64
	}{
		view.DX3:    {"resurrect: 0, initiative: 9, powers: [{name: Jab, check: 20dx+99, attack: 99, range: sight}]", "initiative: 99, powers: [{name: Maul, check: 20dx+99, attack: 99, range: sight}]", 1},
		view.Horror: {"strength: 1, health: 3", "at: 1, armor: 99, strength: 30, weapons: [{name: Axe, damage: 99}]", 0}, // wounds carry on
	} {
		f := forecast(t, after(t, fmt.Sprintf(`{system: %s, combatants: [{name: Ann, side: pc, %s}], scenes: [
  {title: Den, combatants: [{name: Ogre, %s}]}, {title: Yard, combatants: [{name: Rat}]}, {title: Home}]}`, system, test.ann, test.ogre)), 10, 1)
		if f.Lost.Value != 1 || f.Scenes[0].Won.Value != 0 || f.Scenes[1].Won.Value != test.lastWon || f.Scenes[2].Fight {
			t.Errorf("%s: %+v", system, f)
		}
	}
}

func TestALineupMayNameTheEnemyOfAnotherScene(t *testing.T) {
	const file = `{system: dx3, combatants: [
  {name: Ann, side: pc, initiative: 99, mind: 30, armor: 999, powers: [{name: Jab, check: 20dx+99, attack: 99, range: sight}]}],
 scenes: [{title: Hold, combatants: [{name: Rat, body: 1}]}, {title: Pier, with: [Ann, Spy]},
  {title: Deck, combatants: [{name: Ogre, body: 1}]}, {title: Bridge, combatants: [{name: Spy, body: 1}]}, {title: Home, with: [Rat]}]}`
	if f := forecast(t, after(t, file), 5, 1); f.Won.Value != 1 {
		t.Errorf("got %+v", f)
	}
}

func TestTheBuiltInScenario(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	e, err := combat.DemoScenario(combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	f := forecast(t, e.Opening, 40, 1)
	if climax := f.Scenes[3]; f.Won.Value < 0.9 || *climax.Erosion < 60 || *climax.Erosion > 85 || climax.Rounds.Mean != f.Rounds.Mean {
		t.Errorf("got %+v, and the climax opens at %v", f, *climax.Erosion)
	}
	runtime.GOMAXPROCS(4)
	if diff := cmp.Diff(f, forecast(t, e.Opening, 40, 1)); diff != "" {
		t.Errorf("it differs on four cores:\n%s", diff)
	}
}

func TestTheFiguresSoFarGrow(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var runs []int
	_, err := combat.Forecast(ctx, after(t, evening), combat.ForecastOptions{Runs: combat.MaxRuns, SoFar: func(f view.Forecast) {
		runs = append(runs, f.Runs)
		if f.Won.Value != 1 || len(runs) == 2 {
			cancel()
		}
	}})
	if err == nil || len(runs) < 2 || runs[1] <= runs[0] {
		t.Errorf("got %v after %v", err, runs)
	}
}
