package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// pointedAt returns the combatant under the pointer.
func (v fightView) pointedAt(at pointer) (view.Combatant, bool) {
	i := slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool { return c.Name == at.Name })
	if i < 0 || at.Kind != canvas.CombatantSpot && at.Kind != canvas.PairSpot {
		return view.Combatant{}, false
	}
	return v.board.Combatants[i], true
}

// selectAt selects the combatant, or the pair of the detection grid, that is under the pointer.
func (v fightView) selectAt(at pointer) action {
	c, ok := v.pointedAt(at)
	switch {
	case !ok:
		return nil
	case at.Kind == canvas.PairSpot && at.X < len(v.board.Combatants):
		return selectPair{c.ID, v.board.Combatants[at.X].ID}
	}
	return selectPair{c.ID, v.target}
}

// The layers that the mouse reaches. A slip in a method's signature would otherwise only make one deaf to it.
var (
	_ = []clicker{(*fightPage)(nil), gridDialog{}, (*picker)(nil), (*answers)(nil), (*mover)(nil), (*replayPage)(nil), (*homePage)(nil)}
	_ = []scroller{(*fightPage)(nil), (*picker)(nil), (*answers)(nil), (*mover)(nil), (*reader)(nil), (*replayPage)(nil), (*homePage)(nil)}
	_ interface {
		clicker
		dragger
		scroller
	} = (*terrainEditor)(nil)
)

func (p *fightPage) click(at pointer, _ env) action {
	if at.Kind == canvas.DoorSpot {
		return p.view.toggleDoor(at.Name)
	}
	return p.view.selectAt(at)
}

func (p *fightPage) wheel(by int, at pointer, _ env) action {
	switch all := p.view.board.Combatants; {
	case at.pane == pane.LogPane, at.pane == pane.DetailsPane && p.side.showing == sideDetails:
		return scroll{by}
	case at.pane == pane.RosterPane && len(all) > 0:
		return selectPair{all[nudge(p.view.index(p.view.selected), by, len(all))].ID, p.view.target}
	case at.onGround():
		return zoom{-by}
	}
	return nil
}

// nudge moves a cursor among n rows. Unlike the keys it stops at the ends, since a wheel overshoots.
func nudge(at, by, n int) int { return max(0, min(at+by, n-1)) }

func (gridDialog) click(at pointer, e env) action { return e.fight.selectAt(at) }

// click chooses a row, or ticks it where several may be chosen. A name on the map stands for its row.
func (p *picker) click(at pointer, e env) action {
	row := slices.IndexFunc(p.shown, func(i int) bool {
		if at.Kind == canvas.CombatantSpot {
			return slices.ContainsFunc(p.items[i].label, func(s canvas.Span) bool { return s.Text == at.Name })
		}
		return at.Kind == canvas.RowSpot && i == at.Index
	})
	if row < 0 {
		return nil
	}
	p.at = row
	if !p.many {
		return p.press(keyPress{name: "enter"}, e)
	}
	ticked := p.press(keyPress{name: "space"}, e)
	p.at = nudge(row, 0, len(p.shown)) // the rows must stay still under the pointer
	return ticked
}

func (p *picker) wheel(by int, _ pointer, _ env) action {
	p.at = nudge(p.at, by, len(p.shown))
	return nil
}

// click goes to a question. On the current one, it takes the next choice.
func (a *answers) click(at pointer, _ env) action {
	switch {
	case at.Kind != canvas.RowSpot:
	case at.Index != a.at:
		a.move(at.Index - a.at)
	case a.editor == nil:
		a.turn(1)
	}
	return nil
}

func (a *answers) wheel(by int, _ pointer, _ env) action {
	a.move(nudge(a.at, by, len(a.draft.Questions)) - a.at)
	return nil
}

// click aims at a place, and a second click on the same cell goes there. It compares cells and not
// places, because aiming can move the map.
func (m *mover) click(at pointer, e env) action {
	if m.clicked != nil && *m.clicked == at.cell {
		return m.press(keyPress{name: "enter"}, e)
	}
	switch c, ok := e.fight.pointedAt(at); {
	case ok && c.At != nil:
		m.cursor = *c.At
	case at.onGround():
		m.cursor = at.place()
	default:
		return nil
	}
	m.clicked = &at.cell
	return nil
}

func (m *mover) wheel(by int, _ pointer, _ env) action {
	m.clicked = nil
	return zoom{-by}
}

func (r *reader) wheel(by int, _ pointer, _ env) action {
	const stride = 3
	r.first += by * stride
	return nil
}

func (r *replayPage) click(at pointer, _ env) action {
	if at.Kind != canvas.TimelineSpot {
		return nil
	}
	return sequence{r.catchUp(), seekStep{at.Index}}
}

func (r *replayPage) wheel(by int, _ pointer, _ env) action {
	return sequence{r.catchUp(), seekStep{r.at + by}}
}

// click starts what a row stands for. A save is only selected at first, so that it can be replayed or renamed.
func (h *homePage) click(at pointer, e env) action {
	if at.Kind != canvas.RowSpot {
		return nil
	}
	again := h.at == at.Index
	h.at = at.Index
	if h.current() != nil && !again {
		return nil
	}
	return h.confirm(e)
}

func (h *homePage) wheel(by int, _ pointer, _ env) action {
	h.at = nudge(h.at, by, len(starters)+len(h.saves))
	return nil
}
