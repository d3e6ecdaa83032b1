package pane

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
)

// A Grid shows who has located whom, with observers down the side and targets along the top.
type Grid struct {
	Figures          []view.Figure
	Observer, Target int // the selected cell, as indexes into Figures
	Focused          bool
	// Sighting is asked only for the cells in view.
	Sighting func(observer, target int) (view.Sighting, bool)
}

const (
	gridName       = 12
	gridLeastCell  = 4
	gridMostCell   = 9
	gridReasonRows = 2
)

// Size returns the room that the whole grid would like.
func (g Grid) Size() (w, h int) {
	return gridName + 6 + len(g.Figures)*(gridLeastCell+2), len(g.Figures) + gridReasonRows + 4
}

// Grid draws the grid, scrolled to the selected cell, and explains that cell below it.
func (p Pen) Grid(r canvas.Rect, g Grid, note canvas.Line) {
	room := p.scrollFrame(GridPane, r, p.Lang.T("pane.grid"), note)
	if len(g.Figures) < 2 {
		return
	}
	reason := p.gridLegend(room.W)
	if sighting, ok := g.Sighting(g.Observer, g.Target); ok && g.Focused {
		reason = append(p.Say(view.Say("pane.pair", view.Name(g.Figures[g.Observer].Name), view.Name(g.Figures[g.Target].Name)), canvas.Bold),
			p.Say(sighting.Reason, canvas.Plain)...)
	}
	reasons := canvas.Wrap(reason, room.W)
	room, below := room.SplitBottom(min(max(len(reasons), min(gridReasonRows, room.H-len(g.Figures)-1)), room.H/2))
	p.Rows(below, reasons)

	names := 0
	for _, f := range g.Figures {
		names = max(names, min(gridName, canvas.Width(f.Name)+3))
	}
	cell := max(gridLeastCell, min(gridMostCell, (room.W-names)/len(g.Figures)))
	columns, rows := min(len(g.Figures), max(0, room.W-names)/cell), min(len(g.Figures), max(0, room.H-1))
	left, top := Window(g.Target, len(g.Figures), columns), Window(g.Observer, len(g.Figures), rows)
	p.Text(room.X, room.Y, names-1, gridScroll(left, top, len(g.Figures)-left-columns, len(g.Figures)-top-rows), canvas.Dim)
	for column := range columns {
		f := &g.Figures[left+column]
		_, style := mapview.SideMark(f.Side)
		p.Text(room.X+names+column*cell, room.Y, cell-1, abbreviate(f.Name, cell-1), style)
		p.markCombatant(canvas.Rect{X: room.X + names + column*cell, Y: room.Y, W: cell - 1, H: 1}, f.Name)
	}
	for row := range rows {
		f, y := &g.Figures[top+row], room.Y+1+row
		glyph, style := mapview.SideMark(f.Side)
		p.Text(room.X, y, names-1, glyph+" "+abbreviate(f.Name, names-3), style)
		for column := range columns {
			at := canvas.Rect{X: room.X + names + column*cell, Y: y, W: cell - 1, H: 1}
			p.gridCell(at, g, top+row, left+column)
		}
		label := canvas.Rect{X: room.X, Y: y, W: names - 1, H: 1}
		p.markCombatant(label, f.Name)
		if top+row == g.Observer {
			p.Tint(label, canvas.Selected)
		}
	}
}

func gridScroll(left, top, right, bottom int) (arrows string) {
	for i, more := range []int{left, top, bottom, right} {
		if more > 0 {
			arrows += string([]rune("◀▲▼▶")[i])
		}
	}
	return arrows
}

// abbreviate cuts a name to a width, keeping a mook's number.
func abbreviate(name string, width int) string {
	if canvas.Width(name) <= width {
		return name
	}
	stem := []rune(name)
	for len(stem) > 0 && stem[len(stem)-1] >= '0' && stem[len(stem)-1] <= '9' {
		stem = stem[:len(stem)-1]
	}
	number := name[len(string(stem)):]
	stem = stem[:min(len(stem), width)]
	for len(stem) > 0 && canvas.Width(string(stem))+len(number) > width {
		stem = stem[:len(stem)-1]
	}
	return string(stem) + number
}

var locationMarks = map[view.Location]canvas.Span{
	view.Precise:   {Text: "●", Style: canvas.Good},
	view.Vague:     {Text: "◐", Style: canvas.Warn},
	view.Unlocated: {Text: "✕", Style: canvas.Bad},
}

func (p Pen) gridCell(r canvas.Rect, g Grid, observer, target int) {
	mark := Words(" ", canvas.Plain)
	if sighting, ok := g.Sighting(observer, target); ok {
		mark = append(mark, locationMarks[sighting.Location])
		if !g.Figures[observer].Side.Opposes(g.Figures[target].Side) {
			mark[1].Style = canvas.Border // what allies know of each other seldom matters
		}
		if sighting.Owed {
			mark = append(mark, canvas.Span{Text: "?", Style: canvas.Accent | canvas.Bold})
		} else if sighting.Ruling {
			mark = append(mark, canvas.Span{Text: "!", Style: canvas.Accent | canvas.Bold})
		}
	}
	if g.Focused && observer == g.Observer && target == g.Target {
		mark[0] = canvas.Span{Text: "▸", Style: canvas.Accent | canvas.Bold}
		defer p.Tint(r, canvas.Selected)
	}
	p.Line(r.X, r.Y, r.W, mark)
	p.Mark(r, canvas.Spot{Kind: canvas.PairSpot, Name: g.Figures[observer].Name, X: target, Y: observer})
}

func (p Pen) gridLegend(width int) (line canvas.Line) {
	for _, location := range []view.Location{view.Precise, view.Vague, view.Unlocated} {
		line = append(line, locationMarks[location], canvas.Span{Text: " " + p.Lang.Say(view.Term("location", location)) + "  ", Style: canvas.Dim})
	}
	if more := p.Say(view.Say("pane.grid_legend"), canvas.Dim); line.Width()+more.Width() <= width {
		line = append(line, more...)
	}
	return line
}
