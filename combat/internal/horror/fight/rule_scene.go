package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func fightIsOn(s *core.State) bool { return s.Flow.(*flow).fighting() }

// closeScene forgets who had located whom (3.7, 4.4). Wounds, willpower and counters carry on (9.7).
func closeScene(c *core.Call) {
	f := fight{c.Draft}
	fl := f.editFlow()
	fl.Phase, fl.Round, fl.Actor = view.ExplorePhase, 0, 0
	fl.Instigator, fl.Spent, fl.Owed = 0, nil, nil
	for _, u := range f.Units {
		if u.Condition.Common().State == view.Reserve {
			continue
		}
		f.EndLives(u.ID, func(_ core.Status, t core.Timer) bool { return t.Runs() })
		own, waiting := f.edit(u.ID), unitOf(u).stance
		*own = *carry(f.Unit(u.ID)).(*condition)
		if !own.Present() { // it has not entered yet, so it keeps the stance of its stat block
			own.stance = waiting
		}
		own.Mods = nil
	}
}

func arrive(c *core.Call, id view.ID) {
	c.LogPlace(id, view.Say("log.enters", c.Unit(id).Said()))
}

func (f fight) enter(c *core.Call) core.Effect {
	if f.flow().Phase == view.ScenePhase {
		c.Fail("scene.none_open")
	}
	ids := slices.DeleteFunc(c.Entrants(), func(id view.ID) bool { return f.who(id).Present() })
	if len(ids) == 0 {
		c.Fail("scene.all_here")
	}
	var at *view.Point
	if c.Keyword("at") {
		at = new(c.Place())
	}
	return func() {
		for _, id := range ids {
			if at != nil {
				f.edit(id).At = *at
			}
			c.Enter(id)
		}
	}
}

func (fight) guideEnter(g *core.Guide) string {
	return core.GuideEnter(g, func(core.Unit) bool { return false })
}
