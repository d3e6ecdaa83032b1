package ui

import (
	"slices"
	"strings"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A keyHook sees a key before its dialog does, and reports whether it has taken it.
type keyHook func(k KeyPress, e Env) (act Action, taken bool)

// An Input asks for one line, in the footer.
type Input struct {
	*Editor
	Title string
	// Accept must close the input itself, so that a mistake can be put right in place.
	Accept func(value string, e Env) Action
	// These may be nil.
	Notes   func(e Env) canvas.Line
	Preface func(e Env) canvas.Line // stands above the notes; the footer grows until both are whole
	Hints   []pane.Hint
	OnKey   keyHook
	OnPaste func(s string, e Env) (act Action, taken bool)
	// OnEnter says what Enter does, at times when that is not what the hints say.
	OnEnter func(e Env) canvas.Line
}

// NewInput starts with a suggested value, which typing replaces.
func NewInput(title, suggested string, accept func(value string, e Env) Action) *Input {
	in := &Input{Editor: NewEditor(suggested), Title: title, Accept: accept}
	in.Fresh = suggested != ""
	return in
}

// Press accepts on Enter, closes on Esc, and types any other key.
func (in *Input) Press(k KeyPress, e Env) Action {
	if in.OnKey != nil {
		if act, taken := in.OnKey(k, e); taken {
			return act
		}
	}
	switch k.Name {
	case "esc":
		return CloseTop
	case "enter":
		return in.Accept(strings.TrimSpace(in.Value()), e)
	}
	in.Editor.Press(k)
	return nil
}

// Paste clears the notice, as a key would.
func (in *Input) Paste(s string, e Env) Action {
	if in.OnPaste != nil {
		if act, taken := in.OnPaste(s, e); taken {
			return Sequence{Notice{}, act}
		}
	}
	in.Editor.Paste(s)
	return Notice{}
}

// FooterRows is how many rows the input needs to be read whole, if it has a preface.
func (in *Input) FooterRows(e Env, width int) int {
	if in.Preface == nil {
		return FooterRows
	}
	return len(canvas.Wrap(in.Preface(e), width-2)) + pane.FooterRows(width, in.Notes(e), nil, in.Hints) + 1
}

// Draw puts the field on the last row, under its notes and hints.
func (in *Input) Draw(f *Frame) {
	above, row := f.Bottom.SplitBottom(1)
	notes := f.Notice.Line()
	if notes == nil && in.Notes != nil {
		notes = in.Notes(f.Env)
	}
	hints := in.Hints
	if hints == nil {
		hints = []pane.Hint{f.Hint("enter", "hint.accept"), f.Hint("esc", "hint.cancel")}
	}
	if in.Preface != nil {
		preface := canvas.Wrap(in.Preface(f.Env), above.W-2)
		var top canvas.Rect
		top, above = above.SplitTop(min(len(preface), max(above.H-2, 0)))
		f.Fill(top, canvas.Plain)
		f.Rows(top.Inset(1, 0), preface)
	}
	urgent := f.Notice.Text != ""
	if in.OnEnter != nil {
		if instead := in.OnEnter(f.Env); instead != nil {
			notes, urgent = pane.Join(f.Notice.Line(), instead), true
			hints = slices.DeleteFunc(slices.Clone(hints), func(h pane.Hint) bool { return h.Key == ShowKey("enter") })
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
	used := f.Text(row.X, row.Y, row.W, canvas.CutMiddle(in.Title, row.W*2/3), canvas.Accent|canvas.Bold)
	used += f.Text(row.X+used, row.Y, 3, " › ", canvas.Accent)
	_, row = row.SplitLeft(used)
	in.Editor.Draw(f, row)
}
