package view

// A Step is one command of a fight's history.
type Step struct {
	Command string // with names in full and every die
	Log     []Entry
}

// A Mark is what a timeline shows of a step.
type Mark struct {
	Round                           int // after the step
	NewRound, NewTurn, Fall, Ruling bool
	// Public says that the players can read an entry of the step. PublicTurn says that such an entry starts
	// a turn or a round, and PublicFall that it tells of a fall.
	Public, PublicTurn, PublicFall bool
	// Counted says that the step told the players something. Their step numbers skip the others.
	Counted  bool
	NewScene bool
}

// A Summary is a whole fight in figures, for the GM.
type Summary struct {
	Rounds     []int   // the number of each round played, the unfinished one too
	Combatants []Tally // everyone who was ever in the fight, in the order listed
}

// A Tally is how one combatant fared.
type Tally struct {
	ID           ID
	Name         string // the last that it had
	Side         Side
	Dealt, Taken int // HP
	BestRoll     int // 0 if it made no check
	MaxHP        int
	// HP and Erosion hold the value at the opening and then at the end of each of the Rounds, or 0
	// where the combatant was not in the fight. Erosion is nil for one that has none.
	HP, Erosion []int
}
