package statblock

import (
	"slices"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
)

// A statement is one sentence of a line, or one row of a table, taken apart.
type statement struct {
	line    int
	text    string
	heading label  // the part of a stat block that it opens, if any
	pairs   []pair // its labels with their values
	rest    string // what is left of it without them
	lead    string // the part of rest that stands before the first pair

	level      int  // of its heading mark: 2 for # and ◆, 1 for a lesser mark, and otherwise 0
	isBullet   bool // it is an item of a list
	opens      bool // it is the first of a paragraph
	isSentence bool // it shares its line, or ends in a full stop
}

func (s statement) has(labels ...label) bool {
	return slices.ContainsFunc(s.pairs, func(p pair) bool { return p.label.in(labels...) })
}

func anyHas(statements []statement, labels ...label) bool {
	return slices.ContainsFunc(statements, func(s statement) bool { return s.has(labels...) })
}

const longestTitle = 48 // characters

// isTitle reports whether the statement could be the name of a combatant or a power.
func (s statement) isTitle() bool {
	return s.heading == "" && s.pairs == nil && !s.isSentence && looksLikeName(s.rest) && (s.level > 0 || !strings.HasPrefix(s.rest, "+"))
}

func looksLikeName(s string) bool {
	return s != "" && utf8.RuneCountInString(s) <= longestTitle && !strings.ContainsAny(s, "。、\t") && !strings.HasSuffix(s, ".")
}

// oldCheck matches a check as older dice bots write it, such as 15r+8@7. Without what follows, 1R is a round.
var oldCheck = lazy.Regexp(`(?i)\b(\d{1,3})r((?:[+-]\d{1,3})?@\d|\+\d{1,3}(?:$|[^\d回]))`)

// takeApart finds the pairs of a statement. In a sentence a label may be an ordinary word, and a number may
// hang on a condition, so there only those pairs count that come first and are set off from it.
func takeApart(s statement) statement {
	s.text = oldCheck().ReplaceAllString(s.text, "${1}dx$2")
	var rest strings.Builder
	leading, afterLeading := 0, s.text
	atBreak, aboutDodge := true, dodge().MatchString(s.text)
	for text := s.text; text != ""; {
		p, after, ok := cutFixed(text, s.has("fixed_score"))
		if !ok || aboutDodge {
			p, after, ok = cutPair(text)
		}
		if ok && (atBreak || strings.ContainsRune("【[〈", firstRune(text))) {
			if s.pairs == nil {
				s.lead = trimJoints(rest.String())
			}
			s.pairs, text, atBreak = append(s.pairs, p), after, true
			if trimJoints(rest.String()) == "" && (trimJoints(after) == "" || strings.ContainsRune(",、;\t", firstRune(after))) {
				leading, afterLeading = len(s.pairs), after
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		if strings.ContainsRune("《「(", r) && quotedAtStart().MatchString(text) && !check().MatchString(text[size:]) {
			size, r = len(quotedAtStart().FindString(text)), ' '
		}
		rest.WriteString(text[:size])
		text, atBreak = text[size:], strings.ContainsRune(" \t,、;:/】]()", r)
	}
	s.rest = trimJoints(rest.String())
	isUsage := s.has(usageLabels...) || s.has("roll")
	if m := afterBracket().FindStringSubmatch(s.lead); m != nil && bareUsage(m[2]) != nil {
		s.lead = m[1]
	}
	if bare := bareUsage(s.rest); bare != nil && bare[0].label == "timing" && (isUsage || len(bare) > 1) {
		s.pairs, s.lead, s.rest = append(s.pairs, bare...), "", ""
	} else if bare := bareUsage(trimJoints(strings.TrimPrefix(s.rest, s.lead))); bare != nil && isUsage {
		s.pairs, s.rest = append(s.pairs, bare...), s.lead
	}
	if isName := s.rest == s.lead && looksLikeName(s.lead) && s.has("roll") && !s.isSentence; isProse(s.rest) && !isName {
		s.pairs, s.lead, s.rest = s.pairs[:leading], "", strings.TrimLeft(afterLeading, joints)
	}
	if len(s.pairs) == 0 {
		s.pairs, s.lead, s.rest = nil, "", strings.TrimSpace(s.text)
	}
	return s
}

// afterBracket parts a name in brackets from the words after it, as in 「突風」 射撃.
var afterBracket = lazy.Regexp(`^(.*[」】』])([^」】』]+)$`)

// bareUsage reads a list such as メジャー/白兵/対決/単体/至近, whose words need no labels.
func bareUsage(text string) (pairs []pair) {
	for _, word := range strings.FieldsFunc(strings.ReplaceAll(text, " (", "("), func(r rune) bool { return strings.ContainsRune(" \t/,、", r) }) {
		labels := []label{"timing", "skill", "target", "range", "difficulty"}
		if strings.HasSuffix(word, "m") {
			labels = []label{"range"}
		}
		i := slices.IndexFunc(labels, func(l label) bool { return importer.Reads(string(l), word) })
		switch {
		case word == "-":
		case i < 0 || strings.TrimRight(word, "0123456789") != word: // a bare number could be anything
			return nil
		default:
			pairs = append(pairs, pair{label: labels[i], value: word})
		}
	}
	return pairs
}

var quotedAtStart = lazy.Regexp(`^(?:《[^《》]{0,60}》|「[^「」]{0,60}」|\([^()]{0,60}\))`)

const joints = " \t,、;:/。."

func trimJoints(s string) string {
	if strings.Trim(s, joints+"-()") == "" {
		return ""
	}
	return strings.Trim(s, joints)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

var (
	dodge       = lazy.Regexp(`(?i)ドッ[ジヂ]|[回迴]避|[閃闪][躲避]|イ[ンベイ]+ジョン|リアクション|dodge|evasion`)
	fixedScore  = lazy.Regexp(`(?i)^(?:(?:命中)?` + scoreWord + `[:は]? ?(\d{1,3}) ?(?:[にで]?固定|\(固定\))|(?:固定` + scoreWord + `|` + scoreWord + `固定[為为]?|fixed score):? ?(\d{1,3}))`)
	fixedDamage = lazy.Regexp(`(?i)^(?:` + damageWord + `[:は]? ?(\d{1,4})[点點]? ?(?:[にで]?固定|\(固定\))|(?:固定` + damageWord + `|` + damageWord + `固定[為为]?|(?:fixed|flat) damage):? ?(\d{1,4})[点點]?|(\d{1,4}) (?:fixed|flat) damage)`)
	plainDamage = lazy.Regexp(`(?i)^` + damageWord + `:? ?(\d{1,4})[点點]`)
)

const (
	scoreWord  = `(?:達成値|[達达]成值|score)`
	damageWord = `(?:ダメージ|[傷伤]害|damage)`
)

// cutFixed takes a fixed score or flat damage from the start of s. After a fixed score, points of damage are flat.
func cutFixed(s string, afterScore bool) (p pair, rest string, ok bool) {
	l, m := label("fixed_score"), fixedScore().FindStringSubmatch(s)
	if m == nil {
		l, m = "fixed_damage", fixedDamage().FindStringSubmatch(s)
	}
	if m == nil && afterScore {
		m = plainDamage().FindStringSubmatch(s)
	}
	if m == nil {
		return pair{}, s, false
	}
	return pair{l, m[0], strings.Join(m[1:], "")}, s[len(m[0]):], endsValue(s[len(m[0]):])
}

// cutPair takes a label and its value from the start of s. A check and a band need no label.
func cutPair(s string) (p pair, rest string, ok bool) {
	l, word, after, marked := cutLabel(s)
	switch {
	case l == "rank" && !marked: // it follows an effect's name, and is read with that
		return pair{}, s, false
	case l != "":
	case check().MatchString(s):
		l, after = "roll", s
	case bandValue().MatchString(s):
		l, after = "condition", s
	}
	value, rest, ok := cutValue(l, after, marked)
	if !ok && marked && l.in("skill", "=head") && wholeLabel(s) == "" {
		return pair{label: "trivia", word: word}, after, true // it only heads the stats or skills on its line
	}
	if !ok && l.isHeading() && marked {
		return pair{label: l, word: word}, after, true
	}
	return pair{l, word, value}, rest, ok
}
