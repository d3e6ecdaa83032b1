package mapview

import (
	"math"
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

func (p *painter) drawTokens() {
	p.open(p.aboveFooter())
	p.fitTokens()
	p.markGround()
	p.drawReach()
	p.drawGrid()
	p.drawRing()
	for _, f := range p.figures {
		if f.Rough {
			p.drawRegion(f)
		}
	}
	tokens := p.stampTokens()
	p.drawPath()
	p.drawCursor()
	p.labelTokens(tokens)
	p.shade()
}

// fitTokens sets linear axes that take in every figure, with a margin for the labels.
func (p *painter) fitTokens() {
	const (
		closest    = 4.0 // columns to the metre
		maxStretch = 2.5 // how much wider than true a low pane may draw the ground
	)
	var b bounds
	if p.Move != nil {
		b = bounds{p.Move.From, p.Move.From}.withMove(p.Move)
	} else {
		b = bounds{*p.figures[0].At, *p.figures[0].At}
	}
	for _, f := range p.figures {
		b = b.with(*f.At, 0)
		if f.Rough {
			b = b.with(*f.At, view.RoughSpan/2)
		}
	}
	inner := p.area.Inset(p.area.W/10, p.area.H/10)
	w, h := float64(b.high.X-b.low.X), float64(b.high.Y-b.low.Y)
	sx := min(closest, max(0.4, float64(inner.W-1))/w)
	sy := min(sx/2, max(0.4, float64(inner.H-1))/h)
	if p.pane.H < roomyHeight {
		sx = min(sx, 2*sy*maxStretch)
	} else {
		sx = 2 * sy
	}
	zoom := p.Camera.magnification()
	p.x = axis{knots: []knot{{metres: float64(b.low.X)}}, scale: sx * zoom}
	p.y = axis{knots: []knot{{metres: float64(-b.high.Y)}}, scale: sy * zoom}
	corner := p.project(view.Point{X: b.high.X, Y: b.low.Y})
	p.aim(p.area, corner.x+1, corner.y+1)
}

// drawGrid dots the ground at round distances, and makes the scale bar to match.
func (p *painter) drawGrid() {
	step := roundAbove(max(6/p.x.scale, 1.5/p.y.scale))
	first := func(a *axis, cell int) float64 { return math.Floor(a.metres(cell)/step) * step }
	for y := first(&p.y, p.area.Y); p.y.cell(y) < p.area.Y+p.area.H; y += step {
		for x := first(&p.x, p.area.X); p.x.cell(x) < p.area.X+p.area.W; x += step {
			if at := (cell{p.x.cell(x), p.y.cell(y)}); p.area.Contains(at.x, at.y) && !p.shaded[p.index(at.x, at.y)] {
				p.dot(at, '·', canvas.Border)
			}
		}
	}
	if cells := int(math.Round(step * p.x.scale)); cells < p.area.W {
		p.scaleBar = canvas.Line{
			{Text: "├" + strings.Repeat("─", cells-1) + "┤ ", Style: canvas.Dim},
			{Text: p.Language.T("map.metres", view.Number(int(step))), Style: canvas.Dim},
		}
	}
}

// roundAbove returns the first of 1, 2, 5, 10, 20 and so on that is at least n.
func roundAbove(n float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range [...]float64{1, 2, 5} {
			if digit*power >= n {
				return digit * power
			}
		}
	}
}

// observer returns the figure whose range is shown, if any.
func (p *painter) observer() *view.Figure {
	for _, f := range p.figures {
		if p.Ring && p.Move == nil && f.Name == p.Selected && f.Notices > 0 {
			return f
		}
	}
	return nil
}

func (p *painter) drawRing() {
	f := p.observer()
	if f == nil {
		return
	}
	p.shadeCircle(*f.At, f.Notices)
	_, style := SideMark(f.Side)
	radius := float64(f.Notices)
	dots := 4 * int(min(max(radius*(p.x.scale+p.y.scale)/2.5, 2), 256))
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		p.dot(cell{p.x.cell(float64(f.At.X) + radius*cos), p.y.cell(radius*sin - float64(f.At.Y))}, '•', style)
	}
}

// drawRegion shades the ground on which a vaguely located figure may be.
func (p *painter) drawRegion(f *view.Figure) {
	const half = view.RoughSpan / 2
	from := p.project(view.Point{X: f.At.X - half, Y: f.At.Y + half})
	to := p.project(view.Point{X: f.At.X + half, Y: f.At.Y - half})
	_, style := SideMark(f.Side)
	region := canvas.Rect{X: from.x, Y: from.y, W: to.x - from.x + 1, H: to.y - from.y + 1}
	p.canvas.Repeat(region.Intersect(p.area), '░', style)
}

// A token is a figure in view.
type token struct {
	figure *view.Figure
	at     cell
	shared bool // with another figure
}

// stampTokens draws a glyph for each figure, or one mark where several share a cell. It returns
// the tokens in the order in which they deserve a label.
func (p *painter) stampTokens() []token {
	tokens, crowd := make([]token, 0, len(p.figures)), make([]int32, len(p.uses))
	for _, f := range p.figures {
		at := p.project(*f.At)
		if !p.area.Contains(at.x, at.y) {
			p.hidden.add(at.rect(), p.area, 1)
			continue
		}
		crowd[p.index(at.x, at.y)]++
		if t := (token{figure: f, at: at}); p.featured(f) {
			tokens = slices.Insert(tokens, 0, t)
		} else {
			tokens = append(tokens, t)
		}
	}
	for i, t := range slices.Backward(tokens) {
		glyph, style := glyphOf(t.figure)
		symbol, n := []rune(glyph)[0], crowd[p.index(t.at.x, t.at.y)]
		tokens[i].shared = n > 1
		switch {
		case n > 1 && p.named(t, len(tokens)):
			symbol, style = '&', canvas.Bold // a count beside a name would read as a mook's number
		case n > 9:
			symbol, style = '#', canvas.Bold
		case n > 1:
			symbol, style = '0'+n, canvas.Bold
		}
		p.stamp(t.at, symbol, style)
		p.markFigure(t.at.rect(), t.figure)
	}
	return tokens
}

// named reports whether a token gets a label. In a crowd only the featured do, since it would be unclear whose
// label is whose.
func (p *painter) named(t token, among int) bool {
	return among <= p.area.W*p.area.H/24 || p.featured(t.figure)
}

// labelTokens names as many tokens as it can without covering anything. The actor and the selected
// figure are named whatever that covers.
func (p *painter) labelTokens(tokens []token) {
	for _, t := range tokens {
		if p.named(t, len(tokens)) {
			p.markFigure(p.labelToken(t), t.figure)
		}
	}
}

// labelToken writes the longest label that has room, and returns the cells that it took.
func (p *painter) labelToken(t token) canvas.Rect {
	if r, ok := p.label(t.at.rect(), p.tokenLabel(t, 18)); ok {
		return r
	}
	line := p.tokenLabel(t, 7)
	if r, ok := p.label(t.at.rect(), line); ok || !p.featured(t.figure) {
		return r
	}
	x := t.at.x + 1
	if w := line.Width(); x+w > p.area.X+p.area.W || t.figure.Name != p.Actor && t.at.x-w >= p.area.X {
		x = max(p.area.X, t.at.x-w)
	}
	return p.write(cell{x, t.at.y}, line)
}

func (p *painter) tokenLabel(t token, width int) canvas.Line {
	e, line := newEntry(t.figure), make(canvas.Line, 0, 4)
	if e.Name == p.Actor {
		line = append(line, actorMark)
	}
	if t.shared {
		glyph, style := glyphOf(e.Figure)
		line = append(line, canvas.Span{Text: glyph, Style: style})
	}
	name := e.name(width)
	if e.Rough {
		name += "?"
	}
	return append(line, canvas.Span{Text: name, Style: p.nameStyle(e.Figure)}, canvas.Span{Text: e.badges.symbols(), Style: canvas.Dim})
}
