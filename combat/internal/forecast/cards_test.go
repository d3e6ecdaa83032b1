package forecast_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// TestCards gives Aoi an enemy whom bare hands cannot hurt, and who cannot hurt her.
func TestCards(t *testing.T) {
	const (
		dx3    = `{system: dx3, combatants: [{name: Aoi, side: pc, initiative: 9, armor: 999, erosion: 30, %s}, {name: Ogre, at: 0, body: 1, evasion: 1, armor: 60, max_hp: 500}]}`
		horror = `{system: horror, combatants: [{name: Aoi, side: pc, initiative: 99, armor: 99, speed: 0, %s}, {name: Ogre, at: 9, strength: 1, speed: 0, health: 40, armor: 20}]}`
	)
	for _, test := range []struct {
		name, file, fields string
		lines              []string
		won                float64
		erosion            float64 // for each round
	}{
		{"bare hands", dx3, "note: ''", nil, 0, 0},
		{"a line in a file", dx3, `usual: "8dx+4@8, attack 700, cost 5"`, nil, 1, 5},
		{"a list in a file", dx3, `usual: [8dx+4@8, attack 700, dodge 3dx]`, nil, 1, 0},
		{"a command", dx3, "note: ''", []string{"set Aoi usual 8dx+4@8, 攻撃力 700, cost 3, range 0, targets 2"}, 1, 3},
		{"a line taken back", dx3, `usual: "8dx, attack 700"`, []string{`set Aoi usual ""`}, 0, 0},
		{"remembered dice", dx3, "note: ''", []string{"next", "attack Ogre = 8dx+4@8", "next", "damage = 3d10+200"}, 1, 0},
		{"announced totals", dx3, "note: ''", []string{"next", "attack Ogre = 31", "next", "damage = 220"}, 1, 0},
		{"a line on top of the totals", dx3, "usual: attack 200", []string{"next", "attack Ogre = 31", "next", "damage = 2"}, 1, 0},
		{"horror: bare hands", horror, "note: ''", nil, 0, 0},
		{"horror: a line", horror, "usual: ww 40", nil, 1, 0},
		{"horror: out of range", horror, `usual: "40, range 8"`, nil, 0, 0},
		{"horror: remembered dice", horror, "note: ''", []string{"fight = total 99, 1", "attack Ogre = ww 9"}, 1, 0},
		{"horror: announced successes", horror, "note: ''", []string{"fight = total 99, 1", "attack Ogre = 3"}, 1, 0},
		{"horror: a card's own weapon", horror, "card: true, weapons: [{name: Gun, skill: firearms, damage: 40}]", nil, 1, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := forecast(t, after(t, fmt.Sprintf(test.file, test.fields), test.lines...), 5, 1)
			if f.Won.Value != test.won {
				t.Errorf("won %v, want %v", f.Won.Value, test.won)
			}
			bare := strings.Contains(test.name, "bare") || strings.Contains(test.name, "taken back")
			if named := strings.Contains(fmt.Sprint(f.Caveats), "forecast.cards([Aoi]"); named != bare {
				t.Errorf("caveats: %v", f.Caveats)
			}
			if aoi := f.PCs[0]; aoi.Backtrack != nil || aoi.Erosion != nil && aoi.Erosion.Mean != 30+test.erosion*f.Rounds.Mean {
				t.Errorf("after %v rounds: %+v, with the erosion %v", f.Rounds.Mean, aoi, aoi.Erosion)
			}
		})
	}
}

func TestALineThatMakesNoSenseIsRefused(t *testing.T) {
	for system, lines := range map[view.System][]string{
		view.DX3:    {"8", "ww 9", "8dx attack 3", "8dx, 9dx", "cost -1", "cost 1, cost 2", "targets 0", "dodge 4", "guard 3", "8dx>=9", "attack"},
		view.Horror: {"8dx", "ww 9, cost 5", "range far", "2d10"},
	} {
		for _, line := range lines {
			_, err := combat.Read(fmt.Appendf(nil, "{system: %s, combatants: [{name: Aoi, usual: %q}]}", system, line), combat.Options{})
			if !strings.Contains(fmt.Sprint(err), "usual.unreadable") {
				t.Errorf("%s, %q: got %v", system, line, err)
			}
		}
	}
}
