package combat

import (
	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/journal"
	"engage/combat/view"
)

// A Fight is a history of snapshots with undo, which saves itself once it has a file.
// It is not safe for concurrent use, though the snapshots that it returns are.
type Fight struct {
	journal *journal.Journal
	now     moment
	cached  moment // the last that was looked up: the next is usually near it, and so cheap to restore
	// reviewing says that the file was opened only to be read.
	reviewing bool
	library   *Library
}

// A moment is the state after a step.
type moment struct {
	step  *journal.Step
	state *core.State
}

// Start begins a fight, which stays in memory until SaveAs.
func Start(opening Snapshot) *Fight {
	j := journal.New(opening.System(), changes(nil, opening.state))
	first := moment{j.Last(), opening.state}
	return &Fight{journal: j, now: first, cached: first}
}

// Now returns the snapshot after all the steps in force.
func (f *Fight) Now() Snapshot { return Snapshot{f.now.state} }

// Len counts the steps in force.
func (f *Fight) Len() int { return f.now.step.Number }

// CanRedo reports whether there is an undo to take back.
func (f *Fight) CanRedo() bool {
	_, ok := f.journal.Redoable()
	return ok
}

// At returns the snapshot after n of the steps in force; 0 is the opening.
func (f *Fight) At(n int) (Snapshot, error) {
	if err := f.inRange(n, 0); err != nil {
		return Snapshot{}, err
	}
	m, err := f.seek(f.journal.Steps()[n])
	return Snapshot{m.state}, err
}

// Step returns the command and the log of a step in force, from 1 to Len.
func (f *Fight) Step(n int) (view.Step, error) {
	if err := f.inRange(n, 1); err != nil {
		return view.Step{}, err
	}
	return f.read(f.journal.Steps()[n])
}

// Trace returns what a step in force, from 1 to Len, leaves on the players' map or else on the GM's.
func (f *Fight) Trace(n int, players bool) (view.Trace, error) {
	step, err := f.Step(n)
	if err != nil {
		return view.Trace{}, err
	}
	before, err := f.At(n - 1)
	if err != nil {
		return view.Trace{}, err
	}
	after, err := f.At(n)
	if err != nil {
		return view.Trace{}, err
	}
	return core.Trace(before.state, after.state, step, players), nil
}

// ScriptLine returns a step's command as a script must give it. That is as it was recorded, unless today's rules
// would refuse or misread what an earlier release accepted.
func (f *Fight) ScriptLine(n int) (string, error) {
	step, err := f.Step(n)
	if err != nil {
		return "", err
	}
	before, err := f.At(n - 1)
	if err != nil {
		return "", err
	}
	after, err := f.At(n)
	if err != nil {
		return "", err
	}
	if cmd, refusal := grammar.Parse(step.Command); refusal == nil {
		return core.Upheld(before.state, after.state, cmd).String(), nil
	}
	return step.Command, nil
}

// Marks returns what a timeline shows of each step in force. It decodes nothing.
func (f *Fight) Marks() []view.Mark {
	marks := make([]view.Mark, f.Len())
	for i, step := range f.journal.Steps()[1:] {
		marks[i] = step.Mark
	}
	return marks
}

// Fork returns a fight in memory that holds the first n steps, each of which can be undone.
func (f *Fight) Fork(n int) (*Fight, error) {
	s, err := f.At(n)
	if err != nil {
		return nil, err
	}
	j, err := f.journal.Fork(n)
	if err != nil {
		return nil, err
	}
	last := moment{j.Last(), s.state}
	return &Fight{journal: j, now: last, cached: last, library: f.library}, nil
}

func (f *Fight) inRange(n, first int) error {
	switch {
	case f.Len() < first:
		return refuse("history.no_steps")
	case n < first || n > f.Len():
		return refuse("history.no_step", view.Number(n), view.Number(first), view.Number(f.Len()))
	}
	return nil
}

func refuse(key string, args ...view.Message) error {
	return &view.Refusal{Message: view.Say(key, args...)}
}
