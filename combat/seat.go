package combat

import (
	"errors"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

var (
	// ErrNotTheSeats is the error for what a seat has no authority to do, whatever the rules would say.
	ErrNotTheSeats = errors.New("not this seat's to do")
	// ErrForTheGM is the error for a command that is sound as far as the players know, but that the GM
	// must see first: something hidden stands in its way, or it needs a roll that the table makes for
	// someone else. It never says which.
	ErrForTheGM = errors.New("the command waits for the GM")
)

// A Seat is a Snapshot as one PC's player may play it. It speaks only for that PC, and answers from
// Known, in the players' names and with its IDs. An error is ErrNotTheSeats or a *view.Refusal.
type Seat struct{ seat core.Seat }

// Seat returns the seat of a PC, by the GM's ID. It reports false unless the players know of that PC.
func (s Snapshot) Seat(pc view.ID) (Seat, bool) {
	seat, ok := core.SeatOf(s.state, pc)
	return Seat{seat}, ok
}

// Obvious returns the step that Enter would take, when the fight waits only for a routine answer to a
// PC's action and the GM has no choice to make. Take it only after a seat's command or another such
// step: taken after an undo, it would put back what was undone.
func (s Snapshot) Obvious() (Command, bool) {
	parsed, ok := core.Obvious(s.state)
	return Command{parsed}, ok
}

// PausedInSecret reports whether the fight waits on something that the players are not shown, such as a hidden
// combatant's turn. A seat may then believe that it is awaited.
func (s Snapshot) PausedInSecret() bool { return s.state.Held != nil }

// Name returns the PC's name as the players know it.
func (s Seat) Name() string { return s.seat.Known.Unit(s.seat.Known.Seat()).Name() }

// Awaited reports whether the fight waits for this seat, alone or among others.
func (s Seat) Awaited() bool { return s.seat.Awaited() }

// Prompt says what the fight is waiting for, with the options that are this seat's.
func (s Seat) Prompt() view.Prompt { return s.seat.Prompt() }

// Menu lists every verb that a seat may use, each with the reason if it is not possible now.
func (s Seat) Menu() []view.Option { return s.seat.Menu() }

// Sheet describes the PC to its player, a line at a time.
func (s Seat) Sheet() []view.Message { return Snapshot{s.seat.Known}.Details(s.seat.Known.Seat()) }

// Guide leads from a verb to a line for Preview and Command: given the answers so far, it returns the
// next question or else the line.
func (s Seat) Guide(verb string, answers ...view.Answer) (view.Guidance, error) {
	guidance, refusal := s.seat.Guide(verb, answers)
	return guidance, seatError(refusal)
}

// Preview works out what a line would roll and cost. A line that can be read and is the seat's has no
// error, even if it has a Refusal. A roll that is not the PC's only keeps a place: give "?" for it.
func (s Seat) Preview(line string) (view.Preview, error) {
	cmd, refusal := grammar.Parse(line)
	if refusal != nil {
		return view.Preview{}, refusal
	}
	preview := s.seat.Preview(cmd)
	if preview.Refusal == core.NotTheSeats {
		return view.Preview{}, ErrNotTheSeats
	}
	return preview, nil
}

// Nudge returns the dice that are really due for one of a line's rolls, counted from 0, or nil if Preview
// has them already. It tells what the news would, so call it only once the player has declared the line.
func (s Seat) Nudge(line string, roll int) *view.Nudge {
	cmd, refusal := grammar.Parse(line)
	if refusal != nil {
		return nil
	}
	return s.seat.Nudge(cmd, roll)
}

// Command returns the GM's command for a line, to be played on the Snapshot. The program makes the
// rolls that the line does not give. With ErrForTheGM the command is returned too, for the GM's eyes only.
func (s Seat) Command(line string) (Command, error) {
	cmd, refusal := grammar.Parse(line)
	if refusal != nil {
		return Command{}, refusal
	}
	parsed, waits, refusal := s.seat.Command(cmd)
	if waits {
		return Command{parsed}, ErrForTheGM
	}
	return Command{parsed}, seatError(refusal)
}

func seatError(refusal *view.Refusal) error {
	switch refusal {
	case nil:
		return nil
	case core.NotTheSeats:
		return ErrNotTheSeats
	}
	return refusal
}
