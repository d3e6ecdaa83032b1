package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
)

// specialUses are the three more uses that the Titus of an S-Lois has (9.12).
var specialUses = []titusUse{titusDamage, titusRestore, titusRefresh}

// specialDamageDice is how many dice titus damage adds.
const specialDamageDice = 5

// specialName is given to a Lois that was only counted when it becomes the S-Lois, to tell it from the others.
const specialName = "S"

// isSpecial reports whether the Lois or Titus of this name is the S-Lois.
func (b bonds) isSpecial(name string) bool { return name == b.Special && !b.SpecialSpent }

func (b bonds) specialIsTitus() bool { return slices.ContainsFunc(b.Titus, b.isSpecial) }

func (b bonds) specialIsIntact() bool {
	return slices.ContainsFunc(b.Lois, b.isSpecial) && !b.specialIsTitus()
}

func (b bonds) holdsSpecial() bool { return b.specialIsIntact() || b.specialIsTitus() }

// lastOrdinary returns the Lois that is meant when none is named, or -1. That is the S-Lois only if no other is left.
func (b bonds) lastOrdinary() int {
	last := len(b.Lois) - 1
	if last > 0 && b.isSpecial(b.Lois[last]) {
		return last - 1
	}
	return last
}

// markSpecial makes a Lois the S-Lois. One that was only counted takes the name that it is called by.
func (f fight) markSpecial(c *core.Call, u unit) core.Effect {
	c.Require(!u.Bonds.holdsSpecial() && !u.Bonds.SpecialSpent, "9.12", "dx3.lois.one_special", u.Said(), view.Text(u.Bonds.Special))
	i, name := f.whichLois(c, u)
	if name == unnamed {
		name = specialName
	}
	c.Require(i >= 0 || u.bondSlots() < maxBonds, "6.6", "dx3.lois.full", u.Said(), view.Number(maxBonds))
	return func() {
		b := &f.edit(u.id).Bonds
		b.Lois, b.Special, b.SpecialSpent = slices.Clone(b.Lois), name, false
		if i < 0 {
			b.Lois = append(b.Lois, name)
		} else {
			b.Lois[i] = name
		}
		f.LogAbout(u.id, view.Say("dx3.log.special", u.Said(), view.Text(name)), view.Message{})
	}
}

// moreDamageDice adds dice to u's pending attack. They join the damage roll, unless that is made already or their sum is given.
func (f fight) moreDamageDice(c *core.Call, u unit) core.Effect {
	if a := f.flow().Attack; a == nil || a.By != u.id || a.Harmless {
		c.Fail("dx3.titus.no_attack", u.Said())
	}
	return func() {
		a := f.editFlow().Attack
		if a.Damage == nil && !c.RollGiven() {
			a.PowerDice += specialDamageDice
			return
		}
		more := f.rollSum(c, u.id, "dx3.roll.titus", dice.D10(specialDamageDice, 0))
		a.Power = core.Clamp(a.Power + more) // It still counts if a new score has the damage rolled again.
		if a.Damage != nil {
			a.Damage = new(core.Clamp(*a.Damage + more))
		}
	}
}

// withSpentUses lists the powers that have a use to get back.
func (u unit) withSpentUses() (names []string) {
	for i := range u.Powers {
		for key := range u.Powers[i].Limits {
			if u.Spent[key] > 0 {
				names = append(names, u.Powers[i].Name)
				break
			}
		}
	}
	return names
}

func (f fight) refreshPower(c *core.Call, u unit) core.Effect {
	if u.IsCard() { // Its player keeps the count.
		name := c.Label()
		return func() { f.LogAbout(u.id, view.Say("dx3.log.refunded", u.Said(), view.Text(name)), view.Message{}) }
	}
	names := u.powerNames()
	name := names[c.Name(view.Say("dx3.what.power"), names)]
	c.Require(slices.Contains(u.withSpentUses(), name), "9.12", "dx3.titus.unused", view.Text(name))
	return func() { f.refund(u.id, name) }
}
