package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

var _ core.Routine = (*game)(nil)

// Obvious rolls a contest that a PC's move has brought on. No seat can, since being asked would tell
// the player that someone is there (4.3).
func (g *game) Obvious(s *core.State) string {
	if actor := s.Flow.Common().Actor; actor != 0 && s.Unit(actor).Side() != view.PC {
		return ""
	}
	return g.Next(s)
}
