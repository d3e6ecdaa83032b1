package screen

import (
	"context"
	"sync/atomic"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/report"
)

const forecastRuns = 5000

// A forecaster shows the progress of a forecast, and stops it when it is closed.
type forecaster struct {
	done   atomic.Int64
	cancel context.CancelFunc
}

func startForecast(e env) action {
	ctx, cancel := context.WithCancel(context.Background())
	f, now := &forecaster{cancel: cancel}, e.fight.Snapshot
	run := job(func() action {
		defer cancel()
		// The seed is not the fight's own, or the forecast could give away the dice to come.
		result, err := combat.Forecast(ctx, now, forecastRuns, ^now.Seed(), func(done int) { f.done.Store(int64(done)) })
		return resume{f, func(e env) action { return sequence{withdraw{f}, failIf(err), open{forecastReport(e, result)}} }}
	})
	return sequence{open{f}, run, f.tick(e)}
}

func forecastReport(e env, result view.Forecast) *reader {
	cards := bareCardsOf(result)
	return &reader{title: e.t("hint.forecast"), onKey: cards.press, hints: cards.hints(e), lines: func(f *frame, width int) []canvas.Line {
		return report.Forecast(f.lang, result, width)
	}}
}

// tick has the progress drawn again and again, for as long as the forecaster is open.
func (f *forecaster) tick(env) action { return after{80 * time.Millisecond, resume{f, f.tick}} }

var _ closer = (*forecaster)(nil)

func (f *forecaster) close(env) action {
	f.cancel()
	return nil
}

func (f *forecaster) press(k keyPress, _ env) action {
	if k.name == "esc" || k.name == "q" {
		return closeTop{}
	}
	return nil
}

func (f *forecaster) draw(fr *frame) {
	done := int(f.done.Load())
	lead := pane.Words(fr.t("screen.forecasting", view.Number(done), view.Number(forecastRuns)), canvas.Bold)
	fr.Footer(fr.footer, pane.Bar(done, forecastRuns, fr.footer.W-2, canvas.Accent), lead, []pane.Hint{fr.hint("esc", "hint.cancel")})
}
