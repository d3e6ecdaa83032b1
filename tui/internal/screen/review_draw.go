package screen

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A reviewLine is one line of the screen, of the several that a row may take.
type reviewLine struct {
	row              int
	mark, text, made canvas.Line
}

func (r *review) Draw(f *ui.Frame) {
	r.DrawBackdrop(f)
	r.drawFooter(f)
}

// DrawBackdrop keeps the text in view while one of its values is corrected.
func (r *review) DrawBackdrop(f *ui.Frame) {
	d := r.draft()
	adding := recruitKinds[kindOf(d.As)].adding()
	if d.IsLead {
		adding = view.Say("review.as_lead")
	}
	box := f.Dialog(f.Body(), f.Body().H)
	title := canvas.Line{{Text: d.Name(), Style: canvas.Accent | canvas.Bold}, {Text: " · " + f.Lang.Say(intoScene(adding, d.As.Scene))}}
	room := f.ScrollingBox(box, title, pane.Words(strconv.Itoa(r.at+1)+"/"+strconv.Itoa(r.rows()), canvas.Dim))

	var top []canvas.Line
	if len(r.drafts) > 1 {
		top = canvas.Wrap(r.tabs(), room.W)
	}
	for _, fault := range d.Faults {
		top = append(top, pane.Hang(pane.Words("✗ "+f.Lang.Problem(fault), canvas.Bad), room.W)...)
	}
	for _, doubt := range d.Doubts {
		top = append(top, pane.Hang(pane.Words("! "+f.Lang.Say(doubt.Message), canvas.Warn), room.W)...)
	}
	above, room := room.SplitTop(min(len(top), room.H/2))
	f.Rows(above, top)
	r.drawRows(f, room)
}

// tabs names every combatant, with whether it will be added and how many of its readings wait for a yes.
func (r *review) tabs() (line canvas.Line) {
	for i, d := range r.drafts {
		tab := canvas.Span{Text: "[x] " + d.Name()}
		if d.Faults != nil {
			tab = canvas.Span{Text: "✗ " + d.Name(), Style: canvas.Bad}
		} else if r.leftOut[i] {
			tab = canvas.Span{Text: "[ ] " + d.Name(), Style: canvas.Dim}
		}
		if d.Count() > 1 {
			tab.Text += " ×" + strconv.Itoa(d.Count())
		}
		if d.Doubts != nil {
			tab.Text += " !"
		}
		if n := countWaiting(d.Readings()); n > 0 {
			tab.Text += " ?" + strconv.Itoa(n)
		}
		cursor := canvas.Span{Text: " ", Style: canvas.Accent | canvas.Bold}
		if i == r.shown {
			cursor.Text, tab.Style = "▸", tab.Style|canvas.Bold|canvas.Selected
		}
		line = append(line, cursor, tab, canvas.Span{Text: "  "})
	}
	return line
}

func countWaiting(readings []view.Reading) int {
	return len(slices.DeleteFunc(readings, func(reading view.Reading) bool { return !waits(reading) }))
}

func (r *review) drawRows(f *ui.Frame, room canvas.Rect) {
	const gutter, gap = 5, 3
	marks, rest := room.SplitLeft(gutter)
	text, made := rest.SplitLeft((rest.W - gap) / 2)
	divider, made := made.SplitLeft(gap)
	f.Repeat(canvas.Rect{X: divider.X + 1, Y: room.Y, W: 1, H: room.H}, '│', canvas.Border)
	f.Text(text.X, room.Y, text.W, f.T("review.text"), canvas.Dim|canvas.Underline)
	f.Text(made.X, room.Y, made.W, f.T("review.made"), canvas.Dim|canvas.Underline)
	_, room = room.SplitTop(1)

	lines := r.lines(f.Env, text.W, made.W)
	start := max(0, slices.IndexFunc(lines, func(l reviewLine) bool { return l.row == r.at }))
	end := start
	for end < len(lines) && lines[end].row == r.at {
		end++
	}
	first := min(start, pane.Window((start+end)/2, len(lines), room.H))
	for i, l := range lines[first:min(len(lines), first+room.H)] {
		y := room.Y + i
		f.Line(marks.X+1, y, marks.W-1, l.mark)
		f.Line(text.X, y, text.W, l.text)
		f.Line(made.X, y, made.W, l.made)
		row := canvas.Rect{X: room.X - 1, Y: y, W: room.W + 2, H: 1}
		f.Mark(row, canvas.Spot{Kind: canvas.RowSpot, Index: l.row})
		if first+i == start {
			f.Text(marks.X, y, 1, "▸", canvas.Accent|canvas.Bold)
		}
		if l.row == r.at {
			f.Tint(row, canvas.Selected)
		}
	}
}

func (r *review) lines(e ui.Env, textWidth, madeWidth int) (lines []reviewLine) {
	row := 0
	add := func(mark, text canvas.Line, made ...canvas.Line) {
		left := pane.Hang(text, textWidth)
		var right []canvas.Line
		for _, line := range made {
			right = append(right, pane.Hang(line, madeWidth)...)
		}
		own := make([]reviewLine, max(len(left), len(right)))
		for i := range own {
			own[i].row = row
			if i < len(left) {
				own[i].text = left[i]
			}
			if i < len(right) {
				own[i].made = right[i]
			}
		}
		own[0].mark = mark
		lines, row = append(lines, own...), row+1
	}
	for _, reading := range r.draft().Readings() {
		text := markUnread(reading.Prose, reading.Unread, canvas.Plain)
		if reading.Prose == "" {
			text = pane.Words(e.T("review.elsewhere"), canvas.Dim)
		}
		switch {
		case len(reading.Fields) == 0 && reading.Taken:
			add(pane.Words(" ✓ ", canvas.Good), text)
		case len(reading.Fields) == 0 && reading.Exact:
			add(nil, text, pane.Words(e.T("review.noted"), canvas.Dim))
		case len(reading.Fields) == 0:
			add(pane.Words(" ? ", canvas.Warn), pane.Words(reading.Prose, canvas.Dim), pane.Words(e.T("review.kept"), canvas.Dim))
		case reading.FromLibrary && reading.Taken:
			add(pane.Words("[x]", canvas.Accent|canvas.Bold), text, append(wordReading(e, reading, canvas.Plain), pane.Words(e.T("review.library"), canvas.Accent))...)
		case reading.Exact:
			add(pane.Words(" ✓ ", canvas.Good), text, wordReading(e, reading, canvas.Plain)...)
		case reading.Taken:
			add(pane.Words("[x]", canvas.Accent|canvas.Bold), text, wordReading(e, reading, canvas.Plain)...)
		default:
			add(pane.Words("[ ]", canvas.Warn|canvas.Bold), text, append(wordReading(e, reading, canvas.Dim), pane.Words(e.T("review.waits"), canvas.Warn))...)
		}
	}
	for _, note := range r.draft().Notes {
		add(pane.Words(" ! ", canvas.Warn), nil, pane.Words(e.Language.Say(note.Message), canvas.Warn))
	}
	return lines
}

func (r *review) drawFooter(f *ui.Frame) {
	readings := r.draft().Readings()
	add, other := "review.add", "review.other"
	if r.draft().IsLead { // Chinese and Japanese count things and creatures with different words
		add, other = "review.add_leads", "review.other_lead"
	}
	count := 0
	for _, d := range r.chosen() {
		count += d.Count()
	}
	hints := []pane.Hint{{Key: ui.ShowKey("enter"), Label: f.T(add, view.Number(count))}, f.Hint("e", "review.correct")}
	if r.at < len(readings) && needsYes(readings[r.at]) {
		hints = append(hints, f.Hint("space", "review.yes_no"))
	}
	notice := f.Notice.Line()
	if n := countWaiting(readings); n > 0 {
		hints = append(hints, f.Hint("n", "review.next"))
		if notice == nil {
			notice = pane.Words(f.T("review.waiting", view.Number(n)), canvas.Warn)
		}
	}
	if len(r.drafts) > 1 {
		hints = append(hints, f.Hint("right", other), f.Hint("x", "review.leave_out"))
	}
	if !r.draft().IsLead {
		hints = append(hints, f.Hint("tab", "hint.side"))
	}
	if len(scenesToCome(fightOf(f.Env).board)) > 0 {
		hints = append(hints, f.Hint("s", "hint.into_scene"))
	}
	f.Footer(f.Bottom, notice, nil, append(hints, f.Hint("esc", "hint.cancel")))
}
