package view

// Audience is who may read a log entry.
type Audience string

// The audiences. A PlayersOnly entry is the players' version of a GMOnly one.
const (
	Everyone    Audience = ""
	GMOnly      Audience = "gm"
	PlayersOnly Audience = "players"
)

// Event sorts log entries for timelines and summaries. Most entries have none.
type Event string

// The events, with the fields of Entry that each one sets.
const (
	RoundEvent  Event = "round"  // a round begins; Amount is its number
	TurnEvent   Event = "turn"   // By is up
	RollEvent   Event = "roll"   // By made a check and scored Amount
	HarmEvent   Event = "harm"   // To lost Amount HP; By is who did it, if anyone
	FallEvent   Event = "fall"   // To went down or died
	RulingEvent Event = "ruling" // the GM overruled a rule
	SceneEvent  Event = "scene"  // a scene opens; the message's first argument is its title
	NoteEvent   Event = "note"
)

// An Entry is one line of a fight's log.
type Entry struct {
	Message  Message  `json:"say"`
	Audience Audience `json:"for,omitempty"`
	Event    Event    `json:"event,omitempty"`
	By       ID       `json:"by,omitempty"`
	To       ID       `json:"to,omitempty"`
	Amount   int      `json:"amount,omitempty"`
}

// ShownTo reports whether the entry belongs in the players' log, or else in the GM's.
func (e Entry) ShownTo(players bool) bool {
	return e.Audience == Everyone || (e.Audience == PlayersOnly) == players
}
