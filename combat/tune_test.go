package combat_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

const tunedDX3 = `
system: dx3
combatants:
  - {name: Ann, side: pc, max_hp: 1, resurrect: 0, lois: 0, weapons: [{name: Gun, attack: 10, range: sight}]}
  - name: Dr. Null
    max_hp: 40
    skills: {melee: 2}
    weapons: [{name: Mk. II, attack: 3}]
    powers:
      - {name: Jab, timing: major, attack: 4, dice: LV}
      - {name: Ray, timing: major, attack: 9, bands: {100: {attack: 12}}}
  - {name: Hurt, max_hp: 30, hp: 5, reserve: true}
  - {name: 戦闘員, count: 3, at: 30, max_hp: 4, weapons: [{name: Club, attack: 1}]}
`

const tunedHorror = `
system: horror
combatants:
  - {name: Ann, side: pc, health: 1, dexterity: 4, skills: {firearms: 4}, weapons: [{name: Gun, skill: firearms, damage: 2, range: 30}]}
  - {name: Ghoul, health: 9, weapons: [{name: Claw, skill: brawl, damage: 1}]}
  - {name: Rat, count: 2, health: 3, wounds: {lethal: 1}}
`

func rounds(n float64) view.Goal { return view.Goal{Measure: view.RoundsMeasure, Target: n} }

// firstTrial starts a search, and cancels it after the lowest value.
func firstTrial(t *testing.T, s combat.Snapshot, vary string) (first view.Tuning, err error) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = combat.Tune(ctx, s, combat.TuneOptions{Vary: vary, Goal: rounds(3), SoFar: func(soFar view.Tuning) {
		first = soFar
		stop()
	}})
	return first, err
}

func TestWhatCanBeTuned(t *testing.T) {
	for _, tt := range []struct{ file, vary, lowest string }{
		{tunedDX3, "Dr. Null.max_hp", `set "Dr. Null" max_hp 1`},
		{tunedDX3, "dr．HP", `set "Dr. Null" max_hp 1`},
		{tunedDX3, "Dr. Null.装甲", `set "Dr. Null" armor 0`},
		{tunedDX3, "Dr. Null.body", `set "Dr. Null" body 0`},
		{tunedDX3, "Dr. Null.melee", `set "Dr. Null" skills.melee 0`},
		{tunedDX3, "Dr. Null.skills.dodge", `set "Dr. Null" skills.dodge 0`},
		{tunedDX3, "Dr. Null.Jab.attack", `set "Dr. Null" powers.Jab.attack 0`},
		{tunedDX3, "Dr. Null.powers.jab.bonus", `set "Dr. Null" powers.Jab.bonus 0`},
		{tunedDX3, "Dr. Null.Mk. II.attack", `set "Dr. Null" weapons [{name: Mk. II, attack: 0}]`},
		{tunedDX3, "Dr. Null.attack", `set "Dr. Null" powers [{name: Jab, timing: major, dice: LV, attack: 0}, {name: Ray, timing: major, attack: 0, bands: {100: {attack: 3}}}]`},
		{tunedDX3, "Dr. Null.Jab.critical", `set "Dr. Null" powers.Jab.critical +0`},
		{tunedDX3, "Hurt.hp", `set Hurt hp 1`},
		{tunedDX3, "Hurt.max_hp", `set Hurt hp 30; set Hurt max_hp 1`},
		{tunedDX3, "戦闘.attack", `set "戦闘員 1","戦闘員 2","戦闘員 3" weapons.Club.attack 0`},
		{tunedDX3, "戦闘員 2.evasion", `set "戦闘員 2" evasion 0`},
		{tunedDX3, "戦闘員.count", `remove "戦闘員 2","戦闘員 3"`},
		{tunedHorror, "Ghoul.hp", `set Ghoul health 1`},
		{tunedHorror, "Ghoul.max_hp", `set Ghoul health 1`},
		{tunedHorror, "Ghoul.attack", `set Ghoul weapons.Claw.damage 0`},
		{tunedHorror, "Ghoul.armor", `set Ghoul armor 0`},
		{tunedHorror, "Ghoul.strength", `set Ghoul strength 0`},
		{tunedHorror, "Ghoul.Claw.again", `set Ghoul weapons.Claw.again 8`},
		{tunedHorror, "Rat.health", `set "Rat 1","Rat 2" hp 3; set "Rat 1","Rat 2" health 1`},
	} {
		first, err := firstTrial(t, opening(t, tt.file), tt.vary)
		unquoted := strings.NewReplacer(`"`, "").Replace
		if got := strings.Join(first.Commands, "; "); !errors.Is(err, context.Canceled) || unquoted(got) != unquoted(tt.lowest) {
			t.Errorf("%s: %v\n got %s\nwant %s", tt.vary, err, got, tt.lowest)
		}
	}
}

func TestWhatCannotBeTuned(t *testing.T) {
	for vary, key := range map[string]string{
		"Ann": "tune.bad_vary", "Ann.": "tune.bad_vary", "Bob.hp": "name.unknown", "Ann.armr": "file.unknown_key",
		"Ann.Gun.atack": "file.unknown_key", "Ann.note": "tune.not_whole", "Ann.side": "tune.not_whole", "Ann.at": "tune.not_whole",
		"Ann.weapons": "tune.not_whole", "Ann.skills": "tune.not_whole", "Ann.Gun.name": "tune.not_whole", "Ann.body.x": "file.want_value",
		"Dr. Null.Jab.dice": "tune.not_whole", "Hurt.attack": "tune.no_attack",
	} {
		_, err := firstTrial(t, opening(t, tunedDX3), vary)
		if refusal, ok := errors.AsType[*view.Refusal](err); !ok || refusal.Message.Text != key {
			t.Errorf("%s: got %v, want %s", vary, err, key)
		}
	}
}

const tunedDuel = `
system: dx3
combatants:
  - {name: Ann, side: pc, body: 5, max_hp: 20, initiative: 0, evasion: 0, resurrect: 0, lois: 0, weapons: [{name: Gun, attack: 10, range: sight}]}
  - {name: Imp, count: 1, max_hp: 10, evasion: 0, weapons: [{name: Dart, attack: -20, range: sight}]}
`

func TestAFreshForecastBearsTheAnswerOut(t *testing.T) {
	for _, tt := range []struct {
		vary   string
		goal   view.Goal
		within float64
	}{
		{"Imp.hp", rounds(1.5), 0.15},
		{"Imp.attack", view.Goal{Measure: view.LostMeasure, Target: 0.3}, 0.06},
	} {
		s := opening(t, tunedDuel)
		tuned, err := combat.Tune(t.Context(), s, combat.TuneOptions{Vary: tt.vary, Goal: tt.goal, Seed: 1})
		noError(t, err)
		for _, line := range tuned.Commands {
			s, err = apply(s, line)
			noError(t, err)
		}
		f, err := combat.Forecast(t.Context(), s, combat.ForecastOptions{Runs: 500, Seed: 99})
		noError(t, err)
		got := f.Rounds.Mean
		if pc := f.PCs[0]; tt.goal.Measure == view.LostMeasure {
			got = max(f.Lost.Value, pc.Dies.Value+pc.Backtrack.Lost)
		}
		if !tuned.Reached || math.Abs(got-tt.goal.Target) > tt.within {
			t.Errorf("%s: %d gives %.3f, for a goal of %v; reached: %t", tt.vary, tuned.Nearest.Value, got, tt.goal, tuned.Reached)
		}
	}
}

func TestTuningIsTheSameOnAnyNumberOfCores(t *testing.T) {
	on := func(cores int) view.Tuning {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		tuned, err := combat.Tune(t.Context(), opening(t, tunedDuel), combat.TuneOptions{Vary: "Imp.hp", Goal: rounds(1.2), Seed: 7})
		noError(t, err)
		return tuned
	}
	if one, three := on(1), on(3); !reflect.DeepEqual(one, three) {
		t.Errorf("on one core:\n%+v\non three:\n%+v", one, three)
	}
}

func BenchmarkTune(b *testing.B) {
	s := startDemo(b, view.DX3, 1).Now()
	for b.Loop() {
		tuned, err := combat.Tune(b.Context(), s, combat.TuneOptions{Vary: "Conductor.max_hp", Goal: rounds(4), Seed: 1})
		noError(b, err)
		if !tuned.Reached {
			b.Fatalf("the nearest was %+v", tuned.Nearest)
		}
	}
}
