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
	longestName   = 16
	shortestChart = 12
	erosionTail   = 0.002
	chartRows     = 2
)

func (p *page) party(pcs []view.Prospect, game view.Game) {
	if len(pcs) == 0 {
		return
	}
	names := labelWidth
	for _, pc := range pcs {
		names = max(names, min(canvas.Width(pc.Name), longestName)+1)
	}
	p.heading(p.T("forecast.party"), "")
	if pcs[0].Erosion == nil {
		p.casualties(pcs, names)
	} else {
		p.erosions(pcs, names, game.LostAt)
	}
}

func name(pc view.Prospect, width int) canvas.Span {
	return left(canvas.CutName(text.Safe(pc.Name), width-1), width, canvas.PC|canvas.Bold)
}

func (p *page) head(key string) canvas.Span { return right(p.T(key), numberWidth, canvas.Dim) }

// risk colours a chance by how much it should worry the GM.
func risk(chance float64) canvas.Span {
	style := canvas.Plain
	switch {
	case chance >= 0.5:
		style = canvas.Bad
	case chance >= 0.1:
		style = canvas.Warn
	}
	return right(view.Percent(chance, 1), numberWidth, style)
}

// casualties is the table of a game without erosion.
func (p *page) casualties(pcs []view.Prospect, names int) {
	bar := max(labelWidth+p.barWidth()-names, 0)
	p.add(left("", names+bar, canvas.Plain), p.head("forecast.falls"), p.head("forecast.dies"))
	for _, pc := range pcs {
		p.add(name(pc, names), left(Bar(pc.Falls.Value, bar), bar, canvas.Warn), risk(pc.Falls.Value), risk(pc.Dies.Value))
	}
}

// erosions is the table with each PC's final erosion drawn on one axis.
func (p *page) erosions(pcs []view.Prospect, names, lostAt int) {
	const gap = 2
	indent := names + 3*numberWidth + gap
	a := axisOf(pcs, p.width-indent-2*numberWidth, lostAt)
	space := left("", gap, canvas.Plain)
	p.add(left("", names, canvas.Plain), p.head("forecast.falls"), p.head("forecast.dies"), p.head("forecast.erosion"), space,
		left("", a.width, canvas.Plain), p.head("forecast.backtrack"), p.head("forecast.at_best"))
	for _, pc := range pcs {
		chart := a.chart(pc.Erosion.Bins)
		if a.width > 0 {
			p.add(append(canvas.Line{left("", indent, canvas.Plain)}, chart[1]...)...)
		}
		lost := canvas.Line{right("?", numberWidth, canvas.Dim), right("?", numberWidth, canvas.Dim)}
		if b := pc.Backtrack; b != nil {
			lost = canvas.Line{risk(b.Lost), risk(b.LostAtBest)}
		}
		p.add(slices.Concat(canvas.Line{
			name(pc, names), risk(pc.Falls.Value), risk(pc.Dies.Value),
			right(strconv.Itoa(int(math.Round(pc.Erosion.Mean)))+"%", numberWidth, canvas.Erosion), space,
		}, chart[0], lost)...)
	}
	if a.width > 0 {
		p.add(left("", indent, canvas.Plain), span(a.labels(), canvas.Dim))
	}
	p.lines = append(p.lines, canvas.Wrap(canvas.Line{span(p.T("forecast.legend"), canvas.Dim)}, p.width)...)
}

// An axis maps erosion to columns. It has no width where there is no room for a chart.
type axis struct {
	low, step, width int
	lostAt           int // the erosion at which a character is lost
}

func axisOf(pcs []view.Prospect, room, lostAt int) axis {
	if room < shortestChart {
		return axis{}
	}
	low, high := math.MaxInt, 0
	for _, pc := range pcs {
		from, to := bulk(pc.Erosion.Bins, erosionTail)
		low, high = min(low, from), max(high, to)
	}
	// Make a column start exactly at lostAt, so that no column needs two colours.
	for step := max((high-low)/room, 1); ; step++ {
		if start := low - ((low-lostAt)%step+step)%step; start+step*room > high {
			return axis{start, step, room, lostAt}
		}
	}
}

// chart draws a histogram as rows, the lowest first.
func (a axis) chart(bins []view.Bin) (rows [chartRows]canvas.Line) {
	if a.width == 0 {
		return rows
	}
	levels := []rune(" ▁▂▃▄▅▆▇█")
	full := len(levels) - 1
	bands := bandsOf(bins, a.low, a.step, a.width)
	for i, b := range bands {
		style := canvas.Erosion
		if a.low+i*a.step >= a.lostAt {
			style = canvas.Bad
		}
		height := int(math.Ceil(float64(b.count) / tallest(bands) * float64(chartRows*full)))
		for row := range rows {
			cell := span(string(levels[min(max(height-row*full, 0), full)]), style)
			if row == 0 && height == 0 {
				cell = span("·", canvas.Border)
			}
			rows[row] = append(rows[row], cell)
		}
	}
	return rows
}

// labels marks columns a few apart, among them the one at which a character is lost.
func (a axis) labels() string {
	apart := len(strconv.Itoa(a.low+a.step*a.width)) + 2
	var b strings.Builder
	for i := range a.width {
		rate := a.low + i*a.step
		if label := strconv.Itoa(rate); rate >= 0 && (rate-a.lostAt)%(apart*a.step) == 0 && i+len(label) <= a.width {
			b.WriteString(strings.Repeat(" ", i-b.Len()) + label)
		}
	}
	return b.String()
}
