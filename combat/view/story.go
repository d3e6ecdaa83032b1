package view

// A Chapter is a part of a game. It is empty in a scenario that has none.
type Chapter string

// The chapters.
const (
	Opening      Chapter = "opening"
	Middle       Chapter = "middle"
	Climax       Chapter = "climax"
	Backtracking Chapter = "backtrack"
	Ending       Chapter = "ending"
)

// A Lead is something that can be found out.
type Lead struct {
	Title  string
	Skills []Message
	Tiers  []Tier // the easiest first
	Open   bool
	// After says what opens it: a scene's title, and each lead as TITLE or TITLE:TIER. Required says that the story cannot go
	// on without it. The players are told neither.
	After    []string
	Required bool
}

// A Tier is what a check of some difficulty reveals of a lead.
type Tier struct {
	Difficulty int
	Reached    bool
	Text       string // empty for the players until it is reached
}

// Exhausted reports whether every tier has been reached.
func (l Lead) Exhausted() bool { return len(l.Tiers) == 0 || l.Tiers[len(l.Tiers)-1].Reached }
