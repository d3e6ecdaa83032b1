package screen

import (
	"os"
	"path/filepath"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

func TestGoldenScreensBetweenFights(t *testing.T) {
	for _, tt := range []struct {
		name, keys string
		w, h       int
		language   text.Language
	}{
		{"scene-80x24", "", 80, 24, text.English},
		{"scene-120x40", "", 120, 40, text.English},
		{"scene-japanese", "", 80, 24, text.Japanese},
		{"scene-outline", "<", 80, 24, text.English},
		{"scene-replay", "H", 80, 24, text.English},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g := sit(t, settings.Settings{Language: tt.language})
			g.resize(tt.w, tt.h)
			g.start("scenario")
			g.enters("scene with all", "scene with Rin, Mei")
			g.keys(tt.keys)
			g.looksLike(tt.name)
		})
	}
}

func TestOnlyTheGMSeesNotesAndScenesToCome(t *testing.T) {
	g := playing(t, "scenario")
	g.resize(120, 40)
	g.enters("scene with all")
	hidden := []string{"A drought", "Records Office", "Archivist", "Ringer"}
	g.sees(hidden[:3]...)
	watched, err := combat.Review(g.fight().Path())
	g.noError(err)
	defer func() { g.noError(watched.Close()) }()
	for i, look := range []func(){
		func() { g.keys("H") }, func() { g.keys("v") }, func() { g.Do(openWatch(bindings(), watched)) },
	} {
		look()
		g.sees("Low Water", "4 on the scene", "savings 6/6")
		for _, secret := range hidden {
			g.lacks(secret)
		}
		if i > 0 { // The GM's own replay lists the closed leads too.
			g.lacks("bell-ringer")
		}
	}
}

func TestAReplayJumpsByScene(t *testing.T) {
	g := playing(t, "scenario")
	g.enters("scene with all", "hurt Rin 1", "note hush", "scene with all", "hurt Rin 1")
	g.keys("H g }")
	g.sees("› Low Water", "1/5", "#1", "#2")
	g.keys("}")
	g.sees("› The Records Office", "4/5")
	g.keys("v G {")
	g.sees("› The Records Office", "3/4", "#2")
}

func TestQuickAddPlansScenes(t *testing.T) {
	g := sit(t, settings.Settings{})
	g.openHome()
	g.keys("n Enter Mill Enter Aoi_8_30 Enter #_Yard Enter Dog_5_9 Enter")
	g.did("add Dog side=enemy initiative=5 max_hp=9 scene=Yard")
	g.send(tea.PasteMsg{Content: "# Dark Loft\nMoth x2\n＃yard\nCat"})
	g.keys("Down Owl Enter")
	g.sees("Next: Yard · Dog, Cat", "Then: Dark Loft · Moth 1, Moth 2, Owl")
	g.keys("Down Ren Enter # Enter")
	g.sees("needs a title", "◆ Ren")
}

func TestThePlannedCanBeSelected(t *testing.T) {
	g := playing(t, "scenario")
	g.keys("k k k U")
	g.sees("─ Ringer ─", "150")
}

func TestTheBuiltInScenarioIsOneKeyFromTheStartScreen(t *testing.T) {
	g := sit(t, settings.Settings{})
	g.openHome()
	g.keys("s")
	g.sees("The Drowned Bell", "Next: Low Water")
}

func TestAPartyIsCarriedOnFromTheStartScreen(t *testing.T) {
	file := filepath.Join(t.TempDir(), "next.yaml")
	if err := os.WriteFile(file, []byte("{system: dx3, title: Sequel, scenes: [{title: Dawn}]}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for title, choose := range map[string]func(*gm){
		"Sequel":           func(g *gm) { g.keys("Enter"); g.typeIn(file); g.keys("Enter") },
		"The Drowned Bell": func(g *gm) { g.keys("j Enter") },
		"After First":      func(g *gm) { g.keys("j j Enter Enter Esc") },
	} {
		t.Run(title, func(t *testing.T) {
			g := playing(t, "{system: dx3, title: First, combatants: [{name: Aoi, side: pc, erosion: 40}, {name: Imp}]}")
			g.enters("erode Aoi 7")
			g.keys("q")
			g.openHome()
			g.finishJobs(g.Flush())
			g.keys("p")
			g.sees("A new scenario with Aoi")
			choose(g)
			g.sees(title, "Aoi", "47%")
			if n := len(g.fight().Now().Players().Figures); n != 1 {
				t.Errorf("the players know of %d combatants, want Aoi alone", n)
			}
		})
	}
}
