package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// offerMonsters lets the GM confirm a bestiary's monster, or choose among several from a list that stays open.
func offerMonsters(e ui.Env, monsters []combat.Monster) ui.Action {
	if fightOf(e).Snapshot.System() != view.Horror {
		return ui.Fail(&view.Refusal{Message: view.Say("file.other_game", view.Term("system", view.Horror))})
	}
	if len(monsters) == 1 {
		return confirmMonster(e, monsters[0])
	}
	p := &ui.Picker{Title: e.T("bestiary.which"), Typing: true, Tall: true, Choose: func(picked []int, e ui.Env) ui.Action {
		return confirmMonster(e, monsters[picked[0]])
	}}
	for _, m := range monsters {
		it := ui.Item{Label: pane.Words(m.Name, canvas.Plain)}
		if m.Faults != nil {
			it.Barred = e.Language.Problem(m.Faults[0])
		}
		p.Items = append(p.Items, it)
	}
	return ui.Open(p.Ready())
}

// confirmMonster lists what was read from an entry's prose, beside that prose. What the GM unticks goes
// into the monster's note.
func confirmMonster(e ui.Env, m combat.Monster) ui.Action {
	if m.Faults != nil {
		return ui.Fail(m.Faults)
	}
	add := func(accepted []int, e ui.Env) ui.Action {
		var rejected []int
		for i := range m.Readings {
			if !slices.Contains(accepted, i) {
				rejected = append(rejected, i)
			}
		}
		commands, _, err := fightOf(e).Snapshot.Recruit(m.Encounter(rejected...))
		return recruitRead(commands, m.Notes, err)
	}
	if len(m.Readings) == 0 {
		return add(nil, e)
	}
	p := &ui.Picker{Title: e.T("bestiary.confirm", view.Text(m.Name)), Many: true, Optional: true, Tall: true}
	p.Choose = func(accepted []int, e ui.Env) ui.Action { return ui.Sequence{ui.CloseTop, add(accepted, e)} }
	for _, r := range m.Readings {
		p.Items = append(p.Items, ui.Item{Label: pane.Words(r.Prose, canvas.Plain), Detail: wordReading(e, r), Ticked: true})
	}
	p.Notes = func([]int) []canvas.Line {
		if at := p.Current(); at >= 0 {
			return []canvas.Line{pane.Words(m.Readings[at].Prose, canvas.Dim), pane.Words(p.Items[at].Detail, canvas.Plain)}
		}
		return nil
	}
	return ui.Open(p.Ready())
}

// wordReading gives a weapon by its own fields, where the form would give only its name.
func wordReading(e ui.Env, r view.Reading) string {
	if len(r.Fields) == 1 && len(r.Fields[0].Items) == 1 {
		weapon := r.Fields[0].Items[0]
		return weapon[0].Value + ": " + form{Env: e}.brief(weapon[1:])
	}
	return form{Env: e}.brief(r.Fields)
}
