package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// precedence orders two combatants' turns (6.2, 6.4).
func (fl *flow) precedence(a, b unit) int {
	if first := core.OneIf(a.id != fl.Instigator) - core.OneIf(b.id != fl.Instigator); first != 0 {
		return first
	}
	if faster := b.initiative() - a.initiative(); faster != 0 {
		return faster
	}
	return cmp.Or(b.attribute(composure)-a.attribute(composure), b.attribute(dexterity)-a.attribute(dexterity), int(a.id-b.id))
}

// queues orders two turns as precedence does, but puts those who are waiting last.
func (fl *flow) queues(a, b unit) int {
	return cmp.Or(core.OneIf(a.Turn == view.Waiting)-core.OneIf(b.Turn == view.Waiting), fl.precedence(a, b))
}

// turnOrder is the order listed until initiative has been rolled.
func turnOrder(s *core.State) []view.ID {
	f := read(s)
	all := f.where(func(unit) bool { return true })
	if fl := f.flow(); fl.Phase != view.ExplorePhase {
		slices.SortFunc(all, fl.precedence)
	}
	ids := make([]view.ID, len(all))
	for i, u := range all {
		ids[i] = u.id
	}
	return ids
}

// upNext returns who has the next turn of this round, not counting the actor, or 0.
func (f fight) upNext() view.ID {
	fl := f.flow()
	var best unit
	for u := range f.all {
		if !u.awake() || u.Turn == view.Acted || u.id == fl.Actor || fl.Phase == view.SurprisePhase && u.Is(surprised) {
			continue
		}
		if best.id == 0 || fl.queues(u, best) < 0 {
			best = u
		}
	}
	return best.id
}

func (f fight) startFight(c *core.Call) core.Effect {
	if f.flow().fighting() {
		c.Fail("horror.fighting")
	}
	f.requireNoneOwed(c)
	instigator, shared := c.Speaker(), readTogether(c)
	if !shared && c.More() {
		instigator, shared = c.Who(), c.Keyword(together)
	}
	if instigator != 0 {
		requireUp(c, f.who(instigator))
	}
	return func() {
		c.Log("horror.log_fight")
		f.rollInitiatives(c, shared)
		f.surprise(f.unaware(instigator))
		if len(f.where(func(u unit) bool { return u.up() && u.Is(surprised) })) == 0 {
			f.beginRound() // settling starts the first turn
			return
		}
		e := f.editFlow()
		e.Phase, e.Instigator = view.SurprisePhase, instigator
		c.Log("horror.log_surprise")
		c.Mark(view.RoundEvent, 0, 0, 0)
		f.passTurn()
	}
}

// unaware lists those who have not located an instigator even vaguely: its opponents, and the friends
// from whom it sneaks (4.6).
func (f fight) unaware(instigator view.ID) []unit {
	if instigator == 0 {
		return nil
	}
	hidden := f.who(instigator)
	return f.where(func(u unit) bool {
		return u.up() && (u.opposes(hidden) || hidden.sneaksFrom(u)) && f.located(u, hidden) == horror.Unlocated
	})
}

func (f fight) surprise(victims []unit) {
	if len(victims) == 0 {
		return
	}
	ids := make([]view.ID, len(victims))
	for i, u := range victims {
		ids[i] = u.id
		f.PutStatus(u.id, core.Status{Name: surprised})
		f.ShiftRounds(u.id, 1) // this round does not count (6.10)
	}
	all, known := f.SaidAll(ids)
	if !known.IsZero() {
		known = view.Say("horror.log_surprised", known)
	}
	f.LogBoth(view.Say("horror.log_surprised", all), known)
}

func (f fight) next(c *core.Call) core.Effect {
	fl := f.flow()
	if c.Typed() { // a roll typed after next can only be meant for a contest
		if skipped := f.waived(c.Speaker(), 0); len(skipped) > 0 {
			return func() { ignoreContests(c, skipped) }
		}
	}
	if who := c.Speaker(); who != 0 && fl.fighting() {
		c.Require(who == fl.Actor, "6.3", "horror.not_their_turn", c.Unit(who).Said())
	}
	if fl.fighting() && fl.Actor != 0 && len(fl.Spent) == 0 {
		c.Idle()
	}
	return func() {
		if fl.fighting() {
			f.endTurn()
			return
		}
		for _, u := range c.Units {
			c.Expire(u.ID, core.UntilTurn)
			c.StartTurn(u.ID)
			f.clearCues(u.ID)
		}
		f.endRound()
		c.Log("horror.log_time")
	}
}

func (f fight) clearCues(id view.ID) {
	if len(f.who(id).Cues) > 0 {
		f.edit(id).Cues = nil
	}
}

func (f fight) endTurn() {
	if actor := f.flow().Actor; f.Has(actor) {
		f.edit(actor).Turn = view.Acted
		f.Expire(actor, core.UntilTurn)
	}
	f.passTurn()
}

// passTurn begins the next turn, in the next round if this one has none left. With nobody able to
// act, the fight is left with no actor.
func (f fight) passTurn() {
	f.lookAround()
	id := f.upNext()
	e := f.editFlow()
	e.Actor, e.Spent = 0, nil
	if id == 0 {
		f.endRound()
		f.beginRound()
		id = f.upNext()
	}
	if id != 0 {
		f.beginTurn(id)
	}
}

func (f fight) beginTurn(id view.ID) {
	f.lookAround()
	f.editFlow().Actor = id
	e := f.edit(id)
	e.Alert, e.Turn, e.Cues = true, view.Ready, nil
	e.setStatus(defending, false)
	f.Log("horror.log_turn", f.Unit(id).Said())
	f.Mark(view.TurnEvent, id, 0, 0)
	f.Lift(id, surprised)
	f.StartTurn(id)
}

func (f fight) endRound() {
	for u := range f.all {
		f.sufferPoints(u)
		f.closeWounds(u.id)
		if u.Turn != view.Ready || u.ThisRound != (roundCounts{}) {
			e := f.edit(u.id)
			e.Turn, e.ThisRound = view.Ready, roundCounts{}
		}
		if f.flow().Phase == view.SurprisePhase && u.Is(surprised) {
			f.edit(u.id).setStatus(surprised, false)
		}
	}
	f.EndRound()
}

func (f fight) beginRound() {
	e := f.editFlow()
	e.Phase, e.Round, e.Instigator = view.TurnPhase, core.Clamp(e.Round+1), 0
	f.Log("log.round", view.Number(e.Round))
	f.Mark(view.RoundEvent, 0, 0, e.Round)
}

// end ends the scene, and with it the locations won and the locks (3.7, 4.4).
func (f fight) end(c *core.Call) core.Effect {
	return func() {
		c.EndFight()
		e := f.editFlow()
		e.Instigator, e.Spent = 0, nil
		for _, u := range c.Units {
			f.resetContests(u.ID)
			f.clearCues(u.ID)
			for _, name := range []core.StatusName{surprised, defending, aiming} {
				if unitOf(u).Is(name) {
					f.edit(u.ID).setStatus(name, false)
				}
			}
		}
	}
}

// hasHadTurn reports whether a combatant has no whole turn left in this round. If so, this round
// does not count toward the duration of an effect put on them now (6.10).
func hasHadTurn(s *core.State, id view.ID) bool {
	f := read(s)
	fl, u := f.flow(), f.who(id)
	switch {
	case !fl.fighting():
		return false
	case id == fl.Actor:
		return len(fl.Spent) > 0
	}
	return u.Turn == view.Acted || fl.Phase == view.SurprisePhase && u.Is(surprised)
}

func awaitedAnswer(s *core.State) (view.Awaiting, view.ID) {
	f := read(s)
	fl := f.flow()
	if len(fl.Owed) > 0 {
		return view.AwaitContest, fl.Owed[0].Observer
	}
	return "", fl.Actor
}

func nextLine(s *core.State) string {
	f := read(s)
	if fl := f.flow(); len(fl.Owed) > 0 {
		return f.contestLine(fl.Owed[0])
	}
	return ""
}

// publicTurn is the turn that the players are shown. While someone unknown to them acts, it is that
// of the next combatant whom they know.
func publicTurn(known *core.State) (view.Phase, view.ID) {
	f := read(known)
	fl := f.flow()
	if fl.Actor == 0 || known.Has(fl.Actor) {
		return fl.Phase, fl.Actor
	}
	if id := f.upNext(); id != 0 {
		return fl.Phase, id
	}
	for _, id := range turnOrder(known) {
		if f.who(id).awake() {
			return fl.Phase, id
		}
	}
	return fl.Phase, 0
}
