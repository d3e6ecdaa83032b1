package news

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/width"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// pieceSize is in UTF-16 units, the strictest way of counting. Discord takes 2,000, and the rest is room
// for a word of the GM's own.
const pieceSize = 1900

// special holds what makes markup, a mention, a link, an emoji, a CQ code or a CCFOLIA variable.
const special = "*_~`|>#<@[]{}:\\"

// inert swaps special characters for their full-width forms. A backslash would do only in Discord.
func inert(s string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(special, r) {
			return width.LookupRune(r).Wide()
		}
		return r
	}, text.Safe(s))
}

// plain words a message, with whatever a user wrote in it made inert.
func plain(lang text.Language, m view.Message) string {
	var b strings.Builder
	lang.Spans(m, func(s string, kind view.MessageKind) {
		if kind == view.NameMessage || kind == view.TextMessage {
			s = inert(s)
		}
		b.WriteString(s)
	})
	return b.String()
}

var (
	// harmlessStart matches a map, an ordinary word, or a writing system that bots' commands never use. A bot's
	// commands start with a sign, hold a digit (2d6, S8DX, x3), or are capitals or a letter or two (ET, c).
	harmlessStart = regexp.MustCompile(`^(\[|[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]|\pL\p{Ll}{2,}([ ,:'、，：]|\p{Han}|\p{Hiragana}|$))`)
	// wordCommand is a command that looks like an ordinary word.
	wordCommand = regexp.MustCompile(`(?i)^s?(choice|repeat)`)
)

// lead goes before a line that a bot might otherwise obey.
const lead = "» "

// lines returns a line as lines that each fit in a piece, and that no bot takes for a command.
func lines(line string) (fit []string) {
	for line != "" {
		if !harmlessStart.MatchString(line) || wordCommand.MatchString(line) {
			line = lead + line
		}
		end := lineEnd(line)
		fit, line = append(fit, line[:end]), strings.TrimLeft(line[end:], " ")
	}
	return fit
}

// lineEnd returns where to cut a line: if it is too long, at a space where there is one near the limit.
func lineEnd(line string) int {
	units := 0
	for i, r := range line {
		if units += utf16.RuneLen(r); units > pieceSize {
			if space := strings.LastIndexByte(line[:i], ' '); space > i/2 {
				return space
			}
			return i
		}
	}
	return len(line)
}

// fitting returns how many of the lines go into one piece.
func fitting(lines []string) int {
	units := -1 // the last line has no line break
	for i, line := range lines {
		if units += len(utf16.Encode([]rune(line))) + 1; units > pieceSize {
			return i
		}
	}
	return len(lines)
}
