package screen

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
	"engage/tui/internal/ui"
)

// An answers dialog asks a pattern's questions, a row for each, and reads the power back as they are typed.
type answers struct {
	title  string
	draft  *pattern.Draft
	finish func(ui.Env) ui.Action

	at        int
	editor    *ui.Editor // edits the row under the cursor; nil if that row has choices
	complaint view.Message
	usable    bool
}

func newAnswers(title string, draft *pattern.Draft, finish func(ui.Env) ui.Action) *answers {
	a := &answers{title: title, draft: draft, finish: finish}
	a.move(0)
	a.check()
	return a
}

func (a *answers) question() *pattern.Question { return &a.draft.Questions[a.at] }

func (a *answers) onLast() bool { return a.at == len(a.draft.Questions)-1 }

func (a *answers) move(by int) {
	n := len(a.draft.Questions)
	a.at, a.editor = (a.at+by+n)%n, nil
	if q := a.question(); q.Choices == nil {
		a.editor = ui.NewEditor(q.Answer)
		a.editor.Fresh = true
	}
}

func (a *answers) check() { a.complaint, a.usable = a.draft.Power().Check() }

func (a *answers) answer(value string) {
	a.question().Answer = value
	a.check()
}

func (a *answers) turn(by int) {
	q := a.question()
	a.answer(q.Choices[(q.Chosen()+by+len(q.Choices))%len(q.Choices)].Value)
}

func (a *answers) Press(k ui.KeyPress, e ui.Env) ui.Action {
	switch {
	case k.Name == "esc":
		return ui.CloseTop
	case k.Name == "enter" && a.onLast() && a.usable:
		return a.finish(e)
	case k.Name == "enter" || k.Name == "down" || k.Name == "tab":
		a.move(1)
	case k.Name == "up" || k.Name == "shift+tab":
		a.move(-1)
	case a.editor != nil:
		a.editor.Press(k)
		a.answer(a.editor.Value())
	case k.Name == "right" || k.Name == "space":
		a.turn(1)
	case k.Name == "left":
		a.turn(-1)
	}
	return nil
}

var _ ui.Paster = (*answers)(nil)

func (a *answers) Paste(s string, e ui.Env) ui.Action {
	if a.editor == nil {
		return e.Warn("paste.not_here")
	}
	a.editor.Paste(s)
	a.answer(a.editor.Value())
	return nil
}

func (a *answers) Draw(f *ui.Frame) {
	const sentenceRows = 3 // kept free, so that the rows stay still while the sentence grows
	stage, questions := f.Body(), a.draft.Questions
	box := f.Dialog(stage, len(questions)+sentenceRows+3)
	room := f.Box(box, canvas.Accent, pane.Words(a.title, canvas.Accent|canvas.Bold), nil).Inset(1, 0)
	rows, below := room.SplitTop(min(len(questions), max(1, room.H-sentenceRows-1)))
	rule, below := below.SplitTop(1)
	f.Repeat(rule, '─', canvas.Border)
	f.Rows(below, canvas.Wrap(pane.Words(f.Lang.Say(a.draft.Sentence()), canvas.Bold), below.W))

	labels := 0
	for _, q := range questions {
		labels = max(labels, canvas.Width(f.Lang.Say(q.Label())))
	}
	first := pane.Window(a.at, len(questions), rows.H)
	for y := range min(rows.H, len(questions)-first) {
		a.drawRow(f, canvas.Rect{X: rows.X, Y: rows.Y + y, W: rows.W, H: 1}, first+y, min(labels, rows.W/2))
	}
	a.drawFooter(f)
}

func (a *answers) drawRow(f *ui.Frame, r canvas.Rect, i, labels int) {
	q := a.draft.Questions[i]
	f.Mark(r, canvas.Spot{Kind: canvas.RowSpot, Index: i})
	f.Text(r.X+2, r.Y, labels, f.Lang.Say(q.Label()), canvas.Plain)
	_, value := r.SplitLeft(labels + 4)
	shown := q.Answer
	if chosen := q.Chosen(); chosen >= 0 {
		shown = f.Lang.Say(q.Choices[chosen].Label)
	}
	if i != a.at {
		f.Text(value.X, value.Y, value.W, shown, canvas.Plain)
		return
	}
	f.Text(r.X, r.Y, 1, "▸", canvas.Accent|canvas.Bold)
	if a.editor != nil {
		a.editor.Draw(f, value)
	} else {
		f.Text(value.X, value.Y, value.W, "← "+shown+" →", canvas.Selected)
	}
}

func (a *answers) drawFooter(f *ui.Frame) {
	hints := []pane.Hint{f.Hint("enter", "pattern.next")}
	if a.onLast() && a.usable {
		hints[0] = f.Hint("enter", "hint.done")
	}
	if a.editor == nil {
		hints = append(hints, pane.Hint{Key: "←→", Label: f.T("pattern.change")})
	}
	hints = append(hints, pane.Hint{Key: "↑↓", Label: f.T("pattern.rows")}, f.Hint("esc", "hint.back_out"))
	note := f.Notice.Line()
	switch {
	case note != nil:
	case !a.usable:
		note = pane.Words("✗ "+f.Lang.Say(a.complaint), canvas.Bad)
	case !a.complaint.IsZero():
		note = pane.Words(f.Lang.Say(a.complaint), canvas.Warn)
	case a.editor != nil && a.question().Key != "level":
		note = pane.Words(f.T("pattern.formulas"), canvas.Dim)
	}
	f.Footer(f.Bottom, note, nil, hints)
}

// Click goes to a question. On the current one, it takes the next choice.
func (a *answers) Click(at ui.Pointer, _ ui.Env) ui.Action {
	switch {
	case at.Kind != canvas.RowSpot:
	case at.Index != a.at:
		a.move(at.Index - a.at)
	case a.editor == nil:
		a.turn(1)
	}
	return nil
}

func (a *answers) Wheel(by int, _ ui.Pointer, _ ui.Env) ui.Action {
	a.move(ui.Slide(a.at, by, len(a.draft.Questions)) - a.at)
	return nil
}
