package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/forecast"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A policy plays both sides for a forecast, as docs/forecast.md describes.
type policy struct {
	fight
	playout        *forecast.Playout
	odds           forecast.Odds
	repertoires    map[situation]*repertoire
	withPowers     []view.ID // those who have powers
	withExtraTurns []view.ID // those who have one that may give an extra main phase
	eLois          int       // of all the enemies
	foes           []foe     // of the one whose turn it is
}

func (*game) Policy(s *core.State) forecast.Policy {
	p := &policy{fight: read(s), odds: forecast.Odds{}, repertoires: map[situation]*repertoire{}}
	p.withPowers = p.where(func(u unit) bool { return len(u.Powers) > 0 })
	p.withExtraTurns = p.where(func(u unit) bool { return slices.ContainsFunc(u.Powers, mayGiveExtraTurn) })
	for u := range p.all {
		if u.Side == view.Enemy {
			p.eLois += len(u.ELois)
		}
	}
	return p
}

func mayGiveExtraTurn(p power) bool {
	return p.ExtraTurn || slices.ContainsFunc(p.Bands, func(b band) bool { return b.ExtraTurn })
}

func (*game) Powers(u core.Unit) (powers []forecast.Power) {
	for _, p := range unitOf(u).Powers {
		passive := slices.Contains(p.Timing, atConstant) || len(p.Combine) > 0 // a combo's members speak for it
		powers = append(powers, forecast.Power{Name: p.Name, Passive: passive, Noted: p.Note != ""})
	}
	return powers
}

func (p *policy) Step(t *forecast.Playout) bool {
	p.playout, p.State = t, *t.State // the draft is only read, so it is reused for each state
	switch awaiting, id := p.Game.Awaited(t.State); awaiting {
	case view.AwaitRevive:
		return p.getUp(p.who(id)) || t.Try(id, "stay")
	case view.AwaitReaction:
		return p.defend(p.who(id)) || t.Try(id, "take")
	case view.AwaitDamage:
		return t.Try(0, "damage") || t.Try(0, "cancel")
	case view.AwaitApply:
		return p.protect() || t.Try(0, "apply")
	default:
		return p.prepare() || id != 0 && (p.act(p.who(id)) || t.Try(id, "pass")) || t.Try(0, "next")
	}
}

// perform tries a command that uses a tactic.
func (p *policy) perform(u unit, k *tactic, words ...string) bool {
	if !p.playout.Try(u.id, words...) {
		return false
	}
	for _, part := range k.parts {
		p.playout.Used(u.id, part.Name)
	}
	return true
}

// affords reports whether a cost leaves u an even chance of coming back on a doubled backtrack.
// One who has lost that chance already, or whose Lois are not stated, spends freely.
func (u unit) affords(k *tactic) bool {
	limit := dx3.LostAt + mean(dice.D10(2*len(u.Bonds.Lois), 0))
	rate := float64(u.Erosion)
	if k.hpCost.Count*10+k.hpCost.Bonus >= u.HP && isSome(k.hpCost) {
		return false
	}
	return u.Side != view.PC || !u.Bonds.Known || rate >= limit || rate+mean(k.cost) < limit
}

func mean(d10 dice.Pool) float64 { return 5.5*float64(d10.Count) + float64(d10.Bonus) }

// prepare does what comes before the turns: entrances, boosts at setup, and extra main phases.
func (p *policy) prepare() bool {
	switch fl := p.flow(); fl.Phase {
	case view.SetupPhase:
		return fl.Round >= forecast.ReserveRound && p.bringIn() ||
			slices.ContainsFunc(p.withPowers, func(id view.ID) bool { return p.boostSelf(p.who(id), atSetup) })
	case view.InitiativePhase:
		return p.takeExtraTurn()
	default:
		return false
	}
}

func (p *policy) bringIn() bool {
	for u := range p.all {
		if u.State == view.Reserve && p.playout.Try(0, "enter", p.playout.Names(u.id)) {
			return true
		}
	}
	return false
}

// boostSelf uses a power of this timing that gives u a modifier which it lacks.
func (p *policy) boostSelf(u unit, when timing) bool {
	if !u.up() || len(u.Powers) == 0 {
		return false
	}
	for _, k := range p.repertoire(u).boosts {
		if k.timings.has(when) && u.affords(k) && !u.alreadyHas(k) && p.playout.Once(u.id, k.line) && p.perform(u, k, "use", k.line) {
			return true
		}
	}
	return false
}

func (u unit) alreadyHas(k *tactic) bool {
	return slices.ContainsFunc(k.mods, func(granted core.Mod) bool {
		return slices.ContainsFunc(u.Mods, func(m core.Mod) bool { return m.Stat == granted.Stat && m.Amount == granted.Amount })
	}) || k.has(func(o *outcome) bool { return o.Creates != nil && u.made(o.Creates.Name) != nil })
}

// takeExtraTurn takes one extra main phase a round, since a power without a limit would never end.
func (p *policy) takeExtraTurn() bool {
	for _, id := range p.withExtraTurns {
		if u := p.who(id); u.up() {
			for _, k := range p.repertoire(u).extraTurns {
				if u.affords(k) && p.playout.Once(id, "extra") && p.perform(u, k, "use", k.line) {
					return true
				}
			}
		}
	}
	return false
}

func (p *policy) getUp(u unit) bool {
	if p.resurrectBarred(u) == nil && p.playout.Try(u.id, "resurrect") {
		return true
	}
	for _, k := range p.repertoire(u).revivals {
		if p.perform(u, k, "use", k.line) {
			return true
		}
	}
	return u.hasBond() && p.playout.Try(u.id, "titus revive")
}

func (p *policy) Aftermath(s *core.State, id view.ID) (erosion int, chances *view.Backtrack) {
	u := unitOf(s.Unit(id))
	if u.loisUnknown() {
		return u.Erosion, nil
	}
	if u.State == view.Dead {
		return u.Erosion, &view.Backtrack{}
	}
	lost := func(d10 int) float64 {
		return max(0, 1-p.odds.Of(dice.D10(min(d10, dice.MaxDice), 0)).AtLeast(u.Erosion-dx3.LostAt+1))
	}
	lois := len(u.Bonds.Lois)
	return u.Erosion, &view.Backtrack{Lost: lost(lois), LostAtBest: lost(p.eLois + 3*lois)}
}
