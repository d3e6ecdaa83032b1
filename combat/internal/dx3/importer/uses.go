package importer

import (
	"slices"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

const (
	anyPeriod = `(メインプロセス|ラウンド|\b1r|シーン|シナリオ|主要[階阶]段|回合|[輪轮]|[場场]景|[劇剧]本|메인 ?프로세스|라운드|씬|장면|시나리오)`
	anyCount  = `[\[(]?([1-9]\d?|一|lv(?:[+*×]\d)?)[\])]?`
)

var (
	useLimit = lazy.Regexp(anyPeriod + `(?:に|につき|中に?|에|당|[中內内]?(?:最多|[只僅仅限])?(?:[能可]以?)?(?:使?用)?)?[\s:]*` + anyCount + `[回次회]|` +
		anyCount + `[回次회]?\s*/\s*` + anyPeriod)
	// Words in quotation marks speak of another effect's limit, or of the limit that this one gives it.
	quotation = lazy.Regexp(`「[^「」]*」|『[^『』]*』|“[^“”]*”`)
	// aboutAnother matches what follows a limit that describes something else, or a count that is of no uses.
	aboutAnother = lazy.Regexp(`^(?:[復避合目的]|(?:まで)?(?:の[\p{Katakana}\p{Han}]|しか受け|使用できる(?:よう|[\p{Katakana}\p{Han}])))`)
	ownWording   = strings.NewReplacer("の使用", "使用", "の制限", "制限")
)

// readUses finds the limits in some texts, such as 1シーンに1回 or LV/場景. If two have one period, the first is kept.
func readUses(texts ...string) (limits []string) {
	for _, s := range texts {
		s = ownWording.Replace(words.Fold(s))
		if rest := quotation().ReplaceAllString(s, "。"); strings.Trim(rest, "。 ") != "" {
			s = rest
		}
		for _, at := range useLimit().FindAllStringSubmatchIndex(s, maxRows) {
			m := useLimit().FindStringSubmatch(s[at[0]:at[1]])
			period, ok := match(m[1]+m[4], "turn", "round", "scene", "scenario")
			if ok && !aboutAnother().MatchString(s[at[1]:]) {
				limits = withLimit(limits, readAmount(strings.Replace(m[2]+m[3], "一", "1", 1), withNames).formula, period)
			}
		}
	}
	return limits
}

// withLimit adds a limit, unless the period has one already.
func withLimit(limits []string, count, period string) []string {
	if slices.ContainsFunc(limits, func(limit string) bool { return strings.HasSuffix(limit, "/"+period) }) {
		return limits
	}
	return append(limits, count+"/"+period)
}

// setUses writes the limits that can count. A limit that depends on the level is left out if the power has no level.
func (e *entry) setUses(limits []string, hasLevel bool) {
	var counted []string
	for _, limit := range limits {
		if e.isConstant() || !hasLevel && strings.Contains(limit, "LV") {
			e.unapplied("uses", limit)
		} else {
			counted = append(counted, limit)
		}
	}
	setList(e, "uses", counted)
}
