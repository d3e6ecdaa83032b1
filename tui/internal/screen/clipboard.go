package screen

import (
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/atotto/clipboard"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"engage/tui/internal/ui"
)

// clipboardPatience is how long the system's clipboard may take before it counts as absent.
const clipboardPatience = 2 * time.Second

// writeClipboard sets the system's clipboard. Under WSL that is Windows's, whose clip.exe reads anything but
// UTF-16 in the console's code page.
func writeClipboard(s string) error {
	path, err := exec.LookPath("clip.exe")
	if err != nil || runtime.GOOS != "linux" {
		return clipboard.WriteAll(s)
	}
	clip := exec.Command(path)
	clip.Stdin = transform.NewReader(strings.NewReader(s), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder())
	return clip.Run()
}

// readClipboard returns the text on the system's clipboard. Under WSL that is Windows's, whose PowerShell
// prints in the console's code page unless it is told otherwise.
func readClipboard() (string, error) {
	path, err := exec.LookPath("powershell.exe")
	if err != nil || runtime.GOOS != "linux" {
		return clipboard.ReadAll()
	}
	const script = "[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); [Console]::Write((Get-Clipboard -Raw))"
	text, err := exec.Command(path, "-NoProfile", "-Command", script).Output()
	return string(text), err
}

// A systemClipboard is written to off the screen's goroutine, because that can mean running a program. Its
// functions are nil in tests, which must leave the real one alone.
type systemClipboard struct {
	read   func() (string, error)
	write  func(string) error
	busy   sync.Mutex
	latest atomic.Uint64
}

// copy returns a job that writes s, and tells done whether the clipboard answered. However the jobs are
// scheduled, an older text never replaces a newer one.
func (c *systemClipboard) copy(s string, done func(answered bool) ui.Action) ui.Job {
	turn := c.latest.Add(1)
	return func() ui.Action {
		return done(c.write != nil && patiently(func() bool {
			c.busy.Lock()
			defer c.busy.Unlock()
			return turn != c.latest.Load() || c.write(s) == nil
		}))
	}
}

// text returns what is on the clipboard, or "" if it holds no text or does not answer. It makes the screen wait,
// so that an Enter after Ctrl+V cannot overtake the paste.
func (c *systemClipboard) text() string {
	if c.read == nil {
		return ""
	}
	return patiently(func() string {
		if text, err := c.read(); err == nil {
			return text
		}
		return ""
	})
}

// patiently returns the answer of ask, or the zero value if none comes within clipboardPatience.
func patiently[T any](ask func() T) (answer T) {
	answers := make(chan T, 1)
	go func() { answers <- ask() }()
	select {
	case answer = <-answers:
	case <-time.After(clipboardPatience):
	}
	return answer
}

// copy gives text to the terminal (OSC 52), which never says whether it took it, and to the system.
func (a *app) copy(s string, done func(answered bool, e ui.Env) ui.Action) ui.Action {
	page := a.news.page
	a.Commands = append(a.Commands, tea.SetClipboard(s))
	return a.clipboard.copy(s, func(answered bool) ui.Action {
		return ui.Resume(page, func(e ui.Env) ui.Action { return done(answered, e) })
	})
}

// pasteClipboard is Ctrl+V in a terminal that passes the key on, and does not paste by itself.
func (a *app) pasteClipboard() {
	if text := a.clipboard.text(); strings.TrimSpace(text) != "" {
		a.paste(text)
	} else {
		a.Notice = a.EnvOf(nil).Warn("paste.no_text")
	}
}
