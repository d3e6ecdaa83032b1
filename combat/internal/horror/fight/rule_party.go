package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

const partyUsage = "move PLACE [fast] | sneak [from NAMES|toward PLACE] | unsneak"

// partyMembers lists the PCs who can act.
func (f fight) partyMembers() []unit {
	return f.where(func(u unit) bool { return u.Side == view.PC && u.Present() && u.awake() })
}

// party has every PC do the same thing in one step, while they explore. The contests that it brings on are owed together.
func (f fight) party(c *core.Call) core.Effect {
	c.Require(!f.flow().fighting(), "6.3", "party.in_fight")
	f.requireNoneOwed(c)
	members := f.partyMembers()
	if len(members) == 0 {
		c.Fail("party.nobody")
	}
	var taken []view.Point
	guard := func(c *core.Call) core.Effect {
		return f.moveNear(c, func(u unit, goal view.Point) view.Point {
			taken = append(taken, f.placeBeside(u, goal, taken))
			return taken[len(taken)-1]
		})
	}
	switch core.OneOf(c, "move", "sneak", "unsneak") {
	case "sneak":
		guard = f.sneak
	case "unsneak":
		if sneakers := f.sneakingMembers(); len(sneakers) > 0 { // otherwise the guard says that they are not sneaking
			members = sneakers
		}
		guard = f.unsneak
	}
	var ids []view.ID
	for _, u := range members {
		ids = append(ids, u.id)
	}
	return c.Each(ids, func() core.Effect { return guard(c) })
}

// placeBeside returns the goal or, if that is taken, the free place next to it that is as good and nearest to u.
// Where there is none, u shares the goal.
func (f fight) placeBeside(u unit, goal view.Point, taken []view.Point) view.Point {
	if !slices.Contains(taken, goal) {
		return goal
	}
	var free []view.Point
	for i := range 9 {
		at := view.Point{X: core.Clamp(goal.X + i%3 - 1), Y: core.Clamp(goal.Y + i/3 - 1)}
		if !slices.Contains(taken, at) && f.isAsGood(u, at, goal) {
			free = append(free, at)
		}
	}
	if len(free) == 0 {
		return goal
	}
	return slices.MinFunc(free, func(a, b view.Point) int {
		return cmp.Or(cmp.Compare(goal.To(a), goal.To(b)), cmp.Compare(u.At.To(a), u.At.To(b)))
	})
}

// isAsGood reports whether u loses nothing by standing at a place next to its goal. No wall or doorway may part the two,
// and the place must be as well covered and as far out of the opponents' sight.
func (f fight) isAsGood(u unit, at, goal view.Point) bool {
	step := horror.Segment{A: goal, B: at}
	for _, p := range f.Pieces() {
		covers := func(place view.Point) bool { return offset(place, p.Corners[0]).Slant(u.Height) <= float64(p.Radius) }
		if p.Kind == view.Cover && covers(goal) && !covers(at) || slices.ContainsFunc(piece(p).segments(), step.Meets) {
			return false
		}
	}
	return !slices.ContainsFunc(f.where(u.opposes), func(opponent unit) bool {
		sees := sightOf(&f.State, opponent.id)
		return sees != nil && sees(at) && !sees(goal)
	})
}

func (f fight) sneakingMembers() []unit {
	return slices.DeleteFunc(f.partyMembers(), func(u unit) bool { return !u.Is(sneaking) })
}

func (f fight) guideParty(g *core.Guide) string {
	members, sneakers := f.partyMembers(), len(f.sneakingMembers())
	switch {
	case f.flow().fighting():
		g.Fail("party.in_fight")
	case len(members) == 0:
		g.Fail("party.nobody")
	}
	verbs := []string{"move", "sneak"}
	if sneakers > 0 {
		verbs = append(verbs, "unsneak")
	}
	if verb := core.PickTerm(g, view.Say("party.ask"), "verb", verbs...); verb != "move" {
		return "party " + verb
	}
	leader := members[0].id
	if g.Subject != 0 && f.who(g.Subject).Side == view.PC {
		leader = g.Subject
	}
	line := "party move " + g.Place(view.Say("party.ask_move"), leader, 0)[0]
	if sneakers > 0 && core.PickTerm(g, view.Say("horror.ask_pace"), "pace", "creep", "fast") == "fast" {
		return line + " fast"
	}
	return line
}
