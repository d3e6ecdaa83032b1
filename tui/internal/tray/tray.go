// Package tray keeps the rolls and status lines that were pasted from a chat, until the fight has a use for them.
package tray

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/chat"
	"engage/tui/internal/host"
)

// A Slip is one roll, or one status line, from a pasted chat.
type Slip struct {
	chat.Roll
	ID     SlipID
	Owners []string // whom the speaker stands for; none while that is in doubt
	taken  bool     // a step has used it, or it was dropped
	step   int      // the step that used it, or 0
}

// A SlipID numbers the slips of a tray from 1, in the order that they were pasted.
type SlipID int

// A Tray holds every slip that was pasted, in the chat's order. Those that were taken stay, so that they are
// known when they are pasted again, and so that undo can give them back. Its methods return a new tray.
type Tray []Slip

// MostPerPaste keeps a whole evening's log from burying the rolls that are wanted now.
const MostPerPaste = 100

// Where returns the slips that pass a test.
func (t Tray) Where(keep func(Slip) bool) Tray {
	return slices.DeleteFunc(slices.Clone(t), func(s Slip) bool { return !keep(s) })
}

// Waiting returns the slips that have been neither used nor dropped.
func (t Tray) Waiting() Tray { return t.Where(func(s Slip) bool { return !s.taken }) }

// IDs lists the slips by number.
func (t Tray) IDs() (ids []SlipID) {
	for _, s := range t {
		ids = append(ids, s.ID)
	}
	return ids
}

// With adds the rolls of a selection that are new, each before the next one that is known.
func (t Tray) With(selection []chat.Roll) Tray {
	var known []chat.Roll
	for _, s := range t {
		known = append(known, s.Roll)
	}
	t = slices.Clone(t)
	before := map[int]Tray{}
	var fresh Tray
	id := SlipID(len(t)) // slips are never removed, so this is the highest ID
	for i, at := range chat.Recognise(selection, known) {
		if at < 0 {
			id++
			fresh = append(fresh, Slip{Roll: selection[i], ID: id})
			continue
		}
		t[at].Roll, before[at], fresh = t[at].SeenAgain(selection[i]), fresh, nil
	}
	var merged Tray
	for i, s := range t {
		merged = append(append(merged, before[i]...), s)
	}
	return append(merged, fresh...)
}

// Edited applies an edit to every slip.
func (t Tray) Edited(edit func(*Slip)) Tray {
	t = slices.Clone(t)
	for i := range t {
		edit(&t[i])
	}
	return t
}

// TakenBy marks slips as used by a step. Step 0 drops them, so that no undo gives them back.
func (t Tray) TakenBy(step int, ids []SlipID) Tray {
	return t.Edited(func(s *Slip) {
		if slices.Contains(ids, s.ID) {
			s.taken, s.step = true, step
		}
	})
}

// Answer returns the oldest slip that could be this roll, other than those already used. One with no
// speaker serves anyone, but only if the GM is being asked for the roll. A slip that names the
// roller's present erosion was surely meant for this roll, and so comes before older ones, as does one
// that replaces them.
func (t Tray) Answer(roll view.Roll, asked bool, used []SlipID) (oldest Slip, found bool) {
	for _, s := range t {
		theirs := slices.Contains(s.Owners, roll.Who) || asked && s.Speaker == "" && s.Owners == nil
		if theirs && !s.taken && !slices.Contains(used, s.ID) && s.Answers(roll) {
			if s.StartsFromErosion(roll) {
				return s, true
			}
			if !found || s.Replaces(oldest, roll) {
				oldest, found = s, true
			}
		}
	}
	return oldest, found
}

// Replaces reports whether s is its speaker's second try at a pool: it has the dice that are due, and the earlier slip has not.
func (s Slip) Replaces(earlier Slip, roll view.Roll) bool {
	return s.Kind == chat.Pool && earlier.Kind == chat.Pool && s.Speaker == earlier.Speaker && earlier.Miscounts(roll) && !s.Miscounts(roll)
}

// Replaced returns the waiting slips that s replaces.
func (t Tray) Replaced(s Slip, roll view.Roll) Tray {
	before := t[:max(0, slices.IndexFunc(t, func(other Slip) bool { return other.ID == s.ID }))]
	return before.Waiting().Where(func(earlier Slip) bool { return s.Replaces(earlier, roll) })
}

// Across gives back what an undone step took, and takes it again on redo.
func (t Tray) Across(before, now host.Moment) Tray {
	return t.Edited(func(s *Slip) {
		switch {
		case s.step == 0:
		case now.Rewrites != before.Rewrites:
			s.taken = s.step <= now.Steps
		case !s.taken && now.Steps > before.Steps: // a new step has left nothing to redo
			s.step = 0
		}
	})
}

// Matched finds each speaker in the fight as it now is, and drops the status lines that have nothing
// to correct.
func (t Tray) Matched(now combat.Snapshot, board view.Board) Tray {
	t = t.Edited(func(s *Slip) {
		if s.Speaker == "" || s.taken {
			return
		}
		s.Owners = nil
		if names, sure := now.Speakers(s.Speaker); sure {
			s.Owners = names
		}
	})
	for i, s := range t {
		if s.Kind != chat.Change || s.taken {
			continue
		}
		if _, differs := s.Correction(board); !differs && s.Owners != nil || slices.ContainsFunc(t[i+1:], s.isAboutTheSameAs) {
			t[i].taken, t[i].step = true, 0
		}
	}
	return t
}
