// Package sheettext reads Infinite Horror combatants from text: a bestiary's entries, a module's NPCs and players'
// cards. Labelled values are read exactly. From prose, the phrases of a table are picked out for the GM to confirm.
// Whatever is not read is kept in the combatant's note.
package sheettext

import (
	"slices"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// These sizes are limited because the time to read prose grows with their square.
const (
	longestLine = 2000 // characters
	mostWeapons = 40   // of an entry; any more are kept as text
	mostPhrases = 40   // of a sentence; likewise
	mostLines   = 2000 // of an entry
)

var (
	ruleLine   = lazy.Regexp(`^=[= ]{8,}$`)
	rankedName = lazy.Regexp(`^([^:,。]+?) *((?:无支线级?|(?:S{1,3}|[A-D]) *级)[^:《,。]*?)怪物([^:《,。]*?) *(?:出自.*)?$`)
	hasRank    = lazy.Regexp(`级 *怪物|BOSS级`)
	cardName   = lazy.Regexp(`^(?:姓 *名|名字|角色名|人物名)称? *[:=](.*)`)
	// overAttributes matches what may stand between a name and the attributes.
	overAttributes = lazy.Regexp(`^(?:基本能力|基[本础]属性|属性段? *:?$|体[积型] *:)`)
)

// longestText is over twice the whole of the book's bestiary. Every phrase is sought in all of it, which takes time.
const longestText = 512 << 10 // bytes

// Recognises reports whether a text has the name of a monster with its rank, or attributes as the game's books print them.
func Recognises(text string) bool {
	if !strings.Contains(text, "敏捷") && !strings.Contains(text, "怪物") {
		return false
	}
	singles := 0
	for _, l := range linesOf(text) {
		n := attributesIn(l.phrase)
		if n > 1 || rankedName().MatchString(l.plain) {
			return true
		}
		singles += n
	}
	return singles > len(attributes)/2
}

// Read returns the entries in a text. Its error is view.Problems.
func Read(text string) ([]prose.Entry, error) {
	if len(text) > longestText {
		return nil, view.Problems{{Message: view.Say("doc.too_large_kib", view.Number(longestText>>10))}}
	}
	var entries []prose.Entry
	for _, lines := range split(linesOf(text)) {
		r := newReader(lines[0])
		switch {
		case len(lines) > mostLines:
			r.Name = lines[0].said
			r.fault("bestiary.long_entry", view.Text(r.Name), view.Number(mostLines))
		case isCard(lines):
			r.readCard(lines)
		default:
			r.readMonster(lines)
		}
		entries = append(entries, r.entry())
	}
	if entries == nil {
		return nil, view.Problems{{Message: view.Say("bestiary.none")}}
	}
	return entries, nil
}

func isCard(lines []line) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return l.blocks > 0 }) ||
		cardName().MatchString(lines[0].plain) && !slices.ContainsFunc(lines, func(l line) bool { return strings.HasPrefix(l.plain, "基本能力") })
}

// split cuts the lines into entries, and drops what stands between them. Not every text parts its entries
// with a rule, so an entry is found by its attributes, and starts at the name above them.
func split(lines []line) (entries [][]line) {
	var starts []int
	named, onCard := -1, false // a name whose attributes are still to come; whether the last entry is a card
	for i, l := range lines {
		switch n := attributesIn(l.phrase); {
		case l.isRule() && !onCard:
			named = -1
		case cardName().MatchString(l.plain):
			named, onCard = i, true
		case rankedName().MatchString(l.plain) && (i == 0 || lines[i-1].isRule() || startsAttributes(lines, i+1)):
			starts, named, onCard = append(starts, i), i, false
		case hasRank().MatchString(l.plain) && (i == 0 || lines[i-1].isRule()) && startsAttributes(lines, i+2):
			named, onCard = i, false
		case n > 0 && named >= 0:
			starts, named = append(starts, named), -1
		case startsAttributes(lines, i) && (!onCard || strings.HasPrefix(lines[i-1].plain, "基本能力")):
			starts, onCard = append(starts, nameAbove(lines, i)), l.blocks > 0
		}
	}
	starts = slices.Compact(starts)
	for i, start := range starts {
		entry := lines[start:]
		if i+1 < len(starts) {
			entry = lines[start:starts[i+1]]
		}
		if end := slices.IndexFunc(entry, line.isRule); end > 0 && !isCard(entry) {
			entry = entry[:end]
		}
		entries = append(entries, entry)
	}
	return entries
}

// startsAttributes reports whether this line is the first of some that give most of the attributes.
func startsAttributes(lines []line, first int) bool {
	if first >= len(lines) || first > 0 && attributesIn(lines[first-1].phrase) > 0 {
		return false
	}
	count := 0
	for i := first; i < len(lines) && attributesIn(lines[i].phrase) > 0; i++ {
		count += attributesIn(lines[i].phrase)
	}
	return count > len(attributes)/2
}

func nameAbove(lines []line, i int) int {
	for i > 0 && !lines[i-1].isRule() && attributesIn(lines[i-1].phrase) == 0 {
		if i--; !overAttributes().MatchString(lines[i].plain) {
			break
		}
	}
	return i
}
