package screen

import "engage/tui/internal/pane"

// A logbook reads a fight's log backward, and keeps the steps that it has decoded.
type logbook struct {
	read  stepReader
	steps map[int][]pane.LogEntry
	faces bool // every roll is to show its faces
}

func newLogbook(read stepReader) logbook {
	return logbook{read: read, steps: map[int][]pane.LogEntry{}}
}

// forget drops the decoded steps, for when the history has been rewritten.
func (b logbook) forget() { clear(b.steps) }

// before yields the entries up to a step, newest first, as the GM or the players read them.
func (b logbook) before(last int, players bool) func(yield func(pane.LogEntry) bool) {
	const furthest = 2000 // the most steps to look back, so that a long run of steps without log lines cannot delay a frame
	if len(b.steps) > furthest {
		clear(b.steps)
	}
	return func(yield func(pane.LogEntry) bool) {
		newest := 0
		for n := last; n > max(0, last-furthest); n-- {
			entries := b.step(n)
			for i := len(entries) - 1; i >= 0; i-- {
				if e := entries[i]; e.ShownTo(players) {
					newest = max(newest, n)
					e.Fresh, e.Faces = n == newest, b.faces
					if !yield(e) {
						return
					}
				}
			}
		}
	}
}

func (b logbook) step(n int) []pane.LogEntry {
	entries, known := b.steps[n]
	if !known {
		step, _ := b.read(n) // a damaged step shows no lines here, and is reported when it is reached
		for _, e := range step.Log {
			entries = append(entries, pane.LogEntry{Entry: e})
		}
		b.steps[n] = entries
	}
	return entries
}
