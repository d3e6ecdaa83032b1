package fight

import (
	"cmp"
	"math"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/forecast"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// inMind is how many of the nearest foes an actor considers. The limit keeps a turn quick to work out in a crowd.
const inMind = 8

// A policy plays both sides for a forecast, as docs/forecast.md describes.
type policy struct {
	*core.Playout
	odds  forecast.Odds
	ways  wayfinder
	trial strike // see withMore

	// These fields hold what the actor found out at the start of its turn.
	foes     []foe     // who are up, the nearest first
	patients []view.ID // friends who are bleeding
	attacks  float64   // how many it can expect before its next turn
	mark     view.ID   // whom it has set out for
}

// A foe is an opponent and the square of its distance.
type foe struct {
	id   view.ID
	span float64
}

func newPolicy(*core.State) core.Policy {
	return &policy{odds: forecast.Odds{}, ways: newWayfinder()}
}

func forecastPowers(u core.Unit) (powers []core.Power) {
	for _, p := range unitOf(u).Powers {
		powers = append(powers, core.Power{Name: p.Name, Noted: p.Note != ""})
	}
	return powers
}

func (p *policy) Step(t *core.Playout) bool {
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

// bringIn lets reserves enter, and rolls the initiative of newcomers. It looks once a round.
func (p *policy) bringIn(f fight) (entered bool) {
	if !p.Once(0, "bring in") {
		return false
	}
	due := f.flow().Round >= forecast.ReserveRound
	for u := range f.all {
		if due && u.State == view.Reserve && p.Try(0, "set", p.Names(u.id), "reserve false") {
			entered = true
		}
		if unitOf(p.State.Unit(u.id)).lacksInitiative() && p.Try(u.id, "initiative") {
			entered = true
		}
	}
	return entered
}

// act takes the next action of the actor's turn. Each one uses something up, so the turn cannot loop.
func (p *policy) act(f fight, u unit) bool {
	if p.Once(u.id, "turn") {
		aim, _ := u.Status(aiming)
		p.mark = aim.Of
		p.survey(f, u, inMind)
		if i := slices.IndexFunc(p.foes, func(other foe) bool { return f.who(other.id).grappler() == u.id }); i >= 0 {
			p.mark = p.foes[i].id
		}
	}
	return f.mayAttack(u) && p.press(f, u) || p.brace(f, u)
}

// survey notes the nearest foes, and how the two sides stand.
func (p *policy) survey(f fight, u unit, most int) {
	p.foes, p.patients = p.foes[:0], p.patients[:0]
	friends, foes, first := 0, 0, 0
	if p.spreads(u) {
		first = p.Random.IntN(len(f.Units)) // otherwise the first listed would win every tie
	}
	for _, part := range [][]core.Unit{f.Units[first:], f.Units[:first]} {
		for i := range part {
			switch other := unitOf(part[i]); {
			case other.up() && other.opposes(u):
				foes++
				x, y := float64(other.At.X-u.At.X), float64(other.At.Y-u.At.Y)
				p.keepIfNear(foe{other.id, x*x + y*y}, most)
			case other.up():
				friends++
			case len(p.patients) < inMind && other.State == view.Down && !other.opposes(u) && other.bleeding():
				p.patients = append(p.patients, other.id)
			}
		}
	}
	p.attacks = 0
	if slices.ContainsFunc(p.foes, func(other foe) bool { return !f.isCut(u.At, f.who(other.id).At) }) {
		p.attacks = float64(foes) / float64(max(friends, 1))
	}
}

func (p *policy) keepIfNear(other foe, most int) {
	at := len(p.foes)
	for at > 0 && other.span < p.foes[at-1].span {
		at--
	}
	if at < most {
		p.foes = slices.Insert(p.foes[:min(len(p.foes), most-1)], at, other)
	}
}

// spreads reports whether u picks its target by lot, as a GM does so that no player is singled out.
func (p *policy) spreads(u unit) bool { return u.Side == view.Enemy && !p.Focus }

// press spends an action on the plan that is worth most.
func (p *policy) press(f fight, u unit) bool {
	if u.Is(prone) && p.Try(u.id, "stand") {
		return true
	}
	best := p.plan(f, u)
	if f.flow().hasStandard() {
		p.weighEscape(f, &best, u)
	}
	if best.worth == 0 && p.look(f, u, p.foes...) {
		return true
	}
	if best.worth < slight {
		quarry, worth := p.quarry(f, u)
		if worth == 0 && best.worth == 0 && len(p.foes) == inMind {
			p.survey(f, u, math.MaxInt)
			best = p.plan(f, u)
			quarry, worth = p.quarry(f, u)
		}
		if worth > best.worth && p.approach(f, u, quarry.At) {
			return true
		}
	}
	return best.worth > 0 && p.follow(f, u, best)
}

// follow takes the next step of a plan.
func (p *policy) follow(f fight, u unit, best plan) bool {
	p.mark = best.target
	switch {
	case best.verb == "escape":
		return p.Try(u.id, "escape")
	case best.moves && best.verb != "charge":
		return p.approach(f, u, f.who(best.target).At)
	case !best.moves && f.flow().spareMove() && !u.Is(aiming) && p.look(f, u, foe{id: best.target}):
		return true
	}
	if best.willpower {
		p.Try(u.id, "willpower", string(forAttack))
	}
	switch name := p.Names(best.target); best.verb {
	case "aid", "grapple":
		return p.Try(u.id, best.verb, name)
	case "aim":
		return p.Try(u.id, "aim", name, "full") || p.Try(u.id, "aim", name)
	case "cast":
		cast := p.Try(u.id, "cast", grammar.Quote(best.means), "on", name)
		if cast {
			p.Used(u.id, best.means)
		}
		return cast
	default:
		return p.Try(u.id, best.verb, name, "with", grammar.Quote(cmp.Or(best.means, fistsName))) ||
			best.moves && p.approach(f, u, f.who(best.target).At)
	}
}

// spareMove reports whether the actor can spend a move action and keep its standard one.
func (fl *flow) spareMove() bool {
	return fl.Phase != view.SurprisePhase && fl.payment(moveAction) == moveAction
}

// brace spends what is left of a turn on defence.
func (p *policy) brace(f fight, u unit) bool {
	if f.flow().payment(moveAction) != "" && p.parryWorth(u) > 0 && p.Try(u.id, "parry") {
		return true
	}
	// This defence lasts for one attack only.
	worth := p.defenceWorth(u, horror.WillpowerDice) / max(p.attacks, 1)
	return !u.WillDefence && worth > u.willpowerPrice() && p.Try(u.id, "willpower", string(forDefence))
}

// look sweeps for hidden combatants, by the first method that could locate one of these better.
func (p *policy) look(f fight, u unit, among ...foe) bool {
	if u.ThisRound.Searched {
		return false
	}
	for _, each := range among {
		other := f.who(each.id)
		if l := f.aimedLocation(u, other); l != horror.Precise {
			w := f.watch(u, other)
			if m := bestMethod(w, l); m != "" && !w.cut && p.Try(u.id, string(m)) {
				return true
			}
		}
	}
	return false
}

// bestMethod returns the first way of looking that could improve a location, or "".
func bestMethod(w watch, known horror.Location) method {
	open := func(m method) bool { return w.inRange(m) && !w.locked(m) }
	r, senses := w.bestSense()
	switch unlocated := known == horror.Unlocated; {
	case w.observer.goesByScent():
		if open(smelling) && unlocated {
			return smelling
		}
	case senses && open(searching) && !known.AtLeast(r.afterSearch):
		return searching
	case w.observer.canUse(hearing) && open(listening) && (unlocated || w.invisibleOrSeenThrough()):
		return listening
	case w.observer.hasNose() && open(smelling) && unlocated:
		return smelling
	}
	return ""
}
