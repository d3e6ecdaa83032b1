package screen

import (
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// sayWanted says which number to type, and what will become of it.
func sayWanted(p pane.Pen, wanted view.Wanted) canvas.Line {
	if len(wanted.Then) == 0 {
		return p.Say(view.Say("wanted.as_is", wanted.What), canvas.Plain)
	}
	return p.Say(view.Say("wanted.then", wanted.What, view.List(wanted.Then...)), canvas.Plain)
}

// rollHints gives an example of each way to answer. Enter comes last, where the dice are known.
func rollHints(e env, roll view.Roll) []pane.Hint {
	hint := func(example, label string) pane.Hint { return pane.Hint{Key: example, Label: e.t(label)} }
	faces, enter := hint("10 8 5", "hint.faces"), e.hint("enter", "hint.roll_for_me")
	successes, plain := hint("3", "wanted.hint_successes"), roll.Wanted.What.IsZero()
	switch {
	case plain && roll.Pool == "":
		return []pane.Hint{hint("23", "hint.total"), hint(roll.Sample, "hint.expression")}
	case plain:
		return []pane.Hint{hint("23", "hint.total"), faces, enter}
	case roll.Wanted.Number == view.AsTotal:
		return []pane.Hint{hint("15", "wanted.hint_total"), hint("[8]", "wanted.hint_die"), enter}
	case roll.Wanted.Dice == view.Unhalved:
		return []pane.Hint{successes, hint("ww N", "wanted.hint_dice_halved")}
	case roll.Pool == "":
		return []pane.Hint{successes, hint("ww N", "wanted.hint_dice")}
	case roll.Pool == dice.D10(1, 0).String():
		return []pane.Hint{hint("8", "wanted.hint_face"), enter}
	}
	return []pane.Hint{successes, faces, enter}
}

// markTyped writes an answer so that the command reads it as the prompt asked for it.
// Dice with a bonus of their own give the same kind of number as one that is announced.
func markTyped(typed string, wanted view.Wanted) string {
	if _, err := strconv.Atoi(typed); err == nil {
		return wanted.Number.Mark(typed)
	}
	expr, err := dice.Parse(typed)
	switch {
	case err != nil || expr.Comment() != "":
		return typed
	case wanted.Number != "" && strings.ContainsAny(typed, "+-"):
		return wanted.Number.Mark(typed)
	}
	return wanted.Dice.Mark(typed)
}

// markSlip is markTyped for a bot's result, which is a number unless the roll has failed.
func markSlip(typed string, wanted view.Wanted) string {
	if strings.IndexAny(typed, "0123456789") != 0 {
		return typed
	}
	return wanted.Dice.Mark(typed)
}

// isChanceDie reports whether a pool has run out of dice. Its modifiers say so, and "ww -6" would only puzzle.
func isChanceDie(notation string) bool {
	expr, err := dice.Parse(notation)
	pool, single := expr.Pool()
	return err == nil && single && pool.Kind == dice.WW && pool.Count <= 0
}
