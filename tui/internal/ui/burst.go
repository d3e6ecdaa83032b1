package ui

import (
	"os"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Some terminals, such as the console of Windows 10, send a paste as plain keys. So keys that come faster
// than a hand can type are gathered, and looked at as a whole before any of them acts.
const (
	// loneKeyWait is shorter than a held key takes to repeat.
	loneKeyWait = 8 * time.Millisecond
	// burstWait bridges the gaps between the pieces in which a long paste arrives.
	burstWait = 40 * time.Millisecond
)

// A Keyboard is the terminal's input. It tells a key that came by itself, which need not wait to see whether
// more follow. On Windows the console is read in another way, and so every key waits.
type Keyboard struct {
	*os.File
	readAt time.Time
	lone   atomic.Bool
}

// Read notes whether what it has read is one key that came by itself.
func (k *Keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	const escape = 0x1b
	oneKey := n == 1 || p[0] == escape && n <= len("\x1b[A")
	k.lone.Store(oneKey && time.Since(k.readAt) > loneKeyWait)
	k.readAt = time.Now()
	return n, err
}

// A Burst is input that came all at once.
type Burst []tea.Msg

// A lull is the message that no key has followed the key with this number.
type lull int

// A Gatherer turns keys that come in a rush into a burst.
type Gatherer struct {
	Keyboard *Keyboard
	Send     func(tea.Msg)
	held     Burst
	varied   bool // the held keys differ, so they are not one key repeating
	count    lull
	timer    *time.Timer
}

// Gather returns the message that the app is to have now, if any.
func (g *Gatherer) Gather(msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if g.held == nil && g.Keyboard.lone.Load() {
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

func (g *Gatherer) hold(key tea.KeyPressMsg) {
	g.held, g.count = append(g.held, key), g.count+1
	g.varied = g.varied || g.held[0] != tea.Msg(key)
	wait, latest := loneKeyWait, g.count
	if g.varied {
		wait = burstWait
	}
	if g.timer != nil {
		g.timer.Stop()
	}
	g.timer = time.AfterFunc(wait, func() { g.Send(latest) })
}

func (g *Gatherer) release() (b Burst) {
	b, g.held, g.varied = g.held, nil, false
	return b
}

// Text returns what the burst would type, and whether it does nothing else, such as press an arrow.
func (b Burst) Text() (text string, plain bool) {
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
