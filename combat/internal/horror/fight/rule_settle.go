package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// afterEdit makes a combatant's state (up, down or dead) agree with their wounds after an edit.
// If the GM changed only the state, it is kept.
func afterEdit(d *core.Draft, id view.ID, before core.Unit) {
	f := fight{d}
	u := f.who(id)
	if before.ID == 0 && f.flow().fighting() && u.Initiative != nil {
		f.edit(id).Rolled = u.Initiative // for someone added during a fight, the initiative given is the total
	}
	if before.ID != 0 && u.up() && u.track().Down() && !unitOf(before).up() && unitOf(before).Present() {
		f.edit(id).Wounds = woundsOf(u.track().Mend(1)) // nobody stands without an intact box
	}
	if before.ID == 0 && u.State == view.Up || before.ID != 0 && (unitOf(before).track() != u.track() || !unitOf(before).Present() && u.up()) {
		f.followWounds(id, 0, f.locatedByPCs(u) != horror.Unlocated)
	}
}

func settleFight(d *core.Draft) {
	f := fight{d}
	if len(f.Units) < len(f.Before().Units) {
		f.dropRemoved()
	}
	for _, u := range f.Units {
		if before := f.Before().Unit(u.ID); before != u {
			f.settlePoints(u.ID, before)
			f.settleStealth(u.ID, before)
		}
	}
	f.settleGrapples()
	if fl := f.flow(); fl.fighting() {
		f.settleTurn(fl.Actor)
	}
	f.findInPlainView()
	f.dropOwed()
	if !f.Setup.Building && f.isBare() {
		f.EditSetup().Building = true
	}
}

// isBare reports whether the map decides sight, but has neither terrain nor an enemy yet (12.17).
func (f fight) isBare() bool {
	return f.flow().Phase == view.ExplorePhase && f.flow().Sight == byLines && !f.hasTerrain() && !f.hasEnemy()
}

func (f fight) hasEnemy() bool {
	return len(f.where(func(u unit) bool { return u.Side == view.Enemy && u.Present() })) > 0
}

func (f fight) dropRemoved() {
	for _, u := range f.Units {
		f.editPairs(u.ID, func(p *pair) {
			if !f.Has(p.Observer) {
				*p = pair{}
			}
		})
	}
	if id := f.flow().Instigator; id != 0 && !f.Has(id) {
		f.editFlow().Instigator = 0
	}
}

// settleStealth applies the consequences of a change in how a combatant hides, whichever command
// made it (3.7).
func (f fight) settleStealth(id view.ID, before core.Unit) {
	if state := f.who(id).State; state == view.Down || state == view.Dead {
		f.stopSneaking(id)
	}
	u := f.who(id)
	if !u.Is(sneaking) {
		f.sneakFromAll(id)
	}
	switch {
	case before.ID == 0:
	case u.Is(sneaking) && !unitOf(before).Is(sneaking):
		f.resetContests(id)
	case u.sheet != unitOf(before).sheet && newlyConcealed(unitOf(before).sheet, u.sheet):
		f.clearFound(id)
	}
}

// settleTurn ends the turn of an actor who cannot go on, and starts one as soon as anyone can act.
func (f fight) settleTurn(actor view.ID) {
	switch {
	case actor == 0:
		if id := f.upNext(); id != 0 {
			f.beginTurn(id)
		}
	case !f.Has(actor) || !f.who(actor).awake() || f.who(actor).Turn == view.Acted:
		f.endTurn()
	case f.who(actor).Turn == view.Waiting && f.upNext() != 0:
		f.passTurn()
	}
}
