package schema

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Levels is a map from names to numbers, such as skills. Parse respells a name or complains. A name
// that it lets through, and that only resembles one of known, gets a warning.
func Levels[K ~string](known []K, parse func(s string) (K, view.Message)) Codec[map[K]int] {
	var shape view.Field
	for _, k := range known {
		shape.Choices = append(shape.Choices, string(k))
	}
	return Codec[map[K]int]{
		Shape: shape,
		Read: func(r *Reader, n *doc.Node) map[K]int {
			levels := map[K]int{}
			levelReader[K]{known, parse, map[K]string{}}.read(r, n, levels)
			return levels
		},
		Write: func(levels map[K]int) *doc.Node {
			if len(levels) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, name := range slices.Sorted(maps.Keys(levels)) {
				n.Set(string(name), doc.Int(levels[name]))
			}
			return n
		},
	}
}

type levelReader[K ~string] struct {
	known []K
	parse func(s string) (K, view.Message)
	typed map[K]string // how each name so far was written
}

// read takes a map, or text such as "melee 4, dodge 1", which is quicker to type, or a list of either.
func (t levelReader[K]) read(r *Reader, n *doc.Node, levels map[K]int) {
	if n.Kind == doc.Map {
		for _, item := range n.Items {
			// YAML takes the text in {melee 4} for a key with no value.
			if !item.IsEmpty() || !t.readRun(r, &doc.Node{Line: item.Line, Text: item.Key}, levels) {
				r.FaultOn(item, t.put(r, item, levels))
			}
		}
		return
	}
	for _, item := range Items(n) {
		if item.Kind != doc.Scalar {
			t.read(r, item, levels)
		} else if !t.readRun(r, item, levels) {
			r.Fault(item, "file.want_levels")
		}
	}
}

// readRun reads names and numbers with no comma between them, and reports whether n is such text.
func (t levelReader[K]) readRun(r *Reader, n *doc.Node, levels map[K]int) bool {
	pairs := t.split(n)
	// In a game that allows any skill name, the whole text could be one name, so a bad pair in it is tolerated.
	_, refusal := t.parse(strings.TrimRight(words.Fold(n.Text), "0123456789-: ="))
	for _, pair := range pairs {
		if complaint := t.put(r, pair, levels); refusal.IsZero() && !complaint.IsZero() {
			r.Tolerate(pair, complaint, view.Say("doc.skill_left_out", complaint))
		} else {
			r.FaultOn(pair, complaint)
		}
	}
	return len(pairs) > 0
}

func (t levelReader[K]) put(r *Reader, pair *doc.Node, levels map[K]int) view.Message {
	name, complaint := t.parse(pair.Key)
	name = t.keepApart(name, pair.Key, levels)
	for earlier := range levels {
		if complaint.IsZero() && strings.EqualFold(string(earlier), string(name)) {
			complaint = view.Say("file.twice_named", view.Text(pair.Key))
		}
	}
	if !complaint.IsZero() || pair.IsEmpty() {
		return complaint
	}
	levels[name], t.typed[name] = Int(-MaxNumber).Read(r, pair), pair.Key
	if !t.knows(string(name)) {
		if like, ok := words.Resembles(pair.Key, t.known); ok {
			r.Warn(pair, view.Say("doc.own_skill", view.Text(pair.Key), view.Term("value", like)))
		}
	}
	return complaint
}

// keepApart returns the name to file typed under. Where any name is allowed, a sheet may have a skill of its
// own whose name is also a label of another that it has. The label is then left as a skill of its own.
func (t levelReader[K]) keepApart(name K, typed string, levels map[K]int) K {
	earlier, taken := t.typed[name]
	if !taken || words.Same(earlier, typed) {
		return name
	}
	if _, refusal := t.parse("any other name"); !refusal.IsZero() {
		return name
	}
	if _, listed := words.MatchListed(typed, t.known); !listed {
		return K(words.Fold(typed))
	}
	if _, listed := words.MatchListed(earlier, t.known); !listed {
		levels[K(words.Fold(earlier))] = levels[name]
		delete(levels, name)
	}
	return name
}

// knows reports whether name is a known one, with or without a speciality.
func (t levelReader[K]) knows(name string) bool {
	family, _, _ := strings.Cut(words.Unwrap(name), ":")
	family, _, _ = words.CutBrackets(family)
	return words.Means(family, t.known...)
}

var (
	// After kana, ー is part of the word and not a minus.
	typedMinus = regexp.MustCompile(`([^\p{Katakana}\p{Hiragana}ー])ー(\d)`)
	namedLevel = regexp.MustCompile(`(\d*\D+?)([-+]?\d+)`)
)

// split cuts "melee4 dodge 1" into its pairs. It finds none unless the text ends in a number.
func (t levelReader[K]) split(n *doc.Node) (pairs []*doc.Node) {
	text := typedMinus.ReplaceAllString(words.Narrow(n.Text), "$1-$2")
	found := namedLevel.FindAllStringSubmatchIndex(text, -1)
	if len(found) == 0 || found[len(found)-1][1] < len(text) {
		return nil
	}
	start := 0
	for i, at := range found {
		name, end := text[start:at[3]], at[1]
		if i == len(found)-1 || t.endsPair(name, text[end:found[i+1][3]]) {
			pairs, start = append(pairs, &doc.Node{Line: n.Line, Key: bareName(name), Text: text[at[3]:end]}), end
		}
	}
	return pairs
}

const pairGaps = " \t\n;/|・"

func bareName(s string) string { return strings.Trim(s, pairGaps+":=") }

// endsPair reports whether the number between two pieces of text is the level of the first, and not
// part of a name such as "ride:F1 car" or "AK47".
func (t levelReader[K]) endsPair(before, after string) bool {
	name, next := bareName(before), bareName(after)
	switch {
	case len(t.known) == 0 || name == "" || !strings.ContainsFunc(next, unicode.IsLetter) || len(name) > 4*MaxName:
		return false
	case t.knows(next), words.Unwrap(name) != name:
		return true
	case strings.Contains(name, ":"):
		return false
	}
	return t.knows(name) || strings.TrimLeft(after, pairGaps) != after
}
