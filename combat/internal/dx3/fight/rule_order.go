package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

// A standing is a combatant's place in the queue; the lowest goes first (2.3, 2.4).
type standing [3]int

func (f fight) standing(u unit) standing {
	if u.Turn == view.Waiting {
		return standing{1, f.initiative(u), core.OneIf(u.Side != view.PC)}
	}
	return standing{0, -f.initiative(u), core.OneIf(u.Side != view.PC)}
}

func (s standing) compare(other standing) int { return slices.Compare(s[:], other[:]) }

func (u unit) canAct() bool { return u.up() && u.Turn != view.Acted }

// tied lists those who could go next, in the order listed.
func (f fight) tied() (ids []view.ID) {
	var best standing
	for u := range f.all {
		if !u.canAct() {
			continue
		}
		switch s := f.standing(u); {
		case len(ids) == 0 || s.compare(best) < 0:
			ids, best = append(ids[:0], u.id), s
		case s == best:
			ids = append(ids, u.id)
		}
	}
	return ids
}

// upNext returns who goes next, or 0.
func (f fight) upNext() view.ID {
	tied, fl := f.tied(), f.flow()
	switch {
	case slices.Contains(tied, fl.Picked) || fl.Forced && f.Has(fl.Picked) && f.who(fl.Picked).up():
		return fl.Picked
	case len(tied) == 0:
		return 0
	}
	return tied[0]
}

// turnOrder lists the combatants in turn order, with those who are out of the fight last.
func turnOrder(s *core.State) []view.ID {
	f := read(s)
	type place struct {
		id  view.ID
		out int
		standing
	}
	places := make([]place, 0, len(s.Units))
	for u := range f.all {
		places = append(places, place{u.id, core.OneIf(!u.Alive()) + core.OneIf(!u.Present()), f.standing(u)})
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Or(a.out-b.out, a.compare(b.standing)) })
	ids := make([]view.ID, len(places))
	for i, p := range places {
		ids[i] = p.id
	}
	return ids
}

func (f fight) pick(c *core.Call) core.Effect {
	f.requireNoAttack(c)
	f.requireAnswered(c)
	if f.flow().Phase != view.InitiativePhase {
		c.Fail("dx3.pick.phase")
	}
	u := f.who(c.Who())
	if !u.up() {
		c.Fail("dx3.not_up", u.Said(), view.Term("state", u.State))
	}
	tied := slices.Contains(f.tied(), u.id)
	c.Require(tied, "2.3", "dx3.pick.not_tied", u.Said())
	return func() {
		fl := f.editFlow()
		fl.Picked, fl.Forced = u.id, !tied
		f.LogGM("dx3.log.picked", u.Said())
	}
}

func (f fight) wait(c *core.Call) core.Effect {
	a := f.beginAs(c, f.actor(c), power.AtMajor, minorSpent)
	t := f.flow().Turn
	c.Require(!a.Waited && a.Turn != view.Waiting, "2.4", "dx3.wait.once", a.Said())
	c.Require(t.Minor == "" && !t.Extra, "2.4", "dx3.wait.begun", a.Said())
	return func() {
		f.Log("dx3.log.waits", a.Said())
		f.Mark(view.TurnEvent, a.id, 0, 0)
		own := f.edit(a.id)
		own.Turn, own.Waited = view.Waiting, true
		if a.inTurn {
			f.enterPhase(cmp.Or(t.Resume, view.InitiativePhase))
		}
	}
}
