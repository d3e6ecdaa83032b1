package screen

import (
	"time"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A watch is the players' page. It draws only the players' view, and follows the save.
type watch struct {
	*app
	fight *combat.Fight
	log   logbook
	scene pane.Scene
	fault error // why the save cannot be read just now
}

// watchEvery leaves room, within 200 ms, to read the step and draw it.
const watchEvery = 80 * time.Millisecond

func (*watch) isPage() {}

func newWatch(a *app, fight *combat.Fight) *watch {
	w := &watch{app: a, fight: fight, log: newLogbook(fight), scene: pane.ForPlayers(fight.Now().Players())}
	w.after(watchEvery, w.follow)
	return w
}

func (w *watch) follow() {
	changed, err := w.fight.Refresh()
	// The error itself is not shown: it could quote a secret.
	w.fault = err
	if changed {
		clear(w.log.steps)
		w.scene = pane.ForPlayers(w.fight.Now().Players())
	}
	w.after(watchEvery, w.follow)
}

func (w *watch) press(k key) {
	if b, ok := w.keys.on(inWatch, "").find(k); ok {
		b.watch(w)
	}
}

func (w *watch) draw(f *frame) {
	body, footer := f.Bounds().SplitBottom(1)
	drawScene(f, body, w.scene, nil, w.log.before(w.fight.Len(), true), w.t("screen.players_view"))
	var lead canvas.Line
	if combat.NeedsNewer(w.fault) {
		lead = pane.Words(w.t("save.needs_newer"), canvas.Warn)
	} else if w.fault != nil {
		lead = pane.Words(w.t("screen.lost_save"), canvas.Warn)
	}
	f.Footer(footer, nil, lead, w.keys.hints(w.lang(), "language", "quit"))
}
