package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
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
	cueDeclared // An attack has rolled its score.
	cueReacted  // The attack has hit someone.
	cueRolled   // The attack has rolled its damage.
	cueFallen
	cueCleanup

	inAttack = cueDeclared | cueReacted | cueRolled
)

// timingCues holds the cues that a timing allows.
var timingCues = map[power.Timing]cue{
	power.AtSetup: cueSetup, power.AtInitiative: cueInitiative, power.AtMinor: cueMinor, power.AtMajor: cueMajor, power.AtCleanup: cueCleanup,
	power.AtReaction: cueDeclared, power.AtAuto: cueInitiative | inAttack | cueFallen,
}

// A tactic is a combo that the policy may use, with all that can be known of it before its moment.
type tactic struct {
	*combo
	line    string // its names, as a command writes them
	effects []effect
	price   float64
	merit   float64 // This ignores the target, and only decides which powers are combined.

	// Of an attack, a counter or a dodge, without statuses and timed modifiers:
	score   *dice.Distribution
	damage  estimate // of a hit
	allowed power.Defences
	beats   map[*dice.Distribution]float64 // the chance to hit, by the dodge

	// Of a supporting power:
	cues    cue
	hostile bool
	auto    bool    // Pressure bars it
	mover   *effect // the one that needs a place, if any
}

// An effect is an outcome with its formulas worked out, and any dice at their mean.
type effect struct {
	*power.Outcome
	power                             string
	to                                power.Recipient
	damage, lose, heal, revive, erode amount
	mods                              []core.Mod
	timer                             core.Timer // of mods and made
	made                              *madeItem
	statuses                          []core.Status // put on
	cures                             []power.Infliction
	servant                           servant
	values                            power.Values
}

// An amount is a formula's mean, as a straight line in what an attack deals and what the power prevents.
type amount struct{ base, perDealt, perPrevented float64 }

func amountOf(formula dice.Formula, v power.Values) amount {
	const step = 60 // The usual divisors divide 60 exactly, so rounding does not bend the line.
	at := func(dealt, prevented int) float64 {
		v.Dealt, v.Prevented = dealt, prevented
		return power.Mean((&power.Evaluator{Values: v}).Sum(formula))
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

// A servant holds the numbers of a summoned stat block that the policy weighs.
type servant struct {
	name string
	hp   int
}

func (p *policy) tactic(u unit, k *combo, as role) *tactic {
	t := &tactic{combo: k, line: grammar.QuoteAll(k.names, "+"), price: priceOf(u, k)}
	if k.Chooses {
		t.line += " amount " + strconv.Itoa(k.amount)
	}
	for _, d := range k.outcomes(as) {
		e := p.effect(&d)
		if as == asAttack && e.to == power.ToAttacker {
			e.to = power.ToSelf
			if k.Counter {
				e.to = power.ToTarget
			}
		}
		if d.Grants != nil && d.Grants.Renews && d.When == power.OnAfter && len(e.mods) == 0 { // it ends a grant with the attack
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
	o, v, eval := new(d.Outcome), d.Values, &power.Evaluator{Values: d.Values}
	e := effect{
		Outcome: o, power: d.Power, to: o.Recipient(), values: v, cures: slices.Clone(o.Cures),
		damage: amountOf(o.Damage, v), lose: amountOf(o.Lose, v), heal: amountOf(o.Heal, v), revive: amountOf(o.Revive, v), erode: amountOf(o.Erode, v),
	}
	for _, i := range o.Inflicts {
		if i.Cure {
			e.cures = append(e.cures, i)
		} else {
			e.statuses = append(e.statuses, i.Status(eval))
		}
	}
	if o.Creates != nil {
		e.made, e.timer = new(itemOf(o.Creates, eval)), o.Creates.Timer()
	}
	if g := o.Grants; g != nil {
		e.mods, e.timer = g.Modifiers(func(formula dice.Formula) int { return int(power.Mean(eval.Sum(formula))) }), g.Timer()
		e.statuses = append(e.statuses, g.Statuses()...)
		if g.ToSelf {
			e.to = power.ToSelf
		}
	}
	if o.Summons != "" {
		block := power.SummonedBlock(o.Summons)
		eval.WorkOut(block, p.Game.Fields.Shapes())
		e.servant.hp = dx3.MaxHP(1, 1)
		if name := block.Get("name"); name != nil {
			e.servant.name = name.Text
		}
		if hp := block.Get("max_hp"); hp != nil {
			e.servant.hp, _ = strconv.Atoi(hp.Text) // Summoned has already turned the formula into a number.
		}
	}
	return e
}

// helps reports whether the effect is meant to do its recipient good.
func (e *effect) helps() bool {
	harms := e.damage != amount{} || e.lose != amount{} || e.erode.base > 0 || e.Acted || e.Destroys != "" ||
		slices.ContainsFunc(e.statuses, power.IsBad) || len(e.mods) > 0 && !slices.ContainsFunc(e.mods, func(m core.Mod) bool { return !m.Harmful() })
	return !harms
}

// These bound what the policy pays for a chosen amount: a share of the user's maximum HP, and so much erosion.
const (
	amountHPShare = 4
	amountErosion = 10
)

// combo adds up the names. For an amount it takes the most, halved until its cost is bearable.
func (p *policy) combo(u unit, names []string) *combo {
	k := p.lull.combine(u, names)
	for amount := k.MostAmount; k.Chooses && amount > 0; amount /= 2 {
		k = p.lull.combineAt(u, names, amount)
		if power.Mean(k.HPCost) <= float64(u.maxHP()/amountHPShare) && power.Mean(k.Cost) <= amountErosion {
			break
		}
	}
	return k
}

// strike returns the attack or counterattack that the names make, or nil if it is not legal.
func (p *policy) strike(u unit, why occasion, names []string) *tactic {
	c := p.combo(u, names)
	legal := c.isAttack() || c.timings.Has(power.AtMajor) && c.Aim != power.AimSelf && c.namesSkill() && c.hinders() || u.IsCard()
	if why == forCounter {
		legal = c.Counter && c.timings.Has(power.AtReaction)
	}
	if !legal {
		return nil
	}
	c.arm(u)
	if !c.isLegal() || len(names) > 1 && (!c.stacks() || power.IsSome(c.Heal)) {
		return nil
	}
	k := p.tactic(u, c, asAttack)
	k.score, k.damage, k.allowed = p.numbers(u, c, why)
	k.beats, k.merit = map[*dice.Distribution]float64{}, p.strength(c, k.score, k.damage, k.allowed)
	for i := range k.effects {
		switch e := &k.effects[i]; {
		case e.Moves() && e.to == power.ToSelf && e.Moment() == power.OnUse:
			k.mover, k.merit = e, k.merit+riderMerit
		case e.Moves():
		case e.helps() == (e.to == power.ToSelf):
			k.merit += riderMerit
		default:
			k.merit -= riderMerit
		}
	}
	return k
}

// numbers works out what an attack rolls and does.
func (p *policy) numbers(u unit, k *combo, why occasion) (*dice.Distribution, estimate, power.Defences) {
	check := p.lull.check(u, k, why, false)
	score, strength, past := p.odds.Of(check.meanPool()), p.lull.attackPower(u, k, why), p.lull.bypassesOf(u, k, check.deed)
	count := 1.0
	for tens := 10; tens <= score.Max(); tens += 10 {
		count += score.AtLeast(tens)
	}
	if k.Harmless {
		return score, estimate{}, past.Leaves()
	}
	if k.Flat {
		return score, roughly(float64(strength.Count), strength.Bonus), past.Leaves()
	}
	damage := roughly(count+float64(strength.Count), strength.Bonus+u.timed(power.ModAttack, check.deed))
	damage.spread += 1.5 * (count - 1) // the number of dice is uncertain too
	return score, damage, past.Leaves()
}

// stacks reports whether the parts belong together. A power with a check of its own is a whole combo
// already. So is one that names no timing, and one that holds its weapon and fixes its target, as an imported combo does.
func (k *combo) stacks() bool {
	return !k.isPrinted() && !slices.ContainsFunc(k.parts, func(p *power.Power) bool {
		return len(p.Timing) == 0 && len(p.Combine) == 0 || p.Weapon == power.NoWeapon && p.Overrides != nil
	})
}

// dodgeBy returns the dodge that the names make, or nil.
func (p *policy) dodgeBy(u unit, names []string) *tactic {
	c := p.combo(u, names)
	c.chooseSkill(dx3.Dodge)
	if !c.isLegal() || c.timings == power.AnyTiming || !c.timings.Has(power.AtReaction) || c.Counter || c.Cancels || c.Draws || power.IsSome(c.Guard) || c.Brace > 0 ||
		len(names) > 1 && !c.stacks() {
		return nil
	}
	c.weapon = nil
	k := p.tactic(u, c, asAid)
	k.score = p.odds.Of(p.lull.check(u, c, forDodge, false).meanPool())
	k.merit = k.score.Mean()
	return k
}

// guardBy returns the guard that the names make, or nil if they add nothing to a guard.
func (p *policy) guardBy(u unit, names []string) *tactic {
	c := p.combo(u, names)
	adds := power.Mean(c.Guard) > 0 && c.timings.Has(power.AtAuto) || c.timings != power.AnyTiming && c.timings.Has(power.AtReaction) && c.shields()
	if !c.isLegal() || !adds && c.Brace == 0 && !c.defies(power.BarredGuard) || c.Counter || c.Cover != "" {
		return nil
	}
	k := p.tactic(u, c, asAid)
	k.merit = power.Mean(c.Guard) + power.Mean(c.Reduce) + float64(c.Brace)
	return k
}

// aidBy returns the supporting tactic that the names make, or nil if there is none or it has no cue.
func (p *policy) aidBy(u unit, names []string) *tactic {
	c := p.combo(u, names)
	leavesChoice := c.Has(func(o *power.Outcome) bool { return o.Choose != "" && o.Choose != power.ChooseStatus })
	if !c.isLegal() || len(c.parts) == 0 || c.isAttack() || c.Counter || leavesChoice || len(names) > 1 && !c.stacks() {
		return nil
	}
	k := p.tactic(u, c, asSupport)
	k.hostile, k.auto, k.cues = c.hinders(), c.timings.Has(power.AtAuto) && !c.defies(power.UnderPressure), c.cues()
	if k.hostile && c.namesSkill() || c.waitsOnAttack() { // It works only as part of an attack.
		k.cues &^= cueMajor
	}
	takesAction := k.cues&(cueMinor|cueMajor) != 0
	if len(names) > 1 && !takesAction && c.Overridden == (power.Overridden{}) { // such powers can be used one after another
		return nil
	}
	if lent := c.lent(k.cues); len(lent) > 0 && k.cues&cueMajor == 0 {
		k.effects = append(k.effects, effect{Outcome: &power.Outcome{}, power: k.parts[0].Name, to: power.ToTarget, mods: lent, timer: core.Timer{Until: core.UntilCheck}})
	}
	k.merit = 1
	for i := range k.effects {
		e := &k.effects[i]
		if e.Moves() {
			k.mover = e
		}
		if len(names) > 1 && e.to == power.ToTarget && e.helps() == k.hostile {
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
	return k.shields() || k.Cover != "" || k.Cancels || k.Draws || k.changesScore() || power.IsSome(k.Attack) || k.Bypasses != power.Bypasses{}
}

// cues returns when a supporting combo is best used, among the moments that its timings allow.
func (k *combo) cues() (cues cue) {
	for _, t := range []power.Timing{power.AtSetup, power.AtInitiative, power.AtMinor, power.AtMajor, power.AtCleanup} {
		if k.timings.Has(t) && k.timings != power.AnyTiming {
			cues |= timingCues[t]
		}
	}
	waits := slices.ContainsFunc(k.Then, func(d power.Declared) bool { return !d.Shorthand && d.Moment() != power.OnUse }) || k.waitsOnAttack()
	switch {
	case k.timings.Has(power.AtReaction) && !k.timings.Has(power.AtAuto) && (k.Draws || k.Cancels):
		return cueDeclared
	case !k.timings.Has(power.AtAuto) && (power.IsSome(k.Reduce) || k.Cover != "" || k.Draws || k.Cancels || k.CriticalDie):
		return 0
	case !k.timings.Has(power.AtAuto):
		return cues
	case k.revives():
		return cueFallen | cueInitiative
	case k.Draws || k.Bypasses != power.Bypasses{}:
		return cueDeclared
	case k.changesScore():
		return cueDeclared | cueReacted
	case k.sways():
		return cueRolled
	case waits && k.Has(func(o *power.Outcome) bool { return o.Moment() == power.OnUse }):
		return cueDeclared
	case waits:
		return cueRolled
	}
	return cueInitiative
}

// lent returns the modifiers that the combo passes to its target's next check, rather than into the pending attack.
func (k *combo) lent(at cue) []core.Mod {
	if at&inAttack != 0 {
		return (&combo{Totals: power.Totals{Dice: k.Dice, Critical: k.Critical}}).loans(0, 0)
	}
	return k.loans(int(power.Mean(k.Attack)), int(power.Mean(k.Guard)))
}

func (k *combo) breadth() int {
	return max(slices.Index(power.AimKinds, k.Aim), slices.Index(power.AimKinds, power.AimSingle))
}

// affords reports whether a cost leaves u an even chance of coming back on a doubled backtrack.
// One who has lost that chance already, or whose Lois are not stated, spends freely.
func (u unit) affords(k *tactic) bool {
	if k.HPCost.Count*10+k.HPCost.Bonus >= u.HP && power.IsSome(k.HPCost) {
		return false
	}
	limit, rate := dx3.LostAt+power.Mean(dice.D10(2*len(u.Bonds.Lois), 0)), float64(u.Erosion)
	return rate+power.Mean(k.Cost) < limit || rate >= limit || u.Side != view.PC || !u.Bonds.Known || !u.up()
}

// hindered estimates a dodge under an attack's hindrance, taking each die or step of the critical value as one point.
func hindered(dodge dice.Distribution, against power.Against) dice.Distribution {
	if against == (power.Against{}) {
		return dodge
	}
	return dodge.Plus(dice.D10(0, core.Clamp(against.Score+against.Dice-against.Critical)).Odds())
}

func (k *tactic) chanceAgainst(dodge *dice.Distribution) float64 {
	if dodge == nil || !k.allowed.Dodge {
		return k.score.AtLeast(1)
	}
	chance, known := k.beats[dodge]
	if !known {
		chance = k.score.Beats(hindered(*dodge, k.Against))
		k.beats[dodge] = chance
	}
	return chance
}
