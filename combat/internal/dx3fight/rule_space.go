package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dx3"
)

// beside reports whether two combatants are in one engagement.
func (u unit) beside(other unit) bool { return u.Present() && other.Present() && u.At == other.At }

// obstructs reports whether u would stand in the mover's way, were they in one engagement (3.3).
func (u unit) obstructs(mover unit) bool {
	return u.up() && u.opposes(mover) && !u.Is(stealth) && (!mover.Is(flying) || u.Is(flying))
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
	ride, _ := u.Status(passenger)
	return u.id == id || ride.Of == id
}

// joined returns a member of the engagement that the mover joins by stopping at p: the nearest,
// and the older on a tie (3.1).
func (f fight) joined(mover view.ID, p view.Point) (host unit, ok bool) {
	for u := range f.all {
		if !dx3.Joins(dx3.Point(p), dx3.Point(u.At)) || u.Site.Letter == "" || u.ridesWith(mover) {
			continue
		}
		if ok {
			if here, best := p.To(u.At), p.To(host.At); here > best || here == best && u.Site.Age >= host.Site.Age {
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
	var where site
	if u := f.who(id); u.Present() {
		if host, ok := f.joined(id, p); ok {
			p, where = host.At, host.Site
		} else if where = f.newSite(u); p == u.At {
			where.Blockaded = u.Site.Blockaded
		}
	}
	for _, rider := range f.where(func(u unit) bool { return u.ridesWith(id) }) {
		c := f.edit(rider)
		c.At, c.Site = p, where
	}
}

// newSite takes the mover's own letter if nobody stays behind with it, and else the first one free.
func (f fight) newSite(mover unit) site {
	s := site{Letter: mover.Site.Letter, Age: 1}
	taken := make(map[string]bool, 8)
	for u := range f.all {
		if !u.ridesWith(mover.id) {
			taken[u.Site.Letter], s.Age = true, max(s.Age, u.Site.Age+1)
		}
	}
	for n := 0; s.Letter == "" || taken[s.Letter]; n++ {
		s.Letter = core.Letter(n)
	}
	return s
}

// A route is the way that a move really takes.
type route struct {
	points  []view.Point // from the start to where it ends
	length  int          // of the way that was asked for
	stopper view.ID      // who stops the mover on the way, if anyone (3.4)
}

func (r route) end() view.Point { return r.points[len(r.points)-1] }

// plot follows waypoints to the last of them. With a reach of 0 or more it goes only that far.
func (f fight) plot(mover unit, waypoints []view.Point, reach int) route {
	r := route{points: []view.Point{mover.At}}
	from := mover.At
	for _, asked := range waypoints {
		to := asked
		if reach >= 0 {
			to = view.Point(dx3.Toward(dx3.Point(from), dx3.Point(to), reach-r.length))
		}
		r.length += from.Metres(to)
		if r.stopper == 0 {
			stop := to
			r.stopper = f.firstInTheWay(mover, from, to)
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
	return r
}

func (f fight) firstInTheWay(mover unit, from, to view.Point) (first view.ID) {
	nearest := 0.0
	for u := range f.all {
		if u.At == mover.At || !u.obstructs(mover) {
			continue
		}
		if after, ok := dx3.Reaches(dx3.Point(from), dx3.Point(to), dx3.Point(u.At)); ok && (first == 0 || after < nearest) {
			first, nearest = u.id, after
		}
	}
	return first
}

func (f fight) blockade(c *core.Call) core.Effect {
	u, on := f.who(c.Who()), c.Switch()
	f.requirePresent(c, u)
	return func() {
		f.setBlockade(u, on)
		key := "dx3.log.unblockaded"
		if on {
			key = "dx3.log.blockaded"
		}
		f.LogPlace(u.id, view.Say(key, u.Said()))
	}
}

func (f fight) setBlockade(member unit, on bool) {
	for _, id := range f.where(member.beside) {
		f.edit(id).Site.Blockaded = on
	}
}

func (f fight) mount(c *core.Call) core.Effect {
	a := f.begin(c, atMinor)
	c.Require(!a.Is(riding) && !a.Is(passenger), "5.11", "dx3.ride.already", a.Said())
	var name string
	switch {
	case a.IsCard() && len(a.Vehicles) == 0:
		name = c.Label()
	case len(a.Vehicles) == 1 && !c.More():
		name = a.Vehicles[0].Name
	case len(a.Vehicles) == 0:
		c.Fail("dx3.ride.no_vehicle", a.Said())
	default:
		name = a.Vehicles[c.Name(view.Say("dx3.what.vehicle"), a.vehicleNames())].Name
	}
	return func() {
		f.spend(a)
		f.Lift(a.id, passenger)
		f.edit(a.id).Vehicle = name
		f.PutStatus(a.id, core.Status{Name: riding})
		f.Log("dx3.log.mounts", a.Said(), view.Text(name))
	}
}

func (f fight) board(c *core.Call) core.Effect {
	a := f.begin(c, atMinor)
	c.Require(!a.Is(riding) && !a.Is(passenger), "5.12", "dx3.ride.already", a.Said())
	rider := f.who(c.Who())
	if rider.id == a.id || !rider.Is(riding) || !rider.up() {
		c.Fail("dx3.ride.not_riding", rider.Said())
	}
	c.Require(a.beside(rider), "5.12", "dx3.not_beside", a.Said(), rider.Said())
	c.Require(!a.opposes(rider), "5.12", "dx3.ride.consent", rider.Said())
	return func() {
		f.spend(a)
		f.Lift(a.id, riding)
		f.PutStatus(a.id, core.Status{Name: passenger, Of: rider.id})
		own := f.edit(a.id)
		own.At, own.Site = rider.At, rider.Site
		f.Log("dx3.log.boards", a.Said(), rider.Said())
	}
}

func (f fight) dismount(c *core.Call) core.Effect {
	a := f.begin(c, atMinor)
	if !a.Is(riding) && !a.Is(passenger) {
		c.Fail("dx3.ride.not_riding", a.Said())
	}
	return func() {
		f.spend(a)
		f.Lift(a.id, riding)
		f.Lift(a.id, passenger)
	}
}

// dropRides ends the rides that have lost their vehicle or their rider (5.12).
func (f fight) dropRides() {
	for u := range f.all {
		if u.Vehicle != "" && (!u.Is(riding) || len(u.Vehicles) > 0 && u.vehicle(u.Vehicle) == nil) {
			f.Lift(u.id, riding)
			f.edit(u.id).Vehicle = ""
		}
	}
	for u := range f.all {
		if ride, ok := u.Status(passenger); ok {
			if !f.Has(ride.Of) || !f.who(ride.Of).Is(riding) || !f.who(ride.Of).up() || !u.beside(f.who(ride.Of)) {
				f.Lift(u.id, passenger)
			}
		}
	}
}

func (f fight) hide(c *core.Call) core.Effect {
	a := f.begin(c, atMajor)
	c.Require(!f.facesEnemy(a.unit), "5.10", "dx3.hide.engaged", a.Said())
	return func() {
		f.spend(a)
		f.Inflict(a.id, core.Status{Name: stealth})
		f.complete(a)
	}
}

func (f fight) search(c *core.Call) core.Effect {
	a := f.begin(c, atMajor)
	hider := f.who(c.Who())
	if !hider.Is(stealth) || hider.id == a.id {
		c.Fail("dx3.search.not_hidden", hider.Said())
	}
	return func() {
		f.spend(a)
		if f.contest(c, a.id, dx3.Perception, []view.ID{hider.id}) {
			f.Lift(hider.id, stealth)
		} else {
			f.Log("dx3.log.not_found", a.Said(), hider.Said())
		}
		f.complete(a)
	}
}

func equipper(equip bool) func(fight, *core.Call) core.Effect {
	return func(f fight, c *core.Call) core.Effect {
		a := f.beginEquipping(c)
		var names []string
		for more := true; more; more = c.Punct(",") || c.Punct("+") {
			if a.IsCard() {
				names = append(names, c.Label())
				continue
			}
			w := &a.Weapons[c.Name(view.Say("field.weapon"), a.weaponNames())]
			if a.holds(w) == equip || slices.Contains(names, w.Name) {
				c.Fail("dx3.equip.already", view.Text(w.Name))
			}
			names = append(names, w.Name)
		}
		return func() {
			f.spend(a)
			f.swap(a.unit, names)
			key := "dx3.log.stows"
			if equip {
				key = "dx3.log.equips"
			}
			f.Log(key, a.Said(), view.Texts(names))
		}
	}
}

func (f fight) swap(u unit, names []string) {
	var swapped []string
	for _, name := range u.weaponNames() {
		if slices.Contains(u.Swapped, name) != slices.Contains(names, name) {
			swapped = append(swapped, name)
		}
	}
	f.edit(u.id).Swapped = swapped
}
