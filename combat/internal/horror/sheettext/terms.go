package sheettext

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A term is a pattern for some of the books' words, and what a stat block has for them.
type term struct{ words, key string }

type terms []term

func (list terms) pattern() string {
	patterns := make([]string, len(list))
	for i, t := range list {
		patterns[i] = t.words
	}
	return strings.Join(patterns, "|")
}

// key returns the key of the first term that matches the whole word, or "".
func (list terms) key(word string) string {
	for _, t := range list {
		if isOneOf(t.words, word) {
			return t.key
		}
	}
	return ""
}

func isOneOf(words, word string) bool { return compiled(`^(?:` + words + `)$`).MatchString(word) }

// keysIn returns the key of each term that a text holds.
func (list terms) keysIn(text string) (keys []string) {
	for _, word := range compiled(list.pattern()).FindAllString(text, -1) {
		keys = append(keys, list.key(word))
	}
	return keys
}

var patterns sync.Map

// compiled compiles a pattern of the tables when it is first needed. It prefers the longest match.
func compiled(pattern string) *regexp.Regexp {
	if known, ok := patterns.Load(pattern); ok {
		return known.(*regexp.Regexp)
	}
	re := regexp.MustCompile(pattern)
	re.Longest()
	patterns.Store(pattern, re)
	return re
}

var attributes = terms{
	{"力量", "strength"}, {"敏捷", "dexterity"}, {"耐力|体质", "stamina"},
	{"智力", "intelligence"}, {"感知", "perception"}, {"决心", "resolve"},
	{"风度", "presence"}, {"操控|操纵", "manipulation"}, {"沉着|沉著", "composure"},
}

var attackSkills = terms{{"肉搏", "brawl"}, {"白刃", "weaponry"}, {"枪械", "firearms"}, {"弓箭", "archery"}, {"运动", "athletics"}}

var grades = terms{{"L|严重", "lethal"}, {"B|冲击", "bashing"}, {"A|恶性", "aggravated"}}

var saves = terms{{"强韧", "fortitude"}, {"反射", "reflex"}, {"意志", "will"}}

var weaponTraits = terms{
	{"魔法", "magic"}, {"神兵", "divine"}, {"神圣|光明", "holy"}, {"黑暗|亵渎", "unholy"}, {"幽冥", "ghost"},
	{"挥砍", "slashing"}, {"穿刺", "piercing"}, {"钝击", "blunt"}, {"银", "silver"}, {"秘银", "秘银"}, {"精金", "精金"},
}

var damageTypes = terms{
	{"火焰|灼热", "fire"}, {"寒冷|寒冰|冰冻|冻寒", "cold"}, {"雷电|闪电|电击", "lightning"}, {"腐蚀|强酸", "acid"}, {"音波", "sonic"},
	{"光能", "light"}, {"纯能量", "energy"}, {"力场", "force"}, {"毒素", "poison"}, {"精神", "mental"},
}

var points = terms{
	{"冻结", "frozen"}, {"纠缠", "entangled"}, {"失速", "slowed"}, {"麻痹", "paralysis"}, {"剧痛", "pain"},
	{"晕眩|眩晕", "dizzy"}, {"恶心", "nausea"}, {"目眩", "dazzled"}, {"耳鸣", "tinnitus"}, {"疲乏|疲劳", "fatigue"},
	{"精神束缚", "bound"}, {"欲眠|睡眠", "drowsy"}, {"晶化|石化", "petrified"}, {"沮丧", "despair"}, {"亢奋", "mania"},
	{"恐惧", "fear"}, {"魅惑", "charm"}, {"肢体妨害", "maimed"}, {"燃烧", "burning"}, {"流血", "bleeding"},
}

var broadImmunities = terms{
	{"(?:影响)?心灵(?:类|影响)?|心智系|针对意志", "mind"}, {"措手不及", "flatfooted"}, {"不良状态|不良点数", "points"},
	{"多次攻击减值", "wear"}, {"8(?:加骰)?[和与、/]9加骰", "again"},
}

// immunities are written as what a notation gives. Those that no field holds are listed so that they do not end a list.
func immunities() terms {
	list := slices.Concat(points, damageTypes, broadImmunities)
	for i := range list {
		list[i].key = "immune: [" + list[i].key + "]"
	}
	return append(list, term{"疾病|诅咒|即死|死亡|震慑|变形|解离|老化|衰老|窒息|冰封|(?:能量|属性)吸取|属性伤害|心灵控制", "?"})
}

var defenceKinds = terms{
	{"天生", "natural"}, {"盾牌", "shield"}, {"力场", "force"}, {"偏斜", "deflection"}, {"闪避", "dodge"}, {"格挡", "block"}, {"洞察", "insight"}, {"掩蔽", "cover"},
}

// rolls are what a bonus can be to. Each key is written as what a notation gives.
var rolls = terms{
	{"攻击", toWeapons("")},
	{"(?:近战)?肉搏(?:攻击)?", toWeapons("brawl")},
	{"(?:近战)?白刃(?:攻击)?", toWeapons("weaponry")},
	{"近战(?:攻击|格斗)?", toWeapons("brawl", "weaponry")},
	{"枪械(?:攻击)?", toWeapons("firearms")},
	{"射击|远程攻击", toWeapons("firearms", "archery")},
	{"防御值?", toDefence},
	{"攻防", toWeapons("") + ";" + toDefence},
	{"(?:三|全|全部|所有)?豁免", toSaves("fortitude", "reflex", "will")},
	{"强韧(?:豁免)?", toSaves("fortitude")},
	{"反射(?:豁免)?", toSaves("reflex")},
	{"意志(?:豁免|检定)", toSaves("will")},
	{"擒抱", "extra_dice: {grapple: $amount}"},
	{"隐藏|躲藏|潜行", "extra_dice: {stealth: $amount}"},
	{"调查|侦查", "extra_dice: {investigation: $amount}"},
	{"对抗性?", toContests},
	{"(?:所有|任何|全部?)检定", toWeapons("") + ";" + toSaves("fortitude", "reflex", "will") + ";" + toContests},
	{"求生|运动|胁迫|追踪|施法|喷吐|技能", "?"},
}

const (
	toDefence  = "protection: {$kind: $amount}, defence_bonus: $bonus"
	toContests = "extra_dice: {grapple: $amount, stealth: $amount, investigation: $amount};?"
)

func toWeapons(skills ...string) string {
	var weapons []string
	for _, skill := range skills {
		weapons = append(weapons, "{skill: "+skill+", dice: $amount, bonus: $bonus}")
	}
	return "weapons: [" + strings.Join(weapons, ", ") + "]"
}

func toSaves(names ...string) string {
	var given []string
	for _, save := range names {
		given = append(given, "saves: {"+save+": $amount}, save_bonus: {"+save+": $bonus}")
	}
	return strings.Join(given, ";")
}
