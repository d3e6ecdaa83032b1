package combat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func guarded(defences string) string {
	return `system: horror
combatants:
  - {name: Ida, side: pc, strength: 5, skills: {weaponry: 4}, weapons: [{name: Awl, pierce: 1}]}
  - {name: Blob, at: 2, health: 40, stamina: 2, ` + defences + "}\n"
}

// logOf plays lines, and returns the log as the GM or the players read it.
func logOf(t *testing.T, s combat.Snapshot, players bool, lines ...string) (said []string) {
	t.Helper()
	for _, line := range lines {
		cmd, err := combat.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		var log []view.Entry
		if s, log, err = combat.Apply(s, cmd); err != nil {
			t.Fatal(err)
		}
		for _, e := range log {
			if e.ShownTo(players) {
				said = append(said, e.Message.String())
			}
		}
	}
	return said
}

func TestOnlyTheGMReadsAnEnemysDefences(t *testing.T) {
	script := []string{"fight = 10, 1", "attack Blob = 7", "next", "next"}
	armed := opening(t, guarded("protection: {natural: 3, dodge: -1}, absorb: {all: 1}, dr: 2, temp_hp: 1, regeneration: 1"))
	gm := strings.Join(logOf(t, armed, false, script...), "\n")
	for _, key := range []string{"blocks.log_defence", "blocks.less_pierce", "field.absorb", "field.dr", "field.temp_hp", "blocks.log_regenerates"} {
		if !strings.Contains(gm, key) {
			t.Errorf("the GM's log lacks %s:\n%s", key, gm)
		}
	}
	other := opening(t, guarded("armor: 2/1, hardness: 4"))
	if a, b := logOf(t, armed, true, script...), logOf(t, other, true, script...); !slices.Equal(a, b) {
		t.Errorf("the players can tell two monsters that take the same damage apart:\n%q\n%q", a, b)
	}
}

func TestOddsCountReductions(t *testing.T) {
	odds := func(defences string) string {
		s := playLine(t, opening(t, guarded(defences)), "fight = 10, 1")
		cmd, _ := combat.Parse("attack Blob")
		return fmt.Sprint(s.Preview(cmd).Odds)
	}
	if bare, dr := odds("armor: 0"), odds("dr: 2"); bare == dr || dr != odds("temp_hp: 1, hardness: 2") {
		t.Errorf("DR 2 gives %s, and no DR %s", dr, bare)
	}
	if immune := odds("immune: physical"); !strings.Contains(immune, "0.0") {
		t.Errorf("against the immune: %s", immune)
	}
}

func TestTheGuideAsksForTypesOnlyWhereTheyMatter(t *testing.T) {
	s := opening(t, guarded("dr: 3/silver"))
	for _, test := range []struct {
		who     view.ID
		answers []view.Answer
		want    string
	}{
		{1, nil, "hurt Ida 4 lethal"},
		{2, []view.Answer{{" "}}, "hurt Blob 4 lethal"},
		{2, []view.Answer{{"/silver"}}, `hurt Blob 4 lethal as "physical/silver"`},
		{2, []view.Answer{{"fire", "acid"}}, "hurt Blob 4 lethal as fire, acid"},
	} {
		got, refusal := s.Guide("hurt", test.who, 0, append([]view.Answer{{"4"}, {"lethal"}}, test.answers...)...)
		if refusal != nil || got.Line != test.want {
			t.Errorf("got %q, %v, want %q", got.Line, refusal, test.want)
		}
		playLine(t, s, test.want)
	}
}

func TestAGuessedPlaceComesFirstOnlyIfNoOpponentIsLocated(t *testing.T) {
	s := opening(t, "system: horror\ncombatants:\n  - {name: Ida, side: pc, strength: 2}\n  - {name: Blob, at: 9, strength: 2}\n")
	s = playLine(t, s, "fight = total 1, total 20")
	first := func() string {
		got, refusal := s.Guide("attack", 2, 0)
		if refusal != nil {
			t.Fatal(refusal)
		}
		return got.Question.Choices[0].Value
	}
	if got := first(); got != "Ida" {
		t.Errorf("with Ida out of reach, %q is first", got)
	}
	s = playLine(t, s, "locate Blob Ida unlocated")
	if first() == "Ida" {
		t.Error("Ida is first, though unlocated")
	}
}

func TestAnUntrainedSkillGoesByItsCategoryUnlessListed(t *testing.T) {
	s := opening(t, guarded("skills: {drive: 0}"))
	for line, want := range map[string]string{
		"Ida: check drive vs 2 = 3":   "horror.success",
		"Ida: check empathy vs 2 = 3": "horror.failure",
		"Ida: check empathy vs 1 = 3": "horror.success",
		"Ida: check science = 3":      "horror.failure",
		"Blob: check drive = 3":       "horror.failure",
	} {
		if log := logOf(t, s, false, line); !strings.Contains(log[len(log)-1], want) {
			t.Errorf("8.1 %s: %s", line, log)
		}
	}
}

func TestTheGMReadsEachSumTermByTerm(t *testing.T) {
	s := opening(t, `system: horror
combatants:
  - {name: Ox, side: pc, strength: 11, skills: {brawl: 4}, specialties: {brawl: [kick]}, weapons: [{name: Hoof, skill: brawl, damage: 2, specialty: kick, pierce: 1}]}
  - {name: Eel, at: 1, dexterity: 6, armor: 2, final_defence: 9}`)
	script := []string{"fight = total 1, total 20", "next", "attack Eel = 0"}
	gm, players := strings.Join(logOf(t, s, false, script...), "\n"), strings.Join(logOf(t, s, true, script...), "\n")
	for _, sum := range []string{
		"horror.log_pool(Ox, horror.roll_attack, 12, [label.ranked(field.strength, 11), horror.part_legendary(2), label.ranked(value.brawl, 4), " +
			"horror.part_specialty(1), horror.part_weapon(2), blocks.part_agile(-3), blocks.part_solid(-1), blocks.part_rest(-4)])",
		"blocks.log_defence(Eel, 8, [label.ranked(protection.base, 2), label.ranked(protection.armor, 2), " +
			"label.ranked(blocks.legendary(protection.dodge), 1), label.ranked(blocks.rest, 4), blocks.less_pierce(-1)])",
	} {
		if key, _, _ := strings.Cut(sum, "("); !strings.Contains(gm, sum) || strings.Contains(players, key) {
			t.Errorf("only the GM should read %s\nGM:\n%s\nplayers:\n%s", sum, gm, players)
		}
	}
}
