package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// obviousLine returns the command that rolls a contest which a PC's move has caused. A seat is never asked for that roll,
// since the question would tell the player that someone is there (4.3).
func obviousLine(s *core.State) string {
	if actor := s.Flow.Common().Actor; actor != 0 && s.Unit(actor).Side() != view.PC {
		return ""
	}
	return nextLine(s)
}

// passOver ends the turns of the hidden.
func passOver(d *core.Draft) {
	f := fight{d}
	for range 2 * len(f.Units) { // They may end one round and begin the next.
		if actor := f.flow().Actor; actor == 0 || !f.Unit(actor).Hidden() {
			return
		}
		f.endTurn()
	}
}
