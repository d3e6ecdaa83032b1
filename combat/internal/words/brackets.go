package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unwrap takes off the brackets in which a book prints a term, such as 〈白兵〉 or 《邪毒》.
func Unwrap(s string) string {
	if head, inside, ok := CutBrackets(s); ok && head == "" {
		return inside
	}
	return strings.TrimSpace(s)
}

// CutBrackets splits text that ends in its first pair of brackets, of any kind, such as 邪毒（３）.
func CutBrackets(s string) (head, inside string, ok bool) {
	s = strings.TrimSpace(s)
	start, depth := strings.IndexFunc(s, Opens), 0
	if start < 0 {
		return s, "", false
	}
	for i, r := range s[start:] {
		switch {
		case Opens(r):
			depth++
		case Closes(r):
			depth--
		}
		if depth > 0 {
			continue
		}
		if start+i+utf8.RuneLen(r) < len(s) {
			break
		}
		_, size := utf8.DecodeRuneInString(s[start:])
		return strings.TrimSpace(s[:start]), strings.TrimSpace(s[start+size : start+i]), true
	}
	return s, "", false
}

// Opens reports whether r is an opening bracket. People type < in place of 〈.
func Opens(r rune) bool { return unicode.Is(unicode.Ps, r) || r == '<' || r == '＜' }

// Closes reports whether r is a closing bracket.
func Closes(r rune) bool { return unicode.Is(unicode.Pe, r) || r == '>' || r == '＞' }
