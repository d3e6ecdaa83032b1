package statblock

import (
	"slices"
	"strings"

	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

var (
	ruby        = lazy.Regexp(`\{([^{}|]+)\|[^{}]+\}|\|([^|《》\s]+)《[\p{Hiragana}\p{Katakana}ー・ A-Za-z]+》|<ruby>([^<]*)(?:<rp>[^<]*</rp>)?<rt>[^<]*</rt>(?:<rp>[^<]*</rp>)?</ruby>`)
	decoration  = lazy.Regexp(`^ *(?:(#+|:::combo|[◆◇★☆])|([■□▼▽●○◎▶]+|\d{1,2}[.)] )|([・•]|[-*] )|> |~(?:[^\d ]|$)|//)?`)
	frontMatter = lazy.Regexp(`---\r?\n[\w-]+:.*\n(?:[ \w-].*\n){0,30}?---\r?\n`)
	circled     = lazy.Regexp(`^[ 　]*[①-⑳]`)
	thousands   = lazy.Regexp(`(?i)((?:HP|生命值|hit points)\D{0,8}\d{1,3}),(\d{3})\b`)
	ruleLine    = lazy.Regexp("^(?:[-=_*|:+~`─━―\\s]*|:::.*)$")
	sentenceEnd = lazy.Regexp(`「[^「」]*」|\([^()]*\)|。|\. `)
	cellBreak   = lazy.Regexp(` ?/ ?| {2,}`)
	symbols     = strings.NewReplacer("**", "", "`", "", "\r", "", "−", "-", "–", "-", "―", "-", "‐", "-", "〜", "~", "<br>", " ", "≪", "《", "≫", "》", "\ufeff", "", "\u200b", "")
)

// tidy returns a line in narrow characters, without ruby and emphasis, and with a tab between a table's cells.
func tidy(line string) string {
	cells := strings.Split(circled().ReplaceAllString(line, "■"), "\t")
	for i, cell := range cells {
		cells[i] = ruby().ReplaceAllString(words.Narrow(words.Clean(symbols.Replace(cell))), "$1$2$3")
	}
	line = thousands().ReplaceAllString(strings.Join(cells, "\t"), "$1$2")
	if strings.Count(line, "|") > 1 {
		cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		line = strings.Join(cells, "\t")
	}
	return line
}

// A scanner turns lines into statements. It remembers labels whose values are on a later line.
type scanner struct {
	lines      []string // that are still to come
	statements []statement
	columns    []pair // the labels of the table that is open
	isStacked  bool   // they had a line each
	hasRows    bool
	opens      bool
}

func scan(text string) []statement {
	sc := scanner{lines: strings.Split(withoutFrontMatter(text), "\n"), opens: true}
	total := len(sc.lines)
	for len(sc.lines) > 0 {
		line := tidy(sc.lines[0])
		sc.lines = sc.lines[1:]
		sc.scanLine(total-len(sc.lines), line)
	}
	return sc.statements
}

// withoutFrontMatter blanks the settings at the top of each Markdown file, since several may be pasted at once.
// Lines between two rules that give a combatant's or a power's values are no such settings.
func withoutFrontMatter(text string) string {
	return frontMatter().ReplaceAllStringFunc(text, func(matter string) string {
		for line := range strings.Lines(matter) {
			if p, _, ok := cutPair(tidy(strings.TrimSpace(line))); ok && !p.label.in("trivia", "kind", "text") {
				return matter
			}
		}
		return strings.Repeat("\n", strings.Count(matter, "\n"))
	})
}

// continues adds a line such as "+ サラマンダー" to the value that ends the line above, and reports whether it did.
func (sc *scanner) continues(s statement) bool {
	if len(sc.statements) == 0 || !strings.ContainsRune("+×", firstRune(s.text)) {
		return false
	}
	above := &sc.statements[len(sc.statements)-1]
	if above.line != s.line-1 || above.pairs == nil || above.rest != "" {
		return false
	}
	last := &above.pairs[len(above.pairs)-1]
	if last.label == "members" && members().MatchString(s.text) || last.label == "trivia" && !strings.ContainsAny(s.text, "0123456789") {
		last.value, above.text = last.value+" "+s.text, above.text+" "+s.text
		return true
	}
	return false
}

func (sc *scanner) add(s statement) {
	s.opens, sc.opens = sc.opens, false
	s.text = strings.Join(strings.Fields(s.text), " ")
	s.rest = strings.Join(strings.Fields(s.rest), " ")
	sc.statements = append(sc.statements, s)
}

func (sc *scanner) scanLine(number int, line string) {
	mark := decoration().FindStringSubmatch(line)
	if ruleLine().MatchString(line) && mark[1] != ":::combo" {
		sc.opens = sc.opens || !strings.Contains(line, "\t")
		return
	}
	cut := len(mark[0])
	if strings.HasPrefix(strings.TrimSpace(mark[0]), "~") {
		cut = strings.Index(line, "~") + 1
	}
	s := statement{line: number, text: strings.Trim(line[cut:], " "), isBullet: mark[3] != ""}
	if mark[1] != "" {
		s.level = 2
	} else if mark[2] != "" {
		s.level = 1
	}
	if s.level > 0 {
		s.text = strings.Trim(s.text, " #■□◆◇★☆")
	}
	if s.level == 0 && (sc.continues(s) || sc.takeRow(s)) || sc.takeLabels(s) {
		return
	}
	sc.columns = nil
	sentences := splitSentences(s.text)
	for _, sentence := range sentences {
		s.text, s.isSentence = sentence, len(sentences) > 1 || strings.HasSuffix(sentence, "。")
		sc.add(takeApart(s))
	}
}

func splitSentences(text string) (sentences []string) {
	start := 0
	for _, at := range sentenceEnd().FindAllStringIndex(text, -1) {
		if stop := text[at[0]:at[1]]; stop == "。" || stop == ". " && !strings.HasSuffix(strings.ToLower(text[:at[0]]), "lv") {
			sentences, start = append(sentences, strings.TrimSpace(text[start:at[1]])), at[1]
		}
	}
	if rest := strings.TrimRight(text[start:], " \t"); rest != "" {
		sentences = append(sentences, strings.TrimLeft(rest, " "))
	}
	return sentences
}

// cellsOf returns the ways in which a line may be parted into cells, the surest first.
func cellsOf(line string) [][]string {
	if strings.Contains(line, "\t") {
		return [][]string{strings.Split(line, "\t")}
	}
	return [][]string{{line}, strings.Split(line+" ", " / "), slices.DeleteFunc(cellBreak().Split(line, -1), isEmpty), strings.Fields(line)}
}

func isEmpty(s string) bool { return s == "" }

// takeLabels takes a line of nothing but labels: a heading, the head of a table, or a label above its value.
func (sc *scanner) takeLabels(s statement) bool {
	if s.heading = headingOf(s.text); s.heading != "" {
		sc.columns = nil
		sc.add(s)
		return true
	}
	for _, cells := range cellsOf(s.text) {
		var columns []pair
		known := 0
		for _, cell := range cells {
			l, word, rest, _ := cutLabel(strings.TrimSpace(cell))
			if rest != "" {
				l = ""
			}
			if columns = append(columns, pair{label: l, word: word}); l != "" {
				known++
			}
		}
		isPair := len(cells) == 2 && importer.Reads(string(columns[0].label), cells[1]) // such as 技能 白兵
		if isPair || known == 0 || known*3 < len(cells)*2 || strings.ContainsAny(s.text, "0123456789") {
			continue
		}
		isStacked := len(columns) == 1
		if isStacked && sc.isStacked && !sc.hasRows && len(sc.columns) < maxColumns {
			columns = append(sc.columns, columns...) // a table's head may be copied with a line for each cell
		}
		sc.columns, sc.isStacked, sc.hasRows = columns, isStacked, false
		if s.heading = columns[0].label; s.heading.isHeading() {
			sc.add(s)
		}
		return true
	}
	return false
}

const maxColumns = 20

// headingOf returns the heading that a line is. It may join several, as 能力値・技能 does.
func headingOf(text string) (heading label) {
	text, _, _ = strings.Cut(text, "※")
	if l := wholeLabel(text); l.isHeading() {
		return l
	}
	// Words such as クライマックス エネミーデータ only say that stat blocks follow, and name nobody.
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" の:()", r) })
	if len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool { return wholeLabel(part) != "=head" }) {
		return "=head"
	}
	for _, part := range headingJoint().Split(strings.Trim(text, " -:"), maxColumns) {
		switch l := wholeLabel(strings.TrimSpace(part)); {
		case l.isHeading() || l.in(bondLabels...):
			heading = l
		case l == "skill" && heading != "":
		default:
			return ""
		}
	}
	return heading
}

var headingJoint = lazy.Regexp(`[・&與与]|と| and `)

// takeRow takes a line that holds the values of the open table's labels. Unless tabs show which cells are
// empty, it must have one for each.
func (sc *scanner) takeRow(s statement) bool {
	if len(sc.columns) == 0 {
		return false
	}
	for _, cells := range cellsOf(s.text) {
		fits := len(cells) == len(sc.columns) || strings.Contains(s.text, "\t") && len(cells) < len(sc.columns)
		if fits && len(cells) > 1 && sc.addRow(s, sc.columns, cells) {
			return true
		}
	}
	last := sc.columns[len(sc.columns)-1:]
	if !sc.isStacked || sc.hasRows || !isLoneValue(last[0].label, s.text) {
		return false
	}
	// Several numbers may follow several labels, a line for each. If they are too few, none can be placed.
	numbers := append([]string{s.text}, sc.numbersAhead()...)
	taken := false
	switch {
	case len(numbers) == 1 || !bareNumber().MatchString(s.text):
		taken = sc.addRow(s, last, numbers[:1])
	case len(numbers) == len(sc.columns):
		s.text = strings.Join(numbers, " ")
		if taken = sc.addRow(s, sc.columns, numbers); taken {
			sc.lines = sc.lines[len(numbers)-1:]
		}
	}
	if taken {
		sc.columns = nil
	}
	return taken
}

var bareNumber = lazy.Regexp(`^\d{1,6}%?$`)

func (sc *scanner) numbersAhead() (numbers []string) {
	for _, line := range sc.lines[:min(len(sc.lines), maxColumns)] {
		if line = strings.TrimPrefix(tidy(line), "- "); !bareNumber().MatchString(line) {
			break
		}
		numbers = append(numbers, line)
	}
	return numbers
}

func (sc *scanner) addRow(s statement, columns []pair, cells []string) bool {
	row, ok := readRow(s, columns, cells)
	if ok {
		sc.add(row)
		sc.hasRows = true
	}
	return ok
}

// isLoneValue reports whether a line under a label is its value, and not the next label's line.
func isLoneValue(l label, text string) bool {
	next, _, _, marked := cutLabel(text)
	return headingOf(text) == "" && (next == "" || l == "skill" && importer.Reads("skill", text) || !marked && wholeLabel(text) == "" && l.in("text", "flavour"))
}

func readRow(s statement, columns []pair, cells []string) (statement, bool) {
	misfits := 0
	for i, cell := range cells {
		column, cell := columns[i], strings.TrimSpace(cell)
		if column.label == "item" && check().MatchString(cell) { // 命中 heads a weapon's accuracy, or a combo's roll
			column.label = "roll"
		}
		value, rest, ok := cutValue(column.label, cell, true)
		switch {
		case strings.Trim(cell, "- ") == "":
		case i == 0 && len(cells) > 1 && column.label != "skill" && wholeLabel(cell) != "":
			return s, false // the line has labels of its own
		case len(cells) > 1 && column.label.in("text", "flavour", "name", "title", "members", "restriction"):
			s.pairs = append(s.pairs, pair{column.label, column.word, cell})
		case ok && (rest == "" || column.label.in("text", "flavour", "trivia")):
			s.pairs = append(s.pairs, pair{column.label, column.word, value})
		case column.label == "condition":
			s.pairs = append(s.pairs, pair{column.label, column.word, cell})
		case i == 0 && len(cells) > 1 && (column.label == "" || column.label.isHeading()):
			s.lead, s.rest = cell, cell
		default:
			s.rest = strings.TrimSpace(s.rest + " " + cell)
			misfits++
		}
	}
	if len(columns) == 1 {
		s.text = columns[0].word + " " + s.text
	}
	return s, len(s.pairs) > misfits
}
