package horror

import (
	"cmp"
	"slices"

	"engage/rules/plane"
)

// Step returns the place reached by going at most this many metres straight toward a goal.
func Step(p, goal plane.Point, metres float64) plane.Point {
	way := between(p, goal)
	if p == goal || metres >= way.Metres() {
		return goal
	}
	// Coordinates are rounded toward the start, so that the step is never too long.
	along := func(n int) int { return int(float64(n) * metres / way.Metres()) }
	return plane.Point{X: p.X + along(way.X), Y: p.Y + along(way.Y)}
}

// after returns the place reached by going at most this many metres along the way.
func (way Way) after(metres float64) plane.Point {
	for i := 1; i < len(way); i++ {
		length := between(way[i-1], way[i]).Metres()
		if metres < length {
			return Step(way[i-1], way[i], metres)
		}
		metres -= length
	}
	return way[len(way)-1]
}

// maxRetreat is how many metres Advance gives up in search of a place to stand.
const maxRetreat = 8

// Advance returns the move that goes at most this many metres along a shortest way. Places are whole metres,
// so where the nearest is in a wall or behind one, the move ends on another close by. It may end where it began.
func (w *Walls) Advance(way Way, metres float64) Way {
	from, goal, whole := way[0], way[len(way)-1], way.Metres()
	for retreat := range maxRetreat {
		gone := min(metres, whole) - float64(retreat)
		if gone <= 0 {
			break
		}
		for _, p := range around(way.after(gone), way.after(gone+2)) {
			if _, inside := w.At(p); inside {
				continue
			}
			move, ok := w.wayWithin(from, p, min(metres, whole))
			if !ok || p == from {
				continue
			}
			if _, nearer := w.wayWithin(p, goal, min(whole, whole-gone+3)); nearer {
				return move
			}
		}
	}
	return Way{from, from}
}

// around lists p and then its neighbours, those nearest to ahead first.
func around(p, ahead plane.Point) []plane.Point {
	places := []plane.Point{p}
	for _, o := range []Offset{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		places = append(places, plane.Point{X: p.X + o.X, Y: p.Y + o.Y})
	}
	slices.SortStableFunc(places[1:], func(a, b plane.Point) int { return cmp.Compare(between(a, ahead).Metres(), between(b, ahead).Metres()) })
	return places
}
