package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

func (f fight) guideFace(g *core.Guide) string {
	u := unitOf(g.Selected())
	line, title := "face "+u.quoted()+" ", view.Say("horror.ask_face", u.Said())
	if u.hasFacing() && core.PickTerm(g, title, "facing", "toward", "off") == "off" {
		return line + "off"
	}
	return line + g.Place(title, u.id, 0)[0]
}

// askSeen asks who has a sneaker in plain view, when only the GM can know, and returns the end of its command (7.5).
func (f fight) askSeen(g *core.Guide, sneaker unit) string {
	able := func(u unit) bool { return u.up() && u.opposes(sneaker) && u.hasSight(f.flow().Dark) }
	watchers := f.where(able)
	if fl := f.flow(); fl.Sight == byLines || !fl.fighting() || len(watchers) == 0 || f.Seat() != 0 {
		return ""
	}
	sees := func(u unit) bool { return sneaker.pair(u.id).Exposed }
	viewers := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("horror.ask_expose", sneaker.Said()), Optional: true}, func() []view.Choice {
		choices := g.UnitChoices(sneaker.id, func(u core.Unit) bool { return able(unitOf(u)) })
		for i, choice := range choices {
			choices[i].Picked = sees(byName(g, choice.Value))
		}
		return choices
	})
	switch {
	case len(viewers) > 0:
		return " seen " + grammar.QuoteAll(viewers, ", ")
	case slices.ContainsFunc(watchers, sees):
		return " seen none"
	}
	return ""
}

// noticers lists those who have noticed a sneaker and could see it, if the GM has to say whether they do (7.5).
func (f fight) noticers(sneaker unit) (observers []unit) {
	if f.flow().Sight == byLines || !sneaker.up() || !sneaker.Is(sneaking) {
		return nil
	}
	for _, p := range sneaker.Pairs {
		if observer := f.who(p.Observer); p.Found != (found{}) && p.Found.Seen != horror.Precise && !p.Exposed && observer.up() && sneaker.sneaksFrom(observer) {
			if w := f.watch(observer, sneaker); w.sees() {
				observers = append(observers, observer)
			}
		}
	}
	return observers
}

// offerExpose offers to expose the first sneaker who has been noticed, who is also the first choice in the guide of
// expose.
func (f fight) offerExpose(p *view.Prompt) {
	for u := range f.all {
		if len(f.noticers(u)) > 0 {
			p.Options = append(p.Options, view.Option{Verb: "expose", Label: view.Say("horror.option_expose", u.Said())})
			return
		}
	}
}

// guideExpose offers all three of the GM's rulings on plain view: expose, obscure, and leaving it to the map.
func (f fight) guideExpose(g *core.Guide) string {
	u := unitOf(g.Selected())
	if g.Object != 0 {
		return f.guideExposePair(g, u, f.who(g.Object))
	}
	const some, obscure = "some", "obscure"
	title := view.Say("horror.ask_expose", u.Said())
	switch picked := g.Pick(title, func() []view.Choice {
		choices := append(f.noticedChoices(), core.Terms("viewers", "all", some)...)
		if len(f.viewersOf(u)) > 0 {
			choices = append(choices, view.Choice{Value: obscure, Label: view.Say("horror.choice_obscure")})
		}
		if f.flow().Sight == byLines && slices.ContainsFunc(u.Pairs, pair.overrulesMap) {
			choices = append(choices, mapChoice("expose "+u.quoted()+" to all"))
		}
		return choices
	}); picked {
	case "all":
		return "expose " + u.quoted() + " to all"
	case some:
		return "expose " + u.quoted() + " to " + pickOthers(g, title, u, func(viewer unit) bool { return !u.pair(viewer.id).Exposed })
	case obscure:
		return f.guideObscure(g)
	default:
		return picked
	}
}

func (p pair) overrulesMap() bool { return p.Exposed || p.Obscured }

func mapChoice(expose string) view.Choice {
	return view.Choice{Value: expose + " auto", Label: view.Say("horror.choice_map")}
}

// noticedChoices offers to expose each noticed sneaker to those who have noticed it.
func (f fight) noticedChoices() (choices []view.Choice) {
	for u := range f.all {
		if observers := f.noticers(u); len(observers) > 0 {
			choices = append(choices, view.Choice{
				Value: "expose " + u.quoted() + " to " + grammar.QuoteAll(namesOf(observers), ", "),
				Label: view.Say("horror.choice_contest", sayFew(observers), u.Said()), Detail: view.Say("horror.choice_noticed"),
			})
		}
	}
	return choices
}

func (u unit) name() string { return u.Name }

// guideExposePair is the guide for one cell of the grid. With the option "sight told", it has only one change to offer.
func (f fight) guideExposePair(g *core.Guide, observer, target unit) string {
	expose, p := "expose "+target.quoted()+" to "+observer.quoted(), target.pair(observer.id)
	lines := f.flow().Sight == byLines
	var choices []view.Choice
	if lines && p.overrulesMap() {
		choices = append(choices, mapChoice(expose))
	}
	if !p.Exposed {
		choices = append(choices, view.Choice{Value: expose, Label: view.Say("verb.expose")})
	}
	if p.Exposed || lines && !p.Obscured {
		choices = append(choices, view.Choice{Value: "obscure " + target.quoted() + " from " + observer.quoted(), Label: view.Say("verb.obscure")})
	}
	return g.PickAmong(view.Say("horror.choice_contest", observer.Said(), target.Said()), choices)
}

// viewersOf lists those from whom u could be obscured.
func (f fight) viewersOf(u unit) []unit {
	return f.where(func(viewer unit) bool {
		p := u.pair(viewer.id)
		return p.Exposed || f.flow().Sight == byLines && viewer.id != u.id && viewer.Present() && !p.Obscured
	})
}

func (f fight) guideObscure(g *core.Guide) string {
	u := unitOf(g.Selected())
	if g.Object != 0 {
		return "obscure " + f.who(g.Object).quoted() + " from " + u.quoted()
	}
	viewers := f.viewersOf(u)
	if len(viewers) == 0 {
		g.Fail("horror.not_exposed", u.Said())
	}
	title := view.Say("horror.ask_obscure", u.Said())
	if len(viewers) == 1 || core.PickTerm(g, title, "viewers", "all", "some") == "all" {
		return "obscure " + u.quoted() + " from all"
	}
	return "obscure " + u.quoted() + " from " + pickOthers(g, title, u, func(viewer unit) bool { return slices.Contains(viewers, viewer) })
}
