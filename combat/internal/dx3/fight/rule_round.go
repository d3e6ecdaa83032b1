package fight

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

func (f fight) enterPhase(phase view.Phase) *flow {
	fl := f.editFlow()
	fl.Phase, fl.Used, fl.Turn, fl.Picked, fl.Forced = phase, nil, turn{}, 0, false
	return fl
}

func (f fight) openMain(id view.ID) {
	if f.flow().Phase != view.MainPhase {
		f.enterPhase(view.MainPhase).Turn.Of = id
		f.Log("dx3.log.turn", f.who(id).Said())
		f.Mark(view.TurnEvent, id, 0, 0)
		f.StartTurn(id)
	}
}

// advance carries out the verb next when it moves play from one phase to another.
func (f fight) advance(c *core.Call) core.Effect {
	f.requireNoAttack(c)
	f.requireAnswered(c)
	if named, actor := c.Speaker(), f.flow().Actor; named != 0 && actor != 0 {
		c.Require(named == actor, "2.3", "dx3.turn.not_yours", f.who(named).Said())
	}
	return func() {
		switch fl := f.flow(); {
		case fl.Phase == view.SetupPhase:
			f.enterPhase(view.InitiativePhase)
		case fl.Phase == view.CleanupPhase:
			f.startRound()
		case fl.Actor != 0:
			f.openMain(fl.Actor)
		default:
			f.startCleanup()
		}
	}
}

func (f fight) startRound() {
	fl := f.enterPhase(view.SetupPhase)
	fl.Round = core.Clamp(fl.Round + 1)
	for u := range f.all {
		if u.Turn != view.Ready || u.Waited || u.Roamed {
			c := f.edit(u.id)
			c.Turn, c.Waited, c.Roamed = view.Ready, false, false
		}
	}
	f.refresh(power.PerRound)
	f.refresh(power.PerTurn)
	f.Log("log.round", view.Number(fl.Round))
	f.Mark(view.RoundEvent, 0, 0, fl.Round)
}

// refresh gives back the uses that are counted by this period.
func (f fight) refresh(per power.Period) {
	for u := range f.all {
		for name := range u.Spent {
			if own := u.periodOf(name); own == per || own == "" && u.power(name) == nil {
				c := f.edit(u.id)
				c.Spent = maps.Clone(c.Spent)
				delete(c.Spent, name)
			}
		}
	}
}

func (f fight) startCleanup() {
	fl := f.enterPhase(view.CleanupPhase)
	fl.Cleaning, fl.Impulse = true, nil
	for u := range f.all {
		if status, ok := u.Status(power.Taint); ok && f.suffersInCleanup(u) {
			f.Log("dx3.log.taint", u.Said())
			f.harm(0, u.id, core.Clamp(dx3.TaintLoss(status.Rank)), view.Message{})
		}
		f.regain(f.who(u.id))
	}
}

// finishCleanup takes the steps that follow the damage (2.9).
func (f fight) finishCleanup() {
	f.editFlow().Cleaning = false
	for u := range f.all {
		f.Lapse(u.id, power.Dazed)
	}
	f.EndRound()
}

func (f fight) endTurn() {
	t := f.flow().Turn
	if f.Has(t.Of) {
		f.Expire(t.Of, core.UntilTurn)
		if !t.Extra {
			f.edit(t.Of).Turn = view.Acted
		}
	}
	f.refresh(power.PerTurn)
	f.enterPhase(cmp.Or(t.Resume, view.InitiativePhase))
	if t.Resume == "" {
		f.cleanUpIfDone()
	}
}

// cleanUpIfDone goes on to cleanup unless someone may still act, or use an initiative power (7.5).
func (f fight) cleanUpIfDone() {
	if len(f.flow().Extras) == 0 && f.upNext() == 0 && len(f.holders(power.AtInitiative)) == 0 && !f.mayBeReadied() {
		f.startCleanup()
	}
}

// mayBeReadied reports whether somebody could give a spent turn back with an auto power, which cleanup would forestall.
func (f fight) mayBeReadied() bool {
	for u := range f.all {
		for i := range u.Powers {
			p := &u.Powers[i]
			if u.up() && slices.Contains(p.Timing, power.AtAuto) && slices.ContainsFunc(p.Then, func(o power.Outcome) bool { return o.Readies }) &&
				f.combine(u, []string{p.Name}).isLegal() {
				return true
			}
		}
	}
	return false
}

func (f fight) startExtra() {
	fl := f.editFlow()
	id, from := fl.Extras[0], fl.Phase
	fl.Extras = fl.Extras[1:]
	f.enterPhase(view.MainPhase).Turn = turn{Of: id, Extra: true}
	if from != view.InitiativePhase {
		fl.Turn.Resume = from
	}
	f.Log("dx3.log.extra", f.who(id).Said())
	f.Mark(view.TurnEvent, id, 0, 0)
	f.StartTurn(id)
}

func (f fight) pass(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	if t := f.flow().Turn; t.Minor == "" && !t.Moved {
		c.Idle()
	}
	return func() {
		if a.inTurn {
			f.openMain(a.id)
			f.editFlow().Turn.Over = true
		} else {
			f.edit(a.id).Turn = view.Acted
		}
		f.Log("dx3.log.passes", a.Said())
	}
}

func (f fight) extra(c *core.Call) core.Effect {
	u := f.who(c.Doer())
	if !u.up() {
		c.Fail("dx3.not_up", u.Said(), view.Term("state", u.State))
	}
	return func() { f.queueExtra(u.id) }
}

func (f fight) queueExtra(id view.ID) {
	fl := f.editFlow()
	fl.Extras = append(fl.Extras, id)
	if fl.Phase == view.MainPhase {
		f.LogGM("dx3.log.extra_next", f.who(id).Said())
	}
}

func (f fight) end(c *core.Call) core.Effect {
	var dead []view.ID
	if c.Keyword("dead") {
		dead = c.SeveralAmong(func(u core.Unit) bool { return u.Condition.Common().State == view.Down })
	}
	for _, id := range dead {
		if u := f.who(id); u.State != view.Down {
			c.Fail("dx3.not_down", u.Said())
		}
	}
	return func() {
		f.dropCounterattacks()
		if f.flow().Attack != nil {
			f.closeAttack(c, nil)
		}
		for _, id := range f.where(func(u unit) bool { return u.Summoned && u.Alive() && !slices.Contains(dead, u.id) }) {
			f.depart(id)
		}
		for _, id := range dead {
			f.die(0, id)
		}
		fl := f.enterPhase(view.Over)
		fl.Extras, fl.Cleaning, fl.Impulse = nil, false, nil
		f.EndFight()
		if down := f.where(func(u unit) bool { return u.State == view.Down }); len(down) > 0 {
			f.LogGM("dx3.log.still_down", f.names(down))
		}
	}
}
