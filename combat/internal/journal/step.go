package journal

import (
	"encoding/json"
	"maps"
	"slices"

	"engage/combat/view"
)

// checkpointEvery bounds how many steps a seek has to look through.
const checkpointEvery = 256

// A Record is one named part of a state, as JSON. Nil Data removes it.
type Record struct {
	Key  string
	Data []byte
	Line int // where a record that was read comes from
}

// An Outcome is a step to be written.
type Outcome struct {
	Command string
	Mark    view.Mark
	Records []Record // those that changed
	Log     []view.Entry
}

// A Step is a step that has been written, or the opening. What leads up to it never changes:
// an amendment makes new steps.
type Step struct {
	Number   int // 0 for the opening
	Line     int
	Mark     view.Mark
	Previous *Step

	body       span
	puts       []put
	checkpoint recordIndex // made when it is first needed
}

type put struct {
	key  string
	data span
}

// A recordIndex says where each record of a state is.
type recordIndex map[string]source

type source struct {
	data span
	line int
}

// Read decodes the step's command and log.
func (s *Step) Read() (view.Step, error) {
	data, err := s.body.read()
	if err != nil {
		return view.Step{}, err
	}
	var body struct {
		Command string       `json:"command"`
		Log     []view.Entry `json:"log"`
	}
	err = json.Unmarshal(data, &body)
	return view.Step{Command: body.Command, Log: body.Log}, err
}

// Since returns the records that turn the state after from into the state after s.
// From may be any step of the journal, earlier or later, or nil for no state at all.
func (s *Step) Since(from *Step) ([]Record, error) {
	changed := recordIndex{}
	if s.Previous == from {
		for _, p := range s.puts {
			changed[p.key] = source{p.data, s.Line}
		}
	} else {
		changed = difference(from.index(), s.index(), s.Line)
	}
	records := make([]Record, 0, len(changed))
	for _, key := range slices.Sorted(maps.Keys(changed)) {
		data, err := changed[key].data.read()
		if err != nil {
			return nil, err
		}
		records = append(records, Record{key, data, changed[key].line})
	}
	return records, nil
}

func difference(before, after recordIndex, line int) recordIndex {
	for key, old := range before {
		switch now, kept := after[key]; {
		case !kept:
			after[key] = source{line: line}
		case now == old:
			delete(after, key)
		}
	}
	return after
}

// index returns where the records are after s, in a map that the caller may change. It stores checkpoints on
// the steps that it passes, to speed up the next call.
func (s *Step) index() recordIndex {
	var since []*Step
	t := recordIndex{}
	for step := s; step != nil; step = step.Previous {
		if step.checkpoint != nil {
			t = maps.Clone(step.checkpoint)
			break
		}
		since = append(since, step)
	}
	for _, step := range slices.Backward(since) {
		for _, p := range step.puts {
			if p.data.size == 0 {
				delete(t, p.key)
			} else {
				t[p.key] = source{p.data, step.Line}
			}
		}
		if step.Number%checkpointEvery == 0 {
			step.checkpoint = maps.Clone(t)
		}
	}
	return t
}
