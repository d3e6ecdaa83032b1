package frozen

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// A reading is the facts that a save bears out.
type reading struct {
	layout
	format int
	system string
	seen   set
}

func fixtures(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, "combat", "testdata", "saves", "*.jsonl"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no saves: %v", err)
	}
	return paths
}

// freshSaves returns saves in which this build has written each kind of line: a new one, and an old one
// that was played on.
func freshSaves(t *testing.T) []string {
	t.Helper()
	fresh, continued := filepath.Join(t.TempDir(), "fresh.jsonl"), filepath.Join(t.TempDir(), "continued.jsonl")
	e, err := combat.Demo(view.DX3, combat.Options{Seed: 1})
	noError(t, err)
	f := combat.Start(e.Opening)
	noError(t, f.SaveAs(fresh))
	play(t, f, "note one", "next", "undo", "redo", "amend 1 note two")

	noError(t, os.WriteFile(continued, []byte(read(t, fixtures(t)[0])), 0o600))
	f, err = combat.Resume(continued)
	noError(t, err)
	play(t, f, "note one")
	return []string{fresh, continued}
}

func play(t *testing.T, f *combat.Fight, lines ...string) {
	t.Helper()
	for _, line := range lines {
		cmd, err := combat.Parse(line)
		noError(t, err)
		_, err = f.Do(cmd)
		noError(t, err)
	}
	noError(t, f.Close())
}

func (l layout) read(path string) reading {
	r := reading{layout: l, seen: set{}}
	for line := range strings.Lines(read(l.t, path)) {
		if r.system != "" {
			r.format = max(r.format, decode[struct{ Engage int }](l.t, []byte(line)).Engage) // at a seam
			r.walk("line", json.RawMessage(line))
			continue
		}
		header := decode[struct {
			Engage int
			System string
		}](l.t, []byte(line))
		r.format, r.system = header.Engage, header.System
		r.walk("header", json.RawMessage(line))
	}
	return r
}

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	noError(t, json.Unmarshal(data, &value))
	return value
}

// walk notes what is inside the value at a path. The journal's own fields have no Go struct, so saves
// are the only source of those.
func (r reading) walk(path string, data json.RawMessage) {
	switch kind := kindOf(data); {
	case path == "header.state" || path == "line.put":
		r.records(data)
	case path == "held.records":
		r.seen[fieldFact(path+"{}", "custom")] = true
		r.records(data)
	case kind == "array":
		for _, item := range decode[[]json.RawMessage](r.t, data) {
			r.member(path+"[]", item)
		}
	case kind == "object":
		isMap := r.typeAt[path] != nil && r.typeAt[path].Kind() == reflect.Map
		for name, member := range decode[map[string]json.RawMessage](r.t, data) {
			if isMap {
				r.value(path+"{key}", name)
				r.member(path+"{}", member)
			} else {
				r.member(path+"."+name, member)
			}
		}
	case kind == "string":
		r.value(path, decode[string](r.t, data))
	}
}

func (r reading) member(path string, data json.RawMessage) {
	if r.typeAt[path] == reflect.TypeFor[view.Message]() {
		r.seen[fieldFact(path, "message")] = true
		r.message(decode[view.Message](r.t, data))
		return
	}
	if kind := kindOf(data); kind != "null" {
		r.seen[fieldFact(path, kind)] = true
	}
	switch path {
	case "line.steps[]":
		path = "line"
	case "line.log[]":
		path = "entry"
	}
	r.walk(path, data)
}

func (r reading) records(data json.RawMessage) {
	for key, record := range decode[map[string]json.RawMessage](r.t, data) {
		name, _, _ := strings.Cut(key, "/")
		if r.typeAt[name] == nil {
			name = r.system + "/" + name
		}
		if r.typeAt[name] == nil {
			r.t.Errorf("recordsOf does not know the record %s", key)
		}
		r.walk(name, record)
	}
}

func (r reading) value(path, word string) {
	if fact := valueFact(path, word); r.facts[fact] || path == "line.marks[]" || path == "header.system" {
		r.seen[fact] = true
	}
}

func (r reading) message(m view.Message) {
	if m.Kind == view.PhraseMessage {
		r.seen[keyFact(m.Text, min(len(m.Args), r.counts[m.Text]))] = true // spare arguments do no harm
	}
	for _, arg := range m.Args {
		r.message(arg)
	}
}

func kindOf(data json.RawMessage) string {
	switch bytes.TrimSpace(data)[0] {
	case '{':
		return "object"
	case '[':
		return "array"
	case '"':
		return "string"
	case 't', 'f':
		return "boolean"
	case 'n':
		return "null"
	}
	return "number"
}
