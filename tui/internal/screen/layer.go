package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// A layer is a page, or a dialog over one. The top layer gets the keys. A layer changes only its own
// state, and returns an action for anything else.
type layer interface {
	draw(f *frame)
	press(k keyPress, e env) action
}

// A page is a layer that fills the screen, so nothing under it is drawn.
type page interface {
	layer
	// furnish adds what the page knows to the env that it and its dialogs are given.
	furnish(e env) env
	// carryOut takes the actions that the app does not know, and returns what follows from them.
	carryOut(act action, e env) action
}

// What a layer may also be.
type (
	// A paster takes pasted text, which must never run as keys.
	paster interface{ paste(s string, e env) action }
	// A closer has something to let go of when it is closed.
	closer interface{ close(e env) action }
	// A waker is told when it is on top again.
	waker interface{ wake(e env) action }
	// An anchor is a dialog that stays open after the commands that start from it.
	anchor interface{ isAnchor() }
	// A backdrop is a dialog that hides its page, and goes on hiding it under the dialogs that it opens.
	backdrop interface{ drawBackdrop(f *frame) }
)

// An env is what a layer may read of the rest of the screen. It is a copy, made for one call.
type env struct {
	lang   text.Language
	height int
	notice notice
	over   []layer // the layers above this one
	keys   keymap  // of the page
	// These are zero unless the page is a fight's.
	fight   fightView
	library *combat.Library
}

func (e env) t(key string, args ...view.Message) string { return e.lang.T(key, args...) }

func (e env) hint(keyName, label string) pane.Hint {
	return pane.Hint{Key: showKey(keyName), Label: e.t(label)}
}

func (e env) tell(key string, args ...view.Message) notice {
	return notice{e.t(key, args...), canvas.Good}
}

func (e env) warn(key string, args ...view.Message) notice {
	return notice{e.t(key, args...), canvas.Warn}
}

// pen words messages with the fight's names in their colours. It has no canvas to draw on.
func (e env) pen() pane.Pen { return pane.Pen{Lang: e.lang, Sides: e.fight.viewpoint.Sides} }

func (e env) onTop() bool { return len(e.over) == 0 }

// backdrop returns the backdrop that the top dialog stands on, or nil.
func (e env) backdrop() backdrop {
	for _, l := range slices.Backward(e.over[:max(0, len(e.over)-1)]) {
		if b, ok := l.(backdrop); ok {
			return b
		}
	}
	return nil
}

// A frame is one drawing of the screen. A page says where the dialogs over it should go.
type frame struct {
	pane.Pen
	env
	stage  canvas.Rect // for lists: it leaves the map in view
	footer canvas.Rect
	cursor *tea.Cursor
	ascii  bool // symbols will be replaced
}

// dialogPane names the PaneSpot of a dialog that scrolls.
const dialogPane = "dialog"

// dialog fades a stage, where nothing can be pointed at any more, and returns a box of this many rows
// at its bottom.
func (f *frame) dialog(stage canvas.Rect, rows int) canvas.Rect {
	const leastShowing = 4 // a sliver of the panes behind is only clutter
	f.Fade(stage)
	f.Mark(stage, canvas.Spot{})
	if stage.H-rows < leastShowing {
		return stage
	}
	_, box := stage.SplitBottom(rows)
	return box
}

// body is all between the header and the footer.
func (f *frame) body() canvas.Rect { return canvas.Rect{Y: 1, W: f.footer.W, H: f.footer.Y - 1} }
