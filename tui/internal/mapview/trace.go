package mapview

import (
	"math"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

var blowStyles = map[view.BlowKind]canvas.Style{
	view.Harm: canvas.Bad | canvas.Bold | canvas.Reverse, view.Healing: canvas.Good | canvas.Bold | canvas.Reverse, view.Miss: canvas.Dim | canvas.Reverse,
}

// withTrace makes room for where the trails start, and for the places that were aimed at.
func (b bounds) withTrace(t view.Trace) bounds {
	for _, trail := range t.Trails {
		for _, at := range trail.Way {
			b = b.with(at, 0)
		}
	}
	for _, aim := range t.Aims {
		b = b.with(aim.To, 0)
	}
	return b
}

// drawAreas washes the ground that a power covers, and stipples it for terminals without colour. A wall shelters what is behind it.
func (p *painter) drawAreas() {
	for _, area := range p.Trace.Areas {
		centre := p.spotOf(area.Centre)
		for i := range p.washes {
			at := cell{p.area.X + i%p.area.W, p.area.Y + i/p.area.W}
			metres := math.Hypot(p.x.metres(at.x)-float64(area.Centre.X), p.y.metres(at.y)+float64(area.Centre.Y))
			sheltered := func(wall segment) bool { return wall.side(centre) != 0 && wall.meets(segment{centre, at.middle()}) }
			if metres <= float64(area.Radius)+0.1 && !p.isWalled(at) && !slices.ContainsFunc(p.barriers, sheltered) {
				p.washes[i] = canvas.Watched
				if p.usesIn(at.rect()) == 0 {
					p.dot(at, '░', canvas.Warn)
				}
			}
		}
		p.overlay(p.locate(area.Centre), '✕', canvas.Warn|canvas.Bold)
	}
}

func (p *painter) inArea(s *site) bool {
	return slices.ContainsFunc(p.Trace.Areas, func(a view.Area) bool { return a.Centre == s.at })
}

// drawTrails dots each way in its mover's colour, from a ring where the mover stood.
func (p *painter) drawTrails() {
	for _, trail := range p.Trace.Trails {
		f := p.figureNamed(trail.Who)
		if f == nil {
			continue
		}
		_, style := SideMark(f.Side)
		for _, step := range p.footsteps(trail.Way) {
			p.overlay(step.at, '•', style)
		}
		p.overlay(p.standing(trail.Way[0]), '◌', style|canvas.Bold)
	}
}

// overlay draws a symbol that labels must keep off.
func (p *painter) overlay(at cell, symbol rune, style canvas.Style) {
	p.dot(at, symbol, style)
	p.occupy(at.rect(), marked)
}

// drawAims draws each attack's line, with its head in the last free cell before the target.
func (p *painter) drawAims() {
	for _, aim := range p.Trace.Aims {
		by := p.figureNamed(aim.By)
		if by == nil {
			continue
		}
		style := canvas.Good | canvas.Bold
		if aim.Hostile {
			style = canvas.Bad | canvas.Bold
		}
		from, to := p.cellOf(aim.By, *by.At), p.cellOf(aim.Target, aim.To)
		if s := p.siteAt(aim.To); s != nil && *by.At == aim.To {
			p.drawAimWithin(s, from.y, to.y, style)
			continue
		}
		shaft, head := arrowOf(segment{from.middle(), to.middle()})
		var last cell
		furthest := 0.0
		p.walk(from, to, func(at cell, share float64) {
			if share > 0 && share < 1 && p.usesIn(at.rect())&solid == 0 {
				p.overlay(at, shaft, style)
				if share > furthest {
					last, furthest = at, share
				}
			}
		})
		if furthest > 0 {
			p.dot(last, head, style)
		}
	}
}

// cellOf returns the middle of a figure's line in its box, or else the cell of a place.
func (p *painter) cellOf(name string, at view.Point) cell {
	if row, listed := p.rows[name]; listed {
		return cell{row.X + row.W/2, row.Y}
	}
	if s := p.siteAt(at); s != nil {
		return s.middle()
	}
	return p.standing(at)
}

// arrowOf returns the symbols that look most like a line. A row is as tall as two columns.
func arrowOf(s segment) (shaft, head rune) {
	eighths := int(math.Round(math.Atan2(2*(s.to.y-s.from.y), s.to.x-s.from.x)/(math.Pi/4))) + 8
	return []rune("─╲│╱")[eighths%4], []rune("►↘▼↙◄↖▲↗")[eighths%8]
}

// drawAimWithin joins two lines of one box, along its right border.
func (p *painter) drawAimWithin(s *site, from, to int, style canvas.Style) {
	if !s.visible || s.box.H == 1 || from == to {
		return
	}
	x, corner := s.box.X+s.box.W-1, '┓'
	if to < from {
		corner = '┛'
	}
	for y := min(from, to) + 1; y < max(from, to); y++ {
		if p.usesIn(cell{x, y}.rect())&marked == 0 {
			p.stamp(cell{x, y}, '┃', style)
		}
	}
	p.stamp(cell{x, from}, corner, style)
	p.stamp(cell{x, to}, '◄', style)
	p.occupy(cell{x, to}.rect(), marked) // A line to a further target must not hide this head.
}

// blowsOn returns the labels of what the step did to a figure.
func (p *painter) blowsOn(name string) (line canvas.Line) {
	for _, b := range p.Trace.Blows {
		if b.Who == name {
			line = append(line, canvas.Span{Text: " "}, canvas.Span{Text: p.Language.Say(b.Label), Style: blowStyles[b.Kind]})
		}
	}
	return line
}

// drawBlows writes each blow beside its figure's line in a box or, if there is no room, over the end of that line.
// Those whom the box does not list have theirs beside it, by name.
func (p *painter) drawBlows(s *site) {
	for _, e := range s.groups {
		if _, listed := p.rows[e.Name]; !listed && p.blowsOn(e.Name) != nil {
			p.labelOverLines(s.box, append(canvas.Line{{Text: e.name(shortLabel), Style: p.nameStyle(e.Figure)}}, p.blowsOn(e.Name)...))
		}
	}
	for _, e := range s.members {
		line := p.blowsOn(e.Name)
		row, listed := p.rows[e.Name]
		if line == nil || !listed {
			continue
		}
		if at, ok := p.besideRow(s.box, row.Y, line[1:].Width()); ok {
			p.write(at, line[1:])
		} else {
			p.write(cell{max(s.box.X, row.X+row.W-line.Width()), row.Y}, line)
		}
	}
}

// besideRow returns where some cells of text fit beside a box: on free ground, or else on an arrow's shaft.
func (p *painter) besideRow(box canvas.Rect, y, w int) (cell, bool) {
	for gap, avoided := range [...]use{solid | marked, solid} {
		for _, x := range [...]int{box.X + box.W + gap, box.X - w - gap} {
			if r := (canvas.Rect{X: x, Y: y, W: w, H: 1}); p.holds(r) && p.usesIn(r)&avoided == 0 {
				return cell{x, y}, true
			}
		}
	}
	return cell{}, false
}

// labelOverLines writes a line under a box or above it, wherever it hides no other text.
func (p *painter) labelOverLines(box canvas.Rect, line canvas.Line) {
	w := line.Width()
	for _, y := range [...]int{box.Y + box.H, box.Y - 1, box.Y + box.H + 1, box.Y - 2} {
		if r := (canvas.Rect{X: min(box.X, p.area.X+p.area.W-w), Y: y, W: w, H: 1}); p.holds(r) && p.usesIn(r)&solid == 0 {
			p.write(cell{r.X, y}, line)
			return
		}
	}
}
