package combat_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

var fixtures = flag.Bool("fixtures", false, "write the golden file of each save in testdata/saves that has none")

// TestOldSavesStillOpen holds every save in testdata/saves to what it meant when it was made.
func TestOldSavesStillOpen(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join("testdata", "saves", "*.jsonl"))
	if err != nil || len(paths) < len(combat.Systems()) {
		t.Fatalf("found %v: %v", paths, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			whole := reopen(t, combat.Verify, path)
			meaning, followed := meaningOf(t, path)
			if whole.Len() != followed.Len() || !slices.Equal(storedFacts(whole.Now()), storedFacts(followed.Now())) {
				t.Error("opened whole, it ends elsewhere than when read line by line")
			}
			golden := strings.TrimSuffix(path, ".jsonl") + ".golden"
			if _, err := os.Stat(golden); *fixtures && errors.Is(err, fs.ErrNotExist) {
				overwrite(t, golden, meaning)
			}
			if diff := cmp.Diff(contentOf(t, golden), meaning); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOldStepsKeepTheirMeaningWhenRepeated(t *testing.T) {
	for name, save := range map[string]string{
		"any total for erosion dice, and an entry die after backtrack": "dx3-2-unchecked.jsonl",
		"a scene with no title that went back to one passed over":      "dx3-2-passed.jsonl",
	} {
		t.Run(name, func(t *testing.T) { repeatsAlike(t, filepath.Join("testdata", "saves", save)) })
	}
}

// repeatsAlike checks that a save's script, and an amendment of its opening note, lead to where the save ends.
func repeatsAlike(t *testing.T, path string) {
	t.Helper()
	old := reopen(t, combat.Review, path)
	want := storedFacts(old.Now())

	replayed, err := old.At(0)
	noError(t, err)
	for n := 1; n <= old.Len(); n++ {
		line, err := old.ScriptLine(n)
		noError(t, err)
		replayed, err = apply(replayed, line)
		noError(t, err)
	}
	if diff := cmp.Diff(want, storedFacts(replayed)); diff != "" {
		t.Errorf("replayed: %s", diff)
	}

	amended, err := old.Fork(old.Len())
	noError(t, err)
	correction, err := combat.Parse("amend 1 note Another note")
	noError(t, err)
	_, err = amended.Do(correction)
	noError(t, err)
	if diff := cmp.Diff(want, storedFacts(amended.Now())); diff != "" {
		t.Errorf("amended: %s", diff)
	}
}

// meaningOf follows a copy of a save as it grows line by line, so as to meet the undone steps too.
// It tells of each step's command, marks and log, and of what it changed.
func meaningOf(t *testing.T, path string) (string, *combat.Fight) {
	t.Helper()
	lines := slices.Collect(strings.Lines(contentOf(t, path)))
	growing, err := os.Create(filepath.Join(t.TempDir(), "growing.jsonl"))
	noError(t, err)
	defer func() { noError(t, growing.Close()) }()
	_, err = growing.WriteString(lines[0])
	noError(t, err)

	f := reopen(t, combat.Review, growing.Name())
	told := storedFacts(f.Now())
	for _, line := range lines[1:] {
		before, steps := storedFacts(f.Now()), f.Len()
		_, err = growing.WriteString(line)
		noError(t, err)
		_, err = f.Refresh()
		noError(t, err)
		first := f.Len()
		switch {
		case f.Len() < steps:
			told = append(told, fmt.Sprint("back to ", f.Len()))
			continue
		case f.Len() == steps: // an amendment may have changed any step
			first = 1
		}
		for n := first; n <= f.Len(); n++ {
			told = append(told, stepLines(t, f, n)...)
		}
		told = append(told, slices.DeleteFunc(storedFacts(f.Now()), func(fact string) bool { return slices.Contains(before, fact) })...)
	}
	return strings.Join(told, "\n") + "\n", f
}

func stepLines(t *testing.T, f *combat.Fight, n int) []string {
	t.Helper()
	step, err := f.Step(n)
	noError(t, err)
	lines := []string{fmt.Sprintf("%d. %s %s", n, step.Command, marksOn(f.Marks()[n-1]))}
	for _, e := range step.Log {
		line := "  " + e.Message.String()
		if e.Audience != view.Everyone {
			line += " for " + string(e.Audience)
		}
		if e.Event != "" {
			line += fmt.Sprintf(" <%s by %d to %d: %d>", e.Event, e.By, e.To, e.Amount)
		}
		lines = append(lines, line)
	}
	return lines
}

func marksOn(m view.Mark) (names []string) {
	for name, on := range map[string]bool{
		"round": m.NewRound, "turn": m.NewTurn, "fall": m.Fall, "ruling": m.Ruling,
		"public": m.Public, "public_turn": m.PublicTurn, "public_fall": m.PublicFall, "counted": m.Counted,
	} {
		if on {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// storedFacts leaves out all that a rule works out, so that mending a rule changes no golden file.
func storedFacts(s combat.Snapshot) []string {
	b := s.Board()
	facts := []string{fmt.Sprintf("  = %q, round %d, %s", b.Title, b.Round, b.Phase)}
	for _, c := range b.Combatants {
		fact := fmt.Sprintf("  = %d %s: %s, %s, %s, at %d,%d", c.ID, c.Name, c.Side, c.State, c.Turn, c.At.X, c.At.Y)
		if w := c.Wounds; w != nil {
			fact += fmt.Sprintf(", wounds %d %d %d", w.Bashing, w.Lethal, w.Aggravated)
		} else {
			fact += fmt.Sprint(", hp ", c.HP.Now)
		}
		if c.Erosion != nil && c.Erosion.Rate != 0 {
			fact += fmt.Sprint(", erosion ", c.Erosion.Rate)
		}
		for _, status := range c.Statuses {
			if status.Code != "" {
				fact += ", " + status.Code
			}
		}
		facts = append(facts, fact)
	}
	return facts
}
