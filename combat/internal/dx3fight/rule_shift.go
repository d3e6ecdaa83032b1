package dx3fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// A way is where a command says to go.
type way struct {
	Points []view.Point `json:"points"`           // any waypoints, then the goal
	Toward bool         `json:"toward,omitempty"` // only as far as the move reaches
}

func (w way) Valid() bool { return len(w.Points) > 0 }

// readWay reads [to|toward] PLACE [via PLACE ...], with the waypoints before or after.
func readWay(c *core.Call) *way {
	var w way
	via := func() {
		for c.Keyword("via") {
			w.Points = append(w.Points, c.Place())
		}
	}
	via()
	w.Toward = core.Maybe(c, "toward", "to") == "toward"
	goal := c.Place()
	via()
	w.Points = append(w.Points, goal)
	return &w
}

// maybeWay reads where a power's move goes, if the command says so next.
func maybeWay(c *core.Call) *way {
	c.Expect(func() []string { return []string{"to", "toward"} })
	if c.AtKeyword("to", "toward", "via") {
		return readWay(c)
	}
	return nil
}

// strideOf returns how far an outcome moves someone.
func (f fight) strideOf(o *outcome, mover unit, eval *evaluator) int {
	combat, full := f.moves(mover)
	switch o.Move.Kind {
	case combatStride:
		return combat
	case fullStride:
		return full
	}
	return max(0, eval.number(o.Move.Metres))
}

// movers returns whom a combo's outcome would move, as far as that is known when it is declared.
func (f fight) movers(o *outcome, u unit, targets []view.ID) []view.ID {
	switch a := f.flow().Attack; {
	case o.who() == toTarget:
		return targets
	case o.Who == toAttacker && a != nil:
		return []view.ID{a.By}
	}
	return []view.ID{u.id}
}

// requireWay states the rules on the moves in a combo (8.3). If they are optional, as in an attack, a
// command that names no place only draws a caution.
func (f fight) requireWay(c *core.Call, u unit, k *combo, targets []view.ID, optional bool) {
	switch moves := k.has((*outcome).moves); {
	case !moves && k.way != nil:
		c.Fail("dx3.use.no_move", k.said())
	case !moves:
		return
	case k.way == nil && optional:
		c.Caution(view.Say("dx3.log.no_place", u.Said()))
		return
	case k.way == nil:
		c.Fail("dx3.use.where", k.said())
	}
	for _, d := range k.then {
		if !d.moves() {
			continue
		}
		for _, id := range f.movers(&d.outcome, u, targets) {
			mover := f.who(id)
			if d.Move.Kind != "" {
				f.requireMobile(c, mover)
			}
			if !d.Unhindered && d.when() == onUse {
				f.requireUnobstructed(c, mover)
			}
			f.follow(c, mover, k.way, f.strideOf(&d.outcome, mover, &evaluator{values: d.Values}), d.Unhindered)
		}
	}
}

// afterMoving returns u as it will stand once the combo's own move has been made, to measure range from.
func (f fight) afterMoving(u unit, k *combo) unit {
	for _, d := range k.then {
		if k.way != nil && d.moves() && d.Who == toSelf && d.when() == onUse {
			moved := *u.condition
			moved.At = f.plot(u, k.way.Points, f.strideOf(&d.outcome, u, &evaluator{values: d.Values}), d.Unhindered).end()
			u.condition = &moved
		}
	}
	return u
}

// shift carries out an outcome's move. One that waited on an attack stops short if the way is no longer open.
func (x *execution) shift(id view.ID) {
	o, mover, reach := &x.due.outcome, x.who(id), -1
	waited := o.when() != onUse
	if waited && !o.Unhindered && len(x.obstructors(mover)) > 0 {
		x.Log("dx3.log.stopped", mover.Said(), x.who(x.obstructors(mover)[0]).Said())
		return
	}
	if waited || x.due.Way.Toward {
		reach = x.strideOf(o, mover, &x.eval)
	}
	x.travel(id, x.plot(mover, x.due.Way.Points, reach, o.Unhindered), "dx3.log.moves")
}
