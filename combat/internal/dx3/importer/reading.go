package importer

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/clause"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

// totalKeys are the fields that a combo's own columns hold. Its note only repeats them (13.3).
var totalKeys = []string{"dice", "bonus", "critical", "critical_floor", "attack", "guard", "check", "overrides", "keeps_target", "raises", "weapon", "stat"}

// flagKeys are the fields that change nothing by being said twice, so a text may add them to a sheet's own mechanics.
var flagKeys = []string{"ignore_armor", "no_guard", "no_dodge", "no_cover", "steady", "keeps_target", "not_close", "harmless", "despite", "hp_cost", "overrides"}

// A Reading is what a power's text says beyond the fields that the power has been given.
type Reading struct {
	Text    string
	Fields  *doc.Node
	Unread  []string
	IsWhole bool
}

// readRestriction takes the use limits from the column that says when a power may be used.
func (e *entry) readRestriction(raw string, hasLevel bool) {
	for part := range strings.Lines(strings.ReplaceAll(raw, " / ", "\n")) {
		e.addUses(listed(clause.Read(part, clause.Context{}).Limits.Get("uses")), hasLevel)
	}
}

// readEffectText gives an effect what its text says. If the sheet has numbers for it, those win.
func (e *entry) readEffectText(text string, hasNumbers bool) {
	e.fromText = !hasNumbers
	e.readText(text, true, func(key string) bool { return !hasNumbers || slices.Contains(flagKeys, key) })
}

// memberList matches the names of effects with which a combo's note may open.
var memberList = lazy.Regexp(`^(?:[《【][^》】]+[》】][+＋&＆、]?)+(?:[\s　。]|$)`)

// readComboText gives a combo what its note says beyond its totals, and beyond those that its members will give.
func (e *entry) readComboText(text string, hasTotals bool) {
	text = memberList().ReplaceAllString(text, "")
	e.readText(text, false, func(key string) bool { return !hasTotals || !slices.Contains(totalKeys, key) })
}

// readText applies the wanted fields of a whole reading. Of any other it applies only the limits and conditions (13.2).
func (e *entry) readText(text string, hasLevel bool, wanted func(key string) bool) {
	if isBlank(text) {
		return
	}
	about := clause.Context{Name: e.name, Timings: e.list("timing"), Skills: e.list("skill"), Target: e.get("target")}
	if hasLevel && !e.forLibrary {
		about.Level, _ = strconv.Atoi(firstOf(e.get("level"), "1"))
	}
	r := clause.Read(text, about)
	fields, verdict, unread := r.Fields, r.Verdict, r.Unread()
	for _, c := range r.Clauses {
		// No sheet says which syndrome an effect is of, or which item is an archetype, so a bonus for one would count for nothing until the GM tags them.
		if c.NeedsTags || !hasLevel && readsLevel(c, wanted) {
			verdict, unread = clause.Part, append(unread, c.Text)
		}
	}
	if verdict != clause.Whole || e.confirms {
		fields = r.Limits
	}
	for _, field := range fields.Items {
		switch {
		case field.Key == "uses":
			e.addUses(listed(field), hasLevel)
		case field.Key == "requires" && (verdict == clause.Whole || !e.isConstant()),
			wanted(field.Key) && (e.fields.Get(field.Key) == nil || field.Key == "attack" && e.get("attack") == "0"):
			e.fields.Set(field.Key, field)
		}
	}
	e.reading = Reading{Text: text, Fields: doc.NewMap(), Unread: slices.Clone(unread), IsWhole: verdict == clause.Whole}
	for _, field := range r.Fields.Items {
		if wanted(field.Key) && field.Key != "uses" && (e.fields.Get(field.Key) == nil || field.Key == "attack" && e.get("attack") == "0") {
			e.reading.Fields.Set(field.Key, field)
		}
	}
	e.set("read", string(verdict))
	for i, text := range unread {
		unread[i] = words.Clean(shorten(text, maxNote))
	}
	if len(unread) > 0 {
		e.fields.Set("unread", doc.Texts(unread))
	}
}

// readsLevel reports whether a clause gives a wanted field that needs a level, which a combo does not have.
func readsLevel(c clause.Clause, wanted func(key string) bool) bool {
	return c.Fields != nil && slices.ContainsFunc(c.Fields.Items, func(n *doc.Node) bool {
		return n.Key != "uses" && wanted(n.Key) && strings.Contains(doc.Flow(n), "LV")
	})
}

// listed returns the texts of a field that holds one or several.
func listed(field *doc.Node) (values []string) {
	if field == nil {
		return nil
	}
	if field.Text != "" {
		return []string{field.Text}
	}
	for _, n := range field.Items {
		values = append(values, n.Text)
	}
	return values
}

// addUses adds the limits that can count, unless their period has one already. A limit that depends on the level is
// left out if the power has no level.
func (e *entry) addUses(limits []string, hasLevel bool) {
	counted := e.list("uses")
	for _, limit := range limits {
		period := limit[strings.LastIndexByte(limit, '/'):]
		switch {
		case e.isConstant() || !hasLevel && strings.Contains(limit, "LV"):
			e.unapplied("uses", limit)
		case !slices.ContainsFunc(counted, func(other string) bool { return strings.HasSuffix(other, period) }):
			counted = append(counted, limit)
		}
	}
	setList(e, "uses", counted)
}
