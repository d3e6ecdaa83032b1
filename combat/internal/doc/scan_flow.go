package doc

import (
	"strings"
	"unicode/utf8"

	"engage/combat/view"
)

const (
	commas   = ",，、"
	closers  = "]}］｝"
	longWord = 120 // bytes; how far to look ahead for a key
)

// markedValue reads a value that its first character identifies: an alias, a quoted scalar or a collection in
// brackets. At a plain scalar it reads nothing and reports false.
func (s *scanner) markedValue(depth int) (found bool, err error) {
	if name := referenceIn(s.rest, "*"); name != "" {
		s.link().alias, s.link().line = name, s.line
		s.begin(Scalar, s.line)
		s.advance(1 + len(name))
		return true, nil
	}
	if text, n, ok := unquote(s.rest); ok {
		s.setScalar(scalar{text: text, line: s.line})
		s.advance(n)
		return true, nil
	}
	switch {
	case startsWithAny(s.rest, `"'`):
		return true, s.fail(view.Say("doc.open_quote"))
	case startsWithAny(s.rest, "[{") || startsWithAny(s.rest, "［｛") && !isText(s.key) && opensWide(s.rest):
		return true, s.collection(depth + 1)
	}
	return false, nil
}

// opensWide reports whether s starts with a full-width bracket that holds the whole value, unlike
// the one in ［改］ソード.
func opensWide(s string) bool {
	if !startsWithAny(s, "［｛") {
		return false
	}
	depth := 0
	for i, r := range s {
		switch r {
		case '[', '{', '［', '｛':
			depth++
		case ']', '}', '］', '｝':
			depth--
			if depth == 0 {
				return endsValue(s[i+utf8.RuneLen(r):])
			}
		case '\n':
			return true
		}
	}
	return true
}

func endsValue(s string) bool { return endsLine(s) || startsWithAny(trimBlanks(s), commas+closers) }

// collection reads a list or map in brackets.
func (s *scanner) collection(depth int) error {
	if depth > maxDepth {
		return tooDeep(s.line)
	}
	kind, opener, closer, ends := List, "[", "]", "]］"
	if startsWithAny(s.rest, "{｛") {
		kind, opener, closer, ends = Map, "{", "}", "}｝"
	}
	start := s.line
	s.accept("[{［｛")
	n := s.begin(kind, start)
	for count, separated := 0, true; ; count++ {
		s.skipSpace()
		switch {
		case s.accept(ends):
			return nil
		case s.rest == "" || startsWithAny(s.rest, closers) || !separated && dashLength(s.rest) > 0:
			return problem(start, view.Say("doc.open_bracket", view.Text(opener), view.Text(closer)))
		case !separated:
			return s.fail(view.Say("doc.no_comma", view.Text(closer), view.Number(start)))
		case startsWithAny(s.rest, commas):
			return s.fail(view.Say("doc.extra_comma"))
		case kind == Map && count == maxKeys:
			return tooManyKeys(s.line)
		}
		if err := s.entry(n, depth); err != nil {
			return err
		}
		s.skipSpace()
		separated = s.accept(commas)
	}
}

func (s *scanner) entry(collection *Node, depth int) error {
	parent := collection.Kind
	s.add(collection)
	key, length, keyed := s.flowKey(parent)
	switch {
	case !keyed && parent == List:
		return s.flowValue(depth, func(string) bool { return true })
	case !keyed && length == 0:
		return s.fail(view.Say("doc.no_key"))
	case parent == List: // [taint: 2] holds a map of one key
		depth++
		if depth > maxDepth {
			return tooDeep(s.line)
		}
		s.add(s.begin(Map, s.line))
	}
	wideColon := strings.HasSuffix(s.rest[:length], "：")
	s.setKey(key)
	s.advance(length)
	if !keyed { // a key that has no colon takes no value from the next line
		return nil
	}
	s.skipSpace()
	return s.flowValue(depth, func(after string) bool {
		return parent == List || !isText(key.text) && endsValue(after) || startsEntry(after, wideColon || !isText(key.text))
	})
}

// flowKey returns the key of the next entry, and its length with the colon. A word that stands alone
// in a map is returned too, though not as keyed.
func (s *scanner) flowKey(parent Kind) (key scalar, length int, keyed bool) {
	if text, n, ok := unquote(s.rest); ok {
		after := strings.TrimLeft(s.rest[n:], " \t\n　")
		return scalar{text: text, line: s.line}, len(s.rest) - len(after) + colonLength(after), colonLength(after) > 0
	}
	if startsWithAny(s.rest, "[{\"'［｛&") {
		return scalar{}, 0, false
	}
	word := s.rest[:plainLength(s.rest, func(string) bool { return true })]
	name, length, keyed := cutKey(word)
	if parent == List {
		at := spacedColon(word)
		name, length, keyed = word[:max(at, 0)], at+1, at > 0
	} else if !keyed {
		name, length = word, len(word)
	}
	return scalar{text: strings.TrimRightFunc(name, isBlank), line: s.line, plain: true}, length, keyed
}

// startsEntry reports whether s starts with a key, and so whether a full-width comma before it
// separates entries rather than clauses.
func startsEntry(s string, anyColon bool) bool {
	s = trimBlanks(s)
	if endsLine(s) || startsWithAny(s, closers) {
		return true
	}
	s = s[:min(len(s), longWord)]
	at := strings.IndexAny(s, ":：\n。"+commas+closers)
	return at > 0 && (s[at] == ':' || anyColon && colonLength(s[at:]) > 0)
}

// flowValue reads a value inside brackets; separates judges a full-width comma by what follows it.
func (s *scanner) flowValue(depth int, separates func(after string) bool) error {
	s.anchor()
	if found, err := s.markedValue(depth); found {
		return err
	}
	start := s.line
	var text strings.Builder
	for {
		n := plainLength(s.rest, separates)
		part := strings.TrimRightFunc(s.rest[:n], isBlank)
		if spacedColon(part) >= 0 && !isNote(s.key) {
			return s.fail(view.Say("doc.colon_in_value"))
		}
		text.WriteString(part)
		s.advance(n)
		below := trimBlanks(nextContent(s.rest))
		if !strings.HasPrefix(s.rest, "\n") || !continuesText(below) {
			s.setScalar(scalar{text: text.String(), line: start, plain: true})
			return nil
		}
		gap := s.rest[:len(s.rest)-len(below)]
		text.WriteString(fold(gap))
		s.advance(len(gap))
	}
}

// continuesText reports whether a line inside brackets goes on with the scalar above it.
func continuesText(line string) bool {
	return !startsEntry(line, true) && !startsWithAny(line, commas+"[{\"'") && dashLength(line) == 0
}

// plainLength returns how far a scalar without quotes reaches on its line, inside brackets.
func plainLength(s string, separates func(after string) bool) int {
	nested, afterBlank := 0, false
	for i, r := range s {
		switch r {
		case ',', '[', ']', '{', '}', '\n':
			return i
		case '［', '｛':
			nested++
		case '］', '｝':
			nested--
			if nested < 0 {
				return i
			}
		case '，', '、':
			if nested == 0 && separates(s[i+utf8.RuneLen(r):]) {
				return i
			}
		case '#', '＃':
			if afterBlank && startsComment(s[i:]) {
				return i
			}
		}
		afterBlank = isBlank(r)
	}
	return len(s)
}
