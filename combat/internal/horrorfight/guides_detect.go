package horrorfight

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (m method) guide(g *core.Guide) string {
	id := cmp.Or(flowOf(&g.State).Actor, g.Subject)
	if g.Object != 0 {
		id = cmp.Or(g.Subject, id) // a cell of the grid names both
	}
	line := g.Begin(id, string(m))
	line += pickObserved(g, get(&g.State, id), m.prospect).quoted()
	if m == searching {
		return line
	}
	return line + pickCircumstances(g, m)
}

// prospect words the chance of an active contest, where the numbers are known.
func (m method) prospect(w watch) view.Message {
	if w.barred(m) {
		return view.Say("horror.odds_locked")
	}
	if k := newContest(w, m, nil, false); k.known() && w.within(m) && w.location() != horror.Precise {
		return view.Say("horror.odds_wins", core.Percent(k.chanceToWin()))
	}
	return view.Message{}
}

// pickObserved returns the grid's target, or else asks for one: the least located first.
// Note, if it is not nil, says more about the first few.
func pickObserved(g *core.Guide, observer fighter, note func(watch) view.Message) fighter {
	const noted = 12
	if g.Object != 0 && g.Object != observer.id {
		return get(&g.State, g.Object)
	}
	return answered(g, g.Pick(view.Say("horror.ask_observed", observer.Said()), func() []view.Choice {
		choices := sightChoices(&g.State, observer, func(f fighter) bool { return f.id != observer.id && f.Present() },
			func(f fighter, l horror.Location) int { return -vagueness(f, l) })
		for i := 0; note != nil && i < min(len(choices), noted); i++ {
			if m := note(watching(&g.State, observer, answered(g, choices[i].Value))); !m.IsZero() {
				choices[i].Detail.Args = append(choices[i].Detail.Args, m)
			}
		}
		return choices
	}))
}

func pickCircumstances(g *core.Guide, m method) string {
	picked := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("horror.ask_circumstances"), Optional: true}, func() (choices []view.Choice) {
		for _, each := range circumstances {
			if each.method == m {
				choices = append(choices, view.Choice{Value: each.name, Label: each.said()})
			}
		}
		return choices
	})
	if len(picked) == 0 {
		return ""
	}
	return " with " + strings.Join(picked, ", ")
}

func guideContest(g *core.Guide) string {
	due := flowOf(&g.State).Owed
	if cell := flowOf(&g.State).owes(g.Subject, g.Object); cell >= 0 {
		due = due[cell : cell+1]
	}
	if len(due) == 0 {
		g.Fail("horror.none_owed")
	}
	var choices []view.Choice
	against := map[view.ID]int{}
	for _, o := range due {
		observer, target := g.Unit(o.Observer), g.Unit(o.Target)
		choices = append(choices, view.Choice{Value: o.line(&g.State), Label: view.Say("horror.choice_contest", observer.Said(), target.Said())})
		against[o.Target]++
		if against[o.Target] == 2 {
			all := view.Choice{Value: "all: contest " + core.Quote(target.Name()), Label: view.Say("horror.choice_all", target.Said())}
			choices = slices.Insert(choices, 0, all)
		}
	}
	return g.PickAmong(view.Say("verb.contest"), choices) + pickCircumstances(g, listening)
}

func guideSneak(g *core.Guide) string {
	id := cmp.Or(flowOf(&g.State).Actor, g.Subject)
	if id == 0 {
		g.Fail("guide.nobody")
	}
	// Whether plain view forbids it depends on whom it is from, so the line is vetted only that far.
	line := strings.TrimSuffix(g.Begin(id, "sneak from"), "from ")
	sneaker := get(&g.State, id)
	switch core.PickTerm(g, view.Say("horror.ask_sneak", sneaker.Said()), "sneak", "all", "from", "toward") {
	case "from":
		return line + "from " + pickOthers(g, view.Say("sneak.from"), sneaker, func(fighter) bool { return true })
	case "toward":
		return line + "toward " + g.Place(view.Say("sneak.toward"), id, 0)[0]
	}
	return line
}

// pickOthers asks for some of the others on the scene who pass a test.
func pickOthers(g *core.Guide, title view.Message, f fighter, test func(fighter) bool) string {
	return core.QuoteAll(g.PickMany(title, func() []view.Choice {
		return g.UnitChoices(f.id, func(u core.Unit) bool { return u.ID != f.id && of(u).Present() && test(of(u)) })
	}), ", ")
}

func guideCloak(g *core.Guide) string {
	id := cmp.Or(g.Subject, flowOf(&g.State).Actor)
	line := g.Begin(id, "cloak")
	var choices []view.Choice
	for _, c := range get(&g.State, id).Concealments {
		label := view.Say("label.aimed", view.Text(c.Name), view.Term("switch", switchWord(c.Off)))
		choices = append(choices, view.Choice{Value: core.Quote(c.Name) + " " + switchWord(c.Off), Label: label})
	}
	return line + g.PickAmong(view.Say("verb.cloak"), choices)
}

func guideExpose(g *core.Guide) string {
	f := of(g.Selected())
	if g.Object != 0 {
		if get(&g.State, g.Object).pair(f.id).Exposed {
			return guideObscure(g)
		}
		return "expose " + get(&g.State, g.Object).quoted() + " to " + f.quoted()
	}
	title := view.Say("horror.ask_expose", f.Said())
	if core.PickTerm(g, title, "viewers", "all", "some") == "all" {
		return "expose " + f.quoted() + " to all"
	}
	return "expose " + f.quoted() + " to " + pickOthers(g, title, f, func(viewer fighter) bool { return !f.pair(viewer.id).Exposed })
}

func guideObscure(g *core.Guide) string {
	f := of(g.Selected())
	if g.Object != 0 {
		return "obscure " + get(&g.State, g.Object).quoted() + " from " + f.quoted()
	}
	sees := func(viewer fighter) bool { return f.pair(viewer.id).Exposed }
	viewers := everyone(&g.State, sees)
	if len(viewers) == 0 {
		g.Fail("horror.not_exposed", f.Said())
	}
	title := view.Say("horror.ask_obscure", f.Said())
	if len(viewers) == 1 || core.PickTerm(g, title, "viewers", "all", "some") == "all" {
		return "obscure " + f.quoted() + " from all"
	}
	return "obscure " + f.quoted() + " from " + pickOthers(g, title, f, sees)
}

func guideCue(g *core.Guide) string {
	f := of(g.Selected())
	return "cue " + f.quoted() + " " + string(core.PickTerm(g, f.Said(), "cue", noiseCue, odorCue))
}

func guideDark(g *core.Guide) string { return "dark " + switchWord(!flowOf(&g.State).Dark) }

func guideBlock(g *core.Guide) string {
	observer := of(g.Selected())
	target := pickObserved(g, observer, nil)
	return "block " + observer.quoted() + " " + target.quoted() + " " + switchWord(!target.pair(observer.id).Blocked)
}

func guideLocate(g *core.Guide) string {
	observer := of(g.Selected())
	target := pickObserved(g, observer, nil)
	ruling := g.Pick(view.Say("horror.choice_contest", observer.Said(), target.Said()), func() []view.Choice {
		choices := core.Terms("location", horror.Precise, horror.Vague, horror.Unlocated)
		if target.pair(observer.id).Ruling == "" {
			return choices
		}
		return slices.Insert(choices, 0, view.Choice{Value: string(auto), Label: view.Say("horror.choice_auto")})
	})
	return "locate " + observer.quoted() + " " + target.quoted() + " " + ruling
}
