package importer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// rows writes modifiers, each given as "KEY VALUE" or "KEY:LABEL VALUE", under ids as the later systems do.
func rows(modifiers ...string) string {
	for i, m := range modifiers {
		name, value, _ := strings.Cut(m, " ")
		key, label, _ := strings.Cut(name, ":")
		modifiers[i] = fmt.Sprintf(`"id%d": {"key": %q, "label": %q, "value": %q}`, i, key, label, value)
	}
	return `"attributes": {` + strings.Join(modifiers, ", ") + "}"
}

func own(ends string, modifiers ...string) string {
	return fmt.Sprintf(`"active": {"disable": %q}, %s`, ends, rows(modifiers...))
}

func given(moment, ends string, modifiers ...string) string {
	return fmt.Sprintf(`"effect": {"runTiming": %q, "disable": %q, %s}`, moment, ends, rows(modifiers...))
}

func effectItem(name, timing, fields, extensions string) string {
	return fmt.Sprintf(`{"_id": %q, "name": %[1]q, "type": "effect", "system": {"timing": %q, "level": {"init": 3, "upgrade": true}, %s},
		"flags": {"dx3rd-emanim": {"itemExtend": {%s}}}}`, name, timing, fields, extensions)
}

// mechanics returns a power's fields on one line, without those that every case has.
func mechanics(power *doc.Node) string {
	power.Items = slices.DeleteFunc(power.Items, func(n *doc.Node) bool { return n.Key == "name" || n.Key == "timing" || n.Key == "note" })
	return strings.ReplaceAll(doc.Flow(power), `"`, "")
}

func TestEffectsKeepTheirNumbers(t *testing.T) {
	const plain = `"add": "0"`
	for _, c := range []struct{ timing, fields, extensions, want, warning string }{
		{"major", `"add": -1, "attack": "+[level]*2+[mind]", "hp": {"value": "2"}`, "", "{hp_cost: 2, bonus: -1, attack: LV*2+mind}", ""},
		{"major", own("major", "major_critical -[level]", "critical_min 7", "- 3", "dice ", "add +", "guard -"), "", "{critical: -LV, critical_floor: 7}", ""},
		{"major", `"attack": 2, ` + own("major", "damage_roll +[level]+1", "penetrate 99"), "", "{attack: 2+(LV+1)D10, ignore_armor: true}", ""},
		{"major", own("major", "penetrate 5", "dice 1"), "", "{dice: 1}", "sheet.unapplied(penetrate, 5)"},
		{"major", own("major", "critical 1"), "", "{critical: +1}", ""},
		{"major", own("major", "add 1d10"), "", "{}", "sheet.unapplied(add, 1d10)"},
		{"major", own("round", "dodge_dice -2"), "", "{grants: {dice: -2, only: [dodge], until: round, renews: true, self: true}}", ""},
		{"major", `"skill": "melee", ` + own("roll", "stat_dice:body 2"), "", "{skill: melee, dice: 2}", ""},
		{"major", own("roll", "stat_add:will 2"), "", "{bonus: 2}", "sheet.unlimited(stat_add will, 2)"},
		{"major-reaction", own("roll", "major_dice [level]", "reaction_dice [level]"), "", "{dice: LV}", ""},
		{"reaction", own("reaction", "reaction_dice 1", "dodge_dice 2", "dodge_add 4"), "", "{dice: 3, bonus: 4}", ""},
		{"auto", own("main", "guard_roll [level]"), "", "{guard: (LV)D10}", ""},
		{"auto", `"target": "단독", ` + given("instant", "main", "reduce_roll 1", "reduce [level]*3"), "", "{target: single, reduce: 1D10+LV*3}", ""},
		{"auto", given("instant", "roll", "critical +1"), "", "{grants: {critical: 1, until: check, renews: true}}", ""},
		{
			"minor", `"target": "자신", ` + own("scene", "stat_dice:body [level]", "stat_dice:sense [level]", "armor 4", "hp 10", "battleMove 5", "init -2"), "",
			"{target: self, grants: {dice: LV, only: [body, sense], until: scene, renews: true}, " +
				"then: [{who: self, grants: {armor: 4, max_hp: 10, move: 5, initiative: -2, until: scene, renews: true}}]}", "",
		},
		{
			"setup", given("instant", "session", "critical_min 6", "major_critical -1"), "",
			"{grants: {critical_floor: 6, critical: -1, only: [major], until: scene, renews: true}}", "sheet.partly_read(until, session, scene)",
		},
		{"major", given("afterDamage", "round", "dice -[level]"), "", "{then: [{when: damage, grants: {dice: -LV, until: round, renews: true}}]}", ""},
		{"always", own("-", "attack 2", "stat_bonus:info_docks [level]"), "", `{attack: 2, grants: {score: LV, only: [info:docks]}}`, ""},
		{"auto", `"used": {"max": 1, "level": true, "disable": "session"}`, "", "{uses: LV+1/scenario}", ""},
		{"auto", `"used": {"max": 2, "disable": "notCheck"}`, "", "{}", ""},
		{
			"minor", plain, `"weapon": {"activate": true, "fist": true, "skill": "melee", "add": "0", "attack": "+[level]+7", "guard": 1, "range": "지근"}`,
			"{then: [{who: self, creates: {name: hands, skill: melee, attack: LV+7, guard: 1, range: close}}]}", "",
		},
		{
			"minor", plain, `"protect": {"activate": true, "armor": "[level]*2", "init": -1}, "heal": {"activate": false, "formulaAdd": 1}`,
			"{then: [{who: self, creates: {name: Ebb, armor: LV*2, initiative: -1}}]}", "",
		},
		{
			"major", plain, `"heal": {"activate": true, "formulaAdd": "[level]d10+[mind]", "target": "targetToken"}, "damage": {"activate": true, "formulaAdd": 3, "target": "self"}`,
			"{then: [{heal: (LV)D10+mind}, {who: self, lose: 3}]}", "",
		},
		{"auto", plain, `"heal": {"activate": true, "formulaAdd": 10, "rivival": true}`, "{then: [{who: self, revive: 10}]}", ""},
		{
			"major", `"attackRoll": "melee"`,
			`"condition": {"conditions": [{"activate": true, "type": "poisoned", "poisonedRank": "[level]", "timing": "afterSuccess", "target": "targetToken"}, {"activate": false, "type": "rigor"}]}`,
			`{attack: 0, then: [{when: hit, inflicts: [taint:LV]}]}`, "",
		},
		{"minor", plain, `"statusClear": {"activate": true, "all": true, "exclude": ["berserk", "poisoned"]}`, "{then: [{who: self, cures: [pressure, rigor, dazed, hatred]}]}", ""},
		{"minor", plain, `"damage": {"activate": true, "formulaAdd": 3, "timing": "afterDamage"}`, "{}", "sheet.unapplied(damage, formulaAdd 3, timing afterDamage)"},
	} {
		powers, warnings, err := powersIn(effectItem("Ebb", c.timing, c.fields, c.extensions))
		if err != nil {
			t.Fatalf("%s: %v", c.fields, err)
		}
		warning := ""
		for _, w := range warnings {
			warning += w.Args[1].String()
		}
		if got := mechanics(powers[0]); got != c.want || warning != c.warning {
			t.Errorf("%s %s %s\n got %s %s\nwant %s %s", c.timing, c.fields, c.extensions, got, warning, c.want, c.warning)
		}
	}
}

func TestCombosOfTheLaterSystems(t *testing.T) {
	actor := `{"name": "Isa", "type": "enemy", "system": {"attributes": {"body": {"point": 3, "extra": 1}, "mind": {"point": 2},
		"encroachment": {"value": 50}, "evasion": {"base": 12}, "syndrome": [], "skills": {"melee": {"point": 2}}}}, "items": [` +
		strings.Join([]string{
			effectItem("Rake", "major", `"attack": "[level]+[mind]", "hp": {"value": 2}, `+own("major", "major_dice 2", "dodge_dice 9", "penetrate 99"),
				`"heal": {"activate": true, "formulaAdd": "[level]", "timing": "afterDamage"}`),
			effectItem("Poise", "always", `"active": {"state": true}, `+rows("dice 1", "stat_bonus:body 1"), ""),
			effectItem("Swell", "minor", own("scene", "attack 1"), ""),
			`{"name": "Wreck", "type": "combo", "system": {"timing": "major", "skill": "melee", "roll": "major", "attackRoll": "melee",
				"target": "범위", "effectIds": ["Rake", "Poise"]}}`,
			`{"name": "Brace", "type": "combo", "system": {"timing": "minor", "roll": "-", "target": "자신", "effectIds": ["Swell"]}}`,
			`{"name": "Flask", "type": "item", "system": {}}`,
		}, ",") + "]}"
	c := mustRead(t, actor)[0]
	powers := items(c.Block, "powers")
	got := []string{text(c.Block, "body"), text(c.Block, "evasion"), mechanics(powers[1]), mechanics(powers[3]), mechanics(powers[4]), c.Warnings[0].Args[1].String()}
	want := []string{
		"5", "12", "{level: 3, dice: 1}",
		"{skill: melee, weapon: none, dice: 2, attack: 5, bands: {100: {attack: 6}, 160: {attack: 7}}, cost: 0, overrides: {target: area}}",
		"{combine: [Swell], overrides: {target: self}}", "sheet.left_out([Flask])",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(map[string][]string{"Wreck": {"Rake", "Poise"}}, c.Members); diff != "" {
		t.Error(diff)
	}
}

func TestReadPowers(t *testing.T) {
	first, second := strings.ReplaceAll(effectItem("Ebb", "major", `"add": 1`, ""), "\n", ""), effectItem("Flood", "major", `"add": 2`, "")
	for _, c := range []struct{ data, want string }{
		{"[" + first + "," + second + "]", "Ebb Flood"},
		{first + "\n" + second + "\n" + `{"_id": "Ebb", "$$deleted": true}`, "Flood"},
		{fixture(t, "foundry.json"), "Undertow Slack Water Barnacles Following Sea"},
		{fixture(t, "ytsheet.json"), "CR:ノイマン 霧の弓 にわか雨"},
		{fixture(t, "ccfolia.json"), "sheet.no_effects"},
	} {
		powers, _, err := powersIn(c.data)
		var names []string
		for _, p := range powers {
			names = append(names, text(p, "name")+text(p, "level"))
		}
		if got := strings.Join(names, " "); got != c.want && !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%.40q: got %q and %v, want %s", c.data, got, err, c.want)
		}
	}
	if e, isSheet := Read(second); !isSheet || !strings.Contains(fmt.Sprint(e.Err), "sheet.items") {
		t.Errorf("an item read as a character: %v", e.Err)
	}
}

func powersIn(data string) ([]*doc.Node, []view.Message, error) {
	e, _ := readFile(data)
	return e.Powers()
}
