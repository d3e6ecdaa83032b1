package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// Most parts of a pool change the dice, but these change the successes. The roller's own are already in a card's number.
// The tracker applies the target's for every roller.
var (
	rollersSums = []string{
		"horror.part_bonus", "horror.part_mod_bonus", "horror.part_will_bonus",
		"horror.part_concealment", "horror.part_untrained", "horror.part_fails", "horror.part_halved",
	}
	targetsSums = []string{"horror.part_shield", "horror.part_cap", "wanted.part_dives", "blocks.part_reductions"}
)

// request asks for the pool's roll. For a preview it says which number is wanted, and what becomes of it.
func (p *pool) request(purpose string) core.Request {
	r := core.Request{Who: p.who.id, Purpose: purpose, Pool: p.dice(), Unknown: p.unknown()}
	if !p.explained {
		return r
	}
	r.Wanted = view.Wanted{What: view.Say("wanted.rolled"), Shift: p.shift, Nudge: p.nudge}
	if p.card {
		r.Wanted.What = view.Say("wanted.final")
	}
	for _, part := range p.parts {
		switch {
		case p.card && part.Text == "horror.part_halved":
			r.Wanted.What, r.Wanted.Dice = view.Say("wanted.final_halved"), view.Unhalved
			r.Modifiers = slices.Insert(r.Modifiers, 0, view.Say("wanted.part_roller_halves"))
		case slices.Contains(targetsSums, part.Text), !p.card && slices.Contains(rollersSums, part.Text):
			r.Wanted.Then = append(r.Wanted.Then, part)
		default:
			r.Modifiers = append(r.Modifiers, part)
		}
	}
	if purpose == "horror.roll_dive" {
		r.Wanted.Then = append(r.Wanted.Then, view.Say("wanted.part_off_damage"))
	}
	return r
}

// logSum shows the GM what the pool is made of: first the dice, term by term, and then what changes its successes.
func (p *pool) logSum(c *core.Call, purpose string) {
	if c.Quiet || p.unknown() || len(p.parts) == 0 {
		return
	}
	var terms, then []view.Message
	for _, part := range p.parts {
		switch {
		case slices.Contains(rollersSums, part.Text), part.Text == "horror.part_cap":
			then = append(then, part)
		case !slices.Contains(targetsSums, part.Text): // those are logged as they happen
			terms = append(terms, part)
		}
	}
	sum := view.Say("horror.log_pool", p.who.Said(), view.Say(purpose), view.Number(p.Dice), view.List(terms...))
	if len(then) > 0 {
		sum = view.Say("horror.log_pool_then", sum, view.List(then...))
	}
	c.LogBoth(sum, view.Message{})
}

// allowFor drops the pool's adjustments that a typed result already includes, and returns the successes rolled.
func (p *pool) allowFor(rolled core.Rolled) core.Rolled {
	if rolled.Included != nil && rolled.Total <= *rolled.Included { // no die succeeded, so no bonus counts (1.2)
		rolled.Total = 0
	}
	switch {
	case rolled.Marking == view.AsTotal:
		p.Check = horror.Check{Dice: 1}
		return rolled
	case rolled.Marking == view.Unhalved && p.card && p.Halved: // so the number is not final after all
		p.Check, p.card = horror.Check{Dice: 1, Halved: true}, false
	}
	if rolled.Included != nil && !p.card { // a card's number is final
		p.Bonus = *rolled.Included
		rolled.Total = max(rolled.Total-p.Bonus, 0)
	}
	return rolled
}

func explainInitiative(sharers []unit) (modifiers []view.Message, wanted view.Wanted) {
	u := sharers[0]
	bonus := view.Say("label.mod", view.Say("mod.initiative"), view.Number(u.initiativeBonus()))
	if len(sharers) > 1 {
		modifiers = append(modifiers, sayShared(u, len(sharers)))
	}
	wanted = view.Wanted{What: view.Say("wanted.initiative"), Number: view.AsTotal}
	if !u.IsCard() || u.Initiative != nil {
		wanted.Bonus = new(u.initiativeBonus())
	}
	return append(modifiers, bonus), wanted
}
