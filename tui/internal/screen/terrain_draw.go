package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

func (t *terrainEditor) Draw(f *ui.Frame) {
	t.DrawBackdrop(f)
	f.Footer(f.Bottom, f.Notice.Line(), nil, t.hints(f.Env))
}

func (t *terrainEditor) DrawBackdrop(f *ui.Frame) {
	terrain := fightOf(f.Env).board.Terrain
	sketch := &mapview.Sketch{Frame: t.frame, Focus: t.focus, Cursor: t.cursor, Placed: t.placed}
	var about view.Message
	if t.offered != nil && !f.OnTop() {
		sketch.Draft = *t.offered
	} else if ends, ok := t.doorway(terrain); ok {
		sketch.Draft = t.tool.piece(ends)
	} else if len(t.placed) > 0 {
		sketch.Draft, about = t.tool.piece(t.corners()), t.saySize()
	} else if i := pieceAt(terrain, t.cursor); i >= 0 {
		sketch.Pointed, about = &terrain[i], sayPiece(terrain[i])
	}
	sketch.Readout = pane.Words("+ ("+pointText(t.cursor)+")", canvas.Accent|canvas.Bold)
	if !about.IsZero() {
		sketch.Readout = append(sketch.Readout, canvas.Span{Text: "  " + f.Lang.Say(about), Style: canvas.Accent})
	}
	_, picture := mapPicture(f.Env)
	picture.Language, picture.Sketch, picture.Ring = f.Lang, sketch, false
	mapview.Draw(f.Canvas, f.Box(f.Body(), canvas.Accent, pane.Words(f.T("plan.title"), canvas.Accent|canvas.Bold), nil), picture)
	t.drawTools(f)
}

// drawTools lists the tools in the map's top border, where they can be clicked.
func (t *terrainEditor) drawTools(f *ui.Frame) {
	top, _ := f.Body().SplitTop(1)
	_, top = top.Inset(2, 0).SplitLeft(canvas.Width(f.T("plan.title")) + 4)
	for _, each := range tools {
		key, label := canvas.Key|canvas.Bold, canvas.Plain
		if each == t.tool {
			key, label = canvas.Accent|canvas.Bold|canvas.Reverse, canvas.Accent|canvas.Reverse
		}
		line := canvas.Line{{Text: " " + each.key(), Style: key}, {Text: " " + f.Lang.Say(view.Term("plan.tool", each)) + " ", Style: label}}
		var tab canvas.Rect
		tab, top = top.SplitLeft(f.Line(top.X, top.Y, top.W, line))
		f.Mark(tab, canvas.Spot{Kind: canvas.HintSpot, Name: each.key()})
	}
}

// saySize words the size of the piece that is being drawn.
func (t *terrainEditor) saySize() view.Message {
	last := t.placed[len(t.placed)-1]
	switch dx, dy := t.cursor.X-last.X, t.cursor.Y-last.Y; t.tool {
	case roomTool:
		return view.Say("plan.size", view.Number(max(dx, -dx)), view.Number(max(dy, -dy)))
	case coverTool:
		return view.Say("plan.radius", view.Number(t.tool.piece(t.corners()).Radius))
	}
	return view.Say("map.metres", view.Number(last.Metres(t.cursor)))
}

func sayPiece(p view.Piece) view.Message {
	kind := view.Term("plan.tool", p.Kind)
	if p.Kind.Opens() {
		kind = mapview.SayDoor(p)
	}
	if p.Name == "" {
		return kind
	}
	return view.List(view.Text(p.Name), kind)
}

// hints says what the keys would do now.
func (t *terrainEditor) hints(e ui.Env) []pane.Hint {
	aim := []pane.Hint{{Key: "←→↑↓", Label: e.T("hint.aim")}, {Key: "0-9", Label: "x,y"}}
	if len(t.placed) > 0 {
		enter := e.Hint("enter", "plan.next_corner")
		if t.ends() {
			enter = e.Hint("enter", "plan.finish")
		}
		return slices.Concat([]pane.Hint{enter}, aim, []pane.Hint{e.Hint("backspace", "plan.take_back"), e.Hint("esc", "hint.cancel")})
	}
	terrain := fightOf(e).board.Terrain
	hints := []pane.Hint{{Key: ui.ShowKey("enter"), Label: e.Language.Say(view.Term("plan.begin", t.tool))}}
	if _, ok := t.doorway(terrain); ok {
		here := "plan.door_here"
		if t.tool == windowTool {
			here = "plan.window_here"
		}
		hints = []pane.Hint{e.Hint("enter", here), e.Hint("space", "plan.begin.door")}
	}
	if t.room != nil && t.tool == roomTool {
		hints = append(hints, pane.Hint{Key: "N E S W", Label: e.T("plan.side_door")})
	}
	hints = append(hints, aim...)
	if i := pieceAt(terrain, t.cursor); i >= 0 {
		if terrain[i].Kind.Opens() {
			hints = append(hints, e.Hint("g", "plan.toggle"), e.Hint("o", "plan.lock"))
		}
		hints = append(hints, e.Hint("x", "plan.remove"))
	}
	if len(terrain) > 0 {
		hints = append(hints, e.Hint("tab", "plan.next_piece"))
	}
	return slices.Concat(hints, keysOf(e).hints(e.Language, "undo", "zoom_in", "zoom_out"), []pane.Hint{e.Hint("esc", "plan.close")})
}
