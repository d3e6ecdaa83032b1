package horrorfight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func (*game) HP(u core.Unit) view.Gauge {
	track := of(u).track()
	return view.Gauge{Now: track.Intact(), Max: track.Boxes}
}

func (*game) Draw(s *core.State, combatants []view.Combatant) {
	for i, u := range s.Units {
		f, c := of(u), &combatants[i]
		c.Wounds = new(view.Wounds(f.Wounds))
		c.Initiative, c.Notices, c.Powers = f.initiative(), f.notices(), names(f.Powers)
		c.Stats = make(map[string]int, len(attributes))
		for _, a := range attributes {
			c.Stats[string(a)] = f.attribute(a)
		}
	}
}

func (*game) Details(s *core.State, id view.ID) []view.Message {
	f := get(s, id)
	lines := append(f.numbers(), f.perceiving()...)
	for _, w := range f.Weapons {
		lines = append(lines, view.Say("label.aimed", w.said(), w.summary()))
	}
	for _, p := range f.Powers {
		lines = append(lines, view.Say("label.aimed", view.Text(p.Name), p.summary()))
	}
	if f.Selective {
		avoided := everyone(s, f.sneaksFrom)
		lines = append(lines, view.Say("horror.detail_sneaks_from", view.Number(len(avoided)), sayAll(avoided)))
	}
	if viewers := everyone(s, func(viewer fighter) bool { return f.pair(viewer.id).Exposed }); len(viewers) > 0 {
		lines = append(lines, view.Say("horror.log_exposed", f.Said(), sayAll(viewers)))
	}
	return append(lines, f.reminders(flowOf(s))...)
}

func (f fighter) cardNumbers() []view.Message {
	boxes, initiative := view.Number(f.track().Boxes), view.Number(f.initiativeBonus())
	lines := []view.Message{view.Say("horror.detail_card", boxes, initiative, view.Number(f.notices())), sayWounds(f.track())}
	if f.Health == nil {
		lines = append(lines, view.Say("label.default", view.Say("field.health"), boxes))
	}
	if f.Initiative == nil {
		lines = append(lines, view.Say("label.default", view.Say("field.initiative"), initiative))
	}
	return lines
}

func (f fighter) numbers() []view.Message {
	n := view.Number
	if f.IsCard() {
		return f.cardNumbers()
	}
	stats := make([]view.Message, len(attributes))
	for i, a := range attributes {
		stats[i] = view.Say("label.ranked", view.Term("field", a), n(f.attribute(a)))
	}
	lines := []view.Message{
		sayWounds(f.track()),
		view.Say("horror.detail_traits", n(f.speed()), n(f.baseDefence()), n(f.Armor), n(f.willpowerLeft()), n(f.notices())),
		view.List(stats...),
	}
	var trained []view.Message
	for _, s := range f.knownSkills() {
		if level := f.Skills[s]; level > 0 {
			trained = append(trained, view.Say("label.ranked", s.said(), n(level)))
		}
	}
	if len(trained) > 0 {
		lines = append(lines, view.List(trained...))
	}
	return lines
}

// knownSkills lists the game's skills and the sheet's own, the best first.
func (f fighter) knownSkills() []skill {
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(f.Skills)), func(s skill) bool { return slices.Contains(skills, s) })
	known := slices.Concat(skills, own)
	slices.SortStableFunc(known, func(a, b skill) int { return f.Skills[b] - f.Skills[a] })
	return known
}

// perceiving words the senses and the concealments.
func (f fighter) perceiving() (lines []view.Message) {
	for _, s := range f.Senses {
		m := view.Say("horror.detail_sense", ranked(s.said(), s.rank()), s.kind().said(), sayLocation(s.limit()))
		if s.Range > 0 {
			m = view.Say("horror.detail_within", m, view.Number(s.Range))
		}
		lines = append(lines, m)
	}
	if f.Blindsight > 0 {
		lines = append(lines, view.Say("horror.detail_within", view.Say("field.blindsight"), view.Number(f.Blindsight)))
	}
	if f.Blindsense > 0 {
		lines = append(lines, view.Say("horror.detail_within", view.Say("field.blindsense"), view.Number(f.Blindsense)))
	}
	if f.KeenSmell {
		lines = append(lines, view.Say("field.keen_smell"))
	}
	for _, c := range f.Concealments {
		lines = append(lines, view.Say("horror.detail_concealment", ranked(view.Text(c.Name), c.rank()), view.Number(c.bonus()), view.Term("switch", switchWord(!c.Off))))
	}
	return lines
}

func switchWord(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (k senseKind) said() view.Message {
	if slices.Contains(senseKinds, k) {
		return view.Term("sense", k)
	}
	return view.Text(string(k))
}

func (w weapon) summary() view.Message {
	m := view.Say("horror.detail_weapon", w.skill().said(), view.Number(w.Damage), view.Term("value", w.grade()))
	if w.Range > 0 {
		return view.List(m, view.Say("unit.metres", view.Number(w.Range)))
	}
	return m
}

func (p power) summary() view.Message {
	var parts []view.Message
	if p.Dice != nil {
		parts = append(parts, view.Say("horror.detail_power", view.Number(*p.Dice), view.Term("value", p.grade())))
	}
	if p.isArea() {
		parts = append(parts, view.Say("horror.detail_radius", view.Number(p.radius())))
	}
	if p.Note != "" {
		parts = append(parts, view.Text(p.Note))
	}
	return view.List(parts...)
}

// reminders words the parts of a condition that no status shows.
func (f fighter) reminders(now *flow) (lines []view.Message) {
	add := func(applies bool, key string) {
		if applies {
			lines = append(lines, view.Say(key, f.Said()))
		}
	}
	add(f.bleeding(), "horror.remind_bleeding")
	add(f.State == view.Down && f.Stable, "horror.log_stable")
	add(now.fighting() && f.up() && !f.Alert, "horror.remind_flat")
	add(f.WillAttack, "horror.remind_will_attack")
	add(f.WillDefence, "horror.remind_will_defence")
	if len(f.Cues) > 0 && f.cloaked() {
		cues := make([]view.Message, len(f.Cues))
		for i, given := range f.Cues {
			cues[i] = view.Term("cue", given)
		}
		lines = append(lines, view.Say("horror.remind_cues", f.Said(), view.List(cues...)))
	}
	return lines
}
