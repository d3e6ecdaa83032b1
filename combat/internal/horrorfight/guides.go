package horrorfight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// begin starts a command for whoever acts: the actor in a fight, and else the one selected.
func begin(g *core.Guide, verb string) (fighter, string) {
	id := cmp.Or(flowOf(&g.State).Actor, g.Subject)
	line := g.Begin(id, verb)
	return get(&g.State, id), line
}

func guideAlone(verb string) func(*core.Guide) string {
	return func(g *core.Guide) string {
		_, line := begin(g, verb)
		return line
	}
}

// pickFighter asks for one of those who pass a test, unless there is only one.
func pickFighter(g *core.Guide, title view.Message, from view.ID, test func(fighter) bool) fighter {
	switch all := everyone(&g.State, test); len(all) {
	case 0:
		g.Fail("guide.no_choice", title)
	case 1:
		return all[0]
	}
	return of(g.PickUnit(title, from, func(u core.Unit) bool { return test(of(u)) }))
}

func answered(g *core.Guide, name string) fighter {
	u := g.Named(name)
	if u.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return of(u)
}

// sightChoices lists those who pass a test, each with how the observer has located it.
// Rank orders the standing opponents; the lowest comes first.
func sightChoices(s *core.State, observer fighter, test func(fighter) bool, rank func(fighter, horror.Location) int) []view.Choice {
	byName := make(map[string]fighter, len(s.Units))
	choices := s.UnitChoices(observer.id, func(u core.Unit) bool {
		byName[u.Name()] = of(u)
		return test(of(u))
	})
	ranks := make(map[string]int, len(choices))
	for i, choice := range choices {
		f := byName[choice.Value]
		l := located(s, observer, f)
		choices[i].Detail = view.List(sayLocation(l), choice.Detail)
		ranks[f.Name] = len(s.Units)
		if f.up() && f.opposes(observer) {
			ranks[f.Name] = rank(f, l) - len(s.Units)
		}
	}
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return ranks[a.Value] - ranks[b.Value] })
	return choices
}

// vagueness counts 0 for precise, 1 for vague and 2 for unlocated.
func vagueness(_ fighter, l horror.Location) int {
	return core.OneIf(l != horror.Precise) + core.OneIf(l == horror.Unlocated)
}

// aPlace is the answer that leads on to the map. No name holds a control character.
const aPlace = "\x01"

// pickMark asks for a target, or a place if that is allowed. The place is empty when it is a target.
func pickMark(g *core.Guide, attacker fighter, orPlace bool) (target fighter, place string) {
	name := g.PickFoe(attacker.id, func() []view.Choice {
		choices := sightChoices(&g.State, attacker, func(f fighter) bool { return f.Alive() && (!orPlace || f.id != attacker.id) }, vagueness)
		if orPlace {
			choices = append(choices, view.Choice{Value: aPlace, Label: view.Say("horror.choice_guess")})
		}
		return choices
	})
	if name == aPlace {
		return target, g.Place(view.Say("horror.ask_guess"), attacker.id, 0)[0]
	}
	return answered(g, name), ""
}

func guideAttack(g *core.Guide) string {
	attacker, line := begin(g, "attack")
	target, place := pickMark(g, attacker, true)
	if place != "" {
		line += "at " + place
	} else {
		line += target.quoted()
	}
	if attacker.IsCard() {
		return line + " " + string(pickGrade(g, grades...))
	}
	if len(attacker.Weapons) == 0 {
		return line
	}
	return line + " with " + g.PickAmong(view.Say("horror.ask_weapon"), weaponChoices(&g.State, attacker, target))
}

// weaponChoices lists the weapons that reach the target, with their odds; if none does, all of them.
// Bare hands are listed only beside a target whom no other melee weapon can strike.
func weaponChoices(s *core.State, attacker, target fighter) []view.Choice {
	weapons := attacker.Weapons
	if target.id != 0 {
		usable := slices.Clone(weapons)
		if !slices.ContainsFunc(weapons, func(w weapon) bool { return w.skill() != firearms }) {
			usable = append(usable, fists)
		}
		usable = slices.DeleteFunc(usable, func(w weapon) bool { return !w.reaches(attacker.At.To(target.At)) })
		if len(usable) > 0 {
			weapons = usable
		}
	}
	choices := make([]view.Choice, len(weapons))
	for i, w := range weapons {
		choices[i] = view.Choice{Value: core.Quote(cmp.Or(w.Name, fistsName)), Label: w.said(), Detail: w.summary()}
		if target.id != 0 && len(weapons) > 1 {
			m := mark{target: target, at: target.At, location: aim(s, attacker, target)}
			if odds := weaponStrike(s, attacker, w, m, false).odds(1); !odds.IsZero() {
				choices[i].Detail = odds
			}
		}
	}
	return choices
}

func pickGrade(g *core.Guide, offered ...horror.Grade) horror.Grade {
	return core.PickTerm(g, view.Say("field.grade"), "value", offered...)
}

func guideCast(g *core.Guide) string {
	caster, line := begin(g, "cast")
	if caster.IsCard() {
		return line + guideCardPower(g, caster)
	}
	choices := make([]view.Choice, len(caster.Powers))
	for i, p := range caster.Powers {
		choices[i] = view.Choice{Value: p.Name, Label: view.Text(p.Name), Detail: p.summary()}
	}
	i := slices.Index(names(caster.Powers), g.PickAmong(view.Say("horror.ask_power"), choices))
	if i < 0 {
		g.Fail("guide.no_answer")
	}
	p := caster.Powers[i]
	line += core.Quote(p.Name)
	if p.isArea() {
		return line + " at " + g.Place(view.Say("horror.ask_centre", view.Number(p.radius())), caster.id, p.Range)[0]
	}
	target, _ := pickMark(g, caster, false)
	return line + " on " + target.quoted()
}

func guideCardPower(g *core.Guide, caster fighter) string {
	line := core.Quote(g.Text(view.Say("horror.ask_power"), false))
	if core.PickTerm(g, view.Say("field.target"), "value", single, area) == area {
		radius := g.Number(view.Say("field.radius"), "5")
		line += " at " + g.Place(view.Say("horror.ask_centre", view.Text(radius)), caster.id, 0)[0] + " radius " + radius
	} else {
		target, _ := pickMark(g, caster, false)
		line += " on " + target.quoted()
	}
	return line + " " + string(pickGrade(g, grades...))
}

func guideMove(g *core.Guide) string {
	mover, line := begin(g, "move")
	fighting, reach := flowOf(&g.State).fighting(), 0
	paced := fighting && mover.speedKnown()
	if paced {
		reach = mover.speed()
		if mover.Is(sneaking) {
			g.Summarize(view.Say("horror.remind_creep", view.Number(reach/2)))
		}
	}
	place := g.Place(view.Say("horror.ask_move", mover.Said()), mover.id, reach)[0]
	if paced {
		if tooFar := core.Vet(&g.State, line+place); tooFar != nil && tooFar.Rule == "6.1" {
			return line + "toward " + place
		}
		return line + place
	}
	if mover.Is(sneaking) || mover.cloaked() {
		if core.PickTerm(g, view.Say("horror.ask_pace"), "pace", "creep", "fast") == "fast" {
			return line + place + " fast"
		}
	}
	return line + place
}

func guideAid(g *core.Guide) string {
	medic, line := begin(g, "aid")
	return line + pickFighter(g, view.Say("horror.ask_patient"), 0, func(f fighter) bool { return f.id != medic.id && f.bleeding() }).quoted()
}

func guideSpend(g *core.Guide) string {
	_, line := begin(g, "spend")
	return line + g.PickAmong(view.Say("horror.ask_action"), core.Terms("action", flowOf(&g.State).left()...))
}

func guideWillpower(g *core.Guide) string {
	actor := flowOf(&g.State).Actor
	id := cmp.Or(g.Subject, actor)
	line := g.Begin(id, "willpower")
	uses := []use{forAttack, forDefence}
	if actor != 0 && id != actor {
		slices.Reverse(uses)
	}
	return line + string(core.PickTerm(g, view.Say("horror.ask_willpower", g.Unit(id).Said()), "willpower", uses...))
}

func guideFight(g *core.Guide) string {
	if flowOf(&g.State).fighting() {
		g.Fail("horror.fighting")
	}
	return "fight " + g.Pick(view.Say("horror.ask_instigator"), func() []view.Choice { return instigatorChoices(&g.State, g.Subject) })
}

// instigatorChoices lists those who would surprise someone, the selected one first, and then nobody.
func instigatorChoices(s *core.State, selected view.ID) (choices []view.Choice) {
	for _, f := range everyone(s, func(f fighter) bool {
		return f.up() && (f.Is(sneaking) || f.cloaked() || f.id == selected || len(f.Pairs) > 0)
	}) {
		if victims := unaware(s, f.id); len(victims) > 0 {
			choice := view.Choice{Value: f.quoted(), Label: f.Said(), Detail: view.Say("horror.choice_surprises", sayFew(victims))}
			choices = slices.Insert(choices, len(choices)*core.OneIf(f.id != selected), choice)
		}
	}
	return append(choices, view.Choice{Value: " ", Label: view.Say("horror.choice_no_surprise")})
}

func guideInitiative(g *core.Guide) string {
	if !flowOf(&g.State).fighting() {
		g.Fail("horror.no_fight")
	}
	return g.Begin(pickFighter(g, view.Say("verb.initiative"), 0, unrolled).id, "initiative")
}

func guideCheck(g *core.Guide) string {
	id := cmp.Or(g.Subject, flowOf(&g.State).Actor)
	line := g.Begin(id, "check")
	f := get(&g.State, id)
	line += g.Pick(view.Say("ask.skill", f.Said()), func() (choices []view.Choice) {
		for _, s := range f.knownSkills() {
			choice := view.Choice{Value: core.Quote(string(s)), Label: s.said()}
			if a, _ := s.basis(); !f.IsCard() {
				choice.Detail = view.Say("horror.choice_dice", view.Number(skillPool(f, a, s, false).Dice))
			}
			choices = append(choices, choice)
		}
		return append(choices, core.Terms("field", attributes...)...)
	})
	if needed := strings.TrimSpace(g.Text(view.Say("ask.difficulty"), true)); needed != "" {
		return line + " vs " + needed
	}
	return line
}

func guideHurt(g *core.Guide) string {
	f := of(g.Selected())
	return "hurt " + f.quoted() + " " + g.Number(view.Say("ask.hurt", f.Said()), "") + " " + string(pickGrade(g, grades...))
}

func guideHeal(g *core.Guide) string {
	f := of(g.Selected())
	var worn []horror.Grade
	for i, boxes := range []int{f.Wounds.Lethal, f.Wounds.Bashing, f.Wounds.Aggravated} {
		if boxes > 0 {
			worn = append(worn, grades[i])
		}
	}
	if len(worn) == 0 {
		g.Fail("horror.unhurt", f.Said())
	}
	points := g.Number(view.Say("ask.heal", f.Said()), strconv.Itoa(f.track().Wounded()))
	return "heal " + f.quoted() + " " + points + " " + g.PickAmong(view.Say("field.grade"), core.Terms("value", worn...))
}
