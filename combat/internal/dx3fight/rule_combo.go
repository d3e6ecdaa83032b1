package dx3fight

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A combo is the weapon and powers named for one action, added up (7.3).
type combo struct {
	names   []string // as named
	parts   []*power // with the members of ready-made combos
	weapon  *weapon
	unarmed bool
	broken  *view.Refusal // the first rule that using it now would break

	timings timingSet
	skill   dx3.Skill
	stat    dx3.Stat
	totals
}

// readItems reads WEAPON|POWER[+POWER...]. A card's are only labels.
func (f fight) readItems(c *core.Call, u unit) (names []string) {
	for more := true; more; more = c.Punct("+") {
		if u.IsCard() {
			names = append(names, c.Label())
			continue
		}
		name := c.Peek()
		switch {
		case u.power(name) != nil || u.weapon(name) != nil:
			c.Label()
		case meansHands(name) && !u.owns(name):
			c.Label()
			name = bareHands.Name
		default:
			own := u.itemNames()
			name = own[c.Name(view.Say("dx3.what.item"), own)]
		}
		if slices.Contains(names, name) {
			c.Fail("name.twice", sayItem(name))
		}
		names = append(names, name)
	}
	return names
}

func meansHands(typed string) bool {
	_, ok := words.Match(typed, []string{bareHands.Name})
	return ok
}

// readCombo reads an optional "with MEANS" and adds it up.
func (f fight) readCombo(c *core.Call, u unit) *combo {
	if !c.Keyword("with") {
		return f.combine(u, nil)
	}
	return f.combine(u, f.readItems(c, u))
}

func (f fight) combine(u unit, names []string) *combo {
	k := &combo{names: names, timings: anyTiming, totals: totals{reach: -1}}
	if u.IsCard() {
		return k
	}
	for _, name := range names {
		if p := u.power(name); p != nil {
			f.include(k, u, p)
		} else if w := u.weapon(name); w != nil {
			if k.weapon != nil {
				k.breaks("4.1", "dx3.combo.two_weapons")
			}
			k.weapon = w
		}
	}
	for _, p := range k.parts {
		k.unarmed = k.unarmed || p.Weapon == noWeapon
		if k.weapon == nil {
			k.weapon = u.weapon(p.Weapon)
		}
	}
	if k.weapon != nil && !u.holds(k.weapon) {
		k.breaks("4.1", "dx3.combo.not_in_hand", view.Text(k.weapon.Name))
	}
	if k.timings == 0 {
		k.breaks("7.3", "dx3.combo.timings")
	}
	return k
}

func (k *combo) breaks(rule, key string, args ...view.Message) {
	if k.broken == nil {
		k.broken = core.Broken(rule, key, args...)
	}
}

func (f fight) include(k *combo, u unit, p *power) {
	if slices.Contains(k.parts, p) {
		k.breaks("7.3", "name.twice", view.Text(p.Name))
		return
	}
	k.parts = append(k.parts, p)
	level := f.level(u, p)
	if u.Erosion < p.Needs {
		k.breaks("7.1", "dx3.combo.needs", view.Text(p.Name), view.Number(p.Needs))
	}
	if p.Uses.Per != "" && u.Spent[p.Name] >= amount(p.Uses.Count, level).Bonus {
		k.breaks("7.1", "dx3.combo.used_up", view.Text(p.Name), view.Term("period", p.Uses.Per))
	}
	if slices.Contains(f.flow().Used, use{u.id, p.Name}) {
		k.breaks("2.2", "dx3.combo.this_phase", view.Text(p.Name))
	}
	if len(p.Timing) > 0 {
		var own timingSet
		for _, t := range p.Timing {
			own |= t.set()
		}
		k.timings &= own
	}
	k.stat = cmp.Or(k.stat, p.Stat)
	k.add(p.at(u.Erosion), level)
	for _, name := range p.Combine {
		f.include(k, u, u.power(name))
	}
}

func plus(a, b dice.Pool) dice.Pool {
	return dice.D10(core.Clamp(a.Count+b.Count), core.Clamp(a.Bonus+b.Bonus))
}

// lower returns the lower of two numbers, where 0 stands for no number at all.
func lower(a, b int) int {
	if a == 0 || b > 0 && b < a {
		return b
	}
	return a
}

func (g *grants) gifts(level int) (gifts []gift) {
	for _, stat := range modStats {
		if n := amount(g.Mods[stat], level).Bonus; n != 0 {
			gifts = append(gifts, gift{Mod: &core.Mod{Stat: stat, Amount: n, Timer: g.timer()}, ToSelf: g.ToSelf})
		}
	}
	if g.Flying {
		gifts = append(gifts, gift{Status: &core.Status{Name: flying, Timer: g.timer()}, ToSelf: g.ToSelf})
	}
	if g.Stealth {
		gifts = append(gifts, gift{Status: &core.Status{Name: stealth, Timer: g.timer()}, ToSelf: g.ToSelf})
	}
	return gifts
}

// chooseSkill picks a skill that every power in the combo allows, preferring usual.
func (k *combo) chooseSkill(usual dx3.Skill) {
	allowed := func(skill dx3.Skill) bool {
		return !slices.ContainsFunc(k.parts, func(p *power) bool { return !p.allows(skill) })
	}
	k.skill = usual
	if allowed(usual) {
		return
	}
	for _, p := range k.parts {
		if i := slices.IndexFunc(p.Skill, allowed); i >= 0 {
			k.skill = p.Skill[i]
			return
		}
	}
	k.breaks("7.3", "dx3.combo.skills")
}

func (k *combo) namesSkill() bool {
	return slices.ContainsFunc(k.parts, func(p *power) bool { return len(p.Skill) > 0 })
}

// arm settles the skill, weapon, target and range of an attack (7.3).
func (k *combo) arm(u unit) {
	named := k.weapon != nil
	usual := k.weapon
	if !named {
		usual = cmp.Or(u.inHand(func(*weapon) bool { return true }), &bareHands)
	}
	k.chooseSkill(usual.skill())
	switch family := k.skill.Family(); {
	case named:
		if k.skill != usual.skill() && slices.Contains(k.names, usual.Name) {
			k.breaks("7.3", "dx3.combo.weapon_skill", sayItem(usual.Name), saySkill(k.skill))
		}
	case k.unarmed || k.final.Critical > 0 && !k.namesSkill():
	case !k.namesSkill():
		k.weapon = usual
	case family == dx3.Melee || family == dx3.Ranged || family == dx3.Ride:
		k.weapon = u.inHand(func(w *weapon) bool { return fits(k.skill, w.skill()) })
		if k.weapon != nil {
			k.skill = k.weapon.skill()
		} else if family == dx3.Melee {
			k.weapon = &bareHands
		}
	}
	if k.weapon != nil && (k.weaponReach || k.reach < 0) {
		k.shorten(k.weapon.Range.metres())
	} else if k.unarmed && k.weaponReach {
		k.shorten(cmp.Or(u.inHand(func(w *weapon) bool { return fits(k.skill, w.skill()) }), &bareHands).Range.metres())
	}
}

// isAttack reports whether the combo, used on its own, is an attack.
func (k *combo) isAttack() bool {
	return k.timings.has(atMajor) && k.aim != aimSelf &&
		(k.strikes || k.weapon != nil || k.final.Critical > 0 && !isSome(k.heal) && len(k.gifts) == 0)
}

// requireTiming states that the combo can be used at one of these moments.
func (k *combo) requireTiming(c *core.Call, u unit, moments ...timing) {
	c.RequireUnbroken(k.broken)
	if i := slices.IndexFunc(moments, k.timings.has); i < 0 {
		c.Require(false, "7.1", "dx3.combo.timing", k.said(), k.timings.said())
	} else if moments[i] == atAuto && len(k.parts) > 0 {
		c.Require(!u.Is(pressure), "5.1", "dx3.combo.pressure", u.Said())
	}
}

func (k *combo) said() view.Message {
	names := k.names
	if len(names) == 0 && k.weapon != nil {
		names = []string{k.weapon.Name}
	}
	list := view.List()
	for _, name := range names {
		list.Args = append(list.Args, sayItem(name))
	}
	return list
}

// countUses marks a use of each part that has a limit.
func (f fight) countUses(id view.ID, k *combo) {
	for _, p := range k.parts {
		if p.Uses.Per != "" {
			c := f.edit(id)
			spent := map[string]int{}
			maps.Copy(spent, c.Spent)
			spent[p.Name] = core.Clamp(spent[p.Name] + 1)
			c.Spent = spent
		}
	}
}

// rollSum rolls a pool of d10 for someone, unless it is only a number.
func (f fight) rollSum(c *core.Call, id view.ID, purpose string, pool dice.Pool) int {
	if pool.Count == 0 {
		return pool.Bonus
	}
	rolled := c.Roll(core.Request{Who: id, Purpose: purpose, Pool: pool})
	if !f.Quiet {
		f.LogAbout(id, view.Say("dx3.log.rolls", f.who(id).Said(), view.Say(purpose), rolled.Said()), view.Message{})
	}
	return core.Clamp(rolled.Total)
}

// costOf rolls what the combo costs its user. An enemy pays nothing (6.2).
func (f fight) costOf(c *core.Call, u unit, k *combo) int {
	if u.Side == view.Enemy {
		return 0
	}
	return f.rollSum(c, u.id, "dx3.roll.cost", k.cost)
}

// isSome reports whether a sum holds any dice or any number.
func isSome(sum dice.Pool) bool { return sum.Count != 0 || sum.Bonus != 0 }
