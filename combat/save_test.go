package combat_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat"
)

var openers = map[string]func(string) (*combat.Fight, error){"Resume": combat.Resume, "Review": combat.Review, "Verify": combat.Verify}

func filesBeside(t *testing.T, path string) string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	noError(t, err)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return strings.Join(names, " ")
}

func TestACutAtAnyByteOpensAtTheLastWholeStep(t *testing.T) {
	t.Parallel()
	f := startDuel(t)
	states := []string{jsonNow(t, f)} // by the number of whole records after the header
	for _, line := range []string{"note 蝕", "next", "undo", "redo", "amend 1 hurt Golem 2"} {
		states = append(states, jsonNow(t, doLines(t, f, line)))
	}
	path := saveOf(t, f)
	whole := contentOf(t, path)
	for cut := strings.Index(whole, "\n"); cut <= len(whole); cut++ {
		overwrite(t, path, whole[:cut])
		f, err := combat.Resume(path)
		noError(t, err)
		if got := jsonNow(t, f); got != states[strings.Count(whole[:min(cut+1, len(whole))], "\n")-1] {
			t.Fatalf("cut at %d: %s", cut, got)
		}
		noError(t, doLines(t, f, "hurt Aoi 1").Close())
		again, err := combat.Verify(path)
		if err != nil || jsonNow(t, again) != jsonNow(t, f) {
			t.Fatalf("cut at %d, the new step: %v", cut, err)
		}
		noError(t, again.Close())
	}
}

func TestASaveGrowsInStepWithItsModifiers(t *testing.T) {
	size := func(mods int) int {
		return len(contentOf(t, saveOf(t, startDuel(t, slices.Repeat([]string{"mod Aoi armor +1"}, mods)...))))
	}
	if few, many := size(50), size(500); many > 12*few {
		t.Errorf("%d bytes, then %d", few, many)
	}
}

func TestPagesOfModifiersComeBackAtEveryStep(t *testing.T) {
	f := startDuel(t)
	var played []combat.Snapshot
	play := func(line string) { played = append(played, doLines(t, f, line).Now()) }
	for n := range 100 { // more than ten pages, whose keys no longer sort as their numbers do
		play(fmt.Sprintf("mod Golem %s +%d", []string{"armor", "dice", "dice", "guard"}[n/7%4], n+1))
	}
	for _, line := range []string{"mod Golem armor off", "mod Golem armor +1", "mod Golem dice off", "hurt Golem 1", "remove Golem"} {
		play(line)
	}
	saved := reopen(t, combat.Verify, saveOf(t, f))
	for _, n := range seeded(1).Perm(len(played)) {
		got, err := saved.At(n + 1)
		noError(t, err)
		if !reflect.DeepEqual(got.Board(), played[n].Board()) {
			t.Fatalf("step %d comes back as %+v", n+1, got.Board())
		}
	}
}

func TestReviewWritesNothing(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	torn := contentOf(t, path) + `{"step":2,"comm`
	overwrite(t, path, torn)
	_, err := tryLine(reopen(t, combat.Review, path), "next")
	if faultOf(err) != "history.read_only" || contentOf(t, path) != torn || filesBeside(t, path) != "fight.jsonl" {
		t.Errorf("got %v, beside %s", err, filesBeside(t, path))
	}
}

// asFormat1 takes the checksums off a save, so that an edit is judged by its content.
func asFormat1(save string) string {
	return `{"engage":1` + regexp.MustCompile(`^\{"engage":\d+|,"sum":"\w{8}"`).ReplaceAllString(save, "")
}

// TestDamage edits line 4 of a save, which holds its third step.
func TestDamage(t *testing.T) {
	path := saveOf(t, startDuel(t, "next", "hurt Golem 1", "status Golem +hatred:Aoi", "hurt Golem 2", "next"))
	lines := strings.SplitAfter(asFormat1(contentOf(t, path)), "\n")
	for name, edit := range map[string][2]string{
		"zeros":            {`"command".*"put"`, "\x00\x00\x00"},
		"cut short":        {`"put".*`, ""},
		"line lost":        {`.*\n`, ""},
		"not UTF-8":        {`status`, "\xff"},
		"no record":        {`.+`, "{}"},
		"nothing to redo":  {`.+`, `{"redo":3}`},
		"undo of another":  {`.+`, `{"undo":1}`},
		"empty amendment":  {`.+`, `{"amend":3,"steps":[]}`},
		"unknown field":    {`"round"`, `"turn"`},
		"other round":      {`"round":1`, `"round":7`},
		"unknown record":   {`condition/2`, `mood/2`},
		"unknown bearer":   {`condition/2`, `condition/9`},
		"unknown subject":  {`"of":1`, `"of":9`},
		"unknown state":    {`"state":"up"`, `"state":"asleep"`},
		"no state":         {`"state":"up",`, ``},
		"unknown status":   {`"name":"hatred"`, `"name":"smitten"`},
		"unknown member":   {`"state":`, `"mood":1,"state":`},
		"huge number":      {`"state":`, `"at":{"x":9000000000},"state":`},
		"wrong type":       {`"state":"up"`, `"state":[]`},
		"flow removed":     {`"put":\{`, `"put":{"flow":null,`},
		"nobody's mods":    {`"put":\{`, `"put":{"mods/9/1":{"mods":[{"stat":"armor"}]},`},
		"unknown mod":      {`"put":\{`, `"put":{"mods/1/1":{"mods":[{"stat":"luck"}]},`},
		"half a combatant": {`"put":\{`, `"put":{"sheet/1":null,`},
		"subject removed":  {`"put":\{`, `"put":{"sheet/1":null,"condition/1":null,`},
		"a name twice":     {`"put":\{`, `"put":{"sheet/1":{"name":"golem","side":"pc"},`},
		"escape in a name": {`"put":\{`, `"put":{"sheet/1":{"name":"\u001b[2J","side":"pc"},`},
		"nameless weapon":  {`"put":\{`, `"put":{"sheet/1":{"name":"Aoi","side":"pc","weapons":[{}]},`},
		"unknown audience": {`"log":\[\{`, `"log":[{"for":"cats",`},
		"unknown culprit":  {`"log":\[\{`, `"log":[{"by":77,`},
	} {
		t.Run(name, func(t *testing.T) {
			edited := slices.Clone(lines)
			at := regexp.MustCompile(edit[0]).FindStringIndex(lines[3])
			edited[3] = lines[3][:at[0]] + edit[1] + lines[3][at[1]:]
			damaged := strings.Join(edited, "") + "{torn"
			overwrite(t, path, damaged)
			for how, open := range openers {
				if _, err := open(path); faultOf(err) != "4: save.damaged" {
					t.Errorf("%s: %v", how, err)
				}
			}
			recovered := reopen(t, combat.Resume, saveOf(t, reopen(t, combat.Recover, path)))
			if recovered.Len() != 2 || golemHP(recovered) != 59 || contentOf(t, path) != damaged || filesBeside(t, path) != "fight.jsonl" {
				t.Errorf("recovered %d steps, beside %s", recovered.Len(), filesBeside(t, path))
			}
		})
	}
}

func TestOldDamageIsFoundWhenItIsReached(t *testing.T) {
	f := startDuel(t, "status Golem +dazed", "status Golem -dazed")
	path := saveOf(t, playOn(t, f, seeded(1), 1100, []string{"note #"}))
	overwrite(t, path, strings.Replace(asFormat1(contentOf(t, path)), `"name":"dazed"`, `"name":"dozed"`, 1))
	_, atErr := reopen(t, combat.Review, path).At(1)
	_, verifyErr := combat.Verify(path)
	if faultOf(atErr) != "2: save.damaged" || faultOf(verifyErr) != "2: save.damaged" {
		t.Errorf("At: %v\nVerify: %v", atErr, verifyErr)
	}
}

func TestBadHeadersAreRefusedUntouched(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	whole := asFormat1(contentOf(t, path)) + "{torn"
	for content, want := range map[string]string{
		strings.Replace(whole, `"engage":1`, `"engage":4,"more":1.5`, 1): "1: save.newer",
		strings.Replace(whole, `"dx3"`, `"chess"`, 1):                    "1: save.damaged_header",
		strings.Replace(whole, `"setup":`, `"sheet/7":`, 1):              "1: save.damaged_header",
		whole[:40]: "1: save.damaged_header",
		duel:       "save.not_a_save",
		"":         "save.not_a_save",
	} {
		overwrite(t, path, content)
		if _, err := combat.Resume(path); faultOf(err) != want || contentOf(t, path) != content {
			t.Errorf("%.40s: got %v, want %s", content, err, want)
		}
	}
}

func TestASaveSurvivesAnEditor(t *testing.T) {
	f := startDuel(t, "next", "hurt Golem 3")
	path := saveOf(t, f)
	overwrite(t, path, "\uFEFF"+strings.NewReplacer("\n", "\r\n\r\n", `":`, `": `).Replace(contentOf(t, path)))
	if got := jsonNow(t, reopen(t, combat.Verify, path)); !combat.IsSave(path) || got != jsonNow(t, f) {
		t.Errorf("got %s", got)
	}
}

func TestOneWriterAtATime(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	other := filepath.Join(filepath.Dir(path), "other.jsonl")
	writer := reopen(t, combat.Resume, path)
	_, second := combat.Resume(path)
	for _, err := range []error{second, combat.RemoveSave(path), combat.RenameSave(path, other)} {
		if faultOf(err) != "save.in_use" || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v", err)
		}
	}
	if got := reopen(t, combat.Review, path).Len(); got != 1 {
		t.Errorf("a reader sees %d steps", got)
	}
	noError(t, errors.Join(writer.Close(), reopen(t, combat.Resume, path).Close()))
	if got := filesBeside(t, path); got != "fight.jsonl" {
		t.Errorf("left behind: %s", got)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	other := filepath.Join(filepath.Dir(path), "other.jsonl")
	overwrite(t, other, "mine")
	f := startDuel(t)
	for _, err := range []error{f.SaveAs(other), combat.RenameSave(path, other)} {
		if faultOf(err) != "save.exists" || contentOf(t, other) != "mine" || f.Path() != "" {
			t.Errorf("got %v", err)
		}
	}
	noError(t, errors.Join(combat.RemoveSave(other), combat.RenameSave(path, other)))
	if got := filesBeside(t, path); got != "other.jsonl" {
		t.Errorf("left behind: %s", got)
	}
}

// A folder in the lock's place stands for a read-only disk, since permissions do not bind root.
func TestAnUnwritableSaveStillPlays(t *testing.T) {
	path := saveOf(t, startDuel(t, "next"))
	before := contentOf(t, path)
	noError(t, os.Mkdir(path+".lock", 0o700))
	f := doLines(t, reopen(t, combat.Resume, path), "hurt Golem 3", "undo", "redo")
	if faultOf(f.Unsaved()) != "save.unwritable" || contentOf(t, path) != before {
		t.Fatalf("Unsaved is %v", f.Unsaved())
	}
	if got := golemHP(reopen(t, combat.Review, saveOf(t, f))); got != 57 || f.Unsaved() != nil {
		t.Errorf("saved elsewhere: HP %d, %v", got, f.Unsaved())
	}
}

func TestRefresh(t *testing.T) {
	path := saveOf(t, startDuel(t, "hurt Golem 1"))
	whole := contentOf(t, path)
	longer := contentOf(t, saveOf(t, startDuel(t, "hurt Golem 5", "hurt Golem 5", "hurt Golem 5")))
	watcher := reopen(t, combat.Review, path)
	for _, c := range []struct {
		name    string
		happens func()
		changed bool
		hp      int
		fault   string
	}{
		{"nothing", func() {}, false, 59, "<nil>"},
		{"a torn line", func() { overwrite(t, path, whole+`{"step":2,"command":"hu`) }, false, 59, "<nil>"},
		{"a writer trims it", func() { noError(t, doLines(t, reopen(t, combat.Resume, path), "hurt Golem 2").Close()) }, true, 57, "<nil>"},
		{"an undo", func() { noError(t, doLines(t, reopen(t, combat.Resume, path), "undo").Close()) }, true, 59, "<nil>"},
		{"no newline yet", func() {
			noError(t, doLines(t, reopen(t, combat.Resume, path), "redo").Close())
			overwrite(t, path, strings.TrimSpace(contentOf(t, path)))
		}, true, 57, "<nil>"},
		{"a writer ends it", func() { noError(t, doLines(t, reopen(t, combat.Resume, path), "undo").Close()) }, true, 59, "<nil>"},
		{"damage", func() { overwrite(t, path, contentOf(t, path)+"?\n") }, false, 59, "7: save.damaged"},
		{"a longer file in its place", func() { overwrite(t, path, longer) }, true, 45, "<nil>"},
		{"a shorter one", func() { overwrite(t, path, whole) }, true, 59, "<nil>"},
	} {
		c.happens()
		if changed, err := watcher.Refresh(); changed != c.changed || golemHP(watcher) != c.hp || faultOf(err) != c.fault {
			t.Fatalf("%s: changed %t, HP %d, %v", c.name, changed, golemHP(watcher), err)
		}
	}
}

func TestAWatchedSaveIsRenamedReplacedAndDeleted(t *testing.T) {
	path := saveOf(t, startDuel(t))
	watcher := reopen(t, combat.Review, path)
	refresh := func(hp int, fault string) {
		t.Helper()
		if _, err := watcher.Refresh(); golemHP(watcher) != hp || faultOf(err) != fault {
			t.Fatalf("HP %d, %v", golemHP(watcher), err)
		}
	}
	noError(t, combat.RenameSave(path, path+"2"))
	refresh(60, "doc.missing")
	noError(t, combat.RenameSave(path+"2", path))
	refresh(60, "<nil>")
	noError(t, os.Rename(saveOf(t, startDuel(t, "hurt Golem 5")), path))
	refresh(55, "<nil>")
	noError(t, combat.RemoveSave(path))
	refresh(55, "doc.missing")
	if got := filesBeside(t, path); got != "" {
		t.Errorf("left behind: %s", got)
	}
}

func FuzzJournal(f *testing.F) {
	f.Add(contentOf(f, saveOf(f, startDuel(f, "next", "attack Golem", "undo", "redo", "take", "amend 3 guard", "next"))))
	horror := combat.Start(opening(f, "{system: horror, combatants: [{name: A, side: pc, skills: {stealth: 3}, sneaking: true}, {name: B, perception: 3}]}"))
	f.Add(asFormat1(contentOf(f, saveOf(f, doLines(f, horror, "A: move 3", "fight", "next")))))
	path := filepath.Join(f.TempDir(), "fuzz.jsonl")
	f.Fuzz(func(t *testing.T, content string) {
		overwrite(t, path, content)
		if reviewed, err := combat.Review(path); err == nil {
			noError(t, reviewed.Close())
		}
		useSave(t, path)
	})
}

// TestEditedValuesNeverPanic makes the edits that blind fuzzing seldom does: those that leave a line
// well formed, with one value changed or gone.
func TestEditedValuesNeverPanic(t *testing.T) {
	t.Parallel()
	value := regexp.MustCompile(`"\w+":(-?\d+|true|"\w*"|\[[^][]*\]|\{[^{}]*\})`)
	others := []string{"null", "0", "-1", "2", "999999", `""`, `"turn"`, `"main"`, `"apply"`, `"dead"`, "[]", "[1,1]", "[{}]", "{}"}
	for _, system := range combat.Systems() {
		rng := seeded(1)
		path := saveOf(t, playOn(t, startDemo(t, system, 1), rng, 16, fightingLines))
		lines := strings.SplitAfter(asFormat1(contentOf(t, path)), "\n")
		for range 50 {
			n := rng.IntN(len(lines) - 1)
			state, _, _ := strings.Cut(lines[n], `"log":`)
			values := value.FindAllStringSubmatchIndex(state, -1)
			at := values[rng.IntN(len(values))]
			edited := lines[n][:at[2]] + others[rng.IntN(len(others))] + lines[n][at[3]:]
			overwrite(t, path, strings.Join(lines[:n], "")+edited)
			t.Run(string(system), func(t *testing.T) {
				t.Log(edited)
				useSave(t, path)
			})
		}
	}
}

// useSave does with the sound part of a save all that a screen would.
func useSave(t *testing.T, path string) {
	t.Helper()
	fight, err := combat.Recover(path)
	if err != nil {
		return
	}
	defer func() { _ = fight.Close() }()
	_, err = fight.Summary()
	noError(t, err)
	useEveryView(fight.Now())
	for _, line := range []string{"next", "next = 9", "next", "next", "next", "undo", "amend 1 next"} {
		_, _ = tryLine(fight, line) // a refusal is a good answer
	}
	useEveryView(fight.Now())
}

func useEveryView(s combat.Snapshot) {
	s.Players()
	s.Prompt()
	s.Encounter()
	for _, c := range s.Board().Combatants {
		s.Details(c.ID)
		s.Menu(c.ID)
		s.Eyes(c.ID)
	}
}
