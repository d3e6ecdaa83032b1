package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// An action is one of the three that a turn has (6.3).
type action string

const (
	standardAction action = "standard"
	moveAction     action = "move"
	swiftAction    action = "swift"
)

// actions lists the greatest first. A greater action can be spent in place of a lesser one.
var actions = []action{standardAction, moveAction, swiftAction}

func (a action) Valid() bool { return slices.Contains(actions, a) }

// left lists the actions that the actor still has. A surprise round allows any one (6.4).
func (fl *flow) left() []action {
	if fl.Phase == view.SurprisePhase && len(fl.Spent) > 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(actions), func(a action) bool { return slices.Contains(fl.Spent, a) })
}

// payment returns the least action left that can pay for cost, or "".
func (fl *flow) payment(cost action) action {
	if fl.Phase == view.SurprisePhase && len(fl.Spent) > 0 {
		return ""
	}
	for i := slices.Index(actions, cost); i >= 0; i-- {
		if !slices.Contains(fl.Spent, actions[i]) {
			return actions[i]
		}
	}
	return ""
}

func (fl *flow) hasStandard() bool { return fl.payment(standardAction) != "" }

// doer returns who carries out the command: the one named before the colon, or else the actor.
func (f fight) doer(c *core.Call) unit { return f.who(c.DoerOr(f.flow().Actor)) }

// ableDoer returns the doer, and requires that they are awake and that no contest is owed.
func (f fight) ableDoer(c *core.Call) unit {
	f.requireNoneOwed(c)
	u := f.doer(c)
	requireUp(c, u)
	c.Require(!u.Is(unconscious), "8.7", "points.is_unconscious", u.Said())
	return u
}

func requireUp(c *core.Call, u unit) {
	if !u.up() {
		c.Require(false, "6.9", "horror.not_up", u.Said(), view.Term("state", u.State))
	}
}

func (f fight) requireNoneOwed(c *core.Call) {
	if due := f.flow().Owed; len(due) > 0 {
		c.Require(false, "4.3", "horror.contest_first", c.Unit(due[0].Observer).Said(), c.Unit(due[0].Target).Said())
	}
}

func (f fight) requireFight(c *core.Call) {
	c.Require(f.flow().fighting(), "6.3", "horror.no_fight")
}

// afford requires that u has the turn and an action for cost, and returns a function that spends it.
// Outside a fight actions are free.
func (f fight) afford(c *core.Call, u unit, cost action) (pay func()) {
	fl := f.flow()
	paid := fl.payment(cost)
	switch {
	case !fl.fighting():
	case u.id != fl.Actor:
		c.Require(fl.Phase != view.SurprisePhase || !u.Is(surprised), "6.4", "horror.is_surprised", u.Said())
		c.Require(false, "6.3", "horror.not_their_turn", u.Said())
	case paid == "" && fl.Phase == view.SurprisePhase:
		c.Require(false, "6.4", "horror.one_action", u.Said())
	case paid == "":
		c.Require(false, "6.3", "horror.no_action", u.Said(), view.Term("action", cost))
	}
	return func() {
		if u.id == fl.Actor && paid != "" {
			e := f.editFlow()
			e.Spent = append(e.Spent, paid)
		}
		if cost == standardAction {
			c.Expire(u.id, core.UntilMajor)
		}
		if cost != swiftAction {
			f.endAim(u.id)
		}
	}
}

// affordAll is afford for several actions at once, the greatest first. None can stand in for another.
func (f fight) affordAll(c *core.Call, u unit, costs ...action) (pay func()) {
	payGreatest, rest := f.afford(c, u, costs[0]), costs[1:]
	c.Require(f.flow().Phase != view.SurprisePhase, "6.4", "manoeuvre.one_action", u.Said())
	for _, cost := range rest {
		c.Require(!slices.Contains(f.flow().Spent, cost), "6.3", "horror.no_action", u.Said(), view.Term("action", cost))
	}
	return func() {
		payGreatest()
		for _, cost := range rest {
			if fl := f.flow(); u.id == fl.Actor && !slices.Contains(fl.Spent, cost) {
				f.editFlow().Spent = append(slices.Clip(fl.Spent), cost)
			}
		}
	}
}

// readOther reads a combatant who is on the scene and is not u.
func (f fight) readOther(c *core.Call, u unit) unit {
	target := f.who(c.Who())
	if target.id == u.id {
		c.Fail("horror.not_self", u.Said())
	}
	requirePresent(c, target)
	return target
}

func requirePresent(c *core.Call, u unit) {
	if !u.Present() {
		c.Fail("horror.absent", u.Said())
	}
}

// readOthers reads several combatants, none of them u.
func (f fight) readOthers(c *core.Call, u unit) []unit {
	var list []unit
	for _, id := range c.SeveralTargets(u.id) {
		if id == u.id {
			c.Fail("horror.not_self", u.Said())
		}
		list = append(list, f.who(id))
	}
	return list
}

func (f fight) defend(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	pay := f.afford(c, u, standardAction)
	return func() {
		pay()
		f.edit(u.id).setStatus(defending, true)
		f.logIfLocated(u, view.Say("horror.log_defends", u.Said()))
	}
}

// spend uses an action for something that the tracker has no verb for.
func (f fight) spend(c *core.Call) core.Effect {
	f.requireFight(c)
	u := f.ableDoer(c)
	cost := core.OneOf(c, actions...)
	pay := f.afford(c, u, cost)
	return func() {
		pay()
		f.logIfLocated(u, view.Say("horror.log_spends", u.Said(), view.Term("action", cost)))
	}
}
