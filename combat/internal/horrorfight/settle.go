package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// Edited lets the state follow the wound track, unless the GM has set the state alone.
func (*game) Edited(d *core.Draft, id view.ID, before core.Unit) {
	f := get(&d.State, id)
	if before.ID == 0 && flowOf(&d.State).fighting() && f.Initiative != nil {
		edit(d, id).Rolled = f.Initiative // nobody rolls for a newcomer, so what the GM gives is the total
	}
	if before.ID != 0 && f.up() && f.track().Down() && !of(before).up() && of(before).Present() {
		edit(d, id).Wounds = woundsOf(f.track().Mend(1)) // nobody stands without an intact box
	}
	if before.ID == 0 && f.State == view.Up || before.ID != 0 && (of(before).track() != f.track() || !of(before).Present() && f.up()) {
		followWounds(d, id, 0, placed(&d.State, f) != horror.Unlocated)
	}
}

func (*game) Settle(d *core.Draft) {
	if len(d.Units) < len(d.Before().Units) {
		dropRemoved(d)
	}
	for _, u := range d.Units {
		if before := d.Before().Unit(u.ID); before != u {
			settleStealth(d, u.ID, before)
		}
	}
	if now := flowOf(&d.State); now.fighting() {
		settleTurn(d, now.Actor)
	}
	dropOwed(d)
}

func dropRemoved(d *core.Draft) {
	for _, u := range d.Units {
		editPairs(d, u.ID, func(p *pair) {
			if !d.Has(p.Observer) {
				*p = pair{}
			}
		})
	}
	if id := flowOf(&d.State).Instigator; id != 0 && !d.Has(id) {
		editFlow(d).Instigator = 0
	}
}

// settleStealth follows through a change in how a combatant hides, by whatever command it came (3.7).
func settleStealth(d *core.Draft, id view.ID, before core.Unit) {
	if state := get(&d.State, id).State; state == view.Down || state == view.Dead {
		stopSneaking(d, id)
	}
	f := get(&d.State, id)
	if !f.Is(sneaking) {
		sneakFromAll(d, id)
	}
	switch {
	case before.ID == 0:
	case f.Is(sneaking) && !of(before).Is(sneaking):
		resetContests(d, id)
	case f.sheet != of(before).sheet && raised(of(before).sheet, f.sheet):
		forget(d, id)
	}
}

// settleTurn ends the turn of an actor who cannot go on, and starts one as soon as anyone can act.
func settleTurn(d *core.Draft, actor view.ID) {
	switch {
	case actor == 0:
		if id := upNext(&d.State); id != 0 {
			beginTurn(d, id)
		}
	case !d.Has(actor) || !get(&d.State, actor).up() || get(&d.State, actor).Turn == view.Acted:
		endTurn(d)
	case get(&d.State, actor).Turn == view.Waiting && upNext(&d.State) != 0:
		passTurn(d)
	}
}

func (*game) Awaited(s *core.State) (view.Awaiting, view.ID) {
	f := flowOf(s)
	if len(f.Owed) > 0 {
		return view.AwaitContest, f.Owed[0].Observer
	}
	return "", f.Actor
}

func (*game) Next(s *core.State) string {
	if f := flowOf(s); len(f.Owed) > 0 {
		return f.Owed[0].line(s)
	}
	return ""
}

// PublicTurn passes over an actor whom the players do not know of, to whoever they expect next.
func (g *game) PublicTurn(known *core.State) (view.Phase, view.ID) {
	f := flowOf(known)
	if f.Actor == 0 || known.Has(f.Actor) {
		return f.Phase, f.Actor
	}
	if id := upNext(known); id != 0 {
		return f.Phase, id
	}
	for _, id := range g.Order(known) {
		if get(known, id).up() {
			return f.Phase, id
		}
	}
	return f.Phase, 0
}

// PausedInSecret is never so: an owed contest changes nothing that the players see.
func (*game) PausedInSecret(*core.State) bool { return false }
