package combat_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"engage/combat"
	"engage/combat/view"
)

// TestRandomFights plays with every verb, and holds each step and each whole fight to what is always true.
func TestRandomFights(t *testing.T) {
	checkTimes(t, 5)
	for _, system := range combat.Systems() {
		t.Run(string(system), func(t *testing.T) {
			t.Parallel()
			sink := kitchenSink(t, system)
			openings := []combat.Snapshot{sink, sink, startDemo(t, system, 1).Now()}
			save, done := filepath.Join(t.TempDir(), "fight.jsonl"), map[string]bool{}
			for i, lines := range seldomLegal[system] {
				maps.Copy(done, playAtRandom(t, player{Rand: seeded(uint64(i))}, sink, 40, save, lines...))
			}
			rapid.Check(t, func(t *rapid.T) {
				p := player{Rand: seeded(rapid.Uint64().Draw(t, "seed"))}
				steps := 150 - rapid.IntRange(0, 149).Draw(t, "steps left out")
				maps.Copy(done, playAtRandom(t, p, anyOf(p, openings...), steps, save))
			})
			// Every other verb comes up in many a fight, so a few more are enough for those that are left.
			for seed := uint64(0); len(unused(system, done)) > 0 && !t.Failed(); seed++ {
				if seed == 40 {
					t.Fatalf("no fight used %v: add a way there to seldomLegal", unused(system, done))
				}
				maps.Copy(done, playAtRandom(t, player{Rand: seeded(seed)}, sink, 150, save))
			}
		})
	}
}

// seldomLegal holds openings in the kitchen sinks, which lead to the verbs that random play seldom has a chance to use.
var seldomLegal = map[view.System][][]string{
	view.DX3: {
		{"! Aoi: mount", "! Ren: board Aoi", "! Ren: dismount", "adjust Aoi savings -1", "! Aoi: search Rin = 9, 1", "! leave Ren"},
		{"Aoi: check procure vs 9 = 8", "Aoi: pay 1", "end", "Aoi: backtrack", "scene Later", "! fight"},
		{"next", `! "黒鉄 蓮": attack Aoi with Twin = 9`, "! Aoi: counter with Answer = 5", "damage = 9", "! Ren: cover Aoi", "Ren: lose 1"},
		{"next", "hurt Aoi, Ren, Rin 99", "! Aoi: resurrect = 3", "Rin: revive 3", "Ren: stay", `! "Agent 1": finish Ren`},
	},
	view.Horror: {
		{"party unsneak", "! Mara: unsneak", "! Yun: open Hatch", "! Yun: shut Hatch", "adjust Mara qi -1", "reload Yun {armor: 2}", "scene Later"},
		{"fight = 9, 1, 1, 1, 1, 1, 1, 1, 1", "! Kiln: grapple Yun = 9, 9, 0", "! Yun: escape = 1, 9", "Kiln: release", "! Kiln: grapple Yun = 9, 9, 0"},
		{"fight = 9, 1, 1, 1, 1, 1, 1, 1, 1", "! 番犬: smell Mara = 1, 9", "! 番犬: search Mara = 1, 9", "! Kiln: allout Yun = 1", "! Mara: burst Kiln", "end"},
	},
}

// unused leaves out the verbs of a fight's history, which have tests of their own.
func unused(system view.System, used map[string]bool) []view.Verb {
	return slices.DeleteFunc(combat.Verbs(system), func(v view.Verb) bool {
		return used[v.Name] || slices.Contains([]string{"undo", "redo", "amend"}, v.Name)
	})
}

// playAtRandom plays the first lines, which must be accepted, and then random ones. It returns the verbs that were carried out.
func playAtRandom(t rapid.TB, p player, opening combat.Snapshot, steps int, save string, first ...string) map[string]bool {
	w := walk{
		TB: t, player: p, fight: combat.Start(opening), used: map[string]bool{},
		snapshots: []combat.Snapshot{opening}, portraits: []string{portrait(opening)},
	}
	for _, line := range first {
		if err := w.step(line); err != nil {
			w.Fatalf("%s: %v", line, err)
		}
	}
	for range steps {
		_ = w.step(w.line(w.fight.Now(), w.used)) // many a random line is refused
	}
	w.oldSnapshotsAreUnchanged()
	w.recordReplays()
	w.saveReopens(save)
	return w.used
}

// A walk is one random fight, with what each of its snapshots looked like when it was new.
type walk struct {
	rapid.TB
	player
	fight     *combat.Fight
	snapshots []combat.Snapshot
	portraits []string
	used      map[string]bool // the verbs so far
}

// portrait is all that can be seen of a snapshot.
func portrait(s combat.Snapshot) string {
	b, prompt := s.Board(), s.Prompt()
	seen := fmt.Sprintln(b.Heading, b.Order, prompt.Text, prompt.Options, prompt.Reminders)
	for _, c := range b.Combatants {
		seen += fmt.Sprintln(c.Name, c.Side, c.State, c.Turn, c.HP, c.At, c.Engagement, c.Blockaded, c.Secret, c.Statuses, s.Details(c.ID))
		if e := c.Erosion; e != nil {
			seen += fmt.Sprintln(e.Rate, e.Lois, e.Titus)
		} else if sighting, ok := s.Sighting(b.Combatants[0].ID, c.ID); ok {
			seen += fmt.Sprintln(sighting)
		}
	}
	return seen
}

func (w *walk) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// step plays a line, and returns its refusal.
func (w *walk) step(line string) error {
	before := w.fight.Now()
	w.Log(line)
	cmd, err := combat.Parse(line)
	if err != nil {
		return err
	}
	_, err = w.fight.Do(cmd)
	if faultOf(err) == "history.unsound" {
		w.Fatalf("no save would hold the outcome: %v", err)
	}
	w.previewAgrees(before.Preview(cmd), err)
	s := w.fight.Now()
	if err != nil {
		w.Log("    refused: ", err)
		if s != before {
			w.Fatal("a refusal changed the fight")
		}
		return err
	}
	step, err := w.fight.Step(w.fight.Len())
	w.must(err)
	w.used[verbOf(step.Command)] = true
	w.snapshots, w.portraits = append(w.snapshots, s), append(w.portraits, portrait(s))
	w.boardIsSound(s.Board())
	w.optionsAreLegal(s)
	if w.oneIn(12) {
		w.formsAndCompletionWork(s, line)
		w.encounterReadsBack(s)
		w.neverJams(s)
	}
	return nil
}

// verbOf finds the verb of a recorded command.
func verbOf(command string) string {
	command = strings.TrimPrefix(command, "! ")
	if who, rest, _ := strings.Cut(command, ": "); who[0] == '"' || !strings.Contains(who, " ") && rest != "" {
		command = rest
	}
	verb, _, _ := strings.Cut(command, " ")
	return verb
}

// previewAgrees allows for one difference: a preview does not mind a roll that is still to be given.
func (w *walk) previewAgrees(preview view.Preview, err error) {
	if fault := faultOf(err); strings.HasPrefix(fault, "roll.") {
		return
	}
	if (preview.Refusal == nil) != (err == nil) {
		w.Fatalf("the preview says %v, but applying it gives %v", preview.Refusal, err)
	}
}

func (w *walk) boardIsSound(b view.Board) {
	for _, c := range b.Combatants {
		present := c.OnScene()
		if c.HP.Now < 0 || c.HP.Now > c.HP.Max {
			w.Fatalf("%s has %v HP", c.Name, *c.HP)
		}
		if b.System != view.DX3 {
			continue
		}
		if present && (c.State == view.Up) != (c.HP.Now > 0) || present != (c.Engagement != "") {
			w.Fatalf("%s is %s with %d HP in engagement %q", c.Name, c.State, c.HP.Now, c.Engagement)
		}
		for _, other := range b.Combatants {
			if present && other.Engagement != "" && (c.At.To(*other.At) < 2.5) != (c.Engagement == other.Engagement) {
				w.Fatalf("%s is at %v in %s, and %s at %v in %s", c.Name, *c.At, c.Engagement, other.Name, *other.At, other.Engagement)
			}
		}
	}
}

func middling(view.Roll) int { return 5 }

// firstStep is what Enter does. Two verbs ask a question first, and next then stands in for them.
func firstStep(options []view.Option) string {
	if o := options[0]; o.Line != "" || !slices.Contains([]string{"scene", "titus", "investigate"}, o.Verb) {
		return o.Line
	}
	return "next"
}

func gameIsOver(s combat.Snapshot) bool {
	options := s.Prompt().Options
	return len(options) > 0 && options[0].Verb == "afterplay"
}

func (w *walk) optionsAreLegal(s combat.Snapshot) {
	options := s.Prompt().Options
	if s.Board().Phase != view.Over && !gameIsOver(s) && (len(options) == 0 || firstStep(options) == "") {
		w.Fatalf("there is no next step among %v", options)
	}
	for _, o := range options {
		if _, err := apply(s, withTotals(s, o.Line, middling)); err != nil && o.Line != "" {
			w.Fatalf("%s is offered, but: %v", o.Line, err)
		}
	}
}

func (w *walk) neverJams(s combat.Snapshot) {
	start := s.Board()
	for range 200 {
		b := s.Board()
		if b.Round > start.Round || b.Phase == view.Over || b.Phase == view.ExplorePhase && b.Awaiting == "" || gameIsOver(s) {
			return
		}
		var err error
		s, err = apply(s, withTotals(s, firstStep(s.Prompt().Options), middling))
		w.must(err)
	}
	w.Fatalf("the fight is stuck at %v", s.Prompt().Text)
}

// formsAndCompletionWork also puts each field of a form back as it is, which must be accepted.
func (w *walk) formsAndCompletionWork(s combat.Snapshot, line string) {
	id := w.somebody(s).ID
	s.Players()
	s.Eyes(id)
	s.Complete(line[:w.IntN(len(line)+1)])
	for _, field := range s.Form(id) {
		cmd, err := s.Edit(id, field)
		w.must(err)
		_, _, err = combat.Apply(s, cmd)
		if err != nil {
			w.Fatalf("%s: %v", cmd, err)
		}
	}
}

func (w *walk) encounterReadsBack(s combat.Snapshot) {
	e, err := combat.Read(s.Encounter(), combat.Options{})
	if err != nil {
		w.Fatalf("%v in\n%s", err, s.Encounter())
	}
	if e.Opening.Board().Phase == view.ScenePhase && !bytes.Equal(s.Encounter(), e.Opening.Encounter()) {
		s = e.Opening // a scenario opens with nobody on the scene, wherever they stood when it was written
		e, err = combat.Read(s.Encounter(), combat.Options{})
		w.must(err)
	}
	if diff := cmp.Diff(string(s.Encounter()), string(e.Opening.Encounter())); diff != "" {
		w.Fatalf("the encounter is written differently the second time:\n%s\nin\n%s", diff, s.Encounter())
	}
}

func (w *walk) oldSnapshotsAreUnchanged() {
	for i, s := range w.snapshots {
		if diff := cmp.Diff(w.portraits[i], portrait(s)); diff != "" {
			w.Fatalf("snapshot %d has changed:\n%s", i, diff)
		}
	}
}

func (w *walk) recordReplays() {
	s := w.snapshots[0]
	for n := 1; n <= w.fight.Len(); n++ {
		step, err := w.fight.Step(n)
		w.must(err)
		s, err = apply(s, step.Command)
		if err != nil || !reflect.DeepEqual(s.Board(), w.snapshots[n].Board()) {
			w.Fatalf("step %d, %s, does not replay: %v\n%s", n, step.Command, err, cmp.Diff(w.portraits[n], portrait(s)))
		}
	}
}

func (w *walk) saveReopens(path string) {
	w.must(errors.Join(w.fight.SaveAs(path), w.fight.Close()))
	defer func() { w.must(os.Remove(path)) }()
	saved, err := combat.Verify(path)
	w.must(err)
	defer func() { w.must(saved.Close()) }()
	for _, n := range []int{w.fight.Len(), w.IntN(w.fight.Len() + 1)} {
		s, err := saved.At(n)
		w.must(err)
		if diff := cmp.Diff(w.portraits[n], portrait(s)); diff != "" {
			w.Fatalf("step %d is different in the save:\n%s", n, diff)
		}
	}
}

// TestGuidesTakeJunk gives every junk answer to the first three questions of every guide.
func TestGuidesTakeJunk(t *testing.T) {
	for system, start := range map[view.System]string{view.DX3: "next", view.Horror: "fight = 9, 1, 1, 1, 1, 1, 1, 1, 1"} {
		s := expect(t, kitchenSink(t, system), start)
		for _, verb := range combat.Verbs(system) {
			tryJunk(t, s, verb.Name)
		}
	}
}

func tryJunk(t *testing.T, s combat.Snapshot, verb string, answers ...view.Answer) {
	g, err := s.Guide(verb, 1, 2, answers...)
	if err != nil || g.Question == nil {
		return
	}
	for _, text := range junk {
		if next, err := s.Guide(verb, 1, 2, append(slices.Clip(answers), view.Answer{text})...); err == nil && next.Question == nil && next.Line == "" {
			t.Errorf("%s leads nowhere after %q and %q", verb, answers, text)
		}
	}
	for _, choice := range append(g.Question.Choices, view.Choice{Value: "1"}) {
		if len(answers) < 2 {
			tryJunk(t, s, verb, append(slices.Clip(answers), view.Answer{choice.Value})...)
		}
	}
}
