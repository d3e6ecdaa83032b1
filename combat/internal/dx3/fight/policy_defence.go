package fight

import (
	"math"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A reply is one way of reacting.
type reply struct {
	verb  string
	with  *tactic // nil for a plain one
	worth float64
}

// reply dodges, guards or counters, with powers or without, whichever is worth most.
// On a tie it dodges, which also avoids what the attack inflicts, and does without a power.
func (p *policy) reply(u fighter) bool {
	a := p.flow().Attack
	pool, allowed := p.damagePool(a), a.Leaves()
	damage, soak := roughly(float64(pool.Count), pool.Bonus), float64(p.soak(a, u.unit))
	best := reply{verb: "take", worth: math.Inf(-1)}
	consider := func(verb string, k *tactic, hit, guard, besides float64) {
		x := exposure{subject: u.unit, hit: hit}
		if u.Is(power.Berserk) && (k == nil || !k.defies(power.UnderBerserk)) {
			return
		}
		if k != nil {
			if !u.affords(k) || !k.timings.Has(power.AtReaction) && k.stifledBy(u.unit) {
				return
			}
			x.prevented = max(0, min(power.Mean(k.Reduce), damage.mean-soak-guard))
			guard += power.Mean(k.Reduce)
			besides -= k.price
		}
		if verb == "guard" {
			x.guarded = 1
		}
		if x.dealt = max(0, damage.mean-soak-guard); k != nil && len(k.effects) > 0 && !k.Counter {
			b := bid{by: u, tactic: k}
			besides += p.effectsOn(&b, power.ToTarget, u, &x) + p.effectsOn(&b, power.ToSelf, u, &x) + p.effectsOn(&b, power.ToAttacker, p.fighter(a.By), &x)
		}
		if worth := besides - hit*u.meanToll(damage, soak+guard); worth > best.worth {
			best = reply{verb, k, worth}
		}
	}
	if allowed.Dodge {
		consider("dodge", nil, 1-p.dodgeOf(u, nil).AtLeast(a.Score), 0, 0)
	}
	for _, k := range u.can.dodges {
		if k.defences(a).Dodge {
			consider("dodge", k, 1-p.dodgeOf(u, k).AtLeast(a.Score), 0, 0)
		}
	}
	guard := float64(p.guardOf(u))
	if allowed.Guard {
		consider("guard", nil, 1, guard, 0)
	}
	for _, k := range u.can.guards {
		switch {
		case k.Brace > 0 && (allowed.Dodge || allowed.Guard):
			consider("use", k, 1, float64(k.Brace*core.OneIf(allowed.Armor)), 0)
		case k.Brace == 0 && k.defences(a).Guard:
			consider("guard", k, 1, guard+power.Mean(k.Guard), 0)
		}
	}
	for _, k := range u.can.counters {
		if attacker := p.who(a.By); (allowed.Dodge || allowed.Guard) && attacker.opposes(u.unit) && k.reaches(u.unit, attacker) {
			f := p.sizeUp(u.unit, attacker)
			f.dodge, f.guard = nil, 0
			b := bid{by: u, tactic: k}
			consider("counter", k, 1, 0, p.harmTo(&b, &f)+p.recoil(&b, &f))
		}
	}
	if best.with == nil {
		return p.try(u.id, best.verb)
	}
	if best.verb == "use" {
		return p.perform(u.id, best.with, best.verb, best.with.line)
	}
	return p.perform(u.id, best.with, best.verb, "with", best.with.line)
}

// dodgeOf returns u's dodge as things stand, with a tactic or else a plain one.
func (p *policy) dodgeOf(u fighter, k *tactic) *dice.Distribution {
	calm := len(u.Mods) == 0 && !u.Is(power.Dazed) && p.against(u.unit) == power.Against{}
	switch {
	case k == nil && calm:
		return u.can.dodge
	case k == nil:
		return p.usualDodge(p.fight, u.unit)
	case calm:
		return k.score
	}
	return p.odds.Of(p.check(u.unit, k.combo, forDodge, false).meanPool())
}

func (p *policy) guardOf(u fighter) int {
	return max(0, u.can.guard+u.timed(power.ModGuard, deed{For: forGuard})+p.against(u.unit).Guard)
}

// concerned reports whether a power used inside the pending attack can be meant for v.
func (p *policy) concerned(b *bid, v unit) bool {
	a, u := p.flow().Attack, b.by.unit
	t, suffers := a.target(v.id), slices.Contains(p.sufferers, v.id)
	switch {
	case p.unmetBy(u, b.combo, v.id) != nil:
		return false
	case b.Draws:
		return v.id == u.id && u.id != a.By && p.beyondDrawing(u, b.combo, a) == nil &&
			!slices.ContainsFunc(a.Targets, func(t target) bool { return t.Reaction != "" && p.mayReact(p.who(t.ID)) })
	case b.Cancels:
		return v.id == u.id && (b.Reach < 0 || b.reaches(u, p.who(a.By)))
	case b.Cover != "":
		return suffers && t != nil && p.mayCover(u, v, b.combo)
	case b.shields():
		// A target who has guarded has already been offered its own guarding powers.
		return suffers && (power.IsSome(b.Reduce) || a.guards(v.id) && (v.id != u.id || t == nil))
	case b.changesScore() && b.at == cueDeclared: // the last chance, since an attack that all dodge is over
		return v.id == a.By && !b.hostile
	case b.changesScore():
		return v.id == a.By && b.hostile || t != nil && t.Reaction == dodged
	}
	return suffers || v.id == a.By
}

func (p *policy) mayCover(u, ward unit, k *combo) bool {
	a := p.flow().Attack
	taken := slices.ContainsFunc(a.Covers, func(c cover) bool { return c.By == u.id || c.For == u.id || c.By == ward.id })
	return !taken && a.Leaves().Cover && !u.opposes(ward) && u.id != ward.id && u.id != a.By && !u.Is(power.Berserk) && (k.Cover == power.CoverFree || u.Turn != view.Acted) &&
		(u.beside(ward) || k.Reach > 0 && k.reaches(u, ward))
}

// A sway is a change to the pending attack, as one sufferer meets it.
type sway struct {
	score, dodge, damage, guard, reduce int
	power.Bypasses
}

// criticalDieScore is about what a critical die adds to a score.
const criticalDieScore = 9

// swayed is what a bid's changes to the pending attack are worth when it is aimed at v, whose exposure it fills in.
func (p *policy) swayed(b *bid, v fighter, x *exposure) (worth float64) {
	a := p.flow().Attack
	score := int(power.Mean(dice.D10(b.BonusDice, b.Bonus))) + criticalDieScore*core.OneIf(b.CriticalDie)
	switch {
	case b.Cover != "":
		return p.covered(b, v, x)
	case b.Cancels || b.Draws:
		for _, id := range p.sufferers {
			other := p.fighter(id)
			worth += b.stance(other.unit) * p.peril(other, sway{}, x)
		}
		if *x = (exposure{subject: v.unit}); b.Draws {
			worth -= p.peril(v, sway{reduce: int(power.Mean(b.Reduce))}, x)
		}
	case v.id == a.By:
		change := sway{score: score, damage: int(power.Mean(b.Attack)), Bypasses: b.Bypasses}
		for _, id := range p.sufferers {
			other := p.fighter(id)
			worth += b.stance(other.unit) * (p.peril(other, sway{}, x) - p.peril(other, change, x))
		}
		if !b.hostile && b.waitsOnAttack() && b.Aim == power.AimSelf && !b.sways() { // The outcome depends on the user being hit.
			*x = exposure{subject: v.unit}
		}
	case slices.Contains(p.sufferers, v.id):
		before := p.peril(v, sway{}, x)
		dealt := x.dealt
		worth = b.stance(v.unit) * (before - p.peril(v, sway{dodge: score, guard: int(power.Mean(b.Guard)), reduce: int(power.Mean(b.Reduce))}, x))
		x.prevented = dealt - x.dealt
	case a.target(v.id) != nil: // it has dodged
		worth = -b.stance(v.unit) * p.peril(v, sway{dodge: score}, x)
	default:
		x.hit = 0
	}
	return worth
}

// peril is the toll that the pending attack can be expected to take on v, if it were swayed. It fills x in.
func (p *policy) peril(v fighter, s sway, x *exposure) float64 {
	a := p.flow().Attack
	s.Take(a.Bypasses)
	allowed, t := s.Leaves(), a.target(v.id)
	x.hit, x.guarded = 1, float64(core.OneIf(a.guards(v.id)))
	if a.Damage != nil {
		b := p.blowTo(v.id)
		b.Damage, b.Guard, b.Reduction = b.Damage+s.damage, b.Guard+s.guard*int(x.guarded), b.Reduction+s.reduce
		x.dealt = float64(b.loss())
		return v.toll(x.dealt)
	}
	score, pool := a.Score+s.score, p.damagePool(a)
	damage := roughly(float64(a.scoreDice(score)+a.PowerDice), pool.Bonus+s.damage)
	soak, guard := float64(p.reductionAgainst(a, v.unit)+s.reduce-p.boost(v.unit, power.ModDamageTaken, a.Deed)), 0.0
	if allowed.Armor {
		soak += float64(p.armor(v.unit, a.Deed))
	}
	open := t == nil || t.Reaction == ""
	if allowed.Guard && (open || t.Reaction == guarded) {
		guard = float64(p.guardOf(v) + s.guard)
	}
	switch {
	case score <= 0 || !open && t.Reaction == dodged && !dx3.Beats(score, t.Score+s.dodge):
		x.hit = 0
	case open && allowed.Dodge:
		if hit := 1 - p.dodgeOf(v, nil).AtLeast(score-s.dodge); hit*v.meanToll(damage, soak) <= v.meanToll(damage, soak+guard) {
			x.hit, guard = hit, 0
		}
	}
	x.dealt = max(0, damage.mean-soak-guard)
	return x.hit * v.meanToll(damage, soak+guard)
}

// covered is what it is worth for the bidder to take the blow in a ward's place (4.5, 4.6).
func (p *policy) covered(b *bid, ward fighter, x *exposure) float64 {
	a, u := p.flow().Attack, b.by
	worth, t := p.peril(ward, sway{}, x), a.target(u.id)
	own := dx3.Blow{
		Damage: *a.Damage + p.moreDamage(a, u.id).Bonus, Armor: p.armorAgainst(a, u.unit),
		Reduction: p.reductionAgainst(a, u.unit) + int(power.Mean(b.Reduce)), Doubled: t != nil && a.hits(*t),
	}
	if own.Doubled {
		worth += p.peril(u, sway{}, x)
	}
	if a.Leaves().Guard && (t == nil || t.Reaction != dodged) {
		own.Guard, x.guarded = p.guardValue(u.unit, a.stakeOf(u.id))+int(power.Mean(b.Guard)), 1
	}
	if b.Cover != power.CoverFree {
		worth -= u.can.threat
	}
	x.dealt = float64(own.Loss())
	return worth - u.toll(x.dealt)
}
