package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
)

// An Editor is one line of text being typed. Bubbles edits it; it is drawn here with the terminal's
// real cursor, so that an IME's window opens in the right place.
type Editor struct {
	model textinput.Model
	// Fresh marks a suggested value, which the first character typed replaces.
	Fresh bool
}

// NewEditor starts with the cursor after the value.
func NewEditor(value string) *Editor {
	e := &Editor{model: textinput.New()}
	e.model.CharLimit = 0 // a recorded command with its dice can be long, and must not be cut
	e.model.SetVirtualCursor(false)
	e.model.Focus()
	e.Set(value)
	return e
}

// Value returns the text.
func (e *Editor) Value() string { return e.model.Value() }

// Set replaces the text, and puts the cursor after it.
func (e *Editor) Set(value string) {
	e.model.SetValue(value)
	e.model.CursorEnd()
	e.Fresh = false
}

func (e *Editor) update(msg tea.Msg, typed bool) {
	if e.Fresh && typed {
		e.Set("")
	}
	e.Fresh = false
	e.model, _ = e.model.Update(msg) // the returned command would only blink the cursor or read the clipboard
}

// Press types a key or moves the cursor.
func (e *Editor) Press(k KeyPress) { e.update(k.raw, k.raw.Text != "") }

// Paste inserts text without the spaces around it.
func (e *Editor) Paste(s string) { e.update(tea.PasteMsg{Content: strings.TrimSpace(s)}, true) }

// Draw scrolls the text so that the cursor stays in r.
func (e *Editor) Draw(f *Frame, r canvas.Rect) {
	runes := []rune(e.Value())
	at := e.model.Position()
	first := max(0, at-r.W)
	for first < at && canvas.Width(string(runes[first:at])) >= r.W-1 {
		first++
	}
	style := canvas.Plain
	if e.Fresh {
		style = canvas.Selected
	}
	f.Text(r.X, r.Y, r.W, string(runes[first:]), style)
	f.Cursor = tea.NewCursor(r.X+canvas.Width(string(runes[first:at])), r.Y)
	f.Cursor.Blink = false
}
