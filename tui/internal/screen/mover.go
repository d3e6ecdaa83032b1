package screen

import (
	"slices"
	"strconv"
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
	jumped   int           // the choice that Tab last went to
	stride   view.Point    // the metres in one cell of the map
	clicked  *tea.Position // the cell whose click put the cursor where it is
}

func newMover(w wizard, q *view.Question) *mover {
	return &mover{wizard: w, question: q, cursor: q.From, jumped: -1, stride: view.Point{X: 1, Y: 1}}
}

func pointText(p view.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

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
		x, y, _ := strings.Cut(m.question.Choices[m.jumped].Value, ",")
		m.cursor.X, _ = strconv.Atoi(x) // the machine wrote it
		m.cursor.Y, _ = strconv.Atoi(y) // and leaves out a 0
	}
}

// unmoved reports that going now would spend an action on staying put.
func (m *mover) unmoved() bool {
	return m.question.Reach > 0 && m.cursor == m.question.From && len(m.via) == 0
}

var directions = map[string]view.Point{
	"left": {X: -1}, "h": {X: -1}, "right": {X: 1}, "l": {X: 1}, "up": {Y: 1}, "k": {Y: 1}, "down": {Y: -1}, "j": {Y: -1},
}

func (m *mover) press(k keyPress, e env) action {
	const leap = 5
	m.clicked = nil
	slow := strings.ToLower(strings.TrimPrefix(k.name, "shift+"))
	if d, ok := directions[slow]; ok {
		if slow != k.name {
			d = view.Point{X: d.X * leap, Y: d.Y * leap}
		}
		m.cursor = view.Point{X: m.cursor.X + d.X*m.stride.X, Y: m.cursor.Y + d.Y*m.stride.Y}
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
			numbers := strings.Fields(strings.ReplaceAll(fold(value), ",", " "))
			return m.wizard.with(view.Answer{strings.Join(numbers, ",")}).advance(asNeeded)
		})
		in.set(k.name)
		return open{in}
	case strings.HasPrefix(b.name, "zoom_"):
		return b.fight(e)
	}
	return nil
}

func (m *mover) draw(f *frame) {
	o := m.wizard.outcome(m.answer())
	title, picture := f.mapPicture()
	picture.Language = f.lang
	picture.Move = &mapview.Move{From: m.question.From, Cursor: m.cursor, Reach: m.question.Reach, Path: o.Path, Refused: o.Refusal != nil}
	m.stride = mapview.Draw(f.Canvas, f.Box(f.body(), canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), nil), picture)

	notice := f.notice.line()
	if notice == nil && m.cursor != m.question.From {
		notice = pane.Join(append(m.wizard.sayOutcome(o), f.Say(view.List(o.Odds...), canvas.Plain))...)
	}
	hints := []pane.Hint{
		f.hint("enter", "hint.go"), f.hint("tab", "hint.jump"), {Key: "←→↑↓", Label: f.t("hint.aim")},
		{Key: "0-9", Label: "x,y"}, f.hint("space", "hint.waypoint"), f.hint("esc", "hint.cancel"),
	}
	if m.unmoved() {
		hints = slices.Replace(hints, 0, 2, f.hint("enter", "hint.jump"))
	}
	f.Footer(f.footer, notice, f.Say(m.question.Title, canvas.Bold), hints)
}
