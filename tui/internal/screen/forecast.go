package screen

import (
	"context"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/report"
	"engage/tui/internal/ui"
)

const (
	forecastRuns = 5000
	focusKey     = "f"
)

// A forecaster shows a forecast's figures as they grow, and stops it when it is closed.
type forecaster struct {
	ui.Task[view.Forecast]
	reader ui.Reader
	focus  bool
}

func startForecast(e ui.Env) ui.Action {
	f := &forecaster{}
	f.reader.Lines = f.lines
	return ui.Sequence{ui.Open(f), f.start(e)}
}

// start leaves any earlier figures on the screen until there are new ones.
func (f *forecaster) start(e ui.Env) ui.Action {
	now, focus := fightOf(e).Snapshot, f.focus
	return f.Start(f, func(ctx context.Context, soFar func(view.Forecast)) (view.Forecast, error) {
		// The seed is not the fight's own, or the forecast could give away the dice to come.
		return combat.Forecast(ctx, now, combat.ForecastOptions{Runs: forecastRuns, Seed: ^now.Seed(), Focus: focus, SoFar: soFar})
	})
}

func (f *forecaster) Press(k ui.KeyPress, e ui.Env) ui.Action {
	switch {
	case k.Name == "esc" && f.Running() && f.Latest.Runs > 0:
		f.Stop()
		f.focus = f.Latest.Focus
		return nil
	case k.Name == focusKey:
		f.focus = !f.focus
		return f.start(e)
	}
	if act, taken := bareCardsOf(f.Latest).press(k, e); taken {
		return act
	}
	return f.reader.Press(k, e)
}

// lines fills the screen, so that the box keeps its size as the caveats come and go.
func (f *forecaster) lines(fr *ui.Frame, width int) []canvas.Line {
	lines := report.SteadyForecast(fr.Lang, f.Latest, width)
	return append(lines, make([]canvas.Line, max(0, fr.Body().H-2-len(lines)))...)
}

func (f *forecaster) Draw(fr *ui.Frame) {
	progress := fr.T("screen.forecasting", view.Number(f.Latest.Runs), view.Number(forecastRuns))
	if f.Latest.Runs == 0 {
		fr.Footer(fr.Bottom, fr.Notice.Line(), pane.Words(progress, canvas.Bold), []pane.Hint{fr.Hint("esc", "hint.cancel")})
		return
	}
	toggle := "forecast.hint_focus"
	if f.focus {
		toggle = "forecast.hint_spread"
	}
	f.reader.Title = fr.T("hint.forecast")
	f.reader.Hints = slices.Concat([]pane.Hint{fr.Hint(focusKey, toggle)}, bareCardsOf(f.Latest).hints(fr.Env))
	if f.Running() {
		f.reader.Title = progress
		f.reader.Hints = append(f.reader.Hints, fr.Hint("esc", "forecast.hint_stop"))
	}
	f.reader.Draw(fr)
}

const armCardsKey = "c"

// bareCards lists the cards that had no attack in a forecast, with an example of the line that gives them one.
type bareCards struct {
	names   []view.Message
	example view.Message
}

func bareCardsOf(f view.Forecast) bareCards {
	i := slices.IndexFunc(f.Caveats, func(m view.Message) bool { return m.Text == "forecast.cards" })
	if i < 0 {
		return bareCards{}
	}
	return bareCards{f.Caveats[i].Args[0].Args, f.Caveats[i].Args[1]}
}

// hints offers the key only while there is someone to arm.
func (b bareCards) hints(e ui.Env) []pane.Hint {
	if len(b.names) == 0 {
		return nil
	}
	return []pane.Hint{{Key: armCardsKey, Label: e.T("usual.hint")}}
}

func (b bareCards) press(k ui.KeyPress, e ui.Env) (act ui.Action, taken bool) {
	if k.Name != armCardsKey || len(b.names) == 0 {
		return nil, false
	}
	return ui.Sequence{ui.CloseDialogs, b.ask(e)}, true
}

// ask takes each card's usual attack in turn, and then forecasts again.
func (b bareCards) ask(e ui.Env) ui.Action {
	if len(b.names) == 0 {
		return startForecast(e)
	}
	name, rest := b.names[0], bareCards{b.names[1:], b.example}
	in := ui.NewInput(e.T("usual.ask", name), "", nil)
	in.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("usual.note", b.example), canvas.Plain) }
	in.Accept = func(line string, e ui.Env) ui.Action {
		if line == "" {
			return ui.Sequence{ui.CloseTop, rest.ask(e)}
		}
		// The command closes every dialog, and only an open dialog can be resumed with the changed fight. So the input is
		// opened again before it goes on.
		goOn := ui.Resume(in, func(e ui.Env) ui.Action { return ui.Sequence{ui.CloseTop, rest.ask(e)} })
		return ui.Sequence{submitLine("set "+combat.Quote(name.Text)+" usual "+combat.Quote(line), asNeeded), ui.Open(in), goOn}
	}
	return ui.Open(in)
}
