package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// readViewers reads "NAME to|from NAMES|all".
func (f fight) readViewers(c *core.Call, preposition string) (target unit, viewers []unit) {
	target = f.who(c.Who())
	core.OneOf(c, preposition)
	if !c.Keyword("all") {
		return target, f.readOthers(c, target)
	}
	return target, f.where(func(u unit) bool { return u.id != target.id })
}

func (f fight) expose(c *core.Call) core.Effect {
	target, viewers := f.readViewers(c, "to")
	if c.Keyword(string(auto)) {
		return func() {
			for _, viewer := range viewers {
				f.unexpose(viewer, target.id, false)
			}
			c.LogGM("horror.log_exposed_auto", target.Said(), sayAll(viewers))
		}
	}
	return func() { f.exposeTo(viewers, target) }
}

func (f fight) exposeTo(viewers []unit, target unit) {
	for _, viewer := range viewers {
		f.editPair(viewer.id, target.id, func(p *pair) { p.Exposed, p.Obscured = true, false })
	}
	f.LogGM("horror.log_exposed", target.Said(), sayAll(viewers))
	for _, viewer := range viewers {
		news := target.sneaksFrom(viewer) && !target.pair(viewer.id).Exposed
		if news && f.located(target, viewer) == horror.Precise && f.located(viewer, f.who(target.id)) != horror.Unlocated {
			f.tellSeen(viewer, target)
		}
	}
}

func (f fight) obscure(c *core.Call) core.Effect {
	target, viewers := f.readViewers(c, "from")
	return func() {
		for _, viewer := range viewers {
			f.unexpose(viewer, target.id, f.flow().Sight == byLines)
		}
		c.LogGM("horror.log_obscured", target.Said(), sayAll(viewers))
	}
}

// unexpose withdraws the GM's ruling that a target is in plain view, and can also rule it out of view against the map
// (7.4). A viewer who saw the target keeps its location until it hides again, as after a won search (3.7, 4.2).
func (f fight) unexpose(viewer unit, id view.ID, obscured bool) {
	target := f.who(id)
	w := f.watch(viewer, target)
	f.editPair(viewer.id, id, func(p *pair) {
		p.Exposed, p.Obscured = false, obscured
		if viewer.up() && (target.sneaksFrom(viewer) || w.Exposed && target.cloaked()) {
			p.Found.add(sight, w.inPlainView())
		}
	})
}

func (f fight) giveCue(c *core.Call) core.Effect {
	u := f.who(c.Who())
	given := core.OneOf(c, noiseCue, odorCue)
	return func() {
		f.addCue(u.id, given)
		c.LogGM("label.aimed", u.Said(), view.Term("cue", given))
	}
}

func (f fight) dark(c *core.Call) core.Effect {
	on := c.Switch()
	return func() {
		if f.flow().Dark != on {
			f.editFlow().Dark = on
		}
		if on {
			c.Log("horror.log_dark")
		} else {
			c.Log("horror.log_light")
		}
	}
}

func (f fight) block(c *core.Call) core.Effect {
	observer, target := f.readPair(c)
	on := c.Switch()
	return func() {
		f.editPair(observer.id, target.id, func(p *pair) { p.Blocked = on })
		if on {
			c.LogGM("horror.log_blocked", observer.Said(), target.Said())
		} else {
			c.LogGM("horror.log_unblocked", observer.Said(), target.Said())
		}
	}
}

// auto clears a ruling.
const auto horror.Location = "auto"

// locate sets or clears the GM's ruling on how well an observer has located a target (3.7).
func (f fight) locate(c *core.Call) core.Effect {
	observer, target := f.readPair(c)
	ruling := core.OneOf(c, horror.Precise, horror.Vague, horror.Unlocated, auto)
	return func() {
		if ruling == auto {
			f.editPair(observer.id, target.id, func(p *pair) { p.Ruling = "" })
			c.LogGM("horror.log_unruled", observer.Said(), target.Said())
			return
		}
		f.editPair(observer.id, target.id, func(p *pair) { p.Ruling = ruling })
		c.LogGM("horror.log_ruled", observer.Said(), target.Said(), sayLocation(ruling))
		c.Mark(view.RulingEvent, observer.id, target.id, 0)
	}
}

func (f fight) readPair(c *core.Call) (observer, target unit) {
	observer = f.who(c.Who())
	target = f.who(c.Who())
	if target.id == observer.id {
		c.Fail("horror.not_self", observer.Said())
	}
	return observer, target
}
