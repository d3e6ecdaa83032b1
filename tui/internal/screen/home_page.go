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
	"engage/tui/internal/ui"
)

// A homePage is the start screen: the saved fights, newest first, and the ways to begin one.
type homePage struct {
	options func() combat.Options // gives a new fight its seed
	keys    keymap
	saves   []*save
	at      int // the row under the cursor; the starters come before the saves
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

func openHome(keys keymap, options func() combat.Options) ui.Action {
	h := &homePage{keys: keys.on(inHome, ""), options: options}
	reading := h.list()
	h.at = slices.Index(starters, "demo")
	if len(h.saves) > 0 {
		h.at = len(starters)
	}
	return ui.Sequence{ui.Open(h), reading}
}

func (h *homePage) Furnish(e ui.Env) ui.Env {
	e.Furnishing = furnishing{keys: h.keys}
	return e
}

func (h *homePage) Wake(ui.Env) ui.Action {
	if h.reviewed != nil {
		_ = h.reviewed.Close() // it was only read
		h.reviewed = nil
	}
	return h.list()
}

func (h *homePage) list() ui.Action {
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
func (h *homePage) readNext() ui.Action {
	i := slices.IndexFunc(h.saves, func(s *save) bool { return !s.read })
	if i < 0 {
		return nil
	}
	row := h.saves[i]
	row.read = true
	s := *row
	return ui.Job(func() ui.Action {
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
		return ui.Resume(h, func(ui.Env) ui.Action {
			*row = s
			return h.readNext()
		})
	})
}

func (h *homePage) step(by int) ui.Action {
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

func (h *homePage) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, ok := h.keys.find(k); ok {
		return b.home(h, e)
	}
	return nil
}

// confirm does what the row under the cursor stands for.
func (h *homePage) confirm(e ui.Env) ui.Action {
	s := h.current()
	switch {
	case s == nil:
		return h.keys.named(starters[h.at]).home(h, e)
	case combat.NeedsNewer(s.err):
		return ui.Fail(s.err)
	case s.err != nil:
		return ui.Open(&ui.Confirmation{Question: e.Language.Error(s.err), Key: "y", Label: "hint.recover", Yes: ui.Resume(h, func(ui.Env) ui.Action { return playOn(combat.Recover(s.path)) })})
	}
	return h.openFile(s.path, e)
}

func playOn(fight *combat.Fight, err error) ui.Action {
	return ui.Sequence{ui.Fail(err), playFight(fight, nil)}
}

func (h *homePage) begin(encounter combat.Encounter, err error) ui.Action {
	if err != nil {
		return ui.Fail(err)
	}
	h.at = len(starters) // the cursor moves to the row where the new save will be listed
	return playFight(combat.Start(encounter.Opening), encounter.Notes)
}

func (h *homePage) askOpen(e ui.Env) ui.Action {
	return ui.Open(newPathInput(e, e.T("screen.open"), "", h.openFile))
}

func askGame(e ui.Env, title string, then func(view.System) ui.Action) ui.Action {
	p := &ui.Picker{Title: title, Choose: func(picked []int, _ ui.Env) ui.Action { return then(combat.Systems()[picked[0]]) }}
	for _, system := range combat.Systems() {
		p.AddRow(e.Language.Say(view.Term("system", system)), canvas.Plain)
	}
	return ui.Open(p.Ready())
}

func (h *homePage) askDemo(e ui.Env) ui.Action {
	return askGame(e, e.T("key.demo"), func(system view.System) ui.Action {
		return ui.Sequence{ui.CloseTop, ui.Resume(h, func(ui.Env) ui.Action { return h.begin(combat.Demo(system, h.options())) })}
	})
}

func (h *homePage) askNew(e ui.Env) ui.Action {
	return askGame(e, e.T("key.new"), func(system view.System) ui.Action {
		return ui.Open(ui.NewInput(e.T("screen.title"), "", func(title string, _ ui.Env) ui.Action { return h.startEmpty(system, title, combat.Snapshot{}) }))
	})
}

func (h *homePage) replay(ui.Env) ui.Action {
	s := h.current()
	if s == nil {
		return nil
	}
	fight, err := combat.Review(s.path)
	if err != nil {
		return ui.Fail(err)
	}
	h.reviewed = fight
	return startReplay(host.New(fight), 0)
}

func (h *homePage) askRename(e ui.Env) ui.Action {
	if h.current() == nil {
		return nil
	}
	s := *h.current()
	return ui.Open(ui.NewInput(e.T("screen.title"), s.Title, func(title string, _ ui.Env) ui.Action {
		if title == "" {
			return nil
		}
		if err := retitle(s, title); err != nil {
			return ui.Fail(err)
		}
		h.at = len(starters)
		return ui.CloseTop
	}))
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

func (h *homePage) askDelete(e ui.Env) ui.Action {
	s := h.current()
	if s == nil {
		return nil
	}
	remove := ui.Resume(h, func(ui.Env) ui.Action {
		err := combat.RemoveSave(s.path)
		return ui.Sequence{h.list(), ui.Fail(err)}
	})
	return ui.Open(&ui.Confirmation{Question: e.T("screen.delete", view.Text(s.name())), Key: "y", Label: "hint.delete", Yes: remove})
}

func (s *save) name() string {
	return cmp.Or(s.Title, strings.TrimSuffix(filepath.Base(s.path), saveExtension))
}

func (h *homePage) openFile(path string, _ ui.Env) ui.Action {
	if !combat.IsSave(path) {
		return h.begin(combat.Load(path, h.options()))
	}
	return playOn(combat.Resume(path))
}

// startScenario begins the built-in scenario. The party is zero unless it comes from an earlier save.
func (h *homePage) startScenario(party combat.Snapshot) ui.Action {
	return ui.Resume(h, func(ui.Env) ui.Action { return h.begin(combat.DemoScenario(h.optionsWith(party))) })
}

// startEmpty begins a fight with nobody in it but the party, and asks who else is.
func (h *homePage) startEmpty(system view.System, title string, party combat.Snapshot) ui.Action {
	options := h.optionsWith(party)
	options.LinesOfSight = true
	encounter, err := combat.Empty(system, title, options)
	return ui.Sequence{ui.Fail(err), ui.CloseDialogs, ui.Resume(h, func(ui.Env) ui.Action { return h.begin(encounter, nil) }), invoke("quick_add")}
}

// Click starts what a row stands for. A save is only selected at first, so that it can be replayed or renamed.
func (h *homePage) Click(at ui.Pointer, e ui.Env) ui.Action {
	if at.Kind != canvas.RowSpot {
		return nil
	}
	again := h.at == at.Index
	h.at = at.Index
	if h.current() != nil && !again {
		return nil
	}
	return h.confirm(e)
}

func (h *homePage) Wheel(by int, _ ui.Pointer, _ ui.Env) ui.Action {
	h.at = ui.Slide(h.at, by, len(starters)+len(h.saves))
	return nil
}

// askParty begins a new scenario with the PCs of the save under the cursor, which is only read.
func (h *homePage) askParty(e ui.Env) ui.Action {
	s := h.current()
	if s == nil {
		return e.Warn("stage.choose_save")
	}
	earlier, err := combat.Review(s.path)
	if err != nil {
		return ui.Fail(err)
	}
	party := earlier.Now()
	if err := earlier.Close(); err != nil {
		return ui.Fail(err)
	}
	var names []string
	for _, c := range party.Board().Combatants {
		if c.Side == view.PC {
			names = append(names, c.Name)
		}
	}
	if len(names) == 0 {
		return e.Warn("stage.no_party")
	}

	p := &ui.Picker{Title: e.T("stage.with_party", view.Texts(names))}
	var ways []ui.Action
	offer := func(label string, way ui.Action) {
		p.Items, ways = append(p.Items, ui.Item{Label: pane.Words(e.T(label), canvas.Plain)}), append(ways, way)
	}
	offer("stage.party_file", ui.Open(newPathInput(e, e.T("screen.open"), "", func(path string, e ui.Env) ui.Action {
		if combat.IsSave(path) {
			return e.Warn("stage.party_not_save")
		}
		return h.begin(combat.Load(path, h.optionsWith(party)))
	})))
	if combat.Game(party.System()).Scenario {
		offer("stage.party_built_in", h.startScenario(party))
	}
	offer("stage.party_empty", ui.Open(ui.NewInput(e.T("screen.title"), "", func(title string, _ ui.Env) ui.Action {
		return h.startEmpty(party.System(), cmp.Or(title, e.T("stage.sequel", view.Text(s.name()))), party)
	})))
	p.Choose = func(picked []int, _ ui.Env) ui.Action { return ui.Sequence{ui.CloseTop, ways[picked[0]]} }
	return ui.Open(p.Ready())
}

func (h *homePage) optionsWith(party combat.Snapshot) combat.Options {
	options := h.options()
	options.Party = party
	return options
}
