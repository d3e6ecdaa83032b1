package fight

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// A piece is one wall, door or patch of cover.
type piece core.Piece

// said names the piece. One without a name goes by its place.
func (p piece) said() view.Message {
	first, last := coordinates(p.Corners[0]), coordinates(p.Corners[len(p.Corners)-1])
	switch {
	case p.Kind == view.Door:
		return view.Say("terrain.the_door", view.Text(p.Label))
	case p.Label != "":
		return view.Text(p.Label)
	case p.Kind == view.Cover:
		return view.Say("terrain.the_cover", first)
	case p.Corners[0] == p.Corners[len(p.Corners)-1]:
		return view.Say("terrain.the_walls", first)
	case len(p.Corners) > 2: // its ends alone would describe a straight wall that is not there
		return view.Say("terrain.the_bent_wall", first, last)
	}
	return view.Say("terrain.the_wall", first, last)
}

// coordinates writes a place with its y even if that is 0, since "the wall from 4 to 9" would not read as two places.
func coordinates(p view.Point) view.Message { return view.Text(fmt.Sprintf("%d,%d", p.X, p.Y)) }

func (p piece) segments() (segments []horror.Segment) {
	for i := 1; i < len(p.Corners); i++ {
		segments = append(segments, horror.Segment{A: p.Corners[i-1], B: p.Corners[i]})
	}
	return segments
}

// A ground is the terrain, arranged so that lines of sight and ways are quick to find.
type ground struct {
	walls  *horror.Walls // with the shut doors
	owners []piece       // of each of the walls' segments
	covers []piece
	// doorless is the walls as they would be with every door open.
	doorless func() *horror.Walls
}

func layOut(pieces core.Pieces) core.Layout {
	g := &ground{}
	var all, fixed []horror.Segment
	for _, stored := range pieces {
		p := piece(stored)
		if p.Kind == view.Cover {
			g.covers = append(g.covers, p)
		}
		if p.Open {
			continue
		}
		for _, s := range p.segments() {
			all, g.owners = append(all, s), append(g.owners, p)
			if p.Kind == view.Wall {
				fixed = append(fixed, s)
			}
		}
	}
	g.walls = horror.NewWalls(all)
	g.doorless = sync.OnceValue(func() *horror.Walls { return horror.NewWalls(fixed) })
	return g
}

func (f fight) hasTerrain() bool { return f.Terrain != nil }

// ground must be called only if there is terrain.
func (f fight) ground() *ground { return f.Terrain.Layout().(*ground) }

// barrier returns the wall or shut door between two places that is nearest to a (7.1).
func (f fight) barrier(a, b view.Point) (piece, bool) {
	if f.hasTerrain() {
		g := f.ground()
		if i, cut := g.walls.Cut(a, b); cut {
			return g.owners[i], true
		}
	}
	return piece{}, false
}

// wallAt returns the wall or shut door that a place is in. No barrier cuts such a place off from either side.
func (f fight) wallAt(p view.Point) (piece, bool) {
	if f.hasTerrain() {
		g := f.ground()
		if i, inside := g.walls.At(p); inside {
			return g.owners[i], true
		}
	}
	return piece{}, false
}

// way returns the start, the bends and the end of the shortest way round walls and shut doors (7.2).
// It hugs them, so a place on it may be in a wall (see wallAt), though the mover is only ever on one side.
func (f fight) way(from, to view.Point) ([]view.Point, bool) {
	if !f.hasTerrain() {
		return []view.Point{from, to}, true
	}
	way, ok := f.ground().walls.Way(from, to)
	return way, ok
}

// noWay is the refusal of a move to a place that is walled off. It names a door that would help, if there is one.
func (f fight) noWay(from, to view.Point) *view.Refusal {
	if way, ok := f.ground().doorless().Way(from, to); ok {
		for _, stored := range f.doorsByDistance(from) {
			if door := piece(stored); !door.Open && door.liesOn(way) {
				return core.Broken("7.2", "terrain.door_in_way", coordinates(to), door.said(), view.Text(grammar.Quote(door.Label)))
			}
		}
	}
	wall, _ := f.barrier(from, to)
	return core.Broken("7.2", "terrain.no_way", coordinates(to), wall.said())
}

// liesOn reports whether a way goes through a door, or touches one of its posts.
func (p piece) liesOn(way horror.Way) bool {
	door := p.segments()[0]
	for i := 1; i < len(way); i++ {
		if door.Meets(horror.Segment{A: way[i-1], B: way[i]}) {
			return true
		}
	}
	return false
}

// metresFrom is the distance to the piece's nearest point, or to the centre of cover.
func (p piece) metresFrom(at view.Point) float64 {
	least := at.To(p.Corners[0])
	for i := 1; i < len(p.Corners); i++ {
		least = min(least, offset(p.Corners[i-1], at).Closest(offset(p.Corners[i-1], p.Corners[i])))
	}
	return least
}

func (f fight) doors() core.Pieces {
	return slices.DeleteFunc(slices.Clone(f.Pieces()), func(p core.Piece) bool { return p.Kind != view.Door })
}

func (f fight) doorsByDistance(from view.Point) core.Pieces {
	doors := f.doors()
	slices.SortStableFunc(doors, func(a, b core.Piece) int { return cmp.Compare(piece(a).metresFrom(from), piece(b).metresFrom(from)) })
	return doors
}
