package fight

import (
	"math"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (f fight) move(c *core.Call) core.Effect {
	return f.moveNear(c, func(_ unit, goal view.Point) view.Point { return goal })
}

// moveNear is the guard of a move that ends on the place which choose gives for the one named.
func (f fight) moveNear(c *core.Call, choose func(mover unit, goal view.Point) view.Point) core.Effect {
	u := f.ableDoer(c)
	pay := f.afford(c, u, moveAction)
	toward := c.Keyword("toward")
	to := choose(u, c.Place())
	saidFast := c.Keyword("fast")
	speedLimited := f.flow().fighting() && u.speedKnown()
	requireMobile(c, u)
	pace := math.Inf(1)
	if speedLimited {
		pace = u.pace(saidFast)
	}
	if speedLimited && u.Is(sneaking) {
		c.Creep(u.pace(false))
	}
	way := f.plotMove(c, u.At, to, toward, pace)
	to, metres := way[len(way)-1], metresAlong(way)
	c.Path(way...)
	c.Require(!speedLimited || metres <= float64(u.speed()), "6.1", "horror.too_far_to_move", u.Said(), view.Number(int(math.Ceil(metres))), view.Number(u.speed()))
	return func() {
		pay()
		fast := u.Is(sneaking) && (saidFast || speedLimited && !horror.Creeps(metres, u.speed()))
		f.edit(u.id).At = to
		if saidFast || speedLimited && horror.Hurries(metres, u.speed()) {
			f.addCue(u.id, hurriedCue)
		}
		if fast {
			c.LogPlace(u.id, view.Say("horror.log_dashes", u.Said(), core.Coordinates(to)))
		} else {
			c.LogPlace(u.id, view.Say("horror.log_moves", u.Said(), core.Coordinates(to)))
		}
		f.passAlong(u.id, way, fast)
		f.showExposures(c, u.id, way)
	}
}

// countingContests adds to a guard's preview the number of contests that the command would bring on.
func countingContests(guard guardFunc) guardFunc {
	return func(f fight, c *core.Call) core.Effect {
		effect, before := guard(f, c), len(f.flow().Owed)
		if !c.Previewing {
			return effect
		}
		return func() {
			effect()
			if brought := len(f.flow().Owed) - before; brought > 0 {
				c.Odds("horror.odds_contests", view.Number(brought))
			}
		}
	}
}

// plotMove returns the way that a move takes (7.2). One toward a goal ends after pace metres, and short of a wall.
// Where the rule is overruled, the mover goes straight through.
func (f fight) plotMove(c *core.Call, from, goal view.Point, toward bool, pace float64) []view.Point {
	way, open := f.way(from, goal)
	if !open {
		c.RequireUnbroken(f.noWay(from, goal))
		way = []view.Point{from, goal}
	} else if f.hasTerrain() {
		c.Way(way)
	}
	wall, inside := f.wallAt(goal)
	switch {
	case !toward:
		if inside && goal != from {
			c.Require(false, "7.2", "terrain.in_wall", core.Coordinates(goal), wall.said())
		}
	case !open || !f.hasTerrain():
		way[1] = stepToward(from, goal, pace)
	case inside || metresAlong(way) > pace:
		way = f.ground().walls.Advance(way, pace)
	}
	return way
}

func metresAlong(way []view.Point) (metres float64) {
	for i := 1; i < len(way); i++ {
		metres += way[i-1].To(way[i])
	}
	return metres
}

// pace is how many metres one move covers. A sneaker goes at half speed unless the move is fast.
func (u unit) pace(fast bool) float64 {
	if u.Is(sneaking) && !fast {
		return float64(u.speed()) / 2
	}
	return float64(u.speed())
}

// stepToward returns the place reached by going at most this many metres straight toward a goal.
func stepToward(from, goal view.Point, metres float64) view.Point {
	return horror.Step(from, goal, metres)
}

func offset(from, to view.Point) horror.Offset {
	return horror.Offset{X: to.X - from.X, Y: to.Y - from.Y}
}
