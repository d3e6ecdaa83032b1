package screen

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/export"
	"engage/tui/internal/host"
	"engage/tui/internal/settings"
)

// outputs returns all that the players can be given of a fight: watch, every frame of their replay,
// show and the exports.
func (g *gm) outputs(fight *combat.Fight) []string {
	g.Helper()
	g.Do(openWatch(g.app.keys, fight))
	all := []string{g.screen()}
	g.Layers = nil

	g.Do(startReplay(host.New(fight), 0))
	r := g.Top().(*replayPage)
	g.keys("v")
	for at := range len(r.steps) + 1 {
		g.Do(r.seekLater(at))
		all = append(all, g.screen())
	}
	g.Layers = nil

	var written strings.Builder
	snapshot, err := fight.JSON(fight.Len(), true)
	for _, err := range []error{
		err, export.Recap(&written, fight, fight.Len(), g.Language, true),
		export.Write(&written, fight, export.Markdown, g.Language, true), export.Write(&written, fight, export.HTML, g.Language, true),
	} {
		if err != nil {
			g.Fatal(err)
		}
	}
	return append(all, string(snapshot), written.String())
}

// TestSecretTurnsShowInNoOutput plays a fight with secret combatants beside one without. A line that
// starts with ~ is played only in the first, and "a | b" gives each its own.
func TestSecretTurnsShowInNoOutput(t *testing.T) {
	const (
		cast    = `{name: Ada, side: pc, initiative: 8, statuses: [deaf]}, {name: Orc, initiative: 4}`
		secrets = `, {name: First, secret: true, initiative: 20}, {name: Last, secret: true, initiative: 0}`
	)
	for system, script := range map[string]string{
		"horror": `~fight = 5, 5, 5, 5; ~move 12; next | fight = 5, 5; status Orc +blind until turn; next; ~next; ~next; ~note hm; next; next; ~next; hurt Ada 1; ~next; next`,
		"dx3":    `status Ada +taint:1; ~next; hurt Ada 1; ~next; pass | next; pass; next; ~pass; ~hurt Last 1; pass; next; ~next; pass | next`,
	} {
		t.Run(system, func(t *testing.T) {
			g := sit(t, settings.Settings{})
			var fights [2]*combat.Fight
			for i, more := range []string{secrets, ""} {
				e, err := combat.Read([]byte("{system: "+system+", combatants: ["+cast+more+"]}"), combat.Options{Seed: 1})
				if err != nil {
					t.Fatal(err)
				}
				fights[i] = combat.Start(e.Opening)
			}
			for line := range strings.SplitSeq(script, "; ") {
				lines := []string{line, line}
				if own, secret := strings.CutPrefix(line, "~"); secret {
					lines = []string{own}
				} else if strings.Contains(line, "|") {
					lines = strings.Split(line, " | ")
				}
				for i, line := range lines {
					cmd, err := combat.Parse(line)
					if err == nil {
						_, err = fights[i].Do(cmd)
					}
					if err != nil {
						t.Fatalf("%s: %v", line, err)
					}
				}
				if diff := cmp.Diff(g.outputs(fights[0]), g.outputs(fights[1])); diff != "" {
					t.Fatalf("after %s:\n%s", line, diff)
				}
			}
		})
	}
}
