package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (f fight) move(c *core.Call) core.Effect {
	u := f.ableDoer(c)
	pay := f.afford(c, u, moveAction)
	toward := c.Keyword("toward")
	to := c.Place()
	saidFast := c.Keyword("fast")
	speedLimited := f.flow().fighting() && u.speedKnown()
	if toward && speedLimited {
		to = stepToward(u.At, to, u.pace(saidFast))
	}
	metres := u.At.To(to)
	c.Path(u.At, to)
	c.Require(!u.Is(restrained), "6.3", "horror.restrained", u.Said())
	c.Require(!speedLimited || metres <= float64(u.speed()), "6.1", "horror.too_far_to_move", u.Said(), view.Number(u.At.Metres(to)), view.Number(u.speed()))
	return func() {
		pay()
		fast := u.Is(sneaking) && (saidFast || speedLimited && !horror.Creeps(metres, u.speed()))
		f.edit(u.id).At = to
		if saidFast || speedLimited && horror.Hurries(metres, u.speed()) {
			f.addCue(u.id, hurriedCue)
		}
		if fast {
			c.LogPlace(u.id, view.Say("horror.log_dashes", u.Said(), core.Where(to)))
		} else {
			c.LogPlace(u.id, view.Say("horror.log_moves", u.Said(), core.Where(to)))
		}
		before := len(f.flow().Owed)
		f.oweForMove(u.id, u.At, fast)
		if brought := len(f.flow().Owed) - before; brought > 0 && c.Previewing {
			c.Odds("horror.odds_contests", view.Number(brought))
		}
	}
}

// pace is how many metres one move covers. A sneaker goes at half speed unless the move is fast.
func (u unit) pace(fast bool) float64 {
	if u.Is(sneaking) && !fast {
		return float64(u.speed()) / 2
	}
	return float64(u.speed())
}

// stepToward returns the place reached by going at most this many metres toward a goal.
func stepToward(from, goal view.Point, metres float64) view.Point {
	share := metres / from.To(goal)
	if from == goal || share >= 1 {
		return goal
	}
	// Coordinates are rounded toward the start, so that the step is never too long.
	way := offset(from, goal)
	along := func(n int) int { return int(float64(n) * metres / way.Metres()) }
	return view.Point{X: from.X + along(way.X), Y: from.Y + along(way.Y)}
}

func offset(from, to view.Point) horror.Offset {
	return horror.Offset{X: to.X - from.X, Y: to.Y - from.Y}
}
