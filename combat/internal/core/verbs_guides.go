package core

import (
	"slices"
	"strings"

	"engage/combat/view"
)

func guideStatus(g *Guide) string {
	u := g.Selected()
	const freeWord = "+"
	change := g.Pick(view.Say("ask.status", u.Said()), func() (choices []view.Choice) {
		has := u.Condition.Common()
		for _, s := range has.Statuses {
			choices = append(choices, view.Choice{Value: "-" + quote(string(s.Name)), Label: view.Say("choice.lift", g.SayStatus(s))})
		}
		for _, kind := range g.Game.Rules().Statuses {
			if kind.Verb == "" && (kind.Ranked || !has.Is(kind.Name)) {
				choices = append(choices, view.Choice{Value: "+" + string(kind.Name), Label: view.Term("status", kind.Name), Detail: view.Term("effect", kind.Name)})
			}
		}
		return append(choices, view.Choice{Value: freeWord, Label: view.Say("choice.marker")})
	})
	name, adding := strings.CutPrefix(change, "+")
	switch kind, _ := g.Game.Rules().status(name); {
	case change == freeWord:
		change += quote(g.Text(view.Say("ask.marker"), false)) + " " + g.timer(UntilScene)
	case adding && kind.Ranked:
		change += ":" + g.Number(view.Say("ask.rank"), "1")
	case adding && kind.Aimed:
		change += ":" + Quote(g.PickUnit(view.Say("ask.of_whom"), u.ID, func(other Unit) bool { return other.ID != u.ID }).Name())
	}
	return "status " + Quote(u.Name()) + " " + change
}

func (g *Guide) timer(likeliest Until) string {
	const rounds = "for"
	when := g.Pick(view.Say("ask.until"), func() []view.Choice {
		rest := slices.DeleteFunc(slices.Clone(Untils), func(u Until) bool { return u == likeliest })
		return append(Terms("until", slices.Insert(rest, 0, likeliest)...), view.Choice{Value: rounds, Label: view.Say("choice.rounds")})
	})
	if when == rounds {
		return "for " + g.Number(view.Say("ask.rounds"), "2")
	}
	return "until " + when
}

func guideMod(g *Guide) string {
	u := g.Selected()
	stat := g.Pick(view.Say("ask.mod", u.Said()), func() []view.Choice {
		choices := Terms("mod", g.Game.Rules().Mods...)
		for _, m := range u.Condition.Common().Mods {
			off := view.Choice{Value: string(m.Stat) + " off", Label: view.Say("choice.lift", view.Term("mod", m.Stat))}
			if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == off.Value }) {
				choices = append(choices, off)
			}
		}
		if _, filters := g.Game.(Filterer); filters {
			choices = append(choices, view.Choice{Value: "only", Label: view.Say("choice.only")})
		}
		return choices
	})
	if strings.HasSuffix(stat, " off") {
		return "mod " + Quote(u.Name()) + " " + stat
	}
	filter := ""
	if _, filters := g.Game.(Filterer); filters && stat == "only" {
		filter = g.guideFilter() + " "
		stat = string(PickTerm(g, view.Say("ask.mod", u.Said()), "mod", g.Game.Rules().Mods...))
	}
	change := stat + " " + g.Number(view.Say("ask.by_how_much", view.Term("mod", stat)), "") + " " + filter + g.timer(UntilRound)
	bearers := g.PickMany(view.Say("ask.bearers"), func() []view.Choice {
		choices := g.UnitChoices(0, func(other Unit) bool { return other.ID == u.ID || other.Condition.Common().Alive() })
		for i := range choices {
			choices[i].Picked = choices[i].Value == u.Name()
		}
		return choices
	})
	return "mod " + QuoteAll(bearers, ", ") + " " + change
}

func guidePlace(g *Guide) string {
	u := g.Selected()
	return "place " + Quote(u.Name()) + " " + g.Place(view.Say("ask.place", u.Said()), u.ID, 0)[0]
}

func guideReveal(g *Guide) string {
	u := g.Selected()
	if u.Sheet.Common().Secret {
		return "reveal " + Quote(u.Name())
	}
	return "reveal " + Quote(u.Name()) + " off"
}

func guideAdd(g *Guide) string {
	name := g.Text(view.Say("ask.name"), false)
	return "add " + Quote(name) + " side=" + string(PickTerm(g, view.Say("field.side"), "side", view.Enemy, view.PC, view.Ally))
}

func guideSet(g *Guide) string {
	u := g.Selected()
	return "set " + Quote(u.Name()) + " " + g.field(view.Say("ask.field", u.Said()), Form(&g.State, u.ID))
}

func guideOption(g *Guide) string {
	return "option " + g.field(view.Say("ask.option"), optionForm(g.Draft))
}

// field asks for one of a form's plain fields and its new value.
func (g *Guide) field(title view.Message, form []view.Field) string {
	key := g.Pick(title, func() (choices []view.Choice) {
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
		return key + " " + PickTerm(g, name, "value", f.Choices...)
	}
	value := strings.Join(g.Ask(view.Question{Kind: view.AskText, Title: name, Default: f.Value, Optional: true}, nil), "")
	return key + " " + QuoteValue(value)
}

// QuoteValue writes a field's value as the set command needs it.
func QuoteValue(value string) string {
	if value != "" && blockLength(value) == len(value) && strings.ContainsRune("[{", narrow([]rune(value)[0])) {
		return value
	}
	return quote(value)
}

func guideReload(g *Guide) string {
	u := g.Selected()
	return "reload " + Quote(u.Name()) + " " + quote(g.Text(view.Say("ask.reload", u.Said()), false))
}

func guideRemove(g *Guide) string { return "remove " + Quote(g.Selected().Name()) }
