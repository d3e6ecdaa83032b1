package fight

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

func lookGuide(m method) guideFunc {
	return func(f fight, g *core.Guide) string { return f.guideLook(g, m) }
}

func (f fight) guideLook(g *core.Guide, m method) string {
	id := cmp.Or(f.flow().Actor, g.Subject)
	if g.Object != 0 {
		id = cmp.Or(g.Subject, id) // in the grid, the selected cell gives both observer and target
	}
	line := g.Begin(id, string(m))
	observer := f.who(id)
	all := view.Choice{Value: aPlace, Label: view.Term("sweep", m), Detail: view.Say("sweep.within", view.Number(observer.seekingRange(m)))}
	if target := f.pickObserved(g, observer, m.sayChance, all); target.id != 0 {
		line += target.quoted()
	}
	line = strings.TrimSpace(line)
	if m == searching || f.Seat() != 0 { // circumstances are for the GM to judge
		return line
	}
	return line + pickCircumstances(g, m)
}

// pickObserved returns the grid's target, or else asks for one, with the least located first. If note is not nil, it adds
// a remark to the first few choices. If a choice is given to lead the list, it stands for nobody.
func (f fight) pickObserved(g *core.Guide, observer unit, note func(watch) view.Message, leading ...view.Choice) unit {
	const noted = 12
	if g.Object != 0 && g.Object != observer.id {
		return f.who(g.Object)
	}
	name := g.Pick(view.Say("horror.ask_observed", observer.Said()), func() []view.Choice {
		choices := f.sightChoices(observer, func(u unit) bool { return u.id != observer.id && u.Present() },
			func(u unit, l horror.Location) int { return -vagueness(u, l) })
		for i := 0; note != nil && i < min(len(choices), noted); i++ {
			if m := note(f.watch(observer, byName(g, choices[i].Value))); !m.IsZero() {
				choices[i].Detail.Args = append(choices[i].Detail.Args, m)
			}
		}
		return append(leading, choices...)
	})
	if name == aPlace {
		return unit{}
	}
	return byName(g, name)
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

func (f fight) guideContest(g *core.Guide) string {
	due := f.flow().Owed
	if cell := f.flow().owes(g.Subject, g.Object); cell >= 0 {
		due = due[cell : cell+1]
	}
	if len(due) == 0 {
		g.Fail("horror.none_owed")
	}
	var choices []view.Choice
	against := map[view.ID]int{}
	for _, o := range due {
		observer, target := g.Unit(o.Observer), g.Unit(o.Target)
		choices = append(choices, view.Choice{Value: f.contestLine(o), Label: view.Say("horror.choice_contest", observer.Said(), target.Said())})
		against[o.Target]++
		if against[o.Target] == 2 {
			all := view.Choice{Value: "all: contest " + grammar.Quote(target.Name()), Label: view.Say("horror.choice_all", target.Said())}
			choices = slices.Insert(choices, 0, all)
		}
	}
	if len(against) > 1 {
		choices = slices.Insert(choices, 0, view.Choice{Value: everyContestLine, Label: view.Say("horror.option_all", view.Number(len(due)))})
	}
	return g.PickAmong(view.Say("verb.contest"), choices) + pickCircumstances(g, listening)
}

func (f fight) guideSneak(g *core.Guide) string {
	id := cmp.Or(f.flow().Actor, g.Subject)
	if id == 0 {
		g.Fail("guide.nobody")
	}
	// Begin tries the line, and a bare "sneak" is refused if any opponent has the sneaker in plain view.
	// Trying "sneak from" instead leaves the GM free to choose other observers.
	line := strings.TrimSuffix(g.Begin(id, "sneak from"), "from ")
	sneaker := f.who(id)
	switch core.PickTerm(g, view.Say("horror.ask_sneak", sneaker.Said()), "sneak", "all", "from", "toward") {
	case "from":
		line += "from " + pickOthers(g, view.Say("sneak.from"), sneaker, func(unit) bool { return true })
	case "toward":
		line += "toward " + g.Place(view.Say("sneak.toward"), id, 0)[0]
	}
	return strings.TrimSpace(line) + f.askSeen(g, sneaker)
}

// pickOthers asks for some of the others on the scene who pass a test.
func pickOthers(g *core.Guide, title view.Message, u unit, test func(unit) bool) string {
	return grammar.QuoteAll(g.PickMany(title, func() []view.Choice {
		return g.UnitChoices(u.id, func(stored core.Unit) bool {
			return stored.ID != u.id && unitOf(stored).Present() && test(unitOf(stored))
		})
	}), ", ")
}

func (f fight) guideCloak(g *core.Guide) string {
	id := cmp.Or(g.Subject, f.flow().Actor)
	line := g.Begin(id, "cloak")
	var choices []view.Choice
	for _, c := range f.who(id).Concealments {
		label := view.Say("label.aimed", c.said(), view.Term("switch", switchWord(c.Off)))
		choices = append(choices, view.Choice{Value: grammar.Quote(c.Name) + " " + switchWord(c.Off), Label: label})
	}
	return line + g.PickAmong(view.Say("verb.cloak"), choices)
}

func (f fight) guideCue(g *core.Guide) string {
	u := unitOf(g.Selected())
	return "cue " + u.quoted() + " " + string(core.PickTerm(g, u.Said(), "cue", noiseCue, odorCue))
}

func (f fight) guideDark(g *core.Guide) string { return "dark " + switchWord(!f.flow().Dark) }

func (f fight) guideBlock(g *core.Guide) string {
	observer := unitOf(g.Selected())
	target := f.pickObserved(g, observer, nil)
	return "block " + observer.quoted() + " " + target.quoted() + " " + switchWord(!target.pair(observer.id).Blocked)
}

func (f fight) guideLocate(g *core.Guide) string {
	observer := unitOf(g.Selected())
	target := f.pickObserved(g, observer, nil)
	ruling := g.Pick(view.Say("horror.choice_contest", observer.Said(), target.Said()), func() []view.Choice {
		choices := core.Terms("location", horror.Precise, horror.Vague, horror.Unlocated)
		if target.pair(observer.id).Ruling == "" {
			return choices
		}
		return slices.Insert(choices, 0, view.Choice{Value: string(auto), Label: view.Say("horror.choice_auto")})
	})
	return "locate " + observer.quoted() + " " + target.quoted() + " " + ruling
}
