// Package words matches what people type, in any letter case, character width, script or language,
// to the names that the program knows.
package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which two spellings of one name are equal.
func Fold(s string) string { return strings.ToLower(Narrow(s)) }

// Narrow is Fold for a word that keeps its letter case.
func Narrow(s string) string {
	if !isASCII(s) {
		s = strings.ReplaceAll(norm.NFKC.String(s), "−", "-")
		// A Japanese keyboard's minus key types the long vowel mark, with which no word starts.
		if rest, ok := strings.CutPrefix(strings.TrimSpace(s), "ー"); ok && rest != "" && '0' <= rest[0] && rest[0] <= '9' {
			s = "-" + rest
		}
	}
	return strings.TrimSpace(s)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// isPlain reports whether s is all small ASCII letters, as most of the program's own words are.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < 'a' || s[i] > 'z' {
			return false
		}
	}
	return true
}

// isPrintableASCII reports whether s has nothing that Clean would replace.
func isPrintableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Same reports whether a and b are two spellings of one name.
func Same(a, b string) bool {
	if isASCII(a) && isASCII(b) {
		return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) // this gives the same answer as Fold, without allocating
	}
	return Fold(a) == Fold(b)
}

// Key folds s and drops its separators, so that max_hp, MaxHP and "max hp" are equal.
func Key(s string) string {
	if isPlain(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, Narrow(s))
}

func isSeparator(r rune) bool {
	switch r {
	case '_', '-', '(', ')', '<', '>', '〈', '〉', '【', '】':
		return true
	}
	return unicode.IsSpace(r)
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Clean returns a name as it is stored: on one line, without colours or control characters, and with
// half-width kana widened, whose voicing marks terminals measure differently.
func Clean(s string) string {
	if isPrintableASCII(s) {
		return strings.TrimSpace(s)
	}
	if strings.ContainsRune(s, '\x1b') {
		s = colourCode.ReplaceAllString(s, "")
	}
	var b strings.Builder
	for _, r := range strings.ToValidUTF8(s, "\uFFFD") {
		switch {
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029':
			b.WriteByte(' ')
		case r >= '\uFF61' && r <= '\uFF9F':
			b.WriteString(norm.NFKC.String(string(r)))
		default:
			b.WriteRune(r)
		}
	}
	return strings.TrimSpace(norm.NFC.String(b.String()))
}

// Match returns the one of known that s spells: as MatchListed does, or else in the other Chinese
// script or by a label that the screen shows for it in any language.
func Match[T ~string](s string, known []T) (T, bool) {
	if k, ok := MatchListed(s, known); ok {
		return k, true
	}
	if k, ok := InOtherScript(s, known); ok {
		return k, true
	}
	return firstKnown(widerMeanings()[OneScript(Key(s))], known)
}

// Means reports whether Match finds s among the known words.
func Means[T ~string](s string, known ...T) bool {
	_, ok := Match(s, known)
	return ok
}

// MatchListed returns the one of known that s spells, by its own name or else by a synonym as it is
// listed. Where a word could also be a user's own, only these spellings outrank it, so that a new label
// never changes what a name means.
func MatchListed[T ~string](s string, known []T) (T, bool) {
	if slices.Contains(known, T(s)) {
		return T(s), true
	}
	key := Key(s)
	for _, k := range known {
		if Key(string(k)) == key {
			return k, true
		}
	}
	return firstKnown(meanings()[key], known)
}

func firstKnown[T ~string](names []string, known []T) (T, bool) {
	for _, name := range names {
		if slices.Contains(known, T(name)) {
			return T(name), true
		}
	}
	return "", false
}

// Nearest returns the one of known that s is most likely a slip for.
func Nearest[T ~string](s string, known []T) (T, bool) {
	typed := []rune(Key(s))
	var best T
	fewest := min((len(typed)+1)/4, 2) + 1 // a word of three letters may have one slip, and one of seven may have two
	for _, k := range known {
		if d := edits(typed, []rune(Key(string(k)))); d < fewest {
			best, fewest = k, d
		}
	}
	return best, best != ""
}

// Resembles returns the one of known that s might be meant as, in any language. It matches more loosely than
// Nearest, so it suits a warning and not a refusal.
func Resembles[T ~string](s string, known []T) (T, bool) {
	if near, ok := Nearest(s, known); ok {
		return near, true
	}
	typed := OneScript(Key(s))
	for _, k := range known {
		if slices.ContainsFunc(spellings(string(k)), func(spelling string) bool { return alike(typed, spelling) }) {
			return k, true
		}
	}
	return "", false
}

// alike reports whether typed holds the spelling, abbreviates it, or is one Han character away.
func alike(typed, spelling string) bool {
	const shortest = 3 // bytes: three letters or one Han character
	return strings.Contains(typed, spelling) ||
		len(typed) >= shortest && strings.HasPrefix(spelling, typed) ||
		!isASCII(spelling) && edits([]rune(typed), []rune(spelling)) == 1
}

// edits counts the insertions, deletions, substitutions and swaps that turn a into b.
func edits(a, b []rune) int {
	if gap := max(len(a)-len(b), len(b)-len(a)); gap > 2 {
		return gap
	}
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = min(row[j], old[j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Number reads a whole decimal number, which may carry a unit: 72%, 15m, +3, 010, 4.0.
// A number too long for an int comes back as a very large one, for the caller's limit to refuse.
func Number(s string) (int, bool) {
	if !strings.ContainsFunc(s, unicode.IsNumber) && isASCII(s) {
		return 0, false // most input is a name, and a failed Atoi would allocate
	}
	if n, err := strconv.Atoi(s); err == nil {
		return n, true
	}
	s = Fold(s)
	for _, unit := range []string{"%", "metres", "meters", "m", "公尺", "米", "メートル"} {
		s = strings.TrimSpace(strings.TrimSuffix(s, unit))
	}
	s = strings.TrimSuffix(s, ".0")
	n, err := strconv.Atoi(s)
	return n, err == nil || n != 0
}
