package doc

import (
	"strings"

	"engage/combat/internal/words"
)

// A colon that is full-width, or has no space after it, may end a key or be part of a word. Where the layout
// does not tell which, the field names below decide.

func isNote(key string) bool { return words.Means(key, "note") }

// isText reports whether the key's value is in the user's own words.
func isText(key string) bool { return words.Means(key, "name", "title", "note") }

// opensEntry reports whether an item of a list may consist of this key alone.
func opensEntry(key string) bool { return words.Means(key, "name", "sheet") }

// isSkillFamily reports whether word takes a colon and a speciality, as in ride:bike.
func isSkillFamily(word string) bool { return words.Means(word, "ride", "art", "knowledge", "info") }

// colonLength returns the bytes of the colon that starts s, or 0.
func colonLength(s string) int {
	switch {
	case strings.HasPrefix(s, ":"):
		return 1
	case strings.HasPrefix(s, "："):
		return len("：")
	}
	return 0
}

// spacedColon returns the index of the first colon that ends a key in strict YAML, or -1.
func spacedColon(s string) int {
	for i := range len(s) {
		if s[i] == ':' && startsWithGap(s[i+1:]) {
			return i
		}
	}
	return -1
}

// cutKey returns the key that starts an entry, and its length with the colon.
func cutKey(entry string) (key string, length int, ok bool) {
	at := strings.IndexAny(entry, ":：")
	if at <= 0 {
		return "", 0, false
	}
	length = at + colonLength(entry[at:])
	if after := entry[length:]; entry[at] != ':' || !startsWithGap(after) {
		next := strings.IndexAny(after, ":：")
		switch {
		case next > 0 && isSkillFamily(entry[:at]):
			at = length + next
		case strings.HasPrefix(after, "//"), strings.HasPrefix(after, `\`): // an address or a path
			return "", 0, false
		}
	}
	return strings.TrimRightFunc(entry[:at], isBlank), at + colonLength(entry[at:]), true
}
