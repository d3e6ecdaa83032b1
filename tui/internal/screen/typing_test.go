package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/settings"
)

func TestPastedCardsAreAddedAllOrNone(t *testing.T) {
	g := playing(t, "system: dx3")
	g.keys("A")
	g.send(tea.PasteMsg{Content: "Rin 12 27\nKai 8/31"})
	g.sees(`nobody was added, because of "Kai 8/31"`)
	g.send(tea.PasteMsg{Content: "Rin 12 27\rKai 8 31\r\n\nMio 5 24 64\n"})
	g.lacks("nobody was added")
	g.did("add Mio side=pc initiative=5 max_hp=24 erosion=64")
	if n := len(g.fightPage().view.board.Combatants); n != 3 {
		t.Errorf("%d were added", n)
	}
}

func TestTheLongVowelMarkIsAMinusInPrompts(t *testing.T) {
	g := playing(t, "{system: dx3, combatants: [{name: Rin, side: pc, erosion: 50}]}")
	g.keys("e ー５ Enter P ー１０、ー３ Enter")
	if rin := g.fightPage().view.board.Combatants[0]; rin.Erosion.Rate != 45 || *rin.At != (view.Point{X: -10, Y: -3}) {
		t.Errorf("erosion %d at %v:\n%s", rin.Erosion.Rate, rin.At, g.screen())
	}
}

func TestADroppedFileIsFound(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mio (1).yaml")
	if err := os.WriteFile(path, []byte("name: Mio"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := playing(t, "system: dx3")
	g.keys("I")
	g.send(tea.PasteMsg{Content: "'" + path + "' "})
	g.keys("Enter")
	g.did("add {name: Mio}")
}

func TestOwnKeysFireOrAreWarnedOf(t *testing.T) {
	for _, c := range []struct{ typed, keys, warning string }{
		{"shift+a", "A", ""},
		{"Alt-Ctrl-X", "ctrl+alt+x", ""},
		{"shift + alt + Up", "alt+shift+up", ""},
		{"ctrl++", "u ctrl++", "settings.rare_key"},
		{"PageUp", "pgup", ""},
		{" ", "space", ""},
		{"ー", "-", ""},
		{"shift+tab", "shift+tab", ""},
		{"ctrl+i", "u ctrl+i", "settings.rare_key"},
		{"ctrl+shift+z", "u ctrl+shift+z", "settings.rare_key"},
		{"shift+space", "u shift+space", "settings.rare_key"},
		{"shift+/", "u", "settings.shifted_key"},
		{"ctrl+c", "u", "settings.quit_key"},
		{"5", "u", "settings.no_key"},
		{"cmd+z", "u", "settings.no_key"},
	} {
		m, problems := newKeymap([]settings.Key{{Action: "undo", Key: c.typed}})
		warning := ""
		for _, p := range problems {
			warning += p.Message.Text
		}
		if keys := strings.Join(m.keysOf("undo"), " "); keys != c.keys || warning != c.warning {
			t.Errorf("%q gives %q, %q", c.typed, keys, warning)
		}
	}
	_, problems := newKeymap([]settings.Key{{Action: "undo", Key: "f2", Line: 1}, {Action: "redo", Key: "F2", Line: 2}})
	if want := ":1: settings.key_taken(undo)"; problems.Error() != want {
		t.Errorf("one key twice: %v", problems)
	}
}
