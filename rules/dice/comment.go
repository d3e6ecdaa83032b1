package dice

import "strings"

// operators are the characters that can join a number to an expression, with the comparisons that
// other dice bots know, so that those are refused rather than taken for a comment.
const operators = "+-*/@>=<≥≤≦"

// atComment reports whether a space and then a comment come next. Text that could be more of the roll never
// counts as a comment, since dropping the 5 of "10dx + 5" would silently give a wrong total.
func (s *scanner) atComment() bool {
	ahead := *s
	if ahead.next() != ' ' {
		return false
	}
	ahead.skipSpace()
	switch r := ahead.peek(); {
	case r == '+':
		return false
	case r == '@': // the bots stop at the space, and "@100" is how players note their erosion
		return true
	case strings.ContainsRune(operators, r):
		for r == ' ' || strings.ContainsRune(operators, r) {
			ahead.next()
			r = ahead.peek()
		}
		return r != endOfText && !startsNumber(r) && !ahead.atLoneDie()
	}
	return !ahead.atStrayDice()
}

// atStrayDice reports whether the next word is the second half of "10 dx" or "2 d6".
func (s *scanner) atStrayDice() bool {
	ahead := *s
	if !ahead.accept("dx") && !ahead.accept("d") {
		return false
	}
	r := ahead.next()
	if r == '-' {
		r = ahead.next() // D-Lois is a word
	}
	return r == endOfText || r == ' ' || startsNumber(r) || strings.ContainsRune(operators, r)
}
