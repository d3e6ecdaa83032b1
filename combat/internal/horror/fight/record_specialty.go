package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/words"
	"engage/rules/horror"
)

// A specialty is a part of a skill, kept as the sheet spells it (12.3).
type specialty string

// The specialties of the rolls that have a fixed one (12.4), and the one that stands for every specialty.
const (
	searchSpecialty  specialty = "search"
	listenSpecialty  specialty = "listen"
	sneakSpecialty   specialty = "sneak"
	saveSpecialty    specialty = "save"
	grappleSpecialty specialty = "grapple"
	escapeSpecialty  specialty = "escape"
	aidSpecialty     specialty = "aid"
	everySpecialty   specialty = "all"
	otherSpecialty   specialty = "other" // how a guide names one that the sheet lacks
)

var fixedSpecialties = []specialty{
	searchSpecialty, listenSpecialty, sneakSpecialty, saveSpecialty, grappleSpecialty, escapeSpecialty, aidSpecialty,
	everySpecialty, otherSpecialty,
}

// specialtyNames holds the names that the book's sheets use, in Simplified script.
var specialtyNames = map[string]specialty{
	"侦查": searchSpecialty, "侦察": searchSpecialty, "搜索": searchSpecialty, "聆听": listenSpecialty,
	"潜行": sneakSpecialty, "躲藏": sneakSpecialty, "自我保护": saveSpecialty, "强韧": saveSpecialty,
	"擒抱": grappleSpecialty, "逃脱": escapeSpecialty, "急救": aidSpecialty, "全专业": everySpecialty, "全部": everySpecialty,
}

// meaning is the same for every spelling of one specialty.
func (s specialty) meaning() specialty {
	key := words.OneScript(words.Key(string(s)))
	if known, ok := specialtyNames[key]; ok {
		return known
	}
	return specialty(key)
}

// hasSpecialty reports whether a skill has this specialty. A skill that has them all has even the empty one (12.4).
func (s *sheet) hasSpecialty(of skill, wanted specialty) bool {
	return slices.ContainsFunc(s.Specialties[of], func(listed specialty) bool {
		meant := listed.meaning()
		return meant == everySpecialty || meant == wanted.meaning()
	})
}

// A boosted roll is one that a sheet gives extra dice to: a skill's name, or one of the constants (12.9).
type boosted string

const (
	chargeDice  boosted = "charge"
	smellDice   boosted = "smell"
	grappleDice boosted = "grapple"
)

var boostedVerbs = []boosted{chargeDice, smellDice, grappleDice}

// A surge is what a point of willpower adds to an attack, in the place of the usual dice (12.9).
type surge struct {
	Dice  int `json:"dice,omitempty"`
	Bonus int `json:"bonus,omitempty"`
}

// surge is what the sheet's willpower adds to an attack (6.7, 12.9).
func (s *sheet) surge() surge { return cmp.Or(s.Surge, surge{Dice: horror.WillpowerDice}) }
