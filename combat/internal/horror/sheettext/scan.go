package sheettext

import (
	"cmp"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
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
	if r.found.TextAt("intelligence") == "-" {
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
