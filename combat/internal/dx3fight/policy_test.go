package dx3fight_test

import (
	"testing"

	"engage/combat"
)

// TestPolicy sets fights whose end shows whether the policy did the right thing. Most are won or lost
// in a known round whatever the dice.
func TestPolicy(t *testing.T) {
	const (
		ann    = `{name: Ann, side: pc, initiative: 5, resurrect: 0, `    // moves 10 m
		blow   = `{name: Blow, check: 20dx+9, attack: 99, no_dodge: true` // fells whomever it reaches
		slayer = `powers: [` + blow + `}]}, `
		post   = `{name: Post, body: 0, statuses: [rigor], initiative: 0, ` // never hits, but may walk from round 2
		ogre   = `{name: Ogre, at: 0, initiative: 9, `                      // strikes first
	)
	for _, test := range []struct {
		name, combatants string
		won              float64
		round            int // the last in which a fight may end
	}{
		{"moves and attacks", ann + slayer + post + `at: 10}`, 1, 1},
		{"dashes when a move is not enough", ann + slayer + post + `at: 40}`, 1, 2},
		{"shakes off rigor", ann + `statuses: [rigor], ` + slayer + post + `at: 20}`, 1, 2},
		{"searches for the hidden", ann + `sense: 30, skills: {perception: 50}, ` + slayer + `{name: Spy, at: 0, statuses: [stealth], initiative: -9, max_hp: 1}`, 1, 2},
		{"takes a whole engagement", ann + `powers: [` + blow + `, target: area-select}]}, ` + post + `at: 0, count: 80}`, 1, 1},
		{"spares friends an area", ann + `powers: [` + blow + `, target: area}, {name: Stab, check: 20dx+9, attack: 50, no_dodge: true}]}, {name: Bob, side: pc, body: 0}, ` + post + `at: 0, count: 2}`, 1, 2},
		{"obeys hatred", ann + `statuses: ["hatred:Post"], ` + slayer + post + `at: 0, max_hp: 999}, {name: Ogre, at: 0, initiative: 1, max_hp: 1, ` + slayer, 0, 1},
		{"combines powers", ann + `body: 20, skills: {melee: 9}, powers: [{name: A, timing: major, attack: 500}, {name: B, timing: major, attack: 500}]}, ` + post + `at: 0, max_hp: 900}`, 1, 1},
		{"boosts itself", ann + `powers: [` + blow + `}, {name: Rage, timing: minor, grants: {attack: 900}}]}, ` + post + `at: 0, max_hp: 900}`, 1, 1},
		{"leaves what it cannot afford", ann + `erosion: 99, lois: 1, body: 0, powers: [` + blow + `, cost: 12}]}, ` + post + `at: 0, armor: 99}`, 0, 50},
		{"takes one extra turn a round", ann + `powers: [` + blow + `}, {name: Rush, timing: initiative, extra_turn: true}]}, ` + post + `at: 0, count: 4}`, 1, 2},
		{"guards when it cannot dodge", ann + `guard: 999, body: 0, ` + slayer + ogre + `powers: [{name: Maul, check: 20dx+9, attack: 99}]}`, 1, 1},
		{"dodges when it cannot guard", ann + `guard: 5, evasion: 999, ` + slayer + ogre + `powers: [{name: Maul, check: 20dx+9, attack: 99}]}`, 1, 1},
		{"reduces a felling blow", ann + `powers: [` + blow + `}, {name: Pane, timing: auto, reduce: 999}]}, ` + ogre + slayer, 1, 1},
		{"is covered", ann + `max_hp: 1, ` + slayer + `{name: Bob, side: pc, max_hp: 999, body: 0, powers: [{name: Leap, timing: auto, cover: free}]}, ` + ogre + slayer, 1, 1},
		{"resurrects", `{name: Ann, side: pc, ` + slayer + ogre + slayer, 1, 1},
		{"gives up a Lois", ann + `lois: 1, ` + slayer + ogre + slayer, 1, 1},
		{"stays down", ann + slayer + ogre + slayer, 0, 1},
		{"waits for reserves", ann + slayer + post + `at: 0, reserve: true}`, 1, 2},
	} {
		t.Run(test.name, func(t *testing.T) {
			e, err := combat.Read([]byte("{system: dx3, combatants: ["+test.combatants+"]}"), combat.Options{})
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
