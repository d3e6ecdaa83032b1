package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

func (u unit) gauge() view.Gauge { return view.Gauge{Now: u.HP, Max: u.maxHP()} }

// harm takes HP, and follows it through to going down and to death (5.8). Working is the calculation to log, if there is one.
func (f fight) harm(by, id view.ID, loss int, working view.Message) {
	before := f.who(id)
	lost := min(loss, before.HP)
	f.edit(id).HP -= lost
	if u := f.who(id); !f.Quiet {
		full := view.Say("dx3.log.loses", u.Said(), view.Number(loss), view.Number(u.HP), view.Number(u.maxHP()))
		veiled := view.Say("dx3.log.hurt", u.Said(), view.Term("health", core.HealthOf(u.gauge())))
		if loss == 0 {
			veiled = view.Say("dx3.log.unharmed", u.Said())
		}
		f.LogAbout(id, because(full, working), veiled)
		f.Mark(view.HarmEvent, by, id, lost)
	}
	if loss == 0 {
		return
	}
	f.Lift(id, power.Stealth)
	if by != id {
		f.Expire(id, core.UntilHurt)
	}
	if u := f.who(id); u.State == view.Down {
		f.die(by, id)
	} else if u.up() && u.HP == 0 {
		f.fall(by, id)
	}
}

// because adds the calculation to a line about lost HP, unless it would only repeat the damage.
func because(loss, working view.Message) view.Message {
	if working.Kind != view.PhraseMessage {
		return loss
	}
	return view.Say("dx3.log.because", loss, working)
}

func (f fight) fall(by, id view.ID) {
	c := f.edit(id)
	c.State, c.Asked = view.Down, true
	f.Log("dx3.log.falls", f.who(id).Said())
	f.Mark(view.FallEvent, by, id, 0)
}

func (f fight) die(by, id view.ID) {
	c := f.edit(id)
	c.State, c.HP = view.Dead, 0
	c.Asked = f.revivingPower(f.who(id)) != nil
	f.Log("dx3.log.dies", f.who(id).Said())
	f.Mark(view.FallEvent, by, id, 0)
}

// mend gives HP back, up to the maximum, and returns how much. It raises the fallen.
func (f fight) mend(id view.ID, amount int) int {
	c, u := f.edit(id), f.who(id)
	gained := max(0, min(amount, u.maxHP()-c.HP))
	c.HP += gained
	key, veiled := "dx3.log.regains", "dx3.log.mended"
	if c.HP > 0 && c.Present() && !u.up() {
		c.State, key, veiled = view.Up, "dx3.log.rises", "dx3.log.risen"
	}
	if !f.Quiet {
		f.LogAbout(id, view.Say(key, u.Said(), view.Number(gained), view.Number(c.HP), view.Number(u.maxHP())), view.Say(veiled, u.Said()))
	}
	return gained
}

func (f fight) hurt(c *core.Call) core.Effect {
	ids, amount := c.Several(), c.Amount(0)
	return func() {
		for _, id := range ids {
			f.harm(c.Speaker(), id, c.RollAmount(amount, id), view.Message{})
		}
	}
}

func (f fight) heal(c *core.Call) core.Effect {
	ids, amount := c.Several(), c.Amount(0)
	for _, id := range ids {
		c.Require(f.who(id).State != view.Dead, "5.8", "dx3.heal.dead", f.who(id).Said())
	}
	return func() {
		for _, id := range ids {
			f.mend(id, c.RollAmount(amount, id))
		}
	}
}

// asked lists those who are being asked whether they get up (6.8).
func (f fight) asked() (ids []view.ID) {
	for _, u := range f.Units {
		if u.Condition.(*condition).Asked {
			ids = append(ids, u.ID)
		}
	}
	return f.SeatFirst(ids)
}

func (f fight) anyAsked() bool {
	return slices.ContainsFunc(f.Units, func(u core.Unit) bool { return u.Condition.(*condition).Asked })
}

// dropQuestions stops asking those who are no longer down, or have no way to get up. It reports whether
// anyone is still asked.
func (f fight) dropQuestions() (asking bool) {
	for u := range f.all {
		switch {
		case !u.Asked:
		case f.mayRise(u) && f.flow().Phase != view.Over:
			asking = true
		default:
			f.edit(u.id).Asked = false
		}
	}
	return asking
}

func (f fight) mayRise(u unit) bool {
	if u.State == view.Dead {
		return f.revivingPower(u) != nil
	}
	return u.State == view.Down && (u.hasBond() || f.resurrectBarred(u) == nil || f.revivingPower(u) != nil || u.IsCard() && u.isPC())
}

// orAllFallen lets "all:" give one answer for everyone who is asked whether they get up.
func orAllFallen(guard guardFunc) guardFunc {
	return func(f fight, c *core.Call) core.Effect {
		if f.anyAsked() && c.All() {
			return c.Each(f.asked(), func() core.Effect { return guard(f, c) })
		}
		return guard(f, c)
	}
}

// highestResurrect is the highest level of Resurrect that a card is taken to have, unless it states one.
const highestResurrect = 3

func (f fight) resurrectDice(u unit) int {
	level := schema.Or(u.Resurrect, core.OneIf(u.isPC()))
	if level == 0 {
		return 0
	}
	return level + f.erosionTable(u).Levels(u.Erosion)
}

func (f fight) resurrectBarred(u unit) *view.Refusal {
	switch {
	case f.resurrectDice(u) == 0:
		return core.Broken("6.4", "dx3.revive.no_resurrect", u.Said())
	case u.State == view.Dead:
		return core.Broken("5.8", "dx3.heal.dead", u.Said())
	case u.Erosion >= dx3.LostAt:
		return core.Broken("6.4", "dx3.revive.barred", u.Said(), view.Number(u.Erosion))
	}
	return nil
}

// revivingPower returns a power of u's own that would get it up now.
func (f fight) revivingPower(u unit) *power.Power {
	for i := range u.Powers {
		p := &u.Powers[i]
		if p.At(u.Erosion).Revive.IsZero() && len(p.Combine) == 0 {
			continue
		}
		if k := f.combine(u, []string{p.Name}); k.raises(u) && k.isLegal() && k.timings.Has(power.AtAuto) && !k.stifledBy(u) && f.unmetBy(u, k, u.id) == nil {
			return p
		}
	}
	return nil
}

func (k *combo) revives() bool { return k.Revive.Count > 0 || k.Revive.Bonus > 0 }

// raises reports whether the combo would get u up.
func (k *combo) raises(u unit) bool {
	return k.revives() && (u.State == view.Down || u.State == view.Dead && u.Present() && k.defies(power.WhileDead))
}

// fallen returns who gets up: the one named, or else the first who is asked.
func (f fight) fallen(c *core.Call) unit {
	u := f.answerer(c)
	f.requireDown(c, u)
	return u
}

func (f fight) answerer(c *core.Call) unit {
	first := cmp.Or(f.asked()...)
	if cmp.Or(c.Speaker(), first) == 0 {
		c.Fail("dx3.revive.nobody")
	}
	return f.who(c.DoerOr(first))
}

func (f fight) requireDown(c *core.Call, u unit) {
	if u.State != view.Down && u.State != view.Dead {
		c.Fail("dx3.not_down", u.Said())
	}
	c.Require(u.State == view.Down, "5.8", "dx3.heal.dead", u.Said())
}

func (f fight) resurrect(c *core.Call) core.Effect {
	u := f.fallen(c)
	c.RequireUnbroken(f.resurrectBarred(u))
	request := f.erosionDice(u.id, "dx3.roll.resurrect", dice.D10(max(1, f.resurrectDice(u)), 0))
	if (u.IsCard() || u.wasCard) && u.Resurrect == nil {
		request.Ceiling = 10 * (highestResurrect + f.erosionTable(u).Levels(u.Erosion))
	}
	return func() { f.erode(u.id, f.mend(u.id, f.rollFor(c, request))) }
}

func (f fight) revive(c *core.Call) core.Effect {
	u, hp := f.fallen(c), c.Int(1)
	return func() { f.mend(u.id, hp) }
}

func (f fight) stay(c *core.Call) core.Effect {
	u := f.answerer(c)
	if !u.Asked {
		f.requireDown(c, u)
		c.Fail("dx3.revive.nobody")
	}
	return func() {
		f.edit(u.id).Asked = false
		// The players must not learn that an enemy could have got up.
		f.LogAbout(u.id, view.Say("dx3.log.stays", u.Said()), view.Message{})
	}
}
