package screen

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// An app is the Bubble Tea model: a stack of layers, and what they all share.
type app struct {
	settings settings.Settings
	keys     keymap
	layers   []layer
	notice   notice
	farewell []view.Message
	lost     error // a fight was closed with steps that no file has
	commands []tea.Cmd
	seed     func() uint64          // for a new fight
	savePath atomic.Pointer[string] // of the fight on top

	news      *newsDesk // of the fight that was opened last
	clipboard systemClipboard
	network   network

	canvas *canvas.Canvas
	theme  *canvas.Theme
	dark   bool
	depth  colorprofile.Profile
	w, h   int
	typing bool // the last frame had a text field

	terminal io.Writer // nil in tests
}

const (
	leastWidth  = 40
	leastHeight = 12
	footerRows  = 3
)

func newApp(cfg Config) *app {
	a := &app{settings: cfg.Settings, seed: rand.Uint64, canvas: canvas.New(0, 0), dark: cfg.Settings.Theme != settings.Light, depth: colorprofile.TrueColor}
	a.network = network{port: anyPort, public: cfg.Settings.PublicAddress}
	var faults view.Problems
	a.keys, faults = newKeymap(cfg.Settings.Keys)
	faults = append(cfg.Problems, faults...)
	if len(faults) > 0 {
		faults[0].File = ""
		e := a.envOf(nil)
		a.notice = e.warn("settings.fault", view.Text(e.lang.Problem(faults[0])))
	}
	a.restyle()
	return a
}

func (a *app) restyle() { a.theme = canvas.NewTheme(a.dark, a.depth, a.settings.ASCII) }

// envOf returns the env of a layer, furnished by its page. One that is not open gets no page's.
func (a *app) envOf(l layer) env {
	e := env{lang: a.settings.Language, height: a.h, notice: a.notice}
	at := slices.Index(a.layers, l)
	e.over = a.layers[at+1:]
	if p := lastPage(a.layers[:at+1]); p != nil {
		return p.furnish(e)
	}
	return e
}

func lastPage(layers []layer) page {
	for _, l := range slices.Backward(layers) {
		if p, ok := l.(page); ok {
			return p
		}
	}
	return nil
}

func (a *app) page() page { return lastPage(a.layers) }

func (a *app) top() layer {
	if len(a.layers) == 0 {
		return nil
	}
	return a.layers[len(a.layers)-1]
}

func (a *app) push(l layer) { a.layers = append(a.layers, l) }

func (a *app) pop() {
	top := a.top()
	e := a.envOf(top)
	a.layers = a.layers[:len(a.layers)-1]
	if c, ok := top.(closer); ok {
		a.do(c.close(e))
	}
	if w, ok := a.top().(waker); ok {
		a.do(w.wake(a.envOf(a.top())))
	}
}

func (a *app) closeDialogs() {
	for {
		switch a.top().(type) {
		case nil, page, anchor:
			return
		}
		a.pop()
	}
}

func (a *app) closeAll() {
	for len(a.layers) > 0 {
		a.pop()
	}
}

func (a *app) leave() action {
	if p, ok := a.top().(*fightPage); ok && p.save.unsaved() {
		return a.askBeforeLosing(p, closeTop{})
	}
	return closeTop{}
}

func (a *app) askBeforeLosing(p *fightPage, quit action) action {
	question := a.envOf(p).t("screen.quit_unsaved", view.Text(p.keys.keyFor("save_as", false)))
	return open{quitQuestion{&confirmation{question: question, key: "y", label: "hint.quit", yes: quit}}}
}

// A quitQuestion asks whether to give up steps that are not saved.
type quitQuestion struct{ *confirmation }

// press lets the key that the question names save the fight at once.
func (q quitQuestion) press(k keyPress, e env) action {
	if b, _ := e.keys.find(k); b.name == "save_as" {
		return sequence{closeTop{}, b.fight(e)}
	}
	return q.confirmation.press(k, e)
}

// interrupt quits from anywhere. If that would lose steps it asks first, and a second Ctrl+C is a yes.
func (a *app) interrupt() {
	_, asked := a.top().(quitQuestion)
	for _, l := range a.layers {
		if p, ok := l.(*fightPage); ok && p.save.unsaved() && !asked {
			for a.top() != l {
				a.pop()
			}
			a.do(a.askBeforeLosing(p, closeAll{}))
			return
		}
	}
	a.closeAll()
}

// showError puts an error of one line in the footer, and a longer one in a reader.
func (a *app) showError(err error) {
	e := a.envOf(nil)
	lines := strings.Split(e.lang.Error(err), "\n")
	if len(lines) > 1 {
		a.push(newReader(e.t("screen.problems"), lines))
	} else {
		a.notice = notice{"✗ " + lines[0], canvas.Bad}
	}
}

func (a *app) nextLanguage() action {
	next := text.Languages[(slices.Index(text.Languages, a.settings.Language)+1)%len(text.Languages)]
	a.settings.Language = next
	return sequence{failIf(settings.KeepLanguage(next)), a.envOf(nil).tell("screen.language")}
}

// play opens a fight's page. A fight that cannot be given a file is played all the same.
func (a *app) play(fight *combat.Fight, notes view.Problems) *fightPage {
	var err error
	isNew := fight.Path() == "" && fight.Len() == 0
	if fight.Path() == "" {
		err = saveNew(fight)
	}
	p := newFightPage(host.New(fight), a.keys, a.network)
	a.push(p)
	a.do(failIf(p.restoreTray(fight.Path())))
	a.news = newNewsDesk(p)
	if isNew {
		a.do(reviewOpening(a.envOf(p)))
	}
	a.do(sequence{p.listen(), failIf(err)})
	a.do(showNotes(a.envOf(p), notes))
	a.do(p.remindOfServing(a.envOf(p)))
	return p
}

func (a *app) playFork(fork playFork) {
	a.pop()
	if _, live := a.top().(*fightPage); live {
		a.pop()
	}
	if p := a.play(fork.fight, nil); a.do(failIf(p.restoreTray(fork.from))) && !p.save.unsaved() {
		a.notice = a.envOf(p).tell("screen.forked", view.Text(p.save.path()))
	}
}

func (a *app) openHome() {
	a.do(openHome(a.keys, func() combat.Options {
		return combat.Options{Seed: a.seed(), Rolls: a.settings.Rolls, Library: combat.OpenLibrary(settings.Library(view.DX3))}
	}))
}

func (a *app) Init() tea.Cmd {
	a.watchSave()
	if a.terminal != nil && !a.theme.ASCII() {
		// A command could land on the first frame, so this is written now. A terminal that fails will fail the renderer too.
		_, _ = io.WriteString(a.terminal, canvas.WidthProbe())
	}
	if a.settings.Theme != settings.Dark && a.settings.Theme != settings.Light {
		a.commands = append(a.commands, tea.RequestBackgroundColor)
	}
	return a.flush()
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.take(msg)
	return a, a.flush()
}

func (a *app) take(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		const most = 1000 // past this a terminal is lying, and a frame would eat the memory
		a.w, a.h = min(msg.Width, most), min(msg.Height, most)
	case tea.BackgroundColorMsg:
		a.dark = msg.IsDark()
		a.restyle()
	case tea.ColorProfileMsg:
		a.depth = min(a.depth, msg.Profile)
		a.restyle()
	case tea.CursorPositionMsg:
		if canvas.ProbedWide(msg.X) {
			a.settings.ASCII = true
			a.restyle()
			a.commands = append(a.commands, tea.ClearScreen)
		}
	case tea.MouseClickMsg:
		a.useMouse(msg.Mouse())
	case tea.MouseWheelMsg:
		a.useMouse(msg.Mouse())
	case tea.KeyPressMsg:
		a.press(keyOf(msg))
	case tea.PasteMsg:
		a.paste(msg.Content)
	case burst:
		a.takeBurst(msg)
	case action:
		a.do(msg)
	}
	a.uncover()
	a.do(a.followNews())
	a.keepFights()
}

func (a *app) press(k keyPress) {
	a.notice = notice{}
	switch _, bound := a.keys.find(k); {
	case len(a.layers) == 0:
	case k.name == "ctrl+c":
		a.interrupt()
	case k.name == "ctrl+z" && !bound:
		a.suspend()
	case k.isComposed() && !bound && !a.typing:
		a.notice = a.envOf(nil).warn("screen.ime_on", view.Text(k.name))
	default:
		a.do(a.top().press(k, a.envOf(a.top())))
	}
}

func (a *app) suspend() {
	if canSuspend() {
		a.commands = append(a.commands, tea.Suspend)
	} else {
		a.notice = a.envOf(nil).warn("screen.no_suspend")
	}
}

func (a *app) flush() tea.Cmd {
	if len(a.layers) == 0 {
		return tea.Quit
	}
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}

func (a *app) View() tea.View {
	f := a.draw()
	return tea.View{Content: a.canvas.String(a.theme), AltScreen: true, Cursor: f.cursor, MouseMode: a.mouseMode()}
}

// draw draws the top page and, if there is one, the top dialog on its backdrop.
func (a *app) draw() *frame {
	a.canvas.Reset(a.w, a.h)
	p := a.page()
	e := a.envOf(p)
	f := &frame{Pen: pane.Pen{Canvas: a.canvas, Lang: e.lang}, env: e, ascii: a.theme.ASCII()}
	if a.w < leastWidth || a.h < leastHeight {
		f.Rows(a.canvas.Bounds(), canvas.Wrap(pane.Words(f.t("screen.too_small"), canvas.Plain), max(1, a.w)))
		return f
	}
	if p == nil {
		return f
	}
	f.stage, f.footer = a.canvas.Bounds().SplitBottom(footerRows)
	p.draw(f)
	if b := f.backdrop(); b != nil {
		b.drawBackdrop(f)
	}
	if !f.onTop() {
		f.cursor, f.over = nil, nil
		a.top().draw(f)
	}
	a.typing = f.cursor != nil
	return f
}
