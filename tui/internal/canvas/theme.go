package canvas

import (
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// A Style is one role with any number of flags, such as Accent|Bold.
type Style uint16

// The roles. A Theme gives each its colour.
const (
	Plain Style = iota
	Dim
	Border
	Accent
	PC
	Ally
	Enemy
	Good
	Warn
	Bad
	Erosion
	Key
)

// The flags.
const (
	Bold Style = (roleMask + 1) << iota
	Reverse
	Underline
	Selected // a subtle band behind a row; reverse video where there is no colour
	Shaded   // a wash behind an area; nothing where there is no colour
	styleCount
)

const roleMask Style = 0xf

type shade struct{ dark, light string }

// Plain has no entry, so that it keeps the terminal's own foreground.
var (
	palette = map[Style]shade{
		Dim:     {"#8b92a5", "#6a7080"},
		Border:  {"#565e75", "#a3a9b8"},
		Accent:  {"#f2c572", "#9a5b00"},
		PC:      {"#7cc4ff", "#0b62c4"},
		Ally:    {"#6fd6c0", "#00756a"},
		Enemy:   {"#ff8f8f", "#c0283c"},
		Good:    {"#94d68a", "#2a7a2e"},
		Warn:    {"#ffab66", "#b34d00"},
		Bad:     {"#ff6678", "#c8102e"},
		Erosion: {"#c9a2ff", "#7a3cc4"},
		Key:     {"#9fb4ff", "#3a4fc0"},
	}
	selectedBand = shade{"#343a4d", "#dde2ee"}
	shadedWash   = shade{"#262626", "#eeeeee"} // grey, which 256 colours hold exactly
)

// A Theme turns styles into escape sequences for one kind of terminal.
type Theme struct {
	sgr   [styleCount]string // each begins with a reset, so none depends on the one before
	ascii bool
}

// NewTheme returns the theme for a dark or light terminal, with or without colour. With ascii,
// every symbol that a terminal might lack or draw two cells wide is replaced.
func NewTheme(dark, colour, ascii bool) *Theme {
	t := &Theme{ascii: ascii}
	for s := range styleCount {
		sgr := ansi.Style{}.Reset()
		if colour {
			sgr = coloured(sgr, s, dark)
		} else {
			sgr = monochrome(sgr, s)
		}
		if s&Bold != 0 {
			sgr = sgr.Bold()
		}
		if s&Reverse != 0 {
			sgr = sgr.Reverse(true)
		}
		if s&Underline != 0 {
			sgr = sgr.Underline(true)
		}
		t.sgr[s] = sgr.String()
	}
	return t
}

// ASCII reports whether symbols are replaced.
func (t *Theme) ASCII() bool { return t.ascii }

func coloured(sgr ansi.Style, s Style, dark bool) ansi.Style {
	pick := func(c shade) ansi.Color {
		return lipgloss.LightDark(dark)(lipgloss.Color(c.light), lipgloss.Color(c.dark))
	}
	if c, ok := palette[s&roleMask]; ok {
		sgr = sgr.ForegroundColor(pick(c))
	}
	switch {
	case s&Selected != 0:
		return sgr.BackgroundColor(pick(selectedBand))
	case s&Shaded != 0:
		return sgr.BackgroundColor(pick(shadedWash))
	}
	return sgr
}

func monochrome(sgr ansi.Style, s Style) ansi.Style {
	switch role := s & roleMask; {
	case s&Selected != 0:
		return sgr.Reverse(true)
	case role == Dim || role == Border:
		return sgr.Faint()
	case role == Accent || role == Key:
		return sgr.Bold()
	}
	return sgr
}
