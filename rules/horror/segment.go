package horror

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
