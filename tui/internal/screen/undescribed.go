package screen

import (
	"cmp"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// An undescribed is an effect that has no mechanics yet, or whose text was read only in part.
type undescribed struct {
	who   view.Combatant
	power combat.Power
}

func findUndescribed(e ui.Env) (found []undescribed) {
	if !gameOf(e).Powers {
		return nil
	}
	for _, c := range fightOf(e).board.Combatants {
		for _, power := range fightOf(e).Snapshot.Powers(c.ID) {
			if power.Waits() {
				found = append(found, undescribed{c, power})
			}
		}
	}
	return found
}

// An undescribedList lists everyone's effects that have no mechanics, and closes when none is left.
type undescribedList struct {
	*ui.Picker
	effects []undescribed
}

var _ interface {
	ui.Waker
	ui.Closer
	ui.Paster
} = (*undescribedList)(nil)

func listUndescribed(e ui.Env) ui.Action {
	return cmp.Or(listUndescribedFrom(e, 0), ui.Action(e.Tell("describe.all_described")))
}

// listUndescribedFrom opens the list at the first combatant from this index on who is in it, if there is one.
func listUndescribedFrom(e ui.Env, first int) ui.Action {
	l := &undescribedList{Picker: (&ui.Picker{Tall: true}).Ready()}
	l.list(e)
	l.At = slices.IndexFunc(l.effects, func(u undescribed) bool { return fightOf(e).index(u.who.ID) >= first })
	if l.At < 0 {
		return nil
	}
	l.Choose = func(picked []int, e ui.Env) ui.Action {
		effect := l.effects[picked[0]]
		return describePower(e, effect.who.ID, effect.power.Name(), "")
	}
	l.Notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			power := l.effects[i].power
			as := libraryOf(e).Describe(power, power.Note())
			lines = append(lines, markUnread(cmp.Or(power.Note(), e.T("describe.undescribed_note")), as.Unread, canvas.Plain))
			if as.Said {
				lines = append(lines, pane.Words("→ "+wordFields(e, as.Fields()), canvas.Accent))
			}
		}
		return lines
	}
	return ui.Open(l)
}

func (l *undescribedList) list(e ui.Env) {
	at := l.Current()
	l.effects, l.Items = findUndescribed(e), nil
	l.Title = e.T("describe.undescribed", view.Number(len(l.effects)))
	for _, u := range l.effects {
		facts := view.List(view.Name(u.who.Name), view.Text(wordFields(e, u.power.Fields())))
		l.Items = append(l.Items, ui.Item{Label: pane.Words(u.power.Name(), canvas.Plain), Detail: e.Language.Say(facts)})
	}
	l.Relist(at)
}

func (l *undescribedList) Wake(e ui.Env) ui.Action {
	l.list(e)
	if len(l.effects) == 0 {
		return ui.CloseTop
	}
	return nil
}

// Close says which key opens the list again, unless another notice is showing.
func (l *undescribedList) Close(e ui.Env) ui.Action {
	if e.Notice.Text != "" {
		return nil
	}
	return mentionUndescribed(e)
}

// Paste takes the next sheet, since a party's sheets come one after another.
func (l *undescribedList) Paste(s string, e ui.Env) ui.Action {
	if isSheet(s) {
		return ui.Sequence{ui.CloseTop, recruitSheet(e, s)}
	}
	return l.Picker.Paste(s, e)
}

func mentionUndescribed(e ui.Env) ui.Action {
	n := len(findUndescribed(e))
	if n == 0 {
		return nil
	}
	return ui.Notice{Text: e.T("describe.undescribed_hint", view.Number(n), view.Text(keysOf(e).keyFor("undescribed", false))), Style: canvas.Plain}
}

// pointOutUndescribed lists the undescribed effects of a sheet that was opened as a fight. An encounter that has two
// sides is ready to be played, so there they are only mentioned.
func pointOutUndescribed(e ui.Env) ui.Action {
	all := fightOf(e).board.Combatants
	if slices.ContainsFunc(all, func(c view.Combatant) bool { return c.Side != all[0].Side }) {
		return mentionUndescribed(e)
	}
	return listUndescribedFrom(e, 0)
}
