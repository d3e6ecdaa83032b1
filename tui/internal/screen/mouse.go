package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A pointer is where the mouse is, and what the last frame drew there.
type pointer struct {
	canvas.Spot // the topmost
	cell        tea.Position
	pane        string      // the pane that it is in, or ""
	ground      canvas.Spot // the PlaceSpot under it, if it is on a map
}

// What a layer may be for the mouse. Only the top layer is asked, and hints need neither.
type (
	// A clicker takes the left button.
	clicker interface {
		click(at pointer, e env) action
	}
	// A dragger also follows the left button while it is down.
	dragger interface {
		drag(at pointer, e env) action
		release(e env) action
	}
	// A scroller takes the wheel: by is 1 for a notch down, and -1 for one up.
	scroller interface {
		wheel(by int, at pointer, e env) action
	}
)

func (a *app) pointerAt(m tea.Mouse) pointer {
	spot, _ := a.canvas.At(m.X, m.Y)
	pane, _ := a.canvas.KindAt(canvas.PaneSpot, m.X, m.Y)
	ground, _ := a.canvas.KindAt(canvas.PlaceSpot, m.X, m.Y)
	return pointer{spot, tea.Position{X: m.X, Y: m.Y}, pane.Name, ground}
}

func (p pointer) onGround() bool { return p.ground.Kind == canvas.PlaceSpot }

// place returns the metres of the ground under the pointer.
func (p pointer) place() view.Point { return view.Point{X: p.ground.X, Y: p.ground.Y} }

func (a *app) mouseMode() tea.MouseMode {
	if _, selecting := a.top().(*selectable); selecting || a.settings.NoMouse {
		return tea.MouseModeNone
	}
	return tea.MouseModeCellMotion
}

// sift drops the mouse events that change nothing, because Bubble Tea draws a frame after every
// message. A drag along a replay's timeline becomes a click on each new step.
func (a *app) sift(_ tea.Model, msg tea.Msg) tea.Msg {
	d, drags := a.top().(dragger)
	switch msg := msg.(type) {
	case tea.MouseReleaseMsg:
		if drags {
			return resume{a.top(), d.release}
		}
		return nil
	case tea.MouseMotionMsg:
		at := a.pointerAt(msg.Mouse())
		if drags && msg.Button == tea.MouseLeft {
			return resume{a.top(), func(e env) action { return d.drag(at, e) }}
		}
		if r, ok := a.top().(*replayPage); ok && msg.Button == tea.MouseLeft && at.Kind == canvas.TimelineSpot && at.Index != r.at {
			return tea.MouseClickMsg(msg)
		}
		return nil
	}
	return msg
}

func (a *app) useMouse(m tea.Mouse) {
	if a.settings.NoMouse {
		return
	}
	switch at := a.pointerAt(m); m.Button {
	case tea.MouseLeft:
		a.click(at)
	case tea.MouseWheelDown:
		a.wheel(1, at)
	case tea.MouseWheelUp:
		a.wheel(-1, at)
	}
}

func (a *app) click(at pointer) {
	if at.Kind == canvas.HintSpot {
		if k, ok := keyShownAs(at.Name); ok {
			a.press(k)
		}
	} else if c, ok := a.top().(clicker); ok {
		a.notice = notice{}
		a.do(c.click(at, a.envOf(a.top())))
	}
}

func (a *app) wheel(by int, at pointer) {
	if s, ok := a.top().(scroller); ok {
		a.do(s.wheel(by, at, a.envOf(a.top())))
	}
}

// keyShownAs undoes showKey. It reports false for a hint that is not one key, such as "0-9".
func keyShownAs(shown string) (keyPress, bool) {
	if name := strings.ToLower(shown); name == "enter" || name == "esc" {
		return keyPress{name: name}, true
	}
	c, ok := parseChord(shown)
	return keyPress{name: c.String()}, ok
}
