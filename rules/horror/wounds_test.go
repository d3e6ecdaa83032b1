package horror

import (
	"testing"

	"pgregory.net/rapid"
)

func living(boxes, bashing, lethal, aggravated int) Track {
	return Track{Boxes: boxes, Bashing: bashing, Lethal: lethal, Aggravated: aggravated}
}

func TestWoundTrack(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want Track
	}{
		{
			"6.8 example of 20 boxes",
			Track{Boxes: 20}.Take(3, Bashing).Take(4, Lethal).Take(5, Aggravated).Take(10, Bashing).Take(10, Lethal),
			living(20, 0, 14, 6),
		},
		{"6.8 example of 5 boxes", Track{Boxes: 5}.Take(6, Lethal), living(5, 0, 4, 1)},
		{"6.8 aggravated takes bashing first", living(5, 1, 4, 0).Take(2, Aggravated), living(5, 0, 3, 2)},
		{"6.8 damage past death is lost", Track{Boxes: 5}.Take(99, Bashing), living(5, 0, 0, 5)},
		{"6.8 negative damage does nothing", living(5, 1, 1, 1).Take(-2, Lethal), living(5, 1, 1, 1)},
		{"6.9 the dying bleed", living(5, 0, 4, 1).Bleed(), living(5, 0, 3, 2)},
		{"6.9 not without an aggravated box", living(5, 0, 5, 0).Bleed(), living(5, 0, 5, 0)},
		{"6.9 nor once healed", living(5, 0, 4, 1).Heal(1, Lethal).Bleed(), living(5, 0, 3, 1)},
		{"6.10 the gravest wounds fill the boxes", living(3, 2, 2, 2).Fit(), living(3, 0, 1, 2)},
		{"6.10 wounds that fit all stay", living(7, 2, 2, 2).Fit(), living(7, 2, 2, 2)},
		{"12.9 the undead get no worse than lethal", Track{Boxes: 5, Bashing: 1, Undead: true}.Take(9, Aggravated), Track{Boxes: 5, Lethal: 5, Undead: true}},
		{"healing keeps to its grade", living(5, 2, 2, 1).Heal(9, Bashing), living(5, 0, 2, 1)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, c.got, c.want)
		}
	}
}

func TestRule6_9_DownDyingDead(t *testing.T) {
	for track, want := range map[Track][3]bool{
		living(5, 0, 0, 4): {false, false, false},
		living(5, 5, 0, 0): {true, false, false},
		living(5, 0, 4, 1): {true, true, false},
		living(5, 0, 0, 5): {true, false, true},
	} {
		if got := [3]bool{track.Down(), track.Dying(), track.Dead()}; got != want {
			t.Errorf("%+v: down, dying, dead = %v, want %v", track, got, want)
		}
	}
}

func TestRule6_8_DamageIsTakenPointByPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		track := Track{Boxes: rapid.IntRange(1, 20).Draw(t, "boxes")}
		for range 5 {
			points := rapid.IntRange(0, 15).Draw(t, "points")
			grade := rapid.SampledFrom([]Grade{Bashing, Lethal, Aggravated}).Draw(t, "grade")
			atOnce := track.Take(points, grade)
			for range points {
				track = track.Take(1, grade)
			}
			if atOnce != track || track.Intact()+track.Bashing+track.Lethal+track.Aggravated != track.Boxes {
				t.Fatalf("at once %+v, point by point %+v", atOnce, track)
			}
		}
	})
}
