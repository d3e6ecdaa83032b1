package fight

import (
	"cmp"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// pointsGuide leads from the list of statuses to afflict.
func pointsGuide(name core.StatusName) func(*core.Guide, []string, bool) string {
	return func(g *core.Guide, bearers []string, on bool) string {
		line := "afflict " + grammar.QuoteAll(bearers, ", ") + " " + string(name) + " "
		if !on {
			return line + "0"
		}
		u := unitOf(g.Selected())
		if kind := kindOfPoints(name); kind != nil && kind.severe != "" && len(bearers) == 1 {
			g.Summarize(view.Say("points.detail_severe", view.Term("effect", name), view.Term("status", kind.severe), view.Number(u.severeAt(kind))))
		}
		return line + g.Number(view.Say("points.ask_number", view.Term("status", name)), strconv.Itoa(u.pointsOf(name)+1))
	}
}

// guideProne makes an edit, so that the GM can knock down or pick up anyone at no cost.
func guideProne(_ *core.Guide, bearers []string, on bool) string {
	return "set " + grammar.QuoteAll(bearers, ", ") + " prone " + strconv.FormatBool(on)
}

// guideAfflict lists first the points that the selected combatant has.
func (f fight) guideAfflict(g *core.Guide) string {
	u := unitOf(g.Selected())
	name := g.Pick(view.Say("points.ask_kind", u.Said()), func() []view.Choice {
		var borne, others []view.Choice
		for _, name := range pointNames {
			choice := view.Choice{Value: string(name), Label: dose{name, u.pointsOf(name)}.status().Said(), Detail: view.Term("effect", name)}
			if u.Is(name) {
				borne = append(borne, choice)
			} else {
				others = append(others, choice)
			}
		}
		return append(borne, others...)
	})
	return pointsGuide(core.StatusName(name))(g, []string{u.Name}, true)
}

func (f fight) guideSave(g *core.Guide) string {
	id := cmp.Or(g.Subject, f.flow().Actor)
	line := g.Begin(id, "save")
	u := f.who(id)
	return line + g.Pick(view.Say("points.ask_save", u.Said()), u.saveChoices) + askNeeded(g)
}

func (u unit) saveChoices() []view.Choice {
	choices := core.Terms("value", saves...)
	for i, s := range saves {
		if !u.IsCard() {
			choices[i].Detail = view.Say("horror.choice_dice", view.Number(savePool(u, s, false).Dice))
		}
	}
	return choices
}
