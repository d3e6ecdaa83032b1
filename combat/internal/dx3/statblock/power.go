package statblock

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
)

// A power is a combo or an effect being gathered.
type power struct {
	name    string
	line    int
	inTable bool // its rows have conditions, as in a player's table of combos

	usage   map[label]string
	rows    []map[label]string
	source  []string // the statements that its numbers are from
	text    []string
	flavour []string

	fixed    []string   // the words that gave its fixed score and flat damage
	trailing *statement // its members, if they came last and so may be the name of the next power
}

func (p *power) rolls() bool {
	return slices.ContainsFunc(p.rows, func(row map[label]string) bool { return row["roll"] != "" })
}

// has reports whether the power has a value for one of the statement's labels, so that it must be another's.
func (p *power) has(s statement) bool {
	return slices.ContainsFunc(s.pairs, func(q pair) bool {
		return p.usage[q.label] != "" || q.label == "roll" && p.rolls() && !s.has("condition") && p.rows[len(p.rows)-1]["roll"] != ""
	})
}

var (
	members    = lazy.Regexp(`(?i)^(?:[(+、, ]*《[^《》]+》 ?(?:lv\.?)?\d*[) ]*)+$`)
	effectLine = lazy.Regexp(`(?i)^《([^《》]+)》 ?(?:lv\.? ?)?(\d{0,2})[ :]*([^《+、,].*)?$`)
	timedTitle = lazy.Regexp(`^[【\[]?([^\s:【「《\]】]+)[】\]]?[ :]*(.*)$`)
	comboLabel = lazy.Regexp(`(?i)^(?:コンボ|組合|组合|combo|攻[撃擊击]|attack) ?\d? ?(?:: *|([「【『]))`)
	// A sentence that only says what kind of attack a combo is adds nothing to its printed roll.
	attackKind    = lazy.Regexp(`^[^\p{Hiragana}、\d]{1,20}による(?:白兵|射撃)攻撃。$`)
	nameFirst     = lazy.Regexp(`^([^《]+?)[ :]*(\(?《.*)$`)
	bracketedName = lazy.Regexp(`^[【「][^】」]+[】」]`)
	dodgeName     = lazy.Regexp(`(?i)^(?:ドッ[ジヂ]|[回迴]避|[閃闪][躲避]|dodge)$`)
)

// takeWords takes a statement with no values: a title, a list of names, or prose.
func (b *block) takeWords(s statement) {
	if s.pairs != nil {
		s.pairs, s.rest = nil, s.text
	}
	if m := timedTitle().FindStringSubmatch(s.rest); m != nil && !s.isSentence && importer.Reads("timing", m[1]) && (m[2] == "" || looksLikeName(m[2]) && !isProse(m[2])) {
		b.dropTitle()
		b.open, b.timing = nil, m[1]
		if s.rest, s.level = m[2], 1; s.rest != "" {
			b.takeTitle(s)
		}
		return
	}
	effect := effectLine().FindStringSubmatch(s.rest)
	switch {
	case b.section.in(bondLabels...) && (strings.Contains(s.rest, " / ") || strings.Contains(s.rest, ":") && !strings.Contains(s.rest, "《")):
		b.unread(s.line, s.rest) // which part of such a row is the name cannot be told
	case b.section.in(bondLabels...) && !s.isSentence && (s.isTitle() && s.level == 0 || members().MatchString(s.rest)):
		b.takeBonds(b.section, s.line, s.rest)
	case b.section == "=effects" && effect != nil && !members().MatchString(s.rest) && (isProse(effect[3]) || strings.ContainsAny(effect[3], "+-")):
		b.dropTitle()
		b.start(effect[1], s.line).usage["rank"] = effect[2]
		b.open.text = []string{effect[3]}
	case members().MatchString(s.rest) && b.section != "=effects" && b.section != "=items" && (b.title != nil || b.open != nil && b.open.usage["members"] == ""):
		mayBeTitle := b.title == nil && len(b.open.source) > 0 && effect != nil
		b.takeUsage(statement{line: s.line, text: s.text, pairs: []pair{{label: "members", value: s.rest}}})
		if mayBeTitle {
			b.open.trailing = &s
		}
	case s.isTitle() && (b.open == nil || s.level > 0 || s.opens || !isProse(s.rest) || unbracketed(s.rest) != s.rest):
		b.takeTitle(s)
	default:
		b.takeProse(s)
	}
}

func (b *block) takeTitle(s statement) {
	b.dropTitle()
	b.title = &s
}

func isMarked(title statement) bool {
	return title.level > 0 || unbracketed(title.rest) != title.rest || comboLabel().MatchString(title.rest) || effectLine().MatchString(title.rest)
}

// dropTitle gives up the waiting title, since no power has followed it.
func (b *block) dropTitle() {
	title := b.title
	if b.title = nil; title == nil {
		return
	}
	if isMarked(*title) {
		b.open = nil
	}
	b.keepProse(*title)
}

func (b *block) takeProse(s statement) {
	if t := b.title; t != nil && isMarked(*t) && (b.timing != "" && b.section != "=plan" || b.section == "=effects" && effectLine().MatchString(t.rest)) {
		b.startTitled()
	}
	b.dropTitle()
	b.keepProse(s)
}

func (b *block) keepProse(s statement) {
	isDefence := b.open == nil || s.opens && len(b.open.text) > 0
	switch {
	case b.section != "=items" && isDefence && b.takeDefences(s):
	case b.open != nil && b.open.rolls() && attackKind().MatchString(s.rest):
		b.open.flavour = append(b.open.flavour, s.rest)
	case b.open != nil:
		b.open.text = append(b.open.text, s.rest)
	default:
		if b.section == "=effects" {
			b.list(s.rest)
		}
		b.unread(s.line, s.rest)
	}
}

func (b *block) start(name string, line int) *power {
	b.open = &power{name: name, line: line, usage: map[label]string{}}
	if b.timing != "" {
		b.open.usage["heading"] = b.timing
	}
	b.powers = append(b.powers, b.open)
	return b.open
}

// startTitled starts the power that the waiting title names. The title may go on with a level or with members.
func (b *block) startTitled() {
	title := *b.title
	b.title = nil
	name := comboLabel().ReplaceAllString(title.rest, "$1")
	p := b.start(unbracketed(name), title.line)
	if m := effectLine().FindStringSubmatch(name); m != nil && m[3] == "" {
		p.name, p.usage["rank"] = m[1], m[2]
	} else if m := nameFirst().FindStringSubmatch(name); m != nil && members().MatchString(m[2]) {
		p.name, p.usage["members"] = unbracketed(m[1]), m[2]
	}
}

// takeUsage takes a statement with some of a power's values. It starts a new power if a title stands before
// it, or if the open one has those values already.
func (b *block) takeUsage(s statement) {
	if i := slices.IndexFunc(s.pairs, func(p pair) bool { return p.label.in("title", "name") }); i >= 0 {
		if s.lead = s.pairs[i].value; b.open != nil && b.open.name == unbracketed(s.lead) && s.has("condition") {
			b.open.takePairs(statement{text: s.text, pairs: slices.DeleteFunc(slices.Clone(s.pairs), func(p pair) bool { return !p.label.in(rowLabels...) })})
			return // a table repeats the combo for each of its bands
		}
	} else if s.lead != "" && members().MatchString(s.lead) && (b.title != nil || !effectLine().MatchString(s.lead)) && b.section != "=effects" {
		s.pairs = append([]pair{{label: "members", value: s.lead}}, s.pairs...)
		s.rest, s.lead = strings.TrimPrefix(s.rest, s.lead), ""
	}
	if !s.has("roll", "timing", "title", "rank") && b.open != nil && b.open.rolls() && bracketedName().MatchString(s.lead) {
		b.dropTitle()
		b.open = nil // the line is another combo's, whose roll could not be read
	}
	if s.lead != "" && (s.has("roll", "timing", "title", "rank") || b.open == nil) {
		b.takeWords(statement{line: s.line, text: s.lead, rest: s.lead, level: 1})
		s.rest = trimJoints(strings.TrimPrefix(s.rest, s.lead))
	}
	if p := b.open; p != nil && p.trailing != nil && b.title == nil && (p.has(s) || p.rolls() && s.has("timing")) {
		b.title, p.usage["members"] = p.trailing, ""
	}
	starts := s.has("title", "members", "timing", "roll", "skill", "target", "condition", "rank", "fixed_score")
	switch {
	case b.title != nil && (starts || b.open == nil && b.section == "=combos") && (b.open == nil || isMarked(*b.title) || b.title.isBullet && !s.isBullet || b.open.has(s) || b.open.rolls() || s.has("members")):
		b.startTitled()
	case starts && (b.open == nil && s.has("roll", "timing", "members") || b.open != nil && b.open.has(s)):
		b.dropTitle()
		b.start(cmp.Or(b.timing, s.pairs[0].value), s.line)
	default:
		b.dropTitle()
	}
	if b.open == nil {
		b.unread(s.line, s.text)
		return
	}
	b.open.takePairs(s)
}

func (p *power) takePairs(s statement) {
	row := map[label]string{}
	p.trailing = nil
	for _, q := range s.pairs {
		if q.label.in("fixed_score", "fixed_damage") {
			p.fixed = append(p.fixed, q.word)
		}
		switch {
		case q.label.in(usageLabels...) && p.usage[q.label] == "":
			p.usage[q.label] = q.value
		case q.label.in(rowLabels...) && row[q.label] == "":
			row[q.label] = q.value
		case q.label.in(usageLabels...) || q.label.in(rowLabels...) || q.label.in(defenceLabels...) && !s.has(ownLabels...):
			p.text = append(p.text, q.word+" "+q.value)
		}
	}
	last := len(p.rows) - 1
	switch {
	case len(row) == 0:
	case row["condition"] != "" || last < 0:
		p.inTable = p.inTable || row["condition"] != ""
		row["source"] = s.text
		p.rows = append(p.rows, row)
	case slices.ContainsFunc(rowLabels, func(l label) bool { return row[l] != "" && p.rows[last][l] != "" }):
		p.text = append(p.text, s.text)
		return
	default:
		for l, value := range row {
			p.rows[last][l] = value
		}
		p.rows[last]["source"] += " " + s.text
	}
	if len(s.pairs) > 1 || !s.has("members") {
		p.source = append(p.source, s.text)
	}
	p.takeText(s)
}

func (p *power) takeText(s statement) {
	for _, q := range s.pairs {
		switch q.label {
		case "text":
			p.text = append(p.text, q.value)
		case "flavour":
			p.flavour = append(p.flavour, q.value)
		}
	}
	if s.rest != "" {
		p.text = append(p.text, s.rest)
	}
}

// settlePowers hands the gathered powers to the importer.
func (b *block) settlePowers() {
	for _, p := range b.powers {
		fixed := p.settleFixed()
		if p.rolls() && p.usage["skill"] == "" && dodgeName().MatchString(p.name) {
			p.usage["skill"] = "dodge"
		} else if p.rolls() && p.usage["skill"] == "" && importer.Reads("skill", p.name) {
			p.usage["skill"] = p.name // as in a troop's 射撃 4dx+2
		}
		if !p.rolls() { // without a roll, numbers are no totals, and may be a bonus for someone else
			for _, row := range p.rows {
				p.text = append(p.text, row["source"])
			}
			p.rows = nil
		}
		u := p.usage
		printed := importer.PrintedPower{
			Name: p.name, Level: u["rank"], Timing: cmp.Or(u["timing"], u["heading"]), Skill: u["skill"], Difficulty: u["difficulty"],
			Target: u["target"], Range: u["range"], Cost: u["cost"], Restriction: u["restriction"], Members: u["members"], Text: b.withoutOwnName(joined(p.text...)),
			Fixed: fixed, IsFinal: !p.inTable && !b.printed.IsPlayer,
		}
		for _, row := range p.rows {
			printed.Rows = append(printed.Rows, printedRow(row))
		}
		b.printed.Powers = append(b.printed.Powers, printed)
	}
}

// settleFixed returns the power's attack at a fixed score. That needs either flat damage or an attack power, and no
// roll. Otherwise the score may be a dodge's and the damage a bonus, so their words are left to the text.
func (p *power) settleFixed() importer.FixedAttack {
	f := importer.FixedAttack{Score: p.usage["fixed_score"], Damage: p.usage["fixed_damage"]}
	if len(p.rows) == 1 && len(p.rows[0]) == 2 { // one value and its source
		f.Attack = p.rows[0]["attack"]
	}
	if f.Score != "" && (f.Damage != "" && p.rows == nil || f.Damage == "" && f.Attack != "") {
		p.rows = nil
		return f
	}
	p.text = append(p.text, p.fixed...)
	return importer.FixedAttack{}
}

var namedHatred = lazy.Regexp(`(?i)(憎[悪惡恶]|hatred) ?\(([^()]+)\)(?: (を))?`)

// withoutOwnName writes Hatred of the combatant itself as plain Hatred, which is of a power's user.
func (b *block) withoutOwnName(text string) string {
	return namedHatred().ReplaceAllStringFunc(text, func(hatred string) string {
		m := namedHatred().FindStringSubmatch(hatred)
		if m[2] == b.printed.Name || slices.Contains(strings.Fields(b.printed.Name), m[2]) {
			return m[1] + m[3]
		}
		return hatred
	})
}

func printedRow(row map[label]string) importer.PrintedRow {
	r := importer.PrintedRow{Condition: row["condition"], Critical: row["critical"], Bonus: row["bonus"], Attack: cmp.Or(row["attack"], row["damage"])}
	if m := check().FindStringSubmatch(row["roll"]); m != nil {
		r.Dice, r.Critical, r.Bonus = m[1], cmp.Or(m[4], m[2], r.Critical), cmp.Or(m[3], r.Bonus, "0")
	} else if m := diceCount().FindStringSubmatch(row["roll"]); m != nil {
		r.Dice, r.Critical, r.Bonus = m[1], cmp.Or(m[3], r.Critical), cmp.Or(m[2], r.Bonus)
	}
	return r
}

// powerFindings returns a power's own fields beside their source, and then the reading of its text.
func (b *block) powerFindings(fields *doc.Node, made importer.MadePower, line int) []prose.Finding {
	source := made.Name
	if made.From >= 0 {
		p := b.powers[made.From]
		line, source = p.line, joined(p.source...)
		if !strings.Contains(source, p.name) { // the name stood on a line of its own
			source = joined(p.name, source)
		}
		fields.Set("note", doc.Text(joined(p.usage["members"], fields.TextAt("note"), joined(p.flavour...))))
	}
	findings := []prose.Finding{{Line: line, Prose: source, Fields: doc.NewMap().Set("powers", doc.NewList(fields)), Exact: true}}
	r := made.Reading
	f := prose.Finding{Line: line, Prose: r.Text, Power: made.Name, Unread: r.Unread}
	switch {
	case r.Text == "":
		return findings
	case len(r.Fields.Items) > 0:
		f.Fields, f.Waits = r.Fields, !r.IsWhole
	}
	return append(findings, f)
}
