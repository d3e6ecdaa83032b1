package bestiary

import (
	"cmp"
	"regexp"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
)

// A notation is one way in which prose gives a field.
type notation struct {
	pattern *regexp.Regexp
	path    string                 // as put takes it
	value   func(m []match) string // from the pattern's groups
}

// figure makes the notation for a word that has a number before or after it.
func figure(word, path string) notation {
	const number = `(` + quantity + `(?:/` + quantity + `)?)`
	return notation{regexp.MustCompile(`(?:` + word + `)\)? *[:为]? *\+?` + number + `点?|` + number + ` *点?的? *(?:` + word + `)`), path, eitherGroup}
}

// eitherGroup reads a figure, which may be a pair such as 4/2.
func eitherGroup(m []match) string {
	numbers := strings.Split(cmp.Or(m[1].plain, m[2].plain), "/")
	for i, n := range numbers {
		if numbers[i] = wholeNumber(n); numbers[i] == "" {
			return ""
		}
	}
	return strings.Join(numbers, "/")
}

// counted is the group of a pattern that holds its number.
const counted = `(` + quantity + `)`

func written(pattern, path string) notation {
	return notation{regexp.MustCompile(pattern), path, func(m []match) string { return wholeNumber(m[1].plain) }}
}

// keyword makes the notation for a word that stands for a fixed value.
func keyword(word, path, value string) notation {
	return notation{regexp.MustCompile(word), path, func([]match) string { return value }}
}

var traits = []term{
	{"魔法", "magic"}, {"神兵", "divine"}, {"神圣|光明", "holy"}, {"黑暗|亵渎", "unholy"},
	{"挥砍", "slashing"}, {"穿刺", "piercing"}, {"钝击", "blunt"}, {"银", "silver"},
}

var points = []term{
	{"冻结", "frozen"}, {"纠缠", "entangled"}, {"失速", "slowed"}, {"麻痹", "paralysis"}, {"剧痛", "pain"},
	{"晕眩", "dizzy"}, {"恶心", "nausea"}, {"目眩", "dazzled"}, {"耳鸣", "tinnitus"}, {"疲乏", "fatigue"},
	{"精神束缚", "bound"}, {"欲眠", "drowsy"}, {"晶化", "petrified"}, {"沮丧", "despair"}, {"亢奋", "mania"},
	{"恐惧", "fear"}, {"魅惑", "charm"}, {"肢体妨害", "maimed"}, {"燃烧", "burning"}, {"流血", "bleeding"},
}

func weaponNotations() []notation {
	list := []notation{
		figure("破甲", "pierce"), figure("高速", "velocity"), figure("破魔", "dispel"),
		written(`([89]) *加骰`, "again"),
		{regexp.MustCompile(`(?:基础)?射程 *[:为]? *(` + distance + `)`), "range", func(m []match) string { return wholeMetres(m[1].plain) }},
		keyword("强韧豁免", "save", "fortitude"), keyword("反射豁免", "save", "reflex"), keyword("意志豁免", "save", "will"),
	}
	for _, p := range points {
		list = append(list, written(counted+` *点?的?`+p.word+`(?:点数)?`, "inflicts."+p.key))
	}
	for _, t := range traits {
		list = append(list, keyword(`【(?:`+t.word+`)】|(?:^|[ (、/])(?:`+t.word+`)(?:伤害|武器)?(?:$|[ )、/])`, "traits[]", t.key))
	}
	return list
}

func defenceNotations() []notation {
	const trait = `(-|\p{Han}+)`
	return []notation{
		{regexp.MustCompile(`闪避防御 *(?:-|减少?) *` + counted + `点?`), "protection.dodge", func(m []match) string { return wholeNumber("-" + m[1].plain) }},
		figure("天生防御", "protection.natural"), figure("盔甲防御", "armor"), figure("盾牌防御", "protection.shield"),
		figure("力场防御", "protection.force"), figure("偏斜防御", "protection.deflection"),
		figure("闪避防御", "protection.dodge"), figure("格挡防御", "protection.block"), figure("洞察防御", "protection.insight"),
		{regexp.MustCompile(`DR *:? *` + counted + ` */ *` + trait), "dr[]", reduction},
		{regexp.MustCompile(counted + ` *点? *DR */ *` + trait), "dr[]", reduction},
		figure("硬度", "hardness"), figure("抵破甲", "anti_pierce"), written(`抵 *`+counted+` *点?破甲`, "anti_pierce"),
		keyword(`【防弹】|^防弹$`, "bulletproof", "true"),
		figure("全伤害吸收", "absorb.all"), figure("物理伤害吸收", "absorb.physical"), figure("全?能量抗力", "resist.all"),
		figure("再生|快速医疗", "regeneration"),
	}
}

// reduction writes damage reduction with the trait that defeats it, as the weapons' traits are written.
func reduction(m []match) string {
	amount := wholeNumber(m[1].plain)
	if amount == "" {
		return ""
	}
	for _, t := range traits {
		for word := range strings.SplitSeq(t.word, "|") {
			if word == m[2].plain {
				return amount + "/" + t.key
			}
		}
	}
	return amount + "/" + strings.ReplaceAll(m[2].said, "－", "-")
}

// padding is what stands around notations and says nothing more.
var padding = lazy.Regexp(`命中后|命中时|命中|目标|获得|受到|造成|附带|带有|具有|拥有|提供|特性|伤害|可以|[其的和与及并且]|[ ,、:()【】]`)

// readNotations offers take each notation's value in a clause, and reports whether that is all that the
// clause says. A zero is skipped, because the usual sentence about a lowered dodge has two that set nothing.
func readNotations(clause phrase, notations []notation, take func(path string, value *doc.Node) bool) (whole bool) {
	for _, n := range notations {
		for {
			m := clause.find(n.pattern)
			if m == nil || n.value(m) == "" || n.value(m) == "0" || !take(n.path, doc.Text(n.value(m))) {
				break
			}
			clause = newPhrase(clause.before(m[0]).said + "、" + clause.after(m[0]).said)
		}
	}
	return padding().ReplaceAllString(clause.plain, "") == ""
}
