// Package bestiary reads Infinite Horror monsters from the text of a bestiary. An entry's head (its name,
// attributes, skills and figures) is read exactly. Its attacks and defences are prose, from which the usual
// notations are picked out for the GM to confirm. Whatever is not read is kept in the monster's note.
package bestiary

import (
	"slices"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// These sizes are limited because the time to read prose grows with their square.
const (
	longestLine = 2000 // characters
	mostLines   = 500  // of an entry
)

var (
	ruleLine       = lazy.Regexp(`^=[= ]{8,}$`)
	rankedName     = lazy.Regexp(`^([^:]+?) *((?:无支线级?|(?:S{1,3}|[A-D])级)[^:《]*?)怪物([^:《]*?) *(?:出自 *《.*)?$`)
	attributesLine = lazy.Regexp(`^力量[^:]*敏捷[^:]*$`)
)

// Recognises reports whether text is meant as a bestiary's text. No line of an encounter file starts as
// the first two of an entry do.
func Recognises(text string) bool {
	if !strings.Contains(text, "敏捷") && !strings.Contains(text, "怪物") {
		return false
	}
	for said := range strings.Lines(text) {
		if strings.ContainsAny(said[:1], " \t#-{[") || strings.HasPrefix(said, "　") {
			continue
		}
		if l := newPhrase(said); attributesLine().MatchString(l.plain) || rankedName().MatchString(l.plain) {
			return true
		}
	}
	return false
}

// Read returns the entries in a text. Its error is view.Problems.
func Read(text string) ([]prose.Entry, error) {
	var entries []prose.Entry
	for _, lines := range split(linesOf(text)) {
		entries = append(entries, readEntry(lines))
	}
	if entries == nil {
		return nil, view.Problems{{Message: view.Say("bestiary.none")}}
	}
	return entries, nil
}

// A line is a line of the text that is not blank, with its number.
type line struct {
	phrase
	number int
}

func linesOf(text string) (lines []line) {
	markup := strings.NewReplacer("**", "", `\`, "")
	for i, said := range strings.Split(text, "\n") {
		if p := newPhrase(strings.TrimLeft(markup.Replace(said), "#")); p.plain != "" {
			lines = append(lines, line{p, i + 1})
		}
	}
	return lines
}

// split cuts the lines into entries, and drops what stands between them. The rule that should part two
// entries is sometimes missing, so an entry is known by its name or by the attributes that follow the name.
func split(lines []line) (entries [][]line) {
	isAttributes := func(i int) bool { return i < len(lines) && attributesLine().MatchString(lines[i].plain) }
	open := false
	for i, l := range lines {
		afterRule := i == 0 || ruleLine().MatchString(lines[i-1].plain)
		switch {
		case ruleLine().MatchString(l.plain):
			open = false
		case isAttributes(i + 1), afterRule && (isAttributes(i) || rankedName().MatchString(l.plain)):
			entries, open = append(entries, []line{l}), true
		case open:
			entries[len(entries)-1] = append(entries[len(entries)-1], l)
		}
	}
	return entries
}

// A part is a section of an entry: its head, attacks, defences or traits.
type part uint8

const (
	inHead part = iota
	inAttacks
	inDefences
	inTraits
)

var partHeading = lazy.Regexp(`^(攻击|防御|特性)(?:能力)? *(?::|$)`)

var parts = map[string]part{"攻击": inAttacks, "防御": inDefences, "特性": inTraits}

// A reader holds an entry while it is being read.
type reader struct {
	prose.Entry
	line        int
	asText      []string // short names for what was kept only as text
	specialties []string
	skillRows   int
	attackDice  int       // the modifier for every attack
	weapons     []string  // their names
	found       *doc.Node // every defence so far
}

func readEntry(lines []line) prose.Entry {
	r := reader{Entry: prose.Entry{Line: lines[0].number, Head: doc.NewMap()}, line: lines[0].number, found: doc.NewMap()}
	r.readName(lines[0].phrase)
	if len(lines) == 1 {
		r.fault("bestiary.cut_off", view.Text(r.Name))
	}
	if len(lines) > mostLines {
		r.fault("bestiary.long_entry", view.Text(r.Name), view.Number(mostLines))
		return r.Entry
	}
	at := inHead
	for i, l := range lines[1:] {
		r.line = l.number
		text := l.phrase
		// A trait may be called "attack" too, so the parts only go forward.
		if m := text.find(partHeading()); m != nil && parts[m[1].plain] > at {
			at, text = parts[m[1].plain], text.after(m[0])
		}
		switch {
		case utf8.RuneCountInString(l.plain) > longestLine:
			r.fault("bestiary.long_line", view.Number(longestLine))
		case i == 0 && r.Faults == nil:
			r.readAttributes(l.phrase)
		case text.plain == "" || text.plain == "无" || text.plain == "无。":
		case at == inHead:
			r.readHead(text)
		case at == inAttacks:
			r.readAttacks(text)
		case at == inDefences:
			r.readDefences(text)
		default:
			r.keep(text)
		}
	}
	r.finish()
	return r.Entry
}

func (r *reader) finish() {
	if r.specialties != nil {
		r.Kept, r.asText = append(r.Kept, strings.Join(r.specialties, " ")), slices.Concat(r.specialties, r.asText)
	}
	note := func(key string, args ...view.Message) {
		r.Notes = append(r.Notes, view.Problem{Line: r.Line, Message: view.Say(key, args...)})
	}
	if r.Head.Get("health") == nil {
		note("bestiary.no_health", view.Text(r.Name))
	}
	if r.asText != nil {
		note("bestiary.as_text", view.Text(r.Name), view.Texts(r.asText))
	}
}

// keep puts text into the note.
func (r *reader) keep(text phrase) {
	const longest = 12
	r.Kept = append(r.Kept, text.said)
	label, _ := text.label()
	name := []rune(label.said)
	if len(name) == 0 {
		name = []rune(text.said)
	}
	if len(name) > longest {
		name = append(name[:longest], '…')
	}
	if !slices.Contains(r.asText, string(name)) {
		r.asText = append(r.asText, string(name))
	}
}

func (r *reader) fault(key string, args ...view.Message) {
	r.Faults = append(r.Faults, view.Problem{Line: r.line, Message: view.Say(key, args...)})
}

func (r *reader) find(p phrase, fields *doc.Node) {
	r.Findings = append(r.Findings, prose.Finding{Line: r.line, Prose: p.said, Fields: fields})
}

// put sets a value at the end of a path of keys, and reports false if there is one already.
// A key that ends in "[]" is a list, to which the value is added.
func put(block *doc.Node, path string, value *doc.Node) bool {
	key, rest, nested := strings.Cut(path, ".")
	key, listed := strings.CutSuffix(key, "[]")
	switch old := block.Get(key); {
	case old == nil && nested:
		return put(block.Set(key, doc.NewMap()), path, value)
	case old == nil && listed:
		block.Set(key, doc.NewList(value))
	case old == nil:
		block.Set(key, value)
	case nested:
		return put(old, rest, value)
	case listed && !slices.ContainsFunc(old.Items, func(item *doc.Node) bool { return doc.Flow(item) == doc.Flow(value) }):
		old.Items = append(old.Items, value)
	default:
		return false
	}
	return true
}
