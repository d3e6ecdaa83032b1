package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// fistsName picks bare hands in a command, unless a weapon has that name.
const fistsName = "fists"

// An aim is what an attack or a power is aimed at.
type aim struct {
	target   unit // the zero unit when a guessed place is empty
	at       view.Point
	guessed  bool
	location horror.Location
}

func (f fight) aimAtTarget(c *core.Call, attacker, target unit) aim {
	return aim{target: target, at: target.At, location: f.requireTarget(c, attacker, target)}
}

func (f fight) aimAtPlace(attacker unit, at view.Point) aim {
	aimed := aim{at: at, guessed: true}
	aimed.target, aimed.location = f.occupant(attacker, at)
	return aimed
}

// metresFrom is the distance from a combatant to what is aimed at (7.7).
func (aimed aim) metresFrom(u unit) float64 {
	if aimed.guessed || aimed.target.id == 0 {
		return u.metresToPlace(aimed.at)
	}
	return u.metresTo(aimed.target)
}

func (aimed aim) said() view.Message {
	if aimed.guessed {
		return view.Say("horror.place", core.Coordinates(aimed.at))
	}
	return aimed.target.Said()
}

func (f fight) attack(c *core.Call) core.Effect {
	f.requireFight(c)
	attacker := f.ableDoer(c)
	usual, paid := f.flurryWeapon(attacker)
	pay := func() {}
	if !paid {
		usual, pay = attacker.usualWeapon(), f.afford(c, attacker, standardAction)
	}
	var aimed aim
	if c.Keyword("at") {
		aimed = f.aimAtPlace(attacker, c.Place())
	} else {
		aimed = f.aimAtTarget(c, attacker, f.readOther(c, attacker))
	}
	w := f.readArms(c, attacker, usual)
	left := w.Attacks
	if paid && w.Name == usual.Name {
		left = attacker.ThisRound.Flurry.Left
	} else if paid {
		pay = f.afford(c, attacker, standardAction)
	}
	requireReach(c, attacker, w, aimed)
	f.requireLine(c, attacker, aimed.at)
	return func() {
		f.swing(c, f.weaponStrike(attacker, w, aimed, explains(c)), w, aimed)
		f.keepFlurry(attacker.id, flurry{w.Name, left - 1})
		pay()
	}
}

// readArms reads what follows the target of any attack with a weapon, and requires that the attacker can use it.
func (f fight) readArms(c *core.Call, attacker unit, usual weapon) weapon {
	requireUnheld(c, attacker)
	w := readWeapon(c, attacker, usual)
	w.Grade = cmp.Or(readGrade(c), w.Grade)
	if readCardTypes(c, attacker, &w.impact) {
		w.Skill = firearms
	}
	if !attacker.IsCard() && w.Pool == nil {
		requireAttributes(c, attacker, w.attribute())
	}
	c.RequireUnbroken(f.Unit(attacker.id).Shortfall(w.Spends))
	return w
}

func requireUnheld(c *core.Call, attacker unit) {
	c.Require(!attacker.pinned(), "12.10", "grapple.is_held", attacker.Said())
	c.Require(!attacker.Is(held), "8.7", "points.is_held", attacker.Said())
}

func requireReach(c *core.Call, attacker unit, w weapon, aimed aim) {
	metres := aimed.metresFrom(attacker)
	c.Require(attacker.IsCard() || w.reaches(metres), "6.6", "horror.out_of_reach", aimed.said(), sayMetres(metres), view.Number(w.reach()))
}

// swing makes an attack with a weapon.
func (f fight) swing(c *core.Call, k *strike, w weapon, aimed aim) {
	attacker := k.who
	k.showOdds(c, 1)
	if attacker.IsCard() && (w.Name == "" || w.Name == plainAttack) {
		c.Log("horror.log_attacks", attacker.Said(), aimed.said())
	} else {
		c.Log("horror.log_attacks_with", attacker.Said(), aimed.said(), w.said())
	}
	f.Spend(attacker.id, w.Spends)
	f.resolveStrike(c, k, "horror.roll_attack")
	f.afterAttack(attacker.id)
}

func (w weapon) reaches(metres float64) bool { return w.reach() == 0 || metres <= float64(w.reach()) }

// readWeapon reads "with WEAPON", or else returns the usual one. A card accepts any name, which is only a label
// unless it has a weapon of that name with a final pool.
func readWeapon(c *core.Call, u unit, usual weapon) weapon {
	switch named := c.Keyword("with"); {
	case !named && u.IsCard() && usual.Pool == nil:
		return weapon{}
	case !named:
		return usual
	case u.IsCard() && c.Keyword(fistsName):
		return weapon{Name: fistsName, Skill: brawl}
	case u.IsCard():
		label, known := c.Label(), u.finalWeapons()
		if i, complaint := core.Resolve(label, view.Message{}, namesOf(known)); complaint.IsZero() {
			return known[i]
		}
		return weapon{Name: label}
	}
	known := namesOf(u.Weapons)
	if _, complaint := core.Resolve(fistsName, view.Message{}, known); !complaint.IsZero() && c.Keyword(fistsName) {
		return fists
	}
	return u.Weapons[c.Name(view.Say("horror.what_weapon"), known)]
}

// finalWeapons lists the weapons that have a final pool, which are all that count on a card (12.5).
func (u unit) finalWeapons() []weapon {
	return slices.DeleteFunc(slices.Clone(u.Weapons), func(w weapon) bool { return w.Pool == nil })
}

// weaponPool is an attack's roll as the sheet gives it, against nobody.
func weaponPool(u unit, w weapon, explained bool) (p pool) {
	if w.Pool != nil {
		p = finalPool(u, w, explained)
	} else {
		p = specialtyPool(u, w.attribute(), w.skill(), w.Specialty, explained)
		p.add(w.Damage, "horror.part_weapon")
		p.add(w.Dice, "horror.part_extra")
	}
	p.useAgain(w.Again)
	p.addBonus(w.Bonus, "horror.part_bonus")
	return p
}

// increment is the stretch after which a shot or a throw loses dice, or 0 for any other attack (6.6, 12.1).
func (u unit) increment(w weapon) int {
	switch w.skill() {
	case firearms:
		return w.Range
	case athletics:
		return horror.ThrowRange(w.Range, u.attribute(strength))
	}
	return 0
}

// weaponStrike puts a weapon's attack together (6.6, 6.7, 8.2).
func (f fight) weaponStrike(attacker unit, w weapon, aimed aim, explained bool) *strike {
	s, metres := w.skill(), aimed.metresFrom(attacker)
	k := newStrike(weaponPool(attacker, w, explained), w.grade(), w.impact, attacker.usualCap(w))
	// A card's weapon is unknown, so only the distance tells a shot from a blow.
	k.firearm, k.ranged = s == firearms, s.ranged() || k.card && metres > horror.MeleeReach
	k.weaponDamage = w.Damage
	k.markOwnPool()
	k.add(-horror.RangePenalty(metres, attacker.increment(w)), "horror.part_range")
	k.addAim(w, aimed)
	k.guessed = aimed.guessed
	if aimed.target.id != 0 {
		k.add(-horror.SizePenalty(w.MinSize, aimed.target.size()), "horror.part_small")
		f.addDefence(k, aimed.target)
	}
	k.Halved = aimed.location != horror.Precise
	k.points = delivery{affliction: w.Affliction, traits: w.Traits, halved: k.Halved}
	k.addKeywords(w)
	k.note(k.Halved, "horror.part_halved", 0)
	k.noteCap()
	return k
}

// usualCap is the most damage of a weapon that states no cap (6.7, 8.2, 12.1, 12.5).
func (u unit) usualCap(w weapon) int {
	switch level := u.Skills[w.skill()]; {
	case u.IsCard(), w.Pool != nil && w.Damage == 0:
		return noCap
	case w.skill() == firearms:
		return horror.FirearmCap(level, w.Damage)
	case w.attribute() == strength:
		return horror.MeleeCap(u.attribute(strength), level, w.Damage)
	case w.attribute() == dexterity && w.skill().ranged():
		return horror.WeaponCap(u.attribute(dexterity), level, w.Damage) + horror.LegendaryCap(u.attribute(dexterity))
	default:
		return horror.WeaponCap(u.attribute(w.attribute()), level, w.Damage)
	}
}

// afterAttack applies what follows any attack or power, hit or miss: the willpower is used up, and the
// attacker gives a cue and stops sneaking (4.6, 5.4, 6.7).
func (f fight) afterAttack(id view.ID) {
	if f.who(id).WillAttack {
		f.edit(id).WillAttack = false
	}
	f.addCue(id, attackedCue)
	f.stopSneaking(id)
	f.Expire(id, core.UntilAttack)
}

// requireTarget states the rules for picking a target, and returns how well it counts as located (3.2 to 3.4).
func (f fight) requireTarget(c *core.Call, attacker, target unit) horror.Location {
	c.Require(target.State != view.Dead, "6.9", "horror.is_dead", target.Said())
	l := f.aimedLocation(attacker, target)
	c.Require(l != horror.Unlocated || attacker.IsCard(), "3.4", "horror.unlocated", attacker.Said(), target.Said())
	c.Require(attacker.IsCard() || !f.strictlyBarred(attacker, target), "5.2", "invisible.strict", attacker.Said(), target.Said())
	return horror.Best(l, horror.Vague)
}

// aimedLocation is how well a target counts as located. A friend, or someone restrained, always
// counts as precisely located.
func (f fight) aimedLocation(attacker, target unit) horror.Location {
	if !attacker.opposes(target) || target.Is(restrained) {
		return horror.Precise
	}
	return f.located(attacker, target)
}

// occupant returns whoever stands at a guessed place, an opponent before a friend, or nobody (3.4).
func (f fight) occupant(attacker unit, at view.Point) (there unit, l horror.Location) {
	order := func(u unit) float64 {
		return float64(4*core.OneIf(!u.opposes(attacker))+2*core.OneIf(!u.up())) + u.At.To(at)
	}
	for u := range f.all {
		if u.id != attacker.id && u.Alive() && u.metresToPlace(at) <= horror.GuessRadius && !f.isCut(attacker.At, u.At) &&
			(there.id == 0 || order(u) < order(there)) {
			there = u
		}
	}
	if there.id == 0 {
		return there, horror.Vague
	}
	return there, horror.Best(f.located(attacker, there), horror.Vague)
}
