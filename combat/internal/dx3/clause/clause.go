// Package clause reads what a Double Cross power does from its text: the books' wording, a player's
// shorthand or the GM's own line, in Japanese, Chinese or English. Nothing is guessed: each clause is
// read wholly, known to be flavour, or left unread (13.1).
package clause

import "engage/combat/internal/doc"

// maxText is the most bytes that are read. A longer text is one unread clause.
const maxText = 4096

// Context is what is known of a power apart from its text, in an encounter file's words. All is optional.
type Context struct {
	Name    string   // of the power, and so of an item that it makes
	Level   int      // replaces LV where the text says that erosion does not raise it
	Timings []string // such as "major"
	Skills  []string
	Target  string // such as "self" or "area-select"
	// Typed says that the GM wrote the text to describe this power. A bare word such as "major" or
	// "melee" then states a field, which in a sheet's prose it does not.
	Typed bool
}

// State says what became of a clause.
type State uint8

// The states of a clause.
const (
	Unread State = iota
	Understood
	Flavour // it changes nothing in a fight
)

// A Clause is one piece of the text.
type Clause struct {
	Text       string
	Start, End int // bytes of the text that was given
	State      State
	Fields     *doc.Node // a map of what it gave; nil unless it was understood
	NeedsTags  bool      // it counts only for powers that are tagged with a syndrome, or items tagged as archetypes
}

// Verdict says how much of a text was read. Its values are those of a power's field "read".
type Verdict string

// The verdicts. A text that only describes the power is not read, since all that it does is the GM's to rule.
const (
	Whole Verdict = "whole"
	Part  Verdict = "part"
	None  Verdict = "none"
)

// A Reading is what was made of a text. Its maps have an encounter file's field names, and are never nil.
type Reading struct {
	Clauses []Clause
	Verdict Verdict
	Fields  *doc.Node // all that was understood; unless the verdict is Whole, it waits for the GM's yes
	Limits  *doc.Node // the use limits and conditions among Fields, which hold at once (13.2)
}

// Unread lists the clauses that were not understood.
func (r Reading) Unread() (texts []string) {
	for _, c := range r.Clauses {
		if c.State == Unread {
			texts = append(texts, c.Text)
		}
	}
	return texts
}
