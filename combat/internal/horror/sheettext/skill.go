package sheettext

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// skillTable is where each skill stands in a bestiary's table, for a cell that has lost its label.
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

// skillAliases are what sheets call a skill besides its names in a stat block.
var skillAliases = terms{{"侦[查察]", "investigation"}, {"生存", "survival"}, {"格斗", "brawl"}, {"医疗", "medicine"}}

// skillNamed returns the skill that a word names, or "".
func skillNamed(word phrase) string {
	skill, _ := words.Match(word.said, slices.Concat(skillTable...))
	return cmp.Or(skill, skillAliases.key(word.plain))
}

var (
	// skillCell matches a skill, the branch of it that crafts and expression have, its level and its specialties.
	skillCell  = lazy.Regexp(`^(\p{Han}*)(-[^:=\d(]*)? *[:=]? *(\d*)级? *(?:\(\+\d+\))? *(?:\((?:专业 *:)?(.*?)\)?|(全专业))?[。,]?$`)
	skillStart = lazy.Regexp(`^(?:技能 *: *)?((\p{Han}{2,4})(?:-[^:=\d(]*)? *(?:[:=] *(?:$|[\d(]|\p{Han}+:)|\d|$).*)`)
	nextSkill  = lazy.Regexp(`([\d):]) *[ ,、;] *(\p{Han}{2,4}(?:-\p{Han}+)? *[:\d])`)
)

// readSkills reads a line of skills or a row of their table, and reports false if it is another kind of line.
func (r *reader) readSkills(l line) bool {
	hasLabel := func(cell phrase) bool {
		label, _ := cell.label()
		return label.plain != "" && skillNamed(label) != ""
	}
	start := l.find(skillStart())
	var row []string
	cells := l.cells
	switch {
	case slices.ContainsFunc(cells, hasLabel):
		if r.skillRows < len(skillTable) {
			row = skillTable[r.skillRows]
		}
		r.skillRows++
	case start != nil && skillNamed(start[2].phrase) != "":
		cells = skillsOnALine(start[1].phrase)
	case hasLabel(l.phrase):
		cells = []phrase{l.phrase}
	default:
		return false
	}
	for column, cell := range cells {
		if column < len(row) {
			r.readSkill(cell, row[column])
		} else {
			r.readSkill(cell, "")
		}
	}
	return true
}

func skillsOnALine(l phrase) (cells []phrase) {
	for m := l.find(nextSkill()); m != nil; m = l.find(nextSkill()) {
		cells, l = append(cells, l.slice(0, m[1].to)), l.slice(m[2].from, len(l.plain))
	}
	return append(cells, l)
}

func (r *reader) readSkill(cell phrase, byPlace string) {
	m := cell.find(skillCell())
	if m == nil || m[3].plain != "" && wholeNumber(m[3].plain) == "" {
		r.fault("bestiary.bad_skill", view.Text(cell.said))
		return
	}
	skill, level := skillNamed(m[1].phrase), wholeNumber(m[3].plain)
	if m[1].plain == "" {
		skill = byPlace
	}
	if m[2].plain != "" && level != "" {
		r.keepQuietly(cell.said)
	}
	switch {
	case level == "" || level == "0":
	case skill == "":
		r.fault("bestiary.unknown_skill", view.Text(cell.said))
	case r.set("skills."+skill, level):
		for _, specialty := range newPhrase(m[4].said + m[5].said).split(",、 ;/") {
			r.readSpecialty(skill, specialty)
		}
	case m[2].plain == "":
		r.fault("bestiary.twice", view.Text(m[1].said))
	}
}

func (r *reader) readSpecialty(skill string, specialty phrase) {
	switch _, complaint := schema.ParseName(specialty.said); {
	case specialty.plain == "无":
	case strings.HasSuffix(specialty.plain, "全专业") || specialty.plain == "全部专业" || specialty.plain == "全部":
		r.set("specialties."+skill+"[]", everySpecialty)
	case complaint.IsZero():
		r.set("specialties."+skill+"[]", specialty.said)
	default:
		r.keepAs(specialty, true)
	}
}
