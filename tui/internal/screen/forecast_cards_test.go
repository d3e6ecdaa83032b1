package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/ui"
)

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
