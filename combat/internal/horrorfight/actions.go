package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// An action is one of the three that a turn has (6.3).
type action string

const (
	standardAction action = "standard"
	moveAction     action = "move"
	swiftAction    action = "swift"
)

// actions runs from the greatest. Each can pay for any after it.
var actions = []action{standardAction, moveAction, swiftAction}

func (a action) Valid() bool { return slices.Contains(actions, a) }

// left lists the actions that the actor still has. A surprise round allows any one (6.4).
func (f *flow) left() []action {
	if f.Phase == view.SurprisePhase && len(f.Spent) > 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(actions), func(a action) bool { return slices.Contains(f.Spent, a) })
}

// payment returns the least action left that can pay for cost, or "".
func (f *flow) payment(cost action) action {
	if f.Phase == view.SurprisePhase && len(f.Spent) > 0 {
		return ""
	}
	for i := slices.Index(actions, cost); i >= 0; i-- {
		if !slices.Contains(f.Spent, actions[i]) {
			return actions[i]
		}
	}
	return ""
}

// speaker returns the one named, or else the actor.
func speaker(c *core.Call) fighter { return get(&c.State, c.DoerOr(flowOf(&c.State).Actor)) }

// doer is speaker for something that takes a combatant who is up, and no contest left open.
func doer(c *core.Call) fighter {
	requireSettled(c)
	f := speaker(c)
	requireUp(c, f)
	return f
}

func requireUp(c *core.Call, f fighter) {
	if !f.up() {
		c.Require(false, "6.9", "horror.not_up", f.Said(), view.Term("state", f.State))
	}
}

func requireSettled(c *core.Call) {
	if due := flowOf(&c.State).Owed; len(due) > 0 {
		c.Require(false, "4.3", "horror.contest_first", c.Unit(due[0].Observer).Said(), c.Unit(due[0].Target).Said())
	}
}

func requireFight(c *core.Call) {
	c.Require(flowOf(&c.State).fighting(), "6.3", "horror.no_fight")
}

// afford states the rules of the action economy, and returns what pays. Outside a fight all is free.
func afford(c *core.Call, f fighter, cost action) (pay func()) {
	now := flowOf(&c.State)
	paid := now.payment(cost)
	switch {
	case !now.fighting():
	case f.id != now.Actor:
		c.Require(now.Phase != view.SurprisePhase || !f.Is(surprised), "6.4", "horror.is_surprised", f.Said())
		c.Require(false, "6.3", "horror.not_their_turn", f.Said())
	case paid == "" && now.Phase == view.SurprisePhase:
		c.Require(false, "6.4", "horror.one_action", f.Said())
	case paid == "":
		c.Require(false, "6.3", "horror.no_action", f.Said(), view.Term("action", cost))
	}
	return func() {
		if f.id == now.Actor && paid != "" {
			e := editFlow(c.Draft)
			e.Spent = append(e.Spent, paid)
		}
		if cost == standardAction {
			c.Expire(f.id, core.UntilMajor)
		}
	}
}

// other takes a combatant who is on the scene and is not f.
func other(c *core.Call, f fighter) fighter {
	target := get(&c.State, c.Who())
	if target.id == f.id {
		c.Fail("horror.not_self", f.Said())
	}
	requirePresent(c, target)
	return target
}

func requirePresent(c *core.Call, f fighter) {
	if !f.Present() {
		c.Fail("horror.absent", f.Said())
	}
}

// others takes several combatants, none of them f.
func others(c *core.Call, f fighter) []fighter {
	var list []fighter
	for _, id := range c.Several() {
		if id == f.id {
			c.Fail("horror.not_self", f.Said())
		}
		list = append(list, get(&c.State, id))
	}
	return list
}

func move(c *core.Call) core.Effect {
	f := doer(c)
	pay := afford(c, f, moveAction)
	toward := c.Keyword("toward")
	to := c.Place()
	marked := c.Keyword("fast")
	paced := flowOf(&c.State).fighting() && f.speedKnown()
	if toward && paced {
		to = stride(f.At, to, f.pace(marked))
	}
	metres := f.At.To(to)
	c.Path(f.At, to)
	c.Require(!f.Is(restrained), "6.3", "horror.restrained", f.Said())
	c.Require(!paced || metres <= float64(f.speed()), "6.1", "horror.too_far_to_move", f.Said(), view.Number(f.At.Metres(to)), view.Number(f.speed()))
	return func() {
		pay()
		fast := f.Is(sneaking) && (marked || paced && !horror.Creeps(metres, f.speed()))
		edit(c.Draft, f.id).At = to
		if marked || paced && horror.Hurries(metres, f.speed()) {
			addCue(c.Draft, f.id, hurriedCue)
		}
		if fast {
			c.LogPlace(f.id, view.Say("horror.log_dashes", f.Said(), core.Where(to)))
		} else {
			c.LogPlace(f.id, view.Say("horror.log_moves", f.Said(), core.Where(to)))
		}
		before := len(flowOf(&c.State).Owed)
		oweForMove(c.Draft, f.id, f.At, fast)
		if brought := len(flowOf(&c.State).Owed) - before; brought > 0 && c.Previewing {
			c.Odds("horror.odds_contests", view.Number(brought))
		}
	}
}

// pace is how far a move in a fight goes at no further cost: a sneaker creeps unless it is to be fast.
func (f fighter) pace(fast bool) float64 {
	if f.Is(sneaking) && !fast {
		return float64(f.speed()) / 2
	}
	return float64(f.speed())
}

// stride returns the place on the way to a goal that is at most this many metres off.
func stride(from, goal view.Point, metres float64) view.Point {
	share := metres / from.To(goal)
	if from == goal || share >= 1 {
		return goal
	}
	// Cutting each coordinate short never overshoots.
	way := offset(from, goal)
	along := func(n int) int { return int(float64(n) * metres / way.Metres()) }
	return view.Point{X: from.X + along(way.X), Y: from.Y + along(way.Y)}
}

func defend(c *core.Call) core.Effect {
	requireFight(c)
	f := doer(c)
	pay := afford(c, f, standardAction)
	return func() {
		pay()
		edit(c.Draft, f.id).setStatus(defending, true)
		tell(c.Draft, f, view.Say("horror.log_defends", f.Said()))
	}
}

// spend uses an action for something that the tracker has no verb for.
func spend(c *core.Call) core.Effect {
	requireFight(c)
	f := doer(c)
	cost := core.OneOf(c, actions...)
	pay := afford(c, f, cost)
	return func() {
		pay()
		tell(c.Draft, f, view.Say("horror.log_spends", f.Said(), view.Term("action", cost)))
	}
}

// A use is what a point of willpower is spent on.
type use string

const (
	forAttack  use = "attack"
	forDefence use = "defence"
)

func (c *condition) willing(u use) *bool {
	if u == forAttack {
		return &c.WillAttack
	}
	return &c.WillDefence
}

func willpower(c *core.Call) core.Effect {
	f := speaker(c)
	requireUp(c, f)
	c.Require(f.IsCard() || f.willpowerLeft() > 0, "6.7", "horror.no_willpower", f.Said())
	u := core.OneOf(c, forAttack, forDefence)
	c.Require(!*f.willing(u), "6.7", "horror.willpower_once", f.Said())
	return func() {
		e := edit(c.Draft, f.id)
		*e.willing(u), e.WillSpent = true, core.Clamp(e.WillSpent+1)
		c.LogAbout(f.id, view.Say("horror.log_willpower", f.Said(), view.Term("willpower", u)), view.Message{})
	}
}

func check(c *core.Call) core.Effect {
	f := get(&c.State, c.Doer())
	if f.Present() {
		requireUp(c, f)
	}
	a := core.Maybe(c, attributes...)
	var s skill
	if a == "" || c.Punct("+") {
		s = readSkill(c, f)
	}
	if a == "" {
		a, _ = s.basis()
	}
	needed := 1
	if c.Keyword("vs") {
		needed = c.Int(0)
	}
	return func() {
		p := skillPool(f, a, s, c.Previewing)
		if c.Previewing && !p.card {
			c.Odds("horror.odds_succeeds", core.Percent(p.chanceOf(needed)))
		}
		what := view.Term("field", a)
		if s != "" {
			what = s.said()
		}
		p.test(c, "horror.roll_check", what, needed)
	}
}

// readSkill takes a skill of the game or of the sheet. A card may have any.
func readSkill(c *core.Call, f fighter) skill {
	// A save may hold as a skill of its own a name that has since become a synonym.
	if _, own := f.Skills[skill(c.Peek())]; own {
		return skill(c.Label())
	}
	if s := core.Maybe(c, skills...); s != "" {
		return s
	}
	typed := c.Label()
	s, complaint := parseSkill(typed)
	c.FailOn(complaint)
	if _, listed := f.Skills[s]; !listed && !f.IsCard() && !slices.Contains(skills, s) {
		c.Fail("value.not_choice", view.Text(typed), view.Texts(f.knownSkills()))
	}
	return s
}

// test rolls the pool against a number of successes, logs it, and reports whether it got them.
func (p *pool) test(c *core.Call, purpose string, what view.Message, needed int) bool {
	rolled := p.roll(c, purpose)
	successes := p.successes(rolled.Total)
	if !c.Quiet {
		verdict := view.Say("horror.failure")
		if successes >= needed {
			verdict = view.Say("horror.success")
		}
		c.LogAbout(p.who.id, view.Say("horror.log_check", p.who.Said(), what, p.said(rolled, successes), verdict), view.Message{})
		c.Mark(view.RollEvent, p.who.id, 0, successes)
	}
	return successes >= needed
}
