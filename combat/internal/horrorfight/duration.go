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

// skipRound keeps this round from counting toward anything that a combatant already bears (6.10).
func skipRound(d *core.Draft, id view.ID) {
	lengthen := func(t *core.Timer) {
		if t.Until == core.UntilRound {
			t.More = core.Clamp(t.More + 1)
		}
	}
	e := edit(d, id)
	for i := range e.Statuses {
		lengthen(&e.Statuses[i].Timer)
	}
	for i := range e.Mods {
		lengthen(&e.Mods[i].Timer)
	}
}
