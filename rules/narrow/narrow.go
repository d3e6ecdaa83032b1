// Package narrow undoes the full-width forms that an input method for Chinese or Japanese types.
package narrow

import (
	"unicode"

	"golang.org/x/text/width"
)

// Rune returns the ASCII twin of a full-width character, a minus sign or any white space, and leaves other
// characters as they are. One character always gives one, so a place in the result is a place in the original.
func Rune(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r <= unicode.MaxASCII:
		return r
	case r == '−':
		return '-'
	}
	if twin := width.LookupRune(r).Folded(); twin != 0 && twin <= unicode.MaxASCII {
		return twin
	}
	return r
}
