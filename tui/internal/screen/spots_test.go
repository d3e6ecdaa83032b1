package screen

import (
	"strings"
	"testing"

	"engage/tui/internal/canvas"
	"engage/tui/internal/ui"
)

// spotAt returns what is marked at the last place where a text is drawn.
func (g *gm) spotAt(s string) canvas.Spot {
	g.Helper()
	spot, _ := g.canvas.At(g.where(s))
	return spot
}

func (g *gm) where(s string) (x, y int) {
	g.Helper()
	g.sees(s)
	screen := g.screen()
	before := screen[:strings.LastIndex(screen, s)]
	return canvas.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// marks reports whether any cell of an area is marked as a spot.
func (g *gm) marks(r canvas.Rect, want canvas.Spot) bool {
	g.draw()
	for i := range r.W * r.H {
		if got, _ := g.canvas.At(r.X+i%r.W, r.Y+i/r.W); got == want {
			return true
		}
	}
	return false
}

func TestWhatIsDrawnCanBePointedAt(t *testing.T) {
	for _, tt := range []struct {
		name, keys, text string
		want             canvas.Spot
	}{
		{"a combatant's row", "", "27/27", canvas.Spot{Kind: canvas.CombatantSpot, Name: "Rin"}},
		{"a name on the map, under a list", "/ Aya", "Wolf ├", canvas.Spot{Kind: canvas.CombatantSpot, Name: "Wolf"}},
		{"a picker's row", "/", "Wolf", canvas.Spot{Kind: canvas.RowSpot, Index: 2}},
		{"a filtered row", "/ olf", "Wolf", canvas.Spot{Kind: canvas.RowSpot, Index: 2}},
		{"a hint", "Enter", "a attack", canvas.Spot{Kind: canvas.HintSpot, Name: "a"}},
		{"a dialog's hint", "-", "cancel", canvas.Spot{Kind: canvas.HintSpot, Name: "Esc"}},
		{"the legend", "", "? help", canvas.Spot{Kind: canvas.HintSpot, Name: "?"}},
		{"the legend under a dialog", "-", "? help", canvas.Spot{}},
		{"the log", "- 3 Enter", "loses", canvas.Spot{Kind: canvas.PaneSpot, Name: "log"}},
		{"a reader", "H s", "Wolf", canvas.Spot{Kind: canvas.PaneSpot, Name: ui.DialogPane}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g := playing(t, skirmish)
			g.keys(tt.keys)
			if got := g.spotAt(tt.text); got != tt.want {
				t.Errorf("%s is marked %+v, want %+v:\n%s", tt.text, got, tt.want, g.screen())
			}
		})
	}
}

func TestPlacesAndStepsCanBePointedAt(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter m")
	if !g.marks(g.canvas.Bounds(), canvas.Spot{Kind: canvas.PlaceSpot, X: 10}) {
		t.Errorf("10,0 is not marked:\n%s", g.screen())
	}
	g.keys("Esc - 1 Enter - 2 Enter H")
	for step := range 4 {
		if !g.marks(g.canvas.Bounds(), canvas.Spot{Kind: canvas.TimelineSpot, Index: step}) {
			t.Errorf("step %d is not marked:\n%s", step, g.screen())
		}
	}
}

func TestADialogHidesTheMarksOfWhatItCovers(t *testing.T) {
	g := playing(t, crowd(2))
	g.resize(120, 40)
	roster, hero := canvas.Rect{Y: 16, W: 120, H: 24}, canvas.Spot{Kind: canvas.CombatantSpot, Name: "Hero 1"}
	for _, step := range []struct {
		keys   string
		marked bool
	}{{"", true}, {"/", false}, {"Esc", true}, {"?", false}} {
		g.keys(step.keys)
		if g.marks(roster, hero) != step.marked {
			t.Errorf("after %q, marked should be %t:\n%s", step.keys, step.marked, g.screen())
		}
	}
}

func TestTheStartScreensRowsCanBePointedAt(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("q")
	g.openHome()
	if got := g.spotAt("Skirmish"); got != (canvas.Spot{Kind: canvas.RowSpot, Index: len(starters)}) {
		t.Errorf("the save is marked %+v", got)
	}
}
