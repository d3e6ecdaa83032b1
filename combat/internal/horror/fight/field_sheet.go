package fight

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

var (
	natures    = []horror.Nature{horror.Natural, horror.Tech, horror.Magic, horror.Anomalous}
	grades     = []horror.Grade{horror.Lethal, horror.Bashing, horror.Aggravated}
	senseKinds = []senseKind{sight, hearing, smell}
)

func unitFields() schema.Fields[core.Unit] {
	own := schema.Fields[core.Unit]{onSheet("card", schema.Flag(), func(s *sheet) *bool { return &s.Card })}
	for _, a := range attributes {
		own = append(own, attributeField(a))
	}
	return core.SharedFields(slices.Concat(own, schema.Fields[core.Unit]{
		facingField().InCondition(),
		heightField().InCondition(),
		onSheet("size", schema.Optional(1), func(s *sheet) **int { return &s.Size }),
		onSheet("health", schema.Optional(1), func(s *sheet) **int { return &s.Health }),
		hpField().InCondition(),
		woundsField().InCondition(),
		initiativeField(),
		onSheet("speed", schema.Optional(0), func(s *sheet) **int { return &s.Speed }),
		onSheet("fly", schema.Int(0), func(s *sheet) *int { return &s.Fly }),
		onSheet("kinds", schema.List(schema.Choice(creatureKinds...)), func(s *sheet) *[]creatureKind { return &s.Kinds }),
		onSheet("defence", schema.Optional(0), func(s *sheet) **int { return &s.Defence }),
	}, defenceFields(), schema.Fields[core.Unit]{
		willpowerField().InCondition(),
		surgeField(),
		onSheet("again", againCodec(), func(s *sheet) *int { return &s.Again }),
		onSheet("skills", skillsCodec(), func(s *sheet) *map[skill]int { return &s.Skills }),
		onSheet("specialties", specialtiesCodec(), func(s *sheet) *map[skill][]specialty { return &s.Specialties }),
		onSheet("extra_dice", extraDiceCodec(), func(s *sheet) *map[boosted]int { return &s.ExtraDice }),
		onSheet("saves", savesCodec(), func(s *sheet) *map[save]int { return &s.Saves }),
		onSheet("save_bonus", savesCodec(), func(s *sheet) *map[save]int { return &s.SaveBonus }),
		onSheet("blindsense", schema.Int(0), func(s *sheet) *int { return &s.Blindsense }),
		onSheet("blindsight", schema.Int(0), func(s *sheet) *int { return &s.Blindsight }),
		onSheet("keen_smell", schema.Flag(), func(s *sheet) *bool { return &s.KeenSmell }),
		onSheet("senses", schema.List(schema.Block(senseFields())), func(s *sheet) *[]sense { return &s.Senses }),
		sneakingField().InCondition(),
		proneField(),
		pointsField(),
		onSheet("concealments", schema.List(schema.Block(concealmentFields())), func(s *sheet) *[]concealment { return &s.Concealments }),
		onSheet("weapons", schema.List(schema.Block(weaponFields())), func(s *sheet) *[]weapon { return &s.Weapons }),
		onSheet("powers", schema.List(schema.Block(powerFields())), func(s *sheet) *[]power { return &s.Powers }),
		usualForm.Field(),
	})...)
}

func onSheet[V any](key string, codec schema.Codec[V], place func(*sheet) *V) schema.Field[core.Unit] {
	return schema.At(key, codec, func(u *core.Unit) *V { return place(unitOf(*u).sheet) })
}

// numberField is an optional number that is set and got through functions. An absent value is nil.
func numberField(key string, least int, set func(unit, *int), get func(unit) *int) schema.Field[core.Unit] {
	codec := schema.Optional(least)
	codec.Shape.Key = key
	return schema.Field[core.Unit]{
		Shape: codec.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			var value *int
			if !n.IsEmpty() {
				value = codec.Read(r, n)
			}
			set(unitOf(*u), value)
		},
		Write: func(u *core.Unit) *doc.Node { return codec.Write(get(unitOf(*u))) },
	}
}

// hpField and willpowerField set nothing when read: they depend on a maximum that other fields
// decide, so Check applies them afterwards.
func hpField() schema.Field[core.Unit] {
	return numberField("hp", 0, func(unit, *int) {}, func(u unit) *int {
		if u.Wounds == (wounds{}) {
			return nil
		}
		return new(u.track().Intact())
	})
}

func willpowerField() schema.Field[core.Unit] {
	return numberField("willpower", 0, func(unit, *int) {}, func(u unit) *int {
		if u.willpowerLeft() == u.fullWillpower() {
			return nil
		}
		return new(u.willpowerLeft())
	})
}

// initiativeField is what is added to the d10, or, once that has been rolled, the whole initiative.
func initiativeField() schema.Field[core.Unit] {
	return numberField("initiative", -schema.MaxNumber, func(u unit, value *int) {
		if u.Rolled != nil {
			u.Rolled = value
		} else {
			u.Initiative = value
		}
	}, func(u unit) *int { return u.Initiative })
}

// sneakingField reads and writes the sneaking status as a flag.
func sneakingField() schema.Field[core.Unit] {
	flag := schema.Flag()
	flag.Shape.Key = "sneaking"
	return schema.Field[core.Unit]{
		Shape: flag.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			unitOf(*u).setStatus(sneaking, !n.IsEmpty() && flag.Read(r, n))
		},
		Write: func(u *core.Unit) *doc.Node { return flag.Write(unitOf(*u).Is(sneaking)) },
	}
}

// woundsField lets an edit keep wounds that a loss of health has left without a box (6.10), but not add to
// them. A new combatant's boxes are not known until all is read, so Check sees to those.
func woundsField() schema.Field[core.Unit] {
	field := schema.At("wounds", schema.Block(woundFields()), func(u *core.Unit) *wounds { return &unitOf(*u).Wounds })
	read := field.Read
	field.Read = func(r *schema.Reader, n *doc.Node, u *core.Unit) {
		before := unitOf(*u).wholeTrack().Wounded()
		read(r, n, u)
		if track := unitOf(*u).wholeTrack(); u.ID != 0 && track.Wounded() > before {
			checkWoundsFit(r, n, track)
		}
	}
	return field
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
	return slices.Concat(schema.Fields[weapon]{
		schema.At("name", schema.Name(), func(w *weapon) *string { return &w.Name }),
		schema.At("skill", skillCodec(), func(w *weapon) *skill { return &w.Skill }),
		schema.At("damage", schema.Int(-schema.MaxNumber), func(w *weapon) *int { return &w.Damage }),
		schema.At("grade", schema.Choice(grades...), func(w *weapon) *horror.Grade { return &w.Grade }),
		schema.At("range", schema.Int(0), func(w *weapon) *int { return &w.Range }),
		schema.At("attribute", schema.Choice(attributes...), func(w *weapon) *attribute { return &w.Attribute }),
		schema.At("specialty", specialtyCodec(), func(w *weapon) *specialty { return &w.Specialty }),
		schema.At("pool", schema.Optional(0), func(w *weapon) **int { return &w.Pool }),
		schema.At("dice", schema.Int(-schema.MaxNumber), func(w *weapon) *int { return &w.Dice }),
		schema.At("bonus", schema.Int(-schema.MaxNumber), func(w *weapon) *int { return &w.Bonus }),
		schema.At("again", againCodec(), func(w *weapon) *int { return &w.Again }),
		schema.At("min_size", schema.Int(0), func(w *weapon) *int { return &w.MinSize }),
		schema.At("attacks", schema.Int(0), func(w *weapon) *int { return &w.Attacks }),
		schema.At("energy", schema.Flag(), func(w *weapon) *bool { return &w.Energy }),
		schema.At("stun", schema.Flag(), func(w *weapon) *bool { return &w.Stun }),
		schema.At("burst", schema.Flag(), func(w *weapon) *bool { return &w.Burst }),
		schema.At("bolt", schema.Flag(), func(w *weapon) *bool { return &w.Bolt }),
		schema.At("mighty", schema.Flag(), func(w *weapon) *bool { return &w.Mighty }),
		schema.At("size", schema.Int(0), func(w *weapon) *int { return &w.Size }),
		schema.At("spends", core.Spends(), func(w *weapon) *[]core.Quantity { return &w.Spends }),
	}, impactFields(func(w *weapon) *impact { return &w.impact }), afflictionFields(func(w *weapon) *affliction { return &w.Affliction }))
}

func powerFields() schema.Fields[power] {
	return slices.Concat(schema.Fields[power]{
		schema.At("name", schema.Name(), func(p *power) *string { return &p.Name }),
		schema.At("dice", schema.Optional(0), func(p *power) **int { return &p.Dice }),
		schema.At("damage", schema.Optional(0), func(p *power) **int { return &p.Damage }),
		schema.At("bonus", schema.Int(0), func(p *power) *int { return &p.Bonus }),
		schema.At("target", schema.Choice(single, area), func(p *power) *targeting { return &p.Target }),
		schema.At("radius", schema.Optional(0), func(p *power) **int { return &p.Radius }),
		schema.At("range", schema.Int(0), func(p *power) *int { return &p.Range }),
		schema.At("grade", schema.Choice(grades...), func(p *power) *horror.Grade { return &p.Grade }),
		schema.At("again", againCodec(), func(p *power) *int { return &p.Again }),
		schema.At("spends", core.Spends(), func(p *power) *[]core.Quantity { return &p.Spends }),
		schema.At("note", schema.Text(), func(p *power) *string { return &p.Note }),
	}, impactFields(func(p *power) *impact { return &p.impact }), afflictionFields(func(p *power) *affliction { return &p.Affliction }))
}

func darkOption() schema.Field[core.Draft] {
	return schema.At("dark", schema.Flag(), func(d *core.Draft) *bool { return &fight{d}.editFlow().Dark })
}

func strictInvisibilityOption() schema.Field[core.Draft] {
	return schema.At("strict_invisibility", schema.Flag(), func(d *core.Draft) *bool { return &fight{d}.editFlow().StrictInvisibility })
}

// firstFields are the fields with which a form opens: the combatant's, and those of an item of each long list.
var firstFields = map[string][]string{
	"":        {"name", "side", "strength", "dexterity", "stamina", "perception", "health", "armor", "skills", "weapons"},
	"weapons": {"name", "skill", "damage", "grade", "range"},
	"powers":  {"name", "dice", "target", "range", "grade"},
}

// quickAdd takes a card's defence and attack as its player says them, which is as final figures (12.5, 12.6).
func quickAdd() core.QuickAdd {
	return core.QuickAdd{
		Numbers:   []string{"initiative", "max_hp", "final_defence", "pool"},
		WithBonus: map[string]string{"final_defence": "final_defence=%s defence_bonus=%s", "pool": "weapons=[{name: " + plainAttack + ", pool: %s, bonus: %s}]"},
		Fixed:     "card=true", Example: cardExample, Reading: cardReading,
	}
}

// cardExample asks for a card's initiative as a total during a fight, and otherwise as what is added to the d10.
func cardExample(s *core.State) view.Message {
	if fightIsOn(s) {
		return view.Say("wanted.add_example_total")
	}
	return view.Say("wanted.add_example_bonus")
}

func cardReading(s *core.State, c core.Card) view.Message {
	facts := c.Facts()
	for _, field := range []string{"final_defence", "pool"} {
		facts = append(facts, view.Text(strings.TrimSuffix(cmp.Or(c.Numbers[field], "?")+"+"+c.Bonuses[field], "+")))
	}
	if fightIsOn(s) {
		return view.Say("wanted.add_reading_total", facts...)
	}
	return view.Say("wanted.add_reading_bonus", facts...)
}
