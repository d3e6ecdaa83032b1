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
	"engage/combat/view"
)

// Reading prose takes time that grows with the square of these.
const (
	longestLine = 2000 // characters
	mostLines   = 500  // of an entry
)

// An Entry is one monster.
type Entry struct {
	Name     string
	Line     int
	Findings []Finding
	Notes    view.Problems // what the GM should know, such as what was kept only as text
	Faults   view.Problems // the lines of its head that cannot be read

	head *doc.Node
	kept []string // for its note
}

// A Finding is some prose, and the fields that were read from it.
type Finding struct {
	Line   int
	Prose  string
	Fields *doc.Node
}

// Block returns the entry as a stat block. The prose of a rejected finding goes into the note.
func (e Entry) Block(rejected ...int) *doc.Node {
	block, note := doc.NewMap(), slices.Clone(e.kept)
	merge(block, e.head, e.Line)
	for i, f := range e.Findings {
		if !slices.Contains(rejected, i) {
			merge(block, f.Fields, f.Line)
		} else if !slices.Contains(note, f.Prose) {
			note = append(note, f.Prose)
		}
	}
	return block.Set("note", doc.Text(strings.ReplaceAll(strings.Join(note, ". "), "。. ", "。")))
}

// merge copies the items of from into a node of the same kind. Those that have no line get this one.
func merge(into, from *doc.Node, line int) {
	into.Line = line
	for _, item := range from.Items {
		var own *doc.Node
		if into.Kind == doc.Map {
			own = into.Get(item.Key)
		}
		if own == nil {
			own = &doc.Node{Kind: item.Kind, Key: item.Key, Text: item.Text}
			into.Items = append(into.Items, own)
		}
		merge(own, item, max(item.Line, line))
	}
}

var (
	ruleLine       = lazy.Regexp(`^=[= ]{8,}$`)
	rankedName     = lazy.Regexp(`^([^:]+?) *((?:无支线级?|(?:S{1,3}|[A-D])级)[^:《]*?)怪物([^:《]*?) *(?:出自 *《.*)?$`)
	attributesLine = lazy.Regexp(`^力量[^:]*敏捷[^:]*$`)
)

// Recognises reports whether data is meant as a bestiary's text. No line of an encounter file starts as
// the first two of an entry do.
func Recognises(data []byte) bool {
	text, err := doc.Decode(data)
	if err != nil || !strings.Contains(text, "敏捷") && !strings.Contains(text, "怪物") {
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
func Read(data []byte) ([]Entry, error) {
	text, err := doc.Decode(data)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for _, lines := range split(linesOf(text)) {
		entries = append(entries, readEntry(lines))
	}
	if entries == nil {
		return nil, view.Problems{{Message: view.Say("bestiary.none")}}
	}
	return entries, nil
}

// A line is one that is not blank.
type line struct {
	phrase
	number int
}

func linesOf(text string) (lines []line) {
	markup := strings.NewReplacer("**", "", `\`, "")
	for i, said := range strings.Split(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\n") {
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

// A part is the part of an entry that a line is in.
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
	Entry
	line        int
	asText      []string // short names for what was kept only as text
	specialties []string
	skillRows   int
	attackDice  int       // the modifier for every attack
	weapons     []string  // their names
	found       *doc.Node // every defence so far
}

func readEntry(lines []line) Entry {
	r := reader{Entry: Entry{Line: lines[0].number, head: doc.NewMap()}, line: lines[0].number, found: doc.NewMap()}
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
		r.kept, r.asText = append(r.kept, strings.Join(r.specialties, " ")), slices.Concat(r.specialties, r.asText)
	}
	note := func(key string, args ...view.Message) {
		r.Notes = append(r.Notes, view.Problem{Line: r.Line, Message: view.Say(key, args...)})
	}
	if r.head.Get("health") == nil {
		note("bestiary.no_health", view.Text(r.Name))
	}
	if r.asText != nil {
		note("bestiary.as_text", view.Text(r.Name), view.Texts(r.asText))
	}
}

// keep puts text into the note.
func (r *reader) keep(text phrase) {
	const longest = 12
	r.kept = append(r.kept, text.said)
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

func (r *reader) find(prose phrase, fields *doc.Node) {
	r.Findings = append(r.Findings, Finding{r.line, prose.said, fields})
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
