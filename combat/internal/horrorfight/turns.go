package horrorfight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// precedence orders two combatants' turns (6.2, 6.4).
func (f *flow) precedence(a, b fighter) int {
	if first := core.OneIf(a.id != f.Instigator) - core.OneIf(b.id != f.Instigator); first != 0 {
		return first
	}
	if faster := b.initiative() - a.initiative(); faster != 0 {
		return faster
	}
	return cmp.Or(b.attribute(composure)-a.attribute(composure), b.attribute(dexterity)-a.attribute(dexterity), int(a.id-b.id))
}

// Order is the order listed until initiative has been rolled.
func (*game) Order(s *core.State) []view.ID {
	all := everyone(s, func(fighter) bool { return true })
	if f := flowOf(s); f.Phase != view.ExplorePhase {
		slices.SortFunc(all, f.precedence)
	}
	ids := make([]view.ID, len(all))
	for i, f := range all {
		ids[i] = f.id
	}
	return ids
}

// upNext returns who has the next turn of this round, not counting the actor, or 0.
func upNext(s *core.State) view.ID {
	now := flowOf(s)
	var best fighter
	for _, u := range s.Units {
		f := of(u)
		if !f.up() || f.Turn == view.Acted || f.id == now.Actor || now.Phase == view.SurprisePhase && f.Is(surprised) {
			continue
		}
		if best.id == 0 || cmp.Or(core.OneIf(f.Turn == view.Waiting)-core.OneIf(best.Turn == view.Waiting), now.precedence(f, best)) < 0 {
			best = f
		}
	}
	return best.id
}

func fight(c *core.Call) core.Effect {
	if flowOf(&c.State).fighting() {
		c.Fail("horror.fighting")
	}
	requireSettled(c)
	instigator := c.Speaker()
	if c.More() {
		instigator = c.Who()
	}
	if instigator != 0 {
		requireUp(c, get(&c.State, instigator))
	}
	return func() {
		c.Log("horror.log_fight")
		for _, u := range c.Units {
			rollInitiative(c, of(u))
		}
		surprise(c.Draft, unaware(&c.State, instigator))
		if len(everyone(&c.State, func(f fighter) bool { return f.up() && f.Is(surprised) })) == 0 {
			beginRound(c.Draft) // settling starts the first turn
			return
		}
		e := editFlow(c.Draft)
		e.Phase, e.Instigator = view.SurprisePhase, instigator
		c.Log("horror.log_surprise")
		c.Mark(view.RoundEvent, 0, 0, 0)
		passTurn(c.Draft)
	}
}

// unaware lists those who have not located an instigator even vaguely: its opponents, and the friends
// from whom it sneaks (4.6).
func unaware(s *core.State, instigator view.ID) []fighter {
	if instigator == 0 {
		return nil
	}
	hidden := get(s, instigator)
	return everyone(s, func(f fighter) bool {
		return f.up() && (f.opposes(hidden) || hidden.sneaksFrom(f)) && located(s, f, hidden) == horror.Unlocated
	})
}

func surprise(d *core.Draft, victims []fighter) {
	if len(victims) == 0 {
		return
	}
	ids := make([]view.ID, len(victims))
	for i, f := range victims {
		ids[i] = f.id
		d.PutStatus(f.id, core.Status{Name: surprised})
		d.ShiftRounds(f.id, 1) // this round does not count (6.10)
	}
	all, known := d.SaidAll(ids)
	if !known.IsZero() {
		known = view.Say("horror.log_surprised", known)
	}
	d.LogBoth(view.Say("horror.log_surprised", all), known)
}

func rollInitiative(c *core.Call, f fighter) {
	request := core.Request{Who: f.id, Purpose: "horror.roll_initiative", Pool: dice.D10(1, 0)}
	if c.Previewing {
		request.Modifiers = []view.Message{view.Say("label.mod", view.Say("mod.initiative"), view.Number(f.initiativeBonus()))}
	}
	die := c.Roll(request).Total
	total := core.Clamp(die + f.initiativeBonus())
	edit(c.Draft, f.id).Rolled = &total
	if !c.Quiet {
		c.LogAbout(f.id, view.Say("horror.log_initiative", f.Said(), view.Number(die), view.Number(f.initiativeBonus()), view.Number(total)),
			view.Say("horror.log_initiative_total", f.Said(), view.Number(total)))
	}
}

// joinFight rolls the initiative of one who was added after the fight began.
func joinFight(c *core.Call) core.Effect {
	requireFight(c)
	f := speaker(c)
	c.Require(f.Rolled == nil, "6.2", "horror.rolled_once", f.Said())
	return func() { rollInitiative(c, f) }
}

func next(c *core.Call) core.Effect {
	now := flowOf(&c.State)
	if c.Typed() { // only a contest gives next a roll
		if spared := waived(&c.State, c.Speaker(), 0); len(spared) > 0 {
			return func() { ignoreContests(c, spared) }
		}
	}
	if who := c.Speaker(); who != 0 && now.fighting() {
		c.Require(who == now.Actor, "6.3", "horror.not_their_turn", c.Unit(who).Said())
	}
	return func() {
		if now.fighting() {
			endTurn(c.Draft)
			return
		}
		for _, u := range c.Units {
			c.Expire(u.ID, core.UntilTurn)
			clearCues(c.Draft, u.ID)
		}
		endRound(c.Draft)
		c.Log("horror.log_time")
	}
}

func clearCues(d *core.Draft, id view.ID) {
	if len(get(&d.State, id).Cues) > 0 {
		edit(d, id).Cues = nil
	}
}

func endTurn(d *core.Draft) {
	if actor := flowOf(&d.State).Actor; d.Has(actor) {
		edit(d, actor).Turn = view.Acted
		d.Expire(actor, core.UntilTurn)
	}
	passTurn(d)
}

// passTurn begins the next turn, in the next round if this one has none left. With nobody able to
// act, the fight is left with no actor.
func passTurn(d *core.Draft) {
	id := upNext(&d.State)
	e := editFlow(d)
	e.Actor, e.Spent = 0, nil
	if id == 0 {
		endRound(d)
		beginRound(d)
		id = upNext(&d.State)
	}
	if id != 0 {
		beginTurn(d, id)
	}
}

func beginTurn(d *core.Draft, id view.ID) {
	editFlow(d).Actor = id
	e := edit(d, id)
	e.Alert, e.Turn, e.Cues = true, view.Ready, nil
	e.setStatus(defending, false)
	d.Log("horror.log_turn", d.Unit(id).Said())
	d.Mark(view.TurnEvent, id, 0, 0)
	d.Lift(id, surprised)
}

func endRound(d *core.Draft) {
	for _, u := range d.Units {
		f := of(u)
		if f.bleeding() {
			bleed(d, f)
		}
		if f.Turn != view.Ready || f.ThisRound != (tally{}) {
			e := edit(d, f.id)
			e.Turn, e.ThisRound = view.Ready, tally{}
		}
		if flowOf(&d.State).Phase == view.SurprisePhase && f.Is(surprised) {
			edit(d, f.id).setStatus(surprised, false)
		}
	}
	d.EndRound()
}

func beginRound(d *core.Draft) {
	e := editFlow(d)
	e.Phase, e.Round, e.Instigator = view.TurnPhase, core.Clamp(e.Round+1), 0
	d.Log("log.round", view.Number(e.Round))
	d.Mark(view.RoundEvent, 0, 0, e.Round)
}

// end ends the scene, and with it the locations won and the locks (3.7, 4.4).
func end(c *core.Call) core.Effect {
	return func() {
		c.EndFight()
		e := editFlow(c.Draft)
		e.Instigator, e.Spent = 0, nil
		for _, u := range c.Units {
			resetContests(c.Draft, u.ID)
			clearCues(c.Draft, u.ID)
			for _, name := range []core.StatusName{surprised, defending} {
				if of(u).Is(name) {
					edit(c.Draft, u.ID).setStatus(name, false)
				}
			}
		}
	}
}
