package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

func (f fight) counter(c *core.Call) core.Effect {
	ids := f.reactors(c)
	return f.reactWith(c, ids, func(u unit, k *combo) core.Effect { return f.counterWith(c, u, k) })
}

// counterWith takes the hit, and has an attack of its own land once that has been applied (8.7).
func (f fight) counterWith(c *core.Call, u unit, k *combo) core.Effect {
	a := f.flow().Attack
	attacker, allowed := f.who(a.By), a.Leaves()
	c.Require(k.Counter || k.announced, "8.7", "dx3.counter.no_power")
	c.Require(allowed.Dodge || allowed.Guard, "7.4", "dx3.counter.no_reaction")
	k.arm(u)
	k.requireTiming(c, u, power.AtReaction)
	if a.target(u.id).Reaction == "" {
		requireComposure(c, u, k)
	}
	f.requireTargets(c, u, k, a.By)
	if !k.announced {
		c.RequireUnbroken(k.outOfReach(u, attacker))
	}
	f.requireWay(c, u, k, []view.ID{a.By}, asAttack)
	request := f.check(u, k, forCounter, c.Previewing)
	if c.Previewing && !c.All() {
		f.blowOdds(c, u, nil, k.Reduce.Bonus)
	}
	return func() {
		f.Log("dx3.log.counters", u.Said(), attacker.Said())
		f.logUse(u, k)
		s := f.roll(c, request)
		back := f.newAttack(u, k, forCounter, s, []view.ID{a.By})
		back.Targets[0].Reaction, back.WhileDown = took, true
		f.logAttackCheck(u, back, s)
		*f.editFlow().Attack.target(u.id) = target{ID: u.id, Reaction: took}
		f.Lift(u.id, power.Stealth)
		f.pay(c, u, k)
		f.addDefence(c, u, k)
		back.Stakes = []stake{{ID: u.id, Cost: f.costOf(c, u, k)}}
		for _, d := range f.launch(c, u, k, asAttack, []view.ID{a.By}) {
			d.Shorthand, d.Reduction = false, dice.Pool{}
			if d.Who == power.ToAttacker { // The original attacker is the counterattack's target.
				d.Who = power.ToTarget
			}
			back.Dues = append(back.Dues, d)
		}
		fl := f.editFlow()
		fl.Counterattacks = append(slices.Clip(fl.Counterattacks), *back)
	}
}

// startCounter makes the first counter that is waiting, if any, the pending attack.
func (f fight) startCounter() {
	if len(f.flow().Counterattacks) > 0 {
		fl := f.editFlow()
		fl.Attack, fl.Counterattacks = fl.Counterattacks[0].clone(), append([]attack(nil), fl.Counterattacks[1:]...)
	}
}

// dropCounterattacks gives up the counterattacks to an attack that never landed. They are paid for all the same.
func (f fight) dropCounterattacks() {
	for _, back := range f.flow().Counterattacks {
		f.erode(back.By, back.stakeOf(back.By).Cost)
	}
	if f.flow().Counterattacks != nil {
		f.editFlow().Counterattacks = nil
	}
}

// requireInterruption states the rules of a power that cancels or draws the pending attack (8.7).
func (f fight) requireInterruption(c *core.Call, u unit, k *combo) {
	if !k.Cancels && !k.Draws {
		return
	}
	a := f.pending(c)
	if k.Cancels && k.Reach >= 0 && a.By != u.id {
		c.RequireUnbroken(k.outOfReach(u, f.who(a.By)))
	}
	if k.Draws {
		if a.By == u.id {
			c.Fail("dx3.target.self", u.Said())
		}
		c.RequireUnbroken(f.beyondDrawing(u, k, a))
		f.requireUnanswered(c, a)
	}
}

// requireUnanswered states that an attack's targets change only before anyone has reacted (8.7).
func (f fight) requireUnanswered(c *core.Call, a *attack) {
	reacted := slices.ContainsFunc(a.Targets, func(t target) bool { return t.Reaction != "" && f.mayReact(f.who(t.ID)) })
	c.Require(!reacted && a.Damage == nil, "8.7", "dx3.draws.late")
}

// beyondDrawing returns the rule that keeps u from drawing an attack off its targets, if the combo states a range
// and one of them is out of it.
func (f fight) beyondDrawing(u unit, k *combo, a *attack) *view.Refusal {
	for _, t := range a.Targets {
		if k.Reach >= 0 && t.ID != u.id && !k.reaches(u, f.who(t.ID)) {
			return k.outOfReach(u, f.who(t.ID))
		}
	}
	return nil
}

// draw makes u the only target of the pending attack.
func (f fight) draw(u unit) {
	a := f.editFlow().Attack
	a.Targets, a.Covers, a.Wide = []target{{ID: u.id}}, nil, false
	f.dropCounterattacks()
	f.Log("dx3.log.draws", u.Said())
}
