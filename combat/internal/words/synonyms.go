package words

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed synonyms.txt
	synonymList string
	//go:embed labels.txt
	labelList string
)

// entries yields each word of a list of "name: word word" lines, after its name.
func entries(list string) iter.Seq2[string, string] {
	return func(yield func(name, word string) bool) {
		for line := range strings.Lines(list) {
			name, others, ok := strings.Cut(line, ":")
			if !ok || strings.HasPrefix(line, "#") {
				continue
			}
			for word := range strings.FieldsSeq(others) {
				if !yield(name, word) {
					return
				}
			}
		}
	}
}

// meanings maps a synonym to the names that it can stand for. There may be several: which one is
// meant depends on what is expected where it stands.
var meanings = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	for name, synonym := range entries(synonymList) {
		key := Key(synonym)
		names[key] = append(names[key], name)
	}
	return names
})

// widerMeanings is meanings for the synonyms and then the screen's labels, in either script.
var widerMeanings = sync.OnceValue(func() map[string][]string {
	names := make(map[string][]string, 2048)
	for name, synonym := range entries(synonymList) {
		if !isASCII(synonym) {
			key := OneScript(Key(synonym))
			names[key] = append(names[key], name)
		}
	}
	for term, label := range entries(labelList) {
		_, name, _ := strings.Cut(term, ".")
		key := strings.ReplaceAll(label, labelGap, "")
		names[key] = append(names[key], name)
	}
	return names
})

// labelGap stands for a space in labels.txt, whose words are otherwise keys in one script already.
const labelGap = "_"

// verbPhrases maps the first word of each verb's label to the words that may follow it, with the longest first.
var verbPhrases = sync.OnceValue(func() map[string][][]string {
	phrases := map[string][][]string{}
	for term, label := range entries(labelList) {
		if first, rest, ok := strings.Cut(label, labelGap); ok && strings.HasPrefix(term, "verb.") {
			phrases[first] = append(phrases[first], strings.Split(rest, labelGap))
			slices.SortStableFunc(phrases[first], func(a, b []string) int { return len(b) - len(a) })
		}
	}
	return phrases
})

// RestOfVerb counts the words after first that complete a verb's label, such as "full move".
func RestOfVerb(first string, following func() []string) int {
	phrases := verbPhrases()[OneScript(Key(first))]
	if phrases == nil {
		return 0
	}
	typed := following()
	for _, rest := range phrases {
		if len(rest) <= len(typed) && slices.EqualFunc(rest, typed[:len(rest)], func(word, s string) bool { return word == OneScript(Key(s)) }) {
			return len(rest)
		}
	}
	return 0
}

// spellings lists a name and its synonyms, as keys in one script.
func spellings(name string) []string {
	all := []string{Key(name)}
	for synonym, names := range meanings() {
		if slices.Contains(names, name) {
			all = append(all, OneScript(synonym))
		}
	}
	return all
}
