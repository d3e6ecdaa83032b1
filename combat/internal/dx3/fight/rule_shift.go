package fight

import (
	"iter"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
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
func (f fight) strideOf(o *power.Outcome, mover unit, eval *power.Evaluator) int {
	combat, full := f.moves(mover)
	switch o.Move.Kind {
	case power.CombatStride:
		return combat
	case power.FullStride:
		return full
	}
	return max(0, eval.Number(o.Move.Metres))
}

// recipients returns to whom a combo's outcome would happen, as far as that is known when it is declared.
func (f fight) recipients(o *power.Outcome, u unit, targets []view.ID) []view.ID {
	switch a := f.flow().Attack; {
	case o.Recipient() == power.ToTarget:
		return targets
	case o.Who == power.ToAttacker && a != nil:
		return []view.ID{a.By}
	}
	return []view.ID{u.id}
}

// foreseeMoves yields each move in a combo, with the fight as the outcomes before it will leave it (8.17).
func (f fight) foreseeMoves(u unit, k *combo, as role, targets []view.ID) iter.Seq2[fight, *due] {
	return func(yield func(fight, *due) bool) {
		all := k.outcomes(as)
		for i := range all {
			move, then := &all[i], f
			if !move.Moves() {
				continue
			}
			for j, earlier := range all {
				precedes := earlier.Moment() == move.Moment() && j <= i || earlier.Moment() == power.OnUse && move.Moment() != power.OnUse
				if !precedes || !earlier.BearsOnMoves() {
					continue
				}
				if then == f {
					then = fight{f.State.Draft()}
					then.Quiet = true
				}
				earlier.By, earlier.Way, earlier.Summons, earlier.Leaves = u.id, nil, "", false
				then.carryOut(nil, &earlier, f.presentFates(targets), f.flow().Attack)
			}
			if !yield(then, move) {
				return
			}
		}
	}
}

// requireWay states the rules on the moves in a combo (8.3). In an attack or a check they are optional, and a
// command that names no place only draws a caution.
func (f fight) requireWay(c *core.Call, u unit, k *combo, targets []view.ID, as role) {
	switch moves := k.Has((*power.Outcome).Moves); {
	case !moves && k.way != nil:
		c.Fail("dx3.use.no_move", k.said())
	case !moves:
		return
	case k.way == nil && as != asSupport:
		c.Caution(view.Say("dx3.log.no_place", u.Said()))
		return
	case k.way == nil:
		c.Fail("dx3.use.where", k.said())
	}
	for then, d := range f.foreseeMoves(u, k, as, targets) {
		for _, id := range f.recipients(&d.Outcome, u, targets) {
			mover := then.who(id)
			if d.Move.Kind != "" && (!k.defies(power.UnderRigor) || mover.Is(power.Passenger)) {
				then.requireMobile(c, mover)
			}
			if !d.Unhindered && d.Moment() == power.OnUse {
				then.requireUnobstructed(c, mover)
			}
			then.follow(c, mover, k.way, then.strideOf(&d.Outcome, mover, &power.Evaluator{Values: d.Values}), d.Unhindered)
		}
	}
}

// afterMoving returns u as it will stand once the combo's own move has been made, to measure range from.
func (f fight) afterMoving(u unit, k *combo, targets []view.ID) unit {
	if k.way == nil {
		return u
	}
	if len(targets) == 0 {
		targets = []view.ID{u.id} // an attack on the scene names nobody, and its user's own outcomes still come
	}
	for then, d := range f.foreseeMoves(u, k, asAttack, targets) {
		if d.Who == power.ToSelf && d.Moment() == power.OnUse {
			mover, moved := then.who(u.id), *u.condition
			moved.At = then.plot(mover, k.way.Points, then.strideOf(&d.Outcome, mover, &power.Evaluator{Values: d.Values}), d.Unhindered).end()
			u.condition = &moved
		}
	}
	return u
}

// shift carries out an outcome's move. One that waited on an attack stops short if the way is no longer open.
func (x *execution) shift(id view.ID) {
	o, mover, reach := &x.due.Outcome, x.who(id), -1
	waited := o.Moment() != power.OnUse
	if waited && !o.Unhindered && len(x.obstructors(mover)) > 0 {
		x.Log("dx3.log.stopped", mover.Said(), x.who(x.obstructors(mover)[0]).Said())
		return
	}
	if waited || x.due.Way.Toward {
		reach = x.strideOf(o, mover, &x.eval)
	}
	x.travel(id, x.plot(mover, x.due.Way.Points, reach, o.Unhindered), "dx3.log.moves")
}
