package mapview

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// Scales, in columns to the metre.
const (
	closestScale = 4.0
	legibleScale = 0.7 // below it, small rooms run together
)

// fitTokens sets linear axes that take in every figure, with a margin for the labels.
func (p *painter) fitTokens() {
	const maxStretch = 2.5 // how much wider than true a low pane may draw the ground
	b := p.figureBounds().withMove(p.Move)
	sx, sy := b.scales(p.area.Inset(p.area.W/10, p.area.H/10))
	if p.pane.H < roomyHeight {
		sx = min(sx, 2*sy*maxStretch)
	} else {
		sx = 2 * sy
	}
	p.show(b, sx, sy)
}

// fitPlan sets axes that are true to scale. They take in every figure, and as much of the terrain as can be
// drawn legibly. A cursor does not count, so that the plan holds still under it.
func (p *painter) fitPlan() {
	var needed, all bounds
	if p.Sketch != nil {
		all = p.Sketch.Frame.bounds
		needed = bounds{all.middle(), all.middle()}
	} else {
		needed = p.figureBounds()
		all = needed.withTerrain(p.Terrain)
	}
	_, whole := all.scales(p.area.Inset(1, 0))
	_, part := needed.scales(p.area.Inset(p.area.W/10, 1))
	sy := max(whole, min(part, legibleScale/2))
	p.wanted = &needed
	p.show(all, 2*sy, sy)
}

// figureBounds returns the bounds of the figures and the mover or, if there is nobody, the terrain's first corner.
func (p *painter) figureBounds() bounds {
	var first view.Point
	switch {
	case p.Move != nil:
		first = p.Move.From
	case len(p.figures) > 0:
		first = *p.figures[0].At
	case len(p.Terrain[0].Corners) > 0:
		first = p.Terrain[0].Corners[0]
	}
	b := bounds{first, first}
	for _, f := range p.figures {
		b = b.with(*f.At, 0)
		if f.Rough {
			b = b.with(*f.At, view.RoughSpan/2)
		}
	}
	return b.withTrace(p.Trace)
}

func (b bounds) middle() view.Point {
	return view.Point{X: (b.low.X + b.high.X) / 2, Y: (b.low.Y + b.high.Y) / 2}
}

// scales returns the most columns and rows to the metre at which b fits in r. Depth is never drawn larger than width.
func (b bounds) scales(r canvas.Rect) (sx, sy float64) {
	sx = min(closestScale, max(0.4, float64(r.W-1))/float64(b.high.X-b.low.X))
	return sx, min(sx/2, max(0.4, float64(r.H-1))/float64(b.high.Y-b.low.Y))
}

// show sets linear axes for some ground, and aims the camera at it.
func (p *painter) show(b bounds, sx, sy float64) {
	zoom := p.Camera.magnification()
	p.x = axis{knots: []knot{{metres: float64(b.low.X)}}, scale: sx * zoom}
	p.y = axis{knots: []knot{{metres: float64(-b.high.Y)}}, scale: sy * zoom}
	corner := p.project(view.Point{X: b.high.X, Y: b.low.Y})
	p.aim(p.area, corner.x+1, corner.y+1)
}
