package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// durationWords are the words that start a duration.
var durationWords = []string{"until", "for", "while"}

// duration takes "until WHEN", "until start of NAME", "while NAME" or "for N", and returns the timer that this means for each bearer.
func (c *Call) duration(usual Timer) func(bearer view.ID) Timer {
	switch Maybe(c, durationWords...) {
	case "until":
		usual = Timer{Until: OneOf(c, untils...)}
		if usual.Until == UntilStart && c.Keyword("of") {
			usual.Of = c.Who()
		}
	case "while":
		usual = Timer{Until: untilFall, Of: c.Who()}
	case "for":
		rounds := c.Int(1)
		Maybe(c, "rounds", "round")
		return func(bearer view.ID) Timer {
			if c.Game.HasHadTurn(&c.State, bearer) {
				return forRounds(rounds + 1)
			}
			return forRounds(rounds)
		}
	}
	return func(view.ID) Timer { return usual }
}

type statusChange struct {
	Status
	on bool
}

func changeStatus(c *Call) Effect {
	ids := c.Several()
	c.refuseSplitName()
	var changes []statusChange
	for len(changes) == 0 || c.More() && !c.AtDuration() {
		changes = append(changes, c.statusChange(ids))
		c.Punct(",")
	}
	timerFor := c.duration(Timer{})
	return func() {
		for _, id := range ids {
			for _, change := range changes {
				change.Timer = timerFor(id)
				if change.on {
					c.Inflict(id, change.Status)
				} else {
					c.DropStatuses(id, change.SameAs)
				}
			}
		}
	}
}

func (c *Call) statusChange(bearers []view.ID) statusChange {
	game := c.Game
	c.Expect(func() (signed []string) {
		for _, name := range game.statusNames() {
			signed = append(signed, "+"+string(name), "-"+string(name))
		}
		return signed
	})
	c.Punct("+")
	c.Expect(func() []string { return Strings(game.statusNames()) })
	word := c.word()
	text, on := word.Text, true
	if word.Kind == grammar.Word {
		text = strings.TrimLeft(text, "-－−ー")
		on = text == word.Text
		if text == "" {
			word = c.word()
			text = word.Text
		}
	}
	if c.peek().Glued && c.Punct(":") {
		if kind, _ := game.status(text); kind.Aimed {
			text += ":" + c.Unit(c.Who()).Name()
		} else {
			text += ":" + c.word().Text
		}
	}
	if word.Kind == grammar.Word {
		text = c.restOfStatus(text)
	}
	status, subject, complaint := game.ParseStatus(text, word.Kind == grammar.Quotation || !on && c.marked(bearers, text))
	c.FailOn(complaint)
	if on {
		status, complaint = c.aim(status, subject)
		c.FailOn(complaint)
		if status.Marker && word.Kind != grammar.Quotation {
			c.cautionLookalike(status)
		}
	} else {
		c.cautionManaged(bearers, status)
	}
	return statusChange{status, on}
}

// restOfStatus takes the words that belong to the status just begun, as in "taint 3" or "hatred (Crow 1)".
// Each would otherwise be a marker of its own.
func (c *Call) restOfStatus(text string) string {
	game := c.Game
	name := text
	if i := strings.IndexFunc(text, words.Opens); i > 0 {
		name = text[:i]
	}
	kind, known := game.matchStatus(name, words.Match)
	for known && c.peek().Kind != grammar.Mark {
		next := c.Peek()
		_, _, isRank := game.rankedStatus(text+" "+next, printedRank(), words.Match)
		isRankWord := kind.Ranked && RankText(next) == ""
		opens := text == name && strings.IndexFunc(next, words.Opens) == 0
		inside := strings.LastIndexFunc(text, words.Opens) > strings.LastIndexFunc(text, words.Closes)
		if !isRank && !isRankWord && !opens && !inside {
			break
		}
		text += " " + next
		c.at++
	}
	return text
}

// marked reports whether any of the combatants bears this marker.
func (s *State) marked(ids []view.ID, text string) bool {
	return slices.ContainsFunc(ids, func(id view.ID) bool {
		_, bears := s.Unit(id).Condition.Common().Bears(Status{Name: StatusName(text), Marker: true})
		return bears
	})
}

func changeMod(c *Call) Effect {
	ids := c.Several()
	c.refuseSplitName()
	stat := Maybe[ModStat](c, "all")
	if stat == "" {
		stat = Maybe(c, c.Game.Flags...)
	}
	if stat == "" {
		stat = OneOf(c, c.Game.Mods...)
	}
	if c.Keyword("off") {
		return func() {
			for _, id := range ids {
				c.DropMods(id, func(m Mod) bool { return m.Stat == stat || stat == "all" })
			}
		}
	}
	if !slices.Contains(c.Game.Mods, stat) {
		c.unexpected()
	}
	mod := Mod{Stat: stat, Amount: c.Signed()}
	mod.Only = c.filter()
	timerFor := c.duration(Timer{Until: UntilScene})
	mod.Only = append(mod.Only, c.filter()...)
	return func() {
		for _, id := range ids {
			mod.Timer = timerFor(id)
			c.Modify(id, mod)
		}
	}
}

// filter takes "only WORDS", in a game that has filters.
func (c *Call) filter() []string {
	if c.Game.Filters == nil || !c.Keyword("only") {
		return nil
	}
	return c.Game.Filters.Read(c)
}

// AtDuration reports whether a duration stands next.
func (c *Call) AtDuration() bool { return c.AtKeyword(durationWords...) }
