package screen

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// A keyPress is one key press. Its name is the same whether or not an IME sent it in full width.
type keyPress struct {
	name string
	raw  tea.KeyPressMsg
}

// imeKeys names the space, and undoes what a Japanese IME makes of punctuation keys.
var imeKeys = strings.NewReplacer(" ", "space", "ー", "-", "・", "/", "「", "[", "」", "]")

func keyOf(msg tea.KeyPressMsg) keyPress {
	name := msg.String()
	if msg.Text != "" {
		name = imeKeys.Replace(width.Fold.String(msg.Text))
	}
	return keyPress{name, msg}
}

func (k keyPress) String() string { return k.name }

func (k keyPress) isDigit() bool { return len(k.name) == 1 && k.name[0] >= '0' && k.name[0] <= '9' }

// isComposed reports whether the key is text that an IME has made out of the keys that were pressed.
func (k keyPress) isComposed() bool {
	const tonesAndStops = "ˊˇˋ˙、。゛゜"
	return strings.ContainsAny(k.name, tonesAndStops) || strings.ContainsFunc(k.name, func(r rune) bool {
		return unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Han, unicode.Hangul)
	})
}

// vertical is 1 for the down arrow, -1 for the up arrow, and otherwise 0.
func vertical(k keyPress) int {
	switch k.name {
	case "down":
		return 1
	case "up":
		return -1
	}
	return 0
}
