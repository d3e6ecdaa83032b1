package view

// Afterplay is the experience that a game has earned (9.13). It is for the GM alone, since it counts what the enemies had.
type Afterplay struct {
	Items   []AfterplayItem
	Players []Earnings
	GMShare int
}

// An AfterplayItem is one thing that earns experience.
type AfterplayItem struct {
	Word  string // as the verb afterplay takes it, quoted if need be
	Label Message
}

// Earnings is what one PC's player earns.
type Earnings struct {
	ID     ID
	Name   string
	Word   string // the name as a command takes it
	Points []int  // one for each item
	Total  int
}
