package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A mover chooses a place on the map, showing the reach and where the move would really end.
type mover struct {
	*wizard
	answers  []view.Answer
	question *view.Question
	cursor   view.Point
	via      []view.Point
	jumped   int        // the choice that Tab last went to
	stride   view.Point // the metres in one cell of the map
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

func (m *mover) press(k key) {
	const leap = 5
	slow := strings.ToLower(strings.TrimPrefix(k.name, "shift+"))
	if d, ok := directions[slow]; ok {
		if slow != k.name {
			d = view.Point{X: d.X * leap, Y: d.Y * leap}
		}
		m.cursor = view.Point{X: m.cursor.X + d.X*m.stride.X, Y: m.cursor.Y + d.Y*m.stride.Y}
		return
	}
	switch b, _ := m.table.keys.find(k); {
	case k.name == "esc":
		m.pop()
	case k.name == "enter" && m.unmoved():
		m.jump(1)
	case k.name == "enter":
		m.advance(append(slices.Clip(m.answers), m.answer()), asNeeded)
	case k.name == "tab":
		m.jump(1)
	case k.name == "shift+tab":
		m.jump(-1)
	case k.name == "space":
		m.via = append(m.via, m.cursor)
	case k.name == "backspace":
		m.via = m.via[:max(0, len(m.via)-1)]
	case k.isDigit() || k.name == "-":
		in := m.ask(m.t("screen.coordinates"), "", func(_ *input, value string) {
			m.advance(append(slices.Clip(m.answers), view.Answer{strings.Join(strings.Fields(strings.ReplaceAll(fold(value), ",", " ")), ",")}), asNeeded)
		})
		in.set(k.name)
	case strings.HasPrefix(b.action, "zoom_"):
		b.fight(m.table)
	}
}

func (m *mover) draw(f *frame) {
	o := m.outcome(m.answers, m.answer())
	title, scene := m.table.mapScene()
	scene.Language = m.lang()
	scene.Move = &mapview.Move{From: m.question.From, Cursor: m.cursor, Reach: m.question.Reach, Path: o.Path, Refused: o.Refusal != nil}
	m.stride = mapview.Draw(f.Canvas, f.Box(f.body(), canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), nil), scene)

	notice := m.notice.line()
	if notice == nil && m.cursor != m.question.From {
		notice = pane.Join(append(m.sayOutcome(o), m.pen().Say(view.List(o.Odds...), canvas.Plain))...)
	}
	hints := []pane.Hint{
		m.hint("enter", "hint.go"), m.hint("tab", "hint.jump"), {Key: "←→↑↓", Label: m.t("hint.aim")},
		{Key: "0-9", Label: "x,y"}, m.hint("space", "hint.waypoint"), m.hint("esc", "hint.cancel"),
	}
	if m.unmoved() {
		hints = slices.Replace(hints, 0, 2, m.hint("enter", "hint.jump"))
	}
	f.Footer(f.footer, notice, f.Say(m.question.Title, canvas.Bold), hints)
}
