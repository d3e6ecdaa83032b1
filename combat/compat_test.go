package combat_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

var fixtures = flag.Bool("fixtures", false, "play the demos into testdata/saves; only for a format that was never released")

// TestOldSavesStillOpen holds every save in testdata/saves to what it meant when it was made.
func TestOldSavesStillOpen(t *testing.T) {
	folder := filepath.Join("testdata", "saves")
	if *fixtures {
		for _, system := range combat.Systems() {
			writeFixture(t, system, filepath.Join(folder, string(system)+"-1"))
		}
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	if err != nil || len(paths) < len(combat.Systems()) {
		t.Fatalf("found %v: %v", paths, err)
	}
	for _, path := range paths {
		want := contentOf(t, strings.TrimSuffix(path, ".jsonl")+".golden")
		if diff := cmp.Diff(want, meaningOf(t, reopen(t, combat.Verify, path))); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
}

func writeFixture(t *testing.T, system view.System, stem string) {
	t.Helper()
	rng := seeded(1)
	f := doLines(t, startDemo(t, system, 1), "note a first thought")
	doLines(t, playOn(t, f, rng, 10, fightingLines), "amend 1 note a second thought")
	doLines(t, playOn(t, f, rng, 90, fightingLines), "undo", "undo", "redo")
	playOn(t, f, rng, 100, editingLines)
	_ = os.Remove(stem + ".jsonl") // if it stays, SaveAs says so
	noError(t, errors.Join(f.SaveAs(stem+".jsonl"), f.Close()))
	overwrite(t, stem+".golden", meaningOf(t, f))
}

// meaningOf lists each step's command with the keys of its log, and then the last snapshot.
func meaningOf(t *testing.T, f *combat.Fight) string {
	t.Helper()
	var b bytes.Buffer
	for n := 1; n <= f.Len(); n++ {
		step, err := f.Step(n)
		noError(t, err)
		fmt.Fprintf(&b, "%d. %s\n", n, step.Command)
		for _, entry := range step.Log {
			fmt.Fprintln(&b, strings.TrimRight("   "+entry.Message.Text+" "+string(entry.Audience), " "))
		}
	}
	noError(t, json.Indent(&b, []byte(jsonNow(t, f)+"\n"), "", " "))
	return b.String()
}
