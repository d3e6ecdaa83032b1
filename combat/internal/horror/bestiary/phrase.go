package bestiary

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/rules/narrow"
)

// A phrase is some of an entry's text, both as it was written and in the one spelling that the patterns
// know. The two have the same number of characters, so a match in one is a place in the other.
type phrase struct{ said, plain string }

func newPhrase(said string) phrase {
	said = strings.TrimFunc(said, unicode.IsSpace)
	return phrase{said, words.OneScript(strings.Map(plainRune, said))}
}

func plainRune(r rune) rune {
	if r == '—' || r == '–' {
		return '-'
	}
	return narrow.Rune(r)
}

// slice cuts by byte offsets into the plain spelling.
func (p phrase) slice(from, to int) phrase {
	said := []rune(p.said)
	first := utf8.RuneCountInString(p.plain[:from])
	return newPhrase(string(said[first : first+utf8.RuneCountInString(p.plain[from:to])]))
}

// A match is a piece of a phrase, and where it lies in the plain spelling.
type match struct {
	phrase
	from, to int
}

// find returns the first match of a pattern and of each of its groups, or nil.
func (p phrase) find(pattern *regexp.Regexp) []match {
	return p.matches(pattern.FindStringSubmatchIndex(p.plain))
}

func (p phrase) findAll(pattern *regexp.Regexp) (all [][]match) {
	for _, places := range pattern.FindAllStringSubmatchIndex(p.plain, -1) {
		all = append(all, p.matches(places))
	}
	return all
}

func (p phrase) matches(places []int) (groups []match) {
	for i := 0; i < len(places); i += 2 {
		from, to := max(places[i], 0), max(places[i+1], 0)
		groups = append(groups, match{p.slice(from, to), from, to})
	}
	return groups
}

func (p phrase) before(m match) phrase { return p.slice(0, m.from) }
func (p phrase) after(m match) phrase  { return p.slice(m.to, len(p.plain)) }

var labelled = lazy.Regexp(`^([^:,;。]{1,24}):`)

// label splits "NAME: prose". The name is empty where there is none.
func (p phrase) label() (name, prose phrase) {
	if m := p.find(labelled()); m != nil {
		return m[1].phrase, p.after(m[0])
	}
	return phrase{}, p
}

// split cuts a phrase at any of some marks that stand outside brackets, and drops empty pieces.
func (p phrase) split(marks string) (pieces []phrase) {
	depth, from := 0, 0
	for i, r := range p.plain + marks[:1] {
		switch {
		case i < len(p.plain) && (r == '(' || r == '【'):
			depth++
		case i < len(p.plain) && (r == ')' || r == '】'):
			depth = max(depth-1, 0)
		case i == len(p.plain) || depth == 0 && strings.ContainsRune(marks, r) && !p.isThousandsMark(i):
			if piece := p.slice(from, i); piece.plain != "" {
				pieces = append(pieces, piece)
			}
			from = i + utf8.RuneLen(r)
		}
	}
	return pieces
}
