package screen

import (
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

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

// A systemClipboard is written to off the screen's goroutine, because that can mean running a program.
type systemClipboard struct {
	write  func(string) error // nil in tests, which must leave the real one alone
	busy   sync.Mutex
	latest atomic.Uint64
}

// copy returns a job that writes s, and tells done whether the clipboard answered. However the jobs are
// scheduled, an older text never replaces a newer one.
func (c *systemClipboard) copy(s string, done func(answered bool) ui.Action) ui.Job {
	turn := c.latest.Add(1)
	return func() ui.Action {
		if c.write == nil {
			return done(false)
		}
		answer := make(chan bool, 1)
		go func() {
			c.busy.Lock()
			defer c.busy.Unlock()
			answer <- turn != c.latest.Load() || c.write(s) == nil
		}()
		select {
		case answered := <-answer:
			return done(answered)
		case <-time.After(clipboardPatience):
			return done(false)
		}
	}
}
