package screen

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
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

// commonKeys are the fields that a long block shows even before they are set.
var commonKeys = []string{"timing", "level", "skill", "target", "range", "cost", "uses", "dice", "attack", "when", "who", "until"}

// rowOrder returns the indices of the fields as a level lists them. In a long block, those that are set come
// first, and then the common ones.
func rowOrder(fields []view.Field, path formPath) []int {
	const short = 12
	var set, common, rest []int
	for i, field := range fields {
		switch {
		case len(path) == 0 || len(fields) <= short || pattern.IsSet(field):
			set = append(set, i)
		case slices.Contains(commonKeys, field.Key):
			common = append(common, i)
		default:
			rest = append(rest, i)
		}
	}
	return slices.Concat(set, common, rest)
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
	// order has the index of each row's field. It is settled when the level opens, so that no row moves.
	order  []int
	folded int // how many of the last in order are not shown yet
}

func newFormLevel(f form, title string, path formPath) *formLevel {
	_, list := path.follow(f.fields())
	l := &formLevel{picker: &picker{title: title, tall: true}, form: f, path: path}
	l.order, l.folded = f.arrange(path)
	l.choose, l.onKey = l.chooseField, l.pressOnField
	if list != nil {
		l.choose = func(picked []int, _ env) action { return l.editItem(picked[0]) }
		l.hints, l.onKey = []pane.Hint{f.hint("x", "hint.delete")}, l.pressOnItem
		if f.takesPatterns(*list) {
			l.hints = append(l.hints, f.hint("Y", "hint.keep"))
		}
	}
	l.items = l.rows()
	l.ready()
	return l
}

func (f form) takesPatterns(list view.Field) bool {
	return list.Key == "powers" && f.fight.Snapshot.System() == view.DX3
}

// wake lists the level afresh, or closes it if another client has removed what it showed.
func (l *formLevel) wake(e env) action {
	l.form.env = e
	if fields, list := l.path.follow(l.form.fields()); fields == nil && list == nil {
		return closeTop{}
	}
	at := l.current()
	l.items = l.rows()
	l.relist(at)
	return nil
}

// relist shows every item, once they have been replaced, with the cursor as near to a row as it can be.
func (p *picker) relist(at int) {
	p.filter.set("")
	p.typing = false
	p.refilter()
	p.at = max(0, min(at, len(p.shown)-1))
}

func (f form) items(path formPath, order []int) (items []item) {
	fields, list := path.follow(f.fields())
	if list != nil {
		for i, one := range list.Items {
			if hasNames(*list) {
				one = one[1:]
			}
			items = append(items, item{label: pane.Words(itemName(*list, i), canvas.Plain), detail: f.brief(one)})
		}
		return append(items, item{label: pane.Words(f.t("screen.add_item"), canvas.Accent)})
	}
	for _, i := range order {
		field := fields[i]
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
			if hasNames(field) {
				names = append(names, one[0].Value)
			} else {
				names = append(names, "("+f.brief(one)+")")
			}
		}
		return f.lang.Say(view.Texts(names))
	case field.Kind == view.BlockField:
		return f.brief(field.Fields)
	case field.Value != "" && slices.Contains(field.Choices, field.Value) && field.Kind != view.TextField:
		return f.lang.Choice(field.Key, field.Value)
	}
	return f.lang.Written(field.Key, field.Value)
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
			p.items = append(p.items, item{label: pane.Words(f.lang.Choice(field.Key, choice), canvas.Plain)})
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

// editItem opens an item of a list, or begins a new one.
func (l *formLevel) editItem(i int) action {
	switch _, list := l.path.follow(l.form.fields()); {
	case i < len(list.Items) || !hasNames(*list):
		return open{newFormLevel(l.form, l.title+" › "+itemName(*list, i), l.path.to(i))}
	case l.form.takesPatterns(*list):
		return askPowerName(l.form.env, l.form.id)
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

func (l *formLevel) pressOnItem(k keyPress, _ env) (_ action, taken bool) {
	at := l.current()
	switch _, list := l.path.follow(l.form.fields()); {
	case at < 0 || at == len(list.Items): // the last row adds an item
	case k.name == "x" || k.name == "delete":
		remove := l.change(l.path[0], func(_ []view.Field, list *view.Field) { list.Items = slices.Delete(list.Items, at, at+1) })
		return sequence{remove, resume{l, l.wake}}, true
	case k.name == "Y" && l.form.takesPatterns(*list):
		return keepPower{list.Items[at]}, true
	}
	return nil, false
}
