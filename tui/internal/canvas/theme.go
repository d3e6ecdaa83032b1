package canvas

import (
	"os"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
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
	Selected // a subtle band behind a row; reverse video below 256 colours
	Shaded   // a wash behind an area; nothing below 256 colours
	styleCount
)

const roleMask Style = 0xf

// An ink is one colour at each depth. Rounding it instead turns a dark red grey, and a grey blue.
type ink struct {
	rgb   string
	of256 ansi.IndexedColor
	of16  ansi.BasicColor
}

type shade struct{ dark, light ink }

// Plain has no entry, so that it keeps the terminal's own foreground.
var (
	palette = map[Style]shade{
		Dim:     {ink{"#8b92a5", 103, ansi.BrightBlack}, ink{"#6a7080", 243, ansi.BrightBlack}},
		Border:  {ink{"#565e75", 60, ansi.BrightBlack}, ink{"#a3a9b8", 248, ansi.BrightBlack}},
		Accent:  {ink{"#f2c572", 221, ansi.BrightYellow}, ink{"#9a5b00", 94, ansi.Yellow}},
		PC:      {ink{"#7cc4ff", 117, ansi.BrightCyan}, ink{"#0b62c4", 26, ansi.Blue}},
		Ally:    {ink{"#6fd6c0", 79, ansi.Green}, ink{"#00756a", 30, ansi.Cyan}},
		Enemy:   {ink{"#ff8f8f", 210, ansi.BrightRed}, ink{"#c0283c", 124, ansi.Red}},
		Good:    {ink{"#94d68a", 114, ansi.BrightGreen}, ink{"#2a7a2e", 28, ansi.Green}},
		Warn:    {ink{"#ffab66", 215, ansi.Yellow}, ink{"#b34d00", 130, ansi.Yellow}},
		Bad:     {ink{"#ff6678", 204, ansi.BrightRed}, ink{"#c8102e", 160, ansi.Red}},
		Erosion: {ink{"#c9a2ff", 183, ansi.BrightMagenta}, ink{"#7a3cc4", 92, ansi.Magenta}},
		Key:     {ink{"#9fb4ff", 147, ansi.Cyan}, ink{"#3a4fc0", 61, ansi.Blue}},
	}
	// Sixteen colours hold no background that is subtle enough for these.
	selectedBand = shade{ink{rgb: "#343a4d", of256: 237}, ink{rgb: "#dde2ee", of256: 189}}
	shadedWash   = shade{ink{rgb: "#262626", of256: 235}, ink{rgb: "#eeeeee", of256: 255}}
)

func (s shade) on(dark bool, depth colorprofile.Profile) ansi.Color {
	i := s.light
	if dark {
		i = s.dark
	}
	return lipgloss.Complete(depth)(i.of16, i.of256, lipgloss.Color(i.rgb))
}

// AllowedDepth is the most colour that the user wants. Any NO_COLOR counts; colorprofile heeds only a true one.
func AllowedDepth() colorprofile.Profile {
	if os.Getenv("NO_COLOR") != "" {
		return colorprofile.ASCII
	}
	return colorprofile.TrueColor
}

// A Theme turns styles into escape sequences for one kind of terminal.
type Theme struct {
	sgr   [styleCount]string // each begins with a reset, so none depends on the one before
	ascii bool
}

// NewTheme returns the theme for a dark or light terminal of some depth of colour. With ascii,
// every symbol that a terminal might lack or draw two cells wide is replaced.
func NewTheme(dark bool, depth colorprofile.Profile, ascii bool) *Theme {
	t := &Theme{ascii: ascii}
	for s := range styleCount {
		sgr := ansi.Style{}.Reset()
		if depth >= colorprofile.ANSI {
			sgr = coloured(sgr, s, dark, depth)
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

func coloured(sgr ansi.Style, s Style, dark bool, depth colorprofile.Profile) ansi.Style {
	few := depth == colorprofile.ANSI
	if few && s&Selected != 0 {
		return sgr.Reverse(true)
	}
	if c, ok := palette[s&roleMask]; ok {
		sgr = sgr.ForegroundColor(c.on(dark, depth))
	}
	switch {
	case s&Selected != 0:
		return sgr.BackgroundColor(selectedBand.on(dark, depth))
	case s&Shaded != 0 && !few:
		return sgr.BackgroundColor(shadedWash.on(dark, depth))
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
