package combat

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/narrow"
)

var (
	titleColumn  = lazy.Regexp(`(?i)^(?:シーン|場景|场景|scenes?) ?(?:タイトル|名|名稱|名称|標題|标题|title|name)?$`)
	pcColumn     = lazy.Regexp(`(?i)^PC ?([1-9①-⑨])$`)
	markdownLink = lazy.Regexp(`\[([^\[\]]*)\]\([^()]*\)`)
)

// A sceneRow is one line of a scenario's table of scenes.
type sceneRow struct {
	title string
	notes []string
	pcs   []int // those who enter, numbered from 1, with the scene player first
	away  int   // how many PCs do not enter
	open  bool  // the table leaves it open who enters
}

// readSceneTable takes a table in Markdown, or with tabs as a spreadsheet copies it, whose first column is headed as scenes.
func readSceneTable(text string) (source, bool) {
	var head []string
	var rows []sceneRow
	scenes := doc.NewList()
	for i, line := range strings.Split(text, "\n") {
		switch cells := cellsOf(line); {
		case len(cells) < 2:
			head = nil
		case titleColumn().MatchString(cells[0]):
			head = cells
		case head != nil && strings.Trim(cells[0], ":- ") != "":
			row := readSceneRow(head, cells)
			if slices.ContainsFunc(rows, func(r sceneRow) bool { return words.Same(r.title, row.title) }) {
				return source{err: view.Problems{{Line: i + 1, Message: view.Say("file.twice_named", view.Text(row.title))}}}, true
			}
			rows, scenes.Items = append(rows, row), append(scenes.Items, doc.Text(row.title))
		}
	}
	return source{root: doc.NewMap().Set("scenes", scenes), scenes: rows}, rows != nil
}

func cellsOf(line string) []string {
	line = markdownLink().ReplaceAllString(line, "$1")
	cells := strings.Split(line, "\t")
	if inner, isMarkdown := strings.CutPrefix(strings.TrimSpace(line), "|"); isMarkdown {
		cells = strings.Split(strings.TrimSuffix(inner, "|"), "|")
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// readSceneRow leaves it open who enters if any PC's cell holds something other than a plain yes or no.
func readSceneRow(head, cells []string) sceneRow {
	row := sceneRow{title: cells[0]}
	for i, heading := range head[1:] {
		var cell string
		if i+1 < len(cells) {
			cell = cells[i+1]
		}
		switch pc := pcNumber(heading); {
		case pc == 0 && cell == "":
		case pc == 0:
			row.notes = append(row.notes, cell)
		case cell == "" || strings.Contains("×✕-－―—", cell):
			row.away++
		case cell == "◎":
			row.pcs = slices.Insert(row.pcs, 0, pc)
		case strings.Contains("○〇◯●✓✔", cell):
			row.pcs = append(row.pcs, pc)
		default:
			row.open = true
		}
	}
	row.notes = append(row.notes, cells[min(len(head), len(cells)):]...)
	return row
}

// lineup returns who of a party enters, as a plan command writes it, or "" if that is open. A party may be larger or smaller
// than the one for which the scenario was written.
func (r sceneRow) lineup(party []core.Unit) string {
	var names []string
	for _, pc := range r.pcs {
		if pc <= len(party) {
			names = append(names, party[pc-1].Name())
		}
	}
	switch {
	case !r.open && r.pcs == nil && r.away > 0:
		return " with none"
	case r.open || names == nil:
		return ""
	case r.away == 0:
		return " with " + grammar.Quote(names[0]) + ", all"
	}
	return " with " + grammar.QuoteAll(names, ", ")
}

// pcNumber returns the number in a heading such as PC1 or PC②, or 0.
func pcNumber(heading string) int {
	m := pcColumn().FindStringSubmatch(strings.Map(narrow.Rune, heading))
	if m == nil {
		return 0
	}
	if n, err := strconv.Atoi(m[1]); err == nil {
		return n
	}
	return int([]rune(m[1])[0]-'①') + 1
}

// planning returns the commands that plan a table's scenes. PC 1 is the first PC who was added.
func (s Snapshot) planning(rows []sceneRow) ([]Command, error) {
	var lines []string
	party := slices.DeleteFunc(slices.Clone(s.state.Units), func(u core.Unit) bool { return u.Side() != view.PC || u.Sheet.Common().Summoned })
	for _, row := range rows {
		line := "plan " + grammar.InQuotes(row.title) + row.lineup(party)
		if len(row.notes) > 0 {
			line += " note " + grammar.InQuotes(strings.Join(row.notes, " · "))
		}
		lines = append(lines, line)
	}
	return parseAll(lines)
}

// HoldsScenes reports whether the input is a scenario's table of scenes.
func (in Input) HoldsScenes() bool { return in.scenes != nil }
