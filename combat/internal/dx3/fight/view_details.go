package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

func detailsOf(s *core.State, id view.ID) []view.Message {
	f := read(s)
	u := f.who(id)
	combat, full := f.moves(u)
	var lines, defence, traits power.Facts
	lines.Add(u.IsCard(), "dx3.detail.card")
	lines.Add(!u.IsCard(), "dx3.detail.stats",
		view.Number(u.stat(dx3.Body)), view.Number(u.stat(dx3.Sense)), view.Number(u.stat(dx3.Mind)), view.Number(u.stat(dx3.Social)))
	if u.Evasion != nil {
		defence.Add(true, "dx3.option.evade", view.Number(f.evasion(u)))
	} else if !u.IsCard() {
		dodge := f.plainDodge(u)
		defence.Add(power.IsSome(dodge.Pool), "dx3.detail.dodge", dodge.sayPool())
	}
	defence.Add(f.armor(u, deed{}) != 0, "dx3.detail.armor", view.Number(f.armor(u, deed{})))
	defence.Add(f.guardValue(u, stake{}) != 0, "dx3.option.guard", view.Number(f.guardValue(u, stake{})))
	defence.Add(true, "dx3.detail.move", view.Number(combat), view.Number(full))
	defence.Add(u.Troop, "field.troop")
	defence.Add(u.Covers, "field.covers")
	defence.Add(u.Origin, "field.origin")
	lines = append(lines, view.List(defence...))
	lines.Add(u.IsCard() && u.MaxHP == nil, "label.default", view.Say("field.max_hp"), view.Number(u.maxHP()))
	lines.Add(u.IsCard() && u.Initiative == nil, "label.default", view.Say("field.initiative"), view.Number(f.initiative(u)))
	for _, name := range u.itemNames() {
		lines.Add(true, "label.aimed", view.Text(name), f.sayItem(u, name))
	}
	for a := range u.armors {
		line := power.Facts{view.Say("dx3.detail.armor", view.Number(a.Armor))}
		line.Add(a.Dodge != 0, "label.mod", view.Term("skill", dx3.Dodge), view.Number(a.Dodge))
		line.Add(a.Initiative != 0, "label.mod", view.Say("field.initiative"), view.Number(a.Initiative))
		lines.Add(true, "label.aimed", view.Text(a.Name), view.List(append(line, u.sayUnequipped(a.Name)...)...))
	}
	lines.Add(u.made(bareHands.Name) != nil, "label.aimed", power.SayItem(bareHands.Name), f.sayItem(u, bareHands.Name))
	for _, skill := range slices.Sorted(maps.Keys(u.Skills)) {
		traits.Add(true, "label.ranked", saySkill(skill), view.Number(u.Skills[skill]))
	}
	lines.Add(len(traits) > 0, "label.aimed", view.Say("field.skills"), view.List(traits...))
	lines.Add(len(u.Bonds.Lois) > 0, "label.aimed", view.Say("field.lois"), u.Bonds.sayAll(u.Bonds.Lois))
	lines.Add(len(u.Bonds.Titus) > 0, "label.aimed", view.Say("field.titus"), u.Bonds.sayAll(u.Bonds.Titus))
	return lines
}

func (u unit) sayUnequipped(name string) (line power.Facts) {
	destroyed := slices.Contains(u.Destroyed, name)
	line.Add(destroyed, "dx3.detail.destroyed")
	line.Add(!destroyed && !u.hasEquipped(name), "dx3.detail.stowed")
	return line
}

// say names a Lois or a Titus, and marks the S-Lois.
func (b bonds) say(name string) view.Message {
	if b.isSpecial(name) {
		return view.Say("dx3.log.because", view.Text(name), view.Say("field.s_lois"))
	}
	return view.Text(name)
}

// sayAll lists Lois or Titus, or counts them if any has no name.
func (b bonds) sayAll(names []string) view.Message {
	list, counted := view.List(), slices.Contains(names, unnamed)
	if counted {
		list.Args = append(list.Args, view.Number(len(names)))
	}
	for _, name := range names {
		if !counted || b.isSpecial(name) {
			list.Args = append(list.Args, b.say(name))
		}
	}
	return list
}

func (s *sheet) specialities() []dx3.Skill {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Skills)), func(skill dx3.Skill) bool { return skill == skill.Family() })
}

func (f fight) sayItem(u unit, name string) view.Message {
	if p := u.power(name); p != nil {
		return f.sayPower(u, p)
	}
	k := f.combine(u, []string{name})
	k.arm(u)
	line := power.Facts(f.sayAttack(u, k).Args)
	line = append(line, u.sayUnequipped(name)...)
	return view.List(line...)
}

func (f fight) sayPower(u unit, p *power.Power) view.Message {
	k := f.combine(u, []string{p.Name})
	var line power.Facts
	if k.isAttack() {
		k.arm(u)
		line = f.sayAttack(u, k).Args
	} else {
		if k.timings != power.AnyTiming {
			line = k.timings.Said().Args
		}
		line = append(line, f.sayEffects(u, k).Args...)
	}
	for key, limit := range p.Limits {
		most := f.mostUses(u, p, limit)
		line.Add(true, "dx3.detail.uses", view.Number(max(0, most-u.Spent[key])), view.Number(most), view.Term("period", limit.Per))
	}
	line.Add(p.Needs > u.Erosion, "dx3.detail.needs", view.Number(p.Needs))
	if p.Read != "" {
		line = append(line, view.Term("dx3.read", p.Read))
	}
	line.Add(len(p.Unread) > 0, "dx3.detail.unread", view.Texts(p.Unread))
	if p.Note != "" {
		line = append(line, view.Text(p.Note))
	}
	return view.List(line...)
}

// sayAttack words an armed combo: its pool with the critical value, attack power, cost, target and range.
func (f fight) sayAttack(u unit, k *combo) view.Message {
	strength := power.Plus(f.attackPower(u, k, forAttack), dice.D10(0, u.timed(power.ModAttack, k.deed(forAttack))))
	check := f.check(u, k, forAttack, false)
	line := power.Facts{check.sayPool()}
	line.Pool("dx3.detail.bonus", dice.D10(check.bonusDice, 0))
	line.Add(!k.Harmless && !k.Flat, "dx3.detail.attack", view.Text(strength.String()))
	if u.Side != view.Enemy {
		line.Pool("dx3.detail.cost", k.Cost)
	}
	line = slices.Concat(line, core.SaySpends(k.spends()), k.sayAim())
	line = append(line, power.SayRange(k.rangeOf()))
	return view.List(append(line, k.Say(true)...)...)
}

func (k *combo) sayAim() (line power.Facts) {
	line.Add(k.Aim == power.AimSome, "dx3.detail.targets", view.Number(k.Count))
	if k.Aim != "" && k.Aim != power.AimSome && k.Aim != power.AimSingle {
		line = append(line, view.Term("aim", k.Aim))
	}
	return line
}

// sayEffects words a combo that is no attack.
func (f fight) sayEffects(u unit, k *combo) view.Message {
	line := slices.Concat(k.Say(false), k.Say(true), k.sayAim(), core.SaySpends(k.spends()))
	if u.Side != view.Enemy {
		line.Pool("dx3.detail.cost", k.Cost)
	}
	return view.List(line...)
}
