package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Guide leads from a verb to a whole command by questions. A verb's guide is run from the start with
// the answers so far, and the first unanswered question stops it by a private panic. So a guide is
// plain sequential code, with no state of its own.
type Guide struct {
	*Draft
	// Subject is the combatant selected on the screen, and Object the second one of a pair. Either may be 0.
	Subject, Object view.ID

	answers  []view.Answer
	aiming   bool // the question is PickFoe's
	probing  bool // the caller only wants to know whether a question is left, so choices are not built
	guidance view.Guidance
}

// RunGuide runs a verb's guide. Choices that would be refused carry the reason and come last.
func RunGuide(s *State, verb string, subject, object view.ID, answers []view.Answer) (view.Guidance, *view.Refusal) {
	row := s.Game.Verb(verb)
	if row == nil {
		return view.Guidance{}, view.Invalid("command.unknown", view.Text(verb))
	}
	lead := func(answers []view.Answer, probing bool) (*Guide, *view.Refusal) {
		g := &Guide{Draft: s.Draft(), Subject: s.Unit(subject).ID, Object: s.Unit(object).ID, answers: answers, probing: probing}
		return g, g.run(row)
	}
	g, refusal := lead(answers, false)
	if refusal == nil && g.guidance.Question == nil && g.guidance.Line == "" { // where a choice is the whole command, and none was given
		return view.Guidance{}, view.Invalid("syntax.missing", view.Text(verb+" "+row.Usage))
	}
	if q := g.guidance.Question; q != nil && q.Kind == view.PickOne {
		ranks := make(map[string]int, len(q.Choices))
		foeRefused, heldBack := false, false
		for i := range q.Choices {
			choice := &q.Choices[i]
			if next, _ := lead(append(slices.Clip(answers), view.Answer{choice.Value}), true); next.guidance.Line != "" && choice.Refusal == nil {
				choice.Refusal = Vet(s, next.guidance.Line)
			}
			if s.placeUnknown(s.Named(choice.Value).ID) && hasNumber(choice.Detail) {
				choice.Detail = view.Message{}
			}
			// A target that is nobody, such as a guessed place, and those after it do not overtake an opponent who is out of reach.
			friend := !choice.Under.IsZero()
			heldBack = heldBack || foeRefused && s.Named(choice.Value).ID == 0
			foeRefused = foeRefused || g.aiming && !friend && choice.Refusal != nil
			ranks[choice.Value] = 2*OneIf(friend) + OneIf(choice.Refusal != nil || heldBack)
		}
		slices.SortStableFunc(q.Choices, func(a, b view.Choice) int { return ranks[a.Value] - ranks[b.Value] })
	}
	return g.guidance, refusal
}

// OneIf returns 1 for true and 0 for false.
func OneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Menu lists every verb, each with the reason if it is not possible now.
func Menu(s *State, subject view.ID) []view.Option {
	var menu []view.Option
	for i, verb := range s.Game.Verbs {
		if !s.lists(verb) {
			continue
		}
		g := &Guide{Draft: s.Draft(), Subject: s.Unit(subject).ID, probing: true}
		refusal := g.run(&s.Game.Verbs[i])
		if refusal == nil && g.guidance.Line != "" {
			refusal = Vet(s, g.guidance.Line)
		}
		menu = append(menu, view.Option{Verb: verb.Name, Label: view.Term("verb", verb.Name), Refusal: refusal})
	}
	return menu
}

// lists reports whether menus name the verb. A game without leads shows nothing of investigating.
func (s *State) lists(verb Verb) bool { return verb.Name != "investigate" || len(s.Setup.Leads) > 0 }

func (g *Guide) run(verb *Verb) (refusal *view.Refusal) {
	defer catch(&refusal)
	denyUnless(g.permits(verb))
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
func (g *Guide) Fail(key string, args ...view.Message) { panic(bailout{view.Invalid(key, args...)}) }

// FailOn is Fail for a complaint that is already worded. It returns if there is none.
func (g *Guide) FailOn(m view.Message) {
	if !m.IsZero() {
		panic(bailout{&view.Refusal{Message: m}})
	}
}

// Begin returns the start of a command for who: "NAME: verb ". It ends the guide if that much is already
// invalid. A broken rule ends it only in a menu or for a seat: the GM is offered the overrule at the end.
func (g *Guide) Begin(who view.ID, verb string) string {
	if who == 0 {
		g.Fail("guide.nobody")
	}
	if g.seat != 0 && who != g.seat {
		g.Begin(g.seat, verb) // which has the better reason, if it has one
		g.Fail("authority.not_now", g.Unit(g.seat).Said())
	}
	line := grammar.Quote(g.Unit(who).Name()) + ": " + verb + " "
	if len(g.answers) > 0 {
		return line
	}
	if refusal := Vet(&g.State, line); refusal != nil {
		if g.probing || g.seat != 0 || !refusal.Overrulable() {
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
