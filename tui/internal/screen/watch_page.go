package screen

import (
	"slices"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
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

func openWatch(keys keymap, fight *combat.Fight) action {
	w := &watchPage{keys: keys.on(inWatch, ""), fight: fight, log: newLogbook(fight.Step)}
	w.look()
	return sequence{open{w}, after{watchEvery, resume{w, w.follow}}}
}

func (w *watchPage) furnish(e env) env {
	e.keys, e.lang = w.keys, e.lang.In(w.viewpoint.System)
	return e
}

func (w *watchPage) carryOut(act action, _ env) action {
	if _, ok := act.(toggleFaces); ok {
		return w.log.toggleFaces()
	}
	return nil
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

func (w *watchPage) follow(env) action {
	changed, err := w.fight.Refresh()
	// The error itself is not shown: it could quote a secret.
	w.fault = err
	if changed {
		w.log.forget()
		w.look()
	}
	return after{watchEvery, resume{w, w.follow}}
}

func (w *watchPage) press(k keyPress, e env) action {
	if b, ok := w.keys.find(k); ok {
		return b.watch(e)
	}
	return nil
}

func (w *watchPage) draw(f *frame) {
	body, footer := f.Bounds().SplitBottom(1)
	drawViewpoint(f, body, w.viewpoint, nil, w.log.before(w.fight.Len(), true), f.t("screen.players_view"))
	lead := f.Say(w.awaited, canvas.Bold)
	if combat.NeedsNewer(w.fault) {
		lead = pane.Words(f.t("save.needs_newer"), canvas.Warn)
	} else if w.fault != nil {
		lead = pane.Words(f.t("screen.lost_save"), canvas.Warn)
	} else if f.notice.text != "" {
		lead = f.notice.line()
	}
	f.Footer(footer, nil, lead, w.keys.hints(f.lang, "log_faces", "language", "quit"))
}
