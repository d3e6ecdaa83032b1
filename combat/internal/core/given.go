package core

import "slices"

// Overruled reports whether the command starts with "!".
func (c *Call) Overruled() bool { return c.cmd.Overrule }

// RollsGiven is how many rolls the command gives.
func (c *Call) RollsGiven() int { return len(c.cmd.rolls) }

// IgnoreRoll accepts the command's roll at this place, counted from 0, and does not use it.
func (c *Call) IgnoreRoll(i int) {
	if i < len(c.cmd.rolls) {
		c.cmd.rolls = slices.Delete(slices.Clone(c.cmd.rolls), i, i+1)
	}
}
