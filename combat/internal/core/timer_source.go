package core

import (
	"slices"

	"engage/combat/view"
)

// sayTimer words the time that is left, and names the combatant on whom it depends. It says nothing if s does not hold
// that combatant, as when they are hidden from the players.
func (s *State) sayTimer(t Timer) view.Message {
	switch {
	case t.Of == 0:
		return t.Said()
	case !s.Has(t.Of):
		return view.Message{}
	case t.Until == untilFall:
		return view.Say("label.while", s.Unit(t.Of).Said())
	}
	return view.Say("label.start_of", s.Unit(t.Of).Said())
}

// StartTurn ends whatever lasts until the start of this combatant's turn (10.4).
func (d *Draft) StartTurn(id view.ID) {
	d.Expire(id, UntilStart)
	d.endTimers(func(t Timer) bool { return t.Until == UntilStart && t.Of == id })
}

// AtTurnStart returns u as it will be once its turn has begun.
func (u Unit) AtTurnStart() Unit {
	ends := func(t Timer) bool { return t.Names(UntilStart) && (t.Of == 0 || t.Of == u.ID) }
	if !u.Condition.Common().hasTimer(ends) {
		return u
	}
	u.Condition = u.Condition.Clone()
	c := u.Condition.Common()
	var kept []Status
	for _, s := range c.Statuses {
		if left, holds := s.without(ends); holds {
			kept = append(kept, left)
		}
	}
	c.Statuses, c.Mods = kept, slices.DeleteFunc(c.Mods, func(m Mod) bool { return ends(m.Timer) })
	return u
}

// endWithFallen ends whatever was to last while a combatant stands, if that combatant has fallen. It reports whether
// anything ended.
func (d *Draft) endWithFallen() bool {
	return d.endTimers(func(t Timer) bool {
		return t.Until == untilFall && d.Has(t.Of) && d.Unit(t.Of).Condition.Common().State != view.Up
	})
}

// endTimers ends everyone's lives and modifiers whose timer passes the test, and reports whether there were any.
func (d *Draft) endTimers(ends func(Timer) bool) (ended bool) {
	for _, u := range d.Units {
		ended = d.EndTimersOf(u, ends) || ended
	}
	return ended
}

// EndTimersOf ends one combatant's lives and modifiers whose timer passes the test, and reports whether there were any.
func (d *Draft) EndTimersOf(u Unit, ends func(Timer) bool) bool {
	if !u.Condition.Common().hasTimer(ends) {
		return false
	}
	d.EndLives(u.ID, func(_ Status, t Timer) bool { return ends(t) })
	d.DropMods(u.ID, func(m Mod) bool { return ends(m.Timer) })
	return true
}

// Timers yields the timer of each of the combatant's lives and modifiers.
func (c *Condition) Timers(yield func(Timer) bool) {
	c.hasTimer(func(t Timer) bool { return !yield(t) })
}

// hasTimer reports whether any life or modifier has a timer that passes the test.
func (c *Condition) hasTimer(test func(Timer) bool) bool {
	for i := range c.Statuses {
		if s := &c.Statuses[i]; test(s.Timer) || slices.ContainsFunc(s.Beneath, func(l Life) bool { return test(l.Timer) }) {
			return true
		}
	}
	for i := range c.Mods {
		if test(c.Mods[i].Timer) {
			return true
		}
	}
	return false
}

// renumbered returns t with the combatant on whom it depends renumbered by newID. If the new ID is 0, the players do not
// know when it ends, and the zero Timer is returned.
func (t Timer) renumbered(newID func(view.ID) view.ID) Timer {
	if t.Of == 0 {
		return t
	}
	t.Of = newID(t.Of)
	if t.Of == 0 {
		return Timer{}
	}
	return t
}

// renumberTimers returns a copy of statuses with the timer of each life renumbered.
func renumberTimers(statuses []Status, newID func(view.ID) view.ID) []Status {
	statuses = slices.Clone(statuses)
	for i, s := range statuses {
		lives := s.lives()
		for j := range lives {
			lives[j].Timer = lives[j].Timer.renumbered(newID)
		}
		statuses[i], _ = s.withLives(lives)
	}
	return statuses
}
