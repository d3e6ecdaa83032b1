package clause

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
)

// Read reads the text of one power.
func Read(source string, about Context) Reading {
	if len(source) > maxText {
		return conclude([]Clause{{Text: source, End: len(source)}}, doc.NewMap())
	}
	l := loadLexicon()
	r := reader{lexicon: l, text: l.fold(source), grammar: grammar{about: about}}
	for _, s := range r.text.sentences() {
		r.sentence(s)
	}
	fields := r.grammar.write(r.clauses)
	acts := slices.ContainsFunc(fields.Items, func(field *doc.Node) bool { return !among(field.Key, "uses requires despite") })
	if !acts && !r.grammar.betweenFights { // The description is then all that the power does, and that is the GM's to rule.
		for _, i := range r.descriptions {
			r.clauses[i].State = Unread
		}
	}
	return conclude(r.clauses, fields)
}

func conclude(clauses []Clause, fields *doc.Node) Reading {
	r := Reading{Clauses: clauses, Verdict: Whole, Fields: fields, Limits: doc.NewMap()}
	r.Limits.Set("uses", fields.Get("uses")).Set("requires", fields.Get("requires"))
	if len(r.Unread()) > 0 {
		r.Verdict = None
		if len(fields.Items) > 0 {
			r.Verdict = Part
		}
	}
	return r
}

// A reader cuts a text into clauses, and hands the terms of each to the grammar.
type reader struct {
	*lexicon
	text         text
	grammar      grammar
	clauses      []Clause
	descriptions []int // the clauses that were taken to describe how the power looks
}

func (r *reader) add(s span, state State) int {
	r.clauses = append(r.clauses, Clause{
		Text: r.text.typed(s.from, s.to), Start: r.text.places[s.from], End: r.text.places[s.to], State: state,
	})
	return len(r.clauses) - 1
}

// describes reports whether a sentence only says how the power looks. The books open with such a sentence, which
// ends in the word "effect", and may go on with more that hold no word of the rules. So does one that ends as only
// narration does. Chinese prose needs no opening.
func (r *reader) describes(s span) bool {
	sentence := r.text.folded[s.from:s.to]
	opens := r.opening.MatchString(sentence)
	if slices.ContainsFunc(r.grammar.effects, func(e *effect) bool { return !opens || !strings.HasPrefix(e.key, "requires.") }) {
		return false
	}
	if r.prose.MatchString(sentence) && !r.ruleWord.MatchString(sentence) && !r.hasClause(s) {
		return true
	}
	if opens {
		return !r.figure.MatchString(sentence)
	}
	goesOn := len(r.descriptions) > 0 && r.clauses[len(r.clauses)-1].State == Flavour
	return (goesOn || r.narration.MatchString(sentence)) && !r.gameWord.MatchString(sentence)
}

// hasClause reports whether some clause of a sentence has terms and no unknown word.
func (r *reader) hasClause(s span) bool {
	for s.from < s.to {
		if terms, _, whole := r.clause(s); whole && len(terms) > 0 {
			return true
		}
		s = r.text.trim(span{r.skip(s, true), s.to})
	}
	return false
}

func (r *reader) sentence(s span) {
	switch sentence := r.text.folded[s.from:s.to]; {
	case r.aside.MatchString(sentence):
		r.add(s, Flavour)
		return
	case r.describes(s):
		r.descriptions = append(r.descriptions, r.add(s, Flavour))
		return
	}
	r.grammar.startSentence()
	// What follows an unread clause may hang on it. Only a use limit does not, unless that clause is a condition.
	hangs, conditional := false, false
	for s.from < s.to {
		terms, end, whole := r.clause(s)
		isLimit := whole && !conditional && len(terms) > 0 && !slices.ContainsFunc(terms, func(t term) bool { return t.key != "uses" })
		switch {
		case whole && !hangs || isLimit:
			r.grammar.take(r.add(span{s.from, end}, Understood), terms)
		default:
			end = r.skip(s, conditional)
			r.add(r.text.trim(span{s.from, end}), Unread)
			conditional = conditional || r.condition.MatchString(r.text.folded[s.from:end])
			hangs = conditional || end < s.to && r.text.folded[end] == ',' && !r.grammar.about.Typed
		}
		s = r.text.trim(span{end, s.to})
	}
	r.grammar.endSentence()
}

// clause reads phrases up to the end of a clause. It takes the longest phrase after which the rest can be read, and
// reports false if there is no way through.
func (r *reader) clause(s span) (terms []term, end int, whole bool) {
	return r.phrasesFrom(s.from, s, map[int]bool{})
}

// phrasesFrom reads the rest of a clause. No place is tried twice, which keeps the time in proportion to the text.
func (r *reader) phrasesFrom(at int, s span, tried map[int]bool) (terms []term, end int, whole bool) {
	for at < s.to && !r.text.endsClause(at) && r.text.folded[at] == ' ' {
		at++
	}
	if at >= s.to || r.text.endsClause(at) {
		return nil, at, true
	}
	if tried[at] {
		return nil, at, false
	}
	tried[at] = true
	for first, after := range r.matches(r.text, at, s.to, func(p phrase) bool { return r.grammar.about.Typed || !p.says("typed") }) {
		// In "+51シーン1回" a space was lost, and nothing says where.
		if at > s.from && r.text.folded[at-1] == '1' && len(first) > 0 && first[0].key == "uses" {
			break
		}
		if rest, end, whole := r.phrasesFrom(after, s, tried); whole {
			return append(first, rest...), end, true
		}
	}
	return nil, at, false
}

// skip finds the end of an unread clause. That is early if a use limit closes it, as shorthand often has it.
func (r *reader) skip(s span, conditional bool) (at int) {
	isLimit := func(p phrase) bool { return p.says("uses") }
	for at = s.from; at < s.to && !r.text.endsClause(at); at = r.text.next(at, s.to) {
		if at == s.from || conditional || strings.ContainsAny(r.text.folded[at-1:at], "0123456789+-*/v") {
			continue
		}
		for _, end := range r.matches(r.text, at, s.to, isLimit) {
			if (end == s.to || r.text.endsClause(end)) && !r.owned.MatchString(r.text.folded[max(s.from, at-maxPhrase):at]) {
				return at
			}
		}
	}
	return at
}
