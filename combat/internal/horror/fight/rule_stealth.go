package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (f fight) sneak(c *core.Call) core.Effect {
	sneaker := f.ableDoer(c)
	pay := f.afford(c, sneaker, moveAction)
	avoided, selective := f.readAvoided(c, sneaker)
	viewers, told := f.readSeen(c, sneaker)
	if hiddenFrom := without(avoided, viewers); len(hiddenFrom) < len(avoided) {
		c.Require(slices.ContainsFunc(hiddenFrom, unit.up), "4.1", "horror.seen_by_all", sneaker.Said())
		avoided, selective = hiddenFrom, true
	}
	if !told {
		f.requireUnseen(c, sneaker, avoided)
	}
	return func() {
		pay()
		if told {
			f.tellViewers(sneaker, viewers, avoided)
		}
		f.logIfLocated(sneaker, view.Say("horror.log_sneaks", sneaker.Said()))
		if !sneaker.Is(sneaking) {
			f.resetContests(sneaker.id)
		}
		f.clearFound(sneaker.id)
		f.sneakFromAll(sneaker.id)
		e := f.edit(sneaker.id)
		e.setStatus(sneaking, true)
		e.Selective = selective
		for _, observer := range avoided {
			f.editPair(observer.id, sneaker.id, func(p *pair) { p.Avoided = selective })
			if hidden := f.who(sneaker.id); observer.inEarshot(hidden) && !hidden.pair(observer.id).Eluded {
				f.owe(observer, hidden, false)
			}
		}
	}
}

// requireUnseen requires that a sneaker starts in the plain view of none of those whom it avoids (4.1).
func (f fight) requireUnseen(c *core.Call, sneaker unit, avoided []unit) {
	for _, observer := range avoided {
		switch w := f.watch(observer, sneaker); {
		case !observer.up() || w.inPlainView() == horror.Unlocated:
		case f.mapDecides(observer, sneaker):
			c.Require(false, "4.1", "horror.in_the_open", sneaker.Said(), observer.Said())
		default:
			c.Require(false, "4.1", "horror.in_plain_view", sneaker.Said(), observer.Said())
		}
	}
}

// readSeen reads "seen NAMES|none", by which the GM says who has a sneaker in plain view (7.5).
func (f fight) readSeen(c *core.Call, sneaker unit) (viewers []unit, told bool) {
	told = c.Keyword("seen")
	if told && !c.Keyword("none") {
		viewers = f.readOthers(c, sneaker)
	}
	return viewers, told
}

// tellViewers exposes a sneaker to those who see it, and obscures it from those whom it avoids.
func (f fight) tellViewers(sneaker unit, viewers, avoided []unit) {
	for _, observer := range avoided {
		f.unexpose(observer, sneaker.id, f.flow().Sight == byLines)
	}
	if len(viewers) > 0 {
		f.exposeTo(viewers, sneaker)
	}
}

func without(units, others []unit) []unit {
	return slices.DeleteFunc(slices.Clone(units), func(u unit) bool { return slices.Contains(others, u) })
}

// readAvoided reads whom a sneaker hides from (4.1), and reports whether that is less than every opponent.
func (f fight) readAvoided(c *core.Call, sneaker unit) (avoided []unit, selective bool) {
	switch core.Maybe(c, "from", "toward") {
	case "from":
		if !c.Keyword("all") {
			return f.readOthers(c, sneaker), true
		}
	case "toward":
		direction := offset(sneaker.At, c.Place())
		if direction == (horror.Offset{}) {
			c.Fail("horror.no_direction", sneaker.Said())
		}
		return f.where(func(u unit) bool {
			return u.opposes(sneaker) && offset(sneaker.At, u.At).Toward(direction)
		}), true
	}
	return f.where(sneaker.opposes), false
}

// resetContests clears every observer's won locations and locks against a combatant (3.7, 4.4).
func (f fight) resetContests(id view.ID) {
	f.editPairs(id, func(p *pair) { p.Found, p.Eluded = found{}, false })
}

// clearFound ends the locations that were won against a combatant (3.7).
func (f fight) clearFound(id view.ID) { f.editPairs(id, func(p *pair) { p.Found = found{} }) }

// sneakFromAll forgets which observers a sneaker chose, so that sneaking is from every opponent again.
func (f fight) sneakFromAll(id view.ID) {
	if f.who(id).Selective {
		f.edit(id).Selective = false
		f.editPairs(id, func(p *pair) { p.Avoided = false })
	}
}

func (f fight) unsneak(c *core.Call) core.Effect {
	u := f.doer(c)
	c.Require(u.Is(sneaking), "4.1", "horror.not_sneaking", u.Said())
	return func() { f.stopSneaking(u.id) }
}

func (f fight) stopSneaking(id view.ID) {
	if f.who(id).Is(sneaking) {
		f.edit(id).setStatus(sneaking, false)
		u := f.who(id)
		f.logIfLocated(u, view.Say("horror.log_unsneaks", u.Said()))
	}
}

func (f fight) cloak(c *core.Call) core.Effect {
	u := f.doer(c)
	if len(u.Concealments) == 0 {
		c.Fail("horror.no_concealment", u.Said())
	}
	chosen := -1
	state := core.Maybe(c, "on", "off")
	if state == "" {
		chosen = c.Name(view.Say("horror.what_concealment"), namesOf(u.Concealments))
		state = core.OneOf(c, "on", "off")
	}
	return func() {
		list := slices.Clone(u.Concealments)
		for i := range list {
			if off := state == "off"; (chosen < 0 || chosen == i) && list[i].Off != off {
				list[i].Off = off
				c.EditSheet(u.id).(*sheet).Concealments = list
				c.LogAbout(u.id, view.Say("horror.log_cloak", u.Said(), list[i].said(), view.Term("switch", state)), view.Message{})
			}
		}
	}
}

// newlyConcealed reports whether a concealment has been switched on between two versions of a sheet.
func newlyConcealed(before, now *sheet) bool {
	return slices.ContainsFunc(now.Concealments, func(c concealment) bool {
		return !c.Off && !slices.ContainsFunc(before.Concealments, func(old concealment) bool { return !old.Off && old.Name == c.Name })
	})
}
