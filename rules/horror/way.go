package horror

import (
	"container/heap"
	"math"
	"slices"
	"sync"

	"engage/rules/plane"
)

// A Way is a move's start, each place where it bends, and its end.
type Way []plane.Point

// Metres is the way's length.
func (way Way) Metres() (metres float64) {
	for i := 1; i < len(way); i++ {
		metres += between(way[i-1], way[i]).Metres()
	}
	return metres
}

// A bend is a free end or the outside of a corner. A shortest way turns nowhere else.
type bend struct {
	at   plane.Point
	legs func() []leg // worked out when a search first gets here
}

// A leg leads straight to a bend.
type leg struct {
	to     int
	metres float64
}

func (w *Walls) findBends() (bends []bend) {
	seen := map[plane.Point]bool{}
	for _, s := range w.segments {
		for _, p := range []plane.Point{s.A, s.B} {
			if !seen[p] && jut(w.raysAt(p)) {
				bends = append(bends, bend{p, sync.OnceValue(func() []leg { return w.legsFrom(p, true) })})
			}
			seen[p] = true
		}
	}
	return bends
}

// jut reports whether the rays span less than a half turn, so that the walls stick out as a corner.
func jut(rays []Offset) bool {
	return slices.ContainsFunc(rays, func(first Offset) bool {
		return !slices.ContainsFunc(rays, func(r Offset) bool {
			return first.cross(r) < 0 || first.cross(r) == 0 && first.dot(r) < 0
		})
	})
}

func (w *Walls) legsFrom(p plane.Point, isBend bool) (legs []leg) {
	passes := func(l line) bool { return l.passes(w.segments) }
	if len(w.bends()) > fewLines {
		passes = w.fanAt(p).passes
	}
	for i, b := range w.bends() {
		if b.at != p && passes(line{from: p, to: b.at, fromBend: isBend, toBend: true}) {
			legs = append(legs, leg{i, between(p, b.at).Metres()})
		}
	}
	return legs
}

// Way returns the shortest way between two places (7.2), or false if the walls leave none.
func (w *Walls) Way(from, to plane.Point) (Way, bool) { return w.wayWithin(from, to, math.Inf(1)) }

// wayWithin gives up on ways longer than limit.
func (w *Walls) wayWithin(from, to plane.Point, limit float64) (Way, bool) {
	if (line{from: from, to: to}).passes(w.segments) {
		return Way{from, to}, between(from, to).Metres() <= limit
	}
	// The search starts from the end that sees less. If that is in a shut room, it need not go over the whole map.
	start, goal := terminus{from, w.legsFrom(from, false)}, terminus{to, w.legsFrom(to, false)}
	if len(goal.legs) < len(start.legs) {
		way := w.searchBack(goal, start, limit)
		return way, way != nil
	}
	way := w.searchBack(start, goal, limit)
	slices.Reverse(way)
	return way, way != nil
}

// A terminus is one end of a way, with the legs that lead from it.
type terminus struct {
	at   plane.Point
	legs []leg
}

// searchBack is an A* search over the bends. It returns the way from the goal back to the start, or nil.
func (w *Walls) searchBack(start, goal terminus, limit float64) Way {
	bends := w.bends()
	visits := slices.Repeat([]visit{{metres: math.Inf(1)}}, len(bends))
	for _, l := range goal.legs {
		visits[l.to].seesGoal = true
	}
	var open frontier
	follow := func(legs []leg, from int, gone float64) {
		for _, l := range legs {
			v, metres := &visits[l.to], gone+l.metres
			if v.done || metres >= v.metres {
				continue
			}
			if estimate := metres + between(bends[l.to].at, goal.at).Metres(); estimate <= limit {
				v.metres, v.previous = metres, from
				heap.Push(&open, arrival{l.to, estimate})
			}
		}
	}
	follow(start.legs, fromStart, 0)
	for len(open) > 0 {
		here := heap.Pop(&open).(arrival).bend
		switch v := &visits[here]; {
		case v.seesGoal:
			way := Way{goal.at}
			for i := here; i != fromStart; i = visits[i].previous {
				way = append(way, bends[i].at)
			}
			return append(way, start.at)
		case !v.done:
			v.done = true
			follow(bends[here].legs(), here, v.metres)
		}
	}
	return nil
}

// A visit is what a search knows of one bend.
type visit struct {
	metres   float64 // of the shortest way here so far
	previous int     // the bend before, on that way
	seesGoal bool
	done     bool
}

// An arrival is a bend that has been reached. No way through it is shorter than its estimate.
type arrival struct {
	bend     int
	estimate float64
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
