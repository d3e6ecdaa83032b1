package horrorfight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// fistsName picks bare hands in a command, unless a weapon has that name.
const fistsName = "fists"

// A mark is what an attack or a power is aimed at.
type mark struct {
	target   fighter // nobody, when a guessed place is empty
	at       view.Point
	guessed  bool
	location horror.Location
}

func markTarget(c *core.Call, attacker, target fighter) mark {
	return mark{target: target, at: target.At, location: aimAt(c, attacker, target)}
}

func markPlace(s *core.State, attacker fighter, at view.Point) mark {
	m := mark{at: at, guessed: true}
	m.target, m.location = guess(s, attacker, at)
	return m
}

func (m mark) said() view.Message {
	if m.guessed {
		return view.Say("horror.place", core.Where(m.at))
	}
	return m.target.Said()
}

func attack(c *core.Call) core.Effect {
	requireFight(c)
	attacker := doer(c)
	pay := afford(c, attacker, standardAction)
	var m mark
	if c.Keyword("at") {
		m = markPlace(&c.State, attacker, c.Place())
	} else {
		m = markTarget(c, attacker, other(c, attacker))
	}
	w := readWeapon(c, attacker)
	w.Grade = cmp.Or(readGrade(c), w.Grade)
	c.Require(attacker.IsCard() || w.reaches(attacker.At.To(m.at)), "6.6", "horror.out_of_reach",
		m.said(), view.Number(attacker.At.Metres(m.at)), view.Number(w.reach()))
	return func() {
		k := weaponStrike(&c.State, attacker, w, m, c.Previewing)
		k.showOdds(c, 1)
		if attacker.IsCard() && w.Name == "" {
			c.Log("horror.log_attacks", attacker.Said(), m.said())
		} else {
			c.Log("horror.log_attacks_with", attacker.Said(), m.said(), w.said())
		}
		k.resolve(c, "horror.roll_attack")
		pay()
		giveAway(c.Draft, attacker.id)
	}
}

func (w weapon) reaches(metres float64) bool {
	return w.skill() == firearms || metres <= float64(w.reach())
}

func (w weapon) said() view.Message {
	if w.Name == "" {
		return view.Say("horror.fists")
	}
	return view.Text(w.Name)
}

// readWeapon takes "with WEAPON", or else returns the usual one. For a card any name is a label.
func readWeapon(c *core.Call, f fighter) weapon {
	switch named := c.Keyword("with"); {
	case !named && f.IsCard():
		return weapon{}
	case !named:
		return f.usualWeapon()
	case f.IsCard() && c.Keyword(fistsName):
		return weapon{Name: fistsName, Skill: brawl}
	case f.IsCard():
		return weapon{Name: c.Label()}
	}
	known := names(f.Weapons)
	if _, complaint := core.Resolve(fistsName, view.Message{}, known); !complaint.IsZero() && c.Keyword(fistsName) {
		return fists
	}
	return f.Weapons[c.Name(view.Say("horror.what_weapon"), known)]
}

// weaponStrike puts a weapon's attack together (6.6, 6.7).
func weaponStrike(s *core.State, attacker fighter, w weapon, m mark, worded bool) *strike {
	a, _ := w.skill().basis()
	k := newStrike(skillPool(attacker, a, w.skill(), worded), w.grade())
	k.useAgain(w.Again)
	k.add(w.Damage, "horror.part_weapon")
	switch level := attacker.Skills[w.skill()]; {
	case k.card:
	case w.skill() == firearms:
		k.cap = horror.FirearmCap(level, w.Damage)
		k.add(-horror.RangePenalty(attacker.At.To(m.at), w.Range), "horror.part_range")
	default:
		k.cap = horror.MeleeCap(attacker.attribute(strength), level, w.Damage)
	}
	k.guessed = m.guessed
	if m.target.id != 0 {
		k.against(s, m.target, w)
	}
	k.Halved = m.location != horror.Precise
	k.note(k.Halved, "horror.part_halved", 0)
	k.note(!k.card, "horror.part_cap", k.cap)
	return k
}
