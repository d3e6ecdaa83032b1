package fight

import (
	"cmp"
	"slices"
	"sync"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// A piece is one wall, door, window or patch of cover.
type piece core.Piece

// said names the piece. One without a name goes by its place.
func (p piece) said() view.Message {
	first, last := core.Coordinates(p.Corners[0]), core.Coordinates(p.Corners[len(p.Corners)-1])
	switch {
	case p.Kind == view.Door:
		return view.Say("terrain.the_door", view.Text(p.Label))
	case p.Kind == view.Window:
		return view.Say("terrain.the_window", view.Text(p.Label))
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

func (p piece) segments() (segments []horror.Segment) {
	for i := 1; i < len(p.Corners); i++ {
		segments = append(segments, horror.Segment{A: p.Corners[i-1], B: p.Corners[i]})
	}
	return segments
}

// A ground is the terrain, arranged so that lines of sight and ways are quick to find.
type ground struct {
	walls  *horror.Walls // with the shut doors and windows
	opaque *horror.Walls // the same without the windows, which do not stop sight (12.12)
	// owners and opaqueOwners hold the piece of each of those segments.
	owners, opaqueOwners []piece
	covers               []piece
	// doorless is the walls as they would be if every door were open that is neither locked nor secret.
	doorless func() *horror.Walls
	// bare is the walls as they would be with every door and window open.
	bare func() *horror.Walls
}

func layOut(pieces core.Pieces) core.Layout {
	barriers := func(counts func(core.Piece) bool) (*horror.Walls, []piece) {
		var segments []horror.Segment
		var owners []piece
		for _, p := range pieces {
			if !p.Open && counts(p) {
				for _, s := range piece(p).segments() {
					segments, owners = append(segments, s), append(owners, piece(p))
				}
			}
		}
		return horror.NewWalls(segments), owners
	}
	later := func(counts func(core.Piece) bool) func() *horror.Walls {
		return sync.OnceValue(func() *horror.Walls {
			walls, _ := barriers(counts)
			return walls
		})
	}
	g := &ground{
		doorless: later(func(p core.Piece) bool { return !piece(p).opensFreely() }),
		bare:     later(func(p core.Piece) bool { return p.Kind == view.Wall }),
	}
	g.walls, g.owners = barriers(func(core.Piece) bool { return true })
	g.opaque, g.opaqueOwners = barriers(func(p core.Piece) bool { return p.Kind != view.Window })
	for _, p := range pieces {
		if p.Kind == view.Cover {
			g.covers = append(g.covers, piece(p))
		}
	}
	return g
}

// opensFreely reports whether the piece is a door that anyone would think to open, and could.
func (p piece) opensFreely() bool { return p.Kind == view.Door && !p.Locked && !p.Secret }

func (f fight) hasTerrain() bool { return f.Terrain != nil }

// ground must be called only if there is terrain.
func (f fight) ground() *ground { return f.Terrain.Layout().(*ground) }

// barrier returns the wall, shut door or shut window between two places that is nearest to a (7.1).
func (f fight) barrier(a, b view.Point) (piece, bool) {
	if f.hasTerrain() {
		g := f.ground()
		if i, cut := g.walls.Cut(a, b); cut {
			return g.owners[i], true
		}
	}
	return piece{}, false
}

// screen is like barrier, for what stops sight.
func (f fight) screen(a, b view.Point) (piece, bool) {
	if f.hasTerrain() {
		g := f.ground()
		if i, cut := g.opaque.Cut(a, b); cut {
			return g.opaqueOwners[i], true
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
	if way, ok := f.ground().bare().Way(from, to); ok {
		for _, stored := range f.doorsByDistance(from) {
			if door := piece(stored); !door.Open && door.liesOn(way) {
				key := "terrain.door_in_way"
				if door.Locked {
					key = "terrain.locked_in_way"
				}
				return core.Broken("7.2", key, core.Coordinates(to), door.said(), view.Text(grammar.Quote(door.Label)))
			}
		}
	}
	wall, _ := f.barrier(from, to)
	return core.Broken("7.2", "terrain.no_way", core.Coordinates(to), wall.said())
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

// doors lists the doors and the windows.
func (f fight) doors() core.Pieces {
	return slices.DeleteFunc(slices.Clone(f.Pieces()), func(p core.Piece) bool { return !p.Kind.Opens() })
}

func (f fight) doorsByDistance(from view.Point) core.Pieces {
	doors := f.doors()
	slices.SortStableFunc(doors, func(a, b core.Piece) int { return cmp.Compare(piece(a).metresFrom(from), piece(b).metresFrom(from)) })
	return doors
}
