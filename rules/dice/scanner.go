package dice

import (
	"strings"
	"unicode/utf8"

	"engage/rules/narrow"
)

// endOfText is what a scanner sees after the last character.
const endOfText rune = -1

// scanner walks over notation. It folds each character as it goes rather than the text beforehand,
// so that comments and errors keep what was typed. Copying it is the way to look ahead.
type scanner struct {
	text string
	at   int // a byte offset
}

// fold maps the ways of typing a character to one: lower case, half width, plain operators.
func fold(r rune) rune {
	r = narrow.Rune(r)
	switch {
	case 'A' <= r && r <= 'Z':
		return r + 'a' - 'A'
	case r == 'ー', r == 'ｰ': // a Japanese keyboard's minus key types the long vowel mark
		return '-'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	case r == '≧':
		return '≥'
	}
	return r
}

func (s *scanner) next() rune {
	if s.at == len(s.text) {
		return endOfText
	}
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	s.at += size
	return fold(r)
}

func (s *scanner) peek() rune {
	ahead := *s
	return ahead.next()
}

// accept moves past word if it comes next.
func (s *scanner) accept(word string) bool {
	ahead := *s
	for _, r := range word {
		if ahead.next() != r {
			return false
		}
	}
	*s = ahead
	return true
}

func (s *scanner) skipSpace() {
	for s.peek() == ' ' {
		s.next()
	}
}

// operator moves past the next character and the spaces around it, if it is a or b, and returns
// it; otherwise it returns 0.
func (s *scanner) operator(a, b rune) rune {
	ahead := *s
	r := ahead.next()
	for r == ' ' {
		r = ahead.next()
	}
	if r != a && r != b {
		return 0
	}
	ahead.skipSpace()
	*s = ahead
	return r
}

// sign moves past any run of plus and minus signs, and returns 1 or -1.
func (s *scanner) sign() int {
	sign := 1
	for {
		switch s.operator('+', '-') {
		case 0:
			return sign
		case '-':
			sign = -sign
		}
	}
}

func (s *scanner) rest() string { return s.text[s.at:] }

// unexpected is the error for whatever comes next.
func (s *scanner) unexpected() error {
	if strings.TrimSpace(s.rest()) == "" {
		return s.fail(FaultIncomplete, 0)
	}
	return textError(FaultSyntax, s.rest(), utf8.RuneCountInString(s.text[:s.at])+1)
}

// fail is an error about the text as a whole.
func (s *scanner) fail(fault Fault, number int) error {
	return textError(fault, strings.TrimSpace(s.text), number)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsNumber(r rune) bool { return isDigit(r) || r == '(' || r == '[' }
