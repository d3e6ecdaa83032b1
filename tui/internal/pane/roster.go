package pane

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
)

// A Roster is the turn order, with everyone's HP, erosion and statuses.
type Roster struct {
	Viewpoint
	Selected string
	Changed  map[string]bool
	Seats    map[string]canvas.Span // a mark of one cell to follow a name; with none, there is no such column
}

// columns are the widths that all of a roster's rows share.
type columns struct {
	initiative, name, seat, bar, hp int
	roomy                           bool // there is room for all of erosion's figures
	total                           int
}

const (
	erosionBrief = 15
	erosionFull  = 35
)

func (p Pen) columns(s Roster, width int) columns {
	c := columns{initiative: 2, name: 4, hp: 3, total: width}
	if len(s.Seats) > 0 {
		c.seat = 2
	}
	erosion, boxes := false, 0
	for i := range s.Figures {
		f := &s.Figures[i]
		c.initiative, c.name = max(c.initiative, len(strconv.Itoa(f.Initiative))), max(c.name, canvas.Width(f.Name))
		if f.HP != nil {
			c.hp = max(c.hp, 2*len(strconv.Itoa(f.HP.Max))+1)
		}
		erosion = erosion || f.Erosion != nil && f.Side != view.Enemy
		if f.Wounds != nil {
			boxes = max(boxes, f.HP.Max)
		}
	}
	const leastBar, mostBar, mostName = 4, 14, 24
	free := width - c.initiative - c.seat - c.hp - 7
	c.roomy = free-erosionFull >= min(c.name, 12)+leastBar
	if erosion && c.roomy {
		free -= erosionFull
	} else if erosion {
		free -= erosionBrief
	}
	c.name = max(4, min(c.name, mostName, free-max(leastBar, min(boxes, mostBar))))
	c.bar = max(leastBar, min(free-c.name, mostBar))
	if boxes > 0 {
		// One long track must not push everyone's first status onto a row of its own.
		const wholeTrack, aStatus = 12, 11
		c.bar = max(leastBar, min(free-c.name, boxes, max(wholeTrack, free-c.name-aStatus)))
	}
	return c
}

// Roster draws the list, scrolled to the selected one or else the actor.
func (p Pen) Roster(r canvas.Rect, roster Roster) {
	slots := roster.slots()
	at := slices.IndexFunc(slots, func(s slot) bool { return s.Name == roster.Selected })
	if at < 0 {
		at = max(0, slices.IndexFunc(slots, func(s slot) bool { return s.Name == roster.Actor }))
	}
	room := canvas.Rect{X: r.X + 2, Y: r.Y + 1, W: max(0, r.W-3), H: max(0, r.H-2)}
	c := p.columns(roster, room.W)

	// Only those who could be in view are laid out, since there may be hundreds.
	var rows []canvas.Line
	var owners []int
	focus := 0
	for n := max(0, at-room.H); n < min(len(slots), at+room.H+1); n++ {
		if n == at {
			focus = len(rows)
		}
		for _, row := range p.rosterRows(roster, slots[n], c) {
			rows, owners = append(rows, row), append(owners, n)
		}
	}
	first := Window(focus, len(rows), room.H)
	for 0 < first && first < focus && owners[first] == owners[first-1] { // statuses without their name would seem to be the next one's
		first++
	}
	rows, owners = rows[first:min(len(rows), first+room.H)], owners[first:min(len(rows), first+room.H)]

	var note canvas.Line
	if len(owners) > 0 {
		note = Words(scrollNote(owners[0], len(slots)-1-owners[len(owners)-1]), canvas.Dim)
	}
	p.scrollFrame(RosterPane, r, p.Lang.T("pane.order"), note)
	if len(rows) < room.H && c.roomy && len(rows) > 0 {
		p.rosterHeads(room, roster.Viewpoint, c)
		_, room = room.SplitTop(1)
	}
	p.Rows(room, rows)
	for y, n := range owners {
		name, row := slots[n].Name, canvas.Rect{X: r.X + 1, Y: room.Y + y, W: max(0, r.W-2), H: 1}
		p.markCombatant(row, name)
		if name == roster.Selected {
			p.Tint(row, canvas.Selected)
		}
	}
}

func scrollNote(above, below int) string {
	var parts []string
	if above > 0 {
		parts = append(parts, "▲"+strconv.Itoa(above))
	}
	if below > 0 {
		parts = append(parts, "▼"+strconv.Itoa(below))
	}
	return strings.Join(parts, " ")
}

func (p Pen) rosterHeads(r canvas.Rect, s Viewpoint, c columns) {
	x := r.X + c.initiative + c.name + c.seat + 6
	p.Text(x, r.Y, c.bar+c.hp, p.Lang.T("field.hp"), canvas.Dim)
	i := slices.IndexFunc(s.Figures, func(f view.Figure) bool { return f.Erosion != nil && f.Side != view.Enemy })
	if i < 0 {
		return
	}
	x += c.bar + c.hp + 3
	p.Text(x, r.Y, 10, p.Lang.T("field.erosion"), canvas.Dim)
	p.Text(x+15, r.Y, 5, p.Lang.T("pane.next"), canvas.Dim)
	p.Text(x+20, r.Y, 7, p.Lang.T("field.lois"), canvas.Dim)
	if slices.ContainsFunc(s.Figures, func(f view.Figure) bool { return f.Erosion != nil && f.Erosion.Return != nil }) {
		p.Text(x+27, r.Y, 6, canvas.PadLeft(p.Lang.T("pane.return"), 5), canvas.Dim)
	}
}

func (p Pen) rosterRows(roster Roster, s slot, c columns) []canvas.Line {
	f := s.Figure
	if s.others > 0 && !roster.features(f) {
		return []canvas.Line{p.foldedRow(s, c)}
	}
	glyph, style := mapview.SideMark(f.Side)
	nameStyle := style
	turn := canvas.Span{Text: "  "}
	switch {
	case f.Name == roster.Actor:
		turn, nameStyle = canvas.Span{Text: "▶ ", Style: canvas.Accent | canvas.Bold}, style|canvas.Bold
	case f.State != view.Up:
		style, nameStyle = canvas.Dim, canvas.Dim
	case f.Turn == view.Acted:
		turn = canvas.Span{Text: "✓ ", Style: canvas.Dim}
	case f.Turn == view.Waiting:
		turn = canvas.Span{Text: "… ", Style: canvas.Warn}
	}
	name := canvas.CutName(f.Name, c.name)
	if s.changed {
		nameStyle |= canvas.Reverse
	}
	row := canvas.Line{
		turn, {Text: canvas.PadLeft(strconv.Itoa(f.Initiative), c.initiative) + " ", Style: canvas.Dim},
		{Text: glyph + " ", Style: style}, {Text: name, Style: nameStyle}, {Text: canvas.PadLeft("", c.name-canvas.Width(name)+1)},
	}
	if c.seat > 0 {
		seat := roster.Seats[f.Name]
		row = append(row, canvas.Span{Text: canvas.Pad(seat.Text, c.seat), Style: seat.Style})
	}
	row = append(row, p.vitals(f, c)...)
	if f.Erosion != nil && f.Side != view.Enemy {
		row = append(row, erosion(f.Erosion, c.roomy)...)
	}
	marks := p.Marks(f, roster.Secret[f.Name])
	if theirs := roster.KnownAs[f.Name]; theirs != "" {
		marks = Join(p.Say(view.Say("pane.known_as", view.Text(theirs)), canvas.Warn), marks)
	}
	if s.others > 0 {
		marks = Join(marks, p.Say(view.Say("pane.folded", view.Number(s.others)), canvas.Dim))
	}
	switch {
	case len(marks) == 0:
		return []canvas.Line{row}
	case row.Width()+2+marks.Width() <= c.total:
		return []canvas.Line{append(append(row, canvas.Span{Text: "  "}), marks...)}
	}
	rows, indent := []canvas.Line{row}, c.initiative+5
	for _, line := range canvas.Wrap(marks, max(1, c.total-indent)) {
		rows = append(rows, append(Words(canvas.PadLeft("", indent), canvas.Plain), line...))
	}
	return rows
}

func healthStyle(h view.Health) canvas.Style {
	switch h {
	case view.Unhurt, view.Grazed:
		return canvas.Good
	case view.Wounded:
		return canvas.Warn
	default:
		return canvas.Bad
	}
}

func (p Pen) vitals(f *view.Figure, c columns) canvas.Line {
	style := healthStyle(f.Health)
	if f.State == view.Reserve || f.State == view.Left {
		style = canvas.Dim
	}
	if f.HP == nil {
		return Words(canvas.Pad(p.Lang.Say(view.Term("health", f.Health)), c.bar+c.hp+1), style)
	}
	bar := Bar(f.HP.Now, f.HP.Max, c.bar, style)
	if f.Wounds != nil {
		bar = woundBoxes(*f.Wounds, f.HP.Max, c.bar)
	}
	most := "/" + strconv.Itoa(f.HP.Max)
	return append(bar,
		canvas.Span{Text: canvas.PadLeft(strconv.Itoa(f.HP.Now), c.hp/2+1)},
		canvas.Span{Text: canvas.Pad(most, c.hp/2+1), Style: canvas.Dim})
}

// woundBoxes draws the track from the worst grade to the intact. On a long track one cell stands for several boxes.
func woundBoxes(w view.Wounds, boxes, width int) (line canvas.Line) {
	cells, counted, drawn := min(boxes, width), 0, 0
	for _, grade := range []struct {
		count int
		canvas.Span
	}{
		{w.Aggravated, canvas.Span{Text: "■", Style: canvas.Erosion}},
		{w.Lethal, canvas.Span{Text: "✕", Style: canvas.Bad}},
		{w.Bashing, canvas.Span{Text: "╱", Style: canvas.Warn}},
		{boxes, canvas.Span{Text: "□", Style: canvas.Good}},
	} {
		counted = min(boxes, counted+grade.count)
		upTo := (counted*cells + boxes - 1) / max(boxes, 1)
		grade.Text, drawn = strings.Repeat(grade.Text, upTo-drawn), upTo
		line = append(line, grade.Span)
	}
	return append(line, canvas.Span{Text: canvas.PadLeft("", width-cells)})
}

func erosion(e *view.Erosion, roomy bool) canvas.Line {
	const full = 100
	style := canvas.Erosion
	if e.Rate >= full {
		style = canvas.Bad | canvas.Bold
	}
	rate := canvas.Span{Text: fmt.Sprintf("%4d%%", e.Rate), Style: style}
	bonus := canvas.Span{Text: "    "}
	if e.Dice > 0 {
		bonus.Text = fmt.Sprintf(" +%dD", e.Dice)
	}
	bonds := canvas.Span{Text: fmt.Sprintf(" L%d", e.Lois), Style: canvas.Dim}
	if e.Uncounted {
		bonds.Text = " L?"
	} else if e.Titus > 0 {
		bonds.Text += fmt.Sprintf(" T%d", e.Titus)
	}
	if !roomy {
		return canvas.Line{rate, bonus, bonds}
	}
	next := canvas.Span{Text: "     ", Style: canvas.Dim}
	if e.Next > 0 {
		next.Text = fmt.Sprintf(" %-4d", e.Next)
	}
	line := append(append(Words("  ", canvas.Plain), Bar(e.Rate, full, 5, style)...), rate, bonus, next, bonds)
	if e.Return != nil {
		line = append(line, canvas.Span{Text: canvas.PadLeft(view.Percent(*e.Return, 0), 13-len(bonds.Text)), Style: canvas.Dim})
	}
	return line
}

// Marks lists a figure's state and statuses, each with the time that it has left.
func (p Pen) Marks(f *view.Figure, secret bool) canvas.Line {
	var marks []canvas.Line
	if outcome := Backtracked(f); !outcome.IsZero() {
		style := canvas.Good
		if f.Erosion.Lost {
			style = canvas.Bad | canvas.Bold
		}
		marks = append(marks, p.Say(outcome, style))
	}
	if f.State == view.Down || f.State == view.Dead {
		marks = append(marks, p.Say(view.Term("state", f.State), canvas.Bad))
	} else if f.State != view.Up {
		marks = append(marks, p.Say(view.Term("state", f.State), canvas.Dim))
	}
	if secret {
		marks = append(marks, p.Say(view.Say("field.secret"), canvas.Erosion))
	}
	if f.Invisible {
		marks = append(marks, p.Say(view.Say("pane.invisible"), canvas.Key))
	}
	for _, status := range f.Statuses {
		mark := Words(p.Lang.Say(status.Label), canvas.Accent)
		if status.Harmful {
			mark[0].Style = canvas.Warn
		}
		if !status.Left.IsZero() {
			mark = append(mark, canvas.Span{Text: " (" + p.Lang.Say(status.Left) + ")", Style: canvas.Dim})
		}
		marks = append(marks, mark)
	}
	return Join(marks...)
}

// Details draws what the GM knows of one combatant, from line first on.
func (p Pen) Details(r canvas.Rect, f *view.Figure, details []view.Message, first int, note canvas.Line) (lines int) {
	if f == nil {
		p.Frame(r, p.Lang.T("pane.details"), note)
		return 0
	}
	var head []canvas.Line
	if marks := p.Marks(f, false); len(marks) > 0 {
		head = append(head, marks)
	}
	if e := f.Erosion; e != nil && (f.Side != view.Enemy || e.Rate > 0) {
		line := p.Say(view.Say("pane.erosion", view.Number(e.Rate), view.Number(e.Dice)), canvas.Erosion)
		if e.Next > 0 && f.Side != view.Enemy {
			line = Join(line, p.Say(view.Say("pane.next_at", view.Number(e.Next)), canvas.Dim))
		}
		if e.Return != nil {
			line = Join(line, p.Say(view.Say("pane.returns", view.Text(view.Percent(*e.Return, 0))), canvas.Dim))
		}
		head = append(head, line)
	}
	for _, m := range details {
		line := p.Say(m, canvas.Plain)
		if m.Text == "label.aimed" { // a bold name, followed by dim details
			line = append(p.Say(m.Args[0], canvas.Bold), canvas.Span{Text: " " + p.Lang.Say(m.Args[1]), Style: canvas.Dim})
		}
		head = append(head, line)
	}
	var rows []canvas.Line
	for _, line := range head {
		rows = append(rows, Hang(line, r.W-4)...)
	}
	first = max(0, min(first, len(rows)-(r.H-2)))
	more := Words(scrollNote(first, len(rows)-first-(r.H-2)), canvas.Dim)
	if more[0].Text != "" {
		note = Join(more, note)
	}
	p.Rows(p.scrollFrame(DetailsPane, r, canvas.CutName(f.Name, r.W-6), note), rows[first:])
	return len(rows)
}

// Backtracked words how backtrack has ended for a figure: lost, or with so much experience. It is empty until then.
func Backtracked(f *view.Figure) view.Message {
	switch e := f.Erosion; {
	case e == nil || e.Experience == nil:
		return view.Message{}
	case e.Lost:
		return view.Say("dx3.lost")
	default:
		return view.Say("dx3.detail.experience", view.Number(*e.Experience))
	}
}
