package export_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/tui/internal/export"
	"engage/tui/internal/text"
)

const twoScenes = `{system: dx3, title: Mill, combatants: [{name: Aoi, side: pc, body: 2}], scenes: [
  {title: Yard, note: hush}, {title: Loft, combatants: [{name: Moth, max_hp: 5}]}`

func headings(story string) []string { return regexp.MustCompile(`(?m)^#.*`).FindAllString(story, -1) }

func TestTheStoryFollowsTheScenes(t *testing.T) {
	fight := start(t, twoScenes+"]}", "scene with all", "scene with all", "fight", "hurt Moth 9", "end")
	want := []string{"# Mill", "## Cast", "## Scene: Yard", "## Scene: Loft", "### Round 1", "## Outcome"}
	for _, players := range []bool{false, true} {
		if diff := cmp.Diff(want, headings(written(t, fight, export.Markdown, players))); diff != "" {
			t.Errorf("for the players %v:\n%s", players, diff)
		}
	}
	all := forPlayers(t, fight)
	for _, want := range []string{`scene "Loft", ended in round 1`, "Scenes so far: Yard, Loft", `"e":"scene"`, "PgUp"} {
		if !strings.Contains(all, want) {
			t.Errorf("no export holds %q", want)
		}
	}
}

func TestScenesToComeLeaveNoTraceForThePlayers(t *testing.T) {
	short := start(t, twoScenes+"]}", "scene with all")
	long := start(t, twoScenes+", {title: Cellar, combatants: [{name: Rat}]}]}", "plan Roof note wind", "add Crow scene=Roof", "scene with all")
	if diff := cmp.Diff(forPlayers(t, short), forPlayers(t, long)); diff != "" {
		t.Error(diff)
	}
	if found := regexp.MustCompile("Loft|Moth|hush").FindString(forPlayers(t, short)); found != "" {
		t.Errorf("the players can read %q", found)
	}
	var recap strings.Builder
	if err := export.Recap(&recap, long, long.Len(), text.English, false); err != nil || strings.Contains(recap.String(), "- Rat") {
		t.Errorf("the GM's recap lists a later scene's cast (%v):\n%s", err, &recap)
	}
}

func TestAnEncounterBuiltOnTheScreenExportsItsCast(t *testing.T) {
	fight := start(t, "{system: dx3}", "add Aoi side=pc max_hp=30", "add Imp count=2", "set Aoi armor 8", "place Aoi -4", "hurt Aoi 3")
	for _, players := range []bool{false, true} {
		cast, story, _ := strings.Cut(written(t, fight, export.Markdown, players), "## Round 1")
		if !strings.Contains(cast, "30/30") || !strings.Contains(cast, "| Imp 2 |") || !strings.Contains(story, "27") {
			t.Errorf("the cast is\n%s\nand the story\n%s", cast, story)
		}
		if found := regexp.MustCompile("Added|is set to|is placed").FindString(story + written(t, fight, export.HTML, players)); found != "" {
			t.Errorf("an export tells of the building: %q", found)
		}
	}
}
