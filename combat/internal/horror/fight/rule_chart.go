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

// A facade is what the players take for one piece. A secret door and the wall around it make a single one (12.12).
type facade struct {
	core.ChartedPiece
	parts []int // indexes into the chart
}

// knownPieces returns the pieces as the players last saw them, with no sign of a secret door or of a lock. An unseen door
// or window between walls that they know passes for wall, since a gap would look like a way through.
func knownPieces(chart core.Chart) (known core.Pieces) {
	seen := slices.DeleteFunc(facades(chart), func(each facade) bool { return !each.Seen })
	endsWall := func(post view.Point) bool {
		return slices.ContainsFunc(seen, func(w facade) bool {
			return w.Kind == view.Wall && (w.Corners[0] == post || w.Corners[len(w.Corners)-1] == post)
		})
	}
	for i, door := range chart {
		if door.Kind.Opens() && !door.Seen && !door.Secret && endsWall(door.Corners[0]) && endsWall(door.Corners[1]) {
			seen = walledUp(seen, door, i)
		}
	}
	for _, each := range seen {
		each.Locked, each.Open = false, each.Open != each.Moved
		known = append(known, each.Piece)
	}
	return known
}

func facades(chart core.Chart) (all []facade) {
	for i, p := range chart {
		if !p.Secret {
			all = append(all, facade{p, []int{i}})
		}
	}
	for i, door := range chart {
		if !door.Secret {
			continue
		}
		gap := piece(door.Piece).segments()[0]
		if at := slices.IndexFunc(all, func(w facade) bool { return w.Kind == view.Wall && gap.LiesIn(w.Corners) }); at >= 0 {
			all[at].parts = append(all[at].parts, i)
		} else {
			all = walledUp(all, door, i)
		}
	}
	return all
}

// walledUp adds a wall in the place of a door, which has this index in the chart.
func walledUp(all []facade, door core.ChartedPiece, index int) []facade {
	wall := core.ChartedPiece{Piece: core.Piece{Kind: view.Wall, Corners: door.Corners}, Seen: door.Seen}
	all = append(all, facade{wall, []int{index}})
	at := len(all) - 1
	for _, post := range door.Corners {
		all, at = joinAt(all, at, post)
	}
	return all
}

// joinAt merges a wall with the one that runs straight on from its end at post, since a corner there would give the door
// away. It returns the merged wall's index.
func joinAt(all []facade, at int, post view.Point) ([]facade, int) {
	if c := all[at].Corners; len(c) > 3 && c[0] == post && c[len(c)-1] == post && (horror.Segment{A: c[1], B: c[len(c)-2]}).Holds(post) {
		all[at].Corners = append(slices.Clone(c[1:len(c)-1]), c[1])
		return all, at
	}
	for i, other := range all {
		if i == at || other.Kind != view.Wall {
			continue
		}
		first, second := min(i, at), max(i, at)
		a, b := all[first], all[second]
		corners, ok := joined(a.Corners, b.Corners, post)
		if ok && (a.Label == b.Label || b.Label == "") {
			all[first].Corners, all[first].Seen, all[first].parts = corners, a.Seen || b.Seen, slices.Concat(a.parts, b.parts)
			return slices.Delete(all, second, second+1), first
		}
	}
	return all, at
}

// joined returns two runs of corners as one, in the direction of the first, if they meet end to end at post in a straight line.
func joined(a, b []view.Point, post view.Point) ([]view.Point, bool) {
	reversed := func(corners []view.Point) []view.Point {
		corners = slices.Clone(corners)
		slices.Reverse(corners)
		return corners
	}
	for _, runs := range [][2][]view.Point{{a, b}, {a, reversed(b)}, {b, a}, {reversed(b), a}} {
		head, tail, last := runs[0], runs[1], len(runs[0])-1
		if head[last] == post && tail[0] == post && (horror.Segment{A: head[last-1], B: tail[1]}).Holds(post) {
			return slices.Concat(head[:last], tail[1:]), true
		}
	}
	return nil, false
}

// uncover makes a secret door a plain one. If it is shown to the players, they know it where they knew the wall that it
// passed for. Otherwise it passes for that wall until they see it.
func uncover(chart core.Chart, door int, shown bool) core.Chart {
	for _, each := range facades(chart) {
		if each.Seen && slices.Contains(each.parts, door) {
			for _, part := range each.parts {
				chart[part].Seen = true
			}
		}
	}
	chart[door].Secret, chart[door].Seen = false, chart[door].Seen && shown
	return withDoorway(chart, piece(chart[door].Piece))
}
