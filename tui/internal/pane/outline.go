package pane

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// Outline draws the note of the scene under way, and under it the scenes to come. It is for the GM alone.
// more names the key that shows whatever does not fit.
func (p Pen) Outline(r canvas.Rect, b view.Board, more canvas.Line) {
	title := p.Lang.T("stage.note")
	if b.SceneNote == "" {
		title = p.Lang.T("stage.scenes")
	}
	room := p.Frame(r, title, more)
	note := p.Note(b.SceneNote, room.W, canvas.Plain)
	var coming []canvas.Line
	for _, s := range b.Scenes {
		switch {
		case s.Opened:
		case coming == nil:
			coming = p.plannedScene(b, s, Words(p.Lang.T("stage.next")+" ", canvas.Accent), room.W)
			if b.SceneNote == "" {
				coming = append(coming, p.Note(s.Note, room.W, canvas.Dim)...)
			}
		default:
			coming = append(coming, p.plannedScene(b, s, Words(p.Lang.T("stage.then")+" ", canvas.Dim), room.W)...)
		}
	}
	if coming == nil {
		coming = Hang(Words(p.Lang.T("stage.no_more"), canvas.Dim), room.W)
	}
	note = Abridge(note, room.H-1)
	if len(note) > 0 && len(note)+1 < room.H {
		note = append(note, nil)
	}
	p.Rows(room, Abridge(append(note, coming...), room.H))
}

// WholeOutline lays out every scene with its cast and its note.
func (p Pen) WholeOutline(b view.Board, width int) (rows []canvas.Line) {
	for _, s := range b.Scenes {
		mark := Words("· ", canvas.Dim)
		if s.Opened && s.Title == b.Scene {
			mark = Words("▶ ", canvas.Accent|canvas.Bold)
		} else if s.Opened {
			mark = Words("✓ ", canvas.Dim)
		}
		rows = append(rows, p.plannedScene(b, s, mark, width)...)
		for _, row := range p.Note(s.Note, width-2, canvas.Plain) {
			rows = append(rows, append(Words("  ", canvas.Plain), row...))
		}
	}
	return rows
}

func (p Pen) plannedScene(b view.Board, s view.PlannedScene, lead canvas.Line, width int) []canvas.Line {
	cast := view.List()
	for _, c := range b.Combatants {
		if slices.Contains(s.Cast, c.ID) {
			cast.Args = append(cast.Args, view.Name(c.Name))
		}
	}
	return Hang(Join(append(lead, p.Say(view.Text(s.Title), canvas.Bold)...), p.Say(cast, canvas.Dim)), width)
}

// Note wraps a note, and keeps its own line breaks.
func (p Pen) Note(note string, width int, style canvas.Style) (rows []canvas.Line) {
	for line := range strings.Lines(strings.TrimSpace(note)) {
		rows = append(rows, canvas.Wrap(p.Say(view.Text(strings.TrimSpace(line)), style), max(1, width))...)
	}
	return rows
}

// Abridge returns at most this many rows, and ends the last in an ellipsis if there were more.
func Abridge(rows []canvas.Line, most int) []canvas.Line {
	if len(rows) <= most {
		return rows
	}
	if most <= 0 {
		return nil
	}
	return append(rows[:most-1:most-1], append(slices.Clip(rows[most-1]), canvas.Span{Text: " …", Style: canvas.Dim}))
}
