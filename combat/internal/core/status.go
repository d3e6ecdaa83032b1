package core

import (
	"slices"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// StatusName names a status of a game, or is the text of a free marker.
type StatusName string

// A StatusKind is a status that a game knows.
type StatusKind struct {
	Name    StatusName
	Harmful bool
	Ranked  bool // written name:rank; of two ranks the higher stays
	Aimed   bool // written name:combatant
	// Fleeting marks one that ends by a rule of its own, unless it was given a duration.
	Fleeting bool
	// Verb is set for a status that only its own command can start, such as riding by mount.
	Verb string
}

// A Status is one that a combatant has.
type Status struct {
	Name   StatusName `json:"name"`
	Marker bool       `json:"marker,omitempty"` // the GM's own word, with no rule behind it
	// Managed is set for one that the game's rules put on, and alone take off. See ManagedKind.
	Managed bool    `json:"managed,omitempty"`
	Rank    int     `json:"rank,omitempty"`
	Of      view.ID `json:"of,omitempty"`
	Timer   Timer   `json:"timer,omitzero"`
	// Beneath holds its other lives. The first takes over when Timer runs out. It is never edited in place.
	Beneath []Life `json:"beneath,omitempty"`
}

// Status returns the game's status of this name, if the combatant has it.
func (c *Condition) Status(name StatusName) (Status, bool) {
	if i := c.statusIndex(name); i >= 0 {
		return c.Statuses[i], true
	}
	return Status{}, false
}

func (c *Condition) statusIndex(name StatusName) int {
	for i := range c.Statuses {
		if s := &c.Statuses[i]; s.Name == name && !s.Marker {
			return i
		}
	}
	return -1
}

// Is reports whether the combatant has the game's status of this name.
func (c *Condition) Is(name StatusName) bool { return c.statusIndex(name) >= 0 }

// Bears returns the combatant's status or marker that has the same name as like.
func (c *Condition) Bears(like Status) (Status, bool) {
	if i := slices.IndexFunc(c.Statuses, like.SameAs); i >= 0 {
		return c.Statuses[i], true
	}
	return Status{}, false
}

// SameAs reports whether both are the same status or marker, whatever their ranks and timers.
func (s Status) SameAs(other Status) bool {
	return s.Marker == other.Marker && s.Managed == other.Managed &&
		(s.Name == other.Name || s.Marker && words.Same(string(s.Name), string(other.Name)))
}

// PutStatus gives a combatant a status, or one more life of it. One that is aimed at someone else
// takes the old one's place. It logs nothing.
func (d *Draft) PutStatus(id view.ID, s Status) {
	c := d.EditCondition(id).Common()
	switch i := slices.IndexFunc(c.Statuses, s.SameAs); {
	case i < 0:
		c.Statuses = append(c.Statuses, s)
	case c.Statuses[i].Of != s.Of:
		c.Statuses[i] = s
	default:
		kind, _ := d.Game.status(string(s.Name))
		c.Statuses[i] = c.Statuses[i].withLife(Life{s.Rank, s.Timer}, kind)
	}
}

// Inflict is PutStatus with a line in the log.
func (d *Draft) Inflict(id view.ID, s Status) {
	old, had := d.Unit(id).Condition.Common().Bears(s)
	d.PutStatus(id, s)
	if had && old.Rank > s.Rank {
		d.logStatus("log.status_kept", id, old)
	} else {
		d.logStatus("log.status_on", id, s)
	}
}

// DropStatuses takes away the statuses that pass the test, and logs each.
func (d *Draft) DropStatuses(id view.ID, test func(Status) bool) {
	statuses := d.Unit(id).Condition.Common().Statuses
	if !slices.ContainsFunc(statuses, test) {
		return
	}
	for _, s := range statuses {
		if test(s) {
			d.logStatus("log.status_off", id, s)
		}
	}
	c := d.EditCondition(id).Common()
	c.Statuses = slices.DeleteFunc(c.Statuses, test)
}

// Lift takes away the game's status of this name, if the combatant has it.
func (d *Draft) Lift(id view.ID, name StatusName) {
	if d.Unit(id).Condition.Common().Is(name) {
		d.DropStatuses(id, func(s Status) bool { return s.Name == name && !s.Marker })
	}
}

func (d *Draft) logStatus(key string, id view.ID, s Status) {
	if d.Quiet {
		return
	}
	m := view.Say(key, d.Unit(id).Said(), d.SayStatus(s))
	if s.Marker {
		d.LogAbout(id, m, view.Message{})
	} else {
		d.LogBoth(m, m)
	}
}
