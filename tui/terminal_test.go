//go:build unix

package tui

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"engage/tui/internal/ptytest"
)

const enter = ptytest.Enter

// installed returns the engage that TestMain put on the path. It is this test binary, so nothing need be linked.
func installed(t *testing.T) string {
	t.Helper()
	path, err := exec.LookPath("engage")
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// build compiles a main package as a release does, and returns the binary.
func build(tb testing.TB, pkg string) string {
	tb.Helper()
	binary := filepath.Join(tb.TempDir(), "program")
	if out, err := exec.CommandContext(tb.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, pkg).CombinedOutput(); err != nil {
		tb.Fatalf("go build %s: %v\n%s", pkg, err, out)
	}
	return binary
}

// A desk is a binary and a home folder, which holds the encounters of testdata/terminal.
type desk struct {
	tb           testing.TB
	binary, home string
	cols, rows   int
}

func newDesk(tb testing.TB, binary string, cols, rows int) desk {
	tb.Helper()
	d := desk{tb, binary, tb.TempDir(), cols, rows}
	if err := os.CopyFS(d.home, os.DirFS(filepath.Join("testdata", "terminal"))); err != nil {
		tb.Fatal(err)
	}
	return d
}

func (d desk) start(args ...string) *ptytest.Terminal {
	d.tb.Helper()
	return ptytest.Start(d.tb, d.home, d.cols, d.rows, d.binary, args...)
}

// A cue is some keys, and what the screen then shows that it did not show before.
type cue struct{ keys, shows string }

func follow(tb testing.TB, terminal *ptytest.Terminal, cues ...cue) {
	tb.Helper()
	for _, c := range cues {
		terminal.Type(c.keys)
		terminal.See(c.shows)
	}
}

// openFire plays duel.yaml until Golem must react.
func openFire(d desk) *ptytest.Terminal {
	d.tb.Helper()
	gm := d.start("play", "duel.yaml", "--save", "duel.jsonl", "--seed", "1")
	gm.See("Round 1: setup")
	follow(d.tb, gm, cue{enter, "Aoi is up"}, cue{":attack Golem = 25" + enter, "Golem reacts to 25"})
	return gm
}

// TestOnATerminal drives the real binary by its keys.
func TestOnATerminal(t *testing.T) {
	binary := installed(t)
	for name, story := range map[string]func(*testing.T, desk){
		"a whole fight":               playAWholeFight,
		"kill -9 in mid-attack":       resumeAfterAKill,
		"watch follows step and undo": watchAFight,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			story(t, newDesk(t, binary, 120, 40))
		})
	}
}

func playAWholeFight(t *testing.T, d desk) {
	gm := d.start("play", "duel.yaml", "--save", "duel.jsonl", "--seed", "1")
	gm.See("Round 1: setup")
	follow(t, gm,
		cue{enter, "Aoi is up"},
		cue{"a", "Space tick"},
		cue{enter, "0-9 type the roll"},
		cue{"25" + enter, "Golem reacts to 25"},
		cue{"t", "Enter roll damage"},
		cue{"13" + enter, "Enter apply"},
		cue{enter, "Golem is up"},
		cue{enter + enter + enter, "Round 2: setup"},
		cue{enter, "Aoi is up"},
		cue{"a" + enter + "30" + enter, "Golem reacts to 30"},
		cue{"d", "Enter roll damage"},
		cue{"40" + enter, "Enter apply"},
		cue{enter, "Golem is down"},
		cue{"E" + enter, "The fight is over"},
	)
	gm.Type("q")
	gm.Wait()
	gm.See("engage play duel.jsonl")

	show := d.start("show", "duel.jsonl", "--json")
	show.Wait()
	show.See(`"round":2,"phase":"over"`)
}

func resumeAfterAKill(t *testing.T, d desk) {
	gm := openFire(d)
	follow(t, gm, cue{"t", "Enter roll damage"})
	gm.Kill()

	gm = d.start("play", "duel.jsonl")
	gm.See("Enter roll damage")
	follow(t, gm,
		cue{"u", "Golem reacts to 25"},
		cue{"u", "Aoi is up"},
		cue{ptytest.CtrlR + ptytest.CtrlR, "Enter roll damage"},
		cue{"13" + enter + enter, "20/30"},
	)
	gm.Type("q")
	gm.Wait()
}

func watchAFight(t *testing.T, d desk) {
	gm := openFire(d)
	players := d.start("watch", "duel.jsonl")
	golemIs := func(health string) {
		t.Helper()
		players.Until("Golem "+health, regexp.MustCompile(`Golem[^│\n]+`+health).MatchString)
		if screen := players.Text(); strings.Contains(screen, "Lurker") || strings.Contains(screen, "/30") {
			t.Errorf("the players see a secret:\n%s", screen)
		}
	}
	golemIs("unhurt")
	follow(t, gm, cue{"t18" + enter + enter, "15/30"})
	golemIs("wounded")
	follow(t, gm, cue{"u", "Enter apply"})
	golemIs("unhurt")
	players.Type("q")
	players.Wait()
}
