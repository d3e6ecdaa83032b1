package fight

import (
	"cmp"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

func (f fight) pickOther(g *core.Guide, u unit) unit {
	target, _ := f.pickAim(g, u, u.isNot, false)
	return target
}

// onslaughtGuide is the guide of allout and of charge.
func onslaughtGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		attacker, line := f.beginLine(g, verb)
		target := f.pickOther(g, attacker)
		line += target.quoted()
		if attacker.IsCard() {
			return line + " " + string(pickGrade(g, grades...)) + f.askTypes(g, false, target.isOrMayBe)
		}
		var choices []view.Choice
		for _, w := range attacker.meleeWeapons() {
			choices = append(choices, view.Choice{Value: grammar.Quote(cmp.Or(w.Name, fistsName)), Label: w.said(), Detail: w.summary()})
		}
		return line + " with " + g.PickAmong(view.Say("horror.ask_weapon"), choices)
	}
}

// guideDelay suggests the number that puts the actor just after whoever is next.
func (f fight) guideDelay(g *core.Guide) string {
	u, line := f.beginLine(g, "delay")
	after := u.initiative()
	if next := f.upNext(); next != 0 {
		after = min(after, f.who(next).initiative())
	}
	return line + g.Number(view.Say("manoeuvre.ask_delay", u.Said(), view.Number(u.initiative())), strconv.Itoa(after-1))
}

func (f fight) guideAim(g *core.Guide) string {
	u, line := f.beginLine(g, "aim")
	target := f.pickOther(g, u)
	line += target.quoted()
	if len(f.flow().left()) < len(actions) || f.flow().Phase == view.SurprisePhase {
		return line
	}
	gain := func(dice int) view.Message { return view.Number(min(u.aimOn(target)+dice, horror.MostAimDice)) }
	return line + g.PickAmong(view.Say("verb.aim"), []view.Choice{
		{Value: " full", Label: view.Say("manoeuvre.choice_full", gain(horror.FullAimDice))},
		{Value: " ", Label: view.Say("manoeuvre.choice_standard", gain(horror.AimDice))},
	})
}

func (f fight) guideParry(g *core.Guide) string {
	u, line := f.beginLine(g, "parry")
	if u.IsCard() {
		return line + g.Number(view.Say("manoeuvre.ask_parry", u.Said()), "")
	}
	return line
}

// guideDrop is for whoever is selected, since one may drop in another's turn.
func (f fight) guideDrop(g *core.Guide) string {
	return g.Begin(cmp.Or(g.Subject, f.flow().Actor), "drop")
}
