// Package pane draws the parts of the screen. Each pane is a function of plain data and a rectangle:
// it keeps no state and reads no key.
package pane

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/text"
)

// A Pen draws on a canvas in one language.
type Pen struct {
	*canvas.Canvas
	Lang  text.Language
	Sides map[string]view.Side // for colouring names; may be nil
}

// A Viewpoint is a fight as one viewer knows it.
type Viewpoint struct {
	view.Heading
	Figures []view.Figure
	Order   []int
	Sides   map[string]view.Side
	Secret  map[string]bool   // those whom the players do not know of
	KnownAs map[string]string // the players' name for each who has another
}

// ForGM returns the viewpoint of the GM's view.
func ForGM(b view.Board) Viewpoint {
	s := Viewpoint{Heading: b.Heading, Order: b.Order, Secret: map[string]bool{}, KnownAs: map[string]string{}}
	s.Figures = make([]view.Figure, len(b.Combatants))
	for i, c := range b.Combatants {
		s.Figures[i] = c.Figure
		s.Figures[i].Engagement = c.TableLetter
		if c.KnownAs != "" {
			s.KnownAs[c.Name] = c.KnownAs
		}
		if c.Secret || c.Unmet {
			s.Secret[c.Name] = true
		}
	}
	return s.withSides()
}

// ForPlayers returns the viewpoint of the players' view.
func ForPlayers(p view.Players) Viewpoint {
	return Viewpoint{Heading: p.Heading, Order: p.Order, Figures: p.Figures}.withSides()
}

func (s Viewpoint) withSides() Viewpoint {
	s.Sides = make(map[string]view.Side, len(s.Figures))
	for _, f := range s.Figures {
		s.Sides[f.Name] = f.Side
	}
	return s
}

// WithBothNames returns m with the players' name after each name that differs from it.
func (s Viewpoint) WithBothNames(m view.Message) view.Message {
	if theirs := s.KnownAs[m.Text]; m.Kind == view.NameMessage && theirs != "" {
		return view.Say("pane.both_names", m, view.Text(theirs))
	}
	if len(s.KnownAs) > 0 {
		m.Args = slices.Clone(m.Args)
		for i, arg := range m.Args {
			m.Args[i] = s.WithBothNames(arg)
		}
	}
	return m
}

// Words returns a line of one span.
func Words(s string, style canvas.Style) canvas.Line { return canvas.Line{{Text: s, Style: style}} }

// Say words m in a style, with combatants' names in the colour of their side.
func (p Pen) Say(m view.Message, style canvas.Style) canvas.Line {
	var line canvas.Line
	p.Lang.Spans(m, func(s string, kind view.MessageKind) {
		span := canvas.Span{Text: s, Style: style}
		if side, known := p.Sides[s]; known && kind == view.NameMessage && style != canvas.Dim {
			_, span.Style = mapview.SideMark(side)
			span.Style |= style & canvas.Bold
		}
		if last := len(line) - 1; last >= 0 && line[last].Style == span.Style {
			line[last].Text += s
		} else if s != "" {
			line = append(line, span)
		}
	})
	return line
}

// Join puts a dim dot between the lines that are not empty.
func Join(parts ...canvas.Line) (line canvas.Line) {
	for _, part := range parts {
		if len(line) > 0 && len(part) > 0 {
			line = append(line, canvas.Span{Text: " · ", Style: canvas.Dim})
		}
		line = append(line, part...)
	}
	return line
}

// Frame draws a pane's box and returns the room inside its margins.
func (p Pen) Frame(r canvas.Rect, title string, note canvas.Line) canvas.Rect {
	return p.Box(r, canvas.Border, Words(title, canvas.Bold), note).Inset(1, 0)
}

// Each pane that scrolls is marked on the canvas under one of these names.
const (
	RosterPane  = "roster"
	DetailsPane = "details"
	LogPane     = "log"
	GridPane    = "grid"
)

// scrollFrame draws a Frame and marks it under a name, so that the mouse wheel can scroll it.
func (p Pen) scrollFrame(name string, r canvas.Rect, title string, note canvas.Line) canvas.Rect {
	room := p.Frame(r, title, note)
	p.Mark(r, canvas.Spot{Kind: canvas.PaneSpot, Name: name})
	return room
}

func (p Pen) markCombatant(r canvas.Rect, name string) {
	p.Mark(r, canvas.Spot{Kind: canvas.CombatantSpot, Name: name})
}

// Rows draws as many lines as fit, from the top.
func (p Pen) Rows(r canvas.Rect, lines []canvas.Line) {
	for i, line := range lines[:min(len(lines), r.H)] {
		p.Line(r.X, r.Y+i, r.W, line)
	}
}

// Hang wraps a line with all but its first row indented.
func Hang(line canvas.Line, width int) []canvas.Line { return canvas.WrapIndented(line, width, 2) }

// Window returns the first of the rows to show, so that row at stays in the middle of a list that scrolls.
func Window(at, rows, room int) int { return max(0, min(at-room/2, rows-room)) }

// Bar draws a fraction. Any amount above 0 fills at least one cell, and only the whole fills them all.
func Bar(now, most, width int, style canvas.Style) canvas.Line {
	filled := 0
	if most > 0 && now > 0 {
		filled = min(width, max(1, now*width/most))
	}
	return canvas.Line{
		{Text: strings.Repeat("━", filled), Style: style},
		{Text: strings.Repeat("─", width-filled), Style: canvas.Border},
	}
}

// FooterRows returns how many rows a Footer of this width needs to show everything.
func FooterRows(width int, notice, lead canvas.Line, hints []Hint) int {
	width = max(1, width-2)
	rows := len(layOutHints(lead, hints, width, len(hints)+1).lines)
	if len(notice) > 0 {
		rows += len(canvas.Wrap(notice, width))
	}
	return rows
}
