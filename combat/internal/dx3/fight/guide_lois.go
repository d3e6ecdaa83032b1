package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

func (f fight) guideTitus(g *core.Guide) string {
	u := f.titusOwner(g)
	line := g.Begin(u.id, "titus")
	how := titusRevive // A fallen combatant can use a Titus only to get up.
	if u.State != view.Down {
		how = core.PickTerm(g, view.Say("dx3.ask.titus", u.Said()), "titus", titusUses...)
	}
	from := ""
	if u.choosesLois() {
		from = " from " + grammar.Quote(g.Pick(view.Say("dx3.ask.which_lois", u.Said()), u.loisChoices))
	}
	line += string(how)
	if how == titusRevive && u.IsCard() && u.State == view.Down {
		line += " " + g.Number(view.Say("dx3.ask.titus_hp", u.Said()), "")
	}
	return line + from
}

// titusOwner returns the selected combatant, unless someone else has just made a roll that a Titus could rescue.
func (f fight) titusOwner(g *core.Guide) unit {
	u := unitOf(g.Selected())
	if f.Seat() != 0 {
		return u
	}
	if failed := f.rescuable(); len(failed) > 0 && u.State != view.Down && (f.flow().Recent.For == recentImpulse || f.flow().Recent.index(u.id) < 0) {
		return f.oneOf(g, view.Say("dx3.ask.whose_titus"), failed)
	}
	if r := f.flow().Recent; r != nil && r.index(u.id) < 0 && u.State != view.Down && f.who(f.lastScorer()).mayHaveBond() {
		u = f.who(f.lastScorer())
	}
	if !u.mayHaveBond() {
		u = f.oneOf(g, view.Say("dx3.ask.whose_titus"), f.where(func(u unit) bool { return u.Alive() && u.mayHaveBond() }))
	}
	return u
}

// choosesLois reports whether a Titus would turn a Lois that has a name, which is for the player to choose.
func (u unit) choosesLois() bool {
	return len(u.Bonds.Titus) == 0 && slices.ContainsFunc(u.Bonds.Lois, func(name string) bool { return name != unnamed })
}

func (u unit) loisChoices() (choices []view.Choice) {
	for i, name := range u.Bonds.Lois {
		if slices.Index(u.Bonds.Lois, name) == i {
			choices = append(choices, view.Choice{Value: name, Label: view.Text(name)})
		}
	}
	return choices
}

func (f fight) guideLois(g *core.Guide) string {
	u := unitOf(g.Selected())
	const add = "add"
	change := g.Pick(view.Say("dx3.ask.lois", u.Said()), func() []view.Choice {
		choices := []view.Choice{{Value: add, Label: view.Say("dx3.choice.add_lois")}}
		for _, name := range slices.Compact(slices.Clone(u.Bonds.Lois)) {
			choices = append(choices, view.Choice{Value: "titus " + grammar.Quote(name), Label: view.Say("dx3.choice.turn_lois", view.Text(name))})
		}
		return choices
	})
	if change == add {
		change += " " + grammar.Quote(g.Text(view.Say("ask.name"), false))
	}
	return "lois " + grammar.Quote(u.Name) + " " + change
}
