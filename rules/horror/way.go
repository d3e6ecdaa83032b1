package horror

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
	"sync"
)

// A Way is a move's start, each place where it bends, and its end.
type Way []Point

// Metres is the way's length.
func (way Way) Metres() (metres float64) {
	for i := 1; i < len(way); i++ {
		metres += way[i-1].to(way[i]).Metres()
	}
	return metres
}

// A bend is a free end or the outside of a corner. A shortest way turns nowhere else.
type bend struct {
	at   Point
	legs func() []leg // worked out when a search first gets here
}

// A leg leads straight from one bend to another.
type leg struct {
	to     int
	metres float64
}

func (w *Walls) findBends() (bends []bend) {
	seen := map[Point]bool{}
	for _, s := range w.segments {
		for _, p := range []Point{s.A, s.B} {
			if !seen[p] && jut(w.raysAt(p)) {
				bends = append(bends, bend{p, sync.OnceValue(func() []leg { return w.legsFrom(p) })})
			}
			seen[p] = true
		}
	}
	return bends
}

// jut reports whether rays span less than a half turn.
func jut(rays []Offset) bool {
	return slices.ContainsFunc(rays, func(first Offset) bool {
		return !slices.ContainsFunc(rays, func(r Offset) bool {
			return first.cross(r) < 0 || first.cross(r) == 0 && first.dot(r) < 0
		})
	})
}

func (w *Walls) legsFrom(p Point) (legs []leg) {
	for i, b := range w.bends() {
		if b.at != p && w.passes(line{from: p, to: b.at, fromBend: true, toBend: true}) {
			legs = append(legs, leg{i, p.to(b.at).Metres()})
		}
	}
	return legs
}

// Way returns the shortest way between two places (7.2), or false if the walls leave none.
func (w *Walls) Way(from, to Point) (Way, bool) { return w.wayWithin(from, to, math.Inf(1)) }

// wayWithin is an A* search over the bends, which gives up on ways longer than limit.
func (w *Walls) wayWithin(from, to Point, limit float64) (Way, bool) {
	if w.passes(line{from: from, to: to}) {
		return Way{from, to}, from.to(to).Metres() <= limit
	}
	bends := w.bends()
	open, visits := make(frontier, 0, len(bends)), make([]visit, len(bends))
	for i, b := range bends {
		metres := from.to(b.at).Metres()
		visits[i] = visit{offered: math.Inf(1), left: b.at.to(to).Metres()}
		if b.at != from && metres+visits[i].left <= limit {
			open = append(open, arrival{i, fromStart, metres, metres + visits[i].left})
		}
	}
	heap.Init(&open)
	for len(open) > 0 {
		a := heap.Pop(&open).(arrival)
		at := bends[a.bend].at
		// Most first legs are never taken, so each is tested only now.
		if visits[a.bend].done || a.previous == fromStart && !w.passes(line{from: from, to: at, toBend: true}) {
			continue
		}
		visits[a.bend].done, visits[a.bend].previous = true, a.previous
		if at != to && w.passes(line{from: at, to: to, fromBend: true}) {
			way := Way{to}
			for i := a.bend; i != fromStart; i = visits[i].previous {
				way = append(way, bends[i].at)
			}
			way = append(way, from)
			slices.Reverse(way)
			return way, true
		}
		for _, l := range bends[a.bend].legs() {
			if v, metres := &visits[l.to], a.metres+l.metres; !v.done && metres < v.offered && metres+v.left <= limit {
				v.offered = metres
				heap.Push(&open, arrival{l.to, a.bend, metres, metres + v.left})
			}
		}
	}
	return nil, false
}

// A visit is what a search knows of one bend.
type visit struct {
	offered  float64 // the shortest arrival so far from another bend
	left     float64 // in a straight line to the goal
	done     bool
	previous int
}

// An arrival is one way of getting to a bend. No way through it is shorter than its estimate.
type arrival struct {
	bend, previous   int
	metres, estimate float64
}

// fromStart stands for the previous bend of a way's first one.
const fromStart = -1

// A frontier is a heap of arrivals.
type frontier []arrival

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].estimate < f[j].estimate }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(a any)        { *f = append(*f, a.(arrival)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// Step returns the place reached by going at most this many metres straight toward a goal.
func (p Point) Step(goal Point, metres float64) Point {
	way := p.to(goal)
	if p == goal || metres >= way.Metres() {
		return goal
	}
	// Coordinates are rounded toward the start, so that the step is never too long.
	along := func(n int) int { return int(float64(n) * metres / way.Metres()) }
	return Point{p.X + along(way.X), p.Y + along(way.Y)}
}

// after returns the place reached by going at most this many metres along the way.
func (way Way) after(metres float64) Point {
	for i := 1; i < len(way); i++ {
		length := way[i-1].to(way[i]).Metres()
		if metres < length {
			return way[i-1].Step(way[i], metres)
		}
		metres -= length
	}
	return way[len(way)-1]
}

// maxRetreat is how many metres Advance gives up in search of a place to stand.
const maxRetreat = 8

// Advance returns the move that goes at most this many metres along a shortest way. Places are whole metres,
// so where the nearest is in a wall or behind one, the move ends on another close by. It may not get anywhere.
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
func around(p, ahead Point) []Point {
	places := []Point{p}
	for _, o := range []Offset{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		places = append(places, Point{p.X + o.X, p.Y + o.Y})
	}
	slices.SortStableFunc(places[1:], func(a, b Point) int { return cmp.Compare(a.to(ahead).Metres(), b.to(ahead).Metres()) })
	return places
}
