package power

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// Fields returns the table of a power's fields.
func Fields() schema.Fields[Power] {
	return slices.Concat(schema.Fields[Power]{
		schema.At("name", schema.Name(), func(p *Power) *string { return &p.Name }),
		schema.At("timing", alternatives(schema.Choice(Timings...)), func(p *Power) *[]Timing { return &p.Timing }),
		schema.At("level", schema.Optional(0), func(p *Power) **int { return &p.Level }),
		schema.At("skill", alternatives(SkillCodec()), func(p *Power) *[]dx3.Skill { return &p.Skill }),
		schema.At("stat", schema.Choice(Stats...), func(p *Power) *dx3.Stat { return &p.Stat }),
		schema.At("weapon", schema.Name(), func(p *Power) *string { return &p.Weapon }),
		schema.At("tags", schema.List(schema.Name()), func(p *Power) *[]string { return &p.Tags }),
		schema.At("combine", schema.List(schema.Name()), func(p *Power) *[]string { return &p.Combine }),
		schema.At("members", schema.List(schema.Name()), func(p *Power) *[]string { return &p.Members }),
	}, abilityFields(func(p *Power) *Traits { return &p.Traits }), schema.Fields[Power]{
		usesField(),
		schema.At("spends", core.Spends(), func(p *Power) *[]core.Quantity { return &p.Spends }),
		schema.At("needs", schema.Int(0), func(p *Power) *int { return &p.Needs }),
		schema.At("bands", bandsCodec(), func(p *Power) *[]band { return &p.Bands }),
		schema.At("note", schema.Text(), func(p *Power) *string { return &p.Note }),
		schema.At("read", schema.Choice(readWhole, readPart, readNone), func(p *Power) *Verdict { return &p.Read }),
		schema.At("unread", schema.List(schema.Text()), func(p *Power) *[]string { return &p.Unread }),
	})
}

// TypicalValues stand in for the values of a power's user, to see what kind of number a formula gives.
var TypicalValues = dice.Values{Level: 3, Body: 4, Sense: 4, Mind: 4, Social: 4, HP: 20, MaxHP: 30, Erosion: 100, Dealt: 20, Prevented: 10, Amount: 1, Cured: 1}

// parseMetres reads a formula, or a number that may have its unit.
func parseMetres(s string) (dice.Formula, view.Message) {
	if metres, ok := words.Number(s); ok {
		s = strconv.Itoa(metres)
	}
	return parseFormula(strings.TrimRight(s, "mMｍ "), false)
}

// powerReachCodec is reachCodec that takes a formula too.
func powerReachCodec(known ...Reach) schema.Codec[Reach] {
	codec := ReachCodec(known...)
	readFixed := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) Reach {
		_, isNumber := words.Number(n.Text)
		if formula, complaint := parseMetres(n.Text); complaint.IsZero() && !isNumber {
			return Reach(formula.String())
		}
		return readFixed(r, n)
	}
	return orDash(codec)
}

func overrideFields() schema.Fields[overrides] {
	return schema.Fields[overrides]{
		schema.At("target", aimCodec(), func(o *overrides) *Aim { return &o.Target }),
		schema.At("range", powerReachCodec(CloseRange, weaponRange, SightRange), func(o *overrides) *Reach { return &o.Range }),
	}
}

func hindranceFields() schema.Fields[hindrance] {
	number := formulaCodec(false)
	return schema.Fields[hindrance]{
		schema.At("dice", number, func(h *hindrance) *dice.Formula { return &h.Dice }),
		schema.At("critical", number, func(h *hindrance) *dice.Formula { return &h.Critical }),
		schema.At("score", number, func(h *hindrance) *dice.Formula { return &h.Score }),
		schema.At("guard", number, func(h *hindrance) *dice.Formula { return &h.Guard }),
	}
}

// usesField is one limit or several. The one with the longest period comes first, as the one that a GM edits.
func usesField() schema.Field[Power] {
	list := orDash(schema.List(usesCodec()))
	list.Shape.Key = "uses"
	return schema.Field[Power]{
		Shape: list.Shape,
		Read: func(r *schema.Reader, n *doc.Node, p *Power) {
			limits := list.Read(r, n)
			slices.SortStableFunc(limits, func(a, b Uses) int { return slices.Index(periods, b.Per) - slices.Index(periods, a.Per) })
			p.Uses, p.MoreUses = Uses{}, nil
			for i, limit := range limits {
				switch {
				case i == 0:
					p.Uses = limit
				case limit.Per == limits[i-1].Per:
					r.Fault(n, "file.twice_named", view.Text(string(limit.Per)))
				default:
					p.MoreUses = append(p.MoreUses, limit)
				}
			}
		},
		Write: func(p *Power) *doc.Node {
			if p.Uses.Per == "" {
				return nil
			}
			return list.Write(append([]Uses{p.Uses}, p.MoreUses...))
		},
	}
}

// parseFormula reads a power's number, which holds d10s only where it is rolled.
func parseFormula(s string, rolled bool) (dice.Formula, view.Message) {
	formula, err := dice.ParseFormula(plainFormula(s))
	if err != nil {
		return dice.Formula{}, schema.DiceFault(err)
	}
	if pool, _ := formula.With(TypicalValues); pool.Count > 0 && !rolled {
		return dice.Formula{}, view.Say("dx3.file.no_dice", view.Text(s))
	} else if pool.Count > 0 && pool.Sides != 10 {
		return dice.Formula{}, view.Say("dx3.file.only_d10", view.Text(s))
	}
	return formula, view.Message{}
}

func formulaCodec(rolled bool) schema.Codec[dice.Formula] {
	examples := schema.Examples("2", "LV*2", "body")
	if rolled {
		examples.Choices = append(examples.Choices, "1D10+3")
	}
	return orDash(schema.Scalar(examples, func(s string) (dice.Formula, view.Message) { return parseFormula(s, rolled) }, dice.Formula.String))
}

// Pool returns the dice to roll.
func (p FinalPool) Pool() dice.Pool {
	return dice.Pool{Kind: dice.DX, Count: p.Dice, Critical: p.Critical, Bonus: p.Bonus}
}

func finalCodec() schema.Codec[FinalPool] {
	return schema.Scalar(schema.Examples("14dx7+6"),
		func(s string) (FinalPool, view.Message) {
			expr, err := dice.Parse(core.JoinCritical(s))
			if err != nil {
				return FinalPool{}, schema.DiceFault(err)
			}
			pool, single := expr.Pool()
			if _, against := expr.Difficulty(); !single || against || pool.Kind != dice.DX {
				return FinalPool{}, view.Say("dx3.file.check", view.Text(s))
			}
			return FinalPool{Dice: pool.Count, Critical: max(2, pool.Critical), Bonus: pool.Bonus}, view.Message{}
		},
		func(p FinalPool) string {
			if p.Critical == 0 {
				return ""
			}
			return p.Pool().String()
		})
}

func aimCodec() schema.Codec[Aim] {
	named := slices.DeleteFunc(slices.Clone(AimKinds), func(k aimKind) bool { return k == AimSome })
	return schema.Scalar(schema.Examples(append(core.Strings(named), "3")...),
		func(s string) (Aim, view.Message) {
			if kind, ok := words.Match(s, named); ok {
				return Aim{Kind: kind}, view.Message{}
			}
			if isDash(s) {
				return Aim{}, view.Message{}
			}
			count, complaint := parseFormula(strings.TrimRight(s, "体體人名"), false)
			if !complaint.IsZero() || (&Evaluator{Values: Values(TypicalValues)}).Number(count) < 1 {
				return Aim{}, view.Say("dx3.file.target", view.Text(s), view.Texts(named))
			}
			return Aim{Kind: AimSome, Count: count}, view.Message{}
		},
		func(a Aim) string {
			if a.Kind == AimSome {
				return a.Count.String()
			}
			return string(a.Kind)
		})
}

func usesCodec() schema.Codec[Uses] {
	return schema.Scalar(schema.Examples("1/round", "LV/scene", "1/scenario"),
		func(s string) (u Uses, complaint view.Message) {
			count, period, ok := splitLimit(s)
			if !ok {
				return u, view.Say("dx3.file.uses", view.Text(s))
			}
			u.Count, complaint = parseFormula(count, false)
			if complaint.IsZero() {
				u.Per, complaint = schema.ParseChoice(period, periods)
			}
			return u, complaint
		},
		func(u Uses) string {
			if u.Per == "" {
				return ""
			}
			return u.Count.String() + "/" + string(u.Per)
		})
}

func coverCodec() schema.Codec[coverKind] {
	codec := schema.Choice(CoverFree, coverNormal)
	choose := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) coverKind {
		switch flag, _ := words.Match(n.Text, []string{"true", "false"}); flag {
		case "true":
			return coverNormal
		case "false":
			return ""
		}
		return choose(r, n)
	}
	return codec
}

func bandsCodec() schema.Codec[[]band] {
	fields := abilityFields(func(t *Traits) *Traits { return t })
	return schema.Codec[[]band]{
		Shape: schema.Examples("{100: {dice: 3, attack: 9}}"),
		Read: func(r *schema.Reader, n *doc.Node) []band {
			if n.Kind != doc.Map {
				r.Fault(n, "file.want_map", view.Text("100"))
				return nil
			}
			byRate := map[int]band{}
			for _, item := range n.Items {
				from, complaint := schema.ParseInt(item.Key, 0, schema.MaxNumber)
				if _, twice := byRate[from]; twice {
					complaint = view.Say("file.twice_named", view.Text(item.Key))
				}
				r.FaultOn(item, complaint)
				b := band{From: from}
				if !item.IsEmpty() {
					fields.Read(r, item, &b.Traits)
				}
				for _, a := range abilities {
					if !item.Get(a.key).IsEmpty() && a.write(&b.Traits) == nil {
						b.Off = append(b.Off, a.key)
					}
				}
				byRate[from] = b
			}
			return slices.SortedFunc(maps.Values(byRate), func(a, b band) int { return a.From - b.From })
		},
		Write: func(bands []band) *doc.Node {
			if len(bands) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, b := range bands {
				block := fields.Write(&b.Traits)
				for _, a := range abilities {
					if slices.Contains(b.Off, a.key) {
						block.Set(a.key, a.off)
					}
				}
				n.Set(strconv.Itoa(b.From), block)
			}
			return n
		},
	}
}

// SkillCodec reads and writes a skill, with its speciality.
func SkillCodec() schema.Codec[dx3.Skill] {
	return schema.Scalar(schema.Examples("melee", "ranged", "rc", "negotiation", "ride:bike"), SkillIn(Checkable),
		func(s dx3.Skill) string { return string(s) })
}

// ReachCodec reads and writes a range: metres, or one of the known words.
func ReachCodec(known ...Reach) schema.Codec[Reach] {
	return schema.Scalar(schema.Examples(append(core.Strings(known), "20")...),
		func(s string) (Reach, view.Message) {
			if word, ok := words.Match(s, known); ok {
				return word, view.Message{}
			}
			if _, isNumber := words.Number(s); !isNumber {
				return "", view.Say("dx3.file.range", view.Text(s), view.Texts(known))
			}
			metres, complaint := schema.ParseInt(s, 0, schema.MaxNumber)
			return InMetres(metres), complaint
		},
		func(r Reach) string { return string(r) })
}
