package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Guide leads from a verb to a whole command by questions. A verb's guide is run afresh with the
// answers so far; the first question that has none stops it, so guides read straight down too.
type Guide struct {
	*Draft
	// Subject is the combatant selected on the screen, and Object the second one of a pair. Either may be 0.
	Subject, Object view.ID

	answers  []view.Answer
	aimer    Unit // of a question about a target
	probing  bool // only whether a question is left matters, not what it is
	guidance view.Guidance
}

// RunGuide runs a verb's guide. Choices that would be refused carry the reason and come last.
func RunGuide(s *State, verb string, subject, object view.ID, answers []view.Answer) (view.Guidance, *view.Refusal) {
	row := s.Game.Rules().Verb(verb)
	if row == nil {
		return view.Guidance{}, nonsense("command.unknown", view.Text(verb))
	}
	lead := func(answers []view.Answer, probing bool) (*Guide, *view.Refusal) {
		g := &Guide{Draft: s.Draft(), Subject: s.Unit(subject).ID, Object: s.Unit(object).ID, answers: answers, probing: probing}
		return g, g.run(row)
	}
	g, refusal := lead(answers, false)
	if q := g.guidance.Question; q != nil && q.Kind == view.PickOne {
		ranks := make(map[string]int, len(q.Choices))
		for i := range q.Choices {
			choice := &q.Choices[i]
			if next, _ := lead(append(slices.Clip(answers), view.Answer{choice.Value}), true); next.guidance.Line != "" && choice.Refusal == nil {
				choice.Refusal = Vet(s, next.guidance.Line)
			}
			if s.placeUnknown(s.Named(choice.Value).ID) && hasNumber(choice.Detail) {
				choice.Detail = view.Message{}
			}
			ranks[choice.Value] = 2*OneIf(g.isFriend(choice.Value)) + OneIf(choice.Refusal != nil)
		}
		slices.SortStableFunc(q.Choices, func(a, b view.Choice) int { return ranks[a.Value] - ranks[b.Value] })
	}
	return g.guidance, refusal
}

func (g *Guide) isFriend(name string) bool {
	if g.aimer.ID == 0 {
		return false
	}
	u := g.Named(name)
	return u.ID != 0 && !u.Side().Opposes(g.aimer.Side())
}

// OneIf counts a condition, so that false sorts before true.
func OneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Menu lists every verb, each with the reason if it is not possible now.
func Menu(s *State, subject view.ID) []view.Option {
	var menu []view.Option
	for i, verb := range s.Game.Rules().Verbs {
		g := &Guide{Draft: s.Draft(), Subject: s.Unit(subject).ID, probing: true}
		refusal := g.run(&s.Game.Rules().Verbs[i])
		if refusal == nil && g.guidance.Line != "" {
			refusal = Vet(s, g.guidance.Line)
		}
		menu = append(menu, view.Option{Verb: verb.Name, Label: view.Term("verb", verb.Name), Refusal: refusal})
	}
	return menu
}

func (g *Guide) run(verb *Verb) (refusal *view.Refusal) {
	defer catch(&refusal)
	if !verb.Anytime && g.Flow.Common().Phase == view.Over {
		g.Fail("flow.over")
	}
	if verb.Guide == nil {
		g.guidance.Line = verb.Name
	} else {
		g.guidance.Line = strings.TrimSpace(verb.Guide(g))
	}
	return nil
}

// Fail ends the guide with the reason why there is nothing to ask. It does not return.
func (g *Guide) Fail(key string, args ...view.Message) { panic(bailout{nonsense(key, args...)}) }

// Begin returns the start of a command for who: "NAME: verb ". It ends the guide if that is nonsense
// already. A broken rule ends it only in a menu: otherwise the GM is offered the overrule at the end.
func (g *Guide) Begin(who view.ID, verb string) string {
	if who == 0 {
		g.Fail("guide.nobody")
	}
	line := Quote(g.Unit(who).Name()) + ": " + verb + " "
	if len(g.answers) > 0 {
		return line
	}
	if refusal := Vet(&g.State, line); refusal != nil {
		if g.probing || !refusal.Overrulable() {
			panic(bailout{refusal})
		}
		g.Summarize(refusal.Message)
	}
	return line
}

// Selected returns the subject, and ends the guide if there is none.
func (g *Guide) Selected() Unit {
	if g.Subject == 0 {
		g.Fail("guide.nobody")
	}
	return g.Unit(g.Subject)
}

// Probing reports whether only the command matters, so that a costly summary can be left out.
func (g *Guide) Probing() bool { return g.probing }

// Summarize shows what the answers so far add up to.
func (g *Guide) Summarize(lines ...view.Message) {
	g.guidance.Summary = append(g.guidance.Summary, lines...)
}

// Ask returns the next answer, or stops the guide with q. Choices may be nil.
func (g *Guide) Ask(q view.Question, choices func() []view.Choice) view.Answer {
	if len(g.answers) > 0 {
		answer := g.answers[0]
		g.answers = g.answers[1:]
		if len(answer) == 0 && !q.Optional {
			g.Fail("guide.no_answer")
		}
		return answer
	}
	if choices != nil && !g.probing {
		q.Choices = choices()
		if len(q.Choices) == 0 && q.Kind != view.AskPlace {
			g.Fail("guide.no_choice", q.Title)
		}
	}
	g.guidance.Question = &q
	panic(bailout{})
}

// Pick asks for one of choices and returns its value.
func (g *Guide) Pick(title view.Message, choices func() []view.Choice) string {
	return g.Ask(view.Question{Kind: view.PickOne, Title: title}, choices)[0]
}

// PickFoe is Pick for the target of something harmful. The aimer's friends come after even the
// opponents who are out of reach, so that a hasty Enter never lands on one.
func (g *Guide) PickFoe(aimer view.ID, choices func() []view.Choice) string {
	g.aimer = g.Unit(aimer)
	picked := g.Pick(view.Say("ask.target"), choices)
	g.aimer = Unit{}
	return picked
}

// PickAmong is Pick, but does not ask when there is only one choice.
func (g *Guide) PickAmong(title view.Message, choices []view.Choice) string {
	switch len(choices) {
	case 0:
		g.Fail("guide.no_choice", title)
	case 1:
		return choices[0].Value
	}
	return g.Pick(title, func() []view.Choice { return choices })
}

// PickMany asks for one or more of choices.
func (g *Guide) PickMany(title view.Message, choices func() []view.Choice) []string {
	return g.Ask(view.Question{Kind: view.PickMany, Title: title}, choices)
}

// PickTerm asks for one of values, each shown as the catalogue's word for it in family.
func PickTerm[T ~string](g *Guide, title view.Message, family string, values ...T) T {
	return T(g.Pick(title, func() []view.Choice { return Terms(family, values...) }))
}

// Terms returns values as choices, each shown as the catalogue's word for it in family.
func Terms[T ~string](family string, values ...T) []view.Choice {
	choices := make([]view.Choice, len(values))
	for i, v := range values {
		choices[i] = view.Choice{Value: string(v), Label: view.Term(family, v)}
	}
	return choices
}

// PickUnit asks for one of the combatants that pass the test.
func (g *Guide) PickUnit(title view.Message, from view.ID, test func(Unit) bool) Unit {
	u := g.Named(g.Pick(title, func() []view.Choice { return g.UnitChoices(from, test) }))
	if u.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return u
}

// UnitChoices lists the combatants that pass the test, by name. Seen from a combatant, its standing
// opponents come first, the nearest at the top.
func (s *State) UnitChoices(from view.ID, test func(Unit) bool) []view.Choice {
	units := slices.DeleteFunc(slices.Clone(s.Units), func(u Unit) bool { return !test(u) })
	origin := s.Unit(from)
	metres := func(u Unit) int { return origin.Condition.Common().At.Metres(u.Condition.Common().At) }
	if from != 0 {
		type rank struct{ unlikely, metres, id int }
		ranks := make([]rank, len(units))
		for i, u := range units {
			ranks[i] = rank{OneIf(!u.Side().Opposes(origin.Side()))*2 + OneIf(u.Condition.Common().State != view.Up), metres(u), int(u.ID)}
		}
		slices.SortFunc(ranks, func(a, b rank) int { return cmp.Or(a.unlikely-b.unlikely, a.metres-b.metres, a.id-b.id) })
		for i, r := range ranks {
			units[i] = s.Unit(view.ID(r.id))
		}
	}
	choices := make([]view.Choice, len(units))
	for i, u := range units {
		choices[i] = view.Choice{Value: u.Name(), Label: u.Said()}
		if state := u.Condition.Common().State; state != view.Up {
			choices[i].Detail = view.Term("state", state)
		} else if from != 0 && !s.placeUnknown(from) && !s.placeUnknown(u.ID) {
			choices[i].Detail = view.Say("unit.metres", view.Number(metres(u)))
		}
	}
	return choices
}

// Number asks for a whole number and returns it as a command writes it.
func (g *Guide) Number(title view.Message, usual string) string {
	typed := g.Ask(view.Question{Kind: view.AskNumber, Title: title, Default: usual}, nil)[0]
	n, ok := words.Number(typed)
	if !ok {
		g.Fail("value.not_number", view.Text(typed))
	}
	return strconv.Itoa(n)
}

// Text asks for a line of text. If it is optional it may come back empty.
func (g *Guide) Text(title view.Message, optional bool) string {
	return strings.Join(g.Ask(view.Question{Kind: view.AskText, Title: title, Optional: optional}, nil), "")
}

// Place asks for a place on the map, then any waypoints. Reach is 0 where there is no limit.
func (g *Guide) Place(title view.Message, mover view.ID, reach int) view.Answer {
	if g.placeUnknown(mover) {
		g.Fail("name.unlocated", g.Unit(mover).Said())
	}
	q := view.Question{Kind: view.AskPlace, Title: title, From: g.Unit(mover).Condition.Common().At, Reach: reach}
	answer := g.Ask(q, func() []view.Choice {
		var places []view.Choice
		seen := map[view.Point]bool{q.From: true}
		for _, choice := range g.UnitChoices(mover, func(u Unit) bool { return u.Condition.Common().Alive() && !g.placeUnknown(u.ID) }) {
			if at := g.Named(choice.Value).Condition.Common().At; !seen[at] {
				seen[at], choice.Value = true, FormatPoint(at)
				places = append(places, choice)
			}
		}
		return places
	})
	if slices.Contains(answer, "") {
		g.Fail("guide.no_answer")
	}
	return answer
}
