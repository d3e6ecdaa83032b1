package fight_test

import (
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// TestPolicy sets fights whose end shows whether the policy did the right thing. Most are won or lost
// in a known round whatever the dice.
func TestPolicy(t *testing.T) {
	const (
		ann   = `{name: Ann, side: pc, initiative: 99, speed: 10, health: 99, `
		blade = `strength: 30, skills: {weaponry: 15, investigation: 15}, weapons: [{name: Twig}, {name: Axe, damage: 30}]}, `
		giant = `{name: Ann, side: pc, initiative: 99, speed: 200, health: 9999, strength: 100, defence: 100, skills: {brawl: 1}}, `
		brute = `{name: Brute, at: 0, strength: 1, health: 99, skills: {weaponry: 1}, weapons: [{name: Maul, dice: 60, cap: 99}], `
		gun   = `weapons: [{name: Gun, skill: firearms, pool: 60, range: 50, burst: true}]}, `
		cell  = `at: 6}], terrain: [{wall: [[3, -1], [9, 0], [3, 1]]}, `
		post  = `{name: Post, strength: 1, speed: 0, health: 3, armor: 0, `
	)
	for _, test := range []struct {
		name, combatants string
		won              float64
		round            int // the last in which a fight may end
	}{
		{"moves and attacks", ann + blade + post + `at: 10}`, 1, 1},
		{"runs when a move is not enough", ann + blade + post + `at: 30}`, 1, 2},
		{"searches for a sneaker", ann + `perception: 30, ` + blade + post + `at: 0, sneaking: true, statuses: [blind, deaf]}`, 1, 1},
		{"listens for the invisible", ann + `perception: 30, ` + blade + post + `at: 0, concealments: [{name: Veil, nature: magic, tier: B}]}`, 1, 1},
		{"never finds what no sense reaches", ann + `statuses: [blind, deaf], armor: 99, ` + blade + post + `at: 0}`, 0, 50},
		{"blasts a crowd", ann + `powers: [{name: Dart, dice: 60}, {name: Fire, dice: 60, radius: 3}]}, ` + post + `at: 20, count: 4}`, 1, 1},
		{"spares friends a blast", ann + `powers: [{name: Dart, dice: 60}, {name: Fire, dice: 60, radius: 30}]}, ` + post + `at: 20, count: 4}`, 1, 4},
		{"goes round a wall", ann + blade + post + `at: 6}], terrain: [{wall: [[3, -8], [3, 8]]}`, 1, 2},
		{"opens a door", ann + blade + post + cell + `{door: [[3, -1], [3, 1]], name: Lid}`, 1, 2},
		{"walks to a door", ann + `at: -12, ` + blade + post + cell + `{door: [[3, -1], [3, 1]], name: Lid}`, 1, 3},
		{"goes through no wall", ann + blade + post + cell + `{wall: [[3, -1], [3, 1]]}`, 0, 50},
		{"goes all out", giant + post + `at: 0, protection: {force: 110}}`, 1, 1},
		{"charges", giant + post + `at: 100, protection: {force: 155}}`, 1, 1},
		{"aims", ann + `skills: {firearms: 1}, weapons: [{name: Gun, skill: firearms, dice: 60, cap: 0}]}, ` + post + `at: 200}`, 1, 2},
		{"parries", ann + `skills: {weaponry: 99}}, ` + brute + `armor: 999}`, 0, 50},
		{"stands up", ann + `prone: true, ` + blade + post + `at: 10}`, 1, 2},
		{"burns with a diceless power", ann + `powers: [{name: Hex, inflicts: {burning: 3}, save: none}]}, ` + post + `at: 20}`, 1, 2},
		{"holds a foe that it cannot hurt", ann + `powers: [{name: Hex, inflicts: {paralysis: 9}, save: none}]}, ` + brute + `armor: 999}`, 0, 50},
		{"prefers the weapon with points", ann + `weapons: [{name: Bat, dice: 70, cap: 1}, {name: Torch, dice: 60, cap: 1, inflicts: {burning: 3}, save: none}]}, ` + post + `at: 0}`, 1, 2},
		{"picks silver", ann + `weapons: [{name: Axe, damage: 90}, {name: Fork, damage: 60, traits: [silver]}]}, ` + post + `at: 0, dr: [99/silver]}`, 1, 1},
		{"fires a burst at a crowd", ann + gun + post + `at: 20, count: 4}`, 1, 1},
		{"spares a friend a burst", ann + gun + `{name: Pal, side: pc, at: 20, speed: 0, armor: 99, statuses: [blind, deaf]}, ` + post + `at: 20, count: 3}`, 1, 3},
		{"makes every attack", ann + `weapons: [{name: Axe, pool: 99}, {name: Claws, pool: 60, attacks: 3}]}, ` + post + `at: 1, count: 3}`, 1, 1},
		{"surges", ann + `surge: {dice: 90}, weapons: [{name: Twig, pool: 0}]}, ` + post + `at: 1, protection: {force: 30}}`, 1, 1},
		{"uses a final pool without its attribute", ann + `strength: "-", weapons: [{name: Ray, pool: 60}]}, ` + post + `at: 1}`, 1, 1},
		{"picks fire for the vulnerable", ann + `weapons: [{name: Axe, pool: 90, cap: 2}, {name: Torch, pool: 60, cap: 2, types: [fire]}]}, ` + post + `at: 1, vulnerable: [fire]}`, 1, 1},
		{"casts for fixed damage", ann + `powers: [{name: Quake, damage: 9, radius: 2}]}, ` + post + `at: 20}`, 1, 1},
		{"holds fast a foe that it cannot hurt", ann + `strength: 150, skills: {brawl: 1}}, ` + brute + `armor: 999}`, 0, 50},
		{"waits for reserves", ann + blade + post + `at: 0, reserve: true}`, 1, 2},
		{"plays a card", ann + blade + `{name: Card, at: 0, initiative: 999}`, 1, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := foretell(t, "{system: horror, combatants: ["+test.combatants+"]}", combat.ForecastOptions{Runs: 20})
			last := f.Rounds.Bins[len(f.Rounds.Bins)-1].Value
			if f.Won.Value != test.won || last != test.round {
				t.Errorf("won %v by round %d, want %v by round %d", f.Won.Value, last, test.won, test.round)
			}
			for _, caveat := range f.Caveats {
				if caveat.Text == "forecast.stuck" {
					t.Error(caveat)
				}
			}
		})
	}
}

func foretell(t *testing.T, file string, o combat.ForecastOptions) view.Forecast {
	t.Helper()
	f, err := combat.Forecast(t.Context(), opening(t, file), o)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// TestPolicyByItsFigures is for choices that only shift the odds.
func TestPolicyByItsFigures(t *testing.T) {
	const (
		post   = `{name: Post, strength: 1, speed: 0, health: 20, willpower: 0, `
		ambush = `{name: Weak, side: pc, health: 1}, {name: Ann, side: pc, health: 30, powers: [{name: Dart, dice: 99}]},
			{name: Imp, initiative: 99, health: 1, powers: [{name: Spit, dice: 60, cap: 9}]}`
		fallen = `{name: Bob, side: pc, at: 5, health: 3, wounds: {lethal: 2, aggravated: 1}}, ` + post + `at: 90, armor: 999}, {name: Ann, side: pc, armor: 99, `
	)
	falls := func(f view.Forecast) float64 { return f.PCs[0].Falls.Value }
	dies := func(f view.Forecast) float64 { return f.PCs[0].Dies.Value }
	rounds := func(f view.Forecast) float64 { return f.Rounds.Mean }
	for _, test := range []struct {
		name, combatants string
		focus            bool
		figure           func(view.Forecast) float64
		least, most      float64
	}{
		{"enemies spread their attacks", ambush, false, falls, 0.3, 0.7},
		{"or pile on the weakest", ambush, true, falls, 1, 1},
		{"first aid", fallen + `dexterity: 30, skills: {medicine: 15}}`, false, dies, 0, 0},
		{"no first aid by the untrained", fallen + `dexterity: 30}`, false, dies, 1, 1},
		{"willpower", `{name: Ann, side: pc, armor: 99, powers: [{name: Dart, dice: 0, bonus: 30}]}, ` + post + `defence: 0}`, false, rounds, 1, 8},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := foretell(t, "{system: horror, combatants: ["+test.combatants+"]}", combat.ForecastOptions{Runs: 60, Focus: test.focus})
			if got := test.figure(f); got < test.least || got > test.most {
				t.Errorf("got %v, want %v to %v", got, test.least, test.most)
			}
		})
	}
}

func TestTheDemosFightsAreDecided(t *testing.T) {
	if f := foretell(t, demo(t), combat.ForecastOptions{Runs: 200}); f.Undecided.Value > 0 || f.Won.Value == 0 {
		t.Errorf("got %+v", f)
	}
}

// TestPolicyEscapes starts with the PC held fast by a foe whom one blow would fell.
func TestPolicyEscapes(t *testing.T) {
	s := opening(t, `{system: horror, combatants: [{name: Ann, side: pc, at: 0, strength: 90, health: 99, skills: {brawl: 1}},
		{name: Vine, at: 1, strength: 1, health: 1, speed: 0}]}`)
	for _, line := range []string{"fight = total 1, total 9", "grapple Ann = 9, 9, 0", "! grapple Ann = 9, 0"} {
		cmd, err := combat.Parse(line)
		if err == nil {
			s, _, err = combat.Apply(s, cmd)
		}
		if err != nil {
			t.Fatal(line, err)
		}
	}
	f, err := combat.Forecast(t.Context(), s, combat.ForecastOptions{Runs: 20})
	if err != nil || f.Won.Value != 1 {
		t.Errorf("won %v, %v", f.Won.Value, err)
	}
}
