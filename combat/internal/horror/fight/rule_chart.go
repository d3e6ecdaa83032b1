package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// survey lets the players learn the terrain that a PC has in sight (12.16). It skips a PC for whom nothing has changed.
func survey(d *core.Draft) {
	f := fight{d}
	if f.Unseen == nil || f.Setup.Building {
		return
	}
	before := read(d.Before())
	changed := f.Terrain != before.Terrain || f.flow().Dark != before.flow().Dark || f.flow().Phase != before.flow().Phase || before.Setup.Building
	for pc := range f.all {
		if !f.explores(pc) || !changed && f.Unit(pc.id) == before.Unit(pc.id) {
			continue
		}
		f.NoticeMoved(func(door core.Piece) bool { return piece(door).isWithinReach(pc) })
		if !f.scouts(pc) {
			continue
		}
		sight := horror.Disc{Centre: pc.At, Radius: f.groundSight(pc)}
		facing, walls := f.limitedTo(pc, horror.Offset(pc.Facing)), f.ground().opaque.Segments()
		f.learn(func(o horror.Outline) bool { return o.SeenFrom(sight, facing, walls) })
	}
}

// surveyOnTheWay lets the players learn the terrain that a PC sees in passing.
func (p passage) surveyOnTheWay(mover unit) {
	if !p.scouts(mover) {
		return
	}
	reach := p.groundSight(mover)
	for _, leg := range p.legs {
		facing, walls := p.limitedTo(mover, leg.Heading), leg.NearestFirst(p.walls)
		p.learn(func(o horror.Outline) bool { return o.SeenAlong(leg, reach, facing, walls) })
	}
}

// learn shows the players the pieces that are seen. Two rooms that share a side are two walls that overlap, and that side
// must not give away the room behind it. So a wall is learned by a stretch of its own, or by a shared one that is not on
// the players' map by then. Such a side goes first to the room that it is seen from.
func (f fight) learn(sees func(horror.Outline) bool) {
	var shared []core.Piece
	chart := f.Chart()
	f.Learn(func(p core.Piece) bool {
		outline := piece(p).outline()
		if seen := sees(outline); !seen || p.Kind != view.Wall {
			return seen
		}
		own := sees(outline.Without(wallsAlong(p, chart, func(other core.ChartedPiece) bool { return !other.Is(p) })))
		if !own {
			shared = append(shared, p)
		}
		return own
	})
	unmapped := func(p core.Piece) horror.Outline {
		return piece(p).outline().Without(wallsAlong(p, f.Chart(), func(other core.ChartedPiece) bool { return other.Seen }))
	}
	for _, p := range shared {
		if sees(unmapped(p).Inside(p.Corners)) {
			f.Learn(p.Is)
		}
	}
	for _, p := range shared {
		if sees(unmapped(p)) {
			f.Learn(p.Is)
		}
	}
}

// wallsAlong returns the stretches of the walls that count, as far as they are in line with one of p's.
func wallsAlong(p core.Piece, chart core.Chart, counts func(core.ChartedPiece) bool) (segments []horror.Segment) {
	own := piece(p).segments()
	for _, other := range chart {
		for i := 1; i < len(other.Corners) && other.Kind == view.Wall; i++ {
			if s := (horror.Segment{A: other.Corners[i-1], B: other.Corners[i]}); slices.ContainsFunc(own, s.InLineWith) && counts(other) {
				segments = append(segments, s)
			}
		}
	}
	return segments
}

// explores reports whether what u notices goes on the players' map.
func (f fight) explores(u unit) bool {
	return u.Side == view.PC && u.Present() && u.awake() && !f.Unit(u.id).Hidden()
}

// scouts reports whether u explores, and can see.
func (f fight) scouts(u unit) bool { return f.explores(u) && f.groundSight(u) >= 0 }

// groundSight is how far over the ground u can see, or less than 0 if it sees nothing.
func (f fight) groundSight(u unit) float64 {
	return horror.Across(u.sightRange(f.flow().Dark, horror.Vague), u.Height)
}

// limitedTo returns the direction in which u looks, or zero if it sees all round (7.3).
func (f fight) limitedTo(u unit, direction horror.Offset) horror.Offset {
	if f.looksOneWay(u) {
		return direction
	}
	return horror.Offset{}
}

func (p piece) outline() horror.Outline {
	if p.Kind == view.Cover {
		return horror.Disc{Centre: p.Corners[0], Radius: float64(p.Radius)}.Outline()
	}
	return horror.OutlineThrough(p.Corners)
}

// logPiece adds a line about a piece, which the players read only if they know the piece.
func (f fight) logPiece(p core.Piece, key string, arg view.Message) {
	if !f.Quiet && f.KnowsPiece(p) {
		f.Log(key, arg)
	} else {
		f.LogGM(key, arg)
	}
}
