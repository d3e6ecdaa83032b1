package ui

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// A KeyPress is one key press. Its name is the same whether or not an IME sent it in full width.
type KeyPress struct {
	Name string
	raw  tea.KeyPressMsg
}

// imeKeys names the space, and undoes what a Japanese IME makes of punctuation keys.
var imeKeys = strings.NewReplacer(" ", "space", "ー", "-", "・", "/", "「", "[", "」", "]")

// KeyOf names a key that the terminal has sent.
func KeyOf(msg tea.KeyPressMsg) KeyPress {
	name := msg.String()
	if msg.Text != "" {
		name = imeKeys.Replace(width.Fold.String(msg.Text))
	}
	return KeyPress{Name: name, raw: msg}
}

func (k KeyPress) String() string { return k.Name }

// IsDigit reports whether the key is one of 0 to 9.
func (k KeyPress) IsDigit() bool { return len(k.Name) == 1 && k.Name[0] >= '0' && k.Name[0] <= '9' }

// IsComposed reports whether the key is text that an IME has made out of the keys that were pressed.
func (k KeyPress) IsComposed() bool {
	const tonesAndStops = "ˊˇˋ˙、。゛゜"
	return strings.ContainsAny(k.Name, tonesAndStops) || strings.ContainsFunc(k.Name, func(r rune) bool {
		return unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Han, unicode.Hangul)
	})
}

// Vertical is 1 for the down arrow, -1 for the up arrow, and otherwise 0.
func Vertical(k KeyPress) int {
	switch k.Name {
	case "down":
		return 1
	case "up":
		return -1
	}
	return 0
}

var keyLabels = strings.NewReplacer("left", "←", "right", "→", "pgup", "PgUp", "pgdown", "PgDn", "up", "↑", "down", "↓",
	"enter", "Enter", "esc", "Esc", "backspace", "Backspace", "space", "Space", "tab", "Tab", "delete", "Del", "home", "Home", "end", "End",
	"ctrl+", "Ctrl+", "shift+", "Shift+", "alt+", "Alt+")

// ShowKey writes a key's name as the screen shows it.
func ShowKey(name string) string { return keyLabels.Replace(name) }

// KeyShownAs undoes showKey. It reports false for a hint that is not one key, such as "0-9".
func KeyShownAs(shown string) (KeyPress, bool) {
	if name := strings.ToLower(shown); name == "enter" || name == "esc" {
		return KeyPress{Name: name}, true
	}
	c, ok := ParseChord(shown)
	return KeyPress{Name: c.String()}, ok
}
