package horror

import (
	"testing"

	"pgregory.net/rapid"

	"engage/rules/plane"
)

func TestCutFromAgreesWithCut(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) plane.Point {
		return plane.Point{X: rapid.IntRange(-4, 4).Draw(t, "x"), Y: rapid.IntRange(-4, 4).Draw(t, "y")}
	})
	segment := rapid.Custom(func(t *rapid.T) Segment { return Segment{point.Draw(t, "a"), point.Draw(t, "b")} })
	rapid.Check(t, func(t *rapid.T) {
		walls, eye := NewWalls(rapid.SliceOfN(segment, 0, 6).Draw(t, "walls")), point.Draw(t, "eye")
		isCut := walls.CutFrom(eye)
		for i := range 9 * 9 {
			to := plane.Point{X: i%9 - 4, Y: i/9 - 4}
			if _, want := walls.Cut(eye, to); isCut(to) != want {
				t.Fatalf("the line to %v is cut: %v, want %v", to, !want, want)
			}
		}
	})
}
