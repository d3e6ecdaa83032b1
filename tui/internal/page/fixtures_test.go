//go:build browser

package page_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

const mook = "Night Watchman of the Lower Eastern Harbour"

// frameOf is a crowded moment, with every name and title too long.
func frameOf(lang text.Language, round int) page.Frame {
	figures := []view.Figure{{
		Name: "Aoi", Side: view.PC, State: view.Up, Turn: view.Acted, HP: &view.Gauge{Now: 20, Max: 30},
		Erosion: &view.Erosion{Rate: 64}, At: &view.Point{},
	}}
	for i := 1; i <= 12; i++ {
		figures = append(figures, view.Figure{
			Name: fmt.Sprint(mook, " ", i), Side: view.Enemy, State: view.Up, Turn: view.Ready, Health: view.Grazed, At: &view.Point{X: 10},
		})
	}
	heading := view.Heading{System: view.DX3, Title: strings.Repeat("A very long title ", 12), Round: round, Phase: view.MainPhase, Actor: mook + " 12"}
	return page.NewFrame(lang, heading, figures)
}

func stepOf(n int) page.Step {
	words := fmt.Sprintf("entry %d tells of something at such length that a phone must wrap it", n)
	return page.Step{Lines: []page.Line{{Parts: []string{words}}}}
}

// filmOf returns the address of an export with ten steps to a round, and a hundred to a scene.
func filmOf(t *testing.T, steps int) string {
	t.Helper()
	var film page.Film
	frame := frameOf(text.English, 1)
	if steps > 1000 {
		frame.Figures = frame.Figures[:1] // only to be quick
	}
	for n := range steps + 1 {
		step := stepOf(n)
		if n%100 == 0 {
			step.Lines[0].Event = view.SceneEvent
		}
		frame.Round = 1 + n%100/10
		film.Add(frame, step)
	}
	var html strings.Builder
	if err := film.Write(&html, text.English); err != nil {
		t.Fatal(err)
	}
	return browsertest.File(t, html.String())
}

func expect(t *testing.T, tab *browsertest.Tab, selector, want string) {
	t.Helper()
	if got := tab.Text(selector); got != want {
		t.Errorf("%s is %q, want %q", selector, got, want)
	}
}

// topOfLog is an expression for the text of the first step in view.
const topOfLog = `[...document.querySelectorAll("#log .step")].find((step) =>
	step.getBoundingClientRect().bottom > byId("log").getBoundingClientRect().top + 8).textContent`
