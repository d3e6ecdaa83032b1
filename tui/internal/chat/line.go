package chat

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"engage/rules/narrow"
)

const digits = "0123456789"

// A line holds one line of chat in two forms. Each character of text is the plain form of the same one of written.
type line struct {
	text    string // for recognising: half-width, with a space for any blank and > for any arrow
	written string // for names, which keep their spelling
	number  int
	// The selection begins in the first line and ends in the last, so only those can have lost a part.
	first, last bool
}

func newLine(written string, number int) line {
	written = strings.TrimFunc(written, isBlank)
	l := line{text: strings.Map(plain, written), written: written, number: number}
	for _, mark := range editedMarks {
		if rest, edited := strings.CutSuffix(l.text, mark); edited {
			return l.slice(0, len(rest))
		}
	}
	return l
}

var editedMarks = []string{"[編集済]", "(編集済)", "(edited)", "(已編輯)", "(已编辑)"}

func plain(r rune) rune {
	switch {
	case r == '→' || r == '⇒' || r == '➔' || r == '➯':
		return '>'
	case isBlank(r):
		return ' '
	}
	return narrow.Rune(r)
}

func isBlank(r rune) bool {
	if '\u3001' <= r && r < '\uFEFF' { // Chinese and Japanese text lies in this range, which has no blanks
		return false
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200B' || r == '\uFEFF'
}

// slice returns the part between two offsets into the text, without blanks at its ends.
func (l line) slice(from, to int) line {
	to = from + len(strings.TrimRight(l.text[from:to], " "))
	from = to - len(strings.TrimLeft(l.text[from:to], " "))
	rest := l.written[sizeOf(l.written, utf8.RuneCountInString(l.text[:from])):]
	l.text = l.text[from:to]
	l.written = rest[:sizeOf(rest, utf8.RuneCountInString(l.text))]
	return l
}

// sizeOf returns how many bytes the first runes of s take.
func sizeOf(s string, runes int) int {
	for at := range s {
		if runes == 0 {
			return at
		}
		runes--
	}
	return len(s)
}

// match returns the whole match and then the pattern's groups, or nil. A group that took no part is empty.
func (l line) match(pattern *regexp.Regexp) (groups []line) {
	const longest = 4000 // more than any bot writes; it bounds the time spent on one line
	if len(l.text) > longest {
		return nil
	}
	at := pattern.FindStringSubmatchIndex(l.text)
	for i := 0; i < len(at); i += 2 {
		groups = append(groups, l.slice(max(at[i], 0), max(at[i+1], 0)))
	}
	return groups
}

// name returns the line as written, safe to print and with single spaces.
func (l line) name() string {
	return strings.Clone(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(l.written, "\uFFFD"), isBlank), " "))
}

// repeats yields a line whole, or in parts if a repeat's results have been run together: "#1 (…) > 7 #2 (…) > 3".
func (l line) repeats() iter.Seq[line] {
	return func(yield func(line) bool) {
		rest := l
		for from := 0; ; {
			at := strings.Index(rest.text[from:], " #")
			if at < 0 {
				yield(rest)
				return
			}
			at += from
			from = at + len(" #")
			if after := strings.TrimLeft(rest.text[from:], digits); len(after) < len(rest.text[from:]) && strings.HasPrefix(after, " (") {
				part := rest.slice(0, at)
				part.last = false
				if !yield(part) {
					return
				}
				rest.written = rest.written[sizeOf(rest.written, utf8.RuneCountInString(rest.text[:at+1])):]
				rest.text, rest.first, from = rest.text[at+1:], false, 0
			}
		}
	}
}

// consistsOf reports whether s has something in it, and only these characters.
func consistsOf(s, characters string) bool { return s != "" && strings.Trim(s, characters) == "" }

// onFirstUse puts off compiling a pattern, which would slow the start of every run.
func onFirstUse(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
