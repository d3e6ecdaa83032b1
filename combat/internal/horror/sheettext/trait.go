package sheettext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
)

// A passage is prose about the creature. It is read last, since it may speak of attributes, weapons and printed totals.
type passage struct {
	line line
	text phrase
	kind passageKind
}

type passageKind uint8

const (
	aList  passageKind = iota // of defences, gear or kinds, where each clause stands by itself
	aFeat                     // a name with its level
	aTrait                    // sentences, most of which are about something else than a standing number
)

func (r *reader) readLater(text phrase, kind passageKind) {
	r.passages = append(r.passages, passage{r.line, text, kind})
}

func (r *reader) readPassages() {
	conditional := false
	for _, p := range r.passages {
		r.line = p.line
		if p.kind == aFeat && (compiled(idleFeats).MatchString(p.text.plain) || !r.dressedFor(p.text)) {
			r.keepAs(p.text, false)
			continue
		}
		// A paragraph without a name goes on from the one before it.
		label, _ := p.text.label()
		conditional = r.readPassage(p, conditional && label.plain == "" && p.kind == aTrait && p.line.continues)
	}
}

var heavyArmor = lazy.Regexp(`重装?甲(?:$|[^大])`)

// dressedFor reports false of a feat that the creature's armor rules out.
func (r *reader) dressedFor(feat phrase) bool {
	needsHeavy := strings.HasPrefix(feat.plain, "重甲大师")
	return !needsHeavy && !strings.HasPrefix(feat.plain, "轻灵战士") ||
		needsHeavy == slices.ContainsFunc(r.passages, func(p passage) bool { return p.kind == aList && heavyArmor().MatchString(p.text.plain) })
}

var (
	// condition marks a clause that makes what follows it hold only sometimes.
	condition = lazy.Regexp(`(?:^|[^相])当|[若每后]|(?:^|[^同])时|如果|一旦|只要|期间|处于|可以|能够|花费|消耗|动作|形态|阶段|模式|在.+[中下上内里]|除.+外|^(?:在|针?对|面对)|的话`)
	// limit marks a clause that makes the one before it hold only sometimes.
	limit = lazy.Regexp(`持续|直到|最多|叠加|除非|除了|只有|仅[在限对当]`)
	// elsewise marks a clause that is about somebody else, or that takes something away.
	elsewise = lazy.Regexp(`[对敌友你不没]|目标|单位|无视|忽略|失去|无法|降低|减少|克制|召唤|变为|变成|成为`)
	// included marks a bonus that the printed numbers hold already.
	included = lazy.Regexp(`已经?(?:被)?计[入算]`)
)

// readPassage takes what a passage says of the creature at all times, and keeps the rest. It reports whether
// the passage ends under a condition.
func (r *reader) readPassage(p passage, conditional bool) bool {
	title, body := p.text.label()
	label := title
	if p.kind == aFeat || p.kind == aList && len(r.scan(p.text, ofCreatures())) > len(r.scan(body, ofCreatures())) {
		label, body = phrase{}, p.text // the label is a part of what is said
	}
	conditional = conditional || condition().MatchString(label.plain)
	findings := len(r.Findings)
	var unread []phrase
	var offers []hit
	for _, sentence := range body.split(";。") {
		clauses := r.clauses(sentence, ofCreatures())
		for i, clause := range clauses {
			hits, next := r.scan(clause, ofCreatures()), ""
			if i+1 < len(clauses) {
				next = besides(clauses[i+1], r.scan(clauses[i+1], ofCreatures()))
			}
			if p.kind == aFeat && hits != nil {
				hits[0].kind = featBonus
			}
			rest := besides(clause, hits)
			unnamed := strings.ReplaceAll(rest, newPhrase(r.Name).plain, "")
			conditional = conditional || condition().MatchString(unnamed)
			doubtful := conditional || limit().MatchString(unnamed+next) || elsewise().MatchString(unnamed)
			// In a list any words may name a piece of gear, but only the creature itself gets a bonus.
			ofOthers := hits != nil && (p.kind != aList || hits[0].adds) && !r.isSubject(besides(clause.before(hits[0].match), nil), title)
			switch {
			case included().MatchString(rest) || included().FindString(next) == next && next != "":
				r.keepQuietly(p.text.said)
			case hits == nil:
				unread = append(unread, clause)
			case ofOthers, doubtful && p.kind != aList:
				unread = append(unread, clause)
				if offers == nil && hits[0].adds && !elsewise().MatchString(unnamed) {
					offers = hits[:1]
				}
			case !r.take(named(label, clause), hits, doubtful) || doubtful || !r.isSubject(rest, title):
				unread = append(unread, clause)
			}
		}
		conditional = conditional && (p.kind == aTrait || condition().MatchString(label.plain))
	}
	if p.kind == aTrait && len(r.Findings) == findings && !r.readArea(label, body) && !conditional && !strings.Contains(body.plain, "米") {
		if hits := r.scan(label, ofCreatures()); hits != nil && besides(label, hits) == "" {
			r.take(label, hits, false) // a trait such as 黑暗视觉 says all in its name
		}
	}
	if unread != nil && p.kind == aTrait && len(r.Findings) == findings {
		unread = append(unread, label)
	}
	r.take(p.text, offers, true) // a bonus for some place or time may well hold for a whole fight
	r.keepUnread(p, label, unread)
	return conditional
}

func named(label, clause phrase) phrase {
	if label.plain == "" {
		return clause
	}
	return newPhrase(label.said + "：" + clause.said)
}

// keepUnread keeps a trait whole, since a part of its sentence would mean nothing.
func (r *reader) keepUnread(p passage, label phrase, unread []phrase) {
	switch {
	case unread == nil:
	case p.kind == aFeat:
		r.keepAs(p.text, true)
	case p.kind == aTrait:
		r.keepAs(p.text, p.line.aboutAttacks || slices.ContainsFunc(unread, func(clause phrase) bool { return weighty().MatchString(clause.plain) }))
	default:
		var clauses []string
		for _, clause := range unread {
			clauses = append(clauses, clause.said)
		}
		r.keepAs(named(label, newPhrase(strings.Join(clauses, "，"))), true)
	}
}

// isSubject reports whether some words are no more than a name for the creature, which its text often shortens,
// or a part of their passage's title.
func (r *reader) isSubject(words string, title phrase) bool {
	const longest = 10
	name := padding().ReplaceAllString(newPhrase(r.Name).plain, "")
	return strings.Contains(name, words) || strings.HasSuffix(words, "包括自己") || words == "你" || strings.Contains(title.plain, words) ||
		len([]rune(words)) <= longest && strings.ContainsAny(words, name) && !weighty().MatchString(words) && !ofAttacking().MatchString(words)
}

// ofAttacking matches words that make a phrase about an attack, and so no mere name.
var ofAttacking = lazy.Regexp(`攻击|检定|[爪牙]`)

// take records what a clause's hits give, and reports whether all of it had a place. What waits is only offered to the GM.
func (r *reader) take(clause phrase, hits []hit, waits bool) (all bool) {
	all = true
	stated, added := doc.NewMap(), doc.NewMap()
	for _, h := range hits {
		into := stated
		if h.adds {
			into = added
		}
		all = all && !h.partly
		for _, fields := range h.fields {
			if h.kind != "" && h.adds && !waits {
				r.unstack(h.kind, fields)
			}
			all = r.place(fields, into, h.adds || waits) && all
		}
	}
	for _, fields := range []*doc.Node{stated, added} {
		if fields.Items != nil {
			r.Findings = append(r.Findings, prose.Finding{Line: r.line.number, Prose: clause.said, Fields: fields, Adds: fields == added, Waits: waits})
		}
	}
	return all
}

const featBonus = "专长"

// unstack lowers the dice of a bonus by those that its kind has given already, since only the best of a kind counts.
// What a feat adds to defence is of other kinds.
func (r *reader) unstack(kind string, fields *doc.Node) {
	for path, dice := range leaves(fields) {
		group, _, _ := strings.Cut(path, ".")
		switch {
		case path == "weapons[]":
			path, dice = cmp.Or(dice.TextAt("skill"), dice.TextAt("name")), nodeAt(dice, "dice")
		case group != "saves" && group != "extra_dice" && (group != "protection" || kind == featBonus):
			continue
		}
		if n, _ := strconv.Atoi(dice.Text); n > 0 {
			best := r.bestBonus[kind+path]
			dice.Text, r.bestBonus[kind+path] = "", max(n, best)
			if n > best {
				dice.Text = strconv.Itoa(n - best)
			}
		}
	}
}

// place copies fields into a finding, and reports whether they all had a place. Unless they may repeat what is
// known, a field that has another value has no place.
func (r *reader) place(fields, into *doc.Node, mayRepeat bool) (all bool) {
	all = true
	armed := fields.Get("weapons") == nil
	for path, value := range leaves(fields) {
		switch listed := strings.HasSuffix(path, "[]"); {
		case slices.ContainsFunc(r.counted, func(counted string) bool { return strings.HasPrefix(path, counted) }):
		case path == "weapons[]":
			value.Items = slices.DeleteFunc(value.Items, (*doc.Node).IsEmpty)
			if !slices.ContainsFunc(value.Items, func(item *doc.Node) bool { return item.Key != "name" && item.Key != "skill" }) {
				armed = true // a better bonus of its kind has left nothing of it
				continue
			}
			r.giveBareHands(value)
			for _, amendment := range r.amendments(value) {
				armed = put(into, path, amendment) || armed
			}
		case mayRepeat && !listed:
			all = (put(into, path, value) || nodeAt(into, path).Text == value.Text) && all
		case put(r.found, path, value):
			put(into, path, value)
		case !listed:
			all = all && nodeAt(r.found, path).Text == value.Text
		}
	}
	return all && armed
}

// addFinding records fields that were read from prose, if there are any.
func (r *reader) addFinding(text phrase, fields *doc.Node) {
	if fields.Items != nil {
		r.Findings = append(r.Findings, prose.Finding{Line: r.line.number, Prose: text.said, Fields: fields})
	}
}

// readArea makes a power of a trait that deals fixed damage to an area, and reports whether it is one.
func (r *reader) readArea(label, body phrase) bool {
	hits := r.scan(body, ofAreas())
	if len(hits) != 1 || hits[0].partly || !isName(label) {
		return false
	}
	power := doc.NewMap().Set("name", doc.Text(label.said))
	for path, value := range leaves(hits[0].fields[0]) {
		put(power, path, value)
	}
	if put(r.found, "powers[]", power) {
		r.addFinding(named(label, hits[0].phrase), doc.NewMap().Set("powers", doc.NewList(power)))
	}
	return true
}
