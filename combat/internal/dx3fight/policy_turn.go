package dx3fight

import (
	"cmp"
	"iter"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A foe is a standing opponent, as the one whose turn it is sizes it up.
type foe struct {
	unit
	metres int
	hidden bool
	armor  int
	dodge  dice.Pool // the constant 0 if it cannot dodge
	worth  float64   // of the tactic under consideration
}

// A plan is an attack on one foe, and on whomever else the tactic takes in.
type plan struct {
	*tactic
	mark  foe
	worth float64
}

// act takes the next action of u's main phase.
func (p *policy) act(u unit) bool {
	hated, hates := u.Status(hatred)
	if hates && (!p.Has(hated.Of) || !p.who(hated.Of).up() || p.who(hated.Of).Is(stealth) || !p.who(hated.Of).opposes(u)) {
		return p.playout.Try(0, "status", p.playout.Names(u.id), "-hatred")
	}
	p.survey(u)
	if len(p.foes) == 0 {
		return false
	}
	hasMinor, stride := p.flow().Turn.Minor == "", 0
	if hasMinor && p.canMove(u) {
		stride, _ = p.moves(u)
	}
	best := p.plan(u, stride, hated.Of)
	switch {
	case best.tactic == nil:
		return p.closeIn(u, hated.Of)
	case best.mark.metres > best.rangeOf():
		return p.playout.Try(u.id, "move toward", core.FormatPoint(best.approach(u)))
	}
	return hasMinor && (p.shakeOff(u, berserk, pressure, rigor) || p.boostSelf(u, atMinor)) || p.strike(u, best)
}

func (p *policy) survey(u unit) {
	p.foes = p.foes[:0]
	for other := range p.all {
		if other.up() && other.opposes(u) {
			p.foes = append(p.foes, foe{
				unit: other, metres: u.At.Metres(other.At), hidden: other.Is(stealth), armor: p.armor(other, deed{}), dodge: p.usualDodge(other),
			})
		}
	}
}

func (p *policy) usualDodge(u unit) dice.Pool {
	switch {
	case u.Is(berserk):
		return dice.Pool{}
	case u.Evasion != nil:
		return dice.D10(0, *u.Evasion)
	}
	return p.plainDodge(u)
}

func (p *policy) canMove(u unit) bool {
	return !u.Is(rigor) && !u.Is(passenger) && !slices.ContainsFunc(p.foes, func(f foe) bool { return f.metres == 0 && f.obstructs(u) })
}

// plan finds the best attack that u can make after a move of at most stride. The hated, if anyone is,
// must be its mark (5.6).
func (p *policy) plan(u unit, stride int, hated view.ID) (best plan) {
	for _, k := range p.repertoire(u).attacks {
		if !u.affords(k) || k.extraTurn && p.flow().Turn.Extra {
			continue
		}
		p.weigh(k)
		for i := range p.foes {
			mark := &p.foes[i]
			if hated != 0 && mark.id != hated || mark.hidden || mark.metres > k.rangeOf()+stride || mark.metres == 0 && !k.reaches(u, mark.unit) {
				continue
			}
			worth := p.worthOf(u, k, mark)
			if best.tactic == nil || worth > best.worth || worth == best.worth && mean(k.cost) < mean(best.cost) {
				best = plan{k, *mark, worth}
			}
		}
	}
	return best
}

// weigh gives each foe the share of its HP that the tactic can be expected to take.
func (p *policy) weigh(k *tactic) {
	allowed := k.leaves()
	for i := range p.foes {
		f := &p.foes[i]
		loss, dodge := k.damage, f.dodge
		if allowed.armor {
			loss -= float64(f.armor)
		}
		if !allowed.dodge {
			dodge = dice.Pool{}
		}
		f.worth = k.chanceAgainst(dodge, p.odds) * min(1, max(loss, 1)/float64(max(f.HP, 1)))
	}
}

// worthOf adds up the foes that an attack on mark takes in, less a whole one for each friend.
func (p *policy) worthOf(u unit, k *tactic, mark *foe) (worth float64) {
	for f := range p.victims(u, k, mark) {
		worth += f.worth
	}
	if k.aim == aimArea || k.aim == aimScene {
		for friend := range p.all {
			if friend.Alive() && friend.id != u.id && !friend.opposes(u) && (friend.beside(mark.unit) || k.aim == aimScene && k.reaches(u, friend)) {
				worth--
			}
		}
	}
	return worth
}

// victims yields the mark, and then every other foe that the attack can take in.
func (p *policy) victims(u unit, k *tactic, mark *foe) iter.Seq[*foe] {
	return func(yield func(*foe) bool) {
		room := len(p.foes)
		switch k.aim {
		case "", aimSingle:
			room = 1
		case aimSome:
			room = k.count
		default:
		}
		local, sweeps := k.aim == aimArea || k.aim == aimAreaSelect, k.aim == aimArea || k.aim == aimScene
		more := yield(mark)
		for i := 0; more && room > 1 && i < len(p.foes); i++ {
			if f := &p.foes[i]; f.id != mark.id && (sweeps || !f.hidden) && (f.At == mark.At || !local && k.reaches(u, f.unit)) {
				room--
				more = yield(f)
			}
		}
	}
}

// approach returns where to stand for the attack: no nearer than it takes.
func (best plan) approach(u unit) view.Point {
	return view.Point(dx3.Toward(dx3.Point(best.mark.At), dx3.Point(u.At), best.rangeOf()))
}

func (p *policy) strike(u unit, best plan) bool {
	targets := make([]view.ID, 0, 8)
	for f := range p.victims(u, best.tactic, &best.mark) {
		targets = append(targets, f.id)
		if best.aim == aimArea || best.aim == aimScene {
			break
		}
	}
	return p.perform(u, best.tactic, "attack", p.playout.Names(targets...), "with", best.line)
}

// closeIn goes for the hated or the nearest foe, when no attack can reach anyone.
func (p *policy) closeIn(u unit, hated view.ID) bool {
	goal := slices.MinFunc(p.foes, func(a, b foe) int {
		return cmp.Or(core.OneIf(a.id != hated)-core.OneIf(b.id != hated), core.OneIf(a.hidden)-core.OneIf(b.hidden), a.metres-b.metres)
	})
	t, name := p.playout, p.playout.Names(goal.id)
	switch {
	case goal.hidden:
		return t.Try(u.id, "search", name)
	case u.Is(rigor):
		return p.shakeOff(u, rigor)
	case u.Is(passenger):
		return t.Try(u.id, "dismount")
	case !p.canMove(u):
		return t.Try(u.id, "disengage toward", core.FormatPoint(shortOf(u, goal)))
	case p.flow().Turn.Minor == "":
		return t.Try(u.id, "move toward", name)
	}
	return t.Try(u.id, "dash toward", name)
}

// shortOf returns a place just outside a foe's engagement, since a disengage may not end in one (3.5).
func shortOf(u unit, goal foe) view.Point {
	const metres = 4
	return view.Point(dx3.Toward(dx3.Point(goal.At), dx3.Point(u.At), metres))
}

// shakeOff recovers from the first of these statuses that u has.
func (p *policy) shakeOff(u unit, statuses ...core.StatusName) bool {
	i := slices.IndexFunc(statuses, u.Is)
	return i >= 0 && p.playout.Try(u.id, "recover", string(statuses[i]))
}
