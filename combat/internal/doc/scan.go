package doc

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"engage/combat/view"
)

// A skeleton is a document in strict YAML with a short placeholder for each scalar, line for line.
// The YAML parser sees nothing else, so it never meets full-width punctuation, never turns 010 into
// 8, and never gets the deep nesting, long keys or missing values that make it slow.
type skeleton struct {
	text     []byte
	scalars  []scalar
	brackets []int // the line of each flow collection, in the order of opening
}

const placeholder = "s"

type scalar struct {
	text  string
	line  int
	plain bool // it had no quotes, so null and << have their meaning
}

// A scanner makes the skeleton of a text, and enforces the limits on the way.
type scanner struct {
	skeleton
	rest        string // what is still to be read
	line        int
	written     int // the line that the skeleton has reached
	wideColumns int // of a tab or a full-width character in the indentation

	levels  []level
	key     string // the latest key
	literal bool   // !!str stands before the next scalar
	pending int    // the line of a key, dash or anchor that has no value yet; else 0
}

func scan(text string, wideColumns int) (*skeleton, error) {
	s := scanner{rest: text, line: 1, written: 1, wideColumns: wideColumns, pending: 1}
	return &s.skeleton, s.document()
}

func (s *scanner) fail(m view.Message) error { return problem(s.line, m) }

func (s *scanner) write(text string) { s.text = append(s.text, text...) }

func (s *scanner) writeScalar(v scalar) {
	s.text = strconv.AppendInt(append(s.text, placeholder...), int64(len(s.scalars)), 10)
	v.plain, s.literal = v.plain && !s.literal, false
	s.scalars = append(s.scalars, v)
}

// advance consumes n bytes.
func (s *scanner) advance(n int) {
	s.line += strings.Count(s.rest[:n], "\n")
	s.rest = s.rest[n:]
}

// accept consumes the next character if it is one of chars.
func (s *scanner) accept(chars string) bool {
	if !startsWithAny(s.rest, chars) {
		return false
	}
	_, size := utf8.DecodeRuneInString(s.rest)
	s.advance(size)
	return true
}

func (s *scanner) skipBlanks() { s.rest = trimBlanks(s.rest) }

// skipSpace consumes blanks, comments and line ends.
func (s *scanner) skipSpace() {
	s.advance(len(s.rest) - len(nextContent(s.rest)))
	s.skipBlanks()
}

// anchor consumes what may stand before a value, writing an anchor and dropping a tag.
func (s *scanner) anchor() {
	for anchored, literal := false, false; ; s.skipBlanks() {
		switch {
		case strings.HasPrefix(s.rest, "!!") && isTag(leadingName(s.rest[2:])):
			literal = leadingName(s.rest[2:]) == "str"
			s.advance(2 + len(leadingName(s.rest[2:])))
		case !anchored && s.reference("&"):
			s.write(" ")
			anchored = true
		default:
			s.literal = literal
			return
		}
	}
}

func isTag(name string) bool {
	return strings.Contains(" str int float bool null map seq ", " "+name+" ")
}

// reference consumes an anchor or an alias, as mark says.
func (s *scanner) reference(mark string) bool {
	after, ok := strings.CutPrefix(s.rest, mark)
	if !ok || leadingName(after) == "" {
		return false
	}
	name := leadingName(after)
	s.write(mark)
	s.writeScalar(scalar{text: name, line: s.line})
	s.rest = after[len(name):]
	return true
}

func leadingName(s string) string {
	if end := strings.IndexFunc(s, func(r rune) bool { return isBlank(r) || strings.ContainsRune("\n,[]{}，］｝", r) }); end >= 0 {
		return s[:end]
	}
	return s
}

func isBlank(r rune) bool {
	return r == ' ' || r == '\t' || r == '　' || r == '\u00A0' || r == '\u202F' || r >= '\u2000' && r <= '\u200B'
}

func trimBlanks(s string) string { return strings.TrimLeftFunc(s, isBlank) }

func startsWithAny(s, chars string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return strings.ContainsRune(chars, r)
}

// startsWithGap reports whether s starts with a blank or the end of its line.
func startsWithGap(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return s == "" || r == '\n' || isBlank(r)
}

// endsLine reports whether nothing but blanks and a comment is left of the line.
func endsLine(s string) bool {
	s = trimBlanks(s)
	return s == "" || startsWithAny(s, "\n#＃")
}

// nextContent drops the lines, or the rest of a line, that hold only blanks and comments.
func nextContent(s string) string {
	for s != "" && endsLine(s) {
		_, s, _ = strings.Cut(s, "\n")
	}
	return s
}
