package horror

import (
	"encoding/json"
	"testing"
)

var nakedEyes = Sense{Rank: Rank{Nature: Natural}, Limit: Precise}

// figure is one line of a table of plain numbers.
type figure struct {
	name      string
	got, want int
}

func checkFigures(t *testing.T, figures []figure) {
	t.Helper()
	for _, f := range figures {
		if f.got != f.want {
			t.Errorf("%s: got %d, want %d", f.name, f.got, f.want)
		}
	}
}

func TestRule1_2_BonusSuccesses(t *testing.T) {
	for value, want := range map[int]int{-9: 0, 0: 0, 5: 0, 6: 1, 10: 1, 11: 2, 16: 3} {
		if got := AttributeBonus(value); got != want {
			t.Errorf("attribute %d gives %d, want %d", value, got, want)
		}
	}
	for level, want := range map[int]int{4: 0, 5: 1, 9: 1, 10: 2, 11: 3, 12: 3, 13: 4, 14: 4, 15: 5, 30: 5} {
		if got := skillBonus(level); got != want {
			t.Errorf("skill %d gives %d, want %d", level, got, want)
		}
	}
}

func TestChecks(t *testing.T) {
	checkFigures(t, []figure{
		{"1.1 the pool", NewCheck(6, 5, Mental).Dice, 11},
		{"1.2 both bonuses", NewCheck(6, 5, Mental).Successes(1), 3},
		{"1.2 no bonus without a success", NewCheck(6, 5, Mental).Successes(0), 0},
		{"1.2 nor when the penalty takes it", NewCheck(6, 0, Physical).Successes(1), 0},
		{"1.3 nor on a chance die", Check{Bonus: 2}.Successes(1), 1},
		{"1.4 untrained physical", NewCheck(2, 0, Physical).Successes(3), 2},
		{"1.4 untrained social", NewCheck(2, 0, Social).Successes(3), 1},
		{"1.4 untrained mental", NewCheck(9, 0, Mental).Successes(3), 0},
		{"3.3 halved separately", Check{Dice: 5, Bonus: 3, Halved: true}.Successes(5), 3},
		{"3.3 half of one is a miss", Check{Dice: 5, Bonus: 4, Halved: true}.Successes(1), 0},
		{"3.3 halved before the penalty", Check{Dice: 5, Penalty: 1, Halved: true}.Successes(4), 1},
	})
}

func TestRule2_1_TiersAreSavedAsText(t *testing.T) {
	all := [...]Tier{TierNone, TierD, TierC, TierB, TierA, TierS}
	saved, err := json.Marshal(all)
	if want := `["none","D","C","B","A","S"]`; err != nil || string(saved) != want {
		t.Errorf("saved as %s, %v; want %s", saved, err, want)
	}
	var read [len(all)]Tier
	if err := json.Unmarshal([]byte(`["NONE","d","C","b","A","s"]`), &read); err != nil || read != all {
		t.Errorf("read as %v, %v", read, err)
	}
	if err := json.Unmarshal([]byte(`["E"]`), &read); err == nil {
		t.Error("tier E was accepted")
	}
}

func TestRule2_2_AnotherNatureCountsHigher(t *testing.T) {
	for _, c := range []struct {
		sense Rank
		want  Tier
	}{{Rank{Tech, TierD}, TierD}, {Rank{Magic, TierD}, TierC}, {Rank{Anomalous, TierS}, TierS}} {
		if got := c.sense.Against(Rank{Tech, TierB}); got != c.want {
			t.Errorf("%v counts as %v, want %v", c.sense, got, c.want)
		}
	}
}

func TestRule2_3_TierOfSneaking(t *testing.T) {
	for stealth, want := range map[int]Tier{0: TierNone, 4: TierNone, 5: TierD, 7: TierD, 8: TierC, 10: TierC, 11: TierB, 13: TierB, 14: TierA, 40: TierA} {
		if got := Sneaking(stealth); got != (Rank{Natural, want}) {
			t.Errorf("stealth %d is %v, want natural %v", stealth, got, want)
		}
	}
}

func TestRule2_4_WhatASenseLocates(t *testing.T) {
	goggles := Sense{Rank{Tech, TierD}, Precise}
	a := []Rank{{Tech, TierD}, Sneaking(4)}
	b := []Rank{Sneaking(6)}
	for _, c := range []struct {
		name               string
		sense              Sense
		concealments       []Rank
		unrolled, searched Location
	}{
		{"example: agent and A", nakedEyes, a, Unlocated, Vague},
		{"example: agent and B", nakedEyes, b, Unlocated, Vague},
		{"example: scout and A", goggles, a, Unlocated, Vague},
		{"example: scout and B", goggles, b, Vague, Precise},
		{"2.4 a lower tier", goggles, []Rank{{Magic, TierS}}, Unlocated, Vague},
		{"2.5 no concealment", nakedEyes, nil, Precise, Precise},
		{"2.5 a vague sense", Sense{Rank{Magic, TierS}, Vague}, a, Vague, Vague},
		{"2.5 a sense that cannot locate", Sense{Rank{Magic, TierS}, Unlocated}, a, Unlocated, Unlocated},
	} {
		if unrolled, searched := c.sense.Locates(c.concealments...); unrolled != c.unrolled || searched != c.searched {
			t.Errorf("%s: %s then %s, want %s then %s", c.name, unrolled, searched, c.unrolled, c.searched)
		}
	}
}

func TestRule3_1_BestLocation(t *testing.T) {
	ranked := []Location{Unlocated, Vague, Precise}
	for i, a := range ranked {
		for j, b := range ranked {
			if got := Best(a, b); got != ranked[max(i, j)] {
				t.Errorf("the best of %s and %s is %s", a, b, got)
			}
		}
	}
}

func TestRule5_3_Listening(t *testing.T) {
	for _, c := range []struct {
		listener, hider int
		invisible       bool
		want            Location
	}{{2, 2, true, Unlocated}, {4, 2, true, Vague}, {5, 2, true, Precise}, {9, 2, false, Vague}} {
		if got := Heard(c.listener, c.hider, c.invisible); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestDetectionFigures(t *testing.T) {
	checkFigures(t, []figure{
		{"2.6 no tier", ConcealmentBonus(TierNone), 1},
		{"2.6 tier D", ConcealmentBonus(TierD), 2},
		{"2.6 tier S", ConcealmentBonus(TierS), 6},
		{"4.3 range", NoticeRange(3), 30},
		{"5.4 far", NearnessDice(10.1), 0},
		{"5.4 within includes the limit", NearnessDice(10), 1},
		{"5.4 they add up", NearnessDice(3), 2},
	})
}

func TestFightFigures(t *testing.T) {
	checkFigures(t, []figure{
		{"6.1 average speed", Speed(2, 2, 5), 9},
		{"6.1 speed with a bonus", Speed(3, 11, 5), 25},
		{"6.1 average health", Health(2, 5), 7},
		{"6.1 health with a bonus", Health(16, 5), 27},
		{"6.1 base defence", BaseDefence(4, 3), 3},
		{"6.1 willpower", Willpower(3, 4), 7},
		{"6.2 initiative", Initiative(11, 6), 18},
		{"6.6 velocity", Velocity(2, 5.1, false), 2},
		{"6.6 velocity within 5 m", Velocity(2, 5, false), 0},
		{"6.6 no distance", RangePenalty(0, 20), 0},
		{"6.6 first increment", RangePenalty(20, 20), 0},
		{"6.6 second increment", RangePenalty(20.1, 20), 2},
		{"6.6 third increment", RangePenalty(60, 20), 4},
		{"6.6 no increment", RangePenalty(60, 0), 0},
		{"6.7 defender's bonus", DefenceBonus(6, 11), 3},
		{"6.7 melee cap", MeleeCap(11, 3, 2), 19},
		{"6.7 firearm cap", FirearmCap(3, 2), 7},
	})
}
