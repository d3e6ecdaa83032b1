package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
)

// duelWith returns a fight in which Ren has the attack Dart and the given powers.
func duelWith(powers string) string {
	return `
system: dx3
combatants:
  - name: Ren
    side: pc
    initiative: 9
    mind: 4
    max_hp: 30
    powers: [{name: Dart, timing: major, skill: rc, attack: LV*4, range: sight, tags: [wind]}, ` + powers + `]
  - {name: Ogre, initiative: 1, body: 4, max_hp: 30}
`
}

func TestUnknownNamesInConditionsDrawAWarning(t *testing.T) {
	for fields, warns := range map[string]bool{
		"requires: {with: Drat}":                         true,
		"requires: {self: bersrek}":                      true,
		"requires: {weapon: Pike}":                       true,
		"then: [{if: {target: marked}, lose: 1}]":        true,
		"then: [{who: self, restores: Drat}]":            true,
		"requires: {with: [Dart, wind], self: -berserk}": false,
		"requires: {weapon: hands, target: troop}":       false,
		"requires: {target: -marked}, inflicts: marked":  false,
	} {
		e, err := combat.Read([]byte(duelWith("{name: Gust, timing: major, attack: 1, "+fields+"}")), combat.Options{Seed: 1})
		noError(t, err)
		if got := fmt.Sprint(e.Notes); strings.Contains(got, "doc.unknown_name") != warns {
			t.Errorf("%s warns of %s", fields, got)
		}
	}
}

func TestOddsCountWhatAPowerChanges(t *testing.T) {
	odds := func(fields string) string {
		s := played(t, duelWith("{name: Aid, timing: minor, target: self, "+fields+"}"), "next", "use Aid")
		return fmt.Sprint(s.Preview(commandOf(t, "attack Ogre with Dart")).Odds)
	}
	plain := odds("grants: {armor: 1}")
	if got := odds("against: {dice: -3}"); got == plain {
		t.Errorf("a hindered dodge leaves the odds at %s", got)
	}
	if level, attack := odds("grants: {level: 2}"), odds("grants: {attack: 8}"); level == plain || level != attack {
		t.Errorf("two levels give %s, the same attack power gives %s, and neither gives %s", level, attack, plain)
	}
}

func TestASeatChoosesAnAmount(t *testing.T) {
	seat := seatOf(t, played(t, duelWith("{name: Pyre, timing: minor, target: self, amount: 5, hp_cost: X, grants: {attack: X}}"), "next"), "Ren")
	for line, want := range map[string]string{"use Pyre amount 5": "Ren: use Pyre amount 5", "use Pyre amount 6": "dx3.amount.most"} {
		if got := verdict(seat, line); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}
