package combat_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
)

// sealedSaves were written by the program, and are never made again. In the second, the first
// release wrote the lines before the seam.
var sealedSaves = []string{"2.jsonl", "1-then-2.jsonl"}

func sealedSave(t *testing.T, name string) (path, content string) {
	t.Helper()
	path, content = filepath.Join(t.TempDir(), "fight.jsonl"), contentOf(t, filepath.Join("testdata", "formats", name))
	overwrite(t, path, content)
	return path, content
}

func TestSealedSavesStillOpen(t *testing.T) {
	for _, name := range sealedSaves {
		path, _ := sealedSave(t, name)
		f := reopen(t, combat.Verify, path)
		if diff := cmp.Diff([]string{"hurt Golem 2", "note 蝕 10", "hurt Golem 7"}, commandsOf(t, f)); diff != "" || golemHP(f) != 51 {
			t.Errorf("%s: HP %d\n%s", name, golemHP(f), diff)
		}
	}
}

func TestEveryChangedByteIsNoticedAtItsLine(t *testing.T) {
	t.Parallel()
	for _, name := range sealedSaves {
		path, whole := sealedSave(t, name)
		for at := strings.Index(whole, `{"engage":2`) + len(`{"engage":`); at < len(whole); at++ {
			edited := []byte(whole)
			edited[at] ^= 1 // which makes a digit of a digit
			overwrite(t, path, string(edited))
			_, err := combat.Review(path)
			if line := 1 + strings.Count(whole[:at], "\n"); !strings.HasPrefix(faultOf(err), strconv.Itoa(line)+": ") {
				t.Fatalf("%s, byte %d of line %d: %v", name, at, line, err)
			}
		}
	}
}

func TestAMissingAmendmentIsNoticed(t *testing.T) {
	path := saveOf(t, startDuel(t, "hurt Golem 1", "amend 1 hurt Golem 9", "note on"))
	overwrite(t, path, strings.Join(slices.Delete(strings.SplitAfter(contentOf(t, path), "\n"), 2, 3), ""))
	if _, err := combat.Review(path); faultOf(err) != "3: save.damaged" {
		t.Errorf("got %v", err)
	}
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	path, whole := sealedSave(t, "2.jsonl")
	for content, want := range map[string]string{
		whole + `{"engage":4}` + "\nanything\n":               "9: save.newer",
		whole + `{"engage":4,"share":0.5}`:                    "9: save.newer",
		whole + `{"engage":99999999999999999999}` + "\n":      "9: save.newer",
		asFormat1(whole) + `{"engage":4}` + "\n":              "9: save.newer",
		strings.Replace(whole, `"engage":2`, `"engage":4`, 1): "1: save.newer_by_edit",
	} {
		overwrite(t, path, content)
		for _, open := range []func(string) (*combat.Fight, error){combat.Resume, combat.Review, combat.Verify, combat.Recover} {
			if _, err := open(path); faultOf(err) != want || !combat.NeedsNewer(err) || contentOf(t, path) != content {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestFormat1PlaysOnAcrossASeam(t *testing.T) {
	path, whole := sealedSave(t, "1-then-2.jsonl")
	old, _, _ := strings.Cut(whole, `{"engage":2`)
	for _, old := range []string{old, strings.TrimSpace(old), strings.ReplaceAll(old, "\n", "\r\n")} {
		overwrite(t, path, old)
		watcher, f := reopen(t, combat.Review, path), reopen(t, combat.Resume, path)
		if _, err := tryLine(f, "redo"); err == nil || contentOf(t, path) != old {
			t.Fatal("opening, or a refusal, changed the file")
		}
		noError(t, doLines(t, f, "hurt Golem 5", "amend 1 hurt Golem 4", "undo", "redo").Close())
		noError(t, doLines(t, reopen(t, combat.Resume, path), "hurt Golem 1").Close())
		added, appended := strings.CutPrefix(contentOf(t, path), old)
		if !appended || !strings.HasPrefix(strings.TrimSpace(added), `{"engage":3,"sum":`) || strings.Count(added, `"engage"`) != 1 {
			t.Fatalf("the file is now\n%s", contentOf(t, path))
		}
		_, err := watcher.Refresh()
		noError(t, err)
		fork, err := watcher.Fork(watcher.Len())
		noError(t, err)
		overwrite(t, path, contentOf(t, path)+"damage\n")
		for name, copied := range map[string]*combat.Fight{"save as": watcher, "fork": fork, "recover": reopen(t, combat.Recover, path)} {
			again := doLines(t, reopen(t, combat.Resume, saveOf(t, copied)), "hurt Golem 1")
			if got := golemHP(reopen(t, combat.Verify, again.Path())); got != 49 {
				t.Errorf("%s: HP %d", name, got)
			}
		}
	}
}

func TestFormat2PlaysOnAcrossASeam(t *testing.T) {
	for _, name := range sealedSaves {
		path, old := sealedSave(t, name)
		noError(t, doLines(t, reopen(t, combat.Resume, path), "hurt Golem 1").Close())
		if !strings.HasPrefix(contentOf(t, path), old+`{"engage":3,"sum":`) || golemHP(reopen(t, combat.Verify, path)) != 50 {
			t.Errorf("%s is now\n%s", name, contentOf(t, path))
		}
	}
}

func TestAForkIsWhollyInThePresentFormat(t *testing.T) {
	path := saveOf(t, startDuel(t, "hurt Golem 1"))
	want := contentOf(t, path)
	overwrite(t, path, strings.ReplaceAll(asFormat1(want), `":`, `": `))
	fork, err := reopen(t, combat.Review, path).Fork(1)
	noError(t, err)
	got := contentOf(t, saveOf(t, fork))
	if strings.Count(got, `"sum":`) != 2 || strings.Count(got, "\n") != 2 || len(got) != len(want) {
		t.Errorf("got\n%s", got)
	}
}
