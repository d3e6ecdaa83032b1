package horrorfight_test

import (
	"testing"

	"engage/combat"
)

// TestPolicy sets fights whose end shows whether the policy did the right thing. Most are won or lost
// in a known round whatever the dice.
func TestPolicy(t *testing.T) {
	const (
		ann   = `{name: Ann, side: pc, initiative: 99, speed: 10, health: 99, `
		blade = `strength: 30, skills: {weaponry: 15, investigation: 15}, weapons: [{name: Twig}, {name: Axe, damage: 30}]}, `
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
		{"opens no door", ann + blade + post + `at: 6}], terrain: [{wall: [[3, -1], [9, 0], [3, 1]]}, {door: [[3, -1], [3, 1]], name: Lid}`, 0, 50},
		{"waits for reserves", ann + blade + post + `at: 0, reserve: true}`, 1, 2},
		{"plays a card", ann + blade + `{name: Card, at: 0, initiative: 999}`, 1, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			e, err := combat.Read([]byte("{system: horror, combatants: ["+test.combatants+"]}"), combat.Options{})
			if err != nil {
				t.Fatal(err)
			}
			f, err := combat.Forecast(t.Context(), e.Opening, 20, 1, nil)
			if err != nil {
				t.Fatal(err)
			}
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
