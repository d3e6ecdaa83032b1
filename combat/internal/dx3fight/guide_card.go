package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// anotherLabel is the choice of typing a label. No label is written like it in a command.
const anotherLabel = "+"

// labelChoices lists the labels that a card has used a verb with, the latest first, as a command writes them.
func (f fight) labelChoices(u unit, verb string) (choices []view.Choice) {
	for _, usage := range f.Usages(u.id, verb) {
		choice := view.Choice{Value: core.QuoteAll(usage.Labels, "+"), Label: view.Texts(usage.Labels)}
		if len(usage.Labels) == 0 {
			choice.Label = view.Say("card.no_label")
		}
		if usage.Cost > 0 {
			choice.Detail = view.Say("card.cost", view.Number(usage.Cost))
		}
		choices = append(choices, choice)
	}
	return choices
}

// pickLabel asks for one of choices, or for a new label.
func pickLabel(g *core.Guide, title view.Message, choices []view.Choice) string {
	label := g.PickAmong(title, append(choices, view.Choice{Value: anotherLabel, Label: view.Say("card.another_label")}))
	if label == anotherLabel {
		return core.Quote(g.Text(title, false))
	}
	return label
}

// withLabel asks what a card attacks with, but only if it has ever named anything.
func (f fight) withLabel(g *core.Guide, u unit, line string) string {
	choices := f.labelChoices(u, "attack")
	if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value != "" }) {
		return line
	}
	if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == "" }) {
		choices = append(choices, view.Choice{Label: view.Say("card.no_label")})
	}
	if label := pickLabel(g, view.Say("dx3.ask.with", u.Said()), choices); label != "" {
		return line + " with " + label
	}
	return line
}
