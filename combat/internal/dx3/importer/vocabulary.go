package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

// A stat is one of the four, by its name in an encounter file.
type stat string

var stats = []stat{"body", "sense", "mind", "social"}

// A skill is named as in an encounter file: melee, ride:bike, a bare family, or a stat.
type skill string

// The skills and families, in the order of their stats.
var (
	fixedSkills = []skill{"melee", "dodge", "ranged", "perception", "rc", "will", "negotiation", "procure"}
	families    = []skill{"ride", "art", "knowledge", "info"}
)

// unnamed is the speciality of a named skill that the sheet gives no name.
const unnamed = ":?"

func (s skill) stat() stat {
	family, _, _ := strings.Cut(string(s), ":")
	if i := slices.Index(families, skill(family)); i >= 0 {
		return stats[i]
	}
	if i := slices.Index(fixedSkills, s); i >= 0 {
		return stats[i/2]
	}
	return stat(s)
}

// sheetWords are met on sheets but not in encounter files: Korean, which the Foundry systems are
// written in, and other tools' labels. Chinese is listed in Simplified characters.
var sheetWords = map[string]string{
	"육체": "body", "감각": "sense", "정신": "mind", "사회": "social",
	"백병": "melee", "회피": "dodge", "사격": "ranged", "지각": "perception", "의지": "will", "교섭": "negotiation", "조달": "procure",
	"운전": "ride", "예술": "art", "지식": "knowledge", "정보": "info", "리저렉트": "resurrect",
	"자신": "self", "단일": "single", "단독": "single", "범위": "area", "범위선택": "area-select",
	"장면": "scene", "씬": "scene", "장면선택": "scene-select", "씬선택": "scene-select",
	"지근": "close", "인접": "close", "무기": "weapon", "시야": "sight", "시계": "sight",
	"侵蚀値": "erosion", "侵蚀值": "erosion", "侵食": "erosion", "侵食値": "erosion", "침식률": "erosion",
	"イニシアティブ": "initiative", "クリーンナップ": "cleanup", "クリンアップ": "cleanup",
	"泰特斯": "titus", "타이터스": "titus", "로이스": "lois", "反应动作": "reaction", "リアク": "reaction", "先攻阶段": "initiative", "常驻": "constant",
	"自動成功": "automatic", "自动成功": "automatic", "自動": "automatic", "自动": "automatic", "자동성공": "automatic",
	"know": "knowledge", "ars": "art", "poisoned": "taint", "fly": "flying",
	"1r": "round", "轮": "round", "메인프로세스": "turn", "라운드": "round", "시나리오": "scenario",
}

func match[T ~string](raw string, known ...T) (T, bool) {
	if word := T(cmp.Or(sheetWords[words.Key(raw)], sheetWords[words.OneScript(words.Key(raw))])); slices.Contains(known, word) {
		return word, true
	}
	return words.Match(raw, known)
}

func means(raw, word string) bool {
	_, ok := match(raw, word)
	return ok
}

// readSkill reads one skill, family or stat, with or without its brackets.
func readSkill(raw string) (skill, bool) {
	raw = strings.Trim(words.Clean(raw), "〈〉<>＜＞《》【】 ")
	head, speciality, _ := strings.Cut(strings.Replace(raw, "：", ":", 1), ":")
	if speciality == "" {
		head, speciality, _ = strings.Cut(head, "_")
	}
	if family, ok := match(head, families...); ok {
		if isBlank(speciality) {
			return family, true
		}
		return family + ":" + skill(shorten(strings.TrimSpace(speciality), maxName/2)), true
	}
	if s, ok := match(raw, stats...); ok {
		return skill(s), true
	}
	return match(raw, fixedSkills...)
}

// splitList splits a field such as 〈白兵〉〈射撃〉 or メジャー／リア.
func splitList(raw string) []string {
	parts := strings.FieldsFunc(raw, func(r rune) bool { return strings.ContainsRune("〈〉<>＜＞【】/／+＋、,，", r) })
	return slices.DeleteFunc(parts, isBlank)
}

func readTimings(raw string) (timings []string, whole bool) {
	whole = true
	for _, part := range splitList(strings.NewReplacer("major-reaction", "major/reaction", "・", "/").Replace(raw)) {
		timing, ok := match(part, "setup", "initiative", "minor", "major", "reaction", "auto", "cleanup", "constant")
		whole = whole && ok
		if ok && !slices.Contains(timings, timing) {
			timings = append(timings, timing)
		}
	}
	return timings, whole
}

// readTarget reads a power's target. A count may depend on the level, as in [LV+1]体.
func readTarget(raw string) (target string, ok bool) {
	if target, ok := match(raw, "self", "single", "area", "area-select", "scene", "scene-select"); ok {
		return target, true
	}
	a := readAmount(strings.TrimRight(words.Fold(raw), "体體人체"), withNames)
	switch count := a.pool().Bonus; {
	case a.partial || count < 1 || count > maxCharacters:
		return "", false
	case a.value == 1:
		return "single", true
	}
	return a.formula, true
}

// atLevel puts a number in place of the level in a formula.
func atLevel(formula string, level int) string {
	return levelWord().ReplaceAllLiteralString(formula, "("+strconv.Itoa(level)+")")
}

func readRange(raw string) (string, bool) {
	if reach, ok := match(raw, "close", "weapon", "sight"); ok {
		return reach, true
	}
	metres, ok := words.Number(raw)
	if means(raw, "self") || ok && metres == 0 {
		return "close", true
	}
	if !ok || metres < 0 || metres > maxNumber {
		return "", false
	}
	return strconv.Itoa(metres), true
}

// readRangeFormula is readRange for a power with a level, whose metres may depend on it.
func readRangeFormula(raw string) (string, bool) {
	if reach, ok := readRange(raw); ok {
		return reach, true
	}
	if a := readAmount(strings.TrimSuffix(words.Fold(raw), "m"), withNames); !a.partial && a.varies {
		return a.formula, true
	}
	return "", false
}

var (
	levelWord   = lazy.Regexp(`(?i)@level|\[(level|레벨)\]|\b(lv|sl)\b`)
	concentrate = lazy.Regexp(`^(コンセントレイト|コンセントレート|컨센트레이트|concentrate|(コンセ|cl|cr|c):|リフレックス|리플렉스|(reflex(es)?|專注|专注)(:|$))`)
	percentage  = lazy.Regexp(`(\d{1,4})\s*(%(以上|↑|~|〜|\+|$|[\s、,/])|↑|以上)`)
	notClose    = lazy.Regexp(`至近不可|同[じ一]?エンゲージ[^。]{0,30}(不可|できない)`)
)

// isConcentrate reports whether a power lowers the critical value by its level, as its twin for
// reactions also does.
func isConcentrate(name string) bool {
	name = strings.NewReplacer("(", ":", "（", ":").Replace(strings.Trim(name, "《》"))
	return concentrate().MatchString(words.Key(name))
}

// readThreshold finds the erosion that a restriction such as 100% asks for.
func readThreshold(raw string) (int, bool) {
	m := percentage().FindStringSubmatch(words.Fold(raw))
	if m == nil {
		return 0, false
	}
	return words.Number(m[1])
}
