package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/report"
)

const usualRuns = 10_000

func (p *program) forecastCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "forecast FILE",
		Short:   p.lang.T("forecast.command"),
		Long:    p.lang.T("forecast.command_more"),
		Example: "engage forecast ambush.yaml\nengage forecast ambush.jsonl --runs 2000 --seed 1 --json",
		Args:    between(1, 1),
	}
	runs, seed := numberFlag{value: usualRuns}, numberFlag{}
	c.Flags().Var(&runs, "runs", p.lang.T("forecast.flag_runs", view.Number(usualRuns)))
	c.Flags().Var(&seed, "seed", p.lang.T("cli.flag_seed"))
	focus := c.Flags().Bool("focus", false, p.lang.T("forecast.flag_focus"))
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		if runs.value < 1 || runs.value > combat.MaxRuns {
			return misuse("forecast.runs", view.Number(combat.MaxRuns))
		}
		f, err := p.forecast(args[0], combat.ForecastOptions{Runs: int(runs.value), Seed: seed.orRandom(), Focus: *focus})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return p.printForecastJSON(f)
		}
		p.printForecast(f)
		return nil
	}
	return c
}

func (p *program) forecast(path string, o combat.ForecastOptions) (view.Forecast, error) {
	return playOut(p, path, view.Say("forecast.cancelled"), func(ctx context.Context, s combat.Snapshot) (view.Forecast, error) {
		bar := &progressBar{program: p, styledStream: p.styledStreamTo(p.errs), runs: o.Runs, drawn: time.Now()}
		defer bar.erase()
		o.SoFar = func(f view.Forecast) { bar.draw(f.Runs) }
		return combat.Forecast(ctx, s, o)
	})
}

// playOut gives a file's fight to work that Ctrl+C cancels, and words the work's errors.
func playOut[T view.Forecast | view.Tuning](
	p *program, path string, cancelled view.Message, work func(context.Context, combat.Snapshot) (T, error),
) (result T, err error) {
	s, err := p.latest(path)
	if err != nil {
		return result, err
	}
	p.lang = p.lang.In(s.System())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	result, err = work(ctx, s)
	if refusal, ok := errors.AsType[*view.Refusal](err); ok {
		return result, problem(path, refusal.Message)
	} else if errors.Is(err, context.Canceled) {
		return result, problem("", cancelled)
	}
	return result, err
}

// latest returns an encounter as it opens, or a save as it stands.
func (p *program) latest(path string) (s combat.Snapshot, err error) {
	in := combat.ReadFile(path)
	if in.IsSave() {
		err = review(path, func(fight *combat.Fight) error {
			s = fight.Now()
			return nil
		})
		return s, err
	}
	encounter, err := in.Open(combat.Options{Library: gmLibrary()})
	if err == nil {
		p.warnOf(encounter.Notes)
	}
	return encounter.Opening, err
}

// A progressBar redraws one line of standard error, if that is a terminal.
type progressBar struct {
	*program
	styledStream
	runs  int
	drawn time.Time
}

func (b *progressBar) draw(done int) {
	const cells, pause = 30, 80 * time.Millisecond
	if !b.terminal || time.Since(b.drawn) < pause {
		return
	}
	b.drawn = time.Now()
	filled := report.Bar(float64(done)/float64(b.runs), cells)
	line := canvas.Line{
		{Text: filled, Style: canvas.Accent}, {Text: strings.Repeat("░", cells-canvas.Width(filled)), Style: canvas.Border},
		{Text: " " + b.lang.T("forecast.progress", view.Number(done), view.Number(b.runs))},
	}
	_, _ = fmt.Fprint(b.errs, "\r", b.render(line)) // a bar that cannot be drawn is no loss
}

func (b *progressBar) erase() {
	if b.terminal {
		_, _ = fmt.Fprint(b.errs, "\r\x1b[K")
	}
}

func (p *program) printForecast(f view.Forecast) {
	out := p.styledStreamTo(os.Stdout)
	for _, line := range report.Forecast(p.lang, f, out.width) {
		p.print(out.render(line))
	}
}

type forecastJSON struct {
	System    view.System           `json:"system"`
	Title     string                `json:"title"`
	Runs      int                   `json:"runs"`
	Seed      string                `json:"seed"`
	Win       float64               `json:"win"`
	Loss      float64               `json:"loss"`
	Undecided float64               `json:"undecided"`
	Intervals map[string][2]float64 `json:"intervals"`
	Rounds    *histogramJSON        `json:"rounds"`
	PCs       []prospectJSON        `json:"pcs"`
	Caveats   []string              `json:"not_modelled"`
	Focus     bool                  `json:"focus,omitempty"`
	Scenes    []sceneProspectJSON   `json:"scenes,omitempty"`
}

type sceneProspectJSON struct {
	Title   string         `json:"title"`
	Erosion *float64       `json:"erosion,omitempty"`
	Win     *float64       `json:"win,omitempty"`
	Rounds  *histogramJSON `json:"rounds,omitempty"`
}

type prospectJSON struct {
	Name       string         `json:"name"`
	Fall       float64        `json:"fall"`
	Death      float64        `json:"death"`
	Erosion    *histogramJSON `json:"erosion,omitempty"`
	Lost       *float64       `json:"lost,omitempty"`
	LostAtBest *float64       `json:"lost_at_best,omitempty"`
}

type histogramJSON struct {
	Mean   float64  `json:"mean"`
	Counts [][2]int `json:"histogram"`
}

func histogramOf(h *view.Histogram) *histogramJSON {
	if h == nil {
		return nil
	}
	out := &histogramJSON{Mean: h.Mean}
	for _, bin := range h.Bins {
		out.Counts = append(out.Counts, [2]int{bin.Value, bin.Count})
	}
	return out
}

func (p *program) printForecastJSON(f view.Forecast) error {
	ends := func(s view.Share) [2]float64 { return [2]float64{s.Low, s.High} }
	out := forecastJSON{
		System: f.System, Title: f.Title, Runs: f.Runs, Seed: strconv.FormatUint(f.Seed, 10),
		Win: f.Won.Value, Loss: f.Lost.Value, Undecided: f.Undecided.Value,
		Intervals: map[string][2]float64{"win": ends(f.Won), "loss": ends(f.Lost), "undecided": ends(f.Undecided)},
		Rounds:    histogramOf(&f.Rounds), PCs: []prospectJSON{}, Caveats: []string{}, Focus: f.Focus,
	}
	for _, scene := range f.Scenes {
		row := sceneProspectJSON{Title: scene.Title, Erosion: scene.Erosion}
		if scene.Fight {
			row.Win, row.Rounds = &scene.Won.Value, histogramOf(&scene.Rounds)
		}
		out.Scenes = append(out.Scenes, row)
	}
	for _, pc := range f.PCs {
		prospect := prospectJSON{Name: pc.Name, Fall: pc.Falls.Value, Death: pc.Dies.Value, Erosion: histogramOf(pc.Erosion)}
		if b := pc.Backtrack; b != nil {
			prospect.Lost, prospect.LostAtBest = &b.Lost, &b.LostAtBest
		}
		out.PCs = append(out.PCs, prospect)
	}
	for _, caveat := range f.Caveats {
		out.Caveats = append(out.Caveats, p.lang.Say(caveat))
	}
	return p.printJSON(out)
}
