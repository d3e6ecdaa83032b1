package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// reactors returns who reacts: the one named, everyone who is asked, or the first of them.
func (f fight) reactors(c *core.Call) []view.ID {
	if a := f.pending(c); a.Damage == nil {
		if t := a.target(c.Speaker()); t != nil && t.Reaction == took && f.who(t.ID).Is(power.Berserk) {
			c.Require(false, "5.5", "dx3.react.berserk", f.who(t.ID).Said())
			return []view.ID{t.ID}
		}
	}
	asked := f.pendingAt(c, view.AwaitReaction).unanswered()
	if c.All() {
		return asked
	}
	u := f.who(c.DoerOr(asked[0]))
	if !slices.Contains(asked, u.id) {
		c.Fail("dx3.react.not_asked", u.Said(), f.names(asked))
	}
	return []view.ID{u.id}
}

// isAsked reports whether u has yet to react to the pending attack.
func (f fight) isAsked(u unit) bool {
	a := f.flow().Attack
	return a != nil && slices.Contains(a.unanswered(), u.id)
}

// reactWith reads what the first of the reactors reacts with, and adds it up for each of them.
func (f fight) reactWith(c *core.Call, ids []view.ID, each func(u unit, k *combo) core.Effect) core.Effect {
	var names []string
	var where *way
	var amount int
	if c.Keyword("with") {
		names, amount, where = f.readMeans(c, f.who(ids[0]))
	}
	cost := maybeCost(c)
	effects := make([]core.Effect, len(ids))
	for i, id := range ids {
		u := f.who(id)
		for _, name := range names {
			if !u.IsCard() && !u.improvises() && u.power(name) == nil && u.weapon(name) == nil {
				c.Fail("dx3.react.lacks", u.Said(), view.Text(name))
			}
		}
		k := f.combineAt(u, names, amount)
		k.way = where
		effects[i] = withCost(c, u, k, cost, func() core.Effect { return each(u, k) })
	}
	return func() {
		for _, effect := range effects {
			effect()
		}
	}
}

// react records a reaction, and what else the powers behind it do.
func (f fight) react(c *core.Call, u unit, k *combo, how target) {
	how.ID = u.id
	*f.editFlow().Attack.target(u.id) = how
	if k.Brace > 0 {
		f.stake(u.id).Armor = core.Clamp(k.Brace)
	}
	f.defend(c, u, k)
	f.deferCost(c, u, k)
}

// defend pays for a combo that u defends itself or another with, and does what it does.
func (f fight) defend(c *core.Call, u unit, k *combo) {
	f.Lift(u.id, power.Stealth)
	f.pay(c, u, k)
	reduced := f.addDefence(c, u, k)
	f.await(f.launch(c, u, k, asAid, []view.ID{u.id}), k, reduced)
}

// addDefence puts a combo's guard and reduction into u's stake, and returns the reduction.
func (f fight) addDefence(c *core.Call, u unit, k *combo) int {
	guard, reduce := f.rollSum(c, u.id, "dx3.roll.guard", k.Guard), f.rollSum(c, u.id, "dx3.roll.reduce", k.Reduce)
	if guard != 0 || reduce != 0 || k.weapon != nil || len(k.tags) > 0 {
		s := f.stake(u.id)
		s.Guard, s.Reduce, s.Tags = core.Clamp(s.Guard+guard), core.Clamp(s.Reduce+reduce), slices.Concat(s.Tags, k.tags)
		if k.weapon != nil && !k.Counter {
			s.Weapon = k.weapon.Name
		}
	}
	return reduce
}

// requireReaction states the rules that a dodge and a guard share. Their target is their user.
func (f fight) requireReaction(c *core.Call, u unit, k *combo) {
	c.Require(k.Brace == 0, "8.18", "dx3.react.braces", k.said())
	if f.flow().Attack.target(u.id).Reaction == "" { // Otherwise the GM has overruled Berserk already.
		requireComposure(c, u, k)
	}
	f.requireTargets(c, u, k, u.id)
}

func (f fight) logUse(u unit, k *combo) {
	if len(k.names) > 0 && !f.Quiet {
		f.Log("dx3.log.uses", u.Said(), k.said())
	}
}

func (f fight) dodge(c *core.Call) core.Effect {
	ids := f.reactors(c)
	return f.reactWith(c, ids, func(u unit, k *combo) core.Effect { return f.dodgeWith(c, u, k) })
}

func (f fight) dodgeWith(c *core.Call, u unit, k *combo) core.Effect {
	c.Require(k.defences(f.flow().Attack).Dodge, "7.4", "dx3.react.no_dodge")
	k.chooseSkill(dx3.Dodge)
	k.requireTiming(c, u, power.AtReaction, power.AtAuto)
	f.requireReaction(c, u, k)
	if k.Counter {
		c.Require(false, "8.7", "dx3.counter.no_dodge", k.said())
	}
	f.requireWay(c, u, k, []view.ID{u.id}, asAid)
	k.weapon = nil
	fixed := u.Evasion != nil && len(k.parts) == 0 && (u.IsCard() || !k.announced)
	request := f.check(u, k, forDodge, c.Previewing)
	if c.Previewing && !c.All() {
		f.dodgeOdds(c, u, request, fixed)
	}
	return func() {
		f.logUse(u, k)
		s := score{rolledCheck: rolledCheck{By: u.id}, deed: request.deed}
		if fixed && (c.All() || !c.Typed()) {
			s.Score, s.rolled.Total = f.evasion(u), f.evasion(u)
		} else {
			s = f.roll(c, request)
		}
		key := "dx3.log.dodges"
		if dx3.Beats(f.flow().Attack.Score, s.Score) {
			key = "dx3.log.dodge_fails"
		}
		f.logCheck(s, key)
		f.react(c, u, k, target{Reaction: dodged, Score: s.Score, Throw: s.Throw})
	}
}

func (f fight) guard(c *core.Call) core.Effect {
	ids := f.reactors(c)
	announced := 0
	if c.AtNumber() {
		announced = c.Int(0)
	}
	return f.reactWith(c, ids, func(u unit, k *combo) core.Effect {
		c.AskGMIf(announced > 0 && !u.IsCard())
		if announced == 0 {
			c.UsesField(u.id, "guard", view.Say("label.aimed", u.Said(), view.Say("field.guard")), lacksGuard)
		}
		k.Guard = power.Plus(k.Guard, dice.D10(0, announced))
		return f.guardWith(c, u, k)
	})
}

func lacksGuard(stored core.Unit) bool {
	u := unitOf(stored)
	return u.IsCard() && u.Guard == 0 && len(u.Weapons) == 0
}

func (f fight) guardWith(c *core.Call, u unit, k *combo) core.Effect {
	c.Require(k.defences(f.flow().Attack).Guard, "7.4", "dx3.react.no_guard")
	k.requireTiming(c, u, power.AtReaction, power.AtAuto)
	f.requireReaction(c, u, k)
	f.requireWay(c, u, k, []view.ID{u.id}, asAid)
	if c.Previewing && !c.All() {
		f.blowOdds(c, u, nil, f.guardValue(u, stake{Guard: k.Guard.Bonus})+k.Reduce.Bonus)
	}
	return func() {
		f.logUse(u, k)
		f.Log("dx3.log.guards", u.Said())
		f.react(c, u, k, target{Reaction: guarded})
	}
}

func (f fight) take(c *core.Call) core.Effect {
	ids := f.reactors(c)
	if c.Previewing && !c.All() {
		f.blowOdds(c, f.who(ids[0]), nil, 0)
	}
	return func() {
		for _, id := range ids {
			f.editFlow().Attack.target(id).Reaction = took
			f.Log("dx3.log.takes", f.who(id).Said())
		}
	}
}

func (f fight) cover(c *core.Call) core.Effect {
	f.pending(c)
	if c.Speaker() == 0 {
		c.Fail("syntax.who_else", view.Text("cover"))
	}
	u, ward := f.who(c.Speaker()), f.who(c.Who())
	free, names, amount := c.Keyword("free"), []string(nil), 0
	if c.Keyword("with") && (free || !c.AtKeyword("free")) {
		names, amount = f.readItems(c, u), maybeAmount(c)
	}
	k := f.combineAt(u, names, amount)
	if free || c.Keyword("free") {
		k.Cover = power.CoverFree
	}
	return f.coverWith(c, u, ward, k)
}

func (f fight) coverWith(c *core.Call, u, ward unit, k *combo) core.Effect {
	a := f.pending(c)
	t := a.target(ward.id)
	switch {
	case t == nil || t.Reaction != "" && !a.hits(*t):
		c.Fail("dx3.cover.not_hit", ward.Said())
	case u.id == ward.id:
		c.Fail("dx3.cover.self")
	case !u.up():
		c.Fail("dx3.not_up", u.Said(), view.Term("state", u.State))
	case slices.ContainsFunc(a.Covers, func(old cover) bool {
		return old.By == u.id || old.For == u.id || old.By == ward.id || old.For == ward.id
	}):
		c.Fail("dx3.cover.once")
	}
	f.requireAnswered(c)
	c.Require(a.Leaves().Cover, "7.4", "dx3.cover.barred")
	c.Require(t.Reaction != "", "4.5", "dx3.cover.early", ward.Said())
	f.requireTargets(c, u, k, ward.id)
	c.Require(!u.Is(power.Berserk) || k.defies(power.UnderBerserk), "5.5", "dx3.cover.berserk", u.Said())
	c.Require(u.id != a.By, "4.5", "dx3.cover.attacker")
	c.Require(k.Cover == power.CoverFree || u.Turn != view.Acted, "4.5", "dx3.cover.acted", u.Said())
	c.Require(u.beside(ward) || k.Cover != "" && k.Reach > 0 && k.reaches(u, ward), "4.5", "dx3.not_beside", u.Said(), ward.Said())
	k.requireTiming(c, u, power.AtAuto)
	return func() {
		f.logUse(u, k)
		a := f.editFlow().Attack
		a.Covers = append(a.Covers, cover{By: u.id, For: ward.id})
		if k.Cover != power.CoverFree {
			f.edit(u.id).Turn = view.Acted
		}
		f.Log("dx3.log.covers", u.Said(), ward.Said())
		f.defend(c, u, k)
		f.erode(u.id, f.costOf(c, u, k))
		if c.Previewing && a.Damage != nil && !u.IsCard() {
			c.Odds("dx3.odds.loses", u.Said(), view.Number(f.blowTo(u.id).loss()), view.Number(u.HP))
		}
	}
}
