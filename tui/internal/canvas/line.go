package canvas

import (
	"strings"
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
// inside a word only if it is longer than a line. It returns at least one line.
func Wrap(line Line, width int) []Line {
	if line.Width() <= width || width <= 0 {
		return []Line{line}
	}
	var lines []Line
	for rest := clustersOf(line); len(rest) > 0; {
		n := breakPoint(rest, width)
		lines = append(lines, line.between(rest[:n]))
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
	for n := fit; n > 0; n-- {
		before, after := clusters[n-1], clusters[n]
		gap := before.first == ' ' || before.width == 2 || after.width == 2
		if gap && !closes(after) && !strings.ContainsRune(openers, before.first) && after.first != ' ' {
			return n
		}
		if after.first == ' ' && !closesAfterSpaces(clusters[n:]) {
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
