// Package plane holds the places and distances that every game's map shares.
package plane

import "math"

// A Point is a place, in whole metres.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// To returns the length of the straight line to q.
func (p Point) To(q Point) float64 {
	dx, dy := float64(p.X-q.X), float64(p.Y-q.Y)
	return math.Sqrt(dx*dx + dy*dy)
}

// Metres returns the distance to q as it is shown, rounded up to whole metres.
func (p Point) Metres(q Point) int { return int(math.Ceil(p.To(q))) }
