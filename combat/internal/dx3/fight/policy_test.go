package fight_test

import (
	"fmt"
	"slices"
	"testing"

	"engage/combat"
	"engage/combat/view"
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
		{"adds nothing to an imported combo", ann + `body: 20, skills: {melee: 9}, powers: [{name: A, timing: major, attack: 500}, {name: B, timing: major, attack: 500, weapon: none, overrides: {target: single}}]}, ` + post + `at: 0, max_hp: 900}`, 1, 2},
		{"boosts itself", ann + `powers: [` + blow + `}, {name: Rage, timing: minor, grants: {attack: 900}}]}, ` + post + `at: 0, max_hp: 900}`, 1, 1},
		{"waits until a condition holds", ann + `powers: [` + blow + `, requires: {round: 3}}]}, ` + post + `at: 0, armor: 50}`, 1, 3},
		{"leaves a power whose weapon it lacks", ann + `body: 0, powers: [{name: Cut, timing: major, skill: melee, bonus: 50, attack: 999, requires: {weapon: -hands}}]}, ` + post + `at: 0, armor: 99}`, 0, 50},
		{"hinders a dodge", ann + `powers: [{name: Net, check: 20dx+9, attack: 99, against: {score: -999}}]}, ` + post + `at: 0, evasion: 900}`, 1, 1},
		{"raises its levels", ann + `powers: [{name: Blow, check: 20dx+9, attack: LV*99, no_dodge: true}, {name: Surge, timing: minor, grants: {level: 9}}]}, ` + post + `at: 0, max_hp: 900}`, 1, 1},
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
			f := play(t, test.combatants, combat.ForecastOptions{Runs: 20})
			last := f.Rounds.Bins[len(f.Rounds.Bins)-1].Value
			if f.Won.Value != test.won || last != test.round {
				t.Errorf("won %v by round %d, want %v by round %d", f.Won.Value, last, test.won, test.round)
			}
		})
	}
}

// TestPolicyValuesMechanisms gives a combatant one power, in a fight where it is worth its price or is not.
func TestPolicyValuesMechanisms(t *testing.T) {
	const (
		ann  = `{name: Ann, side: pc, body: 6, max_hp: 60, initiative: 5, skills: {melee: 4}, weapons: [{name: Axe, attack: 9}], `
		bob  = `{name: Bob, side: pc, body: 0, max_hp: 60, initiative: 7, `
		ogre = `{name: Ogre, initiative: 9, max_hp: 90, armor: 6, evasion: 11, powers: [{name: Maul, check: 8dx+9, attack: 9, uses: 3/scene`

		alone   = ann + `powers: [%s]}, ` + ogre + `}]}`
		friend  = ann + `}, ` + bob + `powers: [%s]}, ` + ogre + `}]}`
		frail   = ann + `hp: 9, resurrect: 0}, ` + bob + `armor: 12, powers: [%s]}, ` + ogre + `}]}`
		dazing  = ann + `powers: [%s]}, ` + ogre + `, inflicts: [taint:3]}]}`
		distant = ann + `powers: [%s]}, {name: Post, body: 0, initiative: 0, at: 19}`
		safe    = ann + `powers: [%s]}, {name: Post, body: 0, max_hp: 40, evasion: 0}`
	)
	for _, test := range []struct {
		name, fight, power string
		used               bool
	}{
		{"a boost for a friend", friend, `timing: setup, range: sight, grants: {attack: 6, until: round}, cost: 3`, true},
		{"a boost as a major action", friend, `timing: major, grants: {critical: -2, until: major}, cost: 3`, true},
		{"a boost that fits no check", alone, `timing: minor, target: self, grants: {dice: 9, only: [mind]}, cost: 1`, false},
		{"a boost that costs too much", alone, `timing: setup, target: self, grants: {attack: 1, until: round}, cost: 9`, false},
		{"lent dice", friend, `timing: auto, range: sight, dice: 6, cost: 1`, true},
		{"armor", alone, `timing: minor, target: self, grants: {armor: 5}, cost: 3`, true},
		{"more HP", alone, `timing: setup, target: self, grants: {max_hp: 20}, cost: 3`, true},
		{"initiative that passes a foe", alone, `timing: setup, target: self, grants: {initiative: 5, until: round}, cost: 1`, true},
		{"initiative that passes nobody", alone, `timing: setup, target: self, grants: {initiative: 1, until: round}, cost: 1`, false},
		{"a penalty for a foe", alone, `timing: setup, range: sight, grants: {attack: -6, until: round}, cost: 2`, true},
		{"a heal for a friend", frail, `timing: major, heal: 3D10, range: sight, cost: 2`, true},
		{"a heal at cleanup", alone, `timing: cleanup, target: self, heal: 10, cost: 2`, true},
		{"a heal for the unhurt", safe, `timing: minor, heal: 20, cost: 1`, false},
		{"a friend's revival", frail, `timing: auto, revive: 10, range: sight, cost: 6`, true},
		{"a better weapon", alone, `timing: minor, cost: 3, then: [{who: self, creates: {name: Pike, attack: 15}}]`, true},
		{"a worse weapon", alone, `timing: minor, cost: 3, then: [{who: self, creates: {name: Pin, attack: 2}}]`, false},
		{"made armor", alone, `timing: minor, cost: 3, then: [{who: self, creates: {name: Shell, armor: 8}}]`, true},
		{"a long move", distant, `timing: minor, target: self, cost: 1, then: [{who: self, move: full}]`, true},
		{"a move at setup", distant, `timing: setup, target: self, cost: 1, then: [{who: self, move: combat}]`, true},
		{"a charge", distant, `timing: major, skill: melee, cost: 1, then: [{who: self, move: combat}]`, true},
		{"a needless move", safe, `timing: minor, target: self, cost: 1, then: [{who: self, move: full, unhindered: true}]`, false},
		{"a status on a hit", alone, `timing: major, skill: melee, inflicts: [taint:3], cost: 2`, true},
		{"a lost turn", friend, `timing: setup, range: sight, then: [{acted: true}], cost: 4, uses: 1/scene`, true},
		{"a cure", dazing, `timing: minor, target: self, then: [{cures: all}], cost: 2`, true},
		{"a cure for nothing", alone, `timing: minor, target: self, then: [{cures: all}], cost: 2`, false},
		{"steadiness in a daze", ann + `statuses: [dazed], powers: [%s]}, ` + ogre + `}]}`, `timing: setup, target: self, grants: {steady: true}, cost: 1`, true},
		{"steadiness for nothing", alone, `timing: setup, target: self, grants: {steady: true}, cost: 1`, false},
		{"a drain", alone, `timing: major, skill: melee, then: [{when: damage, who: self, heal: dealt/2}], cost: 3`, true},
		{"a wider attack on one foe", safe, `timing: major, overrides: {target: area-select}, cost: 3`, false},
		{"cover", frail, `timing: auto, cover: free, cost: 2`, true},
		{"cover from afar", frail, `timing: auto, cover: normal, range: 10, cost: 2`, true},
		{"a power that only has a target", ann + `hp: 9}, ` + bob + `at: 90, powers: [{name: Leap, timing: auto, cover: free}, %s]}, ` + ogre + `}]}`,
			`timing: auto, target: scene, range: sight`, false},
		{"cover for a foe", ann + `}, ` + bob + `armor: 99, powers: [%s]}, {name: Post, body: 0}`, `timing: auto, cover: free, target: scene`, false},
		{"drawing an attack", frail, `timing: auto, target: self, draws: true, cost: 2`, true},
		{"a barrier", friend, `timing: auto, reduce: 1D10+6, range: sight, cost: 2`, true},
		{"a guard", alone, `timing: auto, target: self, guard: 12, cost: 2`, true},
		{"a dodge", alone, `timing: reaction, skill: dodge, bonus: 12, cost: 2`, true},
		{"cancelling", alone, `timing: auto, cancels: true, range: sight, cost: 6, uses: 1/scenario`, true},
		{"a higher score", friend, `timing: auto, range: sight, bonus: 10, cost: 3`, true},
		{"a lower score", friend, `timing: auto, range: sight, bonus: -10, cost: 3`, true},
		{"a critical die", friend, `timing: auto, range: sight, critical_die: true, cost: 4`, true},
		{"more damage", friend, `timing: auto, range: sight, attack: 2D10, cost: 3`, true},
		{"less damage", friend, `timing: auto, range: sight, attack: -9, cost: 3`, true},
		{"a lent bypass", friend, `timing: auto, range: sight, ignore_armor: true, cost: 2`, true},
		{"thorns", alone, `timing: auto, target: self, then: [{when: damage, who: attacker, lose: 10}], cost: 3`, true},
		{"a counter", alone, `timing: reaction, skill: melee, counter: true, attack: 4, cost: 4`, true},
		{"an extra turn for a friend", friend, `timing: initiative, range: sight, extra_turn: true, cost: 5`, true},
		{"a servant", alone, `timing: setup, cost: 5, then: [{who: self, summons: {name: Wisp, max_hp: 20, body: 5}}]`, true},
		{"a counter to spend", ann + `counters: {qi: 2}, powers: [%s]}, ` + ogre + `}]}`, `timing: major, attack: 9, spends: {qi: 2}`, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := play(t, fmt.Sprintf(test.fight, `{name: Trick, `+test.power+`}`), combat.ForecastOptions{Runs: 20})
			unused := slices.ContainsFunc(f.Caveats, func(m view.Message) bool { return m.Text == "forecast.unused" && mentions(m, "Trick") })
			if unused == test.used {
				t.Errorf("used is %v, want %v", !unused, test.used)
			}
		})
	}
}

func TestEnemiesSpreadTheirAttacks(t *testing.T) {
	// The sniper fells one of three with its only shot.
	const fight = `{name: Ann, side: pc, max_hp: 10}, {name: Bob, side: pc, max_hp: 20}, {name: Cy, side: pc, max_hp: 30},
		{name: Sniper, body: 0, max_hp: 1, initiative: 99, powers: [{name: Shot, check: 20dx+9, attack: 99, no_dodge: true, uses: 1/scene}]}`
	for _, pc := range play(t, fight, combat.ForecastOptions{Runs: 300}).PCs {
		if pc.Falls.Value < 0.25 || pc.Falls.Value > 0.42 {
			t.Errorf("%s falls in %v of the fights, want about a third", pc.Name, pc.Falls.Value)
		}
	}
	if pcs := play(t, fight, combat.ForecastOptions{Runs: 20, Focus: true}).PCs; pcs[2].Falls.Value != 1 {
		t.Errorf("with focus the one with most to lose falls in %v of the fights, want all", pcs[2].Falls.Value)
	}
}

func mentions(m view.Message, text string) bool {
	return m.Text == text || slices.ContainsFunc(m.Args, func(arg view.Message) bool { return mentions(arg, text) })
}

func play(t *testing.T, combatants string, o combat.ForecastOptions) view.Forecast {
	t.Helper()
	e, err := combat.Read([]byte("{system: dx3, combatants: ["+combatants+"]}"), combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	o.Seed = 1
	f, err := combat.Forecast(t.Context(), e.Opening, o)
	if err != nil {
		t.Fatal(err)
	}
	for _, caveat := range f.Caveats {
		if caveat.Text == "forecast.stuck" {
			t.Error(caveat)
		}
	}
	return f
}
