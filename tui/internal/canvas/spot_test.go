package canvas

import "testing"

func markSample(c *Canvas) {
	c.Reset(20, 10)
	c.Mark(Rect{0, 0, 99, 5}, Spot{Kind: PaneSpot, Name: "list"})
	c.Mark(Rect{0, 1, 20, 1}, Spot{Kind: RowSpot, Index: 3})
	c.Text(0, 1, 9, "a\x1bb", Plain)
	c.MarkPlaces(Rect{-2, 5, 12, 5}, func(x int) int { return 10 * x }, func(y int) int { return -y })
	c.Fill(Rect{8, 0, 2, 2}, Plain)
	c.Box(Rect{14, 0, 6, 4}, Border, nil, nil)
	c.Mark(Rect{15, 1, 2, 1}, Spot{Kind: HintSpot, Name: "esc"})
}

func TestAt(t *testing.T) {
	c := New(0, 0)
	markSample(c)
	for name, test := range map[string]struct {
		x, y int
		want Spot
	}{
		"marked":            {0, 0, Spot{Kind: PaneSpot, Name: "list"}},
		"the latest wins":   {1, 1, Spot{Kind: RowSpot, Index: 3}},
		"ground":            {3, 7, Spot{Kind: PlaceSpot, X: 30, Y: -7}},
		"filled over":       {8, 1, Spot{}},
		"boxed over":        {14, 1, Spot{}},
		"marked inside box": {15, 1, Spot{Kind: HintSpot, Name: "esc"}},
		"never marked":      {15, 8, Spot{}},
		"off the canvas":    {20, 4, Spot{}},
	} {
		if got, ok := c.At(test.x, test.y); got != test.want || ok != (test.want != Spot{}) {
			t.Errorf("%s: got %+v, %v, want %+v", name, got, ok, test.want)
		}
	}
	if got, _ := c.KindAt(PaneSpot, 1, 1); got.Name != "list" {
		t.Errorf("under a row: got %+v", got)
	}
	if got, ok := c.KindAt(PaneSpot, 15, 1); ok {
		t.Errorf("under a box: got %+v", got)
	}
	c.Reset(20, 10)
	if got, ok := c.At(0, 0); ok {
		t.Errorf("after Reset: got %+v", got)
	}
}

func TestMarkingReusesItsMemory(t *testing.T) {
	c := New(0, 0)
	if n := testing.AllocsPerRun(5, func() { markSample(c) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
