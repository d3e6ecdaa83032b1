// Package forecast plays a fight out many times, through the same guards and effects as a GM's
// commands. It knows no game: each brings its own Policy.
package forecast

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// An Eroder is a Policy for a game in which a PC can win the fight and still be lost.
type Eroder interface {
	// Aftermath returns a PC's erosion and chances at backtrack, which are nil if they are unknown.
	Aftermath(s *core.State, id view.ID) (erosion int, chances *view.Backtrack)
}

// Options say how a forecast is played.
type Options struct {
	Runs  int
	Seed  uint64
	Focus bool
	SoFar func(view.Forecast) // if not nil, gets the figures so far, soon and then now and again
}

// A forecast keeps so little memory live that the garbage collector would take a fifth of the time. Holding a
// ballast of this many bytes makes it run less often, without changing a setting of the whole process.
const ballast = 16 << 20

// Run plays out all that is left of s: the fight under way, and every planned scene.
func Run(ctx context.Context, s *core.State, o Options) (view.Forecast, error) {
	if s.Game.Forecast == nil {
		return view.Forecast{}, view.Invalid("forecast.no_fight")
	}
	e := eveningOf(armed(s))
	if refusal := e.playable(); refusal != nil {
		return view.Forecast{}, refusal
	}
	defer runtime.KeepAlive(make([]byte, ballast))
	c := &crew{Options: o, evening: e, workers: make([]worker, min(runtime.GOMAXPROCS(0), o.Runs)), grown: make(chan struct{}, 1)}
	var working sync.WaitGroup
	for i := range c.workers {
		c.workers[i].totals = newTotals(e)
		working.Go(func() { c.work(ctx, &c.workers[i]) })
	}
	go func() {
		working.Wait()
		close(c.grown)
	}()
	told := 0
	for range c.grown {
		if o.SoFar == nil {
			continue
		}
		if sum := c.sum(); sum.runs > told { // the previous report may already have counted this run
			told = sum.runs
			o.SoFar(sum.report(o))
		}
	}
	if err := ctx.Err(); err != nil {
		return view.Forecast{}, err
	}
	return c.sum().report(o), nil
}

// A crew is the goroutines of one forecast.
type crew struct {
	Options
	evening *evening
	workers []worker
	started atomic.Int64
	grown   chan struct{} // receives when the figures are worth giving again
}

// A worker has totals of its own, so that none waits for another.
type worker struct {
	mu     sync.Mutex // guards totals while the figures so far are read
	totals *totals
}

func (c *crew) work(ctx context.Context, w *worker) {
	s := c.evening.opening
	p, policy := newPlayout(ctx, c.evening, c.Focus), s.Game.Forecast.Policy(s)
	for run := c.started.Add(1); run <= int64(c.Runs); run = c.started.Add(1) {
		p.play(policy, rand.NewPCG(c.Seed, uint64(run)).Uint64())
		if p.Stopped() {
			return
		}
		w.mu.Lock()
		w.totals.add(p, policy)
		w.mu.Unlock()
		if isMilestone(run) {
			select {
			case c.grown <- struct{}{}:
			default: // the notice that is waiting covers this run too
			}
		}
		runtime.Gosched() // every core is busy, so a key would otherwise wait for the scheduler's 10 ms
	}
}

func (c *crew) sum() *totals {
	sum := newTotals(c.evening)
	for i := range c.workers {
		w := &c.workers[i]
		w.mu.Lock()
		sum.merge(w.totals)
		w.mu.Unlock()
	}
	return sum
}

// isMilestone reports whether the figures so far are given after this run: soon at first, and then steadily.
// Milestones are counted in runs, because this package has no clock.
func isMilestone(run int64) bool {
	const first, steady = 8, 256
	return run%steady == 0 || run >= first && run&(run-1) == 0
}

// armed returns s with a real sheet for every card whose numbers are known.
func armed(s *core.State) *core.State {
	d := s.Draft()
	for _, u := range s.Units {
		s.Game.Forecast.Arm(d, u.ID)
	}
	return d.Commit()
}

func (e *evening) playable() *view.Refusal {
	s := e.opening
	has := func(enemies bool) bool {
		return slices.ContainsFunc(s.Units, func(u core.Unit) bool { return (u.Side() == view.Enemy) == enemies })
	}
	var why view.Message
	switch {
	case !has(false):
		why = view.Say("forecast.no_party")
	case !has(true):
		why = view.Say("forecast.no_enemy")
	case e.climax >= 0:
		return nil
	case len(e.scenes) > 0:
		why = view.Say("forecast.no_fight")
	case s.Flow.Common().Phase == view.Over:
		why = view.Say("forecast.over")
	default:
		why = view.Say("forecast.decided")
	}
	return &view.Refusal{Message: why}
}
