//go:build browser

package export_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/export"
	"engage/tui/internal/text"
)

// attackLine returns the attack that the first answer to every question leads to, if any.
func attackLine(s combat.Snapshot) string {
	for answers := []view.Answer{}; ; {
		guidance, err := s.Guide("attack", s.Prompt().Who, 0, answers...)
		switch q := guidance.Question; {
		case err != nil || q != nil && len(q.Choices) == 0:
			return ""
		case q == nil:
			return guidance.Line
		default:
			answers = append(answers, view.Answer{q.Choices[0].Value})
		}
	}
}

// With ENGAGE_PICTURES set to a folder, this leaves a picture of each page there.
func TestBrowserFitsEachDemoOnEachScreen(t *testing.T) {
	t.Parallel()
	browser, options := browsertest.Start(t), combat.Options{Seed: 1}
	for _, tc := range []struct {
		name    string
		lang    text.Language
		lines   []string
		steps   int
		address string
		shows   []string
	}{
		{name: "dx3", lang: text.English, steps: 29, address: "#999", shows: []string{"erosion "}},
		{
			name: "horror", lang: text.English, lines: []string{"fight", "hurt Mara 2 lethal", "hurt Mara 1 bashing", "status Teo +paralysis:3"},
			steps: 4, address: "#999", shows: []string{"2 lethal", "1 bashing", "paralysis:3"},
		},
		{name: "scenario", lang: text.Japanese, lines: []string{"scene with all", "scene with all", "scene with all", "fight"}, steps: 40, shows: []string{"Low Water"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			e, err := combat.DemoScenario(options)
			if tc.name != "scenario" {
				e, err = combat.Demo(view.System(tc.name), options)
			}
			if err != nil {
				t.Fatal(err)
			}
			fight := combat.Start(e.Opening)
			for _, line := range tc.lines {
				if err := do(fight, line); err != nil {
					t.Fatalf("%s: %v", line, err)
				}
			}
			for range tc.steps {
				if do(fight, attackLine(fight.Now())) != nil {
					_ = do(fight, "next")
				}
			}
			var page strings.Builder
			if err := export.Write(&page, fight, export.HTML, tc.lang, tc.name != "horror"); err != nil {
				t.Fatal(err)
			}
			tab := browser.Open(t, browsertest.File(t, page.String())+tc.address, browsertest.Phone)
			for _, want := range tc.shows {
				if got := tab.Text("main"); !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
					t.Errorf("the page lacks %q:\n%s", want, got)
				}
			}
			for _, screen := range []browsertest.Screen{browsertest.Phone, browsertest.Desktop} {
				tab.Resize(screen)
				for _, scheme := range []string{"light", "dark"} {
					tab.Prefer(scheme)
					tab.CheckLayout("#now", "#order li:last-child .health", "#map", "#log .now p", "#play")
					tab.Picture(fmt.Sprintf("%s-%d-%s", tc.name, screen.Width, scheme))
				}
			}
		})
	}
}
