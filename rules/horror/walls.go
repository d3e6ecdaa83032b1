package horror

import (
	"cmp"
	"slices"
	"sync"

	"engage/rules/plane"
)

// Walls are the segments that stop lines (7.1) and moves (7.2). Whatever touches is decided in whole
// numbers, so no line slips through a joint by rounding. Walls never change, and are safe for concurrent use.
//
// A line may touch walls, or run along one, as long as it could be nudged clear of them. So it passes a free
// end and the outside of a corner, and never a joint. Walls do not cut a line where it starts or ends: one who
// stands in a wall is on both of its sides.
type Walls struct {
	segments []Segment
	bends    func() []bend
}

// NewWalls keeps a copy of segments. One of no length stops nothing.
func NewWalls(segments []Segment) *Walls {
	w := &Walls{segments: slices.Clone(segments)}
	w.bends = sync.OnceValue(w.findBends)
	return w
}

// Segments returns the walls' segments, which the caller must not change.
func (w *Walls) Segments() []Segment { return w.segments }

// Cut reports whether the line from a to b is cut, and gives the index of the first segment that cuts it.
func (w *Walls) Cut(a, b plane.Point) (segment int, cut bool) {
	found := line{from: a, to: b}.firstCut(w.segments, false)
	return found.segment, found.segment >= 0
}

// Cuts is quicker than Cut, but does not name the segment.
func (w *Walls) Cuts(a, b plane.Point) bool { return !line{from: a, to: b}.passes(w.segments) }

// At reports whether p is in a wall, and gives the index of a segment that holds it. A free end is not in
// its wall: there is only one side to it.
func (w *Walls) At(p plane.Point) (segment int, inside bool) {
	rays := w.raysAt(p)
	if !slices.ContainsFunc(rays, func(r Offset) bool { return r.cross(rays[0]) != 0 || r.dot(rays[0]) < 0 }) {
		return -1, false
	}
	return slices.IndexFunc(w.segments, func(s Segment) bool { return s.A != s.B && s.Holds(p) }), true
}

// raysAt lists the directions in which walls leave p.
func (w *Walls) raysAt(p plane.Point) (rays []Offset) {
	for _, s := range w.segments {
		if !s.Holds(p) {
			continue
		}
		if s.A != p {
			rays = append(rays, between(p, s.A))
		}
		if s.B != p {
			rays = append(rays, between(p, s.B))
		}
	}
	return rays
}

// A line is a line of sight, or one leg of a way. Where a leg meets the next at a bend, the walls there do count:
// otherwise a way could enter a corner on the outside and leave it on the inside.
type line struct {
	from, to         plane.Point
	fromBend, toBend bool
}

// sides says on which sides of a line there is wall.
type sides uint8

const (
	leftSide sides = 1 << iota
	rightSide
	bothSides = leftSide | rightSide
)

func sideOf(cross int64) sides {
	switch {
	case cross > 0:
		return leftSide
	case cross < 0:
		return rightSide
	}
	return 0
}

// A touch is where a segment meets a line without crossing it. Start and end are dot products with the line.
type touch struct {
	start, end int64
	side       sides // none for a segment that lies along the line
	segment    int
}

// A cutting is a segment that cuts a line, and the share of the line that comes before it.
type cutting struct {
	segment int
	share   float64
}

var uncut = cutting{segment: -1, share: 2}

func (l line) passes(walls []Segment) bool { return l.firstCut(walls, true).segment < 0 }

// firstCut returns what cuts l nearest its start, or uncut. If anyWillDo, it returns the first that it comes across.
func (l line) firstCut(walls []Segment, anyWillDo bool) cutting {
	along := between(l.from, l.to)
	length, first := along.dot(along), uncut
	touches := make([]touch, 0, 4)
	for i, s := range walls {
		a, b := between(l.from, s.A), between(l.from, s.B)
		acrossA, acrossB := along.cross(a), along.cross(b)
		if acrossA > 0 && acrossB > 0 || acrossA < 0 && acrossB < 0 {
			continue
		}
		if acrossA == 0 || acrossB == 0 {
			t := touch{along.dot(a), along.dot(b), sideOf(acrossA) | sideOf(acrossB), i}
			switch {
			case acrossA != 0:
				t.start = t.end
			case acrossB != 0:
				t.end = t.start
			case t.start > t.end:
				t.start, t.end = t.end, t.start
			}
			if (t.end > 0 || t.end == 0 && l.fromBend) && (t.start < length || t.start == length && l.toBend) {
				touches = append(touches, t)
			}
			continue
		}
		before, after := a.cross(b), between(l.to, s.A).cross(between(l.to, s.B))
		if sideOf(before)|sideOf(after) != bothSides {
			continue
		}
		if anyWillDo {
			return cutting{segment: i}
		}
		if share := float64(before) / float64(before-after); share < first.share {
			first = cutting{i, share}
		}
	}
	if t, sealed := firstSeal(touches); sealed && float64(t.start)/float64(length) < first.share {
		return cutting{t.segment, float64(t.start) / float64(length)}
	}
	return first
}

// firstSeal finds where an unbroken run of touches has come to have wall on both sides of the line.
func firstSeal(touches []touch) (touch, bool) {
	if len(touches) < 2 {
		return touch{}, false
	}
	slices.SortStableFunc(touches, func(a, b touch) int { return cmp.Compare(a.start, b.start) })
	run := touches[0]
	for _, t := range touches[1:] {
		if t.start > run.end {
			run = t
			continue
		}
		run.end, run.side = max(run.end, t.end), run.side|t.side
		if run.side == bothSides {
			return t, true
		}
	}
	return touch{}, false
}
