package pane

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// Header draws the title, the round and the phase strip, with a note at the right.
func (p Pen) Header(r canvas.Rect, h view.Heading, note canvas.Line) {
	title := h.Title
	if title == "" {
		title = p.Lang.Say(view.Term("system", h.System))
	}
	round := Words("  "+p.Lang.T("log.round", view.Number(h.Round))+"  ", canvas.Plain)
	if h.Round == 0 {
		round = Words("  ", canvas.Plain)
	}
	const leastTitle = 8
	strip := p.strip(h, h.Phases)
	if round.Width()+strip.Width()+note.Width()+leastTitle+3 > r.W || h.Phase == view.Over {
		strip = p.strip(h, []view.Phase{h.Phase})
	}
	x := r.X + 1
	x += p.Text(x, r.Y, r.W-round.Width()-strip.Width()-note.Width()-3, title, canvas.Accent|canvas.Bold)
	x += p.Line(x, r.Y, r.X+r.W-x, append(round, strip...))
	from := max(x+1, r.X+r.W-note.Width()-1)
	p.Line(from, r.Y, r.X+r.W-from, note)
}

func (p Pen) strip(h view.Heading, phases []view.Phase) (line canvas.Line) {
	for i, phase := range phases {
		if i > 0 {
			line = append(line, canvas.Span{Text: " › ", Style: canvas.Border})
		}
		span := canvas.Span{Text: p.Lang.Say(view.Term("phase", phase)), Style: canvas.Dim}
		if phase == h.Phase {
			span = canvas.Span{Text: "[" + span.Text + "]", Style: canvas.Accent | canvas.Bold}
		}
		line = append(line, span)
	}
	return line
}

// A Hint is a key and what it does.
type Hint struct {
	Key, Label string
	Note       string // such as its odds; dropped first when there is no room
}

func (h Hint) line(noted bool) canvas.Line {
	line := canvas.Line{{Text: h.Key, Style: canvas.Key | canvas.Bold}, {Text: " " + h.Label}}
	if noted && h.Note != "" {
		line = append(line, canvas.Span{Text: " (" + h.Note + ")", Style: canvas.Dim})
	}
	return line
}

// Hints lays out a lead and hints in at most rows lines. A hint is never split, and the last ones
// give way first.
func Hints(lead canvas.Line, hints []Hint, width, rows int) []canvas.Line {
	var lines []canvas.Line
	for noted := len(hints); noted >= 0; noted-- {
		lines = []canvas.Line{lead}
		for i, hint := range hints {
			last, next := &lines[len(lines)-1], hint.line(i < noted)
			switch {
			case len(*last) == 0:
				*last = next
			case last.Width()+3+next.Width() <= width:
				*last = append(append((*last)[:len(*last):len(*last)], canvas.Span{Text: "   "}), next...)
			default:
				lines = append(lines, next)
			}
		}
		if len(lines) <= rows {
			break
		}
	}
	return lines[:min(len(lines), rows)]
}

// Footer draws hints at the bottom of r, and above them as much of the notice as there is room for.
func (p Pen) Footer(r canvas.Rect, notice, lead canvas.Line, hints []Hint) {
	p.Fill(r, canvas.Plain)
	r = r.Inset(1, 0)
	lines := Hints(lead, hints, r.W, max(1, r.H-min(1, len(notice))))
	above, below := r.SplitBottom(len(lines))
	p.Rows(below, lines)
	if len(notice) == 0 || above.H == 0 {
		return
	}
	wrapped := canvas.Wrap(notice, r.W)
	if last := above.H - 1; len(wrapped) > above.H {
		wrapped[last] = append(append(wrapped[last], canvas.Span{Text: " "}), wrapped[last+1]...) // ends in an ellipsis
	}
	_, above = above.SplitBottom(len(wrapped))
	p.Rows(above, wrapped)
}

// Legend writes hints into the right end of a row, over the bottom border of a pane.
func (p Pen) Legend(y int, hints []Hint) {
	line := Words(" ", canvas.Plain)
	for _, h := range hints {
		line = append(line, canvas.Span{Text: h.Key, Style: canvas.Key}, canvas.Span{Text: " " + h.Label + " ", Style: canvas.Dim})
	}
	p.Line(max(0, p.Bounds().W-line.Width()-2), y, line.Width(), line)
}
