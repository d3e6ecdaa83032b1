package journal

import (
	"bytes"
	"iter"
	"strings"

	"engage/combat/view"
)

const maxDepth = 64

// A scanner walks one line of JSON and checks its syntax without building anything. encoding/json
// takes several seconds over a long save, of which opening needs only a few fields.
//
// After its first fault it stands at the end of the line, where every method returns at once.
type scanner struct {
	data []byte
	at   int
	why  view.Message
}

func (s *scanner) fail(why view.Message) {
	if s.why.IsZero() {
		s.why = why
	}
	s.at = len(s.data)
}

func (s *scanner) malformed() { s.fail(view.Say("save.syntax")) }

// finish returns the first fault. Nothing may be left of the line.
func (s *scanner) finish() view.Message {
	s.space()
	if s.at < len(s.data) {
		s.malformed()
	}
	return s.why
}

// peek returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.at < len(s.data) {
		return s.data[s.at]
	}
	return 0
}

func (s *scanner) space() {
	for c := s.peek(); c == ' ' || c == '\t' || c == '\r'; c = s.peek() {
		s.at++
	}
}

func (s *scanner) eat(c byte) bool {
	if s.peek() != c {
		s.space()
		if s.peek() != c {
			return false
		}
	}
	s.at++
	return true
}

func (s *scanner) expect(c byte) bool {
	ok := s.eat(c)
	if !ok {
		s.malformed()
	}
	return ok
}

func (s *scanner) word(w string) bool {
	ok := bytes.HasPrefix(s.data[s.at:], []byte(w))
	if ok {
		s.at += len(w)
	}
	return ok
}

// enter opens an object or an array, and reports whether there is anything in it.
func (s *scanner) enter(open, end byte) bool { return s.expect(open) && !s.eat(end) }

// more moves past a comma, or else past the end of the object or array.
func (s *scanner) more(end byte) bool {
	if s.eat(',') {
		return true
	}
	s.expect(end)
	return false
}

// members yields an object's keys. The caller reads each value.
func (s *scanner) members() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for ok := s.enter('{', '}'); ok; ok = s.more('}') {
			if key := s.text(); !s.expect(':') || !yield(key) {
				return
			}
		}
	}
}

// items yields once for each value of an array, which the caller reads.
func (s *scanner) items() func(func() bool) {
	return func(yield func() bool) {
		for ok := s.enter('[', ']'); ok && yield(); {
			ok = s.more(']')
		}
	}
}

// text returns what stands between the quotes of a string, with its escapes as they are.
func (s *scanner) text() []byte {
	if !s.expect('"') {
		return nil
	}
	data, start := s.data, s.at
	for i := start; i < len(data) && data[i] >= ' '; i++ {
		if c := data[i]; c == '"' {
			s.at = i + 1
			return data[start:i]
		} else if c == '\\' {
			length := escapeLength(data[i+1:])
			i += length
			if length == 0 {
				break
			}
		}
	}
	s.malformed()
	return nil
}

// escapeLength measures what follows a backslash. It is 0 if that is no escape.
func escapeLength(rest []byte) int {
	switch {
	case len(rest) > 0 && strings.IndexByte(`"\/bfnrt`, rest[0]) >= 0:
		return 1
	case len(rest) > 4 && rest[0] == 'u' && len(bytes.Trim(rest[1:5], "0123456789abcdefABCDEF")) == 0:
		return 5
	}
	return 0
}

func (s *scanner) digits() []byte {
	start := s.at
	for c := s.peek(); c >= '0' && c <= '9'; c = s.peek() {
		s.at++
	}
	digits := s.data[start:s.at]
	if len(digits) == 0 || len(digits) > 1 && digits[0] == '0' {
		s.malformed()
	}
	return digits
}

// integer reads a count, which no save needs more than seven digits for.
func (s *scanner) integer() (n int) {
	s.space()
	digits := s.digits()
	if len(digits) > 7 {
		s.malformed()
		return 0
	}
	for _, digit := range digits {
		n = n*10 + int(digit-'0')
	}
	return n
}

// skip passes over any value. Every number in a save is a whole one.
func (s *scanner) skip(depth int) {
	s.space()
	if depth > maxDepth {
		s.malformed()
	}
	switch c := s.peek(); {
	case c == '"':
		s.text()
	case c == '{':
		for ok := s.enter('{', '}'); ok; ok = s.more('}') {
			s.text()
			s.expect(':')
			s.skip(depth + 1)
		}
	case c == '[':
		for ok := s.enter('[', ']'); ok; ok = s.more(']') {
			s.skip(depth + 1)
		}
	case c == '-':
		s.at++
		s.digits()
	case c <= '9':
		s.digits()
	case !s.word("true") && !s.word("false") && !s.word("null"):
		s.malformed()
	}
}
