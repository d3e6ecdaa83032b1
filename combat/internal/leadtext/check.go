package leadtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

const (
	difficultyLabel = `難易度|難度|难度|目標値|目標值|目标值|達成値|達成值|达成值|成功[數数]|\b(?:difficult(?:y|ies)\b|diff\b|target\b|dc|tn)`
	skillLabel      = `(?:使用|判定|指定|必要)?技能|判定|檢定|检定|\b(?:skills?|check|roll)\b`
)

// A kind is what a token is. The kinds are in the order of tokenPattern's groups.
type kind int

const (
	saysDifficulty kind = iota + 1
	saysSkill
	number
	opener
	closer
	separator
	colon
	word
)

var tokenPattern = lazy.Regexp(`(?i)(` + difficultyLabel + `)|(` + skillLabel + `)|(\d+)(?:以上|\+)?|([<〈《【\[(〔])|([>〉》】\])〕])|` +
	`([,、/・･&;|]|\bor\b|または|もしくは|或者?)|(:)|([a-z][a-z'+]*|[^\s*_])`)

// A token is a piece of a line, and its place there.
type token struct {
	kind       kind
	text       string
	start, end int
}

// tokenise joins letters that touch into one word, so that a label is found even where no space precedes it.
func tokenise(plain string) (tokens []token) {
	for _, m := range tokenPattern().FindAllStringSubmatchIndex(plain, -1) {
		t := token{kind: saysDifficulty, start: m[0], end: m[1]}
		for m[2*t.kind] < 0 {
			t.kind++
		}
		t.text = plain[m[2*t.kind]:m[2*t.kind+1]]
		if last := len(tokens) - 1; last >= 0 && t.kind == word && tokens[last].kind == word && tokens[last].end == t.start &&
			isLetters(t.text) && isLetters(tokens[last].text) {
			tokens[last].text, tokens[last].end = tokens[last].text+t.text, t.end
		} else {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func isLetters(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && r != '+' && r != '\'' })
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}

// A check is the skills and difficulties that a line gives. It may lack either.
type check struct {
	skills       []string
	difficulties []int
	labelled     bool // a label says that its numbers are difficulties
	hasRival     bool // other skills follow it, with difficulties of their own
	start, end   int  // its place in the line
}

// A checkReader reads a check from the start of some tokens.
type checkReader struct {
	check
	isSkill func(string) bool
	tokens  []token
	family  string // the skill that a further word of the list would be a speciality of
}

func (r *checkReader) at(i int, kinds ...kind) bool {
	return i < len(r.tokens) && slices.Contains(kinds, r.tokens[i].kind)
}

func (r *checkReader) take(count int) {
	r.end, r.tokens = r.tokens[count-1].end, r.tokens[count:]
}

// past returns the index of the first token that is not of these kinds.
func (r *checkReader) past(kinds ...kind) (i int) {
	for r.at(i, kinds...) {
		i++
	}
	return i
}

// readCheck takes the skills and the difficulties, in either order. Skills may each repeat the same difficulties.
func readCheck(tokens []token, isSkill func(string) bool) check {
	r := checkReader{check: check{start: tokens[0].start}, isSkill: isSkill, tokens: tokens}
	r.readSkills()
	r.readDifficulties()
	for len(r.difficulties) > 0 {
		more := checkReader{isSkill: isSkill, tokens: r.tokens}
		more.readSkills()
		more.readDifficulties()
		if more.skills == nil || r.skills != nil && !slices.Equal(more.difficulties, r.difficulties) {
			r.hasRival = more.skills != nil && more.difficulties != nil
			break
		}
		r.skills, r.tokens, r.end = append(r.skills, more.skills...), more.tokens, more.end
	}
	return r.check
}

func (r *checkReader) readSkills() {
	for {
		i := r.past(saysSkill, opener, closer, separator, colon)
		if !r.at(i, word) {
			return
		}
		name := r.tokens[i].text
		switch hasSpeciality := r.at(i+1, colon, opener) && r.at(i+2, word) && r.isSkill(name+":x"); {
		case hasSpeciality && (r.at(i+1, colon) || r.tokens[i+1].text == "("):
			r.take(i + 2)
			r.family = name
			r.readSpeciality()
		case r.isSkill(name):
			r.take(i + 1)
			r.skills, r.family = append(r.skills, name), ""
		case r.family != "" && i == 1 && r.at(0, separator) && r.tokens[0].text != "|":
			r.take(1)
			r.readSpeciality()
		default:
			return
		}
	}
}

// readSpeciality takes one word, or several in Latin letters.
func (r *checkReader) readSpeciality() {
	name := r.tokens[0].text
	for r.take(1); r.at(0, word) && isASCII(name+r.tokens[0].text) && isLetters(r.tokens[0].text) && !r.isSkill(r.tokens[0].text); r.take(1) {
		name += " " + r.tokens[0].text
	}
	r.skills = append(r.skills, r.family+":"+words.Narrow(name))
}

func (r *checkReader) readDifficulties() {
	const highest = 99
	for {
		i := r.past(saysDifficulty, saysSkill, opener, closer, separator, colon)
		if !r.at(i, number) {
			return
		}
		labelled := slices.ContainsFunc(r.tokens[:i], func(t token) bool { return t.kind == saysDifficulty })
		listed := i > 0 && r.at(i-1, separator) && r.tokens[i-1].text != "|"
		counts := r.at(i+1, word) && r.tokens[i+1].start == r.tokens[i].end && isLetters(r.tokens[i+1].text) // as in 3人 or 2d10
		n, err := strconv.Atoi(r.tokens[i].text)
		if err != nil || n < 1 || n > highest || counts || r.difficulties != nil && !labelled && !listed {
			return
		}
		r.take(i + 1)
		r.difficulties, r.labelled = append(r.difficulties, n), r.labelled || labelled
	}
}
