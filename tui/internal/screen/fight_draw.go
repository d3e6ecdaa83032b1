package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// An aimer is a dialog that shows its choice on the map.
type aimer interface {
	aim(picture *mapview.Picture)
}

func (p *fightPage) Draw(f *ui.Frame) {
	v := p.view
	f.Sides = v.viewpoint.Sides
	prompt := promptOf(f)
	prompt.makeRoom(f)
	drawTray(f)
	drawQuestion(f)
	lastBorder := f.Stage.Y + f.Stage.H - 1
	drawPanes := drawFight
	if v.betweenFights() {
		drawPanes = drawBetweenFights
	}
	l := drawPanes(f)
	f.Stage = l.dialogs
	f.Header(l.header, v.viewpoint.Heading, p.headerNote(f.Env, l.header.W))
	if !l.details.Empty() {
		f.Details(l.details, v.figure(), v.Snapshot.Details(v.selected), 0, nil)
	}
	p.side.draw(f, l, p.log)
	prompt.draw(f, lastBorder)
}

func (p *fightPage) headerNote(e ui.Env, width int) canvas.Line {
	seats := audienceNote(e)
	if seats == nil || p.save.unsaved() { // the warning of an unsaved fight needs the whole width
		return p.save.note(e, width)
	}
	return pane.Join(seats, p.save.note(e, width-seats.Width()))
}

// drawFight draws the map and the turn order, and returns where the other panes go.
func drawFight(f *ui.Frame) layout {
	v := fightOf(f.Env)
	l := arrange(f.Stage, v.viewpoint, true)
	drawWorld(f, drawSceneNote(f, l.world))
	drawLeads(f, &l)
	roster := pane.Roster{Viewpoint: v.viewpoint, Seats: v.seatMarks()}
	if selected := v.figure(); selected != nil {
		roster.Selected = selected.Name
	}
	f.Roster(l.roster, roster)
	return l
}

// drawWorld draws the map and, where there is room, the detection grid beside it.
func drawWorld(f *ui.Frame, r canvas.Rect) {
	var top ui.Layer
	gridOpen := false
	for _, top = range f.Over {
		_, isGrid := top.(gridDialog)
		gridOpen = gridOpen || isGrid
	}
	switch top.(type) {
	case *mover, *terrainEditor:
		return // they draw a larger map of their own
	}
	if gameOf(f.Env).Detection && r.W >= 110 && len(fightOf(f.Env).viewpoint.Figures) > 1 && !gridOpen {
		grid := fightOf(f.Env).grid(false)
		width, _ := grid.Size()
		var beside canvas.Rect
		r, beside = r.SplitRight(min(width, r.W*9/20))
		f.Grid(beside, grid, keyNote(f.Env, "grid"))
	}
	title, picture := mapPicture(f.Env)
	if a, ok := top.(aimer); ok {
		a.aim(&picture)
	}
	drawMap(f, r, title, picture)
}

// keyNote names a key in the corner of a pane.
func keyNote(e ui.Env, name string) canvas.Line {
	for _, h := range keysOf(e).hints(e.Language, name) {
		return canvas.Line{{Text: h.Key, Style: canvas.Key}, {Text: " " + h.Label, Style: canvas.Dim}}
	}
	return nil
}

// A promptFooter is what the bottom lines say of what is awaited.
type promptFooter struct {
	notice, lead canvas.Line
	hints        []pane.Hint
}

func promptOf(f *ui.Frame) promptFooter {
	say := func(m view.Message, style canvas.Style) canvas.Line {
		return f.Say(fightOf(f.Env).viewpoint.WithBothNames(m), style)
	}
	p := promptFooter{notice: f.Notice.Line(), lead: say(fightOf(f.Env).prompt.Text, canvas.Bold), hints: offerHints(f.Env)}
	s, roll, pasted := fightOf(f.Env).offeredSlip()
	if p.notice == nil {
		parts := []canvas.Line{sayIdled(f.Env)}
		if rolls := fightOf(f.Env).nextRolls(); len(rolls) > 0 {
			typeIt := canvas.Line{{Text: "0-9", Style: canvas.Key | canvas.Bold}, {Text: " " + f.T("hint.type_roll")}}
			parts = append(parts, typeIt)
			if !pasted {
				parts = append(parts, sayRoll(f.Pen, rolls[0]))
			}
		}
		for _, reminder := range fightOf(f.Env).prompt.Reminders {
			parts = append(parts, say(reminder, canvas.Warn))
		}
		p.notice = pane.Join(parts...)
	}
	if pasted {
		p.notice = pane.Join(sayTaking(f.Env, keysOf(f.Env).keyFor("confirm", false), s, roll), p.notice)
	}
	if p.lead.Width() > f.Bottom.Inset(1, 0).W { // a lead that is too wide joins the notice, which can wrap
		p.notice, p.lead = pane.Join(p.lead, p.notice), nil
	}
	if len(fightOf(f.Env).viewpoint.Figures) == 0 {
		p.lead, p.hints = pane.Words(f.T("screen.empty"), canvas.Bold), keysOf(f.Env).hints(f.Lang, "quick_add", "import", "library")
	} else if len(p.hints) == 0 {
		p.hints = keysOf(f.Env).hints(f.Lang, "replay", "export", "undo", "quit")
	}
	return p
}

func sayIdled(e ui.Env) canvas.Line {
	if len(fightOf(e).idled) == 0 {
		return nil
	}
	return pane.Words(e.T("screen.idled", view.Texts(fightOf(e).idled), view.Text(keysOf(e).keyFor("undo", false))), canvas.Warn|canvas.Reverse)
}

// makeRoom grows the footer, up to a third of the screen, until all of the prompt fits.
// Under a dialog the rows are left to the dialog, which may ask for more.
func (p promptFooter) makeRoom(f *ui.Frame) {
	rows := min(pane.FooterRows(f.Bottom.W, p.notice, p.lead, p.hints), f.Bounds().H/3)
	if !f.OnTop() {
		rows = 0
		if in, ok := f.Over[len(f.Over)-1].(interface{ FooterRows(ui.Env, int) int }); ok {
			rows = min(in.FooterRows(f.Env, f.Bottom.W), f.Bounds().H/3)
		}
	}
	if rows > f.Bottom.H {
		f.Stage, f.Bottom = f.Bounds().SplitBottom(rows)
	}
}

func (p promptFooter) draw(f *ui.Frame, legendRow int) {
	f.Footer(f.Bottom, p.notice, p.lead, p.hints)
	f.Legend(legendRow, keysOf(f.Env).hints(f.Lang, "undo", "menu", "help"))
	if !f.OnTop() { // a click on the legend would send its key to the dialog, so it is made unclickable
		f.Mark(canvas.Rect{Y: legendRow, W: f.Bottom.W, H: 1}, canvas.Spot{})
	}
}

func offerHints(e ui.Env) (hints []pane.Hint) {
	before := ""
	for i, o := range fightOf(e).offers {
		if i == 0 {
			o = fightOf(e).obviousOffer()
		}
		hint := pane.Hint{Key: keysOf(e).keyOfOffer(o), Label: e.Language.Say(o.Label)}
		if odds := e.Language.Say(view.List(o.preview.Odds...)); odds != before { // the same odds again help no choice
			hint.Note, before = odds, odds
		}
		if i == 0 {
			hint.Key = keysOf(e).keyFor("confirm", false)
		}
		// A key that two offers share takes the first.
		if hint.Key != "" && !slices.ContainsFunc(hints, func(h pane.Hint) bool { return h.Key == hint.Key }) {
			hints = append(hints, hint)
		}
	}
	return hints
}
