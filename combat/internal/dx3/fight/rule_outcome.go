package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

// A due is a declared outcome, with all that the fight needs to carry it out later.
type due struct {
	power.Declared
	By view.ID `json:"by"`
	// Targets are the power's own targets, or nil if the outcome applies to the attack's targets.
	Targets []view.ID `json:"targets,omitempty"`
	Reduce  int       `json:"reduce,omitempty"` // what the power took off the damage
	Way     *way      `json:"way,omitempty"`
	Weapon  string    `json:"weapon,omitempty"` // The power was used with this weapon.
	// DefiesDeath says that the outcome reaches the dead too. It never outlasts its command.
	DefiesDeath bool `json:"-"`
}

// A role is how a combo is being used, which decides what its shorthand fields stand for.
type role uint8

const (
	asAttack  role = iota // inflicts and grants come on a hit; heal and revive do nothing
	asSupport             // All of them take effect at once.
	asAid                 // in a reaction or a check: grants come at once, and the others do nothing
)

func dueOf(o power.Outcome) due { return due{Declared: power.Declared{Outcome: o}} }

// outcomes lists all that follows from the combo, in order, with its shorthand fields written out.
func (k *combo) outcomes(as role) []due {
	list := make([]due, 0, len(k.Then))
	if as == asSupport && (power.IsSome(k.Heal) || power.IsSome(k.Revive)) {
		list = append(list, dueOf(power.Outcome{Heal: power.FormulaOf(k.Heal), Revive: power.FormulaOf(k.Revive)}))
	}
	for _, d := range k.Then {
		if d.Shorthand && as == asAid && d.Grants == nil {
			continue
		}
		if d.Shorthand && as != asAttack {
			d.When = power.OnUse
		}
		list = append(list, due{Declared: d})
	}
	switch {
	case k.ExtraTurn && as == asAttack:
		list = append(list, dueOf(power.Outcome{Who: power.ToSelf, ExtraTurn: true}))
	case k.ExtraTurn && as == asSupport:
		list = append(list, dueOf(power.Outcome{ExtraTurn: true}))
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
		case d.Choose != "": // Only a power that is used on its own is asked for its choice.
			f.LogGM("dx3.log.unchosen", view.Text(d.Power))
		case d.Moment() != power.OnUse && a != nil:
			// The attacker is never hit, so an outcome on a hit that is aimed at the attacker refers to the attack's targets.
			if as != asAttack && (!d.NeedsHit() || !slices.Contains(targets, a.By)) {
				d.Targets = targets
			}
			waiting = append(waiting, *d)
		case !d.NeedsHit() || k.timings.Has(power.AtMajor):
			d.DefiesDeath = k.defies(power.WhileDead)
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
		d.Reduce = max(0, k.shareOf(d.Reduction, reduced))
		d.Shorthand, d.Reduction = false, dice.Pool{}
		a.Dues = append(a.Dues, d)
	}
}

// shareOf returns one power's part of a reduction that was rolled for the whole combo.
func (k *combo) shareOf(own dice.Pool, reduced int) int {
	switch {
	case !power.IsSome(own):
		return reduced
	case own.Count == 0:
		return own.Bonus
	}
	return reduced - (k.Reduce.Bonus - own.Bonus)
}

// A fate is what an attack did to one target. If the target was covered, the coverer bears it.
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

// holds reports whether an outcome's conditions are met for a target, in an attack or with none.
func (f fight) holds(d *due, one fate, a *attack) bool {
	if !d.IsConditional() {
		return true
	}
	s := circumstances{fight: f, attack: a, target: &one}
	if f.Has(d.By) {
		s.user = f.who(d.By)
	}
	return (a != nil || !d.Given.NeedsAttack()) && s.allow(&d.Declared)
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
			return !f.Has(one.bearer) || d.NeedsHit() && !one.hit || d.When == power.OnDamage && one.blow.loss() == 0
		})
		if f.Has(d.By) {
			f.carryOut(c, d, subjects, a)
		}
	}
}

// carryOut gives an outcome to its recipients. Fates are those to whom its moment applies, and a is the
// attack that it speaks of, if any. An outcome sets off no other, so there is no chain to bound.
func (f fight) carryOut(c *core.Call, d *due, fates []fate, a *attack) {
	x := execution{fight: f, call: c, due: d, attack: a, eval: power.Evaluator{Values: d.Values}}
	met := fates
	if d.IsConditional() {
		met = slices.DeleteFunc(slices.Clone(fates), func(one fate) bool { return !f.holds(d, one, a) })
	}
	switch {
	case d.Recipient() == power.ToTarget:
		for _, one := range met {
			x.give(one.bearer, one)
		}
	case len(met) == 0:
	case d.Who == power.ToSelf:
		x.give(d.By, fates...)
	case a != nil && f.Has(a.By):
		x.give(a.By, fates...)
	}
	f.logFault(d.Power, x.eval.Fault)
}

func (f fight) logFault(name string, fault error) {
	if fault != nil {
		f.LogGM("dx3.log.formula_fault", view.Text(name))
	}
}

// moreDamage returns what the outcomes of the pending attack and the sufferer's own modifiers add to its damage,
// before armor.
func (f fight) moreDamage(a *attack, id view.ID) dice.Pool {
	more := dice.D10(0, f.boost(f.who(id), power.ModDamageTaken, a.Deed))
	for i := range a.Dues {
		d := &a.Dues[i]
		if d.Damage.IsZero() || d.When != power.OnHit {
			continue
		}
		for _, one := range d.subjects(a.fates(nil)) {
			if one.bearer == id && f.holds(d, one, a) {
				more = power.Plus(more, (&power.Evaluator{Values: d.Values}).Sum(d.Damage))
			}
		}
	}
	return more
}
