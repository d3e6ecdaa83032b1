package screen

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A replayPage steps through a fight. It never writes to it.
type replayPage struct {
	host     *host.Host
	revision host.Revision // at which the steps were listed
	keys     keymap
	log      logbook

	players bool
	// The steps that the viewer knows of, by number, with their marks. The players' leave out the secret ones.
	steps []int
	marks []view.Mark
	at    int // how many of them have been played

	viewpoint pane.Viewpoint
	novelty   novelty
	command   string

	speed   int
	playing int // counts the times that play was pressed, so that an old timer knows to stop; 0 when paused
	plays   int
	query   string
}

// A novelty is what the step being shown has brought.
type novelty struct {
	changed map[string]bool
	trace   view.Trace
}

var speeds = []float64{0.5, 1, 2, 4, 8, 16} // steps a second

// startReplay opens a replay of a fight, at a step.
func startReplay(h *host.Host, step int) ui.Action {
	return ui.On(func(a *app, _ ui.Env) ui.Action {
		r := &replayPage{host: h, keys: a.keys.on(inReplay, ""), log: newLogbook(stepsOf(h)), speed: 1}
		return ui.Sequence{ui.Open(r), r.list(step)}
	})
}

func (r *replayPage) Furnish(e ui.Env) ui.Env {
	e.Furnishing, e.Language = furnishing{keys: r.keys}, e.Language.In(r.viewpoint.System)
	return e
}

// catchUp lists the steps again if another client has changed the fight.
func (r *replayPage) catchUp() ui.Action {
	if r.host.Now().Revision == r.revision {
		return nil
	}
	r.log.forget()
	return r.list(r.stepAt(r.at))
}

func (r *replayPage) snapshotAt(step int) (combat.Snapshot, error) {
	return borrow(r.host, func(fight *combat.Fight) (combat.Snapshot, error) { return fight.At(step) })
}

// list works out the viewer's steps, and goes to the last of them that is not past a step of the fight.
func (r *replayPage) list(step int) ui.Action {
	r.steps, r.revision = nil, r.host.Now().Revision
	r.host.With(func(fight *combat.Fight) { r.marks = fight.Marks() })
	if r.players {
		r.listForPlayers()
	} else {
		for i := range r.marks {
			r.steps = append(r.steps, i+1)
		}
	}
	at, _ := slices.BinarySearch(r.steps, step+1)
	return r.seek(at)
}

// listForPlayers keeps the steps that the players know of. Each secret step is merged into the step before it.
func (r *replayPage) listForPlayers() {
	all, round := r.marks, 0
	if opening, err := r.snapshotAt(0); err == nil { // if the save is damaged, seek reports it
		round = opening.Players().Round
	}
	r.marks = nil
	for i, mark := range all {
		if mark.Counted {
			r.steps, r.marks = append(r.steps, 0), append(r.marks, view.Mark{Round: round})
		}
		last := len(r.steps) - 1
		if last < 0 {
			continue
		}
		seen := &r.marks[last]
		r.steps[last], seen.NewTurn, seen.Fall = i+1, seen.NewTurn || mark.PublicTurn, seen.Fall || mark.PublicFall
		if mark.NewScene {
			round, seen.Round, seen.NewScene = mark.Round, mark.Round, true
		}
		// If a round opens with a secret turn, it begins for the players only when they are told of it.
		if told := mark.PublicTurn || mark.NewRound && mark.Public; told && mark.Round != round {
			round, seen.Round, seen.NewRound = mark.Round, mark.Round, true
		}
	}
}

// stepAt returns the number in the fight of the viewer's step.
func (r *replayPage) stepAt(at int) int {
	if at <= 0 {
		return 0
	}
	return r.steps[at-1]
}

func (r *replayPage) viewpointAt(at int) (pane.Viewpoint, error) {
	s, err := r.snapshotAt(r.stepAt(at))
	switch {
	case err != nil:
		return pane.Viewpoint{}, err
	case r.players:
		return pane.ForPlayers(s.Players()), nil
	}
	return pane.ForGM(s.Board()), nil
}

// traceAt passes over the secret steps that have been merged into one of the players'.
func (r *replayPage) traceAt(at int) (view.Trace, error) {
	return borrow(r.host, func(fight *combat.Fight) (view.Trace, error) {
		step := r.stepAt(at)
		for r.players && step > 1 && !fight.Mark(step).Counted {
			step--
		}
		return fight.Trace(step, r.players)
	})
}

func (r *replayPage) seek(at int) ui.Action {
	at = max(0, min(at, len(r.steps)))
	before, err := r.viewpointAt(at - 1)
	viewpoint := before
	if err == nil {
		viewpoint, err = r.viewpointAt(at)
	}
	var trace view.Trace
	if err == nil && at > 0 {
		trace, err = r.traceAt(at)
	}
	if err != nil {
		r.playing, r.at = 0, min(r.at, len(r.steps))
		return ui.Fail(err)
	}
	r.at, r.viewpoint, r.novelty, r.command = at, viewpoint, novelty{changes(before, viewpoint), trace}, ""
	if step, err := r.log.read(r.stepAt(at)); err == nil && !r.players {
		r.command = step.Command
	}
	return nil
}

// changes names the figures that a step changed, other than by using up their turn.
func changes(before, after pane.Viewpoint) map[string]bool {
	old := make(map[string]view.Figure, len(before.Figures))
	for _, f := range before.Figures {
		old[f.Name] = f
	}
	changed := map[string]bool{}
	for _, f := range after.Figures {
		was := old[f.Name]
		was.Turn, was.Engaged, was.Engagement = f.Turn, f.Engaged, f.Engagement
		changed[f.Name] = !reflect.DeepEqual(was, f)
	}
	return changed
}

func everyStep(view.Mark) bool    { return true }
func turnStart(m view.Mark) bool  { return m.NewTurn || roundStart(m) }
func roundStart(m view.Mark) bool { return m.NewRound || m.NewScene }
func sceneStart(m view.Mark) bool { return m.NewScene }

func (r *replayPage) jump(by int, stops func(view.Mark) bool) ui.Action {
	at := r.at + by
	for at > 0 && at < len(r.marks) && !stops(r.marks[at-1]) {
		at += by
	}
	return r.seek(at)
}

func (r *replayPage) askStep(e ui.Env) ui.Action {
	last := len(r.steps)
	return ui.Open(ui.NewInput(e.T("screen.go_to", view.Number(last)), "", func(value string, _ ui.Env) ui.Action {
		n, err := strconv.Atoi(ui.Fold(value))
		if err != nil || n < 0 || n > last {
			return ui.Fail(&view.Refusal{Message: view.Say("history.no_step", view.Text(value), view.Number(0), view.Number(last))})
		}
		return ui.Sequence{ui.CloseTop, r.seekLater(n)}
	}))
}

func (r *replayPage) togglePlay(ui.Env) ui.Action {
	if r.playing != 0 {
		r.playing = 0
		return nil
	}
	var rewound ui.Action
	if r.at == len(r.steps) {
		rewound = r.seek(0)
	}
	r.plays++
	r.playing = r.plays
	return ui.Sequence{r.tick(r.plays), rewound}
}

// tick plays the next step after a while, unless this press of play has been paused by then.
func (r *replayPage) tick(play int) ui.Action {
	return ui.After(time.Duration(float64(time.Second)/speeds[r.speed]), ui.Resume(r, func(e ui.Env) ui.Action {
		if r.playing != play {
			return nil
		}
		sought := r.seek(r.at + 1)
		if r.at == len(r.steps) || !e.OnTop() {
			r.playing = 0
		}
		return ui.Sequence{sought, r.tick(play)}
	}))
}

func (r *replayPage) changeSpeed(by int) ui.Action {
	r.speed = max(0, min(r.speed+by, len(speeds)-1))
	return nil
}

func (r *replayPage) toggleViewer(ui.Env) ui.Action {
	r.players = !r.players
	return r.list(r.stepAt(r.at))
}

func (r *replayPage) askSearch(e ui.Env) ui.Action {
	return ui.Open(ui.NewInput(e.T("key.search_log"), r.query, func(query string, _ ui.Env) ui.Action {
		r.query = query
		return ui.Sequence{ui.CloseTop, ui.Resume(r, r.search)}
	}))
}

// search goes to the next step whose log, as this viewer reads it, holds the query.
func (r *replayPage) search(e ui.Env) ui.Action {
	query, steps := ui.Fold(r.query), r.host.Now().Steps
	for i := 0; i < steps && query != ""; i++ {
		n := (r.stepAt(r.at)+i)%steps + 1
		step, err := r.log.read(n)
		if err != nil {
			return ui.Fail(err)
		}
		if slices.ContainsFunc(step.Log, func(entry view.Entry) bool {
			return entry.ShownTo(r.players) && strings.Contains(ui.Fold(e.Language.Say(entry.Message)), query)
		}) {
			at, _ := slices.BinarySearch(r.steps, n)
			return r.seek(at + 1)
		}
	}
	return e.Warn("screen.no_match")
}

func (r *replayPage) summary(e ui.Env) ui.Action {
	if r.players {
		return e.Warn("screen.gm_only")
	}
	summary, err := borrow(r.host, (*combat.Fight).Summary)
	if err != nil {
		return ui.Fail(err)
	}
	return ui.Open(&ui.Reader{Title: e.T("hint.summary"), Lines: func(f *ui.Frame, width int) []canvas.Line { return f.Summary(summary, width) }})
}

func (r *replayPage) askExport(e ui.Env) ui.Action { return askExport(e, r.host) }

// fork plays on from here in a new save, in place of this replay.
func (r *replayPage) fork(ui.Env) ui.Action {
	var from string
	fork, err := borrow(r.host, func(fight *combat.Fight) (*combat.Fight, error) {
		from = fight.Path()
		return fight.Fork(r.stepAt(r.at))
	})
	return ui.Sequence{ui.Fail(err), ui.On(func(a *app, _ ui.Env) ui.Action {
		a.playFork(fork, from)
		return nil
	})}
}

func (r *replayPage) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, ok := r.keys.find(k); ok {
		caughtUp := r.catchUp()
		return ui.Sequence{b.replay(r, e), caughtUp}
	}
	if k.Name == "esc" {
		return ui.CloseTop
	}
	return nil
}

// seekLater is seek as an action, for when it must wait for those before it.
func (r *replayPage) seekLater(at int) ui.Action {
	return ui.Resume(r, func(ui.Env) ui.Action { return r.seek(at) })
}

func (r *replayPage) toggleFaces(ui.Env) ui.Action {
	r.log.faces = !r.log.faces
	return nil
}

func (r *replayPage) Click(at ui.Pointer, _ ui.Env) ui.Action {
	if at.Kind != canvas.TimelineSpot {
		return nil
	}
	return ui.Sequence{r.catchUp(), r.seekLater(at.Index)}
}

func (r *replayPage) Wheel(by int, _ ui.Pointer, _ ui.Env) ui.Action {
	return ui.Sequence{r.catchUp(), r.seekLater(r.at + by)}
}
