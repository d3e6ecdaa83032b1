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
	reader  ui.Reader
	focus   bool
	figures view.Forecast      // of no runs until the first come
	cancel  context.CancelFunc // nil unless it is running
}

// forecastNews is the figures so far, or with done how the forecast ended.
type forecastNews struct {
	figures view.Forecast
	done    bool
	err     error
}

func startForecast(e ui.Env) ui.Action {
	f := &forecaster{}
	f.reader.Lines = f.lines
	return ui.Sequence{ui.Open(f), f.start(e)}
}

// start leaves any earlier figures on the screen until there are new ones.
func (f *forecaster) start(e ui.Env) ui.Action {
	f.stop()
	ctx, cancel := context.WithCancel(context.Background())
	f.cancel = cancel
	news, now := make(chan forecastNews), fightOf(e).Snapshot
	tell := func(n forecastNews) {
		select {
		case news <- n:
		case <-ctx.Done():
		}
	}
	// The seed is not the fight's own, or the forecast could give away the dice to come.
	options := combat.ForecastOptions{Runs: forecastRuns, Seed: ^now.Seed(), Focus: f.focus}
	options.SoFar = func(figures view.Forecast) { tell(forecastNews{figures: figures}) }
	go func() {
		defer close(news)
		figures, err := combat.ForecastWith(ctx, now, options)
		tell(forecastNews{figures, true, err})
	}()
	return f.listen(ctx, news)
}

func (f *forecaster) listen(ctx context.Context, news <-chan forecastNews) ui.Job {
	return func() ui.Action {
		n := <-news
		return ui.Resume(f, func(ui.Env) ui.Action {
			switch {
			case ctx.Err() != nil: // it was stopped, and another may be running
				return nil
			case n.err != nil:
				f.stop()
				return ui.Sequence{ui.Withdraw(f), ui.Fail(n.err)}
			}
			f.figures = n.figures
			if n.done {
				f.stop()
				return nil
			}
			return f.listen(ctx, news)
		})
	}
}

func (f *forecaster) running() bool { return f.cancel != nil }

func (f *forecaster) stop() {
	if f.running() {
		f.cancel()
		f.cancel = nil
	}
}

var _ ui.Closer = (*forecaster)(nil)

func (f *forecaster) Close(ui.Env) ui.Action {
	f.stop()
	return nil
}

func (f *forecaster) Press(k ui.KeyPress, e ui.Env) ui.Action {
	switch {
	case k.Name == "esc" && f.running() && f.figures.Runs > 0:
		f.stop()
		f.focus = f.figures.Focus
		return nil
	case k.Name == focusKey:
		f.focus = !f.focus
		return f.start(e)
	}
	if act, taken := bareCardsOf(f.figures).press(k, e); taken {
		return act
	}
	return f.reader.Press(k, e)
}

// lines fills the screen, so that the box keeps its size as the caveats come and go.
func (f *forecaster) lines(fr *ui.Frame, width int) []canvas.Line {
	lines := report.SteadyForecast(fr.Lang, f.figures, width)
	return append(lines, make([]canvas.Line, max(0, fr.Body().H-2-len(lines)))...)
}

func (f *forecaster) Draw(fr *ui.Frame) {
	progress := fr.T("screen.forecasting", view.Number(f.figures.Runs), view.Number(forecastRuns))
	if f.figures.Runs == 0 {
		fr.Footer(fr.Bottom, fr.Notice.Line(), pane.Words(progress, canvas.Bold), []pane.Hint{fr.Hint("esc", "hint.cancel")})
		return
	}
	toggle := "forecast.hint_focus"
	if f.focus {
		toggle = "forecast.hint_spread"
	}
	f.reader.Title = fr.T("hint.forecast")
	f.reader.Hints = slices.Concat([]pane.Hint{fr.Hint(focusKey, toggle)}, bareCardsOf(f.figures).hints(fr.Env))
	if f.running() {
		f.reader.Title = progress
		f.reader.Hints = append(f.reader.Hints, fr.Hint("esc", "forecast.hint_stop"))
	}
	f.reader.Draw(fr)
}

const armCardsKey = "c"

// bareCards are those who fought a forecast with bare hands, and an example of the line that arms one.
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
		// A command closes every dialog, and only an open one is told of the fight as it then stands.
		goOn := ui.Resume(in, func(e ui.Env) ui.Action { return ui.Sequence{ui.CloseTop, rest.ask(e)} })
		return ui.Sequence{submitLine("set "+combat.Quote(name.Text)+" usual "+combat.Quote(line), asNeeded), ui.Open(in), goOn}
	}
	return ui.Open(in)
}
