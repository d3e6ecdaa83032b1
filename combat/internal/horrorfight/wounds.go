package horrorfight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func stateOf(t horror.Track) view.State {
	switch {
	case t.Dead():
		return view.Dead
	case t.Down():
		return view.Down
	}
	return view.Up
}

func sayWounds(t horror.Track) view.Message {
	return view.Say("horror.track", view.Number(t.Intact()), view.Number(t.Boxes),
		view.Number(t.Bashing), view.Number(t.Lethal), view.Number(t.Aggravated))
}

// A harm is damage on its way to a wound track.
type harm struct {
	by     view.ID
	points int
	grade  horror.Grade
}

// land puts the damage on a combatant's track (6.8).
func (h harm) land(d *core.Draft, id view.ID) {
	f := get(&d.State, id)
	old := f.wholeTrack()
	track := old.Take(h.points, h.grade)
	known := !d.Quiet && placed(&d.State, f) != horror.Unlocated
	if !d.Quiet {
		public := view.Say("horror.log_takes", f.Said(), view.Number(h.points), view.Term("value", h.grade))
		logWounds(d, f, public, track, known)
		d.Mark(view.HarmEvent, h.by, id, old.Intact()-track.Intact())
	}
	if h.points > 0 {
		e := edit(d, id)
		e.Wounds, e.Stable = woundsOf(track), false
		putInState(d, id, h.by, stateOf(track), known)
	}
}

// logWounds logs a change with the track that it leaves. The players never read an enemy's track.
func logWounds(d *core.Draft, f fighter, change view.Message, track horror.Track, known bool) {
	full := view.Say("horror.log_wounds", change, sayWounds(track))
	if !known {
		change = view.Message{}
	}
	d.LogAbout(f.id, full, change)
}

// followWounds puts a combatant into the state that its track calls for after an edit (6.9).
// Wounds beyond the boxes leave it down, however grave they are (6.10).
func followWounds(d *core.Draft, id, by view.ID, known bool) {
	track := get(&d.State, id).wholeTrack()
	state := stateOf(track)
	if track.Wounded() > track.Boxes {
		state = view.Down
	}
	putInState(d, id, by, state, known)
}

// putInState changes the state of a combatant who is alive and on the scene.
func putInState(d *core.Draft, id, by view.ID, state view.State, known bool) {
	f := get(&d.State, id)
	if !f.Alive() || state == f.State {
		return
	}
	edit(d, id).State = state
	if d.Quiet {
		return
	}
	m := view.Say("horror.log_rises", f.Said())
	if state != view.Up {
		m = view.Say("horror.log_falls", f.Said(), view.Term("state", state))
	}
	if known {
		d.LogBoth(m, m)
	} else {
		d.LogAbout(id, m, view.Message{})
	}
	if state != view.Up {
		d.Mark(view.FallEvent, by, id, 0)
	}
}

// bleed is a round without first aid (6.9).
func bleed(d *core.Draft, f fighter) {
	track := f.wholeTrack().Bleed()
	known := !d.Quiet && placed(&d.State, f) != horror.Unlocated
	if !d.Quiet {
		logWounds(d, f, view.Say("horror.log_bleeds", f.Said()), track, known)
	}
	edit(d, f.id).Wounds = woundsOf(track)
	putInState(d, f.id, 0, stateOf(track), known)
}

// readGrade takes a grade if one is left on the line.
func readGrade(c *core.Call) horror.Grade {
	if grade := core.Maybe(c, grades...); grade != "" || !c.More() {
		return grade
	}
	return core.OneOf(c, grades...)
}

func hurt(c *core.Call) core.Effect {
	ids := c.Several()
	h := harm{points: c.Int(0), grade: cmp.Or(readGrade(c), horror.Lethal)}
	return func() {
		for _, id := range ids {
			h.land(c.Draft, id)
		}
	}
}

func heal(c *core.Call) core.Effect {
	ids := c.Several()
	for _, id := range ids {
		f := get(&c.State, id)
		c.Require(f.State != view.Dead, "6.9", "horror.heal_dead", f.Said())
	}
	points, grade := c.Int(0), readGrade(c)
	return func() {
		for _, id := range ids {
			mend(c.Draft, get(&c.State, id), points, grade)
		}
	}
}

// mend heals boxes of one grade, or with none given the lightest first.
func mend(d *core.Draft, f fighter, points int, grade horror.Grade) {
	old := f.wholeTrack()
	track := old.Mend(points)
	if grade != "" {
		track = old.Heal(points, grade)
	}
	known := placed(&d.State, f) != horror.Unlocated
	full := view.Say("horror.log_heals", f.Said(), view.Number(old.Wounded()-track.Wounded()))
	logWounds(d, f, full, track, false)
	if track == old {
		return
	}
	e := edit(d, f.id)
	e.Wounds, e.Stable = woundsOf(track), track.Down() // healing stops the bleeding of one who stays down
	if e.State == view.Dead {
		e.State = view.Down
	}
	if !track.Down() {
		putInState(d, f.id, 0, view.Up, known)
	}
}

func aid(c *core.Call) core.Effect {
	medic := doer(c)
	pay := afford(c, medic, standardAction)
	patient := other(c, medic)
	c.Require(patient.bleeding(), "6.9", "horror.not_bleeding", patient.Said())
	return func() {
		p := skillPool(medic, dexterity, medicine, c.Previewing)
		if c.Previewing && !p.card {
			c.Odds("horror.odds_succeeds", core.Percent(p.chanceOf(1)))
		}
		if p.test(c, "horror.roll_aid", medicine.said(), 1) {
			edit(c.Draft, patient.id).Stable = true
			tell(c.Draft, patient, view.Say("horror.log_stable", patient.Said()))
		}
		pay()
	}
}
