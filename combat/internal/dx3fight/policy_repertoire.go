package dx3fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/forecast"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A tactic is a combo that the policy may use.
type tactic struct {
	*combo
	mods []core.Mod // those that it grants
	line string     // its names, as a command writes them

	// Of an attack, without statuses and timed modifiers:
	score  *dice.Distribution
	damage float64               // the mean of a hit
	beats  map[dice.Pool]float64 // the chance to hit, by the dodge
}

// A repertoire is what one combatant can do, sorted by what it is good for.
type repertoire struct {
	attacks, boosts, extraTurns, revivals, dodges, guards, shields, covers []*tactic
}

// A situation holds all that a repertoire depends on. The policy changes no sheet.
type situation struct {
	id         view.ID
	thresholds int    // of erosion that it has reached
	barred     string // the powers that have no use left
	vehicle    string
	equipment  string // what has been made or destroyed
}

func (p *policy) situationOf(u unit) situation {
	table := p.erosionTable(u)
	s := situation{id: u.id, thresholds: table.Dice(u.Erosion) + table.Levels(u.Erosion), vehicle: u.Vehicle}
	for i := range u.Powers {
		own := &u.Powers[i]
		s.thresholds += core.OneIf(u.Erosion >= own.Needs)
		for j := range own.Bands {
			s.thresholds += core.OneIf(u.Erosion >= own.Bands[j].From)
		}
		eval := p.evaluator(u, own)
		barred := slices.Contains(p.flow().Used, use{u.id, own.Name})
		for key, limit := range own.limits {
			barred = barred || u.Spent[key] >= eval.number(limit.Count)
		}
		if barred {
			s.barred += own.Name + "\n"
		}
	}
	for _, made := range u.Made {
		s.equipment += made.name() + "\n"
	}
	s.equipment += strings.Join(u.Destroyed, "\t")
	return s
}

func (p *policy) repertoire(u unit) *repertoire {
	key := p.situationOf(u)
	r := p.repertoires[key]
	if r == nil {
		calm := *u.condition
		calm.Statuses, calm.Mods = nil, nil
		u.condition = &calm
		r = &repertoire{attacks: p.attacksOf(u)}
		for i := range u.Powers {
			r.classify(p.tactic(u, u.Powers[i].Name))
		}
		p.repertoires[key] = r
	}
	return r
}

func (p *policy) tactic(u unit, names ...string) *tactic {
	k := p.combine(u, names)
	return &tactic{combo: k, mods: k.granted(), line: core.QuoteAll(names, "+")}
}

// classify puts a power that is no attack where it belongs, if the policy has a use for it.
func (r *repertoire) classify(k *tactic) {
	reacts := k.timings.has(atReaction) && k.timings != anyTiming
	switch {
	case k.broken != nil || k.isAttack() || k.counter:
	case k.revives() && k.timings.has(atAuto):
		r.revivals = append(r.revivals, k)
	case k.cover != "":
		r.covers = append(r.covers, k)
	case k.extraTurn && (k.timings.has(atInitiative) || k.timings.has(atAuto)):
		r.extraTurns = append(r.extraTurns, k)
	case mean(k.guard) > 0 && (reacts || k.timings.has(atAuto)):
		r.guards = append(r.guards, k)
	case mean(k.reduce) > 0 && k.timings.has(atAuto):
		r.shields = append(r.shields, k)
	case reacts:
		k.chooseSkill(dx3.Dodge)
		k.weapon = nil
		r.dodges = append(r.dodges, k)
	case k.boosts() && !k.timings.has(atAuto):
		r.boosts = append(r.boosts, k)
	}
}

// boosts reports whether the combo would do its user good and no harm.
func (k *combo) boosts() bool {
	helps := slices.ContainsFunc(k.granted(), func(m core.Mod) bool { return !m.Harmful() }) ||
		k.has(func(o *outcome) bool { return o.Creates != nil })
	return !k.harms() && (helps || k.dice > 0 || k.bonus > 0 || k.critical.Change < 0 || mean(k.attack) > 0)
}

// attacksOf lists each weapon and attacking power, and each as it grows by the powers that add to it.
func (p *policy) attacksOf(u unit) (attacks []*tactic) {
	seen := map[string]bool{}
	keep := func(k *tactic) {
		if key := core.QuoteAll(slices.Sorted(slices.Values(k.names)), "+"); !seen[key] {
			seen[key], attacks = true, append(attacks, k)
		}
	}
	for _, base := range append(u.itemNames(), bareHands.Name) {
		best := p.attackWith(u, base)
		if best == nil {
			continue
		}
		keep(best)
		for _, name := range u.powerNames() {
			if k := p.attackWith(u, append(slices.Clip(best.names), name)...); k != nil && k.outdoes(best) {
				best = k
				keep(k)
			}
		}
	}
	return attacks
}

// attackWith returns nil unless the names make a legal attack.
func (p *policy) attackWith(u unit, names ...string) *tactic {
	k := p.tactic(u, names...)
	if !k.isAttack() && !u.IsCard() {
		return nil
	}
	k.arm(u)
	if k.broken != nil || len(names) > 1 && !k.stacks() {
		return nil
	}
	k.score, k.beats = p.odds.Of(p.check(u, k.combo, forAttack, false).Pool), map[dice.Pool]float64{}
	for score := k.score.Min(); score <= k.score.Max(); score++ {
		k.damage += k.score.Chance(score) * mean(dice.D10(dx3.DamageDice(score), 0))
	}
	k.damage += mean(p.attackPower(u, k.combo, forAttack))
	return k
}

// stacks reports whether the parts belong together. A power with a check of its own is a whole combo
// already, and so is one that names no timing.
func (k *combo) stacks() bool {
	return k.final.Critical == 0 && mean(k.heal) == 0 &&
		!slices.ContainsFunc(k.parts, func(p *power) bool { return len(p.Timing) == 0 && len(p.Combine) == 0 })
}

// outdoes reports whether k is better than other in some way and worse in none.
func (k *tactic) outdoes(other *tactic) bool {
	ours, theirs := k.leaves(), other.leaves()
	gains := [...]float64{
		k.damage - other.damage,
		float64(k.breadth() - other.breadth()),
		float64(k.rangeOf() - other.rangeOf()),
		float64(core.OneIf(theirs.armor) - core.OneIf(ours.armor)),
		float64(core.OneIf(theirs.dodge) - core.OneIf(ours.dodge)),
	}
	return slices.Min(gains[:]) >= 0 && slices.Max(gains[:]) > 0
}

func (k *combo) breadth() int {
	return max(slices.Index(aimKinds, k.aim), slices.Index(aimKinds, aimSingle))
}

func (k *tactic) chanceAgainst(dodge dice.Pool, odds forecast.Odds) float64 {
	chance, known := k.beats[dodge]
	if !known {
		chance = k.score.Beats(*odds.Of(dodge))
		k.beats[dodge] = chance
	}
	return chance
}
