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

// has checks the selected combatant's stat block.
func (g *gm) has(texts ...string) {
	g.Helper()
	v := g.fightPage().view
	block := strings.Join(strings.Fields(string(v.Snapshot.StatBlock(v.selected))), " ")
	for _, s := range texts {
		if !strings.Contains(block, s) {
			g.Fatalf("%q is not in %s:\n%s", s, block, g.screen())
		}
	}
}

func (g *gm) isOnThePage() {
	g.Helper()
	if g.Top() != g.fightPage() {
		g.Fatalf("a %T is still open:\n%s", g.Top(), g.screen())
	}
}

func TestAStaplePowerTakesAtMostFifteenKeysBesidesItsName(t *testing.T) {
	for keys, want := range map[string]string{
		"Enter Enter Enter Enter 2 Enter Enter":                   "critical_floor: 7",
		"d i Enter 3 Enter Enter 2 Enter 1 Enter":                 "dice: 3",
		"a t Enter L V Enter Right Enter Enter 2 Enter Enter":     "skill: melee",
		"b a Enter 9 Enter Enter Enter 2 Enter 3 Enter":           "reduce: 9",
		"c o v Enter Enter Enter Enter":                           "cover: free",
		"c l Enter 9 Enter 2 Enter 3 Enter Enter":                 "name: hands",
		"w e Enter 9 Enter 3 Enter Enter 2 Enter Enter":           "name: Spark blade",
		"d r Enter 8 Enter Enter 2 Enter Enter":                   "heal: 8",
		"c o u Enter Enter Right Enter Enter 2 Enter Enter":       "counter: true",
		"h e l Enter Enter 3 Enter Enter Enter Enter Enter Enter": "renews: true",
	} {
		t.Run(want, func(t *testing.T) {
			if n := len(strings.Fields("O Enter " + keys)); n > 15 {
				t.Errorf("it takes %d keys", n)
			}
			g := playing(t, skirmish)
			g.keys("O Spark Enter " + keys)
			g.isOnThePage()
			g.has("name: Spark", want)
			g.sees("Spark is kept in your library")
		})
	}
}

func TestAWrongAnswerIsExplainedAndGivesNothing(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter dice Enter lots Enter Enter Enter Enter")
	g.sees("✗ dice")
	if g.fight().Len() != 0 {
		t.Errorf("the power was given:\n%s", g.screen())
	}
	g.keys("LV*2 Up Up 3")
	g.sees("adds 6 (LV*2) dice")
	g.keys("Esc Esc Esc")
	g.isOnThePage()
}

func TestASecondPatternAddsToAPowerAndTheLibraryGivesItToOthers(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter dice Enter Enter Enter 2 Enter Enter O Spark Enter attack Enter 5 Enter Enter y")
	g.has("level: 2", "dice: LV+1", "attack: 5")
	g.keys("/ Wolf Enter O Enter Enter 4 Enter")
	g.isOnThePage()
	g.has("name: Wolf", "name: Spark", "level: 4", "dice: LV+1", "attack: 5")
}

func TestDescribingAPowerLeavesTheLibrarysUnlessTheGMAgrees(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("O Spark Enter dice Enter Enter Enter 2 Enter Enter O Spark Enter attack Enter 5 Enter Enter")
	g.sees("Your library has another Spark")
	g.keys("Enter")
	g.isOnThePage()
	g.has("attack: 5")
	if kept, _ := combat.OpenLibrary(settings.Library(view.DX3)).Power("Spark"); !strings.Contains(kept, "dice") || strings.Contains(kept, "attack") {
		t.Errorf("the library has %s", kept)
	}
}

func TestTheFormAddsPowersByPatternAndEditsOutcomes(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("U /powers Enter Enter Spark Enter drain Enter Enter Enter Enter Enter")
	g.sees("Aya › powers", "Spark")
	g.keys("Home Enter /then Enter End Enter /lose Enter 7 Enter")
	g.straight()
	g.has("heal: LV*4", "lose: 7")
	g.keys("Esc Home x Esc Esc End Enter Odd Enter something Enter /needs Enter 80 Enter")
	g.has("name: Odd", "needs: 80")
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
	g.keys("Enter dice Enter")
	g.sees("major, for 4 erosion: adds 4 (LV+1) dice")
	g.keys("Enter")
	g.sees("no mechanics yet: 1", "火花 is kept in your library")
	g.keys("Esc")
	g.sees("1 effect has no mechanics yet; J lists them")
	g.keys("J Enter guard Enter Enter")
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
		for range 3 {
			g.straight()
			g.keys("Enter")
		}
		g.send(tea.PasteMsg{Content: "8"})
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
