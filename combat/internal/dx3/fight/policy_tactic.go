package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A cue is a moment at which the policy thinks of supporting powers. Cues add up to a set.
type cue uint16

const (
	cueSetup cue = 1 << iota
	cueInitiative
	cueMinor
	cueMajor
	cueDeclared // an attack has its score
	cueReacted  // and has hit someone
	cueRolled   // and has its damage
	cueFallen
	cueCleanup

	inAttack = cueDeclared | cueReacted | cueRolled
)

// timingCues holds the cues that a timing allows.
var timingCues = map[timing]cue{
	atSetup: cueSetup, atInitiative: cueInitiative, atMinor: cueMinor, atMajor: cueMajor, atCleanup: cueCleanup,
	atReaction: cueDeclared, atAuto: cueInitiative | inAttack | cueFallen,
}

// A tactic is a combo that the policy may use, with all that can be known of it before its moment.
type tactic struct {
	*combo
	line    string // its names, as a command writes them
	effects []effect
	price   float64
	merit   float64 // against nobody in particular; it only decides what is combined with what

	// Of an attack, a counter or a dodge, without statuses and timed modifiers:
	score   *dice.Distribution
	damage  estimate // of a hit
	allowed defences
	beats   map[*dice.Distribution]float64 // the chance to hit, by the dodge

	// Of a supporting power:
	cues    cue
	hostile bool
	auto    bool    // Pressure bars it
	mover   *effect // the one that needs a place, if any
}

// An effect is an outcome with its formulas worked out, and any dice at their mean.
type effect struct {
	*outcome
	power                             string
	to                                recipient
	damage, lose, heal, revive, erode amount
	mods                              []core.Mod
	timer                             core.Timer // of mods and made
	made                              *madeItem
	statuses                          []core.Status // put on
	cures                             []infliction
	servant                           servant
	values                            values
}

// An amount is a formula's mean, as a straight line in what an attack deals and what the power prevents.
type amount struct{ base, perDealt, perPrevented float64 }

func amountOf(formula dice.Formula, v values) amount {
	const step = 60 // the usual divisors leave it whole
	at := func(dealt, prevented int) float64 {
		v.Dealt, v.Prevented = dealt, prevented
		return mean((&evaluator{values: v}).sum(formula))
	}
	if formula.IsZero() {
		return amount{}
	}
	base := at(0, 0)
	return amount{base, (at(step, 0) - base) / step, (at(0, step) - base) / step}
}

func (a amount) in(x *exposure) float64 {
	return a.base + a.perDealt*x.dealt + a.perPrevented*x.prevented
}

// A servant is what matters of a summoned stat block.
type servant struct {
	name string
	hp   int
}

func (p *policy) tactic(u unit, k *combo, as role) *tactic {
	t := &tactic{combo: k, line: grammar.QuoteAll(k.names, "+"), price: priceOf(u, k)}
	for _, d := range k.outcomes(as) {
		e := p.effect(&d)
		if as == asAttack && e.to == toAttacker {
			e.to = toSelf
			if k.counter {
				e.to = toTarget
			}
		}
		if d.Grants != nil && d.Grants.Renews && d.When == onAfter && len(e.mods) == 0 { // it ends a grant with the attack
			for i := range t.effects {
				t.effects[i].timer = core.Timer{Until: core.UntilCheck}
			}
			continue
		}
		t.effects = append(t.effects, e)
	}
	return t
}

func (p *policy) effect(d *due) effect {
	o, v, eval := new(d.outcome), d.Values, &evaluator{values: d.Values}
	e := effect{
		outcome: o, power: d.Power, to: o.who(), values: v, cures: slices.Clone(o.Cures),
		damage: amountOf(o.Damage, v), lose: amountOf(o.Lose, v), heal: amountOf(o.Heal, v), revive: amountOf(o.Revive, v), erode: amountOf(o.Erode, v),
	}
	for _, i := range o.Inflicts {
		if i.Cure {
			e.cures = append(e.cures, i)
		} else {
			e.statuses = append(e.statuses, i.status(eval))
		}
	}
	if o.Creates != nil {
		e.made, e.timer = new(o.Creates.item(eval)), o.Creates.timer()
	}
	if g := o.Grants; g != nil {
		e.mods, e.timer = g.mods(func(formula dice.Formula) int { return int(mean(eval.sum(formula))) }), g.timer()
		e.statuses = append(e.statuses, g.statuses()...)
		if g.ToSelf {
			e.to = toSelf
		}
	}
	if o.Summons != "" {
		block := summonedBlock(o.Summons)
		eval.workOut(block, p.Game.Rules().Fields.Shapes())
		e.servant.hp = dx3.MaxHP(1, 1)
		if name := block.Get("name"); name != nil {
			e.servant.name = name.Text
		}
		if hp := block.Get("max_hp"); hp != nil {
			e.servant.hp, _ = strconv.Atoi(hp.Text) // workOut has made it a number
		}
	}
	return e
}

// helps reports whether the effect is meant to do its recipient good.
func (e *effect) helps() bool {
	harms := e.damage != amount{} || e.lose != amount{} || e.erode.base > 0 || e.Acted || e.Destroys != "" ||
		slices.ContainsFunc(e.statuses, isBad) || len(e.mods) > 0 && !slices.ContainsFunc(e.mods, func(m core.Mod) bool { return !m.Harmful() })
	return !harms
}

// strike returns nil unless the names make a legal attack or counter.
func (p *policy) strike(u unit, why occasion, names []string) *tactic {
	c := p.lull.combine(u, names)
	legal := c.isAttack() || c.timings.has(atMajor) && c.aim != aimSelf && c.namesSkill() && c.hinders() || u.IsCard()
	if why == forCounter {
		legal = c.counter && c.timings.has(atReaction)
	}
	if !legal {
		return nil
	}
	c.arm(u)
	if c.broken != nil || len(names) > 1 && (!c.stacks() || isSome(c.heal)) {
		return nil
	}
	k := p.tactic(u, c, asAttack)
	k.score, k.damage, k.allowed = p.numbers(u, c, why)
	k.beats, k.merit = map[*dice.Distribution]float64{}, p.strength(c, k.score, k.damage, k.allowed)
	for i := range k.effects {
		switch e := &k.effects[i]; {
		case e.moves() && e.to == toSelf && e.when() == onUse:
			k.mover, k.merit = e, k.merit+riderMerit
		case e.moves():
		case e.helps() == (e.to == toSelf):
			k.merit += riderMerit
		default:
			k.merit -= riderMerit
		}
	}
	return k
}

// numbers works out what an attack rolls and does.
func (p *policy) numbers(u unit, k *combo, why occasion) (*dice.Distribution, estimate, defences) {
	check := p.lull.check(u, k, why, false)
	score, power, past := p.odds.Of(check.Pool), p.lull.attackPower(u, k, why), p.lull.bypassesOf(u, k, check.deed)
	count := 1.0
	for tens := 10; tens <= score.Max(); tens += 10 {
		count += score.AtLeast(tens)
	}
	damage := roughly(count+float64(power.Count), power.Bonus+u.timed(modAttack, check.deed))
	damage.spread += 1.5 * (count - 1) // the number of dice is uncertain too
	return score, damage, past.leaves()
}

// stacks reports whether the parts belong together. A power with a check of its own is a whole combo
// already. So is one that names no timing, and one that holds its weapon and fixes its target, as an imported combo does.
func (k *combo) stacks() bool {
	return k.final.Critical == 0 && !slices.ContainsFunc(k.parts, func(p *power) bool {
		return len(p.Timing) == 0 && len(p.Combine) == 0 || p.Weapon == noWeapon && p.Overrides != nil
	})
}

// dodgeBy returns nil unless the names make a dodge.
func (p *policy) dodgeBy(u unit, names []string) *tactic {
	c := p.lull.combine(u, names)
	c.chooseSkill(dx3.Dodge)
	if c.broken != nil || c.timings == anyTiming || !c.timings.has(atReaction) || c.counter || c.cancels || c.draws || isSome(c.guard) ||
		len(names) > 1 && !c.stacks() {
		return nil
	}
	c.weapon = nil
	k := p.tactic(u, c, asAid)
	k.score = p.odds.Of(p.lull.check(u, c, forDodge, false).Pool)
	k.merit = k.score.Mean()
	return k
}

// guardBy returns nil unless the names add to a guard.
func (p *policy) guardBy(u unit, names []string) *tactic {
	c := p.lull.combine(u, names)
	adds := mean(c.guard) > 0 && c.timings.has(atAuto) || c.timings != anyTiming && c.timings.has(atReaction) && c.shields()
	if c.broken != nil || !adds || c.counter || c.cover != "" {
		return nil
	}
	k := p.tactic(u, c, asAid)
	k.merit = mean(c.guard) + mean(c.reduce)
	return k
}

// aidBy returns nil unless the names make a supporting power that has a cue.
func (p *policy) aidBy(u unit, names []string) *tactic {
	c := p.lull.combine(u, names)
	if c.broken != nil || len(c.parts) == 0 || c.isAttack() || c.counter || len(names) > 1 && !c.stacks() {
		return nil
	}
	k := p.tactic(u, c, asSupport)
	k.hostile, k.auto, k.cues = c.hinders(), c.timings.has(atAuto), c.cues()
	if k.hostile && c.namesSkill() || c.waitsOnAttack() { // it rides on an attack
		k.cues &^= cueMajor
	}
	takesAction := k.cues&(cueMinor|cueMajor) != 0
	if len(names) > 1 && !takesAction && c.overridden == (overridden{}) { // such powers can be used one after another
		return nil
	}
	if lent := c.lent(k.cues); len(lent) > 0 && k.cues&cueMajor == 0 {
		k.effects = append(k.effects, effect{outcome: &outcome{}, power: k.parts[0].Name, to: toTarget, mods: lent, timer: core.Timer{Until: core.UntilCheck}})
	}
	k.merit = 1
	for i := range k.effects {
		e := &k.effects[i]
		if e.moves() {
			k.mover = e
		}
		if len(names) > 1 && e.to == toTarget && e.helps() == k.hostile {
			return nil
		}
		if takesAction {
			k.merit++
		}
	}
	if k.merit *= c.coverage(); k.cues == 0 || len(k.effects) == 0 && !c.sways() {
		return nil
	}
	return k
}

// sways reports whether the combo changes the pending attack itself.
func (k *combo) sways() bool {
	return k.shields() || k.cover != "" || k.cancels || k.draws || k.changesScore() || isSome(k.attack) || k.bypasses != bypasses{}
}

// cues returns when a supporting combo is best used, among the moments that its timings allow.
func (k *combo) cues() (cues cue) {
	for _, t := range []timing{atSetup, atInitiative, atMinor, atMajor, atCleanup} {
		if k.timings.has(t) && k.timings != anyTiming {
			cues |= timingCues[t]
		}
	}
	waits := slices.ContainsFunc(k.then, func(d due) bool { return !d.shorthand && d.when() != onUse }) || k.waitsOnAttack()
	switch {
	case k.timings.has(atReaction) && !k.timings.has(atAuto) && (k.draws || k.cancels):
		return cueDeclared
	case !k.timings.has(atAuto) && (isSome(k.reduce) || k.cover != "" || k.draws || k.cancels || k.criticalDie):
		return 0
	case !k.timings.has(atAuto):
		return cues
	case k.revives():
		return cueFallen | cueInitiative
	case k.draws || k.bypasses != bypasses{}:
		return cueDeclared
	case k.changesScore():
		return cueDeclared | cueReacted
	case k.sways():
		return cueRolled
	case waits && k.has(func(o *outcome) bool { return o.when() == onUse }):
		return cueDeclared
	case waits:
		return cueRolled
	}
	return cueInitiative
}

// lent returns the modifiers that the combo passes to its target's next check, rather than into the pending attack.
func (k *combo) lent(at cue) []core.Mod {
	if at&inAttack != 0 {
		return (&combo{totals: totals{dice: k.dice, critical: k.critical}}).loans(0, 0)
	}
	return k.loans(int(mean(k.attack)), int(mean(k.guard)))
}

func (k *combo) breadth() int {
	return max(slices.Index(aimKinds, k.aim), slices.Index(aimKinds, aimSingle))
}

// affords reports whether a cost leaves u an even chance of coming back on a doubled backtrack.
// One who has lost that chance already, or whose Lois are not stated, spends freely.
func (u unit) affords(k *tactic) bool {
	if k.hpCost.Count*10+k.hpCost.Bonus >= u.HP && isSome(k.hpCost) {
		return false
	}
	limit, rate := dx3.LostAt+mean(dice.D10(2*len(u.Bonds.Lois), 0)), float64(u.Erosion)
	return rate+mean(k.cost) < limit || rate >= limit || u.Side != view.PC || !u.Bonds.Known || !u.up()
}

func (k *tactic) chanceAgainst(dodge *dice.Distribution) float64 {
	if dodge == nil || !k.allowed.dodge {
		return k.score.AtLeast(1)
	}
	chance, known := k.beats[dodge]
	if !known {
		chance = k.score.Beats(*dodge)
		k.beats[dodge] = chance
	}
	return chance
}
