package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

// afterEdit makes HP, state and engagement agree after whichever of them the GM changed.
func afterEdit(d *core.Draft, id view.ID, old core.Unit) {
	f := fight{d}
	c, u := f.edit(id), f.who(id)
	if old.ID == 0 {
		c.MaxBonus = core.Clamp(f.boost(u, power.ModMaxHP, deed{}))
	}
	if c.HP == unhurt || c.HP > u.maxHP() {
		c.HP = u.maxHP()
	}
	if old.ID == 0 {
		if c.HP == 0 && u.up() {
			c.State = view.Down
		} else if c.Present() && !u.up() {
			c.HP = 0
		}
		blockades := c.Engagement.Blockaded
		f.station(id, c.At)
		if blockades {
			f.setBlockade(f.who(id), true)
		}
		return
	}
	before := unitOf(old)
	if before.HP == before.maxHP() && c.HP == before.HP {
		c.HP = u.maxHP() // A combatant at full HP stays at full HP when the maximum changes (5.14).
	}
	if before.Name != u.Name {
		f.followRename(before.Name, u.Name)
	}
	switch {
	case c.State == before.State && c.HP == 0 && u.up():
		f.fall(0, id)
	case c.State == before.State && c.HP > 0 && c.Present():
		c.State = view.Up
	case c.State == view.Up && c.HP == 0 && !before.Present():
		c.State = view.Down
	case c.State == view.Up:
		c.HP = max(c.HP, 1)
	case c.State != before.State && c.Present():
		c.HP, c.Asked = 0, c.State == view.Down
	}
	if c.Engagement.Blockaded != before.Engagement.Blockaded {
		f.setBlockade(before, c.Engagement.Blockaded)
	}
	if c.At != before.At || c.Present() != before.Present() {
		f.Lift(id, power.Passenger)
		if !c.Present() {
			f.dropRides() // Its passengers get off first, so that they stay on the map.
		}
		to := c.At
		c.At = before.At
		f.station(id, to)
	}
}
