package bestiary

import (
	"regexp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
)

var sourceWork = lazy.Regexp(`出自 *《.*`)

func (r *reader) readName(l phrase) {
	if attributesLine().MatchString(l.plain) {
		r.fault("bestiary.no_name")
		return
	}
	if m := l.find(rankedName()); m != nil {
		l, r.Kept = m[1].phrase, []string{strings.TrimSpace(m[2].said + " " + m[3].said)}
	} else if m := l.find(sourceWork()); m != nil && m[0].from > 0 {
		l = l.before(m[0])
	}
	r.Name = l.said
	r.Head.Set("name", doc.Text(r.Name))
}

// A term is one of the bestiary's words, and the key that a stat block has for it.
type term struct{ word, key string }

var attributes = []term{
	{"力量", "strength"}, {"敏捷", "dexterity"}, {"耐力", "stamina"},
	{"智力", "intelligence"}, {"感知", "perception"}, {"决心", "resolve"},
	{"风度", "presence"}, {"操控", "manipulation"}, {"沉着", "composure"},
}

// A robot's attribute has a gloss in brackets.
var attributeValue = lazy.Regexp(`^[,、 ]*(\p{Han}{2}) *(?:\([^)]*\))? *:? *(\d+|-)`)

func (r *reader) readAttributes(l phrase) {
	for _, a := range attributes {
		m := l.find(attributeValue())
		if m == nil || m[1].plain != a.word {
			r.fault("bestiary.bad_attribute", view.Text(a.word), view.Text(l.said))
			return
		}
		r.set(a.key, m[2].plain)
		l = l.after(m[0])
	}
	if strings.Trim(l.plain, "。") != "" {
		r.fault("bestiary.after_attributes", view.Text(l.said))
	}
}

func (r *reader) set(path, value string) bool {
	return put(r.Head, path, &doc.Node{Text: value, Line: r.line})
}

var (
	figureLabel = lazy.Regexp(`(生命|体型|体积|意志|先攻|速度)[值力]? *:`)
	energyPool  = lazy.Regexp(`^(\p{Han}{1,6}?)池? *: *(` + quantity + `)点?。?$`)
)

// readHead reads any line between the attributes and the attacks.
func (r *reader) readHead(l phrase) {
	labels := l.findAll(figureLabel())
	switch pool := l.find(energyPool()); {
	case strings.Contains(l.plain, "|"):
		r.readSkills(strings.Split(strings.TrimSuffix(strings.TrimPrefix(l.said, "|"), "|"), "|"))
	case strings.Contains(l.said, "\t") && r.skillRows < len(skillTable):
		r.readSkills(strings.Split(l.said, "\t")) // copied from a page that shows the table
	case labels != nil && labels[0][0].from == 0:
		for i, label := range labels {
			end := len(l.plain)
			if i+1 < len(labels) {
				end = labels[i+1][0].from
			}
			r.readFigure(label[1].phrase, l.slice(label[0].from, end), l.slice(label[0].to, end))
		}
	case pool != nil && wholeNumber(pool[2].plain) != "" && r.set("counters."+pool[1].said, wholeNumber(pool[2].plain)):
	default:
		r.keep(l)
	}
}

var figures = map[string]string{
	"生命": "health", "体型": "size", "体积": "size", "意志": "willpower", "先攻": "initiative", "速度": "speed",
}

var (
	figureValue = lazy.Regexp(`^(?i:1?d10 *)?\+? *(-?` + quantity + `)[点米m]?`)
	// nothingMore is what may follow a figure without changing it.
	nothingMore = lazy.Regexp(`^[ ,;。(]*(体积调整已计入)?[ ,;。)]*$`)
	metresAMove = lazy.Regexp(`单移动 *(` + distance + `)`)
	anyMetres   = lazy.Regexp(`(` + distance + `)`)
	// noUnit matches a speed that is a bare number, which is then taken to be in metres.
	noUnit    = lazy.Regexp(`^(` + quantity + `)(?:$|[ ,;。(、])`)
	sumGoesOn = lazy.Regexp(`^[.,]\d|^[-+*/x×=dD万千]|^\d`)
)

func (r *reader) readFigure(label, whole, value phrase) {
	key := figures[label.plain]
	m := value.find(figureValue())
	number := ""
	if m != nil {
		number = wholeNumber(m[1].plain)
	}
	plain := number != "" && nothingMore().MatchString(value.after(m[0]).plain)
	switch {
	case key == "speed" && !plain:
		r.readSpeed(whole, value)
	case number == "" || sumGoesOn().MatchString(value.after(m[0]).plain):
		r.fault("bestiary.bad_figure", view.Text(label.said), view.Text(value.said))
	case !r.set(key, number):
		r.fault("bestiary.twice", view.Text(label.said))
	case !plain:
		r.keep(whole)
	}
}

// readSpeed reads a speed that is prose, as when there are several ways to move.
func (r *reader) readSpeed(whole, value phrase) {
	r.keep(whole)
	for _, pattern := range []*regexp.Regexp{metresAMove(), anyMetres(), noUnit()} {
		if m := value.find(pattern); m != nil && wholeMetres(m[1].plain) != "" {
			r.find(whole, doc.NewMap().Set("speed", doc.Text(wholeMetres(m[1].plain))))
			return
		}
	}
}

// skillTable is where each skill stands, for a cell that has lost its label.
var skillTable = [][]string{
	{"athletics", "academics", "animals"},
	{"brawl", "computer", "empathy"},
	{"drive", "crafts", "expression"},
	{"firearms", "investigation", "intimidation"},
	{"larceny", "medicine", "persuasion"},
	{"stealth", "occult", "subterfuge"},
	{"survival", "politics"},
	{"weaponry", "science"},
	{"archery"},
}

var (
	tableRule = lazy.Regexp(`^:?-{2,}:?$`)
	skillCell = lazy.Regexp(`^(\p{Han}*) *:? *(\d*) *(\(.*\)|全专业)?$`)
)

func (r *reader) readSkills(cells []string) {
	if tableRule().MatchString(strings.TrimSpace(cells[0])) {
		return
	}
	var row []string
	if r.skillRows < len(skillTable) {
		row = skillTable[r.skillRows]
	}
	r.skillRows++
	for column, said := range cells {
		cell := newPhrase(said)
		m := cell.find(skillCell())
		if m == nil {
			r.fault("bestiary.bad_skill", view.Text(cell.said))
			continue
		}
		if m[3].plain != "" {
			r.specialties = append(r.specialties, m[1].said+m[3].said)
		}
		if strings.Trim(m[2].plain, "0") == "" {
			continue
		}
		skill, known := words.Match(m[1].said, slices.Concat(skillTable...))
		if m[1].plain == "" && column < len(row) {
			skill, known = row[column], true
		}
		if !known {
			r.fault("bestiary.unknown_skill", view.Text(cell.said))
		} else if !r.set("skills."+skill, m[2].plain) {
			r.fault("bestiary.twice", view.Text(m[1].said))
		}
	}
}
