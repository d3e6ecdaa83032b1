package dx3_test

import (
	"math"
	"slices"
	"testing"

	"engage/rules/dice"
	"engage/rules/dx3"
	"engage/rules/plane"
)

func TestNumbers(t *testing.T) {
	for _, tc := range []struct {
		rule      string
		got, want int
	}{
		{"1.6 never below 2", dx3.Critical{Change: -20}.Value(), 2},
		{"1.7 unchanged", dx3.Critical{}.Value(), 10},
		{"1.7 stated, then changed", dx3.Critical{Base: 8, Change: -1}.Value(), 7},
		{"1.7 raised to the floor", dx3.Critical{Change: -5, Floor: 7}.Value(), 7},
		{"1.7 Titus goes under the floor", dx3.Critical{Change: -5, Floor: 7, Titus: -1}.Value(), 6},
		{"2.10 HP", dx3.MaxHP(4, 3), 31},
		{"2.10 initiative", dx3.Initiative(4, 3), 11},
		{"3.2 combat move", dx3.CombatMove(7), 12},
		{"4.3 score 9", dx3.DamageDice(9), 1},
		{"4.3 score 10", dx3.DamageDice(10), 2},
		{"4.3 score 104", dx3.DamageDice(104), 11},
		{"4.4 armor and guard", dx3.Blow{Damage: 24, Armor: 3, Guard: 2}.Loss(), 19},
		{"4.4 never below 0", dx3.Blow{Damage: 4, Armor: 3, Reduction: 2}.Loss(), 0},
		{"4.6 doubled after armor, before reductions", dx3.Blow{Damage: 24, Armor: 5, Guard: 4, Doubled: true, Reduction: 7}.Loss(), 23},
		{"5.3 Taint", dx3.TaintLoss(4), 12},
	} {
		if tc.got != tc.want {
			t.Errorf("%s: got %d, want %d", tc.rule, tc.got, tc.want)
		}
	}
}

func TestRule1_1Skills(t *testing.T) {
	for stat, skills := range map[dx3.Stat][]dx3.Skill{
		dx3.Body: {dx3.Melee, dx3.Dodge, "ride:car", "body"}, dx3.Sense: {dx3.Ranged, dx3.Perception, "art:song", "sense"},
		dx3.Mind: {dx3.RC, dx3.Will, "knowledge:law", "mind"}, dx3.Social: {dx3.Negotiation, dx3.Procure, "info:web", "social"},
		"": {"juggling"},
	} {
		for _, skill := range skills {
			if skill.Stat() != stat || skill.TakesSpeciality() != (skill != skill.Family()) {
				t.Errorf("%s rolls %q, and takes a speciality: %t", skill, skill.Stat(), skill.TakesSpeciality())
			}
		}
	}
}

func TestRule1_5TheReactingSideHasTheTie(t *testing.T) {
	if dx3.Beats(29, 29) || !dx3.Beats(29, 28) {
		t.Error("29 must beat 28 and not 29")
	}
}

func TestRules3_1And3_4Reaching(t *testing.T) {
	for _, tc := range []struct {
		to, centre     plane.Point
		joins, reaches bool
		after          float64
	}{
		{plane.Point{X: 20}, plane.Point{X: 10}, false, true, 7.5},
		{plane.Point{X: 8}, plane.Point{X: 10}, true, true, 7.5},
		{plane.Point{X: 7}, plane.Point{X: 10}, false, false, 0},
		{plane.Point{X: 20}, plane.Point{X: 10, Y: 2}, false, true, 8.5},
		{plane.Point{X: 20}, plane.Point{X: 10, Y: 3}, false, false, 0},
		{plane.Point{X: 20}, plane.Point{X: -3}, false, false, 0},
		{plane.Point{X: 8, Y: 2}, plane.Point{X: 10}, false, false, 0},
	} {
		after, reaches := dx3.Reaches(plane.Point{}, tc.to, tc.centre)
		if joins := dx3.Joins(tc.to, tc.centre); joins != tc.joins || reaches != tc.reaches || math.Abs(after-tc.after) > 0.05 {
			t.Errorf("to %v past %v: joins %t, reaches %t after %.2f m", tc.to, tc.centre, joins, reaches, after)
		}
	}
}

func TestRule3_4Toward(t *testing.T) {
	for _, tc := range []struct {
		to    plane.Point
		reach int
		want  plane.Point
	}{
		{plane.Point{X: -30}, 12, plane.Point{X: -12}},
		{plane.Point{X: 3, Y: 4}, 5, plane.Point{X: 3, Y: 4}},
		{plane.Point{X: 30, Y: 40}, 10, plane.Point{X: 6, Y: 8}},
		{plane.Point{X: 30, Y: 30}, 10, plane.Point{X: 7, Y: 7}},
		{plane.Point{X: 30}, 0, plane.Point{}},
	} {
		if got := dx3.Toward(plane.Point{}, tc.to, tc.reach); got != tc.want {
			t.Errorf("%d m toward %v ends at %v, want %v", tc.reach, tc.to, got, tc.want)
		}
	}
}

func TestRule6_1Tables(t *testing.T) {
	for table, want := range map[dx3.Table]struct{ dice, levels []int }{
		{}:                                  {[]int{60, 80, 100, 130, 160, 200, 240, 300}, []int{100, 160}},
		{EffectArchive: true}:               {[]int{60, 80, 100, 130, 190, 260, 300}, []int{100, 160, 220}},
		{Origin: true}:                      {nil, []int{80, 100, 150}},
		{Origin: true, EffectArchive: true}: {nil, []int{80, 100, 150, 200}},
	} {
		var more, higher []int
		for rate := 1; rate <= 400; rate++ {
			die, level := table.Dice(rate) > table.Dice(rate-1), table.Levels(rate) > table.Levels(rate-1)
			if die {
				more = append(more, rate)
			}
			if level {
				higher = append(higher, rate)
			}
			if (table.Next(rate-1) == rate) != (die || level) {
				t.Errorf("%+v: after %d comes %d", table, rate-1, table.Next(rate-1))
			}
		}
		if !slices.Equal(more, want.dice) || !slices.Equal(higher, want.levels) {
			t.Errorf("%+v gives dice at %v and levels at %v", table, more, higher)
		}
	}
}

func TestRule6_7ReturnChance(t *testing.T) {
	for _, tc := range []struct {
		rate, d10 int
		want      float64
	}{{99, 0, 1}, {100, 0, 0}, {100, 1, 1}, {104, 1, 0.6}, {118, 2, 0.03}, {120, 2, 0}} {
		if got := dx3.ReturnChance(tc.rate, tc.d10); math.Abs(got-tc.want) > 1e-9 {
			t.Errorf("%d dice from %d%%: got %v, want %v", tc.d10, tc.rate, got, tc.want)
		}
	}
}

// record adds one way that an attack can go to the chances.
func record(c *dx3.Chances, chance float64, blow dx3.Blow, hp int) {
	c.Hit += chance
	c.Loss += chance * float64(min(blow.Loss(), hp))
	if blow.Loss() >= hp {
		c.Down += chance
	}
}

func near(a, b dx3.Chances, within float64) bool {
	return math.Abs(a.Hit-b.Hit) < within && math.Abs(a.Down-b.Down) < within && math.Abs(a.Loss-b.Loss) < 20*within
}

var (
	attack = dice.Pool{Kind: dice.DX, Count: 4, Critical: 8, Bonus: 2}
	dodge  = dice.Pool{Kind: dice.DX, Count: 3, Critical: 10, Bonus: 1}
)

func TestOutlookEqualsEnumeration(t *testing.T) {
	scores, dodges := attack.Odds(), dodge.Odds()
	for _, tc := range []struct {
		power     dice.Pool
		soak, hp  int
		mayEscape bool
	}{{dice.D10(0, 6), 3, 20, true}, {dice.D10(2, -5), 12, 7, true}, {dice.D10(0, 30), 0, 25, false}, {dice.D10(0, 0), 200, 1, false}} {
		var against *dice.Distribution
		var want dx3.Chances
		for score := 1; score <= scores.Max(); score++ {
			hit := scores.Chance(score)
			if tc.mayEscape {
				against, hit = &dodges, hit*(1-dodges.AtLeast(score))
			}
			damage := dice.D10(dx3.DamageDice(score)+tc.power.Count, tc.power.Bonus).Odds()
			for total := damage.Min(); total <= damage.Max(); total++ {
				record(&want, hit*damage.Chance(total), dx3.Blow{Damage: total, Armor: tc.soak}, tc.hp)
			}
		}
		outlook, _ := dx3.NewOutlook(scores, tc.power)
		if got := outlook.Against(against, tc.soak, tc.hp); !near(got, want, 1e-7) {
			t.Errorf("%+v: got %+v, want %+v", tc, got, want)
		}
	}
}

func TestOutlookAgreesWithSimulation(t *testing.T) {
	const runs, power, armor, hp = 40000, 6, 3, 20
	source := dice.Source{Seed: 1}
	roll := func(p dice.Pool) int {
		result, err := p.Roll(&source)
		if err != nil {
			t.Fatal(err)
		}
		return result.Total
	}
	var want dx3.Chances
	for range runs {
		if score := roll(attack); dx3.Beats(score, roll(dodge)) {
			record(&want, 1.0/runs, dx3.Blow{Damage: roll(dice.D10(dx3.DamageDice(score), power)), Armor: armor}, hp)
		}
	}
	outlook, _ := dx3.NewOutlook(attack.Odds(), dice.D10(0, power))
	if got := outlook.Against(new(dodge.Odds()), armor, hp); !near(got, want, 0.01) {
		t.Errorf("got %+v, but rolling gave %+v", got, want)
	}
}

func TestOutlookDeclinesTooManyDice(t *testing.T) {
	if _, ok := dx3.NewOutlook(dice.D10(0, 10*dice.MaxDice).Odds(), dice.Pool{}); ok {
		t.Error("it took on more damage dice than a pool holds")
	}
}

func TestExperience(t *testing.T) {
	for rate, want := range map[int]int{0: 2, 30: 2, 31: 3, 50: 3, 51: 4, 70: 4, 71: 5, 99: 5, 100: 0} {
		if got := dx3.Experience(rate, false, false); got != want {
			t.Errorf("9.5: ending at %d earns %d, want %d", rate, got, want)
		}
	}
}
