package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// barred reports whether an active contest fails whatever is rolled (4.4, 5.3).
func (w *watch) barred(m method) bool { return w.Eluded && (m != listening || !w.shrouded()) }

// waived lists the contests that a sneaker's earlier wins spare it (4.4). 0 stands for anyone.
func waived(s *core.State, observer, target view.ID) (spared []owed) {
	for _, sneaker := range everyone(s, func(f fighter) bool { return target == 0 || f.id == target }) {
		for _, p := range sneaker.Pairs {
			if p.Eluded && (observer == 0 || p.Observer == observer) && sneaker.sneaksFrom(get(s, p.Observer)) &&
				flowOf(s).owes(p.Observer, sneaker.id) < 0 {
				spared = append(spared, owed{Observer: p.Observer, Target: sneaker.id})
			}
		}
	}
	return spared
}

// ignoreContests accepts contests that were given although they are waived, and changes nothing.
func ignoreContests(c *core.Call, spared []owed) {
	c.IgnoreRollsOnRecord()
	c.Odds("horror.odds_locked")
	for _, o := range spared {
		logLocked(c, o)
	}
}

// ignoreWaivedRolls drops the rolls that "all: contest" gives for observers whose contest is waived.
// The observers' rolls follow the hider's, in the order listed.
func ignoreWaivedRolls(c *core.Call, contests []*contest) {
	hiderPools := map[int]bool{}
	for _, k := range contests {
		hiderPools[k.hider.Dice] = true
	}
	if c.RollsGiven() <= len(contests)+len(hiderPools) {
		return
	}
	sneaker := contests[0].target
	for _, o := range waived(c.Before(), 0, sneaker.id) {
		if observer := get(&c.State, o.Observer); observer.inEarshot(sneaker) && listensFor(&c.State, observer, sneaker) {
			earlier := slices.DeleteFunc(slices.Clone(contests), func(k *contest) bool { return k.observer.id > o.Observer })
			c.IgnoreRoll(1 + len(earlier))
			logLocked(c, o)
		}
	}
}

func logLocked(c *core.Call, o owed) {
	c.LogGM("horror.log_locked", c.Unit(o.Observer).Said(), c.Unit(o.Target).Said())
}
