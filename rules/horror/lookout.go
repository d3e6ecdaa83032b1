package horror

import "engage/rules/plane"

// CutFrom returns a function that is quicker than Cut for many lines from one place, but does not name the segment.
func (w *Walls) CutFrom(eye plane.Point) func(plane.Point) bool {
	f := w.fanAt(eye)
	return func(to plane.Point) bool { return !f.passes(line{from: eye, to: to}) }
}
