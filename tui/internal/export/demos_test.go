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

// obviousLine returns the command that pressing Enter at every question leads to.
func obviousLine(s combat.Snapshot) string {
	prompt := s.Prompt()
	if len(prompt.Options) == 0 || prompt.Options[0].Line != "" {
		return "next"
	}
	for answers := []view.Answer{}; ; {
		guidance, err := s.Guide(prompt.Options[0].Verb, prompt.Who, 0, answers...)
		switch q := guidance.Question; {
		case err != nil || q != nil && len(q.Choices) == 0:
			return "next"
		case q == nil:
			return guidance.Line
		default:
			answers = append(answers, view.Answer{q.Choices[0].Value})
		}
	}
}

// With ENGAGE_PICTURES set to a folder, this leaves a picture of each page there.
func TestEachDemosPageFitsEachScreen(t *testing.T) {
	browser, options := browsertest.Start(t), combat.Options{Seed: 1}
	for _, tc := range []struct {
		name    string
		lang    text.Language
		lines   []string
		steps   int
		address string
		shows   []string
	}{
		{name: "dx3", lang: text.English, steps: 22, address: "#999", shows: []string{"erosion "}},
		{
			name: "horror", lang: text.English, lines: []string{"fight", "hurt Mara 2 lethal", "hurt Mara 1 bashing", "status Teo +paralysis:3"},
			steps: 4, address: "#999", shows: []string{"2 lethal", "1 bashing", "paralysis 3"},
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
				if do(fight, obviousLine(fight.Now())) != nil {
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
					tab.CheckLayout("#now", "#order", "#map", "#log .now p", "#play")
					tab.Picture(fmt.Sprintf("%s-%d-%s", tc.name, screen.Width, scheme))
				}
			}
		})
	}
}
