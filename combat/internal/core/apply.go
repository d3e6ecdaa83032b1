package core

import (
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Verb is one row of the table that defines what is legal. Applying, previews, menus, completion
// and the forecast all go through its guard.
type Verb struct {
	Name  string
	Usage string // its arguments, for help and for refusals
	Group view.Group
	Seat  Licence
	// Anytime keeps it legal after the fight has ended.
	Anytime bool
	// Guard reads the arguments, states the rules and returns the effect. It edits and rolls nothing.
	// It states the rules about who and when before it reads an argument, so that a menu can ask it
	// whether the verb is possible at all.
	Guard func(c *Call) Effect
	// Guide asks the questions that lead to a whole command, and returns it. Nil means the verb alone.
	Guide func(g *Guide) string
}

// An Effect carries out a command that its guard has accepted.
type Effect func()

// A Result is what an accepted command leads to.
type Result struct {
	State *State
	Verb  string // the one that was carried out: what next stood for, if anything
	Text  string // the command with names in full and every die; applying it again gives the same State
	Log   []view.Entry
}

// Apply carries out a command. A refusal changes nothing.
func Apply(s *State, cmd grammar.Command) (Result, *view.Refusal) { return newCall(s, cmd).apply() }

func (c *Call) apply() (Result, *view.Refusal) {
	if refusal := c.run(); refusal != nil {
		return Result{}, refusal
	}
	text := c.text()
	if len(text) > grammar.MaxLine {
		return Result{}, grammar.TooLong()
	}
	return Result{State: c.Commit(), Verb: c.verb.Name, Text: text, Log: c.log}, nil
}

// A Scratch applies commands without a log and reuses its memory, for forecasts. Only one goroutine may use it.
type Scratch struct {
	call  Call
	draft Draft
}

// Apply is like the function Apply, but returns only the state.
func (w *Scratch) Apply(s *State, cmd grammar.Command) (*State, *view.Refusal) {
	w.draft = Draft{State: *s, Quiet: true, base: s}
	w.call = Call{Draft: &w.draft, cmd: cmd}
	if refusal := w.call.run(); refusal != nil {
		return nil, refusal
	}
	return w.draft.Commit(), nil
}

// Preview works out what a command would do. It draws no die, and a roll that is not given yet is
// no reason to refuse.
func Preview(s *State, cmd grammar.Command) view.Preview { return rehearse(s, cmd).preview }

func rehearse(s *State, cmd grammar.Command) *Call {
	c := newCall(s, cmd)
	c.Quiet, c.Previewing = true, true
	refusal := c.run()
	c.preview.Refusal, c.preview.Caution = refusal, c.caution
	if c.verb != nil {
		c.preview.Verb = c.verb.Name
	}
	if !c.all {
		c.preview.Who = c.who
	}
	return c
}

// Vet returns the guard's verdict on a line. A line that is only short of arguments passes.
func Vet(s *State, line string) *view.Refusal {
	cmd, refusal := grammar.Parse(line)
	if refusal != nil {
		return refusal
	}
	c := newCall(s, cmd)
	c.Quiet = true
	if refusal := c.guardOnly(); refusal != nil && !c.ranOutOfArgs {
		return refusal
	}
	return c.broken
}

func newCall(s *State, cmd grammar.Command) *Call { return &Call{Draft: s.Draft(), cmd: cmd} }

func (c *Call) guardOnly() (refusal *view.Refusal) {
	defer catch(&refusal)
	c.guard()
	return nil
}

func (c *Call) run() (refusal *view.Refusal) {
	defer catch(&refusal)
	effect := c.guard()
	c.refuseToSkipSecret()
	if c.broken != nil && !c.cmd.Overrule && !c.Previewing {
		return c.broken
	}
	if !c.caution.IsZero() {
		c.LogBoth(c.caution, view.Message{})
	}
	c.endBuilding()
	effect()
	c.Game.Conclude(c)
	c.refuseSpareRolls()
	if c.broken != nil && !c.cmd.Overrule {
		return c.broken
	}
	c.logRuling()
	if !c.Previewing {
		c.settle()
	}
	return nil
}

func (c *Call) guard() Effect {
	c.admitSeat()
	c.findVerb()
	denyUnless(c.permits(c.verb))
	if c.verb.Name == "next" {
		c.resolveNext()
		denyUnless(c.permits(c.verb))
	}
	c.findSpeaker()
	if !c.verb.Anytime && c.Flow.Common().Phase == view.Over {
		c.Fail("flow.over")
	}
	effect := c.verb.Guard(c)
	if c.cmd.Size-c.spelledOut > grammar.MaxCommand {
		panic(bailout{grammar.TooLong()})
	}
	if c.More() {
		c.unexpected()
	}
	if c.all && !c.allRead {
		c.Fail("syntax.no_all", view.Text(c.verb.Name))
	}
	return effect
}

func (c *Call) logRuling() {
	if !c.cmd.Overrule || c.Quiet {
		return
	}
	ruling := view.Entry{Message: view.Say("log.ruling_plain"), Audience: view.GMOnly, Event: view.RulingEvent}
	if c.broken != nil {
		ruling.Message = view.Say("log.ruling", c.broken.Message, view.Text(c.broken.Rule))
	}
	c.log = slices.Insert(c.log, 0, ruling)
}
