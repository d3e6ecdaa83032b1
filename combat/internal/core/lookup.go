package core

import (
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Verb returns the row with exactly this name, or nil.
func (r *Rules) Verb(name string) *Verb {
	for i := range r.Verbs {
		if r.Verbs[i].Name == name {
			return &r.Verbs[i]
		}
	}
	return nil
}

func (r *Rules) verbNames() []string {
	names := make([]string, 0, len(r.Verbs)+3)
	for _, v := range r.Verbs {
		names = append(names, v.Name)
	}
	return append(names, grammar.Undo, grammar.Redo, grammar.Amend)
}

func (c *Call) findVerb() {
	rules := c.Game.Rules()
	c.verb = rules.Verb(c.cmd.Verb)
	if c.verb != nil {
		return
	}
	name, known := words.Match(c.cmd.Verb, rules.verbNames())
	c.verb = rules.Verb(name)
	if c.verb != nil {
		return
	}
	typed := view.Text(c.cmd.Verb)
	if known {
		c.Fail("command.history", typed)
	}
	if system, ok := rules.Foreign[words.Fold(c.cmd.Verb)]; ok {
		c.Fail("command.foreign", typed, view.Term("system", system), view.Term("system", rules.System))
	}
	if near, ok := words.Nearest(c.cmd.Verb, rules.verbNames()); ok {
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
	step.Overrule, step.Rolls = c.cmd.Overrule, c.cmd.Rolls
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
