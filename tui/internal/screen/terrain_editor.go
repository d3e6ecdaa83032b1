package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/mapview"
	"engage/tui/internal/ui"
)

// A terrainEditor draws walls, doors, windows and cover. Each piece is one command, which the rules may refuse.
type terrainEditor struct {
	tool   tool
	placed []view.Point // the corners given so far
	cursor view.Point
	focus  view.Point // where the keys last put the cursor; the map must not move under the mouse
	frame  mapview.Frame
	jumped int  // the piece that Tab last went to
	held   bool // the mouse button placed the first corner, and is still down
	// offered is the piece that the last key finished. It stays in view while the GM is asked about it.
	offered *view.Piece
	room    map[string]view.Point // the sideMiddles of the room that was drawn last
}

func openTerrainEditor(e ui.Env) ui.Action {
	t := &terrainEditor{tool: roomTool, jumped: -1}
	if selected := fightOf(e).figure(); selected != nil && selected.At != nil {
		t.aimAt(*selected.At)
	}
	_, picture := mapPicture(e)
	t.frame = mapview.FrameFor(picture, t.cursor)
	return ui.Open(t)
}

func (*terrainEditor) IsAnchor() {}

func (t *terrainEditor) aimAt(at view.Point) { t.cursor, t.focus = at, at }

func (t *terrainEditor) Press(k ui.KeyPress, e ui.Env) ui.Action {
	t.offered = nil
	if at, ok := steer(t.cursor, view.Point{X: 1, Y: 1}, k); ok {
		t.aimAt(at)
		return nil
	}
	if i := slices.IndexFunc(tools[:], func(each tool) bool { return each.key() == k.Name }); i >= 0 {
		t.tool, t.placed = tools[i], nil
		return nil
	}
	terrain := fightOf(e).board.Terrain
	if middle, ok := t.room[k.Name]; ok {
		return addPlainDoor(middle, e)
	}
	switch b, _ := keysOf(e).find(k); {
	case k.Name == "esc" && len(t.placed) > 0:
		t.placed = nil
	case k.Name == "esc":
		return ui.CloseTop
	case k.Name == "enter":
		if ends, ok := t.doorway(terrain); ok {
			return t.add(t.tool.piece(ends), e)
		}
		return t.place(e)
	case k.Name == "space":
		return t.place(e)
	case k.Name == "backspace":
		t.placed = t.placed[:max(0, len(t.placed)-1)]
	case k.Name == "tab" && len(terrain) > 0:
		t.jumped = (t.jumped + 1) % len(terrain)
		t.aimAt(handleOf(terrain[t.jumped]))
	case k.Name == "x" || k.Name == "delete":
		if i := pieceAt(terrain, t.cursor); i >= 0 {
			return submitLine("terrain remove "+strconv.Itoa(i+1), asNeeded)
		}
		return e.Warn("plan.nothing_here")
	case k.Name == "g" || k.Name == "o":
		return t.workDoor(k.Name == "o", e)
	case k.IsDigit() || k.Name == "-":
		return t.askCoordinates(k.Name, e)
	case b.name == "undo" || b.name == "redo" || strings.HasPrefix(b.name, "zoom_"):
		t.focus = t.cursor
		return b.fight(e)
	}
	return nil
}

// workDoor opens or shuts the door under the cursor, or turns its lock.
func (t *terrainEditor) workDoor(lock bool, e ui.Env) ui.Action {
	terrain := fightOf(e).board.Terrain
	switch i := pieceAt(terrain, t.cursor); {
	case i < 0 || !terrain[i].Kind.Opens():
		return e.Warn("plan.no_door_here")
	case lock:
		return toggleLock(terrain[i])
	default:
		return fightOf(e).toggleDoor(terrain[i].Name)
	}
}

// addPlainDoor cuts a door into the wall at a place, and does not ask for its name.
func addPlainDoor(at view.Point, e ui.Env) ui.Action {
	ends, ok := doorwayAt(fightOf(e).board.Terrain, at)
	if !ok {
		return e.Warn("plan.no_wall_there")
	}
	return submitLine(lineAdding(view.Piece{Kind: view.Door, Name: freeDoorName(e, view.Door), Corners: ends}), asNeeded)
}

// doorway returns the door that one key would put in the wall under the cursor.
func (t *terrainEditor) doorway(terrain []view.Piece) (ends []view.Point, ok bool) {
	if !t.tool.cutsWall() || len(t.placed) > 0 {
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
func (t *terrainEditor) place(e ui.Env) ui.Action {
	if t.ends() {
		return t.add(t.tool.piece(t.corners()), e)
	}
	t.placed = slices.Compact(t.corners())
	return nil
}

// add submits a piece, once it has a name if it may have one. After a refusal the corners are still there.
func (t *terrainEditor) add(p view.Piece, e ui.Env) ui.Action {
	done := ui.Resume(t, func(ui.Env) ui.Action {
		t.placed = nil
		if t.tool == roomTool && len(p.Corners) > 2 {
			t.room = sideMiddles(p.Corners[0], p.Corners[2])
		}
		return nil
	})
	named := func(name string, _ ui.Env) ui.Action {
		p.Name, t.offered = name, &p
		return ui.Sequence{submitLine(lineAdding(p), asNeeded), done}
	}
	switch p.Kind {
	case view.Door:
		return ui.Open(ui.NewInput(e.T("plan.ask_door"), freeDoorName(e, p.Kind), named))
	case view.Window:
		return ui.Open(ui.NewInput(e.T("plan.ask_window"), freeDoorName(e, p.Kind), named))
	case view.Cover:
		return ui.Open(ui.NewInput(e.T("plan.ask_cover"), "", named))
	}
	return named("", e)
}

func (t *terrainEditor) askCoordinates(typed string, e ui.Env) ui.Action {
	in := ui.NewInput(e.T("screen.coordinates"), "", func(value string, e ui.Env) ui.Action {
		at, ok := parsePoint(typedPlace(value))
		if !ok {
			return e.Warn("plan.bad_place")
		}
		t.aimAt(at)
		return ui.Sequence{ui.CloseTop, ui.Resume(t, func(e ui.Env) ui.Action { return t.Press(ui.KeyPress{Name: "enter"}, e) })}
	})
	in.Set(typed)
	return ui.Open(in)
}

// Click gives a corner. A door is made when the button comes up, since a drag may yet give its width.
func (t *terrainEditor) Click(at ui.Pointer, e ui.Env) ui.Action {
	t.held = false
	if !at.OnGround() {
		return nil
	}
	t.cursor = at.Place()
	t.held = len(t.placed) == 0
	return t.place(e)
}

func (t *terrainEditor) Drag(at ui.Pointer, _ ui.Env) ui.Action {
	if t.held && at.OnGround() {
		t.cursor = at.Place()
	}
	return nil
}

// Release ends a piece that was dragged out, and takes a plain click on a wall as a door in it.
func (t *terrainEditor) Release(e ui.Env) ui.Action {
	began := t.held && len(t.placed) == 1
	t.held = false
	switch {
	case !began:
		return nil
	case t.cursor != t.placed[0]:
		return t.add(t.tool.piece(t.corners()), e)
	}
	if ends, ok := doorwayAt(fightOf(e).board.Terrain, t.cursor); ok && t.tool.cutsWall() {
		t.placed = nil
		return t.add(t.tool.piece(ends), e)
	}
	return nil
}

func (t *terrainEditor) Wheel(by int, at ui.Pointer, _ ui.Env) ui.Action {
	if at.OnGround() {
		t.focus = at.Place()
	}
	return zoom(-by)
}
