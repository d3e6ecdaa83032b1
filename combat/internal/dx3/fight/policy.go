package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/forecast"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A policy plays both sides for a forecast, as docs/forecast.md describes. At each cue it takes the
// tactics in a combatant's repertoire, and plays the one that is worth most.
type policy struct {
	fight
	playout  *core.Playout
	lull     fight // This fight has nothing pending, so values worked out in it can be cached.
	odds     forecast.Odds
	dossiers []*dossier // by ID
	eLois    int        // of all the enemies

	// The rest is scratch space, so that a step allocates nothing.
	foes      []foe // of the one whose turn it is
	sufferers []view.ID
	targets   []view.ID
	prospects []prospect
	played    []*power.Power
	key       []byte
	words     []string
}

func newPolicy(s *core.State) core.Policy {
	p := &policy{fight: read(s), odds: forecast.Odds{}}
	p.lull = read(&core.State{Game: s.Game, Setup: s.Setup, Flow: &flow{Table: p.flow().Table}})
	for u := range p.all {
		if u.Side == view.Enemy {
			p.eLois += len(u.ELois)
		}
	}
	return p
}

// isLull reports whether this is the policy's fight with nothing going on, in which no condition on the moment can be judged.
func (f fight) isLull() bool { return f.flow().Phase == "" }

func forecastPowers(u core.Unit) (powers []core.Power) {
	for _, p := range unitOf(u).Powers {
		// A ready-made combo is judged by the powers that it combines.
		passive := slices.Contains(p.Timing, power.AtConstant) || len(p.Combine) > 0
		powers = append(powers, core.Power{Name: p.Name, Passive: passive, Noted: p.Note != ""})
	}
	return powers
}

// Step plays a whole moment, with the command that ends it, so that it has nothing to remember between steps.
func (p *policy) Step(t *core.Playout) bool {
	p.playout, p.State = t, *t.State // the draft is only read, so it is reused for each state
	switch awaiting, id := p.Game.Awaited(t.State); awaiting {
	case view.AwaitRevive:
		return p.getUp(id) || p.try(id, "stay")
	case view.AwaitReaction:
		return p.reply(p.fighter(id)) || p.try(id, "take")
	case view.AwaitDamage:
		return p.offer(cueReacted) || p.try(0, "damage") || p.try(0, "cancel")
	case view.AwaitApply:
		return p.offer(cueRolled) || p.try(0, "apply")
	default:
		return p.prepare() || id != 0 && (p.act(id) || p.try(id, "pass")) || p.try(0, "next")
	}
}

func (p *policy) try(who view.ID, words ...string) bool {
	accepted := p.playout.Try(who, words...)
	p.State = *p.playout.State
	return accepted
}

// perform tries a command that uses a tactic.
func (p *policy) perform(who view.ID, k *tactic, words ...string) bool {
	if !p.try(who, words...) {
		return false
	}
	for _, part := range k.used() {
		p.playout.Used(who, part.Name)
	}
	return true
}

// prepare does what comes between the turns, and reports whether that has moved play on.
func (p *policy) prepare() bool {
	switch fl := p.flow(); fl.Phase {
	case view.SetupPhase:
		return fl.Round >= forecast.ReserveRound && p.bringIn() || p.offer(cueSetup)
	case view.InitiativePhase:
		return p.offer(cueInitiative)
	case view.CleanupPhase:
		return p.offer(cueCleanup)
	default:
		return false
	}
}

func (p *policy) bringIn() bool {
	for u := range p.all {
		if u.State == view.Reserve && p.try(0, "enter", p.playout.Names(u.id)) {
			return true
		}
	}
	return false
}

// getUp takes the cheapest way up: Resurrect, then anyone's power, then a Titus.
func (p *policy) getUp(id view.ID) bool {
	return p.resurrectBarred(p.who(id)) == nil && p.try(id, "resurrect") || p.offer(cueFallen) || p.who(id).hasBond() && p.try(id, "titus revive")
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

// startForecastFight calls for the impulse check before the climax, unless the table has just made it.
func startForecastFight(p *core.Playout, climax bool) {
	f := read(p.State)
	if !f.inScene() {
		return
	}
	if climax && len(f.yetToResist()) > 0 {
		p.Try(0, "all: impulse")
	}
	p.Try(0, "fight")
}
