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
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// keptMarkFor is how long the header says that the fight has moved to a new file. The notice is not
// enough: a GM in the middle of typing never sees it.
const keptMarkFor = time.Minute

// A saveFile looks after the file of a live fight.
type saveFile struct {
	host   *host.Host
	keptAt time.Time // when the fight last had to leave its file
}

// A saveStatus says where a fight is saved, and whether all of it is.
type saveStatus struct {
	path           string
	err            error // why the file lacks some of the fight
	lastRelocation combat.Relocation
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
func (s *saveFile) keep(lang text.Language) ui.Action {
	var moved bool
	s.host.With(func(fight *combat.Fight) { moved = fight.Keep(settings.Saves()) })
	if !moved {
		return nil
	}
	s.keptAt = time.Now()
	return relocationNotice(lang, s.status().lastRelocation)
}

// askSaveAs asks where to save the fight from now on, and says how it is saved so far.
func (p *fightPage) askSaveAs(e ui.Env) ui.Action {
	s := &p.save
	suggested := unusedPath("", fileName(titleOf(fightOf(e).Snapshot)), saveExtension)
	ask := ui.Open(newPathInput(e, e.T("screen.save_as"), suggested, s.moveTo))
	status := s.status()
	if status.err != nil || status.path == "" {
		return ui.Sequence{ask, ui.Fail(status.err)}
	}
	return ui.Sequence{ask, ui.Notice{Text: e.T("screen.saved_in", view.Text(status.path)), Style: canvas.Dim}}
}

func (s *saveFile) moveTo(path string, e ui.Env) ui.Action {
	var err error
	s.host.With(func(fight *combat.Fight) { err = fight.SaveAs(path) })
	if err != nil {
		return ui.Fail(err)
	}
	s.keptAt = time.Time{}
	if move := s.status().lastRelocation; move.To != "" {
		return relocationNotice(e.Language, move)
	}
	return e.Tell("screen.written", view.Text(path))
}

func (s *saveFile) Close(e ui.Env) ui.Action {
	_, err := borrow(s.host, func(fight *combat.Fight) (bool, error) { return fight.KeepAndClose(settings.Saves()) })
	path, move := view.Text(shellWord(s.path())), s.status().lastRelocation
	switch {
	case err != nil || s.unsaved():
		return loss(&view.Refusal{Message: view.Say("screen.left_unsaved")})
	case move.Cause.IsZero():
		return farewell(view.Say("screen.resume_with", path))
	}
	move.Forwarded = true // the fight is over, so nobody needs a warning that watch has lost it
	// The notice is for the start screen, if that comes next.
	return ui.Sequence{relocationNotice(e.Language, move), farewell(SayRelocation(move), view.Say("save.kept_resume", path))}
}

// note returns the save's status for a header of this width.
func (s *saveFile) note(e ui.Env, width int) canvas.Line {
	const alarm = canvas.Bold | canvas.Reverse
	switch {
	case s.unsaved():
		return pane.Words(e.T("screen.not_saved", view.Text(keysOf(e).keyFor("save_as", false))), canvas.Bad|alarm)
	case time.Since(s.keptAt) < keptMarkFor:
		const roundAndPhase = 32
		move := s.status().lastRelocation
		each := (width - roundAndPhase - canvas.Width(e.T("save.kept_mark", view.Text(""), view.Text("")))) / 2
		return pane.Words(e.T("save.kept_mark", shortName(move.From, each), shortName(move.To, each)), canvas.Warn|alarm)
	}
	return pane.Words("✓ "+e.T("screen.saved"), canvas.Dim)
}

// SayRelocation words a fight's change of file.
func SayRelocation(move combat.Relocation) view.Message {
	m := view.Say("screen.written", view.Text(move.To))
	if !move.Cause.IsZero() {
		m = view.Say("save.kept", view.Text(move.From), move.Cause, view.Text(move.To))
	}
	if !move.Forwarded {
		return view.Say("save.watch_left", m)
	}
	return m
}

func relocationNotice(lang text.Language, move combat.Relocation) ui.Notice {
	style := canvas.Warn
	if move.Cause.IsZero() && move.Forwarded {
		style = canvas.Good
	} else if filepath.Dir(move.From) == filepath.Dir(move.To) { // the footer has two lines at most
		move.From, move.To = filepath.Base(move.From), filepath.Base(move.To)
	}
	return ui.Notice{Text: lang.Say(SayRelocation(move)), Style: style}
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

// keepEvery is how often the save is looked at while no key is pressed.
const keepEvery = time.Second

// watchSave waits for the save to be touched. It waits off the screen's goroutine, so that an idle
// screen draws nothing.
func (a *app) watchSave(ui.Env) ui.Action {
	before := a.statSave()
	return ui.Job(func() ui.Action {
		// It gives up now and then, so that it does not outlive the screen for long.
		for range time.Minute / keepEvery {
			time.Sleep(a.keepEvery)
			if touched(before, a.statSave()) {
				break
			}
		}
		// The message wakes the screen, so that keepFights runs although no key was pressed.
		return ui.On((*app).watchSave)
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

// keepFights moves any open fight whose file is lost to a new one, and writes its tray. It runs after every message.
func (a *app) keepFights() {
	var path string
	for _, l := range a.Layers {
		if p, ok := l.(*fightPage); ok {
			a.Do(p.save.keep(a.Language))
			path = p.save.path()
			if err := p.trayFile.Keep(p.view.tray, path); !p.save.unsaved() { // if the fight itself is unsaved, the header already shows that worse fault
				a.Do(ui.Fail(err))
			}
		}
	}
	a.savePath.Store(&path)
}
