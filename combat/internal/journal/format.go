package journal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"engage/combat/view"
)

// kind is the field that says what a record is. Its value is the number of the step concerned.
type kind string

const (
	stepKind  kind = "step"
	undoKind  kind = "undo"
	redoKind  kind = "redo"
	amendKind kind = "amend"
	seamKind  kind = "engage" // its value is the format of the lines from here on
)

type record struct {
	kind   kind
	number int
	steps  []*Step
	sealed bool
}

type namedFlag struct {
	name string
	on   *bool
}

func flags(m *view.Mark) [9]namedFlag {
	return [...]namedFlag{
		{"round", &m.NewRound}, {"turn", &m.NewTurn}, {"fall", &m.Fall}, {"ruling", &m.Ruling},
		{"public", &m.Public}, {"public_turn", &m.PublicTurn}, {"public_fall", &m.PublicFall}, {"counted", &m.Counted},
		{"scene", &m.NewScene},
	}
}

func headerLine(system view.System, opening []Record) []byte {
	line := fmt.Appendf(nil, `{"engage":%d,"system":%q,"state":`, Version, system)
	return checksum(0).seal(append(appendRecords(line, opening), '}'))
}

func moveLine(k kind, stack []Change) []byte {
	number := 0
	if change, ok := top(stack); ok {
		number = change.First.Number
	}
	return fmt.Appendf(nil, `{%q:%d}`, k, number)
}

func amendLine(number int, outcomes []Outcome) []byte {
	line := fmt.Appendf(nil, `{"amend":%d,"steps":[`, number)
	for i, o := range outcomes {
		if i > 0 {
			line = append(line, ',')
		}
		line = appendStep(line, number+i, o)
	}
	return append(line, "]}"...)
}

func appendStep(line []byte, number int, o Outcome) []byte {
	var marks []string
	for _, flag := range flags(&o.Mark) {
		if *flag.on {
			marks = append(marks, flag.name)
		}
	}
	line = fmt.Appendf(line, `{"step":%d,"command":%s,"round":%d`, number, encode(o.Command), o.Mark.Round)
	if len(marks) > 0 {
		line = append(append(line, `,"marks":`...), encode(marks)...)
	}
	line = appendRecords(append(line, `,"put":`...), o.Records)
	if len(o.Log) > 0 {
		line = append(append(line, `,"log":`...), encode(o.Log)...)
	}
	return append(line, '}')
}

func encode[T string | []string | []view.Entry](value T) []byte {
	data, _ := json.Marshal(value) // none of these types can fail
	return data
}

func appendRecords(line []byte, records []Record) []byte {
	line = append(line, '{')
	for i, r := range records {
		if i > 0 {
			line = append(line, ',')
		}
		if r.Data == nil {
			r.Data = []byte("null")
		}
		line = append(append(strconv.AppendQuote(line, r.Key), ':'), r.Data...)
	}
	return append(line, '}')
}

// A header is the first line of a save.
type header struct {
	Format int                        `json:"engage"`
	System view.System                `json:"system"`
	State  map[string]json.RawMessage `json:"state"`
	Sum    *string                    `json:"sum"`
}

// fields are those of any later line, or of one step in an amendment. Records and the log stay as JSON
// until their step is reached.
type fields struct {
	Step    *int                       `json:"step"`
	Undo    *int                       `json:"undo"`
	Redo    *int                       `json:"redo"`
	Amend   *int                       `json:"amend"`
	Seam    *int                       `json:"engage"`
	Steps   []json.RawMessage          `json:"steps"`
	Command string                     `json:"command"`
	Round   int                        `json:"round"`
	Marks   []string                   `json:"marks"`
	Put     map[string]json.RawMessage `json:"put"`
	Log     json.RawMessage            `json:"log"`
	Sum     *string                    `json:"sum"`
}

// decode reads a line that holds one JSON object and nothing else.
func decode(line []byte, into any) view.Message {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil && utf8.Valid(line) && len(bytes.Trim(line[decoder.InputOffset():], " \t\r")) == 0 {
		return view.Message{}
	}
	if name, ok := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); ok {
		return unknown(strings.Trim(name, `"`))
	}
	return view.Say("save.syntax")
}

func unknown(name string) view.Message {
	return view.Say("save.unknown_field", view.Text(fmt.Sprintf("%.40s", name)))
}

func (j *Journal) takeHeader(line []byte) error {
	line = bytes.Clone(withoutBOM(line))
	if !signature.Match(line) {
		return problem(j.path, 0, view.Say("save.not_a_save"))
	}
	if why := j.tooNew(line); !why.IsZero() {
		return problem(j.path, 1, why)
	}
	var h header
	why := decode(line, &h)
	if why.IsZero() && (h.Format < 1 || h.Format > Version) {
		why = view.Say("save.syntax")
	}
	if why.IsZero() {
		j.sum, why = j.sumAfter(line, h.Format, h.Sum != nil)
	}
	if !why.IsZero() {
		return j.Damaged(1, why)
	}
	at := inMemory(line)
	j.format, j.system = h.Format, h.System
	j.lines, j.steps = []span{at}, []*Step{{Line: 1, puts: locate(h.State, line, at)}}
	return nil
}

// sumAfter checks that the next line is sealed as its format asks, and returns the checksum after it.
func (j *Journal) sumAfter(line []byte, format int, sealed bool) (checksum, view.Message) {
	if format < firstSealed && !sealed {
		return j.sum, view.Message{}
	}
	next, ok := j.sum.verify(line)
	if !ok || format < firstSealed {
		return j.sum, view.Say("save.checksum")
	}
	return next, view.Message{}
}

// parse reads a record, whose bytes will be found again at the given span.
func parse(line []byte, at span, amended bool) (r record, why view.Message) {
	var f fields
	if why := decode(line, &f); !why.IsZero() {
		return r, why
	}
	kinds := 0
	for _, each := range []struct {
		kind   kind
		number *int
	}{{stepKind, f.Step}, {undoKind, f.Undo}, {redoKind, f.Redo}, {amendKind, f.Amend}, {seamKind, f.Seam}} {
		if each.number != nil {
			r, kinds = record{kind: each.kind, number: *each.number, sealed: f.Sum != nil}, kinds+1
		}
	}
	isStep := r.kind == stepKind
	if kinds != 1 || isStep != (f.Put != nil) || r.kind != amendKind && len(f.Steps) > 0 || amended && (!isStep || r.sealed) {
		return r, view.Say("save.no_record")
	}
	if isStep {
		step := &Step{Number: r.number, Mark: view.Mark{Round: f.Round}, body: at, puts: locate(f.Put, line, at)}
		r.steps, why = []*Step{step}, setMarks(&step.Mark, f.Marks)
	}
	end := 0
	for _, object := range f.Steps {
		start := end + bytes.Index(line[end:], object)
		end = start + len(object)
		inner, why := parse(object, at.part(start, end), true)
		if !why.IsZero() {
			return r, why
		}
		r.steps = append(r.steps, inner.steps...)
	}
	return r, why
}

func setMarks(m *view.Mark, names []string) view.Message {
	known := flags(m)
	for _, name := range names {
		i := slices.IndexFunc(known[:], func(flag namedFlag) bool { return flag.name == name })
		if i < 0 {
			return unknown(name)
		}
		*known[i].on = true
	}
	return view.Message{}
}

// locate finds each record in the line that it was decoded from, so that a step need not hold a copy.
func locate(records map[string]json.RawMessage, line []byte, at span) []put {
	puts := make([]put, 0, len(records))
	for key, data := range records {
		p := put{key: key}
		if string(data) != "null" {
			start := bytes.Index(line, data)
			p.data = at.part(start, start+len(data))
		}
		puts = append(puts, p)
	}
	return puts
}
