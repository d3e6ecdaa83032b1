package fight

import (
	"math"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// These limit how much a wayfinder remembers.
const (
	maxStrides  = 1 << 15
	maxOpenings = 1 << 9
)

// A wayfinder remembers ways, and the terrain that each opened door leaves, since both recur in every fight and are slow to work out.
type wayfinder struct {
	strides  map[errand]stride
	openings map[opening]*core.Terrain
}

type errand struct {
	terrain    *core.Terrain
	from, goal view.Point
	pace       float64
}

// A stride is what one move action does on the way to a goal: it opens a door, or else goes to a place.
type stride struct {
	door     string
	to       view.Point
	possible bool
}

type opening struct {
	terrain *core.Terrain
	door    string
}

func newWayfinder() wayfinder {
	return wayfinder{map[errand]stride{}, map[opening]*core.Terrain{}}
}

// next returns the next stride. It reports false if the walls leave no way even with every door open.
func (w wayfinder) next(f fight, from, goal view.Point, pace float64) (stride, bool) {
	if !f.hasTerrain() {
		return stride{to: stepToward(from, goal, pace)}, true
	}
	e := errand{f.Terrain, from, goal, pace}
	s, known := w.strides[e]
	if !known {
		if len(w.strides) >= maxStrides {
			clear(w.strides)
		}
		s = f.firstStride(e)
		w.strides[e] = s
	}
	return s, s.possible
}

// firstStride follows the way that would be shortest with every door open, as far as the first shut door.
func (f fight) firstStride(e errand) stride {
	walls := f.ground().doorless()
	way, open := walls.Way(e.from, e.goal)
	if !open {
		return stride{}
	}
	door, metres := f.firstShutDoor(way)
	if metres > doorReach {
		way = walls.Advance(way, min(e.pace, metres-horror.MeleeReach))
		if to := way[len(way)-1]; to != e.from || metres > e.pace+doorReach {
			return stride{to: to, possible: true}
		}
	}
	return stride{door: door, possible: true}
}

// firstShutDoor returns a door's name and how far along the way it is, which is infinitely far if there is none.
func (f fight) firstShutDoor(way horror.Way) (name string, metres float64) {
	metres = math.Inf(1)
	for i := 1; i < len(way) && name == ""; i++ {
		from, leg := way[i-1], way[i-1:i+1]
		for _, stored := range f.Pieces() {
			if door := piece(stored); door.opensFreely() && !door.Open && door.liesOn(leg) {
				if along := way[:i].Metres() + door.metresFrom(from); along < metres {
					name, metres = door.Label, along
				}
			}
		}
	}
	return name, metres
}

// approach spends a move action on getting to a place.
func (p *policy) approach(f fight, u unit, goal view.Point) bool {
	s, ok := p.ways.next(f, u.At, goal, u.pace(false))
	if s.door == "" {
		return ok && s.to != u.At && p.Try(u.id, "move", core.FormatPoint(s.to))
	}
	if !p.Try(u.id, "spend", string(moveAction)) {
		return false
	}
	if p.Try(0, "door", grammar.Quote(s.door), string(opened)) {
		p.State = p.ways.share(p.State, opening{f.Terrain, s.door})
	}
	return true
}

// share returns s with the terrain that opening the same door led to in an earlier fight, since that is laid out already.
func (w wayfinder) share(s *core.State, o opening) *core.State {
	if len(w.openings) >= maxOpenings {
		clear(w.openings)
	}
	if w.openings[o] == nil {
		w.openings[o] = s.Terrain
	}
	d := s.Draft()
	d.Terrain = w.openings[o]
	return d.Commit()
}
