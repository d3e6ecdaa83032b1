package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// betweenFights reports whether the page shows the cast in place of the map. Unlike pane.BetweenFights, it also holds
// while the GM plans scenes and none has opened, because there is no enemy to draw yet.
func (s *fightState) betweenFights() bool {
	b := s.board
	if b.Scene != "" || len(b.Scenes) == 0 {
		return pane.BetweenFights(b.Heading)
	}
	return b.Phase == view.Over || b.Phase == view.ScenePhase ||
		b.Actor == "" && !slices.ContainsFunc(b.Order, func(i int) bool { return b.Combatants[i].Side == view.Enemy })
}

// scenePlayer returns the PC whose scene is under way, or 0.
func (s *fightState) scenePlayer() view.ID {
	for _, scene := range s.board.Scenes {
		for _, c := range s.board.Combatants {
			if scene.Current && c.Name == scene.Player && c.OnScene() {
				return c.ID
			}
		}
	}
	return 0
}

// selectionOrder lists whom the selection steps through between fights: the cast, and then those who have yet
// to appear, so that they can be edited.
func (s *fightState) selectionOrder() []int {
	listed := s.viewpoint.CastOrder()
	for i, c := range s.board.Combatants {
		if c.State == view.Reserve && c.Side != view.PC {
			listed = append(listed, i)
		}
	}
	return listed
}

// drawBetweenFights draws the cast and the outline in place of the map and the turn order.
func drawBetweenFights(f *ui.Frame) layout {
	v := fightOf(f.Env)
	cast := pane.Cast{Viewpoint: v.viewpoint, Listed: v.viewpoint.CastOrder()}
	if i := v.index(v.selected); i >= 0 {
		cast.Selected = v.viewpoint.Figures[i].Name
		if !slices.Contains(cast.Listed, i) {
			cast.Listed = append(cast.Listed, i)
		}
	}
	l := arrangeCast(f.Stage, f.CastHeight(cast, f.Stage.W), true)
	f.Cast(l.world, cast)
	drawLeads(f, &l)
	f.Outline(l.roster, v.board, keyNote(f.Env, "outline"))
	return l
}

// drawLeads lists the leads for the GM until the climax is over, in rows that it takes from the lower panes.
func drawLeads(f *ui.Frame, l *layout) {
	h := fightOf(f.Env).board.Heading
	windingUp := h.Chapter == view.Climax && h.Phase == view.Over || h.Chapter == view.Backtracking || h.Chapter == view.Ending
	if !pane.ShowsLeads(h) || windingUp {
		return
	}
	rows := f.LeadList(h.Leads)
	f.Leads(l.takeRows(len(rows)+2), h, rows, canvas.Line{
		{Text: keysOf(f.Env).keyFor("investigate", true), Style: canvas.Key}, {Text: " " + f.T("verb.investigate"), Style: canvas.Dim},
	})
}

// drawFindings shows an audience the leads with the texts that it may read, in rows that it takes from the lower panes.
func drawFindings(f *ui.Frame, l *layout, h view.Heading) {
	if !pane.ShowsLeads(h) {
		return
	}
	r := l.takeRows(len(f.LeadTexts(h.Leads, l.lower.W-4, l.lower.H)) + 2)
	f.Leads(r, h, f.LeadTexts(h.Leads, r.W-4, r.H-2), nil)
}

// drawSceneNote puts the scene's note above the map until the first round, and returns the room that is left.
func drawSceneNote(f *ui.Frame, r canvas.Rect) canvas.Rect {
	b := fightOf(f.Env).board
	if b.Round > 0 {
		return r
	}
	rows := pane.Abridge(f.Note(b.SceneNote, r.W-4, canvas.Plain), r.H/4)
	above, r := r.SplitTop(len(rows))
	f.Rows(above.Inset(1, 0), rows)
	return r
}

func openOutline(e ui.Env) ui.Action {
	board := fightOf(e).board
	if len(board.Scenes) == 0 && len(board.Leads) == 0 {
		return e.Warn("stage.no_scenes")
	}
	return ui.Open(&ui.Reader{Title: e.T("stage.scenes"), Lines: func(f *ui.Frame, width int) []canvas.Line { return f.WholeOutline(board, width) }})
}

func scenesToCome(board view.Board) (titles []string) {
	for _, s := range board.Scenes {
		if !s.Opened {
			titles = append(titles, s.Title)
		}
	}
	return titles
}
