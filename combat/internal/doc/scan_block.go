package doc

import (
	"strings"

	"engage/combat/view"
)

// A level is a list or map in block style that is still open.
type level struct {
	*Node
	column int
}

func (s *scanner) document() error {
	started, ended := false, false
	for {
		s.advance(len(s.rest) - len(nextContent(s.rest)))
		switch {
		case s.rest == "":
			return nil
		case !started && strings.HasPrefix(s.rest, "%YAML"):
			line, _, _ := strings.Cut(s.rest, "\n")
			s.advance(len(line))
		case isDocumentMark(s.rest):
			s.advance(len("---"))
			ended = started
		case ended:
			return s.fail(view.Say("doc.second_document"))
		default:
			started = true
			if err := s.blockLine(); err != nil {
				return err
			}
		}
	}
}

func isDocumentMark(s string) bool {
	return (strings.HasPrefix(s, "---") || strings.HasPrefix(s, "...")) && startsWithGap(s[3:])
}

// indentation returns the column after the blanks that start text at column, and what follows them.
func (s *scanner) indentation(text string, column int) (int, string) {
	content := trimBlanks(text)
	for _, r := range text[:len(text)-len(content)] {
		switch r {
		case '\t':
			column += s.wideColumns - column%s.wideColumns
		case '　':
			column += s.wideColumns
		case '\u200B':
		default:
			column++
		}
	}
	return column, content
}

// dashLength returns the bytes of the list dash that starts s, or 0.
func dashLength(s string) int {
	for _, dash := range []string{"-", "－", "–"} {
		if after, ok := strings.CutPrefix(s, dash); ok && startsWithGap(after) {
			return len(dash)
		}
	}
	return 0
}

// blockLine reads a line's dashes, its key and its value, which may run over further lines.
func (s *scanner) blockLine() error {
	var column int
	column, s.rest = s.indentation(s.rest, 0)
	inList := false
	for n := dashLength(s.rest); n > 0; n = dashLength(s.rest) {
		if err := s.enter(List, column); err != nil {
			return err
		}
		if strings.HasPrefix(s.rest, "－") {
			column += s.wideColumns - 1
		}
		column, s.rest = s.indentation(s.rest[n:], column+1)
		inList = true
	}
	if endsLine(s.rest) {
		return nil
	}
	if key, length, ok := s.blockKey(column, inList); ok {
		if err := s.enter(Map, column); err != nil {
			return err
		}
		s.setKey(key)
		s.advance(length)
	} else if !s.pending || column <= s.parentColumn() {
		return s.fail(view.Say("doc.no_key"))
	}
	return s.blockValue()
}

func (s *scanner) parentColumn() int {
	if len(s.levels) == 0 {
		return -1
	}
	return s.levels[len(s.levels)-1].column
}

// enter starts an item of the collection at column, which it opens or returns to.
func (s *scanner) enter(kind Kind, column int) error {
	// A list may stand at the same column as the key that it belongs to.
	flush := kind == List && column == s.parentColumn() && s.levels[len(s.levels)-1].Kind == Map
	if s.pending && (column > s.parentColumn() || flush) {
		s.levels = append(s.levels, level{s.begin(kind, s.line), column})
	} else {
		for s.parentColumn() > column || s.parentColumn() == column && kind == Map && s.levels[len(s.levels)-1].Kind == List {
			s.levels = s.levels[:len(s.levels)-1]
		}
		if s.parentColumn() != column || s.levels[len(s.levels)-1].Kind != kind {
			return s.fail(view.Say("doc.indentation"))
		}
	}
	top := s.levels[len(s.levels)-1]
	s.add(top.Node)
	switch {
	case len(s.levels) > maxDepth:
		return tooDeep(s.line)
	case kind == Map && len(top.Items) > maxKeys:
		return tooManyKeys(s.line)
	}
	s.pending = true
	return nil
}

// blockKey returns the key that starts the rest of the line, and its length with the colon.
func (s *scanner) blockKey(column int, inList bool) (key scalar, length int, ok bool) {
	if text, n, quoted := unquote(s.rest); quoted {
		after := trimBlanks(s.rest[n:])
		return scalar{text: text, line: s.line}, len(s.rest) - len(after) + colonLength(after), colonLength(after) > 0
	}
	if startsWithAny(s.rest, "[{\"'&") || opensWide(s.rest) {
		return scalar{}, 0, false
	}
	line := plainLine(s.rest)
	name, length, ok := cutKey(line)
	if ok && inList && !startsWithGap(line[length:]) && !startsWithAny(line[length:], "[{［｛") && !opensEntry(name) {
		// "- taint:2" is a word, unless further keys line up below it.
		_, below, _ := strings.Cut(s.rest, "\n")
		next, content := s.indentation(nextContent(below), 0)
		ok = content != "" && next > s.parentColumn() && next >= column
	}
	return scalar{text: name, line: s.line, plain: true}, length, ok
}

func (s *scanner) blockValue() error {
	s.skipBlanks()
	s.anchor()
	if endsLine(s.rest) {
		return nil
	}
	s.pending = false
	if header := blockHeader.FindString(s.rest); header != "" && endsLine(s.rest[len(header):]) {
		s.blockScalar(header)
		return nil
	}
	switch found, err := s.markedValue(len(s.levels)); {
	case err != nil:
		return err
	case !found:
		return s.blockPlain()
	case !endsLine(s.rest):
		return s.fail(view.Say("doc.trailing_text"))
	}
	return nil
}

// blockPlain reads a scalar without quotes, which goes on over the lines indented below it.
func (s *scanner) blockPlain() error {
	start := s.line
	var text strings.Builder
	for {
		line := plainLine(s.rest)
		_, _, keyed := cutKey(line)
		switch {
		case isNote(s.key):
			if s.line > start && spacedColon(line) >= 0 {
				return s.fail(view.Say("doc.indentation"))
			}
		case s.line > start && (keyed || dashLength(line) > 0):
			return s.fail(view.Say("doc.indentation"))
		case spacedColon(line) >= 0:
			return s.fail(view.Say("doc.second_colon"))
		}
		text.WriteString(line)
		s.advance(len(line))
		below := nextContent(s.rest)
		column, content := s.indentation(below, 0)
		gap := s.rest[:len(s.rest)-len(content)]
		if content == "" || column <= s.parentColumn() || isDocumentMark(below) || strings.ContainsAny(gap, "#＃") {
			s.setScalar(scalar{text: text.String(), line: start, plain: true})
			return nil
		}
		text.WriteString(fold(gap))
		s.advance(len(gap))
	}
}

// plainLine returns the first line of s without its comment and trailing blanks.
func plainLine(s string) string {
	s, _, _ = strings.Cut(s, "\n")
	afterBlank := false
	for i, r := range s {
		if afterBlank && startsComment(s[i:]) {
			s = s[:i]
			break
		}
		afterBlank = isBlank(r)
	}
	return strings.TrimRightFunc(s, isBlank)
}

// startsComment reports whether s, which follows a blank, is a comment rather than a name like "Agent ＃2".
func startsComment(s string) bool {
	after, wide := strings.CutPrefix(s, "＃")
	return s[0] == '#' || wide && !startsWithAny(after, "0123456789０１２３４５６７８９")
}
