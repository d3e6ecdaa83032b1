package combat_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"engage/combat"
)

// TestRandomPowers holds fights to what is always true, with powers drawn from every mechanism. They
// need make no sense: a GM can write any of them.
func TestRandomPowers(t *testing.T) {
	checkTimes(t, 6)
	save := filepath.Join(t.TempDir(), "fight.jsonl")
	rapid.Check(t, func(t *rapid.T) {
		p := player{Rand: seeded(rapid.Uint64().Draw(t, "seed"))}
		file := p.encounter()
		t.Log(file)
		e, err := combat.Read([]byte(file), combat.Options{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		playAtRandom(t, p, e.Opening, 120-rapid.IntRange(0, 119).Draw(t, "steps left out"), save)
	})
}

func (p player) encounter() string {
	file := "system: dx3\ncombatants:\n"
	for i, name := range []string{"Aoi", "Ren", "Ogre", "Wisp"} {
		file += fmt.Sprintf("- {name: %s, side: %s, at: %d, body: 3, erosion: 95, lois: 2, weapons: [{name: Pike, attack: 4, guard: 2}],\n",
			name, []string{"pc", "enemy"}[i/2], anyOf(p, 0, 0, 6))
		file += "   armors: [{name: Mail, armor: 2, dodge: -1}, {name: Coat, armor: 1, equipped: false}], powers: [\n"
		for n, timing := range []string{"major", "major", "reaction", "auto", "auto", anyOf(p, "minor", "setup", "initiative", "cleanup", "constant")} {
			file += fmt.Sprintf("   {name: P%d, timing: %s, %s},\n", n, timing, p.power(timing))
		}
		file += "  ]}\n"
	}
	return file
}

// some joins about one in n of the fields, and at least one.
func (p player) some(n int, fields ...string) string {
	first := p.IntN(len(fields))
	var picked []string
	for i, field := range fields {
		if i == first || p.oneIn(n) {
			picked = append(picked, field)
		}
	}
	return strings.Join(picked, ", ")
}

func (p player) formula() string {
	return anyOf(p, "1", "-2", "LV*2", "body", "hp/4", "max_hp-hp", "erosion/50", "9/(max_hp-hp)")
}

func (p player) roll() string { return anyOf(p, p.formula(), "1D10", "(LV)d+body") }

func (p player) power(timing string) string {
	own := map[string]string{
		"major": "attack: " + p.roll(), "reaction": anyOf(p, "counter: true", "counter: true", "guard: 3"),
		"auto": anyOf(p, "reduce: "+p.roll(), "cancels: true", "draws: true", "critical_die: true", "cover: free", "no_guard: true"),
	}[timing]
	common := p.some(4,
		"dice: "+p.formula(), "bonus: "+p.formula(), "hp_cost: "+p.roll(), "cost: 2", "tags: [red]", "uses: [2/round, LV*3/scenario]",
		"range: "+anyOf(p, "sight", "LV*5"), "target: "+anyOf(p, "self", "area", "scene-select", "LV+1"), "overrides: {target: 2, range: sight}",
		"inflicts: [taint:LV, -rigor]", "grants: "+p.grants(), "bands: {100: {then: [], critical: 8}}",
	)
	return strings.TrimPrefix(fmt.Sprintf("%s, %s, then: [%s, %s]", own, common, p.outcome(), p.outcome()), ", ")
}

func (p player) grants() string {
	stat := anyOf(p, "dice", "score", "critical", "critical_floor", "attack", "armor", "guard", "max_hp", "reduce", "regain")
	return "{" + stat + ": " + p.roll() + ", " + p.some(3,
		"only: ["+anyOf(p, "body", "major, melee", "dodge", "red")+"]", "renews: true", "until: "+anyOf(p, "check", "turn", "round"), "no_dodge: true", "self: true",
	) + "}"
}

func (p player) outcome() string {
	amount := func() string { return anyOf(p, p.roll(), "dealt/2", "prevented") }
	head := fmt.Sprintf("when: %s, who: %s", anyOf(p, "use", "hit", "damage", "after"), anyOf(p, "target", "self", "attacker"))
	if p.oneIn(5) {
		head += ", if: " + anyOf(p, "guarded", "taint")
	}
	return "{" + head + ", " + p.some(10,
		"lose: "+amount(), "heal: "+amount(), "erode: "+amount(), "damage: "+p.roll(), "inflicts: [hatred]", "cures: all", "grants: "+p.grants(),
		"acted: true", "destroys: "+anyOf(p, "weapon", "armor"), "move: "+anyOf(p, "combat", "full", "LV*9")+", unhindered: "+anyOf(p, "true", "false"),
		"creates: "+anyOf(p, "{name: hands, attack: LV+8}", "{name: Pike, range: LV*9, until: round}", "{name: Shell, armor: body}"),
		"summons: {name: Hound, max_hp: LV*5, body: 2}",
	) + "}"
}
