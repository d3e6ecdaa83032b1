package fight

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

func powerFields() schema.Fields[power] {
	return slices.Concat(schema.Fields[power]{
		schema.At("name", schema.Name(), func(p *power) *string { return &p.Name }),
		schema.At("timing", schema.List(schema.Choice(timings...)), func(p *power) *[]timing { return &p.Timing }),
		schema.At("level", schema.Optional(0), func(p *power) **int { return &p.Level }),
		schema.At("skill", schema.List(skillCodec()), func(p *power) *[]dx3.Skill { return &p.Skill }),
		schema.At("stat", schema.Choice(stats...), func(p *power) *dx3.Stat { return &p.Stat }),
		schema.At("weapon", schema.Name(), func(p *power) *string { return &p.Weapon }),
		schema.At("tags", schema.List(schema.Name()), func(p *power) *[]string { return &p.Tags }),
		schema.At("combine", schema.List(schema.Name()), func(p *power) *[]string { return &p.Combine }),
		schema.At("members", schema.List(schema.Name()), func(p *power) *[]string { return &p.Members }),
	}, abilityFields(func(p *power) *traits { return &p.traits }), schema.Fields[power]{
		usesField(),
		schema.At("spends", core.Spends(), func(p *power) *[]core.Quantity { return &p.Spends }),
		schema.At("needs", schema.Int(0), func(p *power) *int { return &p.Needs }),
		schema.At("bands", bandsCodec(), func(p *power) *[]band { return &p.Bands }),
		schema.At("note", schema.Text(), func(p *power) *string { return &p.Note }),
	})
}

// typicalValues stand in for a user's, to see what kind of number a formula gives.
var typicalValues = dice.Values{Level: 3, Body: 4, Sense: 4, Mind: 4, Social: 4, HP: 20, MaxHP: 30, Erosion: 100, Dealt: 20, Prevented: 10}

// parseMetres reads a formula, or a number that may have its unit.
func parseMetres(s string) (dice.Formula, view.Message) {
	if metres, ok := words.Number(s); ok {
		s = strconv.Itoa(metres)
	}
	return parseFormula(strings.TrimRight(s, "mMｍ "), false)
}

// powerReachCodec is reachCodec that takes a formula too.
func powerReachCodec(known ...reach) schema.Codec[reach] {
	codec := reachCodec(known...)
	readFixed := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) reach {
		_, isNumber := words.Number(n.Text)
		if formula, complaint := parseMetres(n.Text); complaint.IsZero() && !isNumber {
			return reach(formula.String())
		}
		return readFixed(r, n)
	}
	return codec
}

func overrideFields() schema.Fields[overrides] {
	return schema.Fields[overrides]{
		schema.At("target", aimCodec(), func(o *overrides) *aim { return &o.Target }),
		schema.At("range", powerReachCodec(closeRange, weaponRange, sightRange), func(o *overrides) *reach { return &o.Range }),
	}
}

// usesField is one limit or several. The one with the longest period comes first, as the one that a GM edits.
func usesField() schema.Field[power] {
	list := schema.List(usesCodec())
	list.Shape.Key = "uses"
	return schema.Field[power]{
		Shape: list.Shape,
		Read: func(r *schema.Reader, n *doc.Node, p *power) {
			limits := list.Read(r, n)
			slices.SortStableFunc(limits, func(a, b uses) int { return slices.Index(periods, b.Per) - slices.Index(periods, a.Per) })
			p.Uses, p.MoreUses = uses{}, nil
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
		Write: func(p *power) *doc.Node {
			if p.Uses.Per == "" {
				return nil
			}
			return list.Write(append([]uses{p.Uses}, p.MoreUses...))
		},
	}
}

// parseFormula reads a power's number, which holds d10s only where it is rolled.
func parseFormula(s string, rolled bool) (dice.Formula, view.Message) {
	formula, err := dice.ParseFormula(s)
	if err != nil {
		return dice.Formula{}, schema.DiceFault(err)
	}
	if pool, _ := formula.With(typicalValues); pool.Count > 0 && !rolled {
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
	return schema.Scalar(examples, func(s string) (dice.Formula, view.Message) { return parseFormula(s, rolled) }, dice.Formula.String)
}

func (p finalPool) pool() dice.Pool {
	return dice.Pool{Kind: dice.DX, Count: p.Dice, Critical: p.Critical, Bonus: p.Bonus}
}

func finalCodec() schema.Codec[finalPool] {
	return schema.Scalar(schema.Examples("14dx7+6"),
		func(s string) (finalPool, view.Message) {
			expr, err := dice.Parse(core.JoinCritical(s))
			if err != nil {
				return finalPool{}, schema.DiceFault(err)
			}
			pool, single := expr.Pool()
			if _, against := expr.Difficulty(); !single || against || pool.Kind != dice.DX {
				return finalPool{}, view.Say("dx3.file.check", view.Text(s))
			}
			return finalPool{Dice: pool.Count, Critical: max(2, pool.Critical), Bonus: pool.Bonus}, view.Message{}
		},
		func(p finalPool) string {
			if p.Critical == 0 {
				return ""
			}
			return p.pool().String()
		})
}

func aimCodec() schema.Codec[aim] {
	named := slices.DeleteFunc(slices.Clone(aimKinds), func(k aimKind) bool { return k == aimSome })
	return schema.Scalar(schema.Examples(append(core.Strings(named), "3")...),
		func(s string) (aim, view.Message) {
			if kind, ok := words.Match(s, named); ok {
				return aim{Kind: kind}, view.Message{}
			}
			count, complaint := parseFormula(strings.TrimRight(s, "体體人"), false)
			if !complaint.IsZero() || (&evaluator{values: values(typicalValues)}).number(count) < 1 {
				return aim{}, view.Say("dx3.file.target", view.Text(s), view.Texts(named))
			}
			return aim{Kind: aimSome, Count: count}, view.Message{}
		},
		func(a aim) string {
			if a.Kind == aimSome {
				return a.Count.String()
			}
			return string(a.Kind)
		})
}

func usesCodec() schema.Codec[uses] {
	return schema.Scalar(schema.Examples("1/round", "LV/scene", "1/scenario"),
		func(s string) (u uses, complaint view.Message) {
			text := strings.NewReplacer(" per ", "/", "lv", "LV").Replace(words.Fold(s))
			slash := strings.LastIndexByte(text, '/')
			if slash < 0 {
				return u, view.Say("dx3.file.uses", view.Text(s))
			}
			u.Count, complaint = parseFormula(strings.TrimRight(text[:slash], "回次 "), false)
			if complaint.IsZero() {
				u.Per, complaint = schema.ParseChoice(text[slash+1:], periods)
			}
			return u, complaint
		},
		func(u uses) string {
			if u.Per == "" {
				return ""
			}
			return u.Count.String() + "/" + string(u.Per)
		})
}

func coverCodec() schema.Codec[coverKind] {
	codec := schema.Choice(coverFree, coverNormal)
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
	fields := abilityFields(func(t *traits) *traits { return t })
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
				if !complaint.IsZero() {
					r.Fault(item, complaint.Text, complaint.Args...)
				}
				b := band{From: from}
				if !item.IsEmpty() {
					fields.Read(r, item, &b.traits)
				}
				for _, a := range abilities {
					if !item.Get(a.key).IsEmpty() && a.write(&b.traits) == nil {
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
				block := fields.Write(&b.traits)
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
