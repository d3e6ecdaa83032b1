package screen

import (
	"context"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/report"
)

// askTune asks which number to vary: one of the likely ones, or any that is typed.
func askTune(e env) action {
	dials := e.fight.Snapshot.Dials(e.fight.selected)
	if len(dials) == 0 {
		return e.warn("forecast.no_enemy")
	}
	var m menu
	for _, d := range dials {
		label := e.lang.Say(d.Label)
		m.add(item{label: pane.Words(label, canvas.Plain), detail: strconv.Itoa(d.Value), alias: d.Vary}, open{askGoal(e, label, d.Vary)})
	}
	name := dials[0].Vary[:strings.LastIndexByte(dials[0].Vary, '.')+1]
	other := newInput(e.t("tune.ask_vary"), name, func(vary string, e env) action { return open{askGoal(e, vary, vary)} })
	other.fresh = false
	other.notes = func(e env) canvas.Line { return pane.Words(e.t("tune.flag_vary"), canvas.Dim) }
	m.add(item{label: pane.Words(e.t("tune.other"), canvas.Accent)}, open{other})
	return open{m.picker(e.t("tune.ask_dial"))}
}

// askGoal takes a number of rounds, or a share: a percentage or a fraction.
func askGoal(e env, label, vary string) *input {
	var in *input
	in = newInput(e.t("tune.ask_goal", view.Text(label)), "3", func(typed string, e env) action {
		measure := view.RoundsMeasure
		if folded := fold(typed); strings.HasSuffix(folded, "%") || strings.HasPrefix(folded, "0") || strings.HasPrefix(folded, ".") {
			measure = view.LostMeasure
		}
		goal, err := combat.ParseGoal(measure, typed)
		if err != nil {
			return failure{err}
		}
		return sequence{withdraw{in}, startTuner(e, combat.TuneOptions{Vary: vary, Goal: goal})}
	})
	in.notes = func(e env) canvas.Line { return pane.Words(e.t("tune.goal_examples"), canvas.Dim) }
	return in
}

// A tuner shows a curve as it grows, and then offers its answer. Closing it stops the search.
type tuner struct {
	begun  host.Moment
	latest atomic.Pointer[view.Tuning] // nil until a value has been played
	done   bool
	cancel context.CancelFunc
}

func startTuner(e env, o combat.TuneOptions) action {
	ctx, cancel := context.WithCancel(context.Background())
	t, now := &tuner{begun: e.fight.Moment, cancel: cancel}, e.fight.Snapshot
	o.Seed = ^now.Seed() // not the fight's own, or the search could give away the dice to come
	o.SoFar = func(soFar view.Tuning) { t.latest.Store(&soFar) }
	run := job(func() action {
		defer cancel()
		result, err := combat.Tune(ctx, now, o)
		return resume{t, func(env) action {
			if err != nil {
				return sequence{withdraw{t}, failure{err}}
			}
			t.latest.Store(&result)
			t.done = true
			return nil
		}}
	})
	return sequence{open{t}, run, t.tick(e)}
}

// tick has the curve drawn again and again, until the search ends.
func (t *tuner) tick(env) action {
	if t.done {
		return nil
	}
	return after{100 * time.Millisecond, resume{t, t.tick}}
}

var _ closer = (*tuner)(nil)

func (t *tuner) close(env) action {
	t.cancel()
	return nil
}

func (t *tuner) press(k keyPress, e env) action {
	switch {
	case k.name == "esc" || k.name == "q":
		return closeTop{}
	case k.name != "enter" || !t.done:
		return nil
	case !t.latest.Load().Reached:
		return closeDialogs{}
	case e.fight.Revision != t.begun.Revision:
		return failure{errOvertaken}
	}
	return applyTuning{*t.latest.Load()}
}

func (t *tuner) draw(f *frame) {
	box := f.dialog(f.body(), f.body().H)
	title, count := f.t("hint.tune"), canvas.Line(nil)
	lead, hints := pane.Words(f.t("tune.searching"), canvas.Bold), []pane.Hint{f.hint("esc", "hint.cancel")}
	latest := t.latest.Load()
	if latest != nil {
		title, count = f.lang.Say(latest.Label), pane.Words(f.t("tune.played", view.Number(latest.Runs)), canvas.Dim)
	}
	room := f.Box(box, canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), count).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: dialogPane})
	if latest != nil {
		f.Rows(room, report.Curve(f.lang, *latest, room.W, room.H))
	}
	if t.done {
		lead, hints = report.Verdict(f.lang, *latest), []pane.Hint{f.hint("enter", "hint.close")}
		if latest.Reached {
			hints = []pane.Hint{{Key: showKey("enter"), Label: f.t("tune.apply", view.Number(latest.Nearest.Value))}, f.hint("esc", "hint.close")}
		}
	}
	f.Footer(f.footer, f.notice.line(), lead, hints)
}

// applyTuning gives the fight the answer of a search.
type applyTuning struct{ view.Tuning }

func (applyTuning) isAction() {}

func (a applyTuning) carryOut(p *fightPage, e env) action {
	commands := make([]combat.Command, len(a.Commands))
	for i, line := range a.Commands {
		command, err := combat.Parse(line)
		if err != nil {
			return failure{err}
		}
		commands[i] = command
	}
	if _, err := p.change(func(h *host.Host) (host.Result, error) { return h.DoAll(commands) }); err != nil {
		return failure{err}
	}
	return sequence{closeDialogs{}, e.tell("tune.applied", a.Label, view.Number(a.Nearest.Value))}
}
