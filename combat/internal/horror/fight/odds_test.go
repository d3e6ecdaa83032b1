package fight_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// TestOddsMatchPlay compares the chance that a preview gives with how often it happens.
func TestOddsMatchPlay(t *testing.T) {
	found := func(s *core.State) bool { return sighting(s, 1, 3).Location != view.Unlocated }
	wounded := func(s *core.State) bool { return core.Board(s).Combatants[2].Health != view.Unhurt }
	const fight = "locate Pia Lurker vague; fight = 10, 1, 1"
	for _, tc := range []struct {
		setup, line string
		happened    func(*core.State) bool
	}{
		{"place Lurker 10", "Pia: search Lurker", found},
		{"place Lurker 10; set Lurker concealments {name: Fog, tier: D}", "Pia: search Lurker with +6", found},
		{"place Lurker 2; set Lurker concealments {name: Fog, tier: D}", "Pia: listen Lurker with twigs", found},
		{fight, "attack Lurker", wounded},
		{fight, "cast Burst at 60", wounded},
		{"set Pia powers {name: Hex, dice: 4}; " + fight, "cast Hex on Lurker", wounded},
	} {
		s, _ := play(t, open(t, twoSides, 1), strings.Split(tc.setup, "; ")...)
		cmd := parse(t, tc.line)
		const runs = 4000
		count := 0
		for seed := range uint64(runs) {
			reseeded := *s
			reseeded.Setup = &core.Setup{Seed: seed, Issued: s.Setup.Issued}
			after, refusal := new(core.Scratch).Apply(&reseeded, cmd)
			if refusal != nil {
				t.Fatalf("%s: %v", tc.line, refusal)
			}
			count += core.OneIf(tc.happened(after))
		}
		if got, want := firstPercent(t, core.Preview(s, cmd).Odds[0]), 100*float64(count)/runs; math.Abs(got-want) > 3 {
			t.Errorf("%s: the preview says %.0f%%, and it happens in %.1f%%", tc.line, got, want)
		}
	}
}

func firstPercent(t *testing.T, m view.Message) float64 {
	t.Helper()
	before, _, _ := strings.Cut(m.String(), "%")
	n, err := strconv.ParseFloat(before[strings.LastIndex(before, "(")+1:], 64)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestNoOddsAgainstACard(t *testing.T) {
	s, _ := play(t, open(t, twoSides, 1), "add Card", "fight = 10, 1, 1, 1")
	for _, line := range []string{"attack Card", "search Card", "cast Burst on Card"} {
		if preview := core.Preview(s, parse(t, line)); preview.Refusal != nil || len(preview.Odds) > 0 {
			t.Errorf("%s: got %v and %v", line, preview.Refusal, preview.Odds)
		}
	}
}
