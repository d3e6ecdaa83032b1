package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// offerDrafts lets the GM confirm a combatant that was read from prose, or choose among several from a list that stays open.
func offerDrafts(e ui.Env, system view.System, drafts []combat.Draft) ui.Action {
	if fightOf(e).Snapshot.System() != system {
		return ui.Fail(&view.Refusal{Message: view.Say("file.other_game", view.Term("system", system))})
	}
	if len(drafts) == 1 {
		return confirmDraft(e, drafts[0])
	}
	p := &ui.Picker{Title: e.T("bestiary.which"), Typing: true, Tall: true, Choose: func(picked []int, e ui.Env) ui.Action {
		return confirmDraft(e, drafts[picked[0]])
	}}
	for _, d := range drafts {
		it := ui.Item{Label: pane.Words(d.Name, canvas.Plain)}
		if d.Faults != nil {
			it.Barred = e.Language.Problem(d.Faults[0])
		}
		p.Items = append(p.Items, it)
	}
	return ui.Open(p.Ready())
}

// confirmDraft lists what was read from an entry's prose, beside that prose. What the GM unticks goes
// into the combatant's note.
func confirmDraft(e ui.Env, d combat.Draft) ui.Action {
	if d.Faults != nil {
		return ui.Fail(d.Faults)
	}
	add := func(accepted []int, e ui.Env) ui.Action {
		var rejected []int
		for i := range d.Readings {
			if !slices.Contains(accepted, i) {
				rejected = append(rejected, i)
			}
		}
		commands, _, err := libraryOf(e).Recruit(fightOf(e).Snapshot, d.Confirmed(rejected...))
		return recruitRead(commands, d.Notes, err)
	}
	if len(d.Readings) == 0 {
		return add(nil, e)
	}
	p := &ui.Picker{Title: e.T("bestiary.confirm", view.Text(d.Name)), Many: true, Optional: true, Tall: true}
	p.Choose = func(accepted []int, e ui.Env) ui.Action { return ui.Sequence{ui.CloseTop, add(accepted, e)} }
	for _, r := range d.Readings {
		p.Items = append(p.Items, ui.Item{Label: pane.Words(r.Prose, canvas.Plain), Detail: wordReading(e, r), Ticked: true})
	}
	p.Notes = func([]int) []canvas.Line {
		if at := p.Current(); at >= 0 {
			return []canvas.Line{pane.Words(d.Readings[at].Prose, canvas.Dim), pane.Words(p.Items[at].Detail, canvas.Plain)}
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
