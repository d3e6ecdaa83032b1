package sheettext

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/view"
	"engage/rules/horror"
)

const everySpecialty = "all"

// A printedRoll is a roll whose total a sheet may print. The tracker works such a roll out, so only the excess is stored.
type printedRoll struct {
	labels           string
	attribute, skill string // none for the will
	specialties      string
	dice, bonus      string // the fields that take the excess
}

var printedRolls = []printedRoll{
	{"意志(?:豁免|检定)", "", "", "", "saves.will", "save_bonus.will"},
	{"反射(?:豁免|检定)?", "dexterity", "athletics", "自我保护|强韧", "saves.reflex", "save_bonus.reflex"},
	{"强韧(?:豁免|检定)?", "stamina", "survival", "自我保护|强韧", "saves.fortitude", "save_bonus.fortitude"},
	{"侦[查察](?:检定)?", "perception", "investigation", "侦[查察]|搜索", "extra_dice.investigation", ""},
	{"擒抱(?:检定)?", "strength", "brawl", "擒抱", "extra_dice.grapple", ""},
}

func rollLabelled(label phrase) (printedRoll, bool) {
	i := slices.IndexFunc(printedRolls, func(roll printedRoll) bool { return isOneOf(roll.labels, label.plain) })
	return printedRolls[max(i, 0)], i >= 0
}

// willpower is what the attributes give (12.1).
func (r *reader) willpower() int { return horror.Willpower(r.number("resolve"), r.number("composure")) }

// ours is the roll as the tracker works it out from the sheet (12.1, 12.3).
func (r *reader) ours(roll printedRoll) horror.Check {
	if roll.skill == "" {
		resolve, composure := r.number("resolve"), r.number("composure")
		return horror.Check{
			Dice:  resolve + composure + horror.LegendaryWill(resolve, composure),
			Bonus: horror.AttributeBonus(resolve) + horror.AttributeBonus(composure),
		}
	}
	attribute, level := r.number(roll.attribute), r.number("skills."+roll.skill)
	check := horror.NewCheck(attribute, level, "")
	switch {
	case slices.ContainsFunc(nodeAt(r.found, "specialties."+roll.skill).Items, func(listed *doc.Node) bool {
		return listed.Text == everySpecialty || isOneOf(roll.specialties, newPhrase(listed.Text).plain)
	}):
		check.Dice += horror.SpecialtyDice
	case r.found.Get("specialties") != nil && roll.bonus == "": // a save is never halved
		check = check.Unspecialized(level)
	}
	if roll.attribute == "strength" {
		check.Dice += horror.AttributeBonus(attribute)
	}
	return check
}

// readExcess stores what a printed roll has beyond ours, and tells the GM of bonus successes that no field can hold.
func (r *reader) readExcess(label phrase, roll printedRoll, s sum) {
	ours := r.ours(roll)
	r.counted = append(r.counted, roll.dice)
	r.setNumber(roll.dice, s.total.melee-ours.Dice)
	switch {
	case !s.hasBonus || s.bonus == ours.Bonus:
	case roll.bonus != "":
		r.counted = append(r.counted, roll.bonus)
		r.setNumber(roll.bonus, s.bonus-ours.Bonus)
	default:
		r.doubt("bestiary.other_bonus", view.Text(r.Name), view.Text(label.said), view.Number(s.bonus), view.Number(ours.Bonus))
	}
}
