package pattern

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
)

// A Power is one item of the powers in a combatant's form.
type Power []view.Field

// frame is the fields that say when, on whom and at what price a power is used, but not what it does. A
// character sheet knows them, so a pattern leaves them as they are.
var frame = []string{"name", "timing", "level", "skill", "target", "range", "not_close", "cost", "hp_cost", "uses", "needs", "tags", "note"}

// Named returns a power of which nothing else is known.
func Named(name string) Power { return Power{{Key: "name", Value: name}} }

// Parse reads a power that is written as YAML on one line, as the library gives it.
func Parse(written string) (Power, error) {
	e, err := readAlone(written)
	if err != nil {
		return nil, &view.Refusal{Message: firstProblem(err)}
	}
	powers, _ := Among(e.Opening.Form(e.Opening.Board().Combatants[0].ID))
	if len(powers.Items) == 0 {
		return nil, &view.Refusal{Message: view.Say("file.no_name")}
	}
	return powers.Items[0], nil
}

// Among returns the field of a form that lists the powers, and its index. That is -1 if there is none.
func Among(form []view.Field) (view.Field, int) {
	i := slices.IndexFunc(form, func(f view.Field) bool { return f.Key == "powers" })
	if i < 0 {
		return view.Field{}, -1
	}
	return form[i], i
}

// Name returns the power's name.
func (p Power) Name() string { return p.Get("name") }

// Get returns a plain field's value.
func (p Power) Get(key string) string {
	if i := p.index(key); i >= 0 {
		return p[i].Value
	}
	return ""
}

func (p Power) index(key string) int {
	return slices.IndexFunc(p, func(f view.Field) bool { return f.Key == key })
}

// with returns a copy that has a field, unless that would change a frame which is known.
func (p Power) with(field view.Field) Power {
	if p.knows(field.Key) {
		return p
	}
	return append(p.without(field.Key), field)
}

func (p Power) knows(key string) bool { return slices.Contains(frame, key) && p.Get(key) != "" }

func (p Power) without(keys ...string) Power {
	return slices.DeleteFunc(slices.Clone(p), func(f view.Field) bool { return slices.Contains(keys, f.Key) })
}

// HasMechanics reports whether using the power does more than charge its cost.
func (p Power) HasMechanics() bool { return slices.ContainsFunc(p.without(frame...), IsSet) }

// IsSet reports whether a field, or any field within it, has a value.
func IsSet(f view.Field) bool {
	return f.Value != "" || len(f.Items) > 0 || f.Kind == view.BlockField && slices.ContainsFunc(f.Fields, IsSet)
}

// Shared writes the power for the library, without what belongs to one character.
func (p Power) Shared() string {
	return flow(p.without("level", "note", "weapon", "combine", "members"))
}

// Check returns the first fault or warning that the machine has for the power, and whether it can be used
// all the same.
func (p Power) Check() (complaint view.Message, usable bool) {
	e, err := readAlone(flow(p.without("weapon", "combine", "members"))) // these name other parts of a stat block
	if err != nil {
		return firstProblem(err), false
	}
	if len(e.Notes) > 0 {
		return e.Notes[0].Message, true
	}
	return view.Message{}, true
}

// readAlone reads an encounter whose one combatant has one power, and whichever counters that spends.
func readAlone(power string) (combat.Encounter, error) {
	read := func(counters []string) (combat.Encounter, error) {
		block := "{name: x, body: 1, counters: {" + strings.Join(counters, ", ") + "}, powers: [" + power + "]}"
		return combat.Read([]byte("system: dx3\ncombatants: ["+block+"]"), combat.Options{})
	}
	e, err := read(nil)
	problems, _ := errors.AsType[view.Problems](err)
	var counters []string
	for _, p := range problems {
		if p.Message.Text == "counter.unlisted" {
			counters = append(counters, strconv.Quote(p.Message.Args[0].Text)+": 1")
		}
	}
	if counters != nil {
		return read(counters)
	}
	return e, err
}

func firstProblem(err error) view.Message {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return problems[0].Message
	}
	return view.Text(err.Error())
}

// flow writes fields as a YAML map on one line.
func flow(fields []view.Field) string {
	var pairs []string
	for _, f := range fields {
		if IsSet(f) {
			pairs = append(pairs, f.Key+": "+flowValue(f))
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func flowValue(f view.Field) string {
	switch {
	case f.Kind == view.BlockField:
		return flow(f.Fields)
	case f.Kind == view.ListField:
		blocks := make([]string, len(f.Items))
		for i, item := range f.Items {
			blocks[i] = flow(item)
		}
		return "[" + strings.Join(blocks, ", ") + "]"
	case f.Key != "name" && f.Key != "note" && isNested(f.Value):
		return f.Value
	}
	return strconv.Quote(f.Value)
}

func isNested(value string) bool {
	return strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]") || strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}")
}
