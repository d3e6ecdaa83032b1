package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

// sources parses the program without its tests and comments, by import path.
func sources(t *testing.T) (*token.FileSet, map[string][]*ast.File) {
	t.Helper()
	positions, packages := token.NewFileSet(), map[string][]*ast.File{}
	noError(t, fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name != "." && name[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, name, read(t, name), parser.SkipObjectResolution)
		pkg := path.Join("engage", path.Dir(name))
		packages[pkg] = append(packages[pkg], file)
		return err
	}))
	return positions, packages
}

// A boundary keeps packages from importing others. Each path covers the packages under it.
type boundary struct {
	reason                string
	from, except, neverTo []string
	but                   []string // may be imported although it is under neverTo
}

const inner = "engage/combat/internal/"

var (
	games   = []string{inner + "dx3", inner + "horror", "engage/rules/dx3", "engage/rules/horror"}
	machine = []string{"engage/rules", "engage/combat"}
)

var boundaries = []boundary{
	{reason: "imports point from tui to combat to rules", from: machine, neverTo: []string{"engage/tui", "charm.land"}},
	{reason: "imports point from tui to combat to rules", from: []string{"engage/rules"}, neverTo: []string{"engage/combat"}},
	{reason: "neither game knows the other", from: []string{games[0], games[2]}, neverTo: []string{games[1], games[3]}},
	{reason: "neither game knows the other", from: []string{games[1], games[3]}, neverTo: []string{games[0], games[2]}},
	{
		reason:  "what is shared knows no game",
		from:    []string{inner + "journal", inner + "grammar", inner + "core", inner + "forecast", "engage/combat/view", "engage/rules/dice"},
		neverTo: games,
	},
	{reason: "the journal keeps records without reading them", from: []string{inner + "journal"}, neverTo: []string{inner + "core"}},
	{reason: "only the journal, the library and the reader of files do I/O", from: machine, except: []string{inner + "journal", inner + "dx3/library", inner + "doc", "engage/combat/textfile"}, neverTo: []string{"os"}},
	{reason: "the machine has no network", from: machine, neverTo: []string{"net"}},
	{reason: "the machine has no clock, though a save has a time of change and a file in use is waited for", from: machine, except: []string{inner + "journal", "engage/combat/textfile"}, neverTo: []string{"time"}},
	// A forecast derives the seed of each run from its own, through a generator that it seeds. A temporary file has a random name.
	{reason: "dice come from the snapshot", from: machine, except: []string{inner + "forecast", "engage/combat/textfile"}, neverTo: []string{"math/rand", "crypto/rand"}},
	{
		reason: "layers and plain dialogs know no fight",
		from:   []string{"engage/tui/internal/ui"}, neverTo: []string{"engage/combat", "engage/rules", "engage/tui/internal/host", "engage/tui/internal/live", "engage/tui/internal/screen"},
		but: []string{"engage/combat/view"},
	},
	{
		reason: "the tools of tests stay out of the program",
		from:   []string{"engage"}, neverTo: []string{"engage/tui/internal/browsertest", "engage/tui/internal/golden", "engage/tui/internal/ptytest", "engage/tui/internal/shot"},
	},
}

func under(pkg string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(pkg+"/", root+"/") })
}

func TestImports(t *testing.T) {
	positions, packages := sources(t)
	for _, b := range boundaries {
		for _, from := range b.from {
			if !slices.ContainsFunc(slices.Collect(maps.Keys(packages)), func(pkg string) bool { return under(pkg, []string{from}) }) {
				t.Errorf("%q guards %s, which is gone", b.reason, from)
			}
		}
		for pkg, files := range packages {
			if !under(pkg, b.from) || under(pkg, b.except) {
				continue
			}
			for _, file := range files {
				for _, spec := range file.Imports {
					if imported := strings.Trim(spec.Path.Value, `"`); under(imported, b.neverTo) && !under(imported, b.but) {
						t.Errorf("%s: imports %s, but %s", positions.Position(spec.Pos()), spec.Path.Value, b.reason)
					}
				}
			}
		}
	}
}
