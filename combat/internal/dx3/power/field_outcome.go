package power

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

func outcomeFields() schema.Fields[Outcome] {
	roll := formulaCodec(true)
	return schema.Fields[Outcome]{
		schema.At("when", schema.Choice(triggers...), func(o *Outcome) *trigger { return &o.When }),
		schema.At("who", schema.Choice(recipients...), func(o *Outcome) *Recipient { return &o.Who }),
		conditionField(),
		schema.At("choose", schema.Choice(choosables...), func(o *Outcome) *Choosable { return &o.Choose }),
		schema.At("up_to", formulaCodec(false), func(o *Outcome) *dice.Formula { return &o.UpTo }),
		schema.At("for_good", schema.Flag(), func(o *Outcome) *bool { return &o.ForGood }),
		schema.At("damage", roll, func(o *Outcome) *dice.Formula { return &o.Damage }),
		schema.At("lose", roll, func(o *Outcome) *dice.Formula { return &o.Lose }),
		schema.At("heal", roll, func(o *Outcome) *dice.Formula { return &o.Heal }),
		schema.At("revive", roll, func(o *Outcome) *dice.Formula { return &o.Revive }),
		schema.At("erode", roll, func(o *Outcome) *dice.Formula { return &o.Erode }),
		schema.At("inflicts", inflictsCodec(), func(o *Outcome) *[]Infliction { return &o.Inflicts }),
		schema.At("cures", statusList(schema.Examples("all", "taint", "berserk"), parseCure), func(o *Outcome) *[]Infliction { return &o.Cures }),
		schema.At("grants", grantsCodec(), func(o *Outcome) **Grants { return &o.Grants }),
		schema.At("acted", schema.Flag(), func(o *Outcome) *bool { return &o.Acted }),
		schema.At("readies", schema.Flag(), func(o *Outcome) *bool { return &o.Readies }),
		schema.At("spare_minor", schema.Flag(), func(o *Outcome) *bool { return &o.SpareMinor }),
		schema.At("extra_turn", schema.Flag(), func(o *Outcome) *bool { return &o.ExtraTurn }),
		schema.At("creates", optionalBlock(creationFields()), func(o *Outcome) **Creation { return &o.Creates }),
		schema.At("destroys", schema.Choice(WeaponKind, ArmorKind), func(o *Outcome) *itemKind { return &o.Destroys }),
		schema.At("move", strideCodec(), func(o *Outcome) *stride { return &o.Move }),
		schema.At("unhindered", schema.Flag(), func(o *Outcome) *bool { return &o.Unhindered }),
		schema.At("pulls", schema.Flag(), func(o *Outcome) *bool { return &o.Pulls }),
		schema.At("leaves", schema.Flag(), func(o *Outcome) *bool { return &o.Leaves }),
		schema.At("blockade", schema.Flag(), func(o *Outcome) *bool { return &o.Blockade }),
		schema.At("restores", schema.List(schema.Scalar(view.Field{}, schema.ParseName, strings.Clone)), func(o *Outcome) *[]string { return &o.Restores }),
		schema.At("ends", schema.List(schema.Scalar(schema.Examples(EveryPower), parseEnded, strings.Clone)), func(o *Outcome) *[]string { return &o.Ends }),
		schema.At("summons", summonsCodec(), func(o *Outcome) *string { return &o.Summons }),
	}
}

// outcomesCodec writes an outcome that says nothing as {}, which a block alone would leave out.
func outcomesCodec() schema.Codec[[]Outcome] {
	block := schema.Block(outcomeFields())
	write := block.Write
	block.Write = func(o Outcome) *doc.Node { return cmp.Or(write(o), doc.NewMap()) }
	return schema.List(block)
}

func optionalBlock[V any](fields schema.Fields[V]) schema.Codec[*V] {
	block := schema.Block(fields)
	return schema.Codec[*V]{
		Shape: block.Shape,
		Read:  func(r *schema.Reader, n *doc.Node) *V { return new(block.Read(r, n)) },
		Write: func(v *V) *doc.Node {
			if v == nil {
				return nil
			}
			return block.Write(*v)
		},
	}
}

func conditionField() schema.Field[Outcome] {
	status, conditions := schema.Scalar(view.Field{}, parseInfliction, Infliction.text), conditionsCodec()
	return schema.Field[Outcome]{
		Shape: view.Field{Key: "if", Choices: []string{Guarded, "taint", "berserk"}},
		Read: func(r *schema.Reader, n *doc.Node, o *Outcome) {
			_, o.IfGuarded = words.Match(n.Text, []string{Guarded})
			o.If, o.Given = nil, nil
			if n.Kind == doc.Map {
				o.Given = conditions.Read(r, n)
			} else if strings.HasPrefix(n.Text, "-") {
				o.Given = &Conditions{Target: wordsCodec(OfTarget).Read(r, n)}
			} else if !o.IfGuarded && !n.IsEmpty() {
				o.If = new(status.Read(r, n))
			}
		},
		Write: func(o *Outcome) *doc.Node {
			switch {
			case o.IfGuarded:
				return doc.Text(Guarded)
			case o.If != nil:
				return doc.Text(Infliction{Name: o.If.Name, Marker: o.If.Marker}.text())
			}
			return conditions.Write(o.Given)
		},
	}
}

func inflictsCodec() schema.Codec[[]Infliction] {
	return statusList(schema.Examples("dazed", "rigor", "pressure", "berserk", "taint:LV", "hatred", "-berserk"), parseInfliction)
}

func statusList(shape view.Field, parse func(string) (Infliction, view.Message)) schema.Codec[[]Infliction] {
	list := schema.List(schema.Scalar(shape, parse, Infliction.text))
	readList := list.Read
	list.Read = func(r *schema.Reader, n *doc.Node) []Infliction {
		return readList(r, doc.NewList(core.StatusTexts(n)...))
	}
	return list
}

// statusRules is as much of the rules as it takes to read a status.
var statusRules = core.Game{Statuses: StatusKinds}

// levelRank finds a rank that goes by the level where no colon or bracket marks it off: 邪毒LV, ランク[LV+1]の邪毒.
var levelRank = lazy.Regexp(`(?i)(?:rank|ランク|等級|等级)? *(\[?(?:lv|ｌｖ)[-+*×＋\d０-９]*\]?) *[級级]?[の的]?`)

func parseInfliction(s string) (Infliction, view.Message) {
	if cured := strings.TrimLeft(s, "-－−"); cured != s && cured != "" {
		i, complaint := parseCure(cured)
		i.Cure = true
		return i, complaint
	}
	status, of, complaint := statusRules.ParseListed(s)
	name, detail := core.CutStatus(s)
	if at := levelRank().FindStringSubmatchIndex(s); at != nil && status.Marker {
		name, detail = s[:at[0]]+s[at[1]:], s[at[2]:at[3]]
	}
	_, plainRank := words.Number(core.RankText(detail))
	if words.Means(name, Taint) && detail != "" && (status.Marker || !complaint.IsZero()) && !plainRank {
		rank, complaint := parseFormula(core.RankText(detail), false)
		return Infliction{Name: Taint, RankBy: rank}, complaint
	}
	if !status.Marker && (status.Name == Riding || status.Name == Passenger) {
		complaint = view.Say("marker.by_verb", view.Term("status", status.Name), view.Text("mount"))
	}
	return Infliction{Name: status.Name, Marker: status.Marker, Rank: status.Rank, Of: of}, complaint
}

func parseCure(s string) (Infliction, view.Message) {
	if words.Means(s, AllBad) {
		return Infliction{Name: AllBad, Marker: true}, view.Message{}
	}
	status, _, complaint := statusRules.ParseListed(s)
	return Infliction{Name: status.Name, Marker: status.Marker}, complaint
}

func parseEnded(s string) (string, view.Message) {
	if every, ok := words.Match(s, []string{EveryPower}); ok {
		return every, view.Message{}
	}
	return schema.ParseName(s)
}

// text writes the status as a file does.
func (i Infliction) text() string {
	switch {
	case i.Cure:
		return "-" + Infliction{Name: i.Name, Marker: i.Marker}.text()
	case i.Marker:
		if read, complaint := parseInfliction(string(i.Name)); !complaint.IsZero() || !read.Marker {
			return `"` + string(i.Name) + `"` // or it would be read back as a status
		}
		return string(i.Name)
	case !i.RankBy.IsZero():
		return string(i.Name) + ":" + i.RankBy.String()
	case i.Rank > 0:
		return string(i.Name) + ":" + strconv.Itoa(i.Rank)
	}
	return strings.TrimSuffix(string(i.Name)+":"+i.Of, ":")
}

func durationFields[T any](of func(*T) *duration) schema.Fields[T] {
	moments := schema.List(schema.Choice(core.PowerUntils...))
	moments.Shape.Key = "until"
	return schema.Fields[T]{
		{
			Shape: moments.Shape,
			Read: func(r *schema.Reader, n *doc.Node, t *T) {
				d := of(t)
				d.Until, d.Or = "", ""
				if ends := moments.Read(r, n); len(ends) > 0 {
					d.Until, d.Or = ends[0], core.MomentsOf(ends[1:])
				}
			},
			Write: func(t *T) *doc.Node { return moments.Write(of(t).ends()) },
		},
		schema.At("for", schema.Int(1), func(t *T) *int { return &of(t).Rounds }),
		schema.At("shake", schema.Choice(shakeAuto, shakeMinor, shakeMajor), func(t *T) *shake { return &of(t).Shake }),
		schema.At("while", schema.Name(), func(t *T) *string { return &of(t).While }),
	}
}

func grantsCodec() schema.Codec[*Grants] {
	var fields schema.Fields[Grants]
	roll := formulaCodec(true)
	for _, stat := range ModStats {
		roll.Shape.Key = string(stat)
		fields = append(fields, schema.Field[Grants]{
			Shape: roll.Shape,
			Read: func(r *schema.Reader, n *doc.Node, g *Grants) {
				if g.Mods == nil {
					g.Mods = map[core.ModStat]dice.Formula{}
				}
				g.Mods[stat] = roll.Read(r, n)
			},
			Write: func(g *Grants) *doc.Node { return roll.Write(g.Mods[stat]) },
		})
	}
	fields = append(fields,
		schema.At("flying", schema.Flag(), func(g *Grants) *bool { return &g.Flying }),
		schema.At("stealth", schema.Flag(), func(g *Grants) *bool { return &g.Stealth }),
		schema.At("steady", schema.Flag(), func(g *Grants) *bool { return &g.Steady }),
	)
	for _, b := range bypassKinds {
		fields = append(fields, schema.At(string(b.stat), schema.Flag(), func(g *Grants) *bool { return b.place(&g.Bypasses) }))
	}
	codec := optionalBlock(slices.Concat(fields,
		schema.Fields[Grants]{schema.At("only", filterCodec(), func(g *Grants) *[]string { return &g.Only })},
		durationFields(func(g *Grants) *duration { return &g.duration }),
		schema.Fields[Grants]{
			schema.At("self", schema.Flag(), func(g *Grants) *bool { return &g.ToSelf }),
			schema.At("renews", schema.Flag(), func(g *Grants) *bool { return &g.Renews }),
		},
	))
	readBlock := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) *Grants {
		if n.Kind == doc.Map {
			return readBlock(r, n)
		}
		flags := &doc.Node{Kind: doc.Map, Line: n.Line} // "grants: flying" and "grants: [flying, stealth]"
		for _, word := range schema.Items(n) {
			flags.Set(word.Text, &doc.Node{Line: word.Line, Text: "true"})
		}
		return readBlock(r, flags)
	}
	return codec
}

func filterCodec() schema.Codec[[]string] {
	return schema.List(schema.Scalar(schema.Examples("major", "dodge", "melee", "body"),
		func(s string) (string, view.Message) {
			name, complaint := schema.ParseName(s)
			return FilterWord(name), complaint
		},
		func(word string) string { return strings.TrimPrefix(word, core.TagMark) }))
}

func creationFields() schema.Fields[Creation] {
	number := formulaCodec(false)
	return append(schema.Fields[Creation]{
		schema.At("name", schema.Name(), func(c *Creation) *string { return &c.Name }),
		schema.At("skill", SkillCodec(), func(c *Creation) *dx3.Skill { return &c.Skill }),
		schema.At("tags", schema.List(schema.Name()), func(c *Creation) *[]string { return &c.Tags }),
		schema.At("accuracy", number, func(c *Creation) *dice.Formula { return &c.Accuracy }),
		schema.At("attack", number, func(c *Creation) *dice.Formula { return &c.Attack }),
		schema.At("guard", number, func(c *Creation) *dice.Formula { return &c.Guard }),
		schema.At("range", powerReachCodec(CloseRange, SightRange), func(c *Creation) *Reach { return &c.Range }),
		schema.At("not_close", schema.Flag(), func(c *Creation) *bool { return &c.NotClose }),
		schema.At("initiative", number, func(c *Creation) *dice.Formula { return &c.Initiative }),
		schema.At("armor", number, func(c *Creation) *dice.Formula { return &c.Armor }),
		schema.At("dodge", number, func(c *Creation) *dice.Formula { return &c.Dodge }),
		schema.At("inflicts", inflictsCodec(), func(c *Creation) *[]Infliction { return &c.Inflicts }),
		schema.At("inflicts_on", schema.Choice(OnHit, OnDamage), func(c *Creation) *trigger { return &c.InflictsOn }),
		schema.At("hp_cost", number, func(c *Creation) *dice.Formula { return &c.HPCost }),
		schema.At("lose", number, func(c *Creation) *dice.Formula { return &c.Lose }),
	}, durationFields(func(c *Creation) *duration { return &c.duration })...)
}

func strideCodec() schema.Codec[stride] {
	kinds := []strideKind{CombatStride, FullStride}
	return schema.Scalar(schema.Examples("combat", "full", "LV*2"),
		func(s string) (stride, view.Message) {
			if kind, ok := words.Match(s, kinds); ok {
				return stride{Kind: kind}, view.Message{}
			}
			metres, complaint := parseMetres(s)
			if !complaint.IsZero() {
				complaint = view.Say("dx3.file.move", view.Text(s))
			}
			return stride{Metres: metres}, complaint
		},
		func(s stride) string { return string(s.Kind) + s.Metres.String() })
}

// summonsCodec keeps a stat block as text, since its formulas are worked out only when it is summoned.
func summonsCodec() schema.Codec[string] {
	return schema.Codec[string]{
		Shape: schema.Examples("{name: Hound, max_hp: LV*5+10, body: 3}"),
		Read: func(r *schema.Reader, n *doc.Node) string {
			if n.Kind != doc.Map {
				r.Fault(n, "file.want_map", view.Text("name"))
				return ""
			}
			return doc.Flow(n)
		},
		Write: func(text string) *doc.Node {
			if text == "" {
				return nil
			}
			return SummonedBlock(text)
		},
	}
}

// SummonedBlock parses the stat block that an outcome stores as one line.
func SummonedBlock(text string) *doc.Node {
	block, err := doc.Parse([]byte(text))
	if err != nil || block == nil || block.Kind != doc.Map {
		return doc.NewMap() // only a damaged save holds such text, and a block without a name is refused
	}
	return block
}

// Summoned returns the stat block that the outcome summons, with its formulas worked out. Shapes are the
// fields of a stat block.
func (o *Outcome) Summoned(e *Evaluator, shapes []view.Field) *doc.Node {
	block := SummonedBlock(o.Summons)
	e.WorkOut(block, shapes)
	return block
}
