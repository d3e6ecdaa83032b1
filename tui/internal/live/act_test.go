package live

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func TestARequestIsCheckedInOrder(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next")
	for _, tc := range []struct {
		link, line string
		stale      bool
		want       int
	}{
		{"Aoi", "undo", true, http.StatusConflict},
		{"Aoi", "attack Nobody", true, http.StatusConflict},
		{"", "pass", true, http.StatusConflict},
		{"", "pass", false, http.StatusForbidden},
		{"", "Aoi: pass", false, http.StatusForbidden},
		{"", `"`, false, http.StatusForbidden},
		{"Aoi", "undo", false, http.StatusForbidden},
		{"Aoi", "amend 1 next", false, http.StatusForbidden},
		{"Aoi", "hurt Ogre 9", false, http.StatusForbidden},
		{"Aoi", "hurt Nobody 9", false, http.StatusForbidden},
		{"Aoi", "reload Aoi sheet.yaml", false, http.StatusForbidden},
		{"Aoi", "! move 900", false, http.StatusForbidden},
		{"Ren", "Aoi: pass", false, http.StatusForbidden},
		{"Aoi", "attack Nobody", false, http.StatusUnprocessableEntity},
		{"Aoi", "dodge", false, http.StatusUnprocessableEntity},
		{"Aoi", "", false, http.StatusUnprocessableEntity},
	} {
		revision := r.state(tc.link).Revision
		if tc.stale {
			revision--
		}
		got := r.send(r.url(tc.link)+"/do", orderAt(revision, tc.line))
		if got.Status != tc.want || decoded[errorReply](t, got.Body).Error == "" || r.steps() != 1 {
			t.Errorf("%+v: %d %s, and %d steps", tc, got.Status, got.Body, r.steps())
		}
	}
	r.expect(http.StatusForbidden, r.send(r.url("")+"/ask", `{"verb": "move"}`))
	before := r.state("Aoi").Revision
	after := r.expect(http.StatusOK, r.do("Aoi", "move 3"))
	if now := r.send(r.url("Aoi")+"/state", ""); after.Body != now.Body || r.state("Aoi").Revision != before+1 {
		t.Errorf("a step at revision %d is answered with\n%s\nbut the state is\n%s", before, after.Body, now.Body)
	}
}

func TestADoubledRequestActsOnce(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next")
	url, body, statuses := r.url("Aoi")+"/do", orderAt(r.state("Aoi").Revision, "move 3"), make([]int, 8)
	var taps sync.WaitGroup
	for i := range statuses {
		taps.Go(func() { statuses[i] = r.send(url, body).Status })
	}
	taps.Wait()
	slices.Sort(statuses)
	if !slices.Equal(statuses, []int{200, 409, 409, 409, 409, 409, 409, 409}) || r.steps() != 2 {
		t.Errorf("%v, and %d steps", statuses, r.steps())
	}
}

func TestTheGMsSecretStepsNeverTurnASeatAway(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next")
	body := orderAt(r.state("Aoi").Revision, "move 3")
	note, err := combat.Parse("note unseen")
	noError(t, err)
	var gm sync.WaitGroup
	gm.Go(func() {
		for range 300 {
			if _, err := r.host.Do(note); err != nil {
				t.Error(err)
			}
		}
	})
	defer gm.Wait()
	r.expect(http.StatusOK, r.send(r.url("Aoi")+"/do", body))
}

func TestASilencedSeatOnlyWatches(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next")
	others := r.state("Ren").Revision
	r.Silence(r.link("Aoi").PC, true)
	if !r.state("Aoi").Seat.Silenced || !r.link("Aoi").Silenced || r.state("Ren").Revision != others {
		t.Error("the silence is not shown to that seat and the GM alone")
	}
	r.expect(http.StatusForbidden, r.do("Aoi", "pass"))
	r.expect(http.StatusForbidden, r.send(r.url("Aoi")+"/ask", `{"verb": "move"}`))
	r.Silence(r.link("Aoi").PC, false)
	r.expect(http.StatusOK, r.do("Aoi", "pass"))
}

func TestACommandThatSomethingHiddenBlocksWaitsForTheGM(t *testing.T) {
	const line = "move -9"
	for name, tc := range map[string]struct {
		then   func(r *rig, pc view.ID) error
		steps  int
		failed bool
		told   string
	}{
		"allowed": {then: func(r *rig, pc view.ID) error { return r.Decide(pc, true) }, steps: 2, told: "Done: move"},
		"denied":  {then: func(r *rig, pc view.ID) error { return r.Decide(pc, false) }, steps: 1, told: "The GM did not allow: move"},
		"retracted": {steps: 1, failed: true, told: "Request withdrawn: move", then: func(r *rig, pc view.ID) error {
			retract := func() answer {
				return r.send(r.url("Aoi")+"/do", fmt.Sprintf(`{"revision": %d, "retract": true}`, r.state("Aoi").Revision))
			}
			r.expect(http.StatusOK, retract())
			r.expect(http.StatusUnprocessableEntity, retract())
			return r.Decide(pc, true)
		}},
		"after a secret step": {steps: 3, told: "Done: move", then: func(r *rig, pc view.ID) error {
			r.gm("hurt Shade 1")
			return r.Decide(pc, true)
		}},
		"stale": {steps: 2, failed: true, told: "The fight has moved on, so your request is closed: move", then: func(r *rig, pc view.ID) error {
			r.gm("place Ogre 30")
			return r.Decide(pc, true)
		}},
		"silenced": {steps: 1, failed: true, then: func(r *rig, pc view.ID) error {
			r.Silence(pc, true)
			return r.Decide(pc, true)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fightOf(t, quay+"  - {name: Shade, secret: true, at: 0, body: 1, initiative: 1}"))
			r.gm("next")
			table, body := r.state("").Revision, orderAt(r.state("Aoi").Revision, line)
			held := decoded[state](t, r.expect(http.StatusAccepted, r.send(r.url("Aoi")+"/do", body)).Body)
			r.expect(http.StatusConflict, r.send(r.url("Aoi")+"/do", body))
			if held.Seat.Held != "move" || r.link("Aoi").Held != line || r.steps() != 1 || r.state("").Revision != table {
				t.Fatalf("it is not held: %+v", r.link("Aoi"))
			}
			err := tc.then(r, r.link("Aoi").PC)
			if after := r.state("Aoi"); (err != nil) != tc.failed || r.steps() != tc.steps || after.Seat.Held != "" || after.Notice+after.Seat.Receipt != tc.told {
				t.Errorf("error %v, %d steps, held %q, told %q", err, r.steps(), after.Seat.Held, after.Notice+after.Seat.Receipt)
			}
		})
	}
}

func TestASeatsActIsAcknowledgedToItAloneUntilTheFightMovesOn(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next", "next")
	r.expect(http.StatusOK, r.do("Aoi", "pass"))
	r.gm("note unseen")
	if own, other := r.state("Aoi").Seat.Receipt, r.state("Ren").Seat.Receipt; own != "Done: end turn" || other != "" {
		t.Errorf("Aoi is told %q, and Ren %q", own, other)
	}
	r.gm("pass")
	if receipt := r.state("Aoi").Seat.Receipt; receipt != "" {
		t.Errorf("a turn later, Aoi is still told %q", receipt)
	}
}

func TestEnemiesAnswerOnlyWhenTheGMWantsThat(t *testing.T) {
	for on, want := range map[bool]view.Awaiting{false: view.AwaitReaction, true: view.AwaitDamage} {
		r := newRig(t, fightOf(t, quay))
		r.AnswerForEnemies(on)
		r.gm("next")
		before := r.state("").Revision
		r.expect(http.StatusOK, r.do("Aoi", "attack Ogre = 20"))
		if r.awaiting() != want || r.state("").Revision != before+1 {
			t.Errorf("on is %v: awaiting %s at revision %d, want %s at %d", on, r.awaiting(), r.state("").Revision, want, before+1)
		}
	}
}

func TestASeatsStepIsSavedOrRefused(t *testing.T) {
	fight, save := fightOf(t, quay), filepath.Join(t.TempDir(), "quay.jsonl")
	noError(t, fight.SaveAs(save))
	r := newRig(t, fight)
	r.gm("next")
	r.expect(http.StatusOK, r.do("Aoi", "move 3"))
	saved, err := os.ReadFile(save)
	noError(t, err)
	if !strings.Contains(string(saved), "Aoi: move 3") {
		t.Errorf("the save lacks the step:\n%s", saved)
	}
	noError(t, os.Truncate(save, 0))
	r.gm("note lost")
	r.expect(http.StatusServiceUnavailable, r.do("Aoi", "pass"))
	r.host.With(func(fight *combat.Fight) { fight.Keep("") })
	r.expect(http.StatusOK, r.do("Aoi", "pass"))
}
