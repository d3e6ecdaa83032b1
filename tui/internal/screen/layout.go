package screen

import (
	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A layout is where the panes go. One for which there is no room is empty.
type layout struct {
	header, world, roster, details, log, lower canvas.Rect
}

// arrange puts the map on top, the turn order under it, and the log beside that. Where there is
// room, the details go under the turn order.
func arrange(r canvas.Rect, figures int, withDetails bool) (l layout) {
	l.header, r = r.SplitTop(1)
	mapRows := max(min(9, r.H/2), r.H*2/5)
	l.world, l.lower = r.SplitTop(mapRows)
	rosterWidth := max(r.W*3/5, min(48, r.W))
	if r.W >= 110 {
		rosterWidth = min(max(rosterWidth, 72), 96)
	}
	if r.W-rosterWidth < 16 {
		rosterWidth = r.W
	}
	l.roster, l.log = l.lower.SplitLeft(rosterWidth)
	const leastDetails = 7
	if withDetails && l.lower.H >= 17 {
		l.roster, l.details = l.roster.SplitTop(min(figures+5, l.lower.H-leastDetails))
	}
	return l
}

func drawMap(f *frame, r canvas.Rect, title string, scene mapview.Scene) {
	scene.Language = f.Lang
	mapview.Draw(f.Canvas, f.Box(r, canvas.Border, pane.Words(title, canvas.Bold), nil), scene)
}

// A logbook reads a fight's log backward, and keeps the steps that it has decoded.
type logbook struct {
	fight *combat.Fight
	steps map[int][]pane.LogEntry
}

func newLogbook(fight *combat.Fight) logbook { return logbook{fight, map[int][]pane.LogEntry{}} }

// before yields the entries up to a step, newest first, as the GM or the players read them.
func (b logbook) before(last int, players bool) func(yield func(pane.LogEntry) bool) {
	const furthest = 2000 // steps back, so that a long run of silent ones costs no more than a frame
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
					e.Fresh = n == newest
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
		step, _ := b.fight.Step(n) // a damaged step shows no lines here, and is reported when it is reached
		for _, e := range step.Log {
			entries = append(entries, pane.LogEntry{Entry: e})
		}
		b.steps[n] = entries
	}
	return entries
}
