package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// A keymap is the key table, or the part of it for one page.
type keymap []binding

// newKeymap puts the user's keys in place. One that takes another action's key leaves that one to the menu.
// A key that the terminal may never send goes beside the usual one, not in its place.
func newKeymap(own []settings.Key) (keymap, view.Problems) {
	m := keymap(bindings())
	var problems view.Problems
	for _, k := range own {
		complain := func(key string, args ...view.Message) {
			problems = append(problems, view.Problem{Line: k.Line, Message: view.Say(key, args...)})
		}
		switch c, ok := parseChord(k.Key); {
		case !m.rebindable(k.Action):
			complain("settings.no_action", view.Text(k.Action))
		case !ok:
			complain("settings.no_key", view.Text(k.Key))
		case c.String() == "ctrl+c":
			complain("settings.quit_key", view.Text(k.Key))
		case c.shift && !c.ctrl && c.isCharacter() && !c.isLetter():
			complain("settings.shifted_key", view.Text(k.Key))
		case !c.everyTerminalSends():
			complain("settings.rare_key", view.Text(k.Key))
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

func (m keymap) keysOf(action string) []string {
	if i := slices.IndexFunc(m, func(b binding) bool { return b.action == action }); i >= 0 {
		return slices.Clone(m[i].keys)
	}
	return nil
}

func (m keymap) has(action string) bool {
	return slices.ContainsFunc(m, func(b binding) bool { return b.action == action })
}

func (m keymap) rebindable(action string) bool {
	return m.has(action) || slices.ContainsFunc(combat.Systems(), func(s view.System) bool {
		return binding{action: action, verb: true}.worksIn(inFight, s)
	})
}

func (m keymap) rebind(action string, names ...string) keymap {
	i := slices.IndexFunc(m, func(b binding) bool { return b.action == action })
	if i < 0 {
		i, m = len(m), append(m, binding{action: action, verb: true})
	}
	for j := range m {
		if m[i].meets(m[j]) {
			m[j].keys = slices.DeleteFunc(m[j].keys, func(k string) bool { return slices.Contains(names, k) })
		}
	}
	m[i].keys = names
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

func (m keymap) find(k key) (binding, bool) {
	if i := slices.IndexFunc(m, func(b binding) bool { return slices.Contains(b.keys, k.name) }); i >= 0 {
		return m[i], true
	}
	return binding{}, false
}

// keyFor returns the key of an action or a verb as it is shown, or "".
func (m keymap) keyFor(action string, verb bool) string {
	for _, b := range m {
		if b.action == action && b.verb == verb && len(b.keys) > 0 {
			return showKey(b.keys[0])
		}
	}
	return ""
}

// hints returns hints for actions of the screen, each labelled "hint." + action.
func (m keymap) hints(lang text.Language, actions ...string) (hints []pane.Hint) {
	for _, action := range actions {
		if k := m.keyFor(action, false); k != "" {
			hints = append(hints, pane.Hint{Key: k, Label: lang.Say(view.Term("hint", action))})
		}
	}
	return hints
}

var keyNames = strings.NewReplacer("left", "←", "right", "→", "pgup", "PgUp", "pgdown", "PgDn", "up", "↑", "down", "↓",
	"enter", "Enter", "esc", "Esc", "space", "Space", "tab", "Tab", "delete", "Del", "home", "Home", "end", "End",
	"ctrl+", "Ctrl+", "shift+", "Shift+", "alt+", "Alt+")

func showKey(name string) string { return keyNames.Replace(name) }

func (b binding) shownKeys() string { return showKey(strings.Join(b.keys, " ")) }
