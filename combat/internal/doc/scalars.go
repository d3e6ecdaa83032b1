package doc

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// unquote returns the text of the quoted scalar that starts s, and its length with the quotes.
func unquote(s string) (text string, length int, ok bool) {
	switch first, size := utf8.DecodeRuneInString(s); first {
	case '"', '\'':
		return unquoteStraight(s)
	case '“', '”', '＂':
		return unquoteCurly(s, size, "“”＂\"")
	case '‘', '’', '＇':
		return unquoteCurly(s, size, "‘’＇")
	}
	return "", 0, false
}

// unquoteCurly removes a word processor's curly quotes, but only if they enclose the whole value.
func unquoteCurly(s string, start int, quotes string) (text string, length int, ok bool) {
	n := strings.IndexAny(s[start:], quotes+"\n")
	if n < 0 || s[start+n] == '\n' {
		return "", 0, false
	}
	_, size := utf8.DecodeRuneInString(s[start+n:])
	length = start + n + size
	return s[start : start+n], length, endsValue(s[length:]) || colonLength(trimBlanks(s[length:])) > 0
}

func unquoteStraight(s string) (text string, length int, ok bool) {
	mark := s[0]
	var b strings.Builder
	for i := 1; i < len(s); {
		switch c := s[i]; {
		case mark == '\'' && strings.HasPrefix(s[i:], "''"):
			b.WriteByte(c)
			i += 2
		case c == mark:
			return b.String(), i + 1, true
		case c == '\\' && mark == '"':
			text, n := unescape(s[i:])
			b.WriteString(text)
			i += n
		case c == ' ' || c == '\t' || c == '\n':
			gap := s[i : len(s)-len(strings.TrimLeft(s[i:], " \t\n"))]
			b.WriteString(fold(gap))
			i += len(gap)
		default:
			b.WriteByte(c)
			i++
		}
	}
	return "", 0, false
}

// fold returns what the space between two words stands for: one line end is a space, and each
// further one is kept.
func fold(gap string) string {
	switch n := strings.Count(gap, "\n"); n {
	case 0:
		return gap
	case 1:
		return " "
	default:
		return strings.Repeat("\n", n-1)
	}
}

// escapes are those that YAML has and Go lacks.
var escapes = map[byte]string{'/': "/", ' ': " ", '0': "\x00", 'e': "\x1b", '_': "\u00A0", 'N': "\u0085", 'L': "\u2028", 'P': "\u2029"}

// unescape reads the escape that starts s. A backslash that starts none stays, as in a Windows path.
func unescape(s string) (text string, length int) {
	if after, ok := strings.CutPrefix(s, "\\\n"); ok {
		return "", len(s) - len(strings.TrimLeft(after, " \t"))
	}
	if len(s) > 1 && escapes[s[1]] != "" {
		return escapes[s[1]], 2
	}
	if len(s) >= 12 && s[1] == 'u' && s[6:8] == `\u` {
		high, _ := strconv.ParseUint(s[2:6], 16, 16)
		low, _ := strconv.ParseUint(s[8:12], 16, 16)
		if r := utf16.DecodeRune(rune(high), rune(low)); r != utf8.RuneError {
			return string(r), 12
		}
	}
	r, _, tail, err := strconv.UnquoteChar(s, '"')
	if err != nil {
		return `\`, 1
	}
	return string(r), len(s) - len(tail)
}

var blockHeader = regexp.MustCompile(`^[|>]([1-9][+-]?|[+-][1-9]?)?`)

// blockScalar reads the text that is indented below a header such as | or >-.
func (s *scanner) blockScalar(header string) {
	start, margin := s.line, -1
	if digit := strings.Trim(header, "|>+-"); digit != "" {
		margin = max(s.parentColumn(), 0) + int(digit[0]-'0')
	}
	var lines []string
	_, below, _ := strings.Cut(s.rest, "\n")
	for below != "" && !isDocumentMark(below) {
		line, after, _ := strings.Cut(below, "\n")
		column, content := s.indentation(line, 0)
		if content != "" && margin < 0 {
			margin = max(column, s.parentColumn()+1)
		}
		if content != "" && column < margin {
			break
		}
		lines, below = append(lines, s.outdent(line, margin)), after
	}
	s.advance(len(s.rest) - len(below))
	s.setScalar(scalar{text: joinLines(lines, header), line: start})
}

// outdent drops the blanks to the left of margin, or all of them while the margin is unknown.
func (s *scanner) outdent(line string, margin int) string {
	column := 0
	for i, r := range line {
		if margin >= 0 && column >= margin {
			return line[i:]
		}
		column, _ = s.indentation(string(r), column)
	}
	return ""
}

func joinLines(lines []string, header string) string {
	folds := func(line string) bool { return header[0] == '>' && !startsWithGap(line) }
	var b strings.Builder
	previous, breaks := "", 0
	for _, line := range lines {
		if line != "" {
			gap := strings.Repeat("\n", breaks)
			if folds(previous) && folds(line) {
				gap = fold(gap)
			}
			b.WriteString(gap + line)
			previous, breaks = line, 0
		}
		breaks++
	}
	switch {
	case strings.Contains(header, "+"):
		return b.String() + strings.Repeat("\n", breaks)
	case strings.Contains(header, "-") || b.Len() == 0:
		return b.String()
	}
	return b.String() + "\n"
}
