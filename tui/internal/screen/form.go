package screen

import (
	"maps"
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A form edits a combatant's stat block. Each change is a set command at once, so it can be undone and
// is never lost. Every level of it is a picker over the fields that a path leads to.
type form struct {
	ui.Env // the env from when the level was last listed
	id     view.ID
}

// A formPath leads into a stat block: a field's index, then for a list an item's index, and so on.
type formPath []int

func (p formPath) to(i int) formPath { return append(slices.Clip(p), i) }

// follow returns the fields at the end of a path, or the list that it ends on. It returns neither if
// the path leads nowhere. In a list without names, the path may lead to one more item, which is added blank.
func (p formPath) follow(fields []view.Field) ([]view.Field, *view.Field) {
	for len(p) > 0 {
		if p[0] >= len(fields) {
			return nil, nil
		}
		field := &fields[p[0]]
		switch {
		case field.Kind == view.BlockField:
			fields, p = field.Fields, p[1:]
		case len(p) == 1:
			return nil, field
		case p[1] == len(field.Items) && !hasNames(*field):
			field.Items = append(field.Items, field.Fields)
		case p[1] >= len(field.Items):
			return nil, nil
		default:
			fields, p = field.Items[p[1]], p[2:]
		}
	}
	return fields, nil
}

func hasNames(list view.Field) bool { return list.Fields[0].Key == "name" }

// itemName returns what an item of a list is called: its name, or else its number.
func itemName(list view.Field, i int) string {
	if hasNames(list) {
		return list.Items[i][0].Value
	}
	return strconv.Itoa(i + 1)
}

func openForm(e ui.Env) ui.Action {
	selected := fightOf(e).figure()
	if selected == nil {
		return nil
	}
	return ui.Open(newFormLevel(form{e, fightOf(e).selected}, selected.Name, nil))
}

// fields returns a new copy of the stat block, or nil if the combatant has been removed.
func (f form) fields() []view.Field {
	if fightOf(f.Env).index(f.id) < 0 {
		return nil
	}
	return fightOf(f.Env).Snapshot.Form(f.id)
}

// A formLevel lists the fields, or the items of a list, at the end of a path.
type formLevel struct {
	*ui.Picker
	form form
	path formPath
	// order has the index of each row's field. It is settled when the level opens, so that no row moves.
	order  []int
	folded int // how many of the last in order are not shown yet
}

func newFormLevel(f form, title string, path formPath) *formLevel {
	_, list := path.follow(f.fields())
	l := &formLevel{Picker: &ui.Picker{Title: title, Tall: true}, form: f, path: path}
	l.order, l.folded = f.arrange(path)
	l.Choose, l.OnKey = l.chooseField, l.pressOnField
	if list != nil {
		l.Choose = func(picked []int, _ ui.Env) ui.Action { return l.editItem(picked[0]) }
		l.Hints, l.OnKey = []pane.Hint{f.Hint("x", "hint.delete")}, l.pressOnItem
		if f.holdsPowers(*list) {
			l.Hints = append(l.Hints, f.Hint("Y", "hint.keep"))
		}
	}
	l.Items = l.rows()
	l.Ready()
	return l
}

func (f form) holdsPowers(list view.Field) bool {
	return list.Key == "powers" && gameOf(f.Env).Powers
}

// Wake lists the level afresh, or closes it if another client has removed what it showed.
func (l *formLevel) Wake(e ui.Env) ui.Action {
	l.form.Env = e
	if fields, list := l.path.follow(l.form.fields()); fields == nil && list == nil {
		return ui.CloseTop
	}
	at := l.Current()
	l.Items = l.rows()
	l.Relist(at)
	return nil
}

func (f form) items(path formPath, order []int) (items []ui.Item) {
	fields, list := path.follow(f.fields())
	if list != nil {
		for i, one := range list.Items {
			if hasNames(*list) {
				one = one[1:]
			}
			items = append(items, ui.Item{Label: pane.Words(itemName(*list, i), canvas.Plain), Detail: wordFields(f.Env, one)})
		}
		return append(items, ui.Item{Label: pane.Words(f.T("screen.add_item"), canvas.Accent)})
	}
	for _, i := range order {
		field := fields[i]
		it := ui.Item{Label: pane.Words(fieldName(f.Env, field), canvas.Plain), Detail: wordValue(f.Env, field), Aliases: []string{field.Key}}
		if n, derived := f.derived()[field.Key]; derived && it.Detail == "" && len(path) == 0 {
			it.Detail = "(" + strconv.Itoa(n) + ")"
		}
		items = append(items, it)
	}
	return items
}

// derived returns the numbers that stand in for fields left empty.
func (f form) derived() map[string]int {
	c := fightOf(f.Env).board.Combatants[fightOf(f.Env).index(f.id)]
	numbers := map[string]int{"initiative": c.Initiative, "hp": c.HP.Now, "max_hp": c.HP.Max, "health": c.HP.Max}
	if !c.Card {
		maps.Copy(numbers, c.Stats)
	}
	return numbers
}

// change edits what the level's path leads to, and sets the top-level field that has this index.
func (l *formLevel) change(top int, edit func(fields []view.Field, list *view.Field)) ui.Action {
	all := l.form.fields()
	edit(l.path.follow(all))
	return setField(l.form.id, all[top])
}

func (l *formLevel) editField(i int) ui.Action {
	f := l.form
	fields, _ := l.path.follow(f.fields())
	field := fields[i]
	set := func(value string, _ ui.Env) ui.Action {
		return ui.Sequence{l.change(l.path.to(i)[0], func(fields []view.Field, _ *view.Field) { fields[i].Value = value }), ui.CloseTop}
	}
	if field.Kind == view.ListField || field.Kind == view.BlockField {
		return ui.Open(newFormLevel(f, l.Title+" › "+fieldName(f.Env, field), l.path.to(i)))
	}
	return askValue(f.Env, field, len(l.path) > 0, set)
}

// editItem opens an item of a list, or begins a new one.
func (l *formLevel) editItem(i int) ui.Action {
	switch _, list := l.path.follow(l.form.fields()); {
	case i < len(list.Items) || !hasNames(*list):
		return ui.Open(newFormLevel(l.form, l.Title+" › "+itemName(*list, i), l.path.to(i)))
	case l.form.holdsPowers(*list):
		return askPowerName(l.form.Env, l.form.id)
	}
	return ui.Open(ui.NewInput(l.form.T("ask.name"), "", func(name string, _ ui.Env) ui.Action {
		add := l.change(l.path[0], func(_ []view.Field, list *view.Field) {
			fresh := slices.Clone(list.Fields)
			fresh[0].Value = name
			list.Items = append(list.Items, fresh)
		})
		return ui.Sequence{add, ui.CloseTop, ui.Resume(l, func(ui.Env) ui.Action { return l.editItem(i) })}
	}))
}

func (l *formLevel) pressOnItem(k ui.KeyPress, e ui.Env) (_ ui.Action, taken bool) {
	at := l.Current()
	switch _, list := l.path.follow(l.form.fields()); {
	case at < 0 || at == len(list.Items): // the last row adds an item
	case k.Name == "x" || k.Name == "delete":
		remove := l.change(l.path[0], func(_ []view.Field, list *view.Field) { list.Items = slices.Delete(list.Items, at, at+1) })
		return ui.Sequence{remove, ui.Resume(l, l.Wake)}, true
	case k.Name == "Y" && l.form.holdsPowers(*list):
		return keepPower(fightOf(e).Snapshot.Powers(l.form.id)[at]), true
	}
	return nil, false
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
func (l *formLevel) rows() []ui.Item {
	l.keepUp()
	items := l.form.items(l.path, l.order)
	if l.folded == 0 {
		return items
	}
	shown := len(items) - l.folded
	var names []string
	for _, it := range items[shown:] {
		names = append(names, ui.Plain(it.Label))
	}
	more := pane.Words(l.form.T("blocks.more_fields", view.Number(l.folded)), canvas.Accent)
	return append(items[:shown], ui.Item{Label: more, Detail: l.form.Language.Say(view.Texts(names))})
}

// unfold lists every field. The cursor stays on its row.
func (l *formLevel) unfold() {
	at := l.Current()
	l.folded = 0
	l.Items = l.rows()
	l.Relist(at)
}

func (l *formLevel) chooseField(picked []int, _ ui.Env) ui.Action {
	if picked[0] < len(l.order)-l.folded {
		return l.editField(l.order[picked[0]])
	}
	l.unfold()
	return nil
}

// pressOnField lets a search find the folded fields too.
func (l *formLevel) pressOnField(k ui.KeyPress, _ ui.Env) (_ ui.Action, taken bool) {
	if k.Name == "/" && l.folded > 0 {
		l.unfold()
	}
	return nil, false
}
