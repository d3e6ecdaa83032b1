package ui

import (
	"slices"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A Menu is a searchable list of things to do.
type Menu struct {
	Items   []Item
	actions []Action
}

// Add appends a row, and what choosing it does.
func (m *Menu) Add(it Item, act Action) {
	m.Items, m.actions = append(m.Items, it), append(m.actions, Sequence{CloseTop, act})
}

// AddSubmenu appends a row that opens another menu, from which Esc comes back.
func (m *Menu) AddSubmenu(it Item, sub Menu) {
	var closingBoth Menu
	for i, row := range sub.Items {
		closingBoth.Add(row, sub.actions[i])
	}
	title := Plain(it.Label)
	it.Key, it.Label = "›", pane.Words(title, canvas.Accent)
	m.Items, m.actions = append(m.Items, it), append(m.actions, change(func(s *Stack) { s.Push(closingBoth.TallPicker(title)) }))
}

// Picker returns the menu as a dialog that leaves the map in view.
func (m Menu) Picker(title string) *Picker {
	p := &Picker{Title: title, Items: m.Items, Typing: true, Choose: func(picked []int, _ Env) Action { return m.actions[picked[0]] }}
	return p.Ready()
}

// TallPicker returns the menu as a dialog that may cover the map.
func (m Menu) TallPicker(title string) *Picker {
	p := m.Picker(title)
	p.Tall = true
	return p
}

// Before returns a tall picker that opens on this menu, and searches the other once something is typed.
func (m Menu) Before(searched Menu, title string) *Picker {
	p := m.Join(searched).TallPicker(title)
	p.Front = len(m.Items)
	return p.Ready()
}

// Join returns the menu with the rows of others after its own.
func (m Menu) Join(others ...Menu) Menu {
	for _, other := range others {
		m = Menu{slices.Concat(m.Items, other.Items), slices.Concat(m.actions, other.actions)}
	}
	return m
}
