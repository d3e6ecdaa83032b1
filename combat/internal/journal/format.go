package journal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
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

// A parser picks out of a line what the journal itself needs, and checks the syntax of the rest.
type parser struct {
	scanner
	line span
	keys map[string]string
}

func (j *Journal) parser(line []byte, at span) *parser {
	if j.keys == nil {
		j.keys = map[string]string{}
	}
	p := &parser{scanner: scanner{data: line}, line: at, keys: j.keys}
	if !utf8.Valid(line) {
		p.malformed()
	}
	return p
}

func (j *Journal) takeHeader(line []byte) error {
	line = bytes.Clone(withoutBOM(line))
	if !signature.Match(line) {
		return problem(j.path, 0, view.Say("save.not_a_save"))
	}
	if why := j.tooNew(line); !why.IsZero() {
		return problem(j.path, 1, why)
	}
	sealed := false
	opening := &Step{Line: 1}
	p := j.parser(line, inMemory(line))
	for key := range p.members() {
		switch string(key) {
		case "engage":
			j.format = p.integer()
			if j.format < 1 || j.format > Version {
				p.malformed()
			}
		case "system":
			j.system = view.System(p.text())
		case "sum":
			p.text()
			sealed = true
		case "state":
			opening.puts = p.puts()
		default:
			p.unknown(key)
		}
	}
	why := p.finish()
	if why.IsZero() {
		j.sum, why = j.sumAfter(line, j.format, sealed)
	}
	if !why.IsZero() {
		return j.Damaged(1, why)
	}
	j.lines, j.steps = []span{p.line}, []*Step{opening}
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

func (j *Journal) parse(line []byte, at span) (record, view.Message) {
	p := j.parser(line, at)
	r := p.record(true)
	return r, p.finish()
}

// record reads a record. Only a whole line can hold steps, so records nest no deeper than that.
func (p *parser) record(whole bool) (r record) {
	p.space()
	start, step := p.at, &Step{}
	for key := range p.members() {
		switch k := kind(key); k {
		case stepKind, undoKind, redoKind, amendKind, seamKind:
			if r.kind != "" {
				p.malformed()
			}
			r.kind, r.number = kind(p.intern(key)), p.integer()
		case "sum":
			p.text()
			if !whole {
				p.unknown(key)
			}
			r.sealed = true
		case "steps":
			for range p.items() {
				if !whole {
					p.malformed()
				}
				r.steps = append(r.steps, p.amended())
			}
		default:
			p.stepField(step, key)
		}
	}
	switch {
	case r.kind == "", r.kind != amendKind && len(r.steps) > 0, (r.kind == stepKind) != (step.puts != nil):
		p.fail(view.Say("save.no_record"))
	case r.kind == stepKind:
		step.Number, step.body = r.number, p.line.part(start, p.at)
		r.steps = []*Step{step}
	}
	return r
}

func (p *parser) amended() *Step {
	r := p.record(false)
	if r.kind != stepKind || len(r.steps) != 1 {
		p.fail(view.Say("save.no_record"))
		return nil
	}
	return r.steps[0]
}

func (p *parser) stepField(step *Step, key []byte) {
	switch string(key) {
	case "command":
		p.text()
	case "round":
		step.Mark.Round = p.integer()
	case "marks":
		for range p.items() {
			p.mark(&step.Mark)
		}
	case "put":
		step.puts = p.puts()
	case "log":
		for range p.items() {
			p.skip(0)
		}
	default:
		p.unknown(key)
	}
}

func (p *parser) mark(m *view.Mark) {
	name := p.text()
	for _, flag := range flags(m) {
		if flag.name == string(name) {
			*flag.on = true
			return
		}
	}
	p.unknown(name)
}

func (p *parser) puts() []put {
	puts := make([]put, 0, 2)
	for key := range p.members() {
		p.space()
		start, data := p.at, span{}
		if !p.word("null") {
			p.skip(0)
			data = p.line.part(start, p.at)
		}
		puts = append(puts, put{p.intern(key), data})
	}
	return puts
}

func (p *parser) intern(key []byte) string {
	known, ok := p.keys[string(key)]
	if !ok {
		known = string(key)
		p.keys[known] = known
	}
	return known
}

func (p *parser) unknown(key []byte) {
	p.fail(view.Say("save.unknown_field", view.Text(fmt.Sprintf("%.40s", key))))
}
