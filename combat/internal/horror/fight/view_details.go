package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func hpOf(u core.Unit) view.Gauge {
	track := unitOf(u).track()
	return view.Gauge{Now: track.Intact(), Max: track.Boxes}
}

func drawAll(s *core.State, combatants []view.Combatant) {
	f := read(s)
	for i, stored := range s.Units {
		u, c := unitOf(stored), &combatants[i]
		c.Wounds, c.Counters = new(view.Wounds(u.Wounds)), stored.Counters()
		c.Initiative, c.Notices, c.Powers = u.initiative(), u.noticeRange(), namesOf(u.Powers)
		c.Height = u.Height
		if f.looksOneWay(u) {
			c.Facing = new(u.Facing)
		}
		c.Invisible = u.hiddenFromSight()
		c.Absent = core.Strings(u.Absent)
		c.Stats = make(map[string]int, len(attributes))
		for _, a := range attributes {
			c.Stats[string(a)] = u.attribute(a)
		}
	}
}

func detailsOf(s *core.State, id view.ID) []view.Message {
	f := read(s)
	u := f.who(id)
	lines := append(u.statLines(), u.senseLines()...)
	lines = append(lines, u.pointLines()...)
	for _, w := range u.Weapons {
		lines = append(lines, u.weaponLine(w))
	}
	for _, p := range u.Powers {
		lines = append(lines, view.Say("label.aimed", view.Text(p.Name), p.summary()))
	}
	if u.Selective {
		avoided := f.where(u.sneaksFrom)
		lines = append(lines, view.Say("horror.detail_sneaks_from", view.Number(len(avoided)), sayAll(avoided)))
	}
	if viewers := f.where(func(viewer unit) bool { return u.pair(viewer.id).Exposed }); len(viewers) > 0 {
		lines = append(lines, view.Say("horror.log_exposed", u.Said(), sayAll(viewers)))
	}
	return slices.Concat(lines, u.reminders(f.flow()), f.grappleLines(u))
}

// weaponLine words a weapon after the dice and bonus successes that it has in all, as a book prints them.
func (u unit) weaponLine(w weapon) view.Message {
	name, p := w.said(), weaponPool(u, w, false)
	switch {
	case p.unknown():
		return view.Say("label.aimed", name, w.summary())
	case u.IsCard() && w.Name == plainAttack:
		return view.Say("label.aimed", view.Say("verb.attack"), p.sayTotal())
	}
	return view.Say("horror.detail_attack", name, p.sayTotal(), w.summary())
}

func (p *pool) sayTotal() view.Message {
	dice := view.Say("horror.choice_dice", view.Number(p.Dice))
	if p.Bonus == 0 {
		return dice
	}
	return view.Say("horror.detail_total", dice, view.Number(p.Bonus))
}

func (u unit) cardLines() []view.Message {
	boxes, initiative := view.Number(u.track().Boxes), view.Number(u.initiativeBonus())
	lines := []view.Message{view.Say("horror.detail_card", boxes, initiative, view.Number(u.noticeRange())), sayWounds(u.track())}
	if len(u.Attributes) > 0 {
		var known []view.Message
		for _, a := range attributes {
			if value, given := u.Attributes[a]; given {
				known = append(known, view.Say("label.ranked", view.Term("field", a), view.Number(value)))
			}
		}
		lines = append(lines, view.List(known...))
	}
	if u.Health == nil {
		lines = append(lines, view.Say("label.default", view.Say("field.health"), boxes))
	}
	if u.Initiative == nil {
		lines = append(lines, view.Say("label.default", view.Say("field.initiative"), initiative))
	}
	return lines
}

func (u unit) statLines() []view.Message {
	n := view.Number
	if u.IsCard() {
		return append(u.cardLines(), u.defenceLines()...)
	}
	stats := make([]view.Message, len(attributes))
	for i, a := range attributes {
		stats[i] = u.sayAttribute(a)
	}
	lines := []view.Message{
		sayWounds(u.track()),
		view.Say("horror.detail_traits", n(u.speed()), n(u.baseDefence()), view.Text(u.armor().String()), n(u.willpowerLeft()), n(u.noticeRange())),
	}
	lines = append(append(lines, u.defenceLines()...), view.List(stats...))
	for _, parts := range [][]view.Message{u.skillParts(), u.extraParts()} {
		if len(parts) > 0 {
			lines = append(lines, view.List(parts...))
		}
	}
	return lines
}

// skillParts words the skills that are trained or have specialties.
func (u unit) skillParts() (parts []view.Message) {
	for _, s := range u.knownSkills() {
		ranked := view.Say("label.ranked", s.said(), view.Number(u.Skills[s]))
		var named []view.Message
		for _, each := range u.Specialties[s] {
			named = append(named, each.said())
		}
		if len(named) > 0 {
			parts = append(parts, view.Say("horror.detail_specialties", ranked, view.List(named...)))
		} else if u.Skills[s] > 0 {
			parts = append(parts, ranked)
		}
	}
	return parts
}

// extraParts words the saves, extra dice, surge and flight that the sheet gives (8.6, 12.9).
func (u unit) extraParts() (parts []view.Message) {
	add := func(name, value view.Message) { parts = append(parts, view.Say("label.ranked", name, value)) }
	for _, s := range saves {
		if u.Saves[s] != 0 || u.SaveBonus[s] != 0 {
			p := savePool(u, s, false)
			add(view.Say(s.purpose()), p.sayTotal())
		}
	}
	for _, roll := range slices.Sorted(maps.Keys(u.ExtraDice)) {
		add(roll.said(), view.Say("blocks.part_extra", view.Number(u.ExtraDice[roll])))
	}
	if u.Surge != (surge{}) {
		add(view.Say("field.surge"), u.Surge.said())
	}
	if u.Fly > 0 {
		add(view.Say("field.fly"), view.Say("unit.metres", view.Number(u.Fly)))
	}
	return parts
}

// senseLines words the senses and the concealments.
func (u unit) senseLines() (lines []view.Message) {
	for _, s := range u.Senses {
		m := view.Say("horror.detail_sense", sayRanked(s.said(), s.rank()), s.kind().said(), sayLocation(s.limit()))
		if s.Range > 0 {
			m = view.Say("horror.detail_within", m, view.Number(s.Range))
		}
		lines = append(lines, m)
	}
	if u.Blindsight > 0 {
		lines = append(lines, view.Say("horror.detail_within", view.Say("field.blindsight"), view.Number(u.Blindsight)))
	}
	if u.Blindsense > 0 {
		lines = append(lines, view.Say("horror.detail_within", view.Say("field.blindsense"), view.Number(u.Blindsense)))
	}
	if u.KeenSmell {
		lines = append(lines, view.Say("field.keen_smell"))
	}
	for _, c := range u.Concealments {
		lines = append(lines, view.Say("horror.detail_concealment", sayRanked(c.said(), c.rank()), view.Number(c.bonus()), view.Term("switch", switchWord(!c.Off))))
	}
	return lines
}

func (w weapon) summary() view.Message {
	parts := []view.Message{view.Say("horror.detail_weapon", w.skill().said(), view.Number(w.Damage), view.Term("value", w.grade()))}
	if w.Pool != nil && w.Damage == 0 {
		parts[0] = view.Term("value", w.grade())
	}
	if w.Range > 0 {
		parts = append(parts, view.Say("unit.metres", view.Number(w.Range)))
	}
	parts = slices.Concat(parts, w.presetParts(), w.keywordParts(), w.Affliction.summary())
	return view.List(append(parts, core.SaySpends(w.Spends)...)...)
}

func (p power) summary() view.Message {
	var parts []view.Message
	if p.Damage != nil {
		parts = append(parts, view.Say("horror.detail_fixed", view.Number(*p.Damage), view.Term("value", p.grade())))
	} else if p.Dice != nil {
		parts = append(parts, view.Say("horror.detail_power", view.Number(*p.Dice), view.Term("value", p.grade())))
	}
	if p.isArea() {
		parts = append(parts, view.Say("horror.detail_radius", view.Number(p.radius())))
	}
	parts = slices.Concat(parts, p.parts(), p.Affliction.summary())
	parts = append(parts, core.SaySpends(p.Spends)...)
	if p.Note != "" {
		parts = append(parts, view.Text(p.Note))
	}
	return view.List(parts...)
}

// reminders words the parts of a condition that no status shows.
func (u unit) reminders(fl *flow) (lines []view.Message) {
	add := func(applies bool, key string) {
		if applies {
			lines = append(lines, view.Say(key, u.Said()))
		}
	}
	add(u.bleeding(), "horror.remind_bleeding")
	add(u.State == view.Down && u.Stable, "horror.log_stable")
	add(fl.fighting() && u.up() && !u.Alert && u.unready(), "horror.remind_flat")
	if u.WillAttack {
		lines = append(lines, view.Say("horror.remind_surge", u.Said(), u.surge().said()))
	}
	add(u.WillDefence, "horror.remind_will_defence")
	if len(u.Cues) > 0 && u.cloaked() {
		cues := make([]view.Message, len(u.Cues))
		for i, given := range u.Cues {
			cues[i] = view.Term("cue", given)
		}
		lines = append(lines, view.Say("horror.remind_cues", u.Said(), view.List(cues...)))
	}
	return append(lines, u.pointReminders()...)
}

// keywordParts words a weapon's keywords and its number of attacks (12.9, 12.11).
func (w weapon) keywordParts() (parts []view.Message) {
	add := func(has bool, m view.Message) {
		if has {
			parts = append(parts, m)
		}
	}
	add(w.Attacks > 1, view.Say("keyword.attacks", view.Number(w.Attacks)))
	add(w.Energy, view.Say("field.energy"))
	add(w.Stun, view.Say("field.stun"))
	add(w.Burst, view.Say("field.burst"))
	add(w.Bolt, view.Say("field.bolt"))
	add(w.Mighty, view.Say("field.mighty"))
	add(w.Bolt || w.Mighty, view.Say("label.ranked", view.Say("field.size"), view.Number(w.Size)))
	return parts
}

// grappleLines words what a grapple does to either party (12.10).
func (f fight) grappleLines(u unit) (lines []view.Message) {
	if u.Is(grappled) && !u.pinned() {
		lines = append(lines, view.Say("grapple.remind_victim", u.Said(), view.Number(u.pointsOf(grappled))))
	}
	if u.pinned() {
		lines = append(lines, view.Say("grapple.is_held", u.Said()))
	}
	if victims := f.victimsOf(u); len(victims) > 0 {
		lines = append(lines, view.Say("grapple.remind_grappler", u.Said(), sayFew(victims)))
	}
	return lines
}
