package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/pane"
)

func (v fightView) grid(focused bool) pane.Grid {
	return pane.Grid{
		Figures: v.viewpoint.Figures, Observer: max(0, v.index(v.selected)), Target: max(0, v.index(v.target)), Focused: focused,
		Sighting: func(observer, target int) (view.Sighting, bool) {
			return v.Snapshot.Sighting(v.board.Combatants[observer].ID, v.board.Combatants[target].ID)
		},
	}
}

// openGrid starts on the first opponent whom the selected one has not located precisely.
func openGrid(e env) action {
	v := e.fight
	observer := v.figure()
	if observer == nil || len(v.viewpoint.Figures) < 2 {
		return e.warn("grid.needs_two")
	}
	i := slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool {
		sighting, ok := v.Snapshot.Sighting(v.selected, c.ID)
		return ok && c.Side.Opposes(observer.Side) && sighting.Location != view.Precise
	})
	if i < 0 {
		i = slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool { return c.Side.Opposes(observer.Side) })
	}
	return sequence{selectPair{v.selected, v.board.Combatants[max(i, 0)].ID}, open{gridDialog{}}}
}

// A gridDialog moves through the detection grid. A verb's key starts that verb on the selected pair.
type gridDialog struct{}

func (gridDialog) isAnchor() {}

func (gridDialog) press(k keyPress, e env) action {
	v := e.fight
	all := v.board.Combatants
	if way, ok := directions[k.name]; ok && len(all) > 0 {
		n := len(all)
		return selectPair{all[(v.index(v.selected)-way.Y+n)%n].ID, all[(max(0, v.index(v.target))+way.X+n)%n].ID}
	}
	switch b, _ := e.keys.find(k); {
	case k.name == "esc" || b.name == "grid" || b.name == "quit":
		return closeTop{}
	case k.name == "enter":
		return startVerb(e, likeliestOnPair(v), v.target)
	case b.verb:
		return startVerb(e, b.name, v.target)
	case b.name == "menu":
		return verbMenu(e, v.target)
	case slices.Contains([]string{"eyes", "undo", "redo", "help", "language"}, b.name):
		return b.fight(e)
	}
	return nil
}

// likeliestOnPair returns the verb that Enter starts.
func likeliestOnPair(v fightView) string {
	if sighting, _ := v.Snapshot.Sighting(v.selected, v.target); sighting.Owed {
		return "contest"
	}
	return "search"
}

func (gridDialog) draw(f *frame) {
	grid := f.fight.grid(true)
	_, rows := grid.Size()
	f.Grid(f.dialog(f.stage, rows), grid, nil)
	var hints []pane.Hint
	for i, verb := range []string{likeliestOnPair(f.fight), "listen", "locate"} {
		hint := pane.Hint{Key: f.keys.keyFor(verb, true), Label: f.lang.Say(view.Term("verb", verb)), Note: oddsOnPair(f.env, verb)}
		if i == 0 {
			hint.Key = showKey("enter")
		}
		hints = append(hints, hint)
	}
	hints = append(hints, f.keys.hints(f.lang, "eyes", "menu")...)
	f.Footer(f.footer, f.notice.line(), nil, append(hints, f.hint("esc", "hint.close")))
}

// oddsOnPair previews a verb on the selected pair, leaving any optional question empty.
func oddsOnPair(e env, verb string) string {
	w := wizard{env: e, verb: verb, object: e.fight.target}
	guidance, err := w.guide()
	if err == nil && guidance.Question != nil && guidance.Question.Optional {
		guidance, err = w.with(nil).guide()
	}
	if err != nil || guidance.Question != nil {
		return ""
	}
	if preview := e.fight.preview(guidance.Line); preview.Refusal == nil {
		return e.lang.Say(view.List(preview.Odds...))
	}
	return ""
}
