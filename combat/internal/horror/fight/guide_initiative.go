package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func (f fight) guideFight(g *core.Guide) string {
	if f.flow().fighting() {
		g.Fail("horror.fighting")
	}
	instigator := g.PickAmong(view.Say("horror.ask_instigator"), f.instigatorChoices(g.Subject))
	line := strings.TrimSpace("fight " + instigator)
	if f.hasGroup() && core.PickTerm(g, view.Say("initiative.ask_shared"), "initiative", together, "each") == together {
		return line + " " + together
	}
	return line
}

// hasGroup reports whether any mooks could share a roll.
func (f fight) hasGroup() bool {
	for u := range f.all {
		if u.Group != "" && len(f.where(u.isMookWith)) > 1 {
			return true
		}
	}
	return false
}

// instigatorChoices lists those who would surprise someone, the selected one first, and then nobody.
func (f fight) instigatorChoices(selected view.ID) (choices []view.Choice) {
	for _, u := range f.where(func(u unit) bool {
		return u.up() && (u.Is(sneaking) || u.cloaked() || u.id == selected || len(u.Pairs) > 0)
	}) {
		if victims := f.unaware(u.id); len(victims) > 0 {
			choice := view.Choice{Value: u.quoted(), Label: u.Said(), Detail: view.Say("horror.choice_surprises", sayFew(victims))}
			choices = slices.Insert(choices, len(choices)*core.OneIf(u.id != selected), choice)
		}
	}
	return append(choices, view.Choice{Value: " ", Label: view.Say("horror.choice_no_surprise")})
}

// guideInitiative offers each group of newcomers as one, and then every newcomer alone.
func (f fight) guideInitiative(g *core.Guide) string {
	if !f.flow().fighting() {
		g.Fail("horror.no_fight")
	}
	if f.Seat() != 0 {
		return g.Begin(f.Seat(), "initiative")
	}
	var groups, singles []view.Choice
	late := f.where(unit.lacksInitiative)
	for i, u := range late {
		line := u.quoted() + ": initiative"
		singles = append(singles, view.Choice{Value: line, Label: u.Said()})
		if slices.ContainsFunc(late[:i], u.isMookWith) {
			continue
		}
		if others := len(f.joiningWith(u)); others > 0 {
			groups = append(groups, view.Choice{Value: line + " " + together, Label: sayShared(u, 1+others)})
		}
	}
	return g.PickAmong(view.Say("verb.initiative"), append(groups, singles...))
}

// joinOption rolls for a newcomer at once, or asks first if its group could share the roll.
func (f fight) joinOption(newcomer unit) view.Option {
	option := offer("initiative")
	if len(f.joiningWith(newcomer)) == 0 {
		option.Line = newcomer.quoted() + ": initiative"
	}
	return option
}

func sayShared(mook unit, count int) view.Message {
	return view.Say("initiative.shared", view.Text(mook.Group), view.Number(count))
}

// orStartingFight leads the GM to start a fight if none is on, since the guide's verb would only be refused.
func orStartingFight(guide guideFunc) guideFunc {
	return func(f fight, g *core.Guide) string {
		if f.flow().Phase != view.ExplorePhase || f.Seat() != 0 {
			return guide(f, g)
		}
		g.Summarize(view.Say("party.start_fight"))
		return f.guideFight(g)
	}
}
