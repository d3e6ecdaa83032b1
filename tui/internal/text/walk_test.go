package text

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// A reader renders every message that it comes across, in each language.
type reader struct {
	*testing.T
	*rand.Rand
	system      view.System
	seen, saved map[string]bool
}

// logged checks the schema's list of keys, which is traced from the source, against real play.
func (r reader) logged(m view.Message) {
	if m.Kind == view.PhraseMessage && !r.saved[m.Text] {
		r.saved[m.Text] = true // once is enough
		r.Errorf("%s is logged, and docs/save-schema.txt lacks it. Run: go test ./combat/internal/frozen -update", m.Text)
	}
	for _, arg := range m.Args {
		r.logged(arg)
	}
}

func (r reader) say(m view.Message) {
	if r.seen[m.String()] {
		return
	}
	r.seen[m.String()] = true
	for _, l := range Languages {
		if s := l.In(r.system).Say(m); strings.Contains(s, Missing) {
			r.Errorf("%s: %s", l, s)
		}
	}
	r.wording(m)
}

// wording finds the other game's words in phrases that this one borrows from its files.
func (r reader) wording(m view.Message) {
	if m.Kind == view.PhraseMessage && !r.seen["wording of "+m.Text] {
		r.seen["wording of "+m.Text] = true
		checkWording(r.T, r.system, m.Text)
	}
	for _, arg := range m.Args {
		r.wording(arg)
	}
}

// read finds the messages anywhere in a view.
func read[T any](r reader, value T) T {
	r.search(reflect.ValueOf(value))
	return value
}

func (r reader) search(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		r.search(v.Elem())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			r.search(item)
		}
	case reflect.Struct:
		if m, ok := reflect.TypeAssert[view.Message](v); ok {
			r.say(m)
			return
		}
		for i := range v.NumField() {
			r.search(v.Field(i))
		}
	default:
	}
}

func (r reader) refusal(err error) {
	if refusal, ok := errors.AsType[*view.Refusal](err); ok {
		r.say(refusal.Message)
	}
}

func (r reader) form(fields []view.Field) {
	for _, f := range fields {
		r.say(view.Term("field", f.Key))
		r.form(f.Fields)
		for _, choice := range f.Choices {
			if f.Kind == view.ChoiceField || f.Kind == view.FlagField {
				r.say(view.Term("value", choice))
			}
		}
	}
}

// command answers a verb's questions at random.
func (r reader) command(s combat.Snapshot, o view.Option, subject, object view.ID) string {
	for answers := []view.Answer(nil); o.Line == ""; {
		g, err := s.Guide(o.Verb, subject, object, answers...)
		r.refusal(err)
		if err != nil {
			return o.Verb
		}
		switch q := read(r, g).Question; {
		case q == nil:
			return g.Line
		case len(q.Choices) > 0:
			answers = append(answers, view.Answer{q.Choices[r.IntN(len(q.Choices))].Value})
		default:
			answers = append(answers, view.Answer{fmt.Sprint(1 + r.IntN(15))})
		}
	}
	return o.Line
}

func (r reader) step(f *combat.Fight) {
	s := f.Now()
	all := append(read(r, s.Board()).Combatants, view.Combatant{})
	subject, object := all[r.IntN(len(all))].ID, all[r.IntN(len(all))].ID
	sighting, _ := s.Sighting(subject, object)
	read(r, sighting)
	read(r, s.Details(subject))
	options := read(r, s.Prompt()).Options
	if len(options) == 0 || r.IntN(2) == 0 {
		options = read(r, s.Menu(subject))
	}
	cmd, err := combat.Parse([]string{"", "", "! "}[r.IntN(3)] + r.command(s, options[r.IntN(len(options))], subject, object))
	r.refusal(err)
	if err != nil {
		return
	}
	read(r, s.Preview(cmd))
	log, err := f.Do(cmd)
	for _, entry := range read(r, log) {
		r.logged(entry.Message)
	}
	r.refusal(err)
}

func TestAllThatAFightSaysHasWords(t *testing.T) {
	for _, system := range combat.Systems() {
		r := reader{t, rand.New(rand.NewPCG(1, 2)), system, map[string]bool{}, savedKeys(t)}
		for _, verb := range combat.Verbs(system) {
			r.say(view.Term("help", verb.Name))
			r.say(view.Term("group", verb.Group))
		}
		e, err := combat.Load(filepath.Join(moduleRoot, "combat", "testdata", "encounters", string(system)+".yaml"), combat.Options{})
		if err != nil {
			t.Fatal(err)
		}
		r.form(e.Opening.Form(1))
		for range 20 {
			f := combat.Start(e.Opening)
			for range 120 {
				r.step(f)
			}
		}
		if len(r.seen) < 1000 {
			t.Errorf("the walk over %s met only %d messages", system, len(r.seen))
		}
	}
}
