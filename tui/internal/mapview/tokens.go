package mapview

import (
	"math"
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// The most cells that a name takes beside a token: where there is room, where there is little, and as a last resort.
const longestLabel, shortLabel, shortestLabel = 18, 7, 4

func (p *painter) drawTokens() {
	p.open(p.aboveFooter())
	if p.isPlan() {
		p.fitPlan()
	} else {
		p.fitTokens()
	}
	p.markGround()
	p.drawBarriers()
	p.drawReach()
	p.drawSight()
	p.drawGrid()
	p.drawRing()
	for _, f := range p.figures {
		if f.Rough {
			p.drawRegion(f)
		}
	}
	p.piecesOf(view.Cover, func(cover *view.Piece) { p.drawCover(cover, p.pieceStyle(cover, coverStyle)) })
	p.drawAreas()
	p.drawWay()
	p.drawTrails()
	tokens := p.stampTokens()
	p.drawAims()
	exposures := p.stampExposures()
	for i, t := range tokens {
		tokens[i].box = p.drawFacing(t)
	}
	p.drawSketch()
	p.drawCursor()
	p.labelTokens(tokens)
	p.labelExposures(exposures)
	p.labelLandmarks()
	p.shade()
}

// drawGrid dots the ground at round distances, and makes the scale bar to match.
func (p *painter) drawGrid() {
	step := roundAbove(max(6/p.x.scale, 1.5/p.y.scale))
	first := func(a *axis, cell int) float64 { return math.Floor(a.metres(cell)/step) * step }
	for y := first(&p.y, p.area.Y); p.y.cell(y) < p.area.Y+p.area.H; y += step {
		for x := first(&p.x, p.area.X); p.x.cell(x) < p.area.X+p.area.W; x += step {
			if at := (cell{p.x.cell(x), p.y.cell(y)}); p.area.Contains(at.x, at.y) && p.washes[p.index(at.x, at.y)] == canvas.Plain && p.usesIn(at.rect()) == 0 {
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
	if p.Sight == nil {
		p.shadeCircle(*f.At, f.Notices)
	}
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
	region = region.Intersect(p.area)
	for i := range region.W * region.H {
		if at := (cell{region.X + i%region.W, region.Y + i/region.W}); p.usesIn(at.rect()) == 0 {
			p.dot(at, '░', style)
		}
	}
}

// A token is a figure in view.
type token struct {
	figure *view.Figure
	at     cell
	box    canvas.Rect // the glyph and its arrow, which a label goes beside
	shared bool        // with another figure
}

// stampTokens draws a glyph for each figure, or one mark where several share a cell. It returns
// the tokens in the order in which they deserve a label.
func (p *painter) stampTokens() []token {
	tokens, crowd := make([]token, 0, len(p.figures)), make([]int32, len(p.uses))
	for _, f := range p.figures {
		at := p.standing(*f.At)
		if !p.area.Contains(at.x, at.y) {
			p.hidden.add(at.rect(), p.area, 1)
			continue
		}
		crowd[p.index(at.x, at.y)]++
		if t := (token{figure: f, at: at}); p.featured(f) || p.blowsOn(f.Name) != nil {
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
		case n > 1:
			symbol, style = countSymbol(n), canvas.Bold
		}
		p.stamp(t.at, symbol, style)
		p.markFigure(t.at.rect(), t.figure)
	}
	return tokens
}

// named reports whether a token gets a label. In a crowd only the featured do, since it would be unclear whose
// label is whose.
func (p *painter) named(t token, among int) bool {
	return among <= p.area.W*p.area.H/24 || p.featured(t.figure) || p.blowsOn(t.figure.Name) != nil
}

// labelTokens names as many tokens as it can without covering anything. A blow, and the names of the
// actor and the selected figure, are shown whatever that covers.
func (p *painter) labelTokens(tokens []token) {
	var nameless []token
	var huddles []huddle
	for _, t := range tokens {
		if !p.named(t, len(tokens)) {
			continue
		}
		r := p.labelToken(t)
		if t.shared {
			huddles = joinHuddle(huddles, t, r)
		}
		if !r.Empty() {
			p.markFigure(r, t.figure)
		} else if !t.shared {
			nameless = append(nameless, t)
		}
	}
	for _, t := range nameless { // last, so that a stub never takes the room of a whole name
		line := p.tokenLabel(t, shortestLabel)
		r, ok := p.label(t.box, line)
		if !ok {
			r, _ = p.squeezeLabel(t.box, line)
		}
		p.markFigure(r, t.figure)
	}
	for _, h := range huddles {
		p.countUnnamed(h, tokens)
	}
}

// A huddle is a cell that several tokens share, with the labels that they got.
type huddle struct {
	at     cell
	labels []canvas.Rect
}

func joinHuddle(huddles []huddle, t token, label canvas.Rect) []huddle {
	i := slices.IndexFunc(huddles, func(h huddle) bool { return h.at == t.at })
	if i < 0 {
		i, huddles = len(huddles), append(huddles, huddle{at: t.at})
	}
	if !label.Empty() {
		huddles[i].labels = append(huddles[i].labels, label)
	}
	return huddles
}

// countUnnamed says, beside a huddle's names, how many they leave out. Failing that, the cell shows how many it holds.
func (p *painter) countUnnamed(h huddle, tokens []token) {
	n := 0
	for _, t := range tokens {
		if t.at == h.at {
			n++
		}
	}
	if n == len(h.labels) {
		return
	}
	more := canvas.Line{{Text: p.Language.T("map.more", view.Number(n-len(h.labels))), Style: canvas.Dim}}
	for _, name := range h.labels {
		if _, ok := p.label(name, more); ok {
			return
		}
	}
	p.stamp(h.at, countSymbol(int32(n)), canvas.Bold)
}

func countSymbol(n int32) rune {
	if n > 9 {
		return '#'
	}
	return '0' + n
}

// labelToken writes the longest label that has room, and returns the cells that it took.
func (p *painter) labelToken(t token) canvas.Rect {
	if r, ok := p.label(t.box, p.tokenLabel(t, longestLabel)); ok {
		return r
	}
	line := p.tokenLabel(t, shortLabel)
	if r, ok := p.label(t.box, line); ok {
		return r
	}
	if r, ok := p.squeezeLabel(t.box, line); ok {
		return r
	}
	if p.blowsOn(t.figure.Name) == nil && (!p.featured(t.figure) || len(p.Trace.Aims) > 0) { // the name could hide an attack's line
		return canvas.Rect{}
	}
	x := t.box.X + t.box.W
	if w := line.Width(); x+w > p.area.X+p.area.W || t.figure.Name != p.Actor && t.box.X-w >= p.area.X {
		x = max(p.area.X, t.box.X-w)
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
	notes := e.badges.symbols()
	if e.Height != 0 && width == longestLabel {
		notes += " " + p.Language.T("map.height", view.Number(e.Height))
	}
	line = append(line, canvas.Span{Text: name, Style: p.nameStyle(e.Figure)}, canvas.Span{Text: notes, Style: canvas.Dim})
	return append(line, p.blowsOn(e.Name)...)
}
