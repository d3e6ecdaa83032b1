package report_test

import (
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/golden"
	"engage/tui/internal/report"
	"engage/tui/internal/text"
)

// histogram has counts for the values from least, a step apart.
func histogram(mean float64, least, step int, counts ...int) *view.Histogram {
	h := &view.Histogram{Mean: mean}
	for i, count := range counts {
		h.Bins = append(h.Bins, view.Bin{Value: least + i*step, Count: count})
	}
	return h
}

func samples() map[string]view.Forecast {
	half := view.Share{Value: 0.5, Low: 0.469, High: 0.531}
	dx3 := view.Forecast{
		System: view.DX3, Title: "Pier 9", Runs: 1000, Seed: 18446744073709551615,
		Won: view.Share{Value: 0.85, Low: 0.827, High: 0.871}, Lost: view.Share{Value: 0.149, Low: 0.128, High: 0.172},
		Undecided: view.Share{Value: 0.001, Low: 0.0002, High: 0.006}, Rounds: *histogram(3.1, 2, 1, 200, 550, 240, 9, 1),
		PCs: []view.Prospect{
			{Name: "Kaito", Falls: half, Erosion: histogram(101, 92, 3, 50, 100, 200, 300, 200, 100, 50), Backtrack: &view.Backtrack{Lost: 0.12, LostAtBest: 0.0001}},
			{Name: "黒鉄 蓮・ザ・ロングネーム\x1b[2J", Dies: half, Erosion: histogram(130, 130, 1, 1000)},
		},
		Caveats: []view.Message{view.Say("forecast.cards", view.Texts(strings.Fields(strings.Repeat("Somebody ", 9))), view.Text("ww 9"))},
	}
	horror := dx3
	horror.System, horror.Title, horror.Rounds = view.Horror, "", *histogram(20, 1, 7, 300, 200, 100, 100, 100, 50, 50, 100)
	horror.PCs, horror.Caveats = []view.Prospect{{Name: "Mara", Falls: half}}, nil
	scenario := dx3
	scenario.Seed, scenario.Focus, scenario.PCs, scenario.Caveats = 1, true, nil, nil
	scenario.Scenes = []view.SceneProspect{
		{Title: strings.Repeat("霧の桟橋", 9) + "\x1b[2J", Erosion: new(38.5)},
		{Title: "Hold", Fight: true, Won: dx3.Won, Rounds: dx3.Rounds, Erosion: new(61.2)},
	}
	return map[string]view.Forecast{"dx3": dx3, "horror": horror, "scenario": scenario}
}

func plain(lines []canvas.Line, width int) string {
	c := canvas.New(width, len(lines))
	for y, line := range lines {
		c.Line(0, y, width, line)
	}
	return c.Plain() + "\n"
}

func TestGolden(t *testing.T) {
	for name, f := range samples() {
		var got string
		for _, l := range text.Languages {
			got += plain(report.Forecast(l, f, 76), 76) + "\n"
		}
		golden.Check(t, name+".golden", got)
	}
}

func TestEveryLineFitsAndIsWorded(t *testing.T) {
	for name, f := range samples() {
		for _, l := range text.Languages {
			for width := range 130 {
				lines := report.Forecast(l, f, width)
				for _, line := range lines {
					if width >= 60 && line.Width() > width {
						t.Fatalf("%s in %s: a line of %d in %d columns", name, l, line.Width(), width)
					}
				}
				if all := plain(lines, 130); strings.Contains(all, text.Missing) {
					t.Fatalf("%s in %s:\n%s", name, l, all)
				}
			}
		}
	}
}
