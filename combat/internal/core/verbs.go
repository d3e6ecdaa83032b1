package core

import (
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// sharedVerbs returns the verbs that work alike in every game. A game adds its own next, hurt, heal,
// check and end, which share only their names.
func sharedVerbs() []Verb {
	edit := func(name, usage string, guard func(*Call) Effect, guide func(*Guide) string) Verb {
		return Verb{Name: name, Usage: usage, Group: view.EditGroup, Anytime: true, Guard: guard, Guide: guide}
	}
	return []Verb{
		edit("status", "NAMES +STATUS|-STATUS ... [until WHEN|for ROUNDS|while NAME]", changeStatus, guideStatus),
		edit("mod", "NAMES STAT N [only WORDS] [until WHEN|for ROUNDS|while NAME] | NAMES STAT|all off", changeMod, guideMod),
		edit("adjust", "NAMES COUNTER +N|-N", adjust, guideAdjust),
		edit("place", "NAME PLACE", place, guidePlace),
		edit("reveal", "NAMES [off] | terrain", reveal, guideReveal),
		edit("add", "NAME [FIELD=VALUE ...] | {BLOCK}", add, guideAdd),
		edit("remove", "NAMES", remove, guideRemove),
		edit("dismiss", "NAMES", remove, guideDismiss),
		edit("set", "NAMES FIELD VALUE", set, guideSet),
		edit("reload", "NAME FILE|{BLOCK}", reload, guideReload),
		edit("option", "OPTION VALUE", option, guideOption),
		edit("speaker", "NAMES|-|? TEXT", matchSpeaker, guideSpeaker),
		edit(grammar.Note, "TEXT", note, func(g *Guide) string { return "note " + g.Text(view.Say("ask.note"), false) }),
	}
}

func note(c *Call) Effect {
	if c.cmd.Rest == "" {
		c.unexpected()
	}
	return func() {
		c.LogGM("log.note", view.Text(c.cmd.Rest))
		c.Mark(view.NoteEvent, 0, 0, 0)
	}
}

func reveal(c *Call) Effect {
	if c.Game.Terrain && c.Named(c.Peek()).ID == 0 && c.Keyword("terrain") {
		if c.Terrain == nil {
			c.Fail("terrain.none")
		}
		return c.revealTerrain
	}
	ids := c.SeveralAnywhere()
	secret := Maybe(c, "on", "off") == "off"
	return func() {
		for _, id := range ids {
			c.edit(id, func(u *Unit) {
				u.Sheet.Common().Secret = secret
				if c := u.Condition.Common(); !secret && c.Present() {
					c.Unmet = false
				}
			})
		}
	}
}

func place(c *Call) Effect {
	id, to := c.Who(), c.Place()
	c.Path(c.Unit(id).Condition.Common().At, to)
	return func() {
		c.edit(id, func(u *Unit) { u.Condition.Common().At = to })
		u := c.Unit(id)
		c.LogPlace(id, view.Say("log.placed", u.Said(), c.sayPlace(u.Condition.Common().At)))
	}
}

// LogPlace adds a line that tells where a combatant is, for the players too if they can see that.
func (d *Draft) LogPlace(id view.ID, m view.Message) {
	if d.Quiet {
		return
	}
	if d.Game.Placed(&d.State, id) == view.Precise {
		d.LogAbout(id, m, m)
	} else {
		d.LogAbout(id, m, view.Message{})
	}
}

func remove(c *Call) Effect {
	ids := c.SeveralAnywhere()
	return func() {
		for _, id := range ids {
			c.Log("log.removed", c.Unit(id).Said())
			c.delete(id)
		}
	}
}
