package statblock

import (
	"regexp"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
)

// defences are the ways in which a sentence gives a combatant's armor, guard value or fixed dodge.
var defences = []struct {
	field   string
	wording func() *regexp.Regexp
}{
	{"armor", lazy.Regexp(`(?i)(?:装甲値?|[裝装]甲值?|armou?r(?: value)?)[】\]]?(?:は|が|為|为|是|:| is| of)? ?(\d{1,4})` + numberEnd)},
	{"guard", lazy.Regexp(`(?i)(?:ガード値?|格[擋挡檔]值?|guard value)[】\]]?(?:は|が|為|为|是|:| is| of)? ?(\d{1,4})` + numberEnd)},
	{"evasion", lazy.Regexp(`(?i)(?:回避固定値|固定回避値?|[迴回]避固定值|固定[迴回]避值?|evasion(?: score)?|fixed dodge(?: score)?)(?:は|為|为|是|:| is| of)? ?(\d{1,4})` + numberEnd)},
	{"evasion", lazy.Regexp(`(?i)(?:ドッジ|ドッヂ|回避|イベ[イン]*ジョン|[閃闪][躲避]|迴避|dodge)[^。]{0,30}?(?:達成値|[達达]成值|score)` +
		`(?:は|が|を|固定[為为]| is fixed at| is always)(?:常に)? ?(\d{1,4})(?:[にで]固定|とな|にな|とする|` + numberEnd + `)`)},
	{"evasion", lazy.Regexp(`《?イベイジョン》?[ :(]*(?:(?:ドッ[ジヂ]|回避)の?)?(?:達成値|固定値?):? ?(\d{1,4})(?:で?固定)?` + numberEnd)},
	{"evasion", fixedDodge},
	// After a colon, a single digit may still be the effect's level.
	{"evasion", lazy.Regexp(`イベイジョン: ?(\d{2,4})` + numberEnd)},
}

// fixedDodge has the label of an armor's bonus or of a skill, so only its last word tells it apart.
var fixedDodge = lazy.Regexp(`(?:ドッ[ジヂ]|回避)の?(?:達成値)?:? ?(\d{1,4}) ?(?:で?固定|\((?:固定|イベイジョン)\))`)

const numberEnd = `点?(?:である|です|だ|となる)?(?:$|[。、;) ]|,(?:\D|$)|\.(?: |$))`

// conditional matches what may make a number hold only at times, or for someone else.
var conditional = lazy.Regexp(`(?i)場合|なら|とき|たら|れば|[時时後后間间中若]|以[上下降]|未満|如果|対象|對象|对象|相手|PC|無視|\b(if|when|while|after|until|once|unless|target|ignores?)\b`)

// takeDefences reads the numbers that a sentence about the combatant states outright, and reports whether there were any.
func (b *block) takeDefences(s statement) bool {
	if conditional().MatchString(quoted().ReplaceAllString(strings.ReplaceAll(s.text, "常時", ""), "")) {
		return false
	}
	fields, rest := doc.NewMap(), s.text
	for _, d := range defences {
		if m := d.wording().FindStringSubmatch(rest); m != nil && b.setNumber(pair{label: label(d.field), value: m[1]}, fields) {
			rest = strings.Replace(rest, m[0], "\n", 1)
		}
	}
	if len(fields.Items) == 0 {
		return false
	}
	for _, item := range fields.Items {
		b.printed.Numbers[item.Key] = "" // it is left to the finding, which the GM may reject
	}
	b.findings = append(b.findings, prose.Finding{Line: s.line, Prose: s.text, Fields: fields})
	if trimJoints(strings.ReplaceAll(rest, "\n", "")) != "" {
		b.kept = append(b.kept, strings.TrimSuffix(s.text, "."))
	}
	return true
}
