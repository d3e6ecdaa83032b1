package view

// A Measure is a figure of a forecast that a fight can be tuned by.
type Measure string

// The measures.
const (
	RoundsMeasure Measure = "rounds" // the mean round in which the fight ends
	LostMeasure   Measure = "lost"   // the greater of a Trial's Defeat and Casualties
)

// A Goal is what a measure should come to.
type Goal struct {
	Measure Measure
	Target  float64 // a share runs from 0 to 1
}

// A Dial is a whole number of a stat block that is worth tuning.
type Dial struct {
	Vary  string // as NAME.FIELD
	Label Message
	Value int
}

// A Tuning is the search for the value of one field at which a fight meets a goal.
type Tuning struct {
	Label Message // of what is varied
	Goal  Goal
	Seed  uint64
	Runs  int // fights played in all

	Before  Trial   // the fight as it stands; it has no Value
	Curve   []Trial // by rising Value
	Nearest Trial   // the answer, if Reached; else the nearest that any value came

	// Reached says that Nearest meets the goal, or that the goal lies between it and the next value.
	Reached  bool
	Commands []string  // give the fight the value of Nearest
	Caveats  []Message // what the forecast could not model at that value
}

// A Trial is how the fight went at one value.
type Trial struct {
	Value, Runs  int
	Rounds, Lost Estimate
	Won, Defeat  float64 // the shares of the fights that the party wins and loses
	Casualties   float64 // a PC's mean chance of dying, or of being lost at backtrack
}

// Of returns one of the trial's measures.
func (t Trial) Of(m Measure) Estimate {
	if m == LostMeasure {
		return t.Lost
	}
	return t.Rounds
}

// An Estimate is a mean with its 95% interval.
type Estimate struct{ Mean, Low, High float64 }
