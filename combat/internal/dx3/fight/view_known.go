package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// knownUnit keeps a friend's records, and makes an enemy a card.
func knownUnit(k core.Knowledge, u core.Unit) (core.SheetRecord, core.ConditionRecord) {
	figure, truth := k.Figure(u.ID), u.Condition.(*condition)
	where := engagement{Letter: figure.Engagement, Blockaded: figure.Blockaded}
	if k.IsFriend(u.ID) {
		c := *truth
		c.Engagement = where
		return u.Sheet.Clone(), &c
	}
	hp := core.StandInHP(figure.Health)
	return &sheet{MaxHP: &hp.Max, Initiative: &figure.Initiative}, &condition{HP: hp.Now, Engagement: where, Waited: truth.Waited}
}

// knownFlow leaves out the powers that enemies have used, and the extra turns that they have coming.
func knownFlow(k core.Knowledge, seen core.Progress) core.FlowRecord {
	truth := k.Flow.(*flow)
	known := &flow{Table: truth.Table, TaintSpares: truth.TaintSpares, NoEscape: truth.NoEscape, Attack: knownAttack(k, truth.Attack)}
	known.Impulse, known.backtrackWaits = knownImpulse(k, truth.Impulse), !read(k.Whole).backtrackIsDue()
	var recents []recent
	for _, r := range truth.recents() {
		if seen := knownRecent(k, &r); seen != nil {
			recents = append(recents, *seen)
		}
	}
	known.setRecents(recents)
	if truth.Phase == seen.Phase {
		known.Cleaning = truth.Cleaning
		for _, used := range truth.Used {
			if k.IsFriend(used.By) {
				used.By = k.ID(used.By)
				known.Used = append(known.Used, used)
			}
		}
	}
	for _, id := range truth.Extras {
		if k.IsFriend(id) {
			known.Extras = append(known.Extras, k.ID(id))
		}
	}
	switch {
	case k.IsFriend(truth.Turn.Of):
		known.Turn = truth.Turn
		known.Turn.Of = k.ID(truth.Turn.Of)
	case k.Has(truth.Turn.Of): // an enemy may have spent its minor action unseen
		known.Turn = turn{Of: k.ID(truth.Turn.Of), Resume: truth.Turn.Resume}
	case seen.Phase == view.MainPhase:
		known.Turn.Of = k.ID(seen.Actor)
	}
	if k.Has(truth.Picked) {
		known.Picked, known.Forced = k.ID(truth.Picked), truth.Forced
	}
	return known
}

// knownAttack returns nil if the players know of no attacker, or of no target. Of an enemy's attack
// they know what is announced at the table: its score, its damage and the defences that it forbids.
func knownAttack(k core.Knowledge, truth *attack) *attack {
	if truth == nil || !k.Has(truth.By) {
		return nil
	}
	known := attack{Score: truth.Score, Damage: truth.Damage, Bypasses: truth.Bypasses, WhileDown: truth.WhileDown}
	if k.IsFriend(truth.By) {
		known = *truth
		known.Dues = nil // The outcomes may come from an enemy's powers, which are secret.
	}
	known.By, known.Targets, known.Covers, known.Stakes = k.ID(truth.By), nil, nil, nil
	for _, t := range truth.Targets {
		if k.Has(t.ID) {
			if !k.IsFriend(t.ID) {
				t.Throw = nil
			}
			t.ID = k.ID(t.ID)
			known.Targets = append(known.Targets, t)
		}
	}
	for _, c := range truth.Covers {
		if k.Has(c.By) && k.Has(c.For) {
			known.Covers = append(known.Covers, cover{By: k.ID(c.By), For: k.ID(c.For)})
		}
	}
	for _, s := range truth.Stakes {
		if k.IsFriend(s.ID) {
			s.ID = k.ID(s.ID)
			known.Stakes = append(known.Stakes, s)
		}
	}
	if len(known.Targets) == 0 {
		return nil
	}
	return &known
}

// knownRecent keeps a friend's checks, which a Titus can still change. Of an enemy's check, the players know only the score.
func knownRecent(k core.Knowledge, truth *recent) *recent {
	if !k.IsFriend(truth.Checks[0].By) {
		return nil
	}
	known := *truth
	known.Checks = nil
	if truth.Inquiry != nil && !k.KnowsLead(truth.Inquiry.Lead) {
		known.Inquiry = nil
	}
	for _, check := range truth.Checks {
		id := check.By
		if !k.IsFriend(id) {
			check = rolledCheck{Score: check.Score}
		}
		check.By = k.ID(id)
		if check.By != 0 {
			known.Checks = append(known.Checks, check)
		}
	}
	if !known.Valid() {
		return nil
	}
	return &known
}

func knownImpulse(k core.Knowledge, truth *impulseRound) *impulseRound {
	if truth == nil {
		return nil
	}
	known := &impulseRound{Difficulty: truth.Difficulty, Called: truth.Called}
	for _, id := range truth.Made {
		if k.Has(id) {
			known.Made = append(known.Made, k.ID(id))
		}
	}
	return known
}
