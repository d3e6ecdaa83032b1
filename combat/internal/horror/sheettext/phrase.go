package sheettext

import (
	"iter"
	"regexp"
	"slices"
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
	switch {
	case r == '—' || r == '–' || r == '−':
		return '-'
	case r == '[':
		return '【'
	case r == ']':
		return '】'
	case unicode.IsSpace(r):
		return ' '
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

const clauseEnds = ",;。"

var leadingLabel = lazy.Regexp(`^([^:,;。]{1,24}):`)

// labelled yields each match of a pattern's first group, with the text up to the pattern's next match.
func (p phrase) labelled(pattern *regexp.Regexp) iter.Seq2[phrase, phrase] {
	return func(yield func(label, value phrase) bool) {
		labels := p.findAll(pattern)
		for i, label := range labels {
			end := len(p.plain)
			if i+1 < len(labels) {
				end = labels[i+1][0].from
			}
			if !yield(label[1].phrase, p.slice(label[0].to, end).trimmed()) {
				return
			}
		}
	}
}

// trimmed drops the punctuation at the end.
func (p phrase) trimmed() phrase { return p.slice(0, len(strings.TrimRight(p.plain, " ,、;。/"))) }

// isBlank reports whether the phrase says that there is nothing.
func (p phrase) isBlank() bool { return p.trimmed().plain == "" || p.trimmed().plain == "无" }

// label splits "NAME: prose". The name is empty where there is none.
func (p phrase) label() (name, prose phrase) {
	if m := p.find(leadingLabel()); m != nil {
		return m[1].phrase, p.after(m[0])
	}
	return phrase{}, p
}

// split cuts a phrase at any of some marks that stand outside brackets and outside the whole matches, and drops empty pieces.
func (p phrase) split(marks string, whole ...match) (pieces []phrase) {
	depth, from := 0, 0
	for i, r := range p.plain + marks[:1] {
		switch {
		case i < len(p.plain) && (r == '(' || r == '【'):
			depth++
		case i < len(p.plain) && (r == ')' || r == '】'):
			depth = max(depth-1, 0)
		case i == len(p.plain) || depth == 0 && strings.ContainsRune(marks, r) && !p.isThousandsMark(i) &&
			!slices.ContainsFunc(whole, func(m match) bool { return m.from <= i && i < m.to }):
			if piece := p.slice(from, i); piece.plain != "" {
				pieces = append(pieces, piece)
			}
			from = i + utf8.RuneLen(r)
		}
	}
	return pieces
}
