package fight

import (
	"cmp"
	"iter"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// timed adds up a combatant's modifiers to a stat whose filters the deed passes.
func (u unit) timed(stat core.ModStat, d deed) int {
	sum := 0
	for _, m := range u.Mods {
		if m.Stat == stat && d.passes(m.Only) {
			sum += m.Amount
		}
	}
	return core.Clamp(sum)
}

// boost adds up a combatant's modifiers and constant powers for a stat that does not depend on a skill.
func (f fight) boost(u unit, stat core.ModStat, d deed) int {
	return u.timed(stat, d) + f.constant(u, stat, "", d)
}

// constants yields the traits of each constant power that counts in a check of this skill, if any.
func (f fight) constants(u unit, skill dx3.Skill) iter.Seq2[*power.Traits, power.Evaluator] {
	return func(yield func(*power.Traits, power.Evaluator) bool) {
		for i := range u.Powers {
			p := &u.Powers[i]
			if f.isInForce(u, p) && (skill == "" || p.Allows(skill)) && !yield(p.At(u.Erosion), f.evaluator(u, p)) {
				return
			}
		}
	}
}

// isInForce reports whether the power is a constant one that counts now.
func (f fight) isInForce(u unit, p *power.Power) bool {
	if !slices.Contains(p.Timing, power.AtConstant) || u.Erosion < p.Needs {
		return false
	}
	requires := p.At(u.Erosion).Requires
	return requires == nil || circumstances{fight: f, user: u}.unmet(power.Requirement{Power: p.Name, Conditions: requires}) == nil
}

// extraLevels adds up what modifiers and constant powers add to the level of one of u's powers (8.15). A constant
// power gives this at its own plain level, so that two cannot raise each other without end.
func (f fight) extraLevels(u unit, p *power.Power) (sum int) {
	for i := range u.Mods {
		if m := &u.Mods[i]; m.Stat == power.ModLevel && suits(p, m.Only) {
			sum += m.Amount
		}
	}
	for i := range u.Powers {
		giver := &u.Powers[i]
		if giver == p || giver.Grants == nil && giver.Bands == nil || !f.isInForce(u, giver) {
			continue
		}
		if g := giver.At(u.Erosion).Grants; g != nil && !g.Mods[power.ModLevel].IsZero() && suits(p, g.Only) {
			eval := f.plainEvaluator(u, giver)
			sum += eval.Number(g.Mods[power.ModLevel])
		}
	}
	return sum
}

// suits reports whether a filter passes any use that the power's own timings, skills and tags allow.
func suits(p *power.Power, only []string) bool {
	occasions := []occasion{forItself}
	if p.Timings().Has(power.AtMajor) {
		occasions = append(occasions, forAttack)
	}
	if p.Timings().Has(power.AtReaction) {
		occasions = append(occasions, forDodge)
	}
	return slices.ContainsFunc(occasions, func(why occasion) bool {
		return deed{For: why, Stat: p.Stat, Tags: p.Tags}.passes(only) || slices.ContainsFunc(p.Skill, func(skill dx3.Skill) bool {
			return deed{For: why, Skill: skill, Stat: cmp.Or(p.Stat, skill.Stat()), Tags: p.Tags}.passes(only)
		})
	})
}

// constant adds up what a combatant's constant powers give to a stat.
func (f fight) constant(u unit, stat core.ModStat, skill dx3.Skill, d deed) int {
	sum := 0
	for t, eval := range f.constants(u, skill) {
		if stat == power.ModMaxHP {
			eval.MaxHP = u.listedMaxHP() // A bonus that reads max_hp must not count itself.
		}
		if t.Grants != nil && d.passes(t.Grants.Only) {
			sum += eval.Number(t.Grants.Mods[stat])
		}
		sum += eval.Number(t.Loose(stat))
	}
	return sum
}

// withConstantCriticals adds what constant powers do to the critical value of a check.
func (f fight) withConstantCriticals(u unit, d deed, critical dx3.Critical) dx3.Critical {
	for t, eval := range f.constants(u, d.Skill) {
		critical = power.WithFloor(power.WithCritical(critical, t.Critical, &eval), eval.Number(t.Floor))
		if t.Grants != nil && d.passes(t.Grants.Only) {
			critical.Change += eval.Number(t.Grants.Mods[core.Critical])
			critical = power.WithFloor(critical, eval.Number(t.Grants.Mods[core.CriticalFloor]))
		}
	}
	return critical
}

// bypassesOf returns the defences that u's attack gets past: by its combo, modifiers and constant powers.
func (f fight) bypassesOf(u unit, k *combo, d deed) power.Bypasses {
	all := k.Bypasses
	for _, m := range u.Mods {
		if m.Flag && d.counts(m) {
			all.Set(m.Stat)
		}
	}
	for t := range f.constants(u, d.Skill) {
		all.Take(t.Bypasses)
		if t.Grants != nil && d.passes(t.Grants.Only) {
			all.Take(t.Grants.Bypasses)
		}
	}
	return all
}

// isSteady reports whether u's check loses no dice: by its combo, a modifier or a constant power (8.18).
func (f fight) isSteady(u unit, k *combo, d deed) bool {
	for t := range f.constants(u, d.Skill) {
		if t.Steady || t.Grants != nil && t.Grants.Steady && d.passes(t.Grants.Only) {
			return true
		}
	}
	return k.Steady || slices.ContainsFunc(u.Mods, func(m core.Mod) bool { return m.Stat == power.ModSteady && d.counts(m) })
}

// constantLostDice adds up the dice that constant powers take from a check, as a number below 0.
func (f fight) constantLostDice(u unit, d deed) (lost int) {
	for t, eval := range f.constants(u, d.Skill) {
		if t.Grants != nil && d.passes(t.Grants.Only) {
			lost += min(0, eval.Number(t.Grants.Mods[power.ModDice]))
		}
		lost += min(0, eval.Number(t.Dice))
	}
	return lost
}

// useUp ends what lasted until a check, unless a filter kept it out of that check (8.4).
func (f fight) useUp(id view.ID, d deed) {
	f.EndLives(id, func(_ core.Status, t core.Timer) bool { return t.EndsAt(core.UntilCheck) })
	f.DropMods(id, func(m core.Mod) bool { return m.Timer.EndsAt(core.UntilCheck) && d.passes(m.Only) })
}

// fitMaxHP brings the maximum into line with modifiers and constant powers. HP rises as much as the
// maximum does, and is cut to it when it falls (8.5).
func (f fight) fitMaxHP(id view.ID) {
	u := f.who(id)
	bonus := core.Clamp(f.boost(u, power.ModMaxHP, deed{}))
	if bonus == u.MaxBonus {
		return
	}
	before, c := u.maxHP(), f.edit(id)
	c.MaxBonus = bonus
	if most := f.who(id).maxHP(); c.HP > 0 {
		c.HP = min(c.HP+max(0, most-before), most)
	}
}

// regain gives or takes the HP that modifiers and constant powers do in each cleanup (8.5).
func (f fight) regain(u unit) {
	switch n := core.Clamp(f.boost(u, power.ModRegain, deed{})); {
	case n > 0 && u.up() && u.HP < u.maxHP():
		f.mend(u.id, n)
	case n < 0 && f.suffersInCleanup(u):
		f.harm(0, u.id, -n, view.Message{})
	}
}

func (f fight) suffersInCleanup(u unit) bool {
	return u.up() || u.State == view.Down && !f.flow().TaintSpares
}

// hindranceOf returns what u's attack does to reactions: by its combo, modifiers and constant powers (8.12).
func (f fight) hindranceOf(u unit, k *combo, d deed) power.Against {
	granted := func(stat core.ModStat) int { return u.timed(stat, d) + f.constant(u, stat, d.Skill, d) }
	all := k.Against.Plus(power.Against{
		Dice: granted(power.ModAgainstDice), Critical: granted(power.ModAgainstCritical), Score: granted(power.ModAgainstScore), Guard: granted(power.ModAgainstGuard),
	})
	for t, eval := range f.constants(u, d.Skill) {
		all = all.Plus(t.Hindrance(&eval))
	}
	return all
}
