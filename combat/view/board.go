package view

// A Heading says where a fight stands.
type Heading struct {
	System System
	Title  string
	Round  int
	Phase  Phase
	Phases []Phase // the game's phases in order, for a strip
	Actor  string  // empty when nobody is up
	Scene  string  // the title of the one under way, if any
	// Chapter, ScenePlayer and MasterScene describe the scene under way. They are empty in a scenario that has no chapters.
	Chapter     Chapter
	ScenePlayer string
	MasterScene bool

	// Leads are in the order listed. The players have only the open ones.
	Leads []Lead
	// YetToTry names the PCs on the scene who can still investigate in it. It is empty when no open lead has a tier left.
	YetToTry []string

	Terrain []Piece
}

// A Board is the GM's view: everything.
type Board struct {
	Heading
	Awaiting   Awaiting
	Combatants []Combatant // in the order listed
	Order      []int       // indexes into Combatants, in turn order; in a scenario, only those on the scene
	SceneNote  string
	Scenes     []PlannedScene // empty for a single fight
}

// A PlannedScene is one of a scenario's scenes.
type PlannedScene struct {
	Title, Note string
	Chapter     Chapter
	Player      string   // its scene player, if it has one
	With        []string // who enters, as planned or as it was opened
	Master      bool     // no PC enters
	// At most one of these is set. A scene with none of them is further ahead.
	Opened, PassedOver, Next bool
	Current                  bool // it is the one under way
	Cast                     []ID // who joins when it opens
}

// Players is the players' view. It is built from what they may know, and has no field for anything else.
type Players struct {
	Heading
	Figures []Figure // in the order listed
	Order   []int    // indexes into Figures, in turn order
}

// A Combatant is a Figure with what only the GM knows about it.
type Combatant struct {
	Figure
	ID      ID
	Secret  bool
	Unmet   bool // it is on the scene, but the players do not know, as no PC has located it yet
	Card    bool
	Planned bool // it belongs to a scene that has not opened
	Stats   map[string]int
	Absent  []string // those of Stats that it does not have at all
	Powers  []string
	// KnownAs is the players' name for it, where they have one that differs.
	KnownAs string
	// TableLetter is the letter by which the players know its engagement. An engagement that they cannot see gets a letter
	// after all those that they can.
	TableLetter string
}

// A Figure is a combatant as a pane draws it. What the viewer does not know is nil or empty.
type Figure struct {
	Name       string
	Side       Side
	State      State
	Turn       Turn
	Initiative int
	Health     Health
	HP         *Gauge
	Wounds     *Wounds
	Erosion    *Erosion
	Statuses   []Status
	Counters   []Counter

	At         *Point
	Rough      bool   // At is only the middle of a region, RoughSpan metres across
	Engagement string // its letter
	Engaged    bool   // obstructed by an opponent
	Blockaded  bool
	LeftBehind bool // it died in an earlier scene
	Notices    int  // the radius in metres within which it can notice a sneaker

	Facing    *Point // the way that it looks, as an offset from At; nil when it sees all round
	Height    int    // in metres
	Invisible bool   // it has a concealing effect up
}

// OnScene reports whether the figure belongs on the map.
func (f Figure) OnScene() bool { return f.State != Reserve && f.State != Left && !f.LeftBehind }

// RoughSpan is the width in metres of the region in which a vaguely located figure is shown.
const RoughSpan = 10

// Health is HP in a word.
type Health string

// The words for HP.
const (
	Unhurt   Health = "unhurt"
	Grazed   Health = "grazed"
	Wounded  Health = "wounded"
	Critical Health = "critical"
	Fallen   Health = "fallen"
)

// A Gauge is a value and its maximum.
type Gauge struct{ Now, Max int }

// A Counter is a number that a combatant spends, such as savings or ammunition.
type Counter struct {
	Name     string
	Now, Max int
}

// Wounds counts the boxes of an Infinite Horror wound track that are not intact.
type Wounds struct{ Bashing, Lethal, Aggravated int }

// Erosion is a Double Cross combatant's rate, and what depends on it.
type Erosion struct {
	Rate  int
	Dice  int // bonus dice
	Next  int // the next threshold, or 0
	Lois  int
	Titus int
	// Uncounted says that Lois and Titus are unknown, as a card's may be.
	Uncounted bool
	// Return is the chance of coming back at backtrack. It is nil where it is unknown, and always
	// for the players.
	Return *float64
	// Experience is what backtrack has earned. It is nil before the roll.
	Experience *int
	// Lost says that backtrack is over and did not bring the character back.
	Lost bool
}

// A Status is a condition, a marker or a timed modifier.
type Status struct {
	Code    string // as a file writes it, such as taint:2; empty for a modifier
	Label   Message
	Left    Message // how long it lasts; empty when it has no timer
	Harmful bool
}

// A Sighting is what one observer knows of one target's place, and why.
type Sighting struct {
	Location Location
	Ruling   bool // set by the GM's hand
	Owed     bool // a contest is waiting to be rolled
	Reason   Message
}

// A Newcomer says how a card from the quick-add line joins the fight.
type Newcomer struct {
	Side   Side
	Secret bool
	Scene  string // the title of a planned scene, or "" for the one under way
}
