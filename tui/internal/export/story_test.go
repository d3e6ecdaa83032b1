package export_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/export"
	"engage/tui/internal/golden"
	"engage/tui/internal/text"
)

// playedDemo returns the built-in scenario, or the horror demo, played to its end by the script of that name.
func playedDemo(t *testing.T, name string) *combat.Fight {
	t.Helper()
	e, err := combat.DemoScenario(combat.Options{Seed: 1})
	if name == "horror" {
		e, err = combat.Demo(view.Horror, combat.Options{Seed: 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	script, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	fight := combat.Start(e.Opening)
	for line := range strings.Lines(string(script)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := do(fight, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return fight
}

func writtenIn(t *testing.T, fight *combat.Fight, format export.Format, lang text.Language, players bool) string {
	t.Helper()
	var b strings.Builder
	if err := export.Write(&b, fight, format, lang, players); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestTheDemosStories(t *testing.T) {
	for _, name := range []string{"scenario", "horror"} {
		fight := playedDemo(t, name)
		stories := map[string]string{"gm": written(t, fight, export.Markdown, false)}
		for _, lang := range text.Languages {
			stories[string(lang)] = writtenIn(t, fight, export.Markdown, lang, true)
		}
		for reader, story := range stories {
			golden.Check(t, fmt.Sprintf("%s.%s.md", name, reader), story)
		}
	}
}

const (
	duel = `{system: dx3, combatants: [
  {name: Aoi, side: pc, body: 4, sense: 9, erosion: 95, lois: [Mother], weapons: [{name: Blade, skill: melee, attack: 5, range: close}],
   powers: [{name: Sweep, timing: major, skill: melee, target: area-select}, {name: Riposte, timing: reaction, skill: melee, counter: true}]},
  {name: Ren, side: pc, body: 2, powers: [{name: Veil, timing: auto, reduce: 5, range: sight}]},
  {name: Imp, count: 2, at: 0, body: 2, sense: 2, max_hp: 20, armor: 3}]}`
	inquiry = `{system: dx3, combatants: [{name: Aoi, side: pc, social: 2, erosion: 30, counters: {savings: 3}}], scenes: [{title: Yard}],
  leads: [{title: Mill, skills: ["info:rumor"], tiers: {6: It burned.}}]}`
	cellar = `{system: horror, combatants: [
  {name: Mara, side: pc, at: [0, 0], dexterity: 5, skills: {firearms: 3}, weapons: [{name: Gun, skill: firearms, damage: 2, range: 30, burst: true}],
   powers: [{name: Cinders, dice: 8, target: area, radius: 4, range: 40}]},
  {name: Ghoul, count: 2, at: [10, 0], dexterity: 2}]}`
)

func TestWhatTheStoryTells(t *testing.T) {
	const aoisTurn, impsTurn, marasTurn = "next; ", "next; pass; pick \"Imp 1\"; ", "fight = 10, 1, 1; "
	for _, tc := range []struct{ name, encounter, script, want string }{
		{"empty turns and rounds are left out", duel, "next; pass; next; next; next; next; next; next; next; next; next; next; hurt Ren 1", "Ren takes 1 damage."},
		{"a dodge", duel, aoisTurn + `attack "Imp 1" with Blade = 5; dodge = 9`, "Aoi goes for Imp 1 with Blade, but Imp 1 dodges."},
		{"a fumble", duel, aoisTurn + `attack "Imp 1" with Blade = fumble`, "Aoi goes for Imp 1 with Blade, but misses."},
		{
			"targets who fare differently", duel, aoisTurn + `attack "Imp 1", "Imp 2" with Sweep = 9; dodge = 12; dodge = 2; damage = 13; apply`,
			"Aoi attacks Imp 1 and Imp 2 with Sweep. Imp 1 dodges; Imp 2 is left wounded.",
		},
		{"a cover", duel, impsTurn + `attack Aoi = 9; take; damage = 7; Ren: cover Aoi; apply`, "Imp 1 attacks Aoi with bare hands. Ren covers Aoi. Ren takes 7 damage."},
		{"a power in between", duel, impsTurn + `attack Aoi = 9; take; damage = 4; Ren: use Veil on Aoi; apply`, "Imp 1 attacks Aoi with bare hands. Ren uses Veil on Aoi. Aoi is unharmed."},
		{"later harm is not the attack's", duel, impsTurn + `attack Aoi = 9; take; damage = 7; apply; hurt Aoi 2`, "Imp 1 hits Aoi with bare hands for 7 damage. ¶ Aoi takes 2 damage."},
		{"a cancelled attack takes no credit", duel, impsTurn + `attack Aoi = 9; cancel; hurt Aoi 2`, "Imp 1 attacks Aoi with bare hands. Imp 1's attack is cancelled. ¶ Aoi takes 2 damage."},
		{"a Titus", duel, "hurt Aoi 40; titus revive", "Aoi falls (40 damage). Aoi turns the Lois Mother into a Titus. Aoi gets back up with a Titus."},
		{"one who is lost", duel, "erode Aoi 60; end; Aoi: backtrack = 1; Aoi: backtrack extra = 1", "Aoi reaches 100% erosion. ¶ The fight is over. ¶ Aoi is lost, unless the extra roll brings them back. Aoi (153%) is lost, and does not come back."},
		{"a check", duel, "Ren: check perception vs 9 = 4", "Ren fails a check of perception with 4."},
		{"a corrected check", duel, "Ren: check perception vs 9 = 4; score 11", "Ren passes a check of perception with 11."},
		{"a lead that savings buy", inquiry, "scene with all = 1; Aoi: investigate Mill = 4; pay 2", "Aoi (31%) enters the scene. ¶ Aoi looks into “Mill”, and finds something. ¶ > It burned."},
		{"a burst", cellar, marasTurn + `burst "Ghoul 1" = 3, 3`, "The fight begins. ¶ Mara attacks Ghoul 1 with a burst. Ghoul 1 and Ghoul 2 take 3 lethal damage."},
		{"a power at a place", cellar, marasTurn + `cast Cinders at 10,1 = 2, 0, 5`, "The fight begins. ¶ Mara attacks the place 10,1 with Cinders. Ghoul 2 is unharmed; Ghoul 1 takes 2 lethal damage."},
		{"a retreat", cellar, marasTurn + "move -3,0; move -6,0", "The fight begins. ¶ Mara moves away from Ghoul 1."},
	} {
		t.Run(tc.name, func(t *testing.T) {
			fight := start(t, tc.encounter, strings.Split(tc.script, "; ")...)
			_, story, _ := strings.Cut(written(t, fight, export.Markdown, true), "|\n\n")
			story, _, _ = strings.Cut(story, "## Outcome")
			var told []string
			for paragraph := range strings.SplitSeq(strings.TrimSpace(story), "\n\n") {
				if paragraph[0] != '#' {
					told = append(told, strings.ReplaceAll(paragraph, "**", ""))
				}
			}
			if got := strings.Join(told, " ¶ "); got != tc.want || strings.Count(story, "## Round") > 1 {
				t.Errorf("got\n%swant %s", story, tc.want)
			}
		})
	}
}

func TestTheBestRollIsAPCsAndCountsAsCorrected(t *testing.T) {
	fight := start(t, duel, "Ren: check perception = 12", `"Imp 1": check will = 80`, "Aoi: check will = 50", "score 5")
	for _, players := range []bool{false, true} {
		if story, want := written(t, fight, export.Markdown, players), "The best roll was 12, by **Ren**"; !strings.Contains(story, want) {
			t.Errorf("%q is not in\n%s", want, story)
		}
	}
}

func TestAStepOfThePageDrawsAWholeAttackOnce(t *testing.T) {
	fight := start(t, duel, "next", "pass", `pick "Imp 1"`, "attack Aoi = 9", "take", "damage = 7", "apply")
	const want = `"t":{"aims":[{"by":"Imp 1","target":"Aoi","to":{"x":0,"y":0},"hostile":true}],"blows":[{"who":"Aoi","kind":"harm","label":"−7"}]}`
	if page := written(t, fight, export.HTML, true); !strings.Contains(page, want) {
		t.Errorf("the page lacks %s", want)
	}
}

func TestOfTheGMsEditsTheStoryTellsOnlyANewName(t *testing.T) {
	story := written(t, start(t, duel, "hurt Ren 1", "set Ren armor 2", "set Ren name Kai"), export.Markdown, false)
	if strings.Contains(story, "armor") || !strings.Contains(story, "name is set to Kai") {
		t.Errorf("got\n%s", story)
	}
}
