package view

// A Reading is a piece of prose, and the fields of a stat block that were read from it.
type Reading struct {
	Prose  string
	Fields []Field
}
