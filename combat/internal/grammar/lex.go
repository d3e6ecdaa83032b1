package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/view"
	"engage/rules/narrow"
)

// A TokenKind says how a token was written.
type TokenKind uint8

// The kinds of token.
const (
	Word      TokenKind = iota
	Quotation           // its text is what stood between the quotes
	Mark                // one of , + : = !
	Block               // a [list] or {map}, as typed
)

// A Token is one piece of a line.
type Token struct {
	Kind       TokenKind
	Glued      bool // no space stands before it
	Text       string
	Start, End int // in the line
}

// Is reports whether the token is this mark.
func (t Token) Is(mark string) bool { return t.Kind == Mark && t.Text == mark }

// asMark returns the ASCII mark that a character stands for in a command, or else the character itself.
func asMark(r rune) rune {
	switch r {
	case '“', '”':
		return '"'
	case '、':
		return ','
	}
	return narrow.Rune(r)
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,+:="`, asMark(r)) }

// A lexer cuts a line into tokens, one at a time: what follows some verbs is not cut at all.
type lexer struct {
	line string
	at   int
}

func (l *lexer) rest() string { return strings.TrimSpace(l.line[l.at:]) }

func (l *lexer) next() (t Token, ok bool, err *view.Refusal) {
	tail := strings.TrimLeftFunc(l.line[l.at:], unicode.IsSpace)
	if tail == "" {
		return t, false, nil
	}
	t.Start = len(l.line) - len(tail)
	t.Glued = t.Start == l.at && l.at > 0
	first, size := utf8.DecodeRuneInString(tail)
	first = asMark(first)
	switch first {
	case ',', '+', ':', '=', '!':
		t.Kind, t.Text = Mark, string(first)
	case '"':
		t.Kind = Quotation
		t.Text, size = unquote(tail)
		if size == 0 {
			return t, false, view.Invalid("syntax.open_quote", view.Text(tail))
		}
	case '[', '{':
		t.Kind = Block
		size = blockLength(tail)
		if size == 0 {
			return t, false, view.Invalid("syntax.open_bracket", view.Text(string(first)))
		}
		t.Text = tail[:size]
	default:
		size = strings.IndexFunc(tail, endsWord)
		if size < 0 {
			size = len(tail)
		}
		t.Text = tail[:size]
	}
	l.at = t.Start + size
	t.End = l.at
	return t, true, nil
}

// wordsAhead returns the plain words that stand next, as many as a verb's label could need, without taking them.
func (l *lexer) wordsAhead() (ahead []string) {
	const most = 5
	rest := *l
	for len(ahead) < most {
		t, ok, _ := rest.next()
		if !ok || t.Kind != Word {
			break
		}
		ahead = append(ahead, t.Text)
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
			if r != '\\' && asMark(r) != '"' {
				b.WriteByte('\\') // as in a Windows path
			}
			b.WriteRune(r)
		case r == '\\':
			escaped = true
		case asMark(r) == '"':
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
		switch n := asMark(r); {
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

// Spell makes the token this word, in quotes if it is a name that needs them.
func (t *Token) Spell(text string, isName bool) {
	t.Kind, t.Text = Word, text
	if isName && Quote(text) != text {
		t.Kind = Quotation
	}
}

// SplitLastWord separates the word that is being typed from the line before it.
func SplitLastWord(line string) (head, partial string) {
	l := lexer{line: line}
	for {
		t, ok, refusal := l.next()
		switch {
		case refusal != nil, ok && t.End == len(line) && t.Kind != Mark:
			return line[:t.Start], line[t.Start:]
		case !ok:
			return line, ""
		}
	}
}
