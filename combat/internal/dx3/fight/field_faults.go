package fight

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// maxNesting is how deep combos may be made of combos.
const maxNesting = 64

// A fault is something wrong between the fields of a sheet, at one item of one of its lists.
type fault struct {
	list, key string
	index     int
	message   view.Message
}

// checkBlock respells the names by which a stat block's parts refer to each other, and reports what does
// not add up.
func checkBlock(r *schema.Reader, game *core.Game, block *doc.Node, u core.Unit) {
	who := unitOf(u)
	who.respell()
	for _, f := range who.faults() {
		at := block
		if items := schema.Items(block.Get(f.list)); f.index < len(items) {
			at = cmp.Or(items[f.index].Get(f.key), items[f.index])
		}
		r.FaultOn(at, f.message)
	}
	for i, w := range who.Weapons {
		core.CheckSpends(r, block, u, "weapons", i, w.Spends)
	}
	for i, p := range who.Powers {
		core.CheckSpends(r, block, u, "powers", i, p.Spends)
	}
	doubtChecks(r, block)
	for p, node := range eachPower(block, who) {
		p.Doubt(r, node)
	}
	trySummons(game, r, block, who)
	if hp := block.Get("hp"); hp != nil && who.HP > who.maxHP() {
		if who.MaxHP == nil {
			who.MaxHP = new(who.HP) // the GM who writes only hp means the maximum too
		} else {
			r.Fault(hp, "dx3.file.hp", view.Number(who.HP), view.Number(who.maxHP()))
		}
	}
	for name := range who.Spent {
		if who.power(name) != nil || who.periodOf(name) != "" {
			continue
		}
		if spent := block.Get("spent"); spent != nil {
			r.Fault(spent, "name.unknown", view.Say("dx3.what.power"), schema.Unknown(name, who.powerNames()))
		}
		// A power that leaves the sheet takes its count along. Earlier snapshots share the map.
		who.Spent = maps.Clone(who.Spent)
		delete(who.Spent, name)
	}
	if special, b := block.Get("s_lois"), who.Bonds; special != nil && b.Special != "" && (!b.holdsSpecial() || b.Special == unnamed) {
		r.Fault(special, "name.unknown", view.Say("field.lois"), schema.Unknown(b.Special, slices.Concat(b.Lois, b.Titus)))
	}
	if lois := block.Get("lois"); lois != nil || block.Get("titus") != nil {
		if who.bondSlots()-who.Bonds.Spent > maxBonds {
			r.Fault(block, "dx3.lois.full", who.Said(), view.Number(maxBonds))
		}
	}
}

// respell gives each name of a power or a weapon the spelling that the sheet lists it under.
func (u unit) respell() {
	if len(u.Powers) == 0 {
		return
	}
	spelt := func(typed string, names []string) string {
		if i := slices.IndexFunc(names, func(name string) bool { return words.Same(name, typed) }); i >= 0 {
			return names[i]
		}
		if word, ok := words.Match(typed, []string{bareHands.Name, power.NoWeapon}); ok {
			return word
		}
		if name, ok := words.InOtherScript(typed, names); ok {
			return name
		}
		return typed
	}
	powers, arms := u.powerNames(), slices.Concat(u.listedWeaponNames(), u.vehicleNames(), u.creatable())
	u.Powers = slices.Clone(u.Powers)
	for i := range u.Powers {
		p := &u.Powers[i]
		if p.Weapon != "" {
			p.Weapon = spelt(p.Weapon, arms)
		}
		p.Combine, p.Members = slices.Clone(p.Combine), slices.Clone(p.Members)
		for _, names := range [][]string{p.Combine, p.Members} {
			for j, name := range names {
				names[j] = spelt(name, powers)
			}
		}
	}
	spent := map[string]int{}
	for name, count := range u.Spent {
		if count > 0 {
			spent[spelt(name, powers)] = count
		}
	}
	u.Spent = nil
	if len(spent) > 0 {
		u.Spent = spent
	}
}

// faults lists the names that are given twice or name nothing, and the formulas that cannot be worked out.
func (s *sheet) faults() (faults []fault) {
	seen := map[string]bool{}
	for _, list := range []struct {
		key   string
		names []string
	}{{"weapons", s.listedWeaponNames()}, {"armors", s.armorNames()}, {"vehicles", s.vehicleNames()}, {"powers", s.powerNames()}} {
		for i, name := range list.names {
			if seen[words.Fold(name)] && name != "" {
				faults = append(faults, fault{list.key, "name", i, view.Say("file.twice_named", view.Text(name))})
			}
			seen[words.Fold(name)] = true
		}
	}
	depths := map[string]int{}
	for i := range s.Powers {
		p := &s.Powers[i]
		report := func(key string, m view.Message) {
			if !m.IsZero() {
				faults = append(faults, fault{"powers", key, i, view.Say("file.in_field", view.Text(p.Name), m)})
			}
		}
		if p.Weapon != "" && p.Weapon != power.NoWeapon && s.listedWeapon(p.Weapon) == nil && !slices.Contains(s.creatable(), p.Weapon) {
			report("weapon", view.Say("name.unknown", view.Say("field.weapon"), schema.Unknown(p.Weapon, s.listedWeaponNames())))
		}
		_, complaint := s.depth(p, depths)
		report("combine", complaint)
		report("", p.FormulaFault())
	}
	return faults
}

// depth returns how deep a combo nests. Depths holds those that are known, and 0 for those being
// worked out, which is how a cycle shows.
func (s *sheet) depth(p *power.Power, depths map[string]int) (int, view.Message) {
	if depth, seen := depths[p.Name]; seen && depth == 0 {
		return 1, view.Say("dx3.file.cycle", view.Text(p.Name))
	} else if seen {
		return depth, view.Message{}
	}
	depths[p.Name] = 0
	deepest, complaint := 0, view.Message{}
	for _, name := range slices.Concat(p.Combine, p.Members) {
		member := s.power(name)
		if member == nil {
			complaint = view.Say("name.unknown", view.Say("dx3.what.power"), schema.Unknown(name, s.powerNames()))
			continue
		}
		depth, inner := s.depth(member, depths)
		deepest = max(deepest, depth)
		if !inner.IsZero() {
			complaint = inner
		}
	}
	depths[p.Name] = deepest + 1
	if deepest > maxNesting {
		complaint = view.Say("dx3.file.deep", view.Number(maxNesting))
	}
	return deepest + 1, complaint
}

// creatable lists the names of what the sheet's powers can make.
func (s *sheet) creatable() (names []string) {
	for i := range s.Powers {
		names = append(names, creations(&s.Powers[i])...)
	}
	return names
}

func creations(p *power.Power) (names []string) {
	for t := range p.AllTraits {
		for _, o := range t.Then {
			if o.Creates != nil {
				names = append(names, o.Creates.Name)
			}
		}
	}
	return names
}

// trySummons reports the faults of each stat block that u's powers summon.
func trySummons(game *core.Game, r *schema.Reader, block *doc.Node, u unit) {
	for p, node := range eachPower(block, u) {
		for t := range p.AllTraits {
			for _, o := range t.Then {
				if o.Summons == "" {
					continue
				}
				var inner schema.Reader
				summoned := o.Summoned(&power.Evaluator{Values: power.Values(power.TypicalValues)}, game.Fields.Shapes())
				core.TryBlock(game, &inner, summoned)
				for _, problem := range inner.Problems {
					r.Fault(cmp.Or(node.Get("then"), node), "file.in_field", view.Text(p.Name), view.Say("file.in_field", view.Text("summons"), problem.Message))
				}
			}
		}
	}
}

// eachPower yields u's powers, each with its part of the stat block that they were just read from.
func eachPower(block *doc.Node, u unit) iter.Seq2[*power.Power, *doc.Node] {
	return func(yield func(*power.Power, *doc.Node) bool) {
		for i, node := range schema.Items(block.Get("powers")) {
			if i >= len(u.Powers) || !yield(&u.Powers[i], node) {
				return
			}
		}
	}
}
