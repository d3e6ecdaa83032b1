package pane

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/text"
)

// BetweenFights reports whether a scenario is being played with no fight on, so that the cast matters
// more than the map and the turn order.
func BetweenFights(h view.Heading) bool {
	return h.Phase == view.ScenePhase || h.Phase == view.Over && h.Scene != ""
}

// CastOrder lists the PCs, and then whoever else is on the scene, as indexes into Figures.
func (s Viewpoint) CastOrder() []int {
	var pcs, others []int
	for i := range s.Figures {
		if f := &s.Figures[i]; f.Side == view.PC {
			pcs = append(pcs, i)
		} else if f.OnScene() {
			others = append(others, i)
		}
	}
	return append(pcs, others...)
}

// A Cast is the table that takes the map's place between fights.
type Cast struct {
	Viewpoint
	Listed   []int // indexes into Figures
	Selected string
	Changed  map[string]bool
}

// castHeads are the catalogue's keys for the columns that castCells fills.
var castHeads = []string{"", "field.hp", "field.erosion", "field.lois", "pane.return"}

// CastHeight returns the height at which the table shows everything.
func (p Pen) CastHeight(c Cast, width int) int {
	_, rows, _ := p.castRows(c, width-4)
	return len(rows) + 3
}

// Cast draws the table, scrolled to the selected one.
func (p Pen) Cast(r canvas.Rect, c Cast) {
	head, rows, owners := p.castRows(c, r.W-4)
	height := max(0, r.H-3)
	first := Window(max(0, slices.Index(owners, c.Selected)), len(rows), height)
	last := min(len(rows), first+height)
	present := 0
	for _, i := range c.Listed {
		if c.Figures[i].OnScene() {
			present++
		}
	}
	note := Words(p.Lang.T("stage.present", view.Number(present)), canvas.Dim)
	if more := scrollNote(first, len(rows)-last); more != "" {
		note = Join(Words(more, canvas.Dim), note)
	}
	top, room := p.scrollFrame(RosterPane, r, p.Lang.T("stage.cast"), note).SplitTop(1)
	p.Rows(top, []canvas.Line{head})
	p.Rows(room, rows[first:last])
	for y, name := range owners[first:last] {
		row := canvas.Rect{X: room.X - 1, Y: room.Y + y, W: room.W + 2, H: 1}
		p.markCombatant(row, name)
		if name == c.Selected {
			p.Tint(row, canvas.Selected)
		}
	}
}

// castRows lays the table out, without the columns that say nothing, and returns the name that each row belongs to.
func (p Pen) castRows(c Cast, width int) (head canvas.Line, rows []canvas.Line, owners []string) {
	cells, widths := make([][]canvas.Line, len(c.Listed)), make([]int, len(castHeads))
	for n, i := range c.Listed {
		cells[n] = p.castCells(&c.Figures[i], c.Changed[c.Figures[i].Name], width)
		for column, cell := range cells[n] {
			widths[column] = max(widths[column], cell.Width())
		}
	}
	heads := make([]canvas.Line, len(castHeads))
	for column, key := range castHeads {
		if key != "" && widths[column] > 0 {
			heads[column] = Words(p.Lang.T(key), canvas.Dim)
			widths[column] = max(widths[column], heads[column].Width())
		}
	}
	for n, i := range c.Listed {
		f, row := &c.Figures[i], align(cells[n], widths)
		lines := []canvas.Line{row}
		if rest := p.castRemarks(f, c.Secret[f.Name]); row.Width()+rest.Width() <= width {
			lines[0] = append(row, rest...)
		} else if len(rest) > 0 {
			for _, line := range canvas.Wrap(rest, max(1, width-4)) {
				lines = append(lines, append(Words("    ", canvas.Plain), line...))
			}
		}
		rows, owners = append(rows, lines...), append(owners, slices.Repeat([]string{f.Name}, len(lines))...)
	}
	return align(heads, widths), rows, owners
}

func align(cells []canvas.Line, widths []int) (row canvas.Line) {
	const gap = 2
	for column, cell := range cells {
		if widths[column] > 0 {
			row = append(append(row, cell...), canvas.Span{Text: canvas.Pad("", widths[column]-cell.Width()+gap)})
		}
	}
	return row
}

func (p Pen) castCells(f *view.Figure, changed bool, width int) []canvas.Line {
	const full = 100
	glyph, style := mapview.SideMark(f.Side)
	if !f.OnScene() {
		glyph, style = "·", canvas.Dim
	}
	name := canvas.Line{{Text: glyph + " ", Style: style}, {Text: canvas.CutName(f.Name, max(4, width/4)), Style: style}}
	if changed {
		name[1].Style |= canvas.Reverse
	}
	health := p.Say(view.Term("health", f.Health), healthStyle(f.Health))
	if f.HP != nil {
		health = canvas.Line{{Text: strconv.Itoa(f.HP.Now), Style: healthStyle(f.Health)}, {Text: "/" + strconv.Itoa(f.HP.Max), Style: canvas.Dim}}
	}
	e := f.Erosion
	if e == nil || f.Side != view.PC {
		return []canvas.Line{name, health, nil, nil, nil}
	}
	style = canvas.Erosion
	if e.Rate >= full {
		style = canvas.Bad | canvas.Bold
	}
	rate := append(Bar(e.Rate, full, width/12, style), canvas.Span{Text: canvas.PadLeft(strconv.Itoa(e.Rate), 4) + "%", Style: style})
	if e.Dice > 0 {
		rate = append(rate, canvas.Span{Text: " +" + strconv.Itoa(e.Dice) + "D"})
	}
	bonds := strconv.Itoa(e.Lois)
	if e.Uncounted {
		bonds = "?"
	} else if e.Titus > 0 {
		bonds += " T" + strconv.Itoa(e.Titus)
	}
	var back canvas.Line
	if e.Return != nil {
		back = Words(view.Percent(*e.Return, 0), canvas.Dim)
	}
	return []canvas.Line{name, health, rate, Words(bonds, canvas.Plain), back}
}

// castRemarks lists a figure's counters, state and statuses.
func (p Pen) castRemarks(f *view.Figure, secret bool) canvas.Line {
	var parts []canvas.Line
	for _, c := range f.Counters {
		parts = append(parts, canvas.Line{{Text: text.Safe(c.Name) + " " + strconv.Itoa(c.Now)}, {Text: "/" + strconv.Itoa(c.Max), Style: canvas.Dim}})
	}
	shown := *f
	if f.Side == view.PC && !f.OnScene() && f.State != view.Dead {
		shown.State = view.Up // The dimmed name already shows that the figure is off the scene.
	}
	return Join(append(parts, p.Marks(&shown, secret))...)
}
