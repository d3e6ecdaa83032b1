package mapview

import "engage/tui/internal/canvas"

type cell struct{ x, y int }

func (c cell) rect() canvas.Rect { return canvas.Rect{X: c.x, Y: c.y, W: 1, H: 1} }

// A use says what has been drawn in a cell: the directions in which lines leave it, or something solid.
type use uint8

const (
	north use = 1 << iota
	south
	west
	east
	solid
	walled // by a wall or a shut door
	marked // by something that a label must not hide, though a path may cross it
	lines  = north | south | west | east
)

// A surface is the part of a canvas that the map may draw on, with a record of what is where.
type surface struct {
	canvas *canvas.Canvas
	area   canvas.Rect
	uses   []use
	washes []canvas.Style // the background of each cell
}

func (s *surface) open(area canvas.Rect) {
	s.area, s.uses, s.washes = area, make([]use, area.W*area.H), make([]canvas.Style, area.W*area.H)
}

func (s *surface) index(x, y int) int { return (y-s.area.Y)*s.area.W + x - s.area.X }

func (s *surface) holds(r canvas.Rect) bool { return r.Intersect(s.area) == r }

// usesIn returns all the uses of the visible part of r.
func (s *surface) usesIn(r canvas.Rect) (all use) {
	r = r.Intersect(s.area)
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			all |= s.uses[s.index(x, y)]
		}
	}
	return all
}

func (s *surface) occupy(r canvas.Rect, u use) {
	r = r.Intersect(s.area)
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			s.uses[s.index(x, y)] |= u
		}
	}
}

// dot draws a symbol, unless something solid is there.
func (s *surface) dot(at cell, symbol rune, style canvas.Style) {
	if s.area.Contains(at.x, at.y) && s.uses[s.index(at.x, at.y)]&solid == 0 {
		s.canvas.Set(at.x, at.y, symbol, style)
	}
}

// stamp draws a solid symbol over whatever is there.
func (s *surface) stamp(at cell, symbol rune, style canvas.Style) {
	if s.area.Contains(at.x, at.y) {
		s.canvas.Set(at.x, at.y, symbol, style)
		s.occupy(at.rect(), solid)
	}
}

// label writes line in a free place beside a thing, and returns where, or false if there is none.
func (s *surface) label(thing canvas.Rect, line canvas.Line) (canvas.Rect, bool) {
	w := line.Width()
	right, left, middle := thing.X+thing.W+1, thing.X-w-1, thing.X+(thing.W-w)/2
	middle = max(s.area.X, min(middle, s.area.X+s.area.W-w))
	row, above, below := thing.Y+thing.H/2, thing.Y-1, thing.Y+thing.H
	for _, at := range [...]cell{
		{right, row}, {left, row}, {middle, below}, {middle, above},
		{right - 1, below}, {right - 1, above}, {left + 1, below}, {left + 1, above},
	} {
		spaced := canvas.Rect{X: at.x - 1, Y: at.y, W: w + 2, H: 1}
		if s.holds(spaced.Inset(1, 0)) && s.usesIn(spaced) == 0 {
			s.canvas.Repeat(spaced.Intersect(s.area), ' ', canvas.Plain) // Fill would hide the ground's mark
			return s.write(at, line), true
		}
	}
	return canvas.Rect{}, false
}

// squeezeLabel is like label, but saves room by leaving no blank between the text and a wall.
func (s *surface) squeezeLabel(thing canvas.Rect, line canvas.Line) (canvas.Rect, bool) {
	w := line.Width()
	fits := func(at cell) bool {
		if r := (canvas.Rect{X: at.x, Y: at.y, W: w, H: 1}); !s.holds(r) || s.usesIn(r) != 0 {
			return false
		}
		before, after := s.usesIn(cell{at.x - 1, at.y}.rect()), s.usesIn(cell{at.x + w, at.y}.rect())
		return (before|after)&walled != 0 && (before == 0 || before&walled != 0) && (after == 0 || after&walled != 0)
	}
	for _, y := range [...]int{thing.Y - 1, thing.Y + thing.H} {
		for x := thing.X; x > thing.X+thing.W-1-w; x-- {
			if at := (cell{x, y}); fits(at) {
				return s.write(at, line), true
			}
		}
	}
	for _, x := range [...]int{thing.X + thing.W + 1, thing.X - w - 1} {
		if at := (cell{x, thing.Y + thing.H/2}); fits(at) {
			return s.write(at, line), true
		}
	}
	return canvas.Rect{}, false
}

// write draws line as something solid, and returns the cells that it took.
func (s *surface) write(at cell, line canvas.Line) canvas.Rect {
	r := canvas.Rect{X: at.x, Y: at.y, W: s.canvas.Line(at.x, at.y, s.area.X+s.area.W-at.x, line), H: 1}
	s.occupy(r, solid)
	return r
}

// centre writes line in row y, in the middle of r's columns.
func (s *surface) centre(r canvas.Rect, y int, line canvas.Line) {
	s.canvas.Line(r.X+max(0, r.W-line.Width())/2, y, r.W, line)
}

// shade tints the washed cells. It comes last, because drawing a cell replaces its style.
func (s *surface) shade() {
	for i, wash := range s.washes {
		if wash != canvas.Plain {
			s.canvas.Tint(cell{s.area.X + i%s.area.W, s.area.Y + i/s.area.W}.rect(), wash)
		}
	}
}

func (s *surface) setShaded(r canvas.Rect, on bool) {
	r = r.Intersect(s.area)
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			s.washes[s.index(x, y)] = shadedIf(on)
		}
	}
}

func shadedIf(on bool) canvas.Style {
	if on {
		return canvas.Shaded
	}
	return canvas.Plain
}
