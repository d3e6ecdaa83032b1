package importer

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// The fields that Foundry's modifiers become: of a power that is part of one roll, and of what a
// lasting power grants. Those that are missing here have no counterpart.
var (
	rollFields = map[string]string{
		"dice": "dice", "add": "bonus", "critical": "critical", "critical_min": "critical_floor", "attack": "attack", "guard": "guard",
		"major_dice": "dice", "major": "bonus", "major_critical": "critical",
		"reaction_dice": "dice", "reaction": "bonus", "reaction_critical": "critical",
		"dodge_dice": "dice", "dodge": "bonus", "dodge_critical": "critical",
	}
	grantFields = map[string]string{
		"dice": "dice", "add": "score", "critical": "critical", "attack": "attack",
		"armor": "armor", "guard": "guard", "init": "initiative", "battleMove": "move",
	}
	durations = map[string]string{
		"roll": "check", "reaction": "check", "major": "major", "guard": "attack", "main": "turn", "turn": "turn",
		"round": "round", "battle": "scene", "scene": "scene",
	}
	periods = map[string]string{"main": "turn", "turn": "turn", "round": "round", "battle": "scene", "scene": "scene", "session": "scenario"}
)

var htmlMarkup = regexp.MustCompile(`<[a-zA-Z/][^<>]*>`)

func (it *item) description() string {
	plain := html.UnescapeString(htmlMarkup.ReplaceAllString(it.text("description"), " "))
	return strings.Join(strings.Fields(plain), " ")
}

// atLevel puts the item's level, raised by bonus if erosion raises it, into a formula.
func (it *item) atLevel(formula string, bonus int) string {
	if !isSet(it.data, "level", "upgrade") {
		bonus = 0
	}
	level, _ := words.Number(it.text("level", "init"))
	return atLevel(formula, level+bonus)
}

type modifierKey struct {
	key        string
	levelBonus int
}

func (it *item) modifier(k modifierKey) amount {
	a, known := it.modifiers[k]
	if !known {
		if it.modifiers == nil {
			it.modifiers = map[modifierKey]amount{}
		}
		a = readAmount(it.atLevel(it.text("attributes", k.key, "value"), k.levelBonus), plainNumber)
		it.modifiers[k] = a
	}
	return a
}

// modifier adds up what some items give under keys, and reports to e what it cannot read.
func modifier(e *entry, from []*item, levelBonus int, keys ...string) int {
	total := 0
	for _, it := range from {
		for _, key := range keys {
			a := it.modifier(modifierKey{key, levelBonus})
			total += a.value
			if a.partial {
				e.partlyRead(key, it.text("attributes", key, "value"), a.formula)
			}
		}
	}
	return total
}

func (f *foundry) usage(it *item) usage {
	return usage{
		name: it.name, timing: it.text("timing"), skill: f.skillOf(it), target: it.text("target"), reach: it.text("range"),
		cost: it.text("encroach", "value"), restriction: it.text("limit"), note: it.description(),
	}
}

func (f *foundry) readEffect(it *item) {
	e := f.addEffect(f.usage(it), nonZero(it.text("level", "init")))
	if e == nil {
		return
	}
	if count, _ := words.Number(it.text("used", "max")); count > 0 && count <= maxNumber && periods[it.text("used", "disable")] != "" {
		e.set("uses", strconv.Itoa(count)+"/"+periods[it.text("used", "disable")])
	}
	own, given := items(it.data, "attributes"), items(it.data, "effect", "attributes")
	lasts := durations[it.text("active", "disable")]
	switch timing := it.text("timing"); {
	case (strings.Contains(timing, "major") || timing == "reaction") && lasts != "round" && lasts != "scene":
		for _, n := range it.translate(e, own, rollFields).Items {
			e.fields.Set(n.Key, n)
		}
	case isSet(it.data, "active", "state") && len(own) > 0:
		for _, n := range own {
			e.keep(n.Key, text(n, "value"))
		}
		e.warn(view.Say("sheet.active"))
	default:
		it.grant(e, own, lasts)
	}
	it.grant(e, given, durations[it.text("effect", "disable")])
	if roll := it.text("attackRoll"); !isBlank(roll) && e.get("attack") == "" {
		e.set("attack", "0") // it attacks with the weapon's power alone
	}
}

// grant writes lasting modifiers, unless the power has some already or their duration is unknown.
func (it *item) grant(e *entry, modifiers []*doc.Node, until string) {
	fields := grantFields
	if until == "" || e.fields.Get("grants") != nil {
		fields = nil
	}
	if grants := it.translate(e, modifiers, fields); len(grants.Items) > 0 {
		e.fields.Set("grants", grants.Set("until", doc.Text(until)))
	}
}

// translate returns the modifiers that fields has a name for, and reports the others.
func (it *item) translate(e *entry, modifiers []*doc.Node, fields map[string]string) *doc.Node {
	numbers := doc.NewMap()
	for _, n := range modifiers {
		raw, field := text(n, "value"), fields[n.Key]
		if field == "" || numbers.Get(field) != nil {
			e.unapplied(n.Key, nonZero(raw))
			continue
		}
		if !isSet(it.data, "level", "upgrade") {
			raw = it.atLevel(raw, 0)
		}
		allowed, least := withLevel, signed
		if field == "critical_floor" {
			allowed, least = plainNumber, 2
		}
		switch a := e.amount(field, raw, allowed, least); {
		case field == "critical" && a.formula != "" && !strings.HasPrefix(a.formula, "-"):
			e.unapplied(n.Key, nonZero(raw)) // the tracker would read an increase as the value itself
		default:
			numbers.Set(field, doc.Text(a.formula))
		}
	}
	return numbers
}

// members returns the items that a combo lists under one of keys, each once.
func (f *foundry) members(it *item, keys ...string) []*item {
	var members []*item
	for _, key := range keys {
		for _, id := range items(it.data, key) {
			if m := f.byID[id.Text]; m != nil && m != it && !slices.Contains(members, m) {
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
	effects, weapons := f.members(it, "effect", "effectIds"), f.members(it, "weapon")
	c := combo{usage: f.usage(it), stat: it.text("base"), lacksWeapon: len(weapons) == 0 && isSet(it.data, "weaponSelect")}
	var names, costs []string
	for _, m := range effects {
		names, costs = append(names, m.name), append(costs, firstOf(m.text("encroach", "value"), "0"))
		if needs, ok := readThreshold(m.text("limit")); ok {
			if own, _ := readThreshold(c.restriction); needs > own {
				c.restriction = m.text("limit")
			}
		}
	}
	c.cost = strings.Join(costs, "+")
	sources := append(slices.Clone(effects), it)
	for _, m := range f.active {
		if !slices.Contains(sources, m) {
			sources = append(sources, m)
		}
	}
	faults := newEntry("") // the power is named only once its rows are known
	for bonus, from := range f.levelSteps() {
		if !isBlank(it.text("roll")) {
			r := f.comboRow(faults, it, f.rollBase(c), sources, weapons, bonus)
			r.condition = strconv.Itoa(from) + "%~"
			c.rows = append(c.rows, r)
		}
	}
	e := f.addCombo(c)
	if len(c.rows) == 0 {
		e.setModifier("guard", strconv.Itoa(modifier(e, append(effects, it), 0, "guard")), 0)
	}
	e.note(strings.Join(names, " + "))
	e.notes, e.warnings = append(e.notes, faults.notes...), append(e.warnings, faults.warnings...)
}

func (f *foundry) comboRow(e *entry, it *item, base rollBase, sources, weapons []*item, levelBonus int) comboRow {
	total := func(keys ...string) int { return modifier(e, sources, levelBonus, keys...) }
	pool := base.dice + f.skillDice[it.text("skill")] + total("dice", string(base.stat)+"_dice")
	bonus, critical := base.bonus+total("add", string(base.stat)+"_add"), 10+total("critical")
	rolls := []string{it.text("roll")}
	if rolls[0] == "dodge" {
		rolls = append(rolls, "reaction")
	}
	for _, roll := range rolls {
		pool, bonus, critical = pool+total(roll+"_dice"), bonus+total(roll), critical+total(roll+"_critical")
	}
	floor := 10
	for i := range sources {
		floor = min(floor, cmp.Or(modifier(e, sources[i:i+1], levelBonus, "critical_min"), floor))
	}
	r := comboRow{dice: strconv.Itoa(pool), critical: strconv.Itoa(max(critical, floor, 2))}
	if !isBlank(it.text("attackRoll")) {
		attack := total("attack")
		for _, w := range weapons {
			attack, bonus = attack+e.number("attack", w.text("attack")), bonus+e.number("accuracy", w.text("add"))
		}
		r.attack = strconv.Itoa(attack)
		if total("damage_roll") != 0 {
			r.attack += "+" + strconv.Itoa(total("damage_roll")) + "D10"
		}
	}
	r.bonus = strconv.Itoa(bonus)
	return r
}
