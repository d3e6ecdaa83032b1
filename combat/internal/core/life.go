package core

import (
	"slices"

	"engage/combat/view"
)

// A Life is one giving of a status. A status that was given twice holds while either life does, at
// the higher rank of those still running.
type Life struct {
	Rank  int   `json:"rank,omitempty"`
	Timer Timer `json:"timer,omitzero"`
}

// lives lists the status's lives, with the one that shows first.
func (s Status) lives() []Life { return append([]Life{{s.Rank, s.Timer}}, s.Beneath...) }

// living returns s with these lives in place of its own. It reports false if there is none.
func (s Status) living(lives []Life) (Status, bool) {
	if len(lives) == 0 {
		return s, false
	}
	s.Rank, s.Timer, s.Beneath = lives[0].Rank, lives[0].Timer, nil
	if len(lives) > 1 {
		s.Beneath = lives[1:]
	}
	return s, true
}

// without returns s less the lives whose timer passes the test. It reports false if none is left.
func (s Status) without(ends func(Timer) bool) (Status, bool) {
	return s.living(slices.DeleteFunc(s.lives(), func(l Life) bool { return ends(l.Timer) }))
}

// Untimed returns what would be left of s once every timer had run out. It reports false if nothing would.
func (s Status) Untimed() (Status, bool) { return s.without(Timer.Runs) }

// prolonged returns s with one more life. A life that another makes pointless is left out.
func (s Status) prolonged(life Life, kind StatusKind) Status {
	covers := func(a, b Life) bool {
		endless := !a.Timer.Runs() && !kind.Fleeting
		return a.Rank >= b.Rank && (endless || a.Timer.Until == b.Timer.Until && a.Timer.More >= b.Timer.More)
	}
	lives := s.lives()
	if slices.ContainsFunc(lives, func(old Life) bool { return covers(old, life) }) {
		return s
	}
	lives = slices.DeleteFunc(lives, func(old Life) bool { return covers(life, old) })
	lives = slices.Insert(lives, 0, life)
	slices.SortStableFunc(lives, func(a, b Life) int {
		if a.Rank != b.Rank {
			return b.Rank - a.Rank
		}
		return b.Timer.More - a.Timer.More
	})
	s, _ = s.living(lives)
	return s
}

// EndLives ends the lives that pass the test, and with its last life a status.
func (d *Draft) EndLives(id view.ID, ends func(Status, Timer) bool) {
	statuses := d.Unit(id).Condition.Common().Statuses
	affected := func(s Status) bool {
		return ends(s, s.Timer) || slices.ContainsFunc(s.Beneath, func(l Life) bool { return ends(s, l.Timer) })
	}
	if !slices.ContainsFunc(statuses, affected) {
		return
	}
	var kept []Status
	for _, s := range statuses {
		left, holds := s.without(func(t Timer) bool { return ends(s, t) })
		if !holds {
			d.logStatus("log.status_off", id, s)
			continue
		}
		if left.Rank != s.Rank {
			d.logStatus("log.status_eased", id, left)
		}
		kept = append(kept, left)
	}
	d.EditCondition(id).Common().Statuses = kept
}

// Lapse ends a fleeting status in its usual way, which leaves any life with a stated duration.
func (d *Draft) Lapse(id view.ID, name StatusName) {
	d.EndLives(id, func(s Status, t Timer) bool { return s.Name == name && !s.Marker && !t.Runs() })
}

// ShiftRounds adds rounds to all that a combatant bears for a number of them. Taking rounds away
// ends nothing: what is in its last round stays so.
func (d *Draft) ShiftRounds(id view.ID, rounds int) {
	shifts := func(t Timer) bool { return t.Until == UntilRound && t.More+rounds >= 0 }
	c := d.Unit(id).Condition.Common()
	for i, s := range c.Statuses {
		lives := s.lives()
		for j := range lives {
			if shifts(lives[j].Timer) {
				lives[j].Timer.More = Clamp(lives[j].Timer.More + rounds)
				d.EditCondition(id).Common().Statuses[i], _ = s.living(lives)
			}
		}
	}
	for i, m := range c.Mods {
		if shifts(m.Timer) {
			d.EditCondition(id).Common().Mods[i].Timer.More = Clamp(m.Timer.More + rounds)
		}
	}
}

// lasting returns the statuses that would outlast every timer, and are aimed at nobody.
func lasting(statuses []Status) (kept []Status) {
	for _, s := range statuses {
		if left, lasts := s.Untimed(); lasts && s.Of == 0 {
			kept = append(kept, left)
		}
	}
	return kept
}

func (s Status) equal(other Status) bool {
	return s.SameAs(other) && s.Of == other.Of && slices.Equal(s.lives(), other.lives())
}
