package horror

import (
	"math"
	"slices"

	"engage/rules/plane"
)

// postReach is how many metres from a wall a door's post still stands in it. Whole metres can miss a
// slanting wall by 0.71, and miss a straight one by no less than 1.
const postReach = 0.75

// Breach returns the runs of corners that are left of a wall, once whatever lies along gap is taken out of it.
// Where the gap's ends are only near a slanting wall, the wall bends to meet them, so that no slit is left.
func Breach(corners []plane.Point, gap Segment) (walls [][]plane.Point) {
	isBreached := func(i int) bool {
		return i >= 0 && i+1 < len(corners) && gap.liesAlong(Segment{corners[i], corners[i+1]})
	}
	run := []plane.Point{corners[0]}
	endRun := func() {
		if wall := slices.Compact(run); len(wall) > 1 {
			walls = append(walls, wall)
		}
	}
	for i, b := range corners[1:] {
		if !isBreached(i) {
			run = append(run, b)
			continue
		}
		a := corners[i]
		if !isBreached(i - 1) {
			run = append(run, Segment{a, b}.upTo(gap)...)
		}
		endRun()
		run = []plane.Point{b}
		if !isBreached(i + 1) {
			run = append(run, Segment{b, a}.upTo(gap)...)
			slices.Reverse(run)
		}
	}
	endRun()
	return walls
}

// LiesIn reports whether a gap lies along a wall, with both of its ends in it.
func (s Segment) LiesIn(corners []plane.Point) bool {
	var holdsA, holdsB bool
	for i := 1; i < len(corners); i++ {
		wall := Segment{corners[i-1], corners[i]}
		holds := func(p plane.Point) bool { return between(wall.A, p).Closest(between(wall.A, wall.B)) <= postReach }
		if s.liesAlong(wall) {
			holdsA, holdsB = holdsA || holds(s.A), holdsB || holds(s.B)
		}
	}
	return holdsA && holdsB
}

// facing returns s with its ends in the order of a direction.
func (s Segment) facing(along Offset) Segment {
	if along.dot(between(s.A, s.B)) < 0 {
		return Segment{s.B, s.A}
	}
	return s
}

// liesAlong reports whether some of a gap is in a stretch of wall, and not across it.
func (s Segment) liesAlong(wall Segment) bool {
	along := between(wall.A, wall.B)
	s = s.facing(along)
	across := func(o Offset) float64 { return math.Abs(float64(along.cross(o))) }
	reach, width := postReach*math.Sqrt(float64(along.dot(along))), between(s.A, s.B)
	return across(between(wall.A, s.A)) <= reach && across(between(wall.A, s.B)) <= reach && across(width) < float64(along.dot(width)) &&
		along.dot(between(wall.A, s.B)) > 0 && along.dot(between(wall.B, s.A)) < 0
}

// upTo returns the corners by which a wall gets from its start to a gap that lies along it. It keeps to its
// line as far as the last whole metre before the gap, since other walls may join it there.
func (s Segment) upTo(gap Segment) []plane.Point {
	along := between(s.A, s.B)
	gap = gap.facing(along)
	before := along.dot(between(s.A, gap.A))
	if before < 0 && along.cross(between(s.A, gap.A)) == 0 && along.cross(between(s.A, gap.B)) == 0 {
		return nil // the gap holds the wall's start
	}
	parts := gcd(along.X, along.Y)
	step := Offset{along.X / parts, along.Y / parts}
	n := int(max(step.dot(between(s.A, gap.A)), 0) / step.dot(step))
	return []plane.Point{{X: s.A.X + n*step.X, Y: s.A.Y + n*step.Y}, gap.A}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
