package fight

import (
	"fmt"
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

func (f fight) guidePending(g *core.Guide) *attack {
	a := f.flow().Attack
	if a == nil {
		g.Fail("dx3.attack.none")
	}
	return a
}

// reactionGuide lets the selected target answer out of order, and with powers.
func reactionGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		asked := f.guidePending(g).unanswered()
		if len(asked) == 0 {
			return verb
		}
		u := f.who(asked[max(0, slices.Index(asked, g.Subject))])
		line := g.Begin(u.id, verb)
		if u.IsCard() && verb == "guard" {
			return line + f.askCardGuard(g, u)
		}
		names := slices.DeleteFunc(f.usable(u), func(name string) bool { return !f.combine(u, []string{name}).aids(verb) })
		if verb == "guard" && len(u.Weapons) > 1 {
			names = append(names, u.weaponNames()...)
		}
		if len(names) == 0 {
			return line
		}
		with := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("dx3.ask.react", u.Said(), view.Term("verb", verb)), Optional: true},
			func() []view.Choice { return f.describedItems(u, names) })
		if len(with) == 0 {
			return line
		}
		return f.withWay(g, u, f.combine(u, with), line+"with "+f.sayMeans(g, u, with), asAid)
	}
}

// askCardGuard asks for the number that a card's guard adds. The GM is asked for its first as a blank, which is kept.
func (f fight) askCardGuard(g *core.Guide, u unit) string {
	switch {
	case u.Guard > 0:
		return g.Text(view.Say("dx3.ask.guard_more", u.Said(), view.Number(u.Guard)), true)
	case f.Seat() != 0:
		return g.Text(view.Say("dx3.ask.guard", u.Said()), true)
	}
	return ""
}

// aids reports whether the combo adds to a dodge or a guard.
func (k *combo) aids(verb string) bool {
	switch {
	case k.Cover != "" || k.Counter || k.Cancels || k.Draws || k.revives() || k.Brace > 0:
		return false
	case verb == "guard":
		return k.shields() || k.waitsOnAttack() || k.defies(power.BarredGuard) || k.timings.Has(power.AtReaction) && !k.namesSkill() && k.Dice == 0
	}
	return !power.IsSome(k.Guard)
}

func (f fight) describedItems(u unit, names []string) []view.Choice {
	choices := itemChoices(names)
	for i, name := range names {
		choices[i].Detail = f.sayItem(u, name)
	}
	return choices
}

// counters lists u's counter powers that could be used against the pending attack.
func (f fight) counters(u unit) []string {
	return slices.DeleteFunc(f.usable(u), func(name string) bool {
		return !f.combine(u, []string{name}).Counter || core.Vet(&f.State, grammar.Quote(u.Name)+": counter with "+grammar.Quote(name)) != nil
	})
}

func (f fight) guideCounter(g *core.Guide) string {
	asked := f.guidePending(g).unanswered()
	if len(asked) == 0 {
		return "counter"
	}
	u := f.who(asked[max(0, slices.Index(asked, g.Subject))])
	line := grammar.Quote(u.Name) + ": counter"
	if u.IsCard() {
		return line
	}
	choices := f.powerChoices(u, func(p *power.Power) bool { return f.combine(u, []string{p.Name}).timings.Has(power.AtReaction) })
	counters := func(c view.Choice) bool { return f.combine(u, []string{c.Value}).Counter }
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return core.OneIf(!counters(a)) - core.OneIf(!counters(b)) })
	if len(choices) == 0 || !counters(choices[0]) {
		g.Fail("dx3.counter.no_power")
	}
	choices[0].Picked = true
	names := g.PickMany(view.Say("dx3.ask.react", u.Said(), view.Say("verb.counter")), func() []view.Choice { return choices })
	return f.withWay(g, u, f.combine(u, names), line+" with "+f.sayMeans(g, u, names), asAttack)
}

// A coverScope says which covers to list.
type coverScope int

const (
	likelyCovers coverScope = iota // those by a power, or by someone who is known to cover
	legalCovers
	everyCover // also those that break a rule, and a free cover for each card
)

// covers lists who could cover whom, each as a whole command.
func (f fight) covers(scope coverScope) (choices []view.Choice) {
	a := f.flow().Attack
	const most = 60
	for _, id := range a.sufferers() {
		ward := f.who(id)
		for u := range f.all {
			if u.id == id || !u.up() || u.opposes(ward) || !u.beside(ward) || len(choices) >= most {
				continue
			}
			offer := func(how string, detail view.Message) {
				line := grammar.Quote(u.Name) + ": cover " + grammar.Quote(ward.Name) + how
				if scope == everyCover || core.Vet(&f.State, line) == nil {
					choices = append(choices, view.Choice{Value: line, Label: view.Say("dx3.log.covers", u.Said(), ward.Said()), Detail: detail})
				}
			}
			for i := range u.Powers {
				if p := &u.Powers[i]; p.At(u.Erosion).Cover != "" {
					offer(" with "+grammar.Quote(p.Name), view.Text(p.Name))
				}
			}
			if scope != likelyCovers || u.Covers {
				offer("", view.Message{})
			}
			if scope == everyCover && u.IsCard() {
				offer(" free", view.Say("dx3.choice.free_cover"))
			}
		}
	}
	return choices
}

func (f fight) guideCover(g *core.Guide) string {
	f.guidePending(g)
	return g.Pick(view.Say("verb.cover"), func() []view.Choice { return f.covers(everyCover) })
}

func (f fight) guideScore(g *core.Guide) string {
	if f.lastScorer() == 0 {
		g.Fail("dx3.check.none")
	}
	u := f.doerAmong(g, view.Say("verb.score"), f.scorers())
	typed := g.Ask(view.Question{Kind: view.AskNumber, Title: view.Say("dx3.ask.score", u.Said())}, nil)[0]
	n, complaint := schema.ParseInt(typed, -schema.MaxNumber, schema.MaxNumber)
	g.FailOn(complaint)
	if power.HasSign(typed) {
		return g.Begin(u.id, "score") + fmt.Sprintf("%+d", n)
	}
	return g.Begin(u.id, "score") + strconv.Itoa(n)
}

func suffererGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		u := f.doerAmong(g, view.Term("verb", verb), f.guidePending(g).sufferers())
		title := view.Term("ask", verb)
		title.Args = []view.Message{u.Said()}
		return g.Begin(u.id, verb) + g.Number(title, "")
	}
}
