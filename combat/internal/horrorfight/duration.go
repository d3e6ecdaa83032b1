package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

var _ core.RoundSkipper = (*game)(nil)

// HasHadTurn reports whether a combatant has no whole turn left in this round, which then does not
// count toward what lasts a number of rounds (6.10).
func (*game) HasHadTurn(s *core.State, id view.ID) bool {
	now, f := flowOf(s), get(s, id)
	switch {
	case !now.fighting():
		return false
	case id == now.Actor:
		return len(now.Spent) > 0
	}
	return f.Turn == view.Acted || now.Phase == view.SurprisePhase && f.Is(surprised)
}
