package screen

import (
	"context"
	"slices"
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
	*app
	done   atomic.Int64
	cancel context.CancelFunc
}

func (t *table) forecast() {
	ctx, cancel := context.WithCancel(context.Background())
	f, now := &forecaster{app: t.app, cancel: cancel}, t.now
	t.push(f)
	t.background(func() later {
		// The seed is not the fight's own, or the forecast could give away the dice to come.
		result, err := combat.Forecast(ctx, now, forecastRuns, ^now.Seed(), func(done int) { f.done.Store(int64(done)) })
		return func() { f.finish(result, err) }
	})
	f.tick()
}

func (f *forecaster) finish(result view.Forecast, err error) {
	if !slices.Contains(f.layers, layer(f)) {
		return
	}
	f.dismiss(f)
	if !f.failed(err) {
		f.push(&reader{app: f.app, title: f.t("hint.forecast"), lines: func(_ *frame, width int) []canvas.Line {
			return report.Forecast(f.lang(), result, width)
		}})
	}
}

func (f *forecaster) tick() {
	f.after(80*time.Millisecond, func() {
		if slices.Contains(f.layers, layer(f)) {
			f.tick()
		}
	})
}

func (f *forecaster) close() { f.cancel() }

func (f *forecaster) press(k key) {
	if k.name == "esc" || k.name == "q" {
		f.pop()
	}
}

func (f *forecaster) draw(fr *frame) {
	done := int(f.done.Load())
	lead := pane.Words(f.t("screen.forecasting", view.Number(done), view.Number(forecastRuns)), canvas.Bold)
	fr.Footer(fr.footer, pane.Bar(done, forecastRuns, fr.footer.W-2, canvas.Accent), lead, []pane.Hint{f.hint("esc", "hint.cancel")})
}
