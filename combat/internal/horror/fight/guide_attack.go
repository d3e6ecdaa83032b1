package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// aPlace is the answer "a place, not a combatant". It is a control character, which no name can hold.
const aPlace = "\x01"

// pickAim asks for a target, or a place if that is allowed. The place is empty when it is a target.
func (f fight) pickAim(g *core.Guide, attacker unit, test func(unit) bool, orPlace bool) (target unit, place string) {
	name := g.PickFoe(attacker.id, func() []view.Choice { return f.aimChoices(attacker, test, orPlace) })
	switch {
	case name != aPlace:
		return byName(g, name), ""
	case !orPlace:
		g.Fail("wanted.none_located", attacker.Said())
	}
	return target, g.Place(view.Say("horror.ask_guess"), attacker.id, 0)[0]
}

// aimChoices lists the targets, so that Enter never lands on an opponent whom the attacker cannot pick (3.4, 5.2).
// They come after the guess at a place or, where there can be none, after a row that says so.
func (f fight) aimChoices(attacker unit, test func(unit) bool, orPlace bool) []view.Choice {
	var open, unseen []view.Choice
	anyFoe := false
	for _, choice := range f.sightChoices(attacker, func(u unit) bool { return u.Alive() && test(u) }, vagueness) {
		if u := unitOf(f.Named(choice.Value)); f.aimedLocation(attacker, u) == horror.Unlocated || f.strictlyBarred(attacker, u) {
			unseen = append(unseen, choice)
		} else {
			open, anyFoe = append(open, choice), anyFoe || u.opposes(attacker)
		}
	}
	switch {
	case orPlace:
		open = append(open, view.Choice{Value: aPlace, Label: view.Say("horror.choice_guess")})
	case !anyFoe && len(unseen) > 0:
		open = append(open, view.Choice{Value: aPlace, Label: view.Say("wanted.choice_none_located")})
	}
	return append(open, unseen...)
}

func anyUnit(unit) bool { return true }

func (u unit) isNot(other unit) bool { return u.id != other.id }

func (f fight) guideAttack(g *core.Guide) string {
	attacker, line := f.beginLine(g, "attack")
	target, place := f.pickAim(g, attacker, attacker.isNot, true)
	if place != "" {
		line += "at " + place
	} else {
		line += target.quoted()
	}
	if attacker.IsCard() {
		return line + f.askCardBlow(g, attacker, target)
	}
	if len(attacker.Weapons) == 0 {
		return line
	}
	return line + " with " + g.PickAmong(view.Say("horror.ask_weapon"), f.weaponChoices(attacker, target))
}

// askCardBlow asks what a card attacks with: one of its weapons with a final pool, or else a grade and types of damage.
func (f fight) askCardBlow(g *core.Guide, attacker, target unit) string {
	var choices []view.Choice
	for _, w := range attacker.finalWeapons() {
		if w.Name != plainAttack {
			choices = append(choices, view.Choice{Value: " with " + grammar.Quote(w.Name), Label: w.said(), Detail: w.summary()})
		}
	}
	line := ""
	if len(choices) > 0 {
		unlisted := view.Choice{Value: " ", Label: view.Say("horror.choice_unlisted")}
		if line = g.PickAmong(view.Say("horror.ask_weapon"), append(choices, unlisted)); line != unlisted.Value {
			return line
		}
		line = " with " + grammar.Quote(g.Text(view.Say("horror.ask_weapon"), false))
	}
	return line + " " + string(pickGrade(g, grades...)) + f.askTypes(g, false, target.isOrMayBe)
}

// weaponChoices lists the weapons that reach the target, with their odds; if none does, all of them.
// Bare hands are added for an adjacent target if the attacker has no melee weapon.
func (f fight) weaponChoices(attacker, target unit) []view.Choice {
	weapons := attacker.Weapons
	if w, paid := f.flurryWeapon(attacker); paid && !f.flow().hasStandard() {
		weapons = []weapon{w}
	}
	if target.id != 0 {
		usable := slices.Clone(weapons)
		if len(weapons) == len(attacker.Weapons) && !slices.ContainsFunc(weapons, func(w weapon) bool { return !w.skill().ranged() }) {
			usable = append(usable, fists)
		}
		usable = slices.DeleteFunc(usable, func(w weapon) bool { return !w.reaches(attacker.metresTo(target)) })
		if len(usable) > 0 {
			weapons = usable
		}
	}
	choices := make([]view.Choice, len(weapons))
	for i, w := range weapons {
		choices[i] = view.Choice{Value: grammar.Quote(cmp.Or(w.Name, fistsName)), Label: w.said(), Detail: w.summary()}
		if target.id != 0 && len(weapons) > 1 {
			aimed := aim{target: target, at: target.At, location: f.aimedLocation(attacker, target)}
			if odds := f.weaponStrike(attacker, w, aimed, false).odds(1); !odds.IsZero() {
				choices[i].Detail = odds
			}
		}
	}
	return choices
}

func pickGrade(g *core.Guide, offered ...horror.Grade) horror.Grade {
	return core.PickTerm(g, view.Say("field.grade"), "value", offered...)
}

func (f fight) guideCast(g *core.Guide) string {
	caster, line := f.beginLine(g, "cast")
	if caster.IsCard() {
		return line + f.guideCardPower(g, caster)
	}
	choices := make([]view.Choice, len(caster.Powers))
	for i, p := range caster.Powers {
		choices[i] = view.Choice{Value: p.Name, Label: view.Text(p.Name), Detail: p.summary()}
	}
	i := slices.Index(namesOf(caster.Powers), g.PickAmong(view.Say("horror.ask_power"), choices))
	if i < 0 {
		g.Fail("guide.no_answer")
	}
	p := caster.Powers[i]
	line += grammar.Quote(p.Name)
	if p.isArea() {
		return line + " at " + g.Place(view.Say("horror.ask_centre", view.Number(p.radius())), caster.id, p.Range)[0]
	}
	target, _ := f.pickAim(g, caster, anyUnit, false)
	return line + " on " + target.quoted()
}

func (f fight) guideCardPower(g *core.Guide, caster unit) string {
	line := grammar.Quote(g.Text(view.Say("horror.ask_power"), false))
	var target unit
	if core.PickTerm(g, view.Say("field.target"), "value", single, area) == area {
		radius := g.Number(view.Say("field.radius"), "5")
		line += " at " + g.Place(view.Say("horror.ask_centre", view.Text(radius)), caster.id, 0)[0] + " radius " + radius
	} else if picked, place := f.pickAim(g, caster, anyUnit, true); place != "" {
		line += " at " + place
	} else {
		target = picked
		line += " on " + target.quoted()
	}
	return line + " " + string(pickGrade(g, grades...)) + f.askTypes(g, false, target.isOrMayBe)
}
