package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

func hpOf(u core.Unit) view.Gauge { return unitOf(u).gauge() }

func drawAll(s *core.State, combatants []view.Combatant) {
	f := read(s)
	members := map[view.Point][]unit{}
	for u := range f.all {
		if u.up() {
			members[u.At] = append(members[u.At], u)
		}
	}
	for i := range combatants {
		c, u := &combatants[i], unitOf(s.Units[i])
		c.Initiative, c.Erosion = f.initiative(u), f.erosionView(u)
		c.Counters = s.Units[i].Counters()
		c.Engagement, c.Blockaded = u.Engagement.Letter, u.Engagement.Blockaded
		c.Engaged = u.up() && slices.ContainsFunc(members[u.At], func(other unit) bool { return other.obstructs(u) })
		c.Powers, c.Stats = u.powerNames(), make(map[string]int, len(power.Stats))
		for _, stat := range power.Stats {
			c.Stats[string(stat)] = u.stat(stat)
		}
	}
}

func (f fight) erosionView(u unit) *view.Erosion {
	table := f.erosionTable(u)
	e := &view.Erosion{
		Rate: u.Erosion, Dice: table.Dice(u.Erosion), Next: table.Next(u.Erosion),
		Lois: len(u.Bonds.Lois), Titus: len(u.Bonds.Titus), Uncounted: u.loisUnknown(),
	}
	e.Experience, e.Lost = u.backtrackExperience(), u.lost()
	if u.backtracks() && !u.loisUnknown() && (u.backtracked() || !f.BeforeClimax()) {
		rate, rolled := u.Erosion, e.Lois
		if u.backtracked() {
			rate, rolled = u.finalRate(), 0
		}
		e.Return = new(dx3.ReturnChance(rate, rolled))
	}
	return e
}

func placed(s *core.State, id view.ID) view.Location {
	if u := unitOf(s.Unit(id)); u.Side == view.Enemy && u.Is(power.Stealth) {
		return view.Unlocated
	}
	return view.Precise
}

// publicTurn passes over an actor whom the players do not know of, and over the pause for an
// initiative power, which would tell them that someone holds one.
func publicTurn(known *core.State) (view.Phase, view.ID) {
	f := read(known)
	fl := f.flow()
	phase := cmp.Or(fl.Turn.Resume, view.InitiativePhase)
	switch {
	case known.Has(fl.Actor) || fl.Phase != view.InitiativePhase && fl.Phase != view.MainPhase:
		return fl.Phase, fl.Actor
	case known.Has(fl.Turn.Of):
		return fl.Phase, fl.Turn.Of
	case phase != view.InitiativePhase:
		return phase, 0
	case f.upNext() == 0:
		return view.CleanupPhase, 0
	}
	return phase, f.upNext()
}

// pausedInSecret covers the two stops for a power: to get up again (6.8), and before cleanup (7.5).
func pausedInSecret(s *core.State) bool {
	f := read(s)
	choosers := f.asked()
	if fl := f.flow(); len(choosers) == 0 {
		if fl.Phase != view.InitiativePhase || fl.Actor != 0 {
			return false
		}
		choosers = f.holders(power.AtInitiative)
	}
	return !slices.ContainsFunc(choosers, func(id view.ID) bool { return s.Unit(id).Side() != view.Enemy && !s.Unit(id).Hidden() })
}
