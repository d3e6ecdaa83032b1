package words

import (
	_ "embed"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed simplified.txt
var simplifiedList string

var simplified = sync.OnceValue(func() map[rune]rune {
	forms := make(map[rune]rune, len(simplifiedList)/len("體体 "))
	for line := range strings.Lines(simplifiedList) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		for pair := range strings.FieldsSeq(line) {
			traditional, size := utf8.DecodeRuneInString(pair)
			forms[traditional], _ = utf8.DecodeRuneInString(pair[size:])
		}
	}
	return forms
})

// OneScript returns the form in which Traditional and Simplified Chinese are equal. Some different
// words become equal too, so it is for comparing after a closer match has failed, and never for storing.
func OneScript(s string) string {
	if isASCII(s) {
		return s
	}
	forms := simplified()
	return strings.Map(func(r rune) rune {
		if form, ok := forms[r]; ok {
			return form
		}
		return r
	}, s)
}

// InOtherScript returns the one of names that s spells if the script is ignored. It finds none if several do.
func InOtherScript[T ~string](s string, names []T) (found T, ok bool) {
	if isASCII(s) {
		return "", false
	}
	key := OneScript(Key(s))
	for _, name := range names {
		if name == found || isASCII(string(name)) || OneScript(Key(string(name))) != key {
			continue
		}
		if ok {
			return "", false
		}
		found, ok = name, true
	}
	return found, ok
}
