package core

import (
	"slices"

	"engage/combat/view"
)

// A Life is one application of a status, with its own rank and timer. A status that was given twice
// lasts until both lives end, at the highest rank of those still running.
type Life struct {
	Rank  int   `json:"rank,omitempty"`
	Timer Timer `json:"timer,omitzero"`
}

// lives lists the status's lives, with the one that shows first.
func (s Status) lives() []Life { return append([]Life{{s.Rank, s.Timer}}, s.Beneath...) }

// withLives returns s with these lives in place of its own. It reports false if there is none.
func (s Status) withLives(lives []Life) (Status, bool) {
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
	return s.withLives(slices.DeleteFunc(s.lives(), func(l Life) bool { return ends(l.Timer) }))
}

// untimed returns what would be left of s once every timer had run out. It reports false if nothing would.
func (s Status) untimed() (Status, bool) { return s.without(Timer.Runs) }

// withLife returns s with one more life. A life is dropped if another is as strong and lasts as long.
func (s Status) withLife(life Life, kind StatusKind) Status {
	covers := func(a, b Life) bool {
		endless := !a.Timer.Runs() && !kind.Fleeting
		longer := a.Timer.More >= b.Timer.More
		a.Timer.More = b.Timer.More
		return a.Rank >= b.Rank && (endless && b.Timer.Power == "" || longer && a.Timer == b.Timer)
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
	s, _ = s.withLives(lives)
	return s
}

// EndLives ends the lives that pass the test. A status ends with its last life.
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

// Lapse ends a fleeting status by its own rule. Lives that were given a duration go on.
func (d *Draft) Lapse(id view.ID, name StatusName) {
	d.EndLives(id, func(s Status, t Timer) bool { return s.Name == name && !s.Marker && !t.Runs() })
}

// ShiftRounds lengthens or shortens a combatant's statuses and modifiers that are timed in rounds.
// It ends none: one that is in its last round is not shortened.
func (d *Draft) ShiftRounds(id view.ID, rounds int) {
	shifts := func(t Timer) bool { return t.Until == UntilRound && t.More+rounds >= 0 }
	c := d.Unit(id).Condition.Common()
	if !c.hasTimer(shifts) {
		return
	}
	for i, s := range c.Statuses {
		lives := s.lives()
		for j := range lives {
			if shifts(lives[j].Timer) {
				lives[j].Timer.More = Clamp(lives[j].Timer.More + rounds)
				d.EditCondition(id).Common().Statuses[i], _ = s.withLives(lives)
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
		if left, lasts := s.untimed(); lasts && s.Of == 0 {
			kept = append(kept, left)
		}
	}
	return kept
}

func (s Status) equal(other Status) bool {
	return s.SameAs(other) && s.Of == other.Of && slices.Equal(s.lives(), other.lives())
}
