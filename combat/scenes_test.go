package combat_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
)

const ferry = `
system: dx3
combatants:
  - {name: Ai, side: pc, initiative: 9, max_hp: 30}
scenes:
  - title: Pier
    combatants: [{name: Rat, count: 2, max_hp: 5}]
`

func TestRule9_2ThePlayersLearnNothingOfPlannedScenes(t *testing.T) {
	const script = "scene with all = 4; fight; end; scene Street with Ai = 2"
	plain, _ := witness(t, ferry, script)
	plotted, _ := witness(t, ferry+`    note: it is a trap
  - title: Hold
    combatants: [{name: Rat, count: 3}, {name: Ally, side: ally}, {name: Guest, side: pc}]
`, "plan Roof note windy;"+script+"; plan Roof off")
	if diff := cmp.Diff(plain, plotted); diff != "" {
		t.Errorf("the players can tell what is planned:\n%s", diff)
	}
}

func TestRule9_3TheDeadAreLeftBehind(t *testing.T) {
	_, f := witness(t, ferry, `scene with all = 4; set "Rat 1" state dead; scene Street with Ai = 2`)
	for _, figure := range f.Now().Players().Figures {
		if got, want := figure.OnScene(), figure.Name == "Ai"; got != want {
			t.Errorf("%s is on the scene: %t, want %t", figure.Name, got, want)
		}
	}
	if file := string(f.Now().Encounter()); strings.Contains(file, "dead") {
		t.Errorf("the written encounter brings the dead back:\n%s", file)
	}
}

func TestAWrittenScenarioNamesNobodyWhoIsLeftBehind(t *testing.T) {
	s := opening(t, `{system: dx3, scenes: [Pier], combatants: [{name: Ai, side: pc, statuses: ["hatred:Rat"]}, {name: Rat, state: dead}]}`)
	_, err := combat.Read(s.Encounter(), combat.Options{})
	noError(t, err)
}

func TestAWrittenScenarioKeepsItsPlan(t *testing.T) {
	before := opening(t, ferry+"  - {title: Hold, note: dark, combatants: [{name: Lurker, reserve: true}]}\n")
	e, err := combat.Read(before.Encounter(), combat.Options{Seed: 1})
	noError(t, err)
	if diff := cmp.Diff(before.Board(), e.Opening.Board()); diff != "" {
		t.Errorf("the scenario reads back differently:\n%s", diff)
	}
}
