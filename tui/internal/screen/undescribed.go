package screen

import (
	"cmp"
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
)

// An undescribed is an effect that has no mechanics yet.
type undescribed struct {
	who   view.Combatant
	power pattern.Power
}

func findUndescribed(e env) (found []undescribed) {
	if e.fight.Snapshot.System() != view.DX3 {
		return nil
	}
	for _, c := range e.fight.board.Combatants {
		powers, _ := powersOf(e, c.ID)
		for _, power := range powers.Items {
			if !pattern.Power(power).HasMechanics() {
				found = append(found, undescribed{c, power})
			}
		}
	}
	return found
}

// An undescribedList lists everyone's effects that have no mechanics, and closes when none is left.
type undescribedList struct {
	*picker
	effects []undescribed
}

var _ interface {
	waker
	closer
	paster
} = (*undescribedList)(nil)

func listUndescribed(e env) action {
	return cmp.Or(listUndescribedFrom(e, 0), action(e.tell("pattern.all_described")))
}

// listUndescribedFrom opens the list at the first combatant from this index on who is in it, if there is one.
func listUndescribedFrom(e env, first int) action {
	l := &undescribedList{picker: (&picker{tall: true}).ready()}
	l.list(e)
	l.at = slices.IndexFunc(l.effects, func(u undescribed) bool { return e.fight.index(u.who.ID) >= first })
	if l.at < 0 {
		return nil
	}
	l.choose = func(picked []int, e env) action {
		effect := l.effects[picked[0]]
		d := description{id: effect.who.ID}
		return d.askPattern(d.known(effect.power.Name(), e), e)
	}
	l.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			lines = append(lines, pane.Words(cmp.Or(l.effects[i].power.Get("note"), e.t("pattern.undescribed_note")), canvas.Plain))
		}
		return lines
	}
	return open{l}
}

func (l *undescribedList) list(e env) {
	at := l.current()
	l.effects, l.items = findUndescribed(e), nil
	l.title = e.t("pattern.undescribed", view.Number(len(l.effects)))
	for _, u := range l.effects {
		facts := view.List(view.Name(u.who.Name), u.power.Timings())
		if level, err := strconv.Atoi(u.power.Get("level")); err == nil {
			facts.Args = append(facts.Args, view.Say("pattern.level", view.Number(level)))
		}
		l.items = append(l.items, item{label: pane.Words(u.power.Name(), canvas.Plain), detail: e.lang.Say(facts)})
	}
	l.relist(at)
}

func (l *undescribedList) wake(e env) action {
	l.list(e)
	if len(l.effects) == 0 {
		return closeTop{}
	}
	return nil
}

// close says how to come back, unless there is something else to read.
func (l *undescribedList) close(e env) action {
	if e.notice.text != "" {
		return nil
	}
	return mentionUndescribed(e)
}

// paste takes the next sheet, since a party's sheets come one after another.
func (l *undescribedList) paste(s string, e env) action {
	if isSheet(s) {
		return sequence{closeTop{}, recruitSheet(e, s)}
	}
	return l.picker.paste(s, e)
}

func mentionUndescribed(e env) action {
	n := len(findUndescribed(e))
	if n == 0 {
		return nil
	}
	return notice{e.t("pattern.undescribed_hint", view.Number(n), view.Text(e.keys.keyFor("undescribed", false))), canvas.Plain}
}

// reviewOpening lists the undescribed effects of a sheet that was opened as a fight. An encounter that has two
// sides is ready to be played, so there they are only mentioned.
func reviewOpening(e env) action {
	all := e.fight.board.Combatants
	if slices.ContainsFunc(all, func(c view.Combatant) bool { return c.Side != all[0].Side }) {
		return mentionUndescribed(e)
	}
	return listUndescribedFrom(e, 0)
}
