package statblock

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/internal/words"
)

// A block gathers one combatant from its statements.
type block struct {
	printed  importer.Printed
	findings []prose.Finding
	kept     []string                // the text for its note
	trivia   []string                // what of that holds nothing for the rules
	sources  map[label]prose.Finding // the text of each field

	listedEffects []*doc.Node

	section label
	listed  label      // the section whose list of names the last finding is, if it is one
	timing  string     // of the heading above, such as マイナーアクション
	title   *statement // the last line, if it may name a power that follows
	powers  []*power
	open    *power
	weapons []weapon
	armors  []prose.Finding // the armor value of each item that has one
}

func readBlock(statements []statement, palette string) prose.Entry {
	b := block{printed: importer.Printed{Numbers: map[string]string{}, Palette: palette, IsPlayer: palette != ""}, section: "=head", sources: map[label]prose.Finding{}}
	named, line := -1, 1
	if first := slices.IndexFunc(statements, func(s statement) bool { return s.has(ownLabels...) }); first >= 0 {
		named = nameAbove(statements[:first+1])
		line = statements[max(named, 0)].line
	}
	for i := 0; i < len(statements); i++ {
		s := statements[i]
		if whole, more := b.weaponOver(statements[i:]); more > 0 && i != named {
			s, i = whole, i+more
		}
		if i == named && !s.has("name") {
			b.dropTitle()
			b.takeName(s.line, cmp.Or(s.lead, s.rest))
			s.rest, s.lead = trimJoints(strings.TrimPrefix(s.rest, cmp.Or(s.lead, s.rest))), ""
		}
		if s.rest != "" || s.pairs != nil || s.heading != "" {
			b.take(s)
		}
	}
	b.dropTitle()
	b.takeArmor()
	b.settleWeapons()
	return b.entry(line)
}

var (
	codeName  = lazy.Regexp(`"[^"]*"|“[^“”]*”|”[^“”]*”|〝[^〟]*〟|「[^「」]*」|『[^『』]*』|\([^()]*\)`)
	copies    = lazy.Regexp(`^(.+?)(?: ?×| x) ?([2-9])体?$`)
	nameLabel = lazy.Regexp(`^[^:]{1,12}: *`)
	// A full name in kanji may be followed by its reading, or by a code name in katakana.
	afterName = lazy.Regexp(`^(\p{Han}+ \p{Han}+)(?:\p{Hiragana}{5,}| [\p{Katakana}ー・=]+)$`)
)

func (b *block) takeName(line int, name string) {
	if m := copies().FindStringSubmatch(name); m != nil {
		b.findings = append(b.findings, prose.Finding{Line: line, Prose: name[len(m[1]):], Fields: doc.NewMap().Set("count", doc.Text(m[2])), Exact: true})
		name = m[1]
	}
	_, aside, _ := words.CutBrackets(name)
	b.printed.Name, b.printed.IsTroop = plainName(name), words.Means(aside, "troop")
	b.kept, b.trivia = append(b.kept, name), append(b.trivia, name)
}

// plainName returns a combatant's name without its code name and its reading.
func plainName(text string) string {
	if prefix := nameLabel().FindString(text); wholeLabel(strings.TrimSpace(prefix)).isHeading() {
		text = text[len(prefix):]
	}
	name := cmp.Or(strings.Join(strings.Fields(codeName().ReplaceAllString(text, "")), " "), text)
	return afterName().ReplaceAllString(unbracketed(strings.Trim(name, " ,、")), "$1")
}

var wholeQuote = lazy.Regexp(`^[《「【『"“\[]([^《「【『"“\[]*)[》」】』"”\]]$`)

func unbracketed(s string) string { return wholeQuote().ReplaceAllString(s, "$1") }

func (b *block) take(s statement) {
	if i := slices.IndexFunc(s.pairs, func(p pair) bool { return p.label.isHeading() }); i >= 0 {
		if !b.listsMembers(s.pairs[i].label, s.rest) {
			b.enter(s.pairs[i].label)
		}
		s.pairs = slices.Delete(slices.Clone(s.pairs), i, i+1)
		if s.level = 0; len(s.pairs) == 0 {
			s.pairs = nil
		}
	}
	if b.section == "=items" {
		s = withValuesAside(s)
	}
	if len(s.pairs) == 1 && s.has("text") && b.title != nil && members().MatchString(s.pairs[0].value) {
		s.pairs = []pair{{label: "members", value: s.pairs[0].value}} // in Chinese, one word means an effect and what it does
	}
	isOwn := s.has(ownLabels...) || s.has("level") && !s.has("item", "attack", "timing") && b.section != "=items"
	switch {
	case s.heading != "":
		b.enter(s.heading)
	case s.pairs == nil && s.rest == "":
	case isOwn && (!s.has("roll") || !s.has(ownLabels...)):
		b.enter("=head")
		b.takeOwn(s)
	case isOwn: // a troop's numbers and its attack may share a line
		b.enter("=head")
		attack := statement{line: s.line, text: s.text, pairs: slices.DeleteFunc(slices.Clone(s.pairs), func(p pair) bool { return p.label == "name" })}
		if comboLabel().MatchString(s.rest) && looksLikeName(s.rest) {
			attack.lead, s.rest = s.rest, ""
		} else if !s.has("title") {
			attack.pairs = s.pairs
		}
		b.takeOwn(s)
		b.takeUsage(attack)
	case len(s.pairs) == 1 && b.section != "=items" && fixedDodge().MatchString(s.text) && b.takeDefences(s):
	case b.isItem(s):
		b.takeItem(s)
	case s.has(usageLabels...) || s.has(rowLabels...) || s.has("title"):
		b.takeUsage(s)
	case s.has("text", "flavour") && b.open != nil:
		b.open.takeText(s)
	case s.pairs != nil && (b.open == nil || !s.has(defenceLabels...) || s.has("evasion")):
		b.dropTitle()
		b.takeOwn(s)
	default:
		b.takeWords(s)
	}
}

// listsMembers reports whether a line that is headed "effects" belongs to a combo, rather than starting a section.
func (b *block) listsMembers(heading label, rest string) bool {
	inCombo := b.section == "=combos" || strings.Contains(rest, "+") || b.title != nil && comboLabel().MatchString(b.title.rest)
	return heading == "=effects" && inCombo && members().MatchString(rest) && (b.title != nil || b.open != nil)
}

func (b *block) enter(section label) {
	b.dropTitle()
	b.section, b.open, b.timing = section, nil, ""
}

// takeOwn takes the pairs that are about the combatant itself. If a number is given twice, the first stands.
func (b *block) takeOwn(s statement) {
	var unread []string
	dodge := fixedDodge().FindString(s.text)
	for _, p := range s.pairs {
		switch {
		case p.label.in("item", "level") && strings.HasPrefix(dodge, p.word) && b.takeDefences(statement{line: s.line, text: dodge}):
		case p.label == "name" && b.printed.Name == "":
			b.takeName(s.line, p.value)
		case p.label == "level":
			b.printed.Skills = append(b.printed.Skills, [2]string{p.word, p.value})
			b.cite("skills", s.line, p.word+" "+p.value)
		case p.label.in(bondLabels...):
			b.takeBonds(p.label, s.line, p.value)
		case p.label.in("base_erosion", "savings"):
			b.printed.Numbers[string(p.label)] = p.value
		case p.label.in(ownLabels...) || p.label.in(defenceLabels...):
			if !b.setNumber(p, doc.NewMap()) {
				unread = append(unread, s.text)
			} else if b.cite(p.label, s.line, p.word+" "+p.value); p.label == "hp" {
				b.cite("max_hp", s.line, p.word+" "+p.value)
			}
		case p.label.in("trivia", "player", "kind", "flavour") && p.value != "":
			b.printed.IsTroop = b.printed.IsTroop || p.label == "kind" && words.Means(p.value, "troop")
			b.printed.IsPlayer = b.printed.IsPlayer || p.label == "player"
			text := p.word + ": " + p.value
			if b.kept = append(b.kept, text); p.label != "flavour" { // a description may state a rule
				b.trivia = append(b.trivia, text)
			}
		case p.label == "item", p.label == "cost" && !s.has("roll"): // by a cost the writer may have meant the erosion rate
			unread = append(unread, p.word+" "+p.value)
		case p.label.in("name", "text"):
			unread = append(unread, p.value)
		}
	}
	if rest := leftOver(s.rest); rest != "" && (isProse(rest) || !b.takeDefences(statement{line: s.line, text: rest})) {
		unread = append(unread, rest)
	}
	for _, text := range slices.Compact(unread) {
		b.unread(s.line, text)
	}
}

var idle = lazy.Regexp(`〈[^〈〉]*〉(?::SL / 判定 \S+)?| ?[他等]$`)

// leftOver drops from the rest of a line what says nothing, such as a skill with no level.
func leftOver(rest string) string {
	bare := trimJoints(idle().ReplaceAllString(rest, ""))
	if !slices.ContainsFunc(strings.Fields(bare), func(word string) bool { return wholeLabel(word) == "" }) {
		return ""
	}
	return rest
}

// setNumber records one of the combatant's numbers, and reports false if it has another already.
func (b *block) setNumber(p pair, fields *doc.Node) bool {
	field, value := string(p.label), p.value
	if now, full, both := strings.Cut(value, "/"); both {
		return b.setNumber(pair{label: "max_hp", value: strings.TrimSpace(full)}, fields) && b.setNumber(pair{label: "hp", value: strings.TrimSpace(now)}, fields)
	}
	if earlier, given := b.printed.Numbers[field]; given {
		return earlier == value
	}
	b.printed.Numbers[field] = value
	fields.Set(field, doc.Text(value))
	return true
}

var bondName = lazy.Regexp(`(?:《([^《》]+)》|「([^「」]+)」|([^《》「」、,/×\t]+))(?: ?[×x*] ?(\d))?`)

func (b *block) takeBonds(kind label, line int, text string) {
	b.cite(kind, line, text)
	if count, ok := words.Number(strings.TrimRight(text, "個个")); ok {
		b.printed.Bonds = append(b.printed.Bonds, slices.Repeat([][2]string{{string(kind), "?"}}, min(max(count, 0), maxColumns))...)
		return
	}
	isQuoted := strings.ContainsAny(text, "《「")
	for _, m := range bondName().FindAllStringSubmatch(text, maxColumns) {
		name := trimJoints(m[1] + m[2] + m[3])
		if count, _ := words.Number(m[4]); name != "" && name != "なし" && (m[3] == "" || !isQuoted) {
			b.printed.Bonds = append(b.printed.Bonds, slices.Repeat([][2]string{{string(kind), name}}, max(count, 1))...)
		}
	}
}

// unread keeps a text that nothing was made of. The sentences of a line stay together, and so does a list of names.
func (b *block) unread(line int, text string) {
	last := len(b.findings) - 1
	if last < 0 || b.findings[last].Fields != nil || b.findings[last].Line != line && (b.listed != b.section || isProse(text)) {
		b.findings, last = append(b.findings, prose.Finding{Line: line}), last+1
	}
	f := &b.findings[last]
	f.Prose, f.Unread = joined(f.Prose, text), append(f.Unread, text)
	if b.listed = ""; b.section.in("=effects", "=items") && !isProse(text) && len(f.Prose) < maxLine {
		b.listed = b.section
	}
}

// joined puts texts together, with a space between them unless a full stop of Japanese or Chinese stands there.
func joined(texts ...string) string {
	return strings.ReplaceAll(strings.Join(slices.DeleteFunc(slices.Clone(texts), isEmpty), " "), "。 ", "。")
}
