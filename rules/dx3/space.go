package dx3

import (
	"math"

	"engage/rules/plane"
)

// radius is half the width of an engagement, in metres (3.1).
const radius = 2.5

// CombatMove is how far a combat move goes; a full move goes twice as far (3.2).
func CombatMove(initiative int) int { return initiative + 5 }

func squared(p, q plane.Point) float64 {
	dx, dy := float64(p.X-q.X), float64(p.Y-q.Y)
	return dx*dx + dy*dy
}

// Joins reports whether someone who stops at p joins the engagement at centre (3.1).
func Joins(p, centre plane.Point) bool { return squared(p, centre) < radius*radius }

// Reaches reports whether the straight path from one place to another passes through the engagement
// at centre, and after how many metres it enters it (3.4).
func Reaches(from, to, centre plane.Point) (after float64, ok bool) {
	if Joins(from, centre) {
		return 0, true
	}
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	cx, cy := float64(centre.X-from.X), float64(centre.Y-from.Y)
	length2, dot, cross := dx*dx+dy*dy, dx*cx+dy*cy, dx*cy-dy*cx
	// Products of whole numbers are exact, so a path that only touches the edge stays outside.
	if dot <= 0 || cross*cross >= radius*radius*length2 || dot > length2 && !Joins(to, centre) {
		return 0, false
	}
	return dot/math.Sqrt(length2) - math.Sqrt(radius*radius-cross*cross/length2), true
}

// Toward returns the last whole-metre point within reach on the way from one place to another (3.4).
func Toward(from, to plane.Point, reach int) plane.Point {
	length, limit := math.Sqrt(squared(from, to)), float64(reach)
	if length <= limit {
		return to
	}
	const stride = 1.0 / 16
	for along := limit + 1; along > 0; along -= stride {
		part := min(along/length, 1)
		p := plane.Point{
			X: from.X + int(math.Round(float64(to.X-from.X)*part)),
			Y: from.Y + int(math.Round(float64(to.Y-from.Y)*part)),
		}
		if squared(from, p) <= limit*limit {
			return p
		}
	}
	return from
}

// VehicleMove is the combat move of a vehicle that states only its full move (5.11).
func VehicleMove(dash int) int { return dash / 5 }

// StockPoints is what a character has to stock items with. Those left over are its savings.
func StockPoints(social, procure int) int { return 2 * (social + procure) }
