package horror

import "engage/rules/plane"

func between(p, q plane.Point) Offset { return Offset{q.X - p.X, q.Y - p.Y} }

// A Segment is one straight stretch of wall. It has no thickness.
type Segment struct{ A, B plane.Point }

// Holds reports whether p lies on the segment, its ends included.
func (s Segment) Holds(p plane.Point) bool {
	a, b := between(p, s.A), between(p, s.B)
	return a.cross(b) == 0 && a.dot(b) <= 0
}

// Meets reports whether two segments have a point in common.
func (s Segment) Meets(t Segment) bool {
	straddles := func(s, t Segment) bool {
		along := between(s.A, s.B)
		return sideOf(along.cross(between(s.A, t.A)))|sideOf(along.cross(between(s.A, t.B))) == bothSides
	}
	return straddles(s, t) && straddles(t, s) || s.Holds(t.A) || s.Holds(t.B) || t.Holds(s.A) || t.Holds(s.B)
}

// InLineWith reports whether both ends of other lie on the line through s.
func (s Segment) InLineWith(other Segment) bool {
	along := between(s.A, s.B)
	return along.cross(between(s.A, other.A)) == 0 && along.cross(between(s.A, other.B)) == 0
}
