package combat_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// FuzzCommands plays any lines in both games. Each is refused, or leads to a state that a save holds.
func FuzzCommands(f *testing.F) {
	for _, script := range []string{
		"next\nattack Aoi with \"Keen Arc\" = [10 3], ?\nall: dodge = 1\ndamage = 3d10\nnext",
		"! Ren: move toward 3,4 via Aoi\nadd Zed at=1,2 skills={melee: 3}\nset Zed weapons [{name: Axe}]\namend 1 hurt Rin 99",
		"status Rin +hatred:\"Agent 1\" +taint:2 until round\nmod Aoi, Ren dice -2 for 3\nundo\nredo\nnote a = b",
		"Mara: move 20\nall: contest Mara with twigs, -2 = 3\nfight Mara\ncast Cinders at 3,4\nＨＵＲＴ　Ｙｕｎ　３",
	} {
		f.Add(script)
	}
	openings := []combat.Snapshot{kitchenSink(f, view.DX3), kitchenSink(f, view.Horror)}
	f.Fuzz(func(t *testing.T, script string) {
		for _, s := range openings {
			fight := combat.Start(s)
			for line := range strings.Lines(script) {
				fight.Now().Complete(line)
				if _, err := tryLine(fight, line); faultOf(err) == "history.unsound" {
					t.Fatalf("%q: %v", line, err)
				}
			}
			portrait(fight.Now())
		}
	})
}

// FuzzRead opens any file. It is refused with its problems, or gives a fight that can go on.
func FuzzRead(f *testing.F) {
	for _, system := range combat.Systems() {
		f.Add(contentOf(f, filepath.Join("testdata", "encounters", string(system)+".yaml")))
	}
	f.Add(`{"system": "dx3", "combatants": [{"name": "A", "count": 2, "statuses": ["hatred:A 1"]}]}`)
	f.Add(printedCard)
	f.Fuzz(func(t *testing.T, file string) {
		e, err := combat.Read([]byte(file), combat.Options{})
		if err != nil {
			if problems, ok := errors.AsType[view.Problems](err); !ok || len(problems) == 0 {
				t.Fatalf("the error names no problem: %v", err)
			}
			return
		}
		portrait(e.Opening)
		doLines(t, combat.Start(e.Opening), "next")
	})
}
