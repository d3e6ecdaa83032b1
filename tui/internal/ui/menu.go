package ui

import "slices"

// A Menu is a searchable list of things to do.
type Menu struct {
	Items   []Item
	actions []Action
}

// Add appends a row, and what choosing it does.
func (m *Menu) Add(it Item, act Action) {
	m.Items, m.actions = append(m.Items, it), append(m.actions, act)
}

// Picker returns the menu as a dialog that leaves the map in view.
func (m Menu) Picker(title string) *Picker {
	p := &Picker{Title: title, Items: m.Items, Typing: true, Choose: func(picked []int, _ Env) Action {
		return Sequence{CloseTop, m.actions[picked[0]]}
	}}
	return p.Ready()
}

// TallPicker returns the menu as a dialog that may cover the map.
func (m Menu) TallPicker(title string) *Picker {
	p := m.Picker(title)
	p.Tall = true
	return p
}

// Join returns the menu with the rows of others after its own.
func (m Menu) Join(others ...Menu) Menu {
	for _, other := range others {
		m = Menu{slices.Concat(m.Items, other.Items), slices.Concat(m.actions, other.actions)}
	}
	return m
}
