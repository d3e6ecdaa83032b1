package screen

import (
	"os"
	"path/filepath"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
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

func (e *editor) press(k key) { e.update(k.raw, k.raw.Text != "") }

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

// An input asks for one line, in the footer.
type input struct {
	*app
	*editor
	title  string
	accept func(value string)
	// These may be nil.
	notes  func() canvas.Line
	hints  []pane.Hint
	keys   func(k key) (taken bool)
	pasted func(s string) (taken bool)
}

// ask opens an input. Accept decides when it closes, so that a mistake can be put right in place.
func (a *app) ask(title, suggested string, accept func(in *input, value string)) *input {
	in := &input{app: a, editor: newEditor(suggested), title: title}
	in.fresh = suggested != ""
	in.accept = func(value string) { accept(in, value) }
	a.push(in)
	return in
}

func (in *input) press(k key) {
	switch {
	case in.keys != nil && in.keys(k):
	case k.name == "esc":
		in.pop()
	case k.name == "enter":
		in.accept(strings.TrimSpace(in.value()))
	default:
		in.editor.press(k)
	}
}

func (in *input) paste(s string) {
	in.notice = notice{} // as a key would
	if in.pasted == nil || !in.pasted(s) {
		in.editor.paste(s)
	}
}

func (in *input) draw(f *frame) {
	above, row := f.footer.SplitBottom(1)
	notes := in.notice.line()
	if notes == nil && in.notes != nil {
		notes = in.notes()
	}
	hints := in.hints
	if hints == nil {
		hints = []pane.Hint{in.hint("enter", "hint.accept"), in.hint("esc", "hint.cancel")}
	}
	if in.notice.text != "" && len(canvas.Wrap(notes, above.W-2)) > 1 {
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

func (a *app) hint(keyName, label string) pane.Hint {
	return pane.Hint{Key: showKey(keyName), Label: a.t(label)}
}

// askPath asks for a file, with Tab to complete its name. The input closes once use succeeds.
func (a *app) askPath(title, suggested string, use func(path string) error) *input {
	in := a.ask(title, suggested, func(in *input, value string) {
		if value != "" && !a.failed(use(combat.TypedPath(value))) {
			a.remove(in)
		}
	})
	var matches []string
	in.hints = []pane.Hint{a.hint("enter", "hint.accept"), a.hint("tab", "hint.complete"), a.hint("esc", "hint.cancel")}
	in.notes = func() canvas.Line {
		if len(matches) < 2 {
			return nil
		}
		return pane.Words(strings.Join(matches, "  "), canvas.Dim)
	}
	in.keys = func(k key) bool {
		matches = nil
		if k.name == "tab" {
			var grown string
			grown, matches = completePath(in.value())
			in.set(grown)
		}
		return k.name == "tab"
	}
	return in
}

// remove takes a dialog out from under whatever it has opened.
func (a *app) remove(l layer) {
	for i, other := range a.layers {
		if other == l {
			a.layers = append(a.layers[:i], a.layers[i+1:]...)
			return
		}
	}
}

// completePath grows typed as far as the files that it could mean agree, and lists them.
func completePath(typed string) (grown string, names []string) {
	folder, start := filepath.Split(typed)
	start = combat.TypedPath(start)
	entries, _ := os.ReadDir(filepath.Clean(combat.TypedPath(folder))) // a folder that cannot be read completes nothing
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, start) && (start != "" || name[0] != '.') {
			if entry.IsDir() {
				name += string(filepath.Separator)
			}
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return typed, nil
	}
	shared := []rune(names[0])
	for _, name := range names {
		for !strings.HasPrefix(name, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return folder + string(shared), names
}

// A confirmation asks for one particular key before something is done.
type confirmation struct {
	*app
	question string
	key      string
	label    string
	yes      func()
}

func (c *confirmation) press(k key) {
	c.pop()
	if k.name == c.key {
		c.yes()
	}
}

func (c *confirmation) draw(f *frame) {
	f.Footer(f.footer, pane.Words(c.question, canvas.Warn), nil, []pane.Hint{c.hint(c.key, c.label), c.hint("esc", "hint.cancel")})
}
