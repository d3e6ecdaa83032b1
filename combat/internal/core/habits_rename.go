package core

import (
	"maps"
	"slices"

	"engage/combat/view"
)

// carryHabits gives a card that has been renamed the habits that were kept under its old key. They
// stay there too while the rest of its group needs them.
func (d *Draft) carryHabits(id view.ID, oldKey string) {
	h, kept := d.Setup.Habits[oldKey]
	if !kept || d.habitKey(id) == oldKey {
		return
	}
	all := maps.Clone(d.Setup.Habits)
	all[d.habitKey(id)] = h
	if !slices.ContainsFunc(d.Units, func(u Unit) bool { return d.habitKey(u.ID) == oldKey }) {
		delete(all, oldKey)
	}
	d.EditSetup().Habits = all
}
