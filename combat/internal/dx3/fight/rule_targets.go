package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

// rangeOf returns how far a combo reaches. One aimed at the scene reaches all of it unless a range is stated.
func (k *combo) rangeOf() int {
	if k.Reach < 0 && (k.Aim == power.AimScene || k.Aim == power.AimSceneSelect) {
		return power.Unlimited
	}
	return max(k.Reach, 0)
}

// outOfReach returns the rule that keeps u from aiming k at a target, if any (4.1).
func (k *combo) outOfReach(u, target unit) *view.Refusal {
	metres := u.At.Metres(target.At)
	switch {
	case metres > k.rangeOf():
		return core.Broken("4.1", "dx3.target.range", target.Said(), view.Number(metres), power.SayRange(k.rangeOf()))
	case metres == 0 && k.defies(power.BarredClose):
	case metres == 0 && k.NotClose:
		return core.Broken("4.1", "dx3.target.not_close", k.said())
	case metres == 0 && k.weapon != nil && k.weapon.NotClose:
		return core.Broken("4.1", "dx3.target.not_close", view.Text(k.weapon.Name))
	}
	return nil
}

func (k *combo) reaches(u, target unit) bool {
	metres := u.At.Metres(target.At)
	return metres <= k.rangeOf() && (metres > 0 || k.defies(power.BarredClose) || !k.NotClose && (k.weapon == nil || !k.weapon.NotClose))
}

// targets turns those named into those affected, and states the rules on choosing them (4.7).
// An attack spares its user.
func (f fight) targets(c *core.Call, u unit, k *combo, named []view.ID, attacking bool) []view.ID {
	c.Require(!attacking || !f.inScene(), "9.4", "dx3.scene.no_fight")
	kind := cmp.Or(k.Aim, power.AimSingle)
	for _, id := range named {
		target := f.who(id)
		if !target.Alive() && (attacking || !k.raises(target) && (id != u.id || !k.suitsState(u))) {
			c.Fail("dx3.not_up", target.Said(), view.Term("state", target.State))
		}
		if k.announced || kind == power.AimScene {
			continue
		}
		if kind != power.AimArea {
			c.Require(id != u.id || !attacking, "4.7", "dx3.target.self", u.Said())
			c.Require(id == u.id || !target.Is(power.Stealth), "5.10", "dx3.target.stealth", target.Said())
		}
		if id != u.id || attacking {
			c.RequireUnbroken(k.outOfReach(u, target))
		}
		if kind == power.AimArea || kind == power.AimAreaSelect {
			c.Require(target.beside(f.who(named[0])), "4.7", "dx3.target.one_engagement")
		}
	}
	if k.announced {
		return named
	}
	swept := func(test func(unit) bool) []view.ID {
		return f.where(func(other unit) bool { return other.Alive() && (other.id != u.id || !attacking) && test(other) })
	}
	switch kind {
	case power.AimSelf:
		c.Require(slices.Equal(named, []view.ID{u.id}), "4.7", "dx3.target.only_self", k.said())
	case power.AimSingle:
		c.Require(len(named) == 1, "4.7", "dx3.target.too_many", view.Number(1))
	case power.AimSome:
		c.Require(len(named) <= k.Count, "4.7", "dx3.target.too_many", view.Number(k.Count))
	case power.AimArea:
		return swept(func(other unit) bool {
			return slices.ContainsFunc(named, func(id view.ID) bool { return other.beside(f.who(id)) })
		})
	case power.AimScene:
		return swept(func(other unit) bool { return k.reaches(u, other) })
	case power.AimAreaSelect, power.AimSceneSelect:
	}
	return named
}
