package sheettext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"engage/combat/internal/lazy"
	"engage/rules/horror"
)

// A slot is a part of a notation that varies. Its value is "" if the text cannot become one.
type slot struct {
	pattern string
	value   func(r *reader, text phrase) string
}

func numberSlot(pattern string) slot {
	return slot{pattern, func(_ *reader, text phrase) string {
		if n := wholeNumber(text.plain); n != "0" {
			return n
		}
		return ""
	}}
}

func termSlot(list terms) slot {
	return slot{list.pattern(), func(_ *reader, text phrase) string { return list.key(text.plain) }}
}

// listSlot takes several terms in a row, each with the words that may stand around it.
func listSlot(list terms, before, after, separator string) slot {
	one := before + `(?:` + list.pattern() + `)` + after
	return slot{one + `(?:(?:[,、 和与及或/]|以及|或者|包括)*` + one + `)*`, func(_ *reader, text phrase) string {
		return strings.Join(slices.Compact(list.keysIn(text.plain)), separator)
	}}
}

var slots = sync.OnceValue(func() map[string]slot {
	traits := listSlot(weaponTraits, "【?", "】?", "/")
	score := `(?:[其它他她]|自身|自己)?的?(?:传奇)?(?:` + attributes.pattern() + `|体[积型])值?(?:上?的?附加成功数?)?(?:的?一半)?`
	metres := slot{distance, func(_ *reader, text phrase) string { return wholeMetres(text.plain) }}
	return map[string]slot{
		"n": numberSlot(quantity), "bonus": numberSlot(quantity), "count": numberSlot(numeral),
		"level": numberSlot(`[1-9]`), "low": numberSlot(`[12]`), "high": numberSlot(`[3-9]`),
		"middle": numberSlot(`[23]`), "top": numberSlot(`[45]`),
		"pair":   {quantity + `(?:/` + quantity + `)?`, pairValue},
		"metres": metres, "range": metres,
		"signed": {`[-+] *` + quantity + ` *(?i:DP|点)?`, (*reader).amount},
		"amount": {` *\+?` + quantity + ` *(?i:DP|点)?的?|(?:相当于|等同于|等于)?` + score + `的`, (*reader).amount},
		"loss": {` *(?:` + quantity + ` *(?i:DP|点)?的?|(?:相当于)?` + score + `的)`, func(r *reader, text phrase) string {
			return wholeNumber("-" + r.amount(text))
		}},
		"score":  {score, (*reader).amount},
		"kind":   {`(?:\p{Han}{2})?`, kindValue},
		"unless": {`-|\p{Han}+(?:[ /]\p{Han}{1,2})*`, unlessValue},
		"traits": listSlot(weaponTraits, "", "", ", "),
		"except": {traits.pattern, func(r *reader, text phrase) string { return "/" + traits.value(r, text) }},
		"rolls":  listSlot(rolls, "", "(?:检定)?", ";"),

		"immunities": listSlot(immunities(), anyOf+"(?:超?自然的?|负面)?", "(?:负面|类)?的?(?:伤害|效果|点数|技能)?", ";"),
		"attribute":  termSlot(attributes), "skill": termSlot(attackSkills), "save": termSlot(saves), "grade": termSlot(grades),
		"type": termSlot(damageTypes), "points": termSlot(points), "defence": termSlot(defenceKinds),
	}
})

func pairValue(_ *reader, text phrase) string {
	if p, ok := readPair(text.plain); ok && p != (pair{}) {
		return p.String()
	}
	return ""
}

var signedNumber = lazy.Regexp(`(-?) *(` + quantity + `)`)

// amount is the size of a bonus: a number, or what follows from one of the creature's attributes or its size.
func (r *reader) amount(text phrase) string {
	if m := text.find(signedNumber()); m != nil {
		return wholeNumber(m[1].plain + m[2].plain)
	}
	n := r.number(append(attributes.keysIn(text.plain), "size")[0])
	if strings.Contains(text.plain, "传奇") || strings.Contains(text.plain, "附加成功") {
		n = horror.AttributeBonus(n)
	}
	if strings.Contains(text.plain, "一半") {
		n /= 2
	}
	return strconv.Itoa(n)
}

const otherDefence = "other"

func kindValue(_ *reader, text phrase) string {
	if text.plain == "无名" {
		return otherDefence
	}
	return cmp.Or(defenceKinds.key(text.plain), text.said)
}

// unlessValue writes what defeats a damage reduction as the weapons' traits are written.
func unlessValue(_ *reader, text phrase) string {
	var traits []string
	for _, word := range text.split(" /或") {
		if word.plain == "-" {
			return "-"
		}
		key := weaponTraits.key(word.plain)
		if key == "" && len([]rune(word.plain)) > 3 {
			return "" // other words have run into it
		}
		traits = append(traits, cmp.Or(key, word.said))
	}
	return strings.Join(traits, "/")
}

// sensingRange is how far a sense reaches if its text gives no range (12.9).
func (r *reader) sensingRange() string {
	if metres := horror.SensingRange(r.number("perception")); metres > 0 {
		return wholeNumber(strconv.Itoa(metres))
	}
	return ""
}

// A row is a notation that is ready to be matched.
type row struct {
	pattern  *regexp.Regexp
	gives    string
	adds     bool
	anchored bool // it may match only at the start of what is left of a text
}

// from returns the places of the row's first match at or after an offset, or nil.
func (r row) from(text phrase, at int) []int {
	places := r.pattern.FindStringSubmatchIndex(text.plain[at:])
	for i := range places {
		if places[i] >= 0 {
			places[i] += at
		}
	}
	return places
}

var (
	slotName = lazy.Regexp(`<[a-z]+>`)
	variable = lazy.Regexp(`\$[a-z]+`)
)

func rowsOf(notations []notation, adds bool) (rows []row) {
	for _, n := range notations {
		pattern := slotName().ReplaceAllStringFunc(n.pattern, func(name string) string {
			return `(?P` + name + slots()[strings.Trim(name, "<>")].pattern + `)`
		})
		rows = append(rows, row{compiled(pattern), n.gives, adds, strings.Contains(strings.ReplaceAll(n.pattern, "[^", ""), "^")})
	}
	return rows
}

var (
	ofWeapons   = sync.OnceValue(func() []row { return rowsOf(weaponNotations, false) })
	ofAreas     = sync.OnceValue(func() []row { return rowsOf(areaAttack, false) })
	ofCreatures = sync.OnceValue(func() []row { return append(rowsOf(statements, false), rowsOf(bonuses, true)...) })
)
