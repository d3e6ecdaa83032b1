package core

import (
	"errors"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// More reports whether any argument is left.
func (c *Call) More() bool { return c.at < len(c.cmd.Args) }

// Expect tells completion what could stand next, if the line ends here.
func (c *Call) Expect(candidates func() []string) {
	if c.expected != nil && !c.More() {
		*c.expected = append(*c.expected, candidates()...)
	}
}

func (c *Call) peek() grammar.Token {
	if !c.More() {
		return grammar.Token{Kind: grammar.Mark}
	}
	return c.cmd.Args[c.at]
}

// Peek returns the next argument as typed, without taking it.
func (c *Call) Peek() string { return c.peek().Text }

func (c *Call) usage() view.Message { return view.Text(c.verb.Name + " " + c.verb.Usage) }

func (c *Call) unexpected() {
	if !c.More() {
		c.ranOutOfArgs = true
		c.Fail("syntax.missing", c.usage())
	}
	c.refuseSplitName()
	if c.peek().Is("=") {
		c.Fail("syntax.glued_equals")
	}
	c.Fail("syntax.unexpected", view.Text(c.peek().Text), c.usage())
}

func (c *Call) word() grammar.Token {
	t := c.peek()
	if t.Kind != grammar.Word && t.Kind != grammar.Quotation {
		c.unexpected()
	}
	c.at++
	return t
}

// respell replaces the argument just read with its full spelling, which is what the save holds.
func (c *Call) respell(text string, isName bool) {
	c.spelledOut += len(c.cmd.Args[c.at-1].Text)
	if c.Quiet {
		return
	}
	if !c.ownArgs {
		c.cmd.Args, c.ownArgs = slices.Clone(c.cmd.Args), true
	}
	c.cmd.Args[c.at-1].Spell(text, isName)
}

// Punct takes the mark , + : or = if it stands next.
func (c *Call) Punct(mark string) bool {
	if !c.peek().Is(mark) {
		return false
	}
	c.at++
	return true
}

// Keyword takes a word if it stands next.
func (c *Call) Keyword(word string) bool { return Maybe(c, word) != "" }

// Maybe takes one of known if it stands next, and otherwise returns "".
func Maybe[T ~string](c *Call, known ...T) T {
	c.Expect(func() []string { return Strings(known) })
	if t := c.peek(); t.Kind == grammar.Word {
		if k, ok := matchKeyword(c, t.Text, known); ok {
			c.admitKeyword(string(k))
			c.at++
			c.respell(string(k), false)
			return k
		}
	}
	return ""
}

// matchKeyword finds the keyword that was typed. If the word is also a combatant's name, the keyword's translated labels
// and its spelling in the other Chinese script do not match.
func matchKeyword[T ~string](c *Call, typed string, known []T) (T, bool) {
	switch {
	case slices.Contains(known, T(typed)):
		return T(typed), true
	case c.Named(typed).ID != 0:
		return words.MatchListed(typed, known)
	}
	return words.Match(typed, known)
}

// OneOf takes one of known.
func OneOf[T ~string](c *Call, known ...T) T {
	if k := Maybe(c, known...); k != "" {
		return k
	}
	k, complaint := schema.ParseChoice(c.word().Text, known)
	c.FailOn(complaint)
	c.admitKeyword(string(k))
	return k
}

// Strings converts a list of named strings.
func Strings[T ~string](values []T) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}

// Switch takes on or off.
func (c *Call) Switch() bool { return OneOf(c, "on", "off") == "on" }

// AtNumber reports whether a number stands next.
func (c *Call) AtNumber() bool {
	i := c.at
	if c.peek().Is("+") {
		i++
	}
	if i >= len(c.cmd.Args) || c.cmd.Args[i].Kind != grammar.Word {
		return false
	}
	_, ok := words.Number(c.cmd.Args[i].Text)
	return ok
}

// AtKeyword reports whether one of these words stands next, without taking it.
func (c *Call) AtKeyword(known ...string) bool {
	_, ok := matchKeyword(c, c.peek().Text, known)
	return ok && c.peek().Kind == grammar.Word
}

// Int takes a whole number from least up to the limit on numbers.
func (c *Call) Int(least int) int {
	c.Punct("+")
	n, complaint := schema.ParseInt(c.word().Text, least, schema.MaxNumber)
	c.FailOn(complaint)
	return n
}

// Signed takes a whole number of either sign.
func (c *Call) Signed() int { return c.Int(-schema.MaxNumber) }

// Label takes a free name, which is not looked up in any list.
func (c *Call) Label() string {
	name, complaint := schema.ParseName(c.word().Text)
	c.FailOn(complaint)
	if name == "" {
		c.Fail("file.no_name")
	}
	return name
}

// Compound takes a word with whatever is glued to it by a colon, such as ride:bike.
func (c *Call) Compound() string {
	text := c.word().Text
	if c.peek().Glued && c.Punct(":") {
		text += ":" + c.word().Text
	}
	return text
}

// Name takes one of names, or a prefix of only one, and returns its index.
// What says what kind of thing they are.
func (c *Call) Name(what view.Message, names []string) int {
	c.Expect(func() []string { return strings.Split(grammar.QuoteAll(names, "\n"), "\n") })
	i, complaint := Resolve(c.word().Text, what, names)
	c.FailOn(complaint)
	c.respell(names[i], true)
	return i
}

// Resolve finds the name that typed spells in full, or the only one that starts with it. If there is none, it tries again
// with both in the same Chinese script.
func Resolve(typed string, what view.Message, names []string) (int, view.Message) {
	if i := slices.Index(names, typed); i >= 0 {
		return i, view.Message{}
	}
	found := namesLike(typed, names, asWritten)
	if found == nil {
		found = namesLike(typed, names, words.OneScript)
	}
	switch len(found) {
	case 0:
		return 0, view.Say("name.unknown", what, schema.Unknown(typed, names))
	case 1:
		return slices.Index(names, found[0]), view.Message{}
	}
	return 0, view.Say("name.ambiguous", view.Text(typed), view.Texts(found[:min(len(found), 6)]), view.Text(grammar.InQuotes(found[0])))
}

func asWritten(s string) string { return s }

// namesLike returns the names that match typed most closely, when both are put in the same script.
func namesLike(typed string, names []string, script func(string) string) (found []string) {
	folded, squeezed := script(words.Fold(typed)), script(words.Key(typed))
	for _, matches := range []func(string) bool{
		func(name string) bool { return script(words.Fold(name)) == folded },
		func(name string) bool { return folded != "" && strings.HasPrefix(script(words.Fold(name)), folded) },
		func(name string) bool { return squeezed != "" && script(words.Key(name)) == squeezed },
	} {
		for _, name := range names {
			if matches(name) {
				found = append(found, name)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// Who takes a combatant's name.
func (c *Call) Who() view.ID {
	id := c.readCombatant()
	c.admitName(id)
	if c.isKnown {
		c.named = append(c.named, namedArg{c.at - 1, id})
	}
	return id
}

func (c *Call) readCombatant() view.ID {
	if t := c.peek(); t.Kind != grammar.Mark {
		if u := c.Named(t.Text); u.ID != 0 {
			c.at++
			c.respell(t.Text, true)
			return u.ID
		}
	}
	return c.Units[c.Name(view.Say("what.combatant"), c.Names())].ID
}

// Place takes X, X,Y or the name of a combatant who stands there.
func (c *Call) Place() view.Point {
	if !c.AtNumber() {
		u := c.Unit(c.Who())
		if c.placeUnknown(u.ID) {
			c.Fail("name.unlocated", u.Said())
		}
		c.keepRough(u)
		return u.Condition.Common().At
	}
	p := view.Point{X: c.Signed()}
	if c.Punct(",") {
		p.Y = c.Signed()
	}
	return p
}

// value takes the next n arguments as one value of a field.
func (c *Call) value(n int) *doc.Node {
	if n == 0 {
		c.unexpected()
	}
	tokens := c.cmd.Args[c.at : c.at+n]
	c.at += n
	if n > 1 || tokens[0].Kind != grammar.Block {
		return doc.Text(c.cmd.Raw(tokens))
	}
	node, err := doc.Parse([]byte(tokens[0].Text))
	c.reject(err)
	return node
}

// glued counts the arguments from here that have no space before them.
func (c *Call) glued() int {
	n := 0
	for _, t := range c.cmd.Args[c.at:] {
		if !t.Glued {
			break
		}
		n++
	}
	return n
}

// reject fails with the first fault of a stat block, if it has any.
func (c *Call) reject(err error) {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		c.FailOn(problems[0].Message)
	}
}
