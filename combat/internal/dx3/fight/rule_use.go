package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

// moment returns the one of k's timings that fits the fight as it stands. If none does, it returns k's
// first timing and false.
func (f fight) moment(u unit, k *combo) (when power.Timing, now bool) {
	fl := f.flow()
	quiet := fl.Attack == nil
	between := quiet && f.inScene() // Between fights, a power of any timing can be used (9.4).
	own := between || quiet && f.hasTurn(u)
	options := [...]struct {
		power.Timing
		now bool
	}{
		{power.AtSetup, quiet && fl.Phase == view.SetupPhase},
		{power.AtCleanup, quiet && fl.Phase == view.CleanupPhase},
		{power.AtReaction, !quiet && slices.Contains(fl.Attack.unanswered(), u.id) && k.timings != power.AnyTiming},
		{power.AtMajor, own && k.isAttack()},
		{power.AtInitiative, quiet && fl.Phase == view.InitiativePhase && k.timings != power.AnyTiming},
		{power.AtAuto, true},
		{power.AtMinor, own && fl.Turn.Minor == ""},
		{power.AtMajor, own},
	}
	if k.timings == power.AnyTiming && k.isAttack() {
		return power.AtMajor, own
	}
	for _, option := range options {
		if option.now && k.timings.Has(option.Timing) {
			return option.Timing, true
		}
	}
	if i := slices.IndexFunc(power.Timings, k.timings.Has); i >= 0 {
		return power.Timings[i], between
	}
	return power.AtAuto, false
}

// holders lists who could use a power of this timing, if it were the moment for it.
func (f fight) holders(when power.Timing) []view.ID {
	return f.where(func(u unit) bool {
		if !u.up() {
			return false
		}
		for i := range u.Powers {
			if p := &u.Powers[i]; slices.Contains(p.Timing, when) && f.combine(u, []string{p.Name}).isLegal() {
				return true
			}
		}
		return false
	})
}

func (f fight) use(c *core.Call) core.Effect {
	u := f.who(c.Doer())
	names, amount, where := f.readMeans(c, u)
	var named []view.ID
	if c.Keyword("on") {
		named = c.Several()
	}
	if amount == 0 {
		amount = maybeAmount(c)
	}
	k := f.combineAt(u, names, amount)
	if k.way = where; where == nil {
		k.way = maybeWay(c)
	}
	return withCost(c, u, k, maybeCost(c), func() core.Effect { return f.useOn(c, u, k, named) })
}

func (f fight) useOn(c *core.Call, u unit, k *combo, named []view.ID) core.Effect {
	onlyLabels := k.announced && len(k.parts) == 0
	if k.way != nil && onlyLabels {
		c.Fail("dx3.use.no_move", k.said())
	}
	if onlyLabels {
		f.requirePresent(c, u)
		return func() {
			f.logUseOn(u, k, named) // A card's player announces what the power does.
			if phase := f.flow().Phase; phase != view.SetupPhase && phase != view.CleanupPhase {
				f.Lift(u.id, power.Stealth)
			}
			f.erode(u.id, f.costOf(c, u, k))
		}
	}
	if len(k.parts) == 0 {
		c.Fail("dx3.use.weapon", k.said())
	}
	when, now := f.moment(u, k)
	switch {
	case when == power.AtMajor && k.isAttack():
		return f.declare(c, f.beginAs(c, u, power.AtMajor, minorSpent), k, named)
	case when == power.AtReaction && now && f.flow().Attack != nil && !k.Cancels && !k.Draws:
		return f.reactByPower(c, u, k)
	case when == power.AtAuto && k.defies(power.BarredGuard) && f.isAsked(u):
		return f.guardWith(c, u, k)
	case when == power.AtAuto && k.defies(power.BarredDodge) && f.isAsked(u):
		return f.dodgeWith(c, u, k)
	case k.Cover != "":
		return f.coverWith(c, u, f.ward(c, u, named), k)
	}
	return f.support(c, u, k, named)
}

func (f fight) reactByPower(c *core.Call, u unit, k *combo) core.Effect {
	a := f.pendingAt(c, view.AwaitReaction)
	if k.Counter {
		return f.counterWith(c, u, k)
	}
	if power.IsSome(k.Guard) || k.defies(power.BarredGuard) && !k.defies(power.BarredDodge) {
		return f.guardWith(c, u, k)
	}
	if k.Brace > 0 || power.IsSome(k.Reduce) && !k.namesSkill() && k.Final.Critical == 0 {
		c.Require(k.Brace == 0 || a.Leaves().Dodge || a.Leaves().Guard, "7.4", "dx3.counter.no_reaction")
		k.requireLegal(c)
		requireComposure(c, u, k)
		return func() {
			f.logUse(u, k)
			f.react(c, u, k, target{Reaction: took})
		}
	}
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
	case when == power.AtMinor || when == power.AtMajor:
		a = f.beginAs(c, u, when, minorSpent)
		f.cautionHatred(c, a)
	case when == power.AtConstant:
		c.Fail("dx3.use.constant", k.said())
	case u.up() || !k.suitsState(u):
		f.requireUp(c, u)
	}
	k.requireTiming(c, u, when)
	c.Require(now, "7.1", "dx3.combo.timing", k.said(), k.timings.Said())
	if when != power.AtAuto {
		f.requireAnswered(c)
	}
	if len(named) == 0 {
		named = f.usualTargets(c, u, k)
	}
	targets := f.targets(c, u, k, named, false)
	f.requireTargets(c, u, k, targets...)
	f.requireUseful(c, k, when, targets)
	f.requireInterruption(c, u, k)
	f.requireWay(c, u, k, targets, asSupport)
	choose := f.readChoice(c, u, k, targets)
	return func() {
		if when != power.AtAuto {
			f.moveOn(u.id)
		}
		switch when {
		case power.AtSetup, power.AtInitiative, power.AtCleanup:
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
		choose()
		f.affect(c, u, k, when, targets)
		f.erode(u.id, f.costOf(c, u, k))
	}
}

func (k *combo) shields() bool { return power.IsSome(k.Reduce) || power.IsSome(k.Guard) }

func (k *combo) readies() bool { return k.Has(func(o *power.Outcome) bool { return o.Readies }) }

func (k *combo) narrows() bool {
	return k.Has(func(o *power.Outcome) bool { return o.Choose == power.ChooseTarget })
}

// usualTargets returns the targets when the command names none: the user, or for a shielding power the only combatant who needs it.
func (f fight) usualTargets(c *core.Call, u unit, k *combo) []view.ID {
	if a := f.flow().Attack; a != nil && k.shields() && k.Aim != power.AimSelf {
		if sufferers := a.sufferers(); len(sufferers) == 1 {
			return sufferers
		} else if !slices.Contains(sufferers, u.id) {
			c.Fail("dx3.use.on_whom")
		}
	}
	if a := f.flow().Attack; a != nil && k.narrows() {
		return []view.ID{a.By}
	}
	if _, own := f.scoreOf(u.id); k.CriticalDie && !own && k.Aim != power.AimSelf && f.lastScorer() != 0 {
		return []view.ID{f.lastScorer()}
	}
	return []view.ID{u.id}
}

// requireUseful refuses a power that would do nothing, such as a barrier with no damage coming, so that
// its cost is not wasted.
func (f fight) requireUseful(c *core.Call, k *combo, when power.Timing, targets []view.ID) {
	if k.revives() && !power.IsSome(k.Heal) && !slices.ContainsFunc(targets, func(id view.ID) bool { return k.raises(f.who(id)) }) {
		c.Fail("dx3.not_down", f.names(targets))
	}
	if k.readies() && !slices.ContainsFunc(targets, func(id view.ID) bool { return f.who(id).Turn == view.Acted }) {
		c.Fail("dx3.use.not_acted", f.names(targets))
	}
	for _, id := range targets {
		if k.CriticalDie {
			f.requireScore(c, f.who(id))
		}
	}
	if when == power.AtAuto && k.needsAttack() {
		f.pending(c)
	}
	if !k.Draws && (power.IsSome(k.Reduce) || k.shields() && when == power.AtAuto && !k.GrantsAny()) {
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
	return slices.ContainsFunc(k.Then, func(d power.Declared) bool { return !d.Shorthand && (d.NeedsHit() || d.Who == power.ToAttacker) })
}

// needsAttack reports whether the combo, as an auto action, does its work in a pending attack.
func (k *combo) needsAttack() bool {
	return k.waitsOnAttack() || k.narrows() || k.Harmless || k.Against != power.Against{}
}

// affect does to each target what a supporting power does (7.4, 8.5, 8.7).
func (f fight) affect(c *core.Call, u unit, k *combo, when power.Timing, targets []view.ID) {
	if k.Draws {
		f.draw(u)
		f.editFlow().Attack.Take(k.Bypasses)
	}
	waiting := f.launch(c, u, k, asSupport, targets)
	reduce, guard := f.rollSum(c, u.id, "dx3.roll.reduce", k.Reduce), f.rollSum(c, u.id, "dx3.roll.guard", k.Guard)
	strength := f.rollSum(c, u.id, "dx3.roll.power", k.Attack)
	k.Bonus += f.rollSum(c, u.id, "dx3.roll.bonus", dice.D10(k.BonusDice, 0))
	f.await(waiting, k, reduce)
	if f.flow().Attack != nil && (k.Harmless || k.Against != power.Against{}) {
		a := f.editFlow().Attack
		a.Against, a.Harmless = a.Against.Plus(k.Against), a.Harmless || k.Harmless
	}
	for _, id := range targets {
		if a := f.flow().Attack; a != nil && reduce != 0 && slices.Contains(a.sufferers(), id) {
			f.reduceDamage(id, reduce)
		}
		if k.CriticalDie {
			f.rollOn(c, id)
		}
		if when != power.AtMajor {
			f.lend(u, k, id, strength, guard)
		}
	}
	if k.Cancels {
		f.cancelAttack(c)
	}
}
