package dx3fight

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
		schema.At("combine", schema.List(schema.Name()), func(p *power) *[]string { return &p.Combine }),
	}, abilityFields(func(p *power) *traits { return &p.traits }), schema.Fields[power]{
		schema.At("uses", usesCodec(), func(p *power) *uses { return &p.Uses }),
		schema.At("needs", schema.Int(0), func(p *power) *int { return &p.Needs }),
		schema.At("bands", bandsCodec(), func(p *power) *[]band { return &p.Bands }),
		schema.At("note", schema.Text(), func(p *power) *string { return &p.Note }),
	})
}

// parseFormula reads a power's number, which holds d10s only where it is rolled.
func parseFormula(s string, rolled bool) (dice.Formula, view.Message) {
	formula, err := dice.ParseFormula(s)
	if err != nil {
		return dice.Formula{}, schema.DiceFault(err)
	}
	if pool, _ := formula.At(3); pool.Count > 0 && !rolled {
		return dice.Formula{}, view.Say("dx3.file.no_dice", view.Text(s))
	} else if pool.Count > 0 && pool.Sides != 10 {
		return dice.Formula{}, view.Say("dx3.file.only_d10", view.Text(s))
	}
	return formula, view.Message{}
}

func formulaCodec(rolled bool) schema.Codec[dice.Formula] {
	examples := schema.Examples("2", "LV*2")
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
			expr, err := dice.Parse(s)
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
			if !complaint.IsZero() || amount(count, 3).Bonus < 1 {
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
			text := strings.Replace(words.Fold(s), " per ", "/", 1)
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

func inflictsCodec() schema.Codec[[]infliction] {
	rules := core.Rules{Statuses: statusKinds}
	list := schema.List(schema.Scalar(schema.Examples("dazed", "rigor", "pressure", "berserk", "taint:2", "hatred"),
		func(s string) (infliction, view.Message) {
			status, of, complaint := rules.ParseStatus(s, false)
			if !status.Marker && (status.Name == riding || status.Name == passenger) {
				complaint = view.Say("marker.by_verb", view.Term("status", status.Name), view.Text("mount"))
			}
			return infliction{Name: status.Name, Marker: status.Marker, Rank: status.Rank, Of: of}, complaint
		},
		func(i infliction) string {
			if i.Rank > 0 {
				return string(i.Name) + ":" + strconv.Itoa(i.Rank)
			}
			return strings.TrimSuffix(string(i.Name)+":"+i.Of, ":")
		}))
	readList := list.Read
	list.Read = func(r *schema.Reader, n *doc.Node) []infliction {
		return readList(r, doc.NewList(core.StatusTexts(n)...))
	}
	return list
}

func grantsCodec() schema.Codec[*grants] {
	var fields schema.Fields[grants]
	number := formulaCodec(false)
	for _, stat := range modStats {
		number.Shape.Key = string(stat)
		fields = append(fields, schema.Field[grants]{
			Shape: number.Shape,
			Read: func(r *schema.Reader, n *doc.Node, g *grants) {
				if g.Mods == nil {
					g.Mods = map[core.ModStat]dice.Formula{}
				}
				g.Mods[stat] = number.Read(r, n)
			},
			Write: func(g *grants) *doc.Node { return number.Write(g.Mods[stat]) },
		})
	}
	block := schema.Block(append(fields,
		schema.At("flying", schema.Flag(), func(g *grants) *bool { return &g.Flying }),
		schema.At("stealth", schema.Flag(), func(g *grants) *bool { return &g.Stealth }),
		schema.At("until", schema.Choice(core.Untils...), func(g *grants) *core.Until { return &g.Until }),
		schema.At("for", schema.Int(1), func(g *grants) *int { return &g.Rounds }),
		schema.At("self", schema.Flag(), func(g *grants) *bool { return &g.ToSelf }),
	))
	return schema.Codec[*grants]{
		Shape: block.Shape,
		Read: func(r *schema.Reader, n *doc.Node) *grants {
			if n.Kind != doc.Map { // "grants: flying" and "grants: [flying, stealth]"
				flags := &doc.Node{Kind: doc.Map, Line: n.Line}
				for _, word := range schema.Items(n) {
					flags.Set(word.Text, &doc.Node{Line: word.Line, Text: "true"})
				}
				n = flags
			}
			return new(block.Read(r, n))
		},
		Write: func(g *grants) *doc.Node {
			if g == nil {
				return nil
			}
			return block.Write(*g)
		},
	}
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
