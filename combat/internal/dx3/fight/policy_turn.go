package fight

import (
	"cmp"
	"iter"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A foe is a standing opponent, as it is rated by the combatant whose turn it is.
type foe struct {
	fighter
	metres       int
	hidden       bool
	armor, guard int
	dodge        *dice.Distribution // nil if it cannot dodge
	worth        float64            // of the tactic under consideration
	exposure     exposure           // to that tactic
}

// A plan is an attack on one foe, and on whomever else the tactic takes in.
type plan struct {
	*tactic
	mark  *foe // in policy.foes
	worth float64
}

// nearing is the worth of closing in on opponents who are out of reach, in turns.
const nearing = 0.5

// act plays a main phase, and reports whether it did anything.
func (p *policy) act(id view.ID) bool {
	u := p.fighter(id)
	hated, hates := u.Status(power.Hatred)
	if hates && (!p.Has(hated.Of) || !p.who(hated.Of).up() || p.who(hated.Of).Is(power.Stealth) || !p.who(hated.Of).opposes(u.unit)) {
		return p.try(0, "status", p.playout.Names(id), "-hatred")
	}
	if p.survey(u.unit); len(p.foes) == 0 {
		return false
	}
	p.played = p.played[:0]
	best := p.plan(u, 0)
	began := p.flow().Turn.Minor == "" && p.minor(u, best)
	if began {
		if now := p.juncture(); now.awaiting != "" || now.awaited != id {
			return true
		}
		u = p.fighter(id)
		if p.resurvey(u.unit); len(p.foes) == 0 {
			return true
		}
		best = p.plan(u, 0)
	}
	if best.tactic == nil {
		best.worth = nearing * u.can.threat
	}
	if help := p.bestAid(u, cueMajor); !hates && help.tactic != nil && help.worth > best.worth && p.give(&help) {
		return true
	}
	if best.tactic == nil {
		return p.closeIn(u.unit) || began
	}
	return p.assail(u, best) || began
}

// minor takes the minor action that is worth most, if any is: a move, a recovery or a power. The argument here is the best attack
// without one.
func (p *policy) minor(u fighter, here plan) bool {
	var goal view.Point
	moving := 0.0
	if p.mayShift(u.unit, nil) && slices.ContainsFunc(p.foes, func(f foe) bool { return f.metres > 0 }) {
		stride, _ := p.moves(u.unit)
		moving, goal = p.opening(u, here, stride)
	}
	var ailment core.StatusName
	recovering := 0.0
	for i := range u.Statuses {
		if s := &u.Statuses[i]; shakesOff(*s) && -u.burden(s) > recovering {
			ailment, recovering = s.Name, -u.burden(s)
		}
	}
	switch help := p.bestAid(u, cueMinor); {
	case help.worth > max(moving, recovering) && p.give(&help):
		return true
	case moving > recovering:
		return p.try(u.id, "move toward", core.FormatPoint(goal))
	}
	return ailment != "" && p.try(u.id, "recover", string(ailment))
}

// opening is what a move of at most stride adds to this turn, and where it should go.
func (p *policy) opening(u fighter, here plan, stride int) (worth float64, goal view.Point) {
	switch there := p.plan(u, stride); {
	case there.tactic != nil && there.mark.metres <= there.rangeOf():
		return 0, u.At
	case there.tactic != nil && here.tactic == nil:
		return max(there.worth, nearing*u.can.threat), approach(u.unit, there.mark.At, there.rangeOf())
	case there.tactic != nil:
		return there.worth - here.worth, approach(u.unit, there.mark.At, there.rangeOf())
	}
	if quarry := p.quarry(u.unit); !quarry.hidden && quarry.metres > 0 {
		return nearing * u.can.threat * min(1, float64(stride)/float64(quarry.metres)), quarry.At
	}
	return 0, u.At
}

// stepOut is what an effect's move is worth to v, and where it should go.
func (p *policy) stepOut(b *bid, e *effect, v fighter) (worth float64, goal view.Point) {
	stride := p.strideOf(e.Outcome, v.unit, &power.Evaluator{Values: e.values})
	if b.at == cueMinor && v.id == b.by.id {
		return p.opening(v, p.plan(v, 0), stride)
	}
	gap, nearest := p.gap(v)
	if gap <= 0 || v.opposes(b.by.unit) {
		return 0, v.At
	}
	worth = nearing * v.can.threat * min(1, float64(stride)/float64(gap))
	if own, _ := p.moves(v.unit); gap <= own {
		worth /= 2 // The move only saves the minor action that v could have moved with.
	}
	return worth, approach(v.unit, nearest, v.can.reach)
}

// gap is how far v's nearest opponent is beyond the range of its strongest attack, and where.
func (p *policy) gap(v fighter) (metres int, nearest view.Point) {
	metres = -1
	for other := range p.all {
		if other.up() && other.opposes(v.unit) {
			if m := v.At.Metres(other.At); metres < 0 || m < metres {
				metres, nearest = m, other.At
			}
		}
	}
	return metres - v.can.reach, nearest
}

// mayShift reports whether u is free to make an effect's move, or with no effect a move of its own.
func (p *policy) mayShift(u unit, e *effect) bool {
	if (e == nil || e.Move.Kind != "") && (u.Is(power.Rigor) || u.Is(power.Passenger)) {
		return false
	}
	for other := range p.all {
		if other.At == u.At && other.obstructs(u) {
			return e != nil && e.Unhindered
		}
	}
	return true
}

// approach returns where u should stand to reach a place: no nearer than is needed.
func approach(u unit, place view.Point, reach int) view.Point {
	return dx3.Toward(place, u.At, reach)
}

// spreads reports whether u picks its target at random, as a GM does, rather than the one who is worth most.
func (p *policy) spreads(u unit) bool { return u.Side == view.Enemy && !p.playout.Focus }

func (p *policy) survey(u unit) {
	p.foes = p.foes[:0]
	for other := range p.all {
		if other.up() && other.opposes(u) {
			p.foes = append(p.foes, p.sizeUp(u, other))
		}
	}
	if p.spreads(u) {
		p.playout.Random.Shuffle(len(p.foes), func(i, j int) { p.foes[i], p.foes[j] = p.foes[j], p.foes[i] })
	}
}

// resurvey rates the foes again but keeps their order, so that a combatant who has moved toward a target goes on to attack it.
func (p *policy) resurvey(u unit) {
	for i := range p.foes {
		p.foes[i] = p.sizeUp(u, p.who(p.foes[i].id))
	}
	p.foes = slices.DeleteFunc(p.foes, func(f foe) bool { return !f.up() })
}

func (p *policy) sizeUp(u, other unit) foe {
	f := foe{fighter: p.rate(other), metres: u.At.Metres(other.At), hidden: other.Is(power.Stealth)}
	if f.armor = max(0, f.can.armor+other.timed(power.ModArmor, deed{})); !other.Is(power.Berserk) {
		f.dodge, f.guard = f.can.dodge, f.can.guard
	}
	return f
}

// plan finds the best attack that u can make after a move of at most stride. The hated, if anyone is,
// must be its mark (5.6). One who spreads its attacks takes the first foe that it can, in their shuffled order.
func (p *policy) plan(u fighter, stride int) (best plan) {
	hated, _ := u.Status(power.Hatred)
	spreads, marks := p.spreads(u.unit), len(p.foes)
	for _, k := range u.can.attacks {
		if !u.affords(k) || k.ExtraTurn && p.flow().Turn.Extra {
			continue
		}
		b, reach, weighed := bid{u, k, cueMajor}, k.rangeOf()+stride+p.lunge(u, k), false
		single := k.Aim == "" || k.Aim == power.AimSingle
		var last *foe
		for i := range marks {
			mark := &p.foes[i]
			if hated.Of != 0 && mark.id != hated.Of || mark.hidden || mark.metres > reach || mark.metres == 0 && !k.reaches(u.unit, mark.unit) ||
				!single && k.Aim != power.AimSome && last != nil && last.At == mark.At {
				continue
			}
			if last = mark; single {
				mark.worth = p.harmTo(&b, mark)
			}
			for j := 0; !single && !weighed && j < len(p.foes); j++ {
				p.foes[j].worth = p.harmTo(&b, &p.foes[j])
			}
			weighed = true
			if worth := p.worthOf(&b, mark); best.tactic == nil || worth > best.worth || spreads && mark != best.mark && worth > 0 {
				best = plan{k, mark, worth}
			}
			if spreads && best.mark == mark && best.worth > 0 {
				marks = i + 1
				break
			}
		}
	}
	return best
}

// lunge is how far an attack's own move takes u.
func (p *policy) lunge(u fighter, k *tactic) int {
	if k.mover == nil || !p.mayShift(u.unit, k.mover) {
		return 0
	}
	return p.strideOf(k.mover.Outcome, u.unit, &power.Evaluator{Values: k.mover.values})
}

// harmTo is what an attack and its effects on one foe are worth.
func (p *policy) harmTo(b *bid, f *foe) float64 {
	const slight = 0.01 // of each point of damage that armor stops, so that the stronger of two futile attacks is made
	if p.unmetBy(b.by.unit, b.combo, f.id) != nil {
		return 0
	}
	soak, hit := 0.0, b.chanceAgainst(f.dodge)
	if b.allowed.Armor {
		soak = float64(f.armor)
	}
	if b.allowed.Guard {
		soak += float64(f.guard) / 2 // it may dodge instead
	}
	worth := hit * max(f.meanToll(b.damage, soak), slight*max(1, min(b.damage.mean, soak)))
	if len(b.effects) == 0 {
		return worth
	}
	f.exposure = exposure{subject: f.unit, hit: hit, guarded: float64(core.OneIf(f.guard > 0)) / 2, dealt: max(0, b.damage.mean-soak)}
	if f.exposure.dealt >= float64(f.HP)+b.damage.spread { // nothing more can be done to one who is sure to fall
		return worth
	}
	return worth + p.effectsOn(b, power.ToTarget, f.fighter, &f.exposure)
}

// recoil is what an attack's effects on its user are worth. It follows harmTo.
func (p *policy) recoil(b *bid, mark *foe) float64 {
	return p.effectsOn(b, power.ToSelf, b.by, &mark.exposure)
}

// worthOf adds up the foes that an attack on mark takes in, less the price and the fall of each friend that it catches.
func (p *policy) worthOf(b *bid, mark *foe) float64 {
	worth := p.recoil(b, mark) - b.price
	for f := range p.victims(b.by.unit, b.tactic, mark) {
		worth += f.worth
	}
	if b.Aim == power.AimArea || b.Aim == power.AimScene {
		for friend := range p.all {
			caught := friend.beside(mark.unit) || b.Aim == power.AimScene && b.reaches(b.by.unit, friend)
			if caught && friend.Alive() && friend.id != b.by.id && !friend.opposes(b.by.unit) {
				worth -= 2 * p.rate(friend).toll(max(b.damage.mean, 1)) // Harm to a friend counts double, so that an even trade is not made.
			}
		}
	}
	return worth
}

// victims yields the mark, and then every other foe that the attack can take in.
func (p *policy) victims(u unit, k *tactic, mark *foe) iter.Seq[*foe] {
	return func(yield func(*foe) bool) {
		room := len(p.foes)
		switch k.Aim {
		case "", power.AimSingle:
			room = 1
		case power.AimSome:
			room = k.Count
		default:
		}
		local, sweeps := k.Aim == power.AimArea || k.Aim == power.AimAreaSelect, k.Aim == power.AimArea || k.Aim == power.AimScene
		more := yield(mark)
		for i := 0; more && room > 1 && i < len(p.foes); i++ {
			if f := &p.foes[i]; f.id != mark.id && (sweeps || !f.hidden) && p.unmetBy(u, k.combo, f.id) == nil &&
				(f.At == mark.At || !local && k.reaches(u, f.unit)) {
				room--
				more = yield(f)
			}
		}
	}
}

// assail makes the attack of a plan, and offers the powers that bear on its score.
func (p *policy) assail(u fighter, best plan) bool {
	p.targets = p.targets[:0]
	for f := range p.victims(u.unit, best.tactic, best.mark) {
		if p.targets = append(p.targets, f.id); best.Aim == power.AimArea || best.Aim == power.AimScene {
			break
		}
	}
	p.words = append(p.words[:0], "attack", p.playout.Names(p.targets...), "with", best.line)
	if best.mark.metres > best.rangeOf() {
		p.words = append(p.words, "toward", core.FormatPoint(approach(u.unit, best.mark.At, best.rangeOf())))
	}
	if !p.perform(u.id, best.tactic, p.words...) {
		return false
	}
	if a := p.flow().Attack; a != nil && a.Damage == nil {
		p.offer(cueDeclared)
	}
	return true
}

// quarry returns the foe to chase: the one whom u hates, or else the nearest who is not hidden.
func (p *policy) quarry(u unit) *foe {
	hated, _ := u.Status(power.Hatred)
	best := &p.foes[0]
	for i := range p.foes {
		f := &p.foes[i]
		if cmp.Or(core.OneIf(f.id != hated.Of)-core.OneIf(best.id != hated.Of), core.OneIf(f.hidden)-core.OneIf(best.hidden), f.metres-best.metres) < 0 {
			best = f
		}
	}
	return best
}

// closeIn moves toward the quarry when no attack can reach anyone.
func (p *policy) closeIn(u unit) bool {
	goal := p.quarry(u)
	switch {
	case goal.hidden:
		return p.try(u.id, "search", p.playout.Names(goal.id))
	case u.Is(power.Rigor):
		return p.try(u.id, "recover", string(power.Rigor))
	case u.Is(power.Passenger):
		return p.try(u.id, "dismount")
	case !p.mayShift(u, nil):
		return p.try(u.id, "disengage toward", core.FormatPoint(shortOf(u, goal)))
	}
	return goal.metres > 0 && p.try(u.id, "dash toward", p.playout.Names(goal.id))
}

// shortOf returns a place just outside a foe's engagement, since a disengage may not end in one (3.5).
func shortOf(u unit, goal *foe) view.Point {
	const metres = 4
	return dx3.Toward(goal.At, u.At, metres)
}
