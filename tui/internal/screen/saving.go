package screen

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
)

const (
	keepEvery = 250 * time.Millisecond
	// keptMarkFor outlasts the notice, which a GM in the middle of typing never sees.
	keptMarkFor = time.Minute
)

// wakeToKeep sees that keepFights, which follows every message, also runs when the save is touched
// while no key is pressed. It waits off the screen's goroutine, so that an idle screen draws nothing.
func (a *app) wakeToKeep() {
	before := a.statSave()
	a.background(func() later {
		// It gives up now and then, so that it does not outlive the screen for long.
		for range time.Minute / keepEvery {
			time.Sleep(keepEvery)
			if touched(before, a.statSave()) {
				break
			}
		}
		return a.wakeToKeep
	})
}

// statSave returns nil if there is no save.
func (a *app) statSave() fs.FileInfo {
	if path := a.savePath.Load(); path != nil {
		if info, err := os.Stat(*path); err == nil {
			return info
		}
	}
	return nil
}

func touched(before, now fs.FileInfo) bool {
	if before == nil || now == nil {
		return before != now
	}
	return !os.SameFile(before, now) || before.Size() != now.Size() || !before.ModTime().Equal(now.ModTime())
}

// keepFights moves any open fight whose file is lost to a new one.
func (a *app) keepFights() {
	var path string
	for _, l := range a.layers {
		if t, ok := l.(*table); ok {
			t.keepFight()
			path = t.fight.Path()
		}
	}
	a.savePath.Store(&path)
}

func (t *table) keepFight() {
	if t.fight.Keep(settings.Saves()) {
		t.keptAt = time.Now()
		t.tellMove(t.fight.LastMove())
	}
}

// SayMove words a fight's change of file.
func SayMove(move combat.Move) view.Message {
	m := view.Say("screen.written", view.Text(move.To))
	if !move.Cause.IsZero() {
		m = view.Say("save.kept", view.Text(move.From), move.Cause, view.Text(move.To))
	}
	if !move.Forwarded {
		return view.Say("save.watch_left", m)
	}
	return m
}

func (t *table) tellMove(move combat.Move) {
	style := canvas.Warn
	if move.Cause.IsZero() && move.Forwarded {
		style = canvas.Good
	} else if filepath.Dir(move.From) == filepath.Dir(move.To) { // the footer has two lines at most
		move.From, move.To = filepath.Base(move.From), filepath.Base(move.To)
	}
	t.notice = notice{t.lang().Say(SayMove(move)), style}
}

func (t *table) unsaved() bool { return t.fight.Path() == "" || t.fight.Unsaved() != nil }

func (t *table) close() {
	_, err := t.fight.KeepAndClose(settings.Saves())
	path := view.Text(shellWord(t.fight.Path()))
	switch move := t.fight.LastMove(); {
	case err != nil || t.unsaved():
		t.farewell = []view.Message{view.Say("screen.left_unsaved")}
	case move.Cause.IsZero():
		t.farewell = []view.Message{view.Say("screen.resume_with", path)}
	default:
		move.Forwarded = true // there is nothing more to watch
		t.tellMove(move)      // for the start screen, if that comes next
		t.farewell = []view.Message{SayMove(move), view.Say("save.kept_resume", path)}
	}
}

// saveNote is what a header of this width says of the save.
func (t *table) saveNote(width int) canvas.Line {
	const alarm = canvas.Bold | canvas.Reverse
	switch {
	case t.unsaved():
		return pane.Words(t.t("screen.not_saved", view.Text(t.keys.keyFor("save_as", false))), canvas.Bad|alarm)
	case time.Since(t.keptAt) < keptMarkFor:
		const roundAndPhase = 32
		move := t.fight.LastMove()
		each := (width - roundAndPhase - canvas.Width(t.t("save.kept_mark", view.Text(""), view.Text("")))) / 2
		return pane.Words(t.t("save.kept_mark", shortName(move.From, each), shortName(move.To, each)), canvas.Warn|alarm)
	}
	return pane.Words("✓ "+t.t("screen.saved"), canvas.Dim)
}

// shortName fits a file's name into a width. It keeps the end, which is where two such names differ.
func shortName(path string, width int) view.Message {
	name := filepath.Base(path)
	if canvas.Width(name) <= width {
		return view.Text(name)
	}
	end := []rune(strings.TrimSuffix(name, filepath.Ext(name)))
	if canvas.Width(string(end)) <= width {
		return view.Text(string(end))
	}
	for len(end) > 1 && canvas.Width(string(end)) >= width {
		end = end[1:]
	}
	return view.Text("…" + string(end))
}
