package grammar

import (
	"strings"

	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// A RollForm is a way of giving a roll.
type RollForm uint8

// The forms of a roll.
const (
	LeftToUs  RollForm = iota // a question mark, which leaves the roll to the program
	Announced                 // a total, or a failure
	ByFaces
	ByExpression // such as 5dx+2, for a pool that only the GM knows
)

// A Roll is one of the rolls after a command's "=".
type Roll struct {
	Form  RollForm
	Total int
	Told  Told
	Faces []int
	Expr  *dice.Expr
	Text  string // of Expr, as typed
}

// Told is what the table may say of a roll besides its total.
type Told struct {
	Failure Failure
	// Included, if it is set, is the bonus that the total holds. It replaces any that a rule would add.
	Included *int
	Marking  view.Marking
}

// A Failure is a way in which a roll scores 0 and fails whatever it is up against.
type Failure string

// The failures.
const (
	Fumbled Failure = "fumble"
	Failed  Failure = "fail" // for want of dice
)

// Including stands between a total and the bonus that it holds.
const Including = " including "

func parseRolls(text string) ([]Roll, *view.Refusal) {
	text = strings.ReplaceAll(words.Fold(text), "、", ",")
	var rolls []Roll
	for text != "" {
		end := strings.IndexByte(text, ',')
		if text[0] == '[' {
			end = strings.IndexByte(text, ']') + 1
			if end == 0 {
				return nil, view.Invalid("syntax.open_bracket", view.Text("["))
			}
		} else if end < 0 {
			end = len(text)
		}
		roll, complaint := parseRoll(strings.TrimSpace(text[:end]))
		if !complaint.IsZero() {
			return nil, &view.Refusal{Message: complaint}
		}
		if len(rolls) == maxRolls {
			return nil, TooLong()
		}
		rolls = append(rolls, roll)
		text = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text[end:]), ","))
	}
	return rolls, nil
}

func parseRoll(text string) (roll Roll, complaint view.Message) {
	if text == "?" || text == "" {
		return roll, complaint
	}
	if text[0] == '[' {
		roll.Form = ByFaces
		for face := range strings.FieldsFuncSeq(text[1:len(text)-1], func(r rune) bool { return r == ' ' || r == ',' }) {
			n, complaint := schema.ParseInt(face, 1, schema.MaxNumber)
			if !complaint.IsZero() {
				return roll, complaint
			}
			roll.Faces = append(roll.Faces, n)
		}
		return roll, complaint
	}
	if failure, ok := words.Match(text, []Failure{Fumbled, Failed}); ok {
		return Roll{Form: Announced, Told: Told{Failure: failure}}, complaint
	}
	word, rest, _ := strings.Cut(text, " ")
	if marking, ok := words.Match(word, []view.Marking{view.AsTotal, view.Unhalved}); ok {
		return parseResult(strings.TrimSpace(rest), Told{Marking: marking})
	}
	return parseResult(text, Told{})
}

// parseResult reads a number, or the dice that are to give one.
func parseResult(text string, told Told) (roll Roll, complaint view.Message) {
	roll.Told = told
	if text == "" {
		return roll, view.Say("roll.unreadable", view.Text(string(told.Marking)))
	}
	total, bonus, hasBonus := strings.Cut(text, Including)
	if _, isNumber := words.Number(total); isNumber {
		roll.Form = Announced
		roll.Total, complaint = schema.ParseInt(total, -schema.MaxNumber, schema.MaxNumber)
		if hasBonus && complaint.IsZero() {
			roll.Told.Included = new(int)
			*roll.Told.Included, complaint = schema.ParseInt(bonus, -schema.MaxNumber, schema.MaxNumber)
		}
		return roll, complaint
	}
	_, once, err := dice.CutRepeat(text) // only one roll is asked for
	if err != nil {
		return roll, schema.DiceFault(err)
	}
	expr, err := dice.Parse(once)
	if err != nil || expr.Comment() != "" {
		return roll, view.Say("roll.unreadable", Abridged(text))
	}
	return Roll{Form: ByExpression, Told: told, Expr: &expr, Text: text}, complaint
}
