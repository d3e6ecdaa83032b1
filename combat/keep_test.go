package combat_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"engage/combat"
)

func sibling(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

// skipOnWindows skips a test that deletes or renames a save in play, which Windows does not allow.
func skipOnWindows(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps an open file where it is")
	}
}

// folderOf returns what every file beside a save holds.
func folderOf(t *testing.T, path string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for name := range strings.FieldsSeq(filesBeside(t, path)) {
		if filepath.Ext(name) == ".jsonl" {
			files[name] = contentOf(t, sibling(path, name))
		}
	}
	return files
}

func TestALostSaveIsLeftAloneAndTheFightIsKept(t *testing.T) {
	secondWriter := func(t *testing.T, path string) {
		t.Helper()
		noError(t, doLines(t, reopen(t, combat.Resume, path), "hurt Aoi 1").Close())
	}
	mishaps := map[string]func(t *testing.T, path string){
		"deleted": func(t *testing.T, path string) {
			skipOnWindows(t)
			noError(t, os.Remove(path))
		},
		"truncated": func(t *testing.T, path string) { noError(t, os.Truncate(path, 0)) },
		"overwritten by an older copy": func(t *testing.T, path string) {
			overwrite(t, path, strings.SplitAfter(contentOf(t, path), "\n")[0])
		},
		"overwritten at the same size": func(t *testing.T, path string) {
			overwrite(t, path, strings.Replace(contentOf(t, path), "Aoi", "Ren", 1))
		},
		"replaced": func(t *testing.T, path string) {
			skipOnWindows(t)
			noError(t, os.Rename(saveOf(t, startDuel(t)), path))
		},
		"renamed and played": func(t *testing.T, path string) {
			skipOnWindows(t)
			noError(t, os.Rename(path, sibling(path, "b.jsonl")))
			secondWriter(t, sibling(path, "b.jsonl"))
		},
		"played by a hard link": func(t *testing.T, path string) {
			noError(t, os.Link(path, sibling(path, "b.jsonl")))
			secondWriter(t, sibling(path, "b.jsonl"))
		},
		"played by a symbolic link, with the lock removed": func(t *testing.T, path string) {
			skipOnWindows(t)
			noError(t, os.Symlink(path, sibling(path, "b.jsonl")))
			if _, err := combat.Resume(sibling(path, "b.jsonl")); faultOf(err) != "save.in_use" {
				t.Errorf("with the lock in place: %v", err)
			}
			noError(t, os.Remove(path+".lock"))
			secondWriter(t, sibling(path, "b.jsonl"))
		},
	}
	sequels := map[string]func(t *testing.T, f *combat.Fight) bool{
		"idle": func(_ *testing.T, f *combat.Fight) bool { return f.Keep("") },
		"a step": func(t *testing.T, f *combat.Fight) bool {
			return doLines(t, f, "hurt Golem 2").Unsaved() != nil && f.Keep("")
		},
		"quitting": func(_ *testing.T, f *combat.Fight) bool {
			moved, err := f.KeepAndClose("")
			return moved && err == nil
		},
	}
	for mishap, happen := range mishaps {
		for sequel, notices := range sequels {
			t.Run(mishap+", then "+sequel, func(t *testing.T) {
				path := saveOf(t, startDuel(t))
				f := doLines(t, reopen(t, combat.Resume, path), "hurt Golem 1")
				happen(t, path)
				before := folderOf(t, path)
				if !notices(t, f) || f.Unsaved() != nil || f.Path() != sibling(path, "fight-2.jsonl") || f.LastRelocation().Cause.IsZero() {
					t.Fatalf("the fight is in %s: %v", f.Path(), f.Unsaved())
				}
				if got := jsonNow(t, reopen(t, combat.Verify, f.Path())); got != jsonNow(t, f) {
					t.Errorf("the new file holds %s", got)
				}
				for name, content := range folderOf(t, path) {
					if name != "fight-2.jsonl" && content != before[name] {
						t.Errorf("%s was written to", name)
					}
				}
			})
		}
	}
}

func TestATouchedSaveIsNotLost(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	f := reopen(t, combat.Resume, path)
	overwrite(t, path, contentOf(t, path))
	if moved, err := doLines(t, f, "next").KeepAndClose(""); moved || err != nil {
		t.Errorf("moved %t, %v", moved, err)
	}
}

func TestAnEditThatHidesItsTimeIsFoundOnClosing(t *testing.T) {
	path := saveOf(t, playOn(t, startDuel(t), seeded(1), 100, []string{"note #"}))
	f := reopen(t, combat.Resume, path)
	info, err := os.Stat(path)
	noError(t, err)
	overwrite(t, path, strings.Replace(contentOf(t, path), "Aoi", "Ren", 1))
	noError(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	if err := f.Close(); faultOf(err) != "save.changed" {
		t.Errorf("got %v", err)
	}
}

func TestAFightWhoseFolderIsGoneIsKeptInTheSpareOne(t *testing.T) {
	skipOnWindows(t)
	path, spare := saveOf(t, startDuel(t, "next")), t.TempDir()
	f := reopen(t, combat.Resume, path)
	noError(t, os.RemoveAll(filepath.Dir(path)))
	if f.Keep("") || faultOf(f.Unsaved()) != "save.gone" {
		t.Errorf("with nowhere to go: %v", f.Unsaved())
	}
	if moved, err := f.KeepAndClose(spare); !moved || err != nil || reopen(t, combat.Verify, filepath.Join(spare, "fight-2.jsonl")).Len() != 1 {
		t.Errorf("moved %t, %v", moved, err)
	}
}

func TestTwoBusyWritersDamageNothing(t *testing.T) {
	const steps = 50
	command, err := combat.Parse("note on")
	noError(t, err)
	for range 10 {
		path := saveOf(t, startDuel(t))
		noError(t, os.Link(path, sibling(path, "b.jsonl")))
		fights := []*combat.Fight{reopen(t, combat.Resume, path), reopen(t, combat.Resume, sibling(path, "b.jsonl"))}
		var both sync.WaitGroup
		for _, f := range fights {
			both.Go(func() {
				for range steps {
					_, _ = f.Do(command) // the steps are counted below
					f.Keep("")
				}
			})
		}
		both.Wait()
		reopen(t, combat.Verify, path)
		for _, f := range fights {
			if _, err := f.KeepAndClose(""); err != nil || reopen(t, combat.Verify, f.Path()).Len() != steps {
				t.Fatalf("%s: %v", f.Path(), err)
			}
		}
	}
}

func TestAReviewFollowsItsFightFromFileToFile(t *testing.T) {
	path := saveOf(t, startDuel(t))
	before := contentOf(t, path)
	f := reopen(t, combat.Resume, path)
	watcher, sleeper := reopen(t, combat.Review, path), reopen(t, combat.Review, path)
	follows := func(w *combat.Fight) {
		t.Helper()
		doLines(t, f, "hurt Golem 1")
		if _, err := w.Refresh(); err != nil || golemHP(w) != golemHP(f) || !f.LastRelocation().Forwarded {
			t.Fatalf("it is in %s, and the fight in %s: %v", w.Path(), f.Path(), err)
		}
	}
	noError(t, f.SaveAs(sibling(path, "n.jsonl")))
	follows(watcher)
	for range 2 {
		lost := f.Path()
		if os.Remove(lost) != nil { // Windows keeps an open file where it is
			noError(t, os.Truncate(lost, 0))
		}
		f.Keep("")
		noError(t, os.RemoveAll(lost))
		follows(watcher)
	}
	follows(sleeper)
	noError(t, f.Close())
	if got := filesBeside(t, path); got != "fight.jsonl n-3.jsonl" || contentOf(t, path) != before {
		t.Errorf("left behind: %s", got)
	}
}

func TestASaveThatIsPlayedAgainLeadsNowhereElse(t *testing.T) {
	path := saveOf(t, startDuel(t))
	noError(t, reopen(t, combat.Resume, path).SaveAs(sibling(path, "n.jsonl")))
	watcher := reopen(t, combat.Review, path)
	doLines(t, reopen(t, combat.Resume, path), "hurt Golem 1")
	if _, err := watcher.Refresh(); err != nil || golemHP(watcher) != 59 {
		t.Errorf("it is in %s: %v", watcher.Path(), err)
	}
}

func TestAMoveThatCannotBeFollowedSaysSo(t *testing.T) {
	path := saveOf(t, startDuel(t))
	overwrite(t, path+".moved", "mine\n")
	f := reopen(t, combat.Resume, path)
	noError(t, errors.Join(f.SaveAs(sibling(path, "n.jsonl")), f.Close()))
	if f.LastRelocation().Forwarded || contentOf(t, path+".moved") != "mine\n" {
		t.Errorf("got %+v", f.LastRelocation())
	}
}
