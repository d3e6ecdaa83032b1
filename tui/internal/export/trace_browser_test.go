//go:build browser

package export_test

import (
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/export"
	"engage/tui/internal/text"
)

func TestBrowserDrawsWhatEachStepDid(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	for system, tc := range map[view.System]struct{ script, drawn string }{
		view.DX3: {
			`next; ! Kaito: move 5; ! Conductor: attack Rin, Mei with "Last Call" = 40; all: take; damage = 11; apply`,
			"trail pc; area, aim hostile, aim hostile, Rin−11, Mei−11",
		},
		view.Horror: {"! Teo: move 1,19; ! fight; ! Yun: cast Cinders at 1,15 = 3, 0, 9", "trail pc; area, aim hostile, Teo−3"},
	} {
		t.Run(string(system), func(t *testing.T) {
			demo, err := combat.Demo(system, combat.Options{Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			fight := combat.Start(demo.Opening)
			for line := range strings.SplitSeq(tc.script, "; ") {
				if err := do(fight, line); err != nil {
					t.Fatalf("%s: %v", line, err)
				}
			}
			var page strings.Builder
			if err := export.Write(&page, fight, export.HTML, text.English, true); err != nil {
				t.Fatal(err)
			}
			tab := browser.Open(t, browsertest.File(t, page.String()), browsertest.Phone)
			var drawn []string
			for range 2 * fight.Len() {
				tab.Tap("#forward")
				step := browsertest.Eval[string](tab, `[...document.querySelectorAll("#map .surface > g > :is(.trail, .area, .aim, .blow)")]
					.map((e) => e.dataset.on ? e.dataset.on + e.textContent : e.getAttribute("class")).join(", ")`)
				drawn = append(drawn, step)
			}
			for want := range strings.SplitSeq(tc.drawn, "; ") {
				if !slices.Contains(drawn, want) {
					t.Errorf("no step draws %q: %q", want, drawn)
				}
			}
		})
	}
}
