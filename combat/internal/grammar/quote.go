package grammar

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/words"
)

// keywords are the words that a name must be quoted not to be taken for.
var keywords = []string{"all", "with", "on", "off", "at", "to", "from", "toward", "via", "until", "for", "vs", "free", "fast", "dead"}

// Quote writes a name as a command needs it.
func Quote(name string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_'
	}
	if name == "" || strings.ContainsFunc(name, special) {
		return InQuotes(name)
	}
	_, number := words.Number(name)
	if _, keyword := words.MatchListed(name, keywords); number || keyword {
		return InQuotes(name)
	}
	return name
}

// InQuotes writes any text as one quotation.
func InQuotes(s string) string {
	var b strings.Builder
	b.Grow(len(s) + 2)
	b.WriteByte('"')
	for _, r := range s {
		if r == '\\' || asMark(r) == '"' {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	b.WriteByte('"')
	return b.String()
}

// QuoteAll writes names with sep between them.
func QuoteAll(names []string, sep string) string {
	quoted := slices.Clone(names)
	for i, name := range names {
		quoted[i] = Quote(name)
	}
	return strings.Join(quoted, sep)
}

// QuoteValue writes a field's value as the set command needs it.
func QuoteValue(value string) string {
	if value != "" && blockLength(value) == len(value) && strings.ContainsRune("[{", asMark([]rune(value)[0])) {
		return value
	}
	return InQuotes(value)
}
