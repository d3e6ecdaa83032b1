package schema

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// Limits on what a user can write.
const (
	MaxNumber = dice.MaxNumber
	MaxName   = 200
)

// Scalar returns a codec for values that are written as one piece of text. Parse returns the
// complaint, if it has one; format returns "" for a value not worth writing.
func Scalar[V any](shape view.Field, parse func(s string) (V, view.Message), format func(V) string) Codec[V] {
	return Codec[V]{
		Shape: shape,
		Read: func(r *Reader, n *doc.Node) (value V) {
			if n.Kind != doc.Scalar {
				r.Fault(n, "file.want_value")
				return value
			}
			value, complaint := parse(n.Text)
			r.FaultOn(n, complaint)
			return value
		},
		Write: func(v V) *doc.Node {
			if s := format(v); s != "" {
				return doc.Text(s)
			}
			return nil
		},
	}
}

// Examples returns the shape of a text field, with values to show beside it.
func Examples(values ...string) view.Field { return view.Field{Choices: values} }

// WithoutCounter returns a number without the word by which Japanese and Chinese count dice and points: 13個, 5點.
func WithoutCounter(s string) string {
	if bare := strings.TrimRight(s, "個个顆颗点點 "); bare != "" {
		return bare
	}
	return s
}

// ParseInt reads a whole number from least to most.
func ParseInt(s string, least, most int) (int, view.Message) {
	n, ok := words.Number(WithoutCounter(s))
	switch {
	case !ok:
		return least, view.Say("value.not_number", view.Text(s))
	case n < least || n > most:
		return least, view.Say("value.out_of_range", view.Text(s), view.Number(least), view.Number(most))
	}
	return n, view.Message{}
}

// Int is a whole number from least up. Zero is not written.
func Int(least int) Codec[int] {
	return Scalar(view.Field{Kind: view.NumberField},
		func(s string) (int, view.Message) { return ParseInt(s, least, MaxNumber) },
		func(n int) string {
			if n == 0 {
				return ""
			}
			return doc.Int(n).Text
		})
}

// Optional is a whole number from least up, whose absence means something other than zero.
func Optional(least int) Codec[*int] {
	number := Int(least)
	return Codec[*int]{
		Shape: number.Shape,
		Read:  func(r *Reader, n *doc.Node) *int { return new(number.Read(r, n)) },
		Write: func(n *int) *doc.Node {
			if n == nil {
				return nil
			}
			return doc.Int(*n)
		},
	}
}

// Or returns *n, or fallback when it is absent.
func Or(n *int, fallback int) int {
	if n == nil {
		return fallback
	}
	return *n
}

// Flag is true or false. False is not written.
func Flag() Codec[bool] { return flag(false) }

// Unless is a flag that is true unless the file says otherwise. It is stored as its opposite, so
// that the zero value is the default.
func Unless() Codec[bool] { return flag(true) }

func flag(inverted bool) Codec[bool] {
	usual, other := "false", "true"
	if inverted {
		usual, other = other, usual
	}
	return Scalar(view.Field{Kind: view.FlagField, Choices: []string{usual, other}},
		func(s string) (bool, view.Message) {
			word, ok := words.Match(s, []string{"true", "false"})
			if !ok {
				return false, view.Say("value.not_flag", view.Text(s))
			}
			return word == other, view.Message{}
		},
		func(set bool) string {
			if set {
				return other
			}
			return ""
		})
}

// Text is free text.
func Text() Codec[string] {
	return Scalar(view.Field{},
		func(s string) (string, view.Message) { return strings.TrimSpace(s), view.Message{} },
		func(s string) string { return s })
}

// ParseName cleans a name and checks its length.
func ParseName(s string) (string, view.Message) {
	s = words.Clean(s)
	if utf8.RuneCountInString(s) > MaxName {
		return "?", view.Say("limit.name", view.Number(MaxName))
	}
	return s, view.Message{}
}

// Name is one line of text within the limit on names.
func Name() Codec[string] { return Scalar(view.Field{}, ParseName, func(s string) string { return s }) }

// ParseChoice reads one of known.
func ParseChoice[V ~string](s string, known []V) (V, view.Message) {
	if v, ok := words.Match(s, known); ok {
		return v, view.Message{}
	}
	return known[0], view.Say("value.not_choice", view.Text(s), view.Texts(known))
}

// Choice is one of known, or absent.
func Choice[V ~string](known ...V) Codec[V] {
	shape := view.Field{Kind: view.ChoiceField}
	for _, k := range known {
		shape.Choices = append(shape.Choices, string(k))
	}
	return Scalar(shape, func(s string) (V, view.Message) { return ParseChoice(s, known) }, func(v V) string { return string(v) })
}

// Required returns a Choice that cannot be cleared.
func Required[V ~string](known ...V) Codec[V] {
	c := Choice(known...)
	c.Write = func(v V) *doc.Node { return doc.Text(string(v)) }
	return c
}

// DiceFault words an error from the dice package.
func DiceFault(err error) view.Message {
	if e, ok := errors.AsType[*dice.Error](err); ok {
		m := view.Term("dice", e.Fault)
		m.Args = []view.Message{view.Text(e.Text), view.Number(e.Number)}
		return m
	}
	return view.Text(err.Error())
}

// Point is a place: x, "x,y" or [x, y].
func Point() Codec[view.Point] {
	coordinates := List(Int(-MaxNumber))
	return Codec[view.Point]{
		Shape: Examples("10", "10,5"),
		Read: func(r *Reader, n *doc.Node) view.Point {
			xy := coordinates.Read(r, n)
			if len(xy) > 2 || slices.ContainsFunc(n.Items, (*doc.Node).IsEmpty) {
				r.Fault(n, "value.not_place")
			}
			xy = append(xy, 0, 0)
			return view.Point{X: xy[0], Y: xy[1]}
		},
		Write: func(p view.Point) *doc.Node {
			if p.Y == 0 {
				return doc.Int(p.X)
			}
			return doc.NewList(doc.Int(p.X), doc.Int(p.Y))
		},
	}
}

// Items returns the items of a list. One value on its own is a list too, and so is "a, b". A missing value has none.
func Items(n *doc.Node) []*doc.Node {
	if n.IsEmpty() {
		return nil
	}
	switch n.Kind {
	case doc.List:
		return slices.DeleteFunc(slices.Clone(n.Items), (*doc.Node).IsEmpty)
	case doc.Map:
		return []*doc.Node{n}
	default:
		var items []*doc.Node
		if strings.Contains(n.Text, "min(") || strings.Contains(n.Text, "max(") { // The comma belongs to a formula.
			return []*doc.Node{n}
		}
		for part := range strings.FieldsFuncSeq(n.Text, func(r rune) bool { return strings.ContainsRune(",，、", r) }) {
			items = append(items, &doc.Node{Line: n.Line, Text: strings.TrimSpace(part)})
		}
		return items
	}
}

// List is any number of items.
func List[V any](item Codec[V]) Codec[[]V] {
	shape := view.Field{Choices: item.Shape.Choices}
	if item.Shape.Kind == view.BlockField {
		shape = view.Field{Kind: view.ListField, Fields: item.Shape.Fields}
	}
	return Codec[[]V]{
		Shape: shape,
		Read: func(r *Reader, n *doc.Node) (values []V) {
			for _, each := range Items(n) {
				values = append(values, item.Read(r, each))
			}
			return values
		},
		Write: func(values []V) *doc.Node {
			if len(values) == 0 {
				return nil
			}
			list := doc.NewList()
			for _, v := range values {
				list.Items = append(list.Items, item.Write(v))
			}
			if only := list.Items[0]; len(values) == 1 && only.Kind == doc.Scalar && len(Items(only)) == 1 && len(shape.Choices) > 0 {
				return only
			}
			return list
		},
	}
}

// Block is a map with the given fields. If there is a field called name, it must be given.
func Block[V any](fields Fields[V]) Codec[V] {
	named := slices.Contains(fields.Keys(), "name")
	return Codec[V]{
		Shape: view.Field{Kind: view.BlockField, Fields: fields.Shapes()},
		Read: func(r *Reader, n *doc.Node) (value V) {
			fields.Read(r, n, &value)
			if named && n.Kind == doc.Map && n.Get("name").IsEmpty() {
				r.Fault(n, "file.no_name")
			}
			return value
		},
		Write: func(v V) *doc.Node {
			if n := fields.Write(&v); len(n.Items) > 0 {
				return n
			}
			return nil
		},
	}
}
