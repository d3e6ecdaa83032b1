package screen

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/settings"
)

const duel = `system: dx3
combatants:
- {name: Aoi, side: pc, body: 4, initiative: 9}
- {name: Ogre, at: 5, body: 2, initiative: 1, max_hp: 90}
`

// atDesk starts a duel. What reaches the system's clipboard, if there is to be one, goes into copies.
func atDesk(t *testing.T, everyStep bool, copies *[]string) *gm {
	t.Helper()
	g := sit(t, settings.Settings{CopyNews: everyStep})
	if copies != nil {
		g.clipboard.write = func(s string) error { *copies = append(*copies, s); return nil }
	}
	g.start(duel)
	return g
}

// pressAndWait presses a key, and lets the copying that it starts finish.
func (g *gm) pressAndWait(code rune, text string) {
	_, cmd := g.Update(tea.KeyPressMsg{Code: code, Text: text})
	g.finishJobs(cmd)
}

func TestTheKeyCopiesTheNews(t *testing.T) {
	var copies []string
	g := atDesk(t, false, &copies)
	g.pressAndWait(tea.KeyEnter, "")
	g.pressAndWait(';', ";")
	g.pressAndWait(';', ";")
	if len(copies) != 2 || !strings.HasSuffix(copies[0], "[Aoi] -5m- [Ogre]\nAoi to act.") || copies[1] != "Aoi to act." {
		t.Errorf("copied %q", copies)
	}
	g.sees("Copied 1 line")
}

func TestTheSettingCopiesAfterEachPublicStep(t *testing.T) {
	var copies []string
	g := atDesk(t, true, &copies)
	for _, line := range []string{"status_Aoi_+dazed", "note_a_secret", "place_Ogre_7"} {
		g.keys(": " + line)
		g.pressAndWait(tea.KeyEnter, "")
	}
	if len(copies) != 2 || !strings.HasPrefix(copies[0], "Aoi gains Dazed") || !strings.HasSuffix(copies[1], "[Aoi] -7m- [Ogre]") {
		t.Errorf("copied %q", copies)
	}
	g.lacks("Copied")
}

func TestWithoutAClipboardTheNewsIsShown(t *testing.T) {
	for _, everyStep := range []bool{false, true} {
		g := atDesk(t, everyStep, nil)
		g.pressAndWait(tea.KeyEnter, "")
		g.lacks("Aoi to act.")
		g.pressAndWait(';', ";")
		g.sees("[Aoi] -5m- [Ogre]\nAoi to act.")
		g.lacks("│")
		g.straight()
		if g.mouseMode() != tea.MouseModeNone {
			t.Error("the mouse cannot select")
		}
		g.keys("Enter")
		if g.mouseMode() == tea.MouseModeNone {
			t.Error("the mouse was not taken back")
		}
	}
}
