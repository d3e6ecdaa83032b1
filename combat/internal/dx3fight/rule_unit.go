package dx3fight

import (
	"iter"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

var (
	stats  = []dx3.Stat{dx3.Body, dx3.Sense, dx3.Mind, dx3.Social}
	skills = []dx3.Skill{
		dx3.Melee, dx3.Dodge, dx3.Ride, dx3.Ranged, dx3.Perception, dx3.Art,
		dx3.RC, dx3.Will, dx3.Knowledge, dx3.Negotiation, dx3.Procure, dx3.Info,
	}
	checkable = append(slices.Clone(skills), dx3.Skill(dx3.Body), dx3.Skill(dx3.Sense), dx3.Skill(dx3.Mind), dx3.Skill(dx3.Social))
)

func (s *sheet) stat(stat dx3.Stat) int {
	switch stat {
	case dx3.Body:
		return schema.Or(s.Body, 1)
	case dx3.Sense:
		return schema.Or(s.Sense, 1)
	case dx3.Mind:
		return schema.Or(s.Mind, 1)
	default:
		return schema.Or(s.Social, 1)
	}
}

// skill returns a skill's level. A family named without a speciality means the best of them.
func (s *sheet) skill(skill dx3.Skill) int {
	level, known := s.Skills[skill]
	if !known && skill.TakesSpeciality() {
		for own, n := range s.Skills {
			if own.Family() == skill || own == skill.Family() {
				level = max(level, n)
			}
		}
	}
	return level
}

func (s *sheet) maxHP() int {
	return core.Clamp(schema.Or(s.MaxHP, dx3.MaxHP(s.stat(dx3.Body), s.stat(dx3.Mind))))
}

func (s *sheet) power(name string) *power {
	for i := range s.Powers {
		if s.Powers[i].Name == name {
			return &s.Powers[i]
		}
	}
	return nil
}

func (s *sheet) vehicle(name string) *vehicle {
	if i := slices.IndexFunc(s.Vehicles, func(v vehicle) bool { return v.Name == name }); i >= 0 {
		return &s.Vehicles[i]
	}
	return nil
}

// bareHands are always there (4.1).
var bareHands = weapon{Name: "hands", Skill: dx3.Melee, Attack: -5}

// weapon returns what the name means as a weapon: one of the sheet's, a vehicle, or bare hands.
func (s *sheet) weapon(name string) *weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	if v := s.vehicle(name); v != nil {
		w := weapon{Name: v.Name, Skill: v.Skill, Attack: v.Attack}
		if w.Skill == "" {
			w.Skill = dx3.Ride
		}
		return &w
	}
	if name == bareHands.Name {
		return &bareHands
	}
	return nil
}

func (s *sheet) weaponNames() (names []string) {
	for _, w := range s.Weapons {
		names = append(names, w.Name)
	}
	return names
}

func (s *sheet) vehicleNames() (names []string) {
	for _, v := range s.Vehicles {
		names = append(names, v.Name)
	}
	return names
}

func (s *sheet) powerNames() (names []string) {
	for i := range s.Powers {
		names = append(names, s.Powers[i].Name)
	}
	return names
}

func (s *sheet) itemNames() []string {
	return slices.Concat(s.weaponNames(), s.vehicleNames(), s.powerNames())
}

// owns reports whether one of the sheet's items has this name, however it is typed.
func (s *sheet) owns(typed string) bool {
	return slices.ContainsFunc(s.itemNames(), func(name string) bool { return words.Key(name) == words.Key(typed) })
}

func (w *weapon) skill() dx3.Skill {
	switch {
	case w.Skill != "":
		return w.Skill
	case w.Range.metres() > 0:
		return dx3.Ranged
	}
	return dx3.Melee
}

func sayItem(name string) view.Message {
	if name == bareHands.Name {
		return view.Say("dx3.hands")
	}
	return view.Text(name)
}

func saySkill(skill dx3.Skill) view.Message {
	family := view.Term("skill", skill.Family())
	if speciality := skill[len(skill.Family()):]; speciality != "" {
		return view.Say("label.aimed", family, view.Text(string(speciality[1:])))
	}
	return family
}

func (u unit) up() bool { return u.State == view.Up }

func (u unit) opposes(other unit) bool { return u.Side.Opposes(other.Side) }

// holds reports whether a weapon is in hand, or a vehicle is being ridden.
func (u unit) holds(w *weapon) bool {
	if u.vehicle(w.Name) != nil {
		return u.Vehicle == w.Name
	}
	return w.Stowed == slices.Contains(u.Swapped, w.Name)
}

// inHand returns the first weapon in hand that passes the test, or nil.
func (u unit) inHand(test func(*weapon) bool) *weapon {
	for i := range u.Weapons {
		if w := &u.Weapons[i]; u.holds(w) && test(w) {
			return w
		}
	}
	if w := u.weapon(u.Vehicle); w != nil && test(w) {
		return w
	}
	return nil
}

// bestGuard is the best guard value in hand.
func (u unit) bestGuard() int {
	best := u.Guard
	for i := range u.Weapons {
		if w := &u.Weapons[i]; u.holds(w) {
			best = max(best, w.Guard)
		}
	}
	return best
}

func (f fight) erosionTable(u unit) dx3.Table {
	return dx3.Table{EffectArchive: f.flow().Table == archiveTable, Origin: u.Origin}
}

func (f fight) level(u unit, p *power) int {
	return schema.Or(p.Level, 1) + f.erosionTable(u).Levels(u.Erosion)
}

// amount works a formula out. Each was tried at every level that it can have when it was read.
func amount(formula dice.Formula, level int) dice.Pool {
	pool, _ := formula.At(level)
	return pool
}

// constants yields the traits and level of each constant power that counts in a check of this skill, if any.
func (f fight) constants(u unit, skill dx3.Skill) iter.Seq2[*traits, int] {
	return func(yield func(*traits, int) bool) {
		for i := range u.Powers {
			p := &u.Powers[i]
			counts := slices.Contains(p.Timing, atConstant) && u.Erosion >= p.Needs && (skill == "" || p.allows(skill))
			if counts && !yield(p.at(u.Erosion), f.level(u, p)) {
				return
			}
		}
	}
}

// constant adds up what a combatant's constant powers give to a stat, in a check of this skill if any.
func (f fight) constant(u unit, stat core.ModStat, skill dx3.Skill) int {
	sum := 0
	for t, level := range f.constants(u, skill) {
		if t.Grants != nil {
			sum += amount(t.Grants.Mods[stat], level).Bonus
		}
		sum += amount(t.loose(stat), level).Bonus
	}
	return sum
}

// withConstantCriticals adds what constant powers do to the critical value of a check of this skill.
func (f fight) withConstantCriticals(u unit, skill dx3.Skill, critical dx3.Critical) dx3.Critical {
	for t, level := range f.constants(u, skill) {
		k := totals{critical: critical}
		addCritical(&k, t, level)
		addCriticalFloor(&k, t, level)
		critical = k.critical
		if t.Grants != nil {
			critical.Change += amount(t.Grants.Mods[core.Critical], level).Bonus
			critical.Floor = lower(critical.Floor, max(0, amount(t.Grants.Mods[core.CriticalFloor], level).Bonus))
		}
	}
	return critical
}

// loose returns the number that a power adds to an action, as the stat that a modifier would change.
func (t *traits) loose(stat core.ModStat) dice.Formula {
	switch stat {
	case modDice:
		return t.Dice
	case modScore:
		return t.Bonus
	case modAttack:
		return t.Attack
	case modGuard:
		return t.Guard
	}
	return dice.Formula{}
}

func (p *power) allows(skill dx3.Skill) bool {
	return len(p.Skill) == 0 || slices.ContainsFunc(p.Skill, func(own dx3.Skill) bool { return fits(own, skill) })
}

// fits reports whether a power that names wanted can be used with skill: the skill itself, its
// family, or its stat.
func fits(wanted, skill dx3.Skill) bool {
	return wanted == skill || wanted == skill.Family() || wanted == dx3.Skill(skill.Stat())
}

// boost adds up a combatant's modifiers and constant powers for a stat that no skill bears on.
func (f fight) boost(u unit, stat core.ModStat) int { return u.Mod(stat) + f.constant(u, stat, "") }

func (f fight) initiative(u unit) int {
	n := schema.Or(u.Initiative, dx3.Initiative(u.stat(dx3.Sense), u.stat(dx3.Mind)))
	for i := range u.Weapons {
		if w := &u.Weapons[i]; w.Initiative != 0 && u.holds(w) {
			n += w.Initiative
		}
	}
	if v := u.vehicle(u.Vehicle); v != nil {
		n += v.Initiative
	}
	return core.Clamp(max(0, n+f.boost(u, modInitiative)))
}

func (f fight) armor(u unit) int {
	n := u.Armor + f.boost(u, modArmor)
	if v := u.vehicle(u.Vehicle); v != nil {
		n += v.Armor
	}
	return max(0, n)
}

// moves returns how far a combat move and a full move go (3.2, 5.11).
func (f fight) moves(u unit) (combat, full int) {
	v := u.vehicle(u.Vehicle)
	if v == nil {
		v = &vehicle{}
	}
	boost := f.boost(u, modMove)
	combat = max(0, schema.Or(v.Move, dx3.CombatMove(f.initiative(u)))+boost)
	if v.Dash != nil {
		return combat, max(0, *v.Dash+2*boost)
	}
	return combat, 2 * combat
}
