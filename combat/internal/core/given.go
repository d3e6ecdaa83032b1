package core

import (
	"slices"
	"strconv"
)

// Overruled reports whether the command starts with "!".
func (c *Call) Overruled() bool { return c.cmd.Overrule }

// RollsGiven is how many rolls the command gives.
func (c *Call) RollsGiven() int { return len(c.cmd.Rolls) }

// RollGiven reports whether the command has anything for its next roll, even a question mark.
func (c *Call) RollGiven() bool { return c.rolled < len(c.cmd.Rolls) }

// IgnoreRollsOnRecord is IgnoreRolls, but the saved command keeps a number for each roll. Use it when
// the command would mean something else if amend repeated it without them.
func (c *Call) IgnoreRollsOnRecord() {
	for _, typed := range c.cmd.Rolls {
		c.made = append(c.made, strconv.Itoa(typed.Total))
	}
	c.IgnoreRolls()
}

// IgnoreRoll accepts the command's roll at this place, counted from 0, and does not use it.
func (c *Call) IgnoreRoll(i int) {
	if i < len(c.cmd.Rolls) {
		c.cmd.Rolls = slices.Delete(slices.Clone(c.cmd.Rolls), i, i+1)
	}
}
