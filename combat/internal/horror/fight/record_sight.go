package fight

import (
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A sightMode says who decides what is in plain view (chapter 7). The empty mode is asTold.
type sightMode string

const (
	byLines sightMode = "lines" // the map decides
	asTold  sightMode = "told"  // the GM decides
)

func (m sightMode) Valid() bool { return m == "" || m == byLines || m == asTold }

// A stance is how a combatant stands in its place.
type stance struct {
	// Facing is the way that it looks, as an offset from its place. Zero sees all round (7.3).
	Facing view.Point `json:"facing,omitzero"`
	Height int        `json:"height,omitempty"` // in metres (7.7)
}

func (s stance) hasFacing() bool { return s.Facing != view.Point{} }

// turn faces the way that leads from one place to another, unless they are the same.
func (s *stance) turn(from, to view.Point) {
	way := view.Point{X: to.X - from.X, Y: to.Y - from.Y}
	if max(way.X, -way.X, way.Y, -way.Y) > schema.MaxNumber { // a save cannot hold an offset that crosses the whole map
		way.X, way.Y = way.X/2, way.Y/2
	}
	if way != (view.Point{}) {
		s.Facing = way
	}
}
