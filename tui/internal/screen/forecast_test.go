package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/ui"
)

// firstFigures presses F, and returns as soon as the forecast has been heard from.
func (g *gm) firstFigures() *forecaster {
	_, cmd := g.Update(tea.KeyPressMsg{Code: 'F', Text: "F"})
	g.Update(cmd())
	return g.Top().(*forecaster)
}

func TestAForecastIsStoppedAndRefocused(t *testing.T) {
	g := playing(t, crowd(40))
	f := g.firstFigures()
	g.sees("Playing it out", "95% interval", "stop", "focus fire")
	g.Update(namedKeys["Esc"])
	g.sees("95% interval")
	if f.Running() || f.Latest.Runs == 0 || f.Latest.Runs == forecastRuns {
		t.Errorf("Esc left %d runs, and running is %v", f.Latest.Runs, f.Running())
	}
	_, cmd := g.Update(tea.KeyPressMsg{Code: 'f', Text: "f"})
	g.sees("95% interval", "spread attacks")
	g.Update(cmd())
	g.sees("focus fire, ")
	g.Update(namedKeys["Enter"])
	if g.Top() == ui.Layer(f) || f.Running() {
		t.Errorf("Enter did not close and stop it:\n%s", g.screen())
	}
}

func TestAForecastOfAScenario(t *testing.T) {
	g := playing(t, `{system: dx3, combatants: [{name: Ann, side: pc, initiative: 9, powers: [{name: Jab, check: 1dx+99, attack: 99, range: sight}]}],
  scenes: [{title: Pier}, {title: Hold, combatants: [{name: Rat}]}]}`)
	_, cmd := g.Update(tea.KeyPressMsg{Code: 'F', Text: "F"})
	g.finishJobs(cmd)
	g.sees("5000 runs", "entry erosion", "Pier", "Hold", "The last fight ends in round")
}

// BenchmarkFirstFigures measures from the key to the first frame with figures, in the Double Cross demo.
func BenchmarkFirstFigures(b *testing.B) {
	g := playing(b, string(view.DX3))
	g.resize(120, 40)
	for b.Loop() {
		g.firstFigures()
		g.View()
		g.Update(namedKeys["Enter"])
	}
}

func TestAForecastTakesTheNumbersOfItsCards(t *testing.T) {
	g := playing(t, `{system: dx3, combatants: [{name: Aoi, side: pc}, {name: Ren, side: pc}, {name: Rat, count: 2, evasion: 0, at: 0},
		{name: Ace, side: pc, initiative: 9, usual: "3dx+9, attack 99, targets 2"}]}`)
	_, cmd := g.Update(tea.KeyPressMsg{Code: 'F', Text: "F"})
	g.finishJobs(cmd)
	g.sees("arm the cards")
	g.keys("c")
	g.sees("Aoi's usual attack")
	g.sees("8dx+4@8, attack 12, cost 5")
	g.keys("8 Enter")
	g.sees(`Cannot use "8"`)
	g.keys("d x Enter")
	g.did("set Aoi usual 8dx")
	g.sees("Ren's usual attack")
	g.keys("Enter 3 d x Enter")
	g.did(`set "Rat 1", "Rat 2" usual 3dx`)
	if _, ok := g.Top().(*ui.Input); ok {
		t.Errorf("no new forecast:\n%s", g.screen())
	}
}
