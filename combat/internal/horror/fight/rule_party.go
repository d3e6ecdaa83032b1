package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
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
	guard := f.move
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
