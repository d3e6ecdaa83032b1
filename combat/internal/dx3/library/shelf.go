// Package library finds powers that were described once, and copies them into the documents that name
// them. It works on documents alone, so the machine and the save only ever see whole powers.
package library

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// An entry is one power as a file describes it. Its node is never changed.
type entry struct {
	node *doc.Node
	file string // empty in the document that is being read
	// shadowed is the fault of an earlier file that seems to describe a power of the same name.
	shadowed *view.Problem
}

// name is the power's own name, or else that of the power that it is made from.
func (e *entry) name() string {
	if name := field(e.node, "name"); !name.IsEmpty() {
		return name.Text
	}
	return text(fromOf(e.node))
}

// names returns the name and then the aliases.
func (e *entry) names() []string {
	names := []string{e.name()}
	for _, alias := range schema.Items(field(e.node, "aliases")) {
		names = append(names, alias.Text)
	}
	return names
}

// A shelf holds powers by name. Of two with one name the earlier wins, and a name wins over an alias.
type shelf struct {
	entries       []*entry
	byKey, byStem map[string][]*entry
}

func newShelf(entries []*entry) *shelf {
	s := &shelf{entries: entries, byKey: map[string][]*entry{}, byStem: map[string][]*entry{}}
	put := func(e *entry, name string) {
		if whole, short := key(name), stem(name); whole != "" {
			s.byKey[whole], s.byStem[short] = append(s.byKey[whole], e), append(s.byStem[short], e)
		}
	}
	for _, e := range entries {
		put(e, e.name())
	}
	for _, e := range entries {
		for _, alias := range e.names()[1:] {
			put(e, alias)
		}
	}
	return s
}

// names lists the name and the aliases of every power.
func (s *shelf) names() (names []string) {
	for _, e := range s.entries {
		names = append(names, e.names()...)
	}
	return names
}

// named returns the powers that have this name, and then those that have it without its ending.
func (s *shelf) named(name string) []*entry {
	return slices.Concat(s.byKey[key(name)], s.byKey[stem(name)])
}

// related returns the powers whose names differ from this one only in their endings.
func (s *shelf) related(name string) []*entry { return s.byStem[stem(name)] }

// inOtherScript returns the powers that have this name in the other Chinese script, unless that is ambiguous.
func (s *shelf) inOtherScript(name string) []*entry {
	twin, _ := words.InOtherScript(key(name), slices.Collect(maps.Keys(s.byKey)))
	return s.byKey[twin]
}

const brackets = "《》〈〉「」『』【】〔〕«»≪≫<>[]{}"

// key is the form in which two spellings of a name are equal.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(brackets+"():", r) {
			return -1
		}
		return r
	}, words.Fold(name))
}

// field returns the item of a map whose key is any spelling of this one, or nil.
func field(n *doc.Node, key string) *doc.Node {
	if exact := n.Get(key); exact != nil {
		return exact
	}
	for _, item := range n.Items {
		if words.Means(item.Key, key) {
			return item
		}
	}
	return nil
}

func fromOf(power *doc.Node) *doc.Node {
	if i := slices.IndexFunc(power.Items, func(n *doc.Node) bool { return words.Key(n.Key) == "from" }); i >= 0 {
		return power.Items[i]
	}
	return nil
}

func text(n *doc.Node) string {
	if n == nil {
		return ""
	}
	return n.Text
}

// AtLine says that all of n, which came from another file, stands on one line of this one.
func AtLine(n *doc.Node, line int) *doc.Node {
	n.Line = line
	for _, item := range n.Items {
		AtLine(item, line)
	}
	return n
}
