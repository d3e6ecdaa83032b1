package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

const doorUsage = "NAME open|shut|lock|unlock|break|reveal"

// A doorAction is the word that the door verb takes.
type doorAction string

const (
	opened     doorAction = "open"
	shut       doorAction = "shut"
	lockDoor   doorAction = "lock"
	unlockDoor doorAction = "unlock"
	breakDoor  doorAction = "break"
	revealDoor doorAction = "reveal"
)

// readDoor takes the name of a door or a window, and returns its index in the terrain.
func (f fight) readDoor(c *core.Call) int {
	names := labelsOf(f.doors())
	if len(names) == 0 {
		c.Fail("terrain.no_doors")
	}
	name := names[c.Name(view.Term("piece", view.Door), names)]
	return slices.IndexFunc(f.Pieces(), func(p core.Piece) bool { return p.Kind.Opens() && p.Label == name })
}

func (f fight) door(c *core.Call) core.Effect {
	i := f.readDoor(c)
	action, door := core.OneOf(c, opened, shut, lockDoor, unlockDoor, breakDoor, revealDoor), piece(f.Pieces()[i])
	c.Require(action != opened || !door.Locked, "12.12", "terrain.is_locked", door.said(), view.Text(grammar.Quote(door.Label)))
	return f.changeDoor(c, i, action)
}

// doorReach is how near a door must be to be opened or shut. It allows for places being in whole metres.
const doorReach = horror.MeleeReach + 1

func (p piece) isWithinReach(u unit) bool { return p.metresFrom(u.At) <= doorReach }

// handleDoor returns the guard of a combatant's opening or shutting a door, which takes a move action.
// Trying a locked one takes it too, and is how the players learn of the lock.
func handleDoor(action doorAction) guardFunc {
	return func(f fight, c *core.Call) core.Effect {
		u := f.ableDoer(c)
		pay := f.afford(c, u, moveAction)
		i := f.readDoor(c)
		door := piece(f.Pieces()[i])
		if door.Open == (action == opened) {
			c.Fail("terrain.is_so_already", door.said())
		}
		c.Require(door.isWithinReach(u), "7.2", "terrain.out_of_reach", u.Said(), door.said(), view.Number(doorReach))
		c.AskGMIf(door.Kind == view.Window) // Only the GM knows whether it is made to open.
		if door.Locked {
			return func() {
				pay()
				if m := view.Say("terrain.log_tried", u.Said(), door.said()); f.KnowsPiece(core.Piece(door)) {
					c.LogAbout(u.id, m, view.Message{})
				} else {
					c.LogBoth(m, view.Message{})
				}
			}
		}
		change := f.changeDoor(c, i, action)
		return func() {
			pay()
			change()
		}
	}
}

func (f fight) changeDoor(c *core.Call, i int, action doorAction) core.Effect {
	chart := f.Chart()
	before := chart[i].Piece
	door := &chart[i].Piece
	switch action {
	case opened, breakDoor:
		door.Open, door.Locked = true, false
	case shut:
		door.Open = false
	case lockDoor:
		door.Open, door.Locked = false, true
	case unlockDoor:
		door.Locked = false
	case revealDoor:
	}
	if chart[i].Seen && !door.Secret && door.Open != before.Open {
		chart[i].Moved = !chart[i].Moved
	}
	uncovers := door.Secret && (door.Open || action == revealDoor)
	if uncovers {
		chart = uncover(chart, i, action == revealDoor || f.isAnyPCAt(piece(before)))
		if !chart.Pieces().Valid() { // its doorway makes more segments
			c.Fail("limit.terrain", view.Number(core.MaxSegments))
		}
	}
	if before.Open {
		f.cautionIfCaught(c, piece(*door))
	}
	return func() {
		if uncovers || door.Open != before.Open || door.Locked != before.Locked {
			f.redraw(chart)
		}
		f.logDoor(action, before, *door)
	}
}

func (f fight) isAnyPCAt(door piece) bool {
	return slices.ContainsFunc(f.where(f.explores), door.isWithinReach)
}

// logDoor keeps from the players a lock, which they cannot tell by looking, and a movement that their map does not show.
func (f fight) logDoor(action doorAction, before, door core.Piece) {
	name := view.Text(door.Label)
	if before.Secret && !door.Secret || action == revealDoor {
		f.logPiece(door, "terrain.log_uncovered", name)
	}
	if moved := door.Open || before.Open || action == shut; moved && action != unlockDoor && action != revealDoor {
		if key := piece(door).movedKey(); !f.Quiet && f.ShowsOpen(door) != f.Before().ShowsOpen(door) {
			f.Log(key, name)
		} else {
			f.LogGM(key, name)
		}
	}
	switch action {
	case lockDoor:
		f.LogGM("terrain.log_locked", name)
	case unlockDoor:
		f.LogGM("terrain.log_unlocked", name)
	}
}

// movedKey is the log's key for a door or a window that has just been opened or shut.
func (p piece) movedKey() string {
	switch {
	case p.Kind == view.Window && p.Open:
		return "terrain.log_window_opened"
	case p.Kind == view.Window:
		return "terrain.log_window_shut"
	case p.Open:
		return "terrain.log_opened"
	}
	return "terrain.log_shut"
}
