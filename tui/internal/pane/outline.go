package pane

import (
	"math"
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
		case s.Next:
			coming = p.plannedScene(b, s, Words(p.Lang.T("stage.next")+" ", canvas.Accent), room.W)
			if b.SceneNote == "" {
				coming = append(coming, p.Note(s.Note, room.W, canvas.Dim)...)
			}
		case !s.Opened && !s.PassedOver:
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

// WholeOutline lays out every scene under its chapter, with its cast and its note, and then every lead with its texts.
func (p Pen) WholeOutline(b view.Board, width int) (rows []canvas.Line) {
	var chapter view.Chapter
	for _, s := range b.Scenes {
		if s.Chapter != chapter && s.Chapter != "" {
			chapter, rows = s.Chapter, append(rows, p.Say(view.Term("value", s.Chapter), canvas.Accent|canvas.Underline))
		}
		mark := Words("· ", canvas.Dim)
		if s.Current {
			mark = Words("▶ ", canvas.Accent|canvas.Bold)
		} else if s.Opened {
			mark = Words("✓ ", canvas.Dim)
		} else if s.PassedOver {
			mark = Words("– "+p.Lang.T("stage.passed_over")+" ", canvas.Dim)
		}
		rows = append(rows, p.plannedScene(b, s, mark, width)...)
		for _, row := range p.Note(s.Note, width-2, canvas.Plain) {
			rows = append(rows, append(Words("  ", canvas.Plain), row...))
		}
	}
	if len(b.Leads) > 0 {
		rows = append(rows, Words(p.Lang.T("stage.leads"), canvas.Accent|canvas.Underline))
	}
	return append(rows, p.LeadTexts(b.Leads, width, math.MaxInt)...)
}

func (p Pen) plannedScene(b view.Board, s view.PlannedScene, lead canvas.Line, width int) []canvas.Line {
	cast := view.List()
	for _, c := range b.Combatants {
		if slices.Contains(s.Cast, c.ID) {
			cast.Args = append(cast.Args, view.Name(c.Name))
		}
	}
	var who view.Message
	if s.Master {
		who = view.Say("stage.master_scene")
	} else if s.Player != "" {
		who = view.Say("stage.scene_player", view.Name(s.Player))
	}
	return Hang(Join(append(lead, p.Say(view.Text(s.Title), canvas.Bold)...), p.Say(who, canvas.Plain), p.Say(cast, canvas.Dim)), width)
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
