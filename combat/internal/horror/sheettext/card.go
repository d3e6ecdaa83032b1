package sheettext

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/view"
	"engage/rules/horror"
)

// A card is a player's card that is being read (12.7).
type card struct {
	*reader
	reading bool   // the section is one of numbers
	gauges  bool   // it is 计量槽
	skills  bool   // it is 技能, where 侦查 is a skill and not a roll
	heading phrase // of a section that goes into the note
	attack  *arm
	values  map[string]cardValue // those that depend on each other, by their label in Simplified script
}

type cardValue struct {
	line  line
	label phrase
	sum
}

var (
	numberSection = lazy.Regexp(`^(?:(?:基[本础]|衍生|生理|心智|互动)?系?(?:属性|技能)段?|检定速查|(?:攻击|防御)预设 *\d*|计量槽) *(?::|$)`)
	textSection   = lazy.Regexp(`^(?:专长|血统|改造|瞳术|修真功法|魔导书|称号|技艺|施法者职能|(?:装备|包裹)?物品|装备|购买记录|钱包|能力)段? *(?::|$)`)
	cardLine      = lazy.Regexp(`^([^:=]{1,12}?) *[:=] *(.*)$`)
	woundCount    = lazy.Regexp(`(\d+) *(完好|[BLA])`)
	woundsLine    = lazy.Regexp(`^(?:\d+ *(?:完好|[BLA])[ ,/、]*)+$`)
	gauge         = lazy.Regexp(`^(?:上限 *:? *)?(\d+)(?: */ *(\d+))?$`)
)

// sectionBlocks is the number of ▓ before a section's heading.
const sectionBlocks = 4

func (r *reader) readCard(lines []line) {
	c := card{reader: r, values: map[string]cardValue{}}
	if name := lines[0].find(cardName()); name != nil {
		r.setName(name[1].phrase)
		lines = lines[1:]
	} else {
		r.fault("bestiary.no_name")
	}
	r.set("side", string(view.PC))
	for _, r.line = range lines {
		c.readLine(r.line)
	}
	c.readFigures()
	c.readRolls()
	c.readDefence()
	c.weighSections()
	r.finishWeapons()
	r.readPassages()
	r.line.number = r.Line
	if missing := r.missingAttributes(); missing != nil {
		r.doubt("bestiary.average", view.Text(r.Name), view.List(missing...), view.Number(horror.AverageAttribute))
	}
}

func (c *card) readLine(l line) {
	label, value := l.label()
	isAttribute := attributesIn(l.phrase) > 0
	switch heading := l.find(numberSection()); {
	case l.isRule():
	case heading != nil && (c.reading || l.blocks > 0 || l.after(heading[0]).plain == "" || isAttribute):
		c.reading, c.gauges, c.heading = true, strings.HasPrefix(l.plain, "计量槽"), phrase{}
		c.skills = strings.Contains(heading[0].plain, "技能")
		if l.phrase, l.cells = l.after(heading[0]), nil; l.plain != "" {
			c.readNumbers(l)
		}
	case l.blocks >= sectionBlocks || textSection().MatchString(l.plain):
		c.reading, c.heading = false, label
		if label.plain == "" {
			c.heading, value = l.phrase, phrase{}
		}
		c.keepText(value)
	case isAttribute && c.found.Get("strength") == nil && len(c.found.Items) == 1:
		c.reading, c.heading = true, phrase{}
		c.readNumbers(l)
	case c.reading && utf8.RuneCountInString(l.plain) <= longestLine:
		c.readNumbers(l)
	case !value.isBlank() || label.plain != "" && c.heading.plain != "":
		c.keepText(l.phrase)
	}
}

// keepText keeps the biography line by line, and any other section as one text under its heading.
func (c *card) keepText(text phrase) {
	last := len(c.texts) - 1
	switch {
	case text.isBlank():
	case c.heading.plain == "":
		c.keepQuietly(text.said)
	case last >= 0 && c.texts[last].name == c.heading.said:
		c.texts[last].text += " " + text.said
	default:
		c.texts = append(c.texts, keptText{line: c.line.number, name: c.heading.said, text: c.heading.said + "：" + text.said})
	}
}

// weighSections warns of feats and gear that may change a number, on a card whose totals cannot be holding them.
func (c *card) weighSections() {
	if c.found.Get("health") != nil && len(c.arms) > 0 {
		return
	}
	for i, kept := range c.texts {
		c.texts[i].weighs = kept.weighs || kept.name != "" && weighty().MatchString(newPhrase(kept.text).plain)
	}
}

// cardNumbers matches the labels of the values that are worked out together.
var cardNumbers = lazy.Regexp(`^(?:` + figures.pattern() + `|敏感范围|\p{Han}{2}防御|(?:白刃|肉搏)格挡|防御附加成功)$`)

func (c *card) readNumbers(l line) {
	var label, value phrase
	if m := l.find(cardLine()); m != nil {
		label, value = m[1].phrase, m[2].phrase
	}
	_, isRoll := rollLabelled(label)
	switch {
	case attributesIn(l.phrase) > 0:
		c.readAttributes(l.phrase)
	case woundsLine().MatchString(l.plain):
		c.readWounds(l.phrase)
	case label.plain != "" && value.isBlank():
		if label.plain == "攻击方式" {
			c.attack = nil
		}
	case c.gauges && gauge().MatchString(value.plain), label.plain == "意志力" && gauge().MatchString(value.plain):
		c.readGauge(label, value.find(gauge()))
	case (strings.HasPrefix(label.plain, "攻击") || label.plain == "命中额外特效") && len(c.arms) < mostWeapons:
		c.readAttack(label, value)
	case label.plain == "防御特殊属性", label.plain == "防具", label.plain == "护甲":
		c.readLater(value, aList)
	case label.plain == "武器" && c.readWeapons(value, false):
	case len(l.findAll(figureLabel())) > 1:
		for label, value := range l.labelled(figureLabel()) {
			c.readValue(label, value)
		}
	case isRoll && !c.skills, cardNumbers().MatchString(label.plain):
		c.readValue(label, value)
	case !c.readSkills(l):
		c.keepAs(l.phrase, true)
	}
}

// formula reads a line's value, and reports false for a blank. The blank card prints 0 for every total.
func (c *card) formula(label, value phrase) (sum, bool) {
	if m := value.find(initiativeDie()); m != nil {
		value = newPhrase(value.before(m[0]).said + value.after(m[0]).said)
	}
	s, ok := readFormula(value)
	if !ok {
		c.fault("bestiary.bad_figure", view.Text(label.said), view.Text(value.said))
	}
	if !ok || s.total == (pair{}) {
		return s, false
	}
	c.checkSum(label, s)
	return s, true
}

var initiativeDie = lazy.Regexp(`(?i)\b1?d10 *\+|\+ *1?d10`)

func (c *card) readValue(label, value phrase) {
	s, ok := c.formula(label, value)
	if _, twice := c.values[label.plain]; ok && (twice || s.rest.plain != "") {
		c.keepAs(c.line.phrase, true)
		ok = !twice
	}
	if ok {
		c.values[label.plain] = cardValue{c.line, label, s}
	}
}

// value returns the first of some values that the card gives, and makes its line the current one.
func (c *card) value(labels ...string) (cardValue, bool) {
	for _, label := range labels {
		if v, ok := c.values[label]; ok {
			c.line = v.line
			return v, true
		}
	}
	return cardValue{}, false
}

func (c *card) readWounds(l phrase) {
	for _, m := range l.findAll(woundCount()) {
		if n, _ := strconv.Atoi(wholeNumber(m[1].plain)); m[2].plain != "完好" {
			c.setNumber("wounds."+grades.key(m[2].plain), n)
		} else if n > 0 {
			c.values["完好"] = cardValue{line: c.line, sum: sum{total: pair{n, n}}}
		}
	}
}

// readGauge reads what is left of a store, and its maximum.
func (c *card) readGauge(label phrase, m []match) {
	left, _ := readPair(m[1].plain)
	most, hasMost := readPair(m[2].plain)
	if !hasMost {
		most = left
	}
	switch key := figures.key(label.plain); {
	case most == pair{}:
	case key == "health":
		c.values["上限"] = cardValue{c.line, label, sum{total: most}}
		if hasMost {
			c.values["完好"] = cardValue{c.line, label, sum{total: left}}
		}
	case key == "willpower":
		c.set(key, left.String())
	case !bareLabel().MatchString(label.plain) || !c.set("counters."+label.said, left.String()):
		c.keepAs(c.line.phrase, true)
	}
}

// cardFigures has the labels of each figure, of which the first that is given wins.
var cardFigures = []struct {
	key    string
	labels []string
}{
	{"size", []string{"体积", "体型"}},
	{"speed", []string{"陆行速度", "移动速度", "速度", "基础速度"}},
	{"fly", []string{"飞行速度"}},
	{"initiative", []string{"先攻", "先攻值"}},
	{"health", []string{"生命值上限", "生命上限", "生命值", "生命", "HP", "上限"}},
	{"willpower", []string{"意志值", "意志", "意志力"}},
}

func (c *card) readFigures() {
	for _, f := range cardFigures {
		if v, ok := c.value(f.labels...); ok && v.total.melee < 0 && f.key != "initiative" {
			c.fault("bestiary.bad_figure", view.Text(v.label.said), view.Number(v.total.melee))
		} else if ok {
			c.setNumber(f.key, v.total.melee)
		}
	}
	health := c.number("health")
	if v, ok := c.value("上限"); ok && v.total.melee != health {
		c.keepAs(v.line.phrase, true)
	}
	if v, ok := c.value("完好"); ok && c.found.Get("wounds") == nil && v.total.melee < health {
		c.set("hp", v.total.String())
	}
	if v, ok := c.value("敏感范围"); ok && v.total.String() != c.sensingRange() {
		c.keepAs(v.line.phrase, true)
	}
}

func (c *card) readRolls() {
	for _, labels := range [][]string{
		{"意志豁免", "意志检定"}, {"反射豁免", "反射检定", "反射"}, {"强韧豁免", "强韧检定", "强韧"}, {"侦查", "侦查检定", "侦察"}, {"擒抱", "擒抱检定"},
	} {
		if v, ok := c.value(labels...); ok {
			roll, _ := rollLabelled(v.label)
			c.readExcess(v.label, roll, v.sum)
		}
	}
	if check, ok := c.value("意志检定"); ok && c.values["意志豁免"].total != (pair{}) && check.total != c.values["意志豁免"].total {
		c.keepAs(check.line.phrase, true)
	}
}

// readDefence sums the standing defences. Without a base defence there is no total, and the rest adds to what the attributes give.
func (c *card) readDefence() {
	var parts []cardValue
	for label, v := range c.values {
		if strings.HasSuffix(label, "防御") && label != "全力防御" && label != "盾牌防御" {
			parts = append(parts, v)
		}
	}
	slices.SortFunc(parts, func(a, b cardValue) int { return a.line.number - b.line.number })
	_, final := c.values["基础防御"]
	derived := map[string]int{}
	if !final {
		dexterity, perception := horror.AttributeBonus(c.number("dexterity")), horror.AttributeBonus(c.number("perception"))
		derived = map[string]int{"protection.dodge": dexterity, "protection.insight": perception, "defence_bonus": dexterity + perception}
	}
	var total pair
	for _, v := range parts {
		path := defenceField(v.label)
		if value := v.total.plus(pair{-derived[path], -derived[path]}); value != (pair{}) {
			c.line, total = v.line, total.plus(value)
			c.setDefence(path, value)
		}
	}
	if final {
		c.set("final_defence", pair{max(total.melee, 0), max(total.ranged, 0)}.String())
		c.counted = append(c.counted, "protection.", "armor", "defence")
	}
	if v, ok := c.value("防御附加成功"); ok {
		c.setNumber("defence_bonus", max(v.total.melee-derived["defence_bonus"], 0))
	}
	if _, ok := c.value("白刃格挡", "肉搏格挡", "盾牌防御"); ok {
		c.setNumber("parry", max(max(c.values["白刃格挡"].total.melee, c.values["肉搏格挡"].total.melee)+c.values["盾牌防御"].total.melee, 0))
	}
}

// readAttack reads a line of an 攻击预设.
func (c *card) readAttack(label, value phrase) {
	switch label.plain {
	case "攻击方式":
		c.startAttack(label, value)
	case "攻击模式", "攻击检定":
		if s, ok := c.formula(label, value); ok && s.total.melee > 0 {
			if c.attack == nil || c.attack.fields.Get("pool") != nil {
				c.attack = c.addArm(label)
			}
			c.attack.prose = append(c.attack.prose, c.line.said)
			c.readPool(c.attack, s)
			if s.hasBonus {
				c.attack.fields.Set("bonus", doc.Int(s.bonus))
			}
		}
	case "攻击附加成功":
		// Without a pool the tracker adds the sheet's own bonus successes, which this total includes.
		if s, ok := c.formula(label, value); ok && c.attack != nil && c.attack.fields.Get("pool") != nil {
			c.attack.fields.Set("bonus", doc.Int(s.total.melee))
		} else if ok {
			c.keepAs(c.line.phrase, true)
		}
	default:
		if c.attack != nil {
			c.describeAttack(value)
		} else if besides(value, c.scan(value, ofWeapons())) != "" {
			c.keepAs(c.line.phrase, true)
		}
	}
}

var afterAttackName = lazy.Regexp(`[,;。(【:]| *\d+ *[LBA](?:$|[^A-Za-z\d])`)

func (c *card) startAttack(label, value phrase) {
	name, rest := value, phrase{}
	if m := value.find(afterAttackName()); m != nil {
		name, rest = value.before(m[0]), value.slice(m[0].from, len(value.plain))
	}
	if _, _, after := cutWeapon(rest); name.plain == "" && after.find(nameAfter()) != nil {
		name = after.split(clauseEnds + " (【")[0]
	}
	if !isName(name) {
		name, rest = label, value
	}
	c.attack = c.addArm(name)
	c.attack.prose = []string{name.said}
	c.describeAttack(rest)
}

func (c *card) describeAttack(text phrase) {
	a := c.attack
	for _, sentence := range text.split(";。") {
		provided := false
		for _, clause := range c.clauses(sentence, ofWeapons()) {
			a.prose = append(a.prose, clause.said)
			if _, damage, rest := cutWeapon(clause); damage != nil && !provided && a.fields.Get("grade") == nil {
				a.fields.Set("damage", doc.Text(wholeNumber(damage[1].plain))).Set("grade", doc.Text(grades.key(damage[2].plain)))
				clause = newPhrase(strings.TrimPrefix(rest.said, a.name().said))
			}
			provided = c.describe([]*arm{a}, clause, provided)
		}
	}
}
