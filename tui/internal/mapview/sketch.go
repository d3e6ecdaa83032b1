package mapview

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A Sketch is terrain being edited.
type Sketch struct {
	Frame   Frame      // what the view takes in
	Focus   view.Point // a place that the view scrolls to keep in sight
	Cursor  view.Point
	Placed  []view.Point // the corners given so far
	Draft   view.Piece   // what would be added; it has no corners before the first is given
	Pointed *view.Piece  // the one of the Picture's terrain that is under the cursor, if any
	Readout canvas.Line
}

// A Frame is a part of the ground. An editor keeps one, so that the view holds still as the terrain grows.
type Frame struct{ bounds }

// FrameFor returns the ground around a place that holds a picture's figures and terrain, with room to draw more.
func FrameFor(s Picture, around view.Point) Frame {
	const least, margin = 10, 2
	b := bounds{around, around}.with(around, least).withTerrain(s.Terrain)
	for _, f := range s.Figures {
		if f.At != nil && f.OnScene() {
			b = b.with(*f.At, 0)
		}
	}
	return Frame{b.with(b.low, margin).with(b.high, margin)}
}

// drawSketch draws the piece that is being made, and the cursor.
func (p *painter) drawSketch() {
	const style = canvas.Accent | canvas.Bold
	s := p.Sketch
	if s == nil {
		return
	}
	switch corners := s.Draft.Corners; {
	case len(corners) == 0:
	case s.Draft.Kind == view.Wall:
		p.drawWall(corners, style)
	case s.Draft.Kind == view.Cover:
		p.drawCover(&s.Draft, canvas.Accent)
	default:
		line := segment{p.spotOf(corners[0]), p.spotOf(corners[1])}
		for _, at := range line.cells(p.area) {
			p.stamp(at, lookOf(&s.Draft).symbol(line), style)
		}
	}
	p.stamp(p.project(s.Cursor), '+', style|canvas.Reverse)
}
