package horrorfight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/forecast"
	"engage/combat/view"
	"engage/rules/horror"
)

// A policy plays both sides for a forecast, as docs/forecast.md describes.
type policy struct {
	*forecast.Playout
	odds forecast.Odds
	foes []foe // of the actor, the nearest first
}

// A foe is a standing opponent, as the actor knows it.
type foe struct {
	fighter
	metres   float64
	location horror.Location
}

// A plan is an attack or a power, and the place to make it from.
type plan struct {
	mark   view.ID
	from   view.Point
	weapon weapon
	power  *power // nil for a weapon's attack
	worth  float64
}

func (*game) Policy(*core.State) forecast.Policy { return &policy{odds: forecast.Odds{}} }

func (*game) Powers(u core.Unit) (powers []forecast.Power) {
	for _, p := range of(u).Powers {
		powers = append(powers, forecast.Power{Name: p.Name, Noted: p.Note != ""})
	}
	return powers
}

func (p *policy) Step(t *forecast.Playout) bool {
	p.Playout = t
	switch now := flowOf(t.State); {
	case len(now.Owed) > 0:
		return t.Try(now.Owed[0].Observer, "contest", t.Names(now.Owed[0].Target))
	case !now.fighting():
		return t.Try(0, "fight")
	default:
		return p.bringIn() || now.Actor != 0 && p.act(get(t.State, now.Actor)) || t.Try(0, "next")
	}
}

// bringIn lets reserves enter, and rolls the initiative of newcomers.
func (p *policy) bringIn() bool {
	due := flowOf(p.State).Round >= forecast.ReserveRound
	for _, u := range p.State.Units {
		f := of(u)
		if due && f.State == view.Reserve && p.Try(0, "set", p.Names(f.id), "reserve false") || unrolled(f) && p.Try(f.id, "initiative") {
			return true
		}
	}
	return false
}

// act takes the next action of the actor's turn. Each one is paid for, so the turn comes to an end.
func (p *policy) act(f fighter) bool {
	now := flowOf(p.State)
	if now.payment(standardAction) == "" {
		return false
	}
	p.survey(f)
	if len(p.foes) == 0 {
		return false
	}
	spare := now.Phase != view.SurprisePhase && now.payment(moveAction) == moveAction
	best := p.plan(f, spare && !f.Is(restrained))
	switch {
	case best.mark == 0:
		return p.look(f, 0) || p.walk(f, p.foes[0].At)
	case best.from != f.At:
		return p.walk(f, best.from)
	}
	return spare && p.look(f, best.mark) || p.strike(f, best)
}

func (p *policy) survey(f fighter) {
	p.foes = p.foes[:0]
	for _, u := range p.State.Units {
		if other := of(u); other.up() && other.opposes(f) {
			p.foes = append(p.foes, foe{other, f.At.To(other.At), aim(p.State, f, other)})
		}
	}
	slices.SortStableFunc(p.foes, func(a, b foe) int { return cmp.Compare(a.metres, b.metres) })
}

// look makes an active contest against one foe, or with 0 against the nearest that can be looked for.
func (p *policy) look(f fighter, only view.ID) bool {
	if f.ThisRound.Searched {
		return false
	}
	for _, other := range p.foes {
		if other.location == horror.Precise || only != 0 && other.id != only {
			continue
		}
		if m := bestMethod(watching(p.State, f, other.fighter), other.location); m != "" && p.Try(f.id, string(m), p.Names(other.id)) {
			return true
		}
	}
	return false
}

// bestMethod returns the first way of looking that could better a location, or "".
func bestMethod(w watch, known horror.Location) method {
	open := func(m method) bool { return w.within(m) && !w.barred(m) }
	r, senses := w.bestSense()
	switch unlocated := known == horror.Unlocated; {
	case senses && open(searching) && !known.AtLeast(r.searched):
		return searching
	case w.observer.canUse(hearing) && open(listening) && (unlocated || w.shrouded()):
		return listening
	case w.observer.hasNose() && open(smelling) && unlocated:
		return smelling
	}
	return ""
}

func (p *policy) walk(f fighter, goal view.Point) bool {
	to := stride(f.At, goal, f.pace(false))
	return to != f.At && p.Try(f.id, "move", core.FormatPoint(to))
}

// plan finds the best attack on a located foe: from here, or after a move toward it if that does better.
func (p *policy) plan(f fighter, mayMove bool) (best plan) {
	for _, other := range p.foes {
		if other.location != horror.Unlocated {
			p.improve(&best, f, other)
		}
	}
	there := *f.condition
	for _, other := range p.foes {
		there.At = stride(f.At, other.At, f.pace(false))
		if mayMove && there.At != f.At && other.location != horror.Unlocated {
			p.improve(&best, fighter{f.id, f.sheet, &there}, other)
		}
	}
	return best
}

// improve puts in the place of best any attack of f's on other that is worth more.
func (p *policy) improve(best *plan, f fighter, other foe) {
	metres, m := f.At.To(other.At), mark{target: other.fighter, at: other.At, location: other.location}
	consider := func(w weapon, own *power, worth float64) {
		if worth > best.worth {
			*best = plan{other.id, f.At, w, own, worth}
		}
	}
	for i := range len(f.Weapons) + 1 {
		w := fists
		if i < len(f.Weapons) {
			w = f.Weapons[i]
		}
		if w.reaches(metres) {
			consider(w, nil, p.worthOf(weaponStrike(p.State, f, w, m, false), other.fighter, 0))
		}
	}
	for i := range f.Powers {
		if own := &f.Powers[i]; own.Dice != nil && (own.Range == 0 || metres <= float64(own.Range)) {
			consider(weapon{}, own, p.worthOfPower(f, *own, other))
		}
	}
}

func (p *policy) worthOfPower(f fighter, own power, other foe) (worth float64) {
	k := powerStrike(f, own, false)
	if !own.isArea() {
		k.against(p.State, other.fighter, weapon{})
		worth = p.worthOf(k, other.fighter, 0)
		if other.location != horror.Precise {
			worth /= 2 // it goes astray half of the time (3.3)
		}
		return worth
	}
	for _, u := range p.State.Units {
		victim := of(u)
		if victim.id == f.id {
			victim = f // who may have moved
		}
		if !victim.Alive() || victim.At.To(other.At) > float64(own.radius()) {
			continue
		}
		if !victim.opposes(f) {
			return 0
		}
		if dive := skillPool(victim, dexterity, athletics, false); victim.up() {
			worth += p.worthOf(k, victim, dive.successes(int(p.odds.Of(dive.dice()).Mean()+0.5)))
		}
	}
	return worth
}

// worthOf is the share of a target's intact boxes that a strike can be expected to take.
func (p *policy) worthOf(k *strike, target fighter, saved int) (worth float64) {
	odds, intact := p.odds.Of(k.dice()), max(target.track().Intact(), 1)
	for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
		damage := k.damage(rolled) - saved
		if damage >= intact || k.damage(rolled) >= k.cap {
			worth += odds.AtLeast(rolled) * float64(max(0, min(damage, intact)))
			break
		}
		worth += odds.Chance(rolled) * float64(max(0, damage))
	}
	return worth / float64(intact)
}

func (p *policy) strike(f fighter, best plan) bool {
	name := p.Names(best.mark)
	if best.power == nil {
		return p.Try(f.id, "attack", name, "with", core.Quote(cmp.Or(best.weapon.Name, fistsName)))
	}
	cast := p.Try(f.id, "cast", core.Quote(best.power.Name), "on", name)
	if cast {
		p.Used(f.id, best.power.Name)
	}
	return cast
}
