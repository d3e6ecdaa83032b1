package forecast_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

func demo(t *testing.T, system view.System) combat.Snapshot {
	t.Helper()
	e, err := combat.Demo(system, combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return e.Opening
}

// after reads an encounter and plays lines that must be accepted.
func after(t *testing.T, file string, lines ...string) combat.Snapshot {
	t.Helper()
	e, err := combat.Read([]byte(file), combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s := e.Opening
	for _, line := range lines {
		command, err := combat.Parse(line)
		if err == nil {
			s, _, err = combat.Apply(s, command)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return s
}

func forecast(t *testing.T, s combat.Snapshot, runs int, seed uint64) view.Forecast {
	t.Helper()
	f, err := combat.Forecast(t.Context(), s, combat.ForecastOptions{Runs: runs, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestASeedGivesOneReportOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, system := range combat.Systems() {
		s := demo(t, system)
		runtime.GOMAXPROCS(1)
		alone := forecast(t, s, 200, 7)
		runtime.GOMAXPROCS(4)
		if diff := cmp.Diff(alone, forecast(t, s, 200, 7)); diff != "" {
			t.Errorf("%s differs on four cores:\n%s", system, diff)
		}
		if other := forecast(t, s, 200, 8); cmp.Equal(alone.PCs, other.PCs) {
			t.Errorf("%s is the same with another seed", system)
		}
	}
}

// Ann has one attack before she is certain to fall, and its exact chance is known: a d10 of damage
// needs 8 or more, after a check of one die that fumbles on a 1 and rolls a second d10 on a 10.
func TestTheShareWonIsTheExactChance(t *testing.T) {
	s := after(t, `{system: dx3, combatants: [
  {name: Ann, side: pc, initiative: 9, resurrect: 0, powers: [{name: Jab, check: 1dx11, attack: 0, weapon: none, no_dodge: true}]},
  {name: Ogre, at: 0, max_hp: 8, powers: [{name: Maul, check: 20dx+9, attack: 99, no_dodge: true}]}]}`)
	const exact = 0.8*0.3 + 0.1*0.79
	f := forecast(t, s, 4000, 1)
	if f.Won.Low > exact || f.Won.High < exact || f.Won.High-f.Won.Low > 0.03 {
		t.Errorf("won %+v, want a narrow interval around %v", f.Won, exact)
	}
	if f.PCs[0].Falls != f.Lost || math.Abs(f.Won.Value+f.Lost.Value-1) > 1e-9 || f.Rounds.Mean != 1 {
		t.Errorf("the figures do not agree: %+v", f)
	}
}

const duel = `{system: dx3, combatants: [{name: Ann, side: pc, body: 3, initiative: 9}, {name: Ogre, at: 0, body: 3, max_hp: 5}]}`

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		key  string
		s    combat.Snapshot
		runs int
	}{
		{"forecast.no_party", after(t, duel, "remove Ann"), 1},
		{"forecast.no_enemy", after(t, duel, "remove Ogre"), 1},
		{"forecast.over", after(t, duel, "end"), 1},
		{"forecast.decided", after(t, duel, "hurt Ogre 9"), 1},
		{"forecast.runs", after(t, duel), 0},
		{"forecast.runs", after(t, duel), combat.MaxRuns + 1},
	} {
		_, err := combat.Forecast(t.Context(), test.s, combat.ForecastOptions{Runs: test.runs, Seed: 1})
		if refusal, ok := errors.AsType[*view.Refusal](err); !ok || refusal.Message.Text != test.key {
			t.Errorf("got %v, want %s", err, test.key)
		}
	}
}

func TestItGoesOnFromTheMiddleOfAnAttack(t *testing.T) {
	lines := []string{"option rolls ask", "next", "attack Ogre = 90", "dodge = 3", "damage = 60"}
	for n := 3; n <= len(lines); n++ {
		if f := forecast(t, after(t, duel, lines[:n]...), 50, 1); f.Won.Value != 1 || f.Rounds.Mean != 1 {
			t.Errorf("after %q: won %v in %v rounds", lines[n-1], f.Won.Value, f.Rounds.Mean)
		}
	}
	if f := forecast(t, after(t, duel, "hurt Ann 99"), 50, 1); f.Won.Value == 0 || f.PCs[0].Falls.Value != 1 {
		t.Errorf("the last PC, asked whether she gets up: %+v", f)
	}
}

func TestAStalemateIsUndecidedAfterFiftyRounds(t *testing.T) {
	f := forecast(t, after(t, duel, "set Ann armor 999", "set Ogre armor 999"), 5, 1)
	if f.Undecided.Value != 1 || f.Undecided.High != 1 || f.Won.Low != 0 || f.Rounds.Mean != 50 || len(f.Caveats) > 0 {
		t.Errorf("got %+v", f)
	}
}

func TestCaveats(t *testing.T) {
	f := forecast(t, after(t, `{system: dx3, combatants: [
  {name: Ann, side: pc, body: 3, note: Shy., statuses: [soaked], powers: [
    {name: Jab, timing: major, attack: 30, note: Burns.}, {name: Mend, timing: major, heal: 5, needs: 200}, {name: Hide, timing: constant, grants: {armor: 1}}]},
  {name: Bob, side: pc},
  {name: Rat, count: 3, reserve: true, max_hp: 1}]}`), 20, 1)
	want := "[forecast.cards([Bob, Rat], 8dx+4@8, attack 12, cost 5) forecast.notes([Ann]) forecast.markers([Ann]) forecast.reserves([Rat], 2)" +
		" forecast.unused([forecast.whose(Ann, Mend)]) forecast.power_notes([forecast.whose(Ann, Jab)])]"
	if got := fmt.Sprint(f.Caveats); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if f.Won.Value != 1 || f.Rounds.Bins[0].Value < 2 || f.PCs[1].Backtrack != nil {
		t.Errorf("got %+v", f)
	}
}

func TestBacktrack(t *testing.T) {
	f := forecast(t, after(t, `{system: dx3, combatants: [
  {name: Ann, side: pc, initiative: 9, erosion: 104, lois: 1, powers: [{name: Jab, check: 20dx+9, attack: 99, cost: 2, no_dodge: true}]},
  {name: Ogre, at: 0, body: 1, e_lois: 1}]}`), 10, 1)
	want := view.Prospect{
		Name: "Ann", Falls: f.Lost, Dies: f.Lost,
		Erosion:   &view.Histogram{Mean: 106, Bins: []view.Bin{{Value: 106, Count: 10}}},
		Backtrack: &view.Backtrack{Lost: 0.6, LostAtBest: 0.0015}, // 6 or less on one d10, and on four
	}
	if diff := cmp.Diff(want, f.PCs[0]); diff != "" {
		t.Error(diff)
	}
}

func TestACancelledForecastStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	runs := 0
	_, err := combat.Forecast(ctx, demo(t, view.DX3), combat.ForecastOptions{Runs: combat.MaxRuns, SoFar: func(f view.Forecast) {
		runs = f.Runs
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || runs == 0 || runs == combat.MaxRuns {
		t.Errorf("got %v after %d fights", err, runs)
	}
}
