package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

func (t *terrainEditor) draw(f *frame) {
	t.drawBackdrop(f)
	f.Footer(f.footer, f.notice.line(), nil, t.hints(f.env))
}

func (t *terrainEditor) drawBackdrop(f *frame) {
	terrain := f.fight.board.Terrain
	sketch := &mapview.Sketch{Frame: t.frame, Focus: t.focus, Cursor: t.cursor, Placed: t.placed}
	var about view.Message
	if t.offered != nil && !f.onTop() {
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
		sketch.Readout = append(sketch.Readout, canvas.Span{Text: "  " + f.lang.Say(about), Style: canvas.Accent})
	}
	_, picture := f.mapPicture()
	picture.Language, picture.Sketch, picture.Ring = f.lang, sketch, false
	mapview.Draw(f.Canvas, f.Box(f.body(), canvas.Accent, pane.Words(f.t("plan.title"), canvas.Accent|canvas.Bold), nil), picture)
	t.drawTools(f)
}

// drawTools lists the tools in the map's top border, where they can be clicked.
func (t *terrainEditor) drawTools(f *frame) {
	top, _ := f.body().SplitTop(1)
	_, top = top.Inset(2, 0).SplitLeft(canvas.Width(f.t("plan.title")) + 4)
	for _, each := range tools {
		key, label := canvas.Key|canvas.Bold, canvas.Plain
		if each == t.tool {
			key, label = canvas.Accent|canvas.Bold|canvas.Reverse, canvas.Accent|canvas.Reverse
		}
		line := canvas.Line{{Text: " " + each.key(), Style: key}, {Text: " " + f.lang.Say(view.Term("plan.tool", each)) + " ", Style: label}}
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
	if p.Kind == view.Door {
		kind = mapview.SayDoor(p.Open)
	}
	if p.Name == "" {
		return kind
	}
	return view.List(view.Text(p.Name), kind)
}

// hints says what the keys would do now.
func (t *terrainEditor) hints(e env) []pane.Hint {
	aim := []pane.Hint{{Key: "←→↑↓", Label: e.t("hint.aim")}, {Key: "0-9", Label: "x,y"}}
	if len(t.placed) > 0 {
		enter := e.hint("enter", "plan.next_corner")
		if t.ends() {
			enter = e.hint("enter", "plan.finish")
		}
		return slices.Concat([]pane.Hint{enter}, aim, []pane.Hint{e.hint("backspace", "plan.take_back"), e.hint("esc", "hint.cancel")})
	}
	terrain := e.fight.board.Terrain
	hints := []pane.Hint{{Key: showKey("enter"), Label: e.lang.Say(view.Term("plan.begin", t.tool))}}
	if _, ok := t.doorway(terrain); ok {
		hints = []pane.Hint{e.hint("enter", "plan.door_here"), e.hint("space", "plan.begin.door")}
	}
	hints = append(hints, aim...)
	if i := pieceAt(terrain, t.cursor); i >= 0 {
		if terrain[i].Kind == view.Door {
			hints = append(hints, e.hint("g", "plan.toggle"))
		}
		hints = append(hints, e.hint("x", "plan.remove"))
	}
	if len(terrain) > 0 {
		hints = append(hints, e.hint("tab", "plan.next_piece"))
	}
	return slices.Concat(hints, e.keys.hints(e.lang, "undo", "zoom_in", "zoom_out"), []pane.Hint{e.hint("esc", "plan.close")})
}
