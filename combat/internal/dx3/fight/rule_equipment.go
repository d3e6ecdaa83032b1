package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// bareHands is the weapon that every combatant has (4.1).
var bareHands = weapon{Name: power.Hands, Skill: dx3.Melee, Attack: -5}

// listedWeapon returns what the name means among the sheet's weapons and vehicles, or bare hands.
func (s *sheet) listedWeapon(name string) *weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	if v := s.vehicle(name); v != nil {
		return &weapon{Name: v.Name, Skill: cmp.Or(v.Skill, dx3.Ride), Attack: v.Attack}
	}
	if name == bareHands.Name {
		return &bareHands
	}
	return nil
}

// weapon is like listedWeapon, but also finds a weapon that a power has made.
func (u unit) weapon(name string) *weapon {
	if made := u.made(name); made != nil && made.Weapon != nil {
		return made.Weapon
	}
	return u.listedWeapon(name)
}

func (u unit) hands() *weapon { return u.weapon(bareHands.Name) }

func (u unit) made(name string) *madeItem {
	for i := range u.Made {
		if u.Made[i].name() == name {
			return &u.Made[i]
		}
	}
	return nil
}

// weapons yields the sheet's weapons and then those that were made, but not bare hands.
func (u unit) weapons(yield func(*weapon) bool) {
	for i := range u.Weapons {
		if u.made(u.Weapons[i].Name) == nil && !yield(&u.Weapons[i]) {
			return
		}
	}
	for _, made := range u.Made {
		if made.Weapon != nil && made.Weapon.Name != bareHands.Name && !yield(made.Weapon) {
			return
		}
	}
}

// armors yields the sheet's armors and then those that were made.
func (u unit) armors(yield func(*armor) bool) {
	for i := range u.Armors {
		if u.made(u.Armors[i].Name) == nil && !yield(&u.Armors[i]) {
			return
		}
	}
	for _, made := range u.Made {
		if made.Armor != nil && !yield(made.Armor) {
			return
		}
	}
}

func (u unit) weaponNames() (names []string) {
	for w := range u.weapons {
		names = append(names, w.Name)
	}
	return names
}

// equipmentNames lists what can be equipped.
func (u unit) equipmentNames() []string {
	names := u.weaponNames()
	for a := range u.armors {
		names = append(names, a.Name)
	}
	return names
}

// itemNames lists what can be named after "with".
func (u unit) itemNames() []string {
	return slices.Concat(u.weaponNames(), u.vehicleNames(), u.powerNames())
}

// owns reports whether one of u's items has this name, however it is typed.
func (u unit) owns(typed string) bool {
	return slices.ContainsFunc(u.itemNames(), func(name string) bool { return words.OneScript(words.Key(name)) == words.OneScript(words.Key(typed)) })
}

func (u unit) isEquipped(name string, stowed bool) bool {
	return stowed == slices.Contains(u.Swapped, name) && !slices.Contains(u.Destroyed, name)
}

// holds reports whether a weapon is in hand, or a vehicle is being ridden.
func (u unit) holds(w *weapon) bool {
	if u.vehicle(w.Name) != nil {
		return u.Vehicle == w.Name
	}
	return u.isEquipped(w.Name, w.Stowed)
}

func (u unit) wears(a *armor) bool { return u.isEquipped(a.Name, a.Stowed) }

// hasEquipped reports whether u holds the weapon or wears the armor of this name.
func (u unit) hasEquipped(name string) bool {
	for a := range u.armors {
		if a.Name == name {
			return u.wears(a)
		}
	}
	return u.holds(u.weapon(name))
}

// equipsTagged reports whether u holds a weapon or wears an armor that has the tag.
func (u unit) equipsTagged(word string) bool {
	isWord := func(tag string) bool { return words.Same(tag, word) }
	for a := range u.armors {
		if u.wears(a) && slices.ContainsFunc(a.Tags, isWord) {
			return true
		}
	}
	return u.inHand(func(w *weapon) bool { return slices.ContainsFunc(w.Tags, isWord) }) != nil
}

// worn adds up the armors that u wears (8.9).
func (u unit) worn() (sum armor) {
	for a := range u.armors {
		if u.wears(a) {
			sum.Armor, sum.Dodge, sum.Initiative = sum.Armor+a.Armor, sum.Dodge+a.Dodge, sum.Initiative+a.Initiative
		}
	}
	return sum
}

// inHand returns the first weapon in hand that passes the test, or nil.
func (u unit) inHand(test func(*weapon) bool) *weapon {
	for w := range u.weapons {
		if u.holds(w) && test(w) {
			return w
		}
	}
	if w := u.listedWeapon(u.Vehicle); w != nil && test(w) {
		return w
	}
	return nil
}

// labels lists the words that a filter or a condition can call the weapon by.
func (w *weapon) labels() []string { return append([]string{w.Name}, w.Tags...) }

// weaponLabels lists the words for every weapon that the sheet has or can make.
func (s *sheet) weaponLabels() []string {
	labels := bareHands.labels()
	for i := range s.Weapons {
		labels = append(labels, s.Weapons[i].labels()...)
	}
	for i := range s.Powers {
		for t := range s.Powers[i].AllTraits {
			for _, o := range t.Then {
				if made := o.Creates; made != nil && made.Armor.IsZero() {
					labels = append(append(labels, made.Name, s.Powers[i].Name), made.Tags...)
				}
			}
		}
	}
	return labels
}

func equipper(equip bool) guardFunc {
	return func(f fight, c *core.Call) core.Effect {
		a := f.beginEquipping(c)
		var names []string
		for more := true; more; more = c.Punct(",") || c.Punct("+") {
			if a.IsCard() && len(a.equipmentNames()) == 0 {
				names = append(names, c.Label())
				continue
			}
			own := a.equipmentNames()
			name := own[c.Name(view.Say("field.weapon"), own)]
			if a.hasEquipped(name) == equip || slices.Contains(names, name) {
				c.Fail("dx3.equip.already", view.Text(name))
			}
			c.Require(!slices.Contains(a.Destroyed, name), "8.3", "dx3.equip.destroyed", view.Text(name))
			names = append(names, name)
		}
		return func() {
			f.spend(a)
			for _, name := range names {
				f.setEquipped(a.id, name, equip)
			}
			key := "dx3.log.stows"
			if equip {
				key = "dx3.log.equips"
			}
			f.Log(key, a.Said(), view.Texts(names))
		}
	}
}

// setEquipped equips or stows an item. It also repairs a destroyed item, which only a ruling can equip.
func (f fight) setEquipped(id view.ID, name string, equipped bool) {
	if !slices.Contains(f.who(id).equipmentNames(), name) {
		return
	}
	c := f.edit(id)
	c.Destroyed = without(c.Destroyed, name)
	switch {
	case f.who(id).hasEquipped(name) == equipped:
	case slices.Contains(c.Swapped, name):
		c.Swapped = without(c.Swapped, name)
	default:
		c.Swapped = append(slices.Clip(c.Swapped), name)
	}
}

// without returns a copy of the list without the name, or nil if nothing is left.
func without(names []string, name string) (rest []string) {
	for _, other := range names {
		if other != name {
			rest = append(rest, other)
		}
	}
	return rest
}

// changeItems carries out an outcome's destroys and creates (8.3).
func (x *execution) changeItems(id view.ID) {
	switch x.due.Destroys {
	case power.WeaponKind:
		// A defender's power means its own weapon, if it was used with one, unless it is aimed at the attacker.
		if a := x.attack; a != nil && x.Has(a.By) && (x.due.Weapon == "" || id == a.By && id != x.due.By) {
			x.destroy(a.By, a.Weapon)
		} else {
			x.destroy(x.due.By, x.due.Weapon)
		}
	case power.ArmorKind:
		u := x.who(id)
		for a := range u.armors {
			if u.wears(a) {
				x.destroy(id, a.Name)
				break
			}
		}
	}
	if x.due.Creates != nil {
		x.create(id, x.due.Creates)
	}
}

func (f fight) destroy(id view.ID, name string) {
	u := f.who(id)
	switch {
	case u.made(name) != nil:
		f.unmake(id, name)
	case slices.Contains(u.equipmentNames(), name) && !slices.Contains(u.Destroyed, name):
		f.edit(id).Destroyed = append(slices.Clip(u.Destroyed), name)
	default:
		return
	}
	f.Log("dx3.log.destroyed", u.Said(), power.SayItem(name))
}

// itemOf works a creation's numbers out.
func itemOf(made *power.Creation, e *power.Evaluator) madeItem {
	name := made.Name
	if words.Means(name, bareHands.Name) {
		name = bareHands.Name
	}
	if !made.Armor.IsZero() {
		return madeItem{Armor: &armor{Name: name, Tags: made.Tags, Armor: e.Number(made.Armor), Dodge: e.Number(made.Dodge), Initiative: e.Number(made.Initiative)}}
	}
	item := madeItem{HPCost: max(0, e.Number(made.HPCost)), Lose: max(0, e.Number(made.Lose)), Weapon: &weapon{
		Name: name, Skill: made.Skill, Tags: made.Tags, Accuracy: e.Number(made.Accuracy), Attack: e.Number(made.Attack), Guard: e.Number(made.Guard),
		Initiative: e.Number(made.Initiative), Range: made.Range.WorkedOut(e), NotClose: made.NotClose,
	}}
	for _, o := range made.Outcomes() {
		item.Then = append(item.Then, power.Declared{Outcome: o, Values: e.Values})
	}
	return item
}

// create makes an item. Its duration is kept in a modifier named after it, so that it is shown and ends like any modifier.
func (x *execution) create(id view.ID, made *power.Creation) {
	item := itemOf(made, &x.eval)
	if w := item.Weapon; w != nil && !words.Same(w.Name, x.due.Power) { // A filter then finds the weapon by its maker's name.
		w.Tags = append(slices.Clip(w.Tags), x.due.Power)
	}
	for i := range item.Then {
		item.Then[i].Power = x.due.Power
	}
	name := item.name()
	x.unmake(id, name)
	c := x.edit(id)
	c.Made, c.Swapped, c.Destroyed = append(slices.Clip(c.Made), item), without(c.Swapped, name), without(c.Destroyed, name)
	timer := made.Timer()
	timer.Power = x.due.Power
	c.AddMod(item.lifetime(timer))
	x.Log("dx3.log.creates", x.who(id).Said(), power.SayItem(name))
}

func (m madeItem) lifetime(timer core.Timer) core.Mod {
	if m.name() == bareHands.Name {
		return core.Mod{Stat: power.ModMadeHands, Flag: true, Timer: timer}
	}
	return core.Mod{Stat: power.ModMade, Flag: true, From: m.name(), Timer: timer}
}

func (m madeItem) isLifetime(mod core.Mod) bool {
	own := m.lifetime(core.Timer{})
	return mod.Stat == own.Stat && mod.From == own.From
}

func (f fight) unmake(id view.ID, name string) {
	made := f.who(id).made(name)
	if made == nil {
		return
	}
	c := f.edit(id)
	c.Mods, c.Swapped = slices.DeleteFunc(c.Mods, made.isLifetime), without(c.Swapped, name)
	c.Made = slices.DeleteFunc(slices.Clone(c.Made), func(m madeItem) bool { return m.name() == name })
}

// dropExpiredItems takes away what was made and has run out of time.
func (f fight) dropExpiredItems(u unit) {
	for _, made := range u.Made {
		if !slices.ContainsFunc(f.who(u.id).Mods, made.isLifetime) {
			f.unmake(u.id, made.name())
		}
	}
}
