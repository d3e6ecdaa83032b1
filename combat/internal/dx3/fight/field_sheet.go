package fight

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// maxBonds is how many Lois a character can have in all (6.6).
const maxBonds = 7

var signed = schema.Int(-schema.MaxNumber)

func optionFields() schema.Fields[core.Draft] {
	flow := func(d *core.Draft) *flow { return fight{d}.editFlow() }
	return schema.Fields[core.Draft]{
		core.RollsOption(),
		schema.At("erosion_table", schema.Choice(coreTable, archiveTable), func(d *core.Draft) *tableName { return &flow(d).Table }),
		schema.At("taint_kills", schema.Unless(), func(d *core.Draft) *bool { return &flow(d).TaintSpares }),
		schema.At("escape", schema.Unless(), func(d *core.Draft) *bool { return &flow(d).NoEscape }),
	}
}

// field is schema.At for a place in a unit.
func field[V any](key string, codec schema.Codec[V], place func(u unit) *V) schema.Field[core.Unit] {
	return schema.At(key, codec, func(u *core.Unit) *V { return place(unitOf(*u)) })
}

func unitFields() schema.Fields[core.Unit] {
	return core.SharedFields(
		field("initiative", schema.Optional(-schema.MaxNumber), func(u unit) **int { return &u.Initiative }),
		field("max_hp", schema.Optional(1), func(u unit) **int { return &u.MaxHP }),
		adjustable(hpField(), unit.gauge).InCondition(),
		adjustable(field("erosion", schema.Int(0), func(u unit) *int { return &u.Erosion }), erosionGauge).InCondition(),
		field("armor", signed, func(u unit) *int { return &u.Armor }),
		field("guard", schema.Int(0), func(u unit) *int { return &u.Guard }),
		field("evasion", schema.Optional(0), func(u unit) **int { return &u.Evasion }),
		field("body", schema.Optional(0), func(u unit) **int { return &u.Body }),
		field("sense", schema.Optional(0), func(u unit) **int { return &u.Sense }),
		field("mind", schema.Optional(0), func(u unit) **int { return &u.Mind }),
		field("social", schema.Optional(0), func(u unit) **int { return &u.Social }),
		field("skills", schema.Levels(power.Skills, power.SkillIn(power.Skills)), func(u unit) *map[dx3.Skill]int { return &u.Skills }),
		bondField("lois", func(u unit) *[]string { return &u.Bonds.Lois }),
		bondField("titus", func(u unit) *[]string { return &u.Bonds.Titus }),
		specialField(),
		field("d_lois", bondNames(), func(u unit) *[]string { return &u.DLois }),
		field("e_lois", bondNames(), func(u unit) *[]string { return &u.ELois }),
		field("resurrect", schema.Optional(0), func(u unit) **int { return &u.Resurrect }),
		field("origin", schema.Flag(), func(u unit) *bool { return &u.Origin }),
		field("troop", schema.Flag(), func(u unit) *bool { return &u.Troop }),
		field("covers", schema.Flag(), func(u unit) *bool { return &u.Covers }),
		field("blockade", schema.Flag(), func(u unit) *bool { return &u.Engagement.Blockaded }).InCondition(),
		field("weapons", schema.List(schema.Block(weaponFields())), func(u unit) *[]weapon { return &u.Weapons }),
		field("armors", schema.List(schema.Block(armorFields())), func(u unit) *[]armor { return &u.Armors }),
		field("vehicles", schema.List(schema.Block(vehicleFields())), func(u unit) *[]vehicle { return &u.Vehicles }),
		field("powers", schema.List(schema.Block(power.Fields())), func(u unit) *[]power.Power { return &u.Powers }),
		usualForm.Field(),
		field("spent", schema.Levels(nil, schema.ParseName), func(u unit) *map[string]int { return &u.Spent }).OnlyLive(),
	)
}

// firstFields are the fields with which a combatant's form opens.
var firstFields = map[string][]string{
	"": {"name", "side", "initiative", "max_hp", "erosion", "armor", "guard", "body", "sense", "mind", "social", "skills", "weapons", "powers"},
}

func erosionGauge(u unit) view.Gauge { return view.Gauge{Now: u.Erosion, Max: schema.MaxNumber} }

// adjustable lets a number with a sign be a change, for a combatant who is in the fight already (5.14).
func adjustable(f schema.Field[core.Unit], gauge func(unit) view.Gauge) schema.Field[core.Unit] {
	readValue := f.Read
	f.Read = func(r *schema.Reader, n *doc.Node, u *core.Unit) {
		if u.ID != 0 && !n.IsEmpty() && power.HasSign(n.Text) {
			g := gauge(unitOf(*u))
			n.Text = strconv.Itoa(max(0, min(g.Now+signed.Read(r, n), g.Max)))
		}
		readValue(r, n, u)
	}
	return f
}

// hpField returns the hp field. It is written only when some HP is missing, and clearing it restores full HP.
func hpField() schema.Field[core.Unit] {
	return schema.Field[core.Unit]{
		Shape: view.Field{Key: "hp", Kind: view.NumberField},
		Read: func(r *schema.Reader, n *doc.Node, u *core.Unit) {
			unitOf(*u).HP = unhurt
			if !n.IsEmpty() {
				unitOf(*u).HP = schema.Int(0).Read(r, n)
			}
		},
		Write: func(u *core.Unit) *doc.Node {
			if who := unitOf(*u); who.HP != who.maxHP() && who.HP <= who.listedMaxHP() {
				return doc.Int(who.HP)
			}
			return nil
		},
	}
}

func bondField(key string, place func(unit) *[]string) schema.Field[core.Unit] {
	f := field(key, bondNames(), place).InCondition()
	readNames := f.Read
	f.Read = func(r *schema.Reader, n *doc.Node, u *core.Unit) {
		readNames(r, n, u)
		unitOf(*u).Bonds.Known = true
	}
	return f
}

// specialField names the S-Lois. It is written only while that Lois, or its Titus, is held.
func specialField() schema.Field[core.Unit] {
	f := field("s_lois", schema.Name(), func(u unit) *string { return &u.Bonds.Special }).InCondition()
	readName, writeName := f.Read, f.Write
	f.Read = func(r *schema.Reader, n *doc.Node, u *core.Unit) {
		readName(r, n, u)
		unitOf(*u).Bonds.SpecialSpent = false
	}
	f.Write = func(u *core.Unit) *doc.Node {
		if !unitOf(*u).Bonds.holdsSpecial() {
			return nil
		}
		return writeName(u)
	}
	return f
}

// bondNames is a list of names, or a count.
func bondNames() schema.Codec[[]string] {
	list := schema.List(schema.Name())
	return schema.Codec[[]string]{
		Shape: schema.Examples("3", "Mother, Rin"),
		Read: func(r *schema.Reader, n *doc.Node) []string {
			if _, isCount := words.Number(n.Text); !isCount {
				var names []string
				for _, printed := range list.Read(r, n) {
					own, complaint := bondsIn(printed)
					r.FaultOn(n, complaint)
					names = append(names, own...)
				}
				return names
			}
			count, complaint := schema.ParseInt(n.Text, 0, maxBonds)
			r.FaultOn(n, complaint)
			return slices.Repeat([]string{unnamed}, count)
		},
		Write: func(names []string) *doc.Node {
			if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return name != unnamed }) {
				return doc.Int(len(names))
			}
			return list.Write(names)
		},
	}
}

var (
	// bondGap stands between the names of a run such as 《A》×2 《B》.
	bondGap = lazy.Regexp(`([》\d０-９)）])[\s　・/／+＋]*(《)`)
	// repeatedBond takes a Latin x for a count only after a bracket, since "Unit X2" is a name.
	repeatedBond = lazy.Regexp(`^(?:(.*[\p{Pe}>])[\s　]*[(（]?[xXｘＸ]|(.*?[^(（\s　])[\s　]*[(（]?[×✕✖*＊])[\s　]*([\d０-９]+)[)）]?$`)
)

// bondsIn returns the Lois that one item of a list stands for. A scenario prints two of a kind as 《X》×2.
func bondsIn(printed string) (names []string, complaint view.Message) {
	if strings.HasPrefix(printed, "《") {
		printed = bondGap().ReplaceAllString(printed, "$1\n$2")
	}
	for name := range strings.SplitSeq(printed, "\n") {
		count := 1
		if m := repeatedBond().FindStringSubmatch(name); m != nil && complaint.IsZero() {
			name = m[1] + m[2]
			count, complaint = schema.ParseInt(m[3], 1, maxBonds)
		}
		names = append(names, slices.Repeat([]string{name}, count)...)
	}
	return names, complaint
}

func weaponFields() schema.Fields[weapon] {
	return schema.Fields[weapon]{
		schema.At("name", schema.Name(), func(w *weapon) *string { return &w.Name }),
		schema.At("skill", power.SkillCodec(), func(w *weapon) *dx3.Skill { return &w.Skill }),
		schema.At("accuracy", signed, func(w *weapon) *int { return &w.Accuracy }),
		schema.At("attack", signed, func(w *weapon) *int { return &w.Attack }),
		schema.At("guard", signed, func(w *weapon) *int { return &w.Guard }),
		schema.At("range", power.ReachCodec(power.CloseRange, power.SightRange), func(w *weapon) *power.Reach { return &w.Range }),
		schema.At("not_close", schema.Flag(), func(w *weapon) *bool { return &w.NotClose }),
		schema.At("tags", schema.List(schema.Name()), func(w *weapon) *[]string { return &w.Tags }),
		schema.At("spends", core.Spends(), func(w *weapon) *[]core.Quantity { return &w.Spends }),
		schema.At("initiative", signed, func(w *weapon) *int { return &w.Initiative }),
		schema.At("equipped", schema.Unless(), func(w *weapon) *bool { return &w.Stowed }),
		schema.At("note", schema.Text(), func(w *weapon) *string { return &w.Note }),
	}
}

func armorFields() schema.Fields[armor] {
	return schema.Fields[armor]{
		schema.At("name", schema.Name(), func(a *armor) *string { return &a.Name }),
		schema.At("tags", schema.List(schema.Name()), func(a *armor) *[]string { return &a.Tags }),
		schema.At("armor", signed, func(a *armor) *int { return &a.Armor }),
		schema.At("dodge", signed, func(a *armor) *int { return &a.Dodge }),
		schema.At("initiative", signed, func(a *armor) *int { return &a.Initiative }),
		schema.At("equipped", schema.Unless(), func(a *armor) *bool { return &a.Stowed }),
		schema.At("note", schema.Text(), func(a *armor) *string { return &a.Note }),
	}
}

func vehicleFields() schema.Fields[vehicle] {
	return schema.Fields[vehicle]{
		schema.At("name", schema.Name(), func(v *vehicle) *string { return &v.Name }),
		schema.At("skill", power.SkillCodec(), func(v *vehicle) *dx3.Skill { return &v.Skill }),
		schema.At("attack", signed, func(v *vehicle) *int { return &v.Attack }),
		schema.At("armor", signed, func(v *vehicle) *int { return &v.Armor }),
		schema.At("initiative", signed, func(v *vehicle) *int { return &v.Initiative }),
		schema.At("move", schema.Optional(0), func(v *vehicle) **int { return &v.Move }),
		schema.At("dash", schema.Optional(0), func(v *vehicle) **int { return &v.Dash }),
		schema.At("note", schema.Text(), func(v *vehicle) *string { return &v.Note }),
	}
}

// fillIn gives a vehicle whose one figure has just been typed the combat move that follows from it (5.11).
func fillIn(s *core.State, id view.ID, key string, value *doc.Node) {
	if key != "vehicles" {
		return
	}
	f := read(s)
	u := f.who(id)
	for _, block := range value.Items {
		name, typed := block.Get("name"), block.Get("dash")
		if name == nil || typed == nil || block.Get("move") != nil {
			continue
		}
		dash, _ := words.Number(typed.Text) // Text that is not a number is refused later, when the field is set.
		if old := u.vehicle(name.Text); old != nil && schema.Or(old.Dash, 0) == dash {
			continue
		}
		if move := dx3.VehicleMove(dash); move > dx3.CombatMove(f.initiative(u)) {
			block.Set("move", doc.Int(move))
		}
	}
}
