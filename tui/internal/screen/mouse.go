package screen

import (
	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
	"engage/tui/internal/ui"
)

func (a *app) mouseMode() tea.MouseMode {
	if _, selecting := a.Top().(*selectable); selecting || a.settings.NoMouse {
		return tea.MouseModeNone
	}
	return tea.MouseModeCellMotion
}

// sift drops the mouse events that change nothing, because Bubble Tea draws a frame after every
// message. A drag along a replay's timeline becomes a click on each new step.
func (a *app) sift(_ tea.Model, msg tea.Msg) tea.Msg {
	d, drags := a.Top().(ui.Dragger)
	switch msg := msg.(type) {
	case tea.MouseReleaseMsg:
		if drags {
			return ui.Resume(a.Top(), d.Release)
		}
		return nil
	case tea.MouseMotionMsg:
		at := ui.PointerAt(a.canvas, msg.Mouse())
		if drags && msg.Button == tea.MouseLeft {
			return ui.Resume(a.Top(), func(e ui.Env) ui.Action { return d.Drag(at, e) })
		}
		if r, ok := a.Top().(*replayPage); ok && msg.Button == tea.MouseLeft && at.Kind == canvas.TimelineSpot && at.Index != r.at {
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
	switch at := ui.PointerAt(a.canvas, m); m.Button {
	case tea.MouseLeft:
		a.click(at)
	case tea.MouseWheelDown:
		a.wheel(1, at)
	case tea.MouseWheelUp:
		a.wheel(-1, at)
	}
}

func (a *app) click(at ui.Pointer) {
	if at.Kind == canvas.HintSpot {
		if k, ok := ui.KeyShownAs(at.Name); ok {
			a.press(k)
		}
	} else if c, ok := a.Top().(ui.Clicker); ok {
		a.Notice = ui.Notice{}
		a.Do(c.Click(at, a.EnvOf(a.Top())))
	}
}

func (a *app) wheel(by int, at ui.Pointer) {
	if s, ok := a.Top().(ui.Scroller); ok {
		a.Do(s.Wheel(by, at, a.EnvOf(a.Top())))
	}
}

// These are the layers that the mouse reaches. The lists catch a wrong signature, which would silently cut one off.
var (
	_            = []ui.Clicker{(*fightPage)(nil), gridDialog{}, (*ui.Picker)(nil), (*review)(nil), (*mover)(nil), (*replayPage)(nil), (*homePage)(nil), (*linkList)(nil), (*terrainEditor)(nil)}
	_            = []ui.Scroller{(*fightPage)(nil), (*ui.Picker)(nil), (*review)(nil), (*mover)(nil), (*ui.Reader)(nil), (*replayPage)(nil), (*homePage)(nil), (*linkList)(nil), (*terrainEditor)(nil)}
	_ ui.Dragger = (*terrainEditor)(nil)
)
