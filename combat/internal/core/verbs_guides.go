package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

func guideStatus(g *Guide) string {
	const several, freeWord = "*", "+"
	bearers := []string{g.Selected().Name()}
	choices := func() []view.Choice {
		return append(g.statusChoices(bearers), view.Choice{Value: freeWord, Label: view.Say("choice.marker")})
	}
	change := g.Pick(view.Say("ask.status", g.Selected().Said()), func() []view.Choice {
		return append(choices(), view.Choice{Value: several, Label: view.Say("choice.several")})
	})
	if change == several {
		bearers = g.pickBearers(g.Selected())
		change = g.Pick(view.Say("ask.status", view.Texts(bearers)), choices)
	}
	if line, managed := g.guideManaged(bearers, change); managed {
		return line
	}
	name, adding := strings.CutPrefix(change, "+")
	switch kind, _ := g.Game.status(name); {
	case change == freeWord:
		change += grammar.InQuotes(g.Text(view.Say("ask.marker"), false)) + " " + g.timer(UntilScene)
	case adding && kind.Ranked:
		change += ":" + g.Number(view.Say("ask.rank"), "1")
	case adding && kind.Aimed:
		isOther := func(u Unit) bool { return !slices.Contains(bearers, u.Name()) }
		change += ":" + grammar.Quote(g.PickUnit(view.Say("ask.of_whom"), g.Subject, isOther).Name())
	}
	return "status " + grammar.QuoteAll(bearers, ", ") + " " + change
}

// statusChoices offers to lift what any of the bearers has, and to give what any of them lacks.
func (g *Guide) statusChoices(bearers []string) (choices []view.Choice) {
	units := slices.DeleteFunc(slices.Clone(g.Units), func(u Unit) bool { return !slices.Contains(bearers, u.Name()) })
	choices, managed := g.managedChoices(units)
	for _, u := range units {
		for _, s := range u.Condition.Common().Statuses {
			lift := view.Choice{Value: "-" + grammar.InQuotes(string(s.Name)), Label: view.Say("choice.lift", g.SayStatus(s))}
			if !s.Managed && !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == lift.Value }) {
				choices = append(choices, lift)
			}
		}
	}
	for _, kind := range g.Game.Statuses {
		lacks := func(u Unit) bool { return !u.Condition.Common().Is(kind.Name) }
		if kind.Verb == "" && (kind.Ranked || slices.ContainsFunc(units, lacks)) {
			choices = append(choices, view.Choice{Value: "+" + string(kind.Name), Label: view.Term("status", kind.Name), Detail: view.Term("effect", kind.Name)})
		}
	}
	return append(choices, managed...)
}

// pickBearers asks whom an edit is for, among the living on the scene, with u ticked.
func (g *Guide) pickBearers(u Unit) []string {
	return g.pickWith(u, func(other Unit) bool { return other.Condition.Common().Alive() })
}

func (g *Guide) pickWith(ticked Unit, offered func(Unit) bool) []string {
	return g.PickMany(view.Say("ask.bearers"), func() []view.Choice {
		choices := g.UnitChoices(0, func(u Unit) bool { return u.ID == ticked.ID || offered(u) })
		for i := range choices {
			choices[i].Picked = choices[i].Value == ticked.Name()
		}
		return choices
	})
}

func (g *Guide) timer(likeliest Until) string {
	const rounds, startOf, while = "for", "until start of", "while"
	when := g.Pick(view.Say("ask.until"), func() []view.Choice {
		rest := slices.DeleteFunc(slices.Clone(untils), func(u Until) bool { return u == likeliest })
		return append(Terms("until", slices.Insert(rest, 0, likeliest)...),
			view.Choice{Value: startOf, Label: view.Say("choice.start_of")},
			view.Choice{Value: while, Label: view.Say("choice.while")},
			view.Choice{Value: rounds, Label: view.Say("choice.rounds")})
	})
	switch when {
	case rounds:
		return "for " + g.Number(view.Say("ask.rounds"), "2")
	case startOf, while:
		isUp := func(u Unit) bool { return u.Condition.Common().State == view.Up }
		return when + " " + grammar.Quote(g.PickUnit(view.Say("ask.hangs_on"), g.Subject, isUp).Name())
	}
	return "until " + when
}

func guideMod(g *Guide) string {
	u := g.Selected()
	stat := g.Pick(view.Say("ask.mod", u.Said()), func() []view.Choice {
		choices := Terms("mod", g.Game.Mods...)
		for _, m := range u.Condition.Common().Mods {
			off := view.Choice{Value: string(m.Stat) + " off", Label: view.Say("choice.lift", view.Term("mod", m.Stat))}
			if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == off.Value }) {
				choices = append(choices, off)
			}
		}
		if g.Game.Filters != nil {
			choices = append(choices, view.Choice{Value: "only", Label: view.Say("choice.only")})
		}
		return choices
	})
	if strings.HasSuffix(stat, " off") {
		return "mod " + grammar.Quote(u.Name()) + " " + stat
	}
	filter := ""
	if g.Game.Filters != nil && stat == "only" {
		filter = "only " + g.Game.Filters.Guide(g) + " "
		stat = string(PickTerm(g, view.Say("ask.mod", u.Said()), "mod", g.Game.Mods...))
	}
	change := stat + " " + g.Number(view.Say("ask.by_how_much", view.Term("mod", stat)), "") + " " + filter + g.timer(UntilRound)
	return "mod " + grammar.QuoteAll(g.pickBearers(u), ", ") + " " + change
}

func guidePlace(g *Guide) string {
	u := g.Selected()
	return "place " + grammar.Quote(u.Name()) + " " + g.Place(view.Say("ask.place", u.Said()), u.ID, 0)[0]
}

func guideReveal(g *Guide) string {
	u := g.Selected()
	if u.Sheet.Common().Secret || u.isUnmet() {
		return "reveal " + grammar.Quote(u.Name())
	}
	return "reveal " + grammar.Quote(u.Name()) + " off"
}

func guideAdd(g *Guide) string {
	name := g.Text(view.Say("ask.name"), false)
	return "add " + grammar.Quote(name) + " side=" + string(PickTerm(g, view.Say("field.side"), "side", view.Enemy, view.PC, view.Ally))
}

func guideSet(g *Guide) string {
	u := g.Selected()
	key, value := g.field(view.Say("ask.field", u.Said()), Form(&g.State, u.ID))
	return SetLine(&g.State, u.ID, key, value)
}

func guideOption(g *Guide) string {
	key, value := g.field(view.Say("ask.option"), optionForm(g.Draft))
	return "option " + key + " " + value
}

// field asks for one of a form's plain fields and its new value.
func (g *Guide) field(title view.Message, form []view.Field) (key, value string) {
	key = g.Pick(title, func() (choices []view.Choice) {
		for _, f := range form {
			if f.Kind != view.ListField && f.Kind != view.BlockField {
				choices = append(choices, view.Choice{Value: f.Key, Label: view.Term("field", f.Key), Detail: view.Text(f.Value)})
			}
		}
		return choices
	})
	i := slices.IndexFunc(form, func(f view.Field) bool { return f.Key == key })
	if i < 0 {
		g.Fail("guide.no_answer")
	}
	f, name := form[i], view.Term("field", key)
	if f.Kind == view.ChoiceField || f.Kind == view.FlagField {
		return key, PickTerm(g, name, "value", f.Choices...)
	}
	value = strings.Join(g.Ask(view.Question{Kind: view.AskText, Title: name, Default: f.Value, Optional: true}, nil), "")
	return key, grammar.QuoteValue(value)
}

func guideReload(g *Guide) string {
	u := g.Selected()
	return "reload " + grammar.Quote(u.Name()) + " " + grammar.InQuotes(g.Text(view.Say("ask.reload", u.Said()), false))
}

func guideRemove(g *Guide) string { return "remove " + grammar.Quote(g.Selected().Name()) }

// guideDismiss asks for a list of combatants to remove. It is apart from guideRemove so that removing just one needs no
// extra key.
func guideDismiss(g *Guide) string {
	return "dismiss " + grammar.QuoteAll(g.pickWith(g.Selected(), func(Unit) bool { return true }), ", ")
}
