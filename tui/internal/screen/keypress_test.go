package screen

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/settings"
)

func TestIMEHint(t *testing.T) {
	const hint = "came from the IME"
	for _, script := range []string{"あ", "ｱ", "ㄇ", "ˇ", "攻", "Enter a あ", "P あ", "H あ", "H s あ"} {
		g := playing(t, pointing)
		g.keys(script)
		g.sees(hint)
	}
	for _, script := range []string{"n あ", ": あ", "Space あ", "/ あ", "Ctrl+S あ"} {
		g := playing(t, pointing)
		g.keys(script)
		g.sees("あ")
		g.lacks(hint)
	}
}

func TestOwnKeysOutrankSuspendingAndTheIMEHint(t *testing.T) {
	g := sit(t, settings.Settings{Keys: []settings.Key{{Action: "undo", Key: "ctrl+z"}, {Action: "redo", Key: "あ"}}})
	g.start(pointing)
	g.keys("- 3 Enter")
	g.send(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl})
	g.sees("27/27")
	g.keys("あ")
	g.sees("24/27")
}

func TestWideBoxLinesTurnToASCII(t *testing.T) {
	for column, wantLines := range map[int]bool{30: true, 31: false} {
		g := playing(t, pointing)
		g.send(tea.CursorPositionMsg{X: column})
		if got := strings.Contains(g.View().Content, "─"); got != wantLines {
			t.Errorf("with the cursor at %d, box lines are drawn: %v", column, got)
		}
	}
}
