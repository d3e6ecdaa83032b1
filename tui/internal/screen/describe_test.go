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

func TestAPowerIsDescribedInOneLine(t *testing.T) {
	for line, want := range map[string][]string{
		"攻撃力+LV×2 装甲無視 シーン1回":                     {"attack: LV*2", "ignore_armor: true", "uses: 1/scene"},
		"attack +5, Dazed on a hit, once a scene": {"attack: 5", "dazed", "uses: 1/scene"},
		"major, LV2, attack +LV*2, cost 2":        {"timing: major", "level: 2", "cost: 2"},
	} {
		g := playing(t, skirmish)
		g.keys("O Spark Enter")
		g.typeIn(line)
		g.lacks("?«")
		g.keys("Enter")
		g.isOnThePage()
		g.has(want...)
		g.sees("Spark is kept in your library")
	}
}

func TestANumberThatBecomesZeroIsReadBackSo(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Slow Enter")
	g.typeIn("設置 本回合中,你的行動值變為0")
	g.sees("initiative becomes 0")
	g.lacks("9999")
}

func TestEachLanguagesExamplesAreReadWholly(t *testing.T) {
	for _, lang := range text.Languages {
		example := func(key string) string {
			_, rest, _ := strings.Cut(strings.NewReplacer("：", ": ", "。", ". ").Replace(lang.T(key)), ": ")
			line, _, _ := strings.Cut(rest, ". ")
			return line
		}
		name, combo := combat.CutCombo(example("describe.name_note"))
		for _, line := range []string{example("describe.example"), combo} {
			if as := (*combat.Library)(nil).Describe(combat.NamedPower(name), line); !as.HasMechanics() || as.Unread != nil {
				t.Errorf("%s: of %q, %q is not read", lang, line, as.Unread)
			}
		}
	}
}

func TestWhatALineLeavesUnreadIsMarkedAndKeptInTheNote(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter sparkles Enter")
	g.sees("?«sparkles»", "Nothing was read")
	if g.fight().Len() != 0 {
		t.Errorf("the power was given:\n%s", g.screen())
	}
	g.keys(",_major,_attack_+5,_dice_+2,_once_a_scene")
	g.looksLike("describe")
	g.keys("Enter")
	g.has("attack: 5", "sparkles")
}

func TestAFinishedComboIsOneLineAndRollsWhatIsPrinted(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O 連撃_10dx7+5_攻撃力12_範囲 Enter")
	g.sees("連撃: major", "10dx7+5", "attack power 12")
	g.keys("Enter")
	g.isOnThePage()
	g.has("name: 連撃", "check: 10DX7+5", "attack: 12", "target: area", "weapon: none")
	if combat.OpenLibrary(settings.Library(view.DX3)).Has("連撃") {
		t.Error("a combo went into the library")
	}
}

func TestASecondLineAddsToAPowerAndTheLibraryGivesItToOthers(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter major,_LV2,_dice_+LV+1 Enter O Spark Enter attack_+5 Enter y")
	g.has("level: 2", "dice: LV+1", "attack: 5")
	g.keys("/ Wolf Enter O Enter Enter LV4 Enter")
	g.isOnThePage()
	g.has("name: Wolf", "name: Spark", "level: 4", "dice: LV+1", "attack: 5")
}

func TestDescribingAPowerLeavesTheLibrarysUnlessTheGMAgrees(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter major,_dice_+2 Enter O Spark Enter attack_+5 Enter")
	g.sees("Your library has another Spark")
	g.keys("Enter")
	g.isOnThePage()
	g.has("attack: 5")
	if kept, _ := combat.OpenLibrary(settings.Library(view.DX3)).Power("Spark"); !strings.Contains(kept, "dice") || strings.Contains(kept, "attack") {
		t.Errorf("the library has %s", kept)
	}
}

func TestTheFormAddsPowersByALineAndEditsOutcomes(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("U /powers Enter Enter Spark Enter major,_attack_+3 Enter")
	g.sees("Aya › powers", "Spark")
	g.keys("Home Enter")
	g.sees("dice added to the stat", "more…")
	g.keys("/then Enter End Enter /lose Enter 7 Enter")
	g.straight()
	g.has("attack: 3", "lose: 7")
	g.keys("Esc Esc Esc End Enter Odd Enter Tab /needs_e Enter 80 Enter")
	g.has("name: Odd", "needs: 80")
}

func TestAPartialReadingWaitsForTheGMsYes(t *testing.T) {
	g := playing(t, `system: dx3
combatants:
  - {name: Mio, side: pc, body: 3, powers: [{name: 火花, timing: major, read: part, note: 攻撃力+4。満月なら倍になる。}]}
  - {name: Wolf, body: 3}`)
	g.keys("J")
	g.sees("?«満月なら倍になる»", "attack power 4")
	g.keys("Enter Enter")
	g.isOnThePage()
	g.has("attack: 4", "満月なら倍になる")
	g.keys("J")
	g.sees("Every effect has its mechanics")
}

func sheetOf(name, level string) string {
	return `{"ver":"1","characterName":"` + name + `","sttTotalBody":"3","effectNum":"2",
		"effect1Name":"火花","effect1Lv":"` + level + `","effect1Timing":"メジャー","effect1Encroach":"4",
		"effect2Name":"薄氷","effect2Lv":"1","effect2Timing":"オート","effect2Encroach":"2"}`
}

func (g *gm) closeNotes() {
	if _, notes := g.Top().(*ui.Reader); notes {
		g.keys("Enter")
	}
}

func TestImportedEffectsAreDescribedOnceForEveryLaterSheet(t *testing.T) {
	g := playing(t, skirmish)
	g.send(tea.PasteMsg{Content: sheetOf("Mio", "3")})
	g.closeNotes()
	g.sees("no mechanics yet: 2")
	g.keys("Enter dice_+LV+1")
	g.sees("火花: major, level 3", "dice added to the stat LV+1")
	g.keys("Enter")
	g.sees("no mechanics yet: 1", "火花 is kept in your library")
	g.keys("Esc")
	g.sees("1 effect has no mechanics yet; J lists them")
	g.keys("J Enter guard_+LV*3 Enter")
	g.isOnThePage()
	g.keys("q")

	path := filepath.Join(t.TempDir(), "kai.json")
	if err := os.WriteFile(path, []byte(sheetOf("Kai", "5")), 0o600); err != nil {
		t.Fatal(err)
	}
	g.start(skirmish)
	g.keys("I")
	g.typeIn(path)
	g.keys("Enter")
	g.closeNotes()
	g.isOnThePage()
	g.has("name: Kai", "level: 5", "dice: LV+1", "guard: LV*3")
	g.keys("q")

	g.openHome()
	g.Do(g.Top().(*homePage).openFile(path, ui.Env{}))
	g.has("name: Kai", "dice: LV+1")
}

func TestASheetOpenedDirectlyListsItsEffectsInEveryLanguage(t *testing.T) {
	for _, lang := range text.Languages {
		g := sit(t, settings.Settings{Language: lang})
		g.start(sheetOf("Mio", "3"))
		g.sees("火花", "薄氷")
		g.straight()
		g.keys("Enter")
		g.send(tea.PasteMsg{Content: "C値-LV(下限8)"})
		g.straight()
		g.keys("Enter")
		g.has("critical_floor: 8")
	}
}

func TestAnExportOfItemsGoesIntoTheLibrary(t *testing.T) {
	const items = `[{"_id": "a", "name": "Spark", "type": "effect",
		"system": {"timing": "major", "encroach": {"value": "2"}, "attributes": {"attack": {"value": "7"}}}}]`
	path := filepath.Join(t.TempDir(), "items.json")
	if err := os.WriteFile(path, []byte(items), 0o600); err != nil {
		t.Fatal(err)
	}
	g := playing(t, skirmish)
	g.keys("I")
	g.typeIn(path)
	g.keys("Enter")
	g.sees("Kept 1 power in your library")
	g.keys("O Enter Enter Enter")
	g.has("name: Aya", "name: Spark", "attack: 7")
	g.keys("B")
	g.isOnThePage() // it holds no combatant
}

func TestAnOutcomeIsReadBackAfterItsMomentAndRecipient(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Sap Enter major,_drains_8_on_damage")
	g.sees("on damage, user: heals 8")
}
