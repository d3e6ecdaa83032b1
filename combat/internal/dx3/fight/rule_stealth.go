package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

func (f fight) hide(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	c.Require(!f.facesEnemy(a.unit), "5.10", "dx3.hide.engaged", a.Said())
	return func() {
		f.spend(a)
		f.Inflict(a.id, core.Status{Name: power.Stealth})
		f.complete(a)
	}
}

func (f fight) search(c *core.Call) core.Effect {
	a := f.begin(c, power.AtMajor)
	hider := f.who(c.Who())
	if !hider.Is(power.Stealth) || hider.id == a.id {
		c.Fail("dx3.search.not_hidden", hider.Said())
	}
	k := f.readAids(c, a.unit, dx3.Perception)
	return func() {
		f.spend(a)
		if f.contest(c, a.unit, k, dx3.Perception, []view.ID{hider.id}, &recent{For: recentSearch}) {
			f.Lift(hider.id, power.Stealth)
		} else {
			f.Log("dx3.log.not_found", a.Said(), hider.Said())
		}
		f.complete(a)
	}
}
