package combat_test

import (
	"slices"
	"testing"

	"engage/combat/view"
)

func TestCountersAreWrittenOutAndAnEnemysAreSecret(t *testing.T) {
	for _, system := range []string{"dx3", "horror"} {
		s := opening(t, "system: "+system+"\ncombatants: [{name: Rin, side: pc, counters: {Qi: 6}}, {name: Imp, counters: {qi: 3}}]")
		s = playLine(t, s, "adjust Rin, Imp qi -2")
		want := []view.Counter{{Name: "Qi", Now: 4, Max: 6}}
		if figures := s.Players().Figures; !slices.Equal(figures[0].Counters, want) || figures[1].Counters != nil {
			t.Errorf("%s: the players see %v and %v", system, figures[0].Counters, figures[1].Counters)
		}
		if known := s.Known().Board().Combatants; !slices.Equal(known[0].Counters, want) || known[1].Counters != nil {
			t.Errorf("%s: the players know %v and %v", system, known[0].Counters, known[1].Counters)
		}
		if got := opening(t, string(s.Encounter())).Board().Combatants[0].Counters; !slices.Equal(got, want) {
			t.Errorf("%s: written out and read again, they are %v", system, got)
		}
	}
}
