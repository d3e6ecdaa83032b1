package screen

import (
	"cmp"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/rollentry"
)

// withCost settles the cost that the preview asks for. It comes before any roll is typed.
func (p pending) withCost(typed string) (pending, error) {
	asked := p.preview.Cost
	if asked == nil {
		return p, nil
	}
	line, err := rollentry.WithCost(p.command.String(), typed, *asked)
	if err != nil {
		return p, err
	}
	p.costSettled = true
	if line == p.command.String() {
		return p, nil
	}
	cmd, err := combat.Parse(line)
	if err != nil {
		return p, err
	}
	p.command, p.spelt, p.preview = cmd, cmd, p.begun.Snapshot.Preview(cmd)
	for range p.given {
		p.spelt, _ = p.spelt.WithRoll(rollentry.ProgramRolls) // which always parses
	}
	if p.preview.Refusal != nil {
		return p, p.preview.Refusal
	}
	return p, nil
}

// wantsCost reports whether the GM has yet to be asked for a card's cost.
func (p pending) wantsCost() bool { return p.preview.Cost != nil && !p.costSettled }

// newCostPrompt asks for the cost of a command that has no roll to ask it with. It says what it wants,
// since after a guard the number that comes to mind is the guard value.
func newCostPrompt(e env, waiting pending) *input {
	asked := waiting.preview.Cost
	in := newInput(e.t("card.ask_cost", view.Name(asked.Who)), strconv.Itoa(asked.Last), func(value string, _ env) action {
		next, err := waiting.withCost(value)
		return sequence{failIf(err), proceed{next}}
	})
	in.notes = func(e env) canvas.Line {
		return e.pen().Say(view.Say("card.cost_wanted", view.Term("verb", waiting.preview.Verb)), canvas.Plain)
	}
	return in
}

// askCostToo gives a roll's prompt a second field, which Tab goes to and from. Enter accepts both.
func askCostToo(e env, in *input, waiting pending, accept func(p pending, roll string, e env) action) {
	roll, cost := in.editor, newEditor(strconv.Itoa(waiting.preview.Cost.Last))
	rollTitle, rollHints := in.title, in.hints
	costHints := []pane.Hint{e.hint("enter", "hint.accept"), e.hint("tab", "card.to_roll"), e.hint("esc", "hint.back_out")}
	toRoll := func() {
		in.editor, in.hints = roll, append([]pane.Hint{e.hint("tab", "card.to_cost")}, rollHints...)
		in.title = e.t("card.with_cost", view.Text(rollTitle), view.Text(cmp.Or(cost.value(), "0")))
	}
	toCost := func() {
		in.editor, in.hints, cost.fresh = cost, costHints, true
		in.title = e.t("card.with_roll", view.Text(rollTitle), view.Text(cmp.Or(roll.value(), "?")))
	}
	toRoll()
	in.onKey = func(k keyPress, _ env) (action, bool) {
		switch {
		case k.name != "tab" && k.name != "shift+tab":
			return nil, false
		case in.editor == roll:
			toCost()
		default:
			toRoll()
		}
		return nil, true
	}
	in.accept = func(_ string, e env) action {
		next, err := waiting.withCost(cost.value())
		if err != nil {
			toCost()
			return failure{err}
		}
		toRoll() // where any mistake that is left must be
		return accept(next, strings.TrimSpace(roll.value()), e)
	}
}
