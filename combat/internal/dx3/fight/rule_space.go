package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// beside reports whether two combatants are in one engagement.
func (u unit) beside(other unit) bool { return u.Present() && other.Present() && u.At == other.At }

// obstructs reports whether u would stand in the mover's way, were they in one engagement (3.3).
func (u unit) obstructs(mover unit) bool {
	return u.up() && u.opposes(mover) && !u.Is(power.Stealth) && (!mover.Is(power.Flying) || u.Is(power.Flying))
}

func (f fight) obstructors(mover unit) []view.ID {
	return f.where(func(u unit) bool { return u.beside(mover) && u.obstructs(mover) })
}

// facesEnemy reports whether an opponent is up in u's engagement, in its way or not.
func (f fight) facesEnemy(u unit) bool {
	return len(f.where(func(other unit) bool { return other.beside(u) && other.up() && other.opposes(u) })) > 0
}

// ridesWith reports whether u is the given combatant or its passenger.
func (u unit) ridesWith(id view.ID) bool {
	ride, _ := u.Status(power.Passenger)
	return u.id == id || ride.Of == id
}

// joined returns a member of the engagement that the mover joins by stopping at p: the nearest,
// and the older on a tie (3.1).
func (f fight) joined(mover view.ID, p view.Point) (host unit, ok bool) {
	for u := range f.all {
		if !dx3.Joins(p, u.At) || u.Engagement.Letter == "" || u.ridesWith(mover) {
			continue
		}
		if ok {
			if here, best := p.To(u.At), p.To(host.At); here > best || here == best && u.Engagement.Age >= host.Engagement.Age {
				continue
			}
		}
		host, ok = u, true
	}
	return host, ok
}

// station puts a combatant and its passengers at p, in the engagement there or in a new one.
// One who is not on the scene keeps a place but has no engagement.
func (f fight) station(id view.ID, p view.Point) {
	var where engagement
	if u := f.who(id); u.Present() {
		if host, ok := f.joined(id, p); ok {
			p, where = host.At, host.Engagement
		} else {
			where = f.newEngagement(u)
			where.Blockaded = p == u.At && u.Engagement.Blockaded
		}
	}
	for _, rider := range f.where(func(u unit) bool { return u.ridesWith(id) }) {
		c := f.edit(rider)
		c.At, c.Engagement = p, where
	}
}

// newEngagement starts an engagement. It reuses the mover's letter if nobody else keeps it, and otherwise takes the first free one.
func (f fight) newEngagement(mover unit) engagement {
	s := engagement{Letter: mover.Engagement.Letter, Age: 1}
	taken := make(map[string]bool, 8)
	for u := range f.all {
		if !u.ridesWith(mover.id) {
			taken[u.Engagement.Letter], s.Age = true, max(s.Age, u.Engagement.Age+1)
		}
	}
	for n := 0; s.Letter == "" || taken[s.Letter]; n++ {
		s.Letter = core.Letter(n)
	}
	return s
}

// A route is the way that a move really takes.
type route struct {
	points   []view.Point // from the start to where it ends
	length   int          // of the way that was asked for
	stopper  view.ID      // who stops the mover on the way, if anyone (3.4)
	cutShort bool         // the mover was stopped somewhere other than where it was going
}

func (r route) end() view.Point { return r.points[len(r.points)-1] }

// plot follows waypoints to the last of them. With a reach of 0 or more it goes only that far.
// Nobody stops one who is unhindered.
func (f fight) plot(mover unit, waypoints []view.Point, reach int, unhindered bool) route {
	r := route{points: []view.Point{mover.At}}
	from := mover.At
	for _, asked := range waypoints {
		to := asked
		if reach >= 0 {
			to = dx3.Toward(from, to, reach-r.length)
		}
		r.length += from.Metres(to)
		if r.stopper == 0 {
			stop := to
			if !unhindered {
				r.stopper = f.firstInTheWay(mover, from, to)
			}
			if r.stopper != 0 {
				stop = f.who(r.stopper).At
			}
			r.points = append(r.points, stop)
		}
		from = to
		if to != asked {
			break
		}
	}
	if host, ok := f.joined(mover.id, r.end()); ok && r.stopper == 0 {
		r.points[len(r.points)-1] = host.At
	}
	r.cutShort = r.stopper != 0 && r.end() != from
	return r
}

func (f fight) firstInTheWay(mover unit, from, to view.Point) (first view.ID) {
	nearest := 0.0
	for u := range f.all {
		if u.At == mover.At || !u.obstructs(mover) {
			continue
		}
		if after, ok := dx3.Reaches(from, to, u.At); ok && (first == 0 || after < nearest) {
			first, nearest = u.id, after
		}
	}
	return first
}

func (f fight) blockade(c *core.Call) core.Effect {
	u, on := f.who(c.Who()), c.Switch()
	f.requirePresent(c, u)
	return func() { f.turnBlockade(u, on) }
}

// turnBlockade sets or lifts the blockade of u's engagement, and logs it.
func (f fight) turnBlockade(u unit, on bool) {
	f.setBlockade(u, on)
	key := "dx3.log.unblockaded"
	if on {
		key = "dx3.log.blockaded"
	}
	f.LogPlace(u.id, view.Say(key, u.Said()))
}

func (f fight) setBlockade(member unit, on bool) {
	for _, id := range f.where(member.beside) {
		f.edit(id).Engagement.Blockaded = on
	}
}
