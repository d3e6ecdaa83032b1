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

const inquest = `
system: dx3
combatants: [{name: Ai, side: pc, lois: 2}]
leads:
  - {title: Van, skills: ["info:rumor"], tiers: {6: "White, and dented.", 9: It was stolen.}}
  - {title: Owner, skills: [negotiation], after: "Van:9", required: true, tiers: {8: He limps.}}
scenes:
  - {title: Dream, chapter: opening, with: none}
  - {title: Town, chapter: middle, with: [Ai, all]}
  - {title: Branch}
  - {title: Climax, combatants: [{name: Rat}]}
  - {title: Ending}
`

func TestRule9_10ThePlayersLearnOnlyWhatIsReached(t *testing.T) {
	const script = "scene Town = 1; Ai: investigate Van = 7"
	plain, f := witness(t, inquest, script)
	other, _ := witness(t, strings.NewReplacer("stolen", "borrowed", "Owner", "Thief", "limps", "sings").Replace(inquest), script)
	if diff := cmp.Diff(plain, other); diff != "" {
		t.Errorf("the players can tell what they have not reached:\n%s", diff)
	}
	if leads := f.Now().Players().Leads; len(leads) != 1 || leads[0].Tiers[0].Text != "White, and dented." {
		t.Errorf("the players have the leads %v, want only the van with its first tier", leads)
	}
}

func TestRule9_8TheFirstOptionIsWhatComesNext(t *testing.T) {
	const byKeys = "{system: dx3, combatants: [{name: Ai, side: pc}]}"
	for _, c := range []struct{ file, script, want string }{
		{inquest, "scene", "scene"},
		{inquest, "scene Town = 1", "investigate"},
		{inquest, "scene Town = 1; Ai: investigate Van = 9", "scene"},
		{inquest, "scene Climax with Ai = 1", "fight"},
		{inquest, "scene Climax with Ai = 1; fight; end", "backtrack"},
		{inquest, "scene Climax with Ai = 1; fight; end; backtrack = 5", "scene"},
		{inquest, "scene Ending with Ai", "end"},
		{byKeys, "plan Pier", "scene"},
		{strings.Replace(byKeys, "dx3", "horror", 1), "plan Pier", "scene"},
	} {
		_, f := witness(t, c.file, c.script)
		if got := f.Now().Prompt().Options[0].Verb; got != c.want {
			t.Errorf("after %q the first option is %s, want %s", c.script, got, c.want)
		}
	}
}

func TestAWrittenScenarioKeepsItsChaptersAndLeads(t *testing.T) {
	before := opening(t, inquest)
	e, err := combat.Read(before.Encounter(), combat.Options{Seed: 1})
	noError(t, err)
	if diff := cmp.Diff(before.Board(), e.Opening.Board()); diff != "" {
		t.Errorf("the scenario reads back differently:\n%s", diff)
	}
}
