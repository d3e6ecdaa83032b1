package screen

import (
	"path/filepath"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// keptMarkFor is how long the header says that the fight has moved to a new file. The notice is not
// enough: a GM in the middle of typing never sees it.
const keptMarkFor = time.Minute

// A saveFile looks after the file of a live fight.
type saveFile struct {
	host   *host.Host
	keptAt time.Time // when the fight last had to leave its file
}

// A saveStatus is what a fight says of its file.
type saveStatus struct {
	path     string
	err      error // why the file lacks some of the fight
	lastMove combat.Relocation
}

func (s *saveFile) status() (status saveStatus) {
	s.host.With(func(fight *combat.Fight) { status = saveStatus{fight.Path(), fight.Unsaved(), fight.LastRelocation()} })
	return status
}

func (s *saveFile) path() string { return s.status().path }

func (s *saveFile) unsaved() bool {
	status := s.status()
	return status.path == "" || status.err != nil
}

// keep moves the fight to a new file if its own is lost.
func (s *saveFile) keep(lang text.Language) action {
	var moved bool
	s.host.With(func(fight *combat.Fight) { moved = fight.Keep(settings.Saves()) })
	if !moved {
		return nil
	}
	s.keptAt = time.Now()
	return moveNotice(lang, s.status().lastMove)
}

// askPath asks where to save the fight from now on, and says how it is saved so far.
func (s *saveFile) askPath(e env) action {
	suggested := unusedPath("", fileName(titleOf(e.fight.Snapshot)), saveExtension)
	ask := open{newPathInput(e, e.t("screen.save_as"), suggested, func(path string, _ env) action { return saveAs{path} })}
	status := s.status()
	if status.err != nil || status.path == "" {
		return sequence{ask, failIf(status.err)}
	}
	return sequence{ask, notice{e.t("screen.saved_in", view.Text(status.path)), canvas.Dim}}
}

func (s *saveFile) moveTo(path string, e env) action {
	var err error
	s.host.With(func(fight *combat.Fight) { err = fight.SaveAs(path) })
	if err != nil {
		return failure{err}
	}
	s.keptAt = time.Time{}
	if move := s.status().lastMove; move.To != "" {
		return moveNotice(e.lang, move)
	}
	return e.tell("screen.written", view.Text(path))
}

func (s *saveFile) close(e env) action {
	_, err := borrow(s.host, func(fight *combat.Fight) (bool, error) { return fight.KeepAndClose(settings.Saves()) })
	path, move := view.Text(shellWord(s.path())), s.status().lastMove
	switch {
	case err != nil || s.unsaved():
		return loss{&view.Refusal{Message: view.Say("screen.left_unsaved")}}
	case move.Cause.IsZero():
		return farewell{view.Say("screen.resume_with", path)}
	}
	move.Forwarded = true // there is nothing more to watch
	// The notice is for the start screen, if that comes next.
	return sequence{moveNotice(e.lang, move), farewell{SayMove(move), view.Say("save.kept_resume", path)}}
}

// note is what a header of this width says of the save.
func (s *saveFile) note(e env, width int) canvas.Line {
	const alarm = canvas.Bold | canvas.Reverse
	switch {
	case s.unsaved():
		return pane.Words(e.t("screen.not_saved", view.Text(e.keys.keyFor("save_as", false))), canvas.Bad|alarm)
	case time.Since(s.keptAt) < keptMarkFor:
		const roundAndPhase = 32
		move := s.status().lastMove
		each := (width - roundAndPhase - canvas.Width(e.t("save.kept_mark", view.Text(""), view.Text("")))) / 2
		return pane.Words(e.t("save.kept_mark", shortName(move.From, each), shortName(move.To, each)), canvas.Warn|alarm)
	}
	return pane.Words("✓ "+e.t("screen.saved"), canvas.Dim)
}

// SayMove words a fight's change of file.
func SayMove(move combat.Relocation) view.Message {
	m := view.Say("screen.written", view.Text(move.To))
	if !move.Cause.IsZero() {
		m = view.Say("save.kept", view.Text(move.From), move.Cause, view.Text(move.To))
	}
	if !move.Forwarded {
		return view.Say("save.watch_left", m)
	}
	return m
}

func moveNotice(lang text.Language, move combat.Relocation) notice {
	style := canvas.Warn
	if move.Cause.IsZero() && move.Forwarded {
		style = canvas.Good
	} else if filepath.Dir(move.From) == filepath.Dir(move.To) { // the footer has two lines at most
		move.From, move.To = filepath.Base(move.From), filepath.Base(move.To)
	}
	return notice{lang.Say(SayMove(move)), style}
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
