package core

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/words"
	"engage/combat/view"
)

type tokenKind uint8

const (
	wordToken   tokenKind = iota
	quotedToken           // text is what stood between the quotes
	markToken             // one of , + : = !
	blockToken            // a [list] or {map}, as typed
)

type token struct {
	kind       tokenKind
	glued      bool // no space stands before it
	text       string
	start, end int // in the line
}

func (t token) is(mark string) bool { return t.kind == markToken && t.text == mark }

// narrow returns the ASCII twin of a character that an IME sends in full width.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '“' || r == '”':
		return '"'
	case r == '、':
		return ','
	}
	return r
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,+:="`, narrow(r)) }

// A lexer cuts a line into tokens, one at a time: what follows some verbs is not cut at all.
type lexer struct {
	line string
	at   int
}

func (l *lexer) rest() string { return strings.TrimSpace(l.line[l.at:]) }

func (l *lexer) next() (t token, ok bool, err *view.Refusal) {
	tail := strings.TrimLeftFunc(l.line[l.at:], unicode.IsSpace)
	if tail == "" {
		return t, false, nil
	}
	t.start = len(l.line) - len(tail)
	t.glued = t.start == l.at && l.at > 0
	first, size := utf8.DecodeRuneInString(tail)
	first = narrow(first)
	switch first {
	case ',', '+', ':', '=', '!':
		t.kind, t.text = markToken, string(first)
	case '"':
		t.kind = quotedToken
		t.text, size = unquote(tail)
		if size == 0 {
			return t, false, invalid("syntax.open_quote", view.Text(tail))
		}
	case '[', '{':
		t.kind = blockToken
		size = blockLength(tail)
		if size == 0 {
			return t, false, invalid("syntax.open_bracket", view.Text(string(first)))
		}
		t.text = tail[:size]
	default:
		size = strings.IndexFunc(tail, endsWord)
		if size < 0 {
			size = len(tail)
		}
		t.text = tail[:size]
	}
	l.at = t.start + size
	t.end = l.at
	return t, true, nil
}

// wordsAhead returns the plain words that stand next, as many as a verb's label could need, without taking them.
func (l *lexer) wordsAhead() (ahead []string) {
	const most = 5
	rest := *l
	for len(ahead) < most {
		t, ok, _ := rest.next()
		if !ok || t.kind != wordToken {
			break
		}
		ahead = append(ahead, t.text)
	}
	return ahead
}

// unquote reads the quotation that s starts with. Its length is 0 if it is never closed.
func unquote(s string) (text string, length int) {
	var b strings.Builder
	escaped := false
	for i, r := range s {
		switch {
		case i == 0:
		case escaped:
			escaped = false
			if r != '\\' && narrow(r) != '"' {
				b.WriteByte('\\') // as in a Windows path
			}
			b.WriteRune(r)
		case r == '\\':
			escaped = true
		case narrow(r) == '"':
			return b.String(), i + utf8.RuneLen(r)
		default:
			b.WriteRune(r)
		}
	}
	return "", 0
}

// blockLength returns the length of the bracketed block that s starts with, or 0.
func blockLength(s string) int {
	depth, quoted, escaped := 0, false, false
	for i, r := range s {
		switch n := narrow(r); {
		case escaped:
			escaped = false
		case quoted:
			escaped, quoted = r == '\\', r != '"'
		case r == '"':
			quoted = true
		case n == '[' || n == '{':
			depth++
		case n == ']' || n == '}':
			depth--
			if depth == 0 {
				return i + utf8.RuneLen(r)
			}
		}
	}
	return 0
}

// keywords are the words that a name must be quoted not to be taken for.
var keywords = []string{"all", "with", "on", "off", "at", "to", "from", "toward", "via", "until", "for", "vs", "free", "fast", "dead"}

// Quote writes a name as a command needs it.
func Quote(name string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_'
	}
	if name == "" || strings.ContainsFunc(name, special) {
		return quote(name)
	}
	_, number := words.Number(name)
	if _, keyword := words.MatchListed(name, keywords); number || keyword {
		return quote(name)
	}
	return name
}

func quote(s string) string {
	var b strings.Builder
	b.Grow(len(s) + 2)
	b.WriteByte('"')
	for _, r := range s {
		if r == '\\' || narrow(r) == '"' {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	b.WriteByte('"')
	return b.String()
}

// QuoteAll writes names with sep between them.
func QuoteAll(names []string, sep string) string {
	quoted := slices.Clone(names)
	for i, name := range names {
		quoted[i] = Quote(name)
	}
	return strings.Join(quoted, sep)
}
