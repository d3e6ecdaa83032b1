package dx3fight

import (
	"slices"
	"strings"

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
	dues := a.dues()
	if len(dues) == 0 {
		return
	}
	fates := a.fates(blows)
	for i := range dues {
		d := &dues[i]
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

// An execution is one outcome being carried out.
type execution struct {
	fight
	call   *core.Call
	due    *due
	attack *attack
	eval   evaluator
	rolled map[rollKey]int
	// grantedSelf keeps a grant with "self: true" from coming once for each target.
	grantedSelf bool
}

type rollKey struct {
	formula dice.Formula
	purpose string
	dice    int
}

// roll works a formula out. Its dice are rolled once for all the recipients.
func (x *execution) roll(formula dice.Formula, purpose string) int {
	pool := x.eval.sum(formula)
	if pool.Count == 0 {
		return pool.Bonus
	}
	key := rollKey{formula, purpose, pool.Count}
	if _, done := x.rolled[key]; !done {
		if x.rolled == nil {
			x.rolled = map[rollKey]int{}
		}
		x.rolled[key] = x.rollSum(x.call, x.due.By, purpose, pool) - pool.Bonus
	}
	return core.Clamp(x.rolled[key] + pool.Bonus)
}

// give does each of the outcome's operations to one recipient. Its formulas read the sum of fates.
func (x *execution) give(id view.ID, fates ...fate) {
	o := &x.due.outcome
	x.eval.Dealt, x.eval.Prevented = 0, 0
	for _, one := range fates {
		x.eval.Dealt = core.Clamp(x.eval.Dealt + one.blow.loss())
		if one.hit && (x.due.Targets == nil || slices.Contains(x.due.Targets, one.bearer)) {
			x.eval.Prevented = core.Clamp(x.eval.Prevented + one.blow.saved(x.due.Reduce))
		}
	}
	if !x.who(id).Alive() {
		return
	}
	if loss := x.roll(o.Lose, "dx3.roll.lose"); loss > 0 {
		x.harm(x.due.By, id, loss, view.Say("dx3.sum.power", view.Text(x.due.Power)))
	}
	if !x.who(id).Alive() {
		return
	}
	for _, cure := range o.Cures {
		x.cure(id, cure)
	}
	for _, status := range o.Inflicts {
		x.inflict(id, status)
	}
	switch g := o.Grants; {
	case g == nil:
	case !g.ToSelf:
		x.grant(id, g)
	case !x.grantedSelf && x.who(x.due.By).Alive():
		x.grantedSelf = true
		x.grant(x.due.By, g)
	}
	x.restore(id)
	x.erode(id, x.roll(o.Erode, "dx3.roll.erode"))
	if o.Acted && x.who(id).Turn != view.Acted {
		x.edit(id).Turn = view.Acted
		x.Log("dx3.log.loses_turn", x.who(id).Said())
	}
	if o.ExtraTurn {
		x.queueExtra(id)
	}
	x.changeItems(id)
	if o.moves() && x.due.Way != nil {
		x.shift(id)
	}
	if o.Summons != "" {
		block := summonedBlock(o.Summons)
		x.eval.workOut(block, x.Game.Rules().Fields.Shapes())
		x.call.Summon(block, x.due.By)
	}
}

func (x *execution) restore(id view.ID) {
	o := &x.due.outcome
	heal, revive := x.roll(o.Heal, "dx3.roll.heal"), x.roll(o.Revive, "dx3.roll.heal")
	if x.who(id).State == view.Down && revive > 0 {
		x.mend(id, revive)
	}
	if heal > 0 {
		x.mend(id, heal)
	}
}

func (x *execution) cure(id view.ID, cure infliction) {
	if cure.Name == allBad && cure.Marker {
		x.DropStatuses(id, isBad)
	} else {
		x.DropStatuses(id, core.Status{Name: cure.Name, Marker: cure.Marker}.SameAs)
	}
}

func (x *execution) inflict(id view.ID, i infliction) {
	status := i.status(&x.eval)
	switch {
	case i.Cure:
		x.cure(id, i)
	case i.Name == hatred && !i.Marker:
		status.Of = x.hated(i, x.due.By)
		x.Inflict(id, status)
	case i.RankBy.IsZero() || status.Rank > 0:
		x.Inflict(id, status)
	}
}

func (i infliction) status(e *evaluator) core.Status {
	return core.Status{Name: i.Name, Marker: i.Marker, Rank: max(i.Rank, e.number(i.RankBy))}
}

// grant gives modifiers and states (8.5).
func (x *execution) grant(id view.ID, g *grants) {
	from := x.sourceName(x.who(x.due.By), x.due.Power)
	mods := g.mods(func(formula dice.Formula) int { return x.roll(formula, "dx3.roll.grant") })
	earlier := func(m core.Mod) bool {
		_, granted := g.Mods[m.Stat]
		return from != "" && m.From == from && slices.EqualFunc(m.Only, g.Only, strings.EqualFold) && (granted || g.includes(m.Stat))
	}
	if g.Renews {
		x.DropMods(id, earlier)
	}
	stacks := slices.ContainsFunc(x.who(id).Mods, earlier)
	for _, m := range mods {
		m.From = from
		x.Modify(id, m)
	}
	if stacks && !x.Quiet {
		x.LogAbout(id, view.Say("dx3.log.stacks", x.who(id).Said(), view.Text(from)), view.Message{})
	}
	for _, status := range g.statuses() {
		x.Inflict(id, status)
	}
	x.fitMaxHP(id)
}

// sourceName is the power's name as a modifier shows it. A hidden user's stays unnamed.
func (f fight) sourceName(user unit, power string) string {
	if f.Unit(user.id).Hidden() {
		return ""
	}
	return power
}

func (g *grants) mods(amount func(dice.Formula) int) (mods []core.Mod) {
	for _, stat := range modStats {
		if n := amount(g.Mods[stat]); n != 0 {
			mods = append(mods, core.Mod{Stat: stat, Amount: n, Only: g.Only, Timer: g.timer()})
		}
	}
	for _, stat := range g.stats() {
		mods = append(mods, core.Mod{Stat: stat, Flag: true, Only: g.Only, Timer: g.timer()})
	}
	return mods
}

func (g *grants) statuses() (statuses []core.Status) {
	if g.Flying {
		statuses = append(statuses, core.Status{Name: flying, Timer: g.timer()})
	}
	if g.Stealth {
		statuses = append(statuses, core.Status{Name: stealth, Timer: g.timer()})
	}
	return statuses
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
