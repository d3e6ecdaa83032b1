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
	unit
	metres   float64
	location horror.Location
}

func (*game) Policy(*core.State) forecast.Policy { return &policy{odds: forecast.Odds{}} }

func (*game) Powers(u core.Unit) (powers []forecast.Power) {
	for _, p := range unitOf(u).Powers {
		powers = append(powers, forecast.Power{Name: p.Name, Noted: p.Note != ""})
	}
	return powers
}

func (p *policy) Step(t *forecast.Playout) bool {
	p.Playout = t
	f := read(t.State)
	switch fl := f.flow(); {
	case len(fl.Owed) > 0:
		return t.Try(fl.Owed[0].Observer, "contest", t.Names(fl.Owed[0].Target))
	case !fl.fighting():
		return t.Try(0, "fight")
	default:
		return p.bringIn(f) || fl.Actor != 0 && p.act(f, f.who(fl.Actor)) || t.Try(0, "next")
	}
}

// bringIn lets reserves enter, and rolls the initiative of newcomers.
func (p *policy) bringIn(f fight) bool {
	due := f.flow().Round >= forecast.ReserveRound
	for u := range f.all {
		if due && u.State == view.Reserve && p.Try(0, "set", p.Names(u.id), "reserve false") || u.lacksInitiative() && p.Try(u.id, "initiative") {
			return true
		}
	}
	return false
}

// act takes the next action of the actor's turn. Each one spends an action, so the turn cannot loop.
func (p *policy) act(f fight, u unit) bool {
	fl := f.flow()
	if fl.payment(standardAction) == "" {
		return false
	}
	if u.Is(prone) && p.Try(u.id, "stand") {
		return true
	}
	p.listFoes(f, u)
	if len(p.foes) == 0 {
		return false
	}
	spare := fl.Phase != view.SurprisePhase && fl.payment(moveAction) == moveAction
	best := p.plan(f, u, spare && u.mobile())
	switch {
	case best.target == 0:
		return p.look(f, u, 0) || p.walk(f, u, p.foes[0].At)
	case best.from != u.At:
		return p.walk(f, u, best.from)
	}
	return spare && p.look(f, u, best.target) || p.strike(u, best)
}

func (p *policy) listFoes(f fight, u unit) {
	p.foes = p.foes[:0]
	for other := range f.all {
		if other.up() && other.opposes(u) {
			p.foes = append(p.foes, foe{other, u.metresTo(other), f.aimedLocation(u, other)})
		}
	}
	slices.SortStableFunc(p.foes, func(a, b foe) int { return cmp.Compare(a.metres, b.metres) })
}

// look makes an active contest against one foe, or with 0 against the nearest that can be looked for.
func (p *policy) look(f fight, u unit, only view.ID) bool {
	if u.ThisRound.Searched {
		return false
	}
	for _, other := range p.foes {
		if other.location == horror.Precise || only != 0 && other.id != only {
			continue
		}
		if m := bestMethod(f.watch(u, other.unit), other.location); m != "" && p.Try(u.id, string(m), p.Names(other.id)) {
			return true
		}
	}
	return false
}

// bestMethod returns the first way of looking that could better a location, or "".
func bestMethod(w watch, known horror.Location) method {
	open := func(m method) bool { return w.inRange(m) && !w.locked(m) }
	r, senses := w.bestSense()
	switch unlocated := known == horror.Unlocated; {
	case senses && open(searching) && !known.AtLeast(r.afterSearch):
		return searching
	case w.observer.canUse(hearing) && open(listening) && (unlocated || w.invisibleOrSeenThrough()):
		return listening
	case w.observer.hasNose() && open(smelling) && unlocated:
		return smelling
	}
	return ""
}

func (p *policy) walk(f fight, u unit, goal view.Point) bool {
	to := f.stopToward(u.At, goal, u.pace(false))
	return to != u.At && p.Try(u.id, "move", core.FormatPoint(to))
}
