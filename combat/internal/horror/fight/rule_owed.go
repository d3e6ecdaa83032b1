package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// listensFor reports whether the observer is one who could notice the target by chance (4.3).
func (f fight) listensFor(observer, target unit) bool {
	return observer.id != target.id && observer.up() && target.up() && target.sneaksFrom(observer) &&
		observer.canUse(hearing) && f.located(observer, target) == horror.Unlocated
}

// owe records that a contest must be rolled, if the observer could notice the target.
func (f fight) owe(observer, target unit, fast bool) {
	if !f.listensFor(observer, target) {
		return
	}
	fl := f.editFlow()
	if i := fl.owes(observer.id, target.id); i >= 0 {
		fl.Owed[i].Fast = fl.Owed[i].Fast || fast
		return
	}
	fl.Owed = append(fl.Owed, owedContest{observer.id, target.id, fast})
	f.LogGM("horror.log_owed", observer.Said(), target.Said())
}

// oweForMove records the contests caused anywhere on the way of a finished move, whether the mover is the
// sneaker or the observer (4.3, 4.5).
func (f fight) oweForMove(id view.ID, way []view.Point, fast bool) {
	mover := f.who(id)
	for other := range f.all {
		meets := func(observer unit, evenIfNear bool) bool {
			reach := horror.Across(float64(observer.noticeRange()), other.Height-mover.Height)
			for i, from := range way[:max(len(way)-1, 1)] {
				start, leg := offset(from, other.At), offset(from, way[min(i+1, len(way)-1)])
				if start.Closest(leg) <= reach && (evenIfNear || start.Metres() > reach) {
					return true
				}
			}
			return false
		}
		if mover.sneaksFrom(other) && meets(other, fast) {
			f.owe(other, mover, fast)
		}
		if other.sneaksFrom(mover) && meets(mover, false) {
			f.owe(mover, other, false)
		}
	}
}

// dropOwed drops the contests whose observer can no longer notice the target, or has already located it.
func (f fight) dropOwed() {
	needless := func(o owedContest) bool {
		return f.flow().Phase == view.Over || !f.Has(o.Observer) || !f.Has(o.Target) ||
			!f.listensFor(f.who(o.Observer), f.who(o.Target))
	}
	if slices.ContainsFunc(f.flow().Owed, needless) {
		fl := f.editFlow()
		fl.Owed = slices.DeleteFunc(fl.Owed, needless)
	}
}

func (f fight) setUpOwed(o owedContest, given []circumstance, explained bool) *contest {
	k := newContest(f.watch(f.who(o.Observer), f.who(o.Target)), listening, given, explained)
	k.seeker.secret = true
	if o.Fast {
		k.hider.add(horror.FastSneakDice, "horror.part_fast")
	}
	return k
}

func (f fight) contestLine(o owedContest) string {
	return f.who(o.Observer).quoted() + ": contest " + f.who(o.Target).quoted()
}

// rollOwed rolls one owed contest, or with "all:" every one against the same sneaker.
func (f fight) rollOwed(c *core.Call) core.Effect {
	all, observer := c.All(), c.Speaker()
	if all && c.Named(c.Peek()).ID == 0 && c.Keyword("all") {
		return f.rollEveryOwed(c)
	}
	var target view.ID
	if c.More() && !c.AtKeyword("with") {
		target = c.Who()
	}
	due := f.flow().owedBy(observer, target)
	if len(due) == 0 {
		paired := observer != 0 && target != 0
		if skipped := f.waived(observer, target); len(skipped) > 0 && (paired || c.Typed()) && (!paired || !c.Overruled()) {
			readCircumstances(c)
			return func() { ignoreContests(c, skipped) }
		}
		if !paired || observer == target {
			c.Fail("horror.none_owed")
		}
		c.Require(false, "4.3", "horror.none_owed")
		due = []owedContest{{Observer: observer, Target: target}}
	}
	if all {
		due = f.flow().owedBy(0, due[0].Target)
	} else {
		due = due[:1]
		c.DoerOr(due[0].Observer)
	}
	given := readCircumstances(c)
	return func() {
		contests := make([]*contest, len(due))
		for i, o := range due {
			contests[i] = f.setUpOwed(o, given, explains(c))
		}
		fl := f.editFlow()
		fl.Owed = slices.DeleteFunc(fl.Owed, func(o owedContest) bool { return slices.Contains(due, o) })
		if all {
			f.ignoreWaivedRolls(c, contests)
			f.playAll(c, contests)
		} else {
			f.playContest(c, contests[0])
		}
	}
}

// everyContestLine is the command that settles all that is owed.
const everyContestLine = "all: contest all"

// rollEveryOwed settles the contests against every sneaker in one step. Each sneaker rolls once, in the order listed.
func (f fight) rollEveryOwed(c *core.Call) core.Effect {
	if len(f.flow().Owed) == 0 {
		c.Fail("horror.none_owed")
	}
	given := readCircumstances(c)
	return func() {
		for sneaker := range f.all {
			var contests []*contest
			for _, o := range f.flow().owedBy(0, sneaker.id) {
				contests = append(contests, f.setUpOwed(o, given, explains(c)))
			}
			if len(contests) > 0 {
				f.playAll(c, contests)
			}
		}
		f.editFlow().Owed = nil
	}
}

// owedBy lists the contests that an observer owes against a target. An ID of 0 matches anyone.
func (fl *flow) owedBy(observer, target view.ID) []owedContest {
	return slices.DeleteFunc(slices.Clone(fl.Owed), func(o owedContest) bool {
		return observer != 0 && o.Observer != observer || target != 0 && o.Target != target
	})
}

// playAll rolls the hider once, and then each observer against that.
func (f fight) playAll(c *core.Call, contests []*contest) {
	slices.SortFunc(contests, func(a, b *contest) int { return int(a.observer.id - b.observer.id) })
	least := slices.MinFunc(contests, func(a, b *contest) int { return a.hider.Dice - b.hider.Dice })
	shared := least.hider.roll(c, "horror.roll_hide")
	seekerRolls := make([]core.Rolled, len(contests))
	for i, k := range contests {
		if c.Previewing && k.oddsKnown() {
			c.Odds("horror.odds_each", k.observer.Said(), core.Chance(k.chanceToWin()))
		}
		seekerRolls[i] = k.rollSeeker(c)
	}
	// The hider has more dice against those to whom it is invisible. They are rolled last, and once.
	rolls := map[int]core.Rolled{least.hider.Dice: shared}
	for i, k := range contests {
		hiderRoll, done := rolls[k.hider.Dice]
		if !done {
			hiderRoll = rollRest(c, k.hider, least.hider.Dice, shared)
			rolls[k.hider.Dice] = hiderRoll
		}
		k.hider.allowFor(core.Rolled{Told: shared.Told})
		f.decide(c, k, seekerRolls[i], hiderRoll)
	}
}

// rollRest rolls the dice of a pool that have not been rolled yet, and adds them to the earlier roll.
// A total announced at the table is left as it is.
func rollRest(c *core.Call, whole pool, rolledDice int, rolled core.Rolled) core.Rolled {
	whole.Dice, whole.parts = whole.Dice-max(rolledDice, 0), nil
	if rolled.Announced || c.Previewing || whole.Dice <= 0 {
		return rolled
	}
	more := whole.roll(c, "horror.roll_hide")
	c.LogGM("horror.log_more_dice", whole.who.Said(), more.Said())
	if rolledDice > 0 {
		more.Total += rolled.Total
	}
	more.Faces = nil
	return more
}
