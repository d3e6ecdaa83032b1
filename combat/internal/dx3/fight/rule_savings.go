package fight

import (
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// savingsCounter is the counter that holds savings, in any of its spellings (9.11).
const savingsCounter = "savings"

// takesSavings reports whether savings may be spent on a check of this skill.
func takesSavings(skill dx3.Skill) bool { return skill == dx3.Procure || skill.Family() == dx3.Info }

// savings returns a combatant's savings, which are empty if it has no such counter.
func (f fight) savings(id view.ID) view.Counter {
	for _, counter := range f.Unit(id).Counters() {
		if words.Means(counter.Name, savingsCounter) {
			return counter
		}
	}
	return view.Counter{Name: savingsCounter}
}

// payer returns who has made a recent check that savings can raise, or 0: the one preferred, or else the latest.
func (f fight) payer(preferred view.ID) view.ID {
	if r := f.flow().recentOf(preferred); r != nil && r.Payable {
		return preferred
	}
	if r := f.flow().Recent; r != nil && r.Payable {
		return r.Checks[0].By
	}
	return 0
}

// shortfall returns how far a payer's check is from its next goal, and that goal. Both are 0 if it has none left.
func (f fight) shortfall(payer view.ID) (lacking, goal int) {
	r := f.flow().recentOf(payer)
	difficulty, score := f.goal(r), r.Checks[0].Score
	if difficulty == nil || score >= *difficulty {
		return 0, 0
	}
	return *difficulty - score, *difficulty
}

func (f fight) paySavings(c *core.Call) core.Effect {
	payer := f.payer(c.Speaker())
	if payer == 0 || c.DoerOr(payer) != payer {
		c.Fail("dx3.pay.no_check")
	}
	u, n := f.who(payer), c.Int(1)
	old, cost := f.requireScore(c, u), []core.Quantity{{Counter: f.savings(u.id).Name, N: n}}
	c.Require(!old.Failed, "1.4", "dx3.check.fumbled", u.Said())
	if f.savings(u.id).Max > 0 || !u.IsCard() { // A card's player may keep the count.
		c.RequireUnbroken(f.Unit(u.id).Shortfall(cost))
	}
	return func() {
		f.Spend(u.id, cost)
		f.rescore(u.id, old.Score+n, old.Throw.plus(n))
	}
}

func (f fight) guidePay(g *core.Guide) string {
	payer := f.payer(g.Subject)
	if payer == 0 || !f.SpeaksFor(payer) {
		g.Fail("dx3.pay.no_check")
	}
	u := f.who(payer)
	lacking, _ := f.shortfall(payer)
	n := g.Number(view.Say("dx3.ask.pay", u.Said(), view.Number(f.flow().recentOf(payer).Checks[0].Score)), strconv.Itoa(max(lacking, 1)))
	return grammar.Quote(u.Name) + ": pay " + n
}

// offerSavings offers the amount that a check has just fallen short by, if its maker has that much.
func (p *prompter) offerSavings() {
	id := p.payer(p.Seat())
	if id == 0 || !p.SpeaksFor(id) {
		return
	}
	if lacking, goal := p.shortfall(id); lacking > 0 {
		label := view.Say("dx3.option.pay", view.Number(lacking), view.Number(goal))
		p.offer("pay", grammar.Quote(p.who(id).Name)+": pay "+strconv.Itoa(lacking), label)
	}
}
