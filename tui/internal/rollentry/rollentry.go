// Package rollentry asks for the table's numbers and writes them into a command, in the same way on
// the GM's screen and on a player's phone.
package rollentry

import (
	"cmp"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/narrow"
	"engage/tui/internal/chat"
)

// ProgramRolls stands for a roll that is left to the program.
const ProgramRolls = "?"

// fold also takes the long vowel mark for a minus, since that is what a Japanese keyboard's minus key types.
func fold(typed string) string {
	return strings.NewReplacer("ー", "-", "ｰ", "-").Replace(strings.ToLower(strings.Map(narrow.Rune, strings.TrimSpace(typed))))
}

// SayWanted says which number to type, and what will become of it.
func SayWanted(wanted view.Wanted) view.Message {
	if len(wanted.Then) == 0 {
		return view.Say("wanted.as_is", wanted.What)
	}
	return view.Say("wanted.then", wanted.What, view.List(wanted.Then...))
}

// Pool returns the dice to show for a roll. It returns nothing for a pool of no dice, because the modifiers explain
// that and "ww -6" would confuse.
func Pool(roll view.Roll) string {
	expr, err := dice.Parse(roll.Pool)
	if pool, single := expr.Pool(); err == nil && single && pool.Kind == dice.WW && pool.Count <= 0 {
		return ""
	}
	return roll.Pool
}

// Roll writes what was typed as the command language has it. An empty answer leaves the roll to the program, several
// numbers are faces, and a bot's answer is read as the tray reads it.
func Roll(typed string, awaited view.Roll) string {
	if reading := chat.Read(typed); len(reading.Rolls) == 1 && reading.Rolls[0].Answers(awaited) {
		return FromBot(reading.Rolls[0], awaited)
	}
	typed = fold(typed)
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,、", r) })
	switch {
	case len(parts) == 0:
		return ProgramRolls
	case len(parts) > 1 && strings.Trim(strings.Join(parts, ""), "0123456789") == "":
		return "[" + strings.Join(parts, " ") + "]"
	}
	return mark(typed, awaited.Wanted)
}

// FromBot writes a bot's result. A number is marked as coming straight from the dice; a failed roll needs no mark.
func FromBot(result chat.Roll, awaited view.Roll) string {
	typed := result.Typed(awaited)
	if strings.IndexAny(typed, "0123456789") != 0 {
		return typed
	}
	return awaited.Wanted.Dice.Mark(typed)
}

// mark adds the sign that tells the command which kind of number was asked for. Dice that include their own bonus
// give the same kind of number as a total that a player announces.
func mark(typed string, wanted view.Wanted) string {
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

// WithCost adds the cost that was typed to a line that has no rolls yet. The line is unchanged where
// there is nothing to pay and no earlier cost to forget.
func WithCost(line, typed string, asked view.Cost) (string, error) {
	cost, err := strconv.Atoi(cmp.Or(fold(typed), "0"))
	switch {
	case err != nil || cost < 0:
		return line, &view.Refusal{Message: view.Say("card.bad_cost", view.Text(typed))}
	case cost == 0 && asked.Last == 0:
		return line, nil
	}
	return strings.TrimSuffix(line, " =") + " cost " + strconv.Itoa(cost), nil
}
