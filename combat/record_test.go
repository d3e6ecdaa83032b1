package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
)

// The record spells out dice and names, which can make it far longer than what was typed.
func TestARecordedCommandCanAlwaysBeGivenAgain(t *testing.T) {
	var cast, prefixes []string
	for i := range 60 {
		cast = append(cast, fmt.Sprintf("{name: n%02d%s}", i, strings.Repeat("長", 150)))
		prefixes = append(prefixes, fmt.Sprintf("n%02d", i))
	}
	encounter := `{system: dx3, combatants: [{name: Wren, side: pc, initiative: 20,
	  powers: [{name: Gale, timing: major, check: 900dx2, attack: 1, range: sight}]}, ` + strings.Join(cast, ", ") + "]}"
	for _, line := range []string{"attack n01 with Gale", "hurt " + strings.Join(prefixes, ",") + " 1"} {
		fight := combat.Start(opening(t, strings.ReplaceAll(encounter, "\t", "")))
		for _, line := range []string{"note first", "next", line, "amend 1 note corrected"} {
			if _, err := fight.Do(command(t, line)); err != nil {
				t.Fatalf("%.40s: %.200v", line, err)
			}
		}
		step, err := fight.Step(3)
		if err != nil || len(step.Command) < 8<<10 {
			t.Fatalf("the record has %d bytes: %v", len(step.Command), err)
		}
		for read, err := range combat.Lines(strings.NewReader(step.Command)) {
			if err != nil || read.Text != step.Command {
				t.Fatalf("a script loses the record: %v", err)
			}
		}
		if _, err := fight.Do(command(t, "amend 3 "+step.Command)); err != nil {
			t.Errorf("amending with the record: %.200v", err)
		}
	}
}

func TestACommandHasALimit(t *testing.T) {
	for _, line := range []string{
		"note " + strings.Repeat("x", 5000), "hurt " + strings.Repeat("x", 5000), strings.Repeat("x", 5000),
		"status Bat" + strings.Repeat(" +marker", 700), "hurt Bat 1 = " + strings.Repeat("?,", 60_000),
	} {
		if _, err := apply(opening(t, sparring), line); err == nil || !strings.HasPrefix(err.Error(), "limit.command") {
			t.Errorf("%.20s: got %.80v", line, err)
		}
	}
}
