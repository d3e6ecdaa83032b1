package screen

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A form edits a combatant's stat block. Each change is a set command at once, so it can be undone and
// is never lost. Every level of it is a picker over the fields that a path leads to.
type form struct {
	env // as it was when the level was last listed
	id  view.ID
}

// A formPath leads into a stat block: a field's index, then for a list an item's index, and so on.
type formPath []int

func (p formPath) to(i int) formPath { return append(slices.Clip(p), i) }

// follow returns the fields at the end of a path, or the list that it ends on. It returns neither if
// the path leads nowhere.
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
		case p[1] >= len(field.Items):
			return nil, nil
		default:
			fields, p = field.Items[p[1]], p[2:]
		}
	}
	return fields, nil
}

func openForm(e env) action {
	selected := e.fight.figure()
	if selected == nil {
		return nil
	}
	return open{newFormLevel(form{e, e.fight.selected}, selected.Name, nil)}
}

// fields returns a new copy of the stat block, or nil if the combatant has been removed.
func (f form) fields() []view.Field {
	if f.fight.index(f.id) < 0 {
		return nil
	}
	return f.fight.Snapshot.Form(f.id)
}

// A formLevel lists the fields, or the items of a list, at the end of a path.
type formLevel struct {
	*picker
	form form
	path formPath
}

func newFormLevel(f form, title string, path formPath) *formLevel {
	l := &formLevel{picker: &picker{title: title, items: f.items(path), tall: true}, form: f, path: path}
	l.choose = func(picked []int, _ env) action { return l.editField(picked[0]) }
	if _, list := path.follow(f.fields()); list != nil {
		l.choose = func(picked []int, _ env) action { return l.editItem(picked[0]) }
		l.hints, l.onKey = []pane.Hint{f.hint("x", "hint.delete")}, l.deleteItem
	}
	l.ready()
	return l
}

// wake lists the level afresh, or closes it if another client has removed what it showed.
func (l *formLevel) wake(e env) action {
	l.form.env = e
	if fields, list := l.path.follow(l.form.fields()); fields == nil && list == nil {
		return closeTop{}
	}
	at := l.current()
	l.items = l.form.items(l.path)
	l.filter.set("")
	l.typing = false
	l.refilter()
	l.at = max(0, min(at, len(l.shown)-1))
	return nil
}

func (f form) items(path formPath) (items []item) {
	fields, list := path.follow(f.fields())
	if list != nil {
		for _, one := range list.Items {
			items = append(items, item{label: pane.Words(one[0].Value, canvas.Plain), detail: f.brief(one[1:])})
		}
		return append(items, item{label: pane.Words(f.t("screen.add_item"), canvas.Accent)})
	}
	for _, field := range fields {
		it := item{label: pane.Words(f.name(field), canvas.Plain), detail: f.value(field), alias: field.Key}
		if n, derived := f.derived()[field.Key]; derived && it.detail == "" && len(path) == 0 {
			it.detail = "(" + strconv.Itoa(n) + ")"
		}
		items = append(items, it)
	}
	return items
}

// derived returns the numbers that stand in for fields left empty.
func (f form) derived() map[string]int {
	c := f.fight.board.Combatants[f.fight.index(f.id)]
	numbers := map[string]int{"initiative": c.Initiative, "hp": c.HP.Now, "max_hp": c.HP.Max, "health": c.HP.Max}
	if !c.Card {
		maps.Copy(numbers, c.Stats)
	}
	return numbers
}

func (f form) name(field view.Field) string { return f.lang.Say(view.Term("field", field.Key)) }

func (f form) value(field view.Field) string {
	switch {
	case field.Kind == view.ListField:
		var names []string
		for _, one := range field.Items {
			names = append(names, one[0].Value)
		}
		return f.lang.Say(view.Texts(names))
	case field.Kind == view.BlockField:
		return f.brief(field.Fields)
	case field.Value != "" && slices.Contains(field.Choices, field.Value) && field.Kind != view.TextField:
		return f.lang.Say(view.Term("value", field.Value))
	}
	return field.Value
}

func (f form) brief(fields []view.Field) string {
	var parts []string
	for _, field := range fields {
		if value := f.value(field); value != "" {
			parts = append(parts, f.name(field)+" "+value)
		}
	}
	return f.lang.Say(view.Texts(parts))
}

// change edits what the level's path leads to, and sets the top-level field that has this index.
func (l *formLevel) change(top int, edit func(fields []view.Field, list *view.Field)) action {
	all := l.form.fields()
	edit(l.path.follow(all))
	return setField{l.form.id, all[top]}
}

func (l *formLevel) editField(i int) action {
	f := l.form
	fields, _ := l.path.follow(f.fields())
	field := fields[i]
	set := func(value string, _ env) action {
		return sequence{l.change(l.path.to(i)[0], func(fields []view.Field, _ *view.Field) { fields[i].Value = value }), closeTop{}}
	}
	switch field.Kind {
	case view.ListField, view.BlockField:
		return open{newFormLevel(f, l.title+" › "+f.name(field), l.path.to(i))}
	case view.ChoiceField, view.FlagField:
		p := &picker{title: f.name(field), choose: func(picked []int, e env) action { return set(append(field.Choices, "")[picked[0]], e) }}
		for _, choice := range field.Choices {
			p.items = append(p.items, item{label: pane.Words(f.lang.Say(view.Term("value", choice)), canvas.Plain)})
		}
		if len(l.path) > 0 && field.Kind == view.ChoiceField {
			p.items = append(p.items, item{label: pane.Words(f.t("screen.unset"), canvas.Dim)})
		}
		p.ready().at = max(0, slices.Index(field.Choices, field.Value))
		return open{p}
	case view.TextField, view.NumberField:
		in := newInput(f.name(field), field.Value, set)
		in.notes = func(e env) canvas.Line { return examplesOf(field, e) }
		return open{in}
	}
	return nil
}

func examplesOf(field view.Field, e env) canvas.Line {
	if len(field.Choices) == 0 {
		return nil
	}
	examples := slices.Clone(field.Choices)
	for i := range examples {
		if field.Key == "skills" {
			examples[i] += " " + strconv.Itoa(i%3+1)
		}
	}
	return pane.Words(e.t("screen.for_example", view.Text(strings.Join(examples, ", "))), canvas.Dim)
}

// editItem opens an item of a list, or asks for the name of a new one.
func (l *formLevel) editItem(i int) action {
	if _, list := l.path.follow(l.form.fields()); i < len(list.Items) {
		return open{newFormLevel(l.form, l.title+" › "+list.Items[i][0].Value, l.path.to(i))}
	}
	return open{newInput(l.form.t("ask.name"), "", func(name string, _ env) action {
		add := l.change(l.path[0], func(_ []view.Field, list *view.Field) {
			fresh := slices.Clone(list.Fields)
			fresh[0].Value = name
			list.Items = append(list.Items, fresh)
		})
		return sequence{add, closeTop{}, resume{l, func(env) action { return l.editItem(i) }}}
	})}
}

func (l *formLevel) deleteItem(k keyPress, _ env) (_ action, taken bool) {
	at := l.current()
	if k.name != "x" && k.name != "delete" || at < 0 || at == len(l.items)-1 { // the last row adds an item
		return nil, false
	}
	remove := l.change(l.path[0], func(_ []view.Field, list *view.Field) { list.Items = slices.Delete(list.Items, at, at+1) })
	return sequence{remove, resume{l, l.wake}}, true
}
