package horrorfight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A plan is an attack or a power, and the place to make it from.
type plan struct {
	target view.ID
	from   view.Point
	weapon weapon
	power  *power // nil for a weapon's attack
	worth  float64
}

// plan finds the best attack on a located foe: from here, or after a move toward it if that does better.
func (p *policy) plan(f fight, u unit, mayMove bool) (best plan) {
	for _, other := range p.foes {
		if other.location != horror.Unlocated {
			p.improve(f, &best, u, other)
		}
	}
	there := *u.condition
	for _, other := range p.foes {
		there.At = f.stopToward(u.At, other.At, u.pace(false))
		if mayMove && there.At != u.At && other.location != horror.Unlocated {
			p.improve(f, &best, unit{u.id, u.sheet, &there}, other)
		}
	}
	return best
}

// improve replaces best if u has an attack on other that is worth more.
func (p *policy) improve(f fight, best *plan, u unit, other foe) {
	if _, cut := f.barrier(u.At, other.At); cut {
		return
	}
	metres, aimed := u.metresTo(other.unit), aim{target: other.unit, at: other.At, location: other.location}
	consider := func(w weapon, own *power, worth float64) {
		if worth > best.worth {
			*best = plan{other.id, u.At, w, own, worth}
		}
	}
	for i := range len(u.Weapons) + 1 {
		w := fists
		if i < len(u.Weapons) {
			w = u.Weapons[i]
		}
		if w.reaches(metres) && f.Unit(u.id).Shortfall(w.Spends) == nil {
			consider(w, nil, p.worthOf(f.weaponStrike(u, w, aimed, false), other.unit, 0))
		}
	}
	for i := range u.Powers {
		if own := &u.Powers[i]; own.Dice != nil && (own.Range == 0 || metres <= float64(own.Range)) && f.Unit(u.id).Shortfall(own.Spends) == nil {
			consider(weapon{}, own, p.worthOfPower(f, u, *own, other))
		}
	}
}

func (p *policy) worthOfPower(f fight, u unit, own power, other foe) (worth float64) {
	k := powerStrike(u, own, false)
	if !own.isArea() {
		f.addDefence(k, other.unit)
		worth = p.worthOf(k, other.unit, 0)
		if other.location != horror.Precise {
			worth /= 2 // it goes astray half of the time (3.3)
		}
		return worth
	}
	for victim := range f.all {
		if victim.id == u.id {
			victim = u // who may have moved
		}
		if !victim.Alive() || victim.metresTo(other.unit) > float64(own.radius()) {
			continue
		}
		if !victim.opposes(u) {
			return 0
		}
		if dive := divePool(victim, false); victim.up() {
			worth += p.worthOf(k, victim, dive.successes(int(p.odds.Of(dive.dice()).Mean()+0.5)))
		}
	}
	return worth
}

// worthOf is the share of a target's intact boxes that a strike can be expected to take.
func (p *policy) worthOf(k *strike, target unit, saved int) (worth float64) {
	odds, intact, met := p.odds.Of(k.dice()), max(target.track().Intact(), 1), k.meets(target)
	met = slices.DeleteFunc(met, func(r horror.Reduction) bool { return r.Kind == horror.TempHP }) // using it up is worth as much as a wound
	for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
		damage := met.Left(k.damage(rolled) - saved)
		if damage >= intact || k.damage(rolled) >= k.cap {
			worth += odds.AtLeast(rolled) * float64(max(0, min(damage, intact)))
			break
		}
		worth += odds.Chance(rolled) * float64(max(0, damage))
	}
	return worth / float64(intact)
}

func (p *policy) strike(u unit, best plan) bool {
	name := p.Names(best.target)
	if best.power == nil {
		return p.Try(u.id, "attack", name, "with", core.Quote(cmp.Or(best.weapon.Name, fistsName)))
	}
	cast := p.Try(u.id, "cast", core.Quote(best.power.Name), "on", name)
	if cast {
		p.Used(u.id, best.power.Name)
	}
	return cast
}
