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

// Error is for logs and tests. Users read the catalogue's phrase for the fault.
func (e *Error) Error() string { return fmt.Sprintf("%s: %q, %d", e.Fault, e.Text, e.Number) }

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
