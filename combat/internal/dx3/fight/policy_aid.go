package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

// An aid is a supporting tactic together with its mark, which is its main target. It may affect others too.
type aid struct {
	bid
	mark  view.ID
	worth float64 // The price has been subtracted.
}

// A prospect is someone on whom a supporting tactic could be used.
type prospect struct {
	unit
	worth float64
}

// A juncture identifies the present point of play. The policy stops offering powers once one of them has changed it.
type juncture struct {
	phase    view.Phase
	awaiting view.Awaiting
	awaited  view.ID
}

func (p *policy) juncture() juncture {
	awaiting, id := p.Game.Awaited(p.playout.State)
	return juncture{p.flow().Phase, awaiting, id}
}

// offer lets everyone use the powers that are worth their price at a cue. It reports whether one moved play on.
func (p *policy) offer(at cue) bool {
	for i := 0; i < len(p.Units); i++ { //nolint:intrange // a summons changes the length
		u := unitOf(p.Units[i])
		if len(u.Powers) == 0 || !u.up() && (at != cueFallen || !u.Asked) || p.dossier(u).cues&at == 0 {
			continue
		}
		for p.played = p.played[:0]; len(p.played) < maxParts; {
			best := p.bestAid(p.fighter(u.id), at)
			if best.tactic == nil {
				break
			}
			p.played = append(p.played, best.parts...)
			// Initiative comes before every turn, so a power without a limit would never end.
			if at == cueInitiative && !p.playout.Once(u.id, best.parts[0].Name) {
				continue
			}
			if before := p.juncture(); p.give(&best) && p.juncture() != before {
				return true
			}
		}
	}
	return false
}

// bestAid returns the aid that is worth most, or the zero aid if none is worth its price.
func (p *policy) bestAid(u fighter, at cue) (best aid) {
	if u.can.cues&at == 0 {
		return best
	}
	if at&inAttack != 0 {
		p.sufferers = p.flow().Attack.sufferers()
	}
	for _, k := range u.can.aids {
		if k.cues&at != 0 && p.mayUse(u, k, at) {
			option := aid{bid: bid{u, k, at}}
			if p.appraise(&option); option.worth > best.worth {
				best = option
			}
		}
	}
	return best
}

// mayUse states the rules that a repertoire leaves open, so that no command is sent only to be refused.
func (p *policy) mayUse(u fighter, k *tactic, at cue) bool {
	for _, own := range k.parts {
		if slices.Contains(p.played, own) || slices.Contains(p.flow().Used, use{u.id, own.Name}) {
			return false
		}
	}
	if at == cueDeclared && !k.auto {
		if t := p.flow().Attack.target(u.id); t == nil || t.Reaction != "" {
			return false
		}
	}
	return u.affords(k) && (!k.auto || !u.Is(power.Pressure)) && (k.mover == nil || k.mover.to != power.ToSelf || p.mayShift(u.unit, k.mover))
}

// appraise finds the best mark for an aid, and leaves in p.prospects all whom it would take in, the mark first.
func (p *policy) appraise(a *aid) {
	const ownSake = 1e-9 // This breaks a tie between targets in favour of the power's user.
	u, first, best := a.by, -1, 0.0
	p.prospects = p.prospects[:0]
	sweeps := a.Aim == power.AimArea || a.Aim == power.AimScene
	for v := range p.all {
		own := v.id == u.id
		within := own || a.Aim != power.AimSelf && (sweeps || v.opposes(u.unit) == a.hostile && !v.Is(power.Stealth))
		if !within || !v.Alive() || !own && a.Cover == "" && !a.reaches(u.unit, v) {
			continue
		}
		eligible := p.eligible(a, v)
		if !eligible && !sweeps {
			continue
		}
		target := u
		if !own {
			target = p.rate(v)
		}
		x := exposure{subject: v, hit: 1}
		worth := 0.0
		if a.at&inAttack != 0 {
			worth = p.swayed(&a.bid, target, &x)
		}
		worth += p.effectsOn(&a.bid, power.ToTarget, target, &x)
		once := p.effectsOn(&a.bid, power.ToSelf, u, &x)
		if a.at&inAttack != 0 && len(a.effects) > 0 {
			once += p.effectsOn(&a.bid, power.ToAttacker, p.fighter(p.flow().Attack.By), &x)
		}
		if total := worth + once + ownSake*float64(core.OneIf(own)); eligible && (first < 0 || total > best) {
			first, best, a.mark, a.worth = len(p.prospects), total, v.id, once-a.price
		}
		p.prospects = append(p.prospects, prospect{v, worth})
	}
	if first < 0 {
		a.worth = 0
		return
	}
	p.prospects[0], p.prospects[first] = p.prospects[first], p.prospects[0]
	p.prospects = a.takesIn(p.prospects)
	for _, one := range p.prospects {
		a.worth += one.worth
	}
}

// takesIn keeps the first prospect, and each other one that the aid has to affect or is worth affecting.
func (a *aid) takesIn(all []prospect) []prospect {
	if a.Cover != "" || a.Cancels || a.Draws || a.Aim == "" || a.Aim == power.AimSingle {
		return all[:1]
	}
	local, sweeps := a.Aim == power.AimArea || a.Aim == power.AimAreaSelect, a.Aim == power.AimArea || a.Aim == power.AimScene
	others := slices.DeleteFunc(all[1:], func(one prospect) bool { return local && one.At != all[0].At || !sweeps && one.worth <= 0 })
	if a.Aim == power.AimSome {
		slices.SortStableFunc(others, func(a, b prospect) int { return cmp.Compare(b.worth, a.worth) })
		others = others[:min(len(others), max(a.Count-1, 0))]
	}
	return all[:1+len(others)]
}

// eligible reports whether the rules let v be an aid's mark now, and whether the aid would do anything for v.
func (p *policy) eligible(a *aid, v unit) bool {
	switch {
	case !a.by.up() && v.id != a.by.id, a.mover != nil && a.mover.to == power.ToTarget && !p.mayShift(v, a.mover):
		return false
	case a.at == cueFallen:
		return v.State == view.Down && v.Asked
	case a.revives() && !power.IsSome(a.Heal):
		return v.State == view.Down
	case a.at&inAttack != 0:
		return p.concerned(&a.bid, v)
	}
	return true
}

// give uses an aid.
func (p *policy) give(a *aid) bool {
	p.appraise(a)
	p.targets = p.targets[:0]
	for _, one := range p.prospects {
		if p.targets = append(p.targets, one.id); a.Aim == power.AimArea || a.Aim == power.AimScene {
			break
		}
	}
	p.words = append(p.words[:0], "use", a.line, "on", p.playout.Names(p.targets...))
	if a.mover != nil {
		mover := a.by
		if a.mover.to == power.ToTarget {
			mover = p.fighter(a.mark)
		}
		_, goal := p.stepOut(&a.bid, a.mover, mover)
		p.words = append(p.words, "toward", core.FormatPoint(goal))
	}
	return p.perform(a.by.id, a.tactic, p.words...)
}
