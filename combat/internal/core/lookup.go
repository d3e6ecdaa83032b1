package core

import (
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Verb returns the row with exactly this name, or nil.
func (g *Game) Verb(name string) *Verb {
	for i := range g.Verbs {
		if g.Verbs[i].Name == name {
			return &g.Verbs[i]
		}
	}
	return nil
}

func (g *Game) verbNames() []string {
	names := make([]string, 0, len(g.Verbs)+3)
	for _, v := range g.Verbs {
		names = append(names, v.Name)
	}
	return append(names, grammar.Undo, grammar.Redo, grammar.Amend)
}

func (c *Call) findVerb() {
	game := c.Game
	c.verb = game.Verb(c.cmd.Verb)
	if c.verb != nil {
		return
	}
	name, known := words.Match(c.cmd.Verb, game.verbNames())
	c.verb = game.Verb(name)
	if c.verb != nil {
		return
	}
	typed := view.Text(c.cmd.Verb)
	if known {
		c.Fail("command.history", typed)
	}
	if system, ok := game.Foreign[words.Fold(c.cmd.Verb)]; ok {
		c.Fail("command.foreign", typed, view.Term("system", system), view.Term("system", game.System))
	}
	if near, ok := words.Nearest(c.cmd.Verb, game.verbNames()); ok {
		c.Fail("command.near", typed, view.Text(near))
	}
	c.Fail("command.unknown", typed)
}

// resolveNext replaces next with the command that it stands for, so that the save says what was done.
func (c *Call) resolveNext() {
	c.viaNext = true
	line := c.next()
	if line == "" || c.More() {
		return
	}
	step, refusal := grammar.Parse(line)
	if refusal != nil {
		panic(bailout{refusal})
	}
	step.Overrule, step.Seated, step.Rolls = c.cmd.Overrule, c.cmd.Seated, c.cmd.Rolls
	if c.cmd.Who.Text != "" {
		step.Who = c.cmd.Who
	}
	c.cmd = step
	c.findVerb()
}

func (c *Call) findSpeaker() {
	who := c.cmd.Who
	if who.End == 0 {
		return
	}
	c.all = who.Kind == grammar.Word && strings.EqualFold(words.Fold(who.Text), "all")
	if c.all {
		return
	}
	c.who = c.Named(who.Text).ID
	if c.who == 0 {
		i, complaint := Resolve(who.Text, view.Say("what.combatant"), c.Names())
		c.FailOn(complaint)
		c.who = c.Units[i].ID
	}
}
