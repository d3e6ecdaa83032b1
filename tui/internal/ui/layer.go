// Package ui is a stack of pages and dialogs, the actions that they return, and the dialogs that any page may
// use. It knows nothing of a fight.
package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// A Layer is a page, or a dialog over one. The top layer gets the keys. A layer changes only its own state, and
// returns an action for anything else.
type Layer interface {
	Draw(f *Frame)
	Press(k KeyPress, e Env) Action
}

// A Page is a layer that fills the screen, so nothing under it is drawn.
type Page interface {
	Layer
	// Furnish adds what the page knows to the env that it and its dialogs are given.
	Furnish(e Env) Env
}

// A layer may also implement any of these.
type (
	// A Paster takes pasted text, which must never run as keys.
	Paster interface{ Paste(s string, e Env) Action }
	// A Closer has something to let go of when it is closed.
	Closer interface{ Close(e Env) Action }
	// A Waker is told when it is on top again.
	Waker interface{ Wake(e Env) Action }
	// An anchor is a dialog that stays open after the commands that start from it.
	anchor interface{ IsAnchor() }
	// A backdrop is a dialog that hides its page, and goes on hiding it under the dialogs that it opens.
	backdrop interface{ DrawBackdrop(f *Frame) }
)

// An Env is what a layer may read of the rest of the screen. It is a copy, made for one call.
type Env struct {
	Language text.Language
	Height   int
	Notice   Notice
	Over     []Layer // the layers above this one
	// Furnishing is what the page adds for itself and its dialogs. This package never reads it.
	Furnishing any
}

// T words a message in the user's language.
func (e Env) T(key string, args ...view.Message) string { return e.Language.T(key, args...) }

// Hint pairs a key with a message's words.
func (e Env) Hint(keyName, label string) pane.Hint {
	return pane.Hint{Key: ShowKey(keyName), Label: e.T(label)}
}

// Tell returns a notice of success.
func (e Env) Tell(key string, args ...view.Message) Notice {
	return Notice{Text: e.T(key, args...), Style: canvas.Good}
}

// Warn returns a notice that needs attention.
func (e Env) Warn(key string, args ...view.Message) Notice {
	return Notice{Text: e.T(key, args...), Style: canvas.Warn}
}

// OnTop reports whether the layer gets the keys.
func (e Env) OnTop() bool { return len(e.Over) == 0 }

// backdrop returns the backdrop that the top dialog stands on, or nil.
func (e Env) backdrop() backdrop {
	for _, l := range slices.Backward(e.Over[:max(0, len(e.Over)-1)]) {
		if b, ok := l.(backdrop); ok {
			return b
		}
	}
	return nil
}

// A Frame is one drawing of the screen. A page says where the dialogs over it should go.
type Frame struct {
	pane.Pen
	Env
	Stage  canvas.Rect // where lists go, so that the map stays in view
	Bottom canvas.Rect
	Cursor *tea.Cursor
	ASCII  bool // symbols will be replaced by ASCII characters
}

// DialogPane names the PaneSpot of a dialog that scrolls.
const DialogPane = "dialog"

// Dialog fades a stage, where nothing can be pointed at any more, and returns a box of this many rows
// at its bottom.
func (f *Frame) Dialog(stage canvas.Rect, rows int) canvas.Rect {
	const leastShowing = 4 // a sliver of the panes behind is only clutter
	f.Fade(stage)
	f.Mark(stage, canvas.Spot{})
	if stage.H-rows < leastShowing {
		return stage
	}
	_, box := stage.SplitBottom(rows)
	return box
}

// ScrollingBox draws the border of a dialog that takes the mouse's wheel, and returns the room inside it.
func (f *Frame) ScrollingBox(box canvas.Rect, title, note canvas.Line) canvas.Rect {
	room := f.Box(box, canvas.Accent, title, note).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: DialogPane})
	return room
}

// Body returns the area between the header and the footer.
func (f *Frame) Body() canvas.Rect { return canvas.Rect{Y: 1, W: f.Bottom.W, H: f.Bottom.Y - 1} }

// FooterRows is the usual height of the footer.
const FooterRows = 3
