package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// cautionHatred points out a turn that is about to end with no attack on a hated one within reach (5.6).
func (f fight) cautionHatred(c *core.Call, a action) {
	hate, hates := a.Status(hatred)
	if !hates || a.timing != atMajor || !a.inTurn || !f.Has(hate.Of) {
		return
	}
	if hated := f.who(hate.Of); hated.up() && !hated.Is(stealth) && f.couldAttack(a.unit, hated) {
		c.Caution(view.Say("dx3.log.hatred_unheeded", a.Said(), hated.Said()))
	}
}

// couldAttack reports whether u has an attack that reaches the target this turn. A card may have any.
func (f fight) couldAttack(u, target unit) bool {
	if u.IsCard() {
		return true
	}
	stride := 0
	if f.flow().Turn.Minor == "" && !u.Is(rigor) && !u.Is(passenger) && len(f.obstructors(u)) == 0 {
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

// hated returns whom an infliction of Hatred is of: the one that it names, or else the user.
func (f fight) hated(i infliction, user view.ID) view.ID {
	for u := range f.all {
		if i.Of != "" && words.Fold(u.Name) == words.Fold(i.Of) {
			return u.id
		}
	}
	return user
}

// followRename writes a combatant's new name wherever a power or the pending attack has the old one (5.14).
func (f fight) followRename(old, name string) {
	names := func(i infliction) bool { return i.Of != "" && words.Fold(i.Of) == words.Fold(old) }
	renamed := func(list []infliction) []infliction {
		list = slices.Clone(list)
		for i := range list {
			if names(list[i]) {
				list[i].Of = name
			}
		}
		return list
	}
	for u := range f.all {
		for i, p := range u.Powers {
			inBand := func(b band) bool { return slices.ContainsFunc(b.Inflicts, names) }
			if !slices.ContainsFunc(p.Inflicts, names) && !slices.ContainsFunc(p.Bands, inBand) {
				continue
			}
			p.Inflicts, p.Bands = renamed(p.Inflicts), slices.Clone(p.Bands)
			for j := range p.Bands {
				p.Bands[j].Inflicts = renamed(p.Bands[j].Inflicts)
			}
			own := f.EditSheet(u.id).(*sheet)
			own.Powers = slices.Clone(own.Powers)
			own.Powers[i] = p
		}
	}
	if a := f.flow().Attack; a != nil && slices.ContainsFunc(a.Inflicts, names) {
		f.editFlow().Attack.Inflicts = renamed(a.Inflicts)
	}
}
