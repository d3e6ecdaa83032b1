package combat_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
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
		{inquest, "scene Town = 1; Ai: investigate Van = 9; scene Branch with Ai = 1", "investigate"},
		{inquest, "lead Owner {reached: 8}; scene Town = 1", "investigate"},
		{inquest, "lead Owner {reached: 8}; lead Van {reached: 6}; scene Town = 1", "scene"},
		{inquest, "lead Owner {reached: 8, required: false}; lead Van {reached: 6}; scene Town = 1", "investigate"},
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

func TestRule9_8ACodeInATitleGivesTheChapter(t *testing.T) {
	for title, want := range map[string]view.Chapter{
		"OP-01: Rain": view.Opening, "ＭＤ２　港": view.Middle, "【CL】屋上": view.Climax, "ED: Home": view.Ending, "ED": view.Ending,
		"Ed's Diner": "", "Ed: a life": "", "EDEN": "", "MD Player": "", "FH-1": "",
	} {
		if got := opening(t, `{system: dx3, scenes: ["`+title+`"]}`).Board().Scenes[0].Chapter; got != want {
			t.Errorf("%s is in the chapter %q, want %q", title, got, want)
		}
	}
}

func TestInvestigatingIsOfferedOnlyWhereItHasAUse(t *testing.T) {
	for _, c := range []struct {
		where   string
		options []view.Option
		want    bool
	}{
		{"the menu of a game with leads", opening(t, inquest).Menu(0), true},
		{"the menu of a game with none", opening(t, ferry).Menu(0), false},
		{"the prompt before a fight", played(t, inquest, "scene Climax with Ai = 1").Prompt().Options, true},
		{"the prompt of round 1", played(t, inquest, "scene Climax with Ai = 1", "fight").Prompt().Options, false},
	} {
		if got := strings.Contains(optionsOf(c.options), "investigate"); got != c.want {
			t.Errorf("%s has investigate: %t, want %t", c.where, got, c.want)
		}
	}
}

func TestASeatInvestigatesAndPaysOnlyForItself(t *testing.T) {
	file := strings.Replace(inquest, "lois: 2}", "counters: {savings: 3}}, {name: Bo, side: pc}", 1)
	const town, short = "scene Town = 1, 1", "scene Town = 1, 1; Ai: investigate Van = 4"
	for _, c := range []struct{ after, pc, line, want string }{
		{town, "Ai", "investigate Van = 4", "Ai: investigate Van = 4"},
		{town, "Bo", "investigate Van = 4", "Bo: investigate Van = 4"},
		{town, "Bo", "Ai: investigate Van = 4", denied},
		{town, "Ai", "investigate Owner = 9", "name.unknown"},
		{town, "Ai", "lead Van {reached: 9}", denied},
		{short, "Ai", "investigate Van = 9", "lead.tried"},
		{short, "Ai", "pay 2", "Ai: pay 2"},
		{short, "Ai", "pay 4", "counter.short"},
		{short, "Bo", "pay 2", "dx3.pay.no_check"},
		{short, "Bo", "Ai: pay 2", denied},
	} {
		if got := verdict(seatOf(t, played(t, file, linesOf(c.after)...), c.pc), c.line); got != c.want {
			t.Errorf("after %q, %s's %q gives %s, want %s", c.after, c.pc, c.line, got, c.want)
		}
	}
}

func TestAPastedTableOfScenesIsPlanned(t *testing.T) {
	const party = "{system: dx3, combatants: [{name: Ai, side: pc}, {name: Rat}, {name: Bo, side: pc}]}"
	for table, want := range map[string][]string{
		"# List\n\n| シーン | PC① | PC② | 備考 |\n| :-- | :-: | :-: | :-- |\n| [OP-1: 雨](a.html) | | ○ | 導入 |\n| MD-1 | ○ | ◎ | |\n| MD-2 | ○ | ? | 分岐 |\n\n| 項目 | 点 |\n| 参加 | 1 |": {
			`plan "OP-1: 雨" with Bo note "導入"`, `plan "MD-1" with Bo, all`, `plan "MD-2" note "分岐"`,
		},
		"Scene\tPC1\tPC2\tPC3\r\nPier\t○\t◎\t×\r\nHold\t○\t\t○\r\nMast\t\t\t○\r\nDream\t\t\r\nDeck\t○": {
			`plan "Pier" with Bo, Ai`, `plan "Hold" with Ai`, `plan "Mast"`, `plan "Dream" with none`, `plan "Deck" with Ai`,
		},
		"Scene\tPC1\nFight\t○\nFight\t○": nil,
	} {
		commands, _, err := opening(t, party).Recruit([]byte(table))
		var got []string
		for _, c := range commands {
			got = append(got, c.String())
		}
		if diff := cmp.Diff(want, got); diff != "" || (err != nil) != (want == nil) {
			t.Errorf("%q gives the error %v and\n%s", table, err, diff)
		}
	}
}
