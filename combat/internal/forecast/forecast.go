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

// A Game is a core.Game that can play itself.
type Game interface {
	// Policy returns a policy for the fights that go on from s. Only one goroutine uses it.
	Policy(s *core.State) Policy
	Powers(u core.Unit) []Power
	// Arm puts a combatant's core.Usual, and a card's habits, on its sheet. With neither it does nothing.
	Arm(d *core.Draft, id view.ID)
}

// A Power is what the report needs to know to say whether one was left out.
type Power struct {
	Name    string
	Passive bool // it works without being used, so the report never lists it as left out
	Noted   bool // it has a note, which only a GM can read
}

// A Policy decides for both sides. It may cache, but its choices must depend only on the fight's state, or the
// report would depend on which goroutine played which fight.
type Policy interface {
	// Step tries commands until one is accepted, and reports whether any was.
	Step(t *Playout) bool
}

// An Eroder is a Policy for a game in which a PC can win the fight and still be lost.
type Eroder interface {
	// Aftermath returns a PC's erosion and chances at backtrack, which are nil if they are unknown.
	Aftermath(s *core.State, id view.ID) (erosion int, chances *view.Backtrack)
}

// Options say how a forecast is played.
type Options struct {
	Runs     int
	Seed     uint64
	Focus    bool
	Progress func(done int)      // if not nil, is told of each run
	SoFar    func(view.Forecast) // if not nil, gets the figures so far, soon and then now and again
}

// Run plays the fight out from s.
func Run(ctx context.Context, s *core.State, o Options) (view.Forecast, error) {
	if refusal := playable(s); refusal != nil {
		return view.Forecast{}, refusal
	}
	s = armed(s)
	var (
		workers sync.WaitGroup
		started atomic.Int64
		mu      sync.Mutex // guards total
		total   = newTotals(s)
	)
	for range min(runtime.GOMAXPROCS(0), o.Runs) {
		workers.Go(func() {
			t, policy := newPlayout(ctx, s, o.Focus), s.Game.(Game).Policy(s)
			for run := started.Add(1); run <= int64(o.Runs); run = started.Add(1) {
				result := t.play(policy, rand.NewPCG(o.Seed, uint64(run)).Uint64())
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				total.add(t, policy, result)
				if o.Progress != nil {
					o.Progress(total.runs)
				}
				if o.SoFar != nil && total.runs%100 == 1 {
					o.SoFar(total.report(o.Seed))
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return view.Forecast{}, err
	}
	return total.report(o.Seed), nil
}

func playable(s *core.State) *view.Refusal {
	has := func(enemies bool) bool {
		return slices.ContainsFunc(s.Units, func(u core.Unit) bool { return (u.Side() == view.Enemy) == enemies })
	}
	var why view.Message
	switch {
	case !has(false):
		why = view.Say("forecast.no_party")
	case !has(true):
		why = view.Say("forecast.no_enemy")
	case s.Flow.Common().Phase == view.Over:
		why = view.Say("forecast.over")
	case judge(s) != undecided:
		why = view.Say("forecast.decided")
	default:
		return nil
	}
	return &view.Refusal{Message: why}
}
