// Package report lays a forecast out as lines, for the screen and for the command line alike.
package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

const (
	narrowest, widest = 40, 110
	labelWidth        = 11
	numberWidth       = 8
	intervalWidth     = 17
	roundRows         = 8
	steadyRoundRows   = 5
	roundTail         = 0.005 // rounds less likely than this, at either end, share the end row
)

// A page is a report being written.
type page struct {
	text.Language
	width  int
	steady bool // no section changes its height with the figures
	lines  []canvas.Line
}

// Forecast returns the whole report. It is made for a width of 76 and more, and still fits in 60.
func Forecast(l text.Language, f view.Forecast, width int) []canvas.Line {
	return (&page{Language: l, width: min(max(width, narrowest), widest)}).forecast(f)
}

// SteadyForecast is like Forecast, but every row keeps its place, so that it can be redrawn while a forecast runs.
func SteadyForecast(l text.Language, f view.Forecast, width int) []canvas.Line {
	return (&page{Language: l, width: min(max(width, narrowest), widest), steady: true}).forecast(f)
}

func (p *page) forecast(f view.Forecast) []canvas.Line {
	title, sample, rounds := f.Title, "forecast.sample", "forecast.rounds"
	if title == "" {
		title = p.Say(view.Term("system", f.System))
	}
	if len(f.Scenes) > 0 {
		sample, rounds = "forecast.sample_scenario", "forecast.last_rounds"
	}
	note := view.Say(sample, view.Number(f.Runs), view.Text(strconv.FormatUint(f.Seed, 10)))
	if f.Focus {
		note = view.Say("forecast.focused", note)
	}
	p.heading(text.Safe(title), p.Say(note))
	p.outcomes(f)
	p.scenes(f.Scenes)
	p.rounds(p.T(rounds), f.Rounds, f.Runs)
	p.party(f.PCs, combat.Game(f.System))
	p.caveats(f.Caveats)
	return p.lines
}

func (p *page) add(spans ...canvas.Span) { p.lines = append(p.lines, slices.Clone(spans)) }

// heading starts a section with a rule between its title and a note.
func (p *page) heading(title, note string) {
	if len(p.lines) > 0 {
		p.add()
	}
	if note != "" {
		note = canvas.Cut(" "+note, p.width*2/3)
	}
	title = canvas.Cut(title, p.width-canvas.Width(note)-3) + " "
	rule := strings.Repeat("─", p.width-canvas.Width(title)-canvas.Width(note))
	p.add(span(title, canvas.Accent|canvas.Bold), span(rule, canvas.Border), span(note, canvas.Dim))
}

func (p *page) barWidth() int {
	return max(p.width-labelWidth-numberWidth-intervalWidth, 4)
}

func (p *page) outcomes(f view.Forecast) {
	p.add(right(p.T("forecast.interval"), p.width, canvas.Dim))
	row := func(label string, s view.Share, style canvas.Style) {
		filled := Bar(s.Value, p.barWidth())
		p.add(left(label, labelWidth, canvas.Bold), span(filled, style),
			span(strings.Repeat("░", p.barWidth()-canvas.Width(filled)), canvas.Border),
			right(view.Percent(s.Value, 1), numberWidth, style|canvas.Bold),
			right(tenths(100*s.Low)+" – "+tenths(100*s.High)+"%", intervalWidth, canvas.Dim))
	}
	row(p.T("forecast.won"), f.Won, canvas.Good)
	row(p.T("forecast.lost"), f.Lost, canvas.Bad)
	row(p.T("forecast.undecided"), f.Undecided, canvas.Warn)
}

// A band is one row of a histogram: the values from low to high.
type band struct{ low, high, count int }

func (b band) label() string {
	if b.low == b.high {
		return strconv.Itoa(b.low)
	}
	return strconv.Itoa(b.low) + "–" + strconv.Itoa(b.high)
}

// bulk returns the range that holds all but a share of the fights at each end.
func bulk(bins []view.Bin, tail float64) (low, high int) {
	total, before := 0, 0
	for _, b := range bins {
		total += b.Count
	}
	low, high = bins[0].Value, bins[0].Value
	for _, b := range bins {
		if float64(before) <= tail*float64(total) {
			low = b.Value
		}
		if float64(total-before) > tail*float64(total) {
			high = b.Value
		}
		before += b.Count
	}
	return low, high
}

// bandsOf cuts values from low into bands of one size. Those at the ends take in what lies beyond them.
func bandsOf(bins []view.Bin, low, size, n int) []band {
	bands := make([]band, n)
	for i := range bands {
		bands[i] = band{low: low + i*size, high: low + (i+1)*size - 1}
	}
	for _, bin := range bins {
		b := &bands[min(max(bin.Value-low, 0)/size, n-1)]
		b.low, b.high, b.count = min(b.low, bin.Value), max(b.high, bin.Value), b.count+bin.Count
	}
	return bands
}

func tallest(bands []band) float64 {
	return float64(slices.MaxFunc(bands, func(a, b band) int { return a.count - b.count }).count)
}

func (p *page) rounds(title string, h view.Histogram, runs int) {
	if len(h.Bins) == 0 {
		return
	}
	p.heading(title, p.T("forecast.mean", view.Text(tenths(h.Mean))))
	low, high := bulk(h.Bins, roundTail)
	size := (high-low)/roundRows + 1
	bands := bandsOf(h.Bins, low, size, (high-low)/size+1)
	bands[len(bands)-1].high = h.Bins[len(h.Bins)-1].Value
	if p.steady {
		bands = bandsOf(h.Bins, low, (high-low)/steadyRoundRows+1, steadyRoundRows)
	}
	for _, b := range bands {
		p.add(right(b.label()+"  ", labelWidth, canvas.Plain), left(Bar(float64(b.count)/tallest(bands), p.barWidth()), p.barWidth(), canvas.Accent),
			right(view.Percent(float64(b.count)/float64(runs), 1), numberWidth, canvas.Plain))
	}
}

func (p *page) caveats(caveats []view.Message) {
	if len(caveats) > 0 {
		p.heading(p.T("forecast.caveats"), "")
	}
	for _, caveat := range caveats {
		bullet := "– "
		for _, line := range canvas.Wrap(canvas.Line{span(p.Say(caveat), canvas.Plain)}, p.width-2) {
			p.add(append(canvas.Line{span(bullet, canvas.Dim)}, line...)...)
			bullet = "  "
		}
	}
}

// Bar draws a share of width cells, to the nearest half cell. Any share above 0 shows at least a sliver.
func Bar(share float64, width int) string {
	halves := int(math.Round(min(max(share, 0), 1) * float64(2*width)))
	if halves == 0 && share > 0 {
		return "▏"
	}
	return strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
}

func span(s string, style canvas.Style) canvas.Span { return canvas.Span{Text: s, Style: style} }

func left(s string, width int, style canvas.Style) canvas.Span {
	return span(canvas.Pad(s, width), style)
}

func right(s string, width int, style canvas.Style) canvas.Span {
	s = canvas.Cut(s, width)
	return span(canvas.PadLeft(s, width), style)
}

func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
