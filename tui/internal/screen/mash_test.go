package screen

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

var mashes = flag.Int("mashes", 8, "how many seeds TestMashing tries")

// TestMashing presses random keys, pastes junk and resizes wildly. Nothing may panic, and Esc must
// always lead back to a page.
func TestMashing(t *testing.T) {
	named := slices.Sorted(maps.Keys(namedKeys))
	letters := []rune("aaammppdgtcrTRxShioeKfsbPvCnEUAByYHLDGNMwujkzZl0123456789-+=:!?/[]ａ凜")
	junk := []string{"", "\x00\x1b]0;x\a", "{", `{"kind":"character","data":{}}`, "attack = [", "99999999999999999999", "👩‍👩‍👧\u202e", "name: X\nhp: 3"}
	for seed := range *mashes {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Chdir(t.TempDir())
			r := rand.New(rand.NewPCG(uint64(seed), 7))
			g := sit(t, settings.Settings{Language: text.Languages[seed%4]})
			// Random keys must not choose an address to listen on.
			g.app.keys = slices.DeleteFunc(g.app.keys, func(b binding) bool { return b.name == "serve" })
			g.openHome()
			g.start([]string{"dx3", "horror", cjk, "system: horror"}[seed%4])
			for range 1500 {
				switch n := r.IntN(100); {
				case n < 30:
					g.keys("Enter")
				case n < 40:
					g.keys("Esc")
				case n < 55:
					g.keys(named[r.IntN(len(named))])
				case n < 57:
					g.send(tea.PasteMsg{Content: junk[r.IntN(len(junk))]})
				case n < 59:
					g.resize(r.IntN(160), r.IntN(50))
				default:
					g.typeIn(string(letters[r.IntN(len(letters))]))
				}
				if r.IntN(10) == 0 {
					g.straight()
				}
			}
			for range 20 {
				g.keys("Esc")
			}
			if _, ok := g.Top().(ui.Page); !ok {
				t.Fatalf("stuck in a %T:\n%s", g.Top(), g.screen())
			}
			if _, ok := g.Top().(*fightPage); ok {
				if saved, err := combat.Verify(g.fight().Path()); err != nil || saved.Len() != g.fight().Len() {
					t.Errorf("the save does not hold the fight: %v", err)
				}
			}
		})
	}
}
