package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func sneak(c *core.Call) core.Effect {
	sneaker := doer(c)
	pay := afford(c, sneaker, moveAction)
	avoided, selective := readAvoided(c, sneaker)
	for _, observer := range avoided {
		w := watching(&c.State, observer, sneaker)
		c.Require(!observer.up() || w.inPlainView() == horror.Unlocated, "4.1", "horror.in_plain_view", sneaker.Said(), observer.Said())
	}
	return func() {
		pay()
		tell(c.Draft, sneaker, view.Say("horror.log_sneaks", sneaker.Said()))
		if !sneaker.Is(sneaking) {
			resetContests(c.Draft, sneaker.id)
		}
		forget(c.Draft, sneaker.id)
		sneakFromAll(c.Draft, sneaker.id)
		e := edit(c.Draft, sneaker.id)
		e.setStatus(sneaking, true)
		e.Selective = selective
		for _, observer := range avoided {
			editPair(c.Draft, observer.id, sneaker.id, func(p *pair) { p.Avoided = selective })
			if hidden := get(&c.State, sneaker.id); observer.inEarshot(hidden) && !hidden.pair(observer.id).Eluded {
				owe(c.Draft, observer, hidden, false)
			}
		}
	}
}

// readAvoided takes whom a sneaker hides from (4.1), and reports whether that is less than every opponent.
func readAvoided(c *core.Call, sneaker fighter) (avoided []fighter, selective bool) {
	switch core.Maybe(c, "from", "toward") {
	case "from":
		if !c.Keyword("all") {
			return others(c, sneaker), true
		}
	case "toward":
		direction := offset(sneaker.At, c.Place())
		if direction == (horror.Offset{}) {
			c.Fail("horror.no_direction", sneaker.Said())
		}
		return everyone(&c.State, func(f fighter) bool {
			return f.opposes(sneaker) && offset(sneaker.At, f.At).Toward(direction)
		}), true
	}
	return everyone(&c.State, sneaker.opposes), false
}

// resetContests gives every observer a fresh start (3.7, 4.4).
func resetContests(d *core.Draft, id view.ID) {
	editPairs(d, id, func(p *pair) { p.Found, p.Eluded = found{}, false })
}

// forget ends the locations that were won against a combatant (3.7).
func forget(d *core.Draft, id view.ID) { editPairs(d, id, func(p *pair) { p.Found = found{} }) }

// sneakFromAll drops a choice of observers.
func sneakFromAll(d *core.Draft, id view.ID) {
	if get(&d.State, id).Selective {
		edit(d, id).Selective = false
		editPairs(d, id, func(p *pair) { p.Avoided = false })
	}
}

func unsneak(c *core.Call) core.Effect {
	f := speaker(c)
	c.Require(f.Is(sneaking), "4.1", "horror.not_sneaking", f.Said())
	return func() { stopSneaking(c.Draft, f.id) }
}

func stopSneaking(d *core.Draft, id view.ID) {
	if get(&d.State, id).Is(sneaking) {
		edit(d, id).setStatus(sneaking, false)
		f := get(&d.State, id)
		tell(d, f, view.Say("horror.log_unsneaks", f.Said()))
	}
}

func cloak(c *core.Call) core.Effect {
	f := speaker(c)
	if len(f.Concealments) == 0 {
		c.Fail("horror.no_concealment", f.Said())
	}
	chosen := -1
	state := core.Maybe(c, "on", "off")
	if state == "" {
		chosen = c.Name(view.Say("horror.what_concealment"), names(f.Concealments))
		state = core.OneOf(c, "on", "off")
	}
	return func() {
		list := slices.Clone(f.Concealments)
		for i := range list {
			if off := state == "off"; (chosen < 0 || chosen == i) && list[i].Off != off {
				list[i].Off = off
				c.EditSheet(f.id).(*sheet).Concealments = list
				c.LogAbout(f.id, view.Say("horror.log_cloak", f.Said(), view.Text(list[i].Name), view.Term("switch", state)), view.Message{})
			}
		}
	}
}

// raised reports whether a concealment is up on now that was not up on before.
func raised(before, now *sheet) bool {
	return slices.ContainsFunc(now.Concealments, func(c concealment) bool {
		return !c.Off && !slices.ContainsFunc(before.Concealments, func(old concealment) bool { return !old.Off && old.Name == c.Name })
	})
}

// readViewers takes "NAME to|from NAMES|all".
func readViewers(c *core.Call, preposition string) (target fighter, viewers []fighter) {
	target = get(&c.State, c.Who())
	core.OneOf(c, preposition)
	if !c.Keyword("all") {
		return target, others(c, target)
	}
	return target, everyone(&c.State, func(f fighter) bool { return f.id != target.id })
}

func sayAll(fighters []fighter) view.Message {
	list := make([]view.Message, len(fighters))
	for i, f := range fighters {
		list[i] = f.Said()
	}
	return view.List(list...)
}

func expose(c *core.Call) core.Effect {
	target, viewers := readViewers(c, "to")
	return func() {
		for _, viewer := range viewers {
			editPair(c.Draft, viewer.id, target.id, func(p *pair) { p.Exposed = true })
		}
		c.LogGM("horror.log_exposed", target.Said(), sayAll(viewers))
	}
}

// obscure leaves a hider found, as after a won search, until it hides anew (3.7, 4.2).
func obscure(c *core.Call) core.Effect {
	target, viewers := readViewers(c, "from")
	return func() {
		for _, viewer := range viewers {
			w := watching(&c.State, viewer, get(&c.State, target.id))
			editPair(c.Draft, viewer.id, target.id, func(p *pair) {
				p.Exposed = false
				if viewer.up() && (target.sneaksFrom(viewer) || target.cloaked()) {
					p.Found.add(sight, w.inPlainView())
				}
			})
		}
		c.LogGM("horror.log_obscured", target.Said(), sayAll(viewers))
	}
}

func giveCue(c *core.Call) core.Effect {
	f := get(&c.State, c.Who())
	given := core.OneOf(c, noiseCue, odorCue)
	return func() {
		addCue(c.Draft, f.id, given)
		c.LogGM("label.aimed", f.Said(), view.Term("cue", given))
	}
}

func dark(c *core.Call) core.Effect {
	on := c.Switch()
	return func() {
		if flowOf(&c.State).Dark != on {
			editFlow(c.Draft).Dark = on
		}
		if on {
			c.Log("horror.log_dark")
		} else {
			c.Log("horror.log_light")
		}
	}
}

func block(c *core.Call) core.Effect {
	observer, target := readPair(c)
	on := c.Switch()
	return func() {
		editPair(c.Draft, observer.id, target.id, func(p *pair) { p.Blocked = on })
		if on {
			c.LogGM("horror.log_blocked", observer.Said(), target.Said())
		} else {
			c.LogGM("horror.log_unblocked", observer.Said(), target.Said())
		}
	}
}

// auto clears a ruling.
const auto horror.Location = "auto"

// rule is the locate verb (3.7).
func rule(c *core.Call) core.Effect {
	observer, target := readPair(c)
	ruling := core.OneOf(c, horror.Precise, horror.Vague, horror.Unlocated, auto)
	return func() {
		if ruling == auto {
			editPair(c.Draft, observer.id, target.id, func(p *pair) { p.Ruling = "" })
			c.LogGM("horror.log_unruled", observer.Said(), target.Said())
			return
		}
		editPair(c.Draft, observer.id, target.id, func(p *pair) { p.Ruling = ruling })
		c.LogGM("horror.log_ruled", observer.Said(), target.Said(), sayLocation(ruling))
		c.Mark(view.RulingEvent, observer.id, target.id, 0)
	}
}

func readPair(c *core.Call) (observer, target fighter) {
	observer = get(&c.State, c.Who())
	target = get(&c.State, c.Who())
	if target.id == observer.id {
		c.Fail("horror.not_self", observer.Said())
	}
	return observer, target
}

// tell logs something that a combatant does, for the players too if any PC has located it.
func tell(d *core.Draft, f fighter, m view.Message) {
	switch {
	case d.Quiet:
	case placed(&d.State, f) == horror.Unlocated:
		d.LogBoth(m, view.Message{})
	default:
		d.LogBoth(m, m)
	}
}
