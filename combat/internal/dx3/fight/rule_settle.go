package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func settleFight(d *core.Draft) {
	f := fight{d}
	f.dropRides()
	for f.step() {
	}
	f.followModifiers()
	fl, actor := f.flow(), view.ID(0)
	switch {
	case fl.Attack != nil:
		actor = fl.Attack.By
	case fl.Phase == view.MainPhase:
		actor = fl.Turn.Of
	case fl.Phase == view.InitiativePhase && f.Has(fl.Actor) && f.anyAsked():
		actor = fl.Actor
	case fl.Phase == view.InitiativePhase:
		actor = f.upNext()
	}
	if actor != fl.Actor {
		f.editFlow().Actor = actor
	}
}

// followModifiers keeps made items and maximum HP in line with the modifiers of everyone who has changed.
func (f fight) followModifiers() {
	for u := range f.Edited {
		if state := unitOf(u).State; state == view.Down || state == view.Dead {
			f.Expire(u.ID, core.UntilDown)
		}
		for f.endOrphans(f.who(u.ID)) {
		}
		f.dropExpiredItems(f.who(u.ID))
		f.fitMaxHP(u.ID)
	}
}

// endOrphans ends what was to last while u bears another power that is now gone, and reports whether there was any (8.16).
func (f fight) endOrphans(u unit) bool {
	return f.EndTimersOf(f.Unit(u.id), func(t core.Timer) bool { return t.While != "" && !u.bearsPower(t.While) })
}

// step takes one step that needs no answer, and reports whether there was one.
func (f fight) step() bool {
	asking := f.dropQuestions()
	switch fl := f.flow(); {
	case fl.Attack != nil || asking:
		return false
	case fl.Cleaning:
		f.finishCleanup()
	case fl.Phase == view.MainPhase:
		if !fl.Turn.Over && fl.Turn.Of != 0 && f.who(fl.Turn.Of).up() {
			return false
		}
		f.endTurn()
	case len(fl.Extras) > 0:
		f.startExtra()
	default:
		return false
	}
	return true
}

// dropMissing forgets the combatants who have been removed.
func (f fight) dropMissing() {
	if len(f.Units) >= len(f.Before().Units) {
		return
	}
	fl := f.editFlow()
	fl.Extras = slices.DeleteFunc(fl.Extras, func(id view.ID) bool { return !f.Has(id) })
	fl.Used = slices.DeleteFunc(fl.Used, func(u use) bool { return !f.Has(u.By) })
	fl.Picked, fl.Turn.Of = f.Unit(fl.Picked).ID, f.Unit(fl.Turn.Of).ID
	fl.setRecents(slices.DeleteFunc(fl.recents(), func(r recent) bool {
		return slices.ContainsFunc(r.Checks, func(c rolledCheck) bool { return !f.Has(c.By) })
	}))
	if fl.Impulse != nil {
		fl.Impulse = new(*fl.Impulse)
		fl.Impulse.Made = append([]view.ID(nil), slices.DeleteFunc(slices.Clone(fl.Impulse.Made), func(id view.ID) bool { return !f.Has(id) })...)
	}
	if fl.Attack != nil {
		fl.Attack.Dues = f.duesOfPresent(fl.Attack.Dues)
	}
	fl.Counterattacks = slices.DeleteFunc(slices.Clone(fl.Counterattacks), func(a attack) bool { return !f.Has(a.By) || !f.Has(a.Targets[0].ID) })
}

// duesOfPresent returns the outcomes whose user is still in the fight, aimed at those who are.
func (f fight) duesOfPresent(dues []due) (kept []due) {
	for _, d := range dues {
		aimed := d.Targets != nil
		d.Targets = slices.DeleteFunc(slices.Clone(d.Targets), func(id view.ID) bool { return !f.Has(id) })
		if f.Has(d.By) && (!aimed || len(d.Targets) > 0) {
			kept = append(kept, d)
		}
	}
	return kept
}
