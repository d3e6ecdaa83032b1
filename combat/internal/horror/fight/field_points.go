package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// absentMark is how an attribute that a creature does not have is written (8.8).
const absentMark = "-"

// isAbsentMark also takes the dashes that Chinese and Japanese keyboards type.
func isAbsentMark(n *doc.Node) bool {
	return n != nil && n.Kind == doc.Scalar && slices.Contains([]string{absentMark, "–", "—", "——", "ー"}, words.Fold(n.Text))
}

// attributeField stores an absent attribute as 0, which is what it counts for outside a check.
func attributeField(a attribute) schema.Field[core.Unit] {
	number := schema.Optional(0)
	number.Shape.Key = string(a)
	return schema.Field[core.Unit]{
		Shape: number.Shape,
		Read: func(r *schema.Reader, n *doc.Node, stored *core.Unit) {
			u, given := unitOf(*stored), map[attribute]int{}
			maps.Copy(given, u.Attributes)
			delete(given, a)
			absent := slices.DeleteFunc(slices.Clone(u.Absent), func(other attribute) bool { return other == a })
			if isAbsentMark(n) {
				given[a], absent = 0, append(absent, a)
			} else if !n.IsEmpty() {
				given[a] = *number.Read(r, n)
			}
			u.Attributes, u.Absent = nil, slices.Sorted(slices.Values(absent))
			if len(given) > 0 {
				u.Attributes = given
			}
		},
		Write: func(stored *core.Unit) *doc.Node {
			u := unitOf(*stored)
			switch value, given := u.Attributes[a]; {
			case u.lacks(a):
				return doc.Text(absentMark)
			case given:
				return doc.Int(value)
			}
			return nil
		},
	}
}

// parseKnown reads one of known, and suggests the nearest for any other word.
func parseKnown[T ~string](s string, known []T) (T, view.Message) {
	if word, ok := words.Match(s, known); ok {
		return word, view.Message{}
	}
	return "", schema.Unknown(s, known)
}

func savesCodec() schema.Codec[map[save]int] {
	return schema.Levels(saves, func(s string) (save, view.Message) { return parseKnown(s, saves) })
}

// dosesCodec reads points as skills are read, but keeps their order.
func dosesCodec() schema.Codec[[]dose] {
	return schema.Codec[[]dose]{
		Shape: schema.Examples(core.Strings(pointNames)...),
		Read:  readDoses,
		Write: func(doses []dose) *doc.Node {
			if len(doses) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, d := range doses {
				n.Set(string(d.Kind), doc.Int(d.Points))
			}
			return n
		},
	}
}

func readDoses(r *schema.Reader, n *doc.Node) (doses []dose) {
	var order []core.StatusName
	levels := schema.Levels(pointNames, func(s string) (core.StatusName, view.Message) {
		name, complaint := parseKnown(s, pointNames)
		if !slices.Contains(order, name) {
			order = append(order, name)
		}
		return name, complaint
	}).Read(r, n)
	for _, name := range order {
		if points := levels[name]; points < 0 {
			r.Fault(n, "points.negative", view.Term("status", name))
		} else if points > 0 {
			doses = append(doses, dose{name, points})
		}
	}
	return doses
}

// afflictionFields are the keys by which a weapon or a power inflicts points (8.7).
func afflictionFields[T any](of func(*T) *affliction) schema.Fields[T] {
	return schema.Fields[T]{
		schema.At("inflicts", dosesCodec(), func(item *T) *[]dose { return &of(item).Doses }),
		schema.At("save", schema.Choice(fortitude, reflex, will, noSave), func(item *T) *save { return &of(item).Save }),
		schema.At("stacks", schema.Flag(), func(item *T) *bool { return &of(item).Stacks }),
	}
}

// pointsField holds the points that a combatant has, since a word among its statuses is only a marker.
func pointsField() schema.Field[core.Unit] {
	codec := dosesCodec()
	codec.Shape.Key = "points"
	return schema.Field[core.Unit]{
		Shape: codec.Shape,
		Read: func(r *schema.Reader, n *doc.Node, stored *core.Unit) {
			u := unitOf(*stored)
			u.Statuses = slices.DeleteFunc(u.Statuses, func(s core.Status) bool { return s.Managed && kindOfPoints(s.Name) != nil })
			if n.IsEmpty() {
				return
			}
			for _, d := range codec.Read(r, n) {
				u.putManaged(d.status(), true)
			}
		},
		Write: func(stored *core.Unit) *doc.Node {
			var doses []dose
			for kind, n := range unitOf(*stored).points {
				doses = append(doses, dose{kind.name, n})
			}
			return codec.Write(doses)
		},
	}.InCondition()
}

func proneField() schema.Field[core.Unit] {
	flag := schema.Flag()
	flag.Shape.Key = string(prone)
	return schema.Field[core.Unit]{
		Shape: flag.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			unitOf(*u).putManaged(core.Status{Name: prone}, !n.IsEmpty() && flag.Read(r, n))
		},
		Write: func(u *core.Unit) *doc.Node { return flag.Write(unitOf(*u).Is(prone)) },
	}.InCondition()
}

// managedStatuses lists what points and manoeuvres put on.
func managedStatuses() []core.ManagedKind {
	kinds := []core.ManagedKind{{Name: prone, Harmful: true, Guide: guideProne}, {Name: aiming, Unlisted: true}, {Name: grappled, Harmful: true}}
	for _, name := range pointNames {
		kinds = append(kinds, core.ManagedKind{Name: name, Harmful: true, Guide: pointsGuide(name)})
	}
	for _, name := range severeNames {
		kinds = append(kinds, core.ManagedKind{Name: name, Harmful: true, Unlisted: name == halted})
	}
	return kinds
}
