package text

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Glossary lets a field's value be edited in the user's language. It remembers the words that it has shown, so it can
// read each of them back, whether or not files know that label.
type Glossary struct {
	language Language
	families []string
	words    map[string]string // by label
}

// Glossary returns a new one for a field.
func (l Language) Glossary(field string) Glossary {
	families, _ := vocabularyOf(field)
	if l.Plain() == English { // a file's words are English already
		families = nil
	}
	return Glossary{l, families, map[string]string{}}
}

// Show translates the game's words in a value as a file writes it, and keeps its punctuation.
func (g Glossary) Show(value string) string {
	return plainWord.ReplaceAllStringFunc(value, func(word string) string {
		label := g.language.term(word, g.families...)
		if word != strings.ToLower(word) || label == word || cmp.Or(g.words[label], word) != word { // the user's own word, or a label that is taken
			return word
		}
		g.words[label] = word
		return label
	})
}

// Example is Show for a value that the program made up, whose names are translated too.
func (g Glossary) Example(value string) string {
	const key = "screen.example_words" // the same words in the same order in each language
	english, own := strings.Fields(English.T(key)), strings.Fields(g.language.T(key))
	return g.Show(plainWord.ReplaceAllStringFunc(value, func(word string) string {
		if i := slices.Index(english, word); i >= 0 && i < len(own) {
			return own[i]
		}
		return word
	}))
}

// Read turns the labels that have been shown back into a file's words. One that is part of a longer word is left alone, and
// so is a speciality.
func (g Glossary) Read(typed string) string {
	labels := slices.SortedFunc(maps.Keys(g.words), func(a, b string) int { return len(b) - len(a) })
	if len(labels) == 0 {
		return typed
	}
	for i, label := range labels {
		labels[i] = regexp.QuoteMeta(label)
	}
	var read strings.Builder
	done := 0
	for _, at := range regexp.MustCompile(strings.Join(labels, "|")).FindAllStringIndex(typed, -1) {
		before, _ := utf8.DecodeLastRuneInString(typed[:at[0]])
		after, _ := utf8.DecodeRuneInString(typed[at[1]:])
		if !unicode.In(before, unicode.L, unicode.N) && !unicode.In(after, unicode.L, unicode.N) && before != ':' && before != '：' {
			read.WriteString(typed[done:at[0]] + g.words[typed[at[0]:at[1]]])
			done = at[1]
		}
	}
	return read.String() + typed[done:]
}
