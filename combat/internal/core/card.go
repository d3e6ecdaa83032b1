package core

import (
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// SetLine writes the command that sets a field, from a form or a guide. It keeps a card a card, because
// one number that the GM happens to know is not the whole sheet.
func SetLine(s *State, id view.ID, key, value string) string {
	u := s.Unit(id)
	start, rest := "set "+grammar.Quote(u.Name())+" ", grammar.Quote(key)+" "+value
	if s.Game.KeepCard == nil || !u.Sheet.IsCard() || key == "card" {
		return start + rest
	}
	if cmd, refusal := grammar.Parse(start + rest); refusal == nil {
		if after, refusal := new(Scratch).Apply(s, cmd); refusal == nil && !after.Unit(id).Sheet.IsCard() {
			return start + "as card " + rest
		}
	}
	return start + rest
}

// readAsCard takes "as card", in a game whose sheets can be kept so.
func (c *Call) readAsCard() bool {
	if c.Game.KeepCard == nil || !c.Keyword("as") {
		return false
	}
	OneOf(c, "card")
	return true
}
