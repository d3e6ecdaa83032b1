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

// levelSteps returns where erosion raises the level of effects, after 0.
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
	if !isBlank(it.text("roll")) {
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
		outcomes := len(items(e.fields, "then"))
		e.inherit(m, len(c.rows) > 0)
		if len(items(e.fields, "then")) == outcomes {
			f.members[e.name] = append(f.members[e.name], m.name)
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
	e.fields.Set("combine", listOf(names))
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

// isRolled reports whether a combo's rows hold a quantity.
func isRolled(q quantity) bool {
	return slices.Contains([]quantity{ofDice, ofScore, ofCritical, ofFloor, ofAttack}, q)
}

// readUnrolled writes those of a combo's own modifiers that are not in its rows.
func (e effect) readUnrolled() {
	rest := *e.it
	rest.own = slices.DeleteFunc(slices.Clone(rest.own), func(m *modifier) bool { return isRolled(m.of) })
	effect{e.entry, e.f, &rest}.readModifiers()
}

// inherit gives a combo what a member does besides the numbers of a roll, or else those too.
func (e effect) inherit(member *item, hasRoll bool) {
	if member.power == nil || member.isConstant() || e.isConstant() {
		return
	}
	// The combo is of level 1, and erosion raises it as it does the member.
	level := "LV"
	if member.level() > 1 {
		level = "(LV+" + strconv.Itoa(member.level()-1) + ")"
	}
	for _, n := range member.power.fields.Items {
		n = withLevelAs(n, level)
		switch q := quantityOf(n.Key); {
		case n.Key == "then":
			e.then(n.Items...)
		case n.Key == "grants" && hasRoll && !member.power.isPartOfRoll() && !(delivery{ends: text(n, "until")}).lasts(): // it was for this roll, which holds it
		case n.Key == "grants":
			e.inheritGrant(n, member)
		case n.Key == "uses":
			setList(e.entry, "uses", append(e.list("uses"), n.Text))
		case (q == ofGuard || q == ofReduce) && !e.hasTiming("reaction") && !e.hasTiming("auto"):
			e.unapplied(member.name+" "+n.Key, n.Text)
		case n.Key == "hp_cost", q != "" && (!hasRoll || !isRolled(q)):
			addFormula(e.fields, n.Key, boost{modifier: &modifier{of: q}, formula: n.Text})
		}
	}
}

func (e effect) inheritGrant(grant *doc.Node, member *item) {
	d := delivery{who: toTarget, moment: afterSuccess}
	if isSet(grant, "self") || member.power.get("target") == "self" {
		d = delivery{who: toUser, moment: afterMain} // the roll holds it already
	} else if e.get("attack") == "" {
		d.moment = ""
	}
	grant.Items = slices.DeleteFunc(grant.Items, func(n *doc.Node) bool { return n.Key == "self" })
	e.addOutcome(doc.NewMap().Set("grants", grant), d)
}

// quantityOf returns what a power's field changes, if anything.
func quantityOf(field string) quantity {
	for q, name := range powerFields {
		if name == field {
			return q
		}
	}
	return ""
}

// withLevelAs returns a copy of a field with level in place of LV.
func withLevelAs(n *doc.Node, level string) *doc.Node {
	copied := &doc.Node{Kind: n.Kind, Key: n.Key, Text: n.Text}
	if n.Key != "name" {
		copied.Text = strings.ReplaceAll(n.Text, "LV", level)
	}
	for _, item := range n.Items {
		copied.Items = append(copied.Items, withLevelAs(item, level))
	}
	return copied
}
