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
	table *table
	id    view.ID
}

// A formPath leads into a stat block: a field's index, then for a list an item's index, and so on.
type formPath []int

func (p formPath) to(i int) formPath { return append(slices.Clip(p), i) }

// follow returns the fields at the end of a path, or the list that it ends on.
func (p formPath) follow(fields []view.Field) ([]view.Field, *view.Field) {
	for len(p) > 0 {
		field := &fields[p[0]]
		switch {
		case field.Kind == view.BlockField:
			fields, p = field.Fields, p[1:]
		case len(p) == 1:
			return nil, field
		default:
			fields, p = field.Items[p[1]], p[2:]
		}
	}
	return fields, nil
}

func (t *table) edit() {
	if selected := t.figure(); selected != nil {
		form{t, t.selected}.open(selected.Name, nil)
	}
}

// A formLevel lists itself afresh whenever it is on top again.
type formLevel struct {
	*picker
	form form
	path formPath
}

func (l *formLevel) wake() {
	at := l.current()
	l.items = l.form.items(l.path)
	l.filter.set("")
	l.typing = false
	l.refilter()
	l.at = max(0, min(at, len(l.shown)-1))
}

func (f form) open(title string, path formPath) {
	t := f.table
	level := &formLevel{picker: &picker{title: title, items: f.items(path), tall: true}, form: f, path: path}
	level.choose = func(picked []int) { f.editField(title, path, picked[0]) }
	if _, list := path.follow(t.now.Form(f.id)); list != nil {
		level.choose = func(picked []int) { f.editItem(title, path, picked[0]) }
		level.hints = []pane.Hint{t.hint("x", "hint.delete")}
		level.keys = func(k key) bool {
			deletes := (k.name == "x" || k.name == "delete") && level.current() >= 0 && level.current() < len(level.items)-1
			if deletes && f.change(path, func(_ []view.Field, list *view.Field) {
				list.Items = slices.Delete(list.Items, level.current(), level.current()+1)
			}) {
				level.wake()
			}
			return deletes
		}
	}
	t.pickAs(level, level.picker)
}

func (f form) items(path formPath) (items []item) {
	t := f.table
	fields, list := path.follow(t.now.Form(f.id))
	if list != nil {
		for _, one := range list.Items {
			items = append(items, item{label: pane.Words(one[0].Value, canvas.Plain), detail: f.brief(one[1:])})
		}
		return append(items, item{label: pane.Words(t.t("screen.add_item"), canvas.Accent)})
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
	c := f.table.board.Combatants[f.table.index(f.id)]
	numbers := map[string]int{"initiative": c.Initiative, "hp": c.HP.Now, "max_hp": c.HP.Max, "health": c.HP.Max}
	if !c.Card {
		maps.Copy(numbers, c.Stats)
	}
	return numbers
}

func (f form) name(field view.Field) string { return f.table.lang().Say(view.Term("field", field.Key)) }

func (f form) value(field view.Field) string {
	switch {
	case field.Kind == view.ListField:
		var names []string
		for _, one := range field.Items {
			names = append(names, one[0].Value)
		}
		return f.table.lang().Say(view.Texts(names))
	case field.Kind == view.BlockField:
		return f.brief(field.Fields)
	case field.Value != "" && slices.Contains(field.Choices, field.Value) && field.Kind != view.TextField:
		return f.table.lang().Say(view.Term("value", field.Value))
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
	return f.table.lang().Say(view.Texts(parts))
}

// change edits what a path leads to, and sets the top-level field that it lies in.
func (f form) change(path formPath, edit func(fields []view.Field, list *view.Field)) bool {
	return f.changeField(path, path[0], edit)
}

func (f form) changeField(path formPath, top int, edit func(fields []view.Field, list *view.Field)) bool {
	t := f.table
	all := t.now.Form(f.id)
	edit(path.follow(all))
	cmd, err := t.now.Edit(f.id, all[top])
	if err == nil {
		err = t.apply(cmd)
	}
	t.choose(f.id)
	return !t.failed(err)
}

func (f form) editField(title string, path formPath, i int) {
	t := f.table
	fields, _ := path.follow(t.now.Form(f.id))
	field := fields[i]
	set := func(value string) {
		if f.changeField(path, path.to(i)[0], func(fields []view.Field, _ *view.Field) { fields[i].Value = value }) {
			t.pop()
		}
	}
	switch field.Kind {
	case view.ListField, view.BlockField:
		f.open(title+" › "+f.name(field), path.to(i))
	case view.ChoiceField, view.FlagField:
		p := &picker{title: f.name(field), choose: func(picked []int) { set(append(field.Choices, "")[picked[0]]) }}
		for _, choice := range field.Choices {
			p.items = append(p.items, item{label: pane.Words(t.lang().Say(view.Term("value", choice)), canvas.Plain)})
		}
		if len(path) > 0 && field.Kind == view.ChoiceField {
			p.items = append(p.items, item{label: pane.Words(t.t("screen.unset"), canvas.Dim)})
		}
		t.pick(p).at = max(0, slices.Index(field.Choices, field.Value))
	case view.TextField, view.NumberField:
		in := t.ask(f.name(field), field.Value, func(_ *input, value string) { set(value) })
		in.notes = func() canvas.Line {
			if len(field.Choices) == 0 {
				return nil
			}
			examples := slices.Clone(field.Choices)
			for i := range examples {
				if field.Key == "skills" {
					examples[i] += " " + strconv.Itoa(i%3+1)
				}
			}
			return pane.Words(t.t("screen.for_example", view.Text(strings.Join(examples, ", "))), canvas.Dim)
		}
	}
}

// editItem opens an item of a list, or asks for the name of a new one.
func (f form) editItem(title string, path formPath, i int) {
	t := f.table
	if _, list := path.follow(t.now.Form(f.id)); i < len(list.Items) {
		f.open(title+" › "+list.Items[i][0].Value, path.to(i))
		return
	}
	t.ask(t.t("ask.name"), "", func(_ *input, name string) {
		if f.change(path, func(_ []view.Field, list *view.Field) {
			fresh := slices.Clone(list.Fields)
			fresh[0].Value = name
			list.Items = append(list.Items, fresh)
		}) {
			t.pop()
			f.editItem(title, path, i)
		}
	})
}
