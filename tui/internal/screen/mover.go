package screen

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A mover chooses a place on the map, showing the reach and where the move would really end.
type mover struct {
	wizard   wizard
	question *view.Question
	cursor   view.Point
	via      []view.Point
	jumped   int            // the choice that Tab last went to
	stride   view.Point     // the metres in one cell of the map
	clicked  *tea.Position  // the cell whose click put the cursor where it is
	avoid    *mapview.Sight // what a sneaker's opponents can see
}

func newMover(w wizard, q *view.Question) *mover {
	return &mover{wizard: w, question: q, cursor: q.From, jumped: -1, stride: view.Point{X: 1, Y: 1}, avoid: w.fight.sightToAvoid(q.From)}
}

func (m *mover) answer() view.Answer {
	answer := view.Answer{pointText(m.cursor)}
	for _, p := range m.via {
		answer = append(answer, pointText(p))
	}
	return answer
}

func (m *mover) jump(by int) {
	if n := len(m.question.Choices); n > 0 {
		m.jumped = (max(m.jumped, -max(by, 0)) + by + n) % n
		m.cursor, _ = parsePoint(m.question.Choices[m.jumped].Value) // the machine wrote it
	}
}

// unmoved reports that going now would spend an action on staying put.
func (m *mover) unmoved() bool {
	return m.question.Reach > 0 && m.cursor == m.question.From && len(m.via) == 0
}

func (m *mover) press(k keyPress, e env) action {
	m.clicked = nil
	if at, ok := steer(m.cursor, m.stride, k); ok {
		m.cursor = at
		return nil
	}
	switch b, _ := e.keys.find(k); {
	case k.name == "esc":
		return closeTop{}
	case k.name == "enter" && m.unmoved():
		m.jump(1)
	case k.name == "enter":
		return m.wizard.with(m.answer()).advance(asNeeded)
	case k.name == "tab":
		m.jump(1)
	case k.name == "shift+tab":
		m.jump(-1)
	case k.name == "space":
		m.via = append(m.via, m.cursor)
	case k.name == "backspace":
		m.via = m.via[:max(0, len(m.via)-1)]
	case k.isDigit() || k.name == "-":
		in := newInput(e.t("screen.coordinates"), "", func(value string, _ env) action {
			return m.wizard.with(view.Answer{typedPlace(value)}).advance(asNeeded)
		})
		in.set(k.name)
		return open{in}
	case strings.HasPrefix(b.name, "zoom_"):
		return b.fight(e)
	}
	return nil
}

// outcome is what going to the cursor would lead to. Where a choice comes next, such as the pace, it takes the likeliest.
func (m *mover) outcome() outcome {
	o := m.wizard.outcome(m.answer())
	if q := o.next; q != nil && q.Kind == view.PickOne && len(q.Choices) > 0 {
		if likeliest := m.wizard.with(m.answer()).outcome(view.Answer{q.Choices[0].Value}); len(likeliest.Path) > 0 || likeliest.Refusal != nil {
			return likeliest
		}
	}
	return o
}

func (m *mover) draw(f *frame) {
	o := m.outcome()
	title, picture := f.mapPicture()
	picture.Language = f.lang
	picture.Move = &mapview.Move{
		From: m.question.From, Cursor: m.cursor, Reach: m.question.Reach,
		Path: o.Path, Way: o.Way, Creep: o.Creep, Exposures: o.Exposures, Refused: o.Refusal != nil,
	}
	picture.Sight = cmp.Or(m.avoid, picture.Sight)
	m.stride = mapview.Draw(f.Canvas, f.Box(f.body(), canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), nil), picture)

	if len(o.Exposures) > 0 {
		o.summary = nil // who would notice says more than a reminder that someone might
	}
	notice := f.notice.line()
	if notice == nil && m.cursor != m.question.From {
		notice = pane.Join(append(m.wizard.sayOutcome(o), f.Say(view.List(o.Odds...), canvas.Plain))...)
	}
	hints := []pane.Hint{
		f.hint("enter", "hint.go"), f.hint("tab", "hint.jump"), {Key: "←→↑↓", Label: f.t("hint.aim")},
		{Key: "0-9", Label: "x,y"},
	}
	if !f.detects() { // an Infinite Horror move finds its own way
		hints = append(hints, f.hint("space", "hint.waypoint"))
	}
	hints = append(hints, f.hint("esc", "hint.cancel"))
	if m.unmoved() {
		hints = slices.Replace(hints, 0, 2, f.hint("enter", "hint.jump"))
	}
	f.Footer(f.footer, notice, f.Say(m.question.Title, canvas.Bold), hints)
}
