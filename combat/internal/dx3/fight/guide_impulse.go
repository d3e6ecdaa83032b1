package fight

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

// guideImpulse asks for the whole party: the difficulty once, then the powers of each PC who has any that help.
func (f fight) guideImpulse(g *core.Guide) string {
	u, party, round := g.Selected(), f.everyPC(), f.impulseUnderWay()
	if f.Seat() != 0 && (round.Called || f.flow().Impulse.has(u.ID)) {
		return f.withAids(g, unitOf(u), dx3.Will, strings.TrimSpace(g.Begin(u.ID, "impulse")))
	}
	const call, off = "\ncall", "\noff" // No name holds a line break.
	choices := []view.Choice{{Value: grammar.Quote(u.Name()), Label: u.Said()}}
	if f.Seat() == 0 {
		choices = slices.Concat(
			[]view.Choice{{Value: "all", Label: view.Say("dx3.choice.every_pc"), Detail: f.names(party)}}, choices,
			[]view.Choice{{Value: call, Label: view.Say("dx3.choice.call_impulse"), Detail: view.Say("dx3.detail.call_impulse")}})
	}
	if f.Seat() == 0 && round.Called {
		choices[len(choices)-1] = view.Choice{Value: off, Label: view.Say("dx3.option.impulse_off")}
	}
	who := g.PickAmong(view.Say("verb.impulse"), choices)
	if who == off {
		return "impulse off"
	}
	difficulty := g.Number(view.Say("dx3.ask.difficulty"), strconv.Itoa(round.Difficulty))
	if who == call {
		return "impulse call " + difficulty
	}
	line := who + ": impulse " + difficulty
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

// impulses leads through the impulse checks that the GM has called for, one PC at a time.
func (p *prompter) impulses(called []view.ID) {
	p.Who = p.SeatFirst(called)[0]
	u := p.who(p.Who)
	p.Text = view.Say("dx3.prompt.impulse", p.names(called), view.Number(p.flow().Impulse.Difficulty))
	p.offer("impulse", grammar.Quote(u.Name)+": impulse", view.Say("label.aimed", u.Said(), view.Say("verb.impulse")))
	if p.Seat() == 0 {
		p.offerGuided("impulse", view.Say("dx3.option.impulse_others"))
	}
}
