package text

import (
	"regexp"
	"strings"
)

// vocabularies lists the fields whose text is made of a game's own words, each with the families of keys
// that translate them.
var vocabularies = map[string][]string{
	"skill": {"skill", "value"}, "skills": {"skill", "value"},
	"inflicts": {"status"}, "points": {"status"},
	"timing": {"timing"}, "target": {"aim", "value"}, "range": {"dx3.range", "value"}, "uses": {"period"}, "until": {"until"},
	"cures": {"status", "value"}, "despite": {"status", "value"}, "only": {"timing", "skill", "field"}, "bands": {"field", "aim", "status"},
	"if": {"dx3.topic", "dx3.word", "status", "skill", "value"}, "members": nil, "combine": nil, "tags": nil, "d_lois": nil, "e_lois": nil,
	"protection":  {"protection"},
	"specialties": {"skill", "value"}, "extra_dice": {"skill", "value", "verb"}, "saves": {"value"}, "save_bonus": {"value"}, "kinds": {"value"}, "vulnerable": {"value"},
	"traits": {"value"}, "dr": {"value"}, "immune": {"immunity", "value", "status"}, "resist": {"value"}, "absorb": {"value"}, "hardness": {"value"},
}

var (
	plainWord = regexp.MustCompile(`[\pL_]+(?:-select)?`)
	flowMarks = strings.NewReplacer("{", "", "}", "", "[", "", "]", "", `"`, "", ": ", " ")
)

// Written words a field's value that is given as a file writes it, such as {natural: 4}. The user's own
// words stay as they are.
func (l Language) Written(field, value string) string {
	families, known := vocabularies[field]
	if !known {
		return value
	}
	value = strings.ReplaceAll(flowMarks.Replace(value), ", ", l.T("list.separator"))
	return plainWord.ReplaceAllStringFunc(value, func(word string) string {
		if word != strings.ToLower(word) {
			return word
		}
		return l.term(word, families...)
	})
}
