package ui

import (
	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A Pointer is where the mouse is, and what the last frame drew there.
type Pointer struct {
	canvas.Spot // the topmost
	Cell        tea.Position
	Pane        string      // the pane that it is in, or ""
	ground      canvas.Spot // the PlaceSpot under it, if it is on a map
}

// A layer implements these to use the mouse. Only the top layer is asked. A click on a hint presses its key, and so
// needs none of them.
type (
	// A Clicker takes the left button.
	Clicker interface {
		Click(at Pointer, e Env) Action
	}
	// A Dragger also follows the left button while it is down.
	Dragger interface {
		Drag(at Pointer, e Env) Action
		Release(e Env) Action
	}
	// A Scroller takes the wheel: by is 1 for a notch down, and -1 for one up.
	Scroller interface {
		Wheel(by int, at Pointer, e Env) Action
	}
)

// PointerAt looks up what a canvas has under the mouse.
func PointerAt(c *canvas.Canvas, m tea.Mouse) Pointer {
	spot, _ := c.At(m.X, m.Y)
	within, _ := c.KindAt(canvas.PaneSpot, m.X, m.Y)
	ground, _ := c.KindAt(canvas.PlaceSpot, m.X, m.Y)
	return Pointer{spot, tea.Position{X: m.X, Y: m.Y}, within.Name, ground}
}

// OnGround reports whether the pointer is over a map.
func (p Pointer) OnGround() bool { return p.ground.Kind == canvas.PlaceSpot }

// Place returns the metres of the ground under the pointer.
func (p Pointer) Place() view.Point { return view.Point{X: p.ground.X, Y: p.ground.Y} }

// Slide moves a cursor among n rows. Unlike the keys it stops at the ends, since a wheel overshoots.
func Slide(at, by, n int) int { return max(0, min(at+by, n-1)) }
