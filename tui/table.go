package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
)

// printTable prints rows in columns with no borders. Each column has a style, for its width, padding and alignment.
func (p *program) printTable(rows [][]string, columns ...lipgloss.Style) {
	t := table.New().Rows(rows...).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false).
		StyleFunc(func(_, column int) lipgloss.Style { return columns[column] })
	for line := range strings.Lines(t.String()) {
		p.print(strings.TrimRight(line, " \n"))
	}
}
