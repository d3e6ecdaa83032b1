package dice

import (
	"fmt"
	"strconv"
)

// The limits of an expression or a pool.
const (
	MaxDice   = 1000      // dice in the first wave, and sides of a die
	MaxNumber = 1_000_000 // magnitude of any number, intermediate ones too

	maxMultiplied = 1000 // the most that multiplied dice may show, which keeps their odds quick
	maxDepth      = 64   // brackets within brackets
	maxLength     = 4096 // bytes of text
)

// Fault is the cause of an [Error].
type Fault string

// The faults, each with what the error's Text and Number hold.
const (
	FaultEmpty          Fault = "empty"            // nothing
	FaultSyntax         Fault = "syntax"           // the unreadable text; its column, from 1
	FaultIncomplete     Fault = "incomplete"       // the expression
	FaultTooLong        Fault = "too_long"         // the start of the expression; the limit
	FaultTooDeep        Fault = "too_deep"         // the expression; the limit
	FaultTooBig         Fault = "too_big"          // the number; the limit
	FaultTooManyDice    Fault = "too_many_dice"    // the count; the limit
	FaultSides          Fault = "bad_sides"        // the sides; the limit
	FaultAgain          Fault = "bad_again"        // the again value; the lowest allowed
	FaultDivisionByZero Fault = "division_by_zero" // the expression
	FaultMisplacedDice  Fault = "misplaced_dice"   // the expression
	FaultMixedDice      Fault = "mixed_dice"       // the expression
	FaultTwoCriticals   Fault = "two_criticals"    // the expression
	FaultUnknownName    Fault = "unknown_name"     // the name
	FaultRepeats        Fault = "bad_repeats"      // the number of times; the limit
	FaultTooFewFaces    Fault = "too_few_faces"    // the roll; how many more are needed at least
	FaultTooManyFaces   Fault = "too_many_faces"   // the roll; how many are left over
	FaultFace           Fault = "bad_face"         // the face; the sides of its die
)

// Error says why dice could not be read or rolled, as data that can be worded in any language.
type Error struct {
	Fault  Fault
	Text   string
	Number int
}

// Error words the fault in English.
func (e *Error) Error() string {
	switch e.Fault {
	case FaultEmpty:
		return "nothing to read: write a number, or dice such as 3d10+6"
	case FaultSyntax:
		return fmt.Sprintf("cannot read %q at character %d: write dice like 3d10+6, 10dx+5@8 or ww 8a9+2", e.Text, e.Number)
	case FaultIncomplete:
		return fmt.Sprintf("%q ends too soon: add the missing number or closing bracket", e.Text)
	case FaultTooLong:
		return fmt.Sprintf("%q is longer than the limit of %d bytes: shorten it", e.Text, e.Number)
	case FaultTooDeep:
		return fmt.Sprintf("%q nests brackets past the limit of %d: use fewer", e.Text, e.Number)
	case FaultTooBig:
		return fmt.Sprintf("%s is past the limit of ±%d: use smaller numbers", e.Text, e.Number)
	case FaultTooManyDice:
		return fmt.Sprintf("%s dice are past the limit of %d: roll fewer", e.Text, e.Number)
	case FaultSides:
		return fmt.Sprintf("a die cannot have %s sides: use from 1 to the limit of %d", e.Text, e.Number)
	case FaultAgain:
		return fmt.Sprintf("there is no %s-again: use from %d to 10, or 11 for none", e.Text, e.Number)
	case FaultDivisionByZero:
		return fmt.Sprintf("%q divides by zero: change the divisor", e.Text)
	case FaultMisplacedDice:
		return fmt.Sprintf("%q has dice where a number belongs: only add dice, and put a computed count in brackets, as in (3+2)dx", e.Text)
	case FaultMixedDice:
		return fmt.Sprintf("%q mixes or subtracts dice where one pool is needed: add dice of one size only", e.Text)
	case FaultTwoCriticals:
		return fmt.Sprintf("%q gives the critical value twice: keep one", e.Text)
	case FaultUnknownName:
		return fmt.Sprintf("a formula cannot read %q: use LV, body, sense, mind, social, hp, max_hp or erosion", e.Text)
	case FaultRepeats:
		return fmt.Sprintf("cannot roll %s times: use from 1 to the limit of %d", e.Text, e.Number)
	case FaultTooFewFaces:
		return fmt.Sprintf("too few faces for %s: add at least %d, wave after wave", e.Text, e.Number)
	case FaultTooManyFaces:
		return fmt.Sprintf("too many faces for %s: remove %d", e.Text, e.Number)
	case FaultFace:
		return fmt.Sprintf("%s is not a face of this die: give one from 1 to %d", e.Text, e.Number)
	}
	return string(e.Fault)
}

// textError quotes no more of the text than fits in a line of a message.
func textError(fault Fault, text string, number int) error {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return &Error{Fault: fault, Text: text, Number: number}
}

func rangeError(fault Fault, value, limit int) error {
	return &Error{Fault: fault, Text: strconv.Itoa(value), Number: limit}
}

func checkNumber(n int) error {
	if n < -MaxNumber || n > MaxNumber {
		return rangeError(FaultTooBig, n, MaxNumber)
	}
	return nil
}

func checkSides(sides int) error {
	if sides < 1 || sides > MaxDice {
		return rangeError(FaultSides, sides, MaxDice)
	}
	return nil
}

func checkCount(count int) error {
	if count > MaxDice {
		return rangeError(FaultTooManyDice, count, MaxDice)
	}
	return checkNumber(count)
}
