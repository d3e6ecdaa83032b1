package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Line is a row of spans.
type Line []Span

// Width returns the number of cells that l takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Wrap breaks line into lines of at most width cells: at spaces, beside wide characters, and
// inside a word only if it is long. It returns at least one line.
func Wrap(line Line, width int) []Line { return WrapIndented(line, width, 0) }

// WrapIndented is Wrap with blanks before every line but the first.
func WrapIndented(line Line, width, indent int) []Line {
	if line.Width() <= width || width <= 0 {
		return []Line{line}
	}
	var lines []Line
	for rest := clustersOf(line); len(rest) > 0; {
		var margin Line
		if lines != nil && 0 < indent && indent < width {
			margin = Line{{Text: strings.Repeat(" ", indent)}}
		}
		n := breakPoint(rest, width-margin.Width())
		lines = append(lines, append(margin, line.between(rest[:n])...))
		rest = rest[n:]
		for len(rest) > 0 && rest[0].first == ' ' {
			rest = rest[1:]
		}
	}
	return lines
}

// A cluster is one grapheme cluster of a Line: the bytes from start to end of one span.
type cluster struct {
	span, start, end, width int
	first                   rune
}

func clustersOf(line Line) []cluster {
	clusters := make([]cluster, 0, line.Width())
	for i, span := range line {
		for at := 0; at < len(span.Text); {
			size, width := firstCluster(span.Text[at:])
			first, _ := utf8.DecodeRuneInString(span.Text[at:])
			clusters = append(clusters, cluster{i, at, at + size, width, first})
			at += size
		}
	}
	return clusters
}

const (
	closers = ",.;:!?)]}%…’”、。，．：；！？）］｝」』】〉》〕・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
	openers = "([{‘“（［｛「『【〈《〔"
)

// breakPoint returns how many of the clusters go on the next line, which is at least one.
func breakPoint(clusters []cluster, width int) int {
	fit := 0
	for fit < len(clusters) && clusters[fit].width <= width {
		width -= clusters[fit].width
		fit++
	}
	if fit == len(clusters) {
		return fit
	}
	const widestGap = 8 // cells. A longer word is broken, since a narrow pane has no rows to spare.
	for n, gap := fit, 0; n > 0 && gap <= widestGap; n-- {
		if mayBreak(clusters, n) && !splitsWord(clusters, n) {
			return n
		}
		gap += clusters[n-1].width
	}
	for n := fit; n > 0; n-- {
		if mayBreak(clusters, n) {
			return n
		}
	}
	for n := fit; n > 0; n-- {
		if !closesAfterSpaces(clusters[n:]) {
			return n
		}
	}
	return max(1, fit)
}

// mayBreak reports whether a line may end after n of the clusters.
func mayBreak(clusters []cluster, n int) bool {
	before, after := clusters[n-1], clusters[n]
	if after.first == ' ' {
		return !closesAfterSpaces(clusters[n:])
	}
	gap := before.first == ' ' || before.width == 2 || after.width == 2
	return gap && !closes(after) && !strings.ContainsRune(openers, before.first)
}

// splitsWord guesses whether a break after n of the clusters would fall inside a Chinese or Japanese word, or part a
// number from its label or its unit. Such a word ends at punctuation, at a space, or where hiragana gives way to another script.
func splitsWord(clusters []cluster, n int) bool {
	last, next := n-1, n
	if clusters[last].first == ' ' && last > 0 {
		last--
	} else if clusters[next].first == ' ' && next+1 < len(clusters) {
		next++
	}
	before, after := clusters[last], clusters[next]
	switch {
	case !isWordPart(before.first) || !isWordPart(after.first):
		return false
	case next-last > 1:
		isUnit := after.first == 'm' && (next+1 == len(clusters) || !isWordPart(clusters[next+1].first))
		return unicode.IsDigit(before.first) && isUnit || !unicode.IsDigit(before.first) && unicode.IsDigit(after.first)
	}
	return !unicode.Is(unicode.Hiragana, before.first) || unicode.Is(unicode.Hiragana, after.first)
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' }

func closes(c cluster) bool { return strings.ContainsRune(closers, c.first) }

func closesAfterSpaces(clusters []cluster) bool {
	for _, c := range clusters {
		if c.first != ' ' {
			return closes(c)
		}
	}
	return false
}

// between returns the part of l that the clusters cover, less trailing spaces.
func (l Line) between(clusters []cluster) Line {
	for len(clusters) > 0 && clusters[len(clusters)-1].first == ' ' {
		clusters = clusters[:len(clusters)-1]
	}
	if len(clusters) == 0 {
		return nil
	}
	first, last := clusters[0], clusters[len(clusters)-1]
	part := append(Line(nil), l[first.span:last.span+1]...)
	part[len(part)-1].Text = part[len(part)-1].Text[:last.end]
	part[0].Text = part[0].Text[first.start:]
	return part
}
