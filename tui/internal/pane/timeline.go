package pane

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
)

// Timeline draws a fight's steps on two rows: scenes and rounds above, and below them falls, rulings and the
// playhead, which stands after step at.
func (p Pen) Timeline(r canvas.Rect, marks []view.Mark, at int) {
	r = r.Inset(1, 0)
	if r.W < 2 || r.H < 2 {
		return
	}
	column := func(step int) int { return r.X + step*(r.W-1)/max(1, len(marks)) }
	y := r.Y + 1
	p.Repeat(canvas.Rect{X: r.X, Y: y, W: r.W, H: 1}, '─', canvas.Border)
	p.Repeat(canvas.Rect{X: r.X, Y: y, W: column(at) - r.X, H: 1}, '━', canvas.Accent)
	p.timelineLabels(r, marks, column)
	for i, mark := range marks {
		if mark.Fall {
			p.Set(column(i+1), y, '†', canvas.Bad|canvas.Bold)
		} else if mark.Ruling {
			p.Set(column(i+1), y, '!', canvas.Warn|canvas.Bold)
		}
	}
	p.Set(column(at), y, '●', canvas.Accent|canvas.Bold)
	for x := range r.W {
		step := min(len(marks), ((x+1)*len(marks)-1)/(r.W-1)) // the last one drawn in this column or before it
		p.Mark(canvas.Rect{X: r.X + x, Y: r.Y, W: 1, H: 2}, canvas.Spot{Kind: canvas.TimelineSpot, Index: max(0, step)})
	}
}

// timelineLabels numbers the scenes, and then the rounds in the room that is left.
func (p Pen) timelineLabels(r canvas.Rect, marks []view.Mark, column func(step int) int) {
	taken := make([]bool, r.W+1)
	put := func(x int, label string, style canvas.Style) {
		from, width := x-r.X, canvas.Width(label)
		if from < 0 || from+width > r.W || slices.Contains(taken[from:from+width+1], true) {
			return
		}
		p.Text(x, r.Y, width, label, style)
		copy(taken[from:], slices.Repeat([]bool{true}, width+1))
	}
	scenes := 0
	for i, mark := range marks {
		if mark.NewScene {
			scenes++
			label := "#" + strconv.Itoa(scenes)
			put(min(column(i+1), r.X+r.W-len(label)), label, canvas.Accent|canvas.Bold)
		}
	}
	for i, mark := range marks {
		if i > 0 && mark.Round == marks[i-1].Round || scenes > 0 && mark.Round == 0 {
			continue
		}
		x, round := column(i+1), strconv.Itoa(mark.Round)
		if i == 0 {
			x = r.X
		}
		if x+len(round) < r.X+r.W {
			put(x, "│"+round, canvas.Dim)
		} else { // no room to the right of the tick
			put(x-len(round), round+"│", canvas.Dim)
		}
	}
}

// Summary lays a whole fight's figures out: a row for each combatant, with charts over the rounds.
func (p Pen) Summary(s view.Summary, width int) []canvas.Line {
	const number = 8
	names := 6
	for _, t := range s.Combatants {
		names = max(names, min(16, canvas.Width(t.Name)+3))
	}
	chart := max(6, min(30, (width-names-3*number)/2-7))
	head := canvas.Pad("", names)
	for _, key := range []string{"pane.dealt", "pane.taken", "pane.best"} {
		head += canvas.PadLeft(p.Lang.T(key), number)
	}
	head += "  " + canvas.Pad(p.Lang.T("pane.hp_by_round"), chart+7)
	if slices.ContainsFunc(s.Combatants, func(t view.Tally) bool { return t.Erosion != nil }) {
		head += p.Lang.T("field.erosion")
	}
	lines := []canvas.Line{Words(head, canvas.Dim)}
	for _, t := range s.Combatants {
		glyph, style := mapview.SideMark(t.Side)
		line := Words(canvas.Pad(glyph+" "+t.Name, names), style)
		for _, n := range []int{t.Dealt, t.Taken, t.BestRoll} {
			line = append(line, canvas.Span{Text: canvas.PadLeft(strconv.Itoa(n), number)})
		}
		line = append(line, spark(t.HP, t.MaxHP, chart, canvas.Good, "")...)
		if len(t.Erosion) > 0 && t.Side != view.Enemy {
			line = append(line, spark(t.Erosion, max(100, slices.Max(t.Erosion)), chart, canvas.Erosion, "%")...)
		}
		lines = append(lines, line)
	}
	return lines
}

// spark stretches or samples values into a chart of this width, and ends it with the last of them.
func spark(values []int, most, width int, style canvas.Style, unit string) canvas.Line {
	if len(values) == 0 {
		return nil
	}
	levels := []rune("·▁▂▃▄▅▆▇")
	chart := make([]rune, width)
	for x := range chart {
		value := values[x*len(values)/width]
		chart[x] = levels[max(0, min(len(levels)-1, (value*(len(levels)-1)+most-1)/max(1, most)))]
	}
	last := strconv.Itoa(values[len(values)-1]) + unit
	return canvas.Line{{Text: "  " + string(chart), Style: style}, {Text: canvas.PadLeft(last, 5)}}
}
