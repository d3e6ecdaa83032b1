package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

func (f fight) mount(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMinor)
	c.Require(!a.Is(power.Riding) && !a.Is(power.Passenger), "5.11", "dx3.ride.already", a.Said())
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
		f.Lift(a.id, power.Passenger)
		f.edit(a.id).Vehicle = name
		f.PutStatus(a.id, core.Status{Name: power.Riding})
		f.Log("dx3.log.mounts", a.Said(), view.Text(name))
	}
}

func (f fight) board(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMinor)
	c.Require(!a.Is(power.Riding) && !a.Is(power.Passenger), "5.12", "dx3.ride.already", a.Said())
	rider := f.who(c.Who())
	if rider.id == a.id || !rider.Is(power.Riding) || !rider.up() {
		c.Fail("dx3.ride.not_riding", rider.Said())
	}
	c.Require(a.beside(rider), "5.12", "dx3.not_beside", a.Said(), rider.Said())
	c.Require(!a.opposes(rider), "5.12", "dx3.ride.consent", rider.Said())
	return func() {
		f.spend(a)
		f.Lift(a.id, power.Riding)
		f.PutStatus(a.id, core.Status{Name: power.Passenger, Of: rider.id})
		own := f.edit(a.id)
		own.At, own.Engagement = rider.At, rider.Engagement
		f.Log("dx3.log.boards", a.Said(), rider.Said())
	}
}

func (f fight) dismount(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMinor)
	if !a.Is(power.Riding) && !a.Is(power.Passenger) {
		c.Fail("dx3.ride.not_riding", a.Said())
	}
	return func() {
		f.spend(a)
		f.Lift(a.id, power.Riding)
		f.Lift(a.id, power.Passenger)
	}
}

// dropRides ends the rides that have lost their vehicle or their rider (5.12).
func (f fight) dropRides() {
	for u := range f.all {
		if u.Vehicle != "" && (!u.Is(power.Riding) || len(u.Vehicles) > 0 && u.vehicle(u.Vehicle) == nil) {
			f.Lift(u.id, power.Riding)
			f.edit(u.id).Vehicle = ""
		}
	}
	for u := range f.all {
		if u.Is(power.Passenger) && !f.isCarried(u) {
			f.Lift(u.id, power.Passenger)
		}
	}
}

// isCarried reports whether a passenger's rider is still up, riding and beside it.
func (f fight) isCarried(u unit) bool {
	ride, _ := u.Status(power.Passenger)
	if !f.Has(ride.Of) {
		return false
	}
	rider := f.who(ride.Of)
	return rider.Is(power.Riding) && rider.up() && u.beside(rider)
}
