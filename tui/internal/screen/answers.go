package screen

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
)

// An answers dialog asks a pattern's questions, a row for each, and reads the power back as they are typed.
type answers struct {
	title  string
	draft  *pattern.Draft
	finish func(env) action

	at        int
	editor    *editor // of the row under the cursor, unless that has choices
	complaint view.Message
	usable    bool
}

func newAnswers(title string, draft *pattern.Draft, finish func(env) action) *answers {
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
		a.editor = newEditor(q.Answer)
		a.editor.fresh = true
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

func (a *answers) press(k keyPress, e env) action {
	switch {
	case k.name == "esc":
		return closeTop{}
	case k.name == "enter" && a.onLast() && a.usable:
		return a.finish(e)
	case k.name == "enter" || k.name == "down" || k.name == "tab":
		a.move(1)
	case k.name == "up" || k.name == "shift+tab":
		a.move(-1)
	case a.editor != nil:
		a.editor.press(k)
		a.answer(a.editor.value())
	case k.name == "right" || k.name == "space":
		a.turn(1)
	case k.name == "left":
		a.turn(-1)
	}
	return nil
}

var _ paster = (*answers)(nil)

func (a *answers) paste(s string, e env) action {
	if a.editor == nil {
		return e.warn("paste.not_here")
	}
	a.editor.paste(s)
	a.answer(a.editor.value())
	return nil
}

func (a *answers) draw(f *frame) {
	const sentenceRows = 3 // kept free, so that the rows stay still while the sentence grows
	stage, questions := f.body(), a.draft.Questions
	box := f.dialog(stage, len(questions)+sentenceRows+3)
	room := f.Box(box, canvas.Accent, pane.Words(a.title, canvas.Accent|canvas.Bold), nil).Inset(1, 0)
	rows, below := room.SplitTop(min(len(questions), max(1, room.H-sentenceRows-1)))
	rule, below := below.SplitTop(1)
	f.Repeat(rule, '─', canvas.Border)
	f.Rows(below, canvas.Wrap(pane.Words(f.lang.Say(a.draft.Sentence()), canvas.Bold), below.W))

	labels := 0
	for _, q := range questions {
		labels = max(labels, canvas.Width(f.lang.Say(q.Label())))
	}
	first := pane.Window(a.at, len(questions), rows.H)
	for y := range min(rows.H, len(questions)-first) {
		a.drawRow(f, canvas.Rect{X: rows.X, Y: rows.Y + y, W: rows.W, H: 1}, first+y, min(labels, rows.W/2))
	}
	a.drawFooter(f)
}

func (a *answers) drawRow(f *frame, r canvas.Rect, i, labels int) {
	q := a.draft.Questions[i]
	f.Mark(r, canvas.Spot{Kind: canvas.RowSpot, Index: i})
	f.Text(r.X+2, r.Y, labels, f.lang.Say(q.Label()), canvas.Plain)
	_, value := r.SplitLeft(labels + 4)
	shown := q.Answer
	if chosen := q.Chosen(); chosen >= 0 {
		shown = f.lang.Say(q.Choices[chosen].Label)
	}
	if i != a.at {
		f.Text(value.X, value.Y, value.W, shown, canvas.Plain)
		return
	}
	f.Text(r.X, r.Y, 1, "▸", canvas.Accent|canvas.Bold)
	if a.editor != nil {
		a.editor.draw(f, value)
	} else {
		f.Text(value.X, value.Y, value.W, "← "+shown+" →", canvas.Selected)
	}
}

func (a *answers) drawFooter(f *frame) {
	hints := []pane.Hint{f.hint("enter", "pattern.next")}
	if a.onLast() && a.usable {
		hints[0] = f.hint("enter", "hint.done")
	}
	if a.editor == nil {
		hints = append(hints, pane.Hint{Key: "←→", Label: f.t("pattern.change")})
	}
	hints = append(hints, pane.Hint{Key: "↑↓", Label: f.t("pattern.rows")}, f.hint("esc", "hint.back_out"))
	note := f.notice.line()
	switch {
	case note != nil:
	case !a.usable:
		note = pane.Words("✗ "+f.lang.Say(a.complaint), canvas.Bad)
	case !a.complaint.IsZero():
		note = pane.Words(f.lang.Say(a.complaint), canvas.Warn)
	case a.editor != nil && a.question().Key != "level":
		note = pane.Words(f.t("pattern.formulas"), canvas.Dim)
	}
	f.Footer(f.footer, note, nil, hints)
}
