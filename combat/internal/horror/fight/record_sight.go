package fight

import (
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A sightMode says who decides plain view (chapter 7). Empty means told.
type sightMode string

const (
	byLines sightMode = "lines" // the map does
	asTold  sightMode = "told"  // the GM does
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
	if max(way.X, -way.X, way.Y, -way.Y) > schema.MaxNumber { // across the whole map, which a save could not hold
		way.X, way.Y = way.X/2, way.Y/2
	}
	if way != (view.Point{}) {
		s.Facing = way
	}
}
