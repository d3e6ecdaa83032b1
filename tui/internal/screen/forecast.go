package screen

import (
	"context"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/report"
)

const (
	forecastRuns = 5000
	focusKey     = "f"
)

// A forecaster shows a forecast's figures as they grow, and stops it when it is closed.
type forecaster struct {
	reader  reader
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

func startForecast(e env) action {
	f := &forecaster{}
	f.reader.lines = f.lines
	return sequence{open{f}, f.start(e)}
}

// start leaves any earlier figures on the screen until there are new ones.
func (f *forecaster) start(e env) action {
	f.stop()
	ctx, cancel := context.WithCancel(context.Background())
	f.cancel = cancel
	news, now := make(chan forecastNews), e.fight.Snapshot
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

func (f *forecaster) listen(ctx context.Context, news <-chan forecastNews) job {
	return func() action {
		n := <-news
		return resume{f, func(env) action {
			switch {
			case ctx.Err() != nil: // it was stopped, and another may be running
				return nil
			case n.err != nil:
				f.stop()
				return sequence{withdraw{f}, failure{n.err}}
			}
			f.figures = n.figures
			if n.done {
				f.stop()
				return nil
			}
			return f.listen(ctx, news)
		}}
	}
}

func (f *forecaster) running() bool { return f.cancel != nil }

func (f *forecaster) stop() {
	if f.running() {
		f.cancel()
		f.cancel = nil
	}
}

var _ closer = (*forecaster)(nil)

func (f *forecaster) close(env) action {
	f.stop()
	return nil
}

func (f *forecaster) press(k keyPress, e env) action {
	switch {
	case k.name == "esc" && f.running() && f.figures.Runs > 0:
		f.stop()
		f.focus = f.figures.Focus
		return nil
	case k.name == focusKey:
		f.focus = !f.focus
		return f.start(e)
	}
	if act, taken := bareCardsOf(f.figures).press(k, e); taken {
		return act
	}
	return f.reader.press(k, e)
}

// lines fills the screen, so that the box keeps its size as the caveats come and go.
func (f *forecaster) lines(fr *frame, width int) []canvas.Line {
	lines := report.SteadyForecast(fr.lang, f.figures, width)
	return append(lines, make([]canvas.Line, max(0, fr.body().H-2-len(lines)))...)
}

func (f *forecaster) draw(fr *frame) {
	progress := fr.t("screen.forecasting", view.Number(f.figures.Runs), view.Number(forecastRuns))
	if f.figures.Runs == 0 {
		fr.Footer(fr.footer, fr.notice.line(), pane.Words(progress, canvas.Bold), []pane.Hint{fr.hint("esc", "hint.cancel")})
		return
	}
	toggle := "forecast.hint_focus"
	if f.focus {
		toggle = "forecast.hint_spread"
	}
	f.reader.title = fr.t("hint.forecast")
	f.reader.hints = slices.Concat([]pane.Hint{fr.hint(focusKey, toggle)}, bareCardsOf(f.figures).hints(fr.env))
	if f.running() {
		f.reader.title = progress
		f.reader.hints = append(f.reader.hints, fr.hint("esc", "forecast.hint_stop"))
	}
	f.reader.draw(fr)
}
