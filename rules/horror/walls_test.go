package horror

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"engage/rules/plane"
)

// chain joins x, y pairs into segments.
func chain(xy ...int) (segments []Segment) {
	for i := 2; i < len(xy); i += 2 {
		segments = append(segments, Segment{plane.Point{X: xy[i-2], Y: xy[i-1]}, plane.Point{X: xy[i], Y: xy[i+1]}})
	}
	return segments
}

func TestRule7_1WhatCutsALine(t *testing.T) {
	const none, far = -1, 1_000_000
	for name, c := range map[string]struct {
		walls []Segment
		want  int // for the line from 0,0 to 10,0
	}{
		"a wall across it":                {chain(5, -1, 5, 1), 0},
		"the nearer of two":               {slices.Concat(chain(7, -1, 7, 1), chain(3, -1, 3, 1)), 1},
		"a wall beyond it":                {chain(11, -1, 11, 1), none},
		"a free end":                      {chain(5, 0, 5, 3), none},
		"two free ends with a gap":        {slices.Concat(chain(5, 0, 5, 3), chain(6, 0, 6, -3)), none},
		"a joint":                         {chain(5, -3, 5, 0, 6, 3), 1},
		"a joint of two pieces":           {slices.Concat(chain(5, 3, 5, 0), chain(5, -3, 5, 0)), 1},
		"the outside of a corner":         {chain(4, 3, 5, 0, 6, 3), none},
		"two corners that meet":           {slices.Concat(chain(4, 3, 5, 0, 6, 3), chain(4, -3, 5, 0, 6, -3)), 2},
		"a wall along it":                 {chain(2, 0, 8, 0), none},
		"the face of a room":              {chain(2, 3, 2, 0, 8, 0, 8, 3), none},
		"a dog-leg along it":              {chain(2, 3, 2, 0, 8, 0, 8, -3), 2},
		"T-junctions on both sides":       {slices.Concat(chain(1, 0, 9, 0), chain(3, 0, 3, 2), chain(6, 0, 6, -2)), 2},
		"the wall in which it starts":     {chain(0, -3, 0, 3), none},
		"the joint in which it ends":      {chain(10, -3, 10, 0, 10, 3), none},
		"a wall of no length":             {chain(5, 0, 5, 0), none},
		"a wall as long as the whole map": {chain(-far, -far, far, far-1), 0},
	} {
		if got, _ := NewWalls(c.walls).Cut(plane.Point{}, plane.Point{X: 10, Y: 0}); got != c.want {
			t.Errorf("%s: segment %d cuts it, want %d", name, got, c.want)
		}
	}
}

func TestRule7_2Ways(t *testing.T) {
	room := chain(0, 0, 10, 0, 10, 10, 0, 10, 0, 0)
	for name, c := range map[string]struct {
		walls    []Segment
		from, to plane.Point
		want     Way
	}{
		"in the open":               {nil, plane.Point{X: 0, Y: 0}, plane.Point{X: 3, Y: 4}, Way{{X: 0, Y: 0}, {X: 3, Y: 4}}},
		"round the nearer end":      {chain(5, -9, 5, 2), plane.Point{X: 0, Y: 0}, plane.Point{X: 10, Y: 0}, Way{{X: 0, Y: 0}, {X: 5, Y: 2}, {X: 10, Y: 0}}},
		"along the face of a room":  {room, plane.Point{X: -2, Y: 3}, plane.Point{X: 12, Y: 3}, Way{{X: -2, Y: 3}, {X: 0, Y: 0}, {X: 10, Y: 0}, {X: 12, Y: 3}}},
		"not in by a corner":        {room, plane.Point{X: -2, Y: -2}, plane.Point{X: 2, Y: 2}, nil},
		"not through a T-junction":  {slices.Concat(room, chain(5, 0, 5, 10)), plane.Point{X: 4, Y: 1}, plane.Point{X: 6, Y: 1}, nil},
		"not through a crossing":    {slices.Concat(chain(-1, 0, 11, 0), chain(0, -1, 6, 10), chain(10, -1, 4, 10)), plane.Point{X: 5, Y: 2}, plane.Point{X: 5, Y: 20}, nil},
		"out of a wall, either way": {room, plane.Point{X: 10, Y: 5}, plane.Point{X: 12, Y: 5}, Way{{X: 10, Y: 5}, {X: 12, Y: 5}}},
	} {
		if got, _ := NewWalls(c.walls).Way(c.from, c.to); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWhatIsInAWall(t *testing.T) {
	w := NewWalls(chain(0, 0, 4, 0, 4, 4))
	for p, want := range map[plane.Point]bool{{X: 0, Y: 0}: false, {X: 2, Y: 0}: true, {X: 4, Y: 0}: true, {X: 4, Y: 4}: false, {X: 2, Y: 1}: false, {X: 5, Y: 0}: false} {
		if _, got := w.At(p); got != want {
			t.Errorf("%v is in a wall: %t", p, got)
		}
	}
}

func TestBreach(t *testing.T) {
	wall := []plane.Point{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}}
	for gap, want := range map[Segment][][]plane.Point{
		{plane.Point{X: 6, Y: 0}, plane.Point{X: 4, Y: 0}}:    {{{X: 0, Y: 0}, {X: 4, Y: 0}}, {{X: 6, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}}},
		{plane.Point{X: -2, Y: 0}, plane.Point{X: 2, Y: 0}}:   {{{X: 2, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}}},
		{plane.Point{X: 10, Y: 0}, plane.Point{X: 10, Y: 12}}: {{{X: 0, Y: 0}, {X: 10, Y: 0}}},
		{plane.Point{X: 10, Y: 0}, plane.Point{X: 12, Y: 0}}:  {wall},
		{plane.Point{X: 5, Y: -1}, plane.Point{X: 5, Y: 1}}:   {wall},
	} {
		if got := Breach(wall, gap); !reflect.DeepEqual(got, want) {
			t.Errorf("%v leaves %v, want %v", gap, got, want)
		}
	}
}

func TestADoorOpensASlantingWall(t *testing.T) {
	room, inside, outside := []plane.Point{{X: 0, Y: 0}, {X: 14, Y: 6}, {X: 8, Y: 20}, {X: -6, Y: 14}, {X: 0, Y: 0}}, plane.Point{X: 4, Y: 10}, plane.Point{X: 9, Y: -9}
	for x := range 13 {
		onWall := func(x int) plane.Point { return plane.Point{X: x, Y: (6*x + 7) / 14} }
		door := Segment{onWall(x), onWall(x + 2)}
		var walls []Segment
		for _, run := range Breach(room, door) {
			for i := 1; i < len(run); i++ {
				walls = append(walls, Segment{run[i-1], run[i]})
			}
		}
		if _, open := NewWalls(walls).Way(outside, inside); !open {
			t.Errorf("the door %v opens on a wall", door)
		}
		if _, open := NewWalls(append(walls, door)).Way(outside, inside); open {
			t.Errorf("there is a way round the shut door %v", door)
		}
	}
}

// The random maps are tiny, so that nearly everything touches something.
const mapSize = 7

func randomPoint(r *rand.Rand) plane.Point {
	return plane.Point{X: r.IntN(mapSize), Y: r.IntN(mapSize)}
}

// randomTrips yields maps, each with two places that are on no segment.
func randomTrips(n int, try func(segments []Segment, w *Walls, from, to plane.Point)) {
	r := rand.New(rand.NewPCG(7, 2))
	for n > 0 {
		var segments []Segment
		for range 1 + r.IntN(7) {
			s := Segment{randomPoint(r), randomPoint(r)}
			if len(segments) > 0 && r.IntN(2) == 0 {
				s.A = segments[r.IntN(len(segments))].B
			}
			if r.IntN(2) == 0 {
				s.B.X = s.A.X
			}
			if s.A != s.B {
				segments = append(segments, s)
			}
		}
		from, to := randomPoint(r), randomPoint(r)
		if !slices.ContainsFunc(segments, func(s Segment) bool { return s.Holds(from) || s.Holds(to) }) {
			try(segments, NewWalls(segments), from, to)
			n--
		}
	}
}

func TestWaysAreSound(t *testing.T) {
	randomTrips(5000, func(segments []Segment, w *Walls, from, to plane.Point) {
		_, cut := w.Cut(from, to)
		_, cutBack := w.Cut(to, from)
		way, ok := w.Way(from, to)
		back, okBack := w.Way(to, from)
		if cut != cutBack || ok != okBack || math.Abs(way.Metres()-back.Metres()) > 1e-9 {
			t.Fatalf("%v: there %v (cut: %t), back %v (cut: %t)", segments, way, cut, back, cutBack)
		}
		if ok && (way[0] != from || way[len(way)-1] != to || way.Metres() < between(from, to).Metres() || cut != (len(way) > 2)) {
			t.Fatalf("%v: from %v to %v by %v", segments, from, to, way)
		}
		for i := 1; i < len(way); i++ {
			if _, cut := w.Cut(way[i-1], way[i]); cut {
				t.Fatalf("%v: %v crosses a wall", segments, way)
			}
		}
	})
}

// bruteForce knows nothing of sides or joints. It magnifies the map, and searches among the places all round
// each end of a segment, by lines that touch no wall at all.
func bruteForce(segments []Segment, from, to plane.Point) float64 {
	const scale, margin = 100_000, 40
	grow := func(p plane.Point) plane.Point { return plane.Point{X: p.X * scale, Y: p.Y * scale} }
	places := []plane.Point{grow(from), grow(to)}
	var walls []Segment
	for _, s := range segments {
		walls = append(walls, Segment{grow(s.A), grow(s.B)})
		for _, end := range []plane.Point{grow(s.A), grow(s.B)} {
			for turn := range 12 {
				sin, cos := math.Sincos(0.1 + float64(turn)*math.Pi/6)
				if p := (plane.Point{X: end.X + int(margin*cos), Y: end.Y + int(margin*sin)}); !slices.Contains(places, p) {
					places = append(places, p)
				}
			}
		}
	}
	metres, done := slices.Repeat([]float64{math.Inf(1)}, len(places)), make([]bool, len(places))
	for at := 0; at >= 0; {
		metres[0], done[at] = 0, true
		next := -1
		for i, p := range places {
			if via := metres[at] + between(places[at], p).Metres(); via < metres[i] && !slices.ContainsFunc(walls, Segment{places[at], p}.Meets) {
				metres[i] = via
			}
			if !done[i] && !math.IsInf(metres[i], 1) && (next < 0 || metres[i] < metres[next]) {
				next = i
			}
		}
		at = next
	}
	return metres[1] / scale
}

func TestWaysAgreeWithBruteForce(t *testing.T) {
	var bent, walledOff int
	randomTrips(5000, func(segments []Segment, w *Walls, from, to plane.Point) {
		way, ok := w.Way(from, to)
		want := bruteForce(segments, from, to)
		if ok == math.IsInf(want, 1) || ok && math.Abs(way.Metres()-want) > 0.01 {
			t.Fatalf("%v: from %v to %v by %v is %.3f m, want %.3f", segments, from, to, way, way.Metres(), want)
		}
		if !ok {
			walledOff++
		} else if len(way) > 2 {
			bent++
		}
	})
	if bent < 100 || walledOff < 10 {
		t.Errorf("only %d ways bent, and %d places were walled off", bent, walledOff)
	}
}

func TestAdvanceKeepsToItsPaceAndItsSide(t *testing.T) {
	var trips, stuck int
	randomTrips(5000, func(segments []Segment, w *Walls, from, to plane.Point) {
		way, ok := w.Way(from, to)
		if !ok || way.Metres() < 5 {
			return
		}
		const pace = 4.5
		move := w.Advance(way, pace)
		end := move[len(move)-1]
		rest, ok := w.Way(end, to)
		if _, inside := w.At(end); inside || !ok || move[0] != from || move.Metres() > pace || rest.Metres() > way.Metres() {
			t.Fatalf("%v: along %v by %v, which leaves %v", segments, way, move, rest)
		}
		trips++
		if end == from {
			stuck++
		}
	})
	if stuck*50 > trips {
		t.Errorf("%d of %d moves got nowhere", stuck, trips)
	}
}

// maze is 200 loose segments, which have the most bends, round a sealed room at 50,50 with a bend inside it.
func maze() []Segment {
	r := rand.New(rand.NewPCG(1, 1))
	segments := chain(48, 48, 52, 48, 52, 52, 48, 52, 48, 48, 49, 49)
	for len(segments) < 200 {
		x, y := r.IntN(100), r.IntN(100)
		segments = append(segments, chain(x, y, x+r.IntN(13)-6, y+r.IntN(13)-6)...)
	}
	return segments
}

func TestWallsServeManyReaders(t *testing.T) {
	want, _ := NewWalls(maze()).Way(plane.Point{X: -1, Y: -1}, plane.Point{X: 101, Y: 101})
	w := NewWalls(maze())
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if got, ok := w.Way(plane.Point{X: -1, Y: -1}, plane.Point{X: 101, Y: 101}); !ok || !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	readers.Wait()
}

func BenchmarkWay(b *testing.B) {
	segments := maze()
	for name, to := range map[string]plane.Point{"across": {X: 101, Y: 101}, "walled off": {X: 50, Y: 50}} {
		b.Run(name, func(b *testing.B) {
			w := NewWalls(segments)
			for b.Loop() {
				w.Way(plane.Point{X: -1, Y: -1}, to)
			}
		})
		b.Run(name+", first", func(b *testing.B) {
			for b.Loop() {
				NewWalls(segments).Way(plane.Point{X: -1, Y: -1}, to)
			}
		})
	}
}
