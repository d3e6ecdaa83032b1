// Package pattern describes a Double Cross power by a familiar shape and a few answers, in place of its many
// fields. It only writes fields and words them: what they do is the machine's business.
package pattern

import (
	"iter"
	"slices"
	"strings"

	"engage/combat/view"
)

// A Pattern is one shape of power.
type Pattern struct {
	// Key finds its name and its sentence in the catalogues.
	Key string
	// timings lists the timings that suit the pattern, with the usual one first.
	timings []string
	cost    string
	// fields is "key: value; key: value", in which $word stands for the answer to that question.
	fields string
	// asks holds the questions whose answers fill the blanks of its sentence, in order.
	asks []Question
}

// Name returns what the pattern is called.
func (p Pattern) Name() view.Message { return view.Term("pattern.name", p.Key) }

// templates yields the key of each field that the pattern sets, and its value with the blanks unfilled.
func (p Pattern) templates() iter.Seq2[string, string] {
	return func(yield func(key, template string) bool) {
		for field := range strings.SplitSeq(p.fields, "; ") {
			if key, template, ok := strings.Cut(field, ": "); ok && !yield(key, template) {
				return
			}
		}
	}
}

// For lists every pattern, starting with those that suit a power's timing.
func For(power Power) []Pattern {
	var suited, others []Pattern
	own := items(power.Get("timing"))
	for _, p := range table {
		if slices.ContainsFunc(own, func(timing string) bool { return slices.Contains(p.timings, timing) }) {
			suited = append(suited, p)
		} else {
			others = append(others, p)
		}
	}
	return append(suited, others...)
}

// A Question asks for a number or a formula or, if it has choices, for one of those.
type Question struct {
	Key     string
	Answer  string
	Choices []Choice
}

// A Choice is one answer, as a file writes it and as the screen says it.
type Choice struct {
	Value string
	Label view.Message
}

// Label returns what is asked.
func (q Question) Label() view.Message { return view.Term("pattern.ask", q.Key) }

// Chosen returns the index of the answer among the choices, or -1.
func (q Question) Chosen() int {
	return slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Value == q.Answer })
}

func number(key, usual string) Question { return Question{Key: key, Answer: usual} }

func oneOf(key string, choices ...Choice) Question {
	return Question{Key: key, Answer: choices[0].Value, Choices: choices}
}

func (q Question) usually(answer string) Question {
	q.Answer = answer
	return q
}

// terms returns choices that the catalogues word as one family.
func terms(family string, values ...string) []Choice {
	choices := make([]Choice, len(values))
	for i, value := range values {
		choices[i] = Choice{value, view.Term(family, value)}
	}
	return choices
}

// items splits a field's value that is a word, or a list of words.
func items(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(`[], "`, r) })
}
