package fight

import (
	"math"

	"engage/combat/view"
	"engage/rules/horror"
)

// A plan is a use of the standard action, perhaps after a move toward its target.
type plan struct {
	verb      string
	target    view.ID
	means     string // a weapon's or a power's name
	moves     bool
	willpower bool
	worth     float64 // of what it does to the target
	upside    float64 // the defence and willpower that the actor gains; negative if the plan costs some
}

func (best *plan) consider(other plan) {
	if other.worth > 0 && (best.worth == 0 || other.worth+other.upside > best.worth+best.upside) {
		*best = other
	}
}

// plan finds the actor's best plan. Once it has set out for someone, it keeps to them.
func (p *policy) plan(f fight, u unit) (best plan) {
	mayMove := f.flow().spareMove() && u.mobile() && !u.Is(aiming)
	if f.Has(p.mark) {
		p.weigh(f, &best, u, f.who(p.mark), mayMove)
	}
	if best.worth > 0 {
		return best
	}
	first := 0
	if p.spreads(u) && len(p.foes) > 0 {
		first = p.Random.IntN(len(p.foes))
	}
	for i := 0; i < len(p.foes) && !p.Stopped(); i++ {
		if p.spreads(u) && best.worth >= slight {
			break
		}
		p.weigh(f, &best, u, f.who(p.foes[(first+i)%len(p.foes)].id), mayMove)
	}
	for _, id := range p.patients {
		if !f.flow().hasStandard() {
			break
		}
		patient := f.who(id)
		metres := u.metresTo(patient) - horror.MeleeReach
		if (metres <= 0 || mayMove && metres <= u.pace(false)) && !f.isCut(u.At, patient.At) {
			best.consider(plan{verb: "aid", target: id, moves: metres > 0, worth: aidWorth(u, patient, p.odds)})
		}
	}
	return best
}

// weigh considers all that u can do to a target, from here and after a move toward it.
func (p *policy) weigh(f fight, best *plan, u, target unit, mayMove bool) {
	if !target.up() || f.isCut(u.At, target.At) {
		return
	}
	aimed := aim{target: target, at: target.At, location: f.aimedLocation(u, target)}
	if aimed.location == horror.Unlocated || f.strictlyBarred(u, target) {
		return
	}
	here := plan{target: target.id}
	if f.flow().spareMove() {
		here.upside = p.parryWorth(u)
	}
	if short := p.weighMeans(f, best, here, u, u, aimed); short && mayMove {
		p.weighMeans(f, best, plan{target: target.id, moves: true}, u, u.standingAt(stepToward(u.At, target.At, u.pace(false))), aimed)
	}
}

func (u unit) standingAt(at view.Point) unit {
	there := *u.condition
	there.At = at
	return unit{u.id, u.sheet, &there}
}

// weighMeans considers each weapon and power of u, who has come from start. It reports whether distance hampers any.
func (p *policy) weighMeans(f fight, best *plan, base plan, start, u unit, aimed aim) (short bool) {
	metres, owner, armed := u.metresTo(aimed.target), f.Unit(u.id), false
	free := f.flow().hasStandard() // otherwise only the attacks that are paid for are left
	for i := 0; i <= len(u.Weapons) && !u.Is(held) && !p.Stopped(); i++ {
		w := fists
		if i < len(u.Weapons) {
			w = u.Weapons[i]
		} else if armed && u.Skills[brawl] == 0 {
			break
		}
		if owner.Shortfall(w.Spends) != nil || w.Pool == nil && u.lacks(w.attribute()) || !free && w.Name != u.ThisRound.Flurry.Weapon {
			continue
		}
		short = short || !w.reaches(metres) || horror.RangePenalty(metres, u.increment(w)) > 0
		if w.reaches(metres) {
			base.means, armed = w.Name, true
			p.weighWeapon(f, best, base, start, u, w, aimed)
		}
	}
	if !free {
		return short
	}
	base.verb = "cast"
	for i := 0; i < len(u.Powers) && !p.Stopped(); i++ {
		switch own := &u.Powers[i]; {
		case owner.Shortfall(own.Spends) != nil:
		case own.Range > 0 && metres > float64(own.Range):
			short = true
		default:
			base.means = own.Name
			p.weighPower(f, best, base, u, own, aimed)
		}
	}
	p.weighGrapple(f, best, base, u, aimed)
	return short
}

// weighWeapon considers an attack as it is, and with the dice that each manoeuvre would add.
func (p *policy) weighWeapon(f fight, best *plan, base plan, start, u unit, w weapon, aimed aim) {
	k, target := f.weaponStrike(u, w, aimed, false), aimed.target
	try := func(verb string, traded, extra int, besides float64) {
		option := base
		option.verb, option.upside = verb, base.upside-p.defenceWorth(u, traded)
		weighWillpower(best, option, u, func(more surge) float64 {
			more.Dice += traded + extra
			return min(besides+p.strikeWorth(p.withMore(k, more, 0), target, 0), float64(max(len(p.foes), 1)))
		})
	}
	if !f.flow().hasStandard() {
		try("attack", 0, 0, 0)
		return
	}
	further := 0.0
	if w.Attacks > 1 {
		further = float64(w.Attacks-1) * p.strikeWorth(k, target, 0)
	}
	try("attack", 0, 0, further)
	if w.Burst {
		p.weighBurst(f, best, base, u, w, aimed)
	}
	if !w.skill().ranged() && !u.Is(fatigue) {
		if traded := horror.AllOutTrade(u.attribute(strength), u.baseDefence()); traded > 0 {
			try("allout", traded, 0, 0)
		}
		if run, ok := horror.Charge(offset(start.At, target.At), target.Height-u.Height, w.reach()); base.moves && ok && run >= 1 {
			try("charge", horror.ChargeTrade(run, u.attribute(strength), u.baseDefence()), u.ExtraDice[chargeDice], 0)
		}
	}
	if !w.takesAim() || base.moves {
		return
	}
	each, room := horror.AimDice, horror.MostAimDice-u.aimOn(target)
	if f.flow().Phase != view.SurprisePhase && len(f.flow().Spent) == 0 {
		each = horror.FullAimDice
	}
	// An aimed shot is worth 1 at most, and its worth is divided among the turns that it takes.
	for turns := 1; (turns-1)*each < room && best.worth*float64(turns+1) < 1; turns++ {
		dice := min(turns*each, room)
		worth := p.strikeWorth(p.withMore(k, surge{Dice: dice}, dice), target, 0) / float64(turns+1)
		best.consider(plan{verb: "aim", target: target.id, worth: worth})
	}
}

// weighBurst considers a burst, unless it would catch a friend.
func (p *policy) weighBurst(f fight, best *plan, option plan, u unit, w weapon, aimed aim) {
	aims, others := f.burstAims(u, w, aimed), 0.0
	for _, each := range aims[1:] {
		if !each.target.opposes(u) {
			return
		}
		if each.target.up() {
			others += p.strikeWorth(f.burstStrike(u, w, each, len(aims), false), each.target, 0)
		}
	}
	k := f.burstStrike(u, w, aimed, len(aims), false)
	option.verb = "burst"
	weighWillpower(best, option, u, func(more surge) float64 { return others + p.strikeWorth(p.withMore(k, more, 0), k.target, 0) })
}

// withMore returns a strike with more dice and bonus successes, and a higher cap. The result is valid only until the next call.
func (p *policy) withMore(k *strike, more surge, damage int) *strike {
	p.trial = *k
	p.trial.Dice, p.trial.Bonus, p.trial.cap = k.Dice+more.Dice, k.Bonus+more.Bonus, k.cap+damage
	return &p.trial
}

// weighWillpower considers a plan without willpower and with it, given its worth with what willpower adds.
func weighWillpower(best *plan, option plan, u unit, worth func(more surge) float64) {
	option.worth = worth(surge{})
	best.consider(option)
	if !u.WillAttack && u.willpowerLeft() > 0 {
		option.worth, option.willpower, option.upside = worth(u.surge()), true, option.upside-u.willpowerPrice()
		best.consider(option)
	}
}

func (p *policy) weighPower(f fight, best *plan, base plan, u unit, own *power, aimed aim) {
	victims, share := []unit{aimed.target}, 1.0
	if own.isArea() {
		victims = f.inArea(aimed, own.radius())
		caught := u.metresTo(aimed.target) <= float64(own.radius()) // where it will be standing
		for i := 0; i < len(victims) && !caught; i++ {
			caught = !victims[i].opposes(u)
		}
		if caught {
			return
		}
	} else if aimed.location != horror.Precise {
		share = 0.5 // it goes astray half of the time (3.3)
	}
	var k *strike
	if own.harms() {
		k = powerStrike(u, *own, false)
		if !own.isArea() {
			f.addDefence(k, aimed.target)
		}
	}
	weighWillpower(best, base, u, func(more surge) (worth float64) {
		for _, victim := range victims {
			switch {
			case !victim.up():
			case k == nil:
				worth += p.pointsWorth(own.delivery(), victim)
			case own.isArea() && victim.awake():
				dive := divePool(victim, false)
				worth += p.strikeWorth(p.withMore(k, more, 0), victim, dive.successes(int(math.Round(float64(dive.Dice)*successesPerDie))))
			default:
				worth += p.strikeWorth(p.withMore(k, more, 0), victim, 0)
			}
		}
		return worth * share
	})
}

// quarry returns the nearest foe whom u could get to and harm, located or not. The worth is that of one attack,
// shared among the turns that it takes.
func (p *policy) quarry(f fight, u unit) (target unit, worth float64) {
	for i := 0; i < len(p.foes) && u.mobile() && u.speed() > 0 && !p.Stopped(); i++ {
		target = f.who(p.foes[i].id)
		if !target.up() {
			continue
		}
		if _, ok := p.ways.next(f, u.At, target.At, u.pace(false)); !ok {
			continue
		}
		var there plan
		aimed := aim{target: target, at: target.At, location: horror.Precise}
		beside := u.standingAt(target.At)
		p.weighMeans(f, &there, plan{}, beside, beside, aimed)
		if there.worth > 0 {
			return target, there.worth / (1 + math.Ceil(u.metresTo(target)/u.pace(false)))
		}
	}
	return unit{}, 0
}
