package horror

// CutFrom returns a quicker Cut for many lines from one place. It does not say which segment cuts them.
func (w *Walls) CutFrom(eye Point) func(Point) bool {
	f := w.fanAt(eye)
	return func(to Point) bool { return !f.passes(line{from: eye, to: to}) }
}
