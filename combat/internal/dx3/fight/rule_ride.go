package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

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
		own.At, own.Engagement = rider.At, rider.Engagement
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
		if u.Is(passenger) && !f.isCarried(u) {
			f.Lift(u.id, passenger)
		}
	}
}

// isCarried reports whether a passenger's rider is still up, riding and beside it.
func (f fight) isCarried(u unit) bool {
	ride, _ := u.Status(passenger)
	if !f.Has(ride.Of) {
		return false
	}
	rider := f.who(ride.Of)
	return rider.Is(riding) && rider.up() && u.beside(rider)
}
