package fight

import (
	"math"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// Everything is valued in HP: taken from an opponent, or kept for a friend.
const (
	erosionPrice = 0.5 // of one point
	counterPrice = 1   // of one point of a counter
	horizon      = 3   // the rounds that a fight is expected to go on for
	leastThreat  = 2   // Even a harmless opponent is worth attacking.
	riderMerit   = 3   // of an outcome on an attack, before it is known whom it is for
)

// usePrices put a price on each use of a limited power, so that it is saved for a good moment.
var usePrices = map[power.Period]float64{power.PerScene: 1, power.PerScenario: 4}

// A typical attack and its target, against which lasting effects are measured.
var (
	typicalScore = dice.Pool{Kind: dice.DX, Count: 8, Critical: 8, Bonus: 4}
	typicalDodge = dice.Pool{Kind: dice.DX, Count: 4, Critical: power.UsualCritical, Bonus: 2}
)

const (
	typicalDamage = 30
	pastArmor     = 0.8  // the share of damage that typical armor lets through
	pastGuard     = 0.95 // This is the share that a typical guard lets through, given that not everyone guards.
)

// statusShares holds what a status is worth to its bearer, in turns.
var statusShares = map[core.StatusName]float64{
	power.Berserk: -0.2, power.Pressure: -0.15, power.Rigor: -0.12, power.Dazed: -0.1, power.Hatred: -0.1, power.Flying: 0.1, power.Stealth: 0.3,
}

func priceOf(u unit, k *combo) float64 {
	price := power.Mean(k.HPCost)
	if u.Side != view.Enemy {
		price += erosionPrice * power.Mean(k.Cost)
	}
	for _, own := range k.used() {
		price += usePrices[own.Uses.Per]
	}
	for _, spent := range k.spends() {
		price += counterPrice * float64(spent.N)
	}
	return price
}

// An estimate stands for a roll by three equally likely totals: its mean, and a spread either side.
type estimate struct{ mean, spread float64 }

func roughly(d10 float64, bonus int) estimate {
	const perDie = 3.5 // gives the three totals the variance of a d10
	return estimate{5.5*d10 + float64(bonus), perDie * math.Sqrt(max(d10, 0))}
}

// toll is what losing so much HP costs v. Falling also costs turns, and a wound counts as a part of that cost.
func (v fighter) toll(loss float64) float64 {
	switch hp := float64(v.HP); {
	case loss <= 0:
		return 0
	case loss >= hp:
		return hp + v.can.fall
	default:
		return loss * (1 + v.can.fall/(2*hp))
	}
}

func (v fighter) meanToll(damage estimate, soak float64) float64 {
	loss := damage.mean - soak
	return (v.toll(loss-damage.spread) + v.toll(loss) + v.toll(loss+damage.spread)) / 3
}

// coverage is how many targets a combo is typically worth, and a little more for its range.
func (k *combo) coverage() float64 {
	const farEnough = 50
	targets := 1.0
	switch k.Aim {
	case power.AimSome:
		targets = 2 - 1/float64(max(k.Count, 1))
	case power.AimArea, power.AimScene:
		targets = 1.25
	case power.AimAreaSelect:
		targets = 2
	case power.AimSceneSelect:
		targets = 3
	default:
	}
	return targets * (1 + 0.1*float64(min(k.rangeOf(), farEnough))/farEnough)
}

// strength is the HP that an attack takes from typical targets.
func (p *policy) strength(k *combo, score *dice.Distribution, damage estimate, allowed power.Defences) float64 {
	hp := max(damage.mean, 0.5) * k.coverage()
	if allowed.Dodge {
		hp *= score.Beats(*p.odds.Of(typicalDodge))
	}
	if allowed.Armor {
		hp *= pastArmor
	}
	if allowed.Guard {
		hp *= pastGuard
	}
	return hp
}

// threat is the strength of u's best attack, with that attack's range.
func (p *policy) threat(u unit, attacks []*tactic) (best float64, reach int) {
	for _, k := range attacks {
		score, damage, allowed := p.numbers(u, k.combo, forAttack)
		if hp := p.strength(k.combo, score, damage, allowed); hp > best {
			best, reach = hp, k.rangeOf()
		}
	}
	return max(best, leastThreat), reach
}

// weakness is the HP that a typical attack takes from u, who reacts as well as it can without a power.
func (p *policy) weakness(u unit) float64 {
	against := deed{For: forAttack}
	loss := float64(typicalDamage + p.lull.boost(u, power.ModDamageTaken, against) - p.lull.armor(u, against) - p.lull.boost(u, power.ModReduce, against))
	dodging := loss * p.odds.Of(typicalScore).Beats(*p.usualDodge(p.lull, u))
	return min(dodging, loss-float64(p.lull.guardValue(u, stake{})))
}

// A gain is what modifiers or an item change: the HP in each attack made, and in each attack suffered.
type gain struct{ offence, defence float64 }

// gain tries the effect on a copy of v, so that filters, floors and skills count just as the rules have them.
func (p *policy) gain(v fighter, e *effect) gain {
	g, known := v.can.gains[e]
	if known {
		return g
	}
	u, attacks := v.can.calm, v.can.attacks
	u.condition = new(*u.condition)
	u.Mods = slices.Concat(u.Mods, e.mods)
	if e.made != nil {
		u.Made = append(slices.Clip(u.Made), *e.made)
	}
	if e.made != nil || slices.ContainsFunc(e.mods, changesLevel) {
		attacks = p.attacksOf(u, v.can)
	}
	threat, _ := p.threat(u, attacks)
	g = gain{threat - v.can.threat, v.can.weakness - p.weakness(u)}
	v.can.gains[e] = g
	return g
}

// An exposure is how an attack is likely to go for the one whom a power is aimed at.
type exposure struct {
	subject          unit
	hit, guarded     float64 // chances
	dealt, prevented float64 // on a hit
}

// A bid is a tactic under consideration. Its cue is 0 for a reaction.
type bid struct {
	by fighter
	*tactic
	at cue
}

// stance is 1 if what is good for v is good for the bidder, and else -1.
func (b *bid) stance(v unit) float64 {
	if b.by.opposes(v) {
		return -1
	}
	return 1
}

// effectsOn adds up what the effects for one recipient, who is v, are worth to the bidder.
func (p *policy) effectsOn(b *bid, to power.Recipient, v fighter, x *exposure) (worth float64) {
	for i := range b.effects {
		if e := &b.effects[i]; e.to == to {
			if chance := e.chance(x); chance > 0 {
				worth += chance * p.good(b, e, v, x)
			}
		}
	}
	return worth * b.stance(v.unit)
}

func (e *effect) chance(x *exposure) float64 {
	chance := 1.0
	if e.NeedsHit() {
		chance = x.hit
	}
	if e.IfGuarded {
		chance *= x.guarded
	}
	for c := range e.Conditions {
		// Of the conditions, only the target's statuses are weighed. The others are taken to hold.
		if status := c.Status(); c.Topic == power.OfTarget && (e.If != nil || !status.Marker) {
			if _, bears := x.subject.Bears(status); bears == c.Not {
				return 0
			}
		}
	}
	if e.When == power.OnDamage && x.dealt <= 0 {
		return 0
	}
	return chance
}

// good is what an effect is worth to its recipient.
func (p *policy) good(b *bid, e *effect, v fighter, x *exposure) float64 {
	worth := v.mended(e, x) - v.toll(e.lose.in(x)+e.damage.in(x))
	if !v.up() {
		return worth
	}
	if v.Side != view.Enemy {
		worth -= erosionPrice * e.erode.in(x)
	}
	worth += v.afflicted(e)
	if e.Acted && p.turnLeft(b, v) {
		worth -= v.can.threat
	}
	if e.Readies && v.Turn == view.Acted && b.isRationed() { // Otherwise two friends could ready each other for ever.
		worth += v.can.threat
	}
	if e.ExtraTurn && !p.flow().Turn.Extra { // Otherwise two friends could give each other extra turns for ever.
		worth += v.can.threat
	}
	if len(e.mods) > 0 || e.made != nil {
		worth += p.lasting(b, e, v)
	}
	switch e.Destroys {
	case power.WeaponKind:
		worth -= v.can.threat / 2
	case power.ArmorKind:
		worth -= horizon * float64(v.worn().Armor)
	}
	if e.Moves() && b.cues != 0 {
		gained, _ := p.stepOut(b, e, v)
		worth += gained
	}
	if e.Summons != "" && !p.serves(e.servant.name, b.by.unit) {
		worth += float64(e.servant.hp)/2 + horizon*leastThreat
	}
	return worth
}

// isRationed reports whether the combo runs out of uses within a round.
func (k *combo) isRationed() bool {
	return slices.ContainsFunc(k.used(), func(p *power.Power) bool { return p.Uses.Per != "" && p.Uses.Per != power.PerTurn })
}

// mended is the worth of the HP that an effect gives back, and of getting up.
func (v fighter) mended(e *effect, x *exposure) float64 {
	hp := e.heal.in(x)
	if v.State == view.Down {
		hp += e.revive.in(x)
	}
	if hp <= 0 {
		return 0
	}
	if hp = min(hp, float64(v.maxHP()-v.HP)); v.State == view.Down {
		return hp + v.can.fall
	}
	return hp
}

// afflicted is the worth of the statuses that an effect puts on and takes off.
func (v fighter) afflicted(e *effect) (worth float64) {
	for i := range e.statuses {
		if s := &e.statuses[i]; !v.Is(s.Name) {
			worth += v.burden(s)
		}
	}
	for i := 0; i < len(v.Statuses) && len(e.cures) > 0; i++ {
		s := &v.Statuses[i]
		if slices.ContainsFunc(e.cures, func(cure power.Infliction) bool {
			return cure.Name == s.Name || cure.Name == power.AllBad && power.IsBad(*s)
		}) {
			worth -= v.burden(s)
		}
	}
	return worth
}

// burden returns what a status is worth to v, which is negative for a bad status.
func (v fighter) burden(s *core.Status) float64 {
	switch {
	case s.Marker:
		return 0
	case s.Name == power.Taint:
		return -min(float64(v.HP), (horizon-1)*float64(dx3.TaintLoss(max(s.Rank, 1))))
	}
	return statusShares[s.Name] * v.can.threat
}

// turnLeft reports whether v will still have a major action in this round, once the bid has been played.
func (p *policy) turnLeft(b *bid, v fighter) bool {
	if b.at == cueMajor && v.id == b.by.id {
		return p.flow().Turn.Extra && v.Turn != view.Acted
	}
	return v.Turn != view.Acted || p.flow().Turn.Of == v.id
}

// lasting is the worth of modifiers or an item over their time. What is in force already is not given again.
func (p *policy) lasting(b *bid, e *effect, v fighter) float64 {
	if v.bears(e) {
		return 0
	}
	now := float64(core.OneIf(p.turnLeft(b, v)))
	var turns, rounds float64 // in which v attacks, and in which it is attacked
	switch e.timer.Until {
	case core.UntilScene:
		turns, rounds = now+horizon-1, horizon
	case core.UntilRound:
		more := float64(min(e.timer.More, horizon-1))
		turns, rounds = now+more, more+float64(core.OneIf(b.at != cueCleanup))
	case core.UntilTurn:
		turns = float64(core.OneIf(b.at != cueMajor || v.id != b.by.id))
	case core.UntilCheck:
		if rounds = float64(core.OneIf(p.flow().Attack != nil && p.flow().Attack.target(v.id) != nil)); rounds == 0 {
			turns = 1
		}
	default:
		turns = 1
	}
	g := p.gain(v, e)
	worth := g.offence*turns + g.defence*rounds
	for i := range e.mods {
		switch m := &e.mods[i]; m.Stat {
		case power.ModMaxHP:
			worth += float64(m.Amount) * rounds / horizon
		case power.ModRegain:
			worth += float64(m.Amount) * rounds
		case power.ModInitiative:
			worth += p.headStart(v, m.Amount) * turns
		case power.ModSteady: // A gain is judged in calm, when there is no penalty to be rid of.
			steadied := v.unit
			steadied.condition = new(*v.condition)
			steadied.Mods = append(slices.Clip(v.Mods), *m)
			with, _ := p.threat(steadied, v.can.attacks)
			without, _ := p.threat(v.unit, v.can.attacks)
			worth += (with - without) * min(turns, 1)
		case power.ModMove:
			if gap, _ := p.gap(v); gap > 0 {
				worth += v.can.threat * max(-0.5, min(0.5, float64(m.Amount)/float64(2*gap))) * min(turns, 1)
			}
		default:
		}
	}
	return worth
}

// bears reports whether an effect's item or modifiers are in force on v.
func (v fighter) bears(e *effect) bool {
	if e.made != nil {
		return v.made(e.made.name()) != nil
	}
	for i := range v.Mods {
		m, own := &v.Mods[i], &e.mods[0]
		// A hidden user's modifiers have no name.
		if m.Stat == own.Stat && (m.From == e.power || m.Amount == own.Amount && (m.From == "" || strings.Contains(m.From, e.power))) {
			return true
		}
	}
	return false
}

// headStart is the worth of a change to initiative: a tenth of a turn for each opponent passed, up to half.
func (p *policy) headStart(v fighter, change int) float64 {
	before, passed := p.initiative(v.unit), 0
	for other := range p.all {
		if other.canAct() && other.opposes(v.unit) {
			theirs := p.initiative(other)
			passed += core.OneIf(before+change > theirs) - core.OneIf(before > theirs)
		}
	}
	return v.can.threat * float64(max(-5, min(passed, 5))) / 10
}

// serves reports whether a summoned combatant of this name is up on the master's side.
func (p *policy) serves(name string, master unit) bool {
	for u := range p.all {
		if u.Summoned && u.up() && !u.opposes(master) && (u.Name == name || u.Group == name) {
			return true
		}
	}
	return false
}
