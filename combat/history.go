package combat

import (
	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/journal"
	"engage/combat/view"
)

// Do carries out any command, also undo, redo, amend, a reload that names a file and a power
// "from" the library, and returns what to tell.
// The step is in the file before Do returns, and is synced in the background.
// A failure to write does not fail Do: see Unsaved.
func (f *Fight) Do(c Command) ([]view.Entry, error) {
	if f.reviewing {
		return nil, refuse("history.read_only")
	}
	switch cmd := c.parsed; cmd.Verb {
	case grammar.Undo, grammar.Redo:
		if cmd.Rest != "" {
			return nil, refuse("syntax.unexpected", view.Text(cmd.Rest), view.Text(cmd.Verb))
		}
		if cmd.Verb == grammar.Undo {
			return f.undo()
		}
		return f.redo()
	case grammar.Amend:
		return f.amend(cmd)
	default:
		return f.play(cmd)
	}
}

func (f *Fight) applyReadingFiles(s *core.State, cmd grammar.Command) (core.Result, *view.Refusal) {
	cmd, refusal := f.library.inlinePowers(s.Game, cmd)
	if refusal == nil {
		cmd, refusal = f.library.inlineFile(s, cmd)
	}
	if refusal != nil {
		return core.Result{}, refusal
	}
	return core.Apply(s, cmd)
}

func (f *Fight) play(cmd grammar.Command) ([]view.Entry, error) {
	result, refusal := f.applyReadingFiles(f.now.state, cmd)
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
	what, err := f.moveTo(change, change.Before, f.journal.Undo)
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
	what, err := f.moveTo(change, change.After, f.journal.Redo)
	if err != nil {
		return nil, err
	}
	return toGM(view.Say("history.redone", what)), nil
}

// moveTo undoes or redoes a change, and returns its description. It decodes the target step before it
// calls record, so that a damaged step leaves the fight where it is.
func (f *Fight) moveTo(change journal.Change, to *journal.Step, record func() error) (view.Message, error) {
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
		return view.Say("history.amendment", view.Number(change.First.Number), grammar.Abridged(step.Command)), nil
	}
	return grammar.Abridged(step.Command), nil
}

func toGM(m view.Message) []view.Entry { return []view.Entry{{Message: m, Audience: view.GMOnly}} }

// Mark returns one of Marks: that of a step in force, from 1 to Len. For any other it is zero.
func (f *Fight) Mark(n int) view.Mark {
	if n < 1 || n > f.Len() {
		return view.Mark{}
	}
	return f.journal.Steps()[n].Mark
}
