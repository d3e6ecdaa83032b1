package power

import (
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
)

// dashes are what books print for a minus sign and, alone, for "none".
const dashes = "-－−―—‐–ー"

func isDash(s string) bool { return s != "" && strings.Trim(s, dashes+" ") == "" }

// orDash lets a dash stand for no value.
func orDash[V any](codec schema.Codec[V]) schema.Codec[V] {
	read := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) (none V) {
		if n.Kind == doc.Scalar && isDash(n.Text) {
			return none
		}
		return read(r, n)
	}
	return codec
}

var (
	printedSeparators = strings.NewReplacer("/", ",", "／", ",", "・", ",", "〉〈", "〉,〈", "＞＜", ",", "】【", "】,【", "＜", "", "＞", "")
	printedMinus      = strings.NewReplacer("―", "-", "—", "-", "‐", "-", "–", "-")
)

// alternatives is a list that may also be printed as メジャー／リア or 〈白兵〉〈射撃〉.
func alternatives[V any](item schema.Codec[V]) schema.Codec[[]V] {
	list := schema.List(item)
	read := list.Read
	list.Read = func(r *schema.Reader, n *doc.Node) []V {
		if n.Kind == doc.Scalar && !strings.ContainsAny(n.Text, ":：(（") { // A speciality may hold any of the separators.
			n = &doc.Node{Line: n.Line, Text: printedSeparators.Replace(n.Text)}
		}
		return read(r, n)
	}
	return orDash(list)
}

// plainFormula returns a formula without the counter word and with the minus sign that a keyboard has.
func plainFormula(printed string) string { return printedMinus.Replace(schema.WithoutCounter(printed)) }

var (
	// periodFirst matches シーン1回, 1シナリオにLV回まで and 每場景1次.
	periodFirst = lazy.Regexp(`^(?:1|一|每|各)? *(メインプロセス|ラウンド|シーン|シナリオ|回合|場景|场景|劇本|剧本) *(?:につき|に|中|限|最多)? *(.+?) *[回次](?:まで)?$`)
	// countFirst matches "once a scene" and "LV times per scenario".
	countFirst = lazy.Regexp(`^(.+?)(?: times?)? (?:per|an?|each) (\w+)$`)
	countWords = strings.NewReplacer("once", "1", "twice", "2", "一", "1", "兩", "2", "两", "2", "二", "2", "三", "3", "lv", "LV")
)

// splitLimit returns the count and the period of a limit on uses, in whichever order they are printed.
func splitLimit(printed string) (count, period string, ok bool) {
	text := words.Fold(printed)
	if m := periodFirst().FindStringSubmatch(text); m != nil {
		return countWords.Replace(m[2]), m[1], true
	}
	if m := countFirst().FindStringSubmatch(text); m != nil {
		text = m[1] + "/" + m[2]
	}
	slash := strings.LastIndexByte(text, '/')
	if slash < 0 {
		return "", "", false
	}
	return countWords.Replace(strings.TrimRight(text[:slash], "回次 ")), strings.TrimPrefix(text[slash+1:], "1"), true
}
