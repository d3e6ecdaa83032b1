package dice

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Saves rely on these faces: a change here changes every resumed fight.
func TestSourceIsPinned(t *testing.T) {
	src := Source{Seed: 42}
	var faces []int
	for range 12 {
		faces = append(faces, src.Die(10))
	}
	if want := []int{6, 2, 2, 1, 10, 3, 3, 2, 8, 3, 8, 9}; !slices.Equal(faces, want) || src.Draws != 12 {
		t.Errorf("rolled %v in %d draws, want %v in 12", faces, src.Draws, want)
	}
	if resumed := (&Source{Seed: 42, Draws: 7}).Die(10); resumed != faces[7] {
		t.Errorf("resumed with %d, want %d", resumed, faces[7])
	}
}

func TestNearbySeedsAreUnrelated(t *testing.T) {
	const seeds = 50_000
	var pairs [ten * ten]float64
	for seed := range uint64(seeds) {
		a, b := Source{Seed: 2 * seed}, Source{Seed: 2*seed + 1}
		pairs[(a.Die(ten)-1)*ten+b.Die(ten)-1]++
	}
	chiSquared, expected := 0.0, float64(seeds/len(pairs))
	for _, seen := range pairs {
		chiSquared += (seen - expected) * (seen - expected) / expected
	}
	if chiSquared > 149 { // the 99.9th percentile for 99 degrees of freedom
		t.Errorf("χ² is %.0f", chiSquared)
	}
}

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		rule, text       string
		faces            []int
		total            int
		working          string
		fumble, succeeds bool
	}{
		{"dx3 1.2 highest die", "3dx", []int{4, 9, 2}, 9, "9[4 9 2]", false, true},
		{"dx3 1.2 waves", "4dx+3", []int{10, 10, 8, 5, 10, 9, 6}, 29, "10[10 10 8 5]+10[10 9]+6[6]+3", false, true},
		{"dx3 1.2 critical value", "2dx7", []int{7, 6, 3}, 13, "10[7 6]+3[3]", false, true},
		{"dx3 1.3 at the difficulty", "1dx+2>=9", []int{7}, 9, "7[7]+2", false, true},
		{"dx3 1.3 below it", "1dx-9>=0", []int{7}, -2, "7[7]-9", false, false},
		{"dx3 1.4 fumble", "2dx+20>=0", []int{1, 1}, 0, "1[1 1]", true, false},
		{"dx3 1.4 first wave only", "1dx", []int{10, 1}, 11, "10[10]+1[1]", false, true},
		{"dx3 1.6 no dice", "0dx+5>=0", nil, 0, "0", false, false},
		{"dx3 1.6 critical below 2", "2dx0", []int{1, 2, 1}, 11, "10[1 2]+1[1]", false, true},
		{"dx3 1.6 critical 11", "1dx11", []int{10}, 10, "10[10]", false, true},
		{"dx3 4.3 damage", "3d+6", []int{5, 6, 7}, 24, "[5 6 7]+6", false, true},
		{"several terms", "2d10-1d6+3", []int{4, 9, 2}, 14, "[4 9]-[2]+3", false, true},
		{"a constant", "7>=7", nil, 7, "7", false, true},
		{"horror 1.1 10-again", "ww 3", []int{8, 3, 10, 9}, 3, "[8 3 10]+[9]", false, true},
		{"horror 1.1 9-again", "ww 2a9", []int{9, 10, 9, 7, 8}, 4, "[9 10]+[9 7]+[8]", false, true},
		{"horror 1.2 bonus", "ww 2+2>=3", []int{8, 1}, 3, "[8 1]+2", false, true},
		{"horror 1.2 no success", "ww 2+2>=1", []int{1, 1}, 0, "[1 1]", false, false},
		{"horror 1.3 only a 10", "ww 0a8>=1", []int{9}, 0, "[9]", false, false},
		{"horror 1.3 ordinary dice, no bonus", "ww -3+2>=1", []int{10, 8}, 2, "[10]+[8]", false, true},
		{"horror 1.3 botch", "ww 0", []int{1}, 0, "[1]", true, false},
	} {
		t.Run(c.rule, func(t *testing.T) {
			e := mustParse(t, c.text)
			r, err := e.Read(c.faces)
			if want := (Result{c.total, c.fumble, c.faces}); err != nil || !reflect.DeepEqual(r, want) {
				t.Fatalf("got %+v, %v; want %+v", r, err, want)
			}
			if e.Working(r) != c.working || e.Succeeds(r) != c.succeeds {
				t.Errorf("working %q, success %v; want %q, %v", e.Working(r), e.Succeeds(r), c.working, c.succeeds)
			}
		})
	}
}

func TestWrongFaces(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  Error
	}{
		{"3dx>=5", []int{4}, Error{FaultTooFewFaces, "3DX", 2}},
		{"2dx", []int{10, 10, 3}, Error{FaultTooFewFaces, "2DX", 1}},
		{"ww 0", nil, Error{FaultTooFewFaces, "ww 0", 1}},
		{"2d6+3d4", []int{6}, Error{FaultTooFewFaces, "2D6+3D4", 4}},
		{"1dx", []int{9, 3, 3}, Error{FaultTooManyFaces, "1DX", 2}},
		{"0dx", []int{9}, Error{FaultTooManyFaces, "0DX", 1}},
		{"ww 2", []int{0, 3}, Error{FaultFace, "0", 10}},
		{"1d10+1d6", []int{7, 7}, Error{FaultFace, "7", 6}},
	} {
		if _, err := mustParse(t, c.text).Read(c.faces); faultOf(t, err) == "" || !reflect.DeepEqual(err, &c.want) {
			t.Errorf("%s with %v: got %v, want %v", c.text, c.faces, err, &c.want)
		}
	}
}

func TestPoolsPastTheLimitsDrawNothing(t *testing.T) {
	for p, want := range map[Pool]Fault{
		D10(MaxDice+1, 0):                 FaultTooManyDice,
		D10(1, -MaxNumber-1):              FaultTooBig,
		{Count: 1}:                        FaultSides,
		{Kind: WW, Count: 1, Critical: 1}: FaultAgain,
	} {
		var src Source
		_, rollErr := p.Roll(&src)
		_, readErr := p.Read([]int{1})
		if faultOf(t, rollErr) != want || faultOf(t, readErr) != want || src.Draws != 0 || p.Odds().Succeeds(0) != 0 {
			t.Errorf("%#v: %v and %v after %d draws, want the fault %s", p, rollErr, readErr, src.Draws, want)
		}
	}
}

func TestRolledFacesReadTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := Pool{
			Kind:     rapid.SampledFrom([]Kind{Sum, DX, WW}).Draw(t, "kind"),
			Count:    rapid.IntRange(-2, 40).Draw(t, "count"),
			Sides:    rapid.IntRange(1, 20).Draw(t, "sides"),
			Critical: rapid.SampledFrom([]int{0, 8, 9, 10, 11, 15}).Draw(t, "critical"),
			Bonus:    rapid.IntRange(-9, 9).Draw(t, "bonus"),
		}
		src := Source{Seed: rapid.Uint64().Draw(t, "seed")}
		rolled, err := p.Roll(&src)
		if err != nil || src.Draws != uint64(len(rolled.Faces)) {
			t.Fatalf("rolled %v, %v in %d draws", rolled, err, src.Draws)
		}
		e, err := Parse(p.String())
		if err != nil {
			t.Fatal(err)
		}
		if read, err := e.Read(rolled.Faces); err != nil || !reflect.DeepEqual(read, rolled) {
			t.Fatalf("%v rolled %v, but %v reads %v, %v", p, rolled, e, read, err)
		}
	})
}
