package sheettext

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// A reader holds an entry while it is being read.
type reader struct {
	prose.Entry
	line      line
	found     *doc.Node      // every value that has been stated so far
	counted   []string       // the fields that a printed total includes, to which no trait adds (12.2)
	bestBonus map[string]int // by its kind and what it is to
	skillRows int
	arms      []*arm
	passages  []passage
	texts     []keptText
}

// A keptText is something that was not read, or only in part.
type keptText struct {
	line       int
	name, text string
	weighs     bool // it may change a number
}

func newReader(first line) *reader {
	return &reader{Entry: prose.Entry{Line: first.number, Head: doc.NewMap()}, line: first, found: doc.NewMap(), bestBonus: map[string]int{}}
}

// entry returns what was read in the order of the text, and tells the GM what was not.
func (r *reader) entry() prose.Entry {
	slices.SortStableFunc(r.Findings, func(a, b prose.Finding) int { return a.Line - b.Line })
	slices.SortStableFunc(r.texts, func(a, b keptText) int { return a.line - b.line })
	names := map[bool][]string{}
	for _, kept := range r.texts {
		r.Kept = append(r.Kept, kept.text)
		if kept.name != "" && !slices.Contains(names[kept.weighs], kept.name) {
			names[kept.weighs] = append(names[kept.weighs], kept.name)
		}
	}
	r.Kept, r.line.number = slices.Compact(r.Kept), r.Line
	if names[true] != nil {
		r.note("bestiary.by_hand", view.Text(r.Name), view.Texts(names[true]))
	}
	if names[false] != nil {
		r.note("bestiary.as_text", view.Text(r.Name), view.Texts(names[false]))
	}
	return r.Entry
}

// weighty matches text that speaks of a number which the tracker works with, or of a sense.
var weighty = lazy.Regexp(`加值|减值|DP|附加成功|防御|豁免|伤害|免疫|抗力|DR|硬度|破甲|破魔|高速|加骰|速度|盲[视感]|[视嗅听]觉|侦[查测察]|隐[身形]|措手不及|翻倍|减半|减免|吸收|无视|点数|生命值|先攻|攻击.{1,2}次|次攻击|\d[LBA]|【|[-+]\d`)

// keep puts text into the note, and lists it under its label.
func (r *reader) keep(text phrase) { r.keepAs(text, weighty().MatchString(text.plain)) }

func (r *reader) keepAs(text phrase, weighs bool) {
	const longest = 12
	label, _ := text.label()
	name := []rune(cmp.Or(label.said, text.said))
	if len(name) > longest {
		name = append(name[:longest], '…')
	}
	r.texts = append(r.texts, keptText{r.line.number, string(name), text.said, weighs})
}

// keepQuietly puts text into the note that nobody would expect to be read.
func (r *reader) keepQuietly(text string) {
	r.texts = append(r.texts, keptText{line: r.line.number, text: text})
}

func (r *reader) fault(key string, args ...view.Message) {
	r.Faults = append(r.Faults, view.Problem{Line: r.line.number, Message: view.Say(key, args...)})
}

func (r *reader) note(key string, args ...view.Message) {
	r.Notes = append(r.Notes, view.Problem{Line: r.line.number, Message: view.Say(key, args...)})
}

func (r *reader) doubt(key string, args ...view.Message) {
	r.Doubts = append(r.Doubts, view.Problem{Line: r.line.number, Message: view.Say(key, args...)})
}

// set records a labelled value of the current line, and reports false if the field has one already.
func (r *reader) set(path, value string) bool {
	fields := doc.NewMap()
	if !put(r.found, path, doc.Text(value)) {
		return false
	}
	put(fields, path, doc.Text(value))
	r.Findings = append(r.Findings, prose.Finding{Line: r.line.number, Prose: r.line.said, Fields: fields, Exact: true})
	return true
}

// setNumber is set for a number whose zero says nothing.
func (r *reader) setNumber(path string, n int) {
	if n != 0 {
		r.set(path, strconv.Itoa(n))
	}
}

// number returns a value that has been stated, or else 0.
func (r *reader) number(path string) int {
	n, _ := strconv.Atoi(nodeAt(r.found, path).Text)
	return n
}

// nodeAt follows a path of keys with dots between them. A value that is missing is an empty one.
func nodeAt(block *doc.Node, path string) *doc.Node {
	for key := range strings.SplitSeq(path, ".") {
		if block = block.Get(key); block == nil {
			return doc.Text("")
		}
	}
	return block
}

// put sets a value at the end of a path of keys, and reports false if there is one already.
// A key that ends in "[]" is a list, to which the value is added unless it has an item of that name.
func put(block *doc.Node, path string, value *doc.Node) bool {
	key, rest, nested := strings.Cut(path, ".")
	key, listed := strings.CutSuffix(key, "[]")
	name := func(item *doc.Node) string { return cmp.Or(item.TextAt("name"), doc.Flow(item)) }
	switch old := block.Get(key); {
	case old == nil && nested:
		return put(block.Set(key, doc.NewMap()), path, value)
	case old == nil && listed:
		block.Set(key, doc.NewList(value))
	case old == nil:
		block.Set(key, value)
	case nested:
		return put(old, rest, value)
	case listed && !slices.ContainsFunc(old.Items, func(item *doc.Node) bool { return name(item) == name(value) }):
		old.Items = append(old.Items, value)
	default:
		return false
	}
	return true
}

// leaves yields each value of a block with the path that put takes for it.
func leaves(block *doc.Node) iter.Seq2[string, *doc.Node] {
	return func(yield func(string, *doc.Node) bool) {
		for _, item := range block.Items {
			if item.Kind == doc.Scalar && item.Text != "" && !yield(item.Key, item) {
				return
			}
			for _, inner := range item.Items {
				path := item.Key + "." + inner.Key
				if item.Kind == doc.List {
					path = item.Key + "[]"
				}
				if !inner.IsEmpty() && !yield(path, inner) {
					return
				}
			}
		}
	}
}
