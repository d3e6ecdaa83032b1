package dice

import (
	"math"
	"testing"
)

func TestCutRepeat(t *testing.T) {
	for _, c := range []struct {
		text, roll string
		times      int
		fault      Fault
	}{
		{"x3 8DX", "8DX", 3, ""},
		{" ＲＥＰ２　S8dx sword", "S8dx sword", 2, ""},
		{"repeat100 1d6", "1d6", 100, ""},
		{"8dx x3", "8dx x3", 1, ""},
		{"x38dx", "x38dx", 1, ""},
		{"x0 8dx", "", 0, FaultRepeats},
		{"x99999999999999999999 8dx", "", 0, FaultRepeats},
	} {
		if times, roll, err := CutRepeat(c.text); times != c.times || roll != c.roll || faultOf(t, err) != c.fault {
			t.Errorf("%q is %d of %q, %v; want %d of %q, %q", c.text, times, roll, err, c.times, c.roll, c.fault)
		}
	}
}

func TestMultipliedDice(t *testing.T) {
	e := mustParse(t, "2d10*2-1d4*3+1")
	if r, err := e.Read([]int{4, 9, 2}); err != nil || r.Total != 21 || e.Working(r) != "[4 9]*2-[2]*3+1" {
		t.Errorf("got %s = %d, %v", e.Working(r), r.Total, err)
	}
	if _, err := ParseFormula("2d10*2"); faultOf(t, err) != FaultMisplacedDice {
		t.Errorf("a formula, which is one pool, gives %v", err)
	}
}

func TestMultipliedOddsMatchEnumeration(t *testing.T) {
	for _, text := range []string{"2d10*2", "1d2*10+1d6", "1d3*7-2d4*3+1d2-5"} {
		e := mustParse(t, text)
		want, odds := map[int]float64{e.pool.Bonus: 1}, checkWhole(t, e)
		for _, term := range e.terms {
			for range term.count {
				next := map[int]float64{}
				for total, chance := range want {
					for face := 1; face <= term.sides; face++ {
						next[total+term.sign*face*max(term.factor, 1)] += chance / float64(term.sides)
					}
				}
				want = next
			}
		}
		for total := -100; total <= 100; total++ {
			if got := odds.Chance(total); math.Abs(got-want[total]) > 1e-12 || (got == 0) != (want[total] == 0) {
				t.Errorf("%s: %d has the chance %g, want %g", text, total, got, want[total])
			}
		}
	}
}
