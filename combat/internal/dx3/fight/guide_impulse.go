package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

// guideImpulse asks for the whole party: the difficulty once, then the powers of each PC who has any that help.
func (f fight) guideImpulse(g *core.Guide) string {
	u, party := g.Selected(), f.standingPCs()
	choices := []view.Choice{{Value: grammar.Quote(u.Name()), Label: u.Said()}}
	if f.Seat() == 0 {
		choices = slices.Insert(choices, 0, view.Choice{Value: "all", Label: view.Say("dx3.choice.every_pc"), Detail: f.names(party)})
	}
	who := g.PickAmong(view.Say("verb.impulse"), choices)
	line := who + ": impulse " + g.Number(view.Say("dx3.ask.difficulty"), strconv.Itoa(impulseDifficulty))
	if who != "all" {
		return f.withAids(g, unitOf(u), dx3.Will, line)
	}
	for _, id := range party {
		name := grammar.Quote(f.who(id).Name)
		if aided := f.withAids(g, f.who(id), dx3.Will, name); aided != name {
			line += " " + aided
		}
	}
	return line
}
