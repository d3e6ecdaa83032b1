package export_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/export"
	"engage/tui/internal/text"
)

func start(t *testing.T, encounter string, lines ...string) *combat.Fight {
	t.Helper()
	e, err := combat.Read([]byte(encounter), combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	fight := combat.Start(e.Opening)
	for _, line := range lines {
		if err := do(fight, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return fight
}

func do(fight *combat.Fight, line string) error {
	cmd, err := combat.Parse(line)
	if err == nil {
		_, err = fight.Do(cmd)
	}
	return err
}

func written(t *testing.T, fight *combat.Fight, format export.Format, players bool) string {
	t.Helper()
	return writtenIn(t, fight, format, text.English, players)
}

// forPlayers is everything that can be written for the players.
func forPlayers(t *testing.T, fight *combat.Fight) string {
	t.Helper()
	var recap strings.Builder
	snapshot, err := fight.JSON(fight.Len(), true)
	if err != nil || export.Recap(&recap, fight, fight.Len(), text.English, true) != nil {
		t.Fatal("no recap", err)
	}
	return recap.String() + string(snapshot) + written(t, fight, export.Markdown, true) + written(t, fight, export.HTML, true)
}

func TestSecretsLeaveNoTraceForThePlayers(t *testing.T) {
	const cast = `{name: Aoi, side: pc, sense: 3}, {name: Ren, side: pc, at: -5, body: 2}, {name: Imp, count: 2, at: 4, body: 2`
	open := []string{"next", "next", "hurt Aoi 2", "place Ren 4", `status "Imp 1" +dazed`, `heal Aoi 1`, "Aoi: move 4"}
	secret := []string{"note a plan", "hurt Ghost 1", "place Ghost -9", `status "Imp 2" +"marked"`, "add Shade count=1 reserve=true"}
	for seed := range uint64(10) {
		plain := start(t, `{system: dx3, combatants: [`+cast+`}]}`)
		secretive := start(t, `{system: dx3, combatants: [{name: Ghost, at: -20, secret: true, reserve: true}, `+
			cast+`, max_hp: 99, powers: [{name: Doom, timing: major}]}]}`)
		rng := rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			if line := open[rng.IntN(len(open))]; do(plain, line) == nil && do(secretive, line) != nil {
				t.Fatalf("only one fight accepts %s", line)
			}
			_ = do(secretive, secret[rng.IntN(len(secret))])
		}
		if diff := cmp.Diff(forPlayers(t, plain), forPlayers(t, secretive)); diff != "" || secretive.Len() < plain.Len()+20 {
			t.Fatalf("seed %d, with %d and %d steps:\n%s", seed, plain.Len(), secretive.Len(), diff)
		}
	}
}

// hostile is a name that would be markup, if it were taken for any.
const hostile = `</script><img src=x onerror=document.title=1> *a* [b](http://c) | @d`

func hostileFight(t *testing.T) *combat.Fight {
	t.Helper()
	encounter := fmt.Sprintf(`{system: dx3, title: %q, combatants: [{name: %[1]q, side: pc, body: 2}, {name: Imp, at: [8, 6]}]}`, hostile)
	return start(t, encounter, "next", "note \x1b[2J"+hostile, "hurt "+combat.Quote(hostile)+" 3", "hurt Imp 99", "end")
}

func TestNamesStayTextInMarkdown(t *testing.T) {
	story := written(t, hostileFight(t), export.Markdown, false)
	escaped := `\</script\>\<img src=x onerror=document.title=1\> \*a\* \[b\](http\://c) \| \@d`
	rest := strings.ReplaceAll(story, escaped, "")
	if strings.Count(story, escaped) < 5 || strings.Contains(rest, "script") || strings.Contains(story, "\x1b") {
		t.Errorf("got\n%s", story)
	}
}

func TestALongFightMakesASmallPage(t *testing.T) {
	fight := start(t, `{system: dx3, combatants: [{name: Aoi, side: pc, body: 2}, {name: Imp, count: 12}]}`)
	empty := len(written(t, fight, export.HTML, false))
	for range 1000 {
		if err := do(fight, "next"); err != nil {
			t.Fatal(err)
		}
	}
	if size := len(written(t, fight, export.HTML, false)) - empty; size > 135*fight.Len() {
		t.Errorf("%d bytes for %d steps", size, fight.Len())
	}
}

func TestASecretPCHasNoCurveAndNoBestRollForThePlayers(t *testing.T) {
	const aoi = `{name: Aoi, side: pc, body: 2, erosion: 40}`
	plain := start(t, `{system: dx3, combatants: [`+aoi+`]}`, "Aoi: check will = 7", "hurt Aoi 2")
	secretive := start(t, `{system: dx3, combatants: [`+aoi+`, {name: Spy, side: pc, secret: true, body: 2, erosion: 140}]}`,
		"Spy: check will = 90", "Aoi: check will = 7", "hurt Spy 5", "erode Spy 9", "hurt Aoi 2")
	if diff := cmp.Diff(forPlayers(t, plain), forPlayers(t, secretive)); diff != "" {
		t.Error(diff)
	}
	if page := written(t, secretive, export.HTML, false); !strings.Contains(page, "<b>90</b>") || !strings.Contains(page, "peak 149%") {
		t.Error("the GM's copy lacks the secret PC's roll or curve")
	}
}
