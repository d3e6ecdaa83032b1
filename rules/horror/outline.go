package horror

import (
	"cmp"
	"math"
	"slices"

	"engage/rules/plane"
)

// An Outline is the edges by which a piece of terrain can be seen (12.16).
type Outline []Leg

const (
	// trim, in metres, is left off each end of an edge, so that a wall is not seen by the point at which it joins the back of another.
	trim = 1e-2
	// lift is the share of the way to the eye by which an edge is brought forward, so that it does not hide itself.
	lift = 1e-7
	// A move is looked from at every stride metres, but from no more than maxStrides places on one leg.
	stride, maxStrides = 0.5, 64
)

func (o Outline) with(from, to vector) Outline {
	if from == to {
		return o
	}
	inward := to.minus(from).sized(trim)
	return append(o, Leg{from: from.plus(inward), to: to.minus(inward)})
}

// OutlineThrough returns the outline of a wall, a door or a window.
func OutlineThrough(corners []plane.Point) (o Outline) {
	for i := 1; i < len(corners); i++ {
		o = o.with(vectorOf(corners[i-1]), vectorOf(corners[i]))
	}
	return o
}

// Outline returns the disc's rim, and spokes by which it is seen from a room that it overfills.
func (d Disc) Outline() (o Outline) {
	const sides = 16
	centre := vectorOf(d.Centre)
	rim := func(i int) vector {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		return centre.plus(vector{cos, sin}.times(d.Radius))
	}
	for i := range sides {
		o = o.with(rim(i), rim(i+1)).with(centre, rim(i))
	}
	return o
}

// Without returns the parts of the outline that do not lie along any of the walls.
func (o Outline) Without(walls []Segment) Outline {
	for _, wall := range walls {
		var rest Outline
		for _, edge := range o {
			rest = edge.appendApart(rest, wall)
		}
		o = rest
	}
	return o
}

// appendApart adds to an outline whatever of the edge does not lie along a wall.
func (l Leg) appendApart(o Outline, wall Segment) Outline {
	length := l.to.minus(l.from).length()
	along, a, b := l.to.minus(l.from).sized(1), vectorOf(wall.A).minus(l.from), vectorOf(wall.B).minus(l.from)
	first, last := min(a.dot(along), b.dot(along))-trim, max(a.dot(along), b.dot(along))+trim
	if math.Abs(a.cross(along)) > sliver || math.Abs(b.cross(along)) > sliver || last < 0 || first > length {
		return append(o, l)
	}
	if first > trim {
		o = append(o, Leg{from: l.from, to: l.from.plus(along.times(first))})
	}
	if last < length-trim {
		o = append(o, Leg{from: l.from.plus(along.times(last)), to: l.to})
	}
	return o
}

// Inside returns the outline moved a little toward the middle of a room, whose walls then hide it from whoever is outside.
func (o Outline) Inside(room []plane.Point) (inner Outline) {
	var middle vector
	for _, corner := range room {
		middle = middle.plus(vectorOf(corner).times(1 / float64(len(room))))
	}
	for _, edge := range o {
		along := edge.to.minus(edge.from)
		if side := along.cross(middle.minus(edge.from)); math.Abs(side) > sliver {
			inward := vector{-along.y, along.x}.sized(math.Copysign(trim/2, side))
			inner = append(inner, Leg{from: edge.from.plus(inward), to: edge.to.plus(inward)})
		}
	}
	return inner
}

// SeenFrom reports whether any part of the outline is seen from the centre of sight. A zero facing sees all round.
func (o Outline) SeenFrom(sight Disc, facing Offset, walls []Segment) bool {
	return o.seenBy(vectorOf(sight.Centre), sight.Radius, facing, walls)
}

func (o Outline) seenBy(eye vector, reach float64, facing Offset, walls []Segment) bool {
	for _, edge := range o {
		lifted := Leg{from: edge.from.plus(eye.minus(edge.from).times(lift)), to: edge.to.plus(eye.minus(edge.to).times(lift))}
		if _, seen := lifted.firstSeenBy(eye, reach, facing, walls, nil); seen {
			return true
		}
	}
	return false
}

// NearestFirst returns the walls in the order of their distance from the leg. The near ones hide the most, so that order
// makes SeenAlong quick.
func (l Leg) NearestFirst(walls []Segment) []Segment {
	along := l.to.minus(l.from)
	distance := func(wall Segment) float64 {
		middle := vectorOf(wall.A).plus(vectorOf(wall.B)).times(0.5).minus(l.from)
		return middle.minus(along.times(min(max(middle.dot(along)/along.dot(along), 0), 1))).length()
	}
	return slices.SortedFunc(slices.Values(walls), func(a, b Segment) int { return cmp.Compare(distance(a), distance(b)) })
}

// SeenAlong reports whether any part of the outline is seen from a leg of a move. It looks at whole edges from places on
// the leg, and at the whole leg from the middle of each edge, so that a long move misses no doorway.
func (o Outline) SeenAlong(l Leg, reach float64, facing Offset, walls []Segment) bool {
	along := l.to.minus(l.from)
	strides := min(math.Ceil(along.length()/stride), maxStrides)
	for n := 0.5; n < strides; n++ {
		if o.seenBy(l.from.plus(along.times(n/strides)), reach, facing, walls) {
			return true
		}
	}
	for _, edge := range o {
		middle := edge.from.plus(edge.to).times(0.5)
		eye := middle.plus(l.from.minus(middle).times(lift))
		if _, seen := l.firstSeenBy(eye, reach, Offset{-facing.X, -facing.Y}, walls, nil); seen {
			return true
		}
	}
	return false
}
