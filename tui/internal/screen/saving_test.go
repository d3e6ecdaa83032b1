//go:build unix

package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

func TestALostSaveIsToldWithNoKeyPressed(t *testing.T) {
	for _, lang := range text.Languages {
		for name, shown := range map[string][2]string{
			"a.jsonl": {"a.jsonl", "a-2.jsonl"},
			"2030-01-01-最後の列車と長い夜.jsonl": {"夜", "夜-2"},
		} {
			g := sit(t, settings.Settings{Language: lang})
			g.start("horror")
			path := filepath.Join(t.TempDir(), name)
			g.noError(g.fight().SaveAs(path))
			g.Update(nil)
			g.keepEvery = time.Millisecond
			g.Do(g.watchSave(ui.Env{}))
			g.noError(os.Remove(path))
			g.Update(g.Commands[0]())
			g.straight()
			wording := strings.Split(lang.T("save.kept_mark", view.Text("@"), view.Text("@")), "@")
			top, _, _ := strings.Cut(g.screen(), "\n")
			if !strings.Contains(top, shown[0]+wording[1]) || !strings.Contains(top+" ", shown[1]+wording[2]) {
				t.Errorf("%s: %s", lang, top)
			}
		}
	}
}

func TestQuittingKeepsAFightWhoseSaveIsGone(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("- 3 Enter")
	fight := g.fight()
	lost := fight.Path()
	g.noError(os.Remove(lost))
	g.keys("q")
	kept, err := combat.Verify(fight.Path())
	g.noError(err)
	if said := g.Language.Say(view.List(g.farewell...)); kept.Len() != 1 || !strings.Contains(said, lost+" was moved or deleted") || !strings.Contains(said, "play "+shellWord(kept.Path())) {
		t.Errorf("%d steps, and it says: %s", kept.Len(), said)
	}
}

func TestWatchFollowsSaveAs(t *testing.T) {
	g := playing(t, skirmish)
	watched, err := combat.Review(g.fight().Path())
	g.noError(err)
	players := newApp(Config{Settings: g.settings})
	players.Do(openWatch(players.keys, watched))
	w := players.Top().(*watchPage)
	g.keys("Ctrl+S")
	g.typeIn(filepath.Join(t.TempDir(), "n.jsonl"))
	g.keys("Enter - 3 Enter")
	w.follow(ui.Env{})
	if watched.Len() != 1 || w.fault != nil {
		t.Errorf("it has %d steps: %v", watched.Len(), w.fault)
	}
}

func TestALongSaveReplaysFromTheStartScreen(t *testing.T) {
	g := playing(t, skirmish)
	for fight := g.fight(); ; {
		for range 100 {
			g.Do(submitLine("note "+strings.Repeat("x", 900), asNeeded))
		}
		info, err := os.Stat(fight.Path())
		g.noError(err)
		if info.Size() > 9<<20 {
			break
		}
	}
	g.keys("- 3 Enter - 4 Enter q")
	g.openHome()
	g.keys("r G Left")
	g.lacks("✗")
	g.sees("hurt")
}

func TestTheStartScreenDoesNotCallANewerSaveDamaged(t *testing.T) {
	g := playing(t, skirmish)
	path := g.fight().Path()
	g.keys("q")
	content, err := os.ReadFile(path)
	g.noError(err)
	g.noError(os.WriteFile(path, append(content, "{\"engage\":99}\n"...), 0o600))
	g.openHome()
	g.finishJobs(g.Flush())
	g.keys("Enter")
	g.sees("needs a newer engage")
	g.lacks("recover")
}

func TestCtrlCAsksBeforeLosingStepsAndThenFails(t *testing.T) {
	g := sit(t, settings.Settings{})
	g.noError(os.MkdirAll(filepath.Dir(settings.Saves()), 0o700))
	g.noError(os.WriteFile(settings.Saves(), nil, 0o600)) // so that no save can be made
	g.start(skirmish)
	ctrlC := tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}
	g.keys("- 3 Enter H")
	g.send(ctrlC)
	g.sees("quitting loses it")
	g.send(ctrlC)
	if len(g.Layers) > 0 || g.lost == nil {
		t.Errorf("%d layers are open, and the error is %v", len(g.Layers), g.lost)
	}
}
