package horror

import "slices"

// A Point is a place on the map, in whole metres.
type Point struct{ X, Y int }

func (p Point) to(q Point) Offset { return Offset{q.X - p.X, q.Y - p.Y} }

// Within reports whether p is at most radius metres from centre.
func (p Point) Within(radius int, centre Point) bool {
	o := p.to(centre)
	return o.dot(o) <= int64(radius)*int64(radius)
}

// A Segment is one straight stretch of wall. It has no thickness.
type Segment struct{ A, B Point }

// Holds reports whether p lies on the segment, its ends included.
func (s Segment) Holds(p Point) bool {
	a, b := p.to(s.A), p.to(s.B)
	return a.cross(b) == 0 && a.dot(b) <= 0
}

// Meets reports whether two segments have a point in common.
func (s Segment) Meets(t Segment) bool {
	straddles := func(s, t Segment) bool {
		along := s.A.to(s.B)
		return sideOf(along.cross(s.A.to(t.A)))|sideOf(along.cross(s.A.to(t.B))) == bothSides
	}
	return straddles(s, t) && straddles(t, s) || s.Holds(t.A) || s.Holds(t.B) || t.Holds(s.A) || t.Holds(s.B)
}

// Breach returns the runs of corners that are left of a wall, once whatever lies along gap is taken out of it.
func Breach(corners []Point, gap Segment) (walls [][]Point) {
	run := []Point{corners[0]}
	endAt := func(p Point) {
		if wall := slices.Compact(append(run, p)); len(wall) > 1 {
			walls = append(walls, wall)
		}
	}
	for i, b := range corners[1:] {
		a, near, far := corners[i], gap.A, gap.B
		along := a.to(b)
		if along.dot(near.to(far)) < 0 {
			near, far = far, near
		}
		inLine := along.cross(a.to(near)) == 0 && along.cross(a.to(far)) == 0
		if inLine && near != far && along.dot(a.to(far)) > 0 && along.dot(b.to(near)) < 0 {
			if along.dot(a.to(near)) < 0 {
				near = a
			}
			if along.dot(b.to(far)) > 0 {
				far = b
			}
			endAt(near)
			run = []Point{far}
		}
		run = append(run, b)
	}
	endAt(run[len(run)-1])
	return walls
}
