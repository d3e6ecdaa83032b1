package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
)

// together is the keyword by which each group of mooks shares one initiative roll.
const together = "together"

// readTogether takes the keyword, unless a combatant's name starts with that word.
func readTogether(c *core.Call) bool {
	if _, complaint := core.Resolve(c.Peek(), view.Message{}, c.Names()); c.More() && complaint.IsZero() {
		return false
	}
	return c.Keyword(together)
}

// isMookWith reports whether two are of one group of mooks, and on one side.
func (u unit) isMookWith(other unit) bool {
	return u.Group != "" && u.Group == other.Group && u.Side == other.Side
}

// rollInitiatives rolls for everyone in the order listed. If shared, a group rolls at its first mook's place.
func (f fight) rollInitiatives(c *core.Call, shared bool) {
	done := map[view.ID]bool{}
	for u := range f.all {
		switch {
		case !shared || u.Group == "":
			f.rollInitiative(c, u)
		case !done[u.id]:
			group := f.where(u.isMookWith)
			for _, mook := range group {
				done[mook.id] = true
			}
			f.rollInitiative(c, group...)
		}
	}
}

// rollInitiative makes one roll, by the first of those who share it (6.2).
func (f fight) rollInitiative(c *core.Call, sharers ...unit) {
	request := core.Request{Who: sharers[0].id, Purpose: "horror.roll_initiative", Pool: dice.D10(1, 0)}
	if c.Previewing {
		request.Modifiers, request.Wanted = explainInitiative(sharers)
	}
	rolled := c.Roll(request)
	for _, u := range sharers {
		f.takeInitiative(c, u, rolled)
	}
}

func (f fight) takeInitiative(c *core.Call, u unit, rolled core.Rolled) {
	die, bonus := rolled.Total, u.initiativeBonus()
	if rolled.Included != nil {
		die, bonus = die-*rolled.Included, *rolled.Included
	}
	total := core.Clamp(die + bonus)
	shown := total
	if rolled.Marking == view.AsTotal { // it holds the passing modifiers too, which must not count twice
		passing := u.initiative() - schema.Or(u.Rolled, u.initiativeBonus())
		total, shown = core.Clamp(rolled.Total-passing), rolled.Total
	}
	f.edit(u.id).Rolled = &total
	if c.Quiet {
		return
	}
	brief := view.Say("horror.log_initiative_total", u.Said(), view.Number(shown))
	full := view.Say("horror.log_initiative", u.Said(), view.Number(die), view.Number(bonus), view.Number(total))
	if rolled.Marking == view.AsTotal {
		full = brief
	}
	c.LogAbout(u.id, full, brief)
}

// joinFight rolls the initiative of one who was added after the fight began.
func (f fight) joinFight(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.doer(c)
	c.Require(u.Rolled == nil, "6.2", "horror.rolled_once", u.Said())
	sharers := []unit{u}
	if c.Keyword(together) {
		sharers = append(sharers, f.joiningWith(u)...)
	}
	return func() { f.rollInitiative(c, sharers...) }
}

// joiningWith lists the other mooks of u's group who have yet to roll.
func (f fight) joiningWith(u unit) []unit {
	return f.where(func(other unit) bool { return other.id != u.id && other.isMookWith(u) && other.lacksInitiative() })
}
