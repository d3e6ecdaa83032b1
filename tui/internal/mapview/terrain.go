package mapview

import (
	"math"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

const (
	wallStyle  = canvas.Plain
	shutStyle  = canvas.Warn
	openStyle  = canvas.Ally
	coverStyle = canvas.Dim
	coverMark  = '╱'
)

// wallJoins holds a wall's symbol for each set of directions.
var wallJoins = [lines + 1]rune([]rune("■┃┃┃━┛┓┫━┗┏┣━┻┳╋"))

// A doorLook is how a door or a window is drawn, and what the legend calls it.
type doorLook struct {
	level, upright rune
	style          canvas.Style
	key            string
}

var (
	shutDoor   = doorLook{'▬', '▮', shutStyle, "map.shut_door"}
	openDoor   = doorLook{'┄', '┆', openStyle, "map.open_door"}
	lockedDoor = doorLook{'L', 'L', shutStyle, "map.locked"}
	secretDoor = doorLook{'S', 'S', shutStyle, "map.secret_door"}
	shutWindow = doorLook{'▭', '▯', canvas.Accent, "map.shut_window"}
	openWindow = doorLook{'┈', '┊', canvas.Accent, "map.open_window"}
	doorLooks  = [...]doorLook{shutDoor, openDoor, lockedDoor, secretDoor, shutWindow, openWindow}
)

func lookOf(door *view.Piece) doorLook {
	switch {
	case door.Secret:
		return secretDoor
	case door.Locked:
		return lockedDoor
	case door.Kind == view.Window && door.Open:
		return openWindow
	case door.Kind == view.Window:
		return shutWindow
	case door.Open:
		return openDoor
	}
	return shutDoor
}

func (l doorLook) symbol(s segment) rune {
	if s.upright() {
		return l.upright
	}
	return l.level
}

// A landmark is a piece of terrain in view that has a name to show.
type landmark struct {
	piece *view.Piece
	box   canvas.Rect
}

func (p *painter) piecesOf(kind view.PieceKind, draw func(*view.Piece)) {
	for i := range p.Terrain {
		if piece := &p.Terrain[i]; piece.Kind == kind && len(piece.Corners) > 0 {
			draw(piece)
		}
	}
}

// drawBarriers draws the walls, and the doors over them.
func (p *painter) drawBarriers() {
	p.piecesOf(view.Wall, func(wall *view.Piece) { p.drawWall(wall.Corners, p.pieceStyle(wall, wallStyle)) })
	p.piecesOf(view.Window, p.drawDoor)
	p.piecesOf(view.Door, p.drawDoor)
}

// pieceStyle picks out the piece that the editor points at.
func (p *painter) pieceStyle(piece *view.Piece, usual canvas.Style) canvas.Style {
	if p.Sketch != nil && p.Sketch.Pointed == piece {
		return canvas.Key | canvas.Bold
	}
	return usual
}

func (p *painter) drawWall(corners []view.Point, style canvas.Style) {
	for i := range len(corners) - 1 {
		s := segment{p.spotOf(corners[i]), p.spotOf(corners[i+1])}
		p.barriers = append(p.barriers, s)
		cells := s.cells(p.area)
		for j, at := range cells {
			if !p.area.Contains(at.x, at.y) {
				continue
			}
			u := &p.uses[p.index(at.x, at.y)]
			*u |= solid | walled
			if j > 0 {
				*u |= at.toward(cells[j-1])
			}
			if j < len(cells)-1 {
				*u |= at.toward(cells[j+1])
			}
			p.canvas.Set(at.x, at.y, wallJoins[*u&lines], style)
		}
	}
}

// doorCells leaves a door's ends to the walls that meet them. A door that is then too narrow to show takes the cell of its
// middle, unless walls turn there and its other cell is free.
func (p *painter) doorCells(s segment) []cell {
	cells := slices.DeleteFunc(s.cells(p.area), func(at cell) bool { return !p.area.Contains(at.x, at.y) })
	middle := s.along(0.5).cell()
	isCorner := func(at cell) bool {
		u := p.usesIn(at.rect())
		return u&(north|south) != 0 && u&(east|west) != 0
	}
	if len(cells) == 2 && isCorner(cells[0]) != isCorner(cells[1]) {
		return slices.DeleteFunc(cells, isCorner)
	}
	return slices.DeleteFunc(cells, func(at cell) bool {
		return at != middle && (at == s.from.cell() || at == s.to.cell()) && p.isWalled(at)
	})
}

func (p *painter) drawDoor(door *view.Piece) {
	s := segment{p.spotOf(door.Corners[0]), p.spotOf(door.Corners[len(door.Corners)-1])}
	if !door.Open {
		p.barriers = append(p.barriers, s)
	}
	cells := p.doorCells(s)
	if len(cells) == 0 {
		return
	}
	symbol, style := lookOf(door).symbol(s), lookOf(door).style
	taken := solid | walled
	if door.Open {
		taken = marked
	}
	for _, at := range cells {
		p.canvas.Set(at.x, at.y, symbol, p.pieceStyle(door, style))
		p.uses[p.index(at.x, at.y)] = taken
		p.markDoor(at.rect(), door)
	}
	p.landmarks = append(p.landmarks, landmark{door, between(cells[0], cells[len(cells)-1])})
}

func (p *painter) markDoor(r canvas.Rect, door *view.Piece) {
	p.canvas.Mark(r, canvas.Spot{Kind: canvas.DoorSpot, Name: door.Name})
}

func (p *painter) isWalled(at cell) bool { return p.usesIn(at.rect())&walled != 0 }

// drawCover hatches a disc. It hides the wash of sight, since a sneaker is not seen there.
func (p *painter) drawCover(cover *view.Piece, style canvas.Style) {
	centre, radius := p.project(cover.Corners[0]).middle(), float64(cover.Radius)
	rx, ry := radius*p.x.scale+0.3, radius*p.y.scale+0.3
	box := between(spot{centre.x - rx, centre.y - ry}.cell(), spot{centre.x + rx, centre.y + ry}.cell()).Intersect(p.area)
	var filled canvas.Rect
	for y := box.Y; y < box.Y+box.H; y++ {
		for x := box.X; x < box.X+box.W; x++ {
			at := cell{x, y}
			if math.Hypot((float64(x)-centre.x)/rx, (float64(y)-centre.y)/ry) <= 1 || at == centre.cell() {
				p.dot(at, coverMark, style)
				p.washes[p.index(x, y)] = shadedIf(!p.isWalled(at))
				filled = including(filled, at)
			}
		}
	}
	if cover.Name != "" && !filled.Empty() {
		p.landmarks = append(p.landmarks, landmark{cover, filled})
	}
}

func including(r canvas.Rect, at cell) canvas.Rect {
	if r.Empty() {
		return at.rect()
	}
	return between(cell{min(r.X, at.x), min(r.Y, at.y)}, cell{max(r.X+r.W-1, at.x), max(r.Y+r.H-1, at.y)})
}

// labelLandmarks names the doors and the cover that have room beside them.
func (p *painter) labelLandmarks() {
	const longest, cellsForEach = 16, 60
	if len(p.landmarks)*cellsForEach > len(p.uses) {
		return
	}
	for _, l := range p.landmarks {
		name, style := canvas.Cut(l.piece.Name, longest), canvas.Dim
		if l.piece.Kind.Opens() {
			style = lookOf(l.piece).style
		}
		if r, ok := p.label(l.box, canvas.Line{{Text: name, Style: style}}); ok && l.piece.Kind.Opens() {
			p.markDoor(r, l.piece)
		}
	}
}

// neighbours are the cells to which a token may step off a wall, the nearest first.
var neighbours = [...]cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-2, 0}, {2, 0}}

// standing returns the cell of a place. If a wall fills that cell, it returns the next one on the same side as the place.
func (p *painter) standing(at view.Point) cell {
	own := p.project(at)
	if !p.isWalled(own) {
		return own
	}
	for _, by := range neighbours {
		next := cell{own.x + by.x, own.y + by.y}
		step := segment{p.spotOf(at), next.middle()}
		if p.area.Contains(next.x, next.y) && !p.isWalled(next) && !slices.ContainsFunc(p.barriers, step.meets) {
			return next
		}
	}
	return own
}

// snapped returns the metres of each cell along an axis. A cell that shows a corner stands for exactly that
// corner, so that what is drawn with the mouse meets what is there.
func (p *painter) snapped(a *axis, coordinate func(view.Point) int) func(cell int) int {
	corners := map[int]int{}
	add := func(points []view.Point) {
		for _, at := range points {
			corners[a.cell(float64(coordinate(at)))] = coordinate(at)
		}
	}
	if p.Sketch != nil {
		for _, piece := range p.Terrain {
			add(piece.Corners)
		}
		add(p.Sketch.Placed)
	}
	return func(cell int) int {
		if metres, ok := corners[cell]; ok {
			return metres
		}
		return int(math.Round(a.metres(cell)))
	}
}

func (p *painter) hasPiece(is func(view.Piece) bool) bool { return slices.ContainsFunc(p.Terrain, is) }

func (b bounds) withTerrain(terrain []view.Piece) bounds {
	for _, piece := range terrain {
		for _, at := range piece.Corners {
			b = b.with(at, piece.Radius)
		}
	}
	return b
}
