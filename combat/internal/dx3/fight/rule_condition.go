package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// Circumstances are what conditions are judged by (8.11). They become known one after another as a command is
// read, and a condition on a part that is still missing is left for later.
type circumstances struct {
	fight
	user   unit
	combo  *combo
	attack *attack
	target *fate
	power  string // This names the power whose conditions are judged.
}

// fails reports whether the condition is known not to hold.
func (s circumstances) fails(c power.Condition) bool {
	certain := true
	for choice := range c.Choices {
		holds, known := s.judge(choice)
		if holds && known {
			return c.Not
		}
		certain = certain && known
	}
	return certain && !c.Not
}

func (s circumstances) judge(c power.Condition) (holds, known bool) {
	switch {
	case c.Topic == power.OfSelf && s.user.id != 0:
		return s.describes(c.Word, s.user) || s.combo != nil && s.combo.prepares(c.Name), true
	case c.Topic == power.OfRound && s.user.id != 0:
		return c.Name == strconv.Itoa(s.flow().Round), true
	case c.Topic == power.OfTarget && s.target != nil:
		return c.Name == power.Guarded && s.target.guarded || s.describes(c.Word, s.who(s.target.bearer)), true
	case c.Topic == power.OfCombo && s.combo != nil:
		return s.combo.joins(s.power, c.Name), true
	case c.Topic == power.OfWeapon:
		return s.judgeWeapon(c.Name)
	case c.Topic == power.OfAttacker && s.attack != nil && s.Has(s.attack.By):
		return s.describes(c.Word, s.who(s.attack.By)), true
	case c.Topic != power.OfAttack || s.attack == nil:
		return false, false
	case c.Name == power.Single || c.Name == power.Area:
		return s.attack.isWide() == (c.Name == power.Area), true
	case c.Name == power.Powered:
		return s.attack.Powered, s.attack.Powered || !s.isAnnounced(s.attack)
	}
	// Only the table knows the skill of an announced attack.
	return power.Fits(dx3.Skill(c.Name), s.attack.Deed.Skill), !s.isAnnounced(s.attack)
}

// judgeWeapon judges a word by the weapon of the attack: the combo's own, or else the pending one. The weapon is
// unknown where its numbers are part of a total that a player or a sheet gave.
func (s circumstances) judgeWeapon(word string) (holds, known bool) {
	k, a := s.combo, s.attack
	switch {
	case k != nil && k.armed && k.weapon != nil:
		return s.user.callsWeapon(k.weapon.Name, word), true
	case k != nil && k.armed:
		return false, !k.announced && !k.unarmed && !k.isPrinted()
	case a == nil || !s.Has(a.By):
		return false, false
	case a.Weapon == "":
		return false, !s.isAnnounced(a) && a.Deed.Skill.Family() != dx3.Melee
	}
	return s.who(a.By).callsWeapon(a.Weapon, word), true
}

// callsWeapon reports whether the word is the name or a tag of u's weapon, or of u's power that makes it.
func (u unit) callsWeapon(name, word string) bool {
	if w := u.weapon(name); w != nil && slices.ContainsFunc(w.Tags, func(tag string) bool { return words.Same(tag, word) }) {
		return true
	}
	return words.Same(name, word) || u.made(name) != nil && slices.ContainsFunc(u.Powers, func(p power.Power) bool {
		return answersTo(&p, word) && slices.Contains(creations(&p), name)
	})
}

// answersTo reports whether the word is a tag of the power or its name, which may leave off an ending such as
// ":Salamander" or "(Salamander)".
func answersTo(p *power.Power, word string) bool {
	return isCalled(p.Name, word) || slices.ContainsFunc(p.Tags, func(tag string) bool { return words.Same(tag, word) })
}

// isCalled reports whether the word is a power's name, with or without its ending.
func isCalled(name, word string) bool {
	stem := name
	if end := strings.IndexAny(stem, ":：(（"); end > 0 {
		stem = strings.TrimSpace(stem[:end])
	}
	return words.Same(name, word) || words.Same(stem, word)
}

// describes reports whether a word is true of a combatant.
func (s circumstances) describes(w power.Word, u unit) bool {
	switch w.Name {
	case power.Moved:
		return s.flow().Turn.Of == u.id && s.flow().Turn.Moved
	case power.Roamed:
		return u.Roamed
	case power.Wounded:
		return u.HP < u.maxHP()
	case power.Fighting:
		return !s.inScene() && s.flow().Phase != view.Over
	case power.Acted:
		return u.Turn == view.Acted
	case power.Other:
		return u.id != s.user.id
	case power.Troop:
		return u.Troop
	case power.Down:
		return u.State == view.Down
	case power.Ailing:
		return slices.ContainsFunc(u.Statuses, power.IsBad)
	case power.Hit, power.Dodged:
		return s.faredAs(w.Name, u.id)
	case power.Ally:
		return s.user.id != 0 && (u.Side == view.Enemy) == (s.user.Side == view.Enemy)
	case power.Engaged:
		return s.user.id != 0 && u.beside(s.user)
	}
	if _, bears := u.Bears(w.Status()); bears || u.made(w.Name) != nil || u.equipsTagged(w.Name) {
		return true
	}
	return u.bearsPower(w.Name) || slices.ContainsFunc(u.Mods, func(m core.Mod) bool { return words.Same(m.From, w.Name) })
}

// bearsPower reports whether anything that the named power gave to u still lasts.
func (u unit) bearsPower(name string) bool {
	for timer := range u.Timers {
		if isCalled(timer.Power, name) {
			return true
		}
	}
	return false
}

// faredAs reports whether a target of the attack was hit, or has dodged. Neither holds before it has reacted.
func (s circumstances) faredAs(word string, id view.ID) bool {
	a := cmp.Or(s.attack, s.flow().Attack)
	if a == nil {
		return false
	}
	t := a.target(id)
	if word == power.Dodged {
		return t != nil && t.Reaction == dodged && !a.hits(*t)
	}
	return t != nil && a.hits(*t) || slices.ContainsFunc(a.Covers, func(c cover) bool { return c.By == id })
}

// joins reports whether the word is true of the company that the named power has in the combo. A ready-made combo
// is only a name for its powers, so it is no company for them, nor they for it.
func (k *combo) joins(own, word string) bool {
	others := slices.DeleteFunc(slices.Clone(k.used()), func(p *power.Power) bool { return p.Name == own })
	if word != power.Alone {
		return slices.ContainsFunc(others, func(p *power.Power) bool { return answersTo(p, word) })
	}
	if len(k.names) == 1 && k.names[0] == own {
		return true
	}
	return !slices.ContainsFunc(others, func(p *power.Power) bool { return !isReadyMade(p) && p.Timings()&k.timings != 0 })
}

func isReadyMade(p *power.Power) bool { return len(p.Combine)+len(p.Members) > 0 }

// prepares reports whether the combo has a member of this name that comes before it, as a minor action does. The
// sheet has counted that member's grant already.
func (k *combo) prepares(name string) bool {
	return slices.ContainsFunc(k.members, func(p *power.Power) bool { return words.Same(p.Name, name) && p.Timings()&k.timings == 0 })
}

// unmet returns a refusal that names the first of the requirements to fail, if any does.
func (s circumstances) unmet(requirements ...power.Requirement) *view.Refusal {
	for _, r := range requirements {
		s.power = r.Power
		for c := range r.All {
			if s.fails(c) {
				return core.Broken("8.11", "dx3.requires.unmet", view.Text(r.Power), c.Said())
			}
		}
	}
	return nil
}

// allow reports whether an outcome's conditions hold.
func (s circumstances) allow(d *power.Declared) bool {
	s.power = d.Power
	for c := range d.Conditions {
		if s.fails(c) {
			return false
		}
	}
	return true
}

// judgeConditions judges all that is known of a combo before it has targets. Missing company is kept apart from
// other faults, since a list of powers to combine must still offer the power.
func (f fight) judgeConditions(k *combo, u unit) {
	company := circumstances{fight: f, combo: k}
	k.Then = slices.DeleteFunc(k.Then, func(d power.Declared) bool { return d.Given != nil && !company.allow(&d) })
	k.lonely = company.unmet(k.Requires...)
	if len(k.Requires) == 0 || k.broken != nil || f.isLull() {
		return
	}
	now := circumstances{fight: f, user: u, combo: k, attack: f.flow().Attack}
	for _, r := range k.Requires {
		own := *r.Conditions
		own.With = nil
		if k.broken == nil {
			k.broken = now.unmet(power.Requirement{Power: r.Power, Conditions: &own})
		}
		if k.broken == nil && own.NeedsAttack() && now.attack == nil && !k.timings.Has(power.AtMajor) {
			k.breaks("8.11", "dx3.attack.none")
		}
	}
}

// judgeWeapon judges the conditions on the weapon, once an attack has settled on one.
func (k *combo) judgeWeapon(u unit) {
	for _, r := range k.Requires {
		if k.broken == nil && len(r.Weapon) > 0 {
			own := power.Requirement{Power: r.Power, Conditions: &power.Conditions{Weapon: r.Weapon}}
			k.broken = circumstances{user: u, combo: k}.unmet(own)
		}
	}
}

// unmetBy returns the condition that keeps u from aiming the combo at a target, if any.
func (f fight) unmetBy(u unit, k *combo, target view.ID) *view.Refusal {
	if len(k.Requires) == 0 {
		return nil
	}
	return circumstances{fight: f, user: u, combo: k, target: &f.presentFates([]view.ID{target})[0]}.unmetOf(power.OfTarget)
}

// unmetOf is unmet for the combo's conditions on one topic, which is the target or the attack.
func (s circumstances) unmetOf(topic power.Topic) *view.Refusal {
	for _, r := range s.combo.Requires {
		own := power.Conditions{Target: r.Target}
		if topic == power.OfAttack {
			own = *r.OnAttack()
		}
		if refusal := s.unmet(power.Requirement{Power: r.Power, Conditions: &own}); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (f fight) requireTargets(c *core.Call, u unit, k *combo, targets ...view.ID) {
	for _, id := range targets {
		c.RequireUnbroken(f.unmetBy(u, k, id))
	}
}

// defies reports whether the combo can be used in spite of an obstacle (8.13).
func (k *combo) defies(o power.Obstacle) bool { return slices.Contains(k.Despite, o) }

// defences returns those that the attack leaves to the combo's user.
func (k *combo) defences(a *attack) power.Defences {
	left := a.Leaves()
	left.Dodge, left.Guard = left.Dodge || k.defies(power.BarredDodge), left.Guard || k.defies(power.BarredGuard)
	return left
}

// stifledBy reports whether Pressure keeps u from using the combo as an auto action. It bars each power by itself,
// so one that defies it does not carry the others.
func (k *combo) stifledBy(u unit) bool {
	defies := func(p *power.Power) bool { return slices.Contains(p.At(u.Erosion).Despite, power.UnderPressure) }
	return u.Is(power.Pressure) && !slices.ContainsFunc(k.parts, func(p *power.Power) bool { return isReadyMade(p) && defies(p) }) &&
		slices.ContainsFunc(k.used(), func(p *power.Power) bool { return !isReadyMade(p) && !defies(p) })
}

// suitsState reports whether u is in a state to use the combo.
func (k *combo) suitsState(u unit) bool {
	return u.up() || u.State == view.Down && (k.revives() || k.defies(power.WhileDown)) || u.State == view.Dead && u.Present() && k.defies(power.WhileDead)
}

// reactsBerserk reports whether u has a power that it can react with now, although it is Berserk.
func (f fight) reactsBerserk(u unit) bool {
	return slices.ContainsFunc(u.Powers, func(p power.Power) bool {
		k := f.combine(u, []string{p.Name})
		return k.defies(power.UnderBerserk) && k.broken == nil && k.Cover == "" && (k.timings.Has(power.AtReaction) || power.IsSome(k.Guard))
	})
}

func requireComposure(c *core.Call, u unit, k *combo) {
	c.Require(!u.Is(power.Berserk) || k.defies(power.UnderBerserk), "5.5", "dx3.react.berserk", u.Said())
}
