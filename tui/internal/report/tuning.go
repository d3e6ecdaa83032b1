package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

const (
	fewestCurveRows, mostCurveRows = 5, 13
	scaleWidth                     = 7 // of the figures left of a curve
)

// Tuning returns the whole report of a search that has ended.
func Tuning(l text.Language, t view.Tuning, width int) []canvas.Line {
	p := &page{Language: l, width: min(max(width, narrowest), widest)}
	p.heading(l.Say(t.Label), l.T("forecast.sample", view.Number(t.Runs), view.Text(strconv.FormatUint(t.Seed, 10))))
	p.wrapped(Verdict(l, t))
	p.lines = append(p.lines, Curve(l, t, p.width, math.MaxInt)...)
	if t.Reached && len(t.Commands) > 0 {
		p.heading(l.T("tune.commands"), "")
		for _, command := range t.Commands {
			p.add(span(text.Safe(command), canvas.Plain)) // on one line however long, to be copied
		}
	}
	p.caveats(t.Caveats)
	return p.lines
}

// Verdict says in a sentence what a search has found.
func Verdict(l text.Language, t view.Tuning) canvas.Line {
	value, got := view.Number(t.Nearest.Value), sayMeasure(t.Goal.Measure, t.Nearest.Of(t.Goal.Measure).Mean)
	goal := sayMeasure(t.Goal.Measure, t.Goal.Target)
	if !t.Reached {
		return canvas.Line{span(l.T("tune.unreached", goal, value, got), canvas.Warn|canvas.Bold)}
	}
	if _, coarse := otherSide(t); coarse {
		return canvas.Line{span(l.T("tune.between", goal, value, got), canvas.Good|canvas.Bold)}
	}
	return canvas.Line{span(l.T("tune.reached", value, got), canvas.Good|canvas.Bold)}
}

func sayMeasure(m view.Measure, x float64) view.Message {
	if m == view.LostMeasure {
		return view.Say("tune.so_much_lost", view.Text(figure(m, x)))
	}
	return view.Say("tune.so_many_rounds", view.Text(figure(m, x)))
}

func figure(m view.Measure, x float64) string {
	if m == view.LostMeasure {
		return view.Percent(x, 1)
	}
	return strconv.FormatFloat(x, 'f', 2, 64)
}

// otherSide returns the answer's neighbour beyond the goal, if the answer itself clearly misses the goal.
func otherSide(t view.Tuning) (view.Trial, bool) {
	m, target := t.Goal.Measure, t.Goal.Target
	at := t.Nearest.Of(m)
	i := slices.IndexFunc(t.Curve, func(other view.Trial) bool {
		adjacent := other.Value == t.Nearest.Value-1 || other.Value == t.Nearest.Value+1
		return adjacent && (other.Of(m).Mean < target) != (at.Mean < target)
	})
	if i < 0 || at.Low <= target && target <= at.High {
		return view.Trial{}, false
	}
	return t.Curve[i], true
}

// Curve draws what a search knows so far, with the figures at its best value, in height lines if it can.
func Curve(l text.Language, t view.Tuning, width, height int) []canvas.Line {
	p := &page{Language: l, width: min(max(width, narrowest), widest)}
	p.trials(t)
	p.wrapped(canvas.Line{span(l.T("tune.lost_means"), canvas.Dim)})
	const around = 3 // the legend, the axis and its labels
	rows := min(max(height-len(p.lines)-around, fewestCurveRows), mostCurveRows)
	legend := canvas.Line{
		right(p.Say(view.Term("tune.measure", t.Goal.Measure)), scaleWidth, canvas.Dim),
		right(l.T("tune.legend"), p.width-scaleWidth, canvas.Dim),
	}
	return slices.Concat([]canvas.Line{legend}, plotOf(t, p.width-scaleWidth-1, rows).lines(), p.lines)
}

func (p *page) wrapped(line canvas.Line) { p.lines = append(p.lines, canvas.Wrap(line, p.width)...) }

// trials is the table that sets the answer beside the fight as it stands.
func (p *page) trials(t view.Tuning) {
	column := min((p.width-scaleWidth-2*numberWidth)/2, 18)
	p.add(left("", scaleWidth, canvas.Plain), right(p.T("tune.measure.rounds"), column, canvas.Dim),
		right(p.T("tune.measure.lost"), column, canvas.Dim), p.head("tune.won"), p.head("tune.fights"))
	row := func(label string, trial view.Trial, style canvas.Style) {
		cell := func(m view.Measure) canvas.Span {
			e := trial.Of(m)
			return right(figure(m, e.Mean)+" ± "+figure(m, max(e.High-e.Mean, e.Mean-e.Low)), column, style)
		}
		p.add(right(label, scaleWidth, style), cell(view.RoundsMeasure), cell(view.LostMeasure),
			right(view.Percent(trial.Won, 0), numberWidth, style), right(strconv.Itoa(trial.Runs), numberWidth, style))
	}
	row(p.T("tune.before"), t.Before, canvas.Plain)
	row(strconv.Itoa(t.Nearest.Value), t.Nearest, canvas.Accent|canvas.Bold)
	if other, coarse := otherSide(t); coarse {
		row(strconv.Itoa(other.Value), other, canvas.Plain)
	}
}

// A plot maps a curve to cells. The goal lies exactly on a row.
type plot struct {
	view.Tuning
	width, rows int
	low, step   float64 // the measure at the lowest row, and between rows
	logarithmic bool
}

func plotOf(t view.Tuning, width, rows int) plot {
	low, high := t.Goal.Target, t.Goal.Target
	for _, trial := range t.Curve {
		low, high = min(low, trial.Of(t.Goal.Measure).Low), max(high, trial.Of(t.Goal.Measure).High)
	}
	g := plot{Tuning: t, width: width, rows: rows, step: roundUp(max(high-low, leastSpan[t.Goal.Measure]) / float64(rows-1))}
	g.low = t.Goal.Target - g.step*math.Round((t.Goal.Target-low)/g.step)
	// Distant trials that changed nothing would squeeze the useful part of the curve into a few columns.
	g.logarithmic = t.Curve[len(t.Curve)-1].Value > 16*max(t.Curve[len(t.Curve)/3].Value, 4)
	return g
}

// leastSpan keeps a flat curve from being blown up until its noise looks like a slope.
var leastSpan = map[view.Measure]float64{view.RoundsMeasure: 1, view.LostMeasure: 0.1}

// roundUp returns a step, no smaller than x, that makes a scale easy to read.
func roundUp(x float64) float64 {
	steps, unit := []float64{1, 2, 2.5, 4, 5, 10}, math.Pow10(int(math.Floor(math.Log10(x))))
	i, _ := slices.BinarySearch(steps, x/unit)
	return steps[min(i, len(steps)-1)] * unit
}

func (g plot) row(x float64) int { return min(max(int(math.Round((x-g.low)/g.step)), 0), g.rows-1) }

func (g plot) column(value int) int {
	first, last := g.Curve[0].Value, g.Curve[len(g.Curve)-1].Value
	along, whole := float64(value-first), float64(max(last-first, 1))
	if g.logarithmic {
		along, whole = math.Log1p(along), math.Log1p(whole)
	}
	return int(math.Round(along / whole * float64(g.width-1)))
}

func (g plot) lines() (lines []canvas.Line) {
	cells, goal := g.cells(), g.row(g.Goal.Target)
	for row, line := range slices.Backward(cells) {
		scale := left("", scaleWidth, canvas.Plain)
		if x := g.low + float64(row)*g.step; row == goal {
			scale = right(g.mark(g.Goal.Target)+" ", scaleWidth, canvas.Warn)
		} else if (row-goal)%2 == 0 {
			scale = right(g.mark(x)+" ", scaleWidth, canvas.Dim)
		}
		lines = append(lines, append(canvas.Line{scale, span("│", canvas.Border)}, line...))
	}
	indent := left("", scaleWidth, canvas.Plain)
	return append(lines, canvas.Line{indent, span("└"+strings.Repeat("─", g.width), canvas.Border)},
		canvas.Line{indent, span(" "+g.labels(), canvas.Dim)})
}

func (g plot) mark(x float64) string {
	percent := math.Round(100 * x)
	switch {
	case g.Goal.Measure != view.LostMeasure:
		return tenths(x)
	case percent < 0 || percent > 100:
		return ""
	}
	return strconv.Itoa(int(percent)) + "%"
}

// cells draws the goal, the band of intervals over it, and the values that were tried. The lowest row is first.
func (g plot) cells() []canvas.Line {
	cells := make([]canvas.Line, g.rows)
	for row := range cells {
		cells[row] = slices.Repeat(canvas.Line{span(" ", canvas.Plain)}, g.width)
	}
	cells[g.row(g.Goal.Target)] = slices.Repeat(canvas.Line{span("╌", canvas.Warn)}, g.width)
	m := g.Goal.Measure
	for i, to := range g.Curve {
		from := g.Curve[max(i-1, 0)]
		start, end := g.column(from.Value), g.column(to.Value)
		for x := start; x <= end; x++ {
			part := float64(x-start) / float64(max(end-start, 1))
			between := func(a, b float64) int { return g.row(a + part*(b-a)) }
			for row := between(from.Of(m).Low, to.Of(m).Low); row <= between(from.Of(m).High, to.Of(m).High); row++ {
				cells[row][x] = span("░", canvas.Dim)
			}
		}
	}
	for _, trial := range g.Curve {
		cells[g.row(trial.Of(m).Mean)][g.column(trial.Value)] = span("○", canvas.Accent)
	}
	cells[g.row(g.Nearest.Of(m).Mean)][g.column(g.Nearest.Value)] = span("●", canvas.Good|canvas.Bold)
	return cells
}

// labels writes values under their columns: the best one, and as many others as have room.
func (g plot) labels() string {
	line := []byte(strings.Repeat(" ", g.width))
	for _, trial := range append([]view.Trial{g.Nearest, g.Curve[len(g.Curve)-1]}, g.Curve...) {
		label := strconv.Itoa(trial.Value)
		at := min(max(g.column(trial.Value)-len(label)/2, 0), g.width-len(label))
		if strings.TrimSpace(string(line[max(at-2, 0):min(at+len(label)+2, g.width)])) == "" {
			copy(line[at:], label)
		}
	}
	return string(line)
}
