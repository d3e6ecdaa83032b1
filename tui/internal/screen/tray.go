package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/chat"
	"engage/tui/internal/host"
)

// A slip is one roll, or one status line, from a pasted chat.
type slip struct {
	chat.Roll
	id     slipID
	owners []string // whom the speaker stands for; none while that is in doubt
	taken  bool     // by a step, or dropped
	step   int      // the one that took it, if any has
}

type slipID int

// A tray holds every slip that was pasted, in the chat's order. Those that were taken stay, so that they are
// known when they are pasted again, and so that undo can give them back. Its methods return a new tray.
type tray []slip

// mostPerPaste keeps a whole evening's log from burying the rolls that are wanted now.
const mostPerPaste = 100

func (t tray) where(keep func(slip) bool) tray {
	return slices.DeleteFunc(slices.Clone(t), func(s slip) bool { return !keep(s) })
}

func (t tray) waiting() tray { return t.where(func(s slip) bool { return !s.taken }) }

func (t tray) ids() (ids []slipID) {
	for _, s := range t {
		ids = append(ids, s.id)
	}
	return ids
}

// with adds the rolls of a selection that are new, each before the next one that is known.
func (t tray) with(selection []chat.Roll) tray {
	var known []chat.Roll
	for _, s := range t {
		known = append(known, s.Roll)
	}
	t = slices.Clone(t)
	before := map[int]tray{}
	var fresh tray
	id := slipID(len(t)) // none ever leaves
	for i, at := range chat.Recognise(selection, known) {
		if at < 0 {
			id++
			fresh = append(fresh, slip{Roll: selection[i], id: id})
			continue
		}
		t[at].Roll, before[at], fresh = t[at].SeenAgain(selection[i]), fresh, nil
	}
	var merged tray
	for i, s := range t {
		merged = append(append(merged, before[i]...), s)
	}
	return append(merged, fresh...)
}

func (t tray) dropping(ids []slipID) tray { return t.takenBy(0, ids) }

func (t tray) edited(edit func(*slip)) tray {
	t = slices.Clone(t)
	for i := range t {
		edit(&t[i])
	}
	return t
}

func (t tray) takenBy(step int, ids []slipID) tray {
	return t.edited(func(s *slip) {
		if slices.Contains(ids, s.id) {
			s.taken, s.step = true, step
		}
	})
}

// answer returns the oldest slip that could be this roll, other than those already used. One with no
// speaker serves anyone, but only if the GM is being asked for the roll. A slip that names the
// roller's present erosion was surely meant for this roll, and so comes before older ones.
func (t tray) answer(roll view.Roll, asked bool, used []slipID) (oldest slip, found bool) {
	for _, s := range t {
		theirs := slices.Contains(s.owners, roll.Who) || asked && s.Speaker == "" && s.owners == nil
		if theirs && !s.taken && !slices.Contains(used, s.id) && s.Answers(roll) {
			if s.StartsFromErosion(roll) {
				return s, true
			}
			if !found {
				oldest, found = s, true
			}
		}
	}
	return oldest, found
}

// across gives back what an undone step took, and takes it again on redo.
func (t tray) across(before, now host.Moment) tray {
	return t.edited(func(s *slip) {
		switch {
		case s.step == 0:
		case now.Rewrites != before.Rewrites:
			s.taken = s.step <= now.Steps
		case !s.taken && now.Steps > before.Steps: // a new step has left nothing to redo
			s.step = 0
		}
	})
}

// matched finds each speaker in the fight as it now is, and drops the status lines that have nothing
// to correct.
func (t tray) matched(fight *fightState) tray {
	t = t.edited(func(s *slip) {
		if s.Speaker == "" || s.taken {
			return
		}
		s.owners = nil
		if names, sure := fight.Snapshot.Speakers(s.Speaker); sure {
			s.owners = names
		}
	})
	for i, s := range t {
		if s.Kind != chat.Change || s.taken {
			continue
		}
		if _, differs := fight.correction(s); !differs && s.owners != nil || slices.ContainsFunc(t[i+1:], s.isAboutTheSameAs) {
			t[i].taken, t[i].step = true, 0
		}
	}
	return t
}

// offeredSlip returns the slip that Enter would take on the page, and the roll that it would be.
func (v fightView) offeredSlip() (slip, view.Roll, bool) {
	rolls := v.nextRolls()
	if len(rolls) == 0 {
		return slip{}, view.Roll{}, false
	}
	s, found := v.tray.answer(rolls[0], rolls[0].Asked, nil)
	return s, rolls[0], found
}
