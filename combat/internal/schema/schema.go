// Package schema describes stat blocks once, as tables of fields. One table serves the encounter
// file, the add and set commands, writing a fight back out, and the forms on the screen.
package schema

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Reader collects a document's faults, so that they can all be reported at once.
type Reader struct {
	Problems view.Problems
	// Warnings are about values that were accepted but look wrong.
	Warnings  []Warning
	tolerated view.Problems
	key       string // the field being read
}

// Fault reports a problem at n.
func (r *Reader) Fault(n *doc.Node, key string, args ...view.Message) {
	r.FaultOn(n, view.Say(key, args...))
}

// FaultOn is Fault for a complaint that is already worded. It reports nothing if there is none.
func (r *Reader) FaultOn(n *doc.Node, complaint view.Message) {
	if !complaint.IsZero() {
		r.Problems = append(r.Problems, r.problem(n, complaint))
	}
}

func (r *Reader) problem(n *doc.Node, m view.Message) view.Problem {
	if r.key != "" {
		m = view.Say("file.in_field", view.Text(r.key), m)
	}
	return view.Problem{Line: n.Line, Message: m}
}

// Warn reports a warning at n.
func (r *Reader) Warn(n *doc.Node, m view.Message) {
	r.Warnings = append(r.Warnings, Warning{n.Line, m})
}

// Tolerate reports a fault at n that the caller has worked round, as the warning says. A file with such a fault
// still opens, because a release accepted it. A command is refused: see StrictErr.
func (r *Reader) Tolerate(n *doc.Node, fault, warning view.Message) {
	r.tolerated = append(r.tolerated, r.problem(n, fault))
	r.Warn(n, warning)
}

// A Warning is about one line that was accepted but looks wrong. Unlike a view.Problem it can be logged, so
// its message key must never change.
type Warning struct {
	Line    int
	Message view.Message
}

// Notes returns the warnings as a file's notes.
func (r *Reader) Notes() (notes view.Problems) {
	for _, w := range r.Warnings {
		notes = append(notes, view.Problem{Line: w.Line, Message: w.Message})
	}
	return notes
}

// Err returns the problems in the order of their lines, or nil.
func (r *Reader) Err() error {
	if len(r.Problems) == 0 {
		return nil
	}
	slices.SortStableFunc(r.Problems, func(a, b view.Problem) int { return a.Line - b.Line })
	return slices.CompactFunc(r.Problems, func(a, b view.Problem) bool {
		return a.Line == b.Line && a.Message.String() == b.Message.String()
	})
}

// StrictErr is like Err, but includes the faults that were tolerated.
func (r *Reader) StrictErr() error {
	return (&Reader{Problems: slices.Concat(r.tolerated, r.Problems)}).Err()
}

// Unknown returns the message that typed is none of known. It suggests the closest, or else lists them all.
func Unknown[T ~string](typed string, known []T) view.Message {
	if near, ok := words.Nearest(typed, known); ok {
		return view.Say("unknown.near", view.Text(typed), view.Text(string(near)))
	}
	if len(known) == 0 {
		return view.Say("unknown.none", view.Text(typed))
	}
	const most = 40
	return view.Say("unknown.list", view.Text(typed), view.Texts(known[:min(len(known), most)]))
}

// A Codec reads and writes one kind of value. Write returns nil for a value not worth writing.
type Codec[V any] struct {
	Shape view.Field
	Read  func(r *Reader, n *doc.Node) V
	Write func(v V) *doc.Node
}

// A Field is one key of a T.
type Field[T any] struct {
	Shape view.Field
	// Condition marks what changes in play, which reloading a stat block leaves alone.
	Condition bool
	// Live marks what only the set command reaches: it has no place in a file.
	Live  bool
	Read  func(r *Reader, n *doc.Node, into *T) // an empty n clears the field
	Write func(from *T) *doc.Node
}

// At returns the field whose value lives at place.
func At[T, V any](key string, codec Codec[V], place func(*T) *V) Field[T] {
	codec.Shape.Key = key
	return Field[T]{
		Shape: codec.Shape,
		Read: func(r *Reader, n *doc.Node, into *T) {
			var value V
			if !n.IsEmpty() || codec.Shape.Kind == view.ChoiceField && codec.Write(value) != nil {
				value = codec.Read(r, n)
			}
			*place(into) = value
		},
		Write: func(from *T) *doc.Node { return codec.Write(*place(from)) },
	}
}

// Passed returns a field that is accepted here and read by someone else.
func Passed[T any](key string) Field[T] {
	return Field[T]{
		Shape: view.Field{Key: key},
		Read:  func(*Reader, *doc.Node, *T) {},
		Write: func(*T) *doc.Node { return nil },
	}
}

// InCondition returns f marked as Condition.
func (f Field[T]) InCondition() Field[T] {
	f.Condition = true
	return f
}

// OnlyLive returns f marked as Condition and Live.
func (f Field[T]) OnlyLive() Field[T] {
	f.Condition, f.Live = true, true
	return f
}

// Fields is the table of a T.
type Fields[T any] []Field[T]

// Keys lists the fields' names.
func (fs Fields[T]) Keys() []string {
	keys := make([]string, len(fs))
	for i, f := range fs {
		keys[i] = f.Shape.Key
	}
	return keys
}

// Find returns the field that key spells.
func (fs Fields[T]) Find(key string) (Field[T], bool) {
	is := func(f Field[T]) bool { return f.Shape.Key == key }
	i := slices.IndexFunc(fs, is)
	if i < 0 {
		key, _ = words.Match(key, fs.Keys())
		i = slices.IndexFunc(fs, is)
		if i < 0 {
			return Field[T]{}, false
		}
	}
	return fs[i], true
}

// Read fills into from the map n. It respells n's keys as the table has them, so that the caller
// can look them up.
func (fs Fields[T]) Read(r *Reader, n *doc.Node, into *T) {
	if n.Kind != doc.Map {
		r.Fault(n, "file.want_map", view.Text(fs[0].Shape.Key))
		return
	}
	outer := r.key
	defer func() { r.key = outer }()
	for i, item := range n.Items {
		r.key = ""
		f, ok := fs.Find(item.Key)
		if !ok {
			r.Fault(item, "file.unknown_key", Unknown(item.Key, fs.Keys()))
			continue
		}
		item.Key, r.key = f.Shape.Key, f.Shape.Key
		if slices.ContainsFunc(n.Items[:i], func(earlier *doc.Node) bool { return earlier.Key == item.Key }) {
			r.Fault(item, "file.twice")
		} else if !item.IsEmpty() {
			f.Read(r, item, into)
		}
	}
}

// Write returns from as a file would hold it.
func (fs Fields[T]) Write(from *T) *doc.Node {
	n := doc.NewMap()
	for _, f := range fs {
		if !f.Live {
			n.Set(f.Shape.Key, f.Write(from))
		}
	}
	return n
}

// Shapes lists the fields for a form.
func (fs Fields[T]) Shapes() []view.Field {
	shapes := make([]view.Field, len(fs))
	for i, f := range fs {
		shapes[i] = f.Shape
	}
	return shapes
}

// Fill returns a copy of shapes that holds the values in the map n, which may be nil.
func Fill(shapes []view.Field, n *doc.Node) []view.Field {
	filled := slices.Clone(shapes)
	for i := range filled {
		f := &filled[i]
		var value *doc.Node
		if n != nil {
			value = n.Get(f.Key)
		}
		f.Choices, f.Fields = slices.Clone(f.Choices), Fill(f.Fields, nil)
		switch {
		case value == nil:
		case f.Kind == view.BlockField:
			f.Fields = Fill(f.Fields, value)
		case f.Kind == view.ListField:
			for _, item := range value.Items {
				f.Items = append(f.Items, Fill(f.Fields, item))
			}
		case value.Kind == doc.Scalar:
			f.Value = value.Text
		default:
			f.Value = doc.Flow(value)
		}
	}
	return filled
}

// Node is the reverse of Fill, for one field.
func Node(f view.Field) (*doc.Node, error) {
	switch {
	case f.Kind == view.ListField:
		list := doc.NewList()
		for _, fields := range f.Items {
			item, err := Node(view.Field{Kind: view.BlockField, Fields: fields})
			if err != nil {
				return nil, err
			}
			list.Items = append(list.Items, item)
		}
		return list, nil
	case f.Kind == view.BlockField:
		block := doc.NewMap()
		for _, inner := range f.Fields {
			value, err := Node(inner)
			if err != nil {
				return nil, err
			}
			if value.Kind == doc.Scalar || len(value.Items) > 0 {
				block.Set(inner.Key, value)
			}
		}
		return block, nil
	case f.Key != "name" && f.Key != "note" && bracketed(f.Value):
		return doc.Parse([]byte(f.Value))
	}
	return doc.Text(f.Value), nil
}

func bracketed(s string) bool {
	return len(s) > 1 && (s[0] == '[' && s[len(s)-1] == ']' || s[0] == '{' && s[len(s)-1] == '}')
}
