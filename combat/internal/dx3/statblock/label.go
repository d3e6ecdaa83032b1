package statblock

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

//go:embed words.txt
var wordList string

// A label is what a word of a stat block stands for, as words.txt names it. A heading's starts with "=".
type label string

func (l label) isHeading() bool { return strings.HasPrefix(string(l), "=") }

func (l label) in(labels ...label) bool { return slices.Contains(labels, l) }

var (
	statLabels = []label{"body", "sense", "mind", "social"}
	// A combatant has each of these once, and no item or combo has them.
	ownLabels     = append([]label{"max_hp", "hp", "erosion"}, statLabels...)
	defenceLabels = []label{"initiative", "armor", "guard", "evasion"}
	bondLabels    = []label{"lois", "d_lois", "e_lois"}
	rowLabels     = []label{"condition", "roll", "critical", "bonus", "attack", "damage"}
	usageLabels   = []label{"members", "timing", "skill", "difficulty", "target", "range", "cost", "restriction", "rank", "fixed_score", "fixed_damage"}
)

// spellings holds every spelling, and with an empty label whatever only starts one.
var spellings = sync.OnceValue(func() map[string]label {
	all := map[string]label{}
	for line := range strings.Lines(wordList) {
		name, list, ok := strings.Cut(line, ": ")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for _, word := range strings.Fields(list) {
			word = fold(strings.ReplaceAll(word, "_", " "))
			for i := range word {
				all[word[:i]] += "" // adds the key, and keeps a label that it has
			}
			all[word] = label(name)
		}
	}
	return all
})

func fold(s string) string { return words.OneScript(strings.ToLower(s)) }

// cutLabel takes the longest label from the start of s, with its brackets and its colon. A label that has
// either is marked, and is less likely to be an ordinary word.
func cutLabel(s string) (l label, word, rest string, marked bool) {
	first, size := utf8.DecodeRuneInString(s)
	bracketed := strings.ContainsRune("【[〈<〔", first)
	if bracketed {
		s = strings.TrimLeft(s[size:], " ")
	}
	for end := 0; end < len(s); {
		_, size := utf8.DecodeRuneInString(s[end:])
		end += size
		found, starts := spellings()[fold(s[:end])]
		if !starts {
			break
		}
		if splitsWord := startsLatin(s[end-1:]) && startsLatin(s[end:]); found != "" && !splitsWord {
			l, word, rest = found, s[:end], s[end:]
		}
	}
	if l == "speciality" {
		name := speciality().FindString(rest)
		l, word, rest = "level", word+name, rest[len(name):]
	}
	if bracketed {
		closer := closingBracket().FindString(rest)
		if closer == "" {
			return "", "", "", false
		}
		rest = rest[len(closer):]
	}
	colon := labelEnd().FindString(rest)
	return l, word, rest[len(colon):], bracketed || strings.ContainsAny(colon, ":=")
}

func startsLatin(s string) bool { return s != "" && 'a' <= s[0]|0x20 && s[0]|0x20 <= 'z' }

// wholeLabel returns the label that is all of s, if any.
func wholeLabel(s string) label {
	if l, _, rest, _ := cutLabel(s); rest == "" {
		return l
	}
	return ""
}

const (
	sum     = `\d{1,6}(?:[+-]\d{1,6}){0,8}`
	aside   = `(?: ?\([^()]{0,60}\))?`
	rollSum = `(?:\d{1,6}(?:d(?:10)?)?)(?: ?[+-] ?\d{1,6}(?:d(?:10)?)?){0,8}`
)

var (
	speciality     = lazy.Regexp(`^: ?[^\d\s〉>】\]:,、]{1,40}(?: [A-Za-z]+){0,3}`)
	closingBracket = lazy.Regexp(`^ *[】\]〉>〕]`)
	labelEnd       = lazy.Regexp(`^[ \t]*[:=]?[ \t]*`)

	plainValue = lazy.Regexp(`^(` + sum + `)点?` + aside)
	percentage = lazy.Regexp(`^(\d{1,4}) ?%?` + aside)
	signedSum  = lazy.Regexp(`^([+-]?` + sum + `)` + aside)
	// A check is 13dx+9@7, 11dx7+4, 11dx@7+4 or (8+3)dx7.
	check       = lazy.Regexp(`(?i)^(` + sum + `|\(` + sum + `\)) ?dx(?:@?(\d{1,2}|\(` + sum + `\)))?((?: ?[+-] ?(?:\d{1,6}|\(-?` + sum + `\))){0,8})(?: ?@(\d{1,2}))?`)
	diceCount   = lazy.Regexp(`(?i)^(` + sum + `)(?:d((?:[+-]\d{1,6}){0,8})(?:@(\d{1,2}))?|個|顆|颗|个| dice)?`)
	bandValue   = lazy.Regexp(`(?i)^((?:under|below) \d{1,3}%|~ ?\d{1,3}%|\d{1,3}%? ?(?:未[満滿满]|以上|以下|and up|or more|↑|↓)|\d{1,3}%[~+])`)
	wordValue   = lazy.Regexp(`^([^\s,、。;|【\[][^\s,、。;|【\[(]{0,60}(?: ?\([^()]{0,20}\))?|\[[^\]]{1,20}\]\S{0,3})`)
	englishTail = lazy.Regexp(`(?i)^ (action|process|select)\b`)
	moreDigits  = lazy.Regexp(`^,\d{3}(?:$|[^\d%])`)
	restValue   = lazy.Regexp(`^([^\t【\[]+)`)

	// valueShapes gives the form of each label's value, whose first group is what is kept.
	valueShapes = map[label]func() *regexp.Regexp{
		"max_hp": plainValue, "initiative": plainValue, "armor": plainValue, "guard": plainValue, "evasion": plainValue,
		"body": plainValue, "sense": plainValue, "mind": plainValue, "social": plainValue, "rank": plainValue, "savings": plainValue,
		"critical": signedSum, "bonus": signedSum, "item": signedSum, "condition": bandValue,
		"hp":           lazy.Regexp(`^(\d{1,6}(?: ?/ ?\d{1,6})?)点?` + aside),
		"base_erosion": percentage, "erosion": percentage,
		"level":  lazy.Regexp(`(?i)^(?:sl|lv)?\.? ?(` + sum + `)(?: ?/ ?判定 ?\S+)?`),
		"attack": lazy.Regexp(`(?i)^\+? ?(-?` + rollSum + `)点?`),
		"cost":   lazy.Regexp(`(?i)^\+?(` + rollSum + `)%?`),
		// The first dice of a damage roll come from the score, so only a roll that leaves their count open is read.
		"damage":  lazy.Regexp(`(?i)^(?:[nx?]|\([^()]{1,30}\))?d(?:10)? ?\+ ?(` + rollSum + `)`),
		"members": lazy.Regexp(`^([^\t]*[《+][^\t]*)`),
		"text":    lazy.Regexp(`^(.+)`), "flavour": lazy.Regexp(`^(.+)`),
		"name": restValue, "title": restValue, "player": restValue, "kind": wordValue, "trivia": restValue,
		"lois": restValue, "d_lois": restValue, "e_lois": restValue,
		"timing": wordValue, "skill": wordValue, "difficulty": wordValue, "target": wordValue, "range": wordValue, "restriction": wordValue,
	}
)

// A pair is a label with its value.
type pair struct {
	label       label
	word, value string // the label as it is spelt, and the value
}

// cutValue takes a label's value from the start of s.
func cutValue(l label, s string, marked bool) (value, rest string, ok bool) {
	shape := valueShapes[l]
	if l == "roll" {
		if shape = check; !check().MatchString(s) {
			shape = diceCount
		}
	}
	if shape == nil {
		return "", "", false
	}
	m := shape().FindStringSubmatch(s)
	if m == nil {
		return "", "", false
	}
	value, rest = strings.TrimSpace(m[1]), s[len(m[0]):]
	switch {
	case l == "roll":
		value = m[0]
	case l.in("name", "title", "player", "kind", "trivia", "lois", "d_lois", "e_lois"):
		value, rest = upToLabel(s, len(m[0]), marked)
		return value, rest, value != "" && (l != "name" || looksLikeName(value)) && (marked || l == "trivia" && !isProse(value) || l.in(bondLabels...) && strings.HasPrefix(value, "《"))
	case l.in("timing", "skill", "difficulty", "target", "range", "restriction"):
		value, rest = upToLabel(s, len(m[0])+len(englishTail().FindString(rest)), true)
		value = strings.TrimRight(value, "/.")
		isKnown := importer.Reads(string(l), value)
		if l == "skill" { // with a level after it, it is one of the combatant's own
			_, _, hasLevel := cutValue("level", strings.TrimLeft(rest, " "), false)
			return value, rest, isKnown && !hasLevel
		}
		return value, rest, isKnown || marked || l == "difficulty" && !isProse(value)
	}
	// A comma between digits does not end a number: 1,200 is not 1.
	return value, rest, endsValue(rest) && !moreDigits().MatchString(rest) || l == "condition" && strings.HasPrefix(rest, ":")
}

// upToLabel cuts a value in words, of at most n bytes, where the next label starts. After a marked label, only
// another marked one counts.
func upToLabel(s string, n int, marked bool) (value, rest string) {
	afterSpace := false
	for i, r := range s[:n] {
		if l, _, after, isMarked := cutLabel(s[i:]); i > 0 && l != "" && !l.isHeading() && l != "level" &&
			(isMarked && (afterSpace || r > unicode.MaxASCII) || afterSpace && (!marked || l.in(ownLabels...) || l == "initiative") && plainValue().MatchString(after)) {
			n = i
			break
		}
		afterSpace = r == ' '
	}
	return strings.TrimSpace(s[:n]), s[n:]
}

// endsValue reports whether a number may end before s. In HP30以下 and 攻撃力+5する it goes on as a sentence.
func endsValue(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	if s == "" || strings.ContainsRune(" \t,、。;/|【[〈<《「)", r) || r == '.' && (len(s) == 1 || s[1] == ' ') {
		return true
	}
	l, _, _, _ := cutLabel(s)
	return l != ""
}

var (
	quoted      = lazy.Regexp(`《[^《》]*》|「[^「」]*」|【[^【】]*】|〈[^〈〉]*〉|『[^『』]*』|“[^“”]*”|"[^"]*"|\([^()]*\)`)
	sentenceCue = lazy.Regexp(`[。をはがに]|する|れる|なら|場合|[時的了在會会則则若后後]|以[上下]|\b[a-z]+ [a-z]+\b|(?i)\b(if|when|while|after|until|at)\b`)
)

// isProse reports whether a text reads as a sentence, rather than as names and values.
func isProse(s string) bool { return sentenceCue().MatchString(quoted().ReplaceAllString(s, "")) }
