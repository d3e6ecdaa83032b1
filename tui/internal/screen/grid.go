package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/pane"
)

func (t *table) grid(focused bool) pane.Grid {
	return pane.Grid{
		Figures: t.scene.Figures, Observer: max(0, t.index(t.selected)), Target: max(0, t.index(t.target)), Focused: focused,
		Sighting: func(observer, target int) (view.Sighting, bool) {
			return t.now.Sighting(t.board.Combatants[observer].ID, t.board.Combatants[target].ID)
		},
	}
}

// openGrid starts on the first opponent whom the selected one has not pinned down.
func (t *table) openGrid() {
	if len(t.board.Combatants) < 2 {
		return
	}
	observer := t.figure()
	i := slices.IndexFunc(t.board.Combatants, func(c view.Combatant) bool {
		sighting, ok := t.now.Sighting(t.selected, c.ID)
		return ok && c.Side.Opposes(observer.Side) && sighting.Location != view.Precise
	})
	if i < 0 {
		i = slices.IndexFunc(t.board.Combatants, func(c view.Combatant) bool { return c.Side.Opposes(observer.Side) })
	}
	t.target = t.board.Combatants[max(i, 0)].ID
	t.gridDialog = &gridDialog{t}
	t.push(t.gridDialog)
}

func (t *table) gridOpen() bool { return slices.Contains(t.layers, t.gridDialog) }

// A gridDialog moves through the detection grid. A verb's key starts that verb on the selected pair.
type gridDialog struct{ table *table }

func (d *gridDialog) press(k key) {
	t := d.table
	n := len(t.board.Combatants)
	if way, ok := directions[k.name]; ok && n > 0 {
		t.choose(t.board.Combatants[(t.index(t.selected)-way.Y+n)%n].ID)
		t.target = t.board.Combatants[(max(0, t.index(t.target))+way.X+n)%n].ID
		return
	}
	switch b, _ := t.keys.find(k); {
	case k.name == "esc" || b.action == "grid" || b.action == "quit":
		t.pop()
	case k.name == "enter":
		t.start(d.likeliest(), false, t.target)
	case b.verb:
		name, all := strings.CutPrefix(b.action, allPrefix)
		t.start(name, all, t.target)
	case b.action == "menu":
		t.menuFor(t.target)
	case slices.Contains([]string{"eyes", "undo", "redo", "help", "language"}, b.action):
		b.fight(t)
	}
}

func (d *gridDialog) likeliest() string {
	t := d.table
	if sighting, _ := t.now.Sighting(t.selected, t.target); sighting.Owed {
		return "contest"
	}
	return "search"
}

func (d *gridDialog) draw(f *frame) {
	t := d.table
	grid := t.grid(true)
	_, rows := grid.Size()
	f.Grid(f.dialog(f.stage, rows), grid, nil)
	var hints []pane.Hint
	for i, verb := range []string{d.likeliest(), "listen", "locate"} {
		hint := pane.Hint{Key: t.keys.keyFor(verb, true), Label: t.lang().Say(view.Term("verb", verb)), Note: d.odds(verb)}
		if i == 0 {
			hint.Key = showKey("enter")
		}
		hints = append(hints, hint)
	}
	hints = append(hints, t.keys.hints(t.lang(), "eyes", "menu")...)
	f.Footer(f.footer, t.notice.line(), nil, append(hints, t.hint("esc", "hint.close")))
}

// odds previews a verb on the selected pair, leaving any optional question empty.
func (d *gridDialog) odds(verb string) string {
	t := d.table
	guidance, err := t.now.Guide(verb, t.selected, t.target)
	if err == nil && guidance.Question != nil && guidance.Question.Optional {
		guidance, err = t.now.Guide(verb, t.selected, t.target, nil)
	}
	if err != nil || guidance.Question != nil {
		return ""
	}
	if preview := t.preview(guidance.Line); preview.Refusal == nil {
		return t.lang().Say(view.List(preview.Odds...))
	}
	return ""
}
