package fight

import (
	"cmp"

	"engage/rules/horror"
)

// A skill is one of skills, or any other word that a sheet lists.
type skill string

const (
	investigation skill = "investigation"
	stealth       skill = "stealth"
	athletics     skill = "athletics"
	brawl         skill = "brawl"
	weaponry      skill = "weaponry"
	firearms      skill = "firearms"
	medicine      skill = "medicine"
	persuasion    skill = "persuasion"
	intimidation  skill = "intimidation"
	subterfuge    skill = "subterfuge"
	archery       skill = "archery"
	survival      skill = "survival"
	drive         skill = "drive"
	larceny       skill = "larceny"
	academics     skill = "academics"
	computer      skill = "computer"
	crafts        skill = "crafts"
	occult        skill = "occult"
	science       skill = "science"
	politics      skill = "politics"
	animals       skill = "animals"
	empathy       skill = "empathy"
	expression    skill = "expression"
)

// skillTable is the table of rule 8.1. The skills' other names are in words/synonyms.txt.
var skillTable = []struct {
	skill     skill
	category  horror.Category
	attribute attribute // empty where a check rolls intelligence, as it does for a sheet's own skill
}{
	{investigation, horror.Mental, perception},
	{stealth, horror.Physical, dexterity},
	{athletics, horror.Physical, dexterity},
	{brawl, horror.Physical, strength},
	{weaponry, horror.Physical, strength},
	{firearms, horror.Physical, dexterity},
	{medicine, horror.Mental, dexterity},
	{persuasion, horror.Social, manipulation},
	{intimidation, horror.Social, presence},
	{subterfuge, horror.Social, manipulation},
	{archery, horror.Physical, ""},
	{survival, horror.Physical, ""},
	{drive, horror.Physical, ""},
	{larceny, horror.Physical, ""},
	{academics, horror.Mental, ""},
	{computer, horror.Mental, ""},
	{crafts, horror.Mental, ""},
	{occult, horror.Mental, ""},
	{science, horror.Mental, ""},
	{politics, horror.Mental, ""},
	{animals, horror.Social, ""},
	{empathy, horror.Social, ""},
	{expression, horror.Social, ""},
}

// skills are the game's own. The pairedSkills are those of them that have an attribute.
var skills, pairedSkills = func() (all, paired []skill) {
	for _, row := range skillTable {
		all = append(all, row.skill)
		if row.attribute != "" {
			paired = append(paired, row.skill)
		}
	}
	return all, paired
}()

// basis returns the attribute that a check of the skill rolls by default, and the skill's category (1.4, 8.1).
func (s skill) basis() (attribute, horror.Category) {
	for i := range skillTable {
		if row := &skillTable[i]; row.skill == s {
			return cmp.Or(row.attribute, intelligence), row.category
		}
	}
	return intelligence, horror.Mental
}

// category is empty for no skill, which nobody is untrained in.
func (s skill) category() horror.Category {
	if s == "" {
		return ""
	}
	_, category := s.basis()
	return category
}

// ranged reports whether the skill's weapons are shot or thrown (8.2).
func (s skill) ranged() bool { return s == firearms || s == athletics || s == archery }
