package mapview

import (
	"strings"
	"testing"

	"engage/tui/internal/canvas"
)

// cellOf returns where a word is first drawn.
func cellOf(t *testing.T, c *canvas.Canvas, word string) (x, y int) {
	t.Helper()
	for y, row := range strings.Split(c.Plain(), "\n") {
		if before, _, found := strings.Cut(row, word); found {
			return canvas.Width(before), y
		}
	}
	t.Fatalf("no %q in\n%s", word, c.Plain())
	return 0, 0
}

func TestNamesAndPlacesAreMarked(t *testing.T) {
	combatant := func(name string) canvas.Spot { return canvas.Spot{Kind: canvas.CombatantSpot, Name: name} }
	place := func(x, y int) canvas.Spot { return canvas.Spot{Kind: canvas.PlaceSpot, X: x, Y: y} }
	for name, test := range map[string]struct {
		picture Picture
		rows    int
		word    string
		want    canvas.Spot
	}{
		"name in a box":  {spread(), 30, "Sniper", combatant("Sniper")},
		"title of a box": {spread(), 30, " C ", place(20, 12)},
		"name in a chip": {inLine(), 2, "Kaito", combatant("Kaito")},
		"token":          {infiltration(), 30, "○", combatant("Dog")},
		"token's label":  {infiltration(), 30, "Camera", combatant("Camera")},
		"open ground":    {infiltration().moving(Move{Cursor: xy(11, -5)}), 30, "+", place(11, -5)},
	} {
		c := canvas.New(152, test.rows+2)
		Draw(c, c.Bounds().Inset(1, 1), test.picture)
		if got, _ := c.At(cellOf(t, c, test.word)); got != test.want {
			t.Errorf("%s: got %+v, want %+v in\n%s", name, got, test.want, c.Plain())
		}
	}
}
