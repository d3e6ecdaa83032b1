package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func equipper(equip bool) func(fight, *core.Call) core.Effect {
	return func(f fight, c *core.Call) core.Effect {
		a := f.beginEquipping(c)
		var names []string
		for more := true; more; more = c.Punct(",") || c.Punct("+") {
			if a.IsCard() {
				names = append(names, c.Label())
				continue
			}
			w := &a.Weapons[c.Name(view.Say("field.weapon"), a.weaponNames())]
			if a.holds(w) == equip || slices.Contains(names, w.Name) {
				c.Fail("dx3.equip.already", view.Text(w.Name))
			}
			names = append(names, w.Name)
		}
		return func() {
			f.spend(a)
			f.swap(a.unit, names)
			key := "dx3.log.stows"
			if equip {
				key = "dx3.log.equips"
			}
			f.Log(key, a.Said(), view.Texts(names))
		}
	}
}

func (f fight) swap(u unit, names []string) {
	var swapped []string
	for _, name := range u.weaponNames() {
		if slices.Contains(u.Swapped, name) != slices.Contains(names, name) {
			swapped = append(swapped, name)
		}
	}
	f.edit(u.id).Swapped = swapped
}
