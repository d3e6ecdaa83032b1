package mapview

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// aboveFooter returns the pane less its last row, if it can spare one.
func (p *painter) aboveFooter() canvas.Rect {
	if p.pane.H < 3 {
		return p.pane
	}
	rest, _ := p.pane.SplitBottom(1)
	return rest
}

// drawFooter fills the last row, if it is free: what is out of view and the scale at the ends,
// and between them the move or the legend.
func (p *painter) drawFooter() {
	_, row := p.pane.SplitBottom(1)
	if p.usesIn(row) != 0 {
		return
	}
	left := hint("◀ ", p.hidden.left, "  ")
	right := slices.Concat(hint("  ▲ ", p.hidden.above, ""), hint("  ▼ ", p.hidden.below, ""), hint("  ", p.hidden.right, " ▶"))
	_, row = row.SplitLeft(p.canvas.Line(row.X, row.Y, row.W, left))
	row, end := row.SplitRight(right.Width())
	p.canvas.Line(end.X, end.Y, end.W, right)

	items := p.legend()
	if p.Move != nil {
		items = slices.Concat(p.readout(), p.paces(), p.terrainLegend())
	} else if p.Sketch != nil {
		items = append([]canvas.Line{p.Sketch.Readout}, p.terrainLegend()...)
	}
	row = row.Inset(1, 0)
	if w := p.scaleBar.Width(); w > 0 && w+2+widthOf(items[:min(len(items), 1)]) <= row.W {
		row, end = row.SplitRight(w + 2)
		p.canvas.Line(end.X+2, end.Y, w, p.scaleBar)
	}
	for i, item := range items {
		if item.Width() > row.W && (i > 0 || p.Move == nil && p.Sketch == nil) {
			return
		}
		_, row = row.SplitLeft(p.canvas.Line(row.X, row.Y, row.W, item) + 2)
	}
}

func widthOf(items []canvas.Line) (width int) {
	for _, item := range items {
		width += item.Width()
	}
	return width
}

func hint(before string, n int, after string) canvas.Line {
	if n == 0 {
		return nil
	}
	return canvas.Line{{Text: before + strconv.Itoa(n) + after, Style: canvas.Key}}
}

// readout says where the cursor is, how far that is, and where the mover would be stopped.
func (p *painter) readout() []canvas.Line {
	m, l := p.Move, p.Language
	distance := l.T("map.metres", view.Number(m.metres()))
	if m.Reach > 0 && m.Creep <= 0 {
		distance = l.T("map.metres_of", view.Number(m.metres()), view.Number(m.Reach))
	}
	mark := "+ "
	if m.Refused {
		mark = "✗ "
	}
	style := m.styleAt(m.length())
	line := canvas.Line{{Text: mark + p.placeName(m.Cursor), Style: style | canvas.Bold}, {Text: "  " + distance, Style: style}}
	if stop, ok := m.stop(); ok {
		line = append(line, canvas.Span{Text: "  ✕ " + l.T("map.stops_at", view.Text(p.placeName(stop))), Style: canvas.Bad | canvas.Bold})
	}
	return []canvas.Line{line}
}

func (p *painter) placeName(at view.Point) string {
	name := "(" + strconv.Itoa(at.X) + "," + strconv.Itoa(at.Y) + ")"
	if s := p.siteAt(at); s != nil && s.letter != "" {
		return s.letter + " " + name
	}
	return name
}

// legend explains the symbols in use, the least obvious first.
func (p *painter) legend() (items []canvas.Line) {
	items = p.terrainLegend()
	add := func(symbol string, style canvas.Style, word view.Message) {
		items = append(items, p.legendItem(symbol, style, word))
	}
	anyone := func(is func(*view.Figure) bool) bool { return slices.ContainsFunc(p.figures, is) }
	if f := p.observer(); f != nil && p.sites == nil {
		_, style := SideMark(f.Side)
		add("•", style, view.Say("map.notices", view.Number(f.Notices)))
	}
	if p.abridged && anyone(func(f *view.Figure) bool { return f.Engaged }) {
		add(engagedMark, canvas.Warn, view.Say("map.engaged"))
	}
	if p.abridged && anyone(func(f *view.Figure) bool { return f.Blockaded }) {
		add(blockadeMark, canvas.Bad, view.Say("map.blockade"))
	}
	var worn badgeSet
	for _, f := range p.figures {
		worn |= badgesOf(f)
	}
	for i, b := range badges {
		if worn&(1<<i) != 0 {
			add(b.symbol, canvas.Plain, b.word)
		}
	}
	if anyone(func(f *view.Figure) bool { return f.Rough }) {
		add("░", canvas.Plain, view.Say("map.rough"))
	}
	for _, state := range [...]view.State{view.Down, view.Dead} {
		if anyone(func(f *view.Figure) bool { return f.State == state }) {
			glyph, _ := glyphOf(&view.Figure{State: state})
			add(glyph, canvas.Plain, view.Term("map.state", state))
		}
	}
	for _, side := range sides {
		if anyone(func(f *view.Figure) bool { return f.Side == side }) {
			glyph, style := SideMark(side)
			add(glyph, style, view.Term("map.side", side))
		}
	}
	return items
}

func (p *painter) legendItem(symbol string, style canvas.Style, word view.Message) canvas.Line {
	return canvas.Line{{Text: symbol, Style: style}, {Text: " " + p.Language.Say(word), Style: canvas.Dim}}
}

func (p *painter) terrainLegend() (items []canvas.Line) {
	if p.Sight != nil {
		items = append(items, p.legendItem("··", p.Sight.wash()|canvas.Dim, p.Sight.Legend))
	}
	for _, look := range doorLooks {
		if p.hasPiece(func(piece view.Piece) bool { return piece.Kind.Opens() && lookOf(&piece) == look }) {
			items = append(items, p.legendItem(string(look.level), look.style, view.Say(look.key)))
		}
	}
	if p.hasPiece(func(piece view.Piece) bool { return piece.Kind == view.Cover }) {
		items = append(items, p.legendItem(string([]rune{coverMark, coverMark}), coverStyle|canvas.Shaded, view.Say("map.cover")))
	}
	return items
}

// SayDoor words the state of a door or a window.
func SayDoor(door view.Piece) view.Message { return view.Say(lookOf(&door).key) }
