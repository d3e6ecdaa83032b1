package screen

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// A keymap is the key table, or the part of it for one page.
type keymap []binding

// newKeymap applies the user's own keys. If one of them belonged to another row, that row is then reached only
// through the menu. A key that the terminal may never send is added to the usual one, and does not replace it.
func newKeymap(own []settings.Key) (keymap, view.Problems) {
	m := keymap(bindings())
	var problems view.Problems
	for _, k := range own {
		report := func(message string, args ...view.Message) {
			problems = append(problems, view.Problem{Line: k.Line, Message: view.Say(message, args...)})
		}
		switch c, ok := ui.ParseChord(k.Key); {
		case !m.rebindable(k.Action):
			report("settings.no_action", view.Text(k.Action))
		case !ok:
			report("settings.no_key", view.Text(k.Key))
		case c.String() == "ctrl+c":
			report("settings.quit_key", view.Text(k.Key))
		case c.Shift && !c.Ctrl && c.IsCharacter() && !c.IsLetter():
			report("settings.shifted_key", view.Text(k.Key))
		case !c.EveryTerminalSends():
			report("settings.rare_key", view.Text(k.Key))
			m = m.rebind(k.Action, append(m.keysOf(k.Action), c.String())...)
		default:
			m = m.rebind(k.Action, c.String())
		}
	}
	for _, k := range own {
		if m.has(k.Action) && len(m.keysOf(k.Action)) == 0 {
			problems = append(problems, view.Problem{Line: k.Line, Message: view.Say("settings.key_taken", view.Text(k.Action))})
		}
	}
	return m, problems
}

func (m keymap) keysOf(name string) []string {
	if i := slices.IndexFunc(m, func(b binding) bool { return b.name == name }); i >= 0 {
		return slices.Clone(m[i].keys.Keys())
	}
	return nil
}

func (m keymap) has(name string) bool {
	return slices.ContainsFunc(m, func(b binding) bool { return b.name == name })
}

func (m keymap) rebindable(name string) bool {
	return m.has(name) || slices.ContainsFunc(combat.Systems(), func(s view.System) bool {
		return binding{name: name, verb: true}.worksIn(inFight, s)
	})
}

func (m keymap) rebind(name string, keyNames ...string) keymap {
	i := slices.IndexFunc(m, func(b binding) bool { return b.name == name })
	if i < 0 {
		i, m = len(m), append(m, binding{name: name, verb: true})
	}
	for j := range m {
		if m[i].meets(m[j]) {
			m[j].keys.SetKeys(slices.DeleteFunc(m[j].keys.Keys(), func(k string) bool { return slices.Contains(keyNames, k) })...)
		}
	}
	m[i].keys.SetKeys(keyNames...)
	return m
}

// meets reports whether two bindings are ever on one page together.
func (b binding) meets(other binding) bool {
	for _, s := range []scope{inFight, inReplay, inHome} {
		for _, system := range combat.Systems() {
			if b.worksIn(s, system) && other.worksIn(s, system) {
				return true
			}
		}
	}
	return false
}

func (m keymap) on(s scope, system view.System) keymap {
	return slices.DeleteFunc(slices.Clone(m), func(b binding) bool { return !b.worksIn(s, system) })
}

func (m keymap) find(k ui.KeyPress) (binding, bool) {
	if i := slices.IndexFunc(m, func(b binding) bool { return key.Matches(k, b.keys) }); i >= 0 {
		return m[i], true
	}
	return binding{}, false
}

// named returns a row that is known to be in the keymap, and is not a verb's.
func (m keymap) named(name string) binding {
	return m[slices.IndexFunc(m, func(b binding) bool { return b.name == name && !b.verb })]
}

// keyFor returns the key of a row as it is shown, or "".
func (m keymap) keyFor(name string, verb bool) string {
	for _, b := range m {
		if b.name == name && b.verb == verb && len(b.keys.Keys()) > 0 {
			return ui.ShowKey(b.keys.Keys()[0])
		}
	}
	return ""
}

// hints returns hints for rows that are not verbs, each labelled "hint." + name.
func (m keymap) hints(lang text.Language, names ...string) (hints []pane.Hint) {
	for _, name := range names {
		if k := m.keyFor(name, false); k != "" {
			hints = append(hints, pane.Hint{Key: k, Label: lang.Say(view.Term("hint", name))})
		}
	}
	return hints
}

func (b binding) shownKeys() string { return ui.ShowKey(strings.Join(b.keys.Keys(), " ")) }
