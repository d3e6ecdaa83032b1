package core

import (
	"slices"

	"engage/combat/view"
)

// A Draft is a state being edited by one command. It copies each record the first time that it is
// edited, so a record fetched before an edit is stale after it. A refusal drops the draft.
type Draft struct {
	State
	// Quiet drops the log, for callers that play thousands of fights.
	Quiet bool

	base     *State
	ownUnits bool
	log      []view.Entry
	// reusesNumbers gives new mooks the lowest free numbers, as a repeated command once did.
	reusesNumbers bool
	told          map[view.ID]bool // by enemy: whether this command last told the players that it is located
}

// Draft starts an edit of s. A draft that is never committed also serves to read s.
func (s *State) Draft() *Draft { return &Draft{State: *s, base: s} }

// Commit returns the edited state. The draft must not be used again.
func (d *Draft) Commit() *State { return new(d.State) }

// EditSetup returns the setup, to be changed.
func (d *Draft) EditSetup() *Setup {
	if d.Setup == d.base.Setup {
		d.Setup = new(*d.Setup)
	}
	return d.Setup
}

// EditFlow returns the flow, to be changed.
func (d *Draft) EditFlow() FlowRecord {
	if d.Flow == d.base.Flow {
		d.Flow = d.Flow.Clone()
	}
	return d.Flow
}

// EditSheet returns a combatant's sheet, to be changed.
func (d *Draft) EditSheet(id view.ID) SheetRecord {
	u := &d.units()[d.index(id)]
	if u.Sheet == d.base.Unit(id).Sheet {
		u.Sheet = u.Sheet.Clone()
	}
	return u.Sheet
}

// EditCondition returns a combatant's condition, to be changed.
func (d *Draft) EditCondition(id view.ID) ConditionRecord {
	u := &d.units()[d.index(id)]
	if u.Condition == d.base.Unit(id).Condition {
		u.Condition = u.Condition.Clone()
	}
	return u.Condition
}

// Before returns the state that the draft started from.
func (d *Draft) Before() *State { return d.base }

// Edited yields the combatants whose records are no longer those that the draft started with.
func (d *Draft) Edited(yield func(Unit) bool) {
	if !d.ownUnits {
		return
	}
	for _, u := range d.Units {
		if u != d.base.Unit(u.ID) && !yield(u) {
			return
		}
	}
}

func (d *Draft) units() []Unit {
	if !d.ownUnits {
		d.Units, d.ownUnits = slices.Clone(d.Units), true
	}
	return d.Units
}

// insert appends u under a new ID.
func (d *Draft) insert(u Unit) view.ID {
	d.EditSetup().Issued++
	u.ID = view.ID(d.Setup.Issued)
	d.Units = append(d.units(), u)
	return u.ID
}

// replace swaps in u's records. They must be copies that no other state shares.
func (d *Draft) replace(u Unit) { d.units()[d.index(u.ID)] = u }

func (d *Draft) delete(id view.ID) {
	d.dropFromLineups(id)
	d.endTimers(func(t Timer) bool { return t.Of == id })
	d.forgetVoice(id)
	i := d.index(id)
	d.retireNumbers(d.Units[i].Sheet.Common())
	d.Units = slices.Delete(d.units(), i, i+1)
	for _, u := range d.Units {
		d.DropStatuses(u.ID, func(s Status) bool { return s.Of == id })
	}
}

func (d *Draft) settle() {
	d.numberForPlayers()
	d.endWithFallen()
	d.Game.Settle(d)
	for d.endWithFallen() { // the game's own steps can bring someone down
		d.Game.Settle(d)
	}
}
