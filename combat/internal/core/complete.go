package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
)

// Complete returns the lines that line could grow into by finishing its last word. It runs the
// verb's guard on what comes before that word, and collects what the guard would have taken next.
func Complete(s *State, line string) []string {
	head, partial := grammar.SplitLastWord(line)
	var expected []string
	if cmd, refusal := grammar.Parse(head); refusal == nil {
		c := newCall(s, cmd)
		c.Quiet, c.expected = true, &expected
		if len(cmd.Rolls) == 0 && cmd.Verb != grammar.Note {
			_ = c.guardOnly() // it is bound to be refused, for want of the word being typed
		}
	} else if refusal.Message.Text == "syntax.no_verb" {
		expected = verbsAfter(s, head)
	}
	bare := func(word string) string { return words.Fold(strings.Trim(word, `"`)) }
	var lines []string
	for _, word := range expected {
		if grown := head + word; word != "" && strings.HasPrefix(bare(word), bare(partial)) && !slices.Contains(lines, grown) {
			lines = append(lines, grown)
		}
	}
	return lines
}

// verbsAfter lists the verbs, those that are legal now first, and then who could do them.
func verbsAfter(s *State, head string) []string {
	var legal, others []string
	for _, name := range s.Game.verbNames() {
		if Vet(s, head+name) == nil {
			legal = append(legal, name)
		} else {
			others = append(others, name)
		}
	}
	if !strings.Contains(head, ":") {
		for _, name := range s.Names() {
			others = append(others, grammar.Quote(name)+": ")
		}
	}
	return append(legal, others...)
}
