package horror

import "engage/rules/plane"

// A fan sorts walls by their bearing from one place, so that each line from there is tried against only a few.
type fan struct {
	segments []Segment        // sector by sector
	starts   [sectors + 1]int // of each sector in segments
}

const (
	sectors = 64
	// fewLines are tried against every wall in less time than it takes to make a fan.
	fewLines = 32
)

// sector numbers a bearing anticlockwise from east. The sectors are not of equal angles, but they are exact.
func (o Offset) sector() int {
	const quarter = sectors / 4
	switch {
	case o.X > 0 && o.Y >= 0:
		return quarter * o.Y / (o.X + o.Y)
	case o.Y > 0:
		return quarter + quarter*-o.X/(o.Y-o.X)
	case o.X < 0:
		return 2*quarter + quarter*o.Y/(o.X+o.Y)
	case o.Y < 0:
		return 3*quarter + quarter*o.X/(o.X-o.Y)
	}
	return 0
}

// sectorsFrom returns the first sector in which s is seen from p, and how many it fills.
func (s Segment) sectorsFrom(p plane.Point) (first, count int) {
	if s.Holds(p) {
		return 0, sectors
	}
	a, b := between(p, s.A), between(p, s.B)
	if a.cross(b) < 0 {
		a, b = b, a
	}
	first = a.sector()
	return first, (b.sector()-first+sectors)%sectors + 1
}

func (w *Walls) fanAt(p plane.Point) *fan {
	f := &fan{}
	type span struct{ first, count int }
	spans := make([]span, len(w.segments))
	for i, s := range w.segments {
		first, count := s.sectorsFrom(p)
		spans[i] = span{first, count}
		for n := range count {
			f.starts[(first+n)%sectors+1]++
		}
	}
	for i := range sectors {
		f.starts[i+1] += f.starts[i]
	}
	f.segments = make([]Segment, f.starts[sectors])
	next := f.starts
	for i, s := range spans {
		for n := range s.count {
			sector := (s.first + n) % sectors
			f.segments[next[sector]] = w.segments[i]
			next[sector]++
		}
	}
	return f
}

// passes reports whether a line from the fan's own place is clear.
func (f *fan) passes(l line) bool {
	sector := between(l.from, l.to).sector()
	return l.passes(f.segments[f.starts[sector]:f.starts[sector+1]])
}

// CutFrom returns a function that is quicker than Cut for many lines from one place, but does not name the segment.
func (w *Walls) CutFrom(eye plane.Point) func(plane.Point) bool {
	f := w.fanAt(eye)
	return func(to plane.Point) bool { return !f.passes(line{from: eye, to: to}) }
}
