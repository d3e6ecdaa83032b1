package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// offerMonsters lets the GM confirm a bestiary's monster, or choose among several from a list that stays open.
func offerMonsters(e env, monsters []combat.Monster) action {
	if e.fight.Snapshot.System() != view.Horror {
		return failure{&view.Refusal{Message: view.Say("file.other_game", view.Term("system", view.Horror))}}
	}
	if len(monsters) == 1 {
		return confirmMonster(e, monsters[0])
	}
	p := &picker{title: e.t("bestiary.which"), typing: true, tall: true, choose: func(picked []int, e env) action {
		return confirmMonster(e, monsters[picked[0]])
	}}
	for _, m := range monsters {
		it := item{label: pane.Words(m.Name, canvas.Plain)}
		if m.Faults != nil {
			it.barred = e.lang.Problem(m.Faults[0])
		}
		p.items = append(p.items, it)
	}
	return open{p.ready()}
}

// confirmMonster lists what was read from an entry's prose, beside that prose. What the GM unticks goes
// into the monster's note.
func confirmMonster(e env, m combat.Monster) action {
	if m.Faults != nil {
		return failure{m.Faults}
	}
	add := func(accepted []int, e env) action {
		var rejected []int
		for i := range m.Readings {
			if !slices.Contains(accepted, i) {
				rejected = append(rejected, i)
			}
		}
		commands, _, err := e.fight.Snapshot.Recruit(m.Encounter(rejected...))
		return recruitRead(commands, m.Notes, err)
	}
	if len(m.Readings) == 0 {
		return add(nil, e)
	}
	p := &picker{title: e.t("bestiary.confirm", view.Text(m.Name)), many: true, optional: true, tall: true}
	p.choose = func(accepted []int, e env) action { return sequence{closeTop{}, add(accepted, e)} }
	for _, r := range m.Readings {
		p.items = append(p.items, item{label: pane.Words(r.Prose, canvas.Plain), detail: wordReading(e, r), ticked: true})
	}
	p.notes = func([]int) []canvas.Line {
		if at := p.current(); at >= 0 {
			return []canvas.Line{pane.Words(m.Readings[at].Prose, canvas.Dim), pane.Words(p.items[at].detail, canvas.Plain)}
		}
		return nil
	}
	return open{p.ready()}
}

// wordReading gives a weapon by its own fields, where the form would give only its name.
func wordReading(e env, r view.Reading) string {
	if len(r.Fields) == 1 && len(r.Fields[0].Items) == 1 {
		weapon := r.Fields[0].Items[0]
		return weapon[0].Value + ": " + form{env: e}.brief(weapon[1:])
	}
	return form{env: e}.brief(r.Fields)
}
