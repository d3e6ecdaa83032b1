package screen

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/chat"
)

// Some terminals, such as the console of Windows 10, send a paste as plain keys. So keys that come faster
// than a hand can type are gathered, and looked at as a whole before any of them acts.
const (
	// loneKeyWait is shorter than a held key takes to repeat.
	loneKeyWait = 8 * time.Millisecond
	// burstWait bridges the gaps between the pieces in which a long paste arrives.
	burstWait = 40 * time.Millisecond
)

// A keyboard is the terminal's input. It tells a key that came by itself, which need not wait to see whether
// more follow. On Windows the console is read in another way, and so every key waits.
type keyboard struct {
	*os.File
	readAt time.Time
	lone   atomic.Bool
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	const escape = 0x1b
	oneKey := n == 1 || p[0] == escape && n <= len("\x1b[A")
	k.lone.Store(oneKey && time.Since(k.readAt) > loneKeyWait)
	k.readAt = time.Now()
	return n, err
}

// A burst is input that came all at once.
type burst []tea.Msg

// A lull says that no key has followed the one of this number.
type lull int

// A gatherer turns keys that come in a rush into a burst.
type gatherer struct {
	keyboard *keyboard
	send     func(tea.Msg)
	held     burst
	varied   bool // held is not one key over and over
	count    lull
	timer    *time.Timer
}

// gather returns the message that the app is to have now, if any.
func (g *gatherer) gather(msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if g.held == nil && g.keyboard.lone.Load() {
			return msg
		}
		g.hold(msg)
		return nil
	case lull:
		if msg != g.count || g.held == nil {
			return nil
		}
		return g.release()
	case tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg: // these must not overtake the keys
		if g.held != nil {
			return append(g.release(), msg)
		}
	}
	return msg
}

func (g *gatherer) hold(key tea.KeyPressMsg) {
	g.held, g.count = append(g.held, key), g.count+1
	g.varied = g.varied || g.held[0] != tea.Msg(key)
	wait, latest := loneKeyWait, g.count
	if g.varied {
		wait = burstWait
	}
	if g.timer != nil {
		g.timer.Stop()
	}
	g.timer = time.AfterFunc(wait, func() { g.send(latest) })
}

func (g *gatherer) release() (b burst) {
	b, g.held, g.varied = g.held, nil, false
	return b
}

// text returns what the burst would type, and whether it does nothing else, such as press an arrow.
func (b burst) text() (text string, plain bool) {
	var typed strings.Builder
	plain = true
	for _, msg := range b {
		switch key, _ := msg.(tea.KeyPressMsg); {
		case key.Text != "":
			typed.WriteString(key.Text)
		case key.Code == tea.KeyEnter:
			typed.WriteByte('\r')
		case key.Code == 'j' && key.Mod == tea.ModCtrl:
			typed.WriteByte('\n')
		case key.Code == tea.KeyTab:
			typed.WriteByte('\t')
		case key.Code < tea.KeyLeftShift || key.Code > tea.KeyRightMeta: // Windows presses Shift for a pasted capital
			plain = false
		}
	}
	return typed.String(), plain
}

var (
	// wordyLine is not a command, nor a key or two with a number or dice.
	wordyLine = regexp.MustCompile(`^[^:].*(?:[^\x00-\x7F]|[A-Za-z]{3}| [A-Za-z])|^(?:[^\x00-\x7F]|[A-Za-z]{2})`)
	sentence  = regexp.MustCompile(`^[A-Za-z][!-9;-~]*(?: [!-~]+)* [A-Za-z]`)
	// textKeys name the keys of a fight's page after which a sentence may be typed.
	textKeys = []string{"note", "quick_add", "import"}
)

// pasted returns the burst's text if it is a paste: a bot's roll, a token, several lines of words, or a sentence
// where none can be typed. A held key, an IME's word and a script's few keys are none of these.
func (a *app) pasted(b burst) (string, bool) {
	text, plain := b.text()
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	wordy := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !wordyLine.MatchString(line) })
	if len(lines) == 0 || len(wordy) == 0 && strings.HasPrefix(lines[0], ":") {
		return "", false
	}
	if reading, _ := chat.Read(strings.NewReader(text)); len(reading.Rolls) > 0 {
		return text, true
	}
	if p, onPage := a.top().(*fightPage); onPage && plain && sentence.MatchString(lines[0]) {
		if first, _ := p.keys.find(keyPress{name: lines[0][:1]}); !slices.Contains(textKeys, first.name) {
			return text, true
		}
	}
	return text, plain && (len(wordy) > 1 || strings.HasPrefix(lines[0], `{"`))
}

// takeBurst pastes a burst, or else plays it key by key.
func (a *app) takeBurst(b burst) {
	if text, ok := a.pasted(b); ok {
		a.paste(text)
		return
	}
	for i, msg := range b {
		if i > 0 {
			a.draw() // a key acts on what the one before it has drawn
		}
		a.take(msg)
	}
}
