package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// TagMark starts a filter's word that is a user's own tag. The game's words have none.
const TagMark = "#"

// A Filterer is a Game whose modifiers can be limited to some actions, skills or powers.
type Filterer interface {
	// FilterWord returns a typed word as a Mod stores it.
	FilterWord(typed string) string
	// FilterWords lists the words that mean something in a fight.
	FilterWords(s *State) []string
}

// SayFilter words what a modifier is limited to.
func SayFilter(only []string) view.Message {
	list := view.List()
	for _, word := range only {
		family, speciality, has := strings.Cut(word, ":")
		switch tag, isTag := strings.CutPrefix(word, TagMark); {
		case isTag:
			list.Args = append(list.Args, view.Text(tag))
		case has:
			list.Args = append(list.Args, view.Say("label.aimed", view.Term("only", family), view.Text(speciality)))
		default:
			list.Args = append(list.Args, view.Term("only", word))
		}
	}
	return list
}

// filter takes "only WORDS", in a game that has filters.
func (c *Call) filter() (only []string) {
	game, ok := c.Game.(Filterer)
	if !ok || !c.Keyword("only") {
		return nil
	}
	known := game.FilterWords(&c.State)
	for len(only) == 0 || c.Punct(",") || c.More() && !c.AtKeyword(durationWords...) {
		c.Expect(func() []string { return Untagged(known) })
		word := game.FilterWord(c.Compound())
		if tag, isTag := strings.CutPrefix(word, TagMark); isTag && !slices.Contains(known, word) {
			c.Caution(view.Say("doc.unknown_filter", view.Text(tag)))
		}
		only = append(only, word)
	}
	return only
}

// Untagged returns a filter's words as they are typed.
func Untagged(only []string) []string {
	typed := make([]string, len(only))
	for i, word := range only {
		typed[i] = strings.TrimPrefix(word, TagMark)
	}
	return typed
}

// guideFilter asks what a modifier is limited to, and returns that part of the command.
func (g *Guide) guideFilter() string {
	game := g.Game.(Filterer)
	words := g.PickMany(view.Say("ask.only"), func() (choices []view.Choice) {
		for _, word := range game.FilterWords(&g.State) {
			choices = append(choices, view.Choice{Value: strings.TrimPrefix(word, TagMark), Label: SayFilter([]string{word})})
		}
		return choices
	})
	return "only " + grammar.QuoteAll(words, ", ")
}
