package horrorfight

import (
	"math"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A strike is an attack by a weapon or a targeted power.
type strike struct {
	pool
	target fighter // nobody, when a guessed place is empty
	grade  horror.Grade
	cap    int
	// shield is the defender's bonus successes that stand against it.
	shield int
	// guessed says that the attacker must not learn from the roll whether anyone was there.
	guessed bool
	// veiled says that the pool rests on a card's defence, which is only assumed.
	veiled bool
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
func flatFooted(s *core.State, defender, attacker fighter) bool {
	return !defender.Alert || defender.Is(surprised) || located(s, defender, attacker) != horror.Precise
}

// against puts a target's defence into the strike (5.2, 6.5, 6.6).
func (k *strike) against(s *core.State, target fighter, w weapon) {
	attacker := k.who
	k.target, k.veiled = target, target.IsCard()
	if invisibleTo(s, target, attacker) {
		k.add(horror.InvisibleAttackDice, "horror.part_invisible")
	}
	flat, metres := flatFooted(s, target, attacker), attacker.At.To(target.At)
	base := horror.Defence{Base: target.baseDefence(), EarlierAttacks: target.ThisRound.Attacks, Full: target.Is(defending), FlatFooted: flat}
	k.note(flat, "horror.part_flat", 0)
	k.note(!flat && target.IsCard() && target.Defence == nil, "horror.part_assumed", 0)
	k.add(-base.Dice(w.Velocity, 0, metres), "horror.part_defence")
	k.add(-horror.Defence{Armor: target.Armor + target.Mod(armorMod)}.Dice(0, w.Pierce, metres), "horror.part_armor")
	k.add(-target.Mod(defenceMod), "horror.part_defence_mod")
	if invisibleTo(s, attacker, target) {
		k.add(-horror.InvisibleDefence, "horror.part_invisible_target")
	}
	if target.WillDefence {
		k.add(-horror.WillpowerDice, "horror.part_their_willpower")
	}
	if !flat {
		k.shield = target.defenceBonus()
		k.note(k.shield > 0, "horror.part_shield", k.shield)
	}
}

// score is the successes that a roll leaves after the defender's bonus successes (6.7).
func (k *strike) score(rolled int) int {
	check := k.check()
	check.Penalty += k.shield
	return core.Clamp(check.Successes(rolled))
}

func (k *strike) damage(rolled int) int { return min(k.score(rolled), k.cap) }

// An outlook sums up what an attack may do to one target.
type outlook struct{ hit, damage, down float64 }

func (f *outlook) add(track horror.Track, damage int, chance float64) {
	if damage <= 0 {
		return
	}
	f.hit += chance
	f.damage += chance * float64(damage)
	if damage >= track.Intact() {
		f.down += chance
	}
}

func (f outlook) said() view.Message {
	return view.Say("horror.odds_attack", core.Percent(f.hit), view.Text(strconv.FormatFloat(f.damage, 'f', 1, 64)), core.Percent(f.down))
}

// odds words the strike's chances, given the chance that it gets as far as its roll.
// It is empty where a card's numbers are unknown.
func (k *strike) odds(reaches float64) view.Message {
	if k.card || k.veiled || k.target.id == 0 {
		return view.Message{}
	}
	var f outlook
	track := k.target.track()
	k.outcomes(func(rolled int, chance float64) { f.add(track, k.damage(rolled), chance*reaches) })
	return f.said()
}

func (k *strike) showOdds(c *core.Call, reaches float64) {
	if !c.Previewing {
		return
	}
	if m := k.odds(reaches); !m.IsZero() {
		c.Odds(m.Text, m.Args...)
	}
}

// resolve rolls the strike. Its damage lands at once.
func (k *strike) resolve(c *core.Call, purpose string) {
	rolled := k.roll(c, purpose)
	k.logRoll(c, rolled)
	// The players read the same of an empty place as of one where someone stands unseen (7.8).
	var noSign view.Message
	if !c.Quiet {
		noSign = view.Say("horror.log_no_sign", k.who.Said())
	}
	if k.target.id == 0 {
		c.LogBoth(view.Say("horror.log_nobody_there"), noSign)
		return
	}
	blind := !c.Quiet && unseen(&c.State, k.target)
	if blind {
		c.LogBoth(view.Say("horror.log_unseen", k.target.Said()), noSign)
	}
	e := edit(c.Draft, k.target.id)
	e.WillDefence = false
	e.ThisRound.Attacks = core.Clamp(e.ThisRound.Attacks + 1)
	e.ThisRound.Absorbed += k.check().Absorbed(rolled.Total, k.shield)
	switch damage := k.damage(rolled.Total); {
	case damage > 0:
		harm{by: k.who.id, points: damage, grade: k.grade}.land(c.Draft, k.target.id)
	case blind:
		c.LogGM("horror.log_misses", k.who.Said())
	default:
		c.Log("horror.log_misses", k.who.Said())
	}
}

// unseen reports whether the players cannot tell what becomes of a combatant.
func unseen(s *core.State, f fighter) bool {
	return s.Unit(f.id).Hidden() || placed(s, f) == horror.Unlocated
}

// logRoll shows the sums. An enemy's defence is in the pool, so the players read only their own side's successes.
func (k *strike) logRoll(c *core.Call, rolled core.Rolled) {
	if c.Quiet {
		return
	}
	m := k.said(rolled, k.successes(rolled.Total))
	score := k.score(rolled.Total)
	if absorbed := k.check().Absorbed(rolled.Total, k.shield); absorbed > 0 {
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

// giveAway is what attacking or casting costs, whatever came of it (4.6, 5.4, 6.7).
func giveAway(d *core.Draft, id view.ID) {
	if get(&d.State, id).WillAttack {
		edit(d, id).WillAttack = false
	}
	addCue(d, id, attackedCue)
	stopSneaking(d, id)
	d.Expire(id, core.UntilAttack)
}

// aimAt states the rules for picking a target, and returns how well it counts as located (3.2 to 3.4).
func aimAt(c *core.Call, attacker, target fighter) horror.Location {
	c.Require(target.State != view.Dead, "6.9", "horror.is_dead", target.Said())
	l := aim(&c.State, attacker, target)
	c.Require(l != horror.Unlocated || attacker.IsCard(), "3.4", "horror.unlocated", attacker.Said(), target.Said())
	return horror.Best(l, horror.Vague)
}

// aim is how well a target counts as located. One who is willing or restrained cannot keep away.
func aim(s *core.State, attacker, target fighter) horror.Location {
	if !attacker.opposes(target) || target.Is(restrained) {
		return horror.Precise
	}
	return located(s, attacker, target)
}

// guess returns whoever stands at a guessed place, an opponent before a friend, or nobody (3.4).
func guess(s *core.State, attacker fighter, at view.Point) (there fighter, l horror.Location) {
	unlikely := func(f fighter) float64 {
		return float64(4*core.OneIf(!f.opposes(attacker))+2*core.OneIf(!f.up())) + f.At.To(at)
	}
	for _, u := range s.Units {
		f := of(u)
		if f.id != attacker.id && f.Alive() && f.At.To(at) <= horror.GuessRadius && (there.id == 0 || unlikely(f) < unlikely(there)) {
			there = f
		}
	}
	if there.id == 0 {
		return there, horror.Vague
	}
	return there, horror.Best(located(s, attacker, there), horror.Vague)
}
