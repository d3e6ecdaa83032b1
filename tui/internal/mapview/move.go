package mapview

import (
	"math"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

func (m *Move) style() canvas.Style {
	if m.Refused {
		return canvas.Bad
	}
	return canvas.Accent
}

// stop returns where the mover would be stopped short of the cursor, if anywhere.
func (m *Move) stop() (view.Point, bool) {
	if len(m.Path) == 0 {
		return view.Point{}, false
	}
	last := m.Path[len(m.Path)-1]
	return last, last != m.Cursor
}

// whole returns the way from the start to the cursor.
func (m *Move) whole() []view.Point {
	if len(m.Way) > 0 {
		return m.Way
	}
	return slices.Concat([]view.Point{m.From}, m.Path[:max(0, len(m.Path)-1)], []view.Point{m.Cursor})
}

// length returns the metres to the cursor, by the waypoints.
func (m *Move) length() (metres float64) {
	way := m.whole()
	for i := 1; i < len(way); i++ {
		metres += way[i-1].To(way[i])
	}
	return metres
}

func (m *Move) metres() int { return int(math.Ceil(m.length())) }

// shadeCircle shades the cells within radius metres of a place.
func (p *painter) shadeCircle(centre view.Point, radius int) {
	across := make([]float64, p.area.W)
	for x := range across {
		across[x] = p.x.metres(p.area.X+x) - float64(centre.X)
	}
	limit := (float64(radius) + 0.1) * (float64(radius) + 0.1)
	for y := range p.area.H {
		dy := p.y.metres(p.area.Y+y) + float64(centre.Y)
		for x, dx := range across {
			p.washes[y*p.area.W+x] = shadedIf(dx*dx+dy*dy <= limit)
		}
	}
}

// drawReach shades the reach, and stipples it for terminals without colour. Among walls the reach is no circle,
// and the path alone shows it.
func (p *painter) drawReach() {
	m := p.Move
	if m == nil || m.Reach <= 0 || len(p.barriers) > 0 {
		return
	}
	p.shadeCircle(m.From, m.Reach)
	for i, wash := range p.washes {
		if x, y := i%p.area.W, i/p.area.W; wash == canvas.Shaded && (x+3*y)%6 == 0 {
			p.dot(cell{p.area.X + x, p.area.Y + y}, '·', canvas.Good)
		}
	}
	p.eachVisible(func(s *site) { p.setShaded(s.box, m.From.Metres(s.at) <= m.Reach) })
}

// locate returns the cell of a place, which lies on a box only if that box stands at the place.
func (p *painter) locate(at view.Point) cell {
	c := nudge(p.standing(at), p.area)
	for i := range p.sites {
		s := &p.sites[i]
		if s.at == at || !s.visible || !s.box.Contains(c.x, c.y) {
			continue
		}
		switch {
		case at.Y > s.at.Y:
			c.y = s.box.Y - 1
		case at.Y < s.at.Y:
			c.y = s.box.Y + s.box.H
		case at.X < s.at.X:
			c.x = s.box.X - 1
		default:
			c.x = s.box.X + s.box.W
		}
		return nudge(c, p.area)
	}
	return c
}

func (p *painter) underCursor(r canvas.Rect) bool {
	if p.Move == nil {
		return false
	}
	at := p.locate(p.Move.Cursor)
	return r.Contains(at.x, at.y)
}

// drawPath draws a path among boxes.
func (p *painter) drawPath() {
	m := p.Move
	if m == nil {
		return
	}
	path := m.Path
	if len(path) == 0 {
		path = []view.Point{m.From, m.Cursor}
	}
	if stop, ok := m.stop(); ok {
		p.trace(p.locate(stop), p.locate(m.Cursor), '·', canvas.Bad)
	}
	for i := range len(path) - 1 {
		p.trace(p.locate(path[i]), p.locate(path[i+1]), '•', m.style())
	}
	for i := 1; i < len(path)-1; i++ {
		p.dot(p.locate(path[i]), '◇', m.style()|canvas.Bold)
	}
}

// trace dots the visible part of a straight line.
func (p *painter) trace(from, to cell, symbol rune, style canvas.Style) {
	p.walk(from, to, func(at cell, _ float64) { p.dot(at, symbol, style) })
}

// walk visits the cells of the visible part of a straight line, each with its share of the way.
func (p *painter) walk(from, to cell, visit func(at cell, share float64)) {
	dx, dy := float64(to.x-from.x), float64(to.y-from.y)
	if math.Abs(dx) > math.Abs(dy) {
		for x := max(min(from.x, to.x), p.area.X); x <= min(max(from.x, to.x), p.area.X+p.area.W); x++ {
			visit(cell{x, from.y + int(math.Round(float64(x-from.x)*dy/dx))}, float64(x-from.x)/dx)
		}
		return
	}
	for y := max(min(from.y, to.y), p.area.Y); dy != 0 && y <= min(max(from.y, to.y), p.area.Y+p.area.H); y++ {
		visit(cell{from.x + int(math.Round(float64(y-from.y)*dx/dy)), y}, float64(y-from.y)/dy)
	}
}

// drawCursor draws the cursor and the place where the mover would be stopped.
func (p *painter) drawCursor() {
	m := p.Move
	if m == nil {
		return
	}
	cursor, onBox := p.locate(m.Cursor), p.siteAt(m.Cursor) != nil
	if stop, ok := m.stop(); ok {
		p.occupy(cursor.rect(), solid)
		p.drawStop(stop)
	}
	if onBox {
		return // The box's border already shows the cursor.
	}
	symbol := '+'
	if i := slices.IndexFunc(p.figures, func(f *view.Figure) bool { return *f.At == m.Cursor }); i >= 0 {
		glyph, _ := glyphOf(p.figures[i])
		symbol = []rune(glyph)[0]
	}
	style := m.styleAt(m.length())
	p.stamp(cursor, symbol, style|canvas.Reverse|canvas.Bold)
	if m.Cursor != m.From {
		p.label(cursor.rect(), canvas.Line{{Text: p.Language.T("map.metres", view.Number(m.metres())), Style: style}})
	}
}

func (p *painter) drawStop(at view.Point) {
	const style = canvas.Bad | canvas.Bold
	words := p.Language.T("map.stops")
	s := p.siteAt(at)
	if s == nil {
		p.stamp(p.locate(at), '✕', style)
		p.label(p.locate(at).rect(), canvas.Line{{Text: words, Style: style}})
		return
	}
	if !s.visible {
		return
	}
	r := s.box
	if r.H == 1 {
		p.stamp(cell{r.X, r.Y}, '✕', style|canvas.Reverse)
		return
	}
	for _, notice := range [...]string{" ✕ " + words + " ", "✕ " + words, " ✕ "} {
		if canvas.Width(notice) <= r.W {
			p.centre(r, r.Y+r.H-1, canvas.Line{{Text: notice, Style: style | canvas.Reverse}})
			return
		}
	}
}
