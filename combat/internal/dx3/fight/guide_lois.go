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
	how := titusRevive
	if uses := f.usesOfTitus(u); len(uses) > 1 {
		how = core.PickTerm(g, view.Say("dx3.ask.titus", u.Said()), "titus", uses...)
	}
	switch {
	case how == titusRefresh && u.IsCard():
		return line + "refresh " + grammar.Quote(g.Text(view.Say("dx3.ask.refresh"), false))
	case how == titusRefresh:
		return line + "refresh " + grammar.Quote(g.PickAmong(view.Say("dx3.ask.refresh"), itemChoices(u.withSpentUses())))
	case slices.Contains(specialUses, how):
		return line + string(how)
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

// usesOfTitus lists what u could spend a Titus on. A fallen combatant can use one only to get up.
func (f fight) usesOfTitus(u unit) []titusUse {
	special := u.Bonds.holdsSpecial()
	switch {
	case u.State == view.Down && special:
		return []titusUse{titusRevive, titusRestore}
	case u.State == view.Down:
		return []titusUse{titusRevive}
	}
	uses := slices.Clone(titusUses)
	if a := f.flow().Attack; special && a != nil && a.By == u.id && !a.Harmless {
		uses = append(uses, titusDamage)
	}
	if special && (u.IsCard() || len(u.withSpentUses()) > 0) {
		uses = append(uses, titusRefresh)
	}
	return uses
}

// titusOwner returns the selected combatant, unless someone else has just made a roll that a Titus could rescue.
func (f fight) titusOwner(g *core.Guide) unit {
	u := unitOf(g.Selected())
	if f.Seat() != 0 {
		return u
	}
	if failed := f.rescuable(); len(failed) > 0 && u.State != view.Down && (f.flow().Recent.For == recentImpulse || f.flow().recentOf(u.id) == nil) {
		return f.oneOf(g, view.Say("dx3.ask.whose_titus"), failed)
	}
	if fl := f.flow(); fl.Recent != nil && fl.recentOf(u.id) == nil && u.State != view.Down && f.who(f.lastScorer()).mayHaveBond() {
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
		label := u.Bonds.say(name)
		if name == unnamed {
			label = view.Say("dx3.choice.unnamed_lois")
		}
		if slices.Index(u.Bonds.Lois, name) == i {
			choices = append(choices, view.Choice{Value: name, Label: label})
		}
	}
	return choices
}

// guideLois asks what happens, and then to which Lois. Gaining one comes first, since it is by far the commonest.
func (f fight) guideLois(g *core.Guide) string {
	u := unitOf(g.Selected())
	changes, held := []string{"add"}, len(u.Bonds.Lois) > 0
	if held || u.loisUnknown() {
		changes = append(changes, "titus", "special", "drop")
	}
	change := core.PickTerm(g, view.Say("dx3.ask.lois", u.Said()), "dx3.lois_change", changes...)
	line, title := "lois "+grammar.Quote(u.Name)+" "+change+" ", view.Term("dx3.lois_change", change)
	name := unnamed
	if change != "add" && held && !u.loisUnknown() {
		name = g.PickAmong(title, u.loisChoices())
	}
	if name == unnamed && (change == "add" || change == "special" || u.loisUnknown()) {
		name = g.Text(view.Say("ask.name"), false)
	}
	return line + grammar.Quote(name)
}
