package fight

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

// defenceFields are the fields of 8.3 to 8.5, and those that chapter 12 adds to them.
func defenceFields() schema.Fields[core.Unit] {
	return schema.Fields[core.Unit]{
		through("armor", splitCodec(0), func(u *core.Unit) split { return unitOf(*u).armor() }, setArmor),
		onSheet("protection", protectionCodec(), func(s *sheet) *[]protection { return &s.Protection }),
		onSheet("final_defence", optionalSplitCodec(), func(s *sheet) **split { return &s.FinalDefence }),
		onSheet("parry", schema.Optional(0), func(s *sheet) **int { return &s.Parry }),
		onSheet("defence_bonus", schema.Int(0), func(s *sheet) *int { return &s.DefenceBonus }),
		onSheet("anti_pierce", schema.Int(0), func(s *sheet) *int { return &s.AntiPierce }),
		onSheet("anti_velocity", schema.Int(0), func(s *sheet) *int { return &s.AntiVelocity }),
		onSheet("size_attack", schema.Flag(), func(s *sheet) *bool { return &s.SizeAttack }),
		onSheet("size_defence", schema.Flag(), func(s *sheet) *bool { return &s.SizeDefence }),
		reductionField(horror.Immune, schema.List(immunityCodec())),
		onSheet("vulnerable", schema.List(schema.Choice(horror.DamageTypes()...)), func(s *sheet) *[]horror.DamageType { return &s.Vulnerable }),
		reductionField(horror.Hardness, schema.List(amountCodec("", "3"))),
		reductionField(horror.Absorb, byTypeCodec(horror.Absorb, "physical 2", "all 1")),
		reductionField(horror.Bulletproof, presenceCodec()),
		onSheet("energyproof", schema.Flag(), func(s *sheet) *bool { return &s.Energyproof }),
		reductionField(horror.DR, schema.List(amountCodec("/"+noTrait, "5/silver", "2/-"))),
		reductionField(horror.Resist, byTypeCodec(horror.Resist, "fire 4", "all 1")),
		schema.At("temp_hp", schema.Int(0), func(u *core.Unit) *int { return &unitOf(*u).TempHP }).InCondition(),
		onSheet("regeneration", schema.Int(0), func(s *sheet) *int { return &s.Regeneration }),
	}
}

// through returns a field whose value is not stored in the shape in which it is written.
func through[T, V any](key string, codec schema.Codec[V], get func(*T) V, set func(*T, V)) schema.Field[T] {
	codec.Shape.Key = key
	return schema.Field[T]{
		Shape: codec.Shape,
		Read: func(r *schema.Reader, n *doc.Node, into *T) {
			var value V
			if !n.IsEmpty() {
				value = codec.Read(r, n)
			}
			set(into, value)
		},
		Write: func(from *T) *doc.Node { return codec.Write(get(from)) },
	}
}

func setArmor(u *core.Unit, armor split) {
	s := unitOf(*u).sheet
	s.Armor, s.RangedArmor = armor.Melee, nil
	if armor.Ranged != armor.Melee {
		s.RangedArmor = &armor.Ranged
	}
}

func splitCodec(least int) schema.Codec[split] {
	parse := func(s string) (split, view.Message) {
		melee, ranged, differs := strings.Cut(words.Narrow(s), "/")
		if !differs {
			n, complaint := schema.ParseInt(s, least, schema.MaxNumber)
			return split{n, n}, complaint
		}
		m, badMelee := schema.ParseInt(melee, least, schema.MaxNumber)
		r, badRanged := schema.ParseInt(ranged, least, schema.MaxNumber)
		if !badMelee.IsZero() || !badRanged.IsZero() {
			return split{}, view.Say("blocks.not_split", view.Text(s), view.Number(least), view.Number(schema.MaxNumber))
		}
		return split{m, r}, view.Message{}
	}
	return schema.Scalar(schema.Examples("3", "4/2"), parse, func(s split) string {
		if s == (split{}) {
			return ""
		}
		return s.String()
	})
}

// optionalSplitCodec tells a given 0 from nothing.
func optionalSplitCodec() schema.Codec[*split] {
	plain := splitCodec(0)
	return schema.Codec[*split]{
		Shape: plain.Shape,
		Read:  func(r *schema.Reader, n *doc.Node) *split { return new(plain.Read(r, n)) },
		Write: func(s *split) *doc.Node {
			if s == nil {
				return nil
			}
			return doc.Text(s.String())
		},
	}
}

func (s split) String() string {
	if s.Melee == s.Ranged {
		return strconv.Itoa(s.Melee)
	}
	return strconv.Itoa(s.Melee) + "/" + strconv.Itoa(s.Ranged)
}

var wordThenNumber = regexp.MustCompile(`^(\D+?)[\s:=]*([-+]?\d\S*)$`)

// entriesOf returns the items of a map. It also takes text such as "natural 6, dodge -1", which is
// quicker to type, and a list of either.
func entriesOf(r *schema.Reader, n *doc.Node, example string) (entries []*doc.Node) {
	items := n.Items
	if n.Kind != doc.Map {
		items = schema.Items(n)
	}
	for _, item := range items {
		text := item.Text
		switch {
		case n.Kind != doc.Map && item.Kind != doc.Scalar:
			entries = append(entries, entriesOf(r, item, example)...)
			continue
		case n.Kind == doc.Map && !item.IsEmpty():
			entries = append(entries, item)
			continue
		case n.Kind == doc.Map:
			text = item.Key // YAML takes the text in {natural 6} for a key with no value
		}
		if found := wordThenNumber.FindStringSubmatch(words.Narrow(text)); found != nil {
			entries = append(entries, &doc.Node{Line: item.Line, Key: found[1], Text: found[2]})
		} else if n.Kind != doc.Map || item.Line > 0 { // the set command removes an entry by emptying it, and such an entry has no line
			r.Fault(item, "blocks.not_entry", view.Text(text), view.Text(example))
		}
	}
	return entries
}

// parseWord reads one of known, or else any word.
func parseWord[T ~string](s string, known []T) (T, view.Message) {
	if word, ok := words.Match(s, known); ok {
		return word, view.Message{}
	}
	word, complaint := schema.ParseName(words.Fold(s))
	if word == "" {
		complaint = schema.Unknown(s, known)
	}
	return T(word), complaint
}

// parseProtectionKind looks for synonyms under names such as block_defence, since block is also a verb.
func parseProtectionKind(s string) (protectionKind, view.Message) {
	for _, kind := range protectionKinds {
		if words.Means(s, kind+"_defence") {
			return kind, view.Message{}
		}
	}
	return parseWord(s, protectionKinds)
}

func protectionCodec() schema.Codec[[]protection] {
	value, shape := splitCodec(-schema.MaxNumber), schema.Examples("natural 6", "dodge -1", "shield 2/1", "force 3")
	return schema.Codec[[]protection]{
		Shape: shape,
		Read: func(r *schema.Reader, n *doc.Node) (list []protection) {
			for _, entry := range entriesOf(r, n, shape.Choices[0]) {
				kind, complaint := parseProtectionKind(entry.Key)
				r.FaultOn(entry, complaint)
				if slices.ContainsFunc(list, func(p protection) bool { return p.Kind == kind }) {
					r.Fault(entry, "file.twice_named", view.Text(entry.Key))
				}
				if near, ok := words.Nearest(string(kind), protectionKinds); ok && near != kind {
					r.Warn(entry, view.Say("blocks.own_defence", view.Text(entry.Key), view.Text(string(near))))
				}
				list = append(list, protection{kind, value.Read(r, entry)})
			}
			return list
		},
		Write: func(list []protection) *doc.Node {
			if len(list) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, p := range list {
				n.Set(string(p.Kind), doc.Text(p.String()))
			}
			return n
		},
	}
}

// impactFields are the fields of 8.2 that weapons and powers share.
func impactFields[T any](of func(*T) *impact) schema.Fields[T] {
	trait := schema.Scalar(schema.Examples(core.Strings(usualTraits[:3])...),
		func(s string) (horror.Trait, view.Message) { return parseWord(s, usualTraits) },
		func(t horror.Trait) string { return string(t) })
	return schema.Fields[T]{
		schema.At("types", schema.List(schema.Choice(horror.DamageTypes()...)), func(t *T) *[]horror.DamageType { return &of(t).Types }),
		schema.At("traits", schema.List(trait), func(t *T) *[]horror.Trait { return &of(t).Traits }),
		schema.At("pierce", schema.Int(0), func(t *T) *int { return &of(t).Pierce }),
		schema.At("velocity", schema.Int(0), func(t *T) *int { return &of(t).Velocity }),
		schema.At("point_blank", schema.Flag(), func(t *T) *bool { return &of(t).PointBlank }),
		schema.At("dispel", schema.Int(0), func(t *T) *int { return &of(t).Dispel }),
		through("cap", capCodec(), func(t *T) damageCap { return of(t).damageCap }, func(t *T, c damageCap) { of(t).damageCap = c }),
	}
}

func capCodec() schema.Codec[damageCap] {
	const none = "none"
	return schema.Scalar(schema.Examples("12", none),
		func(s string) (damageCap, view.Message) {
			if words.Means(s, none) {
				return damageCap{Uncapped: true}, view.Message{}
			}
			if _, isNumber := words.Number(s); !isNumber {
				return damageCap{}, view.Say("blocks.not_cap", view.Text(s))
			}
			n, complaint := schema.ParseInt(s, 0, schema.MaxNumber)
			return damageCap{Cap: &n}, complaint
		},
		func(c damageCap) string {
			switch {
			case c.Uncapped:
				return none
			case c.Cap == nil:
				return ""
			}
			return strconv.Itoa(*c.Cap)
		})
}
