package forecast

import (
	"context"
	"math"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Tune finds the value of vary, which is NAME.FIELD, at which the fight meets a goal. It takes the seed and the
// manner of play from o. SoFar may be nil.
func Tune(ctx context.Context, s *core.State, vary string, goal view.Goal, o Options, soFar func(view.Tuning)) (view.Tuning, error) {
	if err := checkGoal(goal, strconv.FormatFloat(goal.Target, 'g', -1, 64)); err != nil {
		return view.Tuning{}, err
	}
	d, err := findDial(s, vary)
	if err != nil {
		return view.Tuning{}, err
	}
	t := tuner{ctx: ctx, options: o, dial: d, opening: s}
	if err := t.play(&t.before, s, firstRuns); err != nil {
		return view.Tuning{}, err
	}
	t.search = search{goal: goal, start: d.now, rungs: d.rungs(), play: t.playAt}
	for {
		more, err := t.step()
		switch {
		case err != nil:
			return view.Tuning{}, err
		case !more:
			// This comes last, so that the curve starts to grow at once.
			if err := t.play(&t.before, s, min(beforeRuns, t.nearest().runs)); err != nil {
				return view.Tuning{}, err
			}
			return t.report(), nil
		case soFar != nil && len(t.trials) > 0:
			soFar(t.report())
		}
	}
}

// beforeRuns is about how often the fight is played as it stands, for comparison.
const beforeRuns = 256

// A tuner runs a search on one fight, by changing the value of a dial.
type tuner struct {
	search
	ctx     context.Context
	options Options
	dial    dial
	opening *core.State
	before  trial
}

func (t *tuner) playAt(into *trial, runs int) error {
	s := t.opening
	for _, line := range t.dial.commands(into.value) {
		cmd, refusal := grammar.Parse(line)
		if refusal == nil {
			s, refusal = new(core.Scratch).Apply(s, cmd)
		}
		if refusal != nil {
			return refusal
		}
	}
	return t.play(into, s, runs)
}

// play adds fights to a trial. Its seed follows from how many the trial has had, so every value meets the same dice.
func (t *tuner) play(into *trial, s *core.State, runs int) error {
	o := t.options
	o.Runs, o.Seed = runs, o.Seed+uint64(into.runs)
	f, err := Run(t.ctx, s, o)
	if err == nil {
		into.add(f, roundsOf(f, t.dial.scene), len(s.Units))
	}
	return err
}

// roundsOf returns the length of the fight in a planned scene or, if that has none, of the last fight.
func roundsOf(f view.Forecast, title string) view.Histogram {
	for _, scene := range f.Scenes {
		if scene.Fight && title != "" && words.Fold(scene.Title) == words.Fold(title) {
			return scene.Rounds
		}
	}
	return f.Rounds
}

func (t *tuner) report() view.Tuning {
	nearest := t.nearest()
	r := view.Tuning{
		Label: t.dial.label, Goal: t.goal, Seed: t.options.Seed, Runs: t.before.runs, Before: t.before.view(),
		Nearest: nearest.view(), Reached: t.reached(), Commands: t.dial.commands(nearest.value), Caveats: nearest.caveats,
	}
	for _, each := range t.trials {
		r.Curve, r.Runs = append(r.Curve, each.view()), r.Runs+each.runs
	}
	return r
}

// ParseGoal reads a number of rounds, or a share that may be a percentage.
func ParseGoal(measure view.Measure, text string) (view.Goal, error) {
	number, percent := strings.CutSuffix(strings.TrimSpace(words.Narrow(text)), "%")
	target, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil, percent && measure != view.LostMeasure:
		target = math.NaN()
	case percent:
		target /= 100
	}
	goal := view.Goal{Measure: measure, Target: target}
	return goal, checkGoal(goal, text)
}

func checkGoal(g view.Goal, typed string) error {
	switch g.Measure {
	case view.RoundsMeasure:
		return refuseUnless(g.Target >= 1 && g.Target <= schema.MaxNumber, view.Say("tune.bad_rounds", grammar.Abridged(typed)))
	case view.LostMeasure:
		return refuseUnless(g.Target >= 0 && g.Target <= 1, view.Say("tune.bad_share", grammar.Abridged(typed)))
	}
	return &view.Refusal{Message: view.Say("tune.one_goal")}
}

func refuseUnless(ok bool, why view.Message) error {
	if ok {
		return nil
	}
	return &view.Refusal{Message: why}
}
