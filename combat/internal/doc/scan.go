package doc

import (
	"strings"
	"unicode/utf8"

	"engage/combat/view"
)

type scalar struct {
	text  string
	line  int
	plain bool // it had no quotes, so null and << have their meaning
}

// A scanner builds the tree of a text in one pass, and enforces the limits on the way. It is not a YAML
// library's, because those refuse the tabs, full-width punctuation and unspaced colons that GMs' files hold.
type scanner struct {
	rest        string // what is still to be read
	line        int
	wideColumns int // the width of a tab or a full-width character in the indentation

	levels  []level
	slot    *Node  // the node that the next value goes into
	keyed   bool   // the slot is an item of a map, and so keeps its key's line
	pending bool   // the slot's key or dash has had no value yet
	key     string // the latest key
	literal bool   // !!str stands before the next scalar

	links   map[*Node]*link
	anchors map[string]*Node
	size    int // about how many bytes the resolved tree would take to write out
}

func scan(text string, wideColumns int) (*Node, error) {
	root := &Node{Line: 1}
	s := scanner{
		rest: text, line: 1, wideColumns: wideColumns, slot: root, pending: true,
		links: map[*Node]*link{}, anchors: map[string]*Node{},
	}
	err := s.document()
	if err == nil && len(s.links) > 0 {
		err = s.resolve(root, 0)
	}
	if err != nil {
		return nil, err
	}
	return root, nil
}

func (s *scanner) fail(m view.Message) error { return problem(s.line, m) }

// add appends an empty item to a collection, and makes it the slot.
func (s *scanner) add(parent *Node) {
	s.slot, s.keyed, s.key = &Node{Line: s.line}, parent.Kind == Map, ""
	parent.Items = append(parent.Items, s.slot)
}

// begin gives the slot a value of some kind that starts on a line, and returns it.
func (s *scanner) begin(kind Kind, line int) *Node {
	s.slot.Kind = kind
	if !s.keyed {
		s.slot.Line = line
	}
	return s.slot
}

func (s *scanner) setKey(key scalar) {
	s.slot.Key, s.key = key.text, key.text
	if key.plain && key.text == mergeKey {
		s.link().merges = true
	}
}

func (s *scanner) setScalar(v scalar) {
	if v.plain && !s.literal && isNull(v.text) {
		v.text = ""
	}
	s.begin(Scalar, v.line).Text = v.text
}

func isNull(s string) bool { return s == "" || s == "~" || s == "null" || s == "Null" || s == "NULL" }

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

// anchor consumes what may stand before a value, noting an anchor and dropping a tag.
func (s *scanner) anchor() {
	for anchored, literal := false, false; ; s.skipBlanks() {
		switch {
		case strings.HasPrefix(s.rest, "!!") && isTag(leadingName(s.rest[2:])):
			literal = leadingName(s.rest[2:]) == "str"
			s.advance(2 + len(leadingName(s.rest[2:])))
		case !anchored && referenceIn(s.rest, "&") != "":
			s.link().anchor, anchored = referenceIn(s.rest, "&"), true
			s.advance(1 + len(s.link().anchor))
		default:
			s.literal = literal
			return
		}
	}
}

func isTag(name string) bool {
	return strings.Contains(" str int float bool null map seq ", " "+name+" ")
}

// referenceIn returns the name of the anchor or alias that starts s with this mark, if there is one.
func referenceIn(s, mark string) string {
	if after, ok := strings.CutPrefix(s, mark); ok {
		return leadingName(after)
	}
	return ""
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
