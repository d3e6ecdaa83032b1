// Package prose holds what a reader makes of a stat block that was written for people. Every such reader
// returns entries, so that all of them share one confirmation screen.
package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// An Entry is one combatant.
type Entry struct {
	Name     string
	Line     int
	Findings []Finding
	Notes    view.Problems // what the GM should know, such as what was kept only as text
	Doubts   view.Problems // the numbers that are used as printed, though the text contradicts them
	Faults   view.Problems // the lines of its head that cannot be read

	Head *doc.Node // the fields that were read exactly, and need no confirming
	Kept []string  // the text that goes into its note
	// Trivia is what of Kept holds nothing for the rules to read, such as an age or a syndrome.
	Trivia []string

	// The GM's library may know the powers that the text only names.
	Members map[string][]string // of each combo
	Listed  []*doc.Node         // each with its name and level
}

// A Finding is some text, and the fields that were read from it. An entry lists them in the order of its text.
type Finding struct {
	Line   int
	Prose  string
	Fields *doc.Node // nil if nothing was read
	// Power names the power that the fields belong to, which the head or an earlier finding has given. If it is
	// empty, they are the combatant's own.
	Power  string
	Unread []string // the pieces of Prose that were not read, each exactly as it stands there
	Waits  bool     // it is read in part, and so is applied only if the GM says yes (13.2)
	// Adds is set if its numbers add to those of the other findings. Its weapons then amend the entry's own.
	Adds bool
	// Settled is set once the GM has said yes to it or corrected it. Not even the library changes it then.
	Settled bool
	Exact   bool // it is a label with its value, which is shown with the rest but is no news in an import's notes
}

// Applies reports whether the finding is used when the GM has said nothing about it.
func (f Finding) Applies() bool { return f.Fields != nil && !f.Waits }

// Block returns the entry as a stat block. The text of a finding that does not apply goes into the note, unless
// it is about a power, which keeps its text in its own note.
func (e Entry) Block() *doc.Node {
	block, note := doc.NewMap(), slices.Clone(e.Kept)
	merge(block, e.Head, e.Line)
	for _, f := range e.Findings {
		switch {
		case f.Applies() && f.Adds:
		case f.Applies() && f.Power == "":
			merge(block, f.Fields, f.Line)
		case f.Applies():
			power := PowerIn(block, f.Power)
			power.Items = slices.DeleteFunc(power.Items, func(item *doc.Node) bool { return f.Fields.Get(item.Key) != nil })
			merge(power, f.Fields, f.Line)
		case f.Power == "" && !slices.Contains(note, f.Prose):
			note = append(note, f.Prose)
		}
	}
	for _, f := range e.Findings {
		if f.Applies() && f.Adds {
			add(block, f.Fields, f.Line)
		}
	}
	return block.Set("note", doc.Text(strings.ReplaceAll(strings.Join(note, ". "), "。. ", "。")))
}

// PowerIn returns a stat block's power of this name, which it adds if there is none.
func PowerIn(block *doc.Node, name string) *doc.Node {
	powers := block.Get("powers")
	if powers == nil {
		powers = &doc.Node{Kind: doc.List, Key: "powers"}
		block.Items = append(block.Items, powers)
	}
	for _, power := range slices.Backward(powers.Items) {
		if power.TextAt("name") == name {
			return power
		}
	}
	power := doc.NewMap().Set("name", doc.Text(name))
	powers.Items = append(powers.Items, power)
	return power
}

// merge copies the items of from into a node of the same kind. A later value replaces an earlier one. An
// item that has no line gets the given one.
func merge(into, from *doc.Node, line int) {
	into.Line = line
	for _, item := range from.Items {
		var own *doc.Node
		if into.Kind == doc.Map {
			own = into.Get(item.Key)
		}
		if own == nil {
			own = &doc.Node{Kind: item.Kind, Key: item.Key}
			into.Items = append(into.Items, own)
		}
		own.Text = item.Text
		merge(own, item, max(item.Line, line))
	}
}

// add is merge for a finding that adds: numbers are summed.
func add(into, from *doc.Node, line int) {
	for _, item := range from.Items {
		own := into.Get(item.Key)
		switch {
		case item.Key == "weapons":
			for _, amendment := range item.Items {
				amend(cmp.Or(own, doc.NewList()).Items, amendment, line)
			}
		case item.Key == "name":
		case own != nil && item.Kind == doc.Map:
			add(own, item, line)
		case own != nil && item.Kind == doc.Scalar:
			own.Text = sum(own.Text, item.Text)
		default:
			merge(into, doc.NewMap().Set(item.Key, item), line)
		}
	}
}

func amend(weapons []*doc.Node, amendment *doc.Node, line int) {
	for _, weapon := range weapons {
		if Amends(amendment, weapon) {
			add(weapon, amendment, line)
		}
	}
}

// Amends reports whether a weapon in a finding that adds stands for one of the entry's. Its name and its skill, if it
// has them, are within that weapon's.
func Amends(amendment, weapon *doc.Node) bool {
	within := func(key string) bool {
		part, own := amendment.Get(key), weapon.Get(key)
		return part == nil || own != nil && strings.Contains(words.OneScript(own.Text), words.OneScript(part.Text))
	}
	return within("name") && within("skill")
}

// sum adds a number to another, or to each of a pair such as 4/2. Any other text replaces the old.
func sum(old, more string) string {
	added, isNumber := words.Number(more)
	numbers := strings.Split(old, "/")
	for i, text := range numbers {
		n, ok := words.Number(text)
		if !ok || !isNumber {
			return more
		}
		numbers[i] = strconv.Itoa(n + added)
	}
	return strings.Join(numbers, "/")
}

// Itemised returns the entry with its head and its kept text as findings too, so that one list shows the whole of
// it, and each value once. The exact findings of one line are joined. Lines are those of the text that was read.
func (e Entry) Itemised(lines []string) Entry {
	head, findings := doc.NewMap(), slices.Clone(e.Findings)
	merge(head, e.Head, 0)
	for i := range findings {
		findings[i].claim(head)
	}
	var placed, unplaced, kept []Finding
	for _, item := range head.Items {
		f := Finding{Line: firstLine(item), Fields: doc.NewMap().Set(item.Key, item), Exact: true}
		if item.Key == "name" {
			f.Line = cmp.Or(f.Line, e.Line)
		}
		if 0 < f.Line && f.Line <= len(lines) {
			f.Prose = strings.TrimSpace(lines[f.Line-1])
			placed = append(placed, f)
		} else if item.Key != "note" && (item.Text != "" || len(item.Items) > 0) {
			unplaced = append(unplaced, f)
		}
	}
	itemised := Entry{Name: e.Name, Line: e.Line, Notes: e.Notes, Doubts: e.Doubts, Faults: e.Faults, Head: doc.NewMap(), Members: e.Members, Listed: e.Listed}
	for _, text := range e.Kept {
		isTitle := func(f Finding) bool {
			return f.Fields.Get("name") != nil && strings.Contains(text, e.Name) && strings.Contains(words.Narrow(f.Prose), text)
		}
		if slices.ContainsFunc(placed, isTitle) || slices.ContainsFunc(findings, func(f Finding) bool { return f.Prose == text }) {
			itemised.Kept = append(itemised.Kept, text) // it is shown already
		} else {
			kept = append(kept, Finding{Prose: text, Exact: slices.Contains(e.Trivia, text)})
		}
	}
	labels := 0 // what has no text of its own goes after the labels, and before any finding about its powers
	for labels < len(findings) && findings[labels].Exact && findings[labels].Power == "" {
		labels++
	}
	for _, f := range slices.Concat(placed, findings[:labels], unplaced, findings[labels:], kept) {
		if last := len(itemised.Findings) - 1; last < 0 || !itemised.Findings[last].join(f) {
			itemised.Findings = append(itemised.Findings, f)
		}
	}
	return itemised
}

// claim takes from the head what an exact finding is the text of: the values that it repeats, or its whole power.
func (f *Finding) claim(head *doc.Node) {
	switch {
	case !f.Exact || !f.Applies():
	case f.Power == "":
		head.Items = slices.DeleteFunc(head.Items, func(item *doc.Node) bool {
			own := f.Fields.Get(item.Key)
			return own != nil && doc.Flow(own) == doc.Flow(item)
		})
	default:
		power := PowerIn(head, f.Power)
		powers := head.Get("powers")
		powers.Items = slices.DeleteFunc(powers.Items, func(item *doc.Node) bool { return item == power })
		for _, item := range f.Fields.Items {
			power.Set(item.Key, item)
		}
		power.Remove("name")
		f.Fields = power
	}
}

func firstLine(n *doc.Node) int {
	if n.Line == 0 && len(n.Items) > 0 {
		return firstLine(n.Items[0])
	}
	return n.Line
}

// join takes in the next finding if both are exact and stand on one line.
func (f *Finding) join(next Finding) bool {
	if !f.Exact || !next.Exact || !f.Applies() || !next.Applies() || f.Line != next.Line || f.Power != next.Power {
		return false
	}
	both := doc.NewMap()
	merge(both, f.Fields, f.Line)
	merge(both, next.Fields, f.Line)
	f.Fields, f.Unread = both, slices.Concat(f.Unread, next.Unread)
	if next.Prose != f.Prose {
		f.Prose += " " + next.Prose
	}
	return true
}
