package view

// Wanted says which number a Roll asks of the table, where that is not simply its result.
type Wanted struct {
	What Message   // the number, in words; zero if there is nothing to say
	Then []Message // what the tracker still does to it
	// Number is the marking that a command needs before a number that was typed in answer to What. Dice is the marking that it
	// needs before a result that comes straight from the program's dice or a bot's.
	Number, Dice Marking
	// Erosion is set if the dice change someone's erosion.
	Erosion *ErosionDice
	// Bonus is what the tracker adds to an initiative die, if it knows. A bot's dice may hold it already.
	Bonus *int
	// Shift is the dice that an attack has gained or lost since its roller last knew their pool, as to range
	// and defence. A roll that was made before the attack was declared lacks them.
	Shift int
	// Nudge asks a PC's player for the dice of an attack that has been declared. It is nil for other rolls.
	Nudge *Nudge
}

// ErosionDice describes a roll into which players put their erosion, as in 1d10+32 or 104-3d10. A command
// gives such a total as "38 including 32" or "87 including 104", and only the dice count.
type ErosionDice struct {
	Rate   int  // the erosion that the tracker holds before the roll
	Lowers bool // the dice are taken off it
}

// A Marking is a word before a roll in a command, which says how far its sums have been done.
type Marking string

// The markings. With none, the game says what a number means.
const (
	AsTotal  Marking = "total"    // the roller's bonuses and penalties are all in it
	Unhalved Marking = "unhalved" // a card's result, which has yet to be halved for a vague target
)

// Mark writes a roll with this marking.
func (m Marking) Mark(roll string) string {
	if m == "" {
		return roll
	}
	return string(m) + " " + roll
}
