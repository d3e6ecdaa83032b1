package screen

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
)

// A home is the start screen: the saved fights, newest first, and the ways to begin one.
type home struct {
	*app
	keys  keymap
	saves []*save
	at    int // counts the starters first, then the saves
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
var starters = []string{"new", "open", "demo"}

func (*home) isPage() {}

func newHome(a *app) *home {
	h := &home{app: a, keys: a.keys.on(inHome, "")}
	h.list()
	h.at = slices.Index(starters, "demo")
	if len(h.saves) > 0 {
		h.at = len(starters)
	}
	return h
}

func (h *home) wake() {
	if h.reviewed != nil {
		_ = h.reviewed.Close() // it was only read
		h.reviewed = nil
	}
	h.list()
}

func (h *home) list() {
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
	h.readNext()
}

func (h *home) readNext() {
	i := slices.IndexFunc(h.saves, func(s *save) bool { return !s.read })
	if i < 0 {
		return
	}
	row := h.saves[i]
	row.read = true
	s := *row
	h.background(func() later {
		var fight *combat.Fight
		fight, s.err = combat.Review(s.path)
		if s.err == nil {
			board := fight.Now().Board()
			s.Heading = board.Heading
			for _, c := range board.Combatants {
				if c.State == view.Up && !c.Secret {
					s.standing = append(s.standing, c.Name)
				}
			}
			s.err = fight.Close()
		}
		return func() {
			*row = s
			h.readNext()
		}
	})
}

func (h *home) step(by int) {
	n := len(starters) + len(h.saves)
	h.at = (h.at + by + n) % n
}

// current returns the save under the cursor, or nil.
func (h *home) current() *save {
	if h.at < len(starters) {
		return nil
	}
	return h.saves[h.at-len(starters)]
}

func (h *home) press(k key) {
	if b, ok := h.keys.find(k); ok {
		b.home(h)
	}
}

func (h *home) options() combat.Options {
	return combat.Options{Seed: h.seed(), Rolls: h.settings.Rolls}
}

func (h *home) open() {
	s := h.current()
	switch {
	case s == nil:
		h.keys[slices.IndexFunc(h.keys, func(b binding) bool { return b.action == starters[h.at] })].home(h)
	case combat.NeedsNewer(s.err):
		h.failed(s.err)
	case s.err != nil:
		h.push(&confirmation{app: h.app, question: h.lang().Error(s.err), key: "y", label: "hint.recover", yes: func() {
			if fight, err := combat.Recover(s.path); !h.failed(err) {
				h.play(fight, nil)
			}
		}})
	default:
		h.failed(h.openPath(s.path))
	}
}

func (h *home) openFile() { h.askPath(h.t("screen.open"), "", h.openPath) }

func (h *home) openPath(path string) error {
	if !combat.IsSave(path) {
		return h.begin(combat.Load(path, h.options()))
	}
	fight, err := combat.Resume(path)
	if err == nil {
		h.play(fight, nil)
	}
	return err
}

func (h *home) begin(e combat.Encounter, err error) error {
	if err == nil {
		h.at = len(starters) // where it will be listed
		h.play(combat.Start(e.Opening), e.Notes)
	}
	return err
}

func (h *home) pickGame(title string, then func(view.System)) {
	p := &picker{title: title, choose: func(picked []int) { then(combat.Systems()[picked[0]]) }}
	for _, system := range combat.Systems() {
		p.items = append(p.items, item{label: pane.Words(h.lang().Say(view.Term("system", system)), canvas.Plain)})
	}
	h.pick(p)
}

func (h *home) demo() {
	h.pickGame(h.t("key.demo"), func(system view.System) {
		h.pop()
		h.failed(h.begin(combat.Demo(system, h.options())))
	})
}

func (h *home) create() {
	h.pickGame(h.t("key.new"), func(system view.System) {
		h.ask(h.t("screen.title"), "", func(_ *input, title string) {
			e, err := combat.Empty(system, title, h.options())
			if !h.failed(err) {
				h.popTo(h)
				h.at = len(starters)
				h.play(combat.Start(e.Opening), nil).quickAdd()
			}
		})
	})
}

func (h *home) replay() {
	if s := h.current(); s != nil {
		if fight, err := combat.Review(s.path); !h.failed(err) {
			h.reviewed = fight
			h.push(newReplay(h.app, fight, 0))
		}
	}
}

// rename changes the title, which is a step like any other edit, and names the file after it.
func (h *home) rename() {
	s := h.current()
	if s == nil {
		return
	}
	h.ask(h.t("screen.title"), s.Title, func(_ *input, title string) {
		if title != "" && !h.failed(retitle(s, title)) {
			h.at = len(starters)
			h.pop()
		}
	})
}

func retitle(s *save, title string) error {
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

func (h *home) delete() {
	if s := h.current(); s != nil {
		h.push(&confirmation{app: h.app, question: h.t("screen.delete", view.Text(s.name())), key: "y", label: "hint.delete", yes: func() {
			h.failed(combat.RemoveSave(s.path))
			h.list()
		}})
	}
}

func (s *save) name() string {
	return cmp.Or(s.Title, strings.TrimSuffix(filepath.Base(s.path), saveExtension))
}

func (h *home) draw(f *frame) {
	r := f.stage
	top, r := r.SplitTop(len(starters) + 4)
	f.Line(2, 1, top.W-2, canvas.Line{{Text: "engage", Style: canvas.Accent | canvas.Bold}, {Text: "  " + h.t("screen.tagline"), Style: canvas.Dim}})
	for i, action := range starters {
		line := canvas.Line{{Text: canvas.Pad(h.keys.keyFor(action, false), 3), Style: canvas.Key | canvas.Bold}, {Text: h.lang().Say(view.Term("key", action))}}
		h.drawRow(f, canvas.Rect{X: 2, Y: 3 + i, W: top.W - 4, H: 1}, line, i)
	}
	room := f.Frame(r, h.t("screen.saves"), pane.Words(strconv.Itoa(len(h.saves)), canvas.Dim))
	if len(h.saves) == 0 {
		f.Text(room.X, room.Y, room.W, h.t("screen.no_saves"), canvas.Dim)
	}
	first := pane.Window(h.at-len(starters), len(h.saves), room.H/2)
	for i, s := range h.saves[first:min(len(h.saves), first+room.H/2)] {
		head, more := h.describe(s, room.W-2)
		h.drawRow(f, canvas.Rect{X: room.X, Y: room.Y + 2*i, W: room.W, H: 2}, head, len(starters)+first+i)
		f.Line(room.X+2, room.Y+2*i+1, room.W-2, more)
		if h.current() == s {
			f.Tint(canvas.Rect{X: room.X, Y: room.Y + 2*i + 1, W: room.W, H: 1}, canvas.Selected)
		}
	}
	f.stage = r
	hints := []pane.Hint{h.hint("enter", "hint.choose")}
	if h.current() != nil {
		hints = append([]pane.Hint{h.hint("enter", "hint.resume")}, h.keys.hints(h.lang(), "review", "rename", "delete")...)
	}
	f.Footer(f.footer, h.notice.line(), nil, append(hints, h.keys.hints(h.lang(), "language", "help", "quit")...))
}

func (h *home) drawRow(f *frame, r canvas.Rect, line canvas.Line, n int) {
	f.Line(r.X+2, r.Y, r.W-2, line)
	if n == h.at {
		f.Text(r.X, r.Y, 1, "▸", canvas.Accent|canvas.Bold)
		r.H = 1
		f.Tint(r, canvas.Selected)
	}
}

func (h *home) describe(s *save, width int) (head, more canvas.Line) {
	when := s.changed.Format("2006-01-02 15:04")
	head = canvas.Line{{Text: canvas.Pad(s.name(), max(0, width-len(when))), Style: canvas.Bold}, {Text: when, Style: canvas.Dim}}
	switch {
	case combat.NeedsNewer(s.err):
		return head, pane.Words(h.t("save.needs_newer"), canvas.Warn)
	case s.err != nil:
		return head, pane.Words("✗ "+h.t("screen.damaged"), canvas.Bad)
	case s.System == "":
		return head, nil
	}
	stage := view.Say("log.round", view.Number(s.Round))
	if s.Phase == view.Over || s.Round == 0 {
		stage = view.Term("phase", s.Phase)
	}
	return head, pane.Words(h.t("screen.save_row", view.Term("system", s.System), stage, view.Texts(s.standing)), canvas.Dim)
}
