package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// locked reports whether looking fails without a roll, because the sneaker has already beaten this
// observer (4.4). Listening for someone invisible can always be tried again (5.3).
func (w *watch) locked(m method) bool {
	return w.Eluded && (m != listening || !w.invisibleOrSeenThrough())
}

// waived lists the contests that are not rolled because the sneaker has already beaten the observer
// (4.4). An ID of 0 matches anyone.
func (f fight) waived(observer, target view.ID) (skipped []owedContest) {
	for _, sneaker := range f.where(func(u unit) bool { return target == 0 || u.id == target }) {
		for _, p := range sneaker.Pairs {
			if p.Eluded && (observer == 0 || p.Observer == observer) && sneaker.sneaksFrom(f.who(p.Observer)) &&
				f.flow().owes(p.Observer, sneaker.id) < 0 {
				skipped = append(skipped, owedContest{Observer: p.Observer, Target: sneaker.id})
			}
		}
	}
	return skipped
}

// ignoreContests accepts rolls typed for waived contests. It logs why they do not count, and changes nothing.
func ignoreContests(c *core.Call, skipped []owedContest) {
	c.IgnoreRollsOnRecord()
	c.Odds("horror.odds_locked")
	for _, o := range skipped {
		logLocked(c, o)
	}
}

// ignoreWaivedRolls drops the rolls that "all: contest" gives for observers whose contest is waived.
// The observers' rolls follow the hider's, in the order listed.
func (f fight) ignoreWaivedRolls(c *core.Call, contests []*contest) {
	hiderPools := map[int]bool{}
	for _, k := range contests {
		hiderPools[k.hider.Dice] = true
	}
	if c.RollsGiven() <= len(contests)+len(hiderPools) {
		return
	}
	sneaker := contests[0].target
	for _, o := range read(c.Before()).waived(0, sneaker.id) {
		if observer := f.who(o.Observer); observer.inEarshot(sneaker) && f.listensFor(observer, sneaker) {
			earlier := slices.DeleteFunc(slices.Clone(contests), func(k *contest) bool { return k.observer.id > o.Observer })
			c.IgnoreRoll(1 + len(earlier))
			logLocked(c, o)
		}
	}
}

func logLocked(c *core.Call, o owedContest) {
	c.LogGM("horror.log_locked", c.Unit(o.Observer).Said(), c.Unit(o.Target).Said())
}
