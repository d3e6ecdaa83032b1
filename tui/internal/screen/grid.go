package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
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
func openGrid(e ui.Env) ui.Action {
	v := fightOf(e)
	observer := v.figure()
	if observer == nil || len(v.viewpoint.Figures) < 2 {
		return e.Warn("grid.needs_two")
	}
	i := slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool {
		sighting, ok := v.Snapshot.Sighting(v.selected, c.ID)
		return ok && c.Side.Opposes(observer.Side) && sighting.Location != view.Precise
	})
	if i < 0 {
		i = slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool { return c.Side.Opposes(observer.Side) })
	}
	return ui.Sequence{selectPair(v.selected, v.board.Combatants[max(i, 0)].ID), ui.Open(gridDialog{})}
}

// A gridDialog moves through the detection grid. A verb's key starts that verb on the selected pair.
type gridDialog struct{}

func (gridDialog) IsAnchor() {}

func (gridDialog) Press(k ui.KeyPress, e ui.Env) ui.Action {
	v := fightOf(e)
	all := v.board.Combatants
	if way, ok := directions[k.Name]; ok && len(all) > 0 {
		n := len(all)
		return selectPair(all[(v.index(v.selected)-way.Y+n)%n].ID, all[(max(0, v.index(v.target))+way.X+n)%n].ID)
	}
	switch b, _ := keysOf(e).find(k); {
	case k.Name == "esc" || b.name == "grid" || b.name == "quit":
		return ui.CloseTop
	case k.Name == "enter":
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

func (gridDialog) Draw(f *ui.Frame) {
	grid := fightOf(f.Env).grid(true)
	_, rows := grid.Size()
	f.Grid(f.Dialog(f.Stage, rows), grid, nil)
	var hints []pane.Hint
	for i, verb := range []string{likeliestOnPair(fightOf(f.Env)), "listen", "locate"} {
		hint := pane.Hint{Key: keysOf(f.Env).keyFor(verb, true), Label: f.Lang.Say(view.Term("verb", verb)), Note: oddsOnPair(f.Env, verb)}
		if i == 0 {
			hint.Key = ui.ShowKey("enter")
		}
		hints = append(hints, hint)
	}
	hints = append(hints, keysOf(f.Env).hints(f.Lang, "eyes", "menu")...)
	f.Footer(f.Bottom, f.Notice.Line(), nil, append(hints, f.Hint("esc", "hint.close")))
}

// oddsOnPair previews a verb on the selected pair, leaving any optional question empty.
func oddsOnPair(e ui.Env, verb string) string {
	w := wizard{Env: e, fight: fightOf(e), verb: verb, object: fightOf(e).target}
	guidance, err := w.guide()
	if err == nil && guidance.Question != nil && guidance.Question.Optional {
		guidance, err = w.with(nil).guide()
	}
	if err != nil || guidance.Question != nil {
		return ""
	}
	if preview := fightOf(e).preview(guidance.Line); preview.Refusal == nil {
		return e.Language.Say(view.List(preview.Odds...))
	}
	return ""
}

func (gridDialog) Click(at ui.Pointer, e ui.Env) ui.Action { return fightOf(e).selectAt(at) }
