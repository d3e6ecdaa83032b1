package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A flurry is what is left of an action that gives several attacks with one weapon (12.9).
type flurry struct {
	Weapon string `json:"weapon,omitempty"`
	Left   int    `json:"left,omitempty"`
}

// flurryWeapon returns the weapon with which u may attack again at no cost, if there is one.
func (f fight) flurryWeapon(u unit) (w weapon, ok bool) {
	rest := u.ThisRound.Flurry
	if rest.Left <= 0 || u.id != f.flow().Actor {
		return w, false
	}
	i := slices.Index(namesOf(u.Weapons), rest.Weapon)
	if i < 0 {
		return w, false
	}
	return u.Weapons[i], true
}

// mayAttack reports whether the actor has an action for an attack, or an attack that is paid for.
func (f fight) mayAttack(actor unit) bool {
	_, paid := f.flurryWeapon(actor)
	return paid || f.flow().hasStandard()
}

// keepFlurry notes how many attacks the actor's action still gives.
func (f fight) keepFlurry(id view.ID, rest flurry) {
	if rest.Left <= 0 {
		rest = flurry{}
	}
	if id == f.flow().Actor && rest != f.who(id).ThisRound.Flurry {
		f.edit(id).ThisRound.Flurry = rest
	}
}

// keywords holds what a weapon's keywords add to a strike (12.11).
type keywords struct {
	searing int      // the most damage that is aggravated
	bolt    int      // more of it that is, if the target's armor is thin
	stun    delivery // it lands only with a heavy blow
	// unannounced is set when a burst catches someone whom the players have not located. They read nothing of it.
	unannounced bool
}

// addKeywords gives a strike what its weapon's keywords do (12.11).
func (k *strike) addKeywords(w weapon) {
	if w.Energy {
		k.searing = max(w.Damage, 0) / 2
		if len(k.with.Types) == 0 {
			k.with.Types = []horror.DamageType{horror.Energy}
		}
	}
	if w.Bolt {
		k.bolt = w.Size / 2
	}
	if w.Mighty && k.target.id != 0 && k.target.Mod(parryMod) > 0 {
		k.add(min(w.Size/2, k.target.defenceOfKinds(k.ranged, blockDefence, shieldDefence)), "keyword.part_mighty")
	}
	if w.Stun && w.Damage > 0 {
		k.stun = delivery{affliction: affliction{Doses: []dose{{dizzy, w.Damage}}, Save: fortitude}, traits: w.Traits, halved: k.Halved}
	}
}

// searingOn is how much of the damage that gets through to a target is aggravated.
func (k *strike) searingOn(target unit) int {
	if k.searing+k.bolt == 0 {
		return 0
	}
	aggravated, whole, pierce := 0, target.protectionAgainst(k.ranged), target.pierceOf(&k.with)
	if emptied, _ := whole.Pierced(pierce); emptied || !target.Energyproof {
		aggravated = k.searing
	}
	// Pierce takes a shield first, and a shield does not count against a bolt.
	if k.bolt > 0 && min(whole.Solid-pierce, target.defenceOfKinds(k.ranged, armorDefence, naturalDefence)) < k.weaponDamage {
		aggravated += k.bolt
	}
	return aggravated
}

// stunnedBy reports whether this much damage from a stunning weapon makes the unit dizzy.
func (u unit) stunnedBy(damage int) bool { return damage > max(u.size(), u.attribute(stamina)) }

func (u unit) burstWeapons() []weapon {
	return slices.DeleteFunc(slices.Clone(u.Weapons), func(w weapon) bool { return !w.Burst })
}

// burst is the guard of an attack on a target and on everyone near it. A card may use any weapon that it does not list.
func (f fight) burst(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.afford(c, u, standardAction)
	able := u.burstWeapons()
	c.Require(u.IsCard() || len(able) > 0, "12.11", "keyword.no_burst_weapon", u.Said())
	aimed := f.aimAtTarget(c, u, f.readOther(c, u))
	w := f.readArms(c, u, append(able, u.usualWeapon())[0])
	c.Require(w.Burst || u.IsCard() && w.Pool == nil, "12.11", "keyword.no_burst", w.said())
	requireReach(c, u, w, aimed)
	f.requireLine(c, u, aimed.at)
	return func() {
		aims := f.burstAims(u, w, aimed)
		c.Log("keyword.log_bursts", u.Said(), aimed.said())
		f.Spend(u.id, w.Spends)
		for i, each := range aims {
			k := f.burstStrike(f.who(u.id), w, each, len(aims), explains(c))
			k.unannounced = i > 0 && !c.Quiet && f.hiddenFromPlayers(each.target)
			if i == 0 {
				k.showBurstOdds(c, aims[1:])
			}
			f.announceShot(c, k, i)
			f.resolveStrike(c, k, "horror.roll_attack")
			f.edit(u.id).WillAttack = false // it pays for one roll
		}
		f.afterAttack(u.id)
		pay()
	}
}

// showBurstOdds names the extra targets before the odds against the first, since a friend may be among them.
func (k *strike) showBurstOdds(c *core.Call, extras []aim) {
	if !c.Previewing || len(extras) == 0 {
		k.showOdds(c, 1)
		return
	}
	caught := make([]unit, len(extras))
	for i, each := range extras {
		caught[i] = each.target
	}
	if odds := k.odds(1); odds.IsZero() {
		c.Odds("keyword.odds_catches", sayFew(caught))
	} else {
		c.Odds("keyword.odds_burst", sayFew(caught), odds)
	}
}

// announceShot says whom the nth roll of a burst is for.
func (f fight) announceShot(c *core.Call, k *strike, n int) {
	if c.Previewing {
		k.parts = slices.Insert(k.parts, 0, view.Say("keyword.part_at", k.target.Said()))
	}
	switch {
	case k.unannounced:
		f.LogGM("horror.log_attacks", k.who.Said(), k.target.Said())
	case n > 0:
		f.Log("horror.log_attacks", k.who.Said(), k.target.Said())
	}
}

// burstAims lists a burst's target, then the others whom it catches, in the order listed. In a PC's burst those whom the
// players have not located come last, so that each roll that a player gives goes to the target that it was made for.
func (f fight) burstAims(u unit, w weapon, aimed aim) []aim {
	aims, radius := []aim{aimed}, float64(horror.BurstRadius(u.attribute(dexterity)))
	for other := range f.all {
		if len(aims) <= horror.MostBurstExtras && other.isNot(u) && other.isNot(aimed.target) && other.Alive() &&
			other.metresTo(aimed.target) <= radius && !f.isCut(u.At, other.At) && (u.IsCard() || w.reaches(u.metresTo(other))) {
			aims = append(aims, aim{target: other, at: other.At, location: horror.Best(f.aimedLocation(u, other), horror.Vague)})
		}
	}
	if u.Side == view.PC {
		slices.SortStableFunc(aims[1:], func(a, b aim) int {
			return core.OneIf(f.hiddenFromPlayers(a.target)) - core.OneIf(f.hiddenFromPlayers(b.target))
		})
	}
	return aims
}

// burstStrike is one attack of a burst that has this many targets.
func (f fight) burstStrike(u unit, w weapon, aimed aim, targets int, explained bool) *strike {
	k := f.weaponStrike(u, w, aimed, explained)
	k.add(horror.BurstDice, "keyword.part_burst")
	k.add(1-targets, "keyword.part_targets")
	return k
}
