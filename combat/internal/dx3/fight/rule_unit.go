package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dx3"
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
			if power.SameSkill(own, skill) {
				return n
			}
			if own.Family() == skill || own == skill.Family() {
				level = max(level, n)
			}
		}
	}
	return level
}

func (u unit) maxHP() int { return core.Clamp(max(1, u.listedMaxHP()+u.MaxBonus)) }

func (s *sheet) listedMaxHP() int {
	return core.Clamp(schema.Or(s.MaxHP, dx3.MaxHP(s.stat(dx3.Body), s.stat(dx3.Mind))))
}

func (s *sheet) power(name string) *power.Power {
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

func (s *sheet) listedWeaponNames() (names []string) {
	for _, w := range s.Weapons {
		names = append(names, w.Name)
	}
	return names
}

func (s *sheet) armorNames() (names []string) {
	for _, a := range s.Armors {
		names = append(names, a.Name)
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

func (w *weapon) skill() dx3.Skill {
	switch {
	case w.Skill != "":
		return w.Skill
	case w.Range.Metres() > 0:
		return dx3.Ranged
	}
	return dx3.Melee
}

func saySkill(skill dx3.Skill) view.Message {
	family := view.Term("skill", skill.Family())
	if speciality := skill[len(skill.Family()):]; speciality != "" {
		return view.Say("label.aimed", family, view.Text(string(speciality[1:])))
	}
	return family
}

func (u unit) up() bool { return u.State == view.Up }

// isPC reports whether a player plays u. A servant that a PC has summoned is not a PC.
func (u unit) isPC() bool { return u.Side == view.PC && !u.Summoned }

func (u unit) opposes(other unit) bool { return u.Side.Opposes(other.Side) }

func (f fight) erosionTable(u unit) dx3.Table {
	return dx3.Table{EffectArchive: f.flow().Table == archiveTable, Origin: u.Origin}
}

// evaluator returns what works out the formulas of u's power, as u is now.
func (f fight) evaluator(u unit, p *power.Power) power.Evaluator {
	eval := f.plainEvaluator(u, p)
	eval.Level = core.Clamp(max(0, eval.Level+f.extraLevels(u, p)))
	return eval
}

// plainEvaluator is evaluator without the levels that other powers grant.
func (f fight) plainEvaluator(u unit, p *power.Power) power.Evaluator {
	return power.Evaluator{Values: power.Values{
		Level: core.Clamp(schema.Or(p.Level, 1) + f.erosionTable(u).Levels(u.Erosion)),
		Body:  u.stat(dx3.Body), Sense: u.stat(dx3.Sense), Mind: u.stat(dx3.Mind), Social: u.stat(dx3.Social),
		HP: max(0, u.HP), MaxHP: u.maxHP(), Erosion: u.Erosion, WeaponAttack: f.weaponAttack(u),
	}}
}

// weaponAttack is the attack power of the weapon in u's pending attack, or else of the first in hand.
func (f fight) weaponAttack(u unit) int {
	if a := f.flow().Attack; a != nil && a.By == u.id && u.weapon(a.Weapon) != nil {
		return u.weapon(a.Weapon).Attack
	}
	for w := range u.weapons {
		if u.holds(w) {
			return w.Attack
		}
	}
	return 0
}

func (f fight) initiative(u unit) int {
	n := schema.Or(u.Initiative, dx3.Initiative(u.stat(dx3.Sense), u.stat(dx3.Mind)))
	n += u.worn().Initiative
	for w := range u.weapons {
		if w.Initiative != 0 && u.holds(w) {
			n += w.Initiative
		}
	}
	if v := u.vehicle(u.Vehicle); v != nil {
		n += v.Initiative
	}
	return core.Clamp(max(0, n+f.boost(u, power.ModInitiative, deed{})))
}

// armor returns u's armor value against an attack.
func (f fight) armor(u unit, against deed) int {
	n := u.Armor + u.worn().Armor + f.boost(u, power.ModArmor, against)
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
	boost := f.boost(u, power.ModMove, deed{})
	combat = max(0, schema.Or(v.Move, dx3.CombatMove(f.initiative(u)))+boost)
	if v.Dash != nil {
		return combat, max(0, *v.Dash+2*boost)
	}
	return combat, 2 * combat
}
