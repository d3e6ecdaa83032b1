package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Printed is a character whose values were found in a page's text, each as the page spells it.
type Printed struct {
	Name     string
	IsTroop  bool
	IsPlayer bool
	Numbers  map[string]string // by the field of an encounter file
	Skills   [][2]string       // each name with its level
	Bonds    [][2]string       // each field, such as e_lois, with a name
	Weapons  []PrintedWeapon
	Powers   []PrintedPower
	Palette  string // the text of its chat palette
}

// A PrintedWeapon is a weapon in hand.
type PrintedWeapon struct{ Name, Kind, Skill, Accuracy, Attack, Guard, Range string }

// A PrintedPower is a combo, or an effect if it has no rows.
type PrintedPower struct {
	Name, Level, Timing, Skill, Difficulty, Target, Range, Cost, Restriction string

	Fixed         FixedAttack
	Members, Text string
	Rows          []PrintedRow
	IsFinal       bool // its dice hold the erosion bonus, as an enemy's do (13.3)
}

// A FixedAttack hits at its score with no roll. It has either flat damage or an attack power.
type FixedAttack struct{ Score, Damage, Attack string }

// A PrintedRow is a combo's totals under one condition. Without a bonus, the skill is still to be added.
type PrintedRow struct{ Condition, Dice, Critical, Bonus, Attack string }

// A MadePower is one power of a printed character.
type MadePower struct {
	Name    string
	From    int // its index among the printed powers, or -1 if it is from the palette or is a variant of another
	Reading Reading
}

// Character returns the combatant and its powers. What their texts say is left for the GM to confirm.
func (p Printed) Character() (c Character, made []MadePower) {
	d := newDraft(p.Name)
	d.confirms = true
	if !p.IsPlayer {
		d.set("side", "enemy")
	}
	for _, s := range stats {
		d.setStat(s, p.Numbers[string(s)])
	}
	d.setHP(firstOf(p.Numbers["max_hp"], p.Numbers["hp"]), p.Numbers["hp"])
	d.setNumber("erosion", firstOf(p.Numbers["erosion"], p.Numbers["base_erosion"]), 0)
	d.setSavings(p.Numbers["savings"], "")
	if p.IsTroop {
		d.set("troop", "true")
	}
	for _, field := range []string{"initiative", "armor", "guard", "evasion"} {
		d.setNumber(field, p.Numbers[field], 0)
	}
	for _, named := range p.Skills {
		if s, ok := readSkill(named[0]); ok {
			d.setSkill(s, named[1])
		}
	}
	for _, b := range p.Bonds {
		d.addBond(bond(b[0]), b[1])
	}
	for _, w := range limitRows(d, p.Weapons) {
		d.addWeapon(weapon{name: w.Name, kind: w.Kind, skill: w.Skill, accuracy: w.Accuracy, attack: w.Attack, guard: w.Guard, reach: w.Range})
	}
	from := map[*entry]int{}
	for i, power := range p.Powers[:min(len(p.Powers), maxRows)] {
		from[d.addPrinted(power)] = i + 1
	}
	if len(p.Powers) > maxRows {
		d.warn(view.Say("sheet.too_many_rows", view.Number(maxRows)))
	}
	newPalette(d, token{palette: p.Palette}).readAlone()
	for _, e := range d.powers {
		made = append(made, MadePower{Name: e.name, From: from[e] - 1, Reading: e.reading})
	}
	return d.character(), made
}

func (d *draft) addPrinted(p PrintedPower) *entry {
	u := usage{
		name: p.Name, timing: p.Timing, skill: p.Skill, difficulty: p.Difficulty,
		target: p.Target, reach: p.Range, cost: p.Cost, restriction: p.Restriction, note: p.Text,
	}
	if p.Fixed.Score != "" {
		return d.addFixed(combo{usage: u, members: readMembers(p.Members)}, p.Fixed)
	}
	if len(p.Rows) == 0 && p.Members == "" {
		e := d.addEffect(u, p.Level)
		if e != nil {
			e.readEffectText(p.Text, false)
		}
		return e
	}
	c := combo{usage: u, members: readMembers(p.Members)}
	if len(p.Rows) == 0 {
		e := d.startPower(u)
		e.setUsage(u, withDice)
		e.readComboText(p.Text, false)
		d.members[e.name] = c.members
		return e
	}
	base := d.rollBase(c)
	for _, r := range p.Rows {
		if r.Bonus == "" && r.Dice != "" {
			r.Bonus = strconv.Itoa(base.bonus)
		}
		c.rows = append(c.rows, comboRow{r.Condition, r.Dice, r.Critical, r.Bonus, r.Attack})
	}
	if !p.IsFinal || len(c.rows) != 1 || c.rows[0].dice == "" || c.isSupport() {
		return d.addCombo(c)
	}
	e := d.addFinal(c, base)
	if base.assumed && p.Rows[0].Bonus == "" {
		e.warn(view.Say("sheet.no_skill"))
	}
	return e
}

// addFixed adds an attack that needs no roll.
func (d *draft) addFixed(c combo, f FixedAttack) *entry {
	c.timing = firstOf(c.timing, "major")
	e := d.startPower(c.usage)
	if base := d.rollBase(c); !base.assumed {
		e.set("skill", string(base.skill))
	}
	e.set("fixed_score", f.Score)
	e.set("fixed_damage", e.amount("fixed_damage", f.Damage, withDice, 0).formula)
	e.set("attack", e.amount("attack", f.Attack, withDice, signed).formula)
	e.setUsage(c.usage, withDice)
	e.readComboText(c.note, true)
	d.members[e.name] = c.members
	return e
}

// addFinal adds a combo whose one row is rolled exactly as it is printed.
func (d *draft) addFinal(c combo, base rollBase) *entry {
	r := c.rows[0]
	if base.skill == "dodge" {
		c.timing = firstOf(c.timing, "reaction")
	}
	c.timing = firstOf(c.timing, "major")
	e := d.startPower(c.usage)
	if !base.assumed {
		e.set("skill", string(base.skill))
	}
	critical := e.number("critical", firstOf(r.critical, "10"))
	if critical <= 0 {
		critical += 10
	}
	check := fmt.Sprintf("%ddx%d%+d", e.number("dice", r.dice), max(critical, 2), e.number("bonus", r.bonus))
	e.set("check", strings.TrimSuffix(check, "+0"))
	e.set("attack", e.amount("attack", r.attack, withDice, signed).formula)
	e.setUsage(c.usage, withDice)
	e.readText(c.note, false, func(key string) bool { return key == "attack" || !slices.Contains(totalKeys, key) })
	d.members[e.name] = c.members
	return e
}

// Reads reports whether all of a text is a value of a power's timing, skill, target, range or difficulty.
func Reads(field, text string) (ok bool) {
	switch field {
	case "timing":
		timings, whole := readTimings(text)
		ok = whole && len(timings) > 0
	case "skill":
		parts := splitList(text)
		ok = len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool {
			_, isSkill := readSkill(part)
			return !isSkill
		})
	case "target":
		_, ok = readTarget(text)
	case "range":
		_, ok = readRangeFormula(text)
	case "difficulty":
		ok = means(text, "automatic") || slices.Contains([]string{"対決", "對決", "对决", "opposed"}, words.Fold(text))
	}
	return ok
}

// readAlone reads a palette that came without its token. Its stats and skills are those of its variables, or
// else of its ordinary checks.
func (p *palette) readAlone() {
	for _, name := range p.defined {
		p.takeLevel(name, p.expand("{"+name+"}", 0))
		if field, ok := match(name, "max_hp", "initiative", "erosion", "armor"); ok && p.get(field) == "" {
			p.setNumber(field, nonZero(p.expand("{"+name+"}", 0)), 0)
		}
	}
	for _, line := range p.lines {
		command, label := splitCommand(line)
		if r, name := p.checkRow(command), strings.TrimSuffix(label, "判定"); checkRoll().MatchString(command) {
			if s, _ := readSkill(name); slices.Contains(stats, stat(s)) {
				p.takeLevel(name, r.dice)
			} else {
				p.takeLevel(name, r.bonus)
			}
		}
	}
	p.read()
}

// takeLevel sets the stat or the skill that a palette names, unless it is known already.
func (p *palette) takeLevel(name, raw string) {
	s, ok := readSkill(name)
	_, hasStat := p.stats[stat(s)]
	switch {
	case !ok || hasStat || p.skillIndex(s) >= 0:
	case slices.Contains(stats, stat(s)):
		p.setStat(stat(s), raw)
	default:
		p.setSkill(s, raw)
	}
}
