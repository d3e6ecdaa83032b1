package horror

import (
	"cmp"
	"math"
	"slices"

	"engage/rules/plane"
)

// A vector is a place or a direction that need not be in whole metres.
type vector struct{ x, y float64 }

func vectorOf(p plane.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) plus(w vector) vector    { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector   { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector  { return vector{v.x * k, v.y * k} }
func (v vector) dot(w vector) float64    { return v.x*w.x + v.y*w.y }
func (v vector) cross(w vector) float64  { return v.x*w.y - v.y*w.x }
func (v vector) length() float64         { return math.Sqrt(v.dot(v)) }
func (v vector) sized(to float64) vector { return v.times(to / v.length()) }

// A Leg is one straight part of a move. What is seen of it is worked out for every point, not for
// samples, so no gap is too narrow to be seen through (7.4).
type Leg struct {
	Heading  Offset
	from, to vector
}

// These lengths are in metres.
const (
	// clearance keeps a way off the corners that it bends round, so that a leg along a wall is on one side of it.
	clearance = 1e-3
	// sliver is the longest stretch that could be left between two shadows by rounding alone.
	sliver = 1e-6
	// slack makes a range include its limit in spite of rounding.
	slack = 1e-9
)

// Legs cuts a way into its legs.
func Legs(way []plane.Point) []Leg {
	way = slices.Compact(slices.Clone(way))
	var legs []Leg
	for i := 1; i < len(way); i++ {
		legs = append(legs, Leg{between(way[i-1], way[i]), vectorOf(way[i-1]), vectorOf(way[i])})
	}
	for i := 1; i < len(legs); i++ {
		in, out := &legs[i-1], &legs[i]
		if in.Heading.cross(out.Heading) != 0 {
			outward := vectorOf(plane.Point(in.Heading)).sized(1).minus(vectorOf(plane.Point(out.Heading)).sized(1))
			in.to = in.to.plus(outward.sized(clearance))
			out.from = in.to
		}
	}
	return legs
}

// At returns the place nearest to a share of the leg.
func (l Leg) At(share float64) plane.Point {
	v := l.from.plus(l.to.minus(l.from).times(share))
	return plane.Point{X: int(math.Round(v.x)), Y: int(math.Round(v.y))}
}

// A Disc is the places within a radius of a centre.
type Disc struct {
	Centre plane.Point
	Radius float64
}

// Across is how far a range reaches over the ground toward someone who is this many metres higher or
// lower (7.7). It is negative if the range does not reach that height.
func Across(reach float64, rise int) float64 {
	if up := math.Abs(float64(rise)); up <= reach {
		return math.Sqrt(reach*reach - up*up)
	}
	return -1
}

// Enters returns the share of the leg that comes before it is first within a disc.
func (l Leg) Enters(d Disc) (share float64, ok bool) {
	s := l.within(vectorOf(d.Centre), d.Radius)
	return s.from, s.from <= s.to
}

// FirstSeen returns the share of the leg that comes before it is first seen from the centre of sight.
// A zero facing sees all round. Nothing is seen behind walls, or in cover.
func (l Leg) FirstSeen(sight Disc, facing Offset, walls []Segment, cover []Disc) (share float64, ok bool) {
	return l.firstSeenBy(vectorOf(sight.Centre), sight.Radius, facing, walls, cover)
}

func (l Leg) firstSeenBy(eye vector, reach float64, facing Offset, walls []Segment, cover []Disc) (share float64, ok bool) {
	ahead := vectorOf(plane.Point(facing)).times(tanView)
	from, to, side := l.from.minus(eye), l.to.minus(eye), vectorOf(plane.Point(facing))
	open := l.within(eye, reach).
		where(from.dot(ahead)+from.cross(side), to.dot(ahead)+to.cross(side)).
		where(from.dot(ahead)-from.cross(side), to.dot(ahead)-to.cross(side))
	least := sliver / to.minus(from).length()
	if open.to-open.from <= least {
		return 0, false
	}
	hidden := make([]span, 0, 32)
	for _, wall := range walls {
		// A shadow at either end shortens what is left, so that the first few walls usually settle it.
		switch s := open.behind(wall, eye, from, to); {
		case s.from >= s.to:
			continue
		case s.from-open.from <= least:
			open.from = s.to
		case open.to-s.to <= least:
			open.to = s.from
		default:
			hidden = append(hidden, s)
		}
		if open.to-open.from <= least {
			return 0, false
		}
	}
	for _, d := range cover {
		if s := l.within(vectorOf(d.Centre), d.Radius); s.from < s.to {
			hidden = append(hidden, s)
		}
	}
	slices.SortFunc(hidden, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for _, s := range hidden {
		if s.from-open.from > least {
			break
		}
		open.from = max(open.from, s.to)
	}
	return open.from, open.to-open.from > least
}

// A span is a part of a leg, in shares of it. It is empty if it ends before it starts.
type span struct{ from, to float64 }

var emptySpan = span{1, 0}

// where keeps the part in which a quantity is not negative, given that it changes evenly from the leg's start to its end.
func (s span) where(atStart, atEnd float64) span {
	switch {
	case atStart < 0 && atEnd < 0:
		return emptySpan
	case atStart < 0:
		s.from = max(s.from, atStart/(atStart-atEnd))
	case atEnd < 0:
		s.to = min(s.to, atStart/(atStart-atEnd))
	}
	return s
}

// behind keeps the part that a wall hides from an eye. The leg's ends are given as seen from that eye.
func (s span) behind(wall Segment, eye, from, to vector) span {
	a, b := vectorOf(wall.A).minus(eye), vectorOf(wall.B).minus(eye)
	switch turn := a.cross(b); {
	case turn == 0: // The eye is in line with the wall.
		return emptySpan
	case turn < 0:
		a, b = b, a
	}
	along := b.minus(a)
	return s.where(a.cross(from), a.cross(to)).where(from.cross(b), to.cross(b)).
		where(from.minus(a).cross(along), to.minus(a).cross(along))
}

func (l Leg) within(of vector, reach float64) span {
	along, centre := l.to.minus(l.from), of.minus(l.from)
	length, radius := along.length(), reach+slack
	aside := math.Abs(along.cross(centre)) / length
	if aside > radius {
		return emptySpan
	}
	middle, half := along.dot(centre)/length, math.Sqrt(radius*radius-aside*aside)
	return span{max((middle-half)/length, 0), min((middle+half)/length, 1)}
}
