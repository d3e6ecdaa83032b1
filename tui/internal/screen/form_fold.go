package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
)

// firstFields are the fields with which an Infinite Horror form opens: of the combatant, and of an item
// of each long list. Those that are set follow, and the rest are folded into one row.
var firstFields = map[string][]string{
	"":        {"name", "side", "strength", "dexterity", "stamina", "perception", "health", "hp", "armor", "skills", "weapons"},
	"weapons": {"name", "skill", "damage", "grade", "range"},
	"powers":  {"name", "dice", "target", "range", "grade"},
}

// arrange returns the indices of the fields at the end of a path as their level lists them, and how many
// of the last are folded away.
func (f form) arrange(path formPath) (order []int, folded int) {
	all, list := f.fields(), ""
	if len(path) > 0 && path[0] < len(all) {
		list = all[path[0]].Key
	}
	fields, _ := path.follow(all)
	first, folds := firstFields[list]
	if !folds || len(path) > 2 || f.fight.Snapshot.System() != view.Horror {
		return rowOrder(fields, path), 0
	}
	var set, rest []int
	for i, field := range fields {
		switch {
		case slices.Contains(first, field.Key):
			order = append(order, i)
		case pattern.IsSet(field) && field.Key != "state" && field.Key != "turn": // those two always are
			set = append(set, i)
		default:
			rest = append(rest, i)
		}
	}
	return slices.Concat(order, set, rest), len(rest)
}

// keepUp arranges the level again if an edit has changed which fields there are, as when a card gets a sheet.
func (l *formLevel) keepUp() {
	if fields, _ := l.path.follow(l.form.fields()); len(fields) == len(l.order) {
		return
	}
	unfolded := l.folded == 0
	l.order, l.folded = l.form.arrange(l.path)
	if unfolded {
		l.folded = 0
	}
}

// rows lists the level. Its last row stands for the folded fields, if there are any.
func (l *formLevel) rows() []item {
	l.keepUp()
	items := l.form.items(l.path, l.order)
	if l.folded == 0 {
		return items
	}
	shown := len(items) - l.folded
	var names []string
	for _, it := range items[shown:] {
		names = append(names, plain(it.label))
	}
	more := pane.Words(l.form.t("blocks.more_fields", view.Number(l.folded)), canvas.Accent)
	return append(items[:shown], item{label: more, detail: l.form.lang.Say(view.Texts(names))})
}

// unfold lists every field. The cursor stays on its row.
func (l *formLevel) unfold() {
	at := l.current()
	l.folded = 0
	l.items = l.rows()
	l.relist(at)
}

func (l *formLevel) chooseField(picked []int, _ env) action {
	if picked[0] < len(l.order)-l.folded {
		return l.editField(l.order[picked[0]])
	}
	l.unfold()
	return nil
}

// pressOnField lets a search find the folded fields too.
func (l *formLevel) pressOnField(k keyPress, _ env) (_ action, taken bool) {
	if k.name == "/" && l.folded > 0 {
		l.unfold()
	}
	return nil, false
}
