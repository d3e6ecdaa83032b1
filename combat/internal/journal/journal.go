// Package journal is the save file: a header with the opening state, then step, undo, redo and amend
// records, one line of JSON each. It keeps track of which steps are in force and where their bytes
// are. It knows no game, so a state is only a set of named records that it never decodes.
//
// A fault of a file is a view.Problems, and a record that cannot be added is a *view.Refusal.
package journal

import (
	"bytes"
	"io"
	"os"

	"engage/combat/view"
)

// MaxRecords is the most records that a save can hold. An amendment counts as the steps in it.
const MaxRecords = 1_000_000

// A Journal is a fight's history. It is not safe for concurrent use.
type Journal struct {
	system  view.System
	format  int      // of the last line
	sum     checksum // after the last line
	lines   []span   // the header and every record, as a new file would hold them
	records int      // counted against MaxRecords
	steps   []*Step  // the opening, then those in force
	done    []Change
	undone  []Change

	path     string
	realPath string // as it was when the file was opened or made

	// Of the file that was opened.
	file   *os.File    // nil between readings: see letGo
	opened os.FileInfo // before it was read
	read   extent
	late   *lateLines

	writer   *writer // nil in memory and for a reader
	chosen   string  // the last path that the user chose; Keep numbers new files after it
	stranded bool    // Keep found nowhere to go
	moved    Move
	forwards []forward
}

// A Change is what one undo takes back: a new step, or an amendment's new steps in place of the old.
type Change struct {
	First     *Step // the first step that it put in force
	Amendment bool
	// Before and After are the last steps in force without it and with it.
	Before, After *Step
}

// New starts a journal in memory.
func New(system view.System, opening []Record) *Journal {
	first := &Step{Line: 1}
	for _, r := range opening {
		first.puts = append(first.puts, put{r.Key, inMemory(r.Data)})
	}
	header := headerLine(system, opening)
	sum, _ := checksum(0).verify(header) // it was sealed just now
	return &Journal{system: system, format: Version, sum: sum, lines: []span{inMemory(header)}, steps: []*Step{first}}
}

// System returns the game that the header names.
func (j *Journal) System() view.System { return j.system }

// Steps returns the opening and then the steps in force. The list is valid until the next change.
func (j *Journal) Steps() []*Step { return j.steps }

// Last returns the last step in force, or the opening.
func (j *Journal) Last() *Step { return j.steps[len(j.steps)-1] }

// Undoable returns what Undo would take back.
func (j *Journal) Undoable() (Change, bool) { return top(j.done) }

// Redoable returns what Redo would put back.
func (j *Journal) Redoable() (Change, bool) { return top(j.undone) }

func top(stack []Change) (Change, bool) {
	if len(stack) == 0 {
		return Change{}, false
	}
	return stack[len(stack)-1], true
}

// Append adds a step.
func (j *Journal) Append(o Outcome) error { return j.add(appendStep(nil, len(j.steps), o)) }

// Amend puts outcomes in place of step number and all that follow it, as one record.
func (j *Journal) Amend(number int, outcomes []Outcome) error {
	return j.add(amendLine(number, outcomes))
}

// Undo takes back what Undoable returns.
func (j *Journal) Undo() error { return j.add(moveLine(undoKind, j.done)) }

// Redo puts back what Redoable returns.
func (j *Journal) Redo() error { return j.add(moveLine(redoKind, j.undone)) }

// add checksums a record and writes it. In a save of an older format it first writes a seam, the line that
// switches to the present format. If the record is refused, neither is written.
func (j *Journal) add(object []byte) error {
	lines, format, sum := len(j.lines), j.format, j.sum
	objects := [][]byte{object}
	if j.format < Version {
		objects = [][]byte{seamLine(), object}
	}
	var written []byte
	for _, object := range objects {
		// Parse the line as opening would, so that nothing is written that could not be read back.
		line := j.sum.seal(object)
		if why := j.applyLine(line, inMemory(line), nil); !why.IsZero() {
			j.lines, j.format, j.sum = j.lines[:lines], format, sum
			return &view.Refusal{Message: why}
		}
		written = append(append(written, line...), '\n')
	}
	if j.writer != nil {
		j.writer.write(written)
	}
	return nil
}

// A Vet says what is wrong with a step's content, if anything, before the step is put in force.
type Vet func(step *Step) view.Message

// applyLine applies one record to the history, or says why not and changes nothing.
func (j *Journal) applyLine(line []byte, at span, vet Vet) view.Message {
	r, why := parse(line, at, false)
	if !why.IsZero() {
		return why
	}
	format, size := j.format, max(1, len(r.steps))
	if r.kind == seamKind {
		if r.number <= j.format || r.number > Version {
			return view.Say("save.out_of_order")
		}
		format, size = r.number, 0
	}
	sum, why := j.sumAfter(line, format, r.sealed)
	if !why.IsZero() {
		return why
	}
	if j.records+size > MaxRecords || len(line) >= maxLine {
		return view.Say("save.too_long", view.Number(MaxRecords))
	}
	switch r.kind {
	case seamKind:
	case undoKind:
		why = j.move(r.number, &j.done, &j.undone, func(c Change) *Step { return c.Before })
	case redoKind:
		why = j.move(r.number, &j.undone, &j.done, func(c Change) *Step { return c.After })
	default:
		why = j.extend(r, vet)
	}
	if why.IsZero() {
		j.lines, j.records = append(j.lines, at), j.records+size
		j.format, j.sum = format, sum
	}
	return why
}

func (j *Journal) move(number int, from, to *[]Change, last func(Change) *Step) view.Message {
	change, ok := top(*from)
	if !ok || change.First.Number != number {
		return view.Say("save.out_of_order")
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, change)
	j.setLastStep(last(change), number)
	return view.Message{}
}

func (j *Journal) extend(r record, vet Vet) view.Message {
	end := len(j.steps) + 1
	if r.kind == amendKind {
		end--
	}
	if r.number < 1 || len(r.steps) == 0 || r.number+len(r.steps) != end {
		return view.Say("save.out_of_order")
	}
	last := j.steps[r.number-1]
	for _, step := range r.steps {
		if step.Number != last.Number+1 {
			return view.Say("save.out_of_order")
		}
		step.Previous, step.Line, last = last, len(j.lines)+1, step
		if vet == nil {
			continue
		}
		if why := vet(step); !why.IsZero() {
			return why
		}
	}
	j.done = append(j.done, Change{First: r.steps[0], Amendment: r.kind == amendKind, Before: j.Last(), After: last})
	j.undone = nil
	j.setLastStep(last, r.number)
	return view.Message{}
}

// setLastStep makes the steps in force end at last. Those before number from stay as they are.
func (j *Journal) setLastStep(last *Step, from int) {
	j.steps = append(j.steps[:from], make([]*Step, last.Number+1-from)...)
	for step := last; step.Number >= from; step = step.Previous {
		j.steps[step.Number] = step
	}
}

// Fork returns a journal in memory that holds the first n steps in force, all in the present format.
func (j *Journal) Fork(n int) (*Journal, error) {
	if err := j.copyLateLines(); err != nil {
		return nil, err
	}
	opening, err := j.steps[0].Since(nil)
	if err != nil {
		return nil, fault(j.path, "save.unreadable", err)
	}
	for i, r := range opening {
		opening[i].Data = compact(r.Data)
	}
	fork := New(j.system, opening)
	for _, step := range j.steps[1 : n+1] {
		line, err := step.body.read()
		if err != nil {
			return nil, fault(j.path, "save.unreadable", err)
		}
		if err := fork.add(unseal(line)); err != nil {
			return nil, err
		}
	}
	return fork, nil
}

// A span is where some bytes are, in memory or in the file. The zero span is a removed record.
type span struct {
	in       io.ReaderAt
	at, size int64
}

func inMemory(data []byte) span { return span{in: bytes.NewReader(data), size: int64(len(data))} }

func (s span) part(from, to int) span { return span{s.in, s.at + int64(from), int64(to - from)} }

func (s span) read() ([]byte, error) {
	if s.size == 0 {
		return nil, nil
	}
	data := make([]byte, s.size)
	_, err := s.in.ReadAt(data, s.at)
	return data, err
}
