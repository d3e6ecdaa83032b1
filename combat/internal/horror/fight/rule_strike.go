package fight

import (
	"math"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

// A strike is an attack by a weapon or a targeted power.
type strike struct {
	pool
	target unit // the zero unit when a guessed place is empty
	grade  horror.Grade
	cap    int
	with   impact
	// weaponDamage is the most that a weapon's trait can make a grade worse (12.9).
	weaponDamage int
	points       delivery
	// ranged picks which half of a defence such as 4/2 counts (8.3).
	ranged, firearm bool
	defence         defenceSum
	// bonusDefence is the defender's bonus successes, which cancel the attacker's (6.7).
	bonusDefence int
	// guessed is set for an attack on a place. The log must not tell the attacker whether anyone was there.
	guessed bool
	// assumedDefence is set when the target is a card with no final defence, so that its defence may be only a default.
	assumedDefence bool
	// grabs is set for the harmless attack that starts a grapple (12.10).
	grabs bool
	keywords
}

// newStrike adds to an attacker's pool what every attack and power gets. Its own cap replaces the usual one (8.2).
func newStrike(p pool, grade horror.Grade, with impact, usualCap int) *strike {
	k := &strike{pool: p, grade: grade, with: with, cap: schema.Or(with.Cap, usualCap)}
	if with.Uncapped {
		k.cap = noCap
	}
	k.add(p.who.Mod(attackMod), "horror.part_mod")
	k.hinder(fromAttacks)
	k.add(-p.who.pointsOf(grappled), "grapple.part_grappled")
	if p.who.WillAttack {
		k.add(p.who.surge().Dice, "horror.part_willpower")
		k.addBonus(p.who.surge().Bonus, "horror.part_will_bonus")
	}
	return k
}

// noCap stands for no cap. It is small enough that adding to it cannot overflow.
const noCap = math.MaxInt32 / 2

func (k *strike) noteCap() { k.note(k.cap < noCap, "horror.part_cap", k.cap) }

// score is the successes that a roll leaves after the defender's bonus successes (6.7).
func (k *strike) score(rolled int) int {
	check := k.check()
	check.Penalty += k.bonusDefence
	return core.Clamp(check.Successes(rolled))
}

// damage is what a roll deals, before the target's reductions.
func (k *strike) damage(rolled int) int { return min(k.score(rolled), k.cap) }

// rollStrike rolls the strike, wears down the target's defence, and returns the successes rolled.
func (f fight) rollStrike(c *core.Call, k *strike, purpose string) int {
	k.nudge = f.strikeNudge(k, purpose)
	rolled := k.roll(c, purpose)
	f.logDefence(k)
	k.logRoll(c, rolled)
	// The players get the same log line whether the place is empty or someone unseen stands there (7.8).
	var noSign view.Message
	if !c.Quiet && !k.unannounced {
		noSign = view.Say("horror.log_no_sign", k.who.Said())
	}
	if k.target.id == 0 {
		c.LogBoth(view.Say("horror.log_nobody_there"), noSign)
		return rolled.Total
	}
	if !c.Quiet && f.hiddenFromPlayers(k.target) {
		c.LogBoth(view.Say("horror.log_unseen", k.target.Said()), noSign)
	}
	e := f.edit(k.target.id)
	e.WillDefence = false
	e.ThisRound.Attacks = core.Clamp(e.ThisRound.Attacks + 1)
	e.ThisRound.Absorbed += k.check().Absorbed(rolled.Total, k.bonusDefence)
	if !k.ranged && k.score(rolled.Total) > 0 {
		f.endAim(k.target.id)
	}
	return rolled.Total
}

// resolveStrike rolls the strike. Its damage lands at once.
func (f fight) resolveStrike(c *core.Call, k *strike, purpose string) {
	rolled := f.rollStrike(c, k, purpose)
	if k.target.id == 0 {
		return
	}
	points, stun := k.points.towards(k.target, k.byChance), k.stun.towards(k.target, k.byChance)
	if damage := k.damage(rolled); damage > 0 {
		through := f.land(k, k.target, damage)
		points.lands, stun.lands = through > 0, k.target.stunnedBy(through)
	} else {
		f.logMiss(k)
	}
	f.inflict(c, points)
	f.inflict(c, stun)
}

func (f fight) logMiss(k *strike) {
	if !f.Quiet && f.hiddenFromPlayers(k.target) {
		f.LogGM("horror.log_misses", k.who.Said())
	} else {
		f.Log("horror.log_misses", k.who.Said())
	}
}

// logRoll logs the roll and its sums. The size of the pool would reveal an enemy's defence, so against
// an enemy the players read only the total. They read nothing of an enemy's own roll.
func (k *strike) logRoll(c *core.Call, rolled core.Rolled) {
	if c.Quiet || k.fixed != nil {
		return
	}
	m := k.said(rolled, k.successes(rolled.Total))
	score := k.score(rolled.Total)
	if absorbed := k.check().Absorbed(rolled.Total, k.bonusDefence); absorbed > 0 {
		m = view.Say("horror.sum", m, view.Say("horror.part_shield", view.Number(absorbed)), view.Number(score))
	}
	if score > k.cap {
		m = view.Say("horror.sum_capped", m, view.Number(k.cap))
	}
	full := view.Say("horror.log_rolls", k.who.Said(), m)
	public := full
	if k.who.Side == view.Enemy || k.unannounced {
		public = view.Message{}
	} else if k.guessed || k.target.id != 0 && k.target.Side == view.Enemy {
		public = view.Say("horror.log_rolls", k.who.Said(), view.Number(rolled.Total))
	}
	c.LogBoth(full, public)
	c.Mark(view.RollEvent, k.who.id, k.target.id, score)
}
