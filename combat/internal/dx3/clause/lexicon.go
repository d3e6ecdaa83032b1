package clause

import (
	"embed"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/lazy"
)

// tables holds each language's words. words/common.txt explains their lines.
//
//go:embed words/*.txt
var tables embed.FS

// A term is one thing that a phrase means, in no language: "attack" with "+LV*2", or "until" with "scene".
type term struct{ key, value string }

// A phrase is one way to say some terms. Their values may name what the pattern captures, as $1.
type phrase struct {
	pattern *regexp.Regexp
	terms   []term
	starts  []*syntax.Inst // one of these matches its first character
}

// startsOf returns the steps of a pattern that can take the first character. Trying them is far quicker than
// trying the pattern.
func startsOf(pattern *regexp.Regexp) (starts []*syntax.Inst) {
	parsed, _ := syntax.Parse(pattern.String(), syntax.Perl) // The pattern has been compiled once already.
	program, _ := syntax.Compile(parsed.Simplify())
	seen := map[uint32]bool{}
	var follow func(uint32)
	follow = func(at uint32) {
		if seen[at] {
			return
		}
		seen[at] = true
		switch step := program.Inst[at]; {
		case len(step.Rune) > 0:
			starts = append(starts, &step)
		case step.Op == syntax.InstAlt || step.Op == syntax.InstAltMatch:
			follow(step.Out)
			follow(step.Arg)
		default:
			follow(step.Out)
		}
	}
	follow(uint32(program.Start))
	return starts
}

func (p phrase) says(key string) bool {
	return slices.ContainsFunc(p.terms, func(t term) bool { return t.key == key })
}

// A word is a member of a class, such as "dazed" among the statuses, with its spellings.
type word struct{ value, spellings string }

// A class is a set of words that a phrase can capture. Its pattern has a group for each word.
type class struct {
	words   []word
	pattern *regexp.Regexp
}

func (c *class) spellings(group string) string {
	var all []string
	for _, w := range c.words {
		all = append(all, group+w.spellings+")")
	}
	return strings.Join(all, "|")
}

// values returns the words of the class that a captured text holds, joined by commas.
func (c *class) values(captured string) string {
	var found []string
	for _, groups := range c.pattern.FindAllStringSubmatch(captured, -1) {
		found = append(found, c.words[slices.IndexFunc(groups[1:], func(s string) bool { return s != "" })].value)
	}
	return strings.Join(found, ",")
}

// variants are the words that a table writes in one way and a text in several.
type variants []word

// loosen lets a pattern take each spelling of its words. It leaves what stands in square brackets as it is.
func (v variants) loosen(pattern string) string {
	var loose strings.Builder
	for pattern != "" {
		_, size := utf8.DecodeRuneInString(pattern)
		switch i := slices.IndexFunc(v, func(w word) bool { return strings.HasPrefix(pattern, w.value) }); {
		case i >= 0:
			loose.WriteString("(?:" + v[i].spellings + ")")
			pattern = pattern[len(v[i].value):]
			continue
		case pattern[0] == '\\':
			size++
		case pattern[0] == '[':
			size = len(characterSet().FindString(pattern))
		}
		loose.WriteString(pattern[:size])
		pattern = pattern[size:]
	}
	return loose.String()
}

var characterSet = lazy.Regexp(`^\[(?:\\.|[^\]])*\]?`)

// A lexicon is the words of all languages at once, since players mix them.
type lexicon struct {
	folds   map[rune]rune
	macros  map[string]string
	classes map[string]*class
	phrases []phrase

	opening, gameWord, figure, narration, condition, aside, owned, prose, ruleWord *regexp.Regexp
}

var loadLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{folds: map[rune]rune{}, macros: map[string]string{}, classes: map[string]*class{}}
	var phrases [][2]string
	files, _ := tables.ReadDir("words") // The folder is embedded, so reading it cannot fail.
	for _, file := range files {
		table, _ := tables.ReadFile("words/" + file.Name())
		var variants variants
		for line := range strings.Lines(string(table)) {
			head, body, ok := strings.Cut(strings.TrimSpace(line), " <- ")
			switch {
			case !ok || line[0] == '#':
			case head[0] == '=':
				variants = append(variants, word{strings.TrimSpace(head[1:]), body})
			default:
				if body = variants.loosen(body); !l.define(head, body) {
					phrases = append(phrases, [2]string{head, body})
				}
			}
		}
	}
	for _, c := range l.classes {
		c.pattern = l.compile(c.spellings("("))
	}
	for _, line := range phrases {
		p := phrase{pattern: l.compile("^(?:" + line[1] + ")")}
		p.starts = startsOf(p.pattern)
		for stated := range strings.FieldsSeq(strings.TrimPrefix(line[0], "-")) {
			key, value, _ := strings.Cut(stated, "=")
			p.terms = append(p.terms, term{key, value})
		}
		l.phrases = append(l.phrases, p)
	}
	l.opening, l.gameWord, l.figure = l.compile("{opening}$"), l.compile("{game_word}|{figure}"), l.compile("{figure}")
	l.condition, l.aside = l.compile("{condition}"), l.compile("^{aside}$")
	l.prose, l.ruleWord = l.compile("^{prose}$"), l.compile("{rule_word}|{figure}")
	l.narration = l.compile("{narration}$")
	l.owned = l.compile("{condition}|{owner}$")
	return l
})

// define takes a line that is no phrase, and reports whether it was one of those.
func (l *lexicon) define(head, body string) bool {
	switch name, value, _ := strings.Cut(strings.TrimSpace(head[1:]), " "); head[0] {
	case '~':
		for pair := range strings.FieldsSeq(body) {
			runes := []rune(pair)
			l.folds[runes[0]] = runes[1]
		}
	case '@':
		l.macros[name] = strings.TrimPrefix(l.macros[name]+"|"+body, "|")
	case '%':
		if l.classes[name] == nil {
			l.classes[name] = &class{}
		}
		l.classes[name].words = append(l.classes[name].words, word{value, body})
	default:
		return false
	}
	return true
}

var reference = lazy.Regexp(`\{[a-z_]+\+?\}`)

// compile makes a table's pattern one that prefers the longest match, and that fits folded text.
func (l *lexicon) compile(pattern string) *regexp.Regexp {
	compiled := regexp.MustCompile(strings.Map(func(r rune) rune {
		if to, ok := l.folds[r]; ok && unicode.Is(unicode.Han, r) {
			return to
		}
		return r
	}, l.expand(pattern)))
	compiled.Longest()
	return compiled
}

// expand writes out the macros and classes in a pattern. Only classes and the kinds of capture below capture.
func (l *lexicon) expand(pattern string) string {
	return reference().ReplaceAllStringFunc(pattern, func(ref string) string {
		name, isList := strings.CutSuffix(strings.Trim(ref, "{}"), "+")
		if c := l.classes[name]; c != nil {
			one := "(?:" + c.spellings("(?:") + ")"
			if isList {
				one += "(?:{and}" + one + ")*"
			}
			return "(?P<" + name + ">" + l.expand(one) + ")"
		}
		if slices.Contains([]string{"n", "signed", "name", "pool"}, name) {
			return "(?P<" + name + ">" + l.expand(l.macros[name]) + ")"
		}
		return "(?:" + l.expand(l.macros[name]) + ")"
	})
}

// A match is a phrase that was found at some place, with the places of its captures from there.
type match struct {
	phrase
	groups []int
}

// matches yields the terms and the end of each wanted phrase that starts at a place, the longest first. It stops at
// one with a number that is no formula.
func (l *lexicon) matches(t text, from, to int, wanted func(phrase) bool) iter.Seq2[[]term, int] {
	return func(yield func([]term, int) bool) {
		var found []match
		first, _ := utf8.DecodeRuneInString(t.folded[from:])
		for _, p := range l.phrases {
			if !slices.ContainsFunc(p.starts, func(step *syntax.Inst) bool { return step.MatchRune(first) }) || !wanted(p) {
				continue
			}
			if at := p.pattern.FindStringSubmatchIndex(t.folded[from:min(to, from+maxPhrase)]); at != nil && at[1] > 0 && t.isWordEnd(from+at[1]) {
				found = append(found, match{p, at})
			}
		}
		slices.SortStableFunc(found, func(a, b match) int { return b.groups[1] - a.groups[1] })
		for _, m := range found {
			if terms, ok := l.termsOf(m, t, from); !ok || !yield(terms, from+m.groups[1]) {
				return
			}
		}
	}
}

// termsOf fills what a match has captured into its terms.
func (l *lexicon) termsOf(m match, t text, from int) (terms []term, ok bool) {
	var captures []string
	for i, kind := range m.pattern.SubexpNames() {
		if i == 0 || m.groups[2*i] < 0 {
			continue
		}
		value, ok := l.captured(kind, t, from+m.groups[2*i], from+m.groups[2*i+1])
		if !ok {
			return nil, false
		}
		captures = append(captures, "$"+strconv.Itoa(len(captures)/2+1), value)
	}
	fill := strings.NewReplacer(captures...)
	for _, stated := range m.terms {
		value := fill.Replace(stated.value)
		if strings.HasPrefix(stated.value, "-$") { // "Lowered by" takes off the whole of a sum.
			value = negated(value[1:])
		}
		for key := range strings.SplitSeq(fill.Replace(stated.key), ",") {
			terms = append(terms, term{key, value})
		}
	}
	return terms, true
}

// maxPhrase is the most bytes of one phrase. It keeps the time of a reading in proportion to the text.
const maxPhrase = 240

// anyEnding is how a text names a family of powers. A condition finds them all by the name without it.
var anyEnding = lazy.Regexp(`[:：][○●〇🔴]+$`)

func (l *lexicon) captured(kind string, t text, from, to int) (string, bool) {
	switch s := t.folded[from:to]; kind {
	case "name":
		return strings.TrimSpace(anyEnding().ReplaceAllString(t.typed(from, to), "")), true
	case "pool":
		return strings.ReplaceAll(s, " ", ""), true
	case "n", "signed":
		variables := l.classes["variable"]
		return formula(variables.pattern.ReplaceAllStringFunc(s, variables.values))
	default:
		return l.classes[kind].values(s), true
	}
}
