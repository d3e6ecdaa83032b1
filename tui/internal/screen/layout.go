package screen

import (
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A layout is where the panes go. One for which there is no room is empty.
type layout struct {
	header, world, roster, details, log, lower canvas.Rect
	// dialogs is all that lies under the map or the cast, also where another pane has taken rows from the lower ones.
	dialogs canvas.Rect
}

// arrange puts the map on top, the turn order under it, and the log beside that. Where there is
// room, the details go under the turn order. A map with terrain is taller, since it cannot be stretched.
func arrange(r canvas.Rect, v pane.Viewpoint, withDetails bool) layout {
	body := r.H - 1
	rows := max(min(9, body/2), body*2/5)
	if len(v.Terrain) > 0 {
		rows = max(min(12, body*3/5), body/2)
	}
	return divide(r, rows, len(v.Figures)+5, withDetails)
}

// arrangeCast is arrange for between fights. The cast has the map's place, and the outline the turn order's.
func arrangeCast(r canvas.Rect, castRows int, withDetails bool) layout {
	const outlineRows = 14
	return divide(r, min(castRows, r.H/2), outlineRows, withDetails)
}

func divide(r canvas.Rect, worldRows, rosterRows int, withDetails bool) (l layout) {
	l.header, r = r.SplitTop(1)
	l.world, l.lower = r.SplitTop(worldRows)
	l.dialogs = l.lower
	rosterWidth := max(r.W*3/5, min(48, r.W))
	if r.W >= 110 {
		rosterWidth = min(max(rosterWidth, 72), 96)
	}
	if r.W-rosterWidth < 16 {
		rosterWidth = r.W
	}
	l.roster, l.log = l.lower.SplitLeft(rosterWidth)
	const leastDetails = 7
	if withDetails && l.lower.H >= 17 {
		l.roster, l.details = l.roster.SplitTop(min(rosterRows, l.lower.H-leastDetails))
	}
	return l
}

// takeRows makes room for another pane above the lower ones, which keep enough rows to be of use. The room is empty
// if a pane would not fit.
func (l *layout) takeRows(wanted int) (room canvas.Rect) {
	const leastLower, leastPane = 6, 3
	rows := min(wanted, l.lower.H-leastLower, l.lower.H*2/3)
	if rows < leastPane {
		return room
	}
	room, l.lower = l.lower.SplitTop(rows)
	_, l.log = l.log.SplitTop(rows)
	l.roster.Y += rows
	if l.roster.H -= rows; !l.details.Empty() && l.roster.H < leastLower {
		l.roster.H, l.details = l.lower.H, canvas.Rect{}
	}
	return room
}

func drawMap(f *ui.Frame, r canvas.Rect, title string, picture mapview.Picture) {
	picture.Language = f.Lang
	mapview.Draw(f.Canvas, f.Box(r, canvas.Border, pane.Words(title, canvas.Bold), nil), picture)
}
