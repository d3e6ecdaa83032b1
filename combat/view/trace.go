package view

// A Trace is what one step leaves on the map of one viewer. Its names are those of figures that have a place there.
type Trace struct {
	Trails []Trail
	Aims   []Aim
	Areas  []Area
	Blows  []Blow
}

// A Trail is the way that a figure has come, from where it stood to where it stands.
type Trail struct {
	Who string
	Way []Point
}

// An Aim is the line of an attack or a power.
type Aim struct {
	By      string
	Target  string // empty if it is aimed at a place
	To      Point
	Hostile bool // it is an attack, or its target is an opponent
}

// An Area is the ground that a power covers, as far as walls let it.
type Area struct {
	Centre Point
	Radius int // in metres; 0 where it is one engagement, or where the viewer does not know it
	// Foes and Friends name those inside, by their side to the power's user. Only a preview has them.
	Foes, Friends []string
}

// A Blow is what a step did to a figure's HP.
type Blow struct {
	Who   string
	Kind  BlowKind
	Label Message // a number, or a word where the viewer has none
}

// BlowKind is which way a blow went.
type BlowKind string

// The kinds of blow.
const (
	Harm    BlowKind = "harm"
	Healing BlowKind = "healing"
	Miss    BlowKind = "miss"
)
