package canvas

import "slices"

// A SpotKind says what a Spot stands for, and so which of its fields are set.
type SpotKind uint8

// The kinds of Spot.
const (
	noSpot        SpotKind = iota
	CombatantSpot          // Name is the combatant's
	PairSpot               // a cell of the detection grid: Name and Y are the observer's name and index, X the target's index
	RowSpot                // Index is the row's place in its list
	HintSpot               // Name is the key, as the hint shows it
	PlaceSpot              // X and Y are metres on the map
	PaneSpot               // Name says which pane; it can be scrolled
	DoorSpot               // Name is the door's
	TimelineSpot           // Index is the number of steps played at this point of a replay
)

// A Spot is something drawn that can be pointed at.
type Spot struct {
	Kind  SpotKind
	Name  string
	Index int
	X, Y  int
}

// A mark ties an area to a Spot. One with the zero Spot hides the marks made before it.
type mark struct {
	area   Rect
	what   Spot
	xs, ys []int // if set, the Spot's X for each column of area and its Y for each row
}

// Mark records that r shows what, until something is marked, filled or boxed over it.
func (c *Canvas) Mark(r Rect, what Spot) {
	r = r.Intersect(c.Bounds())
	if !r.Empty() {
		c.marks = append(c.marks, mark{area: r, what: what})
	}
}

// MarkPlaces records that r shows ground. It calls metresX once for each column and metresY once for each row.
func (c *Canvas) MarkPlaces(r Rect, metresX, metresY func(cell int) int) {
	r = r.Intersect(c.Bounds())
	if r.Empty() {
		return
	}
	start := len(c.metres)
	for x := range r.W {
		c.metres = append(c.metres, metresX(r.X+x))
	}
	for y := range r.H {
		c.metres = append(c.metres, metresY(r.Y+y))
	}
	c.marks = append(c.marks, mark{r, Spot{Kind: PlaceSpot}, c.metres[start : start+r.W], c.metres[start+r.W:]})
}

// At returns what was last marked at a cell.
func (c *Canvas) At(x, y int) (Spot, bool) {
	return c.find(x, y, func(SpotKind) bool { return true })
}

// KindAt is like At, but finds only one kind of Spot. It looks through marks of other kinds, to find the pane under a row or the ground under a name.
func (c *Canvas) KindAt(kind SpotKind, x, y int) (Spot, bool) {
	return c.find(x, y, func(k SpotKind) bool { return k == kind })
}

func (c *Canvas) find(x, y int, wanted func(SpotKind) bool) (Spot, bool) {
	for _, m := range slices.Backward(c.marks) {
		if !m.area.Contains(x, y) {
			continue
		}
		if m.what.Kind == noSpot {
			break
		}
		if !wanted(m.what.Kind) {
			continue
		}
		if m.xs != nil {
			m.what.X, m.what.Y = m.xs[x-m.area.X], m.ys[y-m.area.Y]
		}
		return m.what, true
	}
	return Spot{}, false
}
