package screen

import (
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/pane"
)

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

// markSlip marks a bot's result, which is a number unless the roll has failed, as coming straight from dice.
func markSlip(typed string, wanted view.Wanted) string {
	if strings.IndexAny(typed, "0123456789") != 0 {
		return typed
	}
	return wanted.Dice.Mark(typed)
}
