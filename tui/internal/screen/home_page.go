package screen

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
)

// A homePage is the start screen: the saved fights, newest first, and the ways to begin one.
type homePage struct {
	options func() combat.Options // for a new fight
	keys    keymap
	saves   []*save
	at      int // counts the starters first, then the saves
	// reviewed stays open under its replay, which reads the late steps of a long save on demand.
	reviewed *combat.Fight
}

// A save is one row of the list. It is read in the background, so that a long list opens at once.
type save struct {
	path    string
	changed time.Time
	read    bool
	err     error
	view.Heading
	standing []string
}

// starters are the rows above the saves.
var starters = []string{"new", "open", "demo", "scenario"}

// The actions that the start screen carries out. A party is zero unless it comes from an earlier save.
type (
	openFile   struct{ path string }
	startDemo  struct{ system view.System }
	startEmpty struct {
		system view.System
		title  string
		party  combat.Snapshot
	}
	startScenario struct{ party combat.Snapshot }
	startFile     struct {
		path  string
		party combat.Snapshot
	}
	recoverSave struct{ path string }
	deleteSave  struct{ path string }
	renameSave  struct {
		save  save
		title string
	}
)

func (openFile) isAction()      {}
func (startDemo) isAction()     {}
func (startEmpty) isAction()    {}
func (startScenario) isAction() {}
func (startFile) isAction()     {}
func (recoverSave) isAction()   {}
func (deleteSave) isAction()    {}
func (renameSave) isAction()    {}

func openHome(keys keymap, options func() combat.Options) action {
	h := &homePage{keys: keys.on(inHome, ""), options: options}
	reading := h.list()
	h.at = slices.Index(starters, "demo")
	if len(h.saves) > 0 {
		h.at = len(starters)
	}
	return sequence{open{h}, reading}
}

func (h *homePage) furnish(e env) env {
	e.keys = h.keys
	return e
}

func (h *homePage) carryOut(act action, _ env) action {
	switch act := act.(type) {
	case openFile:
		if !combat.IsSave(act.path) {
			return startFile{path: act.path}
		}
		return playOn(combat.Resume(act.path))
	case startFile:
		return h.begin(combat.Load(act.path, h.optionsWith(act.party)))
	case startScenario:
		return h.begin(combat.DemoScenario(h.optionsWith(act.party)))
	case startDemo:
		return h.begin(combat.Demo(act.system, h.options()))
	case startEmpty:
		options := h.optionsWith(act.party)
		options.LinesOfSight = true
		encounter, err := combat.Empty(act.system, act.title, options)
		if err != nil {
			return failure{err}
		}
		return sequence{closeDialogs{}, resume{h, func(env) action { return h.begin(encounter, nil) }}, invoke{"quick_add"}}
	case recoverSave:
		return playOn(combat.Recover(act.path))
	case deleteSave:
		err := combat.RemoveSave(act.path)
		return sequence{h.list(), failIf(err)}
	case renameSave:
		if err := retitle(act.save, act.title); err != nil {
			return failure{err}
		}
		h.at = len(starters)
	}
	return nil
}

func (h *homePage) wake(env) action {
	if h.reviewed != nil {
		_ = h.reviewed.Close() // it was only read
		h.reviewed = nil
	}
	return h.list()
}

func (h *homePage) list() action {
	entries, _ := os.ReadDir(settings.Saves()) // a folder that is missing holds no saves
	var saves []*save
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() || filepath.Ext(entry.Name()) != saveExtension {
			continue
		}
		s := &save{path: filepath.Join(settings.Saves(), entry.Name()), changed: info.ModTime()}
		if i := slices.IndexFunc(h.saves, func(old *save) bool { return old.path == s.path && old.changed.Equal(s.changed) }); i >= 0 {
			s = h.saves[i]
		}
		saves = append(saves, s)
	}
	slices.SortStableFunc(saves, func(a, b *save) int { return b.changed.Compare(a.changed) })
	h.saves, h.at = saves, min(h.at, len(starters)+len(saves)-1)
	return h.readNext()
}

// readNext reads the first save that has not been read, and then goes on to the next.
func (h *homePage) readNext() action {
	i := slices.IndexFunc(h.saves, func(s *save) bool { return !s.read })
	if i < 0 {
		return nil
	}
	row := h.saves[i]
	row.read = true
	s := *row
	return job(func() action {
		var fight *combat.Fight
		fight, s.err = combat.Review(s.path)
		if s.err == nil {
			board := fight.Now().Board()
			s.Heading = board.Heading
			for _, c := range board.Combatants {
				elsewhere := c.Side == view.PC && c.State == view.Left && len(board.Scenes) > 0
				if (c.State == view.Up || elsewhere) && !c.Secret {
					s.standing = append(s.standing, c.Name)
				}
			}
			s.err = fight.Close()
		}
		return resume{h, func(env) action {
			*row = s
			return h.readNext()
		}}
	})
}

func (h *homePage) step(by int) action {
	n := len(starters) + len(h.saves)
	h.at = (h.at + by + n) % n
	return nil
}

// current returns the save under the cursor, or nil.
func (h *homePage) current() *save {
	if h.at < len(starters) {
		return nil
	}
	return h.saves[h.at-len(starters)]
}

func (h *homePage) press(k keyPress, e env) action {
	if b, ok := h.keys.find(k); ok {
		return b.home(h, e)
	}
	return nil
}

// confirm does what the row under the cursor stands for.
func (h *homePage) confirm(e env) action {
	s := h.current()
	switch {
	case s == nil:
		return h.keys.named(starters[h.at]).home(h, e)
	case combat.NeedsNewer(s.err):
		return failure{s.err}
	case s.err != nil:
		return open{&confirmation{question: e.lang.Error(s.err), key: "y", label: "hint.recover", yes: recoverSave{s.path}}}
	}
	return openFile{s.path}
}

func playOn(fight *combat.Fight, err error) action {
	return sequence{failIf(err), playFight{fight: fight}}
}

func (h *homePage) begin(encounter combat.Encounter, err error) action {
	if err != nil {
		return failure{err}
	}
	h.at = len(starters) // where it will be listed
	return playFight{combat.Start(encounter.Opening), encounter.Notes}
}

func askOpen(e env) action {
	return open{newPathInput(e, e.t("screen.open"), "", func(path string, _ env) action { return openFile{path} })}
}

func askGame(e env, title string, then func(view.System) action) action {
	p := &picker{title: title, choose: func(picked []int, _ env) action { return then(combat.Systems()[picked[0]]) }}
	for _, system := range combat.Systems() {
		p.items = append(p.items, item{label: pane.Words(e.lang.Say(view.Term("system", system)), canvas.Plain)})
	}
	return open{p.ready()}
}

func askDemo(e env) action {
	return askGame(e, e.t("key.demo"), func(system view.System) action { return sequence{closeTop{}, startDemo{system}} })
}

func askNew(e env) action {
	return askGame(e, e.t("key.new"), func(system view.System) action {
		return open{newInput(e.t("screen.title"), "", func(title string, _ env) action { return startEmpty{system: system, title: title} })}
	})
}

func (h *homePage) review(env) action {
	s := h.current()
	if s == nil {
		return nil
	}
	fight, err := combat.Review(s.path)
	if err != nil {
		return failure{err}
	}
	h.reviewed = fight
	return startReplay{host.New(fight), 0}
}

func (h *homePage) askRename(e env) action {
	if h.current() == nil {
		return nil
	}
	s := *h.current()
	return open{newInput(e.t("screen.title"), s.Title, func(title string, _ env) action {
		if title == "" {
			return nil
		}
		return sequence{renameSave{s, title}, closeTop{}}
	})}
}

// retitle changes the title, which is a step like any other edit, and names the file after it.
func retitle(s save, title string) error {
	cmd, err := combat.Parse("option title " + combat.Quote(title))
	if err != nil {
		return err
	}
	fight, err := combat.Resume(s.path)
	if err != nil {
		return err
	}
	_, err = fight.Do(cmd)
	err = cmp.Or(err, fight.Unsaved(), fight.Close())
	if err != nil {
		return err
	}
	return combat.RenameSave(s.path, unusedPath(filepath.Dir(s.path), s.changed.Format(time.DateOnly)+"-"+fileName(title), saveExtension))
}

func (h *homePage) askDelete(e env) action {
	s := h.current()
	if s == nil {
		return nil
	}
	return open{&confirmation{question: e.t("screen.delete", view.Text(s.name())), key: "y", label: "hint.delete", yes: deleteSave{s.path}}}
}

func (s *save) name() string {
	return cmp.Or(s.Title, strings.TrimSuffix(filepath.Base(s.path), saveExtension))
}
