package horrorfight

import (
	"cmp"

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

func (aimed aim) said() view.Message {
	if aimed.guessed {
		return view.Say("horror.place", core.Where(aimed.at))
	}
	return aimed.target.Said()
}

func (f fight) attack(c *core.Call) core.Effect {
	f.requireFight(c)
	attacker := f.ableDoer(c)
	pay := f.afford(c, attacker, standardAction)
	var aimed aim
	if c.Keyword("at") {
		aimed = f.aimAtPlace(attacker, c.Place())
	} else {
		aimed = f.aimAtTarget(c, attacker, f.readOther(c, attacker))
	}
	w := readWeapon(c, attacker)
	w.Grade = cmp.Or(readGrade(c), w.Grade)
	c.Require(attacker.IsCard() || w.reaches(attacker.At.To(aimed.at)), "6.6", "horror.out_of_reach",
		aimed.said(), view.Number(attacker.At.Metres(aimed.at)), view.Number(w.reach()))
	c.RequireUnbroken(f.Unit(attacker.id).Shortfall(w.Spends))
	return func() {
		k := f.weaponStrike(attacker, w, aimed, c.Previewing)
		k.showOdds(c, 1)
		if attacker.IsCard() && w.Name == "" {
			c.Log("horror.log_attacks", attacker.Said(), aimed.said())
		} else {
			c.Log("horror.log_attacks_with", attacker.Said(), aimed.said(), w.said())
		}
		f.Spend(attacker.id, w.Spends)
		f.resolveStrike(c, k, "horror.roll_attack")
		pay()
		f.afterAttack(attacker.id)
	}
}

func (w weapon) reaches(metres float64) bool {
	return w.skill() == firearms || metres <= float64(w.reach())
}

// readWeapon reads "with WEAPON", or else returns the usual one. A card accepts any name.
func readWeapon(c *core.Call, u unit) weapon {
	switch named := c.Keyword("with"); {
	case !named && u.IsCard():
		return weapon{}
	case !named:
		return u.usualWeapon()
	case u.IsCard() && c.Keyword(fistsName):
		return weapon{Name: fistsName, Skill: brawl}
	case u.IsCard():
		return weapon{Name: c.Label()}
	}
	known := namesOf(u.Weapons)
	if _, complaint := core.Resolve(fistsName, view.Message{}, known); !complaint.IsZero() && c.Keyword(fistsName) {
		return fists
	}
	return u.Weapons[c.Name(view.Say("horror.what_weapon"), known)]
}

// weaponStrike puts a weapon's attack together (6.6, 6.7).
func (f fight) weaponStrike(attacker unit, w weapon, aimed aim, explained bool) *strike {
	a, _ := w.skill().basis()
	k := newStrike(skillPool(attacker, a, w.skill(), explained), w.grade())
	k.useAgain(w.Again)
	k.add(w.Damage, "horror.part_weapon")
	switch level := attacker.Skills[w.skill()]; {
	case k.card:
	case w.skill() == firearms:
		k.cap = horror.FirearmCap(level, w.Damage)
		k.add(-horror.RangePenalty(attacker.At.To(aimed.at), w.Range), "horror.part_range")
	default:
		k.cap = horror.MeleeCap(attacker.attribute(strength), level, w.Damage)
	}
	k.guessed = aimed.guessed
	if aimed.target.id != 0 {
		f.addDefence(k, aimed.target, w)
	}
	k.Halved = aimed.location != horror.Precise
	k.note(k.Halved, "horror.part_halved", 0)
	k.note(!k.card, "horror.part_cap", k.cap)
	return k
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
		if u.id != attacker.id && u.Alive() && u.At.To(at) <= horror.GuessRadius && (there.id == 0 || order(u) < order(there)) {
			there = u
		}
	}
	if there.id == 0 {
		return there, horror.Vague
	}
	return there, horror.Best(f.located(attacker, there), horror.Vague)
}
