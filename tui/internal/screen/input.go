package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A keyHook sees a key before its dialog does, and reports whether it has taken it.
type keyHook func(k keyPress, e env) (act action, taken bool)

// An input asks for one line, in the footer.
type input struct {
	*editor
	title string
	// accept must close the input itself, so that a mistake can be put right in place.
	accept func(value string, e env) action
	// These may be nil.
	notes   func(e env) canvas.Line
	preface func(e env) canvas.Line // stands above the notes; the footer grows until both are whole
	hints   []pane.Hint
	onKey   keyHook
	onPaste func(s string, e env) (act action, taken bool)
	onTray  func(e env)
	nudge   *view.Nudge // what the news asks of a player while it is open
	// onEnter says what Enter does, at times when that is not what the hints say.
	onEnter func(e env) canvas.Line
}

func newInput(title, suggested string, accept func(value string, e env) action) *input {
	in := &input{editor: newEditor(suggested), title: title, accept: accept}
	in.fresh = suggested != ""
	return in
}

func (in *input) press(k keyPress, e env) action {
	if in.onKey != nil {
		if act, taken := in.onKey(k, e); taken {
			return act
		}
	}
	switch k.name {
	case "esc":
		return closeTop{}
	case "enter":
		return in.accept(strings.TrimSpace(in.value()), e)
	}
	in.editor.press(k)
	return nil
}

// paste clears the notice, as a key would.
func (in *input) paste(s string, e env) action {
	if in.onPaste != nil {
		if act, taken := in.onPaste(s, e); taken {
			return sequence{notice{}, act}
		}
	}
	in.editor.paste(s)
	return notice{}
}

func (in *input) trayChanged(e env) {
	if in.onTray != nil {
		in.onTray(e)
	}
}

// footerRows is how many rows the input needs to be read whole, if it has a preface.
func (in *input) footerRows(e env, width int) int {
	if in.preface == nil {
		return footerRows
	}
	return len(canvas.Wrap(in.preface(e), width-2)) + pane.FooterRows(width, in.notes(e), nil, in.hints) + 1
}

func (in *input) draw(f *frame) {
	above, row := f.footer.SplitBottom(1)
	notes := f.notice.line()
	if notes == nil && in.notes != nil {
		notes = in.notes(f.env)
	}
	hints := in.hints
	if hints == nil {
		hints = []pane.Hint{f.hint("enter", "hint.accept"), f.hint("esc", "hint.cancel")}
	}
	if in.preface != nil {
		preface := canvas.Wrap(in.preface(f.env), above.W-2)
		var top canvas.Rect
		top, above = above.SplitTop(min(len(preface), max(above.H-2, 0)))
		f.Fill(top, canvas.Plain)
		f.Rows(top.Inset(1, 0), preface)
	}
	urgent := f.notice.text != ""
	if in.onEnter != nil {
		if instead := in.onEnter(f.env); instead != nil {
			notes, urgent = pane.Join(f.notice.line(), instead), true
			hints = slices.DeleteFunc(slices.Clone(hints), func(h pane.Hint) bool { return h.Key == showKey("enter") })
		}
	}
	if urgent && len(canvas.Wrap(notes, above.W-2)) > 1 {
		f.Fill(above, canvas.Plain) // what went wrong matters more than the keys
		f.Rows(above.Inset(1, 0), canvas.Wrap(notes, above.W-2))
	} else {
		f.Footer(above, notes, nil, hints)
	}
	f.Fill(row, canvas.Plain)
	row = row.Inset(1, 0)
	used := f.Text(row.X, row.Y, row.W*2/3, in.title, canvas.Accent|canvas.Bold)
	used += f.Text(row.X+used, row.Y, 3, " › ", canvas.Accent)
	_, row = row.SplitLeft(used)
	in.editor.draw(f, row)
}
