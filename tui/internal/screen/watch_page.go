package screen

import (
	"slices"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A watchPage is the players' page. It draws only the players' view, and follows the save.
type watchPage struct {
	keys      keymap
	fight     *combat.Fight
	log       logbook
	viewpoint pane.Viewpoint
	awaited   view.Message
	fault     error // why the save cannot be read just now
}

// watchEvery leaves room, within 200 ms, to read the step and draw it.
const watchEvery = 80 * time.Millisecond

func openWatch(keys keymap, fight *combat.Fight) ui.Action {
	w := &watchPage{keys: keys.on(inWatch, ""), fight: fight, log: newLogbook(fight.Step)}
	w.look()
	return ui.Sequence{ui.Open(w), ui.After(watchEvery, ui.Resume(w, w.follow))}
}

func (w *watchPage) Furnish(e ui.Env) ui.Env {
	e.Furnishing, e.Language = furnishing{keys: w.keys}, e.Language.In(w.viewpoint.System)
	return e
}

// look takes in the fight as it is now.
func (w *watchPage) look() {
	now := w.fight.Now()
	w.viewpoint, w.awaited = pane.ForPlayers(now.Players()), sayAwaited(now.Known())
}

// sayAwaited says whom a fight waits for, if anyone.
func sayAwaited(s combat.Snapshot) view.Message {
	who, board := s.Prompt().Who, s.Board()
	i := slices.IndexFunc(board.Combatants, func(c view.Combatant) bool { return c.ID == who })
	switch {
	case i < 0:
		return view.Message{}
	case board.Awaiting == "":
		return view.Say("screen.waiting_for", view.Name(board.Combatants[i].Name))
	}
	return view.Say("screen.waiting_to", view.Name(board.Combatants[i].Name), view.Term("awaiting", board.Awaiting))
}

func (w *watchPage) follow(ui.Env) ui.Action {
	changed, err := w.fight.Refresh()
	// The error itself is not shown: it could quote a secret.
	w.fault = err
	if changed {
		w.log.forget()
		w.look()
	}
	return ui.After(watchEvery, ui.Resume(w, w.follow))
}

func (w *watchPage) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, ok := w.keys.find(k); ok {
		return b.watch(e)
	}
	return nil
}

func (w *watchPage) Draw(f *ui.Frame) {
	body, footer := f.Bounds().SplitBottom(1)
	drawViewpoint(f, body, w.viewpoint, novelty{}, w.log.before(w.fight.Len(), true), f.T("screen.players_view"))
	lead := f.Say(w.awaited, canvas.Bold)
	if combat.NeedsNewer(w.fault) {
		lead = pane.Words(f.T("save.needs_newer"), canvas.Warn)
	} else if w.fault != nil {
		lead = pane.Words(f.T("screen.lost_save"), canvas.Warn)
	} else if f.Notice.Text != "" {
		lead = f.Notice.Line()
	}
	f.Footer(footer, nil, lead, w.keys.hints(f.Lang, "log_faces", "language", "quit"))
}

func (w *watchPage) toggleFaces(ui.Env) ui.Action {
	w.log.faces = !w.log.faces
	return nil
}
