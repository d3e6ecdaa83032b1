package combat_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// withPower is a file whose only power has these fields on line 6.
func withPower(timing, fields string) []byte {
	return []byte(roster("name: A\n  powers:\n  - {name: P, timing: " + timing + ",\n     " + fields + "}"))
}

func wantOnLine(t *testing.T, problems view.Problems, line int, part string) {
	t.Helper()
	if len(problems) != 1 || problems[0].Line != line || !strings.Contains(problems[0].Message.String(), part) {
		t.Errorf("got %v, want %s on line %d", problems, part, line)
	}
}

// 8.10
func TestAFieldWithNoEffectIsWarnedOfByLine(t *testing.T) {
	for _, tc := range []struct{ timing, fields, want string }{
		{"constant", "cost: 2", "doubt.constant"},
		{"constant", "grants: {armor: 1, until: round}", "doubt.constant"},
		{"constant", "grants: {armor: 1D10}", "doubt.constant_dice"},
		{"major", "check: 5dx+1, dice: 2", "doubt.final"},
		{"major", "attack: 1, inflicts_on: damage", "doubt.nothing_inflicted"},
		{"major", "attack: 1, heal: 3", "doubt.attack"},
		{"reaction", "heal: 3", "doubt.reaction"},
		{"major", "guard: 3", "doubt.defence"},
		{"minor", "reduce: 3", "doubt.defence"},
		{"minor", "cancels: true", "doubt.not_auto"},
		{"auto", "counter: true", "doubt.not_reaction"},
		{"minor", "then: [{when: hit, lose: 1}]", "doubt.no_attack"},
		{"setup", "then: [{who: attacker, lose: 1}]", "doubt.no_attack"},
		{"minor", "then: [{if: guarded, lose: 1}]", "doubt.no_attack"},
		{"major", "attack: 1, then: [{damage: 3}]", "doubt.damage"},
		{"minor", "then: [{heal: 1, unhindered: true}]", "doubt.no_move"},
		{"major", "attack: 1, then: [{heal: dealt}]", "doubt.early"},
		{"major", "attack: 1, then: [{grants: {armor: dealt}}]", "doubt.early"},
		{"major", "attack: 1, then: [{creates: {name: Fang, attack: dealt}}]", "doubt.early"},
		{"auto", "then: [{when: hit, lose: prevented}]", "doubt.no_reduce"},
		{"auto", "then: [{when: hit, grants: {attack: prevented}}]", "doubt.no_reduce"},
		{"minor", "then: [{creates: {name: Husk, armor: 2, attack: 1}}]", "doubt.armor"},
		{"minor", "then: [{creates: {name: Fang, dodge: 1}}]", "doubt.weapon"},
		{"minor", "then: [{creates: {name: Fang, until: turn, for: 2}}]", "doubt.two_durations"},
		{"minor", "then: [{who: self}]", "doubt.empty"},
		{"minor", "grants: {until: round}", "doubt.empty"},
		{"minor", "grants: {dice: 1, until: turn, for: 2}", "doubt.two_durations"},
		{"minor", "grants: {move: 1, only: [melee]}", "doubt.unfiltered"},
		{"minor", "grants: {dice: 1, only: [frost]}", "unknown_filter(frost)"},
		{"minor", "bands: {100: {cancels: true}}", "doubt.not_auto"},
	} {
		t.Run(tc.timing+" "+tc.fields, func(t *testing.T) {
			e, err := combat.Read(withPower(tc.timing, tc.fields), combat.Options{})
			noError(t, err)
			wantOnLine(t, e.Notes, 6, tc.want)
		})
	}
}

func TestSensiblePowersDrawNoWarning(t *testing.T) {
	for _, name := range []string{"outcomes", "grants", "counters"} {
		file, _, _ := strings.Cut(contentOf(t, filepath.Join("testdata", "rules", "dx3", name+".txtar")), "\n-- ")
		e, err := combat.Read([]byte(file), combat.Options{})
		if err != nil || len(e.Notes) > 0 {
			t.Errorf("%s: %v %v", name, err, e.Notes)
		}
	}
}

func TestABadPowerIsRefusedByLine(t *testing.T) {
	for _, tc := range []struct {
		fields string
		line   int
		want   string
	}{
		{"dice: luck+1", 6, "luck"},
		{"then: [{heal: delt}]", 6, "delt"},
		{"attack: dealt", 5, "outcome_only"},
		{"range: prevented", 5, "outcome_only"},
		{"uses: dealt/scene", 5, "outcome_only"},
		{"grants: {dice: dealt}", 5, "outcome_only"},
		{"then: [{when: miss, heal: 1}]", 6, "not_choice(miss"},
		{"then: [{move: far}]", 6, "dx3.file.move(far)"},
		{"then: [{creates: {attack: 1}}]", 6, "name"},
		{"then: [{summons: Cub}]", 6, "want_map"},
		{"then: [{summons: {max_hp: 5}}]", 6, "no_name"},
		{"then: [{summons: {name: Cub, max_ph: 5}}]", 6, "max_ph"},
		{"then: [{summons: {name: Cub, max_hp: LV*}}]", 6, "LV*"},
		{"then: [{summons: {name: Cub, powers: [{name: Q, combine: [Q]}]}}]", 6, "cycle"},
	} {
		t.Run(tc.fields, func(t *testing.T) {
			_, err := combat.Read(withPower("major", tc.fields), combat.Options{})
			problems, _ := errors.AsType[view.Problems](err)
			wantOnLine(t, problems, tc.line, tc.want)
		})
	}
}

// The release kept what an attack inflicts and grants in fields of its own, not as outcomes.
func TestAFormat1SaveCutInAnAttackPlaysOn(t *testing.T) {
	lines := slices.Collect(strings.Lines(contentOf(t, filepath.Join("testdata", "saves", "dx3-1-fields.jsonl"))))
	declared := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "attack Ogre with Everything") })
	for name, tc := range map[string]struct {
		steps  int // kept after the declaration
		script []string
	}{
		"a miss":          {0, []string{"dodge = 20", "? Ogre.statuses ="}},
		"a hit":           {0, []string{"take", "damage = 16", "next", "? Ogre.hp = 184", "? Ogre.statuses = soaked hatred:Pal"}},
		"damage is ready": {2, []string{"next", "? Ogre.hp = 184", "? Ogre.statuses = soaked hatred:Pal"}},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "cut.jsonl")
			overwrite(t, path, strings.Join(lines[:declared+1+tc.steps], ""))
			s := expect(t, reopen(t, combat.Resume, path).Now(), tc.script...)
			expect(t, s, "? Aya.statuses = flying stealth", "? Aya.mods = 1", "? Aya.erosion = 4", "? Ogre.mods = 0")
		})
	}
}

func TestAScoreThatBecomesZeroShowsNoHugeNumber(t *testing.T) {
	f := doLines(t, combat.Start(opening(t, `system: dx3
combatants:
- {name: Aoi, side: pc, body: 1, initiative: 1, powers: [{name: Jinx, timing: auto, grants: {score: -9999, until: check}}]}
- {name: Ogre, at: 0, body: 6, initiative: 9, skills: {melee: 2}}`)), "next", "Aoi: use Jinx on Ogre")
	attack, err := combat.Parse("Ogre: attack Aoi")
	noError(t, err)
	parts := f.Now().Preview(attack).Rolls[0].Modifiers
	log, err := f.Do(attack)
	noError(t, err)
	scored := slices.IndexFunc(log, func(e view.Entry) bool { return e.Event == view.RollEvent && e.ShownTo(false) })
	for _, said := range []view.Message{view.List(parts...), log[scored].Message} {
		if got := said.String(); strings.Contains(got, "999") || !strings.Contains(got, "label.to_zero(mod.score)") {
			t.Errorf("the GM reads %s", got)
		}
	}
}

func TestAMoveToAnywhereAsksForAPlaceWithNoLimit(t *testing.T) {
	s := expect(t, opening(t, `system: dx3
combatants:
- {name: Aoi, side: pc, body: 1, initiative: 9, powers: [{name: Hop, timing: minor, then: [{who: self, move: 9999}]}]}
- {name: Ogre, at: 30, body: 1, initiative: 1}`), "next")
	g, err := s.Guide("use", 1, 0, view.Answer{"Hop"})
	noError(t, err)
	if q := g.Question; q == nil || q.Kind != view.AskPlace || q.Reach != 0 {
		t.Errorf("the question is %+v", q)
	}
}

func TestAScoreThatBecomesZeroKeepsItsUsualDiceAndIsZeroWhateverIsTyped(t *testing.T) {
	f := doLines(t, combat.Start(opening(t, `system: dx3
combatants:
- {name: Aoi, side: pc, at: 0, body: 2, max_hp: 30, initiative: 1, skills: {dodge: 3}}
- {name: Ogre, at: 0, body: 6, initiative: 9, powers: [{name: Jinx, timing: auto, grants: {score: -9999, until: round}}]}`)),
		"next", "Ogre: use Jinx on Aoi", "Ogre: attack Aoi = 10")
	dodge, err := combat.Parse("Aoi: dodge")
	noError(t, err)
	now := f.Now()
	if pool := now.Preview(dodge).Rolls[0].Pool; pool != "2DX+3" {
		t.Errorf("the dice are %s", pool)
	}
	for _, shown := range []any{now.Preview(dodge).Rolls, now.Details(now.Prompt().Who), now.Nudges()} {
		if got := fmt.Sprint(shown); strings.Contains(got, "999") || !strings.Contains(got, "label.to_zero") {
			t.Errorf("the table reads %s", got)
		}
	}
	if awaited := doLines(t, f, "Aoi: dodge = 25").Now().Prompt().Options[0].Verb; awaited != "damage" {
		t.Errorf("the dodge was not 0, since %q comes next", awaited)
	}
}
