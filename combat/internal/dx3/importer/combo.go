package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A combo is several effects that the player has added up, once for each condition.
type combo struct {
	usage
	stat        string // the stat that is rolled in place of the skill's usual one
	rows        []comboRow
	members     []string // the effects' names
	lacksWeapon bool     // the weapon is chosen in play, so it is not in the sums
}

// A comboRow holds a combo's totals under one condition. They already include the stat, the skill and the
// weapon.
type comboRow struct{ condition, dice, critical, bonus, attack string }

// A band is a row with the erosion from which it applies.
type band struct {
	comboRow
	from int
}

// A rollBase is the stat's dice and the skill's bonus, which the tracker adds to a combo's roll by itself.
type rollBase struct {
	skill       skill
	stat        stat
	dice, bonus int
	assumed     bool // the sheet names neither a skill nor a stat
}

func (d *draft) rollBase(c combo) rollBase {
	var f rollBase
	f.stat, _ = match(c.stat, stats...)
	if skills, _ := d.readSkills(c.skill); len(skills) > 0 {
		f.skill = d.specific(skills[0])
	} else {
		f.skill, f.assumed = cmp.Or(skill(f.stat), "body"), f.stat == ""
	}
	f.stat = cmp.Or(f.stat, f.skill.stat())
	f.dice, f.bonus = d.stat(f.stat), d.level(f.skill)
	return f
}

// isUnfilled reports whether a row holds only what the sheet's form fills in automatically.
func (r comboRow) isUnfilled(f rollBase) bool {
	atMost := func(raw string, given int) bool {
		a := readAmount(raw, plainNumber)
		return !a.partial && (a.value == 0 || a.value == given)
	}
	return isBlank(r.attack) && atMost(r.critical, 0) && atMost(r.dice, f.dice) && atMost(r.bonus, f.bonus)
}

// addCombo adds a power with the rows as its bands, and another for each row that is about
// something other than erosion.
func (d *draft) addCombo(c combo) *entry {
	f := d.rollBase(c)
	filled := slices.DeleteFunc(slices.Clone(c.rows), func(r comboRow) bool { return r.isUnfilled(f) })
	if c.isSupport() {
		return d.addSupport(c, f, filled)
	}
	bands, variants := sortRows(filled)
	if len(bands) == 0 && len(variants) > 0 {
		bands, variants = []band{{comboRow: variants[0]}}, variants[1:]
	}
	e := d.addComboPower(c, f, bands)
	for _, r := range c.rows {
		if len(filled) > 0 && r.isUnfilled(f) {
			e.warn(view.Say("sheet.empty_row", excerpt(r.condition)))
		}
	}
	for _, r := range variants {
		c.name = e.name + " " + r.condition
		d.addComboPower(c, f, []band{{comboRow: r}})
	}
	return e
}

// isSupport reports whether the combo is a major action that needs no roll, and so is no attack.
func (c combo) isSupport() bool {
	timings, _ := readTimings(c.timing)
	return means(c.difficulty, "automatic") && (len(timings) == 0 || slices.Contains(timings, "major"))
}

// addSupport keeps a support combo's rows as a note. Players use its columns for a friend's bonus, for healing or for
// a reminder, and the sheet does not say which, so what it does comes from its members.
func (d *draft) addSupport(c combo, f rollBase, rows []comboRow) *entry {
	bands, _ := sortRows(rows)
	e := d.addComboPower(c, f, nil)
	if len(bands) > 0 && bands[0].from > 0 {
		e.set("needs", strconv.Itoa(bands[0].from))
	}
	for _, r := range rows {
		for _, column := range [][2]string{{"dice", r.dice}, {"critical", r.critical}, {"bonus", r.bonus}, {"attack", r.attack}} {
			e.unapplied(strings.TrimSpace(r.condition+" "+column[0]), nonZero(column[1]))
		}
	}
	return e
}

func (d *draft) addComboPower(c combo, f rollBase, bands []band) *entry {
	attacks := slices.ContainsFunc(bands, func(b band) bool { return !isBlank(b.attack) })
	rolls := attacks || slices.ContainsFunc(bands, func(b band) bool { return !isBlank(b.dice) })
	if attacks {
		c.timing = firstOf(c.timing, "major")
		f.skill = d.attackSkill(f.skill)
		f.bonus = d.level(f.skill)
	}
	e := d.startPower(c.usage)
	e.setFooting(c, f, rolls)
	wholeAttack := attacks && !c.lacksWeapon
	if wholeAttack {
		e.set("weapon", "none")
	}
	e.setBands(bands, f)
	e.setUsage(c.usage, withDice)
	if reach := e.get("range"); wholeAttack && (reach == "weapon" || reach == "" && f.skill == "ranged") {
		d.setWeaponRange(e, f.skill)
	}
	e.override()
	e.readComboText(c.note, len(bands) > 0 || len(c.members) > 0)
	d.members[e.name] = c.members
	return e
}

// memberName matches an optional part in round brackets, a name in the brackets of effects, or a bare one.
var memberName = lazy.Regexp(`[(（][^()（）]*[)）]|[《【]([^《》【】]+)[》】]|([^《》【】()（）+＋、,，→]+)`)

// readMembers returns the effects that a combo always uses, from the list as its player typed it.
func readMembers(raw string) []string {
	var inBrackets, bare []string
	for _, m := range memberName().FindAllStringSubmatch(raw, maxRows) {
		inBrackets, bare = append(inBrackets, strings.TrimSpace(m[1])), append(bare, strings.TrimSpace(m[2]))
	}
	if names := slices.DeleteFunc(inBrackets, isBlank); len(names) > 0 {
		return names
	}
	return slices.DeleteFunc(bare, isBlank)
}

func (e *entry) setFooting(c combo, f rollBase, rolls bool) {
	switch {
	case f.assumed && !rolls:
		e.keep("skill", c.skill)
		return
	case f.assumed:
		e.keep("skill", c.skill)
		e.warn(view.Say("sheet.no_skill"))
	}
	e.set("skill", string(f.skill))
	if f.stat != f.skill.stat() {
		e.set("stat", string(f.stat))
	}
}

// setBands writes the first band as the power's own numbers. Of each later band it writes only what differs.
func (e *entry) setBands(bands []band, f rollBase) {
	if len(bands) == 0 {
		return
	}
	if bands[0].from > 0 {
		e.set("needs", strconv.Itoa(bands[0].from))
	}
	base := e.rowNumbers(bands[0].comboRow, f)
	for _, n := range base.Items {
		if n.Key == "attack" || n.Text != "0" && (n.Key != "critical" || n.Text != "10") {
			e.fields.Set(n.Key, n)
		}
	}
	higher, previous := doc.NewMap(), base
	for _, b := range bands[1:] {
		numbers, changes, changed := e.rowNumbers(b.comboRow, f), doc.NewMap(), false
		for _, n := range numbers.Items {
			differs := n.Text != text(previous, n.Key)
			changed = changed || differs
			if differs || n.Text != text(base, n.Key) {
				changes.Set(n.Key, n)
			}
		}
		if changed {
			higher.Set(strconv.Itoa(b.from), changes)
		}
		previous = numbers
	}
	if len(higher.Items) > 0 {
		e.fields.Set("bands", higher)
	}
	// The highest band has no upper limit, so a condition that gives one, or says anything more, is kept as a
	// note.
	last := bands[len(bands)-1].condition
	if _, below, ok := readCondition(last); !ok || below > 0 {
		e.note(last)
	}
}

// rowNumbers returns a row as a power's fields, which add to the stat and the skill.
func (e *entry) rowNumbers(r comboRow, f rollBase) *doc.Node {
	numbers := doc.NewMap()
	beyond := func(field string, whole amount, given int) {
		if whole.formula != "" {
			numbers.Set(field, doc.Int(max(whole.value-given, signed)))
		}
	}
	if pool := e.amount("dice", r.dice, plainNumber, 0); pool.value > 0 || pool.partial {
		beyond("dice", pool, f.dice)
	} else {
		numbers.Set("dice", doc.Int(0))
	}
	beyond("bonus", e.amount("bonus", firstOf(r.bonus, "0"), plainNumber, signed), f.bonus)
	if critical := e.amount("critical", r.critical, plainNumber, -8); critical.value > 0 {
		numbers.Set("critical", doc.Int(max(critical.value, 2)))
	} else if critical.formula != "" || !critical.partial {
		numbers.Set("critical", doc.Int(10+critical.value))
	}
	return numbers.Set("attack", doc.Text(e.amount("attack", r.attack, withDice, signed).formula))
}

// sortRows puts the rows that are about erosion in rising order, and the rest aside.
func sortRows(rows []comboRow) (bands []band, variants []comboRow) {
	previousEnd := 0
	for _, r := range rows {
		from, below, ok := readCondition(r.condition)
		if from == 0 && below > previousEnd { // a row for "under 160" starts where the row for "under 100" ended
			from = previousEnd
		}
		if !ok || slices.ContainsFunc(bands, func(b band) bool { return b.from == from }) {
			variants = append(variants, r)
			continue
		}
		bands, previousEnd = append(bands, band{r, from}), below
	}
	slices.SortFunc(bands, func(a, b band) int { return a.from - b.from })
	return bands, variants
}

var (
	conditionNoise = strings.NewReplacer("侵蝕率", "", "侵食率", "", "侵蚀率", "", "侵蝕", "", "侵蚀", "", "%", "", " ", "", "〜", "~", "-", "~", "の時", "", "時", "", "时", "",
		"under", "<", "below", "<", "and up", "+", "or more", "+", "or higher", "+")
	conditionUnder = lazy.Regexp(`^(?:(\d{1,4})(?:以上|~))?(?:(\d{1,4})(?:未[満滿满]|前|↓|미만)|<(\d{1,4}))$`)
	conditionUpTo  = lazy.Regexp(`^(?:(\d{1,4})?(?:以上|~)(\d{1,4})(?:以下|まで)?|(\d{1,4})(?:以下|まで|이하))$`)
	conditionFrom  = lazy.Regexp(`^(?:>=|≧|≥)?(\d{1,4})(?:以上|以降|以[後后]|[後后]|↑|~|\+|이상)?$`)
)

// readCondition returns the erosion at which a row starts, and that at which it has ended, if any.
func readCondition(label string) (from, below int, ok bool) {
	if isBlank(label) || means(label, "constant") || label == "通常" {
		return 0, 0, true
	}
	number := func(s string) int {
		n, _ := words.Number(s)
		return n
	}
	s := conditionNoise.Replace(words.Fold(label))
	if m := conditionUnder().FindStringSubmatch(s); m != nil {
		return number(m[1]), number(m[2] + m[3]), true
	}
	if m := conditionUpTo().FindStringSubmatch(s); m != nil {
		return number(m[1]), number(m[2]+m[3]) + 1, true
	}
	// A small number with no unit is taken to count something other than erosion.
	if m := conditionFrom().FindStringSubmatch(s); m != nil && (number(m[1]) >= 60 || strings.ContainsAny(label, "%％")) {
		return number(m[1]), 0, true
	}
	return 0, 0, false
}
