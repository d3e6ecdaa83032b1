package ui

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A chord is a key of the settings file, with its modifiers.
type chord struct {
	Ctrl, alt, Shift bool
	base             string // one character, or one of the keyWords
}

var (
	modifierWord = regexp.MustCompile(`(?i)^(ctrl|control|alt|option|shift) *[-+] *(.+)$`)
	keyWords     = strings.Fields("space tab delete backspace insert home end pgup pgdown up down left right f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12")
	// keyAliases holds the names on key caps and on the screen.
	keyAliases = map[string]string{
		"del": "delete", "ins": "insert", "pageup": "pgup", "pagedown": "pgdown", "pgdn": "pgdown",
		"↑": "up", "↓": "down", "←": "left", "→": "right",
	}
)

// ParseChord reads modifiers in any order and letter case.
func ParseChord(typed string) (c chord, ok bool) {
	for m := modifierWord.FindStringSubmatch(typed); m != nil; m = modifierWord.FindStringSubmatch(typed) {
		switch strings.ToLower(m[1]) {
		case "ctrl", "control":
			c.Ctrl = true
		case "shift":
			c.Shift = true
		default:
			c.alt = true
		}
		typed = m[2]
	}
	c.base = imeKeys.Replace(cmp.Or(strings.TrimSpace(typed), typed))
	if c.Ctrl || c.alt || c.Shift || !c.IsCharacter() {
		c.base = strings.ToLower(c.base)
	}
	c.base = cmp.Or(keyAliases[c.base], c.base)
	switch r, _ := utf8.DecodeRuneInString(c.base); {
	case !c.IsCharacter():
		return c, slices.Contains(keyWords, c.base)
	case c.Ctrl || c.alt:
		return c, unicode.IsPrint(r)
	case c.Shift && c.IsLetter():
		return chord{base: strings.ToUpper(c.base)}, true
	default:
		return c, unicode.IsPrint(r) && (c.Shift || !unicode.IsDigit(r))
	}
}

func (c chord) IsCharacter() bool { return utf8.RuneCountInString(c.base) == 1 }

// IsLetter reports whether Shift makes a capital of the key.
func (c chord) IsLetter() bool { return c.IsCharacter() && strings.ToUpper(c.base) != c.base }

// EveryTerminalSends reports whether the chord has a code of its own without an extended keyboard
// protocol. Ctrl+I, Ctrl+M and Ctrl+[ have those of Tab, Enter and Esc.
func (c chord) EveryTerminalSends() bool {
	switch {
	case c.IsCharacter():
		return !c.Ctrl || !c.Shift && strings.Contains(`abcdefghjklnopqrstuvwxyz\]^_`, c.base)
	case c.base == "space":
		return !c.Shift
	case c.base == "tab":
		return !c.Ctrl
	case c.base == "backspace":
		return !c.Ctrl && !c.Shift
	}
	return true
}

// String is the name under which a press of the chord arrives.
func (c chord) String() string {
	name := c.base
	if c.Shift {
		name = "shift+" + name
	}
	if c.alt {
		name = "alt+" + name
	}
	if c.Ctrl {
		name = "ctrl+" + name
	}
	return name
}
