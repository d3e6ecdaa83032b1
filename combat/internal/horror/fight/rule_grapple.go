package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// grappled is a status whose rank is the attack dice lost, and which is aimed at the grappler (12.10).
// A second win adds held, aimed likewise, which tells it from the held that points bring on.
const grappled core.StatusName = "grappled"

const contestRoll = "grapple.roll"

// grappler returns who has the unit in a grip, or 0.
func (u unit) grappler() view.ID {
	s, _ := u.Status(grappled)
	return s.Of
}

// pinned reports whether a grappler holds the unit fast.
func (u unit) pinned() bool {
	s, _ := u.Status(held)
	return s.Of != 0
}

func (f fight) victimsOf(grappler unit) []unit {
	return f.where(func(u unit) bool { return u.grappler() == grappler.id })
}

// allowForGrapples takes the solid group from the defence against a grab, and base defence from one who wrestles with another.
func (f fight) allowForGrapples(k *strike) {
	whole := &k.defence.whole
	if k.grabs {
		k.note(whole.Solid > 0, "grapple.part_no_solid", 0)
		whole.Solid = 0
	}
	if base := k.target.baseDefence(); whole.Agile > 0 && base > 0 && f.distracted(k.target, k.who) {
		k.note(true, "grapple.part_distracted", 0)
		whole.Agile = max(whole.Agile-base*(1+core.OneIf(k.target.Is(defending))), 0)
	}
}

// distracted reports whether a grapple with someone else costs the defender its base defence.
func (f fight) distracted(defender, attacker unit) bool {
	if defender.grappler() == attacker.id || attacker.grappler() == defender.id {
		return false
	}
	return defender.Is(grappled) || slices.ContainsFunc(f.Units, func(u core.Unit) bool {
		s, _ := u.Condition.(*condition).Status(grappled)
		return s.Of == defender.id
	})
}

// grapple is the guard of both steps: seizing a target, and holding fast one who is already seized.
func (f fight) grapple(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.afford(c, u, standardAction)
	requireUnheld(c, u)
	requireAttributes(c, u, strength)
	target := f.readOther(c, u)
	if !target.up() {
		c.Fail("horror.not_up", target.Said(), view.Term("state", target.State))
	}
	if target.grappler() == u.id {
		c.Require(!target.pinned(), "12.10", "grapple.held_already", target.Said())
		return func() {
			c.Log("grapple.log_tightens", u.Said(), target.Said())
			f.tighten(c, u, target)
			pay()
		}
	}
	aimed := f.aimAtTarget(c, u, target)
	c.Require(!target.Is(grappled), "12.10", "grapple.taken", target.Said())
	requireReach(c, u, fists, aimed)
	f.requireLine(c, u, aimed.at)
	return func() {
		c.Log("grapple.log_grabs", u.Said(), target.Said())
		f.seize(c, f.grabStrike(u, aimed, explains(c)))
		f.afterAttack(u.id)
		pay()
	}
}

// grabStrike is the harmless attack that starts a grapple.
func (f fight) grabStrike(u unit, aimed aim, explained bool) *strike {
	k := newStrike(gripPool(u, explained), horror.Bashing, impact{}, noCap)
	k.grabs = true
	k.markOwnPool()
	f.addDefence(k, aimed.target)
	k.Halved = aimed.location != horror.Precise
	k.note(k.Halved, "horror.part_halved", 0)
	return k
}

// seize rolls the attack and, after a hit, the contest.
func (f fight) seize(c *core.Call, k *strike) {
	if c.Previewing && !k.card && !k.target.IsCard() {
		grip, struggle := wrestlers(k.who, k.target, false)
		hit := k.chanceToHit(new(k.dice().Odds()))
		c.Odds("grapple.odds_seizes", core.Chance(hit), core.Chance(hit*grip.chanceToBeat(&struggle, 1)))
	}
	// Whoever leaves the attack to the program cannot know if it hits, so a preview asks for the contest too.
	if hit := k.score(f.rollStrike(c, k, "grapple.roll_grab")) > 0; !hit && (!c.Previewing || !k.byChance) {
		c.IgnoreRolls()
		f.logMiss(k)
		return
	}
	grip, struggle := wrestlers(f.who(k.who.id), f.who(k.target.id), explains(c))
	margin := f.wrestle(c, &grip, &struggle)
	if margin <= 0 {
		f.logIfLocated(k.target, view.Say("grapple.log_resists", k.target.Said(), k.who.Said()))
		return
	}
	f.letGo(k.target.id) // of another's grip, if the GM has overruled that
	f.putGrip(k.target, core.Status{Name: grappled, Managed: true, Rank: margin, Of: k.who.id})
}

// putGrip puts on a status that is aimed at the grappler.
func (f fight) putGrip(victim unit, s core.Status) {
	f.PutStatus(victim.id, s)
	f.logGrip("log.status_on", victim, s)
}

func (f fight) liftGrip(victim unit, name core.StatusName) {
	if s, has := victim.Status(name); has {
		f.edit(victim.id).putManaged(s, false)
		f.logGrip("log.status_off", victim, s)
	}
}

// logGrip tells even players who do not know the grappler that its grip has changed.
func (f fight) logGrip(key string, victim unit, s core.Status) {
	if f.Quiet {
		return
	}
	full := view.Say(key, victim.Said(), f.SayStatus(s))
	if f.Unit(s.Of).Hidden() {
		f.LogBoth(full, view.Say(key, victim.Said(), s.Said()))
	} else {
		f.LogBoth(full, full)
	}
}

func (f fight) tighten(c *core.Call, u, victim unit) {
	grip, struggle := wrestlers(u, victim, explains(c))
	showWrestlingOdds(c, &grip, &struggle)
	if f.wrestle(c, &grip, &struggle) <= 0 {
		f.logIfLocated(victim, view.Say("grapple.log_resists", victim.Said(), u.Said()))
		return
	}
	f.putGrip(victim, core.Status{Name: held, Managed: true, Of: u.id})
}

// escape is the guard of the victim's own contest, which undoes one step.
func (f fight) escape(c *core.Call) core.Effect {
	u := f.ableDoer(c)
	if !u.Is(grappled) {
		c.Fail("grapple.not_grappled", u.Said())
	}
	pay := f.afford(c, u, standardAction)
	if u.lacks(dexterity) {
		requireAttributes(c, u, strength)
	}
	return func() {
		defer pay()
		f.logIfLocated(u, view.Say("grapple.log_struggles", u.Said()))
		if u.grappler() == 0 { // the players do not know the grappler, so their fight has only this roll
			own := strugglePool(u, explains(c))
			own.roll(c, contestRoll)
			return
		}
		grip, struggle := wrestlers(f.who(u.grappler()), u, explains(c))
		showWrestlingOdds(c, &struggle, &grip)
		switch {
		case f.wrestle(c, &struggle, &grip) <= 0:
			f.logIfLocated(u, view.Say("grapple.log_stays", u.Said()))
		case u.pinned():
			f.unpin(u.id)
		default:
			f.letGo(u.id)
		}
	}
}

// release is the guard of letting go, of one victim or of all. It costs no action and needs no turn.
func (f fight) release(c *core.Call) core.Effect {
	u := f.doer(c)
	victims := f.victimsOf(u)
	if len(victims) == 0 {
		c.Fail("grapple.holds_nobody", u.Said())
	}
	if c.More() {
		victims = []unit{f.readOther(c, u)}
		if victims[0].grappler() != u.id {
			c.Fail("grapple.not_theirs", u.Said(), victims[0].Said())
		}
	}
	return func() {
		for _, victim := range victims {
			f.letGo(victim.id)
		}
	}
}

// unpin ends a grappler's hold. The victim stays held if its points call for that.
func (f fight) unpin(id view.ID) {
	if f.who(id).pinned() {
		f.liftGrip(f.who(id), held)
		f.followPoints(id)
	}
}

func (f fight) letGo(victim view.ID) {
	f.unpin(victim)
	f.liftGrip(f.who(victim), grappled)
}

// settleGrapples lets go of each victim whom its grappler can no longer hold, whichever command caused that.
func (f fight) settleGrapples() {
	moved := func(u unit) bool {
		before := f.Before().Unit(u.id)
		return before.ID != 0 && (unitOf(before).At != u.At || unitOf(before).Height != u.Height)
	}
	for victim := range f.all {
		if victim.grappler() == 0 {
			continue
		}
		u, ended := f.who(victim.grappler()), f.Before().Flow.(*flow).fighting() && !f.flow().fighting()
		if ended || !u.awake() || !victim.up() || moved(u) || moved(victim) && !fists.reaches(u.metresTo(victim)) {
			f.letGo(victim.id)
		}
	}
}

func gripPool(u unit, explained bool) pool {
	p := specialtyPool(u, strength, brawl, grappleSpecialty, explained)
	p.note(p.card, "grapple.part_grip", 0)
	return p
}

// strugglePool is the larger of the victim's two pools. An absent attribute rules its pool out (8.8).
func strugglePool(u unit, explained bool) pool {
	force, slip := gripPool(u, explained), specialtyPool(u, dexterity, athletics, escapeSpecialty, explained)
	switch {
	case force.card:
		force.note(true, "grapple.part_or_slip", 0)
	case u.lacks(strength) && u.lacks(dexterity):
		force.Fails = true
	case u.lacks(dexterity):
	case u.lacks(strength), cmp.Or(slip.Dice-force.Dice, slip.Bonus-slip.Penalty-force.Bonus+force.Penalty) > 0:
		return slip
	}
	return force
}

// wrestlers puts both sides of the contest together. The smaller loses the difference in size.
func wrestlers(grappler, victim unit, explained bool) (grip, struggle pool) {
	grip, struggle = gripPool(grappler, explained), strugglePool(victim, explained)
	for _, p := range []*pool{&grip, &struggle} {
		p.addOwn(p.who.ExtraDice[grappleDice], "horror.part_extra")
		p.markOwnPool()
		p.add(p.who.size()-max(grappler.size(), victim.size()), "grapple.part_size")
	}
	return grip, struggle
}

// wrestle rolls both sides in order, and returns by how much the first wins. The players read only a friend's successes,
// since its dice would tell an enemy's size.
func (f fight) wrestle(c *core.Call, first, second *pool) (margin int) {
	var successes [2]int
	for i, p := range []*pool{first, second} {
		if f.nudgesRoller(p) {
			p.nudge = p.askPlayer(contestRoll)
		}
		rolled := p.roll(c, contestRoll)
		successes[i] = p.successes(rolled.Total)
		if c.Quiet {
			continue
		}
		var public view.Message
		if p.who.Side != view.Enemy {
			public = view.Say("grapple.log_rolls", p.who.Said(), view.Number(successes[i]))
		}
		c.LogBoth(view.Say("grapple.log_rolls", p.who.Said(), p.said(rolled, successes[i])), public)
		c.Mark(view.RollEvent, p.who.id, 0, successes[i])
	}
	return successes[0] - successes[1]
}

func showWrestlingOdds(c *core.Call, first, second *pool) {
	if c.Previewing && !first.card && !second.card {
		c.Odds("horror.odds_succeeds", core.Chance(first.chanceToBeat(second, 1)))
	}
}

// chanceToHit is the chance that the strike leaves any success, given its dice's distribution.
func (k *strike) chanceToHit(odds *dice.Distribution) float64 {
	for rolled := odds.Min(); rolled <= odds.Max(); rolled++ {
		if k.score(rolled) > 0 {
			return odds.AtLeast(rolled)
		}
	}
	return 0
}
