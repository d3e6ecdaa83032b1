package combat_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// What the tests of history and saving share: a small fight, and a table that plays at random.

const duel = `
system: dx3
title: Duel
combatants:
  - {name: Aoi, side: pc, body: 4, sense: 3, skills: {melee: 4}, weapons: [{name: Blade, skill: melee, attack: 9}]}
  - {name: Golem, at: 0, body: 3, max_hp: 60, weapons: [{name: Fist, skill: melee, attack: 5}]}
`

func noError(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func tryLine(f *combat.Fight, line string) ([]view.Entry, error) {
	cmd, err := combat.Parse(line)
	if err != nil {
		return nil, err
	}
	return f.Do(cmd)
}

func doLines(tb testing.TB, f *combat.Fight, lines ...string) *combat.Fight {
	tb.Helper()
	for _, line := range lines {
		if _, err := tryLine(f, line); err != nil {
			tb.Fatalf("%s: %v", line, err)
		}
	}
	return f
}

func startDuel(tb testing.TB, lines ...string) *combat.Fight {
	tb.Helper()
	return doLines(tb, combat.Start(opening(tb, duel)), lines...)
}

func startDemo(tb testing.TB, system view.System, seed uint64) *combat.Fight {
	tb.Helper()
	e, err := combat.Demo(system, combat.Options{Seed: seed})
	noError(tb, err)
	return combat.Start(e.Opening)
}

// saveOf writes a fight to a new file, and closes it.
func saveOf(tb testing.TB, f *combat.Fight) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "fight.jsonl")
	noError(tb, errors.Join(f.SaveAs(path), f.Close()))
	return path
}

func reopen(tb testing.TB, open func(string) (*combat.Fight, error), path string) *combat.Fight {
	tb.Helper()
	f, err := open(path)
	noError(tb, err)
	tb.Cleanup(func() { _ = f.Close() })
	return f
}

func contentOf(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	noError(tb, err)
	return string(data)
}

func overwrite(tb testing.TB, path, content string) {
	tb.Helper()
	noError(tb, os.WriteFile(path, []byte(content), 0o600))
}

func jsonAt(tb testing.TB, f *combat.Fight, n int) string {
	tb.Helper()
	data, err := f.JSON(n, false)
	noError(tb, err)
	return string(data)
}

func jsonNow(tb testing.TB, f *combat.Fight) string {
	tb.Helper()
	return jsonAt(tb, f, f.Len())
}

// faultOf returns an error's key, with its line if it has one.
func faultOf(err error) string {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return strings.TrimPrefix(fmt.Sprintf("%d: %s", problems[0].Line, problems[0].Message.Text), "0: ")
	}
	if refusal, ok := errors.AsType[*view.Refusal](err); ok {
		return refusal.Message.Text
	}
	return fmt.Sprint(err)
}

// The lines that a random table tries, with @ for a name and # for a number.
var (
	fightingLines = []string{"next", "next", "next", "next = #", "attack @", "attack @", "move toward @", "guard", "fight", "search @"}
	editingLines  = []string{
		"hurt @ #", "hurt @ # lethal", "heal @ #", "place @ #", "status @ +lucky", "mod @ dice -1 for 2", "note #", "remove @",
		"add Extra#", "set @ initiative #", "reveal @", "! attack @", "status @ +hatred:@",
	}
)

func randomLine(f *combat.Fight, rng *rand.Rand, lines []string) string {
	var b strings.Builder
	for _, r := range lines[rng.IntN(len(lines))] {
		switch r {
		case '@':
			if all := f.Now().Board().Combatants; len(all) > 0 {
				b.WriteString(combat.Quote(all[rng.IntN(len(all))].Name))
			}
		case '#':
			fmt.Fprint(&b, 1+rng.IntN(12))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// playOn tries random lines until the fight has so many steps. No accepted step may be unsound.
func playOn(tb testing.TB, f *combat.Fight, rng *rand.Rand, steps int, lines []string) *combat.Fight {
	tb.Helper()
	for tries := 0; f.Len() < steps; tries++ {
		line := randomLine(f, rng, lines)
		if _, err := tryLine(f, line); faultOf(err) == "history.unsound" || tries > 100*steps {
			tb.Fatalf("step %d, %s: %v", f.Len()+1, line, err)
		}
	}
	return f
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
