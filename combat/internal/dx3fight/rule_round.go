package dx3fight

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dx3"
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

// Order puts those who are out of the fight last.
func (*game) Order(s *core.State) []view.ID {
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

// advance is next where it moves from one phase to another.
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
		if u.Turn != view.Ready || u.Waited {
			c := f.edit(u.id)
			c.Turn, c.Waited = view.Ready, false
		}
	}
	f.refresh(perRound)
	f.refresh(perTurn)
	f.Log("log.round", view.Number(fl.Round))
	f.Mark(view.RoundEvent, 0, 0, fl.Round)
}

// refresh gives back the uses that are counted by this period.
func (f fight) refresh(per period) {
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
	f.enterPhase(view.CleanupPhase).Cleaning = true
	for u := range f.all {
		if status, ok := u.Status(taint); ok && f.suffersInCleanup(u) {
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
		f.Lapse(u.id, dazed)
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
	f.refresh(perTurn)
	f.enterPhase(cmp.Or(t.Resume, view.InitiativePhase))
	if t.Resume == "" {
		f.cleanUpIfDone()
	}
}

// cleanUpIfDone goes on to cleanup unless someone may still act, or use an initiative power (7.5).
func (f fight) cleanUpIfDone() {
	if len(f.flow().Extras) == 0 && f.upNext() == 0 && len(f.holders(atInitiative)) == 0 {
		f.startCleanup()
	}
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

func (*game) Settle(d *core.Draft) {
	f := fight{d}
	f.dropRides()
	for f.step() {
	}
	f.followModifiers()
	fl, actor := f.flow(), view.ID(0)
	switch {
	case fl.Attack != nil:
		actor = fl.Attack.By
	case fl.Phase == view.MainPhase:
		actor = fl.Turn.Of
	case fl.Phase == view.InitiativePhase && f.Has(fl.Actor) && len(f.asked()) > 0:
		actor = fl.Actor
	case fl.Phase == view.InitiativePhase:
		actor = f.upNext()
	}
	if actor != fl.Actor {
		f.editFlow().Actor = actor
	}
}

// followModifiers keeps made items and maximum HP in line with the modifiers of everyone who has changed.
func (f fight) followModifiers() {
	for _, u := range f.Units {
		if u != f.Before().Unit(u.ID) {
			f.dropExpiredItems(unitOf(u))
			f.fitMaxHP(u.ID)
		}
	}
}

// step takes one step that needs no answer, and reports whether there was one.
func (f fight) step() bool {
	f.dropQuestions()
	switch fl := f.flow(); {
	case fl.Attack != nil || len(f.asked()) > 0:
		return false
	case fl.Cleaning:
		f.finishCleanup()
	case fl.Phase == view.MainPhase:
		if !fl.Turn.Over && fl.Turn.Of != 0 && f.who(fl.Turn.Of).up() {
			return false
		}
		f.endTurn()
	case len(fl.Extras) > 0:
		f.startExtra()
	default:
		return false
	}
	return true
}

// dropMissing forgets the combatants who have been removed.
func (f fight) dropMissing() {
	if len(f.Units) >= len(f.Before().Units) {
		return
	}
	fl := f.editFlow()
	fl.Extras = slices.DeleteFunc(fl.Extras, func(id view.ID) bool { return !f.Has(id) })
	fl.Used = slices.DeleteFunc(fl.Used, func(u use) bool { return !f.Has(u.By) })
	fl.Picked, fl.Turn.Of = f.Unit(fl.Picked).ID, f.Unit(fl.Turn.Of).ID
	if fl.Recent != nil && slices.ContainsFunc(fl.Recent.Checks, func(c rolledCheck) bool { return !f.Has(c.By) }) {
		fl.Recent = nil
	}
	if fl.Attack != nil {
		fl.Attack.Dues = f.duesOfPresent(fl.Attack.Dues)
	}
	fl.Counters = slices.DeleteFunc(slices.Clone(fl.Counters), func(a attack) bool { return !f.Has(a.By) || !f.Has(a.Targets[0].ID) })
}

// duesOfPresent returns the outcomes whose user is still in the fight, aimed at those who are.
func (f fight) duesOfPresent(dues []due) (kept []due) {
	for _, d := range dues {
		aimed := d.Targets != nil
		d.Targets = slices.DeleteFunc(slices.Clone(d.Targets), func(id view.ID) bool { return !f.Has(id) })
		if f.Has(d.By) && (!aimed || len(d.Targets) > 0) {
			kept = append(kept, d)
		}
	}
	return kept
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
	a := f.beginAs(c, f.actor(c), atMajor, minorSpent)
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

func (f fight) pass(c *core.Call) core.Effect {
	a := f.begin(c, atMajor)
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
		f.dropCounters()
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
		fl.Extras, fl.Cleaning = nil, false
		f.EndFight()
		if down := f.where(func(u unit) bool { return u.State == view.Down }); len(down) > 0 {
			f.LogGM("dx3.log.still_down", f.names(down))
		}
	}
}
