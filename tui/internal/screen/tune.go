package screen

import (
	"context"
	"strconv"
	"strings"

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
		m.Add(ui.Item{Label: pane.Words(label, canvas.Plain), Detail: strconv.Itoa(d.Value), Aliases: []string{d.Vary}}, ui.Open(askGoal(e, label, d.Vary)))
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
	ui.Task[*view.Tuning] // nil until a value has been played
	begun                 host.Moment
}

func startTuner(e ui.Env, o combat.TuneOptions) ui.Action {
	t := &tuner{begun: fightOf(e).Moment}
	return ui.Sequence{ui.Open(t), t.Start(t, func(ctx context.Context, soFar func(*view.Tuning)) (*view.Tuning, error) {
		o.Seed = ^t.begun.Snapshot.Seed() // not the fight's own, or the search could give away the dice to come
		o.SoFar = func(curve view.Tuning) { soFar(&curve) }
		result, err := combat.Tune(ctx, t.begun.Snapshot, o)
		return &result, err
	})}
}

func (t *tuner) Press(k ui.KeyPress, e ui.Env) ui.Action {
	switch {
	case k.Name == "esc" || k.Name == "q":
		return ui.CloseTop
	case k.Name != "enter" || t.Running():
		return nil
	case !t.Latest.Reached:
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
	latest := t.Latest
	if latest != nil {
		title, count = f.Lang.Say(latest.Label), pane.Words(f.T("tune.played", view.Number(latest.Runs)), canvas.Dim)
	}
	room := f.ScrollingBox(box, pane.Words(title, canvas.Accent|canvas.Bold), count)
	if latest != nil {
		f.Rows(room, report.Curve(f.Lang, *latest, room.W, room.H))
	}
	if !t.Running() {
		lead, hints = report.Verdict(f.Lang, *latest), []pane.Hint{f.Hint("enter", "hint.close")}
		if latest.Reached {
			hints = []pane.Hint{{Key: ui.ShowKey("enter"), Label: f.T("tune.apply", view.Number(latest.Nearest.Value))}, f.Hint("esc", "hint.close")}
		}
	}
	f.Footer(f.Bottom, f.Notice.Line(), lead, hints)
}

// apply gives the fight the answer of the search.
func (t *tuner) apply(p *fightPage, e ui.Env) ui.Action {
	a := t.Latest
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
