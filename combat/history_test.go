package combat_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

func commandsOf(t *testing.T, f *combat.Fight) []string {
	t.Helper()
	var commands []string
	for n := 1; n <= f.Len(); n++ {
		step, err := f.Step(n)
		noError(t, err)
		commands = append(commands, step.Command)
	}
	return commands
}

func golemHP(f *combat.Fight) int { return f.Now().Board().Combatants[1].HP.Now }

func TestUndoAndRedo(t *testing.T) {
	f := startDuel(t, "hurt Gol 5", "hurt Golem 7")
	told, err := tryLine(f, "undo")
	noError(t, err)
	if got := told[0].Message.String(); golemHP(f) != 55 || !f.CanRedo() || got != "history.undone(hurt Golem 7)" {
		t.Fatalf("after undo: HP %d, told %s", golemHP(f), got)
	}
	doLines(t, f, "undo", "redo", "redo")
	if golemHP(f) != 48 || f.CanRedo() {
		t.Fatalf("after redo: HP %d", golemHP(f))
	}
	doLines(t, f, "undo", "note other")
	if f.CanRedo() {
		t.Error("a new command left something to redo")
	}
}

func TestHistoryRefusals(t *testing.T) {
	for _, c := range []struct{ before, line, want string }{
		{"", "undo", "history.no_undo"},
		{"", "amend 1 next", "history.no_steps"},
		{"next", "redo", "history.no_redo"},
		{"next", "undo 2", "syntax.unexpected"},
		{"next", "amend", "syntax.missing"},
		{"next", "amend 1", "syntax.missing"},
		{"next", "amend one next", "syntax.missing"},
		{"next", "amend 0 next", "history.no_step"},
		{"next", "amend 2 next", "history.no_step"},
		{"next", "amend 1 undo", "command.history"},
		{"next", "amend 1 hurt Nobody 3", "name.unknown"},
		{"add Imp;hurt Imp 1", "amend 1 note no imp", "history.misfit"},
		{"note a;next;next;note b", "amend 1 next", "history.misfit"}, // the last next would now pass
	} {
		t.Run(c.line, func(t *testing.T) {
			f := startDuel(t, strings.FieldsFunc(c.before, func(r rune) bool { return r == ';' })...)
			before, steps := f.Now(), f.Len()
			if _, err := tryLine(f, c.line); faultOf(err) != c.want || f.Now() != before || f.Len() != steps {
				t.Errorf("got %v, with %d steps", err, f.Len())
			}
		})
	}
}

func TestUndoCannotFishForARoll(t *testing.T) {
	f := startDuel(t, "next", "attack Golem")
	first := commandsOf(t, f)
	if again := commandsOf(t, doLines(t, f, "undo", "note meanwhile", "attack Golem")); again[2] != first[1] {
		t.Errorf("%s became %s", first[1], again[2])
	}
}

func TestLaterStepsKeepTheirMeaningThroughAnAmendment(t *testing.T) {
	const (
		cellar = "{system: horror, combatants: [{name: Ida, side: pc}, {name: Guard, at: 14}]}"
		walls  = "terrain wall 2,1 2,5;terrain wall 5,1 5,5;terrain wall 9,1 9,5;terrain remove 2"
		stab   = "{name: Stab, timing: major, cost: 2}"
		slash  = "{name: Slash, timing: major}"
		gifts  = "set Golem powers [" + stab + "];set Golem powers [" + stab + ", " + slash + "]"
	)
	for _, c := range []struct{ name, encounter, steps, amendment, lastStep, refusal string }{
		{"a wall has another number", cellar, walls, "1 note none", "terrain remove 1", ""},
		{"a wall is gone", cellar, walls, "2 note none", "", "history.item_gone"},
		{
			"a restated power was corrected", duel, gifts, "1 set Golem powers [{name: Stab, timing: major, cost: 7}]",
			"set Golem powers [{name: Stab, timing: major, cost: 7}, " + slash + "]", "",
		},
		{"a restated power was never given", duel, gifts, "1 note none", "set Golem powers [" + slash + "]", ""},
		{
			"two steps change one power", duel, "set Golem powers [" + stab + "];set Golem powers.Stab {name: Stab, timing: minor, cost: 2}",
			"1 set Golem powers [{name: Stab, timing: major, cost: 7}]", "set Golem powers.Stab {name: Stab, timing: minor, cost: 7}", "",
		},
		{
			"a changed power was never given", duel, "set Golem powers [" + stab + "];set Golem powers [{name: Stab, timing: minor}]",
			"1 note none", "", "history.overwrites",
		},
		{"dice stay with those who rolled them", cellar, "add Imp;add Ann side=pc;fight = 1, 2, 3, 4", "1 note none", "fight = 1, 2, 4", ""},
		{"a newcomer takes nobody's die", cellar, "note none;add Ann side=pc;fight = 1, 2, 4", "1 add Imp perception=3", "fight = 1, 2, [", ""},
		{"a mook is renumbered", duel, `add Imp count=1;add Imp count=1 max_hp=9;hurt "Imp 2" 3`, "1 add Imp count=2", "", "history.renumbered"},
		{"a renumbered mook is never named", duel, `add Imp count=1;add Imp count=1;hurt "Imp 1" 3`, "1 add Imp count=2", `hurt "Imp 1" 3`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := doLines(t, combat.Start(opening(t, c.encounter)), strings.Split(c.steps, ";")...)
			before := f.Now()
			_, err := tryLine(f, "amend "+c.amendment)
			if c.refusal != "" {
				if err == nil || !strings.Contains(err.Error(), c.refusal) || f.Now() != before {
					t.Fatalf("got %v, want %s", err, c.refusal)
				}
				return
			}
			noError(t, err)
			commands := commandsOf(t, f)
			if last := commands[len(commands)-1]; !strings.HasPrefix(last, c.lastStep) {
				t.Errorf("the last step is %s, want %s", last, c.lastStep)
			}
			if again := doLines(t, combat.Start(opening(t, c.encounter)), commands...); jsonNow(t, again) != jsonNow(t, f) {
				t.Errorf("the recorded commands give another fight: %s", jsonNow(t, again))
			}
		})
	}
}

func TestAmend(t *testing.T) {
	lines := []string{"hurt Golem 5", "next", "attack Golem", "take", "next", "next"}
	f := startDuel(t, lines...)
	before, commands := golemHP(f), commandsOf(t, f)

	doLines(t, f, "amend 1 hurt Golem 15")
	commands[0] = "hurt Golem 15"
	if diff := cmp.Diff(commands, commandsOf(t, f)); diff != "" || golemHP(f) != before-10 {
		t.Fatalf("HP %d from %d; the later steps must keep their dice:\n%s", golemHP(f), before, diff)
	}
	doLines(t, f, "undo")
	if golemHP(f) != before || f.Len() != len(lines) {
		t.Fatalf("one undo leaves HP %d and %d steps", golemHP(f), f.Len())
	}
	doLines(t, f, "redo")
	if golemHP(f) != before-10 {
		t.Fatalf("redo leaves HP %d", golemHP(f))
	}

	// The dice to come are those that would have come anyway, not the first ones over again.
	got := commandsOf(t, doLines(t, f, "Aoi: check melee"))
	want := commandsOf(t, startDuel(t, append(lines, "Aoi: check melee")...))
	if got[len(lines)] != want[len(lines)] {
		t.Errorf("after the amendment came %s, not %s", got[len(lines)], want[len(lines)])
	}
}

func TestReloadFromAFileNeedsItOnlyOnce(t *testing.T) {
	block := filepath.Join(t.TempDir(), "golem.yaml")
	overwrite(t, block, "name: Golem\nbody: 3\nmax_hp: 90\n")
	f := startDuel(t, "note first", "reload Golem "+combat.Quote(block))
	overwrite(t, block, "gone")
	if got := doLines(t, f, "amend 1 note again").Now().Board().Combatants[1].HP.Max; got != 90 {
		t.Errorf("max HP is %d", got)
	}
}

func TestForkLeavesTheOriginalAlone(t *testing.T) {
	path := saveOf(t, startDuel(t, "hurt Golem 1", "hurt Golem 2", "hurt Golem 4", "amend 2 hurt Golem 20"))
	before := contentOf(t, path)
	original := reopen(t, combat.Review, path)
	fork, err := original.Fork(2)
	noError(t, errors.Join(err, original.Close()))
	fork = reopen(t, combat.Resume, saveOf(t, doLines(t, fork, "hurt Golem 8")))
	if golemHP(fork) != 60-1-20-8 || golemHP(doLines(t, fork, "undo", "undo")) != 59 || contentOf(t, path) != before {
		t.Errorf("the fork ends at HP %d", golemHP(fork))
	}
}

func TestMarksAndSummary(t *testing.T) {
	f := startDuel(t, "next", "attack Golem = 25", "take", "damage = 20", "next", "note secret")
	for f.Now().Board().Round == 1 {
		doLines(t, f, "next")
	}
	marks := doLines(t, f, "! hurt Golem 99").Marks()
	last := len(marks) - 1
	if marks[5].Public || !marks[last-1].NewRound || !marks[last].Ruling || !marks[last].PublicFall || marks[last].Round != 2 {
		t.Errorf("marks: %+v", marks)
	}
	summary, err := f.Summary()
	noError(t, err)
	aoi, golem := summary.Combatants[0], summary.Combatants[1]
	got := fmt.Sprint(summary.Rounds, aoi.Dealt, aoi.BestRoll, golem.HP, golem.Taken > 20, aoi.Erosion)
	if want := "[1 2] 20 25 [60 40 0] true [0 0 0]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// TestReloadingEqualsTheLiveFight also keeps every snapshot as it was played, to compare with what
// the journal decodes for the same step.
func TestReloadingEqualsTheLiveFight(t *testing.T) {
	t.Parallel()
	lines := slices.Concat(fightingLines, fightingLines, editingLines, []string{"undo", "undo", "redo", "redo", "amend # note x", "amend # hurt @ 1"})
	for _, system := range combat.Systems() {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(system, seed), func(t *testing.T) {
				live, rng := startDemo(t, system, seed), seeded(seed)
				path := filepath.Join(t.TempDir(), "fight.jsonl")
				noError(t, live.SaveAs(path))
				follower := reopen(t, combat.Review, path)
				for range 250 {
					line := randomLine(live, rng, lines)
					if _, err := tryLine(live, line); faultOf(err) == "history.unsound" || errors.As(err, new(view.Problems)) {
						t.Fatalf("%s: %v", line, err)
					}
					_, err := follower.Refresh()
					noError(t, err)
					sameMoment(t, line, live.Now(), follower.Now())
				}
				if diff := cmp.Diff(string(live.Now().Encounter()), string(follower.Now().Encounter())); diff != "" {
					t.Fatal(diff)
				}
				noError(t, live.Close())
				sameHistory(t, live, reopen(t, combat.Verify, path))
			})
		}
	}
}

func sameMoment(t *testing.T, when string, live, loaded combat.Snapshot) {
	t.Helper()
	// What next leads to also compares what no view shows, such as the dice to come.
	boards := func(s combat.Snapshot) [2]view.Board {
		next, _ := apply(s, "next")
		return [2]view.Board{s.Board(), next.Board()}
	}
	if a, b := boards(live), boards(loaded); !reflect.DeepEqual(a, b) {
		t.Fatalf("after %s:\n%s", when, cmp.Diff(a, b))
	}
}

func sameHistory(t *testing.T, live, loaded *combat.Fight) {
	t.Helper()
	if !slices.Equal(live.Marks(), loaded.Marks()) || live.CanRedo() != loaded.CanRedo() {
		t.Fatalf("%d steps came back as %d", live.Len(), loaded.Len())
	}
	for _, n := range seeded(1).Perm(live.Len() + 1) {
		if a, b := jsonAt(t, live, n), jsonAt(t, loaded, n); a != b {
			t.Fatalf("step %d:\n%s", n, cmp.Diff(a, b))
		}
	}
}

func TestRecordedCommandsGiveTheSameFight(t *testing.T) {
	t.Parallel()
	for _, system := range combat.Systems() {
		for seed := range uint64(8) {
			played := playOn(t, startDemo(t, system, seed), seeded(seed), 120, slices.Concat(fightingLines, fightingLines, editingLines))
			again := doLines(t, startDemo(t, system, seed+100), commandsOf(t, played)...)
			if diff := cmp.Diff(jsonNow(t, played), jsonNow(t, again)); diff != "" {
				t.Fatalf("%s, seed %d:\n%s", system, seed, diff)
			}
		}
	}
}
