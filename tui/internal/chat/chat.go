// Package chat finds dice bots' rolls in a stretch of chat or an exported log. It knows nothing of any fight.
package chat

// Kind is what a bot reported.
type Kind string

// The kinds.
const (
	Check  Kind = "check"  // a Double Cross check
	Sum    Kind = "sum"    // dice added up
	Pool   Kind = "pool"   // successes counted, with any bonus successes among them
	Change Kind = "change" // a number on someone's status, set by hand
)

// A Roll is one result that a bot reported.
type Roll struct {
	Speaker string // empty where the chat names none
	Kind    Kind
	Dice    string // as the bot wrote them, without a difficulty
	Total   int    // for a change, the new value
	Fumble  bool
	Label   string // what a change is to
	Line    int
	Said    string // the bot's own text, with its faces
	Posting
}

// A Reading is what a stretch of chat holds.
type Reading struct {
	Rolls  []Roll
	CutOff []int // the lines of rolls that the selection cut short
	Unread []int // the lines of other results that are plainly a bot's, but in no form that is known
}

// IsEmpty reports whether the text holds nothing that a bot wrote.
func (r Reading) IsEmpty() bool { return len(r.Rolls)+len(r.CutOff)+len(r.Unread) == 0 }
