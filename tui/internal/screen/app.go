package screen

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/text/width"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// A layer is a page, or a dialog over one. The top layer gets the keys.
type layer interface {
	draw(f *frame)
	press(k key)
}

// What a layer may also be.
type (
	// A page fills the screen, so nothing under it is drawn.
	page interface{ isPage() }
	// A paster takes pasted text, which must never run as keys.
	paster interface{ paste(s string) }
	// A closer has something to let go of when it is popped.
	closer interface{ close() }
	// A waker is told when it is on top again.
	waker interface{ wake() }
)

// A key is one key press. Its name is the same whether or not an IME sent it in full width.
type key struct {
	name string
	raw  tea.KeyPressMsg
}

// imeKeys names the space, and undoes what a Japanese IME makes of punctuation keys.
var imeKeys = strings.NewReplacer(" ", "space", "ー", "-", "・", "/", "「", "[", "」", "]")

func keyOf(msg tea.KeyPressMsg) key {
	name := msg.String()
	if msg.Text != "" {
		name = imeKeys.Replace(width.Fold.String(msg.Text))
	}
	return key{name, msg}
}

func (k key) isDigit() bool { return len(k.name) == 1 && k.name[0] >= '0' && k.name[0] <= '9' }

// vertical is 1 for the down arrow, -1 for the up arrow, and otherwise 0.
func vertical(k key) int {
	switch k.name {
	case "down":
		return 1
	case "up":
		return -1
	}
	return 0
}

// A frame is one drawing of the screen. A page says where the dialogs over it should go.
type frame struct {
	pane.Pen
	stage  canvas.Rect // for lists: it leaves the map in view
	footer canvas.Rect
	cursor *tea.Cursor
}

// dialog fades a stage and returns a box of this many rows at its bottom.
func (f *frame) dialog(stage canvas.Rect, rows int) canvas.Rect {
	const leastShowing = 4 // a sliver of the panes behind is only clutter
	f.Fade(stage)
	if stage.H-rows < leastShowing {
		return stage
	}
	_, box := stage.SplitBottom(rows)
	return box
}

// body is all between the header and the footer.
func (f *frame) body() canvas.Rect { return canvas.Rect{Y: 1, W: f.footer.W, H: f.footer.Y - 1} }

// later is a message that runs on the model: what a background job hands back.
type later func()

type app struct {
	settings settings.Settings
	keys     keymap
	layers   []layer
	notice   notice
	farewell []view.Message
	commands []tea.Cmd
	seed     func() uint64          // for a new fight
	savePath atomic.Pointer[string] // of the fight on top

	canvas *canvas.Canvas
	theme  *canvas.Theme
	dark   bool
	depth  colorprofile.Profile
	w, h   int
}

// A notice is shown until the next key.
type notice struct {
	text  string
	style canvas.Style
}

const (
	leastWidth  = 40
	leastHeight = 12
	footerRows  = 3
)

func newApp(cfg Config) *app {
	a := &app{settings: cfg.Settings, seed: rand.Uint64, canvas: canvas.New(0, 0), dark: cfg.Settings.Theme != settings.Light, depth: colorprofile.TrueColor}
	var faults view.Problems
	a.keys, faults = newKeymap(cfg.Settings.Keys)
	faults = append(cfg.Problems, faults...)
	if len(faults) > 0 {
		faults[0].File = ""
		a.notice = notice{a.t("settings.fault", view.Text(a.lang().Problem(faults[0]))), canvas.Warn}
	}
	a.restyle()
	return a
}

func (a *app) lang() text.Language { return a.settings.Language }

func (a *app) t(key string, args ...view.Message) string { return a.lang().T(key, args...) }

func (a *app) restyle() { a.theme = canvas.NewTheme(a.dark, a.depth, a.settings.ASCII) }

func (a *app) tell(key string, args ...view.Message) {
	a.notice = notice{a.t(key, args...), canvas.Good}
}

// failed shows err, if there is one, and reports whether there was.
func (a *app) failed(err error) bool {
	if err == nil {
		return false
	}
	lines := strings.Split(a.lang().Error(err), "\n")
	if len(lines) > 1 {
		a.push(newReader(a, a.t("screen.problems"), lines))
	} else {
		a.notice = notice{"✗ " + lines[0], canvas.Bad}
	}
	return true
}

func (n notice) line() canvas.Line {
	if n.text == "" {
		return nil
	}
	return pane.Words(n.text, n.style)
}

func (a *app) top() layer {
	if len(a.layers) == 0 {
		return nil
	}
	return a.layers[len(a.layers)-1]
}

func (a *app) push(l layer) { a.layers = append(a.layers, l) }

func (a *app) pop() {
	top := a.top()
	a.layers = a.layers[:len(a.layers)-1]
	if c, ok := top.(closer); ok {
		c.close()
	}
	if w, ok := a.top().(waker); ok {
		w.wake()
	}
}

// popTo closes every layer above l.
func (a *app) popTo(l layer) {
	for slices.Contains(a.layers, l) && a.top() != l {
		a.pop()
	}
}

// dismiss closes l with whatever is above it.
func (a *app) dismiss(l layer) {
	for slices.Contains(a.layers, l) {
		a.pop()
	}
}

// background runs a job off the screen's goroutine, and then what it returns on it.
func (a *app) background(job func() later) {
	a.commands = append(a.commands, func() tea.Msg { return job() })
}

// after runs something on the screen's goroutine once a time has passed.
func (a *app) after(d time.Duration, run later) {
	a.commands = append(a.commands, tea.Tick(d, func(time.Time) tea.Msg { return run }))
}

func (a *app) Init() tea.Cmd {
	a.wakeToKeep()
	if a.settings.Theme != settings.Dark && a.settings.Theme != settings.Light {
		a.commands = append(a.commands, tea.RequestBackgroundColor)
	}
	return a.flush()
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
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
	case tea.KeyPressMsg:
		a.press(keyOf(msg))
	case tea.PasteMsg:
		if p, ok := a.top().(paster); ok {
			p.paste(msg.Content)
		}
	case later:
		if msg != nil {
			msg()
		}
	}
	a.keepFights()
	return a, a.flush()
}

func (a *app) press(k key) {
	a.notice = notice{}
	switch {
	case len(a.layers) == 0:
	case k.name == "ctrl+c":
		a.dismiss(a.layers[0])
	default:
		a.top().press(k)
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
	return tea.View{Content: a.canvas.String(a.theme), AltScreen: true, Cursor: f.cursor}
}

func (a *app) draw() *frame {
	a.canvas.Reset(a.w, a.h)
	f := &frame{Pen: pane.Pen{Canvas: a.canvas, Lang: a.lang()}}
	if a.w < leastWidth || a.h < leastHeight {
		f.Rows(a.canvas.Bounds(), canvas.Wrap(pane.Words(a.t("screen.too_small"), canvas.Plain), max(1, a.w)))
		return f
	}
	f.stage, f.footer = a.canvas.Bounds().SplitBottom(footerRows)
	// Only the top page and the top dialog are drawn.
	for _, l := range slices.Backward(a.layers) {
		if _, ok := l.(page); ok {
			l.draw(f)
			if l != a.top() {
				f.cursor = nil
				a.top().draw(f)
			}
			break
		}
	}
	return f
}

func (a *app) nextLanguage() {
	a.settings.Language = text.Languages[(slices.Index(text.Languages, a.lang())+1)%len(text.Languages)]
	if !a.failed(settings.KeepLanguage(a.lang())) {
		a.tell("screen.language")
	}
}
