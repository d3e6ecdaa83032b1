package sheettext

import (
	"slices"
	"strings"

	"engage/combat/internal/lazy"
)

// A line is a line of the text that is not blank, without its markup.
type line struct {
	phrase
	number int
	blocks int      // the ▓ that it starts with, by which a card marks its sections
	cells  []phrase // if it is a row of a table
	// continues is set on a line among the traits, which may go on from the line before it.
	continues bool
	// aboutAttacks is set among the attacks, where whatever is not read may change a number.
	aboutAttacks bool
}

func (l line) isRule() bool { return ruleLine().MatchString(l.plain) }

var (
	markup    = strings.NewReplacer("**", "", `\`, "", "`", "", "&nbsp;", " ", "\u200b", "", "\ufeff", "")
	bullet    = lazy.Regexp(`^(?:[\s　#＃>•·]|[-*+] )*`)
	longRule  = lazy.Regexp(`[=＝][=＝ ]{19,}`)
	tableRule = lazy.Regexp(`^[-|: ]*--[-|: ]*$`)
)

func linesOf(text string) (lines []line) {
	for i, said := range strings.Split(markup.Replace(text), "\n") {
		// A rule may have run into the text before or after it.
		for piece := range strings.SplitSeq(longRule().ReplaceAllString(said, "\n$0\n"), "\n") {
			l := newLine(piece, i+1)
			switch last := len(lines) - 1; {
			case l.plain == "" || tableRule().MatchString(l.plain):
			case last >= 0 && lines[last].heads(l):
				lines[last] = lines[last].over(l)
			default:
				lines = append(lines, l)
			}
		}
	}
	return lines
}

func newLine(said string, number int) line {
	bare := said[len(bullet().FindString(said)):]
	text := strings.TrimLeft(bare, "▓")
	l := line{phrase: newPhrase(text), number: number, blocks: strings.Count(bare[:len(bare)-len(text)], "▓")}
	var cells []string
	if row := strings.ReplaceAll(l.said, "｜", "|"); strings.Contains(row, "|") {
		cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), "|")
	} else if strings.Contains(l.said, "\t") {
		cells = strings.Split(l.said, "\t")
	}
	for _, cell := range cells {
		l.cells = append(l.cells, newPhrase(cell))
	}
	if cells != nil {
		l.phrase = joinCells(l.cells)
	}
	return l
}

var bareLabel = lazy.Regexp(`^\p{Han}+$`)

// joinCells writes a row as a line, with a colon between a label's cell and its value's.
func joinCells(cells []phrase) phrase {
	var text strings.Builder
	for i, cell := range cells {
		text.WriteString(cell.said)
		if i%2 == 0 && i+1 < len(cells) && bareLabel().MatchString(cell.plain) && (len(cells) == 2 || isValue(cells[i+1])) {
			text.WriteString("：")
		} else {
			text.WriteString(" ")
		}
	}
	return newPhrase(text.String())
}

func isValue(cell phrase) bool {
	return cell.plain != "" && strings.ContainsAny(cell.plain[:1], "-0123456789")
}

// heads reports whether l is a row of labels, and next the row of their values.
func (l line) heads(next line) bool {
	return len(l.cells) > 2 && len(l.cells) == len(next.cells) &&
		!slices.ContainsFunc(l.cells, func(cell phrase) bool { return !bareLabel().MatchString(cell.plain) }) &&
		!slices.ContainsFunc(next.cells, func(cell phrase) bool { return !isValue(cell) })
}

func (l line) over(values line) line {
	var cells []phrase
	for i, label := range l.cells {
		cells = append(cells, label, values.cells[i])
	}
	return line{phrase: joinCells(cells), number: values.number}
}
