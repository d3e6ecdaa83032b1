package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// severeAt is how many points of a kind bring on its severe status (8.7).
func (u unit) severeAt(kind *pointKind) (sum int) {
	for _, key := range kind.keys {
		sum += u.attribute(key)
	}
	return sum
}

func (u unit) pastDouble(kind *pointKind) bool { return u.pointsOf(kind.name) > 2*u.severeAt(kind) }

// hasEarned reports whether any of the unit's points, or a grappler's hold, call for this severe status.
func (u unit) hasEarned(severe core.StatusName) bool {
	if severe == held && u.pinned() {
		return true
	}
	for kind, n := range u.points {
		if kind.severe == severe && n >= u.severeAt(kind) {
			return true
		}
	}
	return false
}

// helpless reports whether points leave the unit flat-footed.
func (u unit) helpless() bool { return u.Is(held) || u.Is(unconscious) }

// awake reports whether the unit gets turns and reflex saves.
func (u unit) awake() bool { return u.up() && !u.Is(unconscious) }

// whyUntouched says why a kind of points does nothing to the unit (8.4, 8.8), or is empty.
func (u unit) whyUntouched(kind *pointKind, against save, traits []horror.Trait) view.Message {
	if u.immuneTo(string(kind.name), traits) {
		return view.Say("points.why_immune")
	}
	for _, a := range slices.Concat(kind.keys, against.attributes()) {
		if u.lacks(a) {
			return view.Say("points.why_absent", view.Term("field", a))
		}
	}
	return view.Message{}
}

// hinder marks the roll as being of more kinds, and takes off the points that apply to those kinds (8.7).
func (p *pool) hinder(what hindered) {
	for kind, n := range p.who.points {
		if kind.takes&what == 0 || kind.takes&p.is != 0 {
			continue
		}
		p.Dice, p.shift = p.Dice-n, p.shift-n
		if p.explained {
			p.parts = append(p.parts, view.Say("label.mod", view.Term("status", kind.name), view.Number(-n)))
		}
	}
	p.is |= what
}

// rollOf returns the kinds of roll that a check of an attribute and a skill counts as, for points to hinder.
func rollOf(a attribute, s skill, category horror.Category) (is hindered) {
	when := func(holds bool, what hindered) {
		if holds {
			is |= what
		}
	}
	when(a == strength, fromStrength)
	when(a == dexterity, fromDexterity)
	when(a == perception, fromPerception)
	when(s == athletics, fromAthletics)
	when(category == horror.Physical, fromPhysical)
	when(category == horror.Mental, fromMental)
	when(category == horror.Social, fromSocial)
	return is
}

// A delivery is how an affliction reaches one target.
type delivery struct {
	affliction
	traits   []horror.Trait
	halved   bool // the points are halved, as a weapon's are against a vague target (3.3)
	diceless bool

	target view.ID
	lands  bool // damage got past 8.4, or the power needs none
	// keepsPlaces is set when lands depends on a roll that was left to the program. Whoever typed the command could not know
	// the result, so each save keeps its place among the rolls even if it is not needed.
	keepsPlaces bool
}

// towards returns the delivery for one target. Call it before the blow has changed that target.
func (d delivery) towards(target unit, byChance bool) delivery {
	d.target, d.keepsPlaces = target.id, byChance && target.rolls(d.Save)
	return d
}

func (p power) delivery() delivery { return delivery{affliction: p.Affliction, traits: p.Traits} }

// bewitch inflicts the points of a power that has no dice, and so always lands.
func (f fight) bewitch(c *core.Call, p power, targets ...unit) {
	for _, target := range targets {
		points := p.delivery().towards(target, false)
		points.diceless, points.lands = true, true
		f.inflict(c, points)
	}
}

// inflict gives a target the points that it does not save against (8.7).
func (f fight) inflict(c *core.Call, d delivery) {
	for _, given := range d.Doses {
		target, kind := f.who(d.target), kindOfPoints(given.Kind)
		if why := target.whyUntouched(kind, d.Save, d.traits); !why.IsZero() {
			if d.lands {
				f.logUntouched(target, kind, why)
			}
			continue
		}
		if d.halved {
			given.Points /= 2
			if d.lands {
				c.LogGM("points.log_halved", target.Said(), view.Term("status", kind.name), view.Number(given.Points))
			}
		}
		if given.Points > 0 {
			f.inflictDose(c, target, given, d)
		}
	}
}

func (f fight) inflictDose(c *core.Call, u unit, given dose, d delivery) {
	kind, lands := kindOfPoints(given.Kind), d.lands && u.Alive()
	switch {
	case lands && u.rolls(d.Save), d.keepsPlaces && c.Previewing:
		given.Points = saveAgainst(c, u, given, d)
	case d.keepsPlaces:
		c.SkipRoll()
	}
	if !lands || given.Points == 0 {
		return
	}
	if old := u.pointsOf(kind.name); d.Stacks {
		f.setPoints(u.id, kind, core.Clamp(old+given.Points))
	} else {
		f.setPoints(u.id, kind, max(old, given.Points))
	}
}

func (f fight) logUntouched(u unit, kind *pointKind, why view.Message) {
	f.LogAbout(u.id, view.Say("points.log_untouched", u.Said(), view.Term("status", kind.name), why), view.Message{})
}

// setPoints sets a combatant's points, and updates the severe status at once, since the next save may depend on it.
func (f fight) setPoints(id view.ID, kind *pointKind, n int) {
	u, status := f.who(id), dose{kind.name, n}.status()
	switch old := u.pointsOf(kind.name); {
	case n == 0:
		f.DropStatuses(id, status.SameAs)
	case n == old:
		f.LogAbout(id, view.Say("log.status_kept", u.Said(), status.Said()), view.Message{})
	case n < old:
		f.edit(id).putManaged(status, true)
		f.Log("log.status_eased", u.Said(), status.Said())
	default:
		f.edit(id).putManaged(status, true)
		f.Log("log.status_on", u.Said(), status.Said())
	}
	f.followPoints(id)
}

// followPoints makes the severe statuses agree with the points and their keys. One that the GM has
// put on by hand is left alone.
func (f fight) followPoints(id view.ID) {
	u := f.who(id)
	f.DropStatuses(id, func(s core.Status) bool {
		kind := kindOfPoints(s.Name)
		return s.Managed && kind != nil && u.lacks(kind.keys...)
	})
	for _, name := range severeNames {
		u, status := f.who(id), core.Status{Name: name, Managed: true}
		_, has := u.Bears(status)
		_, byHand := u.Bears(core.Status{Name: name})
		switch {
		case byHand && has:
			f.edit(id).putManaged(status, false)
		case !u.hasEarned(name):
			f.DropStatuses(id, status.SameAs)
		case !byHand && !has:
			f.Inflict(id, status)
		}
	}
}

// settlePoints applies what follows from a change to points or attributes, whichever command made it.
func (f fight) settlePoints(id view.ID, before core.Unit) {
	if !slices.ContainsFunc(f.who(id).Statuses, func(s core.Status) bool { return s.Managed }) {
		return
	}
	f.followPoints(id)
	u := f.who(id)
	for kind, n := range u.points {
		if u.pastDouble(kind) && (before.ID == 0 || !unitOf(before).pastDouble(kind) || unitOf(before).pointsOf(kind.name) < n) {
			f.LogBoth(u.sayPastDouble(kind), view.Message{})
		}
	}
	if !u.awake() {
		f.endAim(id)
	}
}

// sufferPoints deals the damage of burning and bleeding, as a round ends (8.5).
func (f fight) sufferPoints(u unit) {
	for kind, n := range u.points {
		if kind.harms == "" || !f.who(u.id).Alive() {
			continue
		}
		f.logIfLocated(u, view.Say("points.log_suffers", u.Said(), dose{kind.name, n}.status().Said()))
		f.suffer(u.id, harm{points: n, grade: horror.Lethal, hit: horror.Hit{Types: []horror.DamageType{kind.harms}}})
	}
}

// afflict sets points by hand. There is no save, but a combatant who is immune to them is still unaffected.
func (f fight) afflict(c *core.Call) core.Effect {
	ids := c.Several()
	kind := kindOfPoints(core.OneOf(c, pointNames...))
	c.Punct(":")
	n := c.Int(0)
	return func() {
		for _, id := range ids {
			u := f.who(id)
			if why := u.whyUntouched(kind, noSave, nil); n > 0 && !why.IsZero() {
				f.logUntouched(u, kind, why)
			} else {
				f.setPoints(id, kind, n)
			}
		}
	}
}

// requireMobile states what keeps a combatant from moving (6.3, 8.7, 8.10, 12.10).
func requireMobile(c *core.Call, u unit) {
	c.Require(!u.Is(restrained), "6.3", "horror.restrained", u.Said())
	c.Require(!u.Is(grappled), "12.10", "grapple.cannot_move", u.Said())
	for _, name := range []core.StatusName{held, halted} {
		if u.Is(name) {
			c.Require(false, "8.7", "points.cannot_move", u.Said(), view.Term("status", name))
		}
	}
	c.Require(!u.Is(prone), "8.10", "points.is_prone", u.Said())
}

func (u unit) mobile() bool {
	return !u.Is(restrained) && !u.Is(grappled) && !u.Is(held) && !u.Is(halted) && !u.Is(prone)
}

// requireAttributes refuses a check that uses an absent attribute (8.8).
func requireAttributes(c *core.Call, u unit, used ...attribute) {
	for _, a := range used {
		if u.lacks(a) {
			c.Require(false, "8.8", "points.absent", u.Said(), view.Term("field", a))
		}
	}
}
