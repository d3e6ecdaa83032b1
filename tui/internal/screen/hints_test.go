package screen

import (
	"testing"

	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

func TestARollsExampleFitsItsDice(t *testing.T) {
	for _, tt := range []struct{ pool, total, faces string }{
		{"1D10", "5", "5"},
		{"2D10", "13", "8 5"},
		{"3D10+15", "38", "10 8 5"},
		{"5D10", "23", "10 8 5"},
		{"2DX+1", "23", "10 8 5"},
		{"", "23", "10 8 5"},
	} {
		if total, faces := exampleOf(tt.pool); total != tt.total || faces != tt.faces {
			t.Errorf("%q is shown as %s or %s, want %s or %s", tt.pool, total, faces, tt.total, tt.faces)
		}
	}
	g := playing(t, fourAtThePier)
	g.keys("Enter Enter =")
	g.sees("5 a total")
	g.lacks("the faces")
}

func TestTheLegendLeavesTheLogItsCorner(t *testing.T) {
	for _, language := range text.Languages {
		g := sit(t, settings.Settings{Language: language})
		g.resize(80, 24)
		g.start(cardTable)
		g.sees("╯╰")
	}
}

func TestARefusalNamesTheWayOutAsTheScreenDoes(t *testing.T) {
	g := playing(t, "{system: horror, combatants: [{name: Kit, side: pc, stamina: 3}, {name: Hound, at: 1, stamina: 3}]}")
	g.keys("p")
	g.sees("add one in its stat block", "r start the fight")
	g.keys("d")
	g.sees("start the fight first")
}
