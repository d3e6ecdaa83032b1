package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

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
	g.aiming = true
	picked := g.Pick(view.Say("ask.target"), g.FriendsApart(aimer, choices))
	g.aiming = false
	return picked
}

// FriendsApart puts the aimer's friends among the choices below a dividing line.
func (g *Guide) FriendsApart(aimer view.ID, choices func() []view.Choice) func() []view.Choice {
	return func() []view.Choice {
		all := choices()
		for i, choice := range all {
			if u := g.Named(choice.Value); u.ID != 0 && !u.Side().Opposes(g.Unit(aimer).Side()) {
				all[i].Under = view.Say("choice.friends")
			}
		}
		return all
	}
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

// UnitChoices lists the combatants that pass the test. If from is a combatant, its standing opponents come first, with the
// nearest at the top.
func (s *State) UnitChoices(from view.ID, test func(Unit) bool) []view.Choice {
	units := slices.DeleteFunc(slices.Clone(s.Units), func(u Unit) bool { return !test(u) })
	origin := s.Unit(from)
	metres := func(u Unit) int { return s.metres(origin, u) }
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
		choices[i] = view.Choice{Value: u.Name(), Label: u.Said(), Group: u.Sheet.Common().Group}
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
func (g *Guide) Text(title view.Message, optional bool) string { return g.textOr(title, "", optional) }

// textOr is Text with an answer to start from.
func (g *Guide) textOr(title view.Message, usual string, optional bool) string {
	return strings.Join(g.Ask(view.Question{Kind: view.AskText, Title: title, Default: usual, Optional: optional}, nil), "")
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
