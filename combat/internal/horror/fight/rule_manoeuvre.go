package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

var untilNextTurn = core.Timer{Until: core.UntilStart}

// meleeWeapons lists those of the unit's weapons that can go all out or charge, or else its fists.
func (u unit) meleeWeapons() []weapon {
	if own := slices.DeleteFunc(slices.Clone(u.Weapons), func(w weapon) bool { return w.skill().ranged() }); len(own) > 0 {
		return own
	}
	return []weapon{fists}
}

// readOnslaught reads the target and the weapon of either attack of 8.9.
func (f fight) readOnslaught(c *core.Call, u unit) (aim, weapon) {
	c.Require(!u.Is(fatigue), "8.7", "manoeuvre.tired", u.Said())
	aimed := f.aimAtTarget(c, u, f.readOther(c, u))
	w := f.readArms(c, u, u.meleeWeapons()[0])
	f.requireLine(c, u, aimed.at)
	c.Require(!w.skill().ranged(), "8.9", "manoeuvre.not_melee", w.said())
	return aimed, w
}

// onslaught trades base defence for as many dice, and makes the attack with those and the extra ones (8.9, 12.9).
func (f fight) onslaught(c *core.Call, id view.ID, w weapon, aimed aim, traded, extra int) {
	if traded > 0 {
		f.Modify(id, core.Mod{Stat: baseMod, Amount: -traded, Timer: untilNextTurn})
	}
	k := f.weaponStrike(f.who(id), w, aimed, explains(c))
	k.add(traded, "manoeuvre.part_traded")
	k.add(extra, "manoeuvre.part_charge")
	f.swing(c, k, w, aimed)
}

func (f fight) allOut(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.afford(c, u, standardAction)
	aimed, w := f.readOnslaught(c, u)
	requireReach(c, u, w, aimed)
	return func() {
		f.logIfLocated(u, view.Say("manoeuvre.log_allout", u.Said()))
		f.onslaught(c, u.id, w, aimed, horror.AllOutTrade(u.attribute(strength), u.baseDefence()), 0)
		pay()
	}
}

func (f fight) charge(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.affordAll(c, u, standardAction, moveAction)
	requireMobile(c, u)
	aimed, w := f.readOnslaught(c, u)
	stop, metres := f.plotCharge(c, u, aimed.target, w.reach())
	c.Path(u.At, stop)
	c.Require(!u.speedKnown() || metres <= float64(u.speed()), "8.9", "manoeuvre.too_far", u.Said(), sayMetres(metres), view.Number(u.speed()))
	return func() {
		f.edit(u.id).At = stop
		c.LogPlace(u.id, view.Say("manoeuvre.log_charges", u.Said(), core.Coordinates(stop)))
		if stop != u.At {
			f.passAlong(u.id, []view.Point{u.At, stop}, u.Is(sneaking) && !horror.Creeps(metres, u.speed()))
		}
		if horror.Hurries(metres, u.speed()) {
			f.addCue(u.id, hurriedCue)
		}
		// During the charge, either of the two may have found the other.
		aimed.target = f.who(aimed.target.id)
		aimed.location = horror.Best(f.aimedLocation(f.who(u.id), aimed.target), horror.Vague)
		f.onslaught(c, u.id, w, aimed, horror.ChargeTrade(metres, u.attribute(strength), u.baseDefence()), u.ExtraDice[chargeDice])
		pay()
	}
}

// plotCharge returns where a straight run brings the target within reach, and how long the run is. Places are
// in whole metres, so the stop is the first one round the exact point that is in reach and clear of walls.
func (f fight) plotCharge(c *core.Call, u, target unit, reach int) (stop view.Point, metres float64) {
	way, rise := offset(u.At, target.At), target.Height-u.Height
	metres, reachable := horror.Charge(way, rise, reach)
	c.Require(reachable, "8.9", "manoeuvre.too_high", target.Said(), view.Number(reach))
	if metres == 0 {
		return u.At, 0
	}
	for _, step := range way.Stops(metres) {
		stop = view.Point{X: u.At.X + step.X, Y: u.At.Y + step.Y}
		if offset(stop, target.At).Slant(rise) <= float64(reach) && f.isClearStop(u.At, stop, target.At) {
			return stop, metres
		}
	}
	c.Require(false, "8.9", "manoeuvre.no_room", u.Said(), target.Said())
	return stop, metres
}

func (f fight) isClearStop(from, stop, goal view.Point) bool {
	_, before := f.barrier(from, stop)
	_, inside := f.wallAt(stop)
	_, after := f.barrier(stop, goal)
	return !before && !inside && !after
}

// delay lowers the actor's initiative for good, and hands the turn to whoever now comes first (8.10).
func (f fight) delay(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	c.Require(u.id == f.flow().Actor, "6.3", "horror.not_their_turn", u.Said())
	c.Require(len(f.flow().Spent) == 0, "8.10", "manoeuvre.has_acted", u.Said())
	n := c.Signed()
	c.Require(n < u.initiative(), "8.10", "manoeuvre.not_lower", u.Said(), view.Number(u.initiative()))
	return func() {
		f.edit(u.id).Rolled = new(core.Clamp(n - u.initiativeShift()))
		c.Log("manoeuvre.log_delays", u.Said(), view.Number(n))
		if f.flow().Instigator == u.id {
			f.editFlow().Instigator = 0
		}
		if next := f.upNext(); next != 0 && u.id == f.flow().Actor && f.flow().queues(f.who(next), f.who(u.id)) < 0 {
			f.passTurn()
		}
	}
}

// takeAim is the guard of aim (8.10).
func (f fight) takeAim(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay, dice := f.afford(c, u, standardAction), horror.AimDice
	target := f.aimAtTarget(c, u, f.readOther(c, u)).target
	if c.Keyword("full") {
		pay, dice = f.affordAll(c, u, actions...), horror.FullAimDice
	}
	return func() {
		status := core.Status{Name: aiming, Of: target.id, Rank: min(u.aimOn(target)+dice, horror.MostAimDice)}
		f.edit(u.id).putManaged(status, false) // otherwise paying for the action would log the end of the aim
		pay()
		f.edit(u.id).putManaged(status, true)
		f.logIfLocated(u, view.Say("manoeuvre.log_aims", u.Said(), target.Said(), view.Number(status.Rank)))
	}
}

// aimOn is the dice that the unit has gained by aiming at this target.
func (u unit) aimOn(target unit) int {
	if s, _ := u.Status(aiming); s.Of == target.id {
		return s.Rank
	}
	return 0
}

func (w weapon) takesAim() bool { return w.skill() == firearms || w.skill() == archery }

// addAim raises the dice and the cap of a shot. A card's weapon is unknown, so any from afar counts.
func (k *strike) addAim(w weapon, aimed aim) {
	if dice := k.who.aimOn(aimed.target); dice > 0 && !aimed.guessed && (w.takesAim() || k.card && k.ranged) {
		k.add(dice, "manoeuvre.part_aim")
		k.cap += dice
	}
}

func (f fight) endAim(id view.ID) { f.Lift(id, aiming) }

// parry is the guard of parry. A card may give the number, since its skills are unknown (8.10).
func (f fight) parry(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.afford(c, u, moveAction)
	dice := u.parryDice()
	if u.IsCard() && c.More() {
		dice = c.Int(0)
	}
	return func() {
		pay()
		f.logIfLocated(u, view.Say("manoeuvre.log_parries", u.Said()))
		if more := dice - u.Mod(parryMod); more > 0 { // a second parry adds nothing to the first
			f.Modify(u.id, core.Mod{Stat: parryMod, Amount: more, Timer: untilNextTurn})
		}
	}
}

// drop is the guard of dropping prone, which costs no action and needs no turn (8.10).
func (f fight) drop(c *core.Call) core.Effect {
	u := f.doer(c)
	requireUp(c, u)
	c.Require(!u.Is(prone), "8.10", "manoeuvre.is_prone", u.Said())
	return func() { f.Inflict(u.id, core.Status{Name: prone, Managed: true}) }
}

func (f fight) stand(c *core.Call) core.Effect {
	u := f.ableDoer(c)
	c.Require(u.Is(prone), "8.10", "manoeuvre.not_prone", u.Said())
	pay := f.afford(c, u, moveAction)
	return func() {
		pay()
		f.Lift(u.id, prone)
	}
}

// proneCover is the cover that lying prone gives (8.10).
func (u unit) proneCover() split {
	if !u.Is(prone) {
		return split{}
	}
	return split{Melee: -horror.ProneDice, Ranged: horror.ProneDice}
}
