package screen

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
)

// An editor is one line of text being typed. Bubbles edits it; it is drawn here with the terminal's
// real cursor, so that an IME's window opens in the right place.
type editor struct {
	model textinput.Model
	// fresh marks a suggested value, which the first character typed replaces.
	fresh bool
}

func newEditor(value string) *editor {
	e := &editor{model: textinput.New()}
	e.model.CharLimit = 0 // a recorded command with its dice can be long, and must not be cut
	e.model.SetVirtualCursor(false)
	e.model.Focus()
	e.set(value)
	return e
}

func (e *editor) value() string { return e.model.Value() }

func (e *editor) set(value string) {
	e.model.SetValue(value)
	e.model.CursorEnd()
	e.fresh = false
}

func (e *editor) update(msg tea.Msg, typed bool) {
	if e.fresh && typed {
		e.set("")
	}
	e.fresh = false
	e.model, _ = e.model.Update(msg) // its only commands blink a cursor or read the clipboard
}

func (e *editor) press(k keyPress) { e.update(k.raw, k.raw.Text != "") }

func (e *editor) paste(s string) { e.update(tea.PasteMsg{Content: strings.TrimSpace(s)}, true) }

// draw scrolls the text so that the cursor stays in r.
func (e *editor) draw(f *frame, r canvas.Rect) {
	runes := []rune(e.value())
	at := e.model.Position()
	first := max(0, at-r.W)
	for first < at && canvas.Width(string(runes[first:at])) >= r.W-1 {
		first++
	}
	style := canvas.Plain
	if e.fresh {
		style = canvas.Selected
	}
	f.Text(r.X, r.Y, r.W, string(runes[first:]), style)
	f.cursor = tea.NewCursor(r.X+canvas.Width(string(runes[first:at])), r.Y)
	f.cursor.Blink = false
}
