package mapview

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// roomyHeight is the height of a pane that can always spare a row for the footer.
const roomyHeight = 12

func (p *painter) drawEngagements() {
	p.sites = p.gatherSites()
	area, chosen := p.arrange()
	p.open(area)
	p.markGround()
	p.abridged = chosen.terse || chosen.chip
	for i := range p.sites {
		s := &p.sites[i]
		s.visible = p.holds(s.box)
		if s.visible {
			p.occupy(s.box, solid)
		} else {
			p.hidden.add(s.box, area, len(s.members))
		}
	}
	p.drawReach()
	p.eachVisible(p.drawFrame)
	if len(p.Trace.Aims)+len(p.Trace.Trails)+len(p.Trace.Blows) == 0 { // a trace needs the room between the boxes
		p.drawLinks(chosen)
	}
	p.drawPath()
	p.drawTrails()
	p.eachVisible(func(s *site) { p.drawContents(s, chosen.detail) })
	p.drawAims()
	p.eachVisible(p.drawBlows)
	p.drawCursor()
	p.shade()
}

// arrange lays the sites out. A low pane uses the footer's row too, unless a move or the camera needs it.
func (p *painter) arrange() (canvas.Rect, plan) {
	if p.Move == nil && p.Camera == (Camera{}) && p.pane.H < roomyHeight {
		if chosen, fits := p.layOut(p.pane); fits {
			return p.pane, chosen
		}
	}
	chosen, _ := p.layOut(p.aboveFooter())
	return p.aboveFooter(), chosen
}

func (p *painter) eachVisible(draw func(*site)) {
	for i := range p.sites {
		if p.sites[i].visible {
			draw(&p.sites[i])
		}
	}
}

func (p *painter) siteAt(at view.Point) *site {
	for i := range p.sites {
		if p.sites[i].at == at {
			return &p.sites[i]
		}
	}
	return nil
}

// footprint returns the box at a place, shifted, or else the place's cell.
func (p *painter) footprint(at view.Point, shift cell) canvas.Rect {
	if s := p.siteAt(at); s != nil {
		return canvas.Rect{X: s.box.X + shift.x, Y: s.box.Y + shift.y, W: s.box.W, H: s.box.H}
	}
	return p.project(at).rect()
}

func (p *painter) frameOf(s *site) (canvas.Outline, canvas.Style) {
	switch {
	case p.Move != nil && p.Move.Cursor == s.at:
		return canvas.Double, p.Move.style()
	case p.inArea(s):
		return canvas.Double, canvas.Warn | canvas.Bold
	case s.blockaded:
		return canvas.Thick, canvas.Bad
	case s.engaged:
		return canvas.Rounded, canvas.Warn
	}
	return canvas.Rounded, canvas.Dim
}

func (p *painter) drawFrame(s *site) {
	r, c := s.box, p.canvas
	c.Fill(r, canvas.Plain)
	c.Mark(r, canvas.Spot{Kind: canvas.PlaceSpot, X: s.at.X, Y: s.at.Y})
	if r.H == 1 {
		return
	}
	outline, style := p.frameOf(s)
	c.Outline(r, outline, style)
}

const engagedMark, blockadeMark = "×", "■"

// condition returns the word and the symbol for what holds the site's members there, if anything.
func (p *painter) condition(s *site) (word, symbol string, style canvas.Style) {
	switch {
	case s.blockaded:
		return p.Language.T("map.blockade"), blockadeMark, canvas.Bad
	case s.engaged:
		return p.Language.T("map.engaged"), engagedMark, canvas.Warn
	}
	return "", "", canvas.Plain
}

// title returns the fullest title that fits in width cells.
func (p *painter) title(s *site, width int) canvas.Line {
	word, symbol, style := p.condition(s)
	line := canvas.Line{{}, {Text: s.letter, Style: canvas.Bold}, {Style: style}, {}}
	if word != "" {
		line[2].Text = " " + word
		if line.Width() > width {
			line[2].Text = " " + symbol
		}
	}
	if w := line.Width(); w > 0 && w+2 <= width {
		line[0].Text, line[3].Text = " ", " "
	}
	return line
}

// margins returns the cells that a box's line has before the name and after the badges.
func (d detail) margins() (before, after int) {
	switch {
	case d.padded:
		return 4, 2
	case d.terse:
		return 2, 1
	}
	return 3, 1
}

func (p *painter) badgeText(e entry, d detail) string {
	switch {
	case e.badges == 0:
		return ""
	case d.words:
		return e.badges.words(p.Language)
	case d.padded:
		return " " + e.badges.symbols()
	}
	return e.badges.symbols()
}

// boxWidth does not depend on who acts or is selected, so that boxes keep still between turns.
func (p *painter) boxWidth(s *site, d detail) int {
	text := 0
	for _, e := range s.members {
		name := canvas.Width(e.Name)
		if e.number != "" && len(s.members) > 1 {
			name++ // for the × of a group
		}
		text = max(text, min(name, d.name)+canvas.Width(p.badgeText(e, d)))
	}
	title := canvas.Width(s.letter) + 2
	switch word, _, _ := p.condition(s); {
	case word != "" && d.terse:
		title += 2
	case word != "":
		title += 1 + canvas.Width(word)
	}
	if d.padded {
		title += 2
	}
	before, after := d.margins()
	return max(title, before+text+after)
}

func (p *painter) drawContents(s *site, d detail) {
	r, c := s.box, p.canvas
	if d.chip {
		c.Line(r.X, r.Y, r.W, p.chip(s, d, func(f *view.Figure, before, name canvas.Line) {
			p.markFigure(canvas.Rect{X: r.X + before.Width(), Y: r.Y, W: name.Width(), H: 1}.Intersect(r), f)
		}))
		if p.Move != nil && p.Move.Cursor == s.at {
			c.Tint(r, canvas.Reverse)
		} else if p.inArea(s) {
			c.Tint(r, canvas.Watched)
		}
		return
	}
	inner := r.Inset(1, 1)
	c.Line(inner.X, r.Y, inner.W, p.title(s, inner.W))
	entries, more := p.listed(s, inner.H)
	for i, e := range entries {
		p.drawEntry(e, canvas.Rect{X: r.X, Y: inner.Y + i, W: r.W, H: 1}, d)
	}
	if more > 0 {
		note := " " + p.Language.T("map.more", view.Number(more)) + " "
		if canvas.Width(note) > inner.W {
			note = "+" + strconv.Itoa(more)
		}
		c.Text(inner.X+max(0, inner.W-canvas.Width(note)), r.Y+r.H-1, inner.W, note, canvas.Plain)
	}
}

// drawEntry draws one line of a box. The row includes the borders.
func (p *painter) drawEntry(e entry, row canvas.Rect, d detail) {
	c := p.canvas
	before, after := d.margins()
	glyph, style := glyphOf(e.Figure)
	x := row.X + 1
	if d.padded {
		x++
	}
	if e.Name == p.Actor {
		c.Text(x-1, row.Y, 1, actorMark.Text, actorMark.Style)
	}
	c.Text(x, row.Y, 1, glyph, style)
	room, badges := row.W-before-after, p.badgeText(e, d)
	c.Line(row.X+before, row.Y, room, canvas.Line{
		{Text: e.name(room - canvas.Width(badges)), Style: p.nameStyle(e.Figure)}, {Text: badges, Style: canvas.Dim},
	})
	p.markFigure(row.Inset(1, 0), e.Figure)
	if e.Name == p.Selected {
		c.Tint(row.Inset(1, 0), canvas.Selected)
	}
}

// chip returns a site as one line: its letter, those who must be named, and a count of each side.
// If named is not nil, it is called with the place of each name in the line.
func (p *painter) chip(s *site, d detail, named func(f *view.Figure, before, name canvas.Line)) canvas.Line {
	_, symbol, style := p.condition(s)
	line := make(canvas.Line, 0, 6)
	line = append(line, canvas.Span{Text: "[", Style: canvas.Dim}, canvas.Span{Text: s.letter, Style: canvas.Bold}, canvas.Span{Text: symbol, Style: style})
	var counts [len(sides)]int
	for _, e := range s.groups {
		if !p.featured(e.Figure) && len(s.groups) > d.listed {
			for i, side := range sides {
				if side == e.Side {
					counts[i] += e.count
				}
			}
			continue
		}
		line = append(line, canvas.Span{Text: " "})
		if e.Name == p.Actor {
			line[len(line)-1] = actorMark
		}
		glyph, style := glyphOf(e.Figure)
		line = append(line, canvas.Span{Text: glyph, Style: style}, canvas.Span{Text: e.name(d.name), Style: p.nameStyle(e.Figure)})
		if named != nil {
			named(e.Figure, line[:len(line)-2], line[len(line)-2:])
		}
	}
	for i, n := range counts {
		if glyph, style := SideMark(sides[i]); n > 1 {
			line = append(line, canvas.Span{Text: " " + glyph + strconv.Itoa(n), Style: style})
		} else if n == 1 {
			line = append(line, canvas.Span{Text: " " + glyph, Style: style})
		}
	}
	return append(line, canvas.Span{Text: "]", Style: canvas.Dim})
}
