package core

import (
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Licence is what a player's seat may do with a verb, always as its own PC. The zero Licence allows nothing, so a new
// verb is for the GM alone until its row says otherwise.
type Licence struct {
	Granted bool
	// If, when it is set, limits the licence to the moments at which it returns true.
	If func(s *State, pc view.ID) bool
	// NamesSelf says that the verb acts for whoever its arguments name, so they may name only the PC.
	NamesSelf bool
	// Reserved lists the keywords that only the GM may use. ForCards lists those that a seat may use only if its PC is a card,
	// because they state what a full sheet would hold.
	Reserved, ForCards []string
	// Request says that no rule gives a PC the verb, so the GM must allow each use. See also Call.AskGMIf.
	Request bool
	// Waits reports whether the GM has a choice to make first, which the command would take away. It is
	// asked of the true fight, since the choice may be a secret.
	Waits func(s *State) bool
}

// IsAwaited reports whether the fight waits for this combatant before anyone else.
func IsAwaited(s *State, id view.ID) bool {
	_, awaited := s.Game.Awaited(s)
	return awaited == id
}

// NotTheSeats is the one refusal for whatever a seat has no authority to do. Compare it by identity.
var NotTheSeats = view.Invalid("authority.denied")

// Seat returns the PC whose player is asking, or 0 if it is the GM.
func (s *State) Seat() view.ID { return s.seat }

// SpeaksFor reports whether whoever is asking makes this combatant's choices. The GM may make anyone's.
func (s *State) SpeaksFor(id view.ID) bool { return s.seat == 0 || id == s.seat }

// SeatFirst moves the seat's PC to the front of those who may answer in any order.
func (s *State) SeatFirst(ids []view.ID) []view.ID {
	if i := slices.Index(ids, s.seat); i > 0 {
		return slices.Concat(ids[i:i+1], ids[:i], ids[i+1:])
	}
	return ids
}

// askedBy returns the same fight, in which every command and question is the seat's.
func (s *State) askedBy(pc view.ID) *State {
	seated := *s
	seated.seat = pc
	return &seated
}

// permits reports whether whoever is asking may use the verb now.
func (s *State) permits(verb *Verb) bool {
	l := &verb.Seat
	return s.seat == 0 || l.Granted && (l.If == nil || l.If(s, s.seat))
}

// AskGMIf makes a seat's command a request, if it claims something that no rule or power gives its PC.
func (c *Call) AskGMIf(claims bool) { c.needsGM = c.needsGM || claims }

func denyUnless(allowed bool) {
	if !allowed {
		panic(bailout{NotTheSeats})
	}
}

// admitSeat makes the seat's PC the speaker. It runs before anything is refused for another reason.
func (c *Call) admitSeat() {
	if c.seat == 0 {
		return
	}
	c.who = c.seat
	denyUnless(!c.cmd.Overrule && !slices.Contains(grammar.LineVerbs, c.cmd.Verb) && c.speaksAsSeat())
}

func (c *Call) speaksAsSeat() bool {
	var unknown *view.Refusal
	func() {
		defer catch(&unknown)
		c.findSpeaker()
	}()
	return unknown == nil && !c.all && c.who == c.seat
}

func (c *Call) admitKeyword(word string) {
	if l := &c.verb.Seat; c.seat != 0 {
		denyUnless(!slices.Contains(l.Reserved, word) && (!slices.Contains(l.ForCards, word) || c.Unit(c.seat).Sheet.IsCard()))
	}
}

func (c *Call) admitName(id view.ID) {
	denyUnless(c.SpeaksFor(id) || !c.verb.Seat.NamesSelf)
}

// admitRoll denies a seat any typed roll but its own PC's. It also notes a roll that the program may not make: someone
// else's that the table makes, or the PC's own if it is a card.
func (c *Call) admitRoll(r Request, typed grammar.Roll) {
	switch {
	case c.seat == 0:
	case r.Who != c.seat:
		denyUnless(typed.Form == grammar.LeftToUs)
		c.AskGMIf(r.Unknown || c.asks(r.Who))
	case r.Unknown && typed.Form == grammar.LeftToUs && c.untyped == nil:
		c.untyped = Broken(cardRule, "roll.card", c.Unit(r.Who).Said(), view.Say(r.Purpose))
	}
}
