package screen

import (
	"sync"
	"sync/atomic"
	"time"
)

// clipboardPatience is how long the system's clipboard may take before it counts as absent.
const clipboardPatience = 2 * time.Second

// A systemClipboard is written to off the screen's goroutine, because that can mean running a program.
type systemClipboard struct {
	write  func(string) error // nil in tests, which must leave the real one alone
	busy   sync.Mutex
	latest atomic.Uint64
}

// copy returns a job that writes s, and tells done whether the clipboard answered. However the jobs are
// scheduled, an older text never replaces a newer one.
func (c *systemClipboard) copy(s string, done func(answered bool) action) job {
	turn := c.latest.Add(1)
	return func() action {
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
