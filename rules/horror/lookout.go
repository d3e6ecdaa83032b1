package horror

import "engage/rules/plane"

// CutFrom returns a quicker Cut for many lines from one place. It does not say which segment cuts them.
func (w *Walls) CutFrom(eye plane.Point) func(plane.Point) bool {
	f := w.fanAt(eye)
	return func(to plane.Point) bool { return !f.passes(line{from: eye, to: to}) }
}
