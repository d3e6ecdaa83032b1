package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
)

// A role is how a combo is being used, which decides what its shorthand fields stand for.
type role uint8

const (
	asAttack  role = iota // inflicts and grants come on a hit; heal and revive do nothing
	asSupport             // all come at once
	asAid                 // in a reaction or a check: grants come at once, and the others do nothing
)

// outcomes lists all that follows from the combo, in order, with its shorthand fields written out.
func (k *combo) outcomes(as role) []due {
	list := make([]due, 0, len(k.then))
	if as == asSupport && (isSome(k.heal) || isSome(k.revive)) {
		list = append(list, due{outcome: outcome{Heal: formulaOf(k.heal), Revive: formulaOf(k.revive)}})
	}
	for _, d := range k.then {
		if d.shorthand && as == asAid && d.Grants == nil {
			continue
		}
		if d.shorthand && as != asAttack {
			d.When = onUse
		}
		list = append(list, d)
	}
	switch {
	case k.extraTurn && as == asAttack:
		list = append(list, due{outcome: outcome{Who: toSelf, ExtraTurn: true}})
	case k.extraTurn && as == asSupport:
		list = append(list, due{outcome: outcome{ExtraTurn: true}})
	}
	return list
}

// launch carries out the outcomes that come when a combo is used, and returns those that wait on an attack.
func (f fight) launch(c *core.Call, u unit, k *combo, as role, targets []view.ID) []due {
	all := k.outcomes(as)
	waiting := all[:0]
	for i := range all {
		d := &all[i]
		d.By, d.Way = u.id, k.way
		if k.weapon != nil {
			d.Weapon = k.weapon.Name
		}
		a := f.flow().Attack
		switch {
		case d.when() != onUse && a != nil:
			// A power aimed at the attacker cannot mean that the attacker is hit.
			if as != asAttack && (!d.needsHit() || !slices.Contains(targets, a.By)) {
				d.Targets = targets
			}
			waiting = append(waiting, *d)
		case !d.needsHit() || k.timings.has(atMajor):
			f.carryOut(c, d, f.presentFates(targets), a)
		}
	}
	return waiting
}

// await leaves outcomes with the pending attack. Reduced is what the combo's reduce came to.
func (f fight) await(waiting []due, k *combo, reduced int) {
	if len(waiting) == 0 {
		return
	}
	a := f.editFlow().Attack
	a.Dues = slices.Grow(slices.Clip(a.Dues), len(waiting))
	for _, d := range waiting {
		d.Reduce = max(0, k.shareOf(d.reduction, reduced))
		d.shorthand, d.reduction = false, dice.Pool{}
		a.Dues = append(a.Dues, d)
	}
}

// shareOf returns one power's part of a reduction that was rolled for the whole combo.
func (k *combo) shareOf(own dice.Pool, reduced int) int {
	switch {
	case !isSome(own):
		return reduced
	case own.Count == 0:
		return own.Bonus
	}
	return reduced - (k.reduce.Bonus - own.Bonus)
}

// A fate is what an attack did to one target. Under cover, it is the coverer's.
type fate struct {
	target, bearer view.ID
	hit, guarded   bool
	blow           blow // if it was hit
}

// presentFates treats each target as reached by the power, for an outcome that waits for no attack.
func (f fight) presentFates(targets []view.ID) []fate {
	fates := make([]fate, len(targets))
	for i, id := range targets {
		a := f.flow().Attack
		fates[i] = fate{target: id, bearer: id, hit: true, guarded: a != nil && a.guards(id)}
	}
	return fates
}

// fates lists each target of the attack. Blows holds one for each who took it, and is empty if nobody did.
func (a *attack) fates(blows map[view.ID]blow) []fate {
	fates := make([]fate, len(a.Targets))
	for i, t := range a.Targets {
		bearer := t.ID
		if at := slices.IndexFunc(a.Covers, func(c cover) bool { return c.For == t.ID }); at >= 0 {
			bearer = a.Covers[at].By
		}
		b, hit := blows[bearer]
		fates[i] = fate{target: t.ID, bearer: bearer, hit: hit, guarded: a.guards(bearer), blow: b}
	}
	return fates
}

// subjects returns the fates that an outcome speaks of, one for each bearer.
func (d *due) subjects(fates []fate) (own []fate) {
	add := func(one fate) {
		if !slices.ContainsFunc(own, func(other fate) bool { return other.bearer == one.bearer }) {
			own = append(own, one)
		}
	}
	if d.Targets == nil {
		for _, one := range fates {
			add(one)
		}
	}
	for _, id := range d.Targets {
		i := slices.IndexFunc(fates, func(one fate) bool { return one.target == id || one.bearer == id })
		if i < 0 {
			add(fate{target: id, bearer: id})
		} else {
			add(fates[i])
		}
	}
	return own
}

// holds reports whether an outcome's condition is met by a target.
func (f fight) holds(o *outcome, one fate) bool {
	if o.If != nil {
		_, bears := f.who(one.bearer).Bears(core.Status{Name: o.If.Name, Marker: o.If.Marker})
		return bears
	}
	return one.guarded || !o.IfGuarded
}

// resolve carries out what waited on an attack that has closed.
func (f fight) resolve(c *core.Call, a *attack, blows map[view.ID]blow) {
	if len(a.Dues) == 0 {
		return
	}
	fates := a.fates(blows)
	for i := range a.Dues {
		d := &a.Dues[i]
		subjects := slices.DeleteFunc(d.subjects(fates), func(one fate) bool {
			return !f.Has(one.bearer) || d.needsHit() && !one.hit || d.When == onDamage && one.blow.loss() == 0
		})
		if f.Has(d.By) {
			f.carryOut(c, d, subjects, a)
		}
	}
}

// carryOut gives an outcome to its recipients. Fates are those to whom its moment applies, and a is the
// attack that it speaks of, if any. An outcome sets off no other, so there is no chain to bound.
func (f fight) carryOut(c *core.Call, d *due, fates []fate, a *attack) {
	x := execution{fight: f, call: c, due: d, attack: a, eval: evaluator{values: d.Values}}
	met := fates
	if d.If != nil || d.IfGuarded {
		met = slices.DeleteFunc(slices.Clone(fates), func(one fate) bool { return !f.holds(&d.outcome, one) })
	}
	switch {
	case d.who() == toTarget:
		for _, one := range met {
			x.give(one.bearer, one)
		}
	case len(met) == 0:
	case d.Who == toSelf:
		x.give(d.By, fates...)
	case a != nil && f.Has(a.By):
		x.give(a.By, fates...)
	}
	f.logFault(d.Power, x.eval.fault)
}

func (f fight) logFault(power string, fault error) {
	if fault != nil {
		f.LogGM("dx3.log.formula_fault", view.Text(power))
	}
}

// moreDamage returns what the outcomes of the pending attack add to one sufferer's damage, before armor.
func (f fight) moreDamage(a *attack, id view.ID) (more dice.Pool) {
	for i := range a.Dues {
		d := &a.Dues[i]
		if d.Damage.IsZero() || d.When != onHit {
			continue
		}
		for _, one := range d.subjects(a.fates(nil)) {
			if one.bearer == id && f.holds(&d.outcome, one) {
				more = plus(more, (&evaluator{values: d.Values}).sum(d.Damage))
			}
		}
	}
	return more
}

// has reports whether any of the combo's outcomes passes the test.
func (k *totals) has(test func(*outcome) bool) bool {
	for i := range k.then {
		if test(&k.then[i].outcome) {
			return true
		}
	}
	return false
}

func (k *totals) grantsAny() bool { return k.has(func(o *outcome) bool { return o.Grants != nil }) }

// granted lists the modifiers that the combo grants, with any dice at their mean.
func (k *totals) granted() (mods []core.Mod) {
	for _, d := range k.then {
		if d.Grants != nil {
			eval := evaluator{values: d.Values}
			mods = append(mods, d.Grants.mods(func(formula dice.Formula) int { return int(mean(eval.sum(formula))) })...)
		}
	}
	return mods
}

// harms reports whether the combo does its targets harm without being an attack.
func (k *totals) harms() bool {
	return k.has(func(o *outcome) bool {
		afflicts := slices.ContainsFunc(o.Inflicts, func(i infliction) bool { return !i.Cure })
		return o.who() == toTarget && (afflicts || !o.Lose.IsZero() || o.Acted || o.Destroys == armorKind)
	})
}
