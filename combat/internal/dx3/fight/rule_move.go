package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

func (f fight) move(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMinor)
	f.requireFree(c, a.unit)
	combat, _ := f.moves(a.unit)
	r := f.route(c, a.unit, combat)
	return func() {
		f.spend(a)
		f.travel(a.id, r, "dx3.log.moves")
	}
}

// fullRoute reads the way of a full move, which only someone who is free may make.
func (f fight) fullRoute(c *core.Call, u unit) route {
	f.requireFree(c, u)
	_, full := f.moves(u)
	return f.route(c, u, full)
}

func (f fight) dash(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	r := f.fullRoute(c, a.unit)
	return func() {
		f.spend(a)
		f.travel(a.id, r, "dx3.log.dashes")
		f.complete(a)
	}
}

func (f fight) flee(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	c.Require(!f.flow().NoEscape, "3.7", "dx3.move.no_escape")
	r := f.fullRoute(c, a.unit)
	return func() {
		f.spend(a)
		f.travel(a.id, r, "dx3.log.dashes")
		if f.facesEnemy(f.who(a.id)) {
			f.Log("dx3.log.caught", a.Said())
		} else {
			f.depart(a.id)
		}
		f.complete(a)
	}
}

func (f fight) disengage(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	f.requireMobile(c, a.unit)
	combat, _ := f.moves(a.unit)
	r := f.route(c, a.unit, combat)
	if r.stopper != 0 {
		c.Require(false, "3.5", "dx3.move.crosses", f.who(r.stopper).Said())
	}
	_, joins := f.joined(a.id, r.end())
	c.Require(!joins, "3.5", "dx3.move.into_engagement")
	body, blockers := dx3.Skill(dx3.Body), f.obstructors(a.unit)
	blockaded, k := a.Engagement.Blockaded && len(blockers) > 0, f.readAids(c, a.unit, body)
	if !blockaded && len(k.names) > 0 {
		c.Fail("dx3.check.not_needed", k.said())
	}
	return func() {
		f.spend(a)
		if !blockaded || f.contest(c, a.unit, k, body, blockers, &recent{For: recentDisengage, Route: []view.Point{a.At, r.end()}}) {
			f.travel(a.id, r, "dx3.log.disengages")
		} else {
			f.Log("dx3.log.held", a.Said())
		}
		f.complete(a)
	}
}

func (f fight) requireMobile(c *core.Call, u unit) {
	c.Require(!u.Is(power.Rigor), "5.2", "dx3.move.rigor", u.Said())
	c.Require(!u.Is(power.Passenger), "5.12", "dx3.move.passenger", u.Said())
}

func (f fight) requireFree(c *core.Call, u unit) {
	f.requireMobile(c, u)
	f.requireUnobstructed(c, u)
}

func (f fight) requireUnobstructed(c *core.Call, u unit) {
	if blockers := f.obstructors(u); len(blockers) > 0 {
		c.Require(false, "3.3", "dx3.move.obstructed", u.Said(), f.who(blockers[0]).Said())
	}
}

// route reads where a move goes.
func (f fight) route(c *core.Call, mover unit, reach int) route {
	return f.follow(c, mover, readWay(c), reach, false)
}

// follow plots a way, and states that it is within reach (3.2).
func (f fight) follow(c *core.Call, mover unit, w *way, reach int, unhindered bool) route {
	limit := -1
	if w.Toward {
		limit = reach
	}
	r := f.plot(mover, w.Points, limit, unhindered)
	c.Path(r.points...)
	c.Require(r.length <= reach, "3.2", "dx3.move.too_far", view.Number(r.length), mover.Said(), view.Number(reach))
	return r
}

func (f fight) travel(id view.ID, r route, key string) {
	f.Lift(id, power.Passenger)
	if r.end() != f.who(id).At {
		if f.flow().Turn.Of == id {
			f.editFlow().Turn.Moved = true
		}
		f.edit(id).Roamed = !f.inScene()
		f.Expire(id, core.UntilMove)
	}
	f.station(id, r.end())
	if f.Quiet {
		return
	}
	u := f.who(id)
	f.LogPlace(id, view.Say(key, u.Said(), core.Where(u.At)))
	if r.cutShort {
		f.Log("dx3.log.stopped", u.Said(), f.who(r.stopper).Said())
	}
}

// depart takes a combatant off the scene, with its passengers.
func (f fight) depart(id view.ID) {
	for _, rider := range f.where(func(u unit) bool { return u.ridesWith(id) }) {
		f.Log("dx3.log.leaves", f.who(rider).Said())
		c := f.edit(rider)
		c.State, c.Engagement = view.Left, engagement{}
	}
}
