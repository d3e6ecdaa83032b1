package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/rules/dice"
)

// used lists every power whose limits and counters the combo draws on.
func (k *combo) used() []*power {
	if len(k.members) == 0 {
		return k.parts
	}
	return slices.Concat(k.parts, k.members)
}

// includeMember adds a power that the sheet has already added up into whole. It brings its limits, tags and
// outcomes, at its own level.
func (f fight) includeMember(k *combo, u unit, whole, member *power) {
	if member.onlyAt(atConstant) || !f.admit(k, u, member) { // a constant power counts without being named
		return
	}
	k.members = append(k.members, member)
	own, first := member.at(u.Erosion), len(k.then)
	k.add(own.beyond(whole.at(u.Erosion), whole.timings()&member.timings() != 0))
	for i := first; own.Target.Kind == aimSelf && i < len(k.then); i++ {
		if d := &k.then[i]; d.who() == toTarget { // its target is its user, whomever the whole is aimed at
			d.Who = toSelf
			if d.shorthand {
				d.When = onAfter
			}
		}
	}
	for _, name := range slices.Concat(member.Combine, member.Members) {
		f.includeMember(k, u, whole, u.power(name))
	}
}

// beyond returns a member's traits without those that the whole holds already. A member that is not used
// together with the whole, but at a moment of its own, keeps none that act on a roll or a pending attack.
func (t *traits) beyond(whole *traits, together bool) *traits {
	var none dice.Formula
	rest := *t
	rest.Cost, rest.Target, rest.Range, rest.Overrides = none, aim{}, "", nil
	if whole.statesRoll() || !together {
		rest.Final, rest.Dice, rest.Bonus, rest.Critical, rest.Floor, rest.Attack = finalPool{}, none, none, none, none, none
	}
	if together {
		return &rest
	}
	rest.Guard, rest.Reduce, rest.Cover = none, none, ""
	rest.Cancels, rest.Draws, rest.CriticalDie, rest.Counter = false, false, false, false
	if g := t.Grants; g != nil && whole.statesRoll() && (g.ToSelf || t.Target.Kind == aimSelf) && g.endsWithAction() {
		rest.Grants = nil // it was for this roll, which holds it
	}
	return &rest
}

// statesRoll reports whether the traits give any number of a check or of an attack's power.
func (t *traits) statesRoll() bool {
	return t.Final.Critical > 0 || !t.Dice.IsZero() || !t.Bonus.IsZero() || !t.Critical.IsZero() || !t.Attack.IsZero()
}

func (d duration) endsWithAction() bool {
	return slices.Contains([]core.Until{core.UntilCheck, core.UntilMajor, core.UntilAttack, core.UntilTurn}, d.Until)
}
