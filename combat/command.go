package combat

import "engage/combat/internal/grammar"

// A Command is one line of the command language. It comes from Parse.
type Command struct{ parsed grammar.Command }

// Parse reads a line: [!] [NAME:] VERB [ARGUMENTS] [= ROLL, ROLL ...].
func Parse(line string) (Command, error) {
	parsed, refusal := grammar.Parse(line)
	if refusal != nil {
		return Command{}, refusal
	}
	return Command{parsed}, nil
}

// String returns the line as it was typed.
func (c Command) String() string { return c.parsed.String() }

// HasRolls reports whether the command says what was rolled.
func (c Command) HasRolls() bool { return len(c.parsed.Rolls) > 0 }

// RollsGiven counts the rolls after "=", with those that "?" leaves to the program.
func (c Command) RollsGiven() int { return len(c.parsed.Rolls) }

// Quote writes a name as a command needs it.
func Quote(name string) string { return grammar.Quote(name) }

// Verb returns the verb as it was typed. A Preview has the one that it stands for in a fight.
func (c Command) Verb() string { return c.parsed.Verb }

// Speaker returns the name before the verb as it was typed, or "". A Preview has whom it stands for.
func (c Command) Speaker() string { return c.parsed.Who.Text }

// IsRuling reports whether the command overrules the rules, with a leading "!".
func (c Command) IsRuling() bool { return c.parsed.Overrule }

// AsRuling returns the command with a leading "!".
func (c Command) AsRuling() Command {
	c.parsed.Overrule = true
	return c
}

// WithRoll returns the command with one more roll, written as it would be after "=": a total, [faces],
// dice, or "?" to let the program roll.
func (c Command) WithRoll(roll string) (Command, error) {
	parsed, refusal := c.parsed.WithRoll(roll)
	if refusal != nil {
		return c, refusal
	}
	parsed.Seated = c.parsed.Seated
	return Command{parsed}, nil
}

// Rewrites reports whether the command acts on a fight's history: undo, redo or amend.
func (c Command) Rewrites() bool {
	return c.parsed.Verb == grammar.Undo || c.parsed.Verb == grammar.Redo || c.parsed.Verb == grammar.Amend
}
