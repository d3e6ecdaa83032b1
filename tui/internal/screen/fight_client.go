package screen

import (
	"sync"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
)

// A client is the screen's connection to a host. It tells the screen's own changes from those of
// other clients, so that a key which plays a step is drawn once.
type client struct {
	host    *host.Host
	changed <-chan struct{}
	stop    func()

	mu   sync.Mutex // held from the screen's own command until seen includes it
	seen host.Revision
}

func newClient(h *host.Host) *client {
	c := &client{host: h}
	c.changed, c.stop = h.Subscribe()
	return c
}

// catchUp returns the latest moment, and counts it as seen.
func (c *client) catchUp() host.Moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.host.Now()
	c.seen = now.Revision
	return now
}

// change gives the host the screen's own commands, and counts what they lead to as seen.
func (c *client) change(give func(*host.Host) (host.Result, error)) (host.Result, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	result, err := give(c.host)
	if err == nil {
		c.seen = result.Revision
	}
	return result, err
}

// awaitOthers blocks until there is a change that has not been seen. It reports false once stopped.
func (c *client) awaitOthers() bool {
	for range c.changed {
		if c.behind() {
			return true
		}
	}
	return false
}

func (c *client) behind() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.host.Now().Revision != c.seen
}

// borrow reads something from a host's fight.
func borrow[T any](h *host.Host, read func(*combat.Fight) (T, error)) (value T, err error) {
	h.With(func(fight *combat.Fight) { value, err = read(fight) })
	return value, err
}

// A stepReader returns the step of a fight that has this number.
type stepReader func(n int) (view.Step, error)

func stepsOf(h *host.Host) stepReader {
	return func(n int) (view.Step, error) {
		return borrow(h, func(fight *combat.Fight) (view.Step, error) { return fight.Step(n) })
	}
}
