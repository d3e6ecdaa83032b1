package fight

import (
	"cmp"
	"slices"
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

// armedGuide is the guide of an attack that only some weapons can make.
func armedGuide(verb string, able func(unit) []weapon) guideFunc {
	return func(f fight, g *core.Guide) string {
		attacker, line := f.beginLine(g, verb)
		target := f.pickOther(g, attacker)
		line += target.quoted()
		if attacker.IsCard() {
			return line + f.askCardBlow(g, attacker, target)
		}
		var choices []view.Choice
		for _, w := range able(attacker) {
			choices = append(choices, view.Choice{Value: grammar.Quote(cmp.Or(w.Name, fistsName)), Label: w.said(), Detail: w.summary()})
		}
		if len(choices) == 0 { // only a ruling gets this far
			return line
		}
		return line + " with " + g.PickAmong(view.Say("horror.ask_weapon"), choices)
	}
}

// guideGrapple lists first those whom the actor has seized and could hold fast.
func (f fight) guideGrapple(g *core.Guide) string {
	u, line := f.beginLine(g, "grapple")
	seized := func(c view.Choice) int {
		other := f.Named(c.Value)
		return core.OneIf(other.ID != 0 && unitOf(other).grappler() == u.id && !unitOf(other).pinned())
	}
	name := g.PickFoe(u.id, func() []view.Choice {
		choices := f.aimChoices(u, func(other unit) bool { return other.up() && other.isNot(u) }, false)
		slices.SortStableFunc(choices, func(a, b view.Choice) int { return seized(b) - seized(a) })
		return choices
	})
	if name == aPlace {
		g.Fail("wanted.none_located", u.Said())
	}
	return line + byName(g, name).quoted()
}

// guideRelease works with either party to a grapple selected, since one may let go in another's turn.
func (f fight) guideRelease(g *core.Guide) string {
	id := cmp.Or(g.Subject, f.flow().Actor)
	if f.Has(id) && len(f.victimsOf(f.who(id))) == 0 && f.Seat() == 0 {
		id = cmp.Or(f.who(id).grappler(), f.flow().Actor, id)
	}
	line := g.Begin(id, "release")
	if len(f.victimsOf(f.who(id))) < 2 {
		return line
	}
	return line + f.pickUnit(g, view.Say("verb.release"), id, func(u unit) bool { return u.grappler() == id }).quoted()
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
	if u.IsCard() && u.Parry == nil {
		return line + g.Number(view.Say("manoeuvre.ask_parry", u.Said()), "")
	}
	return line
}

// guideDrop is for whoever is selected, since one may drop in another's turn.
func (f fight) guideDrop(g *core.Guide) string {
	return g.Begin(cmp.Or(g.Subject, f.flow().Actor), "drop")
}
