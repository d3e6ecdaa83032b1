package fight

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

// A harm is damage that is about to be dealt.
type harm struct {
	by     view.ID
	points int
	grade  horror.Grade
	hit    horror.Hit // only suffer reads this; wound ignores it
	// searing is how many of the points that get past the reductions are aggravated (12.11).
	searing int
	// weaponDamage is that of the weapon which deals it, if any.
	weaponDamage int
}

// wound puts damage on a combatant's track (6.8).
func (f fight) wound(id view.ID, h harm) {
	u := f.who(id)
	old := u.wholeTrack()
	track := old.Take(h.points, h.grade)
	known := !f.Quiet && f.locatedByPCs(u) != horror.Unlocated
	if !f.Quiet {
		public := view.Say("horror.log_takes", u.Said(), view.Number(h.points), view.Term("value", old.Lands(h.grade)))
		f.logWounds(u, public, track, known)
		f.Mark(view.HarmEvent, h.by, id, old.Intact()-track.Intact())
	}
	if h.points > 0 {
		e := f.edit(id)
		e.Wounds, e.Stable = woundsOf(track), false
		f.putInState(id, h.by, stateOf(track), known)
	}
}

// logWounds logs a change with the track that it leaves. The players never read an enemy's track.
func (f fight) logWounds(u unit, change view.Message, track horror.Track, known bool) {
	full := view.Say("horror.log_wounds", change, sayWounds(track))
	if !known {
		change = view.Message{}
	}
	f.LogAbout(u.id, full, change)
}

// followWounds puts a combatant into the state that its track calls for after an edit (6.9).
// With more wounds than boxes it is down, never dead (6.10).
func (f fight) followWounds(id, by view.ID, known bool) {
	track := f.who(id).wholeTrack()
	state := stateOf(track)
	if track.Wounded() > track.Boxes {
		state = view.Down
	}
	f.putInState(id, by, state, known)
}

// putInState changes the state of a combatant who is alive and on the scene.
func (f fight) putInState(id, by view.ID, state view.State, known bool) {
	u := f.who(id)
	if !u.Alive() || state == u.State {
		return
	}
	f.edit(id).State = state
	if f.Quiet {
		return
	}
	m := view.Say("horror.log_rises", u.Said())
	if state != view.Up {
		m = view.Say("horror.log_falls", u.Said(), view.Term("state", state))
	}
	if known {
		f.LogBoth(m, m)
	} else {
		f.LogAbout(id, m, view.Message{})
	}
	if state != view.Up {
		f.Mark(view.FallEvent, by, id, 0)
	}
}

// closeWounds does to a combatant's health what the end of a round does, in the order of 8.5.
func (f fight) closeWounds(id view.ID) {
	// Damage from points comes first, through suffer.
	if u := f.who(id); u.Regeneration > 0 && u.Alive() {
		f.regenerate(u)
	}
	if u := f.who(id); u.bleeding() {
		f.bleed(u)
	}
}

func (f fight) regenerate(u unit) {
	old := u.wholeTrack()
	if track := old.Regenerate(u.Regeneration); track != old {
		f.restore(u, track, view.Say("blocks.log_regenerates", u.Said(), view.Number(old.Wounded()-track.Wounded())))
	}
}

// bleed worsens a dying combatant's wounds after a round without first aid (6.9).
func (f fight) bleed(u unit) {
	track := u.wholeTrack().Bleed()
	known := !f.Quiet && f.locatedByPCs(u) != horror.Unlocated
	if !f.Quiet {
		f.logWounds(u, view.Say("horror.log_bleeds", u.Said()), track, known)
	}
	f.edit(u.id).Wounds = woundsOf(track)
	f.putInState(u.id, 0, stateOf(track), known)
}

// readGrade reads a grade if one is left on the line.
func readGrade(c *core.Call) horror.Grade {
	if grade := core.Maybe(c, grades...); grade != "" || !c.More() || c.AtKeyword("as") {
		return grade
	}
	return core.OneOf(c, grades...)
}

func (f fight) hurt(c *core.Call) core.Effect {
	ids := c.Several()
	amount, grade := c.Amount(0), cmp.Or(readGrade(c), horror.Lethal)
	hit, typed := readTypes(c)
	return func() {
		for _, id := range ids {
			h := harm{points: c.RollAmount(amount, id), grade: grade, hit: hit}
			if typed {
				f.suffer(id, h)
			} else {
				f.wound(id, h)
			}
		}
	}
}

func (f fight) heal(c *core.Call) core.Effect {
	ids := c.Several()
	for _, id := range ids {
		u := f.who(id)
		c.Require(u.State != view.Dead, "6.9", "horror.heal_dead", u.Said())
	}
	amount, grade := c.Amount(0), readGrade(c)
	return func() {
		for _, id := range ids {
			f.mend(f.who(id), c.RollAmount(amount, id), grade)
		}
	}
}

// mend heals boxes of one grade, or with none given the lightest first.
func (f fight) mend(u unit, points int, grade horror.Grade) {
	old := u.wholeTrack()
	track := old.Mend(points)
	if grade != "" {
		track = old.Heal(points, grade)
	}
	f.restore(u, track, view.Say("horror.log_heals", u.Said(), view.Number(old.Wounded()-track.Wounded())))
}

// restore gives a combatant a track that is no worse than its own, and logs how.
func (f fight) restore(u unit, track horror.Track, how view.Message) {
	known := !f.Quiet && f.locatedByPCs(u) != horror.Unlocated
	f.logWounds(u, how, track, false)
	if track == u.wholeTrack() {
		return
	}
	e := f.edit(u.id)
	e.Wounds, e.Stable = woundsOf(track), track.Down() // healing stops the bleeding of one who stays down
	if e.State == view.Dead {
		e.State = view.Down
	}
	if !track.Down() {
		f.putInState(u.id, 0, view.Up, known)
	}
}

func aidPool(medic unit, explained bool) pool {
	return specialtyPool(medic, dexterity, medicine, aidSpecialty, explained)
}

func (f fight) aid(c *core.Call) core.Effect {
	medic := f.ableDoer(c)
	pay := f.afford(c, medic, standardAction)
	requireAttributes(c, medic, dexterity)
	patient := f.readOther(c, medic)
	c.Require(patient.bleeding(), "6.9", "horror.not_bleeding", patient.Said())
	return func() {
		p := aidPool(medic, explains(c))
		p.showChance(c, 1)
		if p.rollAgainst(c, "horror.roll_aid", medicine.said(), 1) {
			f.edit(patient.id).Stable = true
			f.logIfLocated(patient, view.Say("horror.log_stable", patient.Said()))
		}
		pay()
	}
}
