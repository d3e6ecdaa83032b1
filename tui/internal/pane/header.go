package pane

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// Header draws the title, the scene, the round and the phase strip, with a note at the right.
func (p Pen) Header(r canvas.Rect, h view.Heading, note canvas.Line) {
	title := h.Title
	if title == "" {
		title = p.Lang.Say(view.Term("system", h.System))
	}
	round := Words("  "+p.Lang.T("log.round", view.Number(h.Round))+"  ", canvas.Plain)
	if h.Round == 0 || h.Phase == view.ScenePhase {
		round = Words("  ", canvas.Plain)
	}
	if h.Chapter != "" && BetweenFights(h) {
		round = append(Words("  "+p.Lang.Say(view.Term("value", h.Chapter)), canvas.Dim), round...)
	}
	scene := p.Lang.Say(view.Text(h.Scene))
	leastTitle := max(8, canvas.Width(scene))
	strip := p.strip(h, h.Phases)
	if round.Width()+strip.Width()+note.Width()+leastTitle+3 > r.W || h.Phase == view.Over || h.Phase == view.ScenePhase {
		strip = p.strip(h, []view.Phase{h.Phase})
	}
	x := r.X + 1
	room := r.W - round.Width() - strip.Width() - note.Width() - 3
	if both := title + " › " + scene; scene != "" && canvas.Width(both) <= room {
		title = both
	} else if scene != "" {
		title = scene
	}
	x += p.Text(x, r.Y, room, title, canvas.Accent|canvas.Bold)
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

// A hintLayout is the lines of a footer, and where each hint lies in them.
type hintLayout struct {
	lines []canvas.Line
	areas []canvas.Rect // by hint, from the top left of the lines
}

// layOutHints puts a lead and hints in at most rows lines, never splitting a hint. When they do not
// fit it drops notes, and then hints, from the end.
func layOutHints(lead canvas.Line, hints []Hint, width, rows int) hintLayout {
	const gap = "   "
	var lines []canvas.Line
	areas := make([]canvas.Rect, len(hints))
	for noted := len(hints); noted >= 0; noted-- {
		lines = []canvas.Line{lead}
		for i, hint := range hints {
			last, next := &lines[len(lines)-1], hint.line(i < noted)
			x, w := last.Width()+len(gap), next.Width()
			switch {
			case len(*last) == 0:
				*last, x = next, 0
			case x+w <= width:
				*last = slices.Concat(*last, canvas.Line{{Text: gap}}, next)
			default:
				lines, x = append(lines, next), 0
			}
			areas[i] = canvas.Rect{X: x, Y: len(lines) - 1, W: w, H: 1}
		}
		if len(lines) <= rows {
			break
		}
	}
	return hintLayout{lines[:min(len(lines), rows)], areas}
}

func (p Pen) markHint(r canvas.Rect, h Hint) {
	p.Mark(r, canvas.Spot{Kind: canvas.HintSpot, Name: h.Key})
}

// Footer draws hints at the bottom of r, and above them as much of the notice as there is room for.
func (p Pen) Footer(r canvas.Rect, notice, lead canvas.Line, hints []Hint) {
	p.Fill(r, canvas.Plain)
	r = r.Inset(1, 0)
	layout := layOutHints(lead, hints, r.W, max(1, r.H-min(1, len(notice))))
	above, below := r.SplitBottom(len(layout.lines))
	p.Rows(below, layout.lines)
	for i, area := range layout.areas {
		area.X, area.Y = below.X+area.X, below.Y+area.Y
		p.markHint(area.Intersect(below), hints[i])
	}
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
	x := max(0, p.Bounds().W-line.Width()-2)
	p.Line(x, y, line.Width(), line)
	for _, h := range hints {
		w := canvas.Width(h.Key) + 1 + canvas.Width(h.Label)
		p.markHint(canvas.Rect{X: x + 1, Y: y, W: w, H: 1}, h)
		x += 1 + w
	}
}
