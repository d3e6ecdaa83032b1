package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// erode adds erosion by the rules, under which an enemy's stays fixed (6.2).
func (f fight) erode(id view.ID, n int) {
	if n != 0 && f.Has(id) && f.who(id).Side != view.Enemy {
		f.shiftErosion(id, n)
	}
}

func (f fight) shiftErosion(id view.ID, n int) {
	c := f.edit(id)
	before := c.Erosion
	c.Erosion = core.Clamp(max(0, before+n))
	if !f.Quiet {
		f.logErosion(id, before, view.Say("dx3.log.erosion", f.who(id).Said(), view.Number(c.Erosion-before), view.Number(c.Erosion)))
	}
}

// logErosion logs m, which tells of a change of erosion, with the bonus dice if they have changed too.
func (f fight) logErosion(id view.ID, before int, m view.Message) {
	u := f.who(id)
	if bonus := f.erosionTable(u).Dice(u.Erosion); bonus != f.erosionTable(u).Dice(before) {
		m = view.Say("dx3.log.because", m, view.Say("dx3.bonus_dice", view.Number(bonus)))
	}
	f.LogAbout(id, m, view.Message{})
}

// erosionDice asks for dice that add to the roller's erosion.
func (f fight) erosionDice(id view.ID, purpose string, pool dice.Pool) core.Request {
	request := core.Request{Who: id, Purpose: purpose, Pool: pool}
	if pool.Count > 0 { // most costs are plain numbers, and a forecast pays thousands of them
		request.Wanted.Erosion = &view.ErosionDice{Rate: f.who(id).Erosion}
	}
	return request
}

func (f fight) erodeByHand(c *core.Call) core.Effect {
	ids, amount := c.Several(), c.SignedAmount()
	return func() {
		for _, id := range ids {
			f.shiftErosion(id, c.RollErosion(amount, id, f.who(id).Erosion))
		}
	}
}

func (u unit) highestStat() int {
	return max(u.stat(dx3.Body), u.stat(dx3.Sense), u.stat(dx3.Mind), u.stat(dx3.Social))
}

func (f fight) geneShift(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMinor)
	n := c.Int(1)
	c.Require(a.IsCard() || n <= a.highestStat(), "6.3", "dx3.geneshift.most", a.Said(), view.Number(a.highestStat()))
	return func() {
		f.spend(a)
		f.erode(a.id, f.rollFor(c, f.erosionDice(a.id, "dx3.roll.geneshift", dice.D10(n, 0))))
	}
}

// erosionDiceRule is the rule that a typed total must be one that the erosion dice can make.
const erosionDiceRule = "dice"

// takeErosionOut returns what a total that the table gave for erosion dice counts for. Players roll
// 1d10+32 or 104-3d10 to read their new rate off the bot, and only the dice in that are the change.
func takeErosionOut(c *core.Call, r core.Request, typed grammar.Roll, rolled *core.Rolled) int {
	erosion := r.Wanted.Erosion
	if erosion == nil {
		return rolled.Total
	}
	if typed.Form == grammar.ByExpression && typed.Expr.Bonus() != 0 {
		rolled.Included = new(typed.Expr.Bonus() - r.Bonus())
	}
	held := 0
	if rolled.Included != nil {
		held = *rolled.Included
	}
	if held == r.Bonus() || held == erosion.Rate+r.Bonus() && held != erosion.Rate {
		held -= r.Bonus() // the roll's own bonus, such as the 2 of a cost of 1d10+2, still counts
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
		least, most = core.Request{Sum: typed.Expr}.Bounds()
		given = view.Text(typed.Text)
	}
	least, most = min(change(least), change(most)), max(change(least), change(most))
	lowest, highest := r.Bounds()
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
