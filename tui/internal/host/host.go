// Package host owns a live fight. Its clients, on any goroutine, give it commands one at a time, read
// the fight through it, and are told when it has changed.
package host

import (
	"sync"

	"engage/combat"
	"engage/combat/view"
)

// A Revision counts the changes since the host took the fight over. Undo and redo count too, so one
// revision never stands for two states.
type Revision uint64

// A Moment is the fight at one revision. It never changes.
type Moment struct {
	Snapshot combat.Snapshot
	Revision Revision
	Steps    int // how many steps have been taken and not undone
	// Rewrites counts undos, redos and amendments. When it changes, a client must drop whatever it has
	// cached about earlier steps.
	Rewrites int
}

// A Result is what an accepted command led to.
type Result struct {
	Moment
	Log []view.Entry
}

// A Host is safe for concurrent use.
type Host struct {
	mu          sync.Mutex
	fight       *combat.Fight
	now         Moment
	subscribers map[chan struct{}]bool
}

// New takes a fight over. Nobody else may use it from then on.
func New(fight *combat.Fight) *Host {
	return &Host{fight: fight, now: Moment{Snapshot: fight.Now(), Steps: fight.Len()}, subscribers: map[chan struct{}]bool{}}
}

// Now returns the latest moment.
func (h *Host) Now() Moment {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.now
}

// Do carries out a command. The step is in the save before any client hears of it.
func (h *Host) Do(cmd combat.Command) (Result, error) {
	return h.DoIf(cmd, func(Moment) error { return nil })
}

// DoIf is Do, but only if check accepts the present moment. No other command can come in between, so a
// client can make sure that it acts on what it was shown. Check must not call the host.
func (h *Host) DoIf(cmd combat.Command, check func(Moment) error) (Result, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := check(h.now); err != nil {
		return Result{Moment: h.now}, err
	}
	return h.do(cmd)
}

// DoAll carries out all of the commands or, if one of them would be refused, none. It refuses undo, redo,
// amend and a reload from a file, which cannot be tried out first.
func (h *Host) DoAll(commands []combat.Command) (Result, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	trial := h.now.Snapshot
	for _, cmd := range commands {
		var err error
		trial, _, err = combat.Apply(trial, cmd)
		if err != nil {
			return Result{Moment: h.now}, err
		}
	}
	var log []view.Entry
	for _, cmd := range commands {
		result, err := h.do(cmd)
		if err != nil {
			return Result{h.now, log}, err
		}
		log = append(log, result.Log...)
	}
	return Result{h.now, log}, nil
}

func (h *Host) do(cmd combat.Command) (Result, error) {
	log, err := h.fight.Do(cmd)
	if err != nil {
		return Result{Moment: h.now}, err
	}
	if cmd.Rewrites() {
		h.now.Rewrites++
	}
	h.now.Snapshot, h.now.Steps = h.fight.Now(), h.fight.Len()
	h.now.Revision++
	for changed := range h.subscribers {
		select {
		case changed <- struct{}{}:
		default: // a notice is already waiting, and covers this change too
		}
	}
	return Result{h.now, log}, nil
}

// With lends the fight to a function, to read its history or look after its file. The function must not give the
// fight a command, keep it, or call the host.
func (h *Host) With(use func(*combat.Fight)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	use(h.fight)
}

// Read works like With, and also tells the function which moment the fight is at.
func (h *Host) Read(use func(Moment, *combat.Fight)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	use(h.now, h.fight)
}

// Subscribe returns a channel that receives after each change, until stop closes it. Changes that
// come while the subscriber is busy arrive as one, so a slow one never holds up a command.
func (h *Host) Subscribe() (changed <-chan struct{}, stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	own := make(chan struct{}, 1)
	h.subscribers[own] = true
	return own, sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.subscribers, own)
		close(own)
	})
}
