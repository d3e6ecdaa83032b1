package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/report"
)

func (p *program) tuneCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "tune FILE --vary NAME.FIELD (--rounds N | --lost SHARE)",
		Short:   p.lang.T("tune.command"),
		Long:    p.lang.T("forecast.command_more"),
		Example: "engage tune climax.yaml --vary Boss.max_hp --rounds 3\nengage tune climax.yaml --vary Agent.count --lost 20% --seed 1 --json",
		Args:    between(1, 1),
	}
	var (
		o            combat.TuneOptions
		rounds, lost string
		seed         numberFlag
	)
	c.Flags().Var(stringFlag{&o.Vary, "NAME.FIELD"}, "vary", p.lang.T("tune.flag_vary"))
	c.Flags().Var(stringFlag{&rounds, "N"}, "rounds", p.lang.T("tune.flag_rounds"))
	c.Flags().Var(stringFlag{&lost, "SHARE"}, "lost", p.lang.T("tune.flag_lost"))
	c.Flags().BoolVar(&o.Focus, "focus", false, p.lang.T("forecast.flag_focus"))
	c.Flags().Var(&seed, "seed", p.lang.T("cli.flag_seed"))
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) (err error) {
		if o.Vary == "" {
			return misuse("tune.no_vary")
		}
		o.Seed = seed.orRandom()
		o.Goal, err = goalOf(rounds, lost)
		if err != nil {
			return err
		}
		t, err := p.tune(args[0], o)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return p.printTuningJSON(o.Vary, t)
		}
		out := p.styledStreamTo(os.Stdout)
		for _, line := range report.Tuning(p.lang, t, out.width) {
			p.print(out.render(line))
		}
		return nil
	}
	return c
}

// goalOf reads the one goal that the flags give.
func goalOf(rounds, lost string) (view.Goal, error) {
	if (rounds == "") == (lost == "") {
		return view.Goal{}, misuse("tune.one_goal")
	}
	measure := view.RoundsMeasure
	if lost != "" {
		measure = view.LostMeasure
	}
	goal, err := combat.ParseGoal(measure, rounds+lost)
	if refusal, ok := errors.AsType[*view.Refusal](err); ok {
		return goal, usageError{refusal.Message}
	}
	return goal, err
}

func (p *program) tune(path string, o combat.TuneOptions) (view.Tuning, error) {
	return playOut(p, path, view.Say("tune.cancelled"), func(ctx context.Context, s combat.Snapshot) (view.Tuning, error) {
		if errs := p.styledStreamTo(p.errs); errs.terminal {
			// A line that cannot be drawn is no loss.
			redraw := func(line string) { _, _ = fmt.Fprint(p.errs, "\r", errs.render(canvas.Line{{Text: line}}), "\x1b[K") }
			defer redraw("")
			o.SoFar = func(t view.Tuning) {
				redraw(p.lang.T("tune.progress", view.Number(t.Runs), view.Number(t.Nearest.Value)))
			}
		}
		return combat.Tune(ctx, s, o)
	})
}

type tuningJSON struct {
	Vary     string                   `json:"vary"`
	Goal     map[view.Measure]float64 `json:"goal"`
	Value    *int                     `json:"value"`
	Commands []string                 `json:"commands"`
	Runs     int                      `json:"runs"`
	Seed     string                   `json:"seed"`
	Nearest  trialJSON                `json:"nearest"`
	Before   trialJSON                `json:"before"`
	Curve    []trialJSON              `json:"curve"`
	Caveats  []string                 `json:"not_modelled"`
}

type trialJSON struct {
	Value      *int                        `json:"value,omitempty"`
	Runs       int                         `json:"runs"`
	Rounds     float64                     `json:"rounds"`
	Lost       float64                     `json:"lost"`
	Win        float64                     `json:"win"`
	Loss       float64                     `json:"loss"`
	Casualties float64                     `json:"casualties"`
	Intervals  map[view.Measure][2]float64 `json:"intervals"`
}

func trialOf(t view.Trial) trialJSON {
	return trialJSON{
		Value: &t.Value, Runs: t.Runs, Rounds: t.Rounds.Mean, Lost: t.Lost.Mean, Win: t.Won, Loss: t.Defeat, Casualties: t.Casualties,
		Intervals: map[view.Measure][2]float64{view.RoundsMeasure: {t.Rounds.Low, t.Rounds.High}, view.LostMeasure: {t.Lost.Low, t.Lost.High}},
	}
}

func (p *program) printTuningJSON(vary string, t view.Tuning) error {
	out := tuningJSON{
		Vary: vary, Goal: map[view.Measure]float64{t.Goal.Measure: t.Goal.Target}, Runs: t.Runs, Seed: strconv.FormatUint(t.Seed, 10),
		Nearest: trialOf(t.Nearest), Before: trialOf(t.Before), Commands: []string{}, Caveats: []string{},
	}
	out.Before.Value = nil
	if t.Reached {
		out.Value, out.Commands = &t.Nearest.Value, append(out.Commands, t.Commands...)
	}
	for _, trial := range t.Curve {
		out.Curve = append(out.Curve, trialOf(trial))
	}
	for _, caveat := range t.Caveats {
		out.Caveats = append(out.Caveats, p.lang.Say(caveat))
	}
	return p.printJSON(out)
}
