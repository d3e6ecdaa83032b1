package dx3fight

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// facts gathers short phrases into one line.
type facts []view.Message

func (fs *facts) add(when bool, key string, args ...view.Message) {
	if when {
		*fs = append(*fs, view.Say(key, args...))
	}
}

func (fs *facts) pool(key string, p dice.Pool) {
	fs.add(isSome(p), key, view.Text(p.String()))
}

func (*game) Details(s *core.State, id view.ID) []view.Message {
	f := read(s)
	u := f.who(id)
	combat, full := f.moves(u)
	var lines, defence, traits facts
	lines.add(u.IsCard(), "dx3.detail.card")
	lines.add(!u.IsCard(), "dx3.detail.stats",
		view.Number(u.stat(dx3.Body)), view.Number(u.stat(dx3.Sense)), view.Number(u.stat(dx3.Mind)), view.Number(u.stat(dx3.Social)))
	if u.Evasion != nil {
		defence.add(true, "dx3.option.evade", view.Number(*u.Evasion))
	} else if !u.IsCard() {
		defence.pool("dx3.detail.dodge", f.plainCheck(u, dx3.Dodge).Pool)
	}
	defence.add(f.armor(u) != 0, "dx3.detail.armor", view.Number(f.armor(u)))
	defence.add(f.guardValue(u, stake{}) != 0, "dx3.option.guard", view.Number(f.guardValue(u, stake{})))
	defence.add(true, "dx3.detail.move", view.Number(combat), view.Number(full))
	defence.add(u.Troop, "field.troop")
	defence.add(u.Origin, "field.origin")
	lines = append(lines, view.List(defence...))
	lines.add(u.IsCard() && u.MaxHP == nil, "label.default", view.Say("field.max_hp"), view.Number(u.maxHP()))
	lines.add(u.IsCard() && u.Initiative == nil, "label.default", view.Say("field.initiative"), view.Number(f.initiative(u)))
	for _, name := range u.itemNames() {
		lines.add(true, "label.aimed", view.Text(name), f.sayItem(u, name))
	}
	for _, skill := range slices.Sorted(maps.Keys(u.Skills)) {
		traits.add(true, "label.ranked", saySkill(skill), view.Number(u.Skills[skill]))
	}
	lines.add(len(traits) > 0, "label.aimed", view.Say("field.skills"), view.List(traits...))
	lines.add(len(u.Bonds.Lois) > 0, "label.aimed", view.Say("field.lois"), sayBonds(u.Bonds.Lois))
	lines.add(len(u.Bonds.Titus) > 0, "label.aimed", view.Say("field.titus"), sayBonds(u.Bonds.Titus))
	return lines
}

func sayBonds(names []string) view.Message {
	if slices.Contains(names, unnamed) {
		return view.Number(len(names))
	}
	return view.Texts(names)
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
	line := facts(f.sayAttack(u, k).Args)
	line.add(!u.holds(u.weapon(name)), "dx3.detail.stowed")
	return view.List(line...)
}

func (f fight) sayPower(u unit, p *power) view.Message {
	k := f.combine(u, []string{p.Name})
	var line facts
	if k.isAttack() {
		k.arm(u)
		line = f.sayAttack(u, k).Args
	} else {
		if k.timings != anyTiming {
			line = k.timings.said().Args
		}
		line = append(line, f.sayEffects(u, k).Args...)
	}
	most := amount(p.Uses.Count, f.level(u, p)).Bonus
	line.add(p.Uses.Per != "", "dx3.detail.uses", view.Number(max(0, most-u.Spent[p.Name])), view.Number(most), view.Term("period", cmp.Or(p.Uses.Per, perScene)))
	line.add(p.Needs > u.Erosion, "dx3.detail.needs", view.Number(p.Needs))
	if p.Note != "" {
		line = append(line, view.Text(p.Note))
	}
	return view.List(line...)
}

// sayAttack words an armed combo: its pool with the critical value, attack power, cost, target and range.
func (f fight) sayAttack(u unit, k *combo) view.Message {
	power := plus(f.attackPower(u, k), dice.D10(0, u.Mod(modAttack)))
	line := facts{view.Text(f.check(u, k, forAttack, false).Pool.String()), view.Say("dx3.detail.attack", view.Text(power.String()))}
	if u.Side != view.Enemy {
		line.pool("dx3.detail.cost", k.cost)
	}
	line = append(line, k.sayAim()...)
	line = append(line, sayRange(k.rangeOf()))
	return view.List(append(line, k.say(true)...)...)
}

func (k *combo) sayAim() (line facts) {
	line.add(k.aim == aimSome, "dx3.detail.targets", view.Number(k.count))
	if k.aim != "" && k.aim != aimSome && k.aim != aimSingle {
		line = append(line, view.Term("aim", k.aim))
	}
	return line
}

// sayEffects words a combo that is no attack.
func (f fight) sayEffects(u unit, k *combo) view.Message {
	line := slices.Concat(k.say(false), k.say(true), k.sayAim())
	if u.Side != view.Enemy {
		line.pool("dx3.detail.cost", k.cost)
	}
	return view.List(line...)
}
