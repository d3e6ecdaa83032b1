package dx3fight

import (
	"math"

	"engage/rules/dice"
)

// A reply is one way of reacting, with the HP that it can be expected to cost.
type reply struct {
	verb string
	with *tactic // nil for a plain one
	loss float64
}

// defend dodges or guards, with a power or without, whichever loses the least HP on average.
// On a tie it dodges, which also avoids what the attack inflicts, and does without a power.
func (p *policy) defend(u unit) bool {
	a, r := p.flow().Attack, p.repertoire(u)
	pool := p.damagePool(a)
	damage, soak := p.odds.Of(dice.D10(pool.Count, 0)), p.armorAgainst(a, u)-pool.Bonus
	whole := meanLoss(damage, soak, u.HP)
	best := reply{verb: "take", loss: math.Inf(1)}
	consider := func(option reply) {
		if option.loss < best.loss && (option.with == nil || u.affords(option.with)) {
			best = option
		}
	}
	if a.leaves().dodge {
		consider(reply{"dodge", nil, whole * (1 - p.odds.Of(p.usualDodge(u)).AtLeast(a.Score))})
		for _, k := range r.dodges {
			consider(reply{"dodge", k, whole * (1 - p.odds.Of(p.check(u, k.combo, forDodge, false).Pool).AtLeast(a.Score))})
		}
	}
	if guard := p.guardValue(u, stake{}); a.leaves().guard {
		consider(reply{"guard", nil, meanLoss(damage, soak+guard, u.HP)})
		for _, k := range r.guards {
			consider(reply{"guard", k, meanLoss(damage, soak+guard+int(mean(k.guard)+mean(k.reduce)), u.HP)})
		}
	}
	return best.with != nil && p.perform(u, best.with, best.verb, "with", best.with.line) || p.playout.Try(u.id, best.verb)
}

// meanLoss is the HP that a roll takes on average, beyond soak and up to all that there is.
func meanLoss(damage *dice.Distribution, soak, hp int) float64 {
	certain := max(0, min(damage.Min()-soak, hp))
	loss := float64(certain)
	for total := soak + certain + 1; total <= min(soak+hp, damage.Max()); total++ {
		loss += damage.AtLeast(total)
	}
	return loss
}

// protect tries to save whoever is about to go down, by one power each.
func (p *policy) protect() bool {
	a := p.flow().Attack
	for _, id := range a.sufferers() {
		ward := p.who(id)
		excess := p.blowTo(id).loss() - ward.HP
		if excess < 0 || !ward.up() || a.stakeOf(id).Reduce > 0 {
			continue
		}
		for _, helper := range p.withPowers {
			if u := p.who(helper); u.up() && !u.opposes(ward) && (p.shield(u, ward, excess) || p.coverFor(u, ward)) {
				return true
			}
		}
	}
	return false
}

// shield reduces damage that is this much more than it takes to fell the ward, if that is likely to be enough.
func (p *policy) shield(u, ward unit, excess int) bool {
	for _, k := range p.repertoire(u).shields {
		if mean(k.reduce) > float64(excess) && u.affords(k) && p.playout.Once(u.id, k.line) &&
			p.perform(u, k, "use", k.line, "on", p.playout.Names(ward.id)) {
			return true
		}
	}
	return false
}

// coverFor covers the ward by a power that costs no action, if u is not hit itself and would stay up.
func (p *policy) coverFor(u, ward unit) bool {
	a := p.flow().Attack
	if t := a.target(u.id); t != nil && a.hits(*t) || !u.beside(ward) {
		return false
	}
	for _, k := range p.repertoire(u).covers {
		soak := p.armorAgainst(a, u)
		if a.leaves().guard {
			soak += p.guardValue(u, stake{Guard: int(mean(k.guard))})
		}
		if k.cover == coverFree && *a.Damage-soak < u.HP && u.affords(k) && p.perform(u, k, "cover", p.playout.Names(ward.id), "with", k.line) {
			return true
		}
	}
	return false
}
