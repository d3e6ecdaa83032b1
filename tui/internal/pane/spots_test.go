package pane

import (
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

func TestPanesMarkWhatTheyDraw(t *testing.T) {
	figures := []view.Figure{{Name: "Rin", Side: view.PC, State: view.Up}, {Name: "黑崎", Side: view.Enemy, State: view.Down}}
	hints := []Hint{{Key: "a", Label: "攻擊", Note: "50%"}, {Key: "m", Label: strings.Repeat("move ", 8)}, {Key: "esc", Label: "cancel"}}
	roster := func(p Pen) { p.Roster(p.Bounds(), Roster{Viewpoint: Viewpoint{Figures: figures, Order: []int{1, 0}}}) }
	footer := func(p Pen) { p.Footer(p.Bounds(), nil, Words("Rin", canvas.Bold), hints) }
	grid := func(p Pen) {
		p.Grid(p.Bounds(), Grid{Figures: figures, Sighting: func(observer, target int) (view.Sighting, bool) {
			return view.Sighting{Location: view.Vague}, observer == 1 && target == 0
		}}, nil)
	}
	timeline := func(at int) func(Pen) { return func(p Pen) { p.Timeline(p.Bounds(), make([]view.Mark, 7), at) } }
	for name, test := range map[string]struct {
		draw func(Pen)
		word string
		want canvas.Spot
	}{
		"roster":      {roster, "╭", canvas.Spot{Kind: canvas.PaneSpot, Name: RosterPane}},
		"roster row":  {roster, "Rin", canvas.Spot{Kind: canvas.CombatantSpot, Name: "Rin"}},
		"log":         {func(p Pen) { p.Log(p.Bounds(), func(func(LogEntry) bool) {}, nil) }, "│", canvas.Spot{Kind: canvas.PaneSpot, Name: LogPane}},
		"details":     {func(p Pen) { p.Details(p.Bounds(), &figures[0], nil, 0, nil) }, "│", canvas.Spot{Kind: canvas.PaneSpot, Name: DetailsPane}},
		"grid column": {grid, "黑崎", canvas.Spot{Kind: canvas.CombatantSpot, Name: "黑崎"}},
		"grid cell":   {grid, "◐", canvas.Spot{Kind: canvas.PairSpot, Name: "黑崎", X: 0, Y: 1}},
		"lead":        {footer, "Rin", canvas.Spot{}},
		"hint":        {footer, "50%", canvas.Spot{Kind: canvas.HintSpot, Name: "a"}},
		"later hint":  {footer, "cancel", canvas.Spot{Kind: canvas.HintSpot, Name: "esc"}},
		"legend":      {func(p Pen) { p.Legend(3, []Hint{hints[0], hints[2]}) }, "esc", canvas.Spot{Kind: canvas.HintSpot, Name: "esc"}},
		"first step":  {timeline(0), "●", canvas.Spot{Kind: canvas.TimelineSpot}},
		"middle step": {timeline(3), "●", canvas.Spot{Kind: canvas.TimelineSpot, Index: 3}},
		"last step":   {timeline(7), "●", canvas.Spot{Kind: canvas.TimelineSpot, Index: 7}},
	} {
		p := Pen{Canvas: canvas.New(60, 10), Lang: text.English}
		test.draw(p)
		before, _, found := strings.Cut(p.Plain(), test.word)
		x, y := canvas.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
		if got, _ := p.At(x, y); !found || got != test.want {
			t.Errorf("%s: got %+v, want %+v in\n%s", name, got, test.want, p.Plain())
		}
	}
}
