// Package mapview draws a fight's map from real positions: engagements as boxes joined by their
// distances, or free tokens among terrain. What is drawn depends only on the Picture and the pane's size.
package mapview

import (
	"math"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

// A Picture is everything that the map shows.
type Picture struct {
	Figures         []view.Figure
	Actor, Selected string          // names
	Changed         map[string]bool // names to highlight in a replay
	Trace           view.Trace      // of the step that a replay shows, or the area of a power being aimed
	Ring            bool            // draw the radius within which the selected figure notices
	Terrain         []view.Piece
	Sight           *Sight
	Move            *Move
	Sketch          *Sketch
	Camera          Camera
	Language        text.Language
}

// A Move is a destination being chosen.
type Move struct {
	From, Cursor view.Point
	Reach        int          // in metres; 0 when there is no limit
	Path         []view.Point // the start, any waypoints, and where the mover really stops; may be empty
	Way          []view.Point // all the way to the cursor, where Path stops short of it; if empty, the rest is straight
	Creep        float64      // the metres that a sneaker can go quietly; 0 for anyone else
	Exposures    []view.Exposure
	Refused      bool
}

// A Camera is how the user has changed the view. The zero Camera fits everything.
type Camera struct {
	Zoom       int // more is closer
	PanX, PanY int // in key presses, to the right and upward
}

// The range in which Zoom has an effect.
const (
	MinZoom = -4
	MaxZoom = 30
)

func (c Camera) magnification() float64 {
	return math.Pow(1.5, float64(min(max(c.Zoom, MinZoom), MaxZoom)))
}

// pan returns how many cells the picture shifts in a pane.
func (c Camera) pan(r canvas.Rect) cell {
	const far = 1 << 20
	return cell{-min(max(c.PanX, -far), far) * max(1, r.W/8), min(max(c.PanY, -far), far) * max(1, r.H/6)}
}

// Draw clears r and draws the map in it. It returns how many metres a cursor key should move to
// go about one cell across or one row up.
func Draw(c *canvas.Canvas, r canvas.Rect, s Picture) (stride view.Point) {
	stride = view.Point{X: 1, Y: 1}
	r = r.Intersect(c.Bounds())
	if r.Empty() {
		return stride
	}
	c.Fill(r, canvas.Plain)
	p := newPainter(c, r, s)
	switch {
	case len(p.figures) == 0 && s.Move == nil && !p.isPlan():
		p.centre(r, r.Y+(r.H-1)/2, canvas.Line{{Text: p.Language.T("map.empty"), Style: canvas.Dim}})
		return stride
	case slices.ContainsFunc(p.figures, func(f *view.Figure) bool { return f.Engagement != "" }):
		p.drawEngagements()
	default:
		p.drawTokens()
	}
	p.drawFooter()
	stride = view.Point{X: p.x.stride(), Y: p.y.stride()}
	if s.Move != nil && s.Move.Reach > 0 {
		stride = view.Point{X: min(stride.X, s.Move.Reach), Y: min(stride.Y, s.Move.Reach)}
	}
	return stride
}

// A painter holds the state of one call to Draw.
type painter struct {
	Picture
	surface
	pane      canvas.Rect // the surface's area and the footer
	figures   []*view.Figure
	x, y      axis
	sites     []site
	rows      map[string]canvas.Rect // the line of each figure that a box lists; only kept for a trace
	barriers  []segment              // the walls and shut doors
	steps     []footstep             // of the path
	landmarks []landmark
	wanted    *bounds // what to keep in view, after the selected one and the actor
	hidden    offscreen
	scaleBar  canvas.Line
	abridged  bool // titles may have symbols for words
}

func newPainter(c *canvas.Canvas, r canvas.Rect, s Picture) *painter {
	if s.Language == "" {
		s.Language = text.English
	}
	p := &painter{Picture: s, surface: surface{canvas: c}, pane: r, figures: make([]*view.Figure, 0, len(s.Figures))}
	if len(s.Trace.Aims)+len(s.Trace.Blows) > 0 {
		p.rows = map[string]canvas.Rect{}
	}
	for i := range s.Figures {
		if f := &s.Figures[i]; f.At != nil && f.OnScene() {
			p.figures = append(p.figures, f)
		}
	}
	return p
}

// isPlan reports whether the map has terrain, or is about to.
func (s *Picture) isPlan() bool { return len(s.Terrain) > 0 || s.Sketch != nil }

func (p *painter) figureNamed(name string) *view.Figure {
	if i := slices.IndexFunc(p.figures, func(f *view.Figure) bool { return f.Name == name }); i >= 0 {
		return p.figures[i]
	}
	return nil
}

// project returns the cell of a place. Rows count downward, so the y axis is given -Y.
func (p *painter) project(at view.Point) cell {
	return cell{p.x.cell(float64(at.X)), p.y.cell(float64(-at.Y))}
}

// markGround records the place that each cell of the area shows. The axes must be set.
func (p *painter) markGround() {
	across := p.snapped(&p.x, func(at view.Point) int { return at.X })
	down := p.snapped(&p.y, func(at view.Point) int { return -at.Y })
	p.canvas.MarkPlaces(p.area, across, func(y int) int { return -down(y) })
}

func (p *painter) markFigure(r canvas.Rect, f *view.Figure) {
	if p.rows != nil && p.sites != nil {
		p.rows[f.Name] = r
	}
	p.canvas.Mark(r.Intersect(p.area), canvas.Spot{Kind: canvas.CombatantSpot, Name: f.Name})
}

// A bounds is the smallest upright rectangle around some places.
type bounds struct{ low, high view.Point }

func (b bounds) with(at view.Point, radius int) bounds {
	return bounds{
		view.Point{X: min(b.low.X, at.X-radius), Y: min(b.low.Y, at.Y-radius)},
		view.Point{X: max(b.high.X, at.X+radius), Y: max(b.high.Y, at.Y+radius)},
	}
}

// withMove makes room for the whole reach, so that the view holds still while the cursor is in it.
func (b bounds) withMove(m *Move) bounds {
	if m == nil {
		return b
	}
	return b.with(m.From, max(0, m.Reach)).with(m.Cursor, 0)
}

// An offscreen counts the figures beyond each edge of the pane.
type offscreen struct{ left, right, above, below int }

func (o *offscreen) add(r, area canvas.Rect, n int) {
	switch {
	case r.X < area.X:
		o.left += n
	case r.X+r.W > area.X+area.W:
		o.right += n
	case r.Y < area.Y:
		o.above += n
	default:
		o.below += n
	}
}
