package horror_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"engage/rules/horror"
	"engage/rules/plane"
)

func everywhere(from plane.Point) horror.Disc { return horror.Disc{Centre: from, Radius: math.Inf(1)} }

func TestAWayAlongAWallIsOnOneSideOfIt(t *testing.T) {
	corners := []plane.Point{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}, {X: 0, Y: 10}}
	var room []horror.Segment
	for i, p := range corners {
		room = append(room, horror.Segment{A: p, B: corners[(i+1)%len(corners)]})
	}
	alongTheWall := horror.Legs([]plane.Point{{X: -1, Y: 5}, {X: 0, Y: 0}, {X: 10, Y: 0}, {X: 11, Y: 5}})[1]
	for eye, want := range map[plane.Point]bool{{X: 5, Y: 5}: false, {X: 5, Y: -5}: true} {
		if _, seen := alongTheWall.FirstSeen(everywhere(eye), horror.Offset{}, room, nil); seen != want {
			t.Errorf("seen from %v: %t", eye, seen)
		}
	}
}

func TestAGlimpseBetweenWholeMetresCounts(t *testing.T) {
	slit := []horror.Segment{{A: plane.Point{X: -90, Y: 9}, B: plane.Point{X: 0, Y: 9}}, {A: plane.Point{X: 1, Y: 9}, B: plane.Point{X: 90, Y: 9}}}
	leg := horror.Legs([]plane.Point{{X: -20, Y: 10}, {X: 21, Y: 10}})[0]
	share, seen := leg.FirstSeen(everywhere(plane.Point{X: -1, Y: 0}), horror.Offset{}, slit, nil)
	if x := -20 + 41*share; !seen || math.Abs(x-1.0/9) > 1e-9 {
		t.Errorf("seen %t at x = %f", seen, x)
	}
}

// TestFirstSeenAgreesWithLines walks a leg in small steps, on a map that is enlarged to make them whole metres.
func TestFirstSeenAgreesWithLines(t *testing.T) {
	const steps = 997
	rapid.Check(t, func(t *rapid.T) {
		place := func() plane.Point {
			return plane.Point{X: steps * rapid.IntRange(-9, 9).Draw(t, "x"), Y: steps * rapid.IntRange(-9, 9).Draw(t, "y")}
		}
		eye, from, to, facing := place(), place(), place(), horror.Offset(place())
		cross := func(a, b, c plane.Point) int { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }
		var segments []horror.Segment
		for range 4 {
			if s := (horror.Segment{A: place(), B: place()}); cross(from, to, s.A) != 0 && cross(from, to, s.B) != 0 {
				segments = append(segments, s)
			}
		}
		if from == to {
			return
		}
		walls, cover := horror.NewWalls(segments), place()
		share, seen := horror.Legs([]plane.Point{from, to})[0].
			FirstSeen(horror.Disc{Centre: eye, Radius: 12 * steps}, facing, segments, []horror.Disc{{Centre: cover, Radius: 3 * steps}})
		visible := func(step int) bool {
			p := plane.Point{X: from.X + (to.X-from.X)/steps*step, Y: from.Y + (to.Y-from.Y)/steps*step}
			_, cut := walls.Cut(eye, p)
			return !cut && p.To(eye) <= 12*steps && p.To(cover) > 3*steps && horror.Offset{X: p.X - eye.X, Y: p.Y - eye.Y}.InView(facing)
		}
		for step := 1; step < steps; step++ {
			if visible(step) && (!seen || share > float64(step)/steps) {
				t.Fatalf("step %d is in view, but got %f, %t", step, share, seen)
			}
		}
		if next := int(share*steps+1e-6) + 1; seen && next < steps && !visible(next) && !visible(next-1) {
			t.Skip("a glimpse between two steps")
		}
	})
}
