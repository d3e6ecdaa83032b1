package pane

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

// A LogEntry is an entry, and whether the latest step made it.
type LogEntry struct {
	view.Entry
	Fresh bool
	Faces bool // the faces of its rolls are wanted, however many rows they take
}

// Log draws entries from the bottom up. They are yielded newest first, and only as many are taken as fit.
func (p Pen) Log(r canvas.Rect, entries func(yield func(LogEntry) bool), note canvas.Line) {
	room := p.scrollFrame(LogPane, r, p.Lang.T("pane.log"), note)
	var rows []canvas.Line
	for e := range entries {
		lines := p.logLines(e, room)
		slices.Reverse(lines)
		rows = append(rows, lines...)
		if len(rows) >= room.H {
			break
		}
	}
	rows = rows[:min(len(rows), room.H)]
	slices.Reverse(rows)
	p.Rows(room, rows)
}

func (p Pen) logLines(e LogEntry, room canvas.Rect) []canvas.Line {
	style, width := canvas.Plain, room.W
	switch e.Event {
	case view.RoundEvent:
		title := "── " + p.Lang.Say(e.Message) + " "
		return []canvas.Line{Words(title+strings.Repeat("─", max(0, width-canvas.Width(title))), canvas.Accent)}
	case view.SceneEvent:
		return Hang(append(Words("# ", canvas.Accent), p.Say(e.Message, canvas.Accent|canvas.Bold)...), width)
	case view.TurnEvent:
		return Hang(append(Words("▸ ", canvas.Accent), p.Say(e.Message, canvas.Bold)...), width)
	case view.FallEvent:
		style = canvas.Bad
	case view.RulingEvent, view.NoteEvent:
		style = canvas.Warn
	case view.HarmEvent, view.RollEvent:
	}
	margin := Words("  ", canvas.Plain)
	if e.Fresh {
		margin = Words("│ ", canvas.Accent)
	}
	rows := Hang(p.Say(e.Message, style), width-2)
	if !e.Faces && len(rows) > 1 {
		const rowsToASpareOne = 16 // Only a tall log gives extra rows to the faces of dice.
		if brief := Hang(p.Say(text.WithoutFaces(e.Message), style), width-2); len(rows) > len(brief)+room.H/rowsToASpareOne {
			rows = brief
		}
	}
	for i, row := range rows {
		rows[i] = append(slices.Clip(margin), row...)
	}
	return rows
}
