package fight

import (
	"slices"

	"engage/combat/internal/dx3/power"
)

// used lists every power whose limits and counters the combo draws on.
func (k *combo) used() []*power.Power {
	if len(k.members) == 0 {
		return k.parts
	}
	return slices.Concat(k.parts, k.members)
}

// includeMember adds a power that the sheet has already added up into whole. It brings its limits, tags and
// outcomes, at its own level.
func (f fight) includeMember(k *combo, u unit, whole, member *power.Power) {
	if member.OnlyAt(power.AtConstant) || !f.admit(k, u, member) { // a constant power counts without being named
		return
	}
	k.members = append(k.members, member)
	own, first := member.At(u.Erosion), len(k.Then)
	k.Add(own.Beyond(whole.At(u.Erosion), whole.Timings()&member.Timings() != 0))
	for i := first; own.Target.Kind == power.AimSelf && i < len(k.Then); i++ {
		if d := &k.Then[i]; d.Recipient() == power.ToTarget { // The member targets its user, wherever the whole combo is aimed.
			d.Who = power.ToSelf
			if d.Shorthand {
				d.When = power.OnAfter
			}
		}
	}
	for _, name := range slices.Concat(member.Combine, member.Members) {
		f.includeMember(k, u, whole, u.power(name))
	}
}
