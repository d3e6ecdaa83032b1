package screen

import (
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/pane"
)

// rollHints gives an example of each way to answer. Enter comes last, where the dice are known.
func rollHints(e env, roll view.Roll) []pane.Hint {
	hint := func(example, label string) pane.Hint { return pane.Hint{Key: example, Label: e.t(label)} }
	exampleTotal, exampleFaces := exampleOf(roll.Pool)
	total, faces, enter := hint(exampleTotal, "hint.total"), hint(exampleFaces, "hint.faces"), e.hint("enter", "hint.roll_for_me")
	successes, plain := hint("3", "wanted.hint_successes"), roll.Wanted.What.IsZero()
	switch {
	case plain && roll.Pool == "":
		return []pane.Hint{total, hint(roll.Sample, "hint.expression")}
	case plain && !strings.Contains(exampleFaces, " "): // one number is always the total
		return []pane.Hint{total, enter}
	case plain:
		return []pane.Hint{total, faces, enter}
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

// exampleOf returns a total and faces to show, which a sum of only a few dice could really give.
func exampleOf(notation string) (total, faces string) {
	some := []int{10, 8, 5}
	sum := 0
	if expr, err := dice.Parse(notation); err == nil {
		if p, single := expr.Pool(); single && p == dice.D10(p.Count, p.Bonus) && p.Count > 0 && p.Count <= len(some) {
			some, sum = some[len(some)-p.Count:], p.Bonus
		}
	}
	var written []string
	for _, face := range some {
		sum, written = sum+face, append(written, strconv.Itoa(face))
	}
	return strconv.Itoa(sum), strings.Join(written, " ")
}
