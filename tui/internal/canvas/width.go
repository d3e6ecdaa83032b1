package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

const ellipsis = '…'

// firstCluster returns the length in bytes and the width in cells of the grapheme cluster that
// begins s. Whatever could steer a terminal has no width, and is therefore never drawn.
func firstCluster(s string) (size, width int) {
	r, size := utf8.DecodeRuneInString(s)
	width = commonWidth(r)
	if width > 0 {
		if next, n := utf8.DecodeRuneInString(s[size:]); n == 0 || commonWidth(next) > 0 {
			return size, width
		}
	}
	if r == utf8.RuneError && size == 1 {
		return 1, 1
	}
	if isControl(r) {
		return size, 0
	}
	cluster, width := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	if !utf8.ValidString(cluster) {
		cluster, width = ansi.FirstGraphemeCluster(s[:size], ansi.GraphemeWidth)
	}
	if ambiguousIsWide && len(cluster) == size && asciiFor[r] != 0 {
		return size, 1 // the width of what replaces it
	}
	return len(cluster), min(width, 2)
}

// commonWidth knows the characters that fill most of a screen, none of which joins the one
// before it. It returns 0 for the rest, which need the slow Unicode tables.
func commonWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '◼', r >= '←' && r <= '↓', r == '·', r == '×', r == ellipsis:
		return 1
	case r >= '一' && r <= '\u9fff', r >= 'ぁ' && r <= 'ゖ', r >= 'ァ' && r <= 'ヾ':
		return 2
	}
	return 0
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Width returns the number of cells that s takes.
func Width(s string) int {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			start := max(0, i-1) // the last ASCII character may begin a cluster
			_, width := prefix(s[start:], 2*len(s))
			return start + width
		}
	}
	return len(s)
}

// prefix returns the length in bytes and the width of as much of s as fits in limit cells.
func prefix(s string, limit int) (size, width int) {
	for size < len(s) {
		n, w := firstCluster(s[size:])
		if width+w > limit {
			break
		}
		size, width = size+n, width+w
	}
	return size, width
}

// Cut returns s if it fits in width cells, or else its beginning and an ellipsis.
func Cut(s string, width int) string {
	if width <= 0 {
		return ""
	}
	if size, _ := prefix(s, width); size == len(s) {
		return s
	}
	size, _ := prefix(s, width-1)
	return s[:size] + string(ellipsis)
}

// CutName is Cut for a name. It keeps the number or the letter at its end, which is what tells mooks apart.
func CutName(name string, width int) string {
	const longestNumber = 4
	stem := strings.TrimRightFunc(name, unicode.IsNumber)
	if last, size := utf8.DecodeLastRuneInString(name); unicode.IsUpper(last) {
		stem = name[:len(name)-size]
	}
	number := name[len(stem):]
	if Width(name) <= width || utf8.RuneCountInString(number) > longestNumber || Width(number) >= width {
		return Cut(name, width)
	}
	return Cut(stem, width-Width(number)) + number
}

// CutMiddle is Cut for a question about someone. It keeps the end, which has a mook's number and what is asked.
func CutMiddle(s string, width int) string {
	if Width(s) <= width || width < 3 {
		return Cut(s, width)
	}
	head, kept := prefix(s, width/3)
	tail := s[head:]
	for kept+1+Width(tail) > width {
		size, _ := firstCluster(tail)
		tail = tail[size:]
	}
	return s[:head] + string(ellipsis) + tail
}

// Pad returns s cut or padded to exactly width cells.
func Pad(s string, width int) string {
	s = Cut(s, width)
	return s + strings.Repeat(" ", max(0, width-Width(s)))
}

// PadLeft returns s with blanks in front of it, to fill at least width cells.
func PadLeft(s string, width int) string { return strings.Repeat(" ", max(0, width-Width(s))) + s }
