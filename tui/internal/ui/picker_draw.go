package ui

import (
	"slices"
	"strconv"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A pickerRow is an item, or the dividing line above it.
type pickerRow struct {
	item    int
	divides bool
}

// rows lays out the items that are shown. What a search finds is not divided, since it is in another order.
func (p *Picker) rows() (rows []pickerRow) {
	section, searching := "", p.query() != ""
	for _, i := range p.Shown {
		if !searching && p.Items[i].Section != section {
			section, rows = p.Items[i].Section, append(rows, pickerRow{i, true})
		}
		rows = append(rows, pickerRow{item: i})
	}
	return rows
}

// listed returns the items that settle the size of the list and its columns, so that these keep still during a search.
func (p *Picker) listed() []Item {
	if p.Front > 0 && p.query() == "" {
		return p.Items[:p.Front]
	}
	return p.Items[p.Front:]
}

// Draw puts the list at the bottom of the stage.
func (p *Picker) Draw(f *Frame) {
	const mostNotes = 4
	stage := f.Stage
	if p.Tall {
		stage = f.Body()
	}
	rows := p.rows()
	height := max(len(p.listed()), len(rows), 1) + 2
	var notes []canvas.Line
	if p.Notes != nil && (p.Front == 0 || p.query() != "") {
		for _, line := range p.Notes(p.Picked()) {
			notes = append(notes, pane.Hang(line, stage.W-4)...)
		}
		// The notes change with the cursor, and the rows must not jump, so their room is kept.
		room := min(mostNotes, stage.H/3)
		if room > 0 && len(notes) > room {
			notes[room-1] = append(slices.Clip(notes[room-1]), canvas.Span{Text: " …", Style: canvas.Dim})
		}
		notes, height = notes[:min(len(notes), room)], height+room+1
	}
	box := f.Dialog(stage, height)
	var count canvas.Line
	if len(rows) > box.H-len(notes)-min(1, len(notes))-2 {
		count = pane.Words(strconv.Itoa(p.At+1)+"/"+strconv.Itoa(len(p.Shown)), canvas.Dim)
	}
	room := f.ScrollingBox(box, pane.Words(p.Title, canvas.Accent|canvas.Bold), count)
	if len(notes) > 0 {
		var below canvas.Rect
		room, below = room.SplitBottom(len(notes) + 1)
		rule, below := below.SplitTop(1)
		f.Repeat(rule, '─', canvas.Border)
		f.Rows(below, notes)
	}
	p.drawRows(f, room, rows)
	p.drawFooter(f)
}

// pickerColumns are the widths that all of a picker's rows share.
type pickerColumns struct{ keys, labels, details int }

// columns gives details a quarter of the width, or more if the widest note in view leaves more.
func (p *Picker) columns(width, widestNote int) (c pickerColumns) {
	const margins = 12 // the cursor, a tick box and the gaps between columns
	for _, it := range p.listed() {
		c = pickerColumns{max(c.keys, canvas.Width(it.Key)), max(c.labels, it.Label.Width()), max(c.details, canvas.Width(it.Detail))}
	}
	if c.details > 0 || p.Annotate != nil {
		c.labels = min(c.labels, width*2/5)
	}
	c.details = min(c.details, max(width/4, width-margins-c.keys-c.labels-widestNote))
	return c
}

func (p *Picker) drawRows(f *Frame, r canvas.Rect, rows []pickerRow) {
	if len(rows) == 0 {
		f.Text(r.X, r.Y, r.W, f.T("screen.no_match"), canvas.Dim)
	}
	first := pane.Window(slices.Index(rows, pickerRow{item: p.Current()}), len(rows), r.H)
	rows = rows[first:min(len(rows), first+r.H)]
	if last := len(rows) - 1; last >= 0 && rows[last].divides { // it would head nothing
		rows = rows[:last]
	}
	notes, widestNote := make([]string, len(rows)), 0
	for y, row := range rows {
		if p.Annotate != nil && !row.divides && p.Items[row.item].Barred == "" {
			notes[y] = p.Annotate(row.item)
			widestNote = max(widestNote, canvas.Width(notes[y]))
		}
	}
	c := p.columns(r.W, widestNote)
	for y, row := range rows {
		it, line := p.Items[row.item], canvas.Rect{X: r.X, Y: r.Y + y, W: r.W, H: 1}
		if row.divides {
			drawDivider(f, line, it.Section)
			continue
		}
		repeats := y > 0 && notes[y] == notes[y-1] && row.item != p.Current()
		p.drawItem(f, line, row.item, c, detailOf(it, notes[y], repeats, c.details))
	}
}

func drawDivider(f *Frame, r canvas.Rect, section string) {
	f.Repeat(r, '─', canvas.Border)
	if section != "" {
		f.Text(r.X+1, r.Y, r.W-1, " "+section+" ", canvas.Dim)
	}
}

// detailOf returns what follows an item's label. A note that only repeats its neighbour's is left out.
func detailOf(it Item, note string, repeats bool, width int) canvas.Line {
	switch {
	case it.Barred != "":
		return pane.Words("✗ "+it.Barred, canvas.Dim)
	case note == it.Detail && repeats:
		return nil
	case note == it.Detail: // the detail may already be these odds
		return pane.Words(note, canvas.Plain)
	case note == "" || repeats:
		return pane.Words(it.Detail, canvas.Dim)
	}
	return canvas.Line{{Text: canvas.Pad(it.Detail, width) + "  ", Style: canvas.Dim}, {Text: note}}
}

func (p *Picker) drawItem(f *Frame, r canvas.Rect, i int, c pickerColumns, detail canvas.Line) {
	it, x := p.Items[i], r.X
	put := func(line canvas.Line, width, gap int) {
		f.Line(x, r.Y, min(width, r.X+r.W-x), line)
		x += width + gap
	}
	if x += 2; i == p.Current() {
		f.Text(r.X, r.Y, r.W, "▸", canvas.Accent|canvas.Bold)
	}
	if p.Many && it.Ticked {
		put(pane.Words("[x]", canvas.Accent|canvas.Bold), 3, 1)
	} else if p.Many {
		put(pane.Words("[ ]", canvas.Dim), 3, 1)
	}
	if c.keys > 0 {
		put(pane.Words(it.Key, canvas.Key|canvas.Bold), c.keys, 2)
	}
	if it.Barred != "" {
		it.Label = pane.Words(Plain(it.Label), canvas.Dim)
	}
	if it.Label.Width() > c.labels {
		it.Label = pane.Words(canvas.CutName(Plain(it.Label), c.labels), it.Label[0].Style)
	}
	put(it.Label, c.labels, 2)
	put(detail, r.W, 0)
	row := canvas.Rect{X: r.X - 1, Y: r.Y, W: r.W + 2, H: 1}
	f.Mark(row, canvas.Spot{Kind: canvas.RowSpot, Index: i})
	if i == p.Current() {
		f.Tint(row, canvas.Selected)
	}
}

func (p *Picker) drawFooter(f *Frame) {
	hints := []pane.Hint{f.Hint("enter", "hint.choose")}
	if p.Many {
		hints = append(hints, f.Hint("space", "hint.tick"))
	}
	for _, b := range p.Bunches {
		if !p.Typing && len(p.members(b)) > 1 {
			hints = append(hints, b.Hint)
		}
	}
	hints = append(hints, p.Hints...)
	if !p.Typing && len(p.Items) > f.Stage.H-3 {
		hints = append(hints, f.Hint("/", "hint.filter"))
	}
	hints = append(hints, f.Hint("esc", "hint.back_out"))
	if !p.Typing {
		f.Footer(f.Bottom, f.Notice.Line(), nil, hints)
		return
	}
	title := "hint.filter"
	if p.Front > 0 {
		title = "menu.type_to_find"
	}
	in := Input{Editor: p.filter, Title: f.T(title), Hints: hints}
	in.Draw(f)
}
