package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// moment returns the one of k's timings that fits the fight as it stands. If none does, it returns k's
// first timing and false.
func (f fight) moment(u unit, k *combo) (when timing, now bool) {
	fl := f.flow()
	quiet := fl.Attack == nil
	between := quiet && f.inScene() // then every timing fits (9.4)
	own := between || quiet && f.hasTurn(u)
	options := [...]struct {
		timing
		now bool
	}{
		{atSetup, quiet && fl.Phase == view.SetupPhase},
		{atCleanup, quiet && fl.Phase == view.CleanupPhase},
		{atReaction, !quiet && slices.Contains(fl.Attack.unanswered(), u.id) && k.timings != anyTiming},
		{atMajor, own && k.isAttack()},
		{atInitiative, quiet && fl.Phase == view.InitiativePhase && k.timings != anyTiming},
		{atAuto, true},
		{atMinor, own && fl.Turn.Minor == ""},
		{atMajor, own},
	}
	if k.timings == anyTiming && k.isAttack() {
		return atMajor, own
	}
	for _, option := range options {
		if option.now && k.timings.has(option.timing) {
			return option.timing, true
		}
	}
	if i := slices.IndexFunc(timings, k.timings.has); i >= 0 {
		return timings[i], between
	}
	return atAuto, false
}

// holders lists who could use a power of this timing, if it were the moment for it.
func (f fight) holders(when timing) []view.ID {
	return f.where(func(u unit) bool {
		if !u.up() {
			return false
		}
		for i := range u.Powers {
			if p := &u.Powers[i]; slices.Contains(p.Timing, when) && f.combine(u, []string{p.Name}).broken == nil {
				return true
			}
		}
		return false
	})
}

func (f fight) use(c *core.Call) core.Effect {
	u := f.who(c.Doer())
	k := f.combine(u, f.readItems(c, u))
	var named []view.ID
	k.way = maybeWay(c)
	if c.Keyword("on") {
		named = c.Several()
	}
	if k.way == nil {
		k.way = maybeWay(c)
	}
	return withCost(c, u, k, maybeCost(c), func() core.Effect { return f.useOn(c, u, k, named) })
}

func (f fight) useOn(c *core.Call, u unit, k *combo, named []view.ID) core.Effect {
	if k.way != nil && u.IsCard() {
		c.Fail("dx3.use.no_move", k.said())
	}
	if u.IsCard() {
		f.requirePresent(c, u)
		return func() {
			f.logUseOn(u, k, named) // what it does, its player announces
			if phase := f.flow().Phase; phase != view.SetupPhase && phase != view.CleanupPhase {
				f.Lift(u.id, stealth)
			}
			f.erode(u.id, f.costOf(c, u, k))
		}
	}
	if len(k.parts) == 0 {
		c.Fail("dx3.use.weapon", k.said())
	}
	when, now := f.moment(u, k)
	switch {
	case when == atMajor && k.isAttack():
		return f.declare(c, f.beginAs(c, u, atMajor, minorSpent), k, named)
	case when == atReaction && now && f.flow().Attack != nil && !k.cancels && !k.draws:
		return f.reactByPower(c, u, k)
	case k.cover != "":
		return f.coverWith(c, u, f.ward(c, u, named), k)
	}
	return f.support(c, u, k, named)
}

func (f fight) reactByPower(c *core.Call, u unit, k *combo) core.Effect {
	a := f.pendingAt(c, view.AwaitReaction)
	if k.counter {
		return f.counterWith(c, u, k)
	}
	if isSome(k.guard) {
		c.Require(a.leaves().guard, "7.4", "dx3.react.no_guard")
		return f.guardWith(c, u, k)
	}
	if isSome(k.reduce) && !k.namesSkill() && k.final.Critical == 0 {
		c.RequireUnbroken(k.broken)
		return func() {
			f.logUse(u, k)
			f.react(c, u, k, target{Reaction: took})
		}
	}
	c.Require(a.leaves().dodge, "7.4", "dx3.react.no_dodge")
	return f.dodgeWith(c, u, k)
}

// ward returns whom a covering power is for: the one named, or the only one whom it could be for.
func (f fight) ward(c *core.Call, u unit, named []view.ID) unit {
	if len(named) == 0 {
		named = slices.DeleteFunc(f.pending(c).sufferers(), func(id view.ID) bool { return id == u.id })
	}
	if len(named) != 1 {
		c.Fail("dx3.use.on_whom")
	}
	return f.who(named[0])
}

// support uses a power that is no attack, reaction or cover.
func (f fight) support(c *core.Call, u unit, k *combo, named []view.ID) core.Effect {
	when, now := f.moment(u, k)
	a := action{unit: u, timing: when}
	switch {
	case when == atMinor || when == atMajor:
		a = f.beginAs(c, u, when, minorSpent)
		f.cautionHatred(c, a)
	case when == atConstant:
		c.Fail("dx3.use.constant", k.said())
	case u.State != view.Down || !k.revives():
		f.requireUp(c, u)
	}
	k.requireTiming(c, u, when)
	c.Require(now, "7.1", "dx3.combo.timing", k.said(), k.timings.said())
	if when != atAuto {
		f.requireAnswered(c)
	}
	if len(named) == 0 {
		named = f.usualTargets(c, u, k)
	}
	targets := f.targets(c, u, k, named, false)
	f.requireUseful(c, k, when, targets)
	f.requireInterruption(c, u, k)
	f.requireWay(c, u, k, targets, asSupport)
	return func() {
		if when != atAuto {
			f.forgetRecent()
		}
		switch when {
		case atSetup, atInitiative, atCleanup:
			for _, p := range k.used() {
				if !f.inScene() {
					f.editFlow().Used = append(f.flow().Used, use{u.id, p.Name})
				}
			}
		default:
			f.spend(a)
		}
		f.logUseOn(u, k, targets)
		f.pay(c, u, k)
		f.complete(a)
		f.affect(c, u, k, when, targets)
		f.erode(u.id, f.costOf(c, u, k))
	}
}

func (k *combo) shields() bool { return isSome(k.reduce) || isSome(k.guard) }

// usualTargets are the user, or for a power that shields, the only one who needs it.
func (f fight) usualTargets(c *core.Call, u unit, k *combo) []view.ID {
	if a := f.flow().Attack; a != nil && k.shields() && k.aim != aimSelf {
		if sufferers := a.sufferers(); len(sufferers) == 1 {
			return sufferers
		} else if !slices.Contains(sufferers, u.id) {
			c.Fail("dx3.use.on_whom")
		}
	}
	if _, own := f.scoreOf(u.id); k.criticalDie && !own && k.aim != aimSelf && f.lastScorer() != 0 {
		return []view.ID{f.lastScorer()}
	}
	return []view.ID{u.id}
}

// requireUseful refuses a power that would do nothing, such as a barrier with no damage coming, so that
// its cost is not wasted.
func (f fight) requireUseful(c *core.Call, k *combo, when timing, targets []view.ID) {
	if k.revives() && !isSome(k.heal) && !slices.ContainsFunc(targets, func(id view.ID) bool { return f.who(id).State == view.Down }) {
		c.Fail("dx3.not_down", f.names(targets))
	}
	for _, id := range targets {
		if k.criticalDie {
			f.requireScore(c, f.who(id))
		}
	}
	if when == atAuto && k.waitsOnAttack() {
		f.pending(c)
	}
	if !k.draws && (isSome(k.reduce) || k.shields() && when == atAuto && !k.grantsAny()) {
		sufferers := f.pending(c).sufferers()
		if !slices.ContainsFunc(targets, func(id view.ID) bool { return slices.Contains(sufferers, id) }) {
			c.Fail("dx3.attack.not_suffering", f.names(targets), f.names(sufferers))
		}
	}
}

func (f fight) logUseOn(u unit, k *combo, targets []view.ID) {
	if f.Quiet {
		return
	}
	line := func(names view.Message) view.Message {
		if names.IsZero() || slices.Equal(targets, []view.ID{u.id}) {
			return view.Say("dx3.log.uses", u.Said(), k.said())
		}
		return view.Say("dx3.log.uses_on", u.Said(), k.said(), names)
	}
	all, known := f.SaidAll(targets)
	f.LogBoth(line(all), line(known))
	for _, p := range k.parts {
		if p.Note != "" {
			f.LogGM("label.aimed", view.Text(p.Name), view.Text(p.Note))
		}
	}
}

// waitsOnAttack reports whether the combo has an outcome, other than a shorthand, that speaks of an attack.
func (k *combo) waitsOnAttack() bool {
	return slices.ContainsFunc(k.then, func(d due) bool { return !d.shorthand && (d.needsHit() || d.Who == toAttacker) })
}

// affect does to each target what a supporting power does (7.4, 8.5, 8.7).
func (f fight) affect(c *core.Call, u unit, k *combo, when timing, targets []view.ID) {
	if k.draws {
		f.draw(u)
	}
	waiting := f.launch(c, u, k, asSupport, targets)
	reduce, guard := f.rollSum(c, u.id, "dx3.roll.reduce", k.reduce), f.rollSum(c, u.id, "dx3.roll.guard", k.guard)
	power := f.rollSum(c, u.id, "dx3.roll.power", k.attack)
	f.await(waiting, k, reduce)
	for _, id := range targets {
		if a := f.flow().Attack; a != nil && reduce != 0 && slices.Contains(a.sufferers(), id) {
			f.reduceDamage(id, reduce)
		}
		if k.criticalDie {
			f.rollOn(c, id)
		}
		if when != atMajor {
			f.lend(u, k, id, power, guard)
		}
	}
	if k.cancels {
		f.cancelAttack(c)
	}
}
