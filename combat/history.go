package combat

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/core"
	"engage/combat/internal/journal"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Do carries out any command, also undo, redo, amend and a reload that names a file, and returns
// what to tell. The step is in the file before Do returns, and is synced in the background.
// A failure to write does not fail Do: see Unsaved.
func (f *Fight) Do(c Command) ([]view.Entry, error) {
	if f.reviewing {
		return nil, refuse("history.read_only")
	}
	switch cmd := c.parsed; cmd.Verb {
	case core.Undo, core.Redo:
		if cmd.Rest != "" {
			return nil, refuse("syntax.unexpected", view.Text(cmd.Rest), view.Text(cmd.Verb))
		}
		if cmd.Verb == core.Undo {
			return f.undo()
		}
		return f.redo()
	case core.Amend:
		return f.amend(cmd)
	default:
		return f.play(cmd)
	}
}

func applyReadingFiles(s *core.State, cmd core.Command) (core.Result, *view.Refusal) {
	cmd, refusal := inlineFile(s, cmd)
	if refusal != nil {
		return core.Result{}, refusal
	}
	return core.Apply(s, cmd)
}

func (f *Fight) play(cmd core.Command) ([]view.Entry, error) {
	result, refusal := applyReadingFiles(f.now.state, cmd)
	if refusal != nil {
		return nil, refusal
	}
	o, refusal := outcome(f.now.state, result)
	if refusal != nil {
		return nil, refusal
	}
	if err := f.journal.Append(o); err != nil {
		return nil, err
	}
	f.now = moment{f.journal.Last(), result.State}
	return result.Log, nil
}

func (f *Fight) undo() ([]view.Entry, error) {
	change, ok := f.journal.Undoable()
	if !ok {
		return nil, refuse("history.no_undo")
	}
	what, err := f.travel(change, change.Before, f.journal.Undo)
	if err != nil {
		return nil, err
	}
	return toGM(view.Say("history.undone", what)), nil
}

func (f *Fight) redo() ([]view.Entry, error) {
	change, ok := f.journal.Redoable()
	if !ok {
		return nil, refuse("history.no_redo")
	}
	what, err := f.travel(change, change.After, f.journal.Redo)
	if err != nil {
		return nil, err
	}
	return toGM(view.Say("history.redone", what)), nil
}

// travel goes to one side of a change and words the change. It decodes before it records the move,
// so that damage there leaves the fight where it is.
func (f *Fight) travel(change journal.Change, to *journal.Step, record func() error) (view.Message, error) {
	m, err := f.seek(to)
	if err != nil {
		return view.Message{}, err
	}
	step, err := f.read(change.First)
	if err != nil {
		return view.Message{}, err
	}
	if err := record(); err != nil {
		return view.Message{}, err
	}
	f.now = m
	if change.Amendment {
		return view.Say("history.amendment", view.Number(change.First.Number), core.Abridged(step.Command)), nil
	}
	return core.Abridged(step.Command), nil
}

func toGM(m view.Message) []view.Entry { return []view.Entry{{Message: m, Audience: view.GMOnly}} }

func (f *Fight) amend(cmd core.Command) ([]view.Entry, error) {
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
	for _, old := range steps[first:] {
		var result core.Result
		if old.Number > first {
			result, err = f.repeat(state, old)
		} else if corrected, refusal := applyReadingFiles(state, correction); refusal != nil {
			err = refusal
		} else {
			result = corrected
		}
		if err != nil {
			return nil, err
		}
		// Recorded dice are typed in and draw nothing, yet they must not come up a second time.
		m, err = f.seek(old)
		if err != nil {
			return nil, err
		}
		result.State = result.State.WithDraws(m.state.Flow.Common().Draws)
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
	told := view.Say("history.amended", view.Number(first), core.Abridged(outcomes[0].Command), view.Number(len(outcomes)-1))
	return slices.Concat(toGM(told), outcomes[0].Log), nil
}

func (f *Fight) parseAmendment(cmd core.Command) (step int, correction core.Command, err error) {
	cut := strings.IndexFunc(cmd.Rest, unicode.IsSpace)
	step, isNumber := words.Number(cmd.Rest[:max(cut, 0)])
	if !isNumber {
		return 0, correction, refuse("syntax.missing", view.Text("amend STEP COMMAND"))
	}
	if err := f.inRange(step, 1); err != nil {
		return 0, correction, err
	}
	correction, refusal := core.Parse(cmd.Rest[cut:])
	if refusal != nil {
		return 0, correction, refusal
	}
	correction.Overrule = correction.Overrule || cmd.Overrule
	return step, correction, nil
}

// repeat applies a recorded step to a state that an amendment has changed.
func (f *Fight) repeat(s *core.State, old *journal.Step) (core.Result, error) {
	step, err := f.read(old)
	if err != nil {
		return core.Result{}, err
	}
	var result core.Result
	cmd, refusal := core.Parse(step.Command)
	if refusal == nil {
		result, refusal = core.Apply(s, cmd)
	}
	if refusal == nil && result.Verb != cmd.Verb {
		refusal = &view.Refusal{Message: view.Say("history.other_verb", view.Text(result.Verb))}
	}
	if refusal != nil {
		return result, refuse("history.misfit", view.Number(old.Number), core.Abridged(step.Command), refusal.Message)
	}
	return result, nil
}
