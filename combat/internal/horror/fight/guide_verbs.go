package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// beginLine starts a command for whoever acts: the actor in a fight, and else the one selected.
func (f fight) beginLine(g *core.Guide, verb string) (unit, string) {
	id := cmp.Or(f.flow().Actor, g.Subject)
	line := g.Begin(id, verb)
	return f.who(id), line
}

// bareGuide is the guide of a verb that takes no arguments.
func bareGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		_, line := f.beginLine(g, verb)
		return line
	}
}

// pickUnit asks for one of those who pass a test, unless there is only one.
func (f fight) pickUnit(g *core.Guide, title view.Message, from view.ID, test func(unit) bool) unit {
	switch all := f.where(test); len(all) {
	case 0:
		g.Fail("guide.no_choice", title)
	case 1:
		return all[0]
	}
	return unitOf(g.PickUnit(title, from, func(u core.Unit) bool { return test(unitOf(u)) }))
}

func byName(g *core.Guide, name string) unit {
	u := g.Named(name)
	if u.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return unitOf(u)
}

// sightChoices lists those who pass a test, each with how the observer has located it.
// Opponents who are up come first, the lowest priority value at the top.
func (f fight) sightChoices(observer unit, test func(unit) bool, priority func(unit, horror.Location) int) []view.Choice {
	units := make(map[string]unit, len(f.Units))
	choices := f.UnitChoices(observer.id, func(stored core.Unit) bool {
		units[stored.Name()] = unitOf(stored)
		return test(unitOf(stored))
	})
	order := make(map[string]int, len(choices))
	for i, choice := range choices {
		u := units[choice.Value]
		l := f.located(observer, u)
		if l != horror.Precise { // the usual case goes unsaid, which leaves a narrow row room for the distance
			choices[i].Detail = view.List(sayLocation(l), choice.Detail)
		} else {
			choices[i].Detail = view.List(choice.Detail)
		}
		order[u.Name] = len(f.Units)
		if u.up() && u.opposes(observer) {
			order[u.Name] = priority(u, l) - len(f.Units)
		}
	}
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return order[a.Value] - order[b.Value] })
	return choices
}

// vagueness counts 0 for precise, 1 for vague and 2 for unlocated.
func vagueness(_ unit, l horror.Location) int {
	return core.OneIf(l != horror.Precise) + core.OneIf(l == horror.Unlocated)
}

func (f fight) guideMove(g *core.Guide) string {
	mover, line := f.beginLine(g, "move")
	fighting, reach := f.flow().fighting(), 0
	speedLimited := fighting && mover.speedKnown()
	if speedLimited {
		reach = mover.speed()
		if mover.Is(sneaking) {
			g.Summarize(view.Say("horror.remind_creep", view.Number(reach/2)))
		}
	}
	place := g.Place(view.Say("horror.ask_move", mover.Said()), mover.id, reach)[0]
	if speedLimited {
		tooFar := core.Vet(&g.State, line+place)
		switch {
		case tooFar == nil || tooFar.Rule != "6.1":
			return line + place
		case f.Seat() != 0 && mover.Is(sneaking) && askPaceToward(g, mover) == "fast":
			return line + "toward " + place + " fast"
		}
		return line + "toward " + place
	}
	if mover.Is(sneaking) || mover.cloaked() {
		if core.PickTerm(g, view.Say("horror.ask_pace"), "pace", "creep", "fast") == "fast" {
			return line + place + " fast"
		}
	}
	return line + place
}

// askPaceToward asks how far a sneaker goes toward a place out of reach. The GM's map draws both circles instead.
func askPaceToward(g *core.Guide, mover unit) string {
	choices := core.Terms("pace", "creep", "fast")
	for i, choice := range choices {
		choices[i].Detail = view.Say("unit.metres", view.Number(int(mover.pace(choice.Value == "fast"))))
	}
	return g.PickAmong(view.Say("horror.ask_pace"), choices)
}

func (f fight) guideAid(g *core.Guide) string {
	medic, line := f.beginLine(g, "aid")
	return line + f.pickUnit(g, view.Say("horror.ask_patient"), 0, func(u unit) bool { return u.id != medic.id && u.bleeding() }).quoted()
}

func (f fight) guideSpend(g *core.Guide) string {
	_, line := f.beginLine(g, "spend")
	return line + g.PickAmong(view.Say("horror.ask_action"), core.Terms("action", f.flow().left()...))
}

func (f fight) guideWillpower(g *core.Guide) string {
	actor := f.flow().Actor
	id := cmp.Or(g.Subject, actor)
	line := g.Begin(id, "willpower")
	uses := []willUse{forAttack, forDefence}
	if actor != 0 && id != actor {
		slices.Reverse(uses)
	}
	return line + g.Pick(view.Say("horror.ask_willpower", g.Unit(id).Said()), func() (choices []view.Choice) {
		for _, use := range uses {
			choices = append(choices, view.Choice{Value: string(use), Label: f.who(id).sayWillpower(use)})
		}
		return choices
	})
}

func (f fight) guideCheck(g *core.Guide) string {
	id := cmp.Or(g.Subject, f.flow().Actor)
	line := g.Begin(id, "check")
	u := f.who(id)
	picked := g.Pick(view.Say("ask.skill", u.Said()), func() (choices []view.Choice) {
		for _, s := range u.knownSkills() {
			choice := view.Choice{Value: grammar.Quote(string(s)), Label: s.said()}
			if a, _ := s.basis(); !u.IsCard() {
				choice.Detail = view.Say("horror.choice_dice", view.Number(skillPool(u, a, s, false).Dice))
			}
			choices = append(choices, choice)
		}
		return slices.Concat(choices, u.saveChoices(), core.Terms("field", attributes...))
	})
	line += picked
	for _, s := range u.knownSkills() {
		if grammar.Quote(string(s)) == picked {
			line += askSpecialty(g, u, s)
		}
	}
	return line + askNeeded(g)
}

// askSpecialty asks which specialty a check calls for, if the answer can change its dice (12.4).
func askSpecialty(g *core.Guide, u unit, s skill) string {
	if u.IsCard() || len(u.Specialties) == 0 || u.hasSpecialty(s, "") || u.Skills[s]+len(u.Specialties[s]) == 0 {
		return ""
	}
	a, _ := s.basis()
	choice := func(value string, label view.Message, named specialty) view.Choice {
		return view.Choice{Value: value, Label: label, Detail: view.Say("horror.choice_dice", view.Number(specialtyPool(u, a, s, named, false).Dice))}
	}
	choices := []view.Choice{choice(" ", view.Say("horror.choice_no_specialty"), "")}
	for _, named := range append(slices.Clip(u.Specialties[s]), otherSpecialty) {
		choices = append(choices, choice(" with "+grammar.Quote(string(named)), named.said(), named))
	}
	return strings.TrimRight(g.PickAmong(view.Say("label.aimed", s.said(), view.Say("field.specialty")), choices), " ")
}

func askNeeded(g *core.Guide) string {
	if needed := strings.TrimSpace(g.Text(view.Say("ask.difficulty"), true)); needed != "" {
		return " vs " + needed
	}
	return ""
}

func (f fight) guideHurt(g *core.Guide) string {
	u := unitOf(g.Selected())
	line := "hurt " + g.AmountFor(view.Say("ask.hurt", u.Said()), "")
	if !strings.HasPrefix(line, "hurt "+u.quoted()+" ") { // others are ticked
		u = unit{}
	}
	return line + " " + string(pickGrade(g, grades...)) + f.askTypes(g, true, u.isOrMayBe)
}

func (f fight) guideHeal(g *core.Guide) string {
	u := unitOf(g.Selected())
	var suffered []horror.Grade
	for i, boxes := range []int{u.Wounds.Lethal, u.Wounds.Bashing, u.Wounds.Aggravated} {
		if boxes > 0 {
			suffered = append(suffered, grades[i])
		}
	}
	if len(suffered) == 0 {
		g.Fail("horror.unhurt", u.Said())
	}
	line := "heal " + g.AmountFor(view.Say("ask.heal", u.Said()), strconv.Itoa(u.track().Wounded()))
	if !strings.HasPrefix(line, "heal "+u.quoted()+" ") { // the others' wounds may be of other grades
		return line
	}
	return line + " " + g.PickAmong(view.Say("field.grade"), core.Terms("value", suffered...))
}
