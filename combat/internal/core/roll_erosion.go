package core

import (
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// erosionDiceRule is the rule that a typed total must be one that the erosion dice can make.
const erosionDiceRule = "dice"

// takeErosionOut returns what a total that the table gave for erosion dice counts for. Players roll
// 1d10+32 or 104-3d10 to read their new rate off the bot, and only the dice in that are the change.
func (c *Call) takeErosionOut(r Request, typed grammar.Roll, rolled Rolled) int {
	erosion, own := r.Wanted.Erosion, r.handful()
	held := 0
	if rolled.Included != nil {
		held = *rolled.Included
	}
	if held == own.bonus() || held == erosion.Rate+own.bonus() && held != erosion.Rate {
		held -= own.bonus() // the roll's own bonus, such as the 2 of a cost of 1d10+2, still counts
	}
	change := func(total int) int {
		if erosion.Lowers && held != 0 {
			return held - total
		}
		return total - held
	}

	// Typed dice are judged by all that they could show, so that the verdict does not hang on luck.
	least, most := rolled.Total, rolled.Total
	given := view.Number(change(rolled.Total))
	if typed.Form == grammar.ByExpression {
		least, most = handful{sum: typed.Expr}.bounds()
		given = view.Text(typed.Text)
	}
	least, most = min(change(least), change(most)), max(change(least), change(most))
	lowest, highest := own.bounds()
	highest = max(highest, r.Ceiling)
	if least < lowest || most > highest {
		c.Require(false, erosionDiceRule, "roll.erosion_impossible", c.Unit(r.Who).Said(), view.Say(r.Purpose),
			view.Number(lowest), view.Number(highest), given, view.Number(erosion.Rate))
	}
	if held != 0 && held != erosion.Rate {
		differs := view.Say("roll.erosion_differs", c.Unit(r.Who).Said(), view.Number(held), view.Number(erosion.Rate))
		c.LogAbout(r.Who, differs, view.Message{})
	}
	return change(rolled.Total)
}
