package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/view"
	"engage/rules/dx3"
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
	// successor is true for an actor of the later Foundry systems, which count only what is equipped.
	successor bool
	ownerless bool // its effects are for a library, where they have no level
}

// foundryData returns the fields of an actor or item, which moved in Foundry 10.
func foundryData(n *doc.Node) *doc.Node { return cmp.Or(child(n, "system"), child(n, "data")) }

// withoutReading drops the second half of base|reading.
func withoutReading(name string) string {
	base, _, _ := strings.Cut(name, "|")
	return firstOf(base, name)
}

func newFoundry(actor *doc.Node) *foundry {
	f := &foundry{
		draft:      newDraft(withoutReading(text(actor, "name"))),
		attributes: child(foundryData(actor), "attributes"),
		byID:       map[string]*item{}, skillKeys: map[string]skill{}, skillDice: map[string]int{},
	}
	syndromes := child(f.attributes, "syndrome")
	f.successor = syndromes != nil && syndromes.Kind == doc.List || child(f.attributes, "skills", "evade") != nil
	for _, n := range limitRows(f.draft, items(f.attributes, "skills")) {
		name := firstOf(text(n, "name"), n.Key)
		if s, ok := match(n.Key, fixedSkills...); ok {
			f.skillKeys[n.Key] = s
		} else if family, ok := familyOf(name, text(n, "base")); ok {
			f.skillKeys[n.Key] = f.nameSkill(family, strings.TrimPrefix(name, "DX3rd."))
		}
	}
	return f
}

func readFoundry(actor *doc.Node) Character {
	f := newFoundry(actor)
	f.readItems(actor)
	f.readSide(text(actor, "type"))
	f.readSide(text(foundryData(actor), "actorType"))
	f.readStats()
	f.readTotals()
	f.readSkillLevels()
	f.readSavings()
	f.readEquipment()
	f.readLois()
	for _, it := range f.ofKind(effectKinds...) {
		f.readEffect(it)
	}
	for _, it := range f.ofKind("combo") {
		f.readCombo(it)
	}
	f.reportOthers()
	return f.character()
}

func (f *foundry) readItems(actor *doc.Node) {
	for _, n := range limitRows(f.draft, items(actor, "items")) {
		it := f.newItem(n)
		f.items, f.byID[text(n, "_id")] = append(f.items, it), it
		if isSet(it.data, "active", "state") && (!slices.Contains(equipmentKinds, it.kind) || f.counts(it)) {
			f.active = append(f.active, it)
		}
	}
	for _, n := range limitRows(f.draft, items(f.attributes, "applied")) {
		f.active = append(f.active, f.newItem(n))
	}
}

var equipmentKinds = []string{"weapon", "protect", "vehicle"}

// reportOthers names the items that have no place in a combatant, and what equipment and Lois do besides
// their own numbers.
func (f *foundry) reportOthers() {
	for _, it := range f.items {
		switch {
		case it.isEffect() || slices.Contains([]string{"combo", "works", "syndrome", "record"}, it.kind):
		case it.kind == "rois" || slices.Contains(equipmentKinds, it.kind):
			active := slices.Contains(f.active, it)
			for _, m := range slices.Concat(it.own, it.given) {
				if !active || !m.isInTotals() || slices.Contains(it.given, m) {
					f.unapplied(it.name+" "+m.key, m.raw)
				}
			}
		default:
			f.leaveOut(it.name)
		}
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

// sum adds up one field of some items. A value that cannot be read is reported under the combatant's field.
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
		f.setStat(s, strconv.Itoa(max(total+f.raised(key), 0)))
	}
}

func (f *foundry) readTotals() {
	total := func(of quantity, key string, byFormula int) string {
		if base := text(f.attributes, key, "base"); base != "" { // an enemy's total is typed in, and not worked out
			byFormula = f.number(string(of), base)
		}
		return strconv.Itoa(max(byFormula+f.switchedOn(func(m *modifier) bool { return m.of == of }), 0))
	}
	maximum, current := total(ofMaxHP, "hp", f.stat("body")*2+f.stat("mind")+20), text(f.attributes, "hp", "value")
	f.setHP(maximum, nonZero(current)) // a new actor's HP is 0 until someone fills it in
	vehicles := f.inUse("vehicle")
	f.setNumber("initiative", total(ofInitiative, "init", f.stat("sense")*2+f.stat("mind")+f.sum("initiative", vehicles, "init")), 0)
	f.setModifier("armor", total(ofArmor, "armor", f.sum("armor", vehicles, "armor")), 0)
	if worn := f.inUse("protect"); len(worn) > 1 || len(vehicles) > 0 {
		f.warn(view.Say("sheet.summed_armors", view.Number(f.number("armor", f.get("armor"))+f.sum("armor", worn, "armor"))))
	}
	if evasion := child(f.attributes, "evasion"); !isSet(evasion, "disabled") {
		f.setNumber("evasion", nonZero(text(evasion, "base")), 0)
	}
	f.readErosion(child(f.attributes, "encroachment"))
}

// readSavings reads what Foundry calls stock. A new actor's is 0 until someone fills it in, so a PC then gets the
// stock points that its items have left over, which Foundry calls saving.
func (f *foundry) readSavings() {
	stock := child(f.attributes, "stock")
	left := 0
	if f.get("side") == "pc" {
		bonus := f.switchedOn(func(m *modifier) bool { return m.key == "saving_max" || m.key == "stock_point" })
		left = dx3.StockPoints(f.stat("social"), f.level("procure")) + bonus
		for _, it := range f.ofKind("weapon", "protect", "vehicle", "connection", "item") {
			if it.text("saving", "acquisition") != "purchase" {
				left -= f.number("savings", it.text("saving", "value")) * f.number("savings", firstOf(it.text("quantity"), "1"))
			}
		}
	}
	maximum := firstOf(nonZero(text(stock, "max")), strconv.Itoa(max(left, 0)))
	f.setSavings(firstOf(nonZero(text(stock, "value")), maximum), maximum)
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
	for _, it := range f.items {
		if it.isEffect() || !f.addsToSkills(it) { // an effect's skill bonuses are read with its modifiers
			continue
		}
		for _, n := range items(it.data, "skills") {
			if isSet(n, "apply") {
				added[n.Key] += f.number(n.Key, text(n, "add"))
				f.skillDice[n.Key] += f.number(n.Key, text(n, "dice"))
			}
		}
	}
	for _, n := range limitRows(f.draft, items(f.attributes, "skills")) {
		name, level := strings.TrimPrefix(firstOf(text(n, "name"), n.Key), "DX3rd."), f.points(n.Key, n)+added[n.Key]
		if s, ok := f.skillKeys[n.Key]; ok {
			f.setSkill(s, strconv.Itoa(level+f.raised(string(s))))
		} else {
			f.unapplied(name, nonZero(strconv.Itoa(level)))
		}
		if dice := f.skillDice[n.Key]; dice != 0 {
			f.unapplied(name+" dice", strconv.Itoa(dice))
		}
	}
}

func (f *foundry) addsToSkills(it *item) bool {
	carried := slices.Contains(equipmentKinds, it.kind) || it.kind == "connection" || it.kind == "item"
	return it.kind == "works" || carried && f.counts(it) || slices.Contains(f.active, it)
}

// skillNamed reads a skill or a stat, which may be given by the actor's key for it.
func (f *foundry) skillNamed(name string) (skill, bool) {
	if s, ok := f.skillKeys[name]; ok {
		return s, true
	}
	return readSkill(strings.TrimPrefix(name, "DX3rd."))
}

// familyOf tells a named skill's family from its prefix, or else from its stat.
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
	for _, it := range f.ofKind("protect") {
		f.addArmor(armor{
			name: it.name, value: it.text("armor"), dodge: it.text("dodge"), initiative: it.text("init"),
			note: it.description(), stowed: !f.counts(it),
		})
	}
	for _, it := range f.ofKind("vehicle") {
		v := vehicle{name: it.name, skill: f.skillOf(it), attack: it.text("attack"), dash: it.text("move"), note: it.description()}
		if !f.counts(it) { // a vehicle that counts is in the totals already, so riding must not add it again
			v.armor, v.initiative = it.text("armor"), it.text("init")
		}
		f.addVehicle(v)
	}
}

func (f *foundry) readLois() {
	for _, it := range f.ofKind("rois") {
		switch kind := it.text("type"); {
		case kind == "M" || isSet(it.data, "sublimation"):
			f.leaveOut(it.name)
		case kind == "D":
			f.addBond(dLois, it.name)
		case kind == "E":
			f.addBond(eLois, it.name)
		case isSet(it.data, "titus"):
			f.addBond(titus, it.name)
		default:
			f.addBond(lois, it.name)
		}
		if it.text("type") == "S" {
			f.markSpecial(it.name)
		}
	}
}
