package screen

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/mapview"
	"engage/tui/internal/ui"
)

// A tool is what the terrain editor makes of the corners that it is given. Its label is "plan.tool." + tool.
type tool string

const (
	roomTool   tool = "room"
	wallTool   tool = "wall"
	doorTool   tool = "door"
	windowTool tool = "window"
	secretTool tool = "secret"
	coverTool  tool = "cover"
)

var tools = [...]tool{roomTool, wallTool, doorTool, windowTool, secretTool, coverTool}

// key is the tool's initial, unless another tool has that.
func (t tool) key() string {
	if t == windowTool {
		return "i"
	}
	return string(t[:1])
}

// cutsWall reports whether the tool makes an opening in a wall.
func (t tool) cutsWall() bool { return t == doorTool || t == windowTool || t == secretTool }

// piece returns what the tool makes of two or more corners.
func (t tool) piece(corners []view.Point) view.Piece {
	a, b := corners[0], corners[len(corners)-1]
	switch {
	case t == windowTool:
		return view.Piece{Kind: view.Window, Corners: []view.Point{a, b}}
	case t.cutsWall():
		return view.Piece{Kind: view.Door, Corners: []view.Point{a, b}, Secret: t == secretTool}
	case t == coverTool:
		return view.Piece{Kind: view.Cover, Corners: []view.Point{a}, Radius: max(1, int(math.Round(a.To(b))))}
	case t == roomTool && a.X != b.X && a.Y != b.Y:
		corners = []view.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}, a}
	}
	return view.Piece{Kind: view.Wall, Corners: slices.Compact(slices.Clone(corners))}
}

// lineAdding returns the command that adds a piece.
func lineAdding(p view.Piece) string {
	words := []string{"terrain", string(p.Kind)}
	if p.Kind.Opens() {
		words = append(words, combat.Quote(p.Name))
	}
	for _, at := range p.Corners {
		words = append(words, pointText(at))
	}
	if p.Secret {
		words = append(words, "secret")
	}
	if p.Kind == view.Cover {
		words = append(words, "radius", strconv.Itoa(p.Radius))
		if p.Name != "" {
			words = append(words, combat.Quote(p.Name))
		}
	}
	return strings.Join(words, " ")
}

// pointingReach is how many metres from a wall or a door the cursor still points at it.
const pointingReach = 0.75

// stretchAt returns the ends of the stretch of a wall or a door that a place points at.
func stretchAt(p view.Piece, at view.Point) (from, to view.Point, ok bool) {
	for i := range len(p.Corners) - 1 {
		if _, off := mapview.Nearest(p.Corners[i], p.Corners[i+1], at); off <= pointingReach {
			return p.Corners[i], p.Corners[i+1], true
		}
	}
	return from, to, false
}

// pieceAt returns the index of the piece that a place points at, or -1. A door comes before its wall, and both
// before cover.
func pieceAt(terrain []view.Piece, at view.Point) int {
	for _, kind := range [...]view.PieceKind{view.Door, view.Window, view.Wall, view.Cover} {
		for i, p := range slices.Backward(terrain) {
			if p.Kind != kind {
				continue
			}
			if _, _, on := stretchAt(p, at); on || kind == view.Cover && at.To(p.Corners[0]) <= float64(p.Radius) {
				return i
			}
		}
	}
	return -1
}

// doorwayAt returns the ends of a door of the usual width in the wall that a place points at. They are the whole
// metres nearest to the wall, which bends to meet them if it slants.
func doorwayAt(terrain []view.Piece, at view.Point) (ends []view.Point, ok bool) {
	const width = 2.0
	i := pieceAt(terrain, at)
	if i < 0 || terrain[i].Kind != view.Wall {
		return nil, false
	}
	from, to, _ := stretchAt(terrain[i], at)
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
	if steps == 0 {
		return nil, false
	}
	along := func(n int) view.Point {
		part := func(whole int) int { return int(math.Round(float64(whole) * float64(n) / float64(steps))) }
		return view.Point{X: from.X + part(to.X-from.X), Y: from.Y + part(to.Y-from.Y)}
	}
	span := min(steps, max(1, int(math.Round(width*float64(steps)/from.To(to)))))
	share, _ := mapview.Nearest(from, to, at)
	first := min(max(int(math.Round(share*float64(steps)-float64(span)/2)), 0), steps-span)
	return []view.Point{along(first), along(first + span)}, true
}

// sideMiddles returns the middle of each side of a room, by the key of its point of the compass.
func sideMiddles(a, b view.Point) map[string]view.Point {
	x, y := (a.X+b.X)/2, (a.Y+b.Y)/2
	return map[string]view.Point{
		"N": {X: x, Y: max(a.Y, b.Y)}, "E": {X: max(a.X, b.X), Y: y}, "S": {X: x, Y: min(a.Y, b.Y)}, "W": {X: min(a.X, b.X), Y: y},
	}
}

// handleOf returns a place that points at a piece.
func handleOf(p view.Piece) view.Point {
	a, b := p.Corners[0], p.Corners[min(1, len(p.Corners)-1)]
	return view.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

// freeDoorName returns the first numbered name that no piece has.
func freeDoorName(e ui.Env, kind view.PieceKind) string {
	key := "plan.door_name"
	if kind == view.Window {
		key = "plan.window_name"
	}
	for n := 1; ; n++ {
		name := e.T(key, view.Number(n))
		if !slices.ContainsFunc(fightOf(e).board.Terrain, func(p view.Piece) bool { return strings.EqualFold(p.Name, name) }) {
			return name
		}
	}
}

// toggleDoor opens the door of this name if it is shut, and shuts it if it is open.
func (v fightView) toggleDoor(name string) ui.Action {
	i := slices.IndexFunc(v.board.Terrain, func(p view.Piece) bool { return p.Kind.Opens() && p.Name == name })
	switch {
	case i < 0:
		return nil
	case v.board.Terrain[i].Open:
		return submitLine("door "+combat.Quote(name)+" shut", asNeeded)
	}
	return submitLine("door "+combat.Quote(name)+" open", asNeeded)
}

func toggleLock(door view.Piece) ui.Action {
	if door.Locked {
		return submitLine("door "+combat.Quote(door.Name)+" unlock", asNeeded)
	}
	return submitLine("door "+combat.Quote(door.Name)+" lock", asNeeded)
}
