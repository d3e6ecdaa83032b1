package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// listensFor reports whether the observer is one who could notice the target by chance (4.3).
func listensFor(s *core.State, observer, target fighter) bool {
	return observer.id != target.id && observer.up() && target.up() && target.sneaksFrom(observer) &&
		observer.canUse(hearing) && located(s, observer, target) == horror.Unlocated
}

// owe brings on a contest, if the observer could notice the target.
func owe(d *core.Draft, observer, target fighter, fast bool) {
	if !listensFor(&d.State, observer, target) {
		return
	}
	f := editFlow(d)
	if i := f.owes(observer.id, target.id); i >= 0 {
		f.Owed[i].Fast = f.Owed[i].Fast || fast
		return
	}
	f.Owed = append(f.Owed, owed{observer.id, target.id, fast})
	d.LogGM("horror.log_owed", observer.Said(), target.Said())
}

// oweForMove brings on the contests of a move that has been made, whichever of a pair made it (4.3, 4.5).
func oweForMove(d *core.Draft, id view.ID, from view.Point, fast bool) {
	mover := get(&d.State, id)
	way := offset(from, mover.At)
	for _, u := range d.Units {
		other := of(u)
		meets := func(observer fighter, anew bool) bool {
			start, reach := offset(from, other.At), float64(observer.notices())
			return start.Closest(way) <= reach && (anew || start.Metres() > reach)
		}
		if mover.sneaksFrom(other) && meets(other, fast) {
			owe(d, other, mover, fast)
		}
		if other.sneaksFrom(mover) && meets(mover, false) {
			owe(d, mover, other, false)
		}
	}
}

// dropOwed drops the contests that have lost their point.
func dropOwed(d *core.Draft) {
	moot := func(o owed) bool {
		return flowOf(&d.State).Phase == view.Over || !d.Has(o.Observer) || !d.Has(o.Target) ||
			!listensFor(&d.State, get(&d.State, o.Observer), get(&d.State, o.Target))
	}
	if slices.ContainsFunc(flowOf(&d.State).Owed, moot) {
		f := editFlow(d)
		f.Owed = slices.DeleteFunc(f.Owed, moot)
	}
}

func (o owed) contest(s *core.State, given []circumstance, worded bool) *contest {
	k := newContest(watching(s, get(s, o.Observer), get(s, o.Target)), listening, given, worded)
	k.seeker.secret = true
	if o.Fast {
		k.hider.add(horror.FastSneakDice, "horror.part_fast")
	}
	return k
}

func (o owed) line(s *core.State) string {
	return get(s, o.Observer).quoted() + ": contest " + get(s, o.Target).quoted()
}

// settleContest is the contest verb.
func settleContest(c *core.Call) core.Effect {
	all, observer := c.All(), c.Speaker()
	var target view.ID
	if c.More() && !c.AtKeyword("with") {
		target = c.Who()
	}
	due := flowOf(&c.State).owedBy(observer, target)
	if len(due) == 0 {
		paired := observer != 0 && target != 0
		if spared := waived(&c.State, observer, target); len(spared) > 0 && (paired || c.Typed()) && !(paired && c.Overruled()) {
			readCircumstances(c)
			return func() { ignoreContests(c, spared) }
		}
		if !paired || observer == target {
			c.Fail("horror.none_owed")
		}
		c.Require(false, "4.3", "horror.none_owed")
		due = []owed{{Observer: observer, Target: target}}
	}
	if all {
		due = flowOf(&c.State).owedBy(0, due[0].Target)
	} else {
		due = due[:1]
		c.DoerOr(due[0].Observer)
	}
	given := readCircumstances(c)
	return func() {
		contests := make([]*contest, len(due))
		for i, o := range due {
			contests[i] = o.contest(&c.State, given, c.Previewing)
		}
		f := editFlow(c.Draft)
		f.Owed = slices.DeleteFunc(f.Owed, func(o owed) bool { return slices.Contains(due, o) })
		if all {
			playAll(c, contests)
		} else {
			contests[0].play(c)
		}
	}
}

// owedBy lists the contests that an observer owes against a target. 0 stands for anyone.
func (f *flow) owedBy(observer, target view.ID) []owed {
	return slices.DeleteFunc(slices.Clone(f.Owed), func(o owed) bool {
		return observer != 0 && o.Observer != observer || target != 0 && o.Target != target
	})
}

// playAll rolls the hider once, and then each observer against that.
func playAll(c *core.Call, contests []*contest) {
	slices.SortFunc(contests, func(a, b *contest) int { return int(a.observer.id - b.observer.id) })
	ignoreWaivedRolls(c, contests)
	least := slices.MinFunc(contests, func(a, b *contest) int { return a.hider.Dice - b.hider.Dice })
	shared := least.hider.roll(c, "horror.roll_hide")
	sought := make([]core.Rolled, len(contests))
	for i, k := range contests {
		if c.Previewing && k.known() {
			c.Odds("horror.odds_each", k.observer.Said(), core.Percent(k.chanceToWin()))
		}
		sought[i] = k.rollSeeker(c)
	}
	// The hider has more dice against those to whom it is invisible. They are rolled last, and once.
	rolls := map[int]core.Rolled{least.hider.Dice: shared}
	for i, k := range contests {
		hid, done := rolls[k.hider.Dice]
		if !done {
			hid = topUp(c, k.hider, least.hider.Dice, shared)
			rolls[k.hider.Dice] = hid
		}
		k.decide(c, sought[i], hid)
	}
}

// topUp adds to a roll of some of a pool's dice a roll of the rest. An announced number stands as it is.
func topUp(c *core.Call, whole pool, rolledDice int, rolled core.Rolled) core.Rolled {
	whole.Dice -= max(rolledDice, 0)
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
