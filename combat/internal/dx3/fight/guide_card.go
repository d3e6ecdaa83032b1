package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// anotherLabel is the choice of typing a label. No label is written like it in a command.
const anotherLabel = "+"

// labelChoices lists the labels that a card has used a verb with, the latest first, as a command writes them.
func (f fight) labelChoices(u unit, verb string) (choices []view.Choice) {
	for _, usage := range f.Usages(u.id, verb) {
		choice := view.Choice{Value: grammar.QuoteAll(usage.Labels, "+"), Label: view.Texts(usage.Labels)}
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
		return grammar.Quote(g.Text(title, false))
	}
	return label
}

// pickAnnounced asks a PC without attacks whether its player announces one, and under which label. It reports
// false if the PC attacks by its own numbers. These come first only when an opponent is near enough to punch.
func (f fight) pickAnnounced(g *core.Guide, u unit) (label string, announced bool) {
	const unnamed, own = "?", "\n"
	choices := f.labelChoices(u, "attack")
	if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == grammar.Quote(unnamed) }) {
		choices = append(choices, view.Choice{Value: grammar.Quote(unnamed), Label: view.Say("dx3.choice.announced")})
	}
	at := len(choices)
	if len(f.Usages(u.id, "attack")) == 0 && len(f.opponentsInReach(u, &combo{})) > 0 {
		at = 0
	}
	choices = slices.Insert(choices, at, view.Choice{Value: own, Label: view.Say("dx3.hands"), Detail: f.sayItem(u, bareHands.Name)})
	label = pickLabel(g, view.Say("dx3.ask.with", u.Said()), choices)
	return label, label != own
}

// firstLabel is the row among a card's targets that names its attack. No name holds a line break.
const firstLabel = "\n"

// guideCardAttack asks what a card attacks with only if it has ever named anything. Until then a row
// after the targets leads to that question, so that an attack with no name costs no key.
func (f fight) guideCardAttack(g *core.Guide, u unit, line string) string {
	title, anyone := view.Say("dx3.ask.attacks", u.Said()), g.FriendsApart(u.id, f.everyoneBut(g, u, nil))
	with, labels := view.Say("dx3.ask.with", u.Said()), f.labelChoices(u, "attack")
	if slices.ContainsFunc(labels, func(c view.Choice) bool { return c.Value != "" }) {
		if !slices.ContainsFunc(labels, func(c view.Choice) bool { return c.Value == "" }) {
			labels = append(labels, view.Choice{Label: view.Say("card.no_label")})
		}
		line += grammar.QuoteAll(g.PickMany(title, anyone), ", ")
		if label := pickLabel(g, with, labels); label != "" {
			line += " with " + label
		}
		return line
	}
	targets := g.PickMany(title, func() []view.Choice {
		choices := anyone()
		if len(choices) == 0 || f.Seat() != 0 {
			return choices
		}
		return append(choices, view.Choice{Value: firstLabel, Label: view.Say("card.first_label")})
	})
	row := slices.Index(targets, firstLabel)
	if row < 0 {
		return line + grammar.QuoteAll(targets, ", ")
	}
	label := grammar.Quote(g.Text(with, false))
	if targets = slices.Concat(targets[:row], targets[row+1:]); len(targets) == 0 {
		targets = g.PickMany(title, anyone)
	}
	return line + grammar.QuoteAll(targets, ", ") + " with " + label
}

func cardExample(*core.State) view.Message { return view.Say("screen.add_example_erosion") }

func cardReading(_ *core.State, c core.Card) view.Message {
	reading := view.Say("screen.add_reading", c.Facts()...)
	if erosion := c.Numbers["erosion"]; erosion != "" {
		reading = view.Say("screen.add_reading_erosion", append(c.Facts(), view.Text(erosion))...)
	}
	if lois := c.Numbers["lois"]; lois != "" {
		reading = view.Say("card.reading_lois", reading, view.Text(lois))
	}
	return reading
}
