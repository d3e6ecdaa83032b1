package combat_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPlayersKnowOnlyWhomTheyHaveLocated(t *testing.T) {
	const (
		house = `
system: horror
terrain: [{wall: [[5, -50], [5, -1]]}, {door: [[5, -1], [5, 1]], name: Gate}, {wall: [[5, 1], [5, 50]]}]
combatants:
  - {name: Ida, side: pc, skills: {investigation: 1}}
  - {name: Wight, at: 10, statuses: [deaf]}
`
		aside  = "place Wight 10,20; door Gate open; "
		scenes = `
combatants: [{name: Ida, side: pc}]
scenes: [{title: A, combatants: [{name: Old}, {name: Slain}]}, {title: B, combatants: [{name: New}]}]
`
		twoScenes = "scene with all; hurt Slain 900; scene with all"
	)
	for name, c := range map[string]struct{ encounter, script, known, lastLines string }{
		"in a sealed room":      {house, "add Lurker at=12; fight = 9, 2, 1", "Ida", "horror.log_initiative(Ida, 9, 4, 13); log.round(1) round; horror.log_turn(Ida) turn"},
		"once the door opens":   {house, "door Gate open", "Ida Wight", "log.sighted([Wight])"},
		"when it shuts again":   {house, "door Gate open; door Gate shut", "Ida Wight", "log.lost([Wight])"},
		"shown by the GM":       {house, "reveal Wight", "Ida Wight", "log.revealed(Wight)"},
		"put in view":           {house, "place Wight 3", "Ida Wight", "log.revealed(Wight); log.placed(Wight, 3,0)"},
		"passing a doorway":     {house, aside + "Wight: move 10,-20", "Ida Wight", "horror.log_sighted(Ida, Wight); log.lost([Wight])"},
		"a secret one in view":  {house, "reveal Wight off; door Gate open", "Ida", "terrain.log_opened(Gate)"},
		"plainly seeing a PC":   {house, "Ida: sneak; door Gate open", "Ida Wight", "horror.log_sighted(Wight, Ida)"},
		"seeing a blind PC":     {house, "Ida: sneak; status Ida +blind; door Gate open", "Ida", "log.status_on(Ida, status.blind)"},
		"back in a later scene": {"system: horror" + scenes, twoScenes + "; enter Old", "Ida Old New", "log.enters(Old)"},
		"of an earlier scene":   {"system: horror" + scenes, twoScenes, "Ida New", "log.enters(New)"},
		"so in Double Cross":    {"system: dx3" + scenes, twoScenes, "Ida New", "dx3.log.enters(New)"},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := witness(t, c.encounter, c.script)
			var known []string
			for _, f := range s.View.Figures {
				known = append(known, f.Name)
			}
			last := s.Log[max(0, len(s.Log)-1-strings.Count(c.lastLines, ";")):]
			if diff := cmp.Diff([]string{c.known, c.lastLines}, []string{strings.Join(known, " "), strings.Join(last, "; ")}); diff != "" {
				t.Error(diff)
			}
		})
	}
}
