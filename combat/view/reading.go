package view

// A Reading is a piece of text that was written for people, and the fields that were read from it.
type Reading struct {
	Prose       string
	Unread      []string // the pieces of Prose that were not read
	Power       string   // the power whose fields these are; empty if they are the combatant's
	Fields      []Field
	Exact       bool // it is a label with its value, and so needs no yes
	FromLibrary bool // its fields are those of the library's power of that name
	Taken       bool // its fields will be used
}
