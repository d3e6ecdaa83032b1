package text

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"engage/combat/view"
)

var schemaKey = regexp.MustCompile(`(?m)^\d+ key (\S+) `)

// savedKeys returns the keys that docs/save-schema.txt says a save can hold.
func savedKeys(t *testing.T) map[string]bool {
	t.Helper()
	schema, err := os.ReadFile(filepath.Join(moduleRoot, "docs", "save-schema.txt"))
	if err != nil {
		t.Fatal(err)
	}
	keys := map[string]bool{}
	for _, match := range schemaKey.FindAllSubmatch(schema, -1) {
		keys[string(match[1])] = true
	}
	return keys
}

// A savedLine is read from the file, since a fight shows only the steps in force.
type savedLine struct {
	Log   []view.Entry
	Steps []savedLine
}

func (l savedLine) entries() []view.Entry {
	for _, step := range l.Steps {
		l.Log = append(l.Log, step.entries()...)
	}
	return l.Log
}

func TestOldSavesReadInEveryLanguage(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(moduleRoot, "combat", "testdata", "saves", "*.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	entries := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for text := range strings.Lines(string(data)) {
			var line savedLine
			if err := json.Unmarshal([]byte(text), &line); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			for _, entry := range line.entries() {
				entries++
				for _, l := range Languages {
					if s := l.Say(entry.Message); s == "" || strings.Contains(s, Missing) {
						t.Errorf("%s: in %s, %v reads %q", filepath.Base(path), l, entry.Message, s)
					}
				}
			}
		}
	}
	if entries < 1000 {
		t.Errorf("the saves have only %d entries", entries)
	}
}
