package horrorfight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

var (
	natures    = []horror.Nature{horror.Natural, horror.Tech, horror.Magic, horror.Anomalous}
	grades     = []horror.Grade{horror.Lethal, horror.Bashing, horror.Aggravated}
	senseKinds = []senseKind{sight, hearing, smell}
)

func fields() schema.Fields[core.Unit] {
	var own schema.Fields[core.Unit]
	for _, a := range attributes {
		own = append(own, attributeField(a))
	}
	return core.SharedFields(append(own,
		onSheet("size", schema.Optional(1), func(s *sheet) **int { return &s.Size }),
		onSheet("health", schema.Optional(1), func(s *sheet) **int { return &s.Health }),
		hpField().InCondition(),
		schema.At("wounds", schema.Block(woundFields()), func(u *core.Unit) *wounds { return &of(*u).Wounds }).InCondition(),
		initiativeField(),
		onSheet("speed", schema.Optional(0), func(s *sheet) **int { return &s.Speed }),
		onSheet("defence", schema.Optional(0), func(s *sheet) **int { return &s.Defence }),
		onSheet("armor", schema.Int(0), func(s *sheet) *int { return &s.Armor }),
		willpowerField().InCondition(),
		onSheet("again", againCodec(), func(s *sheet) *int { return &s.Again }),
		onSheet("skills", schema.Levels(skills, parseSkill), func(s *sheet) *map[skill]int { return &s.Skills }),
		onSheet("blindsense", schema.Int(0), func(s *sheet) *int { return &s.Blindsense }),
		onSheet("blindsight", schema.Int(0), func(s *sheet) *int { return &s.Blindsight }),
		onSheet("keen_smell", schema.Flag(), func(s *sheet) *bool { return &s.KeenSmell }),
		onSheet("senses", schema.List(schema.Block(senseFields())), func(s *sheet) *[]sense { return &s.Senses }),
		sneakingField().InCondition(),
		onSheet("concealments", schema.List(schema.Block(concealmentFields())), func(s *sheet) *[]concealment { return &s.Concealments }),
		onSheet("weapons", schema.List(schema.Block(weaponFields())), func(s *sheet) *[]weapon { return &s.Weapons }),
		onSheet("powers", schema.List(schema.Block(powerFields())), func(s *sheet) *[]power { return &s.Powers }),
	)...)
}

func onSheet[V any](key string, codec schema.Codec[V], place func(*sheet) *V) schema.Field[core.Unit] {
	return schema.At(key, codec, func(u *core.Unit) *V { return place(of(*u).sheet) })
}

// number is a field with no place of its own. An absent value is nil.
func number(key string, least int, read func(fighter, *int), write func(fighter) *int) schema.Field[core.Unit] {
	codec := schema.Optional(least)
	codec.Shape.Key = key
	return schema.Field[core.Unit]{
		Shape: codec.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			var value *int
			if !n.IsEmpty() {
				value = codec.Read(r, n)
			}
			read(of(*u), value)
		},
		Write: func(u *core.Unit) *doc.Node { return codec.Write(write(of(*u))) },
	}
}

func attributeField(a attribute) schema.Field[core.Unit] {
	return number(string(a), 0, func(f fighter, value *int) {
		own := map[attribute]int{}
		maps.Copy(own, f.Attributes)
		delete(own, a)
		if value != nil {
			own[a] = *value
		}
		f.Attributes = own
		if len(own) == 0 {
			f.Attributes = nil
		}
	}, func(f fighter) *int {
		if value, given := f.Attributes[a]; given {
			return &value
		}
		return nil
	})
}

// hpField and willpowerField hold what is left of a maximum, so Check applies them once that is known.
func hpField() schema.Field[core.Unit] {
	return number("hp", 0, func(fighter, *int) {}, func(f fighter) *int {
		if f.Wounds == (wounds{}) {
			return nil
		}
		return new(f.track().Intact())
	})
}

func willpowerField() schema.Field[core.Unit] {
	return number("willpower", 0, func(fighter, *int) {}, func(f fighter) *int {
		if f.WillSpent == 0 {
			return nil
		}
		return new(f.willpowerLeft())
	})
}

// initiativeField is what is added to the d10, or, once that has been rolled, the whole initiative.
func initiativeField() schema.Field[core.Unit] {
	return number("initiative", -schema.MaxNumber, func(f fighter, value *int) {
		if f.Rolled != nil {
			f.Rolled = value
		} else {
			f.Initiative = value
		}
	}, func(f fighter) *int { return f.Initiative })
}

// sneakingField is the status as a flag, which is how it is written back.
func sneakingField() schema.Field[core.Unit] {
	flag := schema.Flag()
	flag.Shape.Key = "sneaking"
	return schema.Field[core.Unit]{
		Shape: flag.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			of(*u).setStatus(sneaking, !n.IsEmpty() && flag.Read(r, n))
		},
		Write: func(u *core.Unit) *doc.Node { return flag.Write(of(*u).Is(sneaking)) },
	}
}

func woundFields() schema.Fields[wounds] {
	return schema.Fields[wounds]{
		schema.At("bashing", schema.Int(0), func(w *wounds) *int { return &w.Bashing }),
		schema.At("lethal", schema.Int(0), func(w *wounds) *int { return &w.Lethal }),
		schema.At("aggravated", schema.Int(0), func(w *wounds) *int { return &w.Aggravated }),
	}
}

func senseFields() schema.Fields[sense] {
	return schema.Fields[sense]{
		schema.At("name", schema.Name(), func(s *sense) *string { return &s.Name }),
		schema.At("kind", kindCodec(), func(s *sense) *senseKind { return &s.Kind }),
		schema.At("nature", schema.Choice(natures...), func(s *sense) *horror.Nature { return &s.Nature }),
		schema.At("tier", tierCodec(), func(s *sense) *horror.Tier { return &s.Tier }),
		schema.At("range", schema.Int(0), func(s *sense) *int { return &s.Range }),
		schema.At("locates", locatesCodec(), func(s *sense) *horror.Location { return &s.Locates }),
	}
}

func concealmentFields() schema.Fields[concealment] {
	return schema.Fields[concealment]{
		schema.At("name", schema.Name(), func(c *concealment) *string { return &c.Name }),
		schema.At("nature", schema.Choice(natures...), func(c *concealment) *horror.Nature { return &c.Nature }),
		schema.At("tier", tierCodec(), func(c *concealment) *horror.Tier { return &c.Tier }),
		schema.At("bonus", schema.Optional(0), func(c *concealment) **int { return &c.Bonus }),
		schema.At("hides", schema.List(kindCodec()), func(c *concealment) *[]senseKind { return &c.Hides }),
		schema.At("active", schema.Unless(), func(c *concealment) *bool { return &c.Off }),
	}
}

func weaponFields() schema.Fields[weapon] {
	return schema.Fields[weapon]{
		schema.At("name", schema.Name(), func(w *weapon) *string { return &w.Name }),
		schema.At("skill", schema.Choice(weaponry, brawl, firearms), func(w *weapon) *skill { return &w.Skill }),
		schema.At("damage", schema.Int(-schema.MaxNumber), func(w *weapon) *int { return &w.Damage }),
		schema.At("grade", schema.Choice(grades...), func(w *weapon) *horror.Grade { return &w.Grade }),
		schema.At("range", schema.Int(0), func(w *weapon) *int { return &w.Range }),
		schema.At("velocity", schema.Int(0), func(w *weapon) *int { return &w.Velocity }),
		schema.At("pierce", schema.Int(0), func(w *weapon) *int { return &w.Pierce }),
		schema.At("again", againCodec(), func(w *weapon) *int { return &w.Again }),
	}
}

func powerFields() schema.Fields[power] {
	return schema.Fields[power]{
		schema.At("name", schema.Name(), func(p *power) *string { return &p.Name }),
		schema.At("dice", schema.Optional(0), func(p *power) **int { return &p.Dice }),
		schema.At("bonus", schema.Int(0), func(p *power) *int { return &p.Bonus }),
		schema.At("target", schema.Choice(single, area), func(p *power) *targeting { return &p.Target }),
		schema.At("radius", schema.Optional(0), func(p *power) **int { return &p.Radius }),
		schema.At("range", schema.Int(0), func(p *power) *int { return &p.Range }),
		schema.At("grade", schema.Choice(grades...), func(p *power) *horror.Grade { return &p.Grade }),
		schema.At("again", againCodec(), func(p *power) *int { return &p.Again }),
		schema.At("note", schema.Text(), func(p *power) *string { return &p.Note }),
	}
}

func darkOption() schema.Field[core.Draft] {
	return schema.At("dark", schema.Flag(), func(d *core.Draft) *bool { return &editFlow(d).Dark })
}

func againCodec() schema.Codec[int] {
	codec := schema.Int(0)
	codec.Read = schema.Scalar(codec.Shape, func(s string) (int, view.Message) { return schema.ParseInt(s, 8, 10) }, nil).Read
	return codec
}

func tierCodec() schema.Codec[horror.Tier] {
	var known []string
	for tier := range horror.TierS + 1 {
		known = append(known, tier.String())
	}
	return schema.Scalar(view.Field{Kind: view.ChoiceField, Choices: known},
		func(s string) (horror.Tier, view.Message) {
			name, complaint := schema.ParseChoice(s, known)
			tier, _ := horror.ParseTier(name)
			return tier, complaint
		},
		func(tier horror.Tier) string {
			if tier == horror.TierNone {
				return ""
			}
			return tier.String()
		})
}

// locatesCodec spells unlocated as none, which reads better of a sense.
func locatesCodec() schema.Codec[horror.Location] {
	const none = "none"
	known := []horror.Location{horror.Precise, horror.Vague, none}
	return schema.Scalar(schema.Choice(known...).Shape,
		func(s string) (horror.Location, view.Message) {
			if l, complaint := schema.ParseChoice(s, known); l != none {
				return l, complaint
			}
			return horror.Unlocated, view.Message{}
		},
		func(l horror.Location) string {
			if l == horror.Unlocated {
				return none
			}
			return string(l)
		})
}

func kindCodec() schema.Codec[senseKind] {
	return schema.Scalar(schema.Examples(core.Strings(senseKinds)...),
		func(s string) (senseKind, view.Message) { return parseOpen(s, senseKinds) },
		func(kind senseKind) string { return string(kind) })
}

func parseSkill(s string) (skill, view.Message) { return parseOpen(s, skills) }

// parseOpen reads one of known, or a word of the GM's own. A near miss is taken for a slip.
func parseOpen[T ~string](s string, known []T) (T, view.Message) {
	if word, ok := words.Match(s, known); ok {
		return word, view.Message{}
	}
	if _, slip := words.Nearest(s, known); slip || words.Fold(s) == "" {
		return "", schema.Unknown(s, known)
	}
	word, complaint := schema.ParseName(words.Fold(s))
	return T(word), complaint
}

func (*game) Check(r *schema.Reader, block *doc.Node, u core.Unit) {
	f := of(u)
	checkNames(r, block.Get("senses"), f.Senses)
	checkNames(r, block.Get("concealments"), f.Concealments)
	checkNames(r, block.Get("weapons"), f.Weapons)
	checkNames(r, block.Get("powers"), f.Powers)
	if n := block.Get("skills"); n != nil && slices.ContainsFunc(slices.Collect(maps.Values(f.Skills)), func(level int) bool { return level < 0 }) {
		r.Fault(n, "horror.negative_skill")
	}
	if n := block.Get("willpower"); !n.IsEmpty() {
		left, _ := words.Number(n.Text)
		f.WillSpent = core.Clamp(horror.Willpower(f.attribute(resolve), f.attribute(composure)) - left)
	}
	fitWounds(r, block, f)
}

func checkNames[T named](r *schema.Reader, n *doc.Node, items []T) {
	seen := map[string]bool{}
	for _, name := range names(items) {
		if n != nil && name != "" && seen[words.Fold(name)] {
			r.Fault(n, "file.twice_named", view.Text(name))
		}
		seen[words.Fold(name)] = true
	}
}

// fitWounds makes the wounds agree with hp, if the block gives it. A change of health erases none (6.10).
// A block that states more wounds than boxes is a slip, unless it also says hp 0, as a written one does.
func fitWounds(r *schema.Reader, block *doc.Node, f fighter) {
	track := f.wholeTrack()
	if n := block.Get("wounds"); n != nil && track.Wounded() > track.Boxes && !statesNoHP(block) {
		r.Fault(n, "horror.too_many_wounds", view.Number(track.Wounded()), view.Number(track.Boxes))
	}
	if n := block.Get("hp"); !n.IsEmpty() {
		hp, _ := words.Number(n.Text)
		if hp > track.Boxes {
			r.Fault(n, "horror.too_many_boxes", view.Number(hp), view.Number(track.Boxes))
		}
		if hp > track.Intact() {
			track = track.Mend(track.Wounded() - (track.Boxes - hp))
		} else {
			track = track.Take(track.Intact()-max(hp, 0), horror.Lethal)
		}
	}
	f.Wounds, f.Stable = woundsOf(track), f.Stable && track.Down()
}

func statesNoHP(block *doc.Node) bool {
	n := block.Get("hp")
	if n.IsEmpty() {
		return false
	}
	hp, _ := words.Number(n.Text)
	return hp == 0
}
