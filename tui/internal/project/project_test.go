// Package project has only tests. They hold the repository as a whole to its promises: the layout,
// the direction of imports, and documents that are current and whose examples work.
package project

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"engage/tui"
)

const root = "../../.."

var (
	update     = flag.Bool("update", false, "rewrite the generated documents")
	repository = os.DirFS(root)
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"engage": func() { os.Exit(tui.Main()) }})
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(repository, name)
	noError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// current checks that a file of the repository is as it would be generated now.
func current(t *testing.T, name, want string) {
	t.Helper()
	if *update {
		noError(t, os.WriteFile(filepath.Join(root, name), []byte(want), 0o644))
	} else if diff := cmp.Diff(read(t, name), want); diff != "" {
		t.Errorf("%s is out of date. If the change is meant, run: go test ./tui/internal/project -update\n%s", name, diff)
	}
}

func TestTopLevel(t *testing.T) {
	ignored := strings.Fields(read(t, ".gitignore"))
	entries, err := fs.ReadDir(repository, ".")
	noError(t, err)
	var got []string
	for _, entry := range entries {
		built := slices.ContainsFunc(ignored, func(pattern string) bool {
			match, _ := filepath.Match(strings.Trim(pattern, "/"), entry.Name()) // a bad pattern matches nothing
			return match
		})
		if !built && entry.Name()[0] != '.' {
			got = append(got, entry.Name())
		}
	}
	want := []string{"README.md", "combat", "docs", "go.mod", "go.sum", "main.go", "rules", "screenshots", "tui"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the top level (-want +got):\n%s", diff)
	}
}
