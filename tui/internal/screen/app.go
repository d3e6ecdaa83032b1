package screen

import (
	"io"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// An app is the Bubble Tea model. It holds the stack of layers, and what all of them share.
type app struct {
	ui.Stack
	settings  settings.Settings
	keys      keymap
	farewell  []view.Message
	lost      error         // set if a fight was closed with steps that were never saved
	seed      func() uint64 // gives a new fight its seed
	keepEvery time.Duration
	savePath  atomic.Pointer[string] // the save of the topmost fight

	news      *newsDesk // copies the news of the fight that was opened last
	clipboard systemClipboard
	network   network

	canvas *canvas.Canvas
	theme  *canvas.Theme
	dark   bool
	depth  colorprofile.Profile
	typing bool // the last frame had a text field

	terminal io.Writer // nil in tests
}

func newApp(cfg Config) *app {
	a := &app{settings: cfg.Settings, seed: rand.Uint64, keepEvery: keepEvery, canvas: canvas.New(0, 0), dark: cfg.Settings.Theme != settings.Light, depth: colorprofile.TrueColor}
	a.Owner, a.Language = a, cfg.Settings.Language
	a.network = network{port: anyPort, public: cfg.Settings.PublicAddress}
	var faults view.Problems
	a.keys, faults = newKeymap(cfg.Settings.Keys)
	faults = append(cfg.Problems, faults...)
	if len(faults) > 0 {
		faults[0].File = ""
		e := a.EnvOf(nil)
		a.Notice = e.Warn("settings.fault", view.Text(e.Language.Problem(faults[0])))
	}
	a.restyle()
	return a
}

func (a *app) restyle() { a.theme = canvas.NewTheme(a.dark, a.depth, a.settings.ASCII) }

func (a *app) limitColours(depth colorprofile.Profile) {
	if depth < a.depth {
		a.depth = depth
		a.restyle()
	}
}

func (a *app) leave(ui.Env) ui.Action {
	if p, ok := a.Top().(*fightPage); ok && p.save.unsaved() {
		return a.askBeforeLosing(p, ui.CloseTop)
	}
	return ui.CloseTop
}

func (a *app) askBeforeLosing(p *fightPage, quit ui.Action) ui.Action {
	question := a.EnvOf(p).T("screen.quit_unsaved", view.Text(p.keys.keyFor("save_as", false)))
	return ui.Open(quitQuestion{&ui.Confirmation{Question: question, Key: "y", Label: "hint.quit", Yes: quit}})
}

// A quitQuestion asks whether to give up steps that are not saved.
type quitQuestion struct{ *ui.Confirmation }

// Press lets the key that the question names save the fight at once.
func (q quitQuestion) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, _ := keysOf(e).find(k); b.name == "save_as" {
		return ui.Sequence{ui.CloseTop, b.fight(e)}
	}
	return q.Confirmation.Press(k, e)
}

// interrupt quits from anywhere. If that would lose steps it asks first, and a second Ctrl+C is a yes.
func (a *app) interrupt() {
	_, asked := a.Top().(quitQuestion)
	for _, l := range a.Layers {
		if p, ok := l.(*fightPage); ok && p.save.unsaved() && !asked {
			for a.Top() != l {
				a.Pop()
			}
			a.Do(a.askBeforeLosing(p, ui.CloseAll))
			return
		}
	}
	a.PopAll()
}

func (a *app) nextLanguage(ui.Env) ui.Action {
	next := text.Languages[(slices.Index(text.Languages, a.Language)+1)%len(text.Languages)]
	a.Language = next
	return ui.Sequence{ui.Fail(settings.KeepLanguage(next)), a.EnvOf(nil).Tell("screen.language")}
}

// play opens a fight's page. A fight that cannot be given a file is played all the same.
func (a *app) play(fight *combat.Fight, notes view.Problems) *fightPage {
	var err error
	isNew := fight.Path() == "" && fight.Len() == 0
	if fight.Path() == "" {
		err = saveNew(fight)
	}
	p := newFightPage(host.New(fight), a.keys, a.network)
	a.Push(p)
	a.Do(ui.Fail(p.restoreTray(fight.Path())))
	a.news = newNewsDesk(p)
	if isNew {
		a.Do(pointOutUndescribed(a.EnvOf(p)))
	}
	a.Do(ui.Sequence{p.listen(), ui.Fail(err)})
	a.Do(showNotes(a.EnvOf(p), notes))
	a.Do(p.remindOfServing(a.EnvOf(p)))
	return p
}

// playFork plays a fork in place of the replay, and of the fight in the save that it was forked from.
func (a *app) playFork(fork *combat.Fight, from string) {
	a.Pop()
	if _, live := a.Top().(*fightPage); live {
		a.Pop()
	}
	if p := a.play(fork, nil); a.Do(ui.Fail(p.restoreTray(from))) && !p.save.unsaved() {
		a.Notice = a.EnvOf(p).Tell("screen.forked", view.Text(p.save.path()))
	}
}

func (a *app) openHome() {
	a.Do(openHome(a.keys, func() combat.Options {
		return combat.Options{Seed: a.seed(), Rolls: a.settings.Rolls, Library: combat.OpenLibrary(settings.PowerLibrary()), Language: string(a.Language)}
	}))
}

func (a *app) Init() tea.Cmd {
	a.Do(ui.On((*app).watchSave))
	if a.terminal != nil && !a.theme.ASCII() {
		// A Bubble Tea command might be written over the first frame, so the probe is written now. If the write fails, the
		// renderer will report the same fault.
		_, _ = io.WriteString(a.terminal, canvas.WidthProbe())
	}
	if a.settings.Theme != settings.Dark && a.settings.Theme != settings.Light {
		a.Commands = append(a.Commands, tea.RequestBackgroundColor)
	}
	return a.Flush()
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.take(msg)
	return a, a.Flush()
}

func (a *app) take(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		const most = 1000 // no real terminal is larger, and a frame of that size would use up the memory
		a.Width, a.Height = min(msg.Width, most), min(msg.Height, most)
	case tea.BackgroundColorMsg:
		a.dark = msg.IsDark()
		a.restyle()
	case tea.ColorProfileMsg:
		a.limitColours(msg.Profile)
	case tea.CursorPositionMsg:
		if canvas.ProbedWide(msg.X) {
			a.settings.ASCII = true
			a.restyle()
			a.Commands = append(a.Commands, tea.ClearScreen)
		}
	case tea.MouseClickMsg:
		a.useMouse(msg.Mouse())
	case tea.MouseWheelMsg:
		a.useMouse(msg.Mouse())
	case tea.KeyPressMsg:
		a.press(ui.KeyOf(msg))
	case tea.PasteMsg:
		a.paste(msg.Content)
	case ui.Burst:
		a.takeBurst(msg)
	case ui.Action:
		a.Do(msg)
	}
	a.uncover()
	a.Do(a.followNews())
	a.keepFights()
}

func (a *app) press(k ui.KeyPress) {
	a.Notice = ui.Notice{}
	switch _, bound := a.keys.find(k); {
	case len(a.Layers) == 0:
	case k.Name == "ctrl+c":
		a.interrupt()
	case k.Name == "ctrl+z" && !bound:
		a.suspend()
	case (k.Name == "ctrl+v" || k.Name == "shift+insert") && (!bound || a.typing):
		a.pasteClipboard()
	case k.IsComposed() && !bound && !a.typing:
		a.Notice = a.EnvOf(nil).Warn("screen.ime_on", view.Text(k.Name))
	default:
		a.Do(a.Top().Press(k, a.EnvOf(a.Top())))
	}
}

func (a *app) suspend() {
	if canSuspend() {
		a.Commands = append(a.Commands, tea.Suspend)
	} else {
		a.Notice = a.EnvOf(nil).Warn("screen.no_suspend")
	}
}

func (a *app) View() tea.View {
	f := a.draw()
	return tea.View{Content: a.canvas.String(a.theme), AltScreen: true, Cursor: f.Cursor, MouseMode: a.mouseMode()}
}

func (a *app) draw() *ui.Frame {
	f := a.Paint(a.canvas, a.theme.ASCII())
	a.typing = f.Cursor != nil
	return f
}

// playFight opens a fight's page.
func playFight(fight *combat.Fight, notes view.Problems) ui.Action {
	return ui.On(func(a *app, _ ui.Env) ui.Action {
		a.play(fight, notes)
		return nil
	})
}

// farewell sets what is printed once the terminal is the user's again.
func farewell(messages ...view.Message) ui.Action {
	return ui.On(func(a *app, _ ui.Env) ui.Action {
		a.farewell = messages
		return nil
	})
}

// loss shows an error that the program also ends with, so that its exit status tells of it.
func loss(err error) ui.Action {
	return ui.On(func(a *app, _ ui.Env) ui.Action {
		a.farewell, a.lost = nil, err
		a.Do(ui.Fail(err))
		return nil
	})
}
