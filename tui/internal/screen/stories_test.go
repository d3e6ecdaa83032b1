package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

const skirmish = `
system: dx3
title: Skirmish
combatants:
  - name: Aya
    side: pc
    sense: 6
    lois: 2
    weapons: [{name: Gun, skill: ranged, attack: 30, accuracy: 30, range: 50}]
  - {name: Rin, side: pc, initiative: 9, max_hp: 27}
  - {name: Wolf, at: 10, body: 1, max_hp: 200}
  - {name: Ghost, at: 30, secret: true, initiative: 0, note: a secret plan}
`

func TestAPlainAttackTakesSixKeys(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter")
	g.keys("a Enter Enter Enter Enter Enter")
	g.did("apply")
	g.sees("Wolf loses", "Rin is up")
}

func TestAnAttackOnTenMooksTakesAtMostEightKeys(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Mei, side: pc, mind: 9, powers: [{name: Squall, timing: major, skill: rc, bonus: 20, attack: 40, target: area-select, range: sight}]}
  - {name: Mook, count: 10, evasion: 5}
  - {name: Sniper, at: 40}`)
	g.keys("Enter")
	g.keys("a Enter Enter Enter D Enter Enter")
	for _, c := range g.fightPage().view.board.Combatants {
		if down := c.State == view.Down; down != strings.HasPrefix(c.Name, "Mook") {
			t.Errorf("%s is %s", c.Name, c.State)
		}
	}
}

func TestRollsAreTypedWhereTheyAreNeeded(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter a Enter 25 Enter")
	g.did("Aya: attack Wolf with Gun = 25")
	g.keys("10_4_4 Enter")
	g.sees("✗")
	g.keys("Back Back Enter")
	g.did("Wolf: dodge = [10 4]")
	g.keys("Enter Enter")

	g.keys("a Enter Enter")
	g.sees("A card's dice are unknown")
	g.keys("１８ Enter")
	g.did("Rin: attack Wolf = 18")
}

func TestATroopsDiceAreTypedOnce(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Thug, count: 2, at: 0, initiative: 9, max_hp: 10}
  - {name: Rin, side: pc, initiative: 1, max_hp: 200}`)
	g.keys("Enter a Enter 4dx+1 Enter t Enter")
	g.sees("D10")
	g.keys("2d10 Enter Enter a Enter")
	g.sees("Thug 2", "› 4dx+1")
	g.keys("Enter t 7 Enter")
	g.did(`"Thug 2": damage = 7`)
}

func TestEnterDoesNotSpendAMoveOnStayingPut(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter m Enter")
	g.did("next")
	g.keys("Enter")
	g.did("Aya: move 10,0")
}

func TestAFreePowerThatChangesNothingIsNotOffered(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Aya, side: pc, sense: 6, powers: [{name: Hush, timing: auto}, {name: Brace, timing: auto, cost: 2}]}
  - {name: Wolf, at: 0, body: 1, powers: [{name: Mirror, timing: auto, note: turns the attack back}]}`)
	g.resize(160, 40)
	g.keys("Enter a Enter Enter Enter")
	g.sees("Aya: Brace, Wolf: Mirror")
	g.lacks("Aya: Hush")
}

func TestHurtingIsAsQuickAsWritingItDown(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("- 12 Down Enter")
	g.did("hurt Rin 12")
	g.keys("＋ 5 Enter")
	g.sees("20/27")
	g.keys("ｕ")
	g.sees("15/27", "Undone")
	g.keys("Ctrl+R")
	g.sees("20/27")
}

func TestARefusalNamesTheRuleAndOffersTheOverrule(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter :attack_Wolf_with_hands Enter")
	g.sees("out of range", "rule 4.1", "! overrule")
	g.keys("!")
	g.did("! Aya: attack Wolf with hands")
	g.sees("GM ruling")
}

func TestTheCommandLineCompletesAndRemembers(t *testing.T) {
	g := playing(t, skirmish)
	g.keys(":hur Tab W Tab 3 Enter")
	g.did("hurt Wolf 3")
	g.keys(": Up Back 4 Enter")
	g.did("hurt Wolf 4")
	g.keys(":hrut Enter")
	g.sees("did you mean hurt?")
}

func TestAStepIsAmendedFromTheLog(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("- 9 Enter j - 2 Enter l Down Enter Back 1 Enter")
	g.sees("22/23", "25/27")
}

func TestAMoveShowsWhereItStops(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter m Tab Tab")
	g.sees("stops at B (10,0)")
	g.keys("Enter")
	g.did("Aya: move toward 30,0")
	g.sees("engaged")
}

func TestAPasteNeverRunsAsKeys(t *testing.T) {
	g := playing(t, skirmish)
	for _, junk := range []string{"uuuq", "\x1b[31mq\r", "a\nb\nc", `{"kind": "character"`} {
		g.send(tea.PasteMsg{Content: junk})
		g.Do(ui.CloseDialogs)
	}
	if steps := g.fight().Len(); steps != 0 {
		t.Errorf("pasting played %d steps", steps)
	}
}

func TestFromAnEmptyStartScreenToAFirstAttackInChinese(t *testing.T) {
	token := func(name string) tea.Msg {
		return tea.PasteMsg{Content: `{"kind":"character","data":{"name":"` + name + `","initiative":12,
			"status":[{"label":"HP","value":30,"max":30},{"label":"侵蝕","value":61}],
			"params":[{"label":"肉体","value":"4"},{"label":"感覚","value":"5"},{"label":"精神","value":"2"},{"label":"社会","value":"1"},{"label":"白兵","value":"3"}]}}`}
	}
	g := sit(t, settings.Settings{Language: text.TraditionalChinese})
	g.openHome()
	g.keys("n Enter 倉庫 Enter")
	for _, name := range []string{"小凜", "阿海"} {
		g.send(token(name))
		if _, notes := g.Top().(*ui.Reader); notes {
			g.keys("Enter")
		}
	}
	g.keys("Tab 特務_6_15_x5 Enter Enter")
	g.did("add 特務 side=enemy initiative=6 max_hp=15 count=5")
	g.keys("Enter m Tab Enter a Enter Enter")
	g.did(`小凜: attack "特務 1"`)
	g.straight()
}

func TestFormsEditAStatBlock(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("j U /weapons Enter Enter Axe Enter /attack Enter 7 Enter Esc Esc /skills Enter melee_4 Enter Esc")
	g.keys("Tab")
	g.sees("Axe 1DX+4, attack 7")
	g.keys("U /armor Enter many Enter")
	g.sees("not a whole number")
}

func TestTheLibraryKeepsCombatantsForOtherFights(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Y y")
	g.sees("Aya 2")
	g.keys("q")
	g.start("system: dx3")
	g.keys("B ay Enter")
	g.sees("Aya", "23/23")
}

func TestAFightIsWrittenOutButOverwritesNothing(t *testing.T) {
	g := playing(t, skirmish)
	path := filepath.Join(t.TempDir(), "out.yaml")
	for range 2 {
		g.keys("W")
		g.typeIn(path)
		g.keys("Enter")
	}
	g.sees("never overwritten")
	if e, err := combat.Load(path, combat.Options{}); err != nil || len(e.Opening.Board().Combatants) != 4 {
		t.Errorf("reading it back: %v", err)
	}
}

func TestAFightThatCannotBeSavedSaysSoAndGoesOn(t *testing.T) {
	g := sit(t, settings.Settings{})
	if err := os.WriteFile(filepath.Dir(filepath.Dir(settings.Saves())), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	g.start(skirmish)
	g.keys("- 3 Enter q")
	g.sees("not saved", "quitting loses it")
	path := filepath.Join(t.TempDir(), "elsewhere.jsonl")
	g.keys("Esc Ctrl+S")
	g.typeIn(path)
	g.keys("Enter - 1 Enter")
	g.sees("✓ saved")
	if saved, err := combat.Review(path); err != nil || saved.Len() != 2 {
		t.Errorf("the other file: %v", err)
	}
}

func TestTheStartScreenResumesRenamesAndDeletes(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter a Enter Enter q")
	if err := os.WriteFile(filepath.Join(settings.Saves(), "broken.jsonl"), []byte("junk"), 0o600); err != nil {
		t.Fatal(err)
	}
	g.openHome()
	h := g.Top().(*homePage)
	g.finishJobs(g.Flush())
	g.sees("Skirmish", "Double Cross · Round 1 · standing: Aya, Rin, Wolf", "cannot be opened")
	for h.current().err != nil {
		g.keys("j")
	}
	g.keys("R Dawn Enter Enter")
	g.sees("Dawn", "Wolf reacts to")
	g.keys("q x y")
	g.lacks("Dawn")
	g.sees("broken")
}

func TestAReplayStepsSearchesAndForks(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("n hush Enter - 4 Enter - 5 Enter")
	original := g.fight().Path()
	g.keys("H g")
	g.sees("0/3", "23/23")
	g.keys("/loses_4 Enter")
	g.sees("2/3", "19/23", "hush", "Ghost")
	g.keys("v")
	g.sees("1/2")
	g.lacks("hush")
	g.lacks("Ghost")
	g.keys("f")
	if fork := g.fight(); fork.Len() != 2 || fork.Path() == original {
		t.Errorf("the fork has %d steps in %s", fork.Len(), fork.Path())
	}
	if saved, err := combat.Review(original); err != nil || saved.Len() != 3 {
		t.Errorf("the original has changed: %v", err)
	}
}

func TestThePlayersScreenIsTheSameWithAndWithoutSecrets(t *testing.T) {
	var screens []string
	for _, encounter := range []string{skirmish, skirmish[:strings.Index(skirmish, "  - {name: Ghost")]} {
		g := playing(t, encounter)
		g.keys("Enter a Enter 40 Enter t 50 Enter Enter")
		g.Do(openWatch(g.app.keys, g.fight()))
		g.lacks("150")
		screens = append(screens, g.View().Content)
	}
	if screens[0] != screens[1] {
		t.Errorf("they differ:\n%s\n%s", screens[0], screens[1])
	}
}

func TestASearchStartsFromTheGrid(t *testing.T) {
	g := playing(t, `
system: horror
combatants:
  - {name: Guard, skills: {investigation: 2}}
  - {name: Cat, side: pc, skills: {stealth: 1}, sneaking: true}`)
	g.keys("o")
	g.sees("Guard → Cat", "unlocated")
	g.keys("Enter 3 Enter 0 Enter")
	g.did("Guard: search Cat = 3, 0")
	g.sees("Guard → Cat", "vague")
}

func TestAForecastOpensItsReport(t *testing.T) {
	g := playing(t, ratHunt)
	_, cmd := g.Update(tea.KeyPressMsg{Code: 'F', Text: "F"})
	g.sees("Playing it out")
	g.finishJobs(cmd)
	if f, ok := g.Top().(*forecaster); !ok || f.Latest.Runs != forecastRuns {
		t.Errorf("no report:\n%s", g.screen())
	}
}

func TestKeysCanBeRebound(t *testing.T) {
	g := sit(t, settings.Settings{Keys: []settings.Key{{Action: "hurt", Key: "a"}, {Action: "atack", Key: "x", Line: 4}}})
	g.start(skirmish)
	g.sees(`line 4: unknown action "atack"`)
	g.keys("a 2 Enter")
	g.did("hurt Aya 2")
}

func TestNoTwoActionsOnAPageShareAKey(t *testing.T) {
	all := bindings()
	for i, a := range all {
		for _, b := range all[:i] {
			if _, shared := (keymap{b}).find(ui.KeyPress{Name: a.keys.Keys()[0]}); shared && a.meets(b) {
				t.Errorf("%s and %s share %s", a.name, b.name, a.keys.Keys()[0])
			}
		}
	}
}

func TestEnterNeverLandsOnAFriend(t *testing.T) {
	for system, opening := range map[string]string{"dx3": "Enter", "horror": ":fight_=_10,_1,_1 Enter"} {
		t.Run(system, func(t *testing.T) {
			g := playing(t, "system: "+system+`
combatants:
  - {name: Aya, side: pc, initiative: 20, skills: {dodge: 1}}
  - {name: Rin, side: pc}
  - {name: Wolf, at: 40}`)
			g.keys(opening + " a")
			g.sees("Wolf", "Rin")
			g.lacks("▸ Rin")
		})
	}
}

func TestHomeAndEndReachTheEndsOfAList(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("U End Enter End")
	g.lacks("max HP")
	g.keys("Home")
	g.sees("▸ name")
}

func TestDoubledDamageIsBracketedOnlyAroundASum(t *testing.T) {
	for armor, want := range map[string]string{"0": "(10 x 2)", "3": "((10 - armor 3) x 2)"} {
		g := playing(t, `
system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 9, max_hp: 27}
  - {name: Wolf, initiative: 2, max_hp: 50}
  - {name: Cub, initiative: 1, max_hp: 50, armor: `+armor+`}
`)
		g.keys("Enter a Space Space Enter 20 Enter N 10 Enter :Cub:_cover_Wolf Enter")
		g.sees(want)
	}
}

func TestTheTimelineNamesARoundThatHasOnlyBegun(t *testing.T) {
	g := playing(t, skirmish)
	g.keys(strings.Repeat("Enter ", 10) + "H")
	g.sees("Round 2", "2│")
}

func TestACautionAsksFirst(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Aya, side: pc, sense: 6}
  - {name: Wolf, body: 1}`)
	g.keys("Enter :status_Aya_+hatred:Wolf Enter :pass Enter")
	g.sees("Aya has Hatred, but ends the turn without attacking Wolf", "y go ahead")
	g.keys("Esc")
	g.did("status")
	g.keys("Enter y")
	g.did("Aya: pass")
	g.lacks("go ahead")
}
