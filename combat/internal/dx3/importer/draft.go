package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

const (
	maxRows = 300 // the most rows of one kind that one sheet may have
	maxLois = 7
)

// A bond is a kind of Lois, by its field in an encounter file.
type bond string

const (
	lois  bond = "lois"
	titus bond = "titus"
	dLois bond = "d_lois"
	eLois bond = "e_lois"
)

// A draft is a character being put together, whatever the format. Stats and skills must be set
// before combos are added, and so must weapons.
type draft struct {
	*entry
	stats   map[stat]int
	skills  []skillLevel
	aliases map[string]skill // by the key of the sheet's own name for a named skill
	bonds   map[bond][]string
	slots   int // of Lois, in use

	weapons, armors, vehicles, powers []*entry

	effects []namedEffect       // the powers that are not combos
	members map[string][]string // of each combo
	leftOut []string            // names

	syndromes []string

	names map[string]int // how often each name has been asked for
	ea    bool
}

type skillLevel struct {
	skill skill
	key   string
	level int
}

func newDraft(name string) *draft {
	name = shorten(words.Clean(name), maxName)
	d := &draft{
		entry: newEntry(cmp.Or(name, "?")),
		stats: map[stat]int{}, aliases: map[string]skill{}, bonds: map[bond][]string{}, members: map[string][]string{},
		names: map[string]int{"none": 1}, // this name is reserved, because in a power's weapon field it means no weapon
	}
	if name == "" {
		d.warn(view.Say("sheet.no_name"))
	}
	d.set("side", "pc")
	return d
}

func (d *draft) setStat(s stat, raw string) {
	if a := d.setNumber(string(s), raw, 0); a.formula != "" {
		d.stats[s] = a.value
	}
}

// stat returns what the tracker will take the stat to be.
func (d *draft) stat(s stat) int {
	if value, ok := d.stats[s]; ok {
		return value
	}
	return 1
}

// setSkill records a level. A named skill is kept even at 0, because the player chose to list it.
func (d *draft) setSkill(s skill, raw string) {
	level := d.amount(string(s), raw, plainNumber, 0).value
	if slices.Contains(families, s) {
		if level == 0 {
			return
		}
		s += unnamed
	}
	switch i := d.skillIndex(s); {
	case i >= 0:
		d.skills[i].level = max(d.skills[i].level, level)
	case len(d.skills) >= maxRows:
		d.unapplied(string(s), raw)
	case level > 0 || !slices.Contains(fixedSkills, s):
		d.skills = append(d.skills, skillLevel{s, words.Key(string(s)), level})
	}
}

// nameSkill returns the skill with this name in a given family, even if the name suggests another family.
func (d *draft) nameSkill(family skill, name string) skill {
	s, ok := readSkill(name)
	if !ok || !strings.HasPrefix(string(s), string(family)) {
		s, _ = readSkill(string(family) + ":" + name)
	}
	d.aliases[words.Key(name)] = s
	return s
}

func (d *draft) skillIndex(s skill) int {
	key := words.Key(string(s))
	return slices.IndexFunc(d.skills, func(k skillLevel) bool { return k.key == key })
}

func (d *draft) level(s skill) int {
	if i := d.skillIndex(s); i >= 0 {
		return d.skills[i].level
	}
	return 0
}

// specific turns a bare family into the character's best skill of that family.
func (d *draft) specific(s skill) skill {
	if !slices.Contains(families, s) {
		return s
	}
	best := skillLevel{skill: s + unnamed, level: -1}
	for _, k := range d.skills {
		if strings.HasPrefix(string(k.skill), string(s)+":") && k.level > best.level {
			best = k
		}
	}
	return best.skill
}

// readSkills reads a field that lists skills. "Syndrome" stands for whichever a combo uses.
func (d *draft) readSkills(raw string) (skills []skill, whole bool) {
	if s, ok := d.aliases[words.Key(raw)]; ok && !isBlank(raw) {
		return []skill{s}, true
	}
	whole = true
	for _, part := range splitList(raw) {
		s, ok := readSkill(part)
		if ok && !slices.Contains(skills, s) {
			skills = append(skills, s)
		}
		whole = whole && (ok || containsAny(words.Fold(part), "シンドローム", "syndrome", "症候群", "신드롬"))
	}
	return skills, whole
}

// setHP takes the current value only if it is below the maximum.
func (d *draft) setHP(maximum, current string) {
	full := d.setNumber("max_hp", maximum, 1)
	if now := d.amount("hp", current, plainNumber, signed); now.formula != "" && now.value < full.value {
		d.set("hp", strconv.Itoa(max(now.value, 0)))
	} else if now.value > full.value {
		d.unapplied("hp", current)
	}
}

// setSavings writes savings points as a counter, which is full unless its maximum is higher.
func (d *draft) setSavings(current, maximum string) {
	now := d.amount("savings", current, plainNumber, 0).value
	figure := strconv.Itoa(now)
	if full := readAmount(maximum, plainNumber).value; full > now {
		figure += "/" + strconv.Itoa(full)
	}
	if figure != "0" {
		d.fields.Set("counters", doc.NewMap().Set("savings", doc.Text(figure)))
	}
}

func (d *draft) addBond(kind bond, name string) {
	name = cleanName(name)
	if containsAny(name, "起源種", "オリジナルレネゲイド", "기원종") {
		d.set("origin", "true")
	}
	d.slots++
	if d.slots > maxLois {
		d.unapplied(string(kind), name)
		return
	}
	d.bonds[kind] = append(d.bonds[kind], name)
}

// markSpecial makes a Lois or a Titus that was just added the S-Lois, unless there is one already.
func (d *draft) markSpecial(name string) {
	name = cleanName(name)
	if d.get("s_lois") == "" && name != "?" && slices.Contains(slices.Concat(d.bonds[lois], d.bonds[titus]), name) {
		d.set("s_lois", name)
	}
}

// cleanName tidies a name, and shortens it enough that a number can be added if another has the same name.
func cleanName(name string) string { return cmp.Or(shorten(words.Clean(name), maxName-10), "?") }

func (d *draft) leaveOut(name string) { d.leftOut = append(d.leftOut, name) }

func sayLeftOut(names []string) view.Message {
	list := view.List()
	for _, name := range names {
		list.Args = append(list.Args, excerpt(cleanName(name)))
	}
	return view.Say("sheet.left_out", list)
}

// add starts a weapon, armor, vehicle or power, under a name that none of the others has.
func (d *draft) add(list *[]*entry, name string) *entry {
	name = cleanName(name)
	unique := name
	for key := words.Fold(name); d.names[words.Fold(unique)] > 0; {
		d.names[key]++
		unique = name + " " + strconv.Itoa(d.names[key])
	}
	d.names[words.Fold(unique)]++
	e := newEntry(unique)
	*list = append(*list, e)
	return e
}

// limitRows returns the rows that one sheet may have, and reports any more.
func limitRows[T comparable](d *draft, rows []T) []T {
	if len(rows) > maxRows {
		d.warn(view.Say("sheet.too_many_rows", view.Number(maxRows)))
	}
	return rows[:min(len(rows), maxRows)]
}

func (d *draft) character() Character {
	if len(d.stats) == len(stats) && !slices.ContainsFunc(stats, func(s stat) bool { return d.stats[s] > 0 }) {
		d.warn(view.Say("sheet.no_stats"))
	}
	if d.get("erosion") == "0" && d.get("side") == "pc" {
		d.warn(view.Say("sheet.no_erosion"))
	}
	if len(d.skills) > 0 {
		skills := doc.NewMap()
		for _, k := range d.skills {
			skills.Set(string(k.skill), doc.Int(k.level))
		}
		d.fields.Set("skills", skills)
	}
	for _, kind := range []bond{lois, titus, dLois, eLois} {
		if len(d.bonds[kind]) > 0 {
			d.fields.Set(string(kind), doc.Texts(d.bonds[kind]))
		}
	}
	d.giveVehiclesMoves()
	d.attach("weapons", d.weapons)
	d.attach("armors", d.armors)
	d.attach("vehicles", d.vehicles)
	d.attach("powers", d.powers)
	if len(d.leftOut) > 0 {
		d.warn(sayLeftOut(d.leftOut))
	}
	c := Character{Block: d.node(), Members: d.members, Syndromes: d.syndromes, effects: d.effects}
	for _, e := range d.effects {
		if e.fromText {
			c.FromText = append(c.FromText, e.name)
		}
	}
	for _, w := range d.warnings {
		c.Warnings = append(c.Warnings, view.Say("sheet.about", view.Name(d.name), w))
	}
	if d.ea {
		c.Table = "ea"
	}
	return c
}

func (d *draft) attach(field string, entries []*entry) {
	if len(entries) == 0 {
		return
	}
	list := doc.NewList()
	for _, e := range entries {
		list.Items = append(list.Items, e.node())
		for _, w := range e.warnings {
			d.warn(view.Say("sheet.about", view.Text(e.name), w))
		}
	}
	d.fields.Set(field, list)
}
