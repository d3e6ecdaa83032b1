package horror

import "testing"

func TestMoves(t *testing.T) {
	east := Offset{X: 10}
	for _, tc := range []struct {
		name      string
		got, want bool
	}{
		{"4.1 45° is within the direction", Offset{7, -7}.Toward(east), true},
		{"4.1 just past 45°", Offset{7, 8}.Toward(east), false},
		{"4.1 behind", Offset{-7, 0}.Toward(east), false},
		{"4.3 closest in passing", Offset{4, 3}.Closest(east) == 3, true},
		{"4.3 closest at the start", Offset{-4, 3}.Closest(east) == 5, true},
		{"4.3 closest at the end", Offset{14, 3}.Closest(east) == 5, true},
		{"4.3 standing still", Offset{4, 3}.Closest(Offset{}) == 5, true},
		{"4.5 half speed is a creep", Creeps(5, 10), true},
		{"4.5 more is not", Creeps(5, 9), false},
		{"5.4 half speed is a cue", Hurries(5, 10), true},
		{"5.4 less is not", Hurries(4, 9), false},
	} {
		if tc.got != tc.want {
			t.Errorf("%s: got %v", tc.name, tc.got)
		}
	}
}
