package mapview

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// aim shifts a picture of w×h cells into area: to the middle if it fits, and otherwise so that
// what matters most is in view. The user's panning is added to that shift.
func (p *painter) aim(area canvas.Rect, w, h int) {
	var xs, ys []stretch
	for _, r := range p.focusAreas() {
		xs, ys = append(xs, stretch{r.X, r.W}), append(ys, stretch{r.Y, r.H})
	}
	pan := p.Camera.pan(area)
	p.x.offset = area.X - window(w, area.W, xs) + pan.x
	p.y.offset = area.Y - window(h, area.H, ys) + pan.y
	if at, ok := p.followed(); ok {
		cursor := p.footprint(at, cell{p.x.offset, p.y.offset})
		if p.siteAt(at) == nil && p.Sketch == nil {
			cursor = nudge(cell{cursor.X, cursor.Y}, area).rect()
		}
		p.x.offset += pageTo(stretch{cursor.X - area.X, cursor.W}, area.W)
		p.y.offset += pageTo(stretch{cursor.Y - area.Y, cursor.H}, area.H)
	}
	for i := range p.sites {
		p.sites[i].box.X += p.x.offset
		p.sites[i].box.Y += p.y.offset
	}
}

// followed returns the place that must be in view, if any.
func (p *painter) followed() (view.Point, bool) {
	switch {
	case p.Move != nil:
		return p.Move.Cursor, true
	case p.Sketch != nil:
		return p.Sketch.Focus, true
	}
	return view.Point{}, false
}

// nudge moves a cell that is one step outside area back in. Rounding can put the rim of the reach there.
func nudge(c cell, area canvas.Rect) cell {
	into := func(n, start, size int) int {
		if n < start-1 || n > start+size {
			return n
		}
		return min(max(n, start), start+size-1)
	}
	return cell{into(c.x, area.X, area.W), into(c.y, area.Y, area.H)}
}

// focusAreas returns what should be in view, the most wanted first.
func (p *painter) focusAreas() (rects []canvas.Rect) {
	switch {
	case p.Move != nil:
		rects = append(rects, p.footprint(p.Move.From, cell{}))
	case p.Sketch == nil:
		for _, name := range [...]string{p.Selected, p.Actor} {
			if f := p.figureNamed(name); f != nil {
				rects = append(rects, p.footprint(*f.At, cell{}))
			}
		}
	}
	if b := p.wanted; b != nil {
		rects = append(rects, between(p.project(b.low), p.project(b.high)))
	}
	if len(rects) == 0 {
		rects = append(rects, p.footprint(*p.figures[0].At, cell{}))
	}
	return rects
}

// A stretch is a run of cells along one axis.
type stretch struct{ start, size int }

// window returns where a view of size cells begins on a picture of length cells.
func window(length, size int, wanted []stretch) int {
	if length <= size {
		return -(size - length) / 2
	}
	low, high := wanted[0].start, wanted[0].start+wanted[0].size
	for _, s := range wanted[1:] {
		if l, h := min(low, s.start), max(high, s.start+s.size); h-l <= size {
			low, high = l, h
		}
	}
	return min(max(0, low-(size-(high-low))/2), length-size)
}

// pageTo returns the shift that brings s into a view of size cells. It goes by half pages, so that
// the view does not creep along with every key.
func pageTo(s stretch, size int) int {
	page := max(1, (size-s.size)/2)
	switch over := s.start + s.size - size; {
	case s.start < 0:
		return (page - 1 - s.start) / page * page
	case over > 0:
		return -(over + page - 1) / page * page
	}
	return 0
}
