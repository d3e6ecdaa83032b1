package clause

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A text is what was typed, beside the same in the one width, case and script in which the tables are matched.
type text struct {
	source, folded string
	places         []int // for each byte of folded and for its end, the place in source
}

func (l *lexicon) fold(source string) text {
	t := text{source: source}
	var folded []byte
	for at := 0; at < len(source); {
		size := max(1, norm.NFKC.NextBoundaryInString(source[at:], true))
		for _, r := range norm.NFKC.String(source[at : at+size]) {
			folded = utf8.AppendRune(folded, cmp.Or(l.folds[r], unicode.ToLower(r)))
		}
		for len(t.places) < len(folded) {
			t.places = append(t.places, at)
		}
		at += size
	}
	t.folded, t.places = string(folded), append(t.places, len(source))
	return t
}

func (t text) typed(from, to int) string { return t.source[t.places[from]:t.places[to]] }

// isWordEnd reports whether a phrase may end at a place, which it may not inside a Latin word or a number.
func (t text) isWordEnd(at int) bool {
	within := func(low, high byte) bool {
		return low <= t.folded[at-1] && t.folded[at-1] <= high && low <= t.folded[at] && t.folded[at] <= high
	}
	return at == len(t.folded) || !within('a', 'z') && !within('0', '9')
}

// A span is a stretch of the folded text.
type span struct{ from, to int }

const opens, closes = "「『“《([【", "」』”》)]】"

// next returns the place after a character, or after all that it opens if it is a bracket that is closed.
func (t text) next(at, limit int) int {
	r, size := utf8.DecodeRuneInString(t.folded[at:])
	if i := strings.IndexRune(opens, r); i >= 0 {
		closer := closes[i : i+size]
		if length := strings.Index(t.folded[at:min(limit, at+maxPhrase)], closer); length > 0 {
			return at + length + size
		}
	}
	return at + size
}

// sentences cuts the text at full stops and line ends. A line that ends with a comma goes on.
func (t text) sentences() (all []span) {
	start := 0
	for at := 0; at <= len(t.folded); {
		rest, after := t.folded[at:], at+1
		if rest != "" {
			after = t.next(at, len(t.folded))
		}
		runsOn := strings.HasSuffix(t.folded[:at], ",")
		if rest == "" || rest[0] == ';' || rest[0] == '\n' && !runsOn || rest[0] == '.' && (len(rest) == 1 || rest[1] < '0' || rest[1] > '9') ||
			strings.HasPrefix(rest, "。") {
			if s := t.trim(span{start, at}); s.from < s.to {
				all = append(all, s)
			}
			start = after
		}
		at = after
	}
	return all
}

const gaps = ", \t\r\n"

func (t text) trim(s span) span {
	inner := strings.TrimLeft(t.folded[s.from:s.to], gaps)
	from := s.to - len(inner)
	return span{from, from + len(strings.TrimRight(inner, gaps))}
}

// endsClause reports whether a comma stands at a place, or a space that does not part two English words.
func (t text) endsClause(at int) bool {
	if !strings.Contains(gaps, t.folded[at:at+1]) {
		return false
	}
	return t.folded[at] != ' ' || t.folded[at-1] >= utf8.RuneSelf || t.folded[at+1] >= utf8.RuneSelf || t.folded[at+1] <= '9' && t.folded[at+1] >= '0' && t.folded[at-1] <= '9'
}
