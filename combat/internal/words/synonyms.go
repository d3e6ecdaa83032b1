package words

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed synonyms.txt
var synonyms string

// meanings maps a synonym to the names that it can stand for. There may be several: which one is
// meant depends on what is expected where it stands.
var meanings = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	for line := range strings.Lines(synonyms) {
		name, others, ok := strings.Cut(line, ":")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for other := range strings.FieldsSeq(others) {
			names[Key(other)] = append(names[Key(other)], name)
		}
	}
	return names
})

// spellings lists a name and its synonyms, as keys.
func spellings(name string) []string {
	all := []string{Key(name)}
	for synonym, names := range meanings() {
		if slices.Contains(names, name) {
			all = append(all, synonym)
		}
	}
	return all
}
