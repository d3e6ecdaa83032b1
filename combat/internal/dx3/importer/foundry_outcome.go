package importer

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
)

// A recipient is whom an outcome is for, as a power names it.
type recipient string

const (
	toUser   recipient = "self"
	toTarget recipient = "target"
)

// Foundry's moments, besides that of the use itself.
const (
	afterSuccess = "afterSuccess"
	afterDamage  = "afterDamage"
	afterMain    = "afterMain"
)

// A delivery says who gets a part of an effect. It also says when that starts and ends, in Foundry's words.
type delivery struct {
	who          recipient
	moment, ends string
}

func (d delivery) isAfterAttack() bool { return d.moment == afterSuccess || d.moment == afterDamage }

// lasts reports whether what is delivered stays after the action has ended.
func (d delivery) lasts() bool { return durations[d.ends] == "round" || durations[d.ends] == "scene" }

func deliveryOf(n *doc.Node) delivery {
	d := delivery{who: toTarget, moment: text(n, "timing")}
	if target := text(n, "target"); isBlank(target) || target == "self" {
		d.who = toUser
	}
	return d
}

// addOutcome adds operations to the power's outcomes, and reports whether their moment can come.
func (e effect) addOutcome(operations *doc.Node, d delivery) bool {
	inAttack := e.isPartOfRoll() || e.hasTiming("auto")
	attacks := e.hasTiming("major") && (e.get("attack") != "" || e.get("range") == "weapon" || isOpposed(e.it.text("difficulty")))
	outcome := doc.NewMap()
	switch {
	case e.isConstant(), d.moment == afterDamage && !inAttack:
		return false
	case d.moment == afterDamage:
		outcome.Set("when", doc.Text("damage"))
	case d.moment == afterSuccess && (attacks || e.hasTiming("major") && e.get("target") == ""):
		outcome.Set("when", doc.Text("hit"))
	case d.moment == afterSuccess && !e.hasTiming("major") && !e.hasTiming("auto"):
		return false // it waits for a later attack, or for a dodge
	case d.moment == afterMain && attacks:
		outcome.Set("when", doc.Text("after"))
	}
	if d.who == toUser {
		outcome.Set("who", doc.Text(string(toUser)))
	}
	outcome.Items = append(outcome.Items, operations.Items...)
	e.then(outcome)
	return true
}

func isOpposed(difficulty string) bool { return containsAny(difficulty, "대결", "対決", "對決") }

// readExtensions reads what the later systems let an effect do besides modifiers.
func (e effect) readExtensions() {
	for _, system := range items(e.it.flags) {
		for _, n := range limitRows(e.f.draft, items(system, "itemExtend")) {
			if conditions := items(n, "conditions"); len(conditions) > 0 {
				e.readConditions(n, conditions)
			} else if isSet(n, "activate") {
				e.extend(n.Key, n)
			}
		}
	}
}

// readConditions reads a list of conditions, which Foundry switches on either one by one or all together.
func (e effect) readConditions(whole *doc.Node, conditions []*doc.Node) {
	for _, n := range limitRows(e.f.draft, conditions) {
		if isTicked(cmp.Or(text(n, "activate"), text(whole, "activate"), "true")) && !isBlank(text(n, "type")) {
			e.extend("condition", n)
		}
	}
}

func (e effect) extend(kind string, n *doc.Node) {
	operations, d := doc.NewMap(), deliveryOf(n)
	switch kind {
	case "weapon":
		operations.Set("creates", e.madeWeapon(n))
	case "protect":
		operations.Set("creates", e.madeArmor(n))
	case "heal":
		if isSet(n, "rivival") || isSet(n, "revival") {
			operations.Set("revive", doc.Text(cmp.Or(e.roll(kind, n), "1")))
		} else {
			operations.Set("heal", doc.Text(e.roll(kind, n)))
		}
	case "damage":
		operations.Set("lose", doc.Text(e.roll(kind, n)))
	case "condition":
		operations = e.condition(n)
	case "statusClear":
		operations.Set("cures", cured(n))
	}
	if len(operations.Items) == 0 || !e.addOutcome(operations, d) {
		e.unapplied(kind, cmp.Or(summary(n), "?"))
	}
}

// roll reads an amount of HP.
func (e effect) roll(field string, n *doc.Node) string {
	raw := nonZero(text(n, "formulaAdd"))
	if count := nonZero(text(n, "formulaDice")); count != "" {
		raw = (&modifier{raw: count, d10s: true}).formula() + "+" + raw
	}
	return e.formula(field, raw, withAnything, 0).formula
}

// setNumbers copies the numbers of a made item, given as pairs of a field and Foundry's key.
func (e effect) setNumbers(made, from *doc.Node, pairs ...string) *doc.Node {
	for pair := range slices.Chunk(pairs, 2) {
		made.Set(pair[0], doc.Text(e.formula(pair[0], nonZero(text(from, pair[1])), withNames, signed).formula))
	}
	return made
}

func (e effect) madeName(n *doc.Node) *doc.Node {
	return doc.Text(cleanName(firstOf(withoutReading(text(n, "name")), e.name)))
}

func (e effect) madeWeapon(n *doc.Node) *doc.Node {
	made := doc.NewMap().Set("name", e.madeName(n))
	if isSet(n, "fist") {
		made.Set("name", doc.Text("hands"))
	}
	reach, ok := readRangeFormula(text(n, "range"))
	if !ok || reach == "weapon" {
		reach = ""
		e.unreadable("range", text(n, "range"))
	}
	s, ok := e.f.skillNamed(firstOf(text(n, "skill"), text(n, "type")))
	if !ok || slices.Contains(stats, stat(s)) {
		s = skillByRange(reach)
		e.partlyRead("skill", text(n, "skill"), string(s))
	}
	made.Set("skill", doc.Text(string(s)))
	return e.setNumbers(made, n, "accuracy", "add", "attack", "attack", "guard", "guard").Set("range", doc.Text(reach))
}

func (e effect) madeArmor(n *doc.Node) *doc.Node {
	made := doc.NewMap().Set("name", e.madeName(n)).Set("armor", doc.Int(0))
	return e.setNumbers(made, n, "armor", "armor", "dodge", "dodge", "initiative", "init")
}

var badStatuses = []string{"pressure", "rigor", "taint", "dazed", "berserk", "hatred"}

func (e effect) condition(n *doc.Node) *doc.Node {
	operations := doc.NewMap()
	if state, ok := match(text(n, "type"), "flying", "stealth"); ok {
		return operations.Set("grants", doc.NewMap().Set(state, doc.Text("true")).Set("renews", doc.Text("true")))
	}
	status, ok := match(text(n, "type"), badStatuses...)
	if !ok {
		return operations
	}
	if status == "taint" {
		status += ":" + cmp.Or(e.formula("taint", nonZero(text(n, "poisonedRank")), withNames, 1).formula, "1")
	}
	return operations.Set("inflicts", doc.Texts([]string{status}))
}

func cured(n *doc.Node) *doc.Node {
	spared := splitList(text(n, "exclude"))
	for _, status := range items(n, "exclude") {
		if isTicked(status.Text) { // a list of names, or a map from names to ticks
			spared = append(spared, cmp.Or(status.Key, status.Text))
		}
	}
	rest := slices.DeleteFunc(slices.Clone(badStatuses), func(status string) bool {
		return slices.ContainsFunc(spared, func(name string) bool { return means(name, status) })
	})
	switch len(rest) {
	case 0:
		return nil
	case len(badStatuses):
		return doc.Text("all")
	}
	return doc.Texts(rest)
}

// summary words the fields of a block that say something, for a note.
func summary(n *doc.Node) string {
	var parts []string
	for _, field := range n.Items {
		if field.Key != "activate" && field.Key != "enabled" && isTicked(field.Text) && !isBlank(field.Text) {
			parts = append(parts, field.Key+" "+field.Text)
		}
	}
	return strings.Join(parts, ", ")
}
