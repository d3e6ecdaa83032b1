package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// noteIdled follows the step that Enter stood for in a view. If that ended a PC's turn with nothing done, the key may well
// have been doubled. More of the same key must not wipe the warning, so it is no notice.
func noteIdled(before fightView) ui.Action {
	i := before.index(before.prompt.Who)
	if i < 0 || !before.offers[0].preview.Idle || before.board.Combatants[i].Side != view.PC {
		return nil
	}
	return adjust(func(p *fightPage) {
		if name := before.board.Combatants[i].Name; p.view.Steps > before.Steps && !slices.Contains(p.view.idled, name) {
			p.view.idled = append(slices.Clip(p.view.idled), name)
		}
	})
}

func sayIdled(e ui.Env) canvas.Line {
	if len(fightOf(e).idled) == 0 {
		return nil
	}
	return pane.Words(e.T("screen.idled", view.Texts(fightOf(e).idled), view.Text(keysOf(e).keyFor("undo", false))), canvas.Warn|canvas.Reverse)
}
