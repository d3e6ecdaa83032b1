package horrorfight

import (
	"math"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A strike is an attack by a weapon or a targeted power.
type strike struct {
	pool
	target unit // the zero unit when a guessed place is empty
	grade  horror.Grade
	cap    int
	// bonusDefence is the defender's bonus successes, which cancel the attacker's (6.7).
	bonusDefence int
	// guessed is set for an attack on a place. The log must not tell the attacker whether anyone was there.
	guessed bool
	// assumedDefence is set when the target is a card, whose defence may be only a default.
	assumedDefence bool
}

// newStrike adds to an attacker's pool what every attack and power gets.
func newStrike(p pool, grade horror.Grade) *strike {
	k := &strike{pool: p, grade: grade, cap: math.MaxInt}
	k.add(p.who.Mod(attackMod), "horror.part_mod")
	if p.who.WillAttack {
		k.add(horror.WillpowerDice, "horror.part_willpower")
	}
	return k
}

// flatFooted reports whether a defender is caught without its base defence (6.5).
func (f fight) flatFooted(defender, attacker unit) bool {
	return !defender.Alert || defender.Is(surprised) || f.located(defender, attacker) != horror.Precise
}

// addDefence puts a target's defence into the strike (5.2, 6.5, 6.6).
func (f fight) addDefence(k *strike, target unit, w weapon) {
	attacker := k.who
	k.target, k.assumedDefence = target, target.IsCard()
	if f.invisibleTo(target, attacker) {
		k.add(horror.InvisibleAttackDice, "horror.part_invisible")
	}
	flat, metres := f.flatFooted(target, attacker), attacker.At.To(target.At)
	base := horror.Defence{Base: target.baseDefence(), EarlierAttacks: target.ThisRound.Attacks, Full: target.Is(defending), FlatFooted: flat}
	k.note(flat, "horror.part_flat", 0)
	k.note(!flat && target.IsCard() && target.Defence == nil, "horror.part_assumed", 0)
	k.add(-base.Dice(w.Velocity, 0, metres), "horror.part_defence")
	k.add(-horror.Defence{Armor: target.Armor + target.Mod(armorMod)}.Dice(0, w.Pierce, metres), "horror.part_armor")
	k.add(-target.Mod(defenceMod), "horror.part_defence_mod")
	if f.invisibleTo(attacker, target) {
		k.add(-horror.InvisibleDefence, "horror.part_invisible_target")
	}
	if target.WillDefence {
		k.add(-horror.WillpowerDice, "horror.part_their_willpower")
	}
	if !flat {
		k.bonusDefence = target.defenceBonus()
		k.note(k.bonusDefence > 0, "horror.part_shield", k.bonusDefence)
	}
}

// score is the successes that a roll leaves after the defender's bonus successes (6.7).
func (k *strike) score(rolled int) int {
	check := k.check()
	check.Penalty += k.bonusDefence
	return core.Clamp(check.Successes(rolled))
}

func (k *strike) damage(rolled int) int { return min(k.score(rolled), k.cap) }

// resolveStrike rolls the strike. Its damage lands at once.
func (f fight) resolveStrike(c *core.Call, k *strike, purpose string) {
	rolled := k.roll(c, purpose)
	k.logRoll(c, rolled)
	// The players get the same log line whether the place is empty or someone unseen stands there (7.8).
	var noSign view.Message
	if !c.Quiet {
		noSign = view.Say("horror.log_no_sign", k.who.Said())
	}
	if k.target.id == 0 {
		c.LogBoth(view.Say("horror.log_nobody_there"), noSign)
		return
	}
	hidden := !c.Quiet && f.hiddenFromPlayers(k.target)
	if hidden {
		c.LogBoth(view.Say("horror.log_unseen", k.target.Said()), noSign)
	}
	e := f.edit(k.target.id)
	e.WillDefence = false
	e.ThisRound.Attacks = core.Clamp(e.ThisRound.Attacks + 1)
	e.ThisRound.Absorbed += k.check().Absorbed(rolled.Total, k.bonusDefence)
	switch damage := k.damage(rolled.Total); {
	case damage > 0:
		f.wound(k.target.id, harm{by: k.who.id, points: damage, grade: k.grade})
	case hidden:
		c.LogGM("horror.log_misses", k.who.Said())
	default:
		c.Log("horror.log_misses", k.who.Said())
	}
}

// logRoll logs the roll and its sums. The size of the pool would reveal an enemy's defence, so against
// an enemy the players read only the total. They read nothing of an enemy's own roll.
func (k *strike) logRoll(c *core.Call, rolled core.Rolled) {
	if c.Quiet {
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
	if k.who.Side == view.Enemy {
		public = view.Message{}
	} else if k.guessed || k.target.id != 0 && k.target.Side == view.Enemy {
		public = view.Say("horror.log_rolls", k.who.Said(), view.Number(rolled.Total))
	}
	c.LogBoth(full, public)
	c.Mark(view.RollEvent, k.who.id, k.target.id, score)
}
