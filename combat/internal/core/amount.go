package core

import (
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// An Amount is how much an edit hurts, heals or erodes: a number, a sum or dice (10.2).
type Amount struct {
	fixed int
	dice  *dice.Expr // nil if there are none
	sign  int        // multiplies the dice's total, so that -1d10 = 7 takes 7 off
	least int
}

// Amount takes an amount. A number below least is refused, and dice that fall below it count as least.
func (c *Call) Amount(least int) Amount {
	c.Punct("+")
	text := c.word().Text
	for c.peek().Is("+") || c.peek().Kind == grammar.Word && words.Fold(c.Peek()) == "-" {
		if !c.peek().Glued {
			c.refuseSplitName()
		}
		text += c.Peek()
		c.at++
		text += c.word().Text
	}
	amount, complaint := parseAmount(text, least)
	c.FailOn(complaint)
	return amount
}

// SignedAmount takes an amount of either sign.
func (c *Call) SignedAmount() Amount { return c.Amount(-schema.MaxNumber) }

func parseAmount(text string, least int) (amount Amount, complaint view.Message) {
	if _, isNumber := words.Number(text); isNumber {
		amount.fixed, complaint = schema.ParseInt(text, least, schema.MaxNumber)
		return amount, complaint
	}
	sum, sign := words.Fold(text), 1
	if rest, negative := strings.CutPrefix(sum, "-"); negative && least < 0 && !strings.ContainsAny(rest, "+-") {
		sum, sign = rest, -1
	}
	expr, err := dice.Parse(sum)
	pool, onePool := expr.Pool()
	if _, compared := expr.Difficulty(); err != nil || compared || expr.Comment() != "" || pool.Kind != dice.Sum {
		return amount, view.Say("amount.unreadable", grammar.Abridged(text))
	}
	if onePool && pool.Count == 0 {
		return parseAmount(dice.D10(0, sign*pool.Bonus).String(), least)
	}
	return Amount{dice: &expr, sign: sign, least: least}, complaint
}

// RollAmount returns what an amount comes to for one combatant. Only an effect may call it.
func (c *Call) RollAmount(a Amount, id view.ID) int { return c.rollAmount(a, id, view.Wanted{}) }

// RollErosion is RollAmount for a change to erosion that stands at rate.
func (c *Call) RollErosion(a Amount, id view.ID, rate int) int {
	return c.rollAmount(a, id, view.Wanted{Erosion: &view.ErosionDice{Rate: rate, Lowers: a.sign < 0}})
}

func (c *Call) rollAmount(a Amount, id view.ID, wanted view.Wanted) int {
	if a.dice == nil {
		return a.fixed
	}
	rolled := c.Roll(Request{Who: id, Purpose: "roll.amount", Sum: a.dice, Wanted: wanted})
	c.LogAbout(id, view.Say("log.amount", c.Unit(id).Said(), rolled.Said()), view.Message{})
	return max(a.least, a.sign*rolled.Value())
}

// AmountFor asks for an amount for the selected combatant, and returns the start of an edit: the names and
// the amount. A comma after the amount leads to a list, in which others can be ticked.
func (g *Guide) AmountFor(title view.Message, usual string) string {
	u := g.Selected()
	if len(g.answers) == 0 {
		g.Summarize(view.Say("ask.amount_hint"))
	}
	typed := g.Ask(view.Question{Kind: view.AskNumber, Title: title, Default: usual}, nil)[0]
	typed = strings.Join(strings.Fields(words.Fold(typed)), "")
	amount := strings.TrimRight(typed, ",、")
	if _, complaint := parseAmount(amount, -schema.MaxNumber); !complaint.IsZero() {
		panic(bailout{&view.Refusal{Message: complaint}})
	}
	names := []string{u.Name()}
	if amount != typed {
		names = g.pickBearers(u)
	}
	return grammar.QuoteAll(names, ", ") + " " + amount
}
