// Package leadtext reads leads as scenarios print them. It goes by what the parts are, and not by a layout: a check
// is skills with difficulties (check.go), its title stands before it or above it (line.go), and the text below it
// belongs to its tiers. What one lead says of another is worked out last (links.go).
package leadtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// maxText is the most bytes that are read.
const maxText = 256 << 10

var (
	// otherKind matches data files, and the labels of a power, which has a skill and a difficulty too.
	otherKind = lazy.Regexp(`(?i)\A\s*(?:<[?!]|<\w+>|[\w.]*\(?\[?\s*\{\s*")|(?:タイミング|射程|侵蝕[値值]|侵蚀值|時機|时机|\btiming)\s*[:：\]】|]`)
	// leadWords are those that only a list of leads has.
	leadWords = lazy.Regexp(`(?im)について|に関して|關於|关于|(?:情報|情报|調査|調查|调查)(?:項目|项目|収集|收集)|線索|线索|^\W*(?:about|leads?|clues?)\b`)
)

// A lead is one that is being read.
type lead struct {
	title
	line     int
	head     []string // the lines that give its title and its check
	skills   []string
	tiers    []*tier
	current  *tier // the one whose text is being read
	labelled bool
	required bool // a star follows a difficulty
	opener   *lead
	after    string
	because  string // the text that after was read from
	unread   []line
}

type tier struct {
	difficulty int
	text       []line
}

// Read returns an entry for each lead in a text, and none for a text of another kind.
func Read(text string, isSkill func(string) bool) (entries []prose.Entry) {
	if len(text) > maxText || otherKind().MatchString(text) {
		return nil
	}
	lines := linesOf(text, isSkill)
	leads := gather(lines)
	if !slices.ContainsFunc(lines, line.announcesLeads) && !slices.ContainsFunc(leads, (*lead).isBeyondDoubt) {
		return nil
	}
	for _, l := range link(leads) {
		entries = append(entries, l.entry())
	}
	return entries
}

// isBeyondDoubt reports whether the lead has more than a character's skill with its level would.
func (l *lead) isBeyondDoubt() bool {
	const aboveMostLevels = 5
	first := l.tiers[0]
	hasSpeciality := strings.Contains(l.skills[0], ":")
	isBracketed := strings.ContainsAny(strings.Join(l.head, ""), "〈＜《")
	return l.labelled || (hasSpeciality || isBracketed) &&
		(len(l.tiers) > 1 || first.difficulty >= aboveMostLevels && (hasSpeciality || first.text != nil))
}

// announcesLeads reports whether the line is a heading or a title that speaks of leads.
func (l line) announcesLeads() bool {
	t, ok := l.title()
	return ok && (leadWords().MatchString(t.name) || leadWords().MatchString(ornament().FindString(l.plain)))
}

// gather parts the lines among leads. Those that belong to none, such as a scene's narration, are passed over.
func gather(lines []line) (leads []*lead) {
	var open *lead
	for i, l := range lines {
		t, isTitle := l.title()
		isTitle = isTitle && t.name != "" && !arrow().MatchString(l.plain) && (open == nil || !open.marksTier(l) || l.skills != nil)
		switch {
		case isTitle && (l.skills != nil || open.yieldsTo(l, lines[i+1:])):
			open = &lead{title: t, line: l.number, head: []string{l.text}}
			leads = append(leads, open)
			open.takeCheck(l)
		case open == nil:
		case t.name == "" && l.hasCheck():
			if open.tiers != nil && open.skills != nil && l.skills != nil && !slices.Equal(l.skills, open.skills) && open.hasText() {
				// A lead has one list of skills, so a tier with other skills is a lead of its own.
				open = &lead{title: title{name: open.name + " (" + l.skills[0] + ")"}, line: l.number}
				leads = append(leads, open)
			}
			open.head = append(open.head, l.text)
			open.takeCheck(l)
		case t.name == "" && t.condition != "" && !open.hasText():
			open.condition = t.condition
		case heading().MatchString(l.plain) && !open.marksTier(l):
			open = nil
		default:
			open.takeText(l)
		}
	}
	return slices.DeleteFunc(leads, func(l *lead) bool { return l.skills == nil || l.tiers == nil })
}

// yieldsTo reports whether a short line is the title of the check below it, and not the last of this lead's text.
// The lead may be nil.
func (l *lead) yieldsTo(short line, below []line) bool {
	for _, next := range below[:min(len(below), 2)] {
		if t, _ := next.title(); t.name != "" || !next.hasCheck() && t.condition == "" {
			return false
		}
		if next.hasCheck() {
			isTiersText := l != nil && l.current != nil && l.current.text == nil && slices.Equal(next.skills, l.skills)
			return l == nil || heading().MatchString(short.plain) || leadWords().MatchString(short.plain) || next.skills != nil && !isTiersText
		}
	}
	return false
}

func (l *lead) hasText() bool {
	return slices.ContainsFunc(l.tiers, func(t *tier) bool { return t.text != nil })
}

func (l *lead) find(difficulty int) int {
	return slices.IndexFunc(l.tiers, func(t *tier) bool { return t.difficulty == difficulty })
}

// turnTo makes the text that follows belong to a tier, which it adds if it is new.
func (l *lead) turnTo(difficulty int) {
	if l.find(difficulty) < 0 {
		l.tiers = append(l.tiers, &tier{difficulty: difficulty})
	}
	l.current = l.tiers[l.find(difficulty)]
}

func (l *lead) takeCheck(from line) {
	rest := from
	rest.text = from.rest()
	if from.skills != nil && l.skills != nil && from.difficulties != nil && l.tiers != nil && l.find(from.difficulties[0]) < 0 &&
		!slices.Equal(from.skills, l.skills) {
		l.head, l.unread = l.head[:len(l.head)-1], append(l.unread, from) // a difficulty for one skill alone
		return
	}
	for _, skill := range from.skills {
		if !slices.Contains(l.skills, skill) {
			l.skills = append(l.skills, skill)
		}
	}
	for _, difficulty := range from.difficulties {
		l.turnTo(difficulty)
	}
	if len(from.difficulties) > 1 {
		l.current = nil // which of them a text is for is never guessed
	}
	l.labelled = l.labelled || from.labelled
	l.required = l.required || from.difficulties != nil && strings.HasPrefix(strings.TrimLeft(from.plain[from.end:], " )]〉>"), "★")
	switch {
	case !from.hasCheck() || rest.text == "":
	case from.skills != nil && condition().FindString(from.plain[from.end:]) != "":
		l.condition = rest.text
	case from.hasRival:
		l.unread = append(l.unread, rest)
	default:
		l.addText(rest)
	}
}

// marksTier reports whether a line starts with one of the lead's difficulties, or with a number that is set off as one.
func (l *lead) marksTier(from line) bool {
	m := tierMark().FindStringSubmatch(from.plain)
	if m == nil {
		return false
	}
	difficulty, _ := strconv.Atoi(m[1]) // two digits
	isSetOff := strings.Trim(m[2], " .") != "" || len(m[0]) == len(from.plain)
	if i := l.find(difficulty); i >= 0 {
		return l.tiers[i].text == nil && (isSetOff || l.tiers[i] != l.current)
	}
	return isSetOff && difficulty > 0 && l.skills != nil && (l.tiers == nil || difficulty > l.tiers[len(l.tiers)-1].difficulty && !isClock(from.plain))
}

// isClock reports whether a line starts with a time of day, such as 10:30.
func isClock(plain string) bool {
	rest := plain[len(tierMark().FindString(plain)):]
	return rest != "" && '0' <= rest[0] && rest[0] <= '9' && strings.HasSuffix(plain[:len(plain)-len(rest)], ":")
}

func (l *lead) takeText(from line) {
	if l.marksTier(from) {
		m := tierMark().FindStringSubmatch(from.plain)
		difficulty, _ := strconv.Atoi(m[1]) // two digits
		l.turnTo(difficulty)
		from.text = strings.TrimRight(from.written(len(m[0]), len(from.plain)), " |")
	}
	if from.text != "" {
		l.addText(from)
	}
}

func (l *lead) addText(from line) {
	if l.current == nil {
		l.unread = append(l.unread, from)
	} else {
		l.current.text = append(l.current.text, from)
	}
}

func (l *lead) entry() prose.Entry {
	e := prose.Entry{Name: l.name, Line: l.line, Head: doc.NewMap()}
	found := func(line int, text string, fields *doc.Node) {
		e.Findings = append(e.Findings, prose.Finding{Line: line, Prose: text, Fields: fields, Exact: true})
	}
	head, fields := strings.Join(l.head, " "), doc.NewMap().Set("title", doc.Text(l.name)).Set("skills", doc.Texts(l.skills))
	if l.required {
		fields.Set("required", doc.Text("true"))
	}
	found(l.line, head, fields)
	if l.after != "" {
		e.Findings = append(e.Findings, prose.Finding{Line: l.line, Prose: l.because, Fields: doc.NewMap().Set("after", doc.Text(l.after))})
	}
	slices.SortFunc(l.tiers, func(a, b *tier) int { return a.difficulty - b.difficulty })
	for _, t := range l.tiers {
		var said []string
		at := l.line
		for _, each := range slices.Backward(t.text) {
			said, at = slices.Insert(said, 0, each.text), each.number
		}
		item := &doc.Node{Key: strconv.Itoa(t.difficulty), Text: strings.Join(said, "\n")}
		found(at, cmp.Or(strings.Join(said, " "), item.Key), doc.NewMap().Set("tiers", &doc.Node{Kind: doc.Map, Items: []*doc.Node{item}}))
	}
	for _, each := range l.unread {
		e.Notes = append(e.Notes, view.Problem{Line: each.number, Message: view.Say("review.lead_unread", view.Text(l.name), view.Text(each.text))})
	}
	return e
}
