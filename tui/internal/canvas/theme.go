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
	Paper // black on white in every theme, for what a camera must read
	Ink   // white on black in every theme
)

// The flags.
const (
	Bold Style = (roleMask + 1) << iota
	Reverse
	Underline
	Selected // a subtle band behind a row; reverse video below 256 colours
	Shaded   // a wash behind an area; nothing below 256 colours
	Lit      // a wash behind ground that is in sight; dots below 256 colours
	styleCount
)

// Watched is like Lit, but in a warning colour.
const Watched = Lit | Shaded

const roleMask Style = 0xf

// Each depth has a colour of its own, because automatic rounding turns dark red into grey.
type colour struct {
	rgb   string
	of256 ansi.IndexedColor
	of16  ansi.BasicColor
}

// A colourPair is a colour for dark terminals and one for light.
type colourPair struct{ dark, light colour }

// Plain has no entry, so that it keeps the terminal's own foreground.
var (
	palette = map[Style]colourPair{
		Dim:     {colour{"#8b92a5", 103, ansi.BrightBlack}, colour{"#6a7080", 243, ansi.BrightBlack}},
		Border:  {colour{"#565e75", 60, ansi.BrightBlack}, colour{"#a3a9b8", 248, ansi.BrightBlack}},
		Accent:  {colour{"#f2c572", 221, ansi.BrightYellow}, colour{"#9a5b00", 94, ansi.Yellow}},
		PC:      {colour{"#7cc4ff", 117, ansi.BrightCyan}, colour{"#0b62c4", 26, ansi.Blue}},
		Ally:    {colour{"#6fd6c0", 79, ansi.Green}, colour{"#00756a", 30, ansi.Cyan}},
		Enemy:   {colour{"#ff8f8f", 210, ansi.BrightRed}, colour{"#c0283c", 124, ansi.Red}},
		Good:    {colour{"#94d68a", 114, ansi.BrightGreen}, colour{"#2a7a2e", 28, ansi.Green}},
		Warn:    {colour{"#ffab66", 215, ansi.Yellow}, colour{"#b34d00", 130, ansi.Yellow}},
		Bad:     {colour{"#ff6678", 204, ansi.BrightRed}, colour{"#c8102e", 160, ansi.Red}},
		Erosion: {colour{"#c9a2ff", 183, ansi.BrightMagenta}, colour{"#7a3cc4", 92, ansi.Magenta}},
		Key:     {colour{"#9fb4ff", 147, ansi.Cyan}, colour{"#3a4fc0", 61, ansi.Blue}},
	}
	selectedBackground = colourPair{colour{rgb: "#343a4d", of256: 237}, colour{rgb: "#dde2ee", of256: 189}}
	litBackground      = colourPair{colour{rgb: "#1e3048", of256: 17}, colour{rgb: "#dcebfb", of256: 195}}
	watchedBackground  = colourPair{colour{rgb: "#40222b", of256: 52}, colour{rgb: "#fbe0e0", of256: 224}}
	shadedBackground   = colourPair{colour{rgb: "#262626", of256: 235}, colour{rgb: "#eeeeee", of256: 255}}

	black, white = colour{"#000000", 16, ansi.Black}, colour{"#ffffff", 231, ansi.BrightWhite}
)

func (p colourPair) on(dark bool, depth colorprofile.Profile) ansi.Color {
	if dark {
		return p.dark.at(depth)
	}
	return p.light.at(depth)
}

func (c colour) at(depth colorprofile.Profile) ansi.Color {
	return lipgloss.Complete(depth)(c.of16, c.of256, lipgloss.Color(c.rgb))
}

// AllowedDepth is the most colour that the user wants. Any value of NO_COLOR turns colour off,
// whereas colorprofile would ignore one that does not parse as true.
func AllowedDepth() colorprofile.Profile {
	if os.Getenv("NO_COLOR") != "" {
		return colorprofile.ASCII
	}
	return colorprofile.TrueColor
}

// A Theme holds the escape sequence of every Style for one kind of terminal. They are derived once,
// from the Lip Gloss styles of roleStyle and flagStyles.
type Theme struct {
	sgr      [styleCount]string // each begins with a reset, so none depends on the one before
	ascii    bool
	stipples bool // the terminal has no background colours, so Lit ground is dotted
}

// NewTheme returns the theme for a dark or light terminal of some depth of colour. With ascii,
// every symbol that a terminal might lack or draw two cells wide is replaced, as it always is
// under RUNEWIDTH_EASTASIAN.
func NewTheme(dark bool, depth colorprofile.Profile, ascii bool) *Theme {
	var roles [roleMask + 1]ansi.Style
	for role := range roles {
		roles[role] = attributes(roleStyle(Style(role), dark, depth))
	}
	flags := map[Style]ansi.Style{}
	for flag, style := range flagStyles(dark, depth) {
		flags[flag] = attributes(style)
	}
	t, sgr := &Theme{ascii: ascii || ambiguousIsWide, stipples: depth <= colorprofile.ANSI}, ansi.Style{}
	for s := range styleCount {
		sgr = sgr[:0].Reset()
		selected := s&Selected != 0
		if !selected || depth > colorprofile.ANSI { // A row in reverse video keeps one colour along its whole length.
			sgr = append(sgr, roles[s&roleMask]...)
		}
		if !selected { // the selection's background wins
			sgr = append(sgr, flags[s&Watched]...)
		}
		for _, flag := range [...]Style{Selected, Bold, Reverse, Underline} {
			if s&flag != 0 {
				sgr = append(sgr, flags[flag]...)
			}
		}
		t.sgr[s] = sgr.String()
	}
	return t
}

// ASCII reports whether symbols are replaced.
func (t *Theme) ASCII() bool { return t.ascii }

// roleStyle says how a role looks: in colour if there is any, and otherwise faint or bold.
func roleStyle(role Style, dark bool, depth colorprofile.Profile) lipgloss.Style {
	style := lipgloss.NewStyle()
	if role == Paper || role == Ink {
		return printStyle(role, dark, depth)
	}
	if depth < colorprofile.ANSI {
		return style.Faint(role == Dim || role == Border).Bold(role == Accent || role == Key)
	}
	if c, ok := palette[role]; ok {
		return style.Foreground(c.on(dark, depth))
	}
	return style
}

// printStyle is how Paper or Ink looks. With no colour, one of them is the terminal's own background.
// Colours are given in reverse video, or the renderer would paint a blank margin by erasing it, which
// only some terminals do in colour.
func printStyle(role Style, dark bool, depth colorprofile.Profile) lipgloss.Style {
	if depth < colorprofile.ANSI {
		return lipgloss.NewStyle().Reverse(dark == (role == Paper))
	}
	ground, mark := white.at(depth), black.at(depth)
	if role == Ink {
		ground, mark = mark, ground
	}
	return lipgloss.NewStyle().Foreground(ground).Background(mark).Reverse(true)
}

// flagStyles says what each flag adds to a role.
func flagStyles(dark bool, depth colorprofile.Profile) map[Style]lipgloss.Style {
	plain := lipgloss.NewStyle()
	styles := map[Style]lipgloss.Style{
		Bold: plain.Bold(true), Reverse: plain.Reverse(true), Underline: plain.Underline(true), Selected: plain.Reverse(true),
	}
	if depth > colorprofile.ANSI { // sixteen colours hold no background that is subtle enough
		styles[Selected] = plain.Background(selectedBackground.on(dark, depth))
		styles[Shaded] = plain.Background(shadedBackground.on(dark, depth))
		styles[Lit] = plain.Background(litBackground.on(dark, depth))
		styles[Watched] = plain.Background(watchedBackground.on(dark, depth))
	}
	return styles
}

// attributes returns the escape sequence parameters of a style, so that a frame need not render through it.
func attributes(style lipgloss.Style) (sgr ansi.Style) {
	if c := style.GetForeground(); c != (lipgloss.NoColor{}) {
		sgr = sgr.ForegroundColor(c)
	}
	if c := style.GetBackground(); c != (lipgloss.NoColor{}) {
		sgr = sgr.BackgroundColor(c)
	}
	if style.GetFaint() {
		sgr = sgr.Faint()
	}
	if style.GetBold() {
		sgr = sgr.Bold()
	}
	if style.GetReverse() {
		sgr = sgr.Reverse(true)
	}
	if style.GetUnderline() {
		sgr = sgr.Underline(true)
	}
	return sgr
}
