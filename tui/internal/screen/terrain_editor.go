package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/mapview"
)

// A terrainEditor draws walls, doors and cover. Each piece is one command, which the rules may refuse.
type terrainEditor struct {
	tool   tool
	placed []view.Point // the corners given so far
	cursor view.Point
	focus  view.Point // where the keys last put the cursor; the map must not move under the mouse
	frame  mapview.Frame
	jumped int  // the piece that Tab last went to
	held   bool // the button gave the first corner, and is still down
	// offered is the piece that the last key finished. It stays in view while the GM is asked about it.
	offered *view.Piece
}

func openTerrainEditor(e env) action {
	t := &terrainEditor{tool: roomTool, jumped: -1}
	if selected := e.fight.figure(); selected != nil && selected.At != nil {
		t.aimAt(*selected.At)
	}
	_, picture := e.mapPicture()
	t.frame = mapview.FrameFor(picture, t.cursor)
	return open{t}
}

func (*terrainEditor) isAnchor() {}

func (t *terrainEditor) aimAt(at view.Point) { t.cursor, t.focus = at, at }

func (t *terrainEditor) press(k keyPress, e env) action {
	t.offered = nil
	if at, ok := steer(t.cursor, view.Point{X: 1, Y: 1}, k); ok {
		t.aimAt(at)
		return nil
	}
	if i := slices.IndexFunc(tools[:], func(each tool) bool { return each.key() == k.name }); i >= 0 {
		t.tool, t.placed = tools[i], nil
		return nil
	}
	terrain := e.fight.board.Terrain
	switch b, _ := e.keys.find(k); {
	case k.name == "esc" && len(t.placed) > 0:
		t.placed = nil
	case k.name == "esc":
		return closeTop{}
	case k.name == "enter":
		if ends, ok := t.doorway(terrain); ok {
			return t.add(t.tool.piece(ends), e)
		}
		return t.place(e)
	case k.name == "space":
		return t.place(e)
	case k.name == "backspace":
		t.placed = t.placed[:max(0, len(t.placed)-1)]
	case k.name == "tab" && len(terrain) > 0:
		t.jumped = (t.jumped + 1) % len(terrain)
		t.aimAt(handleOf(terrain[t.jumped]))
	case k.name == "x" || k.name == "delete":
		if i := pieceAt(terrain, t.cursor); i >= 0 {
			return submitLine("terrain remove "+strconv.Itoa(i+1), asNeeded)
		}
		return e.warn("plan.nothing_here")
	case k.name == "g":
		if i := pieceAt(terrain, t.cursor); i >= 0 && terrain[i].Kind == view.Door {
			return e.fight.toggleDoor(terrain[i].Name)
		}
		return e.warn("plan.no_door_here")
	case k.isDigit() || k.name == "-":
		return t.askCoordinates(k.name, e)
	case b.name == "undo" || b.name == "redo" || strings.HasPrefix(b.name, "zoom_"):
		t.focus = t.cursor
		return b.fight(e)
	}
	return nil
}

// doorway returns the door that one key would put in the wall under the cursor.
func (t *terrainEditor) doorway(terrain []view.Piece) (ends []view.Point, ok bool) {
	if t.tool != doorTool || len(t.placed) > 0 {
		return nil, false
	}
	return doorwayAt(terrain, t.cursor)
}

// corners returns those given so far, and the cursor.
func (t *terrainEditor) corners() []view.Point { return append(slices.Clip(t.placed), t.cursor) }

// ends reports whether a corner at the cursor would be the last. A wall goes on until one is given twice.
func (t *terrainEditor) ends() bool {
	n := len(t.placed)
	if t.tool == wallTool {
		return n > 1 && (t.cursor == t.placed[n-1] || t.cursor == t.placed[0])
	}
	return n > 0 && (t.cursor != t.placed[0] || t.tool == coverTool)
}

// place gives a corner at the cursor.
func (t *terrainEditor) place(e env) action {
	if t.ends() {
		return t.add(t.tool.piece(t.corners()), e)
	}
	t.placed = slices.Compact(t.corners())
	return nil
}

// add submits a piece, once it has a name if it may have one. After a refusal the corners are still there.
func (t *terrainEditor) add(p view.Piece, e env) action {
	done := resume{t, func(env) action {
		t.placed = nil
		return nil
	}}
	named := func(name string, _ env) action {
		p.Name, t.offered = name, &p
		return sequence{submitLine(lineAdding(p), asNeeded), done}
	}
	switch p.Kind {
	case view.Door:
		return open{newInput(e.t("plan.ask_door"), freeDoorName(e), named)}
	case view.Cover:
		return open{newInput(e.t("plan.ask_cover"), "", named)}
	}
	return named("", e)
}

func (t *terrainEditor) askCoordinates(typed string, e env) action {
	in := newInput(e.t("screen.coordinates"), "", func(value string, e env) action {
		at, ok := parsePoint(typedPlace(value))
		if !ok {
			return e.warn("plan.bad_place")
		}
		t.aimAt(at)
		return sequence{closeTop{}, resume{t, func(e env) action { return t.press(keyPress{name: "enter"}, e) }}}
	})
	in.set(typed)
	return open{in}
}

// click gives a corner. A door is made when the button comes up, since a drag may yet give its width.
func (t *terrainEditor) click(at pointer, e env) action {
	t.held = false
	if !at.onGround() {
		return nil
	}
	t.cursor = at.place()
	t.held = len(t.placed) == 0
	return t.place(e)
}

func (t *terrainEditor) drag(at pointer, _ env) action {
	if t.held && at.onGround() {
		t.cursor = at.place()
	}
	return nil
}

// release ends a piece that was dragged out, and takes a plain click on a wall as a door in it.
func (t *terrainEditor) release(e env) action {
	began := t.held && len(t.placed) == 1
	t.held = false
	switch {
	case !began:
		return nil
	case t.cursor != t.placed[0]:
		return t.add(t.tool.piece(t.corners()), e)
	}
	if ends, ok := doorwayAt(e.fight.board.Terrain, t.cursor); ok && t.tool == doorTool {
		t.placed = nil
		return t.add(t.tool.piece(ends), e)
	}
	return nil
}

func (t *terrainEditor) wheel(by int, at pointer, _ env) action {
	if at.onGround() {
		t.focus = at.place()
	}
	return zoom{-by}
}
