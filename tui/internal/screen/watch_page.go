package screen

import (
	"time"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A watchPage is the players' page. It draws only the players' view, and follows the save.
type watchPage struct {
	keys  keymap
	fight *combat.Fight
	log   logbook
	scene pane.Scene
	fault error // why the save cannot be read just now
}

// watchEvery leaves room, within 200 ms, to read the step and draw it.
const watchEvery = 80 * time.Millisecond

func openWatch(keys keymap, fight *combat.Fight) action {
	w := &watchPage{keys: keys.on(inWatch, ""), fight: fight, log: newLogbook(fight.Step), scene: pane.ForPlayers(fight.Now().Players())}
	return sequence{open{w}, after{watchEvery, resume{w, w.follow}}}
}

func (w *watchPage) furnish(e env) env {
	e.keys = w.keys
	return e
}

// carryOut has nothing to do, because this page opens no dialog.
func (*watchPage) carryOut(action, env) action { return nil }

func (w *watchPage) follow(env) action {
	changed, err := w.fight.Refresh()
	// The error itself is not shown: it could quote a secret.
	w.fault = err
	if changed {
		w.log.forget()
		w.scene = pane.ForPlayers(w.fight.Now().Players())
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
	drawScene(f, body, w.scene, nil, w.log.before(w.fight.Len(), true), f.t("screen.players_view"))
	var lead canvas.Line
	if combat.NeedsNewer(w.fault) {
		lead = pane.Words(f.t("save.needs_newer"), canvas.Warn)
	} else if w.fault != nil {
		lead = pane.Words(f.t("screen.lost_save"), canvas.Warn)
	}
	f.Footer(footer, nil, lead, w.keys.hints(f.lang, "language", "quit"))
}
