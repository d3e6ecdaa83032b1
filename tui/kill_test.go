package tui

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
)

// TestKillLosesNoStepThatWasShown kills a busy run again and again, each time after a seeded number
// of steps have been printed, and resumes the same save.
func TestKillLosesNoStepThatWasShown(t *testing.T) {
	save := filepath.Join(t.TempDir(), "fight.jsonl")
	args := []string{filepath.Join("testdata", "common", "pier.yaml"), "--save", save}
	rng, steps := rand.New(rand.NewPCG(9, 9)), 0
	for range 8 {
		shown := runAndKill(t, args, steps+1, 1+rng.IntN(300))
		fight, err := combat.Verify(save)
		if err != nil {
			t.Fatal(err)
		}
		last, err := fight.Step(steps + shown)
		if want := fmt.Sprint("note ", steps+shown); err != nil || last.Command != want {
			t.Fatalf("%s was shown, but the save has %q: %v", want, last.Command, err)
		}
		args, steps = []string{save}, fight.Len()
		if err := fight.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

// runAndKill feeds numbered notes to engage run, and returns how many it had printed when it died.
func runAndKill(t *testing.T, args []string, first, patience int) (shown int) {
	t.Helper()
	run := exec.CommandContext(t.Context(), "engage", append([]string{"run"}, args...)...)
	var complaints strings.Builder
	run.Stderr = &complaints
	in, inErr := run.StdinPipe()
	out, outErr := run.StdoutPipe()
	if inErr != nil || outErr != nil || run.Start() != nil {
		t.Fatal("cannot start engage")
	}
	// Staying a few lines ahead keeps it in the middle of a step when the kill comes.
	const ahead = 20
	feed := func(n int) { _, _ = io.WriteString(in, fmt.Sprintln("note", first+n)) }
	for n := range ahead {
		feed(n)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); shown++ {
		feed(ahead + shown)
		if shown == patience {
			_ = run.Process.Kill()
		}
	}
	_ = run.Wait()
	if shown <= patience {
		t.Fatalf("it stopped by itself after %d steps: %s", shown, &complaints)
	}
	return shown
}

func TestRunKeepsAFightWhoseSaveIsOverwritten(t *testing.T) {
	for sequel, steps := range map[string]int{"": 1, "note 2\nnote 3\n": 3} {
		folder := t.TempDir()
		save, kept := filepath.Join(folder, "a.jsonl"), filepath.Join(folder, "a-2.jsonl")
		run := exec.CommandContext(t.Context(), "engage", "run", filepath.Join("testdata", "common", "pier.yaml"), "--save", save)
		var complaints strings.Builder
		run.Stderr = &complaints
		in, inErr := run.StdinPipe()
		out, outErr := run.StdoutPipe()
		if inErr != nil || outErr != nil || run.Start() != nil {
			t.Fatal("cannot start engage")
		}
		_, _ = io.WriteString(in, "note 1\n")
		bufio.NewScanner(out).Scan()
		if err := os.WriteFile(save, []byte("theirs"), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(in, sequel)
		_, _ = in.Close(), run.Wait()
		theirs, _ := os.ReadFile(save)
		if string(theirs) != "theirs" || run.ProcessState.ExitCode() != refused || !strings.Contains(complaints.String(), kept) {
			t.Errorf("%s, the old file holds %q, and it says: %s", run.ProcessState, theirs, &complaints)
		}
		if fight, err := combat.Verify(kept); err != nil || fight.Len() != steps || fight.Close() != nil {
			t.Errorf("the new file: %v", err)
		}
	}
}
