// Package statblock reads Double Cross stat blocks and chat palettes that were written for people. It goes by
// labels and their values, wherever they stand, and guesses nothing: what it cannot read is kept, and marked
// as unread (13.1).
//
// Lines and tables become statements (scanner.go), which are taken apart (statement.go) by the words of words.txt
// (label.go). The statements are parted among the combatants here, and each combatant's are gathered into an
// entry (block.go, power.go, item.go, defence.go).
package statblock

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

const (
	// maxText is the most bytes that are read, and maxLine the most characters of one line. Within them,
	// reading takes time in proportion to the text.
	maxText = 256 << 10
	maxLine = 2000
	// nameReach is how many statements before its first number a combatant's name may stand.
	nameReach = 60
)

var (
	dataFile       = lazy.Regexp(`^\s*(?:<[?!a-zA-Z]|[\w.]*\(?\[?\s*\{\s*")`)
	besideCodeName = lazy.Regexp(`^["“”〝][^"“”〟]+["”〟] ?[^ (]|^[^"“”〝:]+["“”〝][^"“”〟]+["”〟]$`)
	// A dice bot answers a check with an arrow and its dice.
	botReply = lazy.Regexp(`(?i)dx[^\n]{0,40}[>＞→] ?\d+\[`)
)

// Recognises reports whether the text holds a stat block or a chat palette.
func Recognises(text string) bool {
	text = text[:min(len(text), maxText)]
	if dataFile().MatchString(text) || botReply().MatchString(text) {
		return false
	}
	return isPalette(text) || isBlock(scan(withoutLongLines(text)))
}

func withoutLongLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if isTooLong(line) {
			lines[i] = string([]rune(line)[:maxLine])
		}
	}
	return strings.Join(lines, "\n")
}

func isTooLong(line string) bool { return utf8.RuneCountInString(line) > maxLine }

// Read returns an entry for each combatant of a text that Recognises has taken.
func Read(text string) ([]prose.Entry, error) {
	if len(text) > maxText {
		return nil, view.Problems{{Message: view.Say("statblock.too_long", view.Number(maxText>>10))}}
	}
	if i := slices.IndexFunc(strings.Split(text, "\n"), isTooLong); i >= 0 {
		return nil, view.Problems{{Line: i + 1, Message: view.Say("bestiary.long_line", view.Number(maxLine))}}
	}
	if isPalette(text) {
		return []prose.Entry{readPalette(text)}, nil
	}
	var entries []prose.Entry
	for _, block := range partBlocks(scan(text)) {
		entries = append(entries, readBlock(block, ""))
	}
	return entries, nil
}

// isBlock reports whether the statements give enough of a Double Cross combatant. HP and initiative alone could
// be any game's.
func isBlock(statements []statement) bool {
	stats := 0
	for _, l := range statLabels {
		if anyHas(statements, l) {
			stats++
		}
	}
	hasCheck := slices.ContainsFunc(statements, func(s statement) bool {
		return slices.ContainsFunc(s.pairs, func(p pair) bool { return p.label == "roll" && check().MatchString(p.value) })
	})
	return stats == len(statLabels) || anyHas(statements, "hp", "max_hp") &&
		(stats >= 2 || anyHas(statements, "initiative") && (hasCheck || anyHas(statements, "erosion", "evasion")))
}

// A boss may give its maximum HP, and the troop after it plain HP.
var otherHP = map[label]label{"hp": "max_hp", "max_hp": "hp"}

// partBlocks starts a new combatant at the name above a number that the last one has already.
func partBlocks(statements []statement) (blocks [][]statement) {
	starts, seen := []int{0}, map[label]int{}
	for i, s := range statements {
		for _, p := range s.pairs {
			if !p.label.in(ownLabels...) {
				continue
			}
			earlier, repeated := seen[p.label]
			if _, hasInitiative := seen["initiative"]; !repeated && hasInitiative {
				earlier, repeated = seen[otherHP[p.label]]
			}
			if repeated && earlier < i {
				from := max(earlier+1, i-nameReach)
				if at := nameAbove(statements[from : i+1]); at >= 0 {
					starts, seen = append(starts, from+at), map[label]int{}
				}
			}
			seen[p.label] = i
		}
		if s.has("initiative") {
			seen["initiative"] = i
		}
	}
	start := 0
	for i, at := range starts {
		end := len(statements)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		own := statements[at:end]
		if i > 0 && (isBlock(own) || anyHas(own, "hp", "max_hp") && anyHas(own, "initiative")) {
			blocks, start = append(blocks, statements[start:at]), at
		}
	}
	return append(blocks, statements[start:])
}

// nameAbove returns the index of the statement that names the combatant whose number the last one gives, or -1.
// A label is surest, then a name beside its code name, then a heading, then the start of a paragraph.
func nameAbove(statements []statement) int {
	last := len(statements) - 1
	best, bestRank := -1, 0
	for i, s := range slices.Backward(statements) {
		rank := 0
		switch {
		case s.has("name") && !s.has("item", "attack"), i == last && looksLikeName(s.lead):
			return i
		case i < last && (s.has("roll", "timing", "attack") && !s.has("level") || s.heading != "" && s.heading != "=head"):
			return best
		case !s.isTitle() || strings.HasPrefix(s.rest, "《") && s.line > 1 || isSpeech(s.rest) && s.level == 0 && i > 0:
		case besideCodeName().MatchString(s.rest) && !isProse(s.rest):
			rank = 5
		case s.level > 0:
			rank = 2 + s.level
		case s.opens:
			rank = 2
		default:
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// isSpeech reports whether a line in corner brackets is a saying or a power's name, and no code name before a name.
func isSpeech(text string) bool {
	_, after, _ := strings.Cut(text, "」")
	next := firstRune(strings.TrimSpace(after))
	return strings.HasPrefix(text, "「") && (!unicode.IsLetter(next) || unicode.Is(unicode.Hiragana, next) || isProse(after))
}
