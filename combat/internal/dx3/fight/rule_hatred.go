package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// cautionHatred points out a turn that is about to end with no attack on a hated one within reach (5.6).
func (f fight) cautionHatred(c *core.Call, a action) {
	hate, hates := a.Status(power.Hatred)
	if !hates || a.timing != power.AtMajor || !a.inTurn || !f.Has(hate.Of) {
		return
	}
	if hated := f.who(hate.Of); hated.up() && !hated.Is(power.Stealth) && f.couldAttack(a.unit, hated) {
		c.Caution(view.Say("dx3.log.hatred_unheeded", a.Said(), hated.Said()))
	}
}

// couldAttack reports whether u has an attack that reaches the target this turn. A card's attacks are unknown, so it is
// taken to have one.
func (f fight) couldAttack(u, target unit) bool {
	if u.IsCard() {
		return true
	}
	stride := 0
	if f.flow().Turn.Minor == "" && !u.Is(power.Rigor) && !u.Is(power.Passenger) && len(f.obstructors(u)) == 0 {
		stride, _ = f.moves(u)
	}
	metres := u.At.Metres(target.At)
	return slices.ContainsFunc(append(u.itemNames(), bareHands.Name), func(name string) bool {
		k := f.combine(u, []string{name})
		if !k.isAttack() {
			return false
		}
		k.arm(u)
		return k.broken == nil && (k.reaches(u, target) || metres > 0 && metres <= k.rangeOf()+stride)
	})
}

// hated returns the object of an inflicted Hatred: the combatant that it names, or else the power's user.
func (f fight) hated(i power.Infliction, user view.ID) view.ID {
	for u := range f.all {
		if i.Of != "" && words.Same(u.Name, i.Of) {
			return u.id
		}
	}
	return user
}

// followRename writes a combatant's new name wherever a power or a pending attack has the old one (5.14).
func (f fight) followRename(old, name string) {
	r := renaming{old: words.Fold(old), name: name}
	for u := range f.all {
		r.changed = false
		powers := slices.Clone(u.Powers)
		for i := range powers {
			powers[i].Bands = slices.Clone(powers[i].Bands)
			for t := range powers[i].AllTraits {
				t.Inflicts, t.Then = r.inflictions(t.Inflicts), slices.Clone(t.Then)
				for j := range t.Then {
					t.Then[j].Inflicts = r.inflictions(t.Then[j].Inflicts)
				}
			}
		}
		if r.changed {
			f.EditSheet(u.id).(*sheet).Powers = powers
		}
	}
	if f.flow().Attack != nil {
		fl := f.editFlow()
		r.attack(fl.Attack)
		fl.Counterattacks = slices.Clone(fl.Counterattacks)
		for i := range fl.Counterattacks {
			r.attack(&fl.Counterattacks[i])
		}
	}
}

type renaming struct {
	old, name string
	changed   bool
}

// inflictions returns a copy that has the new name.
func (r *renaming) inflictions(list []power.Infliction) []power.Infliction {
	list = slices.Clone(list)
	for i := range list {
		if list[i].Of != "" && words.Fold(list[i].Of) == r.old {
			list[i].Of, r.changed = r.name, true
		}
	}
	return list
}

func (r *renaming) attack(a *attack) {
	a.Dues = slices.Clone(a.Dues)
	for i := range a.Dues {
		a.Dues[i].Inflicts = r.inflictions(a.Dues[i].Inflicts)
	}
}
