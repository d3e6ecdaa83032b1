package combat_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

const tracedStreet = `system: dx3
combatants:
- {name: Rin, side: pc, sense: 9, weapons: [{name: Gun, skill: ranged, attack: 5, range: 50}],
   powers: [{name: Hail, timing: major, skill: ranged, target: area-select}, {name: Mend, timing: major, heal: 4, range: sight}]}
- {name: Mei, side: pc, at: -3, hp: 5}
- {name: Thug, count: 2, at: 10, max_hp: 30, armor: 2}
- {name: Spy, at: 20, secret: true}`

const tracedYard = `system: horror
terrain: [{wall: [[5, -3], [5, 3]]}]
combatants:
- {name: Aoi, side: pc, weapons: [{name: Gun, damage: 2, range: 50}], powers: [{name: Flare, dice: 3, radius: 4}]}
- {name: Ren, side: pc, at: [0, 8]}
- {name: Ogre, at: [3, 8], health: 30, powers: [{name: Nova, dice: 3, radius: 2}]}`

func sayTrace(t view.Trace) string {
	var parts []string
	for _, trail := range t.Trails {
		parts = append(parts, fmt.Sprint(trail.Who, " goes ", trail.Way))
	}
	for _, aim := range t.Aims {
		parts = append(parts, fmt.Sprint(aim.By, map[bool]string{true: " at ", false: " for "}[aim.Hostile], aim.Target, aim.To))
	}
	for _, area := range t.Areas {
		parts = append(parts, fmt.Sprint(area.Radius, " m round ", area.Centre))
	}
	for _, blow := range t.Blows {
		parts = append(parts, fmt.Sprint(blow.Who, " ", blow.Kind, " ", blow.Label))
	}
	return strings.Join(parts, "; ")
}

func TestWhatAStepLeavesOnTheMap(t *testing.T) {
	const same, shot = "as the GM's", `next; Rin: attack "Thug 1" = 20`
	const aimed = "Rin at Thug 1{10 0}"
	for _, tc := range []struct{ name, file, script, gm, players string }{
		{"a move", tracedStreet, "next; Rin: move 4", "Rin goes [{0 0} {4 0}]", same},
		{"a secret move", tracedStreet, "place Spy 25", "Spy goes [{20 0} {25 0}]", ""},
		{"an attack", tracedStreet, shot, aimed, same},
		{"a dodge", tracedStreet, shot + "; dodge = 30", aimed + "; Thug 1 miss map.miss", same},
		{"damage, before and after armor", tracedStreet, shot + "; take; damage = 12; apply", aimed + "; Thug 1 harm −10", aimed + "; Thug 1 harm map.damage(12)"},
		{"a wound by hand", tracedStreet, `hurt "Thug 2" 25`, "Thug 2 harm −25", "Thug 2 harm health.critical"},
		{"an engagement", tracedStreet, `next; Rin: attack "Thug 1", "Thug 2" with Hail`, aimed + "; Rin at Thug 2{10 0}; 0 m round {10 0}", same},
		{"healing", tracedStreet, "next; Rin: use Mend on Mei", "Rin for Mei{-3 0}; Mei healing +4", same},
		{"a way round a wall", tracedYard, "Aoi: move 8,1", "Aoi goes [{0 0} {5 3} {8 1}]", same},
		{"a miss", tracedYard, "fight; ! Aoi: attack Ogre = 0", "Aoi at Ogre{3 8}; Ogre miss map.miss", same},
		{"a PC's area", tracedYard, "fight; ! Aoi: cast Flare at 6,9 = 2, 0", "Aoi at {6 9}; 4 m round {6 9}; Ogre harm −2", same},
		{
			"an enemy's area", tracedYard, "fight; ! Ogre: cast Nova at 0,1 = 2, 0",
			"Ogre at {0 1}; 2 m round {0 1}; Aoi harm −2", "Ogre at {0 1}; 0 m round {0 1}; Aoi harm −2",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			fight := doLines(t, combat.Start(opening(t, tc.file)), strings.Split(tc.script, "; ")...)
			for players, want := range map[bool]string{false: tc.gm, true: strings.Replace(tc.players, same, tc.gm, 1)} {
				trace, err := fight.Trace(fight.Len(), players)
				noError(t, err)
				if got := sayTrace(trace); got != want {
					t.Errorf("for the players (%t): got %q, want %q", players, got, want)
				}
			}
		})
	}
}

func TestAPreviewSaysWhomAnAreaCatches(t *testing.T) {
	known := played(t, tracedYard, "fight").Known()
	for line, want := range map[string]string{
		"! Aoi: cast Flare at 2,7": "[Ogre] [Ren]",
		"! Aoi: cast Flare at 3,0": "[] [Aoi]",
		"! Aoi: cast Flare at 6,9": "[Ogre] []",
	} {
		area := known.Preview(commandOf(t, line)).Area
		if area == nil || area.Radius != 4 || fmt.Sprint(area.Foes, area.Friends) != want {
			t.Errorf("%s: got %v, want %s", line, area, want)
		}
	}
}

func TestOldSavesHaveTraces(t *testing.T) {
	for _, name := range []string{"dx3-1", "horror-1"} {
		fight, all := reopen(t, combat.Verify, filepath.Join("testdata", "saves", name+".jsonl")), ""
		for n := range 2 * fight.Len() {
			trace, err := fight.Trace(1+n/2, n%2 == 0)
			noError(t, err)
			all += sayTrace(trace) + "; "
		}
		wanted := []string{" at ", " harm ", " goes "}
		if slices.ContainsFunc(wanted, func(part string) bool { return !strings.Contains(all, part) }) {
			t.Errorf("%s lacks one of %q: %s", name, wanted, all)
		}
	}
}
