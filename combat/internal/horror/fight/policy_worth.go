package fight

import (
	"math"
	"slices"

	"engage/combat/internal/forecast"
	"engage/rules/horror"
)

// Every choice is valued on one scale, on which putting a foe out of the fight is worth 1.
const (
	// A plan worth less than slight makes the actor also consider another target, or coming closer.
	slight = 0.05
	// caution is the worth of the actor's own health, where a foe's is worth 1. At 1, nobody would take a risk to end a fight.
	caution = 0.5
	// lastWillpower is the price of the last point of willpower. With n points left, one costs an nth of that.
	lastWillpower = 0.5
	// stopped is the worth of a foe who is held or unconscious, and so may yet come back.
	stopped = 0.8
	// lingering is how many rounds a target is expected to burn or bleed.
	lingering = 2
)

// strikeWorth is the share of a target's intact boxes that a strike can be expected to take, and what its points do to the rest.
func (p *policy) strikeWorth(k *strike, target unit, saved int) float64 {
	odds, intact := p.odds.Of(k.dice()), max(target.track().Intact(), 1)
	var met horror.Reductions
	if target.reducesDamage() { // using up temporary health is worth as much as a wound
		met = slices.DeleteFunc(k.meets(target), func(r horror.Reduction) bool { return r.Kind == horror.TempHP })
	}
	var boxes, lands, stuns float64
	for rolled, last := odds.Min(), false; rolled <= odds.Max() && !last; rolled++ {
		dealt, chance := k.damage(rolled), odds.Chance(rolled)
		damage := min(met.Left(dealt-saved), intact)
		last = damage == intact || dealt >= k.cap
		if last {
			chance = odds.AtLeast(rolled)
		}
		if damage > 0 {
			boxes, lands = boxes+chance*float64(damage), lands+chance
		}
		if len(k.stun.Doses) > 0 && target.stunnedBy(damage) {
			stuns += chance
		}
	}
	worth := boxes / float64(intact)
	return worth + (1-worth)*min(lands*p.pointsWorth(k.points, target)+stuns*p.pointsWorth(k.stun, target), 1)
}

// pointsWorth is what a delivery can be expected to do to a target, if it lands.
func (p *policy) pointsWorth(d delivery, target unit) (worth float64) {
	for _, given := range d.Doses {
		kind := kindOfPoints(given.Kind)
		if !target.whyUntouched(kind, d.Save, d.traits).IsZero() {
			continue
		}
		if d.halved {
			given.Points /= 2
		}
		old := target.pointsOf(kind.name)
		gain := func(points int) float64 {
			if d.Stacks {
				points += old
			}
			return max(target.burden(kind, points)-target.burden(kind, old), 0)
		}
		if !target.rolls(d.Save) {
			worth += gain(given.Points)
			continue
		}
		save := poolAgainst(target, kind, d.Save, false)
		odds := p.odds.Of(save.dice())
		for rolled := odds.Min(); rolled <= odds.Max() && save.successes(rolled) < given.Points; rolled++ {
			worth += odds.Chance(rolled) * gain(given.Points-save.successes(rolled))
		}
	}
	return min(worth, 1)
}

// burden is how far some points go toward putting the unit out of the fight.
func (u unit) burden(kind *pointKind, points int) float64 {
	if kind.harms != "" {
		each := u.reductionsAgainst(horror.Hit{Types: []horror.DamageType{kind.harms}}).Left(points)
		return min(float64(each*lingering)/float64(max(u.track().Intact(), 1)), 1)
	}
	var whole float64 // the burden once they are severe
	switch {
	case kind.severe == held || kind.severe == unconscious:
		whole = stopped
	case kind.takes&(fromAttacks|fromDefence) != 0:
		whole = 0.5
	case slices.Contains(playedSevere, kind.severe):
		whole = 0.1
	}
	return whole * min(float64(points)/float64(max(u.severeAt(kind), 1)), 1)
}

// defenceWorth is the harm that these dice of defence spare the actor before its next turn.
func (p *policy) defenceWorth(u unit, dice int) float64 {
	if dice == 0 {
		return 0
	}
	return caution * min(p.attacks*float64(dice)*successesPerDie/float64(max(u.track().Intact(), 1)), 1)
}

// parryWorth is 0 for one who is aiming, since a parry would end that.
func (p *policy) parryWorth(u unit) float64 {
	if u.Is(aiming) || u.helpless() {
		return 0
	}
	return p.defenceWorth(u, u.parryDice()-u.Mod(parryMod))
}

func (u unit) willpowerPrice() float64 {
	if left := u.willpowerLeft(); left > 0 {
		return lastWillpower / float64(left)
	}
	return math.Inf(1)
}

// aidWorth is the chance that first aid saves a life, divided by the rounds that are left to give it.
func aidWorth(medic, patient unit, odds forecast.Odds) float64 {
	p, track := aidPool(medic, false), patient.track()
	if p.check().Fails || medic.lacks(dexterity) || !patient.bleeding() {
		return 0
	}
	return odds.Of(p.dice()).AtLeast(1+p.check().Penalty) / float64(track.Boxes-track.Aggravated)
}
