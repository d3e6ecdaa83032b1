package combat

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/journal"
	"engage/combat/internal/words"
	"engage/combat/view"
)

func (f *Fight) amend(cmd grammar.Command) ([]view.Entry, error) {
	first, correction, err := f.parseAmendment(cmd)
	if err != nil {
		return nil, err
	}
	steps := f.journal.Steps()
	m, err := f.seek(steps[first-1])
	if err != nil {
		return nil, err
	}
	state, outcomes := m.state, make([]journal.Outcome, 0, len(steps)-first)
	var renumbered []string
	for _, old := range steps[first:] {
		was := m.state
		m, err = f.seek(old)
		if err != nil {
			return nil, err
		}
		var result core.Result
		if old.Number > first {
			result, err = f.repeat(was, m.state, state, old, renumbered)
		} else if corrected, refusal := f.applyReadingFiles(state, correction); refusal != nil {
			err = refusal
		} else {
			result = corrected
		}
		if err != nil {
			return nil, err
		}
		// A repeated step has its dice typed in, so it draws none. Keep the old count of draws, or later
		// rolls would reuse the same random numbers.
		result.State = result.State.WithDraws(m.state.Flow.Common().Draws)
		if names := addedNames(was, m.state); old.Number > first && !slices.Equal(names, addedNames(state, result.State)) {
			renumbered = append(renumbered, names...)
		}
		o, refusal := outcome(state, result)
		if refusal != nil {
			return nil, refusal
		}
		state, outcomes = result.State, append(outcomes, o)
	}
	if err := f.journal.Amend(first, outcomes); err != nil {
		return nil, err
	}
	f.now = moment{f.journal.Last(), state}
	told := view.Say("history.amended", view.Number(first), grammar.Abridged(outcomes[0].Command), view.Number(len(outcomes)-1))
	return slices.Concat(toGM(told), outcomes[0].Log), nil
}

func (f *Fight) parseAmendment(cmd grammar.Command) (step int, correction grammar.Command, err error) {
	cut := strings.IndexFunc(cmd.Rest, unicode.IsSpace)
	step, isNumber := words.Number(cmd.Rest[:max(cut, 0)])
	if !isNumber {
		return 0, correction, refuse("syntax.missing", view.Text("amend STEP COMMAND"))
	}
	if err := f.inRange(step, 1); err != nil {
		return 0, correction, err
	}
	correction, refusal := grammar.Parse(cmd.Rest[cut:])
	if refusal != nil {
		return 0, correction, refusal
	}
	correction.Overrule = correction.Overrule || cmd.Overrule
	return step, correction, nil
}

// addedNames lists the names of those whom a step added.
func addedNames(before, after *core.State) (names []string) {
	for _, u := range after.Units {
		if !before.Has(u.ID) {
			names = append(names, u.Name())
		}
	}
	return names
}

// repeat applies a step that was made against was to the state that an amendment has made of it.
// The step may not name a mook who has been renumbered, since the name would now mean another.
func (f *Fight) repeat(was, recorded, now *core.State, old *journal.Step, renumbered []string) (core.Result, error) {
	step, err := f.read(old)
	if err != nil {
		return core.Result{}, err
	}
	var result core.Result
	cmd, refusal := grammar.Parse(step.Command)
	if i := slices.IndexFunc(renumbered, cmd.Mentions); i >= 0 {
		refusal = &view.Refusal{Message: view.Say("history.renumbered", view.Text(renumbered[i]))}
	}
	if refusal == nil {
		result, refusal = core.Repeat(was, recorded, now, cmd)
	}
	if refusal == nil && result.Verb != cmd.Verb {
		refusal = &view.Refusal{Message: view.Say("history.other_verb", view.Text(result.Verb))}
	}
	if refusal != nil {
		return result, refuse("history.misfit", view.Number(old.Number), grammar.Abridged(step.Command), refusal.Message)
	}
	return result, nil
}
