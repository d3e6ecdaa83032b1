package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

// forCore adapts a test on this package's units so that package core can call it.
func forCore(passes func(unit) bool) func(core.Unit) bool {
	return func(u core.Unit) bool { return passes(unitOf(u)) }
}

// start begins a command for the one who is up.
func (f fight) start(g *core.Guide, verb string) (unit, string) {
	if f.inScene() {
		return unitOf(g.Selected()), g.Begin(g.Subject, verb)
	}
	if f.flow().Actor == 0 {
		g.Fail("dx3.turn.nobody", view.Term("phase", f.flow().Phase))
	}
	return f.who(f.flow().Actor), g.Begin(f.flow().Actor, verb)
}

// oneOf asks which of ids is meant, unless there is only one.
func (f fight) oneOf(g *core.Guide, title view.Message, ids []view.ID) unit {
	if len(ids) == 1 {
		return f.who(ids[0])
	}
	if len(ids) == 0 {
		g.Fail("guide.no_choice", title)
	}
	return unitOf(g.PickUnit(title, 0, func(u core.Unit) bool { return slices.Contains(ids, u.ID) }))
}

// doerAmong asks which of these combatants acts. A player's seat is not asked, since it acts only for its PC.
func (f fight) doerAmong(g *core.Guide, title view.Message, ids []view.ID) unit {
	if f.Seat() != 0 {
		return f.who(f.Seat())
	}
	return f.oneOf(g, title, ids)
}

func bySelected(verb string) guideFunc {
	return func(_ fight, g *core.Guide) string { return g.Begin(g.Selected().ID, verb) }
}

func onSelected(verb string) guideFunc {
	return func(_ fight, g *core.Guide) string { return verb + " " + grammar.Quote(g.Selected().Name()) }
}

func amountGuide(verb string) guideFunc {
	return func(_ fight, g *core.Guide) string {
		title := view.Term("ask", verb)
		title.Args = []view.Message{g.Selected().Said()}
		return verb + " " + g.AmountFor(title, "")
	}
}

func targetGuide(verb string, fits func(unit) bool) guideFunc {
	return func(f fight, g *core.Guide) string {
		u, line := f.start(g, verb)
		ids := f.where(func(other unit) bool { return other.id != u.id && other.Alive() && fits(other) })
		return line + grammar.Quote(f.oneOf(g, view.Term("verb", verb), ids).Name)
	}
}

// moveGuide asks for a place. A plain move turns into whichever move is possible, and a place out
// of reach means as far as allowed.
func moveGuide(asked string) guideFunc {
	return func(f fight, g *core.Guide) string {
		verb := asked
		if actor := f.flow().Actor; verb == "move" && actor != 0 {
			if len(f.obstructors(f.who(actor))) > 0 {
				verb = "disengage"
			} else if f.flow().Turn.Minor != "" {
				verb = "dash"
			}
		}
		u, line := f.start(g, verb)
		reach, full := f.moves(u)
		if verb == "dash" || verb == "flee" {
			reach = full
		}
		places := g.Place(view.Say("dx3.ask.move", u.Said(), view.Term("verb", verb), view.Number(reach)), u.id, reach)
		way := strings.Join(places, " via ")
		if refusal := core.Vet(&f.State, line+way); refusal != nil && refusal.Rule == "3.2" {
			way = "toward " + way
		}
		if verb == "disengage" && u.Engagement.Blockaded && len(f.obstructors(u)) > 0 {
			return f.withAids(g, u, dx3.Skill(dx3.Body), line+way)
		}
		return line + way
	}
}

func (f fight) guidePick(g *core.Guide) string {
	if f.flow().Phase != view.InitiativePhase {
		g.Fail("dx3.pick.phase")
	}
	return "pick " + grammar.Quote(g.PickUnit(view.Say("dx3.ask.pick"), 0, forCore(unit.canAct)).Name())
}

func (f fight) guideEnter(g *core.Guide) string {
	if f.Seat() != 0 {
		return onSelected("enter")(f, g)
	}
	return core.GuideEnter(g, forCore(func(u unit) bool { return u.Alive() && u.isPC() && !u.Entered }))
}

func (f fight) guideEnd(g *core.Guide) string {
	down := forCore(func(u unit) bool { return u.State == view.Down })
	if !slices.ContainsFunc(f.Units, down) {
		return "end"
	}
	dead := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("dx3.ask.dead"), Optional: true},
		func() []view.Choice { return g.UnitChoices(0, down) })
	if len(dead) == 0 {
		return "end"
	}
	return "end dead " + grammar.QuoteAll(dead, ", ")
}

func (f fight) guideRecover(g *core.Guide) string {
	u, line := f.start(g, "recover")
	var choices []view.Choice
	for _, s := range u.Statuses {
		if shakesOff(s) {
			choices = append(choices, view.Choice{Value: string(s.Name), Label: f.SayStatus(s)})
		}
	}
	for timer := range u.Timers {
		if timer.Shake != "" && !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == timer.Power }) {
			choices = append(choices, view.Choice{Value: timer.Power, Label: view.Text(timer.Power), Detail: view.Term("timing", timer.Shake)})
		}
	}
	return line + grammar.Quote(g.PickAmong(view.Say("verb.recover"), choices))
}

func itemChoices(names []string) (choices []view.Choice) {
	for _, name := range names {
		choices = append(choices, view.Choice{Value: name, Label: view.Text(name)})
	}
	return choices
}

func equipGuide(verb string, inHand bool) guideFunc {
	return func(f fight, g *core.Guide) string {
		u, line := f.start(g, verb)
		if u.IsCard() {
			return line + grammar.Quote(g.Text(view.Say("field.weapon"), false))
		}
		names := slices.DeleteFunc(u.equipmentNames(), func(name string) bool { return u.hasEquipped(name) != inHand })
		return line + grammar.Quote(g.PickAmong(view.Term("verb", verb), itemChoices(names)))
	}
}

func (f fight) guideMount(g *core.Guide) string {
	u, line := f.start(g, "mount")
	if len(u.Vehicles) == 0 {
		return line + grammar.Quote(g.Text(view.Say("dx3.what.vehicle"), false))
	}
	return line + grammar.Quote(g.PickAmong(view.Say("verb.mount"), itemChoices(u.vehicleNames())))
}

func (f fight) guideGeneShift(g *core.Guide) string {
	u, line := f.start(g, "geneshift")
	return line + g.Number(view.Say("dx3.ask.geneshift"), strconv.Itoa(u.highestStat()))
}

func (f fight) guideBlockade(g *core.Guide) string {
	if unitOf(g.Selected()).Engagement.Blockaded {
		return onSelected("blockade")(f, g) + " off"
	}
	return onSelected("blockade")(f, g) + " on"
}

func fallenGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		ids := f.asked()
		if len(ids) == 0 {
			ids = f.where(func(u unit) bool { return u.State == view.Down })
		} else {
			ids = ids[:1]
		}
		u := f.doerAmong(g, view.Term("verb", verb), ids)
		if verb == "revive" {
			return g.Begin(u.id, verb) + g.Number(view.Say("dx3.ask.revive", u.Said()), "")
		}
		return g.Begin(u.id, verb)
	}
}

func (f fight) guideCheck(g *core.Guide) string {
	u := unitOf(g.Selected())
	line := g.Begin(u.id, "check")
	skill := g.Pick(view.Say("ask.skill", u.Said()), func() (choices []view.Choice) {
		for _, skill := range append(u.specialities(), power.Checkable...) {
			choice := view.Choice{Value: string(skill), Label: saySkill(skill)}
			if !u.IsCard() {
				choice.Detail = f.plainCheck(u, skill).sayPool()
			}
			choices = append(choices, choice)
		}
		return choices
	})
	line = f.withAids(g, u, dx3.Skill(skill), line+grammar.Quote(skill))
	if difficulty := strings.TrimSpace(g.Text(view.Say("ask.difficulty"), true)); difficulty != "" {
		line += " vs " + difficulty
	}
	return line
}

func (f fight) guideSearch(g *core.Guide) string {
	line := targetGuide("search", func(u unit) bool { return u.Is(power.Stealth) })(f, g)
	return f.withAids(g, f.who(cmp.Or(f.flow().Actor, g.Subject)), dx3.Perception, line)
}
