package view

// A Forecast is how a fight, or the rest of a scenario, went when it was played out many times.
type Forecast struct {
	System System
	Title  string
	Runs   int
	Seed   uint64
	Focus  bool // enemies piled on the best target

	Won, Lost, Undecided Share           // by the PCs and their allies, who must win every fight
	Rounds               Histogram       // the round in which the last fight ended
	Scenes               []SceneProspect // nil unless a scene has yet to open
	PCs                  []Prospect
	Caveats              []Message // what it could not model
}

// A SceneProspect is what a forecast holds for one scene.
type SceneProspect struct {
	Title   string
	Fight   bool // without one, Won and Rounds are zero
	Won     Share
	Rounds  Histogram
	Erosion *float64 // the PCs' mean once they have entered; nil in a game without erosion
}

// A Share is the part of the fights in which something happened, with its 95% interval.
type Share struct{ Value, Low, High float64 }

// A Histogram counts the fights by some number.
type Histogram struct {
	Mean float64
	Bins []Bin // the values that came up, lowest first
}

// A Bin is how many fights gave one value.
type Bin struct{ Value, Count int }

// A Prospect is what a forecast holds for one PC.
type Prospect struct {
	Name      string
	Falls     Share      // goes down at least once
	Dies      Share      // before the fight is decided
	Erosion   *Histogram // at the end; nil in a game without erosion
	Backtrack *Backtrack // nil too where the Lois are unknown
}

// Backtrack is the chance that a PC lives through the fight and is then lost.
type Backtrack struct {
	Lost       float64 // on one die for each Lois
	LostAtBest float64 // with the enemies' E-Lois, the dice doubled and the extra roll
}
