package core

import (
	"cmp"
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Seat is a fight as one PC's player may play it.
type Seat struct {
	// Known is the Known fight, asked by the seat. Everything that the player is told comes from it.
	Known *State
	truth *State
	pc    view.ID // in truth
}

// SeatOf reports false unless the combatant is a PC whom the players know.
func SeatOf(s *State, pc view.ID) (Seat, bool) {
	visible := s.stateShownToPlayers().withoutHidden()
	if !visible.Has(pc) || visible.Unit(pc).Side() != view.PC {
		return Seat{}, false
	}
	return Seat{Known: Known(s).askedBy(Knowledge{State: visible}.ID(pc)), truth: s, pc: pc}, true
}

// Awaited reports whether the fight waits for the seat, alone or among others.
func (s Seat) Awaited() bool {
	known := s.Known
	return known.Game.Prompt(known).Who == known.seat && Vet(known, known.Game.Next(known)) != NotTheSeats
}

// Prompt keeps the options that the seat can carry through.
func (s Seat) Prompt() view.Prompt {
	p := Prompt(s.Known)
	p.Options = slices.DeleteFunc(p.Options, func(o view.Option) bool {
		if o.Line != "" {
			return Vet(s.Known, o.Line) != nil
		}
		return s.barred(o.Verb) != nil
	})
	return p
}

// Menu lists the verbs that are licensed, each with the reason if it is not possible now.
func (s Seat) Menu() (menu []view.Option) {
	for _, verb := range s.Known.Game.Verbs {
		if verb.Seat.Granted && s.Known.lists(verb) {
			menu = append(menu, view.Option{Verb: verb.Name, Label: view.Term("verb", verb.Name), Refusal: s.barred(verb.Name)})
		}
	}
	return menu
}

// barred returns why a verb cannot be used now, judging by its guide's first question, or nil if it can.
func (s Seat) barred(verb string) *view.Refusal {
	guidance, refusal := s.Guide(verb, nil)
	q := guidance.Question
	if q == nil || q.Optional || q.Kind != view.PickOne && q.Kind != view.PickMany {
		return refusal
	}
	if slices.ContainsFunc(q.Choices, func(c view.Choice) bool { return c.Refusal == nil }) {
		return nil
	}
	return q.Choices[0].Refusal
}

// Guide runs a verb's guide, without the choices that the seat may not make. A seat cannot overrule, so a command that
// would be refused is not returned.
func (s Seat) Guide(verb string, answers []view.Answer) (view.Guidance, *view.Refusal) {
	if slices.Contains(grammar.LineVerbs, verb) {
		return view.Guidance{}, NotTheSeats
	}
	guidance, refusal := RunGuide(s.Known, verb, s.Known.seat, 0, answers)
	switch q := guidance.Question; {
	case refusal != nil:
	case q == nil:
		refusal = Vet(s.Known, guidance.Line)
	case q.Kind == view.PickOne:
		q.Choices = slices.DeleteFunc(q.Choices, func(c view.Choice) bool { return c.Refusal == NotTheSeats })
		if len(q.Choices) == 0 {
			refusal = view.Invalid("guide.no_choice", q.Title)
		}
	}
	if refusal != nil {
		return view.Guidance{}, refusal
	}
	return guidance, nil
}

// Preview never asks a seat for another combatant's roll. It lists such a roll only to keep the position of a later roll
// by the seat.
func (s Seat) Preview(cmd grammar.Command) view.Preview {
	p, name := rehearse(s.Known, cmd).preview, s.Known.Unit(s.Known.seat).Name()
	end := 0
	for i, roll := range p.Rolls {
		if roll.Who == name {
			end = i + 1
		} else {
			p.Rolls[i] = view.Roll{Who: roll.Who, Purpose: roll.Purpose}
		}
	}
	p.Rolls = p.Rolls[:end]
	return p
}

// Nudge returns what the GM would tell the player about a roll of a command that they have declared, or
// nil. It comes from the true fight, since the dice of an attack depend on a defence that they do not know.
func (s Seat) Nudge(cmd grammar.Command, roll int) *view.Nudge {
	gms, refusal := fromKnown(s.truth, s.Known, cmd)
	if refusal != nil {
		return nil
	}
	if rolls := Preview(s.truth, gms).Rolls; roll < len(rolls) {
		return rolls[roll].Wanted.Nudge
	}
	return nil
}

// Command returns the GM's command for the seat's, and whether it must wait for the GM. Only that
// second result can depend on a secret.
func (s Seat) Command(cmd grammar.Command) (gms grammar.Command, waits bool, refusal *view.Refusal) {
	known := rehearse(s.Known, cmd)
	if refusal = cmp.Or(known.preview.Refusal, known.untyped); refusal != nil {
		return grammar.Command{}, false, refusal
	}
	if gms, refusal = fromKnown(s.truth, s.Known, cmd); refusal != nil {
		return grammar.Command{}, false, refusal
	}
	gms.Seated = true
	return gms, !s.goesAsExpected(gms, known.preview), nil
}

// goesAsExpected reports whether the true fight takes the command as the known one did, and needs
// nothing of the GM for it. It uses the real dice, since one roll can bring on another.
func (s Seat) goesAsExpected(cmd grammar.Command, expected view.Preview) bool {
	if !s.truth.Has(s.pc) {
		return false
	}
	c := newCall(s.truth.askedBy(s.pc), cmd)
	c.Quiet = true
	if c.run() != nil || c.needsGM || c.verb.Seat.Request || c.verb.Name != expected.Verb {
		return false
	}
	waits := c.verb.Seat.Waits
	return (c.caution.IsZero() || !expected.Caution.IsZero()) && (waits == nil || !waits(s.truth))
}

// Obvious returns the game's routine step, if the program may make all its rolls.
func Obvious(s *State) (grammar.Command, bool) {
	if s.Held != nil {
		return grammar.Command{}, false
	}
	cmd, refusal := grammar.Parse(s.Game.Obvious(s))
	if refusal != nil {
		return grammar.Command{}, false
	}
	p := Preview(s, cmd)
	asked := slices.ContainsFunc(p.Rolls, func(r view.Roll) bool { return r.Asked || r.Pool == "" })
	if asked || p.Refusal != nil || !p.Caution.IsZero() {
		return grammar.Command{}, false
	}
	cmd.Seated = true
	return cmd, true
}
