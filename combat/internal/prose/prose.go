// Package prose holds what a reader makes of a stat block that was written for people. Every such reader
// returns entries, so that all of them share one confirmation screen.
package prose

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// An Entry is one combatant.
type Entry struct {
	Name     string
	Line     int
	Findings []Finding
	Notes    view.Problems // what the GM should know, such as what was kept only as text
	Faults   view.Problems // the lines of its head that cannot be read

	Head *doc.Node // the fields that were read exactly, and need no confirming
	Kept []string  // the text that goes into its note
}

// A Finding is some prose, and the fields that were read from it.
type Finding struct {
	Line   int
	Prose  string
	Fields *doc.Node
}

// Block returns the entry as a stat block. The prose of a rejected finding goes into the note.
func (e Entry) Block(rejected ...int) *doc.Node {
	block, note := doc.NewMap(), slices.Clone(e.Kept)
	merge(block, e.Head, e.Line)
	for i, f := range e.Findings {
		if !slices.Contains(rejected, i) {
			merge(block, f.Fields, f.Line)
		} else if !slices.Contains(note, f.Prose) {
			note = append(note, f.Prose)
		}
	}
	return block.Set("note", doc.Text(strings.ReplaceAll(strings.Join(note, ". "), "。. ", "。")))
}

// merge copies the items of from into a node of the same kind. An item that has no line gets the given one.
func merge(into, from *doc.Node, line int) {
	into.Line = line
	for _, item := range from.Items {
		var own *doc.Node
		if into.Kind == doc.Map {
			own = into.Get(item.Key)
		}
		if own == nil {
			own = &doc.Node{Kind: item.Kind, Key: item.Key, Text: item.Text}
			into.Items = append(into.Items, own)
		}
		merge(own, item, max(item.Line, line))
	}
}
