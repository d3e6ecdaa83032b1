package sheettext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"engage/combat/internal/doc"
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

// A hit is a place where a notation was found.
type hit struct {
	match
	fields []*doc.Node
	adds   bool
	kind   string // of a bonus that does not stack with another of that kind
	partly bool   // it also says something that no field can hold
}

// scan finds the notations in a text from left to right, so that a number goes with the word that it was written for.
func (r *reader) scan(text phrase, rows []row) (hits []hit) {
	next := make([][]int, len(rows)) // where each row matches next, so that a long text is not searched anew for each hit
	for at, tried := 0, 0; at < len(text.plain) && tried < mostPhrases; tried++ {
		var first row
		var places []int
		for i, row := range rows {
			if at == 0 || row.anchored || next[i] != nil && next[i][0] < at {
				next[i] = row.from(text, at)
			}
			if p := next[i]; p != nil && (places == nil || p[0] < places[0] || p[0] == places[0] && p[1] > places[1]) {
				first, places = row, p
			}
		}
		if places == nil {
			break
		}
		if h, ok := r.fill(first, text.matches(places)); ok && !cutShort(h, text) {
			hits = append(hits, h)
		}
		at = places[1]
	}
	return hits
}

var (
	openEnded     = lazy.Regexp(`^免疫|[\d点个的]$`)
	goesOn        = lazy.Regexp(`^(?:[*×/+【]|\p{Han})`)
	goesNoFurther = lazy.Regexp(`^(?:[和与及并且等]|以及|同时|能力|特性)`)
)

// cutShort reports whether the words after a bonus or an immunity make it another thing, as in 攻击获得5点破甲.
func cutShort(h hit, text phrase) bool {
	rest := text.plain[h.to:]
	return (h.adds || strings.HasPrefix(h.plain, "免疫")) && openEnded().MatchString(h.plain) &&
		goesOn().MatchString(rest) && !goesNoFurther().MatchString(rest)
}

// stacks matches a bonus that adds to others of its kind, by its wording or by the kind.
var stacks = lazy.Regexp(`增加|提升|额外|闪避|完美|基础`)

// fill works out what a matched row gives, and reports false if one of its slots has no value.
func (r *reader) fill(row row, groups []match) (hit, bool) {
	values := map[string]string{"kind": otherDefence, "sensing": r.sensingRange()}
	if r.number("dexterity") > r.number("strength") {
		values["nimbler"] = "dexterity"
	}
	if textAt(r.found, "intelligence") == "-" {
		values["mindless"] = "mind"
	}
	for i, name := range row.pattern.SubexpNames() {
		if name == "" || groups[i].plain == "" {
			continue
		}
		if values[name] = slots()[name].value(r, groups[i].phrase); values[name] == "" {
			return hit{}, false
		}
	}
	values["amount"] += values["signed"] + values["score"] + values["loss"]
	expand := func(s string) string {
		return variable().ReplaceAllStringFunc(s, func(name string) string { return values[name[1:]] })
	}
	h := hit{match: groups[0], adds: row.adds, partly: values["sensing"] == "" && strings.Contains(row.gives, "$sensing")}
	if values["kind"] != otherDefence && !stacks().MatchString(h.plain) {
		h.kind = values["kind"]
	}
	// A list slot may stand for all that the row gives.
	for given := range strings.SplitSeq(cmp.Or(values[strings.TrimPrefix(row.gives, "$")], row.gives), ";") {
		fields, err := doc.Parse([]byte("{" + expand(given) + "}"))
		if given == "?" || err != nil {
			h.partly = true
			continue
		}
		h.fields = append(h.fields, fields)
		h.partly = h.partly || values["bonus"] != "" && !strings.Contains(given, "$bonus")
	}
	return h, true
}

// padding is what stands around notations and says nothing more.
var padding = lazy.Regexp(`获得|带有|具有|拥有|提供|特性|能力|并且|同时|以及|所以|因此|自身|[其它他她的和与及并且]|[ ,、:()【】。]`)

// besides returns what a text says apart from some of its hits, without padding.
func besides(text phrase, hits []hit) string {
	var rest strings.Builder
	at := 0
	for _, h := range hits {
		rest.WriteString(text.plain[at:h.from])
		at = h.to
	}
	return padding().ReplaceAllString(rest.String()+text.plain[at:], "")
}

// clauses cuts a sentence at its commas, but not within a notation.
func (r *reader) clauses(sentence phrase, rows []row) []phrase {
	var whole []match
	for _, h := range r.scan(sentence, rows) {
		whole = append(whole, h.match)
	}
	return sentence.split(",", whole...)
}
