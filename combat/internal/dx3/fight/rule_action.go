package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// An action is a minor or major action whose shared rules have been checked.
type action struct {
	unit
	timing power.Timing
	use    minorUse
	// inTurn is false for an action that the GM allowed out of turn, which leaves the turn order alone.
	inTurn bool
}

// actor returns who takes an action: the combatant that the command names, or else the one whose turn it is.
func (f fight) actor(c *core.Call) unit {
	if c.Speaker() == 0 && f.flow().Actor == 0 {
		c.Fail("dx3.turn.nobody", view.Term("phase", f.flow().Phase))
	}
	return f.who(c.DoerOr(f.flow().Actor))
}

func (f fight) hasTurn(u unit) bool {
	fl := f.flow()
	return fl.Phase == view.InitiativePhase && fl.Actor == u.id && fl.Attack == nil ||
		fl.Phase == view.MainPhase && fl.Turn.Of == u.id && !fl.Turn.Over
}

func (f fight) requirePresent(c *core.Call, u unit) {
	if !u.Present() {
		c.Fail("dx3.absent", u.Said())
	}
}

func (f fight) requireUp(c *core.Call, u unit) {
	f.requirePresent(c, u)
	if !u.up() {
		c.Require(false, "5.8", "dx3.not_up", u.Said(), view.Term("state", u.State))
	}
}

// requireConscious states that the downed and the dead make no checks (5.8).
func requireConscious(c *core.Call, u unit) {
	c.Require(u.up() || !u.Present(), "5.8", "dx3.not_up", u.Said(), view.Term("state", u.State))
}

// requireAnswered states that nothing else happens while someone is asked whether they get up (6.8).
func (f fight) requireAnswered(c *core.Call) {
	if asked := f.asked(); len(asked) > 0 {
		c.Require(false, "6.8", "dx3.revive.first", f.who(asked[0]).Said())
	}
}

func (f fight) requireNoAttack(c *core.Call) {
	if a := f.flow().Attack; a != nil {
		c.Fail("dx3.attack.pending", f.who(a.By).Said())
	}
}

// begin states the rules that every minor and major action but an attack shares.
func (f fight) begin(c *core.Call, when power.Timing) action {
	a := f.beginAs(c, f.actor(c), when, minorSpent)
	f.cautionHatred(c, a)
	return a
}

func (f fight) beginEquipping(c *core.Call) action {
	return f.beginAs(c, f.actor(c), power.AtMinor, minorOnEquip)
}

func (f fight) beginAs(c *core.Call, u unit, when power.Timing, use minorUse) action {
	f.requireNoAttack(c)
	f.requireAnswered(c)
	f.requireUp(c, u)
	a := action{unit: u, timing: when, use: use, inTurn: f.hasTurn(u)}
	if a.inTurn && f.flow().Phase == view.InitiativePhase { // the action itself will open the main phase
		a.unit = unitOf(f.Unit(u.id).AtTurnStart())
	}
	c.Require(a.inTurn || f.inScene(), "2.3", "dx3.turn.not_yours", u.Said())
	if spent := f.flow().Turn.Minor; when == power.AtMinor && a.inTurn {
		c.Require(spent == "" || spent == minorSpare || spent == minorOnEquip && use == minorOnEquip, "2.5", "dx3.turn.minor_spent", u.Said())
	}
	return a
}

// spend opens the main phase if the action is its first, and uses the action up.
func (f fight) spend(a action) {
	if a.inTurn {
		f.openMain(a.id)
		if t := &f.editFlow().Turn; a.timing == power.AtMinor {
			t.Minor = a.use
		} else {
			t.Over = true
		}
	}
	f.Lift(a.id, power.Stealth)
}

// complete ends what lasted until a major action that is now resolved.
func (f fight) complete(a action) {
	if a.timing == power.AtMajor {
		f.Expire(a.id, core.UntilMajor)
	}
}

func (f fight) recover(c *core.Call) core.Effect {
	u := f.actor(c)
	when, grant := power.AtMinor, u.shakeable(c.Peek())
	if grant.Shake == string(power.AtAuto) {
		c.Label()
		return func() { f.shakeOff(u.id, grant.Power) }
	}
	if spent := f.flow().Turn.Minor; f.hasTurn(u) && spent != "" && spent != minorSpare || grant.Shake == string(power.AtMajor) {
		when = power.AtMajor
	}
	a := f.beginAs(c, u, when, minorSpent)
	f.cautionHatred(c, a)
	if grant.Shake != "" {
		c.Label()
		return func() {
			f.spend(a)
			f.shakeOff(a.id, grant.Power)
			f.complete(a)
		}
	}
	c.Expect(func() []string { return []string{string(power.Pressure), string(power.Rigor), string(power.Berserk)} })
	typed, _, complaint := f.Game.ParseStatus(c.Compound(), false)
	c.FailOn(complaint)
	status, has := u.Bears(typed)
	if !has {
		c.Fail("dx3.recover.lacks", u.Said(), f.SayStatus(typed))
	}
	c.AskGMIf(status.Marker) // Only the GM knows what a marker stands for.
	c.Require(shakesOff(status), "2.6", "dx3.recover.cannot", f.SayStatus(status))
	return func() {
		f.spend(a)
		f.DropStatuses(a.id, status.SameAs)
		f.complete(a)
	}
}

func (f fight) shakeOff(id view.ID, name string) {
	f.EndTimersOf(f.Unit(id), func(t core.Timer) bool { return t.Shake != "" && t.Power == name })
}

// shakeable returns the timer of what u has from the named power, if an action can end it (8.16).
func (u unit) shakeable(name string) core.Timer {
	for timer := range u.Timers {
		if timer.Shake != "" && words.Same(timer.Power, name) {
			return timer
		}
	}
	return core.Timer{}
}

func shakesOff(s core.Status) bool {
	return s.Marker || s.Name == power.Pressure || s.Name == power.Rigor || s.Name == power.Berserk
}

func (f fight) finish(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	victim := f.who(c.Who())
	if !victim.Alive() {
		c.Fail("dx3.not_up", victim.Said(), view.Term("state", victim.State))
	}
	c.Require(victim.State == view.Down, "5.8", "dx3.not_down", victim.Said())
	c.Require(a.beside(victim), "5.8", "dx3.not_beside", a.Said(), victim.Said())
	return func() {
		f.spend(a)
		f.Log("dx3.log.finishes", a.Said(), victim.Said())
		f.die(a.id, victim.id)
		f.complete(a)
	}
}
