package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// obviousLine rolls a contest that a PC's move has brought on. No seat can, since being asked would tell
// the player that someone is there (4.3).
func obviousLine(s *core.State) string {
	if actor := s.Flow.Common().Actor; actor != 0 && s.Unit(actor).Side() != view.PC {
		return ""
	}
	return nextLine(s)
}
