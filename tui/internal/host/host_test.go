package host_test

import (
	"errors"
	"sync"
	"testing"

	"engage/combat"
	"engage/tui/internal/host"
)

const fullHP = 1000

func newHost(t *testing.T) *host.Host {
	t.Helper()
	e, err := combat.Read([]byte("system: dx3\ncombatants: [{name: Ogre, max_hp: 1000}]"), combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return host.New(combat.Start(e.Opening))
}

func parse(t *testing.T, line string) combat.Command {
	t.Helper()
	cmd, err := combat.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return cmd
}

func do(t *testing.T, h *host.Host, line string) {
	t.Helper()
	if _, err := h.Do(parse(t, line)); err != nil {
		t.Fatal(err)
	}
}

func lost(s combat.Snapshot) int { return fullHP - s.Board().Combatants[0].HP.Now }

func TestEachChangeIsARevision(t *testing.T) {
	type counts struct{ revision, steps, rewrites, lost int }
	h := newHost(t)
	changed, stop := h.Subscribe()
	defer stop()
	for _, tt := range []struct {
		line    string
		refused bool
		want    counts
	}{
		{"undo", true, counts{}},
		{"hurt Ogre 1", false, counts{1, 1, 0, 1}},
		{"hurt Nobody 1", true, counts{1, 1, 0, 1}},
		{"hurt Ogre 2", false, counts{2, 2, 0, 3}},
		{"undo", false, counts{3, 1, 1, 1}},
		{"redo", false, counts{4, 2, 2, 3}},
		{"amend 1 hurt Ogre 5", false, counts{5, 2, 3, 7}},
	} {
		r, err := h.Do(parse(t, tt.line))
		if got := (counts{int(r.Revision), r.Steps, r.Rewrites, lost(r.Snapshot)}); got != tt.want || r.Moment != h.Now() {
			t.Errorf("%s led to %+v, want %+v", tt.line, got, tt.want)
		}
		if (err != nil) != tt.refused || (len(r.Log) == 0) != tt.refused || (len(changed) == 0) != tt.refused {
			t.Fatalf("%s gave the error %v, %d log entries and %d notices", tt.line, err, len(r.Log), len(changed))
		}
		if !tt.refused {
			<-changed
		}
	}
}

var errStale = errors.New("stale")

func stillAt(revision host.Revision) func(host.Moment) error {
	return func(now host.Moment) error {
		if now.Revision != revision {
			return errStale
		}
		return nil
	}
}

func TestDoIfLetsOneOfManyTapsThrough(t *testing.T) {
	h, hurt := newHost(t), parse(t, "hurt Ogre 1")
	var taps sync.WaitGroup
	for range 8 {
		taps.Go(func() {
			if r, err := h.DoIf(hurt, stillAt(0)); err != nil && !errors.Is(err, errStale) || r.Revision != 1 {
				t.Errorf("revision %d, error %v", r.Revision, err)
			}
		})
	}
	taps.Wait()
	if got := lost(h.Now().Snapshot); got != 1 {
		t.Errorf("%d taps acted", got)
	}
}

func TestDoAllIsAllOrNothing(t *testing.T) {
	h := newHost(t)
	before := h.Now()
	for _, last := range []string{"hurt Nobody 1", "undo"} {
		if _, err := h.DoAll([]combat.Command{parse(t, "hurt Ogre 1"), parse(t, last)}); err == nil || h.Now() != before {
			t.Errorf("with %s: error %v, revision %d", last, err, h.Now().Revision)
		}
	}
	r, err := h.DoAll([]combat.Command{parse(t, "add Imp"), parse(t, "hurt Imp 1")})
	if err != nil || r.Steps != 2 || r.Revision != 2 || len(r.Log) < 2 {
		t.Errorf("error %v, %d steps, revision %d, log %v", err, r.Steps, r.Revision, r.Log)
	}
}

func TestSlowSubscriberHearsOfManyChangesOnce(t *testing.T) {
	h := newHost(t)
	changed, stop := h.Subscribe()
	defer stop()
	for range 5 {
		do(t, h, "hurt Ogre 1")
	}
	if len(changed) != 1 {
		t.Errorf("%d notices are waiting", len(changed))
	}
}

func TestStopEndsOneSubscription(t *testing.T) {
	h := newHost(t)
	stopped, stop := h.Subscribe()
	other, stopOther := h.Subscribe()
	defer stopOther()
	stop()
	stop()
	do(t, h, "hurt Ogre 1")
	if _, open := <-stopped; open || len(other) != 1 {
		t.Errorf("the stopped channel is open: %v; the other has %d notices", open, len(other))
	}
}

// TestManyClientsAtOnce is chiefly for the race detector.
func TestManyClientsAtOnce(t *testing.T) {
	const clients, each = 4, 40
	h, hurt := newHost(t), parse(t, "hurt Ogre 1")
	var all sync.WaitGroup
	for range clients {
		changed, stop := h.Subscribe()
		all.Go(func() {
			defer stop()
			for range changed {
				now := h.Now()
				if lost(now.Snapshot) != int(now.Revision) || now.Snapshot.Known().Prompt().Text.IsZero() {
					t.Errorf("revision %d came with the wrong snapshot", now.Revision)
				}
				if now.Revision == clients*each {
					return
				}
			}
		})
		all.Go(func() {
			for range each {
				if r, err := h.Do(hurt); err != nil || lost(r.Snapshot) != int(r.Revision) {
					t.Errorf("revision %d has %d HP lost, error %v", r.Revision, lost(r.Snapshot), err)
				}
			}
		})
		all.Go(func() {
			for range each {
				_, stop := h.Subscribe()
				h.With(func(fight *combat.Fight) {
					n := fight.Len() / 2
					if s, err := fight.At(n); err != nil || lost(s) != n {
						t.Errorf("step %d is wrong, error %v", n, err)
					}
				})
				stop()
			}
		})
	}
	all.Wait()
	if now := h.Now(); now.Steps != clients*each {
		t.Errorf("%d steps, want %d", now.Steps, clients*each)
	}
}
