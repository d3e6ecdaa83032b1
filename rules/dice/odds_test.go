package dice

import (
	"math"
	"testing"
)

func mustOdds(t testing.TB, e Expr) Distribution {
	t.Helper()
	d, err := e.Odds()
	if err != nil {
		t.Fatalf("odds of %v: %v", e, err)
	}
	return d
}

// checkWhole holds a distribution to adding up to 1, with AtLeast as its running total.
func checkWhole(t testing.TB, e Expr) Distribution {
	t.Helper()
	d := mustOdds(t, e)
	tail := 0.0
	for total := d.Max() + 1; total >= d.Min(); total-- {
		tail += d.Chance(total)
		if d.Chance(total) < 0 || d.AtLeast(total) > 1 || !(math.Abs(d.AtLeast(total)-tail) < 1e-11) {
			t.Fatalf("%v at %d: chance %g, at least %g, running total %g", e, total, d.Chance(total), d.AtLeast(total), tail)
		}
	}
	return d
}

// enumerate scores every sequence of up to depth d10 faces. It returns the chance of each total and
// of a fumble, and the chance of the longer sequences that it left out.
func enumerate(t *testing.T, e Expr, depth int) (chances map[int]float64, fumble, unseen float64) {
	chances = map[int]float64{}
	var visit func(faces []int, chance float64)
	visit = func(faces []int, chance float64) {
		r, err := e.Read(faces)
		switch {
		case err == nil && r.Fumble:
			fumble += chance
			fallthrough
		case err == nil:
			chances[r.Total] += chance
		case len(faces) == depth:
			unseen += chance
		default:
			for face := 1; face <= ten; face++ {
				visit(append(faces, face), chance/ten)
			}
		}
	}
	visit(nil, 1)
	if unseen > 0.005 {
		t.Fatalf("%v: %g is left out, which is too much to tell", e, unseen)
	}
	return chances, fumble, unseen
}

func TestOddsMatchEnumeration(t *testing.T) {
	for _, text := range []string{
		"1dx", "2dx+3", "2dx9-5", "3dx11", "0dx+4", "3d+2", "2d-1d-3", "7",
		"ww 2", "ww 1a8+2", "ww 2a9-1", "ww 3a11", "ww 0a9+3", "ww 0a11",
	} {
		e := mustParse(t, text)
		d := checkWhole(t, e)
		chances, fumble, unseen := enumerate(t, e, 6)
		for total := -20; total < 80; total++ {
			if extra := d.Chance(total) - chances[total]; extra < -1e-12 || extra > unseen+1e-12 {
				t.Errorf("%s: the chance of %d is %g, enumerated %g", text, total, d.Chance(total), chances[total])
			}
		}
		if math.Abs(d.Fumble()-fumble) > 1e-12 {
			t.Errorf("%s: the chance of a fumble is %g, enumerated %g", text, d.Fumble(), fumble)
		}
	}
}

func TestOddsMatchSimulation(t *testing.T) {
	const runs = 20_000
	for _, text := range []string{"10dx+5@8", "30dx5", "3dx2-15", "11d+9", "3d6-2d20", "ww 12a8+2", "ww 0"} {
		e, src := mustParse(t, text), Source{Seed: 7}
		d, seen := checkWhole(t, e), map[int]int{}
		for range runs {
			r, err := e.Roll(&src)
			if err != nil {
				t.Fatal(err)
			}
			seen[r.Total]++
		}
		atLeast := 0
		for total := d.Max(); total >= d.Min(); total-- {
			atLeast += seen[total]
			// The Kolmogorov-Smirnov bound at 99.9%.
			if share := float64(atLeast) / runs; math.Abs(share-d.AtLeast(total)) > 1.95/math.Sqrt(runs) {
				t.Fatalf("%s: at least %d has the chance %g, simulated %g", text, total, d.AtLeast(total), share)
			}
		}
	}
}

func TestKnownOdds(t *testing.T) {
	odds := func(text string) Distribution { return checkWhole(t, mustParse(t, text)) }
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"dx3 1.2 mean of a die", odds("1dx").Mean(), 55.0/9 - 0.1},
		{"dx3 1.4 a fumble fails anything", odds("2dx+9").Succeeds(-5), 0.99},
		{"dx3 1.4 but is a total of 0", odds("2dx+9").AtLeast(0), 1},
		{"dx3 1.5 the reaction wins ties", odds("1d").Beats(odds("1d")), 0.45},
		{"dx3 1.5 a fumble never wins", odds("1dx").Beats(odds("-5")), 0.9},
		{"dx3 1.5 a fumbled reaction loses", odds("1dx11-50").Beats(odds("1dx")), 0.09},
		{"dx3 1.6 no dice fail", odds("0dx+9").Succeeds(0), 0},
		{"dx3 1.6 no dice never win", odds("0dx").Beats(odds("0dx")), 0},
		{"dx3 1.6 nor resist", odds("1dx").Beats(odds("0dx+99")), 0.9},
		{"dx3 4.8 fixed evasion", odds("1dx").Beats(odds("9")), 0.1},
		{"an announced score", odds("6").Beats(odds("1dx")), 0.5},
		{"horror 1.1 mean", odds("ww 9").Mean(), 3},
		{"horror 1.3 chance die", odds("ww 0").Succeeds(1), 0.1},
		{"a sum keeps its ends", odds("30d").Chance(300) * 1e30, 1},
		{"largest difficulty", odds("1d-9").Succeeds(math.MaxInt), 0},
		{"largest sum", odds("1000d1000").Mean(), 500_500},
		{"largest pool", odds("ww 1000a8").Mean(), 3000.0 / 7},
		{"largest check", odds("1000dx2").Succeeds(100), 1},
	} {
		if math.Abs(c.got-c.want) > 1e-9*max(c.want, 1) {
			t.Errorf("%s: got %.12g, want %.12g", c.name, c.got, c.want)
		}
	}
}

func TestTheCutTailIsNegligible(t *testing.T) {
	for count := 1; count <= MaxDice; count += 1 + count/3 {
		for _, p := range []Pool{{Kind: WW, Count: count, Critical: 8}, {Kind: DX, Count: count, Critical: 5}} {
			d := p.Odds()
			if lost := 1 - d.AtLeast(1) - d.Chance(0); math.Abs(lost) > 1.2*tailCut {
				t.Errorf("%v loses %g", p, lost)
			}
		}
	}
}

func TestLuckRaisesAChanceDieButEarnsNoDie(t *testing.T) {
	lucky := Pool{Kind: WW, Luck: 2}
	for face, want := range map[int]int{1: 0, 7: 0, 8: 1, 9: 1} {
		if got, err := lucky.Read([]int{face}); err != nil || got.Total != want || got.Fumble {
			t.Errorf("a %d gives %+v, %v", face, got, err)
		}
	}
	if odds := lucky.Odds(); math.Abs(odds.AtLeast(1)-0.3) > 1e-9 || odds.Fumble() != 0 {
		t.Errorf("succeeds %v, botches %v", odds.AtLeast(1), odds.Fumble())
	}
}
