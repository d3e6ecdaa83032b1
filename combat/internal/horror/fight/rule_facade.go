package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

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
