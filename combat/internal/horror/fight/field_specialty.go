package fight

import (
	"maps"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

func specialtyCodec() schema.Codec[specialty] {
	return schema.Scalar(view.Field{}, func(s string) (specialty, view.Message) {
		name, complaint := schema.ParseName(s)
		return specialty(name), complaint
	}, func(s specialty) string { return string(s) })
}

// specialtiesCodec reads {brawl: [bite, claw]}, or the text "brawl bite claw, athletics all", which is quicker to type.
func specialtiesCodec() schema.Codec[map[skill][]specialty] {
	list, shape := schema.List(specialtyCodec()), schema.Examples("brawl bite claw", "athletics all")
	return schema.Codec[map[skill][]specialty]{
		Shape: shape,
		Read: func(r *schema.Reader, n *doc.Node) map[skill][]specialty {
			bySkill := map[skill][]specialty{}
			for _, entry := range specialtyEntries(r, n, shape.Choices[0]) {
				s, complaint := parseSkill(entry.Key)
				r.FaultOn(entry, complaint)
				if named := list.Read(r, entry); len(named) > 0 {
					bySkill[s] = append(bySkill[s], named...)
				}
			}
			return bySkill
		},
		Write: func(bySkill map[skill][]specialty) *doc.Node {
			if len(bySkill) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, s := range slices.Sorted(maps.Keys(bySkill)) {
				n.Set(string(s), list.Write(bySkill[s]))
			}
			return n
		},
	}
}

// specialtyEntries returns a node for each skill, whose key is the skill and whose value is its specialties.
func specialtyEntries(r *schema.Reader, n *doc.Node, example string) (entries []*doc.Node) {
	if n.Kind == doc.Map {
		return n.Items
	}
	for _, item := range schema.Items(n) {
		named := strings.Fields(strings.Replace(words.Narrow(item.Text), ":", " ", 1))
		switch {
		case item.Kind != doc.Scalar:
			entries = append(entries, specialtyEntries(r, item, example)...)
		case len(named) < 2:
			r.Fault(item, "blocks.not_specialty", view.Text(item.Text), view.Text(example))
		default:
			entries = append(entries, &doc.Node{Line: item.Line, Key: named[0], Text: strings.Join(named[1:], ",")})
		}
	}
	return entries
}

func extraDiceCodec() schema.Codec[map[boosted]int] {
	known := slices.Clone(boostedVerbs)
	for _, s := range skills {
		known = append(known, boosted(s))
	}
	return schema.Levels(known, func(typed string) (boosted, view.Message) {
		if roll, ok := words.Match(typed, boostedVerbs); ok {
			return roll, view.Message{}
		}
		s, complaint := parseSkill(typed)
		return boosted(s), complaint
	})
}

func surgeField() schema.Field[core.Unit] {
	return onSheet("surge", schema.Block(schema.Fields[surge]{
		schema.At("dice", schema.Int(0), func(s *surge) *int { return &s.Dice }),
		schema.At("bonus", schema.Int(0), func(s *surge) *int { return &s.Bonus }),
	}), func(s *sheet) *surge { return &s.Surge })
}
