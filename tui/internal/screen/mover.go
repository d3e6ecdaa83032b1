package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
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
		m.cursor, _ = parsePoint(m.question.Choices[m.jumped].Value) // the game wrote this value, so it always parses
	}
}

// unmoved reports whether going now would spend an action without moving.
func (m *mover) unmoved() bool {
	return m.question.Reach > 0 && m.cursor == m.question.From && len(m.via) == 0
}

func (m *mover) Press(k ui.KeyPress, e ui.Env) ui.Action {
	m.clicked = nil
	if at, ok := steer(m.cursor, m.stride, k); ok {
		m.cursor = at
		return nil
	}
	switch b, _ := keysOf(e).find(k); {
	case k.Name == "esc":
		return ui.CloseTop
	case k.Name == "enter" && m.unmoved():
		m.jump(1)
	case k.Name == "enter":
		return m.wizard.with(m.answer()).advance(asNeeded)
	case k.Name == "tab":
		m.jump(1)
	case k.Name == "shift+tab":
		m.jump(-1)
	case k.Name == "space":
		m.via = append(m.via, m.cursor)
	case k.Name == "backspace":
		m.via = m.via[:max(0, len(m.via)-1)]
	case k.IsDigit() || k.Name == "-":
		in := ui.NewInput(e.T("screen.coordinates"), "", func(value string, _ ui.Env) ui.Action {
			return m.wizard.with(view.Answer{typedPlace(value)}).advance(asNeeded)
		})
		in.Set(k.Name)
		return ui.Open(in)
	case strings.HasPrefix(b.name, "zoom_"):
		return b.fight(e)
	}
	return nil
}

// outlook is what going to the cursor would lead to. Where a choice comes next, such as the pace, it takes the likeliest.
func (m *mover) outlook() outlook {
	o := m.wizard.outlook(m.answer())
	if q := o.next; q != nil && q.Kind == view.PickOne && len(q.Choices) > 0 {
		if likeliest := m.wizard.with(m.answer()).outlook(view.Answer{q.Choices[0].Value}); len(likeliest.Path) > 0 || likeliest.Refusal != nil {
			return likeliest
		}
	}
	return o
}

func (m *mover) Draw(f *ui.Frame) {
	o := m.outlook()
	title, picture := mapPicture(f.Env)
	picture.Language = f.Lang
	picture.Move = &mapview.Move{
		From: m.question.From, Cursor: m.cursor, Reach: m.question.Reach,
		Path: o.Path, Way: o.Way, Creep: o.Creep, Exposures: o.Exposures, Refused: o.Refusal != nil,
	}
	if o.Area != nil {
		picture.Trace.Areas = []view.Area{*o.Area}
	}
	picture.Sight = cmp.Or(m.avoid, picture.Sight)
	m.stride = mapview.Draw(f.Canvas, f.Box(f.Body(), canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), nil), picture)

	if len(o.Exposures) > 0 {
		o.summary = nil // the list of who would notice replaces the general reminder that someone might
	}
	notice := f.Notice.Line()
	if notice == nil && m.cursor != m.question.From {
		notice = pane.Join(append(m.wizard.sayOutlook(o), f.Say(view.List(o.Odds...), canvas.Plain))...)
	}
	enter := f.Hint("enter", "hint.go")
	if len(o.Path) == 0 { // the place is aimed at, or only the start of a command
		enter = f.Hint("enter", "hint.choose")
	}
	hints := []pane.Hint{
		enter, f.Hint("tab", "hint.jump"), {Key: "←→↑↓", Label: f.T("hint.aim")},
		{Key: "0-9", Label: "x,y"},
	}
	if !gameOf(f.Env).Terrain { // on terrain, a move finds its own way
		hints = append(hints, f.Hint("space", "hint.waypoint"))
	}
	hints = append(hints, f.Hint("esc", "hint.cancel"))
	if m.unmoved() {
		hints = slices.Replace(hints, 0, 2, f.Hint("enter", "hint.jump"))
	}
	f.Footer(f.Bottom, notice, f.Say(m.question.Title, canvas.Bold), hints)
}

// Click aims at a place, and a second click on the same cell goes there. It compares cells and not
// places, because aiming can move the map.
func (m *mover) Click(at ui.Pointer, e ui.Env) ui.Action {
	if m.clicked != nil && *m.clicked == at.Cell {
		return m.Press(ui.KeyPress{Name: "enter"}, e)
	}
	switch c, ok := fightOf(e).pointedAt(at); {
	case ok && c.At != nil:
		m.cursor = *c.At
	case at.OnGround():
		m.cursor = at.Place()
	default:
		return nil
	}
	m.clicked = &at.Cell
	return nil
}

func (m *mover) Wheel(by int, _ ui.Pointer, _ ui.Env) ui.Action {
	m.clicked = nil
	return zoom(-by)
}

var directions = map[string]view.Point{
	"left": {X: -1}, "h": {X: -1}, "right": {X: 1}, "l": {X: 1}, "up": {Y: 1}, "k": {Y: 1}, "down": {Y: -1}, "j": {Y: -1},
}

// steer returns where a key takes a cursor on the map. It reports false for a key that is no direction.
func steer(cursor, stride view.Point, k ui.KeyPress) (view.Point, bool) {
	const leap = 5
	slow := strings.ToLower(strings.TrimPrefix(k.Name, "shift+"))
	d, ok := directions[slow]
	if slow != k.Name {
		d = view.Point{X: d.X * leap, Y: d.Y * leap}
	}
	return view.Point{X: cursor.X + d.X*stride.X, Y: cursor.Y + d.Y*stride.Y}, ok
}

func pointText(p view.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// typedPlace tidies coordinates that were typed with a space or a comma between them.
func typedPlace(value string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(ui.Fold(value), ",", " ")), ",")
}

// parsePoint reads "x,y", or "x" for a place on the x axis.
func parsePoint(s string) (view.Point, bool) {
	across, up, both := strings.Cut(s, ",")
	if !both {
		up = "0"
	}
	x, errX := strconv.ParseInt(across, 10, 24)
	y, errY := strconv.ParseInt(up, 10, 24)
	return view.Point{X: int(x), Y: int(y)}, errX == nil && errY == nil
}
