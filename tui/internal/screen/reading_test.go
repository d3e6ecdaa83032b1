package screen

import (
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

func TestTheLogShowsFacesOnRequestOrWhereThereIsRoom(t *testing.T) {
	g := playing(t, "dx3")
	g.keys("Enter a Enter Enter")
	g.sees("Conductor scores 30")
	g.lacks("10[8 4")
	g.keys("#")
	g.sees("Conductor scores 30", "10[8 4")
	g.keys("#")
	g.lacks("10[8 4")
	g.resize(200, 60)
	g.sees("Conductor scores 30 (9DX8+4: 10[8 4")
}

const imps = `{system: dx3, combatants: [
  {name: Imp, count: 3, at: 20, max_hp: 5, secret: true}, {name: Shade, at: -20, secret: true}, {name: Ada, side: pc, at: 0, initiative: 20, weapons: [{name: Gun, range: sight}]}]}`

func TestTheGMSeesThePlayersLettersAndNames(t *testing.T) {
	g := playing(t, imps)
	g.enters(`reveal "Imp 2"`)
	g.sees("aka Imp 1")
	want := map[string]string{"Ada": "A", "Imp 1": "B", "Imp 2": "B", "Imp 3": "B", "Shade": "C"}
	for _, f := range g.fightPage().view.viewpoint.Figures {
		if f.Engagement != want[f.Name] {
			t.Errorf("%s stands in %s, want %s", f.Name, f.Engagement, want[f.Name])
		}
	}
	g.keys("Enter a Enter")
	g.sees("Imp 2 (aka Imp 1)")
	if stored := g.fight().Now().Board().Combatants[0].Engagement; stored != "A" {
		t.Errorf("the stored letter is %s, want A", stored)
	}
}

func TestFallenMooksFoldAndStaySelectable(t *testing.T) {
	g := playing(t, strings.ReplaceAll(imps, ", secret: true", ""))
	g.enters(`hurt "Imp 1" 9`, `hurt "Imp 3" 9`)
	g.Do(selectCombatant(5))
	g.sees("Imp ×2  fallen")
	g.Do(selectCombatant(3))
	g.sees("+1 more")
	g.lacks("×2  fallen")
}

func TestALongPromptIsNotCut(t *testing.T) {
	g := playing(t, "dx3")
	g.keys("Enter a Enter Enter")
	prompt := &g.fightPage().view.prompt
	prompt.Reminders = append(prompt.Reminders, view.Text(strings.Repeat("remember ", 20)+"the end"))
	g.sees("the end", "46% to fall", "47% to fall")
	g.straight()
}

func TestThePlayersWindowSaysWhoIsAwaited(t *testing.T) {
	g := playing(t, "dx3")
	g.keys("Enter a Enter Enter")
	g.Do(openWatch(g.app.keys, g.fight()))
	g.sees("Waiting for Kaito: a reaction")
}

func TestTheLogSaysThatAMoveWasStoppedOnlyIfItFellShort(t *testing.T) {
	g := playing(t, skirmish)
	g.enters("next", "move 10")
	g.lacks("stopped")
	g.keys("u")
	g.enters("move 15")
	g.sees("Aya is stopped by Wolf")
}

func TestTheLogSaysWhoseTypedDiceWereRolled(t *testing.T) {
	g := playing(t, skirmish)
	g.enters("Rin: check will = 3dx+1")
	g.sees("Rolled for Rin")
}

func TestACertainDodgeHasNoOddsOfHarm(t *testing.T) {
	g := playing(t, skirmish)
	g.enters("set Wolf evasion 12", "next", "attack Wolf = 12")
	g.sees("100%")
	g.lacks("-0.0")
}

func TestACardsBacktrackIsAskedWholeAndPromisesNoMoreThanItCanEarn(t *testing.T) {
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.start("system: dx3\ncombatants: [{name: 七瀬ミオ, side: pc, initiative: 9, max_hp: 27, erosion: 45}]")
	g.enters("end")
	g.keys("Enter")
	g.sees("経験点 2-3")
	g.keys("Enter")
	g.sees("ダイスの目だけを入力してください。", "1D10 振るダイス")
}

func TestTheTurnOrderNeverStartsWithStatusesAlone(t *testing.T) {
	g := playing(t, skirmish+"  - {name: Imp, count: 9, at: 20, statuses: [dazed, rigor, pressure, berserk]}\n")
	g.resize(80, 26)
	for range 12 {
		g.keys("j")
		_, below, _ := strings.Cut(g.screen(), "Turn order")
		if top := strings.Split(below, "\n")[1]; !strings.ContainsAny(top, "●◆") {
			t.Fatalf("the first row names nobody:\n%s", g.screen())
		}
	}
}

func TestAListDoesNotEndInADivider(t *testing.T) {
	g := playing(t, skirmish+"  - {name: Imp, count: 4, at: 20}\n")
	g.resize(80, 24)
	g.enters("next", "pass")
	g.keys("a")
	g.sees("Imp 4")
	if rule := strings.Repeat("─", 20) + " │\n"; strings.Count(g.screen(), rule) != 1 {
		t.Errorf("want only the rule above the notes:\n%s", g.screen())
	}
}

func TestTheReplayAndTheKeyListSpeakTheGMsLanguage(t *testing.T) {
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.start(onlineTable)
	g.keys("? Up Enter")
	g.sees("一番下に出ているステップを進める")
	g.lacks("type_roll")
	g.keys("Esc Esc")
	g.enters("next", "Rin: attack Ogre = 9")
	g.keys("Esc H End")
	g.sees("Rin：攻撃")
	g.lacks("attack")
}
