package live

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
)

// These say how many steps of the log are sent in a state, and in an answer to LINK/log.
const (
	stepsInState = 30
	stepsInPage  = 500
)

// A chronicle is the history as the players know it. It reads each new step once, and decodes only the
// latest, however long the fight is. What it has handed out never changes.
type chronicle struct {
	read, rewrites int            // how far it has got
	counted        int            // the players' step number
	public         []int          // the numbers of the steps that have lines for the players
	latest         [][]view.Entry // the lines of the last of those
}

func (c *chronicle) catchUp(now host.Moment, fight *combat.Fight) {
	if now.Rewrites != c.rewrites {
		*c = chronicle{rewrites: now.Rewrites, public: make([]int, 0, cap(c.public))}
	}
	known := len(c.public)
	for c.read < now.Steps {
		c.read++
		mark := fight.Mark(c.read)
		if mark.Counted {
			c.counted++
		}
		if mark.Public {
			c.public = append(c.public, c.read)
		}
	}
	for _, n := range last(c.public[known:], stepsInState) {
		c.latest = append(c.latest, publicLines(fight, n))
	}
	c.latest = last(c.latest, stepsInState)
}

// earlier counts the public steps before the latest.
func (c *chronicle) earlier() int { return len(c.public) - len(c.latest) }

// publicLines is empty for a step that is damaged in the save, which is for the GM to hear of.
func publicLines(fight *combat.Fight, n int) []view.Entry {
	step, _ := fight.Step(n)
	return slices.DeleteFunc(step.Log, func(e view.Entry) bool { return !e.ShownTo(true) })
}

// readBack returns the lines of a stretch of the public steps. It unlocks the host after each step, so that
// the GM never waits for more than one, and reports false if the history was rewritten meanwhile.
func (c *chronicle) readBack(h *host.Host, from, to int) (steps [][]view.Entry, ok bool) {
	ok = true
	for _, n := range c.public[from:to] {
		h.Read(func(now host.Moment, fight *combat.Fight) {
			ok = ok && now.Rewrites == c.rewrites
			if ok {
				steps = append(steps, publicLines(fight, n))
			}
		})
	}
	return steps, ok
}

func last[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }
