package mapview

import (
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

var sides = [...]view.Side{view.PC, view.Ally, view.Enemy}

// SideMark returns the glyph and the style that stand for a side, for other panes to match.
func SideMark(side view.Side) (string, canvas.Style) {
	switch side {
	case view.PC:
		return "●", canvas.PC
	case view.Ally:
		return "○", canvas.Ally
	default:
		return "◆", canvas.Enemy
	}
}

// glyphOf returns the glyph of a figure's side, or the glyph for one who has fallen.
func glyphOf(f *view.Figure) (string, canvas.Style) {
	switch f.State {
	case view.Down:
		return "✗", canvas.Dim
	case view.Dead:
		return "†", canvas.Dim
	default:
		return SideMark(f.Side)
	}
}

// badges are the statuses that bear on where a figure is.
var badges = [...]struct {
	code, symbol string
	word         view.Message
}{
	{"flying", "↑", view.Say("map.flying")},
	{"stealth", "≈", view.Say("map.stealth")},
	{"sneaking", "≈", view.Say("map.sneaking")},
	{"riding", "⊙", view.Say("map.riding")},
	{"passenger", "»", view.Say("map.passenger")},
}

// A badgeSet has one bit for each of badges.
type badgeSet uint8

func badgesOf(f *view.Figure) (set badgeSet) {
	for _, status := range f.Statuses {
		code, _, _ := strings.Cut(status.Code, ":")
		for i := range badges {
			if badges[i].code == code {
				set |= 1 << i
			}
		}
	}
	return set
}

func (set badgeSet) symbols() (s string) {
	for i := range badges {
		if set&(1<<i) != 0 {
			s += badges[i].symbol
		}
	}
	return s
}

func (set badgeSet) words(l text.Language) (s string) {
	for i := range badges {
		if set&(1<<i) != 0 {
			s += " " + badges[i].symbol + l.Say(badges[i].word)
		}
	}
	return s
}

// An entry is one line of a box. It shows one figure, or several numbered figures that look alike.
type entry struct {
	*view.Figure
	stem, number string // "Agent" and " 3"
	badges       badgeSet
	count        int
}

// Stem returns a name without the number that tells the mooks of a group apart.
func Stem(name string) string {
	const longestNumber = 5
	stem := strings.TrimSuffix(strings.TrimRight(name, "0123456789"), " ")
	if stem == "" || len(name)-len(stem) > longestNumber {
		return name
	}
	return stem
}

func newEntry(f *view.Figure) entry {
	stem := Stem(f.Name)
	return entry{Figure: f, stem: stem, number: f.Name[len(stem):], badges: badgesOf(f), count: 1}
}

// name returns the name in at most width cells. It keeps the number, which is what tells mooks apart.
func (e entry) name(width int) string {
	number := e.number
	if e.count > 1 {
		number = " ×" + strconv.Itoa(e.count)
	}
	if canvas.Width(e.stem)+canvas.Width(number) > width {
		number = strings.TrimPrefix(number, " ")
	}
	return canvas.Cut(canvas.Cut(e.stem, max(1, width-canvas.Width(number)))+number, width)
}

// featured reports whether the figure must be shown by name, however short the room.
func (s *Picture) featured(f *view.Figure) bool { return f.Name == s.Actor || f.Name == s.Selected }

func (s *Picture) nameStyle(f *view.Figure) canvas.Style {
	_, style := glyphOf(f)
	if f.Name == s.Actor {
		style |= canvas.Bold
	}
	if f.Name == s.Selected {
		style |= canvas.Selected | canvas.Bold
	}
	if s.Changed[f.Name] {
		style |= canvas.Underline | canvas.Bold
	}
	return style
}

var actorMark = canvas.Span{Text: "▶", Style: canvas.Accent | canvas.Bold}
