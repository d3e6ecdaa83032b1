package importer

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/rules/dice"
)

// listed returns the items that a combo lists under one of keys, each once.
func (f *foundry) listed(it *item, keys ...string) []*item {
	var members []*item
	for _, key := range keys {
		for _, id := range items(it.data, key) {
			switch m := f.byID[id.Text]; {
			case m == nil && !isBlank(id.Text):
				f.unreadable(it.name+" "+key, id.Text)
			case m != nil && m != it && !slices.Contains(members, m):
				members = append(members, m)
			}
		}
	}
	return members
}

// levelSteps returns 0, and then each erosion rate at which the level of effects rises.
func (f *foundry) levelSteps() []int {
	switch {
	case f.get("origin") != "":
		return []int{0, 80, 100, 150}
	case f.ea:
		return []int{0, 100, 160, 220}
	}
	return []int{0, 100, 160}
}

// readCombo works out the numbers that Foundry would, at each level bonus.
func (f *foundry) readCombo(it *item) {
	effects, weapons := f.listed(it, "effect", "effectIds"), f.listed(it, "weapon", "weaponIds")
	c := combo{usage: f.usage(it), stat: it.text("base"), lacksWeapon: len(weapons) == 0 && isSet(it.data, "weaponSelect")}
	if isBlank(it.text("roll")) && canCombine(effects, c.timing) {
		f.addCombination(it, c, effects)
		return
	}
	var costs []string
	for _, m := range effects {
		c.members, costs = append(c.members, m.name), append(costs, firstOf(atLevel(m.text("encroach", "value"), m.level()), "0"))
		if needs, ok := readThreshold(m.text("limit")); ok {
			if own, _ := readThreshold(c.restriction); needs > own {
				c.restriction = m.text("limit")
			}
		}
	}
	c.cost = strings.Join(costs, "+")
	faults := newEntry("") // the power is named only once its rows are known
	if !isBlank(it.text("roll")) && !c.isSupport() {
		sources := f.sources(it, effects)
		for bonus, from := range f.levelSteps() {
			r := f.comboRow(faults, it, f.rollBase(c), sources, weapons, bonus)
			r.condition = strconv.Itoa(from) + "%~"
			c.rows = append(c.rows, r)
		}
	}
	e := effect{f.addCombo(c), f, it}
	if len(c.rows) == 0 {
		e.readModifiers()
	} else {
		e.readUnrolled()
	}
	e.readPrice()
	e.readExtensions()
	f.members[e.name] = nil
	for _, m := range effects {
		if m.power != nil {
			f.members[e.name] = append(f.members[e.name], m.power.name)
		}
	}
	e.note(strings.Join(c.members, " + "))
	e.notes, e.warnings = append(e.notes, faults.notes...), append(e.warnings, faults.warnings...)
}

// canCombine reports whether the tracker can add the effects up by itself.
func canCombine(effects []*item, timing string) bool {
	timings, _ := readTimings(timing)
	return len(effects) > 0 && len(timings) == 1 && timings[0] != "constant" &&
		!slices.ContainsFunc(effects, func(m *item) bool { return m.power == nil || !m.power.hasTiming(timings[0]) })
}

// addCombination adds a combo that rolls nothing as a list of its effects, which bring their own costs.
func (f *foundry) addCombination(it *item, c combo, effects []*item) {
	c.cost = ""
	e := effect{f.startPower(c.usage), f, it}
	names := make([]string, len(effects))
	for i, m := range effects {
		names[i] = m.power.name
	}
	e.fields.Set("combine", doc.Texts(names))
	e.setUsage(c.usage, withDice)
	e.readPrice()
	e.readModifiers()
	e.readExtensions()
	e.override()
}

// sources returns the items whose modifiers count for a combo's roll. The tracker adds constant effects by
// itself.
func (f *foundry) sources(it *item, effects []*item) []*item {
	sources := append(slices.Clone(effects), it)
	for _, m := range f.active {
		if !slices.Contains(sources, m) {
			sources = append(sources, m)
		}
	}
	return slices.DeleteFunc(sources, (*item).isConstant)
}

func (f *foundry) comboRow(e *entry, it *item, base rollBase, sources, weapons []*item, levelBonus int) comboRow {
	family, _, _ := strings.Cut(string(base.skill), ":")
	holds := []string{"", it.text("roll"), string(base.stat), string(base.skill), family}
	if it.text("roll") == "dodge" {
		holds = append(holds, "reaction")
	}
	totals, damageDice, floor := map[quantity]int{}, 0, 10
	for _, source := range sources {
		active := slices.Contains(f.active, source)
		for _, m := range slices.Concat(source.rolled, source.own) {
			if !isRolled(m.of) || !slices.Contains(holds, m.only) || m.raises && active {
				continue
			}
			v := f.valueOf(e, source, m, levelBonus)
			totals[m.of], damageDice = totals[m.of]+v.Bonus, damageDice+v.Count
			if m.of == ofFloor && v.Bonus > 0 {
				floor = min(floor, v.Bonus)
			}
		}
	}
	r := comboRow{
		dice:     strconv.Itoa(base.dice + f.skillDice[it.text("skill")] + totals[ofDice]),
		critical: strconv.Itoa(max(10+totals[ofCritical], floor, 2)),
	}
	if !isBlank(it.text("attackRoll")) {
		for _, w := range weapons {
			totals[ofAttack] += e.number("attack", w.text("attack"))
			totals[ofScore] += e.number("accuracy", w.text("add"))
		}
		r.attack = strconv.Itoa(totals[ofAttack])
		if damageDice > 0 {
			r.attack += "+" + dice.Pool{Count: damageDice, Sides: 10}.String()
		}
	}
	r.bonus = strconv.Itoa(base.bonus + totals[ofScore])
	return r
}

// isRolled reports whether a quantity is one of those that a combo's rows add up.
func isRolled(q quantity) bool {
	return slices.Contains([]quantity{ofDice, ofScore, ofCritical, ofFloor, ofAttack}, q)
}

// readUnrolled writes those of a combo's own modifiers that are not in its rows.
func (e effect) readUnrolled() {
	rest := *e.it
	rest.own = slices.DeleteFunc(slices.Clone(rest.own), func(m *modifier) bool { return isRolled(m.of) })
	effect{e.entry, e.f, &rest}.readModifiers()
}
