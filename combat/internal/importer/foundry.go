package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// A foundry actor stores no totals, so they are worked out from its items.
type foundry struct {
	*draft
	attributes *doc.Node
	items      []*item
	byID       map[string]*item
	active     []*item          // effects that are switched on
	skillKeys  map[string]skill // the actor's keys for its skills
	skillDice  map[string]int   // bonus dice, by key
	// successor marks the later systems, which count only what is equipped.
	successor bool
}

type item struct {
	name, kind string
	data       *doc.Node
	modifiers  map[modifierKey]amount // those read so far, as every combo asks again
}

func (it *item) text(path ...string) string { return text(it.data, path...) }

// foundryData returns the fields of an actor or item, which moved in Foundry 10.
func foundryData(n *doc.Node) *doc.Node { return cmp.Or(child(n, "system"), child(n, "data")) }

// withoutReading drops the second half of base|reading.
func withoutReading(name string) string {
	base, _, _ := strings.Cut(name, "|")
	return firstOf(base, name)
}

func readFoundry(actor *doc.Node) Character {
	f := &foundry{
		draft:      newDraft(withoutReading(text(actor, "name"))),
		attributes: child(foundryData(actor), "attributes"),
		byID:       map[string]*item{}, skillKeys: map[string]skill{}, skillDice: map[string]int{},
	}
	syndromes := child(f.attributes, "syndrome")
	f.successor = syndromes != nil && syndromes.Kind == doc.List || child(f.attributes, "skills", "evade") != nil
	f.readItems(actor)
	f.readSide(firstOf(text(foundryData(actor), "actorType"), text(actor, "type")))
	f.readStats()
	f.readTotals()
	f.readSkillLevels()
	f.readEquipment()
	f.readLois()
	for _, it := range f.ofKind("effect", "psionic", "spell") {
		f.readEffect(it)
	}
	for _, it := range f.ofKind("combo") {
		f.readCombo(it)
	}
	return f.character()
}

func (f *foundry) readItems(actor *doc.Node) {
	for _, n := range limitRows(f.draft, items(actor, "items")) {
		it := &item{name: withoutReading(text(n, "name")), kind: text(n, "type"), data: foundryData(n)}
		f.items, f.byID[text(n, "_id")] = append(f.items, it), it
		if isSet(it.data, "active", "state") {
			f.active = append(f.active, it)
		}
	}
	for _, n := range limitRows(f.draft, items(f.attributes, "applied")) {
		f.active = append(f.active, &item{name: text(n, "name"), data: n})
	}
}

func (f *foundry) ofKind(kinds ...string) []*item {
	return slices.DeleteFunc(slices.Clone(f.items), func(it *item) bool { return !slices.Contains(kinds, it.kind) })
}

func (f *foundry) counts(it *item) bool { return !f.successor || isSet(it.data, "equipment") }

// inUse returns the equipment of these kinds that counts.
func (f *foundry) inUse(kinds ...string) []*item {
	return slices.DeleteFunc(f.ofKind(kinds...), func(it *item) bool { return !f.counts(it) })
}

func (f *foundry) readSide(kind string) {
	switch strings.ToLower(kind) {
	case "troop":
		f.set("side", "enemy")
		f.set("troop", "true")
	case "enemy", "npc":
		f.set("side", "enemy")
	case "ally", "servant":
		f.set("side", "ally")
	}
}

// sum adds up one field of some items, on behalf of the combatant's field.
func (f *foundry) sum(field string, from []*item, path ...string) int {
	total := 0
	for _, it := range from {
		total += f.number(field, it.text(path...))
	}
	return total
}

// points returns what was bought of a stat or a skill.
func (f *foundry) points(field string, n *doc.Node) int {
	return f.number(field, text(n, "point")) + f.number(field, text(n, "extra"))
}

func (f *foundry) readStats() {
	var sources []*item
	for _, tick := range limitRows(f.draft, items(f.attributes, "syndrome")) {
		if it := f.byID[cmp.Or(tick.Key, tick.Text)]; it != nil && isTicked(tick.Text) {
			sources = append(sources, it)
		}
	}
	if len(sources) == 1 && (!f.successor || len(f.ofKind("syndrome")) == 1) { // a pure breed
		sources = append(sources, sources[0])
	}
	sources = append(sources, f.ofKind("works")...)
	for _, s := range stats {
		key := string(s)
		total := f.points(key, child(f.attributes, key)) + f.sum(key, sources, "attributes", key, "value")
		f.setStat(s, strconv.Itoa(max(total+modifier(f.entry, f.active, 0, key+"_value"), 0)))
	}
}

func (f *foundry) readTotals() {
	total := func(field, key string, byFormula int) string {
		if base := text(f.attributes, key, "base"); base != "" { // an enemy's is typed in
			byFormula = f.number(field, base)
		}
		return strconv.Itoa(max(byFormula+modifier(f.entry, f.active, 0, key), 0))
	}
	maximum, current := total("max_hp", "hp", f.stat("body")*2+f.stat("mind")+20), text(f.attributes, "hp", "value")
	f.setHP(maximum, nonZero(current)) // a new actor has 0
	worn := f.inUse("protect", "vehicle")
	f.setNumber("initiative", total("initiative", "init", f.stat("sense")*2+f.stat("mind")+f.sum("initiative", worn, "init")), 0)
	f.setModifier("armor", total("armor", "armor", f.sum("armor", worn, "armor")), 0)
	for _, it := range worn {
		f.unapplied(it.name+" dodge", nonZero(it.text("dodge")))
	}
	if len(worn) > 1 || len(f.inUse("vehicle")) > 0 {
		f.warn(view.Say("sheet.summed_armors", view.Text(firstOf(f.get("armor"), "0"))))
	}
	f.readErosion(child(f.attributes, "encroachment"))
}

func (f *foundry) readErosion(n *doc.Node) {
	base := f.number("erosion", text(n, "init", "input"))
	if f.successor {
		base += f.sum("erosion", f.ofKind("effect"), "encroach", "init") + f.sum("erosion", f.ofKind("record"), "encroachment")
	}
	f.setNumber("erosion", firstOf(nonZero(text(n, "value")), strconv.Itoa(base)), 0)
	f.ea = text(n, "type") == "ea"
	if text(n, "type") == "origin" {
		f.set("origin", "true")
	}
}

func (f *foundry) readSkillLevels() {
	added := map[string]int{}
	for _, it := range slices.Concat(f.ofKind("works"), f.inUse("weapon", "protect", "vehicle", "connection", "item"), f.active) {
		for _, n := range items(it.data, "skills") {
			if isSet(n, "apply") {
				added[n.Key] += f.number(n.Key, it.atLevel(text(n, "add"), 0))
				f.skillDice[n.Key] += f.number(n.Key, it.atLevel(text(n, "dice"), 0))
			}
		}
	}
	for _, n := range limitRows(f.draft, items(f.attributes, "skills")) {
		name, level := firstOf(text(n, "name"), n.Key), strconv.Itoa(f.points(n.Key, n)+added[n.Key])
		if s, ok := match(n.Key, fixedSkills...); ok {
			f.skillKeys[n.Key] = s
			f.setSkill(s, level)
		} else if family, ok := familyOf(name, text(n, "base")); ok {
			f.skillKeys[n.Key] = f.setNamedSkill(family, strings.TrimPrefix(name, "DX3rd."), level)
		} else {
			f.unapplied(name, nonZero(level))
		}
		if dice := f.skillDice[n.Key]; dice != 0 {
			f.unapplied(name+" dice", strconv.Itoa(dice))
		}
	}
}

// familyOf goes by a named skill's prefix, or else by its stat.
func familyOf(name, base string) (skill, bool) {
	if s, ok := readSkill(name); ok {
		base = string(s.stat())
	}
	if i := slices.Index(stats, stat(base)); i >= 0 {
		return families[i], true
	}
	return "", false
}

// skillOf returns an item's skill by the name that it has in the draft.
func (f *foundry) skillOf(it *item) string {
	return cmp.Or(string(f.skillKeys[it.text("skill")]), it.text("skill"))
}

func (f *foundry) readEquipment() {
	for _, it := range f.ofKind("weapon") {
		f.addWeapon(weapon{
			name: it.name, kind: it.text("type"), skill: f.skillOf(it), accuracy: it.text("add"), attack: it.text("attack"),
			guard: it.text("guard"), reach: it.text("range"), note: it.description(), stowed: !isSet(it.data, "equipment"),
		})
	}
	for _, it := range f.ofKind("vehicle") {
		v := vehicle{name: it.name, skill: f.skillOf(it), attack: it.text("attack"), dash: it.text("move"), note: it.description()}
		if !f.counts(it) { // else they are in the totals, and riding must not add them again
			v.armor, v.initiative = it.text("armor"), it.text("init")
		}
		f.addVehicle(v)
	}
}

func (f *foundry) readLois() {
	for _, it := range f.ofKind("rois") {
		switch kind := it.text("type"); {
		case kind == "M" || isSet(it.data, "sublimation"):
		case kind == "D":
			f.addBond(dLois, it.name)
		case kind == "E":
			f.addBond(eLois, it.name)
		case isSet(it.data, "titus"):
			f.addBond(titus, it.name)
		default:
			f.addBond(lois, it.name)
		}
	}
}
