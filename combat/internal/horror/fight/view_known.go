package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// knownUnit makes an enemy a card. It keeps a friend's records, without what enemies have found out about the friend.
func knownUnit(k core.Knowledge, u core.Unit) (core.SheetRecord, core.ConditionRecord) {
	figure, truth := k.Figure(u.ID), u.Condition.(*condition)
	if k.IsFriend(u.ID) {
		c := *truth
		c.Pairs = knownPairs(k, truth.Pairs)
		return u.Sheet.Clone(), &c
	}
	hp := core.StandInHP(figure.Health)
	c := &condition{Stable: true, Alert: truth.Alert, Pairs: sightingsAsRulings(k, u.ID)}
	c.Wounds.Bashing = hp.Max - hp.Now
	c.Height = figure.Height
	if figure.Facing != nil {
		c.Facing = *figure.Facing
	}
	figure.Initiative += truth.seenHindrance(fromInitiative) // the points come off again in the known fight
	if truth.Rolled != nil {
		c.Rolled = &figure.Initiative
	}
	return &sheet{Health: &hp.Max, Initiative: &figure.Initiative}, c
}

// knownPairs keeps the pairs whose observer is a friend. For an enemy observer, it keeps only whether the friend is
// sneaking from it.
func knownPairs(k core.Knowledge, pairs []pair) (known []pair) {
	for _, p := range pairs {
		switch {
		case k.IsFriend(p.Observer):
			p.Observer = k.ID(p.Observer)
			known = append(known, p)
		case k.Has(p.Observer) && p.Avoided:
			known = append(known, pair{Observer: k.ID(p.Observer), Avoided: true})
		}
	}
	return known
}

// sightingsAsRulings records as rulings how well each friend locates an enemy, because the concealments that decide it are
// secret. An ally is never shown to locate it better than the PCs do.
func sightingsAsRulings(k core.Knowledge, enemy view.ID) (pairs []pair) {
	best := horror.Location(placed(k.State, enemy))
	for _, u := range k.Units {
		if !k.IsFriend(u.ID) {
			continue
		}
		location := horror.Location(sightingOf(k.State, u.ID, enemy).Location)
		if location.AtLeast(best) {
			location = best
		}
		pairs = append(pairs, pair{Observer: k.ID(u.ID), Ruling: location})
	}
	return pairs
}

// knownFlow leaves out an enemy's spent actions, and the owed contests, which tell who has moved unseen.
func knownFlow(k core.Knowledge, seen core.Progress) core.FlowRecord {
	truth := k.Flow.(*flow)
	known := &flow{Dark: truth.Dark, Sight: truth.Sight, Instigator: k.ID(truth.Instigator)}
	if truth.Actor == seen.Actor && k.IsFriend(seen.Actor) {
		known.Spent = truth.Spent
	}
	return known
}

// seenHindrance is like hindrance, but counts the points that the players last saw.
func (c *condition) seenHindrance(what hindered) int {
	if c.LastSeen != nil {
		c = &condition{Condition: core.Condition{Statuses: c.LastSeen.Statuses}}
	}
	return c.hindrance(what)
}
