package screen

import (
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// An aimer is a dialog that shows its choice on the map.
type aimer interface {
	aim(picture *mapview.Picture)
}

func (p *fightPage) draw(f *frame) {
	v := p.view
	f.Sides = v.viewpoint.Sides
	prompt := promptOf(f)
	prompt.makeRoom(f)
	drawTray(f)
	drawQuestion(f)
	lastBorder := f.stage.Y + f.stage.H - 1
	drawPanes := drawFight
	if v.betweenFights() {
		drawPanes = drawBetweenFights
	}
	l := drawPanes(f)
	f.stage = l.lower
	f.Header(l.header, v.viewpoint.Heading, p.headerNote(f.env, l.header.W))
	if !l.details.Empty() {
		f.Details(l.details, v.figure(), v.Snapshot.Details(v.selected), 0, nil)
	}
	p.side.draw(f, l, p.log)
	prompt.draw(f, lastBorder)
}

func (p *fightPage) headerNote(e env, width int) canvas.Line {
	seats := audienceNote(e)
	if seats == nil || p.save.unsaved() { // that alarm needs all the room
		return p.save.note(e, width)
	}
	return pane.Join(seats, p.save.note(e, width-seats.Width()))
}

// drawFight draws the map and the turn order, and returns where the other panes go.
func drawFight(f *frame) layout {
	v := f.fight
	l := arrange(f.stage, v.viewpoint, true)
	drawWorld(f, drawSceneNote(f, l.world))
	roster := pane.Roster{Viewpoint: v.viewpoint, Seats: v.seatMarks()}
	if selected := v.figure(); selected != nil {
		roster.Selected = selected.Name
	}
	f.Roster(l.roster, roster)
	return l
}

// drawWorld draws the map and, where there is room, the detection grid beside it.
func drawWorld(f *frame, r canvas.Rect) {
	var top layer
	gridOpen := false
	for _, top = range f.over {
		_, isGrid := top.(gridDialog)
		gridOpen = gridOpen || isGrid
	}
	switch top.(type) {
	case *mover, *terrainEditor:
		return // they draw a larger map of their own
	}
	if f.detects() && r.W >= 110 && len(f.fight.viewpoint.Figures) > 1 && !gridOpen {
		grid := f.fight.grid(false)
		width, _ := grid.Size()
		var beside canvas.Rect
		r, beside = r.SplitRight(min(width, r.W*9/20))
		f.Grid(beside, grid, keyNote(f.env, "grid"))
	}
	title, picture := f.mapPicture()
	if a, ok := top.(aimer); ok {
		a.aim(&picture)
	}
	drawMap(f, r, title, picture)
}

// keyNote names a key in the corner of a pane.
func keyNote(e env, name string) canvas.Line {
	for _, h := range e.keys.hints(e.lang, name) {
		return canvas.Line{{Text: h.Key, Style: canvas.Key}, {Text: " " + h.Label, Style: canvas.Dim}}
	}
	return nil
}

// A promptFooter is what the bottom lines say of what is awaited.
type promptFooter struct {
	notice, lead canvas.Line
	hints        []pane.Hint
}

func promptOf(f *frame) promptFooter {
	say := func(m view.Message, style canvas.Style) canvas.Line {
		return f.Say(f.fight.viewpoint.WithBothNames(m), style)
	}
	p := promptFooter{notice: f.notice.line(), lead: say(f.fight.prompt.Text, canvas.Bold), hints: offerHints(f.env)}
	s, roll, pasted := f.fight.offeredSlip()
	if p.notice == nil {
		var parts []canvas.Line
		if rolls := f.fight.nextRolls(); len(rolls) > 0 {
			typeIt := canvas.Line{{Text: "0-9", Style: canvas.Key | canvas.Bold}, {Text: " " + f.t("hint.type_roll")}}
			parts = append(parts, typeIt)
			if !pasted {
				parts = append(parts, sayRoll(f.Pen, rolls[0]))
			}
		}
		for _, reminder := range f.fight.prompt.Reminders {
			parts = append(parts, say(reminder, canvas.Warn))
		}
		p.notice = pane.Join(parts...)
	}
	if pasted {
		p.notice = pane.Join(sayTaking(f.env, f.keys.keyFor("confirm", false), s, roll), p.notice)
	}
	if p.lead.Width() > f.footer.Inset(1, 0).W { // a notice wraps, and a lead does not
		p.notice, p.lead = pane.Join(p.lead, p.notice), nil
	}
	if len(f.fight.viewpoint.Figures) == 0 {
		p.lead, p.hints = pane.Words(f.t("screen.empty"), canvas.Bold), f.keys.hints(f.lang, "quick_add", "import", "library")
	} else if len(p.hints) == 0 {
		p.hints = f.keys.hints(f.lang, "replay", "export", "undo", "quit")
	}
	return p
}

// makeRoom grows the footer, up to a third of the screen, until all of the prompt fits.
// Under a dialog the rows are left to the dialog, which may ask for more.
func (p promptFooter) makeRoom(f *frame) {
	rows := min(pane.FooterRows(f.footer.W, p.notice, p.lead, p.hints), f.Bounds().H/3)
	if !f.onTop() {
		rows = 0
		if in, ok := f.over[len(f.over)-1].(*input); ok {
			rows = min(in.footerRows(f.env, f.footer.W), f.Bounds().H/3)
		}
	}
	if rows > f.footer.H {
		f.stage, f.footer = f.Bounds().SplitBottom(rows)
	}
}

func (p promptFooter) draw(f *frame, legendRow int) {
	f.Footer(f.footer, p.notice, p.lead, p.hints)
	f.Legend(legendRow, f.keys.hints(f.lang, "undo", "menu", "help"))
	if !f.onTop() { // the legend's keys would go to the dialog
		f.Mark(canvas.Rect{Y: legendRow, W: f.footer.W, H: 1}, canvas.Spot{})
	}
}

func offerHints(e env) (hints []pane.Hint) {
	for i, o := range e.fight.offers {
		hint := pane.Hint{Key: e.keys.keyOfOffer(o), Label: e.lang.Say(o.Label), Note: e.lang.Say(view.List(o.preview.Odds...))}
		if i == 0 {
			hint.Key = e.keys.keyFor("confirm", false)
		}
		if hint.Key != "" {
			hints = append(hints, hint)
		}
	}
	return hints
}
