package text

import (
	"regexp"
	"slices"
	"strings"
)

// vocabularies lists the fields whose text is made of a game's own words, each with the families of keys
// that translate them.
var vocabularies = map[string][]string{
	"skill": {"skill", "value"}, "skills": {"skill", "value"},
	"inflicts": {"status"}, "points": {"status"},
	"timing": {"timing"}, "target": {"aim", "value"}, "range": {"dx3.range", "value"}, "uses": {"period"}, "until": {"until"},
	"cures": {"status", "value"}, "despite": {"status", "value", "field", "formula"}, "only": {"timing", "skill", "field"}, "bands": {"field", "aim", "status"},
	"if": {"dx3.topic", "dx3.word", "status", "skill", "value", "dx3"}, "members": nil, "combine": nil, "tags": nil, "d_lois": nil, "e_lois": nil,
	"lois": nil, "titus": nil, "usual": {"field", "skill"}, "summons": {"field"}, "ends": {"value"}, "move": {"formula", "field"},
	"kind": {"sense"}, "hides": {"sense"}, "types": {"value"}, "cap": {"value"},
	"protection":  {"protection"},
	"specialties": {"skill", "value"}, "extra_dice": {"skill", "value", "verb"}, "saves": {"value"}, "save_bonus": {"value"}, "kinds": {"value"}, "vulnerable": {"value"},
	"traits": {"value"}, "dr": {"value"}, "immune": {"immunity", "value", "status"}, "resist": {"value"}, "absorb": {"value"}, "hardness": {"value"},
}

// formulas are the fields whose number may be worked out from a stat, such as LV+body.
var formulas = strings.Fields(`dice bonus critical critical_floor attack cost hp_cost guard reduce heal revive score armor initiative max_hp regain
	level against_dice against_critical against_score against_guard damage_taken up_to damage lose erode accuracy dodge amount fixed_score
	fixed_damage raises brace`)

func vocabularyOf(field string) (families []string, known bool) {
	if slices.Contains(formulas, field) {
		return []string{"formula", "field"}, true
	}
	families, known = vocabularies[field]
	return families, known
}

var (
	plainWord = regexp.MustCompile(`[\pL_]+(?:-select)?`)
	flowMarks = strings.NewReplacer("{", "", "}", "", "[", "", "]", "", `"`, "", ": ", " ")
)

// Written words a field's value that is given as a file writes it, such as {natural: 4}. The user's own
// words stay as they are.
func (l Language) Written(field, value string) string {
	families, known := vocabularyOf(field)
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
