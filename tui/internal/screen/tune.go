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
	"engage/tui/internal/ui"
)

// askTune asks which number to vary: one of the likely ones, or any that is typed.
func askTune(e ui.Env) ui.Action {
	dials := fightOf(e).Snapshot.Dials(fightOf(e).selected)
	if len(dials) == 0 {
		return e.Warn("forecast.no_enemy")
	}
	var m ui.Menu
	for _, d := range dials {
		label := e.Language.Say(d.Label)
		m.Add(ui.Item{Label: pane.Words(label, canvas.Plain), Detail: strconv.Itoa(d.Value), Alias: d.Vary}, ui.Open(askGoal(e, label, d.Vary)))
	}
	name := dials[0].Vary[:strings.LastIndexByte(dials[0].Vary, '.')+1]
	other := ui.NewInput(e.T("tune.ask_vary"), name, func(vary string, e ui.Env) ui.Action { return ui.Open(askGoal(e, vary, vary)) })
	other.Fresh = false
	other.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("tune.flag_vary"), canvas.Dim) }
	m.Add(ui.Item{Label: pane.Words(e.T("tune.other"), canvas.Accent)}, ui.Open(other))
	return ui.Open(m.Picker(e.T("tune.ask_dial")))
}

// askGoal takes a number of rounds, or a share: a percentage or a fraction.
func askGoal(e ui.Env, label, vary string) *ui.Input {
	var in *ui.Input
	in = ui.NewInput(e.T("tune.ask_goal", view.Text(label)), "3", func(typed string, e ui.Env) ui.Action {
		measure := view.RoundsMeasure
		if folded := ui.Fold(typed); strings.HasSuffix(folded, "%") || strings.HasPrefix(folded, "0") || strings.HasPrefix(folded, ".") {
			measure = view.LostMeasure
		}
		goal, err := combat.ParseGoal(measure, typed)
		if err != nil {
			return ui.Fail(err)
		}
		return ui.Sequence{ui.Withdraw(in), startTuner(e, combat.TuneOptions{Vary: vary, Goal: goal})}
	})
	in.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("tune.goal_examples"), canvas.Dim) }
	return in
}

// A tuner shows a curve as it grows, and then offers its answer. Closing it stops the search.
type tuner struct {
	begun  host.Moment
	latest atomic.Pointer[view.Tuning] // nil until a value has been played
	done   bool
	cancel context.CancelFunc
}

func startTuner(e ui.Env, o combat.TuneOptions) ui.Action {
	ctx, cancel := context.WithCancel(context.Background())
	t, now := &tuner{begun: fightOf(e).Moment, cancel: cancel}, fightOf(e).Snapshot
	o.Seed = ^now.Seed() // not the fight's own, or the search could give away the dice to come
	o.SoFar = func(soFar view.Tuning) { t.latest.Store(&soFar) }
	run := ui.Job(func() ui.Action {
		defer cancel()
		result, err := combat.Tune(ctx, now, o)
		return ui.Resume(t, func(ui.Env) ui.Action {
			if err != nil {
				return ui.Sequence{ui.Withdraw(t), ui.Fail(err)}
			}
			t.latest.Store(&result)
			t.done = true
			return nil
		})
	})
	return ui.Sequence{ui.Open(t), run, t.tick(e)}
}

// tick has the curve drawn again and again, until the search ends.
func (t *tuner) tick(ui.Env) ui.Action {
	if t.done {
		return nil
	}
	return ui.After(100*time.Millisecond, ui.Resume(t, t.tick))
}

var _ ui.Closer = (*tuner)(nil)

func (t *tuner) Close(ui.Env) ui.Action {
	t.cancel()
	return nil
}

func (t *tuner) Press(k ui.KeyPress, e ui.Env) ui.Action {
	switch {
	case k.Name == "esc" || k.Name == "q":
		return ui.CloseTop
	case k.Name != "enter" || !t.done:
		return nil
	case !t.latest.Load().Reached:
		return ui.CloseDialogs
	case fightOf(e).Revision != t.begun.Revision:
		return ui.Fail(errOvertaken)
	}
	return ui.On(t.apply)
}

func (t *tuner) Draw(f *ui.Frame) {
	box := f.Dialog(f.Body(), f.Body().H)
	title, count := f.T("hint.tune"), canvas.Line(nil)
	lead, hints := pane.Words(f.T("tune.searching"), canvas.Bold), []pane.Hint{f.Hint("esc", "hint.cancel")}
	latest := t.latest.Load()
	if latest != nil {
		title, count = f.Lang.Say(latest.Label), pane.Words(f.T("tune.played", view.Number(latest.Runs)), canvas.Dim)
	}
	room := f.Box(box, canvas.Accent, pane.Words(title, canvas.Accent|canvas.Bold), count).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: ui.DialogPane})
	if latest != nil {
		f.Rows(room, report.Curve(f.Lang, *latest, room.W, room.H))
	}
	if t.done {
		lead, hints = report.Verdict(f.Lang, *latest), []pane.Hint{f.Hint("enter", "hint.close")}
		if latest.Reached {
			hints = []pane.Hint{{Key: ui.ShowKey("enter"), Label: f.T("tune.apply", view.Number(latest.Nearest.Value))}, f.Hint("esc", "hint.close")}
		}
	}
	f.Footer(f.Bottom, f.Notice.Line(), lead, hints)
}

// apply gives the fight the answer of the search.
func (t *tuner) apply(p *fightPage, e ui.Env) ui.Action {
	a := t.latest.Load()
	commands := make([]combat.Command, len(a.Commands))
	for i, line := range a.Commands {
		command, err := combat.Parse(line)
		if err != nil {
			return ui.Fail(err)
		}
		commands[i] = command
	}
	if _, err := p.change(func(h *host.Host) (host.Result, error) { return h.DoAll(commands) }); err != nil {
		return ui.Fail(err)
	}
	return ui.Sequence{ui.CloseDialogs, e.Tell("tune.applied", a.Label, view.Number(a.Nearest.Value))}
}
