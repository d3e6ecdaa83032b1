package importer

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A ytsheet is one flat object, in which lists are numbered keys such as effect3Name.
type ytsheet struct {
	*draft
	values map[string]string // as plain text, by lower-case key
}

func readYtsheet(n *doc.Node) Character {
	y := ytsheet{values: map[string]string{}}
	for _, item := range n.Items {
		if value := plainText(item.Text); value != "" {
			y.values[strings.ToLower(item.Key)] = value
		}
	}
	y.draft = newDraft(y.characterName())
	if y.isEnemySheet() || y.value("group") == "npc" || y.value("group") == "enemy" || y.ticked("encroachFixed") {
		y.set("side", "enemy")
	}
	y.syndromes = []string{y.value("syndrome1"), y.value("syndrome2"), y.value("syndrome3")}
	y.readTotals()
	y.readArmor(items(n, "unitStatus"))
	y.readSkillLevels()
	y.readLois()
	y.readEquipment()
	y.readEffects()
	y.readCombos()
	for _, r := range slices.Concat(y.rows("item", "Name"), y.rows("memory", "Name")) {
		y.leaveOut(r("Name"))
	}
	return y.character()
}

func (y ytsheet) value(key string) string { return y.values[strings.ToLower(key)] }

func (y ytsheet) ticked(key string) bool { return isTicked(y.value(key)) }

func (y ytsheet) isEnemySheet() bool { return y.value("type") == "e" }

var (
	oldReading  = lazy.Regexp(`:[\p{Hiragana}\p{Katakana}ー・＝=\s　]*$`)
	heading     = lazy.Regexp(`^[▼▽■□◆◇●○【―─=-]`) // a row that only divides the list
	numberedKey = lazy.Regexp(`^\d{1,6}`)
)

func (y ytsheet) characterName() string {
	name := firstOf(y.value("characterName"), y.value("enemyName"), y.value("aka"), y.value("namePlate"))
	if y.value("characterNameRuby") == "" { // old sheets have name:reading in one field
		return oldReading().ReplaceAllString(name, "")
	}
	return name
}

// A row gives the fields of one item of a list, by their suffix.
type row func(suffix string) string

// numbers returns those that follow prefix in some key. The sheet's own counts include blank rows.
func (y ytsheet) numbers(prefix string) []int {
	found := map[int]bool{}
	for key := range y.values {
		if rest, ok := strings.CutPrefix(key, strings.ToLower(prefix)); ok {
			if n, err := strconv.Atoi(numberedKey().FindString(rest)); err == nil {
				found[n] = true
			}
		}
	}
	return limitRows(y.draft, slices.Sorted(maps.Keys(found)))
}

// rows returns the items of a list in which at least one of the telling fields is filled in.
func (y ytsheet) rows(prefix string, telling ...string) []row {
	var rows []row
	for _, n := range y.numbers(prefix) {
		r := func(suffix string) string { return y.value(prefix + strconv.Itoa(n) + suffix) }
		if slices.ContainsFunc(telling, func(suffix string) bool { return !isBlank(r(suffix)) }) {
			rows = append(rows, r)
		}
	}
	return rows
}

func (y ytsheet) readTotals() {
	for _, s := range stats {
		y.setStat(s, firstOf(y.value("sttTotal"+string(s)), y.value("stt"+string(s)), "0"))
	}
	y.setHP(firstOf(y.value("maxHpTotal"), y.value("maxHp")), "")
	y.setNumber("initiative", firstOf(y.value("initiativeTotal"), y.value("initiative")), 0)
	erosion := firstOf(y.value("encroachTotal"), y.value("baseEncroach"), y.value("encroach"))
	if y.ticked("encroachFixed") {
		erosion = firstOf(y.value("encroachFixedValue"), erosion)
	}
	y.setNumber("erosion", erosion, 0)
	y.setSavings(y.value("savingTotal"), "")
	y.ea = y.ticked("encroachEaOn")
	if y.ticked("encroachOrOn") {
		y.set("origin", "true")
	}
	if containsAny(y.value("enemyType"), "トループ") {
		y.set("troop", "true")
	}
	y.unapplied("move", nonZero(y.value("moveAdd")))
	y.unapplied("dash", nonZero(y.value("dashAdd")))
}

// nonZero returns a modifier as it was typed, unless it changes nothing.
func nonZero(raw string) string {
	if a := readAmount(raw, plainNumber); a.value == 0 && !a.partial {
		return ""
	}
	return raw
}

// readArmor assumes the best suit and all that may be worn with it, since the sheet does not mark what is
// worn. The plain armor number makes up the sheet's total, if it states one.
func (y ytsheet) readArmor(tokenStatus []*doc.Node) {
	total := firstOf(y.value("armorTotal"), y.value("armor"))
	for _, status := range tokenStatus {
		if len(status.Items) == 1 && means(status.Items[0].Key, "armor") {
			total = firstOf(total, status.Items[0].Text)
		}
	}
	rows := y.rows("armor", "Name", "Armor")
	value := func(r row) int { return readAmount(r("Armor"), plainNumber).value }
	isExtra := func(r row) bool { return containsAny(r("Type"), "補助", "輔助") }
	suit, worn := -1, 0
	for i, r := range rows {
		if !isExtra(r) && (suit < 0 || value(r) > value(rows[suit])) {
			suit = i
		}
	}
	for i, r := range rows {
		a := armor{name: firstOf(r("Name"), r("Type")), value: r("Armor"), dodge: r("Dodge"), note: r("Note"), stowed: i != suit && !isExtra(r)}
		// It is not applied, because the player may have counted it already.
		y.addArmor(a).unapplied("initiative", nonZero(r("Initiative")))
		if !a.stowed {
			worn += value(r)
		}
	}
	if stated := y.amount("armor", total, plainNumber, 0); stated.formula != "" {
		y.setModifier("armor", strconv.Itoa(stated.value-worn), signed)
	} else if len(rows) > 1 {
		y.warn(view.Say("sheet.several_armors", view.Number(worn)))
	}
}

func (y ytsheet) readSkillLevels() {
	level := func(key string) string {
		return firstOf(y.value("skillTotal"+key), firstOf(y.value("skill"+key), "0")+"+"+y.value("skillAdd"+key))
	}
	for i, key := range []string{"Melee", "Dodge", "Ranged", "Percept", "RC", "Will", "Negotiate", "Procure"} {
		y.setSkill(fixedSkills[i], level(key))
	}
	for i, family := range []string{"Ride", "Art", "Know", "Info"} {
		for _, n := range y.numbers("skill" + family) {
			key := family + strconv.Itoa(n)
			y.setSkill(y.nameSkill(families[i], y.value("skill"+key+"Name")), level(key))
		}
	}
}

func (y ytsheet) readLois() {
	for _, r := range y.rows("lois", "Name", "Relation", "Note") {
		name, relation := firstOf(r("Name"), r("Relation"), r("Note")), words.Key(r("Relation"))
		marked := func(letter string) bool {
			return relation == letter || containsAny(relation, letter+"ロイス", letter+"露易絲", letter+"lois")
		}
		switch state := r("State"); {
		case marked("d"):
			y.addBond(dLois, name)
		case marked("e"):
			y.addBond(eLois, name)
		case containsAny(words.Fold(state), "昇華", "升华", "승화", "sublimat"):
			y.keep(state, name)
			y.leaveOut(name)
		case means(state, "titus"):
			y.addBond(titus, name)
		default:
			if !means(state, "lois") {
				y.partlyRead(name, state, string(lois))
			}
			y.addBond(lois, name)
		}
		if isTicked(r("S")) {
			y.markSpecial(name)
		}
	}
}

func (y ytsheet) readEquipment() {
	for _, r := range y.rows("weapon", "Name", "Atk") {
		y.addWeapon(weapon{
			name: firstOf(r("Name"), r("Type")), kind: r("Type"), skill: r("Skill"),
			accuracy: r("Acc"), attack: r("Atk"), guard: r("Guard"), reach: r("Range"), note: r("Note"),
		})
	}
	for _, r := range y.rows("vehicle", "Name", "Atk") {
		y.addVehicle(vehicle{
			name: r("Name"), skill: r("Skill"), attack: r("Atk"), armor: r("Armor"),
			initiative: r("Initiative"), dash: r("Dash"), note: r("Note"),
		})
	}
}

func (r row) usage() usage {
	return usage{
		name: r("Name"), timing: r("Timing"), skill: r("Skill"), difficulty: r("Dfclty"), target: r("Target"), reach: r("Range"),
		cost: r("Encroach"), restriction: r("Restrict"), note: r("Note"),
	}
}

func (y ytsheet) readEffects() {
	for _, r := range y.rows("effect", "Name", "Timing", "Note") {
		switch {
		case heading().MatchString(r("Name")) && firstOf(r("Timing"), r("Encroach"), r("Note")) == "":
		case r("Type") == "elois":
			y.addBond(eLois, r("Name"))
			y.keep(r("Name"), r("Note"))
		case r("Type") == "dlois" && y.isEnemySheet():
			y.addBond(dLois, r("Name"))
			y.keep(r("Name"), r("Note"))
		default:
			y.readEffect(r)
		}
	}
	for _, r := range y.rows("magic", "Name") {
		if e := y.addEffect(r.usage(), ""); e != nil {
			e.keep("difficulty", r("Activate"))
			e.readEffectText(r("Note"), false)
		}
	}
}

func (y ytsheet) readEffect(r row) {
	e := y.addEffect(r.usage(), r("Lv"))
	if e == nil {
		return
	}
	known := isConcentrate(r("Name"))
	if known {
		e.set("critical", "-LV")
		e.set("critical_floor", "7")
	}
	e.readEffectText(r("Note"), known)
}

func (y ytsheet) readCombos() {
	for _, r := range y.rows("combo", "Name", "Combo", "DiceAdd1", "Crit1", "FixedAdd1", "Atk1", "DiceAdd2", "Crit2", "FixedAdd2", "Atk2") {
		c := combo{usage: r.usage(), stat: r("Stt"), members: readMembers(r("Combo"))}
		c.name = firstOf(c.name, r("Combo"), "combo")
		f := y.rollBase(c)
		if f.assumed || isTicked(r("Manual")) || y.ticked("comboCalcOff") {
			f = rollBase{}
		}
		for _, k := range []string{"1", "2", "3", "4", "5"} {
			if firstOf(r("Condition"+k), r("DiceAdd"+k), r("Crit"+k), r("FixedAdd"+k), r("Atk"+k)) != "" {
				c.rows = append(c.rows, comboRow{
					condition: r("Condition" + k), critical: r("Crit" + k), attack: r("Atk" + k),
					dice:  firstOf(r("Dice"+k), joinSum(f.dice, r("DiceAdd"+k))),
					bonus: firstOf(r("Fixed"+k), joinSum(f.bonus, r("FixedAdd"+k))),
				})
			}
		}
		y.addCombo(c).note(r("Combo"))
	}
}

// joinSum adds what the player typed to a given number, for a sheet that does not store the total.
func joinSum(given int, typed string) string {
	if given == 0 {
		return typed
	}
	return strconv.Itoa(given) + "+" + firstOf(typed)
}
